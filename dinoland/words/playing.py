"""Words for building and tracing, and for the turns between."""

from dinoland.match.record import Record
from dinoland.words.common import VARIANT_NOTES, seat_name
from dinoland.words.phrase import Phrase, Voice

ROUND = Phrase("Round {n} of 6", "第 {n}／6 回合")
ROUTE = Phrase("The route", "參觀路線")
SPY_ROUTE = Phrase("The spy's route", "間諜的路線")
GATES = Phrase("The gates", "出入口")
SCORE = Phrase("Score", "分數")
PARK = Phrase("The park", "樂園")
TO_COME = Phrase("May come", "可能出現")
LAST_ROUND = Phrase("The last one", "最後一座")
IN_HAND = Phrase("In hand: {name}", "手上的圍欄：{name}")
NEW_HERE = Phrase("New here?", "第一次玩？")

TURN = Phrase("Turn", "旋轉")
MIRROR = Phrase("Mirror", "翻面")
BUILD = Phrase("Build", "蓋好")
FINISH = Phrase("Finish", "完成")
STEP_BACK = Phrase("Back", "退一步")
CLEAR = Phrase("Restart", "重畫")
UNDO = Phrase("Undo", "復原")
REDO = Phrase("Redo", "重做")
HINT = Phrase("Hint", "提示")

PLACE = Phrase("Tap the park to place the {name}.", "點一下樂園，放上{name}。")
PLACE_FIRST = Phrase("Tap a star to place the {name}.", "點一下星星，放上{name}。")
PLACE_FOR = Phrase("Place the {name} on a star, for {owner} to inherit.", "把{name}放在星星上，再交給 {owner} 接手。")
FITS = Phrase("It fits. Build when you are happy.", "放得下，滿意就按「蓋好」。")
RUINS = Phrase("Careful: this ruins the {names}.", "小心：這樣會毀了{names}。")
CUTS_OFF = Phrase("Careful: this leaves no way from gate to gate.", "小心：這樣入口就走不到出口了。")
ASK_CUT_OFF = Phrase(
    "This cuts the entrance off from the exit, so you would be out. Build it anyway?",
    "這樣入口就走不到出口，會直接出局。還是要蓋嗎？",
)
BUILD_ANYWAY = Phrase("Build anyway", "還是要蓋")
MOVE_IT = Phrase("Move it", "換個位置")
ASK_HINT = Phrase(
    "A hint marks this try as hinted, so it ranks apart from the others. Take one?",
    "用了提示，這一局會標上「用了提示」並分開排名。要看提示嗎？",
)
TAKE_HINT = Phrase("Show a hint", "看提示")
NO_THANKS = Phrase("No thanks", "不用了")
HINT_PLACED = Phrase("Here is one good place.", "這是一個不錯的位置。")
HINT_STEP = Phrase("The best way on is {cell}.", "接下來走 {cell} 最好。")
HINT_BACK = Phrase("Go back to {cell} first.", "先退回 {cell}。")
HINT_FAILED = Phrase("No hint could be worked out.", "算不出提示。")

TRACE = Phrase(
    "Lead the visitors to the exit. Only a fence straight ahead scores.", "帶遊客走到出口，正前方的圍欄才算分。"
)
TRACE_SPY = Phrase(
    "Spy on {owner}'s park: walk from the exit to the entrance. Your points come off its score.",
    "潛入 {owner} 的樂園：從出口走到入口，你得幾分，對方就扣幾分。",
)
TRACE_OWN_SPY = Phrase(
    "Be your own spy: walk from the exit to the entrance. These points come off your score.",
    "自己當間諜：從出口走到入口，得幾分就扣幾分。",
)
TRACE_FIVE = Phrase(
    "The sixth has no safe place, so walk with five. It counts only if nobody has six.",
    "第六座沒地方蓋，就用五座來走。沒有人蓋滿六座時才算分。",
)
DEAD_END = Phrase("Dead end. Tap the trail to go back.", "走不出去了，點一下走過的路退回去。")
ARRIVED = Phrase("You're there! Finish, or go back and look for more.", "到了！按「完成」，或退回去找更高分的走法。")

