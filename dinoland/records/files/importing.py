"""Merging a history into this phone's. Nothing that is here is lost by it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from dinoland.match.merging import covers, merge, same_game
from dinoland.records.codes.draft import decode_draft
from dinoland.records.files.backup import Backup
from dinoland.records.stored.contacts import Contact, find_contact, keep_contact, read_contact
from dinoland.records.stored.drawings import Pen, read_kept
from dinoland.records.stored.inbox import receive_result
from dinoland.records.stored.players import Player, owners
from dinoland.records.stored.saved import GUEST, Saved, read_saved
from dinoland.records.stored.sheets import set_aside
from dinoland.records.stored.store import Store
from dinoland.rules.refusal import Refusal

Count = Literal["added", "known", "skipped", "no-room"]
_SPARE = 20_000  # characters that an import leaves free, for the games to come
_CHECK_EVERY = 20


class Import:
    """First every `stranger` is settled, by `place`, and then the `steps` are run."""

    def __init__(self, store: Store, backup: Backup) -> None:
        self._store, self.backup = store, backup
        self._local: dict[int, int] = {}  # for each key in the file, the one here
        self.counts: Counter[Count] = Counter()
        self.other_counts: Counter[Count] = Counter()  # for drawings and contacts
        self._drawings_added: set[str] = set()
        self.took_over: Player | None = None  # the file's player, if the nameless one here has become them
        for person in backup.players:
            if known := next(filter(None, map(store.roster.find, person.ids)), None):
                self.place(person, known)
        lone, *others = store.roster.all
        if not (others or lone.name or self._local) and backup.players:
            self.took_over = backup.players[0]
            self.place(self.took_over, lone)
            if backup.settings and not store.settings.welcomed:
                store.settings = backup.settings._replace(player=lone.key, staying=store.settings.staying)

    @property
    def candidates(self) -> list[Player]:
        """Those here whom a stranger could be."""
        return [player for player in self._store.roster.all if player.key not in self._local.values()]

    def stranger(self) -> Player | None:
        """The next person to ask about. Those who can only be new are added on the way."""
        for person in self.backup.players:
            if person.key not in self._local:
                if self.candidates:
                    return person
                self.place(person, None)
        return None

    def place(self, person: Player, same_as: Player | None) -> None:
        roster = self._store.roster
        if same_as:
            roster.join(same_as, person)
        self._local[person.key] = (same_as or roster.add(person)).key

    def _urgency(self, fields: object) -> tuple[int, str]:
        """If room runs out, it must be on friends' oldest results, and last of all on the player's own newest games."""
        if not (isinstance(fields, dict) and fields.get("mine")):
            return 0, str(fields.get("day")) if isinstance(fields, dict) else ""
        own = (person for person in self.backup.players if self._local.get(person.key) == self._store.player.key)
        by = fields.get("by")
        is_own = any(any(key in by for key in one.ids) if isinstance(by, list) else one.heir for one in own)
        return 1 + is_own, str(fields.get("day"))

    def steps(self) -> Iterator[None]:
        """One entry at each."""
        storage, room = self._store.storage, True
        with suppress(Refusal):
            if self.backup.draft and decode_draft(self.backup.draft) and not self._store.draft:
                self._store.keep_draft(self.backup.draft)
        for code in self.backup.sheets:
            with suppress(Refusal):
                if decode_draft(code) and code != self._store.draft and storage.has_room(_SPARE):
                    set_aside(self._store, code)
        for done, fields in enumerate(sorted(self.backup.games, key=self._urgency, reverse=True)):
            room = room and (done % _CHECK_EVERY > 0 or done == 0 or storage.has_room(_SPARE))
            try:
                count = self._take(read_saved(fields)) if room else "no-room"
            except Refusal:
                count = "skipped"
            room = room and count != "no-room"
            self.counts[count] += 1
            yield
        for take, entries in (self._take_contact, self.backup.contacts), (self._take_drawing, self.backup.drawings):
            for fields in entries:
                try:
                    self.other_counts[take(fields) if storage.has_room(_SPARE) else "no-room"] += 1
                except Refusal:
                    self.other_counts["skipped"] += 1
                yield

    def _take_contact(self, fields: object) -> Count:
        """What this phone has decided stands."""
        contact = read_contact(fields)
        if find_contact(self._store, contact.id) != Contact(contact.id):
            return "known"
        keep_contact(self._store, contact)
        return "added"

    def _take_drawing(self, fields: object) -> Count:
        """It is worn only if the player has no drawing of that dinosaur here."""
        if not (kept := read_kept(fields)) or kept.drawing.is_blank:
            return "known"
        pen = Pen(self._store, self._store.roster.find(kept.by) or self._store.player, *kept.drawing[:2])
        before = {key for key, one in pen.all().items() if not one.drawing.is_blank}
        key = pen.keep(kept.drawing)
        if kept.worn and not before - self._drawings_added:
            pen.wear(key)
        self._drawings_added |= {key} - before
        return "known" if key in before else "added"

    def _take(self, saved: Saved | None) -> Count:
        if not saved:
            return "known"
        key = self._take_game(saved) if saved.mine else receive_result(self._store, saved.record, saved.day)
        return "known" if not key else "no-room" if self._store.storage.withdraw(key) else "added"

    def _by(self, saved: Saved) -> tuple[int, ...]:
        """Games keep the file's keys, so that they go with their player if two are parted again."""
        if not self.backup.players:
            return self._store.player.key, *[GUEST] * (len(saved.mine) - 1)
        people = owners(saved, self.backup.players)
        return tuple(people[seat].key if seat in people else GUEST for seat in saved.mine)

    def _take_game(self, saved: Saved) -> str | None:
        """Gives the key that it has written, if any. A game that has gone two ways on two phones is kept both ways."""
        store, saved = self._store, saved._replace(by=self._by(saved))
        copies = {
            key: known
            for key, known in store.shelf(saved.record.setup).games.items()
            if same_game(known.record, saved.record)
            and store.roster.owners(known) == store.roster.owners(saved)
            and known.claimed <= saved.claimed
        }
        if any(covers(known.record, saved.record) for known in copies.values()):
            return None
        for key, known in copies.items():
            with suppress(Refusal):
                if known.claimed == saved.claimed:
                    merged = known._replace(record=merge(known.record, saved.record), trail=saved.trail)
                    return store.keep(merged._replace(removed=saved.removed), key, known)
        return store.keep(saved)
