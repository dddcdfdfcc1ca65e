"""The whole page as one object: `send` it an event, perform the effects, and paint its `view`."""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import NamedTuple

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.records.codes.links import addresses_in, read_address, read_sheet_parameter, seed_address
from dinoland.records.stored.players import Player
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import tidy_seed
from dinoland.ui.actions import Action
from dinoland.ui.context import Context
from dinoland.ui.device import Device
from dinoland.ui.effects import Effect, Focus
from dinoland.ui.errors import Crashed, Refused
from dinoland.ui.events import Event, JobDone, JobProgress, Key, Opened, Press, Shared, TabResumed, TimerFired
from dinoland.ui.game.opening import GAME_PARAMETERS
from dinoland.ui.game.screen import GameScreen
from dinoland.ui.game.who_is_playing import WhoIsPlaying
from dinoland.ui.keys import meaning
from dinoland.ui.navigation import Navigation
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.widgets.notices import Notices
from dinoland.words.voice import voice

# The words in an address that open each screen; the first match counts, and a game is what is left. None of these is
# imported before it is opened.
SCREENS = {
    "menu": "menu.screen:Menu",
    "how": "menu.how:How",
    "keys": "menu.keys:Keys",
    "learn": "tutorial.screen:Tutorial",
    "together": "together.screen:Together",
    "games": "history.games:Games",
    "paste": "together.paste:Paste",
    "history": "history.screen:HistoryScreen",
    "move": "history.moving:Moving",
    "players": "players.screen:Players",
    "review=": "review.screen:Review",
    "print park=": "printing.colouring:ColouringPreview",
    "print": "printing.screen:SheetPreview",
    "room play=": "projector.joining:join",
    "room enter=": "projector.entering:Entering",
    "room park=": "projector.checking:Checking",
    "room pupils=": "projector.class_table:ClassTableScreen",
    "room": "projector.screen:Leading",
    "edit": "editor.screen:Editor",
    "album": "album.screen:AlbumScreen",
    "week": "tables.week:Week",
    "week=": "tables.week:Week",
    "table": "tables.day:DayTable",
    "table=": "tables.arrival:arrive",
    "draw": "drawing.screen:DrawingPad",
    "draw=": "drawing.screen:DrawingPad",
    "gallery": "drawing.gallery:Gallery",
    "gallery=": "drawing.gallery:Gallery",
    "drawing=": "drawing.gift:Gift",
}
ADDRESS_WORDS = GAME_PARAMETERS | {words.split()[0].rstrip("=") for words in SCREENS}


class Page(NamedTuple):
    phase: str
    language: str
    title: str
    markup: Markup
    shown_at_next_start: bool
    visit: int  # the same for a screen that Back has brought up again
    drawings: tuple[Markup, ...]  # definitions that the markup refers to


def _opener(parameters: Parameters) -> Callable[[Context, Parameters], Screen]:
    words = {f"{name}=" for name in parameters} | {name for name, value in parameters.items() if not value}
    for needed, path in SCREENS.items():
        if words.issuperset(needed.split()):
            module, _, name = path.partition(":")
            found: type[Screen] = getattr(import_module(f"dinoland.ui.{module}"), name)
            return found
    return GameScreen


