"""The menu's last door: playing on paper, and the settings."""

from enum import auto

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.records.codes.links import address, read_sheet_parameter, sheet_parameter
from dinoland.ui.core.actions import Actions
from dinoland.ui.core.context import Context
from dinoland.ui.core.events import Event, Press
from dinoland.ui.core.screen import Parameters, Screen
from dinoland.ui.widgets.controls import switch
from dinoland.ui.widgets.frames import card, page_frame
from dinoland.ui.widgets.lists import entries, entry
from dinoland.ui.widgets.safekeeping import is_in_safari


class SettingsAction(Actions):
    SOUND = auto()
    PAPER_RULES = auto()


class SettingsScreen(Screen):
    personal = False
    phase = "settings"

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.sheet_code = sheet_parameter(read_sheet_parameter(parameters))

    def update(self, event: Event) -> None:
        match event:
            case Press(SettingsAction.SOUND, on):
                self.context.store.change_settings(sound=bool(on))
                self.context.sound("build")
            case Press(SettingsAction.PAPER_RULES, on):
                self.context.store.change_settings(paper_rules=bool(on))

    def view(self) -> Markup:
        say, settings, sheet = self.say, self.context.store.settings, self.sheet_code
        paper = [
            entry(address("print", sheet=sheet), "print", say("menu.print")),
            entry(address("room", sheet=sheet), "projector", say("menu.room")),
            entry(address("edit", sheet=sheet), "pencil", say("menu.edit")),
        ]
        to_home = [entry("#move&home", "download", say("move.to-home"))]
        paper_rules = say("menu.paper-rules"), tag("small", say("menu.paper-rules-note"))
        return page_frame(
            self.context,
            say("menu.settings"),
            card(say("menu.paper"), entries(paper)),
            card(
                "",
                switch(SettingsAction.SOUND, say("menu.sound"), settings.sound),
                switch(SettingsAction.PAPER_RULES, paper_rules, settings.paper_rules),
                entries([entry("#keys", "keyboard", say("menu.keys")), *to_home * is_in_safari(self.context.device)]),
            ),
            tag("p", say("common.credit"), class_="credit"),
            style="narrow",
        )
