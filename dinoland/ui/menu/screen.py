"""The menu: six doors, who is playing, and a seed."""

from enum import auto

from markupsafe import Markup

from dinoland.pictures.markup import Value, tag
from dinoland.pictures.tokens import icon
from dinoland.records.codes.links import address, read_sheet_parameter, seed_address, sheet_parameter
from dinoland.ui.actions import Action, Actions
from dinoland.ui.context import Context
from dinoland.ui.events import Event, Press
from dinoland.ui.game.fresh_seed import fresh_seed
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.widgets.controls import button, link_button, picture_button, row, seed_form
from dinoland.ui.widgets.frames import card, page_frame
from dinoland.ui.widgets.players import player_buttons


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

    def update(self, event: Event) -> None:
        match event:
            case Press(MenuAction.RANDOM):
                self.context.go(seed_address(fresh_seed(self.context), self.sheet))

    def _doors(self) -> Markup:
        say, sheet = self.say, self.sheet_code
        return tag(
            "nav",
            _door("#", "play", say("common.today"), say.day(self.context.today), "primary", data_action=Action.TODAY),
            _door("#puzzles", "learn", say("menu.learn"), say("menu.learn-note")),
            _door("#week", "calendar", say("menu.family"), say("menu.family-note")),
            _door("#history", "egg", say("menu.me"), say("menu.me-note")),
            _door(address("together", sheet=sheet), "friends", say("menu.together"), say("menu.together-note")),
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
        by_chance = button(MenuAction.RANDOM, say("menu.random"), "dice", "bare")
        seed = row(seed_form(say, sheet_code=self.sheet_code), by_chance, style="seeding")
        return card("", own_sheet if self.sheet_code else None, seed, tag("p", say("menu.same-seed"), class_="aside"))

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
