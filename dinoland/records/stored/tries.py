"""Which of a player's tries at a deal counts. It follows from the tries alone, never from the order of storing."""

from collections.abc import Mapping
from typing import NamedTuple

from dinoland.match.merging import covers, same_game
from dinoland.match.record import Seat
from dinoland.records.codes.record_code import encode
from dinoland.records.stored.players import Player, Roster
from dinoland.records.stored.saved import Saved

Games = Mapping[str, Saved]  # one deal's, by key


class Try(NamedTuple):
    key: str
    saved: Saved
    place: int  # the player's seat

    @property
    def seat(self) -> Seat:
        return self.saved.record.seats[self.place]


def _when(saved: Saved) -> tuple[int, int]:
    """A link does not say when its game began, so a claimed one is taken for the oldest."""
    return (0, 0) if saved.claimed else (saved.day.toordinal(), saved.began)


def _order(one: Try) -> tuple[object, ...]:
    record = one.saved.record
    return one.seat.practice, one.seat.late, _when(one.saved), record.id, -len(one.seat.moves), encode(record)


def _stands_for(one: tuple[str, Saved], other: tuple[str, Saved]) -> bool:
    """Whether the first is the copy to show, of two of one game."""
    (key, saved), (other_key, other_saved) = one, other
    if not covers(saved.record, other_saved.record):
        return False
    return not covers(other_saved.record, saved.record) or (saved.claimed, key) < (other_saved.claimed, other_key)


def latest_copies(games: Games, roster: Roster) -> dict[str, Saved]:
    """Each game once. A claim, or a tab of an older release, can leave a second copy."""
    if len(games) < 2:
        return dict(games)
    hands = {key: {seat: player.key for seat, player in roster.owners(saved).items()} for key, saved in games.items()}
    latest = {}
    for key, saved in games.items():
        copies = {k: g for k, g in games.items() if hands[k] == hands[key] and same_game(g.record, saved.record)}
        if not any(_stands_for(other, (key, saved)) for other in copies.items()):
            latest[key] = saved
    return latest


def tries_of(games: Games, roster: Roster, player: Player) -> list[Try]:
    """The first counts, unless it is practice. A seat with no move and no hint is no try."""
    found = [
        Try(key, saved, index)
        for key, saved in latest_copies(games, roster).items()
        for index, owner in roster.owners(saved).items()
        if owner.key == player.key and (saved.record.seats[index].moves or saved.record.seats[index].hinted)
    ]

    def order(one: Try) -> tuple[object, ...]:
        copies = (saved for saved in games.values() if same_game(saved.record, one.saved.record))
        best_informed = min(copies, key=lambda saved: (saved.claimed, not saved.began, _when(saved)))
        return _order(one._replace(saved=best_informed._replace(record=one.saved.record)))

    return sorted(found, key=order) if len(found) > 1 else found


def as_they_stand(games: Games, roster: Roster) -> dict[str, Saved]:
    """The games to show, with every try after a player's first marked as practice."""
    shown = latest_copies(games, roster)
    for player in roster.all if len(shown) > 1 else ():
        for key, _, index in tries_of(games, roster, player)[1:]:
            record = shown[key].record
            shown[key] = shown[key]._replace(
                record=record.with_seat(index, record.seats[index]._replace(practice=True))
            )
    return {key: saved for key, saved in shown.items() if not saved.removed}
