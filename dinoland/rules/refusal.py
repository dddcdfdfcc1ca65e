"""The one error that bad input raises."""

from typing import Literal

# Each has a message in every language, as `refusal.CAUSE`.
Cause = Literal[
    "seed-empty", "seed-is-link",
    "seed-too-long", "seed-not-text", "seed-no-such-date", "seed-year-last", "not-yet", "damaged",
    "illegal-game", "unfinished", "newer-release", "link-too-long", "match-contradicts", "table-full", "no-such-game",
    "save-damaged", "save-newer", "text-too-long", "too-many-links", "file-too-large", "file-encoding", "file-empty",
    "not-a-backup", "backup-broken", "too-many-games", "too-many-sheets",
    "too-many-players", "not-your-game", "not-json", "not-an-object", "json-field", "not-a-cell",
    "not-a-gate", "gates", "gates-leave-no-room", "faces", "mirrored", "off-park", "overlap", "on-gate", "off-centre",
    "wavy-on-wavy", "must-keep-route", "variant-limit", "out-of-turn", "route-ends", "route-gap", "route-repeats",
    "route-blocked", "sheet-size", "sheet-name", "sheet-no-centre", "sheet-centre-outside", "sheet-centre-on-gates",
    "sheet-gates", "not-a-sheet", "sheet-line", "sheet-lacks", "sheet-value", "shape-empty", "shape-too-many-cells",
    "shape-in-parts", "shape-cannot-fit", "shape-picture", "shape-name", "sheet-repeats", "sheet-face",
    "cut-short", "drawing-too-large", "too-many-drawings", "no-such-puzzle", "zip-damaged", "zip-no-chat",
    "not-as-rolled", "store-full", "backup-quotes", "too-many-people", "zip-method", "zip-text", "chat-too-large",
]  # fmt: skip


class Refusal(ValueError):
    """Input that is turned down."""

    def __init__(self, code: Cause, **details: object) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details


class Illegal(Refusal):
    """Well-formed input that breaks a rule of the game. Its code is the fault's public name."""
