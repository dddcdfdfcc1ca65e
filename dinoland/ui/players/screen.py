"""Naming a player, and removing players and friends."""

from enum import auto

from markupsafe import Markup

from dinoland.match.record import tidy_name
from dinoland.pictures.markup import Child, flag, tag
from dinoland.pictures.tokens import avatar
from dinoland.records.stored.removing import remove_player
from dinoland.rules.refusal import Refusal
from dinoland.rules.sheet import FACES
from dinoland.ui.actions import Action, Actions
from dinoland.ui.context import Context
from dinoland.ui.effects import Focus
from dinoland.ui.events import Event, Press
from dinoland.ui.players.friends import Friends
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.sliced_task import SlicedTask
from dinoland.ui.widgets.controls import button, field, name_input, picture_button, row
from dinoland.ui.widgets.frames import card, page_frame, question_card
from dinoland.words.names import player_names


class PlayersAction(Actions):
    NAME = auto()
    FACE = auto()
    PART = auto()
    ASK = auto()
    REMOVE = auto()


class Players(Screen):
    phase = "players"
    keys = frozenset({Action.CANCEL})

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.friends, self.removal = Friends(context), SlicedTask(context, background=True)
        self.asking = ""  # "player KEY" or "friend ID"
        self._for_friends = "friends" in parameters
        if self._for_friends:
            self.friends.read()

    def update(self, event: Event) -> None:
        context, roster = self.context, self.context.store.roster
        self.friends.update(event)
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
            case Press(PlayersAction.ASK, whom):
                self.asking = whom
                context.do(Focus("answer-no"))
            case Press(Action.CANCEL):
                self.asking = ""
            case Press(PlayersAction.REMOVE, whom):
                self.asking = ""
                self._remove(*whom.split())

    def _remove(self, kind: str, number: str) -> None:
        store = self.context.store

        def done() -> None:
            self.context.flash(self.say("players.removed"))

        if kind == "friend":
            self.removal.start(*self.friends.removal(int(number)), done)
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

    def _person(
        self, whom: str, name: str, *, face: Child = None, note: str = "", tool: Child = None, below: Child = None
    ) -> Markup:
        say, kind = self.say, whom.split()[0]
        if whom == self.asking:
            text = say("players.ask-player" if kind == "player" else "players.ask-friend", name=name)
            return tag("li", question_card(say, text, button(PlayersAction.REMOVE, say("common.remove"), value=whom)))
        remove = button(PlayersAction.ASK, say("players.remove", name=name), "bin", "bare", value=whom)
        words = tag("p", tag("bdi", name), " ", tag("small", note))
        return tag("li", row(face, words, tool, remove, style="listed"), below)

    def _others_card(self) -> Markup | None:
        store = self.context.store
        names = player_names(self.say, store.roster.all)
        others = [
            self._person(f"player {one.key}", names[one.key], face=avatar(one.face))
            for one in store.roster.all
            if one != store.player
        ]
        return card(self.say("players.others"), tag("ul", others, class_="entries")) if others else None

    def view(self) -> Markup:
        say = self.say
        cards = [self._own_card(), self._others_card(), self.friends.view(self._person)]
        if working := self.removal.progress(say("history.counting")):
            cards[1:] = [working]
        return page_frame(
            self.context, say("players.title"), cards[::-1] if self._for_friends else cards, style="narrow"
        )
