"""Parks and deals as the JSON that the command line reads and writes."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from dinoland.records.files.text_file import json_number
from dinoland.rules.deal import Deal, deal
from dinoland.rules.grid import Gates, cell_name, gate_name, parse_cell, parse_gate
from dinoland.rules.park import Park, Placement, is_draw
from dinoland.rules.refusal import Refusal
from dinoland.rules.route import Route
from dinoland.rules.seed import tidy_seed
from dinoland.rules.sheet import FACES, ROUNDS, Sheet, gates_are_legal
from dinoland.rules.wishes import COUNTS, LANDMARKS, Wish

LONGEST_OBJECT = 100_000  # characters


class ParkEntry(NamedTuple):
    """A park as written, not yet judged."""

    gates: Gates
    placements: tuple[Placement, ...]
    route: Route | None
    spy_route: Route | None
    wishes: tuple[Wish, ...] | None


def json_values(text: str) -> Iterator[tuple[int, object]]:
    """Each value with the line on which it starts, or a `Refusal` in its place.

    The text is JSON Lines, objects that run over several lines, or an array of objects.
    """
    decoder, at, line = json.JSONDecoder(parse_float=json_number), 0, 1
    in_array = False  # Its objects are read one by one, so that each has its own line and its own limit.
    while at < len(text):
        end = at + 1
        if text.startswith("```", at):  # a chat's or a web page's fence round code
            end = _next_line(text, at)
        elif text[at] == "]" if in_array else text[at] == "[" and text[end : end + 200].lstrip().startswith("{"):
            in_array = not in_array
        elif not (text[at].isspace() or text[at] == ","):
            try:
                rest = text[at : at + LONGEST_OBJECT]
                # Anything but an object or an array must fill its line, or "12 monkeys" would be two values.
                rest = rest if rest[0] in "{[" else rest.partition("\n")[0]
                value, size = decoder.raw_decode(rest) if rest[0] in "{[" else (json.loads(rest), len(rest))
            except (ValueError, RecursionError) as error:
                end = _next_start(text, at)
                yield _unreadable(error, line, end - at, text.count("\n", at, end))
            else:
                end = at + size
                yield line, value
        line += text.count("\n", at, end)
        at = end
    if in_array:
        yield line, Refusal("not-json", why="the array is never closed")


def _next_line(text: str, at: int) -> int:
    return text.find("\n", at) + 1 or len(text)


def _next_start(text: str, at: int) -> int:
    """Where to go on after something unreadable: the next line, or past the rest of an indented object."""
    end = text.find("\n", at)
    while end >= 0 and text[end + 1 : end + 2] in (" ", "\t", "}", "]", '"') and not _is_whole_line(text, end + 1):
        end = text.find("\n", end + 1)
    return len(text) if end < 0 else end


def _is_whole_line(text: str, start: int) -> bool:
    line = text[start : start + 200].partition("\n")[0].strip()
    return line.startswith("{") and ('"entrance"' in line or '"seed"' in line)


def _unreadable(error: Exception, line: int, size: int, more_lines: int) -> tuple[int, Refusal]:
    if size > LONGEST_OBJECT:
        return line, Refusal("text-too-long", most=LONGEST_OBJECT)
    if not isinstance(error, json.JSONDecodeError):
        return line, Refusal("not-json", why="it nests too deeply, or has a huge number")
    return line + min(error.lineno - 1, more_lines), Refusal(
        "not-json", why=error.msg[0].lower() + error.msg[1:].removesuffix(" at")
    )


def _whole(value: object) -> object:
    """A digit in quotes is that number."""
    return int(value) if isinstance(value, str) and len(value) == 1 and value in "0123456789" else value


def _field(fields: object, key: str, kind: type, wanted: str, default: object = None) -> Any:
    if not isinstance(fields, dict):
        raise Refusal("not-an-object")
    value = _whole(fields.get(key, default)) if kind is int else fields.get(key, default)
    if type(value) is not kind:
        raise Refusal("json-field", key=key, wanted=wanted)
    return value


def _gates(fields: object) -> Gates:
    return Gates(*(parse_gate(_field(fields, key, str, 'a gate, like "a6w"')) for key in Gates._fields))


def _placement(fields: object) -> Placement:
    face, turns = (
        _field(fields, "face", int, "a number from 1 to 6"),
        _field(fields, "turns", int, "a number from 0 to 3", 0),
    )
    if face not in FACES:
        raise Refusal("json-field", key="face", wanted="a number from 1 to 6")
    at = parse_cell(_field(fields, "at", str, 'a cell, like "c4"'))
    return Placement(face, at, turns % 4, _field(fields, "mirrored", bool, "true or false", False))


def _route(fields: object, key: str) -> Route | None:
    if isinstance(fields, dict) and fields.get(key) is None:
        return None
    return tuple(parse_cell(str(name)) for name in _field(fields, key, list, "a list of cells"))


def _wish(fields: object) -> Wish:
    kinds = f"one of {', '.join([*COUNTS, *LANDMARKS])}"
    if (kind := _field(fields, "kind", str, kinds)) in COUNTS:
        if (needed := _field(fields, "count", int, "a number from 1 up")) < 1:
            raise Refusal("json-field", key="count", wanted="a number from 1 up")
        return Wish(kind, needed)
    if kind not in LANDMARKS:
        raise Refusal("json-field", key="kind", wanted=kinds)
    wanted = "a list of two cells" if LANDMARKS[kind] > 1 else "a list of one cell"
    if len(names := _field(fields, "cells", list, wanted)) != LANDMARKS[kind]:
        raise Refusal("json-field", key="cells", wanted=wanted)
    return Wish(kind, 1, tuple(parse_cell(str(name)) for name in names))


def read_wishes(fields: object) -> tuple[Wish, ...] | None:
    if isinstance(fields, dict) and fields.get("wishes") is None:
        return None
    return tuple(map(_wish, _field(fields, "wishes", list, "a list of wishes")))


def read_park(fields: object) -> ParkEntry:
    gates, enclosures = _gates(fields), _field(fields, "enclosures", list, "a list of one to six enclosures")
    if not enclosures:
        raise Refusal("json-field", key="enclosures", wanted="a list of one to six enclosures")
    routes = _route(fields, "route"), _route(fields, "spy_route")
    return ParkEntry(gates, tuple(map(_placement, enclosures)), *routes, read_wishes(fields))


def only_seed(fields: object) -> str | None:
    """The tidied seed of a deal that is given by nothing else."""
    is_alone = isinstance(fields, dict) and "seed" in fields and not fields.keys() & {"faces", *Gates._fields}
    return tidy_seed(_field(fields, "seed", str, "text")) if is_alone else None


def read_deal(fields: object, sheet: Sheet) -> Deal:
    """The gates and faces given, or the seed's if there is only a seed."""
    if seed := only_seed(fields):
        return deal(seed, sheet)
    wanted = "a list of six numbers from 1 to 6"
    gates, written = _gates(fields), _field(fields, "faces", list, wanted)
    faces = tuple(face for face in map(_whole, written) if type(face) is int and face in FACES)
    if not len(faces) == len(written) == ROUNDS:
        raise Refusal("json-field", key="faces", wanted=wanted)
    if not gates_are_legal(sheet.grid, gates):
        raise Refusal("gates")
    if not is_draw(faces):
        raise Refusal("faces")
    return Deal(gates, faces)


def gates_json(gates: Gates) -> dict[str, object]:
    return {"entrance": gate_name(gates.entrance), "exit": gate_name(gates.exit)}


def route_json(route: Route) -> list[str]:
    return list(map(cell_name, route))


def wishes_json(wishes: tuple[Wish, ...]) -> dict[str, object]:
    listed = [{"kind": kind, **({"cells": route_json(cells)} if cells else {"count": n})} for kind, n, cells in wishes]
    return {"wishes": listed} if listed else {}


def park_json(park: Park, route: Route | None) -> dict[str, object]:
    enclosures = [{**placement._asdict(), "at": cell_name(placement.at)} for placement in park.placements]
    return {**gates_json(park.gates), "enclosures": enclosures, **({"route": route_json(route)} if route else {})}
