"""The one menu: everything else is a tap from here."""

from collections.abc import Mapping

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import icon
from dinoland.records.links import address, read_sheet_parameter, seed_address, sheet_parameter
from dinoland.rules.sheet import Sheet
from dinoland.ui.context import Context
from dinoland.ui.events import Press
from dinoland.ui.fresh_seed import fresh_seed
from dinoland.ui.parts.controls import button, link_button, row, seed_form, switch
from dinoland.ui.parts.frames import card, page_frame
from dinoland.ui.parts.lists import entries, entry
from dinoland.ui.screen import Screen
from dinoland.words import common, ending, menus
from dinoland.words.phrase import CHINESE, ENGLISH


class Menu(Screen):
    phase = "menu"

    def __init__(self, context: Context, sheet: Sheet) -> None:
        super().__init__(context)
        self.sheet = sheet
        self.sheet_code = sheet_parameter(sheet)

    def on_random(self, _: Press) -> None:
        self.context.go(seed_address(fresh_seed(self.context), self.sheet))

    def on_sound(self, press: Press) -> None:
        self.context.store.profile = self.context.store.profile._replace(sound=bool(press.value))
        self.context.sound("build")

    def _on_sheet(self, screen: str) -> str:
        return address(screen, sheet=self.sheet_code)

    def _front(self) -> Markup:
        say = self.say
        other = ENGLISH if say.language == CHINESE else CHINESE
        name = tag("span", say(menus.OTHER_LANGUAGE), lang=other)
        language = tag(
            "button", icon("language"), name, type="button", class_="button", data_action="language", data_value=other
        )
        return row(button("today", say(common.TODAY), "calendar", "primary"), language, look="front")

    def _another(self) -> Markup:
        say = self.say
        own_sheet = row(
            tag("p", say(menus.ON_SHEET, name=self.sheet.name)),
            link_button("#menu", say(menus.USUAL_SHEET), look="quiet"),
            look="wrap",
        )
        return card(
            say(menus.ANOTHER),
            own_sheet if self.sheet_code else None,
            seed_form(say, sheet_code=self.sheet_code),
            row(
                button("random", say(menus.RANDOM), "dice", "quiet"),
                tag("p", say(menus.SAME_SEED), class_="aside"),
                look="beside",
            ),
        )

    def view(self) -> Markup:
        say = self.say
        play = [
            entry(self._on_sheet("together"), "friends", say(menus.TOGETHER), say(menus.TOGETHER_NOTE)),
            entry("#games", "swap", say(common.GAMES), say(menus.GAMES_NOTE)),
            entry("#history", "chart", say(common.HISTORY), say(menus.HISTORY_NOTE)),
            entry("#paste", "paste", say(ending.PASTE_CHAT), say(menus.PASTE_NOTE)),
        ]
        paper = [
            entry(self._on_sheet("print"), "print", say(menus.PRINT)),
            entry(self._on_sheet("room"), "projector", say(menus.ROOM)),
            entry(self._on_sheet("edit"), "pencil", say(menus.EDIT)),
        ]
        learn = [
            entry("#learn", "learn", say(common.LEARN)),
            entry("#how", "help", say(common.HOW)),
            entry("#keys", "keyboard", say(menus.KEYS)),
        ]
        sound = card("", switch("sound", say(menus.SOUND), self.context.store.profile.sound))
        return page_frame(
            self.context,
            say(common.TITLE),
            self._front(),
            tag("div", self._another(), card("", entries(play)), class_="stack"),
            tag("div", card("", entries(learn)), card("", entries(paper)), sound, class_="stack"),
            tag("p", say(common.CREDIT), class_="credit"),
            look="columns",
        )


def open_screen(context: Context, parameters: Mapping[str, str]) -> Screen:
    return Menu(context, read_sheet_parameter(parameters))
