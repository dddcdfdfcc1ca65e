"""Why input was turned down, and what to do about it."""

from dinoland.rules.refusal import Refusal
from dinoland.words.phrase import Phrase, Voice

REFUSALS = {
    # Seeds
    "seed-empty": Phrase("The seed is empty. Type a word or a date.", "種子碼是空的，請輸入文字或日期。"),
    "seed-too-long": Phrase(
        "That seed is too long: the most is {most} characters.", "種子碼太長了，最多 {most} 個字。"
    ),
    "seed-not-text": Phrase("That seed holds a broken character.", "種子碼裡有損壞的字元。"),
    "seed-no-such-date": Phrase(
        "There is no such date as {seed}. Write the year, month and day, like 2027-01-05.",
        "沒有 {seed} 這一天。請依年、月、日的順序寫，例如 2027-01-05。",
    ),
    "seed-year-last": Phrase(
        "{seed} could be two different days. Write the year first, like 2027-01-05.",
        "{seed} 分不出是幾月幾日。請把年份寫在最前面，例如 2027-01-05。",
    ),
    "not-yet": Phrase(
        "The park for {seed} is not open yet. Come back on that day.", "{seed} 的樂園還沒開幕，請到那一天再來。"
    ),
    # Links and saves
    "damaged": Phrase(
        "This link is damaged: it was cut short or altered. Ask for it again, and copy all of it.",
        "這個連結不完整，或是被改過了。請對方再傳一次，並複製完整的連結。",
    ),
    "illegal-game": Phrase("This link holds a game that breaks the rules.", "這個連結裡的遊戲不符合規則。"),
    "unfinished": Phrase("This link holds a game that is not finished.", "這個連結裡的遊戲還沒玩完。"),
    "newer-release": Phrase(
        "This needs a newer release of Dino Land. Reload while you are online, and try again.",
        "這需要較新版的恐龍樂園。請連上網路、重新整理後再試一次。",
    ),
    "link-too-long": Phrase(
        "This link is too long: a game takes at most {most:,} characters.",
        "這個連結太長了，一場遊戲最多 {most:,} 個字元。",
    ),
    "match-contradicts": Phrase(
        "This link contradicts the game saved here: it has different moves. The saved game is unchanged.",
        "這個連結和這裡存的遊戲互相矛盾，走法不一樣。原本的存檔沒有更動。",
    ),
    "table-full": Phrase("This deal's table is full: it holds {most} players.", "這一局的排行榜滿了，最多 {most} 人。"),
    "no-such-game": Phrase(
        "That game is not saved in this browser. To send a game to someone, use Share.",
        "這個瀏覽器裡沒有那場遊戲。要把遊戲傳給別人，請用「分享」。",
    ),
    "save-damaged": Phrase(
        "A saved game is damaged and can't be opened. It has been left as it is.",
        "有一筆存檔損壞了，無法開啟。它會原封不動保留。",
    ),
    "save-newer": Phrase(
        "A saved game needs a newer release of Dino Land. It has been left as it is.",
        "有一筆存檔需要較新版的恐龍樂園。它會原封不動保留。",
    ),
    # Files and pasted text
    "text-too-long": Phrase(
        "That text is too long: the most is {most:,} characters.", "文字太長了，最多 {most:,} 個字。"
    ),
    "too-many-links": Phrase("That text has too many links: the most is {most:,}.", "連結太多了，最多 {most:,} 個。"),
    "file-too-large": Phrase(
        "That file is too large: the most is {most:,} bytes.", "檔案太大了，最多 {most:,} 位元組。"
    ),
    "file-encoding": Phrase(
        "Line {line} is not UTF-8 or UTF-16 text. Save the file as UTF-8.",
        "第 {line} 行不是 UTF-8 或 UTF-16 文字，請用 UTF-8 重新存檔。",
    ),
    "file-empty": Phrase("That file is empty.", "這個檔案是空的。"),
    "not-a-backup": Phrase("That file is not a history exported from Dino Land.", "這不是恐龍樂園匯出的紀錄檔。"),
    "backup-broken": Phrase(
        "That file is cut short or altered at line {line}. Export it again.",
        "這個檔案在第 {line} 行不完整或被改過了，請重新匯出。",
    ),
    "too-many-games": Phrase(
        "That file has too many games: the most is {most:,}.", "檔案裡的遊戲太多了，最多 {most:,} 筆。"
    ),
    "not-json": Phrase("That is not JSON: {why}.", "這不是 JSON：{why}。"),
    "not-an-object": Phrase("A JSON object is needed here.", "這裡需要 JSON 物件。"),
    "json-field": Phrase('"{key}" must be {wanted}.', "「{key}」必須是 {wanted}。"),
    "not-a-cell": Phrase("“{text}” is not a cell. Write one like c4.", "「{text}」不是格子，請寫成 c4 這樣。"),
    "not-a-gate": Phrase(
        "“{text}” is not a gate. Write a cell and a side (n, e, s or w), like a6w.",
        "「{text}」不是出入口，請寫格子加方位（n、e、s、w），例如 a6w。",
    ),
    # Rules
    "gates": Phrase(
        "The gates must be two different border cells that open outward.",
        "入口和出口必須是兩個不同的邊緣格，而且朝外。",
    ),
    "gates-leave-no-room": Phrase(
        "These gates leave no place for the first enclosure.", "出入口放在這裡，第一座圍欄就沒地方蓋了。"
    ),
    "faces": Phrase(
        "There are six rounds, and the first five bring different enclosures.", "一共六回合，前五回合的圍欄不會重複。"
    ),
    "mirrored": Phrase("This sheet does not allow mirroring.", "這張遊戲紙不能翻面。"),
    "off-park": Phrase("It sticks out of the park.", "超出樂園的範圍了。"),
    "overlap": Phrase("It overlaps another enclosure.", "和別的圍欄重疊了。"),
    "on-gate": Phrase("It covers a gate's cell.", "擋住出入口的格子了。"),
    "off-centre": Phrase("The first enclosure must cover a centre star.", "第一座圍欄要蓋到中央的星星。"),
    "wavy-on-wavy": Phrase("Two wavy fences may not touch.", "兩道波浪型圍欄不能相鄰。"),
    "must-keep-route": Phrase("This one may not cut the gates off.", "這一座不能切斷入口到出口的路。"),
    "out-of-turn": Phrase("That move is out of turn.", "還沒輪到這一步。"),
    "route-ends": Phrase(
        "The route runs from one gate to the other, and ends there.", "路線要從一個門走到另一個門，到了就結束。"
    ),
    "route-gap": Phrase("The route goes step by step: up, down, left or right.", "路線要一格一格走，只能上下左右。"),
    "route-repeats": Phrase("The route may not use a cell twice.", "同一格不能走兩次。"),
    "route-blocked": Phrase("The route goes through empty cells only.", "路線只能走空格。"),
    # Sheets
    "sheet-size": Phrase(
        "The park must be {least} to {most} cells each way.", "樂園的長和寬都要在 {least} 到 {most} 格之間。"
    ),
    "sheet-name": Phrase(
        "The sheet and each dinosaur need a name of 1 to {most} characters.",
        "遊戲紙和每隻恐龍都要有 1 到 {most} 個字的名字。",
    ),
    "sheet-no-centre": Phrase("The park has no centre cell.", "樂園沒有中央格。"),
    "sheet-centre-outside": Phrase("A centre cell lies outside the park.", "有中央格在樂園外面。"),
    "sheet-centre-on-gates": Phrase("Every centre cell is a gate's cell.", "中央格全都被出入口占走了。"),
    "sheet-gates": Phrase(
        "Fixed gates must be two different border cells that open outward.",
        "固定的入口和出口必須是兩個不同的邊緣格，而且朝外。",
    ),
    "not-a-sheet": Phrase(
        "That is not a sheet: its first line should be “{heading}”.", "這不是遊戲紙檔案，第一行應該是「{heading}」。"
    ),
    "sheet-line": Phrase(
        "Line {line} is not a setting or a face, or repeats one.", "第 {line} 行不是設定也不是形狀，或是重複了。"
    ),
    "sheet-lacks": Phrase("The sheet has no “{key}:” line.", "遊戲紙少了「{key}:」這一行。"),
    "sheet-value": Phrase("Write “{key}:” like this: {example}", "「{key}:」請寫成這樣：{example}"),
    "shape-empty": Phrase("Shape {face} ({name}) has no cells.", "{face} 號形狀（{name}）沒有任何格子。"),
    "shape-too-many-cells": Phrase(
        "Shape {face} ({name}) has more than {most} cells.", "{face} 號形狀（{name}）超過 {most} 格。"
    ),
    "shape-in-parts": Phrase("Shape {face} ({name}) is in separate parts.", "{face} 號形狀（{name}）斷成好幾塊了。"),
    "shape-cannot-fit": Phrase("Shape {face} ({name}) can't fit in the park.", "{face} 號形狀（{name}）放不進樂園。"),
    "shape-picture": Phrase(
        "The picture of shape {face} needs a 1, 2 or 3 on each outer edge of its # cells, and nowhere else.",
        "{face} 號形狀的圖裡，每個 # 的外側邊都要有 1、2 或 3，其他地方不能有。",
    ),
}


def explain(say: Voice, refusal: Refusal) -> str:
    return say(REFUSALS[refusal.code], **refusal.details)
