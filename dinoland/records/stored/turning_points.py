"""Where each of a player's latest games was decided, as its review found. It is a cache."""

from collections import Counter
from typing import NamedTuple

from dinoland.records.stored.store import Store

_GAMES_NOTED, _LEAST_GAMES = 60, 3


class Habit(NamedTuple):
    built: int  # how many enclosures stood before the step that most often decides
    times: int
    games: int
    idea: str  # the one most often named there, if any


def _noted(store: Store) -> dict[str, tuple[int, str]]:
    found = {}
    match store.storage.noted(f"reviews-{store.player.id}"):
        case {"games": list(games)}:
            for game in games:
                match game:
                    case [str(key), int(built), str(idea)]:
                        found[key] = built, idea
    return found


def note_turning_point(store: Store, key: str, built: int | None, idea: str | None) -> None:
    """`built` is None for a game that had none."""
    games = _noted(store) | {key: (-1 if built is None else built, idea or "")}
    store.storage.note(f"reviews-{store.player.id}", games=[(key, *one) for key, one in games.items()][-_GAMES_NOTED:])


def usual_turning_point(store: Store) -> Habit | None:
    games = list(_noted(store).values())
    for built, times in Counter(built for built, _ in games if built >= 0).most_common(1):
        if len(games) >= _LEAST_GAMES and times > 1:
            ideas = Counter(idea for at, idea in games if at == built and idea)
            return Habit(built, times, len(games), max(ideas, key=ideas.__getitem__, default=""))
    return None
