"""Who is who. Players, guests and friends are all people, and a person is a set of ids and a name.

Each id has a profile, which may point to the id that it has been merged into. So a person's set is every id that leads
to theirs, and finding whose a game is takes a few reads however many people there are.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from dinoland.match.record import MOST_SEATS, Seat
from dinoland.records.stored.forms import BLANK, dump, load, readable
from dinoland.records.stored.profile import (
    CONTACTS,
    FACES_IN_TURN,
    PLAYERS,
    Profile,
    Role,
    profile_fields,
    read_profile,
)
from dinoland.records.stored.safe_storage import Fate, SafeStorage
from dinoland.records.stored.saved import Saved
from dinoland.rules.refusal import Refusal

MOST_ON_A_PHONE = MOST_SEATS


class Person(NamedTuple):
    id: int  # the one that all their others lead to, and that whatever they make now is stored with
    public_id: int  # the one in their links
    role: Role
    name: str
    face: int
    nickname: str
    hidden: bool

    @property
    def is_player(self) -> bool:
        return self.role == "player"


def _keep_to_own_entry(found: str, text: str) -> Fate:
    """What can't be read is left as it is, and another tab may have given this slot to somebody else."""
    theirs, ours = readable(read_profile, found), readable(read_profile, text)
    return Fate.WRITE if theirs and ours and theirs.id == ours.id else Fate.NEXT_SLOT


def _spare_unreadable(found: str, _: str) -> Fate:
    return Fate.WRITE if readable(read_profile, found) else Fate.DROP


