"""A table of results, on the page and as text."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from dinoland.match.record import Record, Setup
from dinoland.match.standings import Result, Standing
from dinoland.pictures.markup import flag, join, tag
from dinoland.pictures.tokens import icon
from dinoland.records.inbox import is_match
from dinoland.records.links import link, record_address, seed_address
from dinoland.ui.parts.frames import minus
from dinoland.words import common, ending
from dinoland.words.common import deal_name, seat_name, try_labels, with_labels
from dinoland.words.phrase import Voice


def standing_hook(result: Result) -> str | int:
    return "lost" if result.plot.score is None else result.plot.score


def result_key(result: Result) -> str:
    return f"{result.record.id}-{result.seat.id}-{result.owner}"


def points(say: Voice, result: Result) -> str:
    return say(common.LOST) if result.plot.score is None else minus(result.plot.score)


def standings_list(
    say: Voice,
    counted: Sequence[Standing],
    apart: Sequence[Standing],
    is_own: Callable[[Result], bool],
    chosen: Result | None = None,
    *,
    pick: bool = True,
) -> Markup:
    """With `pick`, each row is a button that shows that park."""

    def line(standing: Standing) -> Markup:
        result, own = standing.result, is_own(standing.result)
        name = say(common.YOU) if own and not result.seat.name else seat_name(say, result.seat)
        cells = (
            tag("span", standing.place, class_="place"),
            tag("span", tag("bdi", name), " ", tag("small", try_labels(say, result.seat)), class_="who"),
            tag("b", points(say, result)),
        )
        key, shown = result_key(result), flag(result == chosen)
        picker = tag(
            "button", cells, icon("eye"), type="button", data_action="compare", data_value=key, aria_pressed=shown
        )
        hook = None if own else standing_hook(result)
        return tag("li", picker if pick else tag("div", cells), class_="own" if own else None, data_standing=hook)

    return join(
        tag("ol", map(line, counted), class_="standings") if counted else None,
        (tag("h3", say(ending.APART)), tag("ol", map(line, apart), class_="standings")) if apart else None,
    )


def table_text(say: Voice, site: str, record: Record, counted: Sequence[Standing], apart: Sequence[Standing]) -> str:
    """The table of `record`'s deal, with a link by which others can join it."""

    def lines(standings: Sequence[Standing]) -> list[str]:
        return [
            with_labels(say, f"{place}. {seat_name(say, result.seat)} {points(say, result)}", result.seat)
            for place, result in standings
        ]

    _, sheet, variants = setup = record.setup
    way_in = (
        seed_address(setup.seed, sheet, variants) if setup.seed and not is_match(record) else record_address(record)
    )
    others = [say(ending.APART), *lines(apart)] if apart else []
    return "\n".join([share_heading(say, setup), *lines(counted), *others, link(site, way_in)])


def share_heading(say: Voice, setup: Setup) -> str:
    return f"🦕 {say(common.TITLE)} · {deal_name(say, setup)}"
