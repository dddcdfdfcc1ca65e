"""The people who share a phone."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from dinoland.match.record import MOST_SEATS, tidy_name
from dinoland.records.stored.forms import LARGEST_ID, VERSION, dump, load, switches, versioned, whole_numbers
from dinoland.records.stored.safe_storage import Fate, SafeStorage
from dinoland.records.stored.saved import Saved
from dinoland.rules.refusal import Refusal
from dinoland.rules.sheet import FACES

MOST_ON_A_PHONE = MOST_SEATS
_FACES_IN_TURN = (3, 6, 5, 4, 2, 1)


class Joined(NamedTuple):
    """Someone from an imported history who is the same person. It is kept so that the two can be parted again."""

    ids: tuple[int, ...]
    name: str
    adopted: bool = False  # whether the player took their id and name


class Player(NamedTuple):
    key: int  # by which this phone's games name them
    name: str = ""
    face: int = _FACES_IN_TURN[0]
    joined: tuple[Joined, ...] = ()
    heir: bool = False  # whether version 1's games are theirs
    removed: bool = False

    @property
    def id(self) -> int:
        """As friends know them."""
        return next((other.ids[0] for other in self.joined if other.adopted), self.key)

    @property
    def ids(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys([self.id, self.key, *(one for other in self.joined for one in other.ids)]))


def player_fields(player: Player) -> dict[str, Any]:
    joined = [other._asdict() for other in player.joined]
    more = {"joined": joined, "heir": player.heir, "removed": player.removed}
    return {"v": VERSION, "id": player.key, "name": player.name, "face": player.face} | {
        k: v for k, v in more.items() if v
    }


def _read_joined(value: object) -> Joined:
    match value:
        case {"ids": [_, *_] as ids, "name": str(name), "adopted": bool(adopted)}:
            return Joined(whole_numbers(ids, 1, LARGEST_ID), tidy_name(name), adopted)
    raise Refusal("damaged")


def read_player(value: object) -> Player:
    """Version 1's profile reads as the heir."""
    match {"face": _FACES_IN_TURN[0], "joined": [], "heir": versioned(value)["v"] == 1} | versioned(value):
        case {"id": key, "name": str(name), "face": face, "joined": list(joined)} as fields:
            (key,), (face,) = whole_numbers([key], 1, LARGEST_ID), whole_numbers([face], 1, len(FACES))
            return Player(
                key, tidy_name(name), face, tuple(map(_read_joined, joined)), **switches(fields, "heir", "removed")
            )
    raise Refusal("damaged")


def owners(saved: Saved, players: Iterable[Player], strays_are_heirs: bool = True) -> dict[int, Player]:
    """By seat. A game that names nobody known is the heir's, since their entry may have been damaged."""
    known = sorted(players, key=lambda player: player.removed)
    heir, found = next((player for player in known if player.heir), None), {}
    for seat, key in zip(saved.mine, saved.by, strict=False):
        found[seat] = next((one for one in known if key in one.ids), heir if key and strays_are_heirs else None)
    if saved.mine and not saved.by:
        found[saved.mine[0]] = heir
    return {seat: player for seat, player in found.items() if player and not player.removed}


def _judge(found: str, text: str) -> Fate:
    try:
        return Fate.WRITE if read_player(load(found)).key == read_player(load(text)).key else Fate.NEXT_SLOT
    except Refusal:
        return Fate.NEXT_SLOT


