"""Time, chance and storage, as the shell hands them to the game."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from dinoland.records.stored.storage import Storage

InApp = Literal["", "line", "ios", "android"]  # LINE's own browser, or another app's on that system
_APPS = ("FBAN", "FB_IAB", "Instagram", "MicroMessenger", "KAKAOTALK", "; wv)")


def is_ios(user_agent: str, touch_points: int) -> bool:
    """An iPad says that it is a Mac."""
    return "iPhone" in user_agent or "iPad" in user_agent or ("Macintosh" in user_agent and touch_points > 1)


def app_around(user_agent: str, *, ios: bool, installed: bool) -> InApp:
    """On iOS every real browser says "Safari", and an app's own seldom does."""
    if " Line/" in user_agent:
        return "line"
    if any(app in user_agent for app in _APPS) or (ios and not installed and "Safari/" not in user_agent):
        return "ios" if ios else "android"
    return ""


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
    ios: bool = False  # whose browsers clear a site that has gone unused for a week
    in_app: InApp = ""  # which has a store of its own
    shares_files: bool = False  # whether the share sheet takes a text file
