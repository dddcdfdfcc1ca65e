"""Prints the table of docs/benchmarks.md."""

import os
import platform
from argparse import ArgumentParser
from pathlib import Path

from benchmarks.page.inputs import input_rows
from benchmarks.page.memory import memory_rows
from benchmarks.page.routes import route_rows
from benchmarks.page.stage import open_stage
from benchmarks.page.start_up import history_rows, start_up_rows
from benchmarks.page.table import print_table
from benchmarks.page.taps import frame_rows, tap_rows
from benchmarks.page.thinking import thinking_rows
from benchmarks.page.years import year_rows
from tests.browser.chromium import launch

PARTS = ("start-up", "history", "years", "taps", "frames", "memory", "inputs", "thinking", "routes")


def main() -> None:
    parser = ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="run just this part")
    parser.add_argument("--rounds", type=int, default=5, help="repeats, for the start-up and history medians")
    parser.add_argument(
        "--wordle", type=Path, metavar="DIR", help="a build of Wordle, to compare start-up and taps with"
    )
    options = parser.parse_args()
    if options.wordle and not (options.wordle / "index.html").is_file():
        parser.error(f"{options.wordle} has no index.html")
    with open_stage(options.wordle) as stage:
        with launch(stage.playwright) as browser:
            print(f"Chromium {browser.version}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
        parts = (
            start_up_rows(stage, options.rounds),
            history_rows(stage, options.rounds),
            year_rows(stage, options.rounds),
            tap_rows(stage),
            frame_rows(stage),
            memory_rows(stage),
            input_rows(stage),
            thinking_rows(stage),
            route_rows(stage),
        )
        rows = dict(zip(PARTS, parts, strict=True))
        print_table(row for part in options.only or PARTS for row in rows[part])


main()
