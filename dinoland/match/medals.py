"""Medals. Their marks are fixed for ever, because a rival's score on one deal is mostly its own luck."""

from dinoland.match.record import Setup
from dinoland.rules.wishes import WISHES

MEDALS = {"bronze": 9, "silver": 15, "gold": 21, "diamond": 27}


def medal_at(score: int | None) -> str | None:
    return next((name for name, mark in reversed(MEDALS.items()) if (score or 0) >= mark), None)


def medal_for(setup: Setup, score: int | None) -> str | None:
    return medal_at(score) if setup.is_base_game else None


def is_perfect(score: int | None, hearts: int) -> bool:
    """Gold, with all three wishes."""
    return hearts == WISHES and (score or 0) >= MEDALS["gold"]
