"""The list of friends, and renaming, hiding and merging them."""

from collections import Counter
from collections.abc import Callable, Iterator
from enum import auto

from markupsafe import Markup

from dinoland.match.record import tidy_name
from dinoland.pictures.markup import tag
from dinoland.records.stored.contacts import find_contact, keep_contact, main_contact
from dinoland.records.stored.removing import remove_friend
from dinoland.records.stored.store import FRIENDS, read_shelf
from dinoland.ui.actions import Actions
from dinoland.ui.context import Context
from dinoland.ui.effects import Focus
from dinoland.ui.events import Event, Press
from dinoland.ui.sliced_task import SlicedTask
from dinoland.ui.widgets.controls import button, field, name_input, row, select, switch
from dinoland.ui.widgets.frames import card
from dinoland.words.names import player_names, told_apart


class FriendsAction(Actions):
    LIST_FRIENDS = auto()
    EDIT_FRIEND = auto()
    RENAME = auto()
    HIDE = auto()
    MERGE = auto()


class Friends:
    def __init__(self, context: Context) -> None:
        self._context, self.task = context, SlicedTask(context)
        self._given: dict[int, str] | None = None  # their own names; None until asked for, since years take a while
        self._shelves: dict[int, set[str]] = {}
        self._results: Counter[int] = Counter()
        self._editing: int | None = None

    def read(self) -> None:
        texts, self._given = self._context.store.storage.texts(f"{FRIENDS}:"), {}
        self.task.start(self._steps(texts, self._given), len(texts), lambda: None)

    def _steps(self, texts: dict[str, str], given: dict[int, str]) -> Iterator[None]:
        for key in sorted(texts):
            for saved in read_shelf({key: texts[key]}).games.values():
                for seat in (seat for seat in saved.record.seats if not seat.rival):
                    given[seat.id] = seat.name or given.get(seat.id, "")
                    self._shelves.setdefault(seat.id, set()).add(key.rpartition(":")[0])
                    self._results[seat.id] += 1
            yield

    def removal(self, friend: int) -> tuple[Iterator[None], int]:
        """The steps that remove their results, and about how many there are."""
        (self._given or {}).pop(friend, None)
        return remove_friend(self._context.store, sorted(self._shelves.get(friend, ())), friend), self._results[friend]

    def update(self, event: Event) -> None:
        self.task.hear(event)
        if not isinstance(event, Press):
            return
        store, friend = self._context.store, self._editing
        before = contact = find_contact(store, friend or 0)
        # iOS leaves the field focused, and so unreported, when a button is tapped. So every press brings the name.
        contact = contact._replace(name=tidy_name(event.fields.get("friend", contact.name)))
        match event:
            case Press(FriendsAction.LIST_FRIENDS):
                self.read()
            case Press(FriendsAction.EDIT_FRIEND, person):
                self._editing = None if int(person) == friend else int(person)
                self._context.do(Focus("editing"))
            case Press(FriendsAction.HIDE, on):
                contact = contact._replace(hidden=bool(on))
            case Press(FriendsAction.MERGE, other):
                contact = contact._replace(same=int(other or 0))
            case Press(FriendsAction.RENAME):
                pass
        if friend is not None and contact != before:
            keep_contact(store, contact)

    def _names(self) -> dict[int, str]:
        say, store, given = self._context.say, self._context.store, sorted((self._given or {}).items())
        return told_apart({one: find_contact(store, one).name or name or say("common.friend") for one, name in given})

    def _form(self, friend: int, others: dict[int, str]) -> Markup:
        say, store = self._context.say, self._context.store
        contact, given = find_contact(store, friend), (self._given or {})[friend]
        hosts = {
            str(one): name
            for one, name in others.items()
            if one != friend and (one == contact.same or main_contact(store, one).id == one)
        }
        choice = select(
            "same", {"": say("players.nobody"), **hosts}, str(contact.same or ""), data_action=FriendsAction.MERGE
        )
        name = name_input("friend", contact.name, placeholder=given, data_action=FriendsAction.RENAME, data_live=True)
        return tag(
            "form",
            None if contact.same else field(say("players.call-them"), name),
            None if contact.same else switch(FriendsAction.HIDE, say("players.hide"), contact.hidden),
            field(say("players.same-as"), choice),
            row(button(FriendsAction.EDIT_FRIEND, say("game.set-gates"), "check", value=str(friend))),
            id="editing",
            tabindex=-1,
            data_action=FriendsAction.RENAME,
            class_="stack editing",
        )

    def view(self, person: Callable[..., Markup]) -> Markup:
        """`person` makes a line of the list, with its way to remove them."""
        say, store = self._context.say, self._context.store
        if self._given is None:
            return card(
                say("players.friends"),
                button(FriendsAction.LIST_FRIENDS, say("players.list-friends"), "friends", "quiet"),
            )
        if working := self.task.progress(say("history.counting")):
            return card(say("players.friends"), working)
        names, own = self._names(), player_names(say, store.roster.all)
        everyone = names | {player.id: own[player.key] for player in store.roster.all}

        def line(friend: int, name: str) -> Markup:
            contact = find_contact(store, friend)
            merged = (
                say("players.merged", name=everyone.get(contact.same, say("common.friend"))) if contact.same else ""
            )
            notes = (
                say("players.results", n=self._results[friend]),
                merged or (say("players.hidden") if contact.hidden else ""),
            )
            edit = button(
                FriendsAction.EDIT_FRIEND, say("players.change", name=name), "pencil", "bare", value=str(friend)
            )
            form = self._form(friend, everyone) if friend == self._editing else None
            return person(f"friend {friend}", name, note=say.series(filter(None, notes)), tool=edit, below=form)

        listed = tag("ul", map(line, names, names.values()), class_="entries")
        return card(say("players.friends"), listed if names else tag("p", say("players.no-friends"), class_="aside"))
