"""Adding a player. They exist once they have a name or press Play, and only Play puts the phone in their hands."""

from markupsafe import Markup

from dinoland.match.record import tidy_name
from dinoland.records.stored.drawings import drawings_of
from dinoland.records.stored.forms import LARGEST_ID
from dinoland.records.stored.profile import Profile
from dinoland.rules.refusal import Refusal
from dinoland.ui.core.context import Context
from dinoland.ui.core.events import Event, Press, Typed
from dinoland.ui.core.screen import Parameters, Screen
from dinoland.ui.me.players.form import PlayerAction, player_form
from dinoland.ui.widgets.frames import card, page_frame


class Newcomer(Screen):
    phase = "players"
    focus = "field-name"
    personal = False

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        people, number = context.store.people, parameters["new"][:20]
        if not (number.isdecimal() and 0 < int(number) <= LARGEST_ID):
            raise Refusal("damaged")
        self.profile = people.profile(int(number))
        if self.profile.role != "player":
            people.check_room()
            taken = people.players[0].face  # The first player may not be stored yet.
            self.profile = Profile(int(number), "player", face=people.free_face(but=taken))

    def update(self, event: Event) -> None:
        context = self.context
        match event:
            case Typed("name", text):
                self._change(self.profile._replace(name=tidy_name(text)))
            case Press(PlayerAction.FACE, face):
                self._change(self.profile._replace(face=int(face)))
            case Press(PlayerAction.PLAY):
                self._keep()
                context.hand_to(self.profile.id)
                context.go(
                    "" if context.last_game.address.startswith("#game=") else context.last_game.address, replace=True
                )

    def _keep(self) -> None:
        self.context.store.remember_player()
        self.context.store.people.keep(self.profile)

    def _change(self, profile: Profile) -> None:
        store, self.profile = self.context.store, profile
        stored = store.people.player(profile.id)
        if profile.name or (stored and (store.count_games(stored) or drawings_of(store, stored))):
            self._keep()
        elif stored:
            store.people.forget(profile.id)

    def view(self) -> Markup:
        form = player_form(self.say, self.profile.name, self.profile.face)
        return page_frame(self.context, self.say("together.add-player"), card("", form), style="narrow")
