"""The one menu: everything else is a tap from here."""

from enum import auto

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import icon
from dinoland.records.codes.links import address, read_sheet_parameter, seed_address, sheet_parameter
from dinoland.ui.actions import Action, Actions
from dinoland.ui.context import Context
from dinoland.ui.events import Event, Press
from dinoland.ui.game.fresh_seed import fresh_seed
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.widgets.controls import button, link_button, picture_button, row, seed_form, switch
from dinoland.ui.widgets.frames import card, page_frame
from dinoland.ui.widgets.lists import entries, entry
from dinoland.ui.widgets.players import player_buttons


class MenuAction(Actions):
    RANDOM = auto()
    SOUND = auto()
    PAPER_RULES = auto()


class Menu(Screen):
    personal = False
    phase = "menu"

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.sheet = read_sheet_parameter(parameters)
        self.sheet_code = sheet_parameter(self.sheet)

    def update(self, event: Event) -> None:
        context = self.context
        match event:
            case Press(MenuAction.RANDOM):
                context.go(seed_address(fresh_seed(context), self.sheet))
            case Press(MenuAction.SOUND, on):
                context.store.change_settings(sound=bool(on))
                context.sound("build")
            case Press(MenuAction.PAPER_RULES, on):
                context.store.change_settings(paper_rules=bool(on))

    def _on_sheet(self, screen: str) -> str:
        return address(screen, sheet=self.sheet_code)

    def _front(self) -> Markup:
        say = self.say
        others = (
            picture_button(Action.LANGUAGE, language, "button", icon("language"), tag("span", name, lang=language))
            for language, name in self.context.device.offered.items()
            if language != say.language
        )
        return row(button(Action.TODAY, say("common.today"), "calendar", "primary"), others, style="front")

    def _players(self) -> Markup:
        manage = link_button("#players", self.say("players.edit"), "pencil", "quiet")
        return card("", player_buttons(self.context), manage, style="roster")

    def _another(self) -> Markup:
        say = self.say
        own_sheet = row(
            tag("p", say("menu.on-sheet", name=self.sheet.name)),
            link_button("#menu", say("menu.usual-sheet"), style="quiet"),
            style="wrap",
        )
        return card(
            say("menu.another"),
            own_sheet if self.sheet_code else None,
            seed_form(say, sheet_code=self.sheet_code),
            row(
                button(MenuAction.RANDOM, say("menu.random"), "dice", "quiet"),
                tag("p", say("menu.same-seed"), class_="aside"),
                style="beside",
            ),
        )

    def view(self) -> Markup:
        say = self.say
        play = [
            entry("#week", "calendar", say("week.title"), say("menu.week-note")),
            entry("#album", "egg", say("album.title"), say("menu.album-note")),
            entry("#history", "chart", say("common.history"), say("menu.history-note")),
            entry(self._on_sheet("draw"), "crayon", say("draw.title"), say("menu.draw-note")),
            entry(self._on_sheet("together"), "friends", say("menu.together"), say("menu.together-note")),
            entry("#games", "swap", say("common.games"), say("menu.games-note")),
            entry("#paste", "paste", say("end.paste-chat"), say("menu.paste-note")),
        ]
        paper = [
            entry(self._on_sheet("print"), "print", say("menu.print")),
            entry(self._on_sheet("room"), "projector", say("menu.room")),
            entry(self._on_sheet("edit"), "pencil", say("menu.edit")),
        ]
        learn = [
            entry("#puzzles", "learn", say("menu.learn"), say("menu.learn-note")),
            entry("#keys", "keyboard", say("menu.keys")),
        ]
        settings, paper_rules = (
            self.context.store.settings,
            (say("menu.paper-rules"), tag("small", say("menu.paper-rules-note"))),
        )
        switches = card(
            "",
            switch(MenuAction.SOUND, say("menu.sound"), settings.sound),
            switch(MenuAction.PAPER_RULES, paper_rules, settings.paper_rules),
        )
        return page_frame(
            self.context,
            say("common.title"),
            self._front(),
            self._players(),
            tag("div", card("", entries(play)), card("", entries(learn)), switches, class_="stack"),
            tag("div", self._another(), card(say("menu.paper"), entries(paper)), class_="stack"),
            tag("p", say("common.credit"), class_="credit"),
            style="columns",
        )
