"""Words for the tutorial. It can be followed without them."""

from dinoland.words.phrase import Phrase

STEP = Phrase("Step {n} of {count}", "第 {n}／{count} 步")
LEAVE = Phrase("Leave the tutorial", "離開教學")
TAP_STAR = Phrase("Tap the ring. The first enclosure covers a star.", "點一下圓圈。第一座圍欄要蓋到星星。")
TAP_RING = Phrase("Tap the ring.", "點一下圓圈。")
BUILD = Phrase("It fits. Now press Build.", "放得下，按「蓋好」。")
CLASH = Phrase("Two wavy fences may not touch! Press Turn.", "兩道波浪型圍欄不能相鄰！按「旋轉」。")
TURN = Phrase("Press Turn.", "按「旋轉」。")
MIRROR = Phrase("Press Mirror.", "按「翻面」。")
RUIN = Phrase(
    "Wavy against dashed ruins the dashed one. Build it, just to see.", "波浪碰到虛線，虛線那座就毀了。蓋下去看看。"
)
WALK = Phrase("Now lead the visitors. Tap the ring, or drag.", "換帶遊客參觀了。點圓圈，或用拖的。")
AHEAD = Phrase("A fence straight ahead scores!", "正前方的圍欄就能得分！")
BESIDE = Phrase("A fence at the side scores nothing.", "旁邊的圍欄不算分。")
RUINED = Phrase("A ruin scores nothing, even straight ahead.", "毀掉的圍欄，就算在正前方也沒有分。")
ARRIVED = Phrase("Press Finish.", "按「完成」。")
TARGET = Phrase("The ring is on {cell}.", "圓圈在 {cell}。")
DONE = Phrase("You're ready!", "你學會了！")
DONE_NOTE = Phrase(
    "A real park has six enclosures. Leave a way from gate to gate, and good luck!",
    "正式的樂園要蓋六座圍欄，記得留一條路給遊客。加油！",
)
