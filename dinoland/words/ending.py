"""Words for the end of a game."""

from dinoland.match.record import Seat
from dinoland.words.common import with_labels
from dinoland.words.phrase import Phrase, Voice

OPEN = Phrase("The park is open!", "樂園開幕了！")
CLOSED = Phrase("Closed for today", "今天沒能開幕")
RESULTS = Phrase("The results", "比賽結果")
SKIP = Phrase("Skip", "跳過")
WALKING = Phrase("Here come the visitors…", "遊客進場囉…")
BUILDING = Phrase("Building the park…", "樂園建造中…")
SPYING = Phrase("Here comes the spy…", "間諜溜進來了…")
POINTS = Phrase("point|points", "分")
YARDSTICK = Phrase("{n} of the {best} that this park allowed.", "這座樂園最高可得 {best} 分，這條路線得了 {n} 分。")
YARDSTICK_FOUND = Phrase(
    "{n}, and the best found for this park is {best}.", "目前找到的最佳路線是 {best} 分，這條得了 {n} 分。"
)
PERFECT = Phrase("{best} of the {best} that this park allowed. Perfect!", "這座樂園最高就是 {best} 分，太完美了！")
SPY_SUM = Phrase("The spy took {spy} off, of a possible {best}.", "間諜扣掉 {spy} 分（最多可扣 {best} 分）。")
KIND_WORD = Phrase("It happens to the best of builders.", "再厲害的園長也會遇到，別灰心。")
BEST_ROUTE = Phrase("Best route", "最佳路線")
BEST_FOUND = Phrase("Best found", "找到的最佳路線")
NAME_PROMPT = Phrase("Your name, for friends to see", "你的名字（朋友會看到）")
CHALLENGE = Phrase("Can you beat it?", "換你來挑戰！")

RIVAL_SCORED = Phrase("The rival scored {n}", "電腦得了 {n} 分")
RIVAL_OUT = Phrase("The rival was out", "電腦出局了")
SEE_PARK = Phrase("See its park", "看它的樂園")
PARK_OF = Phrase("{name}'s park", "{name} 的樂園")
MY_PARK = Phrase("Your park", "你的樂園")
WATCH = Phrase("Watch {park} being built and walked", "重播{park}的建造和參觀")
REPLAY = Phrase("Watch", "重播")
SHOW_PARKS = Phrase("Show the parks", "看大家的樂園")

TABLE = Phrase("Table", "排行榜")
APART = Phrase("Practice and hinted tries", "練習和用了提示的成績")
SHARE_TABLE = Phrase("Share the table", "分享排行榜")
COPY_TABLE = Phrase("Copy the table", "複製排行榜")
PASTE_CHAT = Phrase("Paste a chat", "貼上對話")

REVIEW = Phrase("Review", "覆盤")
AGAIN = Phrase("Try again", "再玩一次")
SAVE_PICTURE = Phrase("Save picture", "儲存圖片")
SHARE_PICTURE = Phrase("Send picture", "分享圖片")
COLOUR_IN = Phrase("Colour it in", "印出來著色")
SCAN = Phrase("Let a friend scan this", "請朋友掃描")
STREAK = Phrase("{n} day in a row|{n} days in a row", "連續 {n} 天")
FULL_STOP = Phrase(".", "。")
NEXT_DAILY = Phrase("The next park opens in {hours} h {minutes} min.", "下一座樂園 {hours} 小時 {minutes} 分後開幕。")
KEEP_SAFE = Phrase(
    "Browsers can clear a site that goes unused. To keep your games, export a backup.",
    "太久沒用，瀏覽器可能會清掉紀錄。想留住紀錄，請匯出備份。",
)

_I_SCORED = Phrase("I scored {score}", "我得了 {score} 分")
_I_WAS_OUT = Phrase("My park did not open", "我的樂園沒能開幕")


def own_result_line(say: Voice, seat: Seat, score: int | None) -> str:
    """For a player who has given no name."""
    return with_labels(say, say(_I_WAS_OUT if score is None else _I_SCORED, score=score), seat)
