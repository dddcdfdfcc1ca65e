"""Words for the sheet editor."""

from dinoland.words.phrase import Phrase

MY_SHEET = Phrase("My sheet", "我的遊戲紙")
PARTS = Phrase("The part to edit", "要編輯的部分")
PARK = Phrase("Park", "樂園")
SHAPE = Phrase("Shape {face}: {name}", "{face} 號形狀：{name}")
HAS_PROBLEM = Phrase("{part} (has a problem)", "{part}（有問題）")
SHEET_NAME = Phrase("The sheet's name", "遊戲紙的名字")
SPECIES_NAME = Phrase("The dinosaur's name", "恐龍的名字")
TOOLS = Phrase("What a tap does", "點一下要做什麼")

COLUMNS = Phrase("Columns", "寬")
ROWS = Phrase("Rows", "高")
RESIZES = {
    "narrower": Phrase("One column fewer", "寬度減一格"),
    "wider": Phrase("One column more", "寬度加一格"),
    "shorter": Phrase("One row fewer", "高度減一格"),
    "taller": Phrase("One row more", "高度加一格"),
}
CENTRE = Phrase("Centre", "中央格")
CENTRE_CELLS = Phrase("The centre cells. Arrows move between cells.", "中央格。用方向鍵在格子間移動。")
TAP_CENTRE = Phrase("Tap a cell to put a star on it, or take one off.", "點格子可以放上或拿掉星星。")
FIXED_GATES = Phrase("Fixed gates", "固定出入口")
FIXED_GATES_NOTE = Phrase("Otherwise each game's seed picks them.", "不固定的話，每一局由種子碼決定。")
MAY_MIRROR = Phrase("Enclosures may be mirrored", "圍欄可以翻面")
SIZE = Phrase("{width} by {height}.", "寬 {width} 格、高 {height} 格。")

CELLS = Phrase("Cells", "格子")
SHAPE_CELLS = Phrase("The shape's cells. Arrows move between cells.", "形狀的格子。用方向鍵在格子間移動。")
SHAPE_EDGES = Phrase("The shape's edges", "形狀的每一邊")
TAP_CELL = Phrase("Tap a cell to add it, or take it away.", "點格子可以加上或拿掉。")
TAP_EDGE = Phrase("Tap an edge to make its fence {fence}.", "點任何一邊，把它換成{fence}圍欄。")
EDGE = Phrase("{place}: {fence}", "{place}：{fence}")
MORE_ROOM = Phrase("More room", "放大畫布")
CLEAR = Phrase("Clear", "清空")

CHECK = Phrase("Does it work?", "能不能玩？")
NO_PROBLEM = Phrase("This sheet can be played.", "這張遊戲紙可以玩。")
NAME_SHEET = Phrase("The sheet has no name.", "遊戲紙還沒有名字。")
NAME_SHAPE = Phrase("Shape {face} has no name.", "{face} 號形狀還沒有名字。")
MISSES_CENTRE = Phrase(
    "Shape {face} ({name}) can't cover a star without covering a gate, so everyone is out if it comes first.",
    "{face} 號形狀（{name}）要蓋到星星就會擋住出入口，第一回合擲到它，所有人都會出局。",
)
TRYING = Phrase("The rival is trying it out…", "電腦正在試玩…")
FINISH_RATE = Phrase(
    "The rival finished {finished} of {n} trial game.|The rival finished {finished} of {n} trial games.",
    "電腦試玩了 {n} 局，完成 {finished} 局。",
)
ROOMY = Phrase("There is room to plan.", "空間夠用，可以好好規劃。")
TIGHT = Phrase("It is tight: players will often be out.", "有點擠，玩家常常會出局。")
CRAMPED = Phrase("Few will finish. Try a larger park or smaller shapes.", "很難完成，試試大一點的樂園或小一點的形狀。")
MEND_FIRST = Phrase("Mend this first: {problem}", "請先修正：{problem}")

USE = Phrase("Use it", "拿來玩")
APART = Phrase("Its games stay out of the daily's statistics.", "用它玩的遊戲不會算進每日紀錄。")
COPY_LINK = Phrase("Copy link", "複製連結")
DOWNLOAD = Phrase("Save as text", "存成文字檔")
OPEN = Phrase("Open a file", "開啟檔案")
OPENED = Phrase("“{name}” is open.", "已開啟「{name}」。")
START_OVER = Phrase("Start from ours", "從標準版重來")
STARTED_OVER = Phrase("This is our sheet again. Undo brings yours back.", "已經換回標準版，按「復原」可以找回你的。")
INVITE = Phrase("Play my Dino Land sheet, “{name}”", "來玩我的恐龍樂園遊戲紙「{name}」")
DRAFT_UNREAD = Phrase(
    "The draft kept in this browser can't be opened, and is left as it is. Keep this page's address to keep new work.",
    "這個瀏覽器存的草稿無法開啟，會原封不動保留。新的內容請用這一頁的網址保存。",
)
