"""Time, chance and storage, as the shell hands them to the game."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from dinoland.records.stored.storage import Storage


class Device(NamedTuple):
    site: str  # the page's address without query or fragment, as in `https://example.org/dino/`
    storage: Storage
    now: Callable[[], datetime]  # the player's clock, with their offset from UTC
    until_midnight: Callable[[], timedelta]  # which a clock change makes an hour more or less than it looks
    random: Callable[[], int]  # 32 fresh bits
    preferred: Sequence[str]  # the browser's languages, best first
    offered: Mapping[str, str]  # ours: each one's tag, and its name for itself
    reduced_motion: bool = False
    installed: bool = False  # whether the page runs as an installed app
    in_line: bool = False  # whether this is LINE's own browser
    shares_files: bool = False  # whether the share sheet takes a text file
