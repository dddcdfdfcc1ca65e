"""A sheet's text file, as people type and save it."""

import re
from pathlib import Path

import pytest

from dinoland.records.files.sheet_text import read_sheet_file, write_sheet_text
from dinoland.rules.refusal import Refusal
from tests.paper.sheets import ODD_SHEETS, sheet

SHEET = sheet("小羊: <b>1</b>")
TEXT = write_sheet_text(SHEET)
FULL_WIDTH = {code: code + 0xFEE0 for code in map(ord, "#+123")} | {ord(" "): "\u3000"}


def in_pictures(change):
    return re.sub(r"^[ +#123]+$", lambda line: change(line[0]), TEXT, flags=re.MULTILINE)


RETYPED = {
    "Windows line ends": TEXT.replace("\n", "\r\n"),
    "a blank line after each": TEXT.replace("\n", "\n\n"),
    "indented": "\n" + "".join(f"\t{line}\n" for line in TEXT.splitlines()),
    "in a chat's code block": f"```\n{TEXT}```",
    "with notes": "// for class 3B\n" + TEXT.replace("face 2", "// note: too easy?\nface 2"),
    "capitals": TEXT.replace("dinoland sheet 1", "Dino Land Sheet v1").replace("face ", "Face").replace("d4", "D4"),
    "American": TEXT.replace("centre: d4 d5", "Center : d5, d4").replace("7x8", "7 by 8"),
    "a Chinese keyboard": TEXT.replace("size: 7x8", "size：７×８").replace("d4 d5", "d4、d5").replace("yes", "是"),
    "full-width pictures": in_pictures(lambda line: line.translate(FULL_WIDTH)),
    "no-break spaces": TEXT.replace(" ", "\xa0"),
    "no corners": in_pictures(lambda line: line.replace("+", " ").rstrip()),
    "the usual settings left out": TEXT.replace("gates: seed\n", "").replace("mirror: yes\n", ""),
    "a name copied with its direction marks": TEXT.replace("T. rex", "\u202aT. rex\u202c\x9b"),
    "gates left empty": TEXT.replace("gates: seed", "gates:"),
}


@pytest.mark.parametrize("odd", ODD_SHEETS, ids=lambda odd: odd.name)
def test_a_sheet_comes_back_from_its_text(odd):
    assert read_sheet_file(write_sheet_text(odd).encode()) == odd


@pytest.mark.parametrize("way", RETYPED)
def test_a_retyped_sheet_is_the_same_sheet(way):
    assert RETYPED[way] != TEXT
    assert read_sheet_file(RETYPED[way].encode()) == SHEET


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_notepads_encodings(encoding):
    assert read_sheet_file(TEXT.encode(encoding)) == SHEET


@pytest.mark.parametrize(
    ("content", "code", "details"),
    [
        (TEXT.encode("big5"), "file-encoding", {"line": 2}),
        (b"// only a note\n", "file-empty", {}),
        (b"name: no heading", "not-a-sheet", {}),
        (TEXT.replace("sheet 1", "sheet 2").encode(), "newer-release", {}),
        (TEXT.replace("mirror:", "miror:").encode(), "sheet-line", {"line": 6}),
        (TEXT.replace("face 2", "face 1").encode(), "sheet-repeats", {"line": 15, "key": "face 1"}),
        (TEXT.replace("face 2", "face 7").encode(), "sheet-face", {"line": 15, "key": "face 7"}),
        (TEXT.replace("Triceratops", "").encode(), "shape-name", {"face": 3}),
        (TEXT.replace("T. rex", "x" * 25).encode(), "shape-name", {"face": 6}),
        (TEXT.replace("7x8", "3x3").replace("d4 d5", "b2").encode(), "shape-cannot-fit", {"face": 5}),
        (TEXT[: TEXT.index("face 6")].encode(), "sheet-lacks", {"key": "face 6"}),
        (TEXT[:-8].encode(), "shape-picture", {"face": 6}),
        (TEXT.replace("  +2+\n  2#2", "+2+\n2#2").replace("+2+ +2+", "+2+ +2").encode(), "shape-picture", {"face": 2}),
        (TEXT.replace("7x8", "7").encode(), "sheet-value", {"key": "size"}),
        (TEXT.replace("7x8", "13x8").encode(), "sheet-size", {}),
        (TEXT.replace("gates: seed", "gates: c3n g4e").encode(), "sheet-gates", {}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_named(content, code, details):
    with pytest.raises(Refusal) as raised:
        read_sheet_file(content)
    assert raised.value.code == code
    assert details.items() <= raised.value.details.items()


def test_the_manuals_example_is_a_sheet():
    manual = (Path(__file__).parents[2] / "docs/paper.md").read_text("utf-8")
    example = re.search(r"```\n(dinoland sheet 1\n.*?)```", manual, re.DOTALL)[1]
    assert read_sheet_file(example.encode()).name == "Pocket park"