class People:
    """There is always a player. The first is not stored until there is something to remember them by."""

    def __init__(self, storage: SafeStorage, new_id: Callable[[], int]) -> None:
        self._storage = storage
        self._newcomer = Profile(new_id(), "player", face=FACES_IN_TURN[0])
        self._slots: dict[int, str] = {}  # the `player:N` key of each id that has one
        self._profiles: dict[int, Profile] = {}  # those, and every other that has been looked up
        self._shortcuts: dict[int, int] = {}  # where each merged id has led, so that a long chain is walked once
        self._began_blind = False  # whether the newcomer was made a player while the store could not be read
        self.has_unread = False
        self.is_stale = False  # whether the last refresh could not read the store
        self.chosen = 0  # the id of whoever has this tab

    def refresh(self) -> None:
        """Take up what other tabs have stored."""
        found, unread = {}, False
        for slot, text in self._storage.slots(PLAYERS):
            try:
                found[slot] = read_profile(load(text))
            except Refusal:
                unread = True
        self.is_stale = self._storage.read_failed
        if not self.is_stale:
            self._slots = {profile.id: slot for slot, profile in found.items() if profile}
            self._profiles = {profile.id: profile for profile in found.values() if profile}
            self._shortcuts, self.has_unread = {}, unread
            if self._began_blind:
                self._began_blind = False
                self._recognise_newcomer()

    def _recognise_newcomer(self) -> None:
        """On a phone that turns out to have one player, it was they who played, unless they gave another name."""
        name = self.profile(self._newcomer.id).name.casefold()
        match [one for one in self.players if one.id != self._newcomer.id]:
            case [known] if not (name and known.name) or name == known.name.casefold():
                self.merge(self._newcomer.id, known.id)

    def stand_in_for(self, own_id: int) -> None:
        """The only player's entry can't be read, so whoever plays now takes their id."""
        self._newcomer = self._newcomer._replace(id=own_id)

    def profile(self, own_id: int) -> Profile:
        if own_id == self._newcomer.id and not self._slots:
            return self._newcomer
        if own_id not in self._profiles:
            found = readable(read_profile, self._storage.get(f"{CONTACTS}:{own_id}")) or Profile(own_id)
            if self._storage.read_failed:
                return found
            self._profiles[own_id] = found._replace(id=own_id)
        return self._profiles[own_id]

    def all_profiles(self) -> list[Profile]:
        """Every one that is stored. This takes time in proportion to the history."""
        contacts = (readable(read_profile, text) for _, text in sorted(self._storage.texts(f"{CONTACTS}:").items()))
        return list(map(self.profile, dict.fromkeys([*self._slots, *(one.id for one in contacts if one)])))

    def _main_profile(self, own_id: int) -> Profile:
        """Two tabs could merge two ids into each other. Such a ring stands for its least id."""
        profile, steps = self.profile(own_id), dict[int, int]()
        while profile.same and profile.id not in steps:
            steps[profile.id] = len(steps)
            profile = self.profile(self._shortcuts.get(profile.id, profile.same))
        if profile.same:
            return self.profile(min(list(steps)[steps[profile.id] :]))
        self._shortcuts.update(dict.fromkeys(steps, profile.id))
        return profile

    def person(self, own_id: int) -> Person:
        """Whoever has this id."""
        main = public = self._main_profile(own_id)
        if main.known_as and self._main_profile(main.known_as).id == main.id:
            public = self.profile(main.known_as)
        nickname, hidden = ("", False) if main.role == "player" else (main.nickname, main.hidden)
        return Person(main.id, public.id, main.role, main.name or public.name, main.face, nickname, hidden)

    @property
    def players(self) -> list[Person]:
        stored = [person for one in self._slots if (person := self.person(one)).id == one and person.is_player]
        newcomer = self._newcomer
        return stored or [Person(newcomer.id, newcomer.id, "player", "", newcomer.face, "", False)]

    @property
    def current(self) -> Person:
        return (self.chosen and self.player(self.chosen)) or self.players[0]

    @property
    def anyone_stored(self) -> bool:
        return bool(self._slots)

    def player(self, own_id: int) -> Person | None:
        person = self.person(own_id)
        return person if person.is_player else None

    def players_in(self, saved: Saved) -> dict[int, Person]:
        """By seat."""
        seats = (seat for seat in saved.mine if seat not in saved.erased)
        return {seat: player for seat in seats if (player := self.player(saved.owner(seat)))}

    def keep(self, profile: Profile) -> None:
        text = dump(profile_fields(profile))
        if profile.id in self._slots or (profile.role == "player" and not profile.same):
            slot = self._slots.get(profile.id) or self._storage.next_slot(PLAYERS)
            self._slots[profile.id] = self._storage.put(slot, text, _keep_to_own_entry)
        else:
            self._storage.put(f"{CONTACTS}:{profile.id}", text, _spare_unreadable)
        if profile.id in self._shortcuts and not profile.same:
            self._shortcuts.clear()
        self._profiles[profile.id] = profile

    def change(self, own_id: int, **fields: Any) -> None:
        """Nothing is written over a profile that could not be read just now."""
        before = self.profile(own_id)
        if (after := before._replace(**fields)) != before and (own_id in self._profiles or before is self._newcomer):
            self.keep(after)

    def remember_newcomer(self) -> None:
        """Call this before storing anything of the current player's."""
        if self.current.id == self._newcomer.id and self._newcomer.id not in self._slots:
            self._began_blind = self.is_stale
            self.keep(self._newcomer)

    def forget(self, own_id: int) -> None:
        self._profiles.pop(own_id, None)
        self._shortcuts.clear()
        self._storage.remove(f"{CONTACTS}:{own_id}")
        if slot := self._slots.pop(own_id, None):
            self._storage.put_first(slot, dump(BLANK))

    def free_face(self, wanted: int = FACES_IN_TURN[0], *, but: int = 0) -> int:
        """One that no stored player has, while there is one."""
        taken = [but, *(player.face for player in self.players if player.id in self._slots)]
        return min((wanted, *FACES_IN_TURN), key=taken.count)

    def check_room(self, more: int = 1) -> None:
        if len(self.players) + more > MOST_ON_A_PHONE:
            raise Refusal("too-many-players", most=MOST_ON_A_PHONE)

    def note_name(self, seat: Seat, *, newest: bool) -> None:
        """A link has this seat. A player's name is never taken from one."""
        known = self.profile(seat.id)
        is_friends = seat.id and not seat.rival and known.role != "player"
        if is_friends and seat.name and (not known.name or (newest and not self.player(seat.id))):
            self.change(seat.id, name=seat.name)

    def merge(self, own_id: int, into: int) -> None:
        """They are one person. A player with no name goes by the other's name and id from now on.

        A friend who has been renamed or hidden stays so.
        """
        other, host = self.person(own_id), self.person(into)
        if other.id != host.id:
            self.change(other.id, same=host.id)
            if host.is_player and not host.name and other.name:
                self.change(host.id, known_as=other.public_id)
            elif not host.is_player:
                self.change(host.id, nickname=other.nickname or host.nickname, hidden=other.hidden or host.hidden)

    def unmerge(self, own_id: int) -> None:
        """Undo the `merge` of this id."""
        host, profile = self.person(own_id), self.profile(own_id)._replace(same=0, parted=True)
        if profile.role == "player":
            self.check_room()
        self.keep(profile)
        if host.id != own_id and profile.nickname and host.nickname == profile.nickname:  # It came with the merge.
            self.change(host.id, nickname="")
