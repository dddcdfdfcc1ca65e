"""The games in hand and whose turn it is, and the finished ones that the calendar does not hold."""

from collections.abc import Iterator, Mapping

from markupsafe import Markup

from dinoland.match.record import OPEN_SEAT
from dinoland.match.replay import replay
from dinoland.match.standings import rank, results
from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import egg
from dinoland.records.history import History
from dinoland.records.saved import Saved
from dinoland.rules.refusal import Refusal
from dinoland.ui.chore import Chore
from dinoland.ui.context import Context
from dinoland.ui.events import Event, Press
from dinoland.ui.parts.controls import button
from dinoland.ui.parts.frames import card, page_frame
from dinoland.ui.parts.lists import entries, entry
from dinoland.ui.parts.standings import points
from dinoland.ui.play.game import game_address
from dinoland.ui.screen import Screen
from dinoland.words import common, history, playing, together
from dinoland.words.common import deal_name, seat_name, with_labels

_PAGE = 30


class Games(Screen):
    phase = "games"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.in_hand: list[tuple[str, Saved]] = []
        self.finished: list[tuple[str, Saved]] = []
        self.unreadable = 0
        self.listed = _PAGE
        dailies = History(context.store)
        self.chore = Chore(context)
        self.chore.start(self._read(dailies), len(dailies.unknown) + len(dailies.other_keys), self._sort)

    def _read(self, dailies: History) -> Iterator[None]:
        yield from dailies.work_out()
        in_calendar = {key for key, outcome in dailies.days().values() if outcome.state == "finished"}
        for key in [*dailies.other_keys, *dailies.outcomes().keys() - in_calendar]:
            try:
                saved = self.context.store.load(key)
            except Refusal:
                self.unreadable += 1
            else:
                (self.finished if replay(saved.record).over else self.in_hand).append((key, saved))
            yield

    def _sort(self) -> None:
        for games in self.in_hand, self.finished:
            games.sort(key=lambda game: (game[1].day, game[0]), reverse=True)

    def handle(self, event: Event) -> None:
        self.chore.hear(event)
        super().handle(event)

    def on_more(self, _: Press) -> None:
        self.listed += _PAGE

    def _state(self, saved: Saved) -> str:
        say, seats = self.say, saved.record.seats
        turns = [turn.actor for turn in replay(saved.record).turns if turn]
        if not turns:
            ranked = [result for _, result in rank(results(saved.record))]
            named = (f"{self._name(saved, result.owner)} {points(say, result)}" for result in ranked)
            return say.series(named)
        actor = next((actor for actor in turns if actor in saved.mine), turns[0])
        if seats[actor].id == OPEN_SEAT:
            return say(together.INVITATION)
        whose = (
            say(playing.YOUR_TURN)
            if (actor,) == saved.mine
            else say(playing.WHOSE_TURN, name=seat_name(say, seats[actor]))
        )
        players = say.series(self._name(saved, index) for index in range(len(seats)))
        return f"{whose} · {players}" if len(seats) > 1 else whose

    def _name(self, saved: Saved, index: int) -> str:
        return self.say(common.YOU) if (index,) == saved.mine else seat_name(self.say, saved.record.seats[index])

    def _entry(self, game: tuple[str, Saved]) -> Markup:
        key, saved = game
        title = with_labels(
            self.say, deal_name(self.say, saved.record.setup), saved.record.seats[saved.mine[0] if saved.mine else 0]
        )
        return entry(game_address(key), "friends" if len(saved.record.seats) > 1 else "dice", title, self._state(saved))

    def view(self) -> Markup:
        say = self.say
        nothing = card("", egg(), tag("p", say(together.NO_GAMES)), look="mishap")
        more = button("more", say(together.SHOW_MORE), look="quiet") if len(self.finished) > self.listed else None
        content = (
            tag("p", say(together.UNREADABLE, n=self.unreadable), class_="problems") if self.unreadable else None,
            card("", entries(map(self._entry, self.in_hand))) if self.in_hand else nothing,
            card(say(together.FINISHED), entries(map(self._entry, self.finished[: self.listed])), more)
            if self.finished
            else None,
        )
        return page_frame(
            self.context, say(common.GAMES), self.chore.progress(say(history.COUNTING)) or content, look="narrow"
        )


def open_screen(context: Context, _: Mapping[str, str]) -> Screen:
    return Games(context)
