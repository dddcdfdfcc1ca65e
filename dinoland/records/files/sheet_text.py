"""A sheet as a text file that a person can write. docs/paper.md has the format."""

import re

from dinoland.records.files.text_file import decode_text
from dinoland.rules.diagram import read_diagram, write_diagram
from dinoland.rules.folding import fold
from dinoland.rules.grid import Gates, Grid, cell_name, gate_name, parse_cell, parse_gate
from dinoland.rules.names import one_line
from dinoland.rules.refusal import Refusal
from dinoland.rules.sheet import FACES, Sheet, Species, checked

LARGEST_SHEET_FILE = 100_000  # bytes
_HEADING = "dinoland sheet"
_VERSION = "1"
_SETTINGS = ("name", "size", "centre", "gates", "mirror")
_DEFAULTS = {"gates": "seed", "mirror": "yes"}
_YES_OR_NO = dict.fromkeys(["yes", "y", "true", "是", "可以"], True) | dict.fromkeys(
    ["no", "n", "false", "否", "不可以"], False
)
_SKIPPED = ("//", "```")  # a note, and the fence that a chat or a forum puts round pasted text

Fields = dict[str, tuple[str, list[str]]]  # each key's value, and the lines of diagram under it


def write_sheet_text(sheet: Sheet) -> str:
    lines = [
        f"{_HEADING} {_VERSION}",
        f"name: {sheet.name}",
        f"size: {sheet.grid.width}x{sheet.grid.height}",
        f"centre: {' '.join(map(cell_name, sheet.centre))}",
        f"gates: {' '.join(map(gate_name, sheet.gates)) if sheet.gates else 'seed'}",
        f"mirror: {'yes' if sheet.may_mirror else 'no'}",
    ]
    for face, (name, shape) in enumerate(sheet.species, 1):
        lines += ["", f"face {face}: {name}", *write_diagram(shape)]
    return "\n".join(lines) + "\n"


def read_sheet_file(content: bytes) -> Sheet:
    if len(content) > LARGEST_SHEET_FILE:
        raise Refusal("file-too-large", most=LARGEST_SHEET_FILE)
    fields: Fields = {key: (value, []) for key, value in _DEFAULTS.items()}
    fields |= _read_fields(decode_text(content))
    for key in (*_SETTINGS, *(f"face {face}" for face in FACES)):
        if key not in fields:
            raise Refusal("sheet-lacks", key=key)
    name, size, centre, gates, mirror = (fields[key][0] for key in _SETTINGS)
    sides = re.fullmatch(r"([0-9]{1,4}) ?(?:[x×*]|by) ?([0-9]{1,4})", fold(size))
    if not sides:
        raise Refusal("sheet-value", key="size", example="7x8")
    if fold(mirror) not in _YES_OR_NO:
        raise Refusal("sheet-value", key="mirror", example="yes")
    return checked(
        Sheet(
            name,
            Grid(int(sides[1]), int(sides[2])),
            tuple(sorted(set(map(parse_cell, _words(centre))))),
            _read_gates(gates),
            _YES_OR_NO[fold(mirror)],
            tuple(_read_species(face, *fields[f"face {face}"]) for face in FACES),
        )
    )


def _read_species(face: int, name: str, diagram: list[str]) -> Species:
    # Pasting through a mail or a word processor often puts a blank line after every line.
    drawn = [line for line in diagram if line.strip()]
    has_corners = any("+" in line for line in drawn)
    return Species(name, read_diagram(drawn if has_corners else diagram, face))


def _words(value: str) -> list[str]:
    return re.findall(r"[^\s,;、/&]+", fold(value))


def _read_gates(value: str) -> Gates | None:
    names = _words(value)
    if names in ([], ["seed"]):
        return None
    if len(names) != len(Gates._fields):
        raise Refusal("sheet-value", key="gates", example="a6w g4e")
    return Gates(*map(parse_gate, names))


def _check_heading(line: str) -> None:
    heading = re.fullmatch("dinolandsheetv?([1-9][0-9]*)", "".join(fold(line).split()))
    if not heading:
        raise Refusal("not-a-sheet", heading=f"{_HEADING} {_VERSION}")
    if heading[1] != _VERSION:
        raise Refusal("newer-release")


def _read_fields(text: str) -> Fields:
    numbered = enumerate(text.expandtabs().split("\n"), 1)
    lines = [(number, line) for number, line in numbered if not line.lstrip().startswith(_SKIPPED)]
    first = next((index for index, (_, line) in enumerate(lines) if line.strip()), None)
    if first is None:
        raise Refusal("file-empty")
    _check_heading(lines[first][1])
    fields: Fields = {}
    diagram: list[str] | None = None
    for number, line in lines[first + 1 :]:
        key, *value = re.split("[:：]", line, maxsplit=1)
        key = "".join(fold(key).split()).replace("center", "centre").replace("face", "face ")
        if not value and diagram is not None:
            diagram.append(fold(line))  # even a blank one, which is a row of corners drawn without its `+`
        elif value and key not in fields and (key in _SETTINGS or re.fullmatch("face [1-6]", key)):
            fields[key] = one_line(value[0], len(value[0])), []  # A copied name may bring unseen controls.
            diagram = None if key in _SETTINGS else fields[key][1]
        elif value and key in fields:
            raise Refusal("sheet-repeats", line=number, key=key)
        elif value and re.fullmatch("face [0-9]{1,4}", key):
            raise Refusal("sheet-face", line=number, key=key)
        elif line.strip():
            raise Refusal("sheet-line", line=number)
    return fields
