"""The week as a grid: a row for each person, and a column for each day."""

from collections.abc import Sequence
from datetime import date

from markupsafe import Markup

from dinoland.match.daily import daily
from dinoland.match.standings import Result
from dinoland.match.week import DAYS, Row, days_from
from dinoland.pictures.markup import classes, join, tag
from dinoland.pictures.tokens import icon, medal
from dinoland.pictures.wishes import heart
from dinoland.records.codes.links import seed_address, table_address
from dinoland.records.stored.people import Person
from dinoland.ui.widgets.standings import face_of, points, standing_hook
from dinoland.words.names import try_labels
from dinoland.words.voice import Voice


def _game(say: Voice, game: Result, counted: bool, own: bool) -> Markup:
    seat = game.seat
    notes = say("end.hearts", n=game.hearts), try_labels(say, seat), "" if counted else say("week.not-counted")
    return tag(
        "td",
        medal(game.medal, say(f"medal.{game.medal}")) if game.medal else tag("i"),
        tag("b", "✕", aria_hidden="true") if game.plot.loss else None,
        tag("b", points(say, game), class_="unseen" if game.plot.loss else None),
        tag("span", [heart(full=True)] * game.hearts, class_="hearts"),
        icon("again" if seat.practice else "hint") if not seat.counts else None,
        tag("span", " ", say.series(filter(None, notes)), class_="unseen"),
        class_=classes("played", counted=counted, late=seat.late),
        data_standing=None if own else standing_hook(game),
    )


def _gap(say: Voice, day: date, playable: bool) -> Markup:
    label = say("week.play-day", day=say.day(day))
    return tag("td", tag("a", icon("play"), href=seed_address(str(day)), aria_label=label) if playable else None)


def week_grid(
    say: Voice, monday: date, today: date, rows: Sequence[tuple[int, Row]], names: dict[int, str], viewer: Person
) -> Markup:
    """A name has a line of its own, so that seven days fit a phone."""
    days, weekdays = days_from(monday), say("history.weekdays").split()

    def heading(day: date) -> Markup:
        words = join(tag("small", weekdays[day.weekday()]), " ", day.day)
        face = tag("a", words, href=table_address(daily(day))) if day <= today else tag("span", words)
        return tag("th", face, scope="col", aria_current="date" if day == today else None)

    def person(place: int, row: Row) -> Markup:
        latest, counted = row.latest, row.counted
        is_own = latest.seat.id == viewer.public_id
        who = tag(
            "div",
            tag("span", place, class_="place"),
            face_of(latest, viewer),
            tag("bdi", names[latest.seat.id]),
            tag("b", row.total, " ", tag("small", say("end.points", n=row.total))),
            tag("small", icon("hint"), say("week.with-hints", n=row.share - row.total), class_="with-hints")
            if row.share > row.total
            else None,
        )
        cells = (
            _game(say, game, game in counted, is_own) if game else _gap(say, day, is_own and day <= today)
            for day, game in zip(days, row.days, strict=True)
        )
        lines = tag("tr", tag("th", who, scope="rowgroup", colspan=DAYS)), tag("tr", cells)
        return tag(
            "tbody", lines, class_=classes(own=is_own, first=place == 1 and row.total), data_week_total=row.total
        )

    head = tag("thead", tag("tr", map(heading, days)))
    return tag("table", head, (person(*one) for one in rows), class_="week", aria_labelledby="dates")
