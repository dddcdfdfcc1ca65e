"""The whole page as one object: `send` it an event, perform the effects, and paint its `view`."""

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.records.links import read_sheet_parameter, seed_address
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import seed_date, tidy_seed
from dinoland.ui.context import Context
from dinoland.ui.device import Device
from dinoland.ui.effects import Announce, Effect, Focus, Go
from dinoland.ui.events import Event, Key, Opened, Press, Progress, Rang, Shared, Thought
from dinoland.ui.keys import meaning
from dinoland.ui.mishaps import Crashed, Refused
from dinoland.ui.notices import Notices
from dinoland.ui.play.table_top import TableTop
from dinoland.ui.router import open_address
from dinoland.ui.screen import Screen
from dinoland.words import common
from dinoland.words.phrase import LANGUAGES, Voice
from dinoland.words.refusals import explain


class Page(NamedTuple):
    phase: str
    language: str
    title: str
    markup: Markup
    keep: bool  # whether to show this picture while the next visit starts


class App:
    def __init__(self, device: Device) -> None:
        self.context = Context(device)
        self.screen = Screen(self.context)
        self._opened_on = self.context.today
        self._notices = Notices(self.context)

    def wants(self, key: Key) -> bool:
        return self._meaning(key) is not None

    def _meaning(self, key: Key) -> Press | None:
        press = meaning(key, self.context.store.profile.letter_keys)
        return press if press and (press.action == "keys" or press.action in self.screen.current().keys) else None

    def send(self, event: Event) -> list[Effect]:
        context = self.context
        context.effects, context.destination = [], None
        self._handle(self._meaning(event) or event if isinstance(event, Key) else event)
        while destination := self._take_destination():
            context.do(destination)
            self._open(Opened(destination.address))
        return context.effects

    def _take_destination(self) -> Go | None:
        destination, self.context.destination = self.context.destination, None
        return destination

    def crashed(self, detail: str) -> None:
        self.context.errands.running.clear()
        self.screen = Crashed(self.context, detail)

    def _open(self, opened: Opened) -> None:
        context, first = self.context, type(self.screen) is Screen
        running = dict(context.errands.running)
        self._notices.clear()
        context.errands.cancel_all()
        try:
            self.screen = open_address(context, opened)
        except Refusal as refusal:
            self.screen = Refused(context, refusal)
        except ModuleNotFoundError:  # The shell will fetch the screen and ask again. Until then nothing has changed.
            context.errands.running = running
            raise
        self._opened_on = context.today
        if not first:
            context.do(Focus(self.screen.current().focus))
        if isinstance(self.screen, TableTop):
            context.do(Announce(context.say.sentences(context.notice, self.screen.stage.introduction())))

    def _handle(self, event: Event) -> None:
        context = self.context
        if isinstance(event, Opened):
            self._open(event)
        elif isinstance(event, Shared):
            self._notices.shared(event)
        elif event == Rang("toast"):
            context.toast = ""
        elif isinstance(event, Progress | Thought):
            if context.errands.hear(event):
                self.screen.handle(event)
        elif not (isinstance(event, Press) and self._pressed_anywhere(event)):
            self.screen.handle(event)

    def _pressed_anywhere(self, press: Press) -> bool:
        """Act on a press that means the same on every screen, and say whether it was one."""
        context = self.context
        match press:
            case Press("keys"):
                context.go("#keys")
            case Press("today"):
                context.go("")
            case Press("seed", _, {"seed": typed}):
                self._play_seed(typed, press.fields)
            case Press("language", language) if language in LANGUAGES:
                context.store.choose_language(language)
                context.say = Voice(language)
            case Press("think", job):
                context.errands.ask(job)
            case Press("stop-thinking", job):
                context.errands.cancel(job)
            case Press("close-notice", name):
                self._notices.close(name)
            case _:
                return False
        return True

    def _play_seed(self, typed: str, fields: Mapping[str, str]) -> None:
        """A pasted link works too, since an installed app has no address bar."""
        context = self.context
        try:
            if "://" in typed and "#" in typed:
                context.go(typed[typed.index("#") :].split()[0])
            else:
                context.go(seed_address(tidy_seed(typed), read_sheet_parameter(fields)))
        except Refusal as refusal:
            context.notify(explain(context.say, refusal))

    def _day_has_turned(self) -> bool:
        """Whether the daily on screen stands for today's, which it no longer is."""
        screen, today = self.screen, self.context.today
        day = seed_date(screen.game.setup.seed or "") if isinstance(screen, TableTop) else None
        return bool(day and day < today and (self._opened_on < today or not self.context.home))

    def view(self) -> Page:
        say, current, notices = self.context.say, self.screen.current(), self._notices
        markup = tag(
            "main", notices.strip(self._day_has_turned()), current.view(), notices.floating(), id="main", tabindex=-1
        )
        # A group's board must not show before the hand-over screen does.
        solo = isinstance(self.screen, TableTop) and len(self.screen.game.saved.mine) == 1
        return Page(current.phase, say.language, say(common.TITLE), markup, solo and not notices.passing)
