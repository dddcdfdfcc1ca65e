"""The album. It opens as it was last worked out, and is then checked against the games."""

from collections.abc import Iterator

from markupsafe import Markup

from dinoland.pictures.markup import classes, tag
from dinoland.pictures.tokens import egg, keepsake
from dinoland.records.stored.album import BEST_WALKS, EGGS, FEATS, THINGS, album_of, remember_album, remembered_album
from dinoland.records.stored.history import History
from dinoland.records.stored.solved import GIFTS, gifts_of
from dinoland.ui.core.context import Context
from dinoland.ui.core.events import Event, Returned
from dinoland.ui.core.screen import Parameters, Screen
from dinoland.ui.core.sliced_task import SlicedTask
from dinoland.ui.widgets.doors import door_tabs
from dinoland.ui.widgets.eggs import egg_steps, egg_words
from dinoland.ui.widgets.frames import card, page_frame
from dinoland.words.names import player_names

_SHOW_EVERY = 20  # days, while a history is gone through for the first time


class AlbumScreen(Screen):
    phase = "album"

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.album, self.task = remembered_album(context.store, context.store.player), SlicedTask(context)
        self.known = bool(self.album.played)
        context.after(300 if self.known else 0, "check", self._check)

    def update(self, event: Event) -> None:
        if event == Returned():
            self._check()

    def _check(self) -> None:
        history = History(self.context.store)
        self.task.start(self._steps(history), len(history.unknown), lambda: None)

    def _steps(self, history: History) -> Iterator[None]:
        gifts = gifts_of(self.context.store, self.context.store.player)
        for done, _ in enumerate(history.work_out(), 1):
            if done % _SHOW_EVERY == 0 and self.album.played < max(EGGS.values()):
                self.album = max(self.album, album_of(history.days(), gifts))
            yield
        self.album, self.known = album_of(history.days(), gifts), True
        remember_album(self.context.store, self.context.store.player, self.album)

    def _egg(self, name: str, day: int) -> Markup:
        if name in self.album.things:
            return tag("li", keepsake(name), tag("b", self.say(f"thing.{name}")), class_="hatched")
        return tag("li", egg(), tag("span", self.say("album.day", n=day)))

    def _feat(self, name: str, how: str) -> Markup:
        say, won = self.say, name in self.album.things
        title = say(f"thing.{name}") if won else say("album.not-yet")
        words = tag("p", tag("b", title), tag("small", how))
        return tag("li", keepsake(name), words, class_=classes("row", hatched=won))

    def _nest(self) -> Markup:
        say, album = self.say, self.album
        newest = keepsake(album.things[-1]) if album.things else egg()
        count = tag("h2", say("album.count", n=len(album.things), count=len(THINGS)))
        words = tag("div", count, tag("p", egg_words(say, album)), egg_steps(say, album), class_="stack")
        return card("", tag("div", newest, words, class_="row nest"), tag("p", say("album.note"), class_="aside"))

    def view(self) -> Markup:
        say, store = self.say, self.context.store
        whose = player_names(say, store.people.players)[store.player.id]
        feats = (self._feat(name, say(f"feat.{name}", n=BEST_WALKS)) for name in FEATS)
        gifts = (self._feat(gift, say("album.gift", idea=say(f"idea.{idea}.name"))) for idea, gift in GIFTS.items())
        return page_frame(
            self.context,
            say("album.of", name=whose) if len(store.people.players) > 1 else say("album.title"),
            door_tabs(say, "#album"),
            self._nest() if self.known else self.task.progress(say("history.counting")),
            card(say("album.eggs"), tag("ul", map(self._egg, EGGS, EGGS.values()), class_="album")),
            card(say("album.feats"), tag("ul", feats, class_="feats")),
            card(say("album.gifts"), tag("ul", gifts, class_="feats")),
        )
