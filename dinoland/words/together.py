"""Words for setting up a match, the list of games, and pasting a chat."""

from dinoland.words.phrase import Phrase

WHO = Phrase("Who is playing?", "誰要玩？")
WAYS = {
    "device": Phrase("On this device", "輪流玩"),
    "link": Phrase("By link", "傳連結"),
    "rival": Phrase("The rival", "和電腦"),
    "alone": Phrase("Alone", "自己玩"),
}
WAY_NOTES = {
    "device": Phrase("Two to eight players pass this device round.", "二到八個人輪流用這台裝置。"),
    "link": Phrase(
        "You and a friend send a link back and forth. With no variant, you just play and send your result.",
        "你和朋友來回傳連結。不選變體規則的話，玩完把成績傳出去就行了。",
    ),
    "rival": Phrase("The rival gets the same rolls as you.", "電腦拿到的骰子和你一樣。"),
    "alone": Phrase("You are your own spy, and inherit your own park.", "自己當自己的間諜，接手自己起頭的樂園。"),
}
PLAYER = Phrase("Player {n}", "玩家 {n}")
ADD_PLAYER = Phrase("Add a player", "加一位玩家")
REMOVE = Phrase("Remove player {n}", "移除玩家 {n}")
VARIANTS = Phrase("Variants", "變體規則")
SEED_OR_FRESH = Phrase("Seed (optional)", "種子碼（可以不填）")
START = Phrase("Start", "開始")

FINISHED = Phrase("Finished", "已經玩完的")
NO_GAMES = Phrase("No game is waiting for you.", "沒有進行中的遊戲。")
INVITATION = Phrase("Invitation: waiting for answers", "邀請：等朋友回覆")
UNREADABLE = Phrase(
    "{n} saved game can't be opened, and has been left as it is.|"
    "{n} saved games can't be opened, and have been left as they are.",
    "有 {n} 筆存檔無法開啟，已原封不動保留。",
)
SHOW_MORE = Phrase("Show more", "顯示更多")

PASTE_HERE = Phrase("Paste a chat, or any text with result links in it", "貼上對話，或任何含有成績連結的文字")
ADD_LINKS = Phrase("Add the links", "加入連結")
ADDED = Phrase(
    "Found {n} result, with {new} new.|Found {n} results, with {new} new.", "找到 {n} 筆成績，其中 {new} 筆是新的。"
)
NO_LINKS = Phrase("There is no finished game's link in that text.", "這段文字裡沒有已完成遊戲的連結。")
BAD_LINK = Phrase("Line {line}: {why}", "第 {line} 行：{why}")
MORE_BAD_LINKS = Phrase("And {n} more.", "還有 {n} 個。")
OPEN_DEAL = Phrase("Open this deal", "打開這一局")
