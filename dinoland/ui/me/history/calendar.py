"""A month of dailies."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta

from markupsafe import Markup

from dinoland.match.medals import medal_at
from dinoland.match.replay import replay
from dinoland.match.week import monday_of
from dinoland.pictures.board import thumbnail
from dinoland.pictures.markup import classes, join, tag
from dinoland.pictures.scenery import scenery_of
from dinoland.pictures.tokens import icon, medal
from dinoland.pictures.wishes import heart
from dinoland.records.codes.links import seed_address
from dinoland.records.stored.history import Day
from dinoland.records.stored.store import Store
from dinoland.rules.refusal import Refusal
from dinoland.ui.game.game import game_address
from dinoland.words.voice import Voice


def _day(say: Voice, day: date, today: date, played: Day | None, park: Markup | None) -> Markup:
    if day > today:
        return tag("span", day.day)
    mark, notes, style = None, [say("history.not-played")], ""
    if played and played.outcome.finished:
        outcome = played.outcome
        score = outcome.score
        mark = tag("b", "✕", aria_hidden="true") if score is None else tag("b", score)
        flags = {"history.late": outcome.late, "common.hinted": outcome.hinted, "common.practice": outcome.practice}
        labels = (say(note) for note, on in flags.items() if on)
        notes = [say("common.lost") if score is None else say("end.points", n=score), *labels]
        style = classes("finished", late=outcome.late)
        if outcome.is_scored and (won := medal_at(score)):
            mark, notes = join(medal(won), mark), [*notes, say(f"medal.{won}")]
        if outcome.is_perfect:
            mark, notes = join(mark, heart(full=True)), [*notes, say("end.perfect")]
        if outcome.hinted or outcome.practice:
            mark = join(mark, icon("again" if outcome.practice else "hint"))
    elif played:
        mark, notes = tag("b", "…", aria_hidden="true"), [say("history.in-hand")]
    before, number, after = say.day(day).rpartition(str(day.day))
    return tag(
        "a",
        (
            _unseen(before),
            number,
            _unseen(say.series([after, ""])),
            park,
            tag("span", mark, class_="won"),
            _unseen(" " + say.series(notes)),
        ),
        href=game_address(played.key) if played else seed_address(day.isoformat()),
        class_=style or None,
        aria_current="date" if day == today else None,
    )


def _unseen(text: str) -> Markup:
    return tag("span", text, class_="unseen")


def small_park(store: Store, day: Day) -> Markup | None:
    """None if the game has gone meanwhile."""
    with suppress(Refusal):
        saved = store.load(day.key)
        seat = next((seat for seat, owner in store.people.players_in(saved).items() if owner == store.player), 0)
        park, route, *_ = replay(saved.record).plots[seat]
        return thumbnail(park, route or (), scenery_of(saved.record.setup.seed).style) if park else None
    return None


def calendar(
    say: Voice, month: date, today: date, days: Mapping[date, Day], parks: Mapping[date, Markup | None]
) -> Markup:
    weeks = [[monday_of(month) + timedelta(weeks=week, days=day) for day in range(7)] for week in range(6)]
    rows = (
        tag(
            "tr",
            (
                tag("td", _day(say, day, today, days.get(day), parks.get(day)) if day.month == month.month else None)
                for day in week
            ),
        )
        for week in weeks
        if any(day.month == month.month for day in week)
    )
    head = tag("tr", (tag("th", name, scope="col") for name in say("history.weekdays").split()))
    return tag("table", tag("thead", head), tag("tbody", rows), class_="calendar", aria_labelledby="month")
