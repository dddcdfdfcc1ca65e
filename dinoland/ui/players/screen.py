"""Naming a player, and removing players and friends."""

from collections import Counter
from collections.abc import Iterator
from enum import auto

from markupsafe import Markup

from dinoland.match.record import tidy_name
from dinoland.pictures.markup import flag, tag
from dinoland.pictures.tokens import avatar
from dinoland.records.stored.removing import remove_friend, remove_player
from dinoland.records.stored.store import FRIENDS, read_shelf
from dinoland.rules.refusal import Refusal
from dinoland.rules.sheet import FACES
from dinoland.ui.actions import Action, Actions
from dinoland.ui.context import Context
from dinoland.ui.effects import Focus
from dinoland.ui.events import Event, Press
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.sliced_task import SlicedTask
from dinoland.ui.widgets.controls import button, field, name_input, picture_button, row
from dinoland.ui.widgets.frames import card, page_frame, question_card
from dinoland.words.names import player_names, told_apart


class PlayersAction(Actions):
    NAME = auto()
    FACE = auto()
    PART = auto()
    LIST_FRIENDS = auto()
    ASK = auto()
    REMOVE = auto()


class Players(Screen):
    phase = "players"
    keys = frozenset({Action.CANCEL})

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.task, self.removal = SlicedTask(context), SlicedTask(context, background=True)
        self.asking = ""  # "player KEY" or "friend ID"
        self.friends: dict[int, str] | None = None  # None until asked for, since years of results take a while to read
        self._shelves: dict[int, set[str]] = {}
        self._results: Counter[int] = Counter()

    def update(self, event: Event) -> None:
        context, roster = self.context, self.context.store.roster
        self.task.hear(event)
        # iOS leaves the field focused, and so unreported, when a button is tapped. So every press brings the name.
        if isinstance(event, Press) and "name" in event.fields:
            roster.keep(roster.current._replace(name=tidy_name(event.fields["name"])))
        match event:
            case Press(PlayersAction.NAME, "play"):
                context.go(context.home, replace=True)
            case Press(PlayersAction.FACE, face):
                roster.keep(roster.current._replace(face=int(face)))
            case Press(PlayersAction.PART, index):
                try:
                    roster.part(roster.current, roster.current.joined[int(index)])
                except Refusal as refusal:
                    context.notify(refusal)
            case Press(PlayersAction.LIST_FRIENDS):
                texts, self.friends = context.store.storage.texts(f"{FRIENDS}:"), {}
                self.task.start(self._read(texts, self.friends), len(texts), lambda: None)
            case Press(PlayersAction.ASK, whom):
                self.asking = whom
                context.do(Focus("answer-no"))
            case Press(Action.CANCEL):
                self.asking = ""
            case Press(PlayersAction.REMOVE, whom):
                self.asking = ""
                self._remove(*whom.split())

    def _read(self, texts: dict[str, str], friends: dict[int, str]) -> Iterator[None]:
        for key in sorted(texts):
            for saved in read_shelf({key: texts[key]}).games.values():
                for seat in (seat for seat in saved.record.seats if not seat.rival):
                    friends[seat.id] = seat.name or friends.get(seat.id) or self.say("common.friend")
                    self._shelves.setdefault(seat.id, set()).add(key.rpartition(":")[0])
                    self._results[seat.id] += 1
            yield

    def _remove(self, kind: str, number: str) -> None:
        store = self.context.store

        def done() -> None:
            self.context.flash(self.say("players.removed"))

        if kind == "friend" and self.friends and self.friends.pop(int(number), None):
            stems = sorted(self._shelves[int(number)])
            self.removal.start(remove_friend(store, stems, int(number)), self._results[int(number)], done)
        elif kind == "player" and (player := store.roster.find(int(number))):
            texts = store.games_of(player)
            self.removal.start(remove_player(store, player, texts), len(texts), done)

    def _own_card(self) -> Markup:
        say, player = self.say, self.context.store.player
        faces = (
            picture_button(
                PlayersAction.FACE,
                face,
                "person",
                avatar(face),
                aria_label=say(f"species.{face}"),
                aria_pressed=flag(face == player.face),
            )
            for face in FACES
        )
        joined = (
            row(
                tag("p", say("players.joined", name=other.name or say("common.friend")), class_="aside"),
                button(PlayersAction.PART, say("game.not-me"), "undo", "quiet", value=str(index)),
                style="beside",
            )
            for index, other in enumerate(player.joined)
        )
        form = tag(
            "form",
            field(
                say("common.your-name"), name_input("name", player.name, data_action=PlayersAction.NAME, data_live=True)
            ),
            tag("div", faces, role="group", aria_label=say("players.face"), class_="people faces"),
            button(PlayersAction.NAME, say("common.play"), "play", "primary", value="play"),
            data_action=PlayersAction.NAME,
            class_="stack",
        )
        return card("", form, joined)

    def _person(self, whom: str, name: str, *more: Markup) -> Markup:
        say, kind = self.say, whom.split()[0]
        if whom == self.asking:
            text = say("players.ask-player" if kind == "player" else "players.ask-friend", name=name)
            return tag("li", question_card(say, text, button(PlayersAction.REMOVE, say("common.remove"), value=whom)))
        remove = button(PlayersAction.ASK, say("players.remove", name=name), "bin", "bare", value=whom)
        return tag("li", row(more[:1], tag("p", tag("bdi", name), " ", more[1:]), remove, style="listed"))

    def _others_card(self) -> Markup | None:
        store = self.context.store
        names = player_names(self.say, store.roster.all)
        others = [
            self._person(f"player {one.key}", names[one.key], avatar(one.face))
            for one in store.roster.all
            if one != store.player
        ]
        return card(self.say("players.others"), tag("ul", others, class_="entries")) if others else None

    def _friends_card(self) -> Markup:
        say = self.say
        if self.friends is None:
            return card(
                say("players.friends"),
                button(PlayersAction.LIST_FRIENDS, say("players.list-friends"), "friends", "quiet"),
            )
        people = (
            self._person(
                f"friend {friend}", name, Markup(), tag("small", say("players.results", n=self._results[friend]))
            )
            for friend, name in told_apart(dict(sorted(self.friends.items()))).items()
        )
        listed = (
            tag("ul", people, class_="entries") if self.friends else tag("p", say("players.no-friends"), class_="aside")
        )
        return card(say("players.friends"), self.task.progress(say("history.counting")) or listed)

    def view(self) -> Markup:
        say = self.say
        lists = self.removal.progress(say("history.counting")) or (self._others_card(), self._friends_card())
        return page_frame(self.context, say("players.title"), self._own_card(), lists, style="narrow")
