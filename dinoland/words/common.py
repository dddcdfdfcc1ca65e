"""Words that many screens share."""

from dinoland.match.record import Seat, Setup
from dinoland.rules.names import one_line
from dinoland.rules.park1 import PARK_1
from dinoland.rules.seed import LONGEST_SEED, seed_date
from dinoland.rules.shape import DASHED, SOLID, WAVY
from dinoland.rules.sheet import Sheet
from dinoland.words.phrase import Phrase, Voice

TITLE = Phrase("Dino Land", "恐龍樂園")
CREDIT = Phrase(
    "Dino Land (恐龍樂園) is a free game by 小羊. This sheet, the art and the software are ours, and unofficial.",
    "《恐龍樂園》是小羊設計的免費遊戲。這張遊戲紙、圖畫和程式是我們做的，並非官方版本。",
)
SHORT_CREDIT = Phrase("A game by 小羊 · unofficial sheet and art", "遊戲設計：小羊・非官方的遊戲紙與圖畫")

MENU = Phrase("Menu", "選單")
BACK = Phrase("Back to the park", "回到樂園")
HOW = Phrase("How to play", "怎麼玩")
LEARN = Phrase("Learn in a minute", "一分鐘學會")
TODAY = Phrase("Today's park", "今天的樂園")
HISTORY = Phrase("History", "我的紀錄")
GAMES = Phrase("Games in hand", "進行中的遊戲")
CANCEL = Phrase("Cancel", "取消")
CLOSE = Phrase("Close", "關閉")
SHARE = Phrase("Share", "分享")
COPY = Phrase("Copy", "複製")
QR = Phrase("QR code", "QR Code")
YOUR_NAME = Phrase("Your name", "你的名字")
SEED = Phrase("Seed: any word or date", "種子碼：任何文字或日期")
PLAY = Phrase("Play", "開始玩")
THINKING = Phrase("Thinking…", "思考中…")
THINKING_STOPPED = Phrase("Not worked out.", "還沒算出來。")
THINK_AGAIN = Phrase("Try again", "再試一次")

COPIED = Phrase("Copied. Paste it in your chat.", "已複製，可以貼到聊天室了。")
PICTURE_SAVED = Phrase("The picture is saved.", "圖片已儲存。")
PICTURE_FAILED = Phrase(
    "This browser could not make the picture. Try a screenshot.", "這個瀏覽器無法產生圖片，請改用截圖。"
)
COPY_BY_HAND = Phrase(
    "This browser can't copy for you. Select the text and copy it.", "這個瀏覽器不能自動複製，請選取下面的文字再複製。"
)
STORAGE = {
    "blocked": Phrase("This browser blocks storage, so games can't be saved.", "瀏覽器封鎖了儲存空間，遊戲無法存檔。"),
    "full": Phrase("Storage is full, so this game can't be saved.", "儲存空間滿了，這場遊戲無法存檔。"),
}
EXPORT = Phrase("Export", "匯出")
NEW_DAY = Phrase("A new day has begun.", "新的一天開始了。")
CANNOT_OPEN = Phrase("That can't be opened", "打不開耶")
CRASHED = Phrase("Oops, a dinosaur got out", "糟糕，有恐龍跑出來了")
CRASH_ADVICE = Phrase(
    "Something went wrong on our side. Every move that you confirmed is still saved.",
    "程式出了點問題。你確認過的每一步都還存著。",
)
GO_ON = Phrase("Go on", "繼續")
DETAILS = Phrase("Details", "詳細資訊")

FRIEND = Phrase("A friend", "朋友")
YOU = Phrase("You", "你")
RIVAL = Phrase("Rival ({level})", "電腦（{level}）")
RIVAL_LEVEL = Phrase("Rival's level", "電腦的程度")
LEVEL_NAMES = {
    "easy": Phrase("easy", "簡單"),
    "normal": Phrase("normal", "普通"),
    "expert": Phrase("expert", "高手"),
    "hindsight": Phrase("hindsight: knows the draw", "先知：已知所有骰子"),
}
VARIANT_NAMES = {"spy": Phrase("Corporate Spy", "商業間諜"), "takeover": Phrase("Takeover", "才不讓你白手起家呢")}
VARIANT_NOTES = {
    "spy": Phrase(
        "A neighbour walks your park from the exit to the entrance, and their points come off your score.",
        "隔壁的玩家從你的出口走到入口，他得幾分，你就扣幾分。",
    ),
    "takeover": Phrase(
        "You draw the gates and build the first enclosure, then hand the park to a neighbour.",
        "你畫好出入口、蓋好第一座圍欄，再把樂園交給隔壁的玩家。",
    ),
}
REAL_DIE = Phrase("Real die", "實體骰子")
PRACTICE = Phrase("practice", "練習")
HINTED = Phrase("hinted", "用了提示")
LOST = Phrase("out", "出局")
SCORED = Phrase("{name} scored {score}", "{name} 得了 {score} 分")
WAS_OUT = Phrase("{name}'s park did not open", "{name} 的樂園沒能開幕")
LABELLED = Phrase("{text} ({labels})", "{text}（{labels}）")

