"""One JSON answer for one input, for the command and the public API."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import reduce

from dinoland.advice.puzzles.puzzle import puzzles
from dinoland.advice.rival.play import play_deal
from dinoland.advice.route.best import PATIENT, best_route
from dinoland.advice.thinking import finish
from dinoland.match.daily import day_of
from dinoland.match.merging import game_id
from dinoland.match.record import LEVELS, Record, Setup
from dinoland.match.standings import MOST_PLAYERS, Result, rank, results, table
from dinoland.match.week import monday_of, week_rows
from dinoland.records.files.park_json import (
    ParkEntry,
    gates_json,
    only_seed,
    park_json,
    read_deal,
    read_park,
    read_wishes,
    route_json,
    wishes_json,
)
from dinoland.records.tries import linked_results
from dinoland.rules.built_in import DEFAULT_SHEET
from dinoland.rules.deal import deal, sheet_id
from dinoland.rules.park import build, open_park
from dinoland.rules.refusal import Illegal, Refusal
from dinoland.rules.route import check_route, score, turned_round
from dinoland.rules.seed import tidy_seed
from dinoland.rules.sheet import Sheet
from dinoland.rules.wishes import is_granted
from dinoland.words.voice import ENGLISH, voice

Answer = dict[str, object]

_MOST_CELLS_FOR_EXACT = 56  # Larger parks are searched within a budget.


def message(refusal: Refusal) -> str:
    place = "".join(
        f"{name.capitalize()} {refusal.details[name]}: " for name in ("round", "step") if name in refusal.details
    )
    near = f" (at “{refusal.details['near']}”)" if refusal.details.get("near") else ""
    return place + voice(ENGLISH).why(refusal) + near


def with_message(answer: Callable[..., Answer], value: object, *more: object) -> Answer:
    """An answer on `park-1`, for callers who want a plain error that reads well."""
    try:
        return answer(value, DEFAULT_SHEET, *more)
    except Refusal as refusal:
        raise ValueError(message(refusal)) from None


def deal_answer(text: str, sheet: Sheet) -> Answer:
    seed = tidy_seed(text)
    gates, faces = deal(seed, sheet)
    return {"seed": seed, **gates_json(gates), "faces": list(faces), **wishes_json(Setup(seed, sheet).wishes)}


def check_answer(fields: object, sheet: Sheet) -> Answer:
    entry = read_park(fields)
    try:
        return _verdict(entry, sheet)
    except Illegal as fault:
        return {"fault": fault.code, "message": message(fault)}


def _verdict(entry: ParkEntry, sheet: Sheet) -> Answer:
    park = reduce(build, entry.placements, open_park(sheet, entry.gates))
    scores: Answer = {}
    for key, walked, route in ("score", park, entry.route), ("spy_score", turned_round(park), entry.spy_route):
        if route is not None:
            check_route(walked, route)
            scores[key] = score(walked, route)
    if entry.wishes is not None and entry.route:
        scores["granted"] = [is_granted(wish, park, entry.route) for wish in entry.wishes]
    budget = None if sheet.grid.width * sheet.grid.height <= _MOST_CELLS_FOR_EXACT else PATIENT
    best, best_spy = best_route(park, budget=budget), best_route(turned_round(park), budget=budget)
    return {
        "ruined": [index + 1 for index in sorted(park.layout.ruined)],
        "best": best.score if best else None,
        "best_spy": best_spy.score if best_spy else None,
        "best_route": route_json(best.route) if best else None,
        **scores,
        **({"exact": False} if best and best_spy and not (best.exact and best_spy.exact) else {}),
    }


def play_answer(fields: object, sheet: Sheet, level: str) -> Answer:
    if level not in LEVELS:
        raise Refusal("json-field", key="level", wanted=f"one of {', '.join(LEVELS)}")
    wishes = read_wishes(fields) or (Setup(alone, sheet).wishes if (alone := only_seed(fields)) else ())
    park, route = finish(play_deal(sheet, read_deal(fields, sheet), level))
    seed = {"seed": fields["seed"]} if isinstance(fields, dict) and isinstance(fields.get("seed"), str) else {}
    return seed | park_json(park, route) | wishes_json(wishes)


def puzzle_answers() -> Iterator[Answer]:
    for puzzle in puzzles().values():
        facts = {"faces": list(puzzle.faces), "best": puzzle.best}
        yield {"id": puzzle.id, "idea": puzzle.idea, **park_json(puzzle.park, None), **facts}


def table_answers(records: Iterable[Record]) -> Iterator[Answer | Refusal]:
    """Each deal's table, in the order in which the deals first appear. A match with variants is a table of its own."""
    groups: dict[tuple[Setup, object], list[Record]] = {}
    for record in records:
        groups.setdefault((record.setup, game_id(record) if record.is_match else None), []).append(record)
    for (setup, match), games in groups.items():
        entries = next(filter(None, map(results, games)), ()) if match else linked_results(games)
        players = list(dict.fromkeys(entry.seat.id for entry in entries))
        if len(players) > MOST_PLAYERS:
            yield Refusal("table-full", most=MOST_PLAYERS)
        seated = set(players[:MOST_PLAYERS])
        listed = [entry for entry in entries if entry.seat.id in seated]
        counted, apart = (
            (rank(listed), []) if match else table(listed)
        )  # In a match the higher score wins, hint or not.
        for place, result in counted + rank([one for _, one in apart if not one.second]):
            labels = {label: True for label in ("practice", "hinted") if getattr(result.seat, label)}
            variants = {"variants": sorted(setup.variants)} if setup.variants else {}
            sheet = {"sheet": sheet_id(setup.sheet)} if setup.sheet != DEFAULT_SHEET else {}
            yield {
                "seed": setup.seed,
                "place": place,
                "name": result.seat.name,
                "score": result.plot.score,
                **labels,
                **variants,
                **sheet,
            }


def week_answers(records: Iterable[Record]) -> Iterator[Answer]:
    """Each week's rows, the earliest week first."""
    weeks: dict[date, list[Result]] = {}
    for result in linked_results(records):
        if day := day_of(result.record.setup):
            weeks.setdefault(monday_of(day), []).append(result)
    for monday in sorted(weeks):
        for place, row in week_rows(weeks[monday]):
            yield {
                "week": monday.isoformat(),
                "place": place,
                "name": row.latest.seat.name,
                "total": row.total,
                "days": [(game.plot.score or 0) if game and game.seat.counts else None for game in row.days],
            }
