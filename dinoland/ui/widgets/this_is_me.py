"""A table may hold the player's own results, from a phone or a browser that they no longer have."""

from collections.abc import Callable, Iterable
from enum import auto

from markupsafe import Markup

from dinoland.match.standings import Result
from dinoland.pictures.markup import tag
from dinoland.records.stored.album import remembered_album
from dinoland.records.stored.claims import claim_person
from dinoland.ui.actions import Actions
from dinoland.ui.context import Context
from dinoland.ui.events import Event, Press
from dinoland.ui.sliced_task import SlicedTask
from dinoland.ui.widgets.controls import button, row
from dinoland.ui.widgets.frames import card
from dinoland.words.names import seat_name

_SETTLED = 3  # days played. Such a player is offered only links with their own id, and can merge others in Players.


class ClaimAction(Actions):
    THIS_IS_ME = auto()
    NOT_ME = auto()


class ThisIsMe:
    def __init__(self, context: Context, changed: Callable[[], None]) -> None:
        self._context, self._changed, self._visit = context, changed, context.visit
        self._task = SlicedTask(context, background=True)
        self._offered: dict[int, str] = {}
        self._claimed: tuple[int, str] | None = None

    def offer(self, results: Iterable[Result]) -> None:
        """The people whose results these are."""
        say, store = self._context.say, self._context.store
        is_new = remembered_album(store, store.player).played < _SETTLED
        people = ((store.people.person(one.seat.id), one) for one in results if not (one.player or one.seat.rival))
        self._offered = {
            person.id: seat_name(say, one.seat)
            for person, one in people
            if person == store.player or (is_new and person.role == "friend")
        }

    def update(self, event: Event) -> None:
        store = self._context.store
        match event:
            case Press(ClaimAction.THIS_IS_ME, whom) if int(whom) in self._offered and not self._claimed:
                self._claimed = int(whom), self._offered[int(whom)]
                self._task.start(claim_person(store, int(whom), store.player), 0, self._done)
                self._context.focus("claimed")
            case Press(ClaimAction.NOT_ME) if self._claimed and not self._task.running:
                store.people.part(self._claimed[0])
                self._claimed = None
                self._changed()

    def _done(self) -> None:
        self._context.keep_storage()
        if self._context.visit is self._visit:
            self._changed()

    def view(self) -> Markup | None:
        say = self._context.say
        if self._claimed:
            whom, name = self._claimed
            undo = button(ClaimAction.NOT_ME, say("game.not-me"), "undo", "quiet")
            news = tag("p", say("move.welcome-back", name=name), id="claimed", tabindex=-1, class_="question")
            merged = whom != self._context.store.player.id
            return self._task.progress(say("history.counting")) or card("", news, undo if merged else None)
        people = (
            row(
                tag("p", tag("bdi", name)),
                button(ClaimAction.THIS_IS_ME, say("move.this-is-me"), "", "quiet", value=str(whom)),
                style="listed",
            )
            for whom, name in self._offered.items()
        )
        note = tag("p", say("move.one-of-these"), class_="aside")
        return card(say("move.played-before"), note, tag("div", people)) if self._offered else None
