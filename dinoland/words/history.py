"""Words for statistics, the calendar and backups."""

from dinoland.words.phrase import Phrase

PLAYED = Phrase("Days played", "玩過的天數")
STREAK = Phrase("Streak", "連續天數")
BEST_STREAK = Phrase("Best streak", "最長連續")
SHARE_OF_BEST = Phrase("Of the best route", "最佳路線達成率")
SCORES = Phrase("Scores", "分數分布")
DAYS_WITH = Phrase("{score}: {n} day|{score}: {n} days", "{score}：{n} 天")
NOTHING_YET = Phrase(
    "Finish a daily park, and your scores will hatch here.", "玩完一座每日樂園，成績就會在這裡孵出來。"
)
COUNTING = Phrase("Going through the games…", "正在整理紀錄…")

WEEKDAYS = Phrase("Sun Mon Tue Wed Thu Fri Sat", "日 一 二 三 四 五 六")
EARLIER = Phrase("Earlier month", "上個月")
LATER = Phrase("Later month", "下個月")
NOT_PLAYED = Phrase("not played", "還沒玩")
IN_HAND = Phrase("in hand", "進行中")
LATE = Phrase("played late", "補玩")
LATE_NOTE = Phrase(
    "Tap a missed day to play it late. That does not mend the streak.", "點選錯過的日子可以補玩，但不會補回連續天數。"
)
OTHER_GAMES = Phrase("Other games", "其他遊戲")

BACKUP = Phrase("Backup", "備份")
BACKUP_NOTE = Phrase(
    "Games are kept only in this browser. Export them to keep them safe or move to a new phone. "
    "Importing adds to what is here.",
    "紀錄只存在這個瀏覽器裡。匯出檔案可以備份，或搬到新手機；匯入只會合併，不會覆蓋。",
)
IMPORT = Phrase("Import", "匯入")
IMPORTED = Phrase(
    "Imported: {added} added, and {known} already here.", "匯入完成：新增 {added} 筆，{known} 筆原本就有。"
)
SKIPPED = Phrase(
    "{n} game in the file is damaged or needs a newer release, and was left out.|"
    "{n} games in the file are damaged or need a newer release, and were left out.",
    "檔案裡有 {n} 筆損壞或需要較新的版本，沒有匯入。",
)
