"""Arguments, files and exit statuses."""

import io
import json
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from dinoland.answers import (
    Answer,
    check_answer,
    deal_answer,
    message,
    play_answer,
    puzzle_answers,
    table_answers,
    week_answers,
)
from dinoland.match.record import LEVELS, Record
from dinoland.records.codes.chat import Link, find_links, games_in, worth_telling
from dinoland.records.files.chat_file import chat_text
from dinoland.records.files.park_json import json_values
from dinoland.records.files.sheet_text import read_sheet_file, write_sheet_text
from dinoland.records.files.text_file import decode_text
from dinoland.rules.built_in import DEFAULT_SHEET
from dinoland.rules.names import disturbs
from dinoland.rules.refusal import Refusal
from dinoland.rules.sheet import Sheet
from dinoland.site import SiteError

LARGEST_FILE = 64_000_000  # bytes
_BAD_INPUT = 2
_INTERRUPTED = 130
_LAST_PORT = 65535

Reply = tuple[str, Answer | Refusal]  # where an input stood, and what came of it


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= _LAST_PORT):
        raise ArgumentTypeError(f"a port is a number from 0 to {_LAST_PORT}")
    return int(text)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="dinoland", description="Dino Land, 小羊's roll-and-write game (unofficial).")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, about: str, *, reads: str = "", sheet: bool = True) -> ArgumentParser:
        added = commands.add_parser(name, help=about, description=about)
        if reads:
            added.add_argument("file", metavar="FILE", help=f"{reads}; - is standard input")
        if sheet:
            added.add_argument("--sheet", metavar="FILE", help="a sheet of your own, in place of park-1")
        return added

    command("serve", "serve the game on this machine", sheet=False).add_argument("--port", type=_port, default=8000)
    command("build", "write the static site", sheet=False).add_argument("dir", metavar="DIR", type=Path)
    command("deal", "give each seed's gates and faces").add_argument("seeds", metavar="SEED", nargs="+")
    command("check", "judge parks", reads="parks, as JSON Lines or one JSON object")
    table = command(
        "table", "rank the results and tables in any text", reads="text, such as an exported chat, or a zip of it"
    )
    table.add_argument("--week", action="store_true", help="give each week's totals, in place of each deal's table")
    play = command("play", "let the rival build each deal", reads="deals, as JSON Lines or one JSON object")
    play.add_argument("--level", choices=LEVELS, default="normal")
    command("puzzles", "list the trail's puzzles", sheet=False)
    command("sheet", "write a sheet as text, to start your own from")
    return parser


def _read(name: str) -> bytes:
    if name == "-":
        content = sys.stdin.buffer.read(LARGEST_FILE + 1)
    else:
        with open(name, "rb") as file:
            content = file.read(LARGEST_FILE + 1)
    if len(content) > LARGEST_FILE:
        raise Refusal("file-too-large", most=LARGEST_FILE)
    return content


def _attempt(answer: Callable[..., Answer], value: object, *arguments: object) -> Answer | Refusal:
    try:
        return value if isinstance(value, Refusal) else answer(value, *arguments)
    except Refusal as refusal:
        return refusal


def _table(content: bytes, only: Sheet | None, by_week: bool) -> Iterator[Reply]:
    records: list[Record] = []
    links, refused = find_links(chat_text(content)), dict[Link, Refusal]()
    for link in links:
        try:
            records += list(games_in(link))
        except Refusal as refusal:
            refused[link] = refusal
    for found, why in worth_telling(links, refused):
        yield f"line {found.line}", Refusal(why.code, **why.details, near=found.excerpt)
    answers = week_answers if by_week else table_answers
    yield from (("table", answer) for answer in answers(r for r in records if only in (None, r.setup.sheet)))


def _replies(options: Namespace, sheet: Sheet) -> Iterator[Reply]:
    if options.command == "deal":
        for number, seed in enumerate(options.seeds, 1):
            yield f"seed {number}", _attempt(deal_answer, seed, sheet)
        return
    content = _read(options.file)
    if options.command == "table":
        yield from _table(content, sheet if options.sheet else None, options.week)
        return
    for line, value in json_values(decode_text(content)):
        playing = options.command == "play"
        yield (
            f"line {line}",
            _attempt(play_answer, value, sheet, options.level) if playing else _attempt(check_answer, value, sheet),
        )


def _harmless(text: str) -> str:
    """With JSON's escape for each character that a terminal would obey, so that a JSON value stays the same."""
    unsafe = (c for c in set(text) if c != "\n" and (disturbs(c) or c in "\u2028\u2029\ufffe\uffff"))
    return text.translate({ord(character): f"\\u{ord(character):04x}" for character in unsafe})


def _complain(*parts: object) -> int:
    print(_harmless(": ".join(map(str, ["dinoland", *parts]))), file=sys.stderr)
    return _BAD_INPUT


def _report(replies: Iterable[Reply]) -> int:
    status, place = 0, None
    for place, reply in replies:
        if isinstance(reply, Refusal):
            status = _complain(place, message(reply))
        else:
            print(_harmless(json.dumps(reply, ensure_ascii=False)), flush=True)
    if place is None:
        _complain("the input has nothing to answer")
    return status


def _run(options: Namespace) -> int:
    if options.command == "serve":
        from dinoland.site.serve import serve

        serve(options.port)
        return 0
    if options.command == "build":
        from dinoland.site.build import build

        build(options.dir)
        return 0
    if options.command == "puzzles":
        return _report(("puzzles", answer) for answer in puzzle_answers())
    try:
        sheet = read_sheet_file(_read(options.sheet)) if options.sheet else DEFAULT_SHEET
    except Refusal as refusal:
        return _complain(options.sheet, message(refusal))
    if options.command == "sheet":
        print(write_sheet_text(sheet), end="")
        return 0
    try:
        return _report(_replies(options, sheet))
    except Refusal as refusal:
        return _complain(options.file, message(refusal))


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # JSON is UTF-8, whatever the terminal's code page.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        return _run(_parser().parse_args(arguments))
    except BrokenPipeError:  # The reader has had enough, as `head` does. Python must not flush to it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        return _complain(*filter(None, [error.filename, error.strerror or error]))
    except SiteError as error:
        return _complain(error)
    except KeyboardInterrupt:
        return _INTERRUPTED
