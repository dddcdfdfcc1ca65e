"""Words for leading a room."""

from dinoland.words.phrase import Phrase

BACK = Phrase("Back", "上一步")
NEXT = Phrase("Next", "下一步")
BEGIN = Phrase("Begin", "開始")
SO_FAR = Phrase("The rolls so far", "目前擲出的點數")

DRAW_GATES = Phrase("Draw the gates", "畫上出入口")
FIND_GATES = Phrase("Find the gates", "找到出入口")
SIDES = {
    "n": Phrase("top", "上邊"),
    "e": Phrase("right", "右邊"),
    "s": Phrase("bottom", "下邊"),
    "w": Phrase("left", "左邊"),
}
PLACE = Phrase("{cell} {side}", "{cell} {side}")
JOIN_LATER = Phrase("Phones can play this deal after the sixth roll.", "擲完六次骰子後，手機就能玩同一局。")
JOIN = Phrase("Scan to play this deal on a phone.", "掃描就能用手機玩同一局。")
USE_DIE = Phrase("Use a real die", "改用實體骰子")
USE_SEED = Phrase("Let the screen roll", "改由電腦擲骰")
NEW_DEAL = Phrase("New deal", "換一局")
PRINT = Phrase("Print these gates", "連出入口一起印")
BY_CHANCE = Phrase("Random gates", "隨機選出入口")
MOVE_GATE = Phrase("Tap the park's edge to move the {gate}.", "點樂園的邊緣，可以移動{gate}。")
PUT_GATE = Phrase("Put the {gate} at {place}", "把{gate}放在 {place}")

ROLL = Phrase("Roll the die. What does it show?", "請擲骰子，擲出幾點？")
ROLL_AGAIN = Phrase("{n} is used. Roll again!", "{n} 點出現過了，請重擲！")
REPEATS_COUNT = Phrase("In the last round a repeat counts.", "最後一回合，重複的點數也算。")
CHANGE_ROLL = Phrase("Change this roll", "更改點數")
WAYS = Phrase("{name}, in the {n} way that it can lie|{name}, in all {n} ways that it can lie", "{name}的 {n} 種擺法")
COVER_STAR = Phrase("Cover a star with it.", "這一座要蓋到星星。")
ANYWHERE = Phrase("Leave a way from gate to gate.", "記得留一條路給遊客。")
THEN_ROUTE = Phrase("The last one. The route comes next.", "最後一座，接下來要畫路線。")

DRAW_ROUTE = Phrase("Draw your route", "畫出參觀路線")
WINNER = Phrase("The highest score wins.", "分數最高的人獲勝。")
ENTER = Phrase("Enter a paper park", "輸入紙上的樂園")
ENTER_NOTE = Phrase(
    "Build the paper park again on the screen, to check its score and see its best route. Which deal was it?",
    "在螢幕上照著紙再蓋一次，就能核對分數、看最佳路線。你玩的是哪一局？",
)
FROM_SEED = Phrase("It had a seed", "有種子碼")
FROM_DIE = Phrase("It had a real die", "用實體骰子")
SIX_ROLLS = Phrase("Tap the six rolls, in order.", "請依序點選六次擲出的點數。")
NO_REPEAT = Phrase("The first five rolls are all different.", "前五次的點數不會重複。")
TAKE_BACK = Phrase("Take back a roll", "刪掉上一個點數")
