"""Dino Land (恐龍樂園), 小羊's roll-and-write game, as a web page and a command.

`__all__` is the whole public API, and every module inside the package is private. Each function takes and
gives the JSON values that the command of its name reads and writes, and raises `ValueError` for bad input.
"""

__all__ = ["check", "deal", "play"]

# The page imports this file too, so each function brings in what it needs only when called.


def deal(seed: str) -> dict[str, object]:
    """A seed's `entrance`, `exit`, `faces` and `wishes`."""
    from dinoland.answers import deal_answer, with_message

    return with_message(deal_answer, seed)


def check(park: dict[str, object]) -> dict[str, object]:
    """The verdict on a park: its scores, or its `fault`."""
    from dinoland.answers import check_answer, with_message

    return with_message(check_answer, park)


def play(deal: dict[str, object], level: str = "normal") -> dict[str, object]:
    """The park that the rival builds on a deal."""
    from dinoland.answers import play_answer, with_message

    return with_message(play_answer, deal, level)
