"""Words for the menu, the guide and the list of keys."""

from dinoland.words.phrase import Phrase

ANOTHER = Phrase("Another park", "換一座樂園")
RANDOM = Phrase("Random seed", "隨機種子碼")
SAME_SEED = Phrase("Friends with the same seed get the same deal.", "用同一個種子碼，朋友就會玩到同一局。")
TOGETHER = Phrase("Play together", "一起玩")
TOGETHER_NOTE = Phrase("Friends or the rival, with Spy and Takeover", "和朋友或電腦對戰，還有兩種變體規則")
GAMES_NOTE = Phrase("Matches, and whose turn it is", "對戰進度，看看輪到誰")
HISTORY_NOTE = Phrase("Streak, calendar and backup", "連續天數、月曆和備份")
PASTE_NOTE = Phrase("Make a table from your group's links", "用群組裡的連結做排行榜")
PRINT = Phrase("Print the sheet", "列印遊戲紙")
ROOM = Phrase("Lead a room", "帶全班一起玩")
EDIT = Phrase("Your own sheet", "自訂遊戲紙")
SOUND = Phrase("Sound and buzz", "音效和震動")
LETTER_KEYS = Phrase("Letter keys as shortcuts", "使用字母快速鍵")
KEYS = Phrase("Keys", "鍵盤操作")
ON_SHEET = Phrase("Playing on the sheet “{name}”.", "目前使用遊戲紙「{name}」。")
USUAL_SHEET = Phrase("Use the usual one", "改用標準版")
OTHER_LANGUAGE = Phrase("中文", "English")

CAST = Phrase("The six enclosures", "六種圍欄")
FAIR_PLAY = Phrase(
    "Everyone gets the same gates and rolls. The first five rolls are all different, and the sixth can be any. "
    "A build is final, and your first try is the one that counts.",
    "每個人的出入口和骰子都一樣。前五次不會重複，第六次則六種都有可能。蓋好就不能反悔，而且只有第一次玩才算正式成績。",
)
OURS = Phrase(
    "We have the designer's rules, but not the original sheet. So the park's size, the shapes and their fences are "
    "our own, as are turning, mirroring and the gates that change each day.",
    "我們只有設計者的規則，沒有原版的遊戲紙，所以樂園的大小、圍欄的形狀和種類、旋轉與翻面，以及每天不同的出入口，都是我們自己訂的。",
)
ORIGINAL = Phrase("小羊's original game", "小羊的原作")

KEY_LIST = (
    ("← ↑ → ↓", Phrase("Move the enclosure, or take a step", "移動圍欄，或往前走一步")),
    ("R", Phrase("Turn", "旋轉")),
    ("M", Phrase("Mirror", "翻面")),
    ("Enter", Phrase("Build, or finish the route", "蓋好，或完成路線")),
    ("Backspace", Phrase("Step back", "退一步")),
    ("Esc", Phrase("Say no, or skip the walk", "取消，或跳過動畫")),
    ("Shift + ←↑→↓", Phrase("Look round the park, cell by cell", "一格一格查看樂園")),
    ("Space", Phrase("Tap the cell that you are looking at", "點選正在查看的格子")),
    ("P", Phrase("Read out the whole park", "唸出整座樂園")),
    ("S", Phrase("Read out the round and what is in hand", "唸出目前的回合和手上的圍欄")),
    ("C", Phrase("Read out the enclosures that may come", "唸出之後可能出現的圍欄")),
    ("H", Phrase("Hint", "提示")),
    ("Ctrl + Z, Ctrl + Y", Phrase("Undo and redo, in practice", "練習時復原、重做")),
    ("?", Phrase("This list", "顯示這份說明")),
)

# Random seeds are one word of each list and a number: short, and hard to mishear.
SEED_ADJECTIVES = Phrase(
    "big bold brave calm cosy fancy fuzzy giant golden happy jolly kind lazy little lucky mighty "
    "noisy proud quick shiny silly sleepy sunny tiny",
    "快樂 勇敢 可愛 聰明 調皮 幸運 神奇 巨大 迷你 金色 紅色 藍色 綠色 害羞 "
    "貪吃 愛睡 跳舞 唱歌 飛天 閃亮 溫柔 好奇 活潑 開心",
)
SEED_NOUNS = Phrase(
    "apple banana bone cave cloud comet dino egg fern forest fossil island jungle lava lemon mango "
    "moon nest pebble puddle rainbow river rocket volcano",
    "恐龍 火山 化石 森林 月亮 星星 彩虹 石頭 香蕉 蘋果 芒果 鳳梨 西瓜 "
    "小島 山洞 火箭 太陽 白雲 腳印 尾巴 氣球 布丁 饅頭 湯圓",
)
