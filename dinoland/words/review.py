"""Words for the review."""

from dinoland.words.phrase import Phrase

ROUND = Phrase("Review: round {n}", "覆盤：第 {n} 回合")
ROUTE = Phrase("Review: the route", "覆盤：路線")
YOURS = Phrase("Yours", "你的")
BETTER = Phrase("Better", "更好的")
BEST = Phrase("Best", "最佳")
ABOUT = Phrase("about {n}", "約 {n}")
PREVIOUS = Phrase("Previous", "上一步")
NEXT = Phrase("Next", "下一步")
FROM_HERE = Phrase("Try again from here", "從這裡重玩")
EXPECTED = Phrase("● Estimated final score   ○ With the better move", "● 估計的最後分數　○ 換個走法的話")
ROUTE_MARK = Phrase("route", "路線")
CHART = Phrase("Expected final score by round: {scores}", "各回合預估的最後分數：{scores}")

GOOD_ESTIMATE = Phrase(
    "A good place: nothing was clearly better. From here we estimate a final score of about {n}.",
    "蓋得好，沒有明顯更好的位置。估計最後大約能得 {n} 分。",
)
GOOD_EXACT = Phrase("No place was better. This one was worth {n}.", "沒有更好的位置了，這一步值 {n} 分。")
GAIN_ESTIMATE = Phrase("We estimate that the other place was worth about {n} more.", "估計另一個位置大約多 {n} 分。")
GAIN_EXACT = Phrase("The other place was worth {n} more.", "另一個位置可以多 {n} 分。")
REASONS = {
    "cut-off": Phrase("This cut the entrance off from the exit.", "這一步切斷了入口到出口的路。"),
    "ruined": Phrase("This ruined your {name}.", "這一步毀了你的{name}。"),
    "no-room": Phrase("This left no room for the {name}.", "這一步讓{name}沒地方可蓋。"),
    "faces-wall": Phrase("These wavy fences face the wall.", "這些波浪型圍欄朝著圍牆，沒人看得到。"),
    "hidden": Phrase("This hid these good fences from the visitors.", "這一步擋住了這些高分的圍欄。"),
    "out-of-reach": Phrase("No route can walk up to these fences.", "沒有路線能正面走向這些圍欄。"),
    "short-route": Phrase("This walled the visitors off from these cells.", "這一步讓遊客走不到這些格子。"),
    "better-views": Phrase("The other place gives the visitors better views.", "換個位置，遊客能看到更多。"),
}
MISSED = Phrase(
    "The best route scores {best} to your {score}. The yellow arrows are sightings that you missed.",
    "最佳路線有 {best} 分，你得了 {score} 分。黃色箭頭是你錯過的景點。",
)
BEST_CELLS = Phrase("The best route: {route}. Missed at: {missed}.", "最佳路線：{route}。錯過的：{missed}。")
BEST_WALKED = Phrase("You found the best route: {score}.", "你走出了最佳路線：{score} 分。")
NOTHING_BETTER_FOUND = Phrase("No better route than your {score} was found.", "沒找到比你的 {score} 分更好的路線。")