FENCE_WORDS = {WAVY: Phrase("wavy", "波浪型"), DASHED: Phrase("dashed", "虛線型"), SOLID: Phrase("solid", "實線型")}
FENCE_WORTH = Phrase("A {fence} fence scores {n}", "{fence}圍欄得 {n} 分")
DIE = Phrase("The die shows {n}", "骰子擲出 {n}")

# By the name of the picture in `pictures.lessons`: a caption of a few words, and the whole rule.
LESSON_WORDS = {
    "centre": (
        Phrase("Start on a star", "從星星蓋起"),
        Phrase(
            "Build six enclosures, one for each roll. Turn or mirror them as you like. The first must cover a star.",
            "每擲一次骰子蓋一座圍欄，共六座，可以旋轉或翻面。第一座要蓋到星星。",
        ),
    ),
    "wavy": (
        Phrase("No wavy on wavy", "波浪不相鄰"),
        Phrase("Two wavy fences may never touch.", "兩道波浪型圍欄不能相鄰。"),
    ),
    "ruin": (
        Phrase("Wavy ruins dashed", "波浪毀虛線"),
        Phrase(
            "A wavy fence ruins an enclosure whose dashed fence it touches. A ruin scores nothing.",
            "波浪型圍欄碰到虛線型圍欄，虛線那一整座就毀了，不能得分。",
        ),
    ),
    "route": (
        Phrase("Walk gate to gate", "從入口到出口"),
        Phrase(
            "Then draw one route from the entrance to the exit, never using a cell twice. "
            "No room or no route, and you are out.",
            "最後一筆畫出從入口到出口的路線，同一格不能走兩次。圍欄放不下或沒路可走就出局。",
        ),
    ),
    "ahead": (
        Phrase("Score fences ahead", "正前方才得分"),
        Phrase(
            "Visitors score the fence straight ahead of them, and none at the side: wavy 3, dashed 2, solid 1.",
            "遊客只看正前方緊鄰的圍欄，旁邊的不算：波浪型 3 分、虛線型 2 分、實線型 1 分。",
        ),
    ),
}

_CHINESE_SPECIES = dict(
    zip(
        (species.name for species in PARK_1.species),
        ["迅猛龍", "劍龍", "三角龍", "翼手龍", "腕龍", "暴龍"],
        strict=True,
    )
)


def species_name(say: Voice, sheet: Sheet, face: int) -> str:
    name = sheet.species[face - 1].name
    return say(Phrase("{name}", _CHINESE_SPECIES.get(name, "{name}")), name=name)


def seat_name(say: Voice, seat: Seat) -> str:
    return say(RIVAL, level=say(LEVEL_NAMES[seat.rival])) if seat.rival else seat.name or say(FRIEND)


def try_labels(say: Voice, seat: Seat) -> str:
    return say.series(say(label) for label, on in ((PRACTICE, seat.practice), (HINTED, seat.hinted)) if on)


def with_labels(say: Voice, text: str, seat: Seat) -> str:
    labels = try_labels(say, seat)
    return say(LABELLED, text=text, labels=labels) if labels else text


def result_line(say: Voice, seat: Seat, score: int | None) -> str:
    """Such as "Mei scored 19 (practice)". It gives nothing of the deal away."""
    return with_labels(say, say(WAS_OUT if score is None else SCORED, name=seat_name(say, seat), score=score), seat)


def deal_name(say: Voice, setup: Setup, *, year: bool = True) -> str:
    day = seed_date(setup.seed or "")
    source = say.day(day, year=year) if day else one_line(setup.seed, LONGEST_SEED) if setup.seed else say(REAL_DIE)
    sheet = [] if setup.sheet == PARK_1 else [setup.sheet.name]
    return " · ".join([source, *(say(VARIANT_NAMES[variant]) for variant in sorted(setup.variants)), *sheet])