class Roster:
    """There is always a player. The first is not stored until there is something to remember them by."""

    def __init__(self, storage: SafeStorage, new_id: Callable[[], int]) -> None:
        self._storage, self._new_id = storage, new_id
        self._newcomer = Player(new_id(), heir=True)
        self._known = [self._newcomer]
        self._slots: dict[int, str] = {}  # by key
        self.unread: list[str] = []
        self.chosen = 0  # the key of whoever has this tab
        self.refresh()

    def refresh(self) -> None:
        found: dict[str, Player | None] = {}
        for slot, text in self._storage.slots("player"):
            found[slot] = _readable(text)
        if self._storage.read_failed:
            return
        known = {player.key: player for player in found.values() if player}
        self._slots = {player.key: slot for slot, player in found.items() if player}
        if not any(player.heir for player in known.values()):
            if (profile := self._storage.get("profile")) is not None:
                found["profile"] = _readable(profile)
                self._newcomer = found["profile"] or self._newcomer
            known = {self._newcomer.key: self._newcomer} | known
        # A tab that could not read the first player stores one of its own. They are the same person.
        heir, *twins = (player for player in known.values() if player.heir)
        for twin in twins:
            heir = _with_twin(heir, known.pop(twin.key))
        self._known = list((known | {heir.key: heir}).values())
        self.unread = [slot for slot, player in found.items() if not player]

    @property
    def all(self) -> list[Player]:
        return [player for player in self._known if not player.removed] or [self._newcomer]

    @property
    def current(self) -> Player:
        return self.find(self.chosen) or self.all[0]

    def find(self, key: int) -> Player | None:
        return next((player for player in self.all if key in player.ids), None)

    def owners(self, saved: Saved) -> dict[int, Player]:
        return owners(saved, self._known, strays_are_heirs=set(self.unread) <= {"player:0", "profile"})

    def may_own(self, player: Player, text: str) -> bool:
        """A look at an entry that is far quicker than reading it. It errs only towards yes."""
        keys = text.partition('"by":[')[2].partition("]")[0].split(",")
        others = {str(one) for other in self._known if other.key != player.key for one in other.ids}
        return not others.issuperset(keys) if player.heir else any(str(one) in keys for one in player.ids)

    def keep(self, player: Player) -> None:
        """Whoever is not stored yet is stored too, so that the first player comes first."""
        known = {other.key: other for other in self._known}
        known[player.key] = player._replace(heir=known.get(player.key, player).heir)
        changed = known[player.key] not in self._known
        self._known = list(known.values())
        for key, one in known.items():
            if key not in self._slots or (changed and key == player.key):
                slot = self._slots.get(key) or f"player:{sum(1 for _ in self._storage.slots('player'))}"
                self._slots[key] = self._storage.put(slot, dump(player_fields(one)), _judge)

    def add(self, like: Player | None = None) -> Player:
        """A new player, or one from another phone. They get a face that nobody here has, while there is one."""
        if len(self.all) >= MOST_ON_A_PHONE:
            raise Refusal("too-many-players", most=MOST_ON_A_PHONE)
        player, taken = like or Player(self._new_id()), [other.face for other in self.all]
        player = player._replace(face=min((player.face, *_FACES_IN_TURN), key=taken.count), heir=False)
        self.keep(player)
        return player

    def join(self, player: Player, other: Player) -> None:
        """They are one person. A player with no name takes the other's name and id."""
        ids = tuple(one for one in other.ids if not self.find(one))
        adopted = not player.name and other.id in ids and not any(one.adopted for one in player.joined)
        joined = (*player.joined, Joined(ids, other.name, adopted)) if ids else player.joined
        face = other.face if adopted and len(self.all) == 1 else player.face
        self.keep(player._replace(name=player.name or other.name, face=face, joined=joined))

    def part(self, player: Player, other: Joined) -> None:
        """Undo `join`: the other becomes a player of their own, with their games."""
        rest = (Joined(other.ids[1:], other.name),) if other.ids[1:] else ()
        self.add(Player(other.ids[0], other.name, joined=rest))
        name = "" if other.adopted and player.name == other.name else player.name
        self.keep(player._replace(name=name, joined=tuple(one for one in player.joined if one != other)))


def _with_twin(player: Player, twin: Player) -> Player:
    joined = (other for other in (Joined((twin.key,), twin.name), *twin.joined) if other.ids[0] not in player.ids)
    return player._replace(name=player.name or twin.name, joined=(*player.joined, *joined))


def _readable(text: str) -> Player | None:
    try:
        return read_player(load(text))
    except Refusal:
        return None
