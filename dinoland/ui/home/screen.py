"""The menu: six doors, who is playing, and a seed."""

from enum import auto

from markupsafe import Markup

from dinoland.match.record import Record, Setup
from dinoland.pictures.markup import Value, tag
from dinoland.pictures.tokens import icon
from dinoland.records.codes.links import address, addresses_in, read_sheet_parameter, sheet_parameter
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import tidy_seed
from dinoland.ui.core.actions import Action, Actions
from dinoland.ui.core.context import Context
from dinoland.ui.core.events import Event, Press, Typed
from dinoland.ui.core.screen import Parameters, Screen
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.fresh_seed import fresh_seed
from dinoland.ui.game.inviting import Inviting, invite_button
from dinoland.ui.widgets.controls import button, link_button, picture_button, row, seed_form
from dinoland.ui.widgets.frames import card, page_frame
from dinoland.ui.widgets.players import player_buttons
from dinoland.words.names import isolated


class MenuAction(Actions):
    RANDOM = auto()


def _door(to: str, picture: str, name: str, note: str, style: str = "", **more: Value) -> Markup:
    return tag(
        "a", icon(picture), tag("span", name), " ", tag("small", note), href=to, class_=f"button door {style}", **more
    )


class Menu(Screen):
    personal = False
    phase = "menu"

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.sheet = read_sheet_parameter(parameters)
        self.sheet_code = sheet_parameter(self.sheet)
        self.seed = ""  # as typed or rolled
        self._inviting: Inviting | None = None

    def update(self, event: Event) -> None:
        match event:
            case Typed("seed", text):
                self.seed, self._inviting = text, None
            case Press(MenuAction.RANDOM):
                self.seed, self._inviting = fresh_seed(self.context), None
                self.context.announce(self.seed)
            case Press(GameAction.INVITE):
                self.context.messages.drop_notice()
                self._inviting = self._invitation()
        if self._inviting:
            self._inviting.update(event)

    def _invitation(self) -> Inviting:
        """Raises `Refusal` unless the box holds a seed."""
        if addresses_in(self.seed):
            raise Refusal("seed-is-link")
        return Inviting(self.context, Record(0, Setup(tidy_seed(self.seed), self.sheet), ()))

    def _link(self) -> str | None:
        try:
            return self._invitation().link
        except Refusal:
            return None

    def _doors(self) -> Markup:
        say, sheet = self.say, self.sheet_code
        return tag(
            "nav",
            _door("#", "play", say("common.today"), say.day(self.context.today), "primary", data_action=Action.TODAY),
            _door("#puzzles", "learn", say("menu.learn"), say("menu.learn-note")),
            _door("#week", "friends", say("menu.family"), say("menu.family-note")),
            _door("#history", "egg", say("menu.me"), say("menu.me-note")),
            _door(address("together", sheet=sheet), "rival", say("menu.together"), say("menu.together-note")),
            _door(address("settings", sheet=sheet), "print", say("menu.settings"), say("menu.settings-note")),
            class_="doors",
        )

    def _another(self) -> Markup:
        say = self.say
        own_sheet = row(
            tag("p", say("menu.on-sheet", name=self.sheet.name)),
            link_button("#menu", say("menu.usual-sheet"), style="quiet"),
            link_button(address("draw", sheet=self.sheet_code), say("draw.title"), "crayon", "quiet"),
            style="wrap",
        )
        if self._inviting and self._inviting.is_open:
            code = self._inviting.code() if self._inviting.shows_code else None
            return card(isolated(self.seed), code, tag("p", self._inviting.note, class_="aside"), self._inviting.view())
        by_chance = button(MenuAction.RANDOM, say("menu.random"), "dice", "bare")
        seed = seed_form(say, self.seed, self.sheet_code, by_chance, invite_button(say, self._link(), ""))
        return card("", own_sheet if self.sheet_code else None, seed)

    def view(self) -> Markup:
        say = self.say
        languages = (
            picture_button(
                Action.LANGUAGE, language, "button quiet", icon("language"), tag("span", name, lang=language)
            )
            for language, name in self.context.device.offered.items()
            if language != say.language
        )
        manage = link_button("#players", say("players.edit"), "pencil", "bare")
        return page_frame(
            self.context,
            say("common.title"),
            row(player_buttons(self.context), manage, style="roster"),
            self._doors(),
            self._another(),
            row(tag("p", say("common.short-credit"), class_="credit"), languages, style="wrap last"),
            style="narrow menu",
        )
