"""A month of dailies."""

from collections.abc import Mapping
from datetime import date, timedelta

from markupsafe import Markup

from dinoland.match.medals import medal_at
from dinoland.pictures.markup import classes, join, tag
from dinoland.pictures.tokens import icon, medal
from dinoland.records.codes.links import seed_address
from dinoland.records.stored.history import Day
from dinoland.ui.game.game import game_address
from dinoland.words.voice import Voice


def _day(say: Voice, day: date, today: date, played: Day | None) -> Markup:
    if day > today:
        return tag("span", day.day)
    mark, notes, style = None, [say("history.not-played")], ""
    if played and played.outcome.finished:
        _, _, score, _, late, hinted = played.outcome
        mark = tag("b", "✕", aria_hidden="true") if score is None else tag("b", score)
        labels = (say(note) for note, on in (("history.late", late), ("common.hinted", hinted)) if on)
        notes = [say("common.lost") if score is None else say("end.points", n=score), *labels]
        style = classes("finished", late=late)
        if won := medal_at(score):
            mark, notes = join(medal(won), mark), [*notes, say(f"medal.{won}")]
        if hinted:
            mark = join(mark, icon("hint"))
    elif played:
        mark, notes = tag("b", "…", aria_hidden="true"), [say("history.in-hand")]
    before, number, after = say.day(day).rpartition(str(day.day))
    return tag(
        "a",
        (_unseen(before), number, _unseen(say.series([after, ""])), mark, _unseen(" " + say.series(notes))),
        href=game_address(played.key) if played else seed_address(day.isoformat()),
        class_=style or None,
        aria_current="date" if day == today else None,
    )


def _unseen(text: str) -> Markup:
    return tag("span", text, class_="unseen")


def calendar(say: Voice, month: date, today: date, days: Mapping[date, Day]) -> Markup:
    sunday = month - timedelta(days=month.isoweekday() % 7)
    weeks = [[sunday + timedelta(weeks=week, days=day) for day in range(7)] for week in range(6)]
    rows = (
        tag(
            "tr",
            (tag("td", _day(say, day, today, days.get(day)) if day.month == month.month else None) for day in week),
        )
        for week in weeks
        if any(day.month == month.month for day in week)
    )
    head = tag("tr", (tag("th", name, scope="col") for name in say("history.weekdays").split()))
    return tag("table", tag("thead", head), tag("tbody", rows), class_="calendar", aria_labelledby="month")
