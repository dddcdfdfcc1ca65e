"""Players' drawings. Each has a key of its own, `drawing:SHAPE:N`, so a park's six are found without a search."""

from binascii import crc32
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from dinoland.records.codes.drawing_code import decode_drawing, encode_drawing
from dinoland.records.drawing import Drawing
from dinoland.records.stored.forms import (
    BLANK,
    LARGEST_ID,
    VERSION,
    dump,
    load,
    readable,
    switches,
    versioned,
    whole_numbers,
)
from dinoland.records.stored.people import Person
from dinoland.records.stored.safe_storage import Fate
from dinoland.records.stored.store import Store
from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import Cell
from dinoland.rules.refusal import Refusal

DRAWINGS = "drawing"
MOST_IN_A_PORTFOLIO = 12  # of one player's


class Kept(NamedTuple):
    code: str  # read only when it is shown
    by: int  # the id of whoever drew or adopted it
    worn: bool = False  # whether it lives in their parks
    adopted: bool = False  # from a link
    unsure: bool = False  # from version 2, which did not say whether it was adopted

    @property
    def drawing(self) -> Drawing:
        return decode_drawing(self.code)


def kept_fields(kept: Kept) -> dict[str, Any]:
    notes = {name: True for name in ("adopted", "unsure") if getattr(kept, name)}
    return {"v": VERSION, "code": kept.code, "by": kept.by, "worn": kept.worn, **notes}


def read_kept(value: object) -> Kept | None:
    """None for a blank."""
    if (fields := versioned(value)) == BLANK:
        return None
    if not isinstance(fields.get("code"), str):
        raise Refusal("damaged")
    (by,) = whole_numbers([fields.get("by")], 1, LARGEST_ID)
    return Kept(fields["code"], by, **switches(fields, "worn", "adopted", "unsure"))


class Portfolio:
    """One player's drawings for one face and shape."""

    def __init__(self, store: Store, player: Person, face: int, cells: tuple[Cell, ...]) -> None:
        self._store, self._player, self.blank = store, player, Drawing(face, cells)
        ours = cells == PARK_1.shape(face).cells
        self._stem = f"{DRAWINGS}:{face}" + ("" if ours else f"-{crc32(repr(cells).encode()):x}")
        self.unread = 0

    def _entries(self) -> Iterator[tuple[str, Kept]]:
        self.unread = 0
        for key, text in self._store.storage.slots(self._stem):
            try:
                if (kept := read_kept(load(text))) and self._store.people.person(kept.by).id == self._player.id:
                    yield key, kept
            except Refusal:
                self.unread += 1

    def _opens(self, kept: Kept) -> bool:
        with suppress(Refusal):
            if (kept.drawing.face, kept.drawing.cells) == (self.blank.face, self.blank.cells):
                return True
        self.unread += 1
        return False

    def all(self) -> dict[str, Kept]:
        """By key. Those that can't be opened are counted in `unread`, and left as they are."""
        return {key: kept for key, kept in self._entries() if self._opens(kept)}

    def worn_key(self) -> str | None:
        """After a merge, each id may bring a drawing that was worn. The player's own comes first."""
        worn = {key: kept for key, kept in self._entries() if kept.worn}
        key = max(reversed(worn), key=lambda key: worn[key].by == self._player.id, default=None)
        return key if key and self._opens(worn[key]) else None

    def worn(self) -> Drawing | None:
        key = self.worn_key()
        return dict(self._entries())[key].drawing if key else None

    def _write(self, key: str, fields: dict[str, Any], before: Kept | None) -> str:
        """If another tab has drawn on it meanwhile, both are kept."""

        def on_conflict(found: str, _: str) -> Fate:
            with suppress(Refusal):
                if before and (there := read_kept(load(found))) and (there.code, there.by) == (before.code, before.by):
                    return Fate.WRITE
            return Fate.DROP if fields == BLANK else Fate.NEXT_SLOT

        return self._store.storage.put(key, dump(fields), on_conflict)

    def wear(self, key: str | None) -> None:
        """None puts ours back."""
        for other, kept in list(self._entries()):
            if kept.worn != (other == key):
                self._write(other, kept_fields(kept._replace(worn=other == key)), kept)

    def keep(
        self, drawing: Drawing, key: str | None = None, before: Drawing | None = None, *, adopted: bool = False
    ) -> str:
        """Write it over `before`, as that was read from `key`, or else as a new one. Gives its key.

        One that may be a friend's is left as it is, and the change goes on a copy.
        """
        entries, code = dict(self._entries()), encode_drawing(drawing)
        known = entries.get(key or "")
        if key and known and before and not known.unsure and known.code == encode_drawing(before):
            return self._write(key, kept_fields(known._replace(code=code)), known)
        if twin := next((other for other, kept in entries.items() if kept.code == code), None):
            return twin
        self._store.remember_player()
        new = Kept(code, self._player.id, adopted=adopted)
        return self._write(self._store.storage.next_slot(self._stem), kept_fields(new), None)

    def take_in(self, kept: Kept) -> bool:
        """From a backup, and says whether it was new. Whatever its maker wears here stays worn."""
        own = [one for one in self.all().values() if one.by == kept.by and not one.drawing.is_blank]
        if new := all(one.code != kept.code for one in own):
            worn = kept.worn and not any(one.worn for one in own)
            self._write(self._store.storage.next_slot(self._stem), kept_fields(kept._replace(worn=worn)), None)
        return new

    def check_room(self) -> None:
        if sum(not kept.drawing.is_blank for kept in self.all().values()) >= MOST_IN_A_PORTFOLIO:
            raise Refusal("too-many-drawings", most=MOST_IN_A_PORTFOLIO)

    def remove(self, key: str) -> None:
        if kept := dict(self._entries()).get(key):
            self._write(key, BLANK, kept)


def drawings_of(store: Store, person: Person) -> list[str]:
    """Their keys. This takes time in proportion to the history."""
    found = {key: readable(read_kept, text) for key, text in store.every_entry(DRAWINGS).items()}
    return [key for key, kept in found.items() if kept and store.people.person(kept.by).id == person.id]


def remove_drawings(store: Store, person: Person) -> None:
    for key in drawings_of(store, person):
        store.storage.put_first(key, dump(BLANK))