class App:
    def __init__(self, device: Device) -> None:
        self.context = Context(device)
        self._navigation = Navigation(self.context)
        self._notices = Notices(self.context)
        self._player_known = False

    @property
    def screen(self) -> Screen:
        return self._navigation.screen

    def load_code(self, event: Event) -> None:
        """Import all that `event` needs. After an `ImportError` the shell fetches the rest, and asks again."""
        voice(self.context.language)
        match event:
            case Opened(address):
                with suppress(Refusal):
                    _opener(read_address(address))
            case Press(Action.LANGUAGE, language):
                voice(language)

    def wants(self, key: Key) -> bool:
        return self._meaning(key) is not None

    def _meaning(self, key: Key) -> Press | None:
        press = meaning(key, self.context.store.settings.letter_keys)
        return press if press and press.action in {Action.KEYS, *self.screen.keys} else None

    def send(self, event: Event) -> list[Effect]:
        self.context.effects = []
        self.context.store.storage.flush()
        if isinstance(event, Opened | TabResumed):
            self.context.wardrobe.forget()
            self._refresh_players()
        self._update((self._meaning(event) or event) if isinstance(event, Key) else event)
        return self.context.effects

    def _refresh_players(self) -> None:
        """Another tab may have removed this one's player."""
        roster = self.context.store.roster
        before = roster.current
        roster.refresh()
        if roster.chosen and not roster.find(before.key) and self._navigation.arrivals:
            self._switch_to(roster.current, "")

    def _switch_to(self, player: Player, address: str) -> None:
        self._player_known = True
        self.context.store.switch_to(player)
        self._navigation.forget()
        self.context.home = "" if self.context.home.startswith("#game=") else self.context.home
        self.context.go(address, replace=True)

    def crashed(self, detail: str) -> None:
        self._navigation.give_up(Crashed(self.context, detail))

    def _update(self, event: Event) -> None:
        context = self.context
        match event:
            case Opened():
                self._arrive(event)
            case Shared():
                self._notices.shared(event)
            case TimerFired(timer) if timer in context.background:
                context.background.pop(timer)()
            case TimerFired(timer):
                if context.visit.timers.pop(timer, None):
                    self.screen.update(event)
            case JobProgress() | JobDone():
                if context.jobs.hear(event):
                    self.screen.update(event)
            case Press(Action.BACK, otherwise):
                context.back(otherwise)
            case Press(Action.TO_GAME):
                self._navigation.back_to(context.home)
            case Press(Action.TODAY):
                context.go("")
            case Press(Action.SEED, _, fields):
                self._play_seed(fields)
            case Press(Action.KEYS):
                context.go("#keys")
            case Press(Action.LANGUAGE, language):
                context.store.choose_language(language)
                context.language = language
            case Press(Action.PLAYER, key):
                same_deal = "" if context.home.startswith("#game=") else context.home
                address = context.visit.address if self.screen.reopens_for_player else same_deal
                self._switch_to(context.store.roster.find(int(key)) or context.store.player, address)
            case Press(Action.ADD_PLAYER):
                try:
                    self._switch_to(context.store.roster.add(), "#players")
                except Refusal as refusal:
                    context.notify(refusal)
            case Press(Action.START_JOB, number):
                context.jobs.ask(context.jobs.asked[int(number)])
            case Press(Action.STOP_JOB, number):
                context.jobs.cancel(context.jobs.asked[int(number)])
            case Press(Action.CLOSE_NOTICE, name):
                self._notices.close(name)
            case _:
                self.screen.update(event)

    def _arrive(self, opened: Opened) -> None:
        context = self.context

        def open_screen() -> Screen:
            try:
                parameters = read_address(opened.address)
                opener = _opener(parameters)
                if opener is GameScreen and not self._player_known and len(context.store.roster.all) > 1:
                    return WhoIsPlaying(context, parameters)
                return opener(context, parameters)
            except Refusal as refusal:
                return Refused(context, refusal)

        if not self._navigation.arrivals:  # After a reload, the phone is in the same hands.
            reloaded = opened.entry is not None and opened.entry.pin != WhoIsPlaying.PIN
            self._player_known = reloaded or len(context.store.roster.all) == 1
        self._notices.clear()
        self._navigation.arrive(opened, open_screen)
        if self._navigation.arrivals > 1:
            context.do(Focus(self.screen.focus, scroll=False))
        else:
            self._notices.report_at_start()
        if introduction := self.screen.introduction():
            context.announce(introduction)

    def _play_seed(self, fields: Parameters) -> None:
        """A pasted link or message works too, since an installed app has no address bar."""
        context, typed = self.context, fields.get("seed", "")
        try:
            if not (links := addresses_in(typed)):
                context.go(seed_address(tidy_seed(typed), read_sheet_parameter(fields)))
            elif ours := [one for one in links if read_address(one).keys() & ADDRESS_WORDS]:
                context.go(ours[0])
            elif context.device.site in typed and links == [""]:
                context.go("")
            else:
                raise Refusal("cut-short")
        except Refusal as refusal:
            context.notify(refusal)

    def view(self) -> Page:
        say, screen, notices = self.context.say, self.screen, self._notices
        markup = tag("main", notices.strip(screen.banner()), screen.view(), notices.floating(), id="main", tabindex=-1)
        still = screen.shown_at_next_start and len(self.context.store.roster.all) == 1 and not notices.passing
        visit, drawings = self.context.visit.number, self.context.wardrobe.definitions
        return Page(screen.phase, say.language, say("common.title"), markup, still, visit, drawings)