SETTING_UP = Phrase("This park will go to {owner}.", "這座樂園會交給 {owner}。")
PICK_ENTRANCE = Phrase("Tap the edge to put the entrance.", "點一下邊緣，選入口。")
PICK_EXIT = Phrase("Now tap the edge for the exit.", "再點一下邊緣，選出口。")
GATES_READY = Phrase("Tap again to move the {gate}, or set these gates.", "再點一下可以移動{gate}，或是就這樣決定。")
ENTRANCE = Phrase("entrance", "入口")
EXIT = Phrase("exit", "出口")
SET_GATES = Phrase("Done", "決定")
YOUR_FRIEND = Phrase("your friend", "朋友")

CAUGHT_UP = Phrase(
    "This game went on in another tab, so this one has caught up.", "這場遊戲在另一個分頁繼續了，這裡已經跟上進度。"
)
OLD_LINK = Phrase("That was an older link. Here is the match as it stands.", "那是比較舊的連結，這才是目前的進度。")
MINE = Phrase("That's me", "那是我")
ASK_RESTORE = Phrase(
    "Is this your own result, from another browser? Restoring it shows the park, and ends this try.",
    "這是你在別的瀏覽器玩的成績嗎？還原後會看到整座樂園，這一局就不能再玩正式的了。",
)
RESTORE = Phrase("Restore it", "還原")
NOT_MINE = Phrase("No, let me play", "不是，我要玩")
RESTORED = Phrase("Your game is restored in this browser.", "你的遊戲已經還原到這個瀏覽器。")

PASS_TO = Phrase("Pass the device to {name}", "請把裝置交給 {name}")
WHO_ARE_YOU = Phrase("This match is new to this browser. Who are you?", "這個瀏覽器還沒看過這場比賽。你是哪一位？")
NO_PEEKING = Phrase("No peeking, everyone else!", "其他人不可以偷看喔！")
I_AM = Phrase("I am {name}", "我是 {name}")
WHOSE_TURN = Phrase("{name}'s turn", "輪到 {name}")
FRIENDS_TURN = Phrase("A friend's turn", "輪到朋友")
YOUR_TURN = Phrase("Your turn", "輪到你")
SO_FAR = Phrase("Your visitors scored {n}.", "你的遊客得了 {n} 分。")
SEND_LINK = Phrase(
    "Send this link to {name}, and open the one that comes back.", "把連結傳給 {name}，再打開對方回傳的連結。"
)
SEND_INVITATION = Phrase(
    "Send this link to a friend or a group. Each answer starts a match of its own.",
    "把連結傳給朋友或群組，每個回覆的人都會和你各開一場。",
)
MATCH_TEXT = Phrase("{sender} has played. {turn}!", "{sender} 走完了，{turn}！")
INVITATION_TEXT = Phrase("{sender} challenges you. Your turn!", "{sender} 向你挑戰，輪到你了！")
RIVALS_TURN = Phrase("The rival's turn", "輪到電腦")

LOSSES = {
    "no-room": Phrase("There was no room left for the {name}.", "樂園裡已經放不下{name}了。"),
    "cut-off": Phrase("The visitors have no way from the entrance to the exit.", "遊客沒辦法從入口走到出口。"),
    "five": Phrase(
        "This park has five enclosures, and another found room for six.", "這座樂園只有五座圍欄，而有人蓋滿了六座。"
    ),
}

ROUND_SPOKEN = Phrase("Round {n} of 6. The die shows {face}.", "第 {n} 回合，共 6 回合。骰子擲出 {face}。")
COMING_NAMES = Phrase("These may come: {names}.", "之後可能出現：{names}。")
GATE_KEYS = Phrase(
    "Arrows slide a gate along the wall, and Space takes the other one.", "方向鍵沿著圍牆移動，空白鍵換另一個門。"
)


def challenge(say: Voice, invitation: Record) -> str:
    """For whoever opens an invitation, and may never have met its variants."""
    rules = (say(VARIANT_NOTES[variant]) for variant in sorted(invitation.setup.variants))
    return say.sentences(say(INVITATION_TEXT, sender=seat_name(say, invitation.seats[0])), *rules)
