"""The benchmark's results as Markdown."""

from collections.abc import Iterable
from typing import NamedTuple

_UNITS = {"s": (1000, 2), "ms": (1, 1), "kB": (1000, 1), "MB": (1_000_000, 2)}  # what to divide by, and decimals


class Row(NamedTuple):
    measure: str
    game: float  # in milliseconds or bytes
    baseline_name: str
    baseline: float
    unit: str
    target: float  # the most that game / baseline may be

    def markdown(self) -> str:
        scale, decimals = _UNITS[self.unit]
        game, baseline = (f"{value / scale:.{decimals}f} {self.unit}" for value in (self.game, self.baseline))
        ratio = self.game / self.baseline
        verdict = "met" if ratio <= self.target else "**missed**"
        return (
            f"| {self.measure} | {game} | {self.baseline_name}, {baseline} | {ratio:.3f} | {self.target:g}, {verdict} |"
        )


def print_table(rows: Iterable[Row]) -> None:
    print("| measure | game | against | ratio | target |\n|---|---|---|---|---|")
    for row in rows:
        print(row.markdown(), flush=True)
