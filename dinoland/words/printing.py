"""Words on the printed pages, and beside their preview."""

from dinoland.words.phrase import Phrase

PRINT = Phrase("Print", "列印")
PER_PAGE = Phrase("Sheets on a page", "每頁張數")
COPIES = {1: Phrase("One to a page", "一頁一張"), 2: Phrase("Two to a page", "一頁兩張")}
BLANK_GATES = Phrase("Blank gates", "出入口留白")
SEED_GATES = Phrase("Gates from a seed", "用種子碼決定")
GATES_NOTE = Phrase(
    "Players draw the gates in, so one stack of sheets serves for any game.", "出入口由玩家自己畫，一疊紙每一局都能用。"
)
FIXED_NOTE = Phrase("This sheet fixes its gates.", "這張遊戲紙的出入口是固定的。")
SEED = Phrase("Seed", "種子碼")
USE_SEED = Phrase("Use it", "套用")
FITS = Phrase("Black and white, on one page of A4 or Letter.", "黑白列印，A4 或 Letter 紙一頁剛好。")
PREVIEW = Phrase("The page as it will print", "列印預覽")

NAME = Phrase("Name", "名字")
SCORE = Phrase("Score", "得分")
SPY = Phrase("Spy", "間諜")
TOTAL = Phrase("Total", "總分")
WAY_IN = Phrase("IN", "入口")
WAY_OUT = Phrase("OUT", "出口")
SEED_IS = Phrase("Seed: {seed}", "種子碼：{seed}")
DRAW_GATES = Phrase("First draw the entrance and the exit on the park's edge.", "先在樂園的邊緣畫上入口和出口。")
MIRRORED = Phrase("{name}, mirrored", "翻面的{name}")
MAY_MIRROR = Phrase("Turn it any way, or use its mirror image.", "可以旋轉，也可以用翻面後的樣子。")
NO_MIRROR = Phrase("Turn it any way, but never mirror it.", "可以旋轉，但不能翻面。")
SCAN = Phrase("Scan to play on a phone", "掃描就能用手機玩")

# By the name of the picture in `pictures.lessons`. A table has no screen to enforce a rule, so these say it all.
RULES = {
    "centre": Phrase(
        "Roll six times, and draw each enclosure on empty cells, never a gate's. The first covers a star.",
        "擲六次骰子，把圍欄畫在空格上，不能蓋住出入口。第一座要蓋到星星。",
    ),
    "wavy": Phrase("Two wavy fences may never touch.", "兩道波浪型圍欄不能相鄰。"),
    "ruin": Phrase(
        "If wavy touches dashed, the dashed fence's whole enclosure scores nothing.",
        "波浪型碰到虛線型，虛線那一整座就毀了，不能得分。",
    ),
    "route": Phrase(
        "Draw one route, never using a cell twice. No room or no route, and you are out.",
        "一筆畫出路線，同一格不能走兩次。圍欄放不下或沒路可走就出局。",
    ),
    "ahead": Phrase(
        "At each step, score the fence right in front of you, and none at the side.",
        "每走一步，正前方緊鄰的圍欄就得分，旁邊的不算。",
    ),
}
ROLL_AGAIN = Phrase("In rounds 1 to 5, roll again on a repeat.", "前五回合擲到重複的點數要重擲。")

COLOURING = Phrase("A page to colour in", "著色圖")
MY_PARK = Phrase("My Dino Land", "我的恐龍樂園")
COLOURED_BY = Phrase("Coloured by", "著色的人")
WITH_ROUTE = Phrase("With the visitors' route", "印出參觀路線")
