"""The one place where a player says that somebody whose links have come is really them."""

from enum import auto

from markupsafe import Markup

from dinoland.match.daily import day_of
from dinoland.match.record import OPEN_SEAT, Record
from dinoland.pictures.markup import Child, tag
from dinoland.pictures.tokens import egg
from dinoland.records.codes.links import address, read_record
from dinoland.records.stored.claims import Received, claim_person, claim_seat, find_unclaimed
from dinoland.records.stored.people import Person
from dinoland.records.stored.saved import Saved
from dinoland.rules.refusal import Refusal
from dinoland.ui.core.actions import Action, Actions
from dinoland.ui.core.context import Context
from dinoland.ui.core.events import Event, Press, Returned
from dinoland.ui.core.screen import Parameters, Screen
from dinoland.ui.core.sliced_task import SlicedTask
from dinoland.ui.game.game import game_address
from dinoland.ui.game.taking_in import begun
from dinoland.ui.widgets.controls import button, link_button, row
from dinoland.ui.widgets.frames import card, page_frame
from dinoland.ui.widgets.lists import entries, entry
from dinoland.ui.widgets.standings import face_of_id, medal_of, points
from dinoland.words.names import deal_name, isolated, told_apart

_RESULTS_SHOWN = 8
_PEOPLE_SHOWN = 100
_LONGEST_NUMBER = 20


class ClaimAction(Actions):
    THIS_IS_ME = auto()


def _number(text: str) -> int:
    if not (text.isdecimal() and len(text) < _LONGEST_NUMBER):
        raise Refusal("damaged")
    return int(text)


class ThisIsMe(Screen):
    """`#me` lists everybody, `#me=ID` asks about one, and `#me=SEAT&r=CODE` about whoever has that seat of a link."""

    phase = "me"

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.reading, self.claiming = SlicedTask(context), SlicedTask(context, background=True)
        self.link: tuple[Record, int] | None = None
        self.asked_id = _number(parameters["me"] or "0")
        if "r" in parameters:
            record, seat = read_record(parameters), self.asked_id
            begun(context, record.setup)
            if seat >= len(record.seats) or record.seats[seat].rival or record.seats[seat].id == OPEN_SEAT:
                raise Refusal("damaged")
            self.link, self.asked_id = (record, seat), record.seats[seat].id
        self.welcome = ""
        self._read()

    def _read(self) -> None:
        store = self.context.store
        self.person = store.people.person(self.asked_id)  # as they were when the question was put
        self.found: dict[int, list[Received]] = {}
        self.reading.start(find_unclaimed(store, self.found), 0, lambda: None)

    @property
    def _results(self) -> list[Received]:
        linked = self.link and Received(Saved(self.link[0], (), self.context.today), self.link[1])
        return self.found.get(self.person.id) or ([linked] if linked and linked.result else [])

    @property
    def _may_claim(self) -> bool:
        """Another player of this phone, or a guest, is never taken by one tap."""
        is_free = self.person.role == "friend" or self.person.id == self.context.store.player.id
        return is_free and bool(self.link or self._results) and not (self.reading.running or self.welcome)

    def update(self, event: Event) -> None:
        match event:
            case Returned():
                self._read()
            case Press(ClaimAction.THIS_IS_ME) if self._may_claim:
                self.context.store.refresh()
                if self.context.store.people.person(self.asked_id) == self.person:
                    self._claim()
                else:
                    self._read()
                    self.context.notify(self.say("me.changed"))

    def _claim(self) -> None:
        context = self.context
        self.welcome = self.say("move.welcome-back", name=isolated(self._name(self.person, self._results)))
        if self.link:
            key, steps = claim_seat(context.store, *self.link, context.today)
            context.go(game_address(key), replace=True)
        else:
            steps = claim_person(context.store, self.person.id, context.store.player)
            context.focus("claimed")
        self.claiming.start(steps, 0, context.keep_storage)
        context.wardrobe.forget()

    def _name(self, person: Person, results: list[Received]) -> str:
        seats = [self.link[0].seats[self.link[1]]] if self.link else [one.seat for one in reversed(results)]
        names = person.nickname, person.name, *(seat.name for seat in seats)
        return next(filter(None, names), self.say("common.friend"))

    def _summary(self, results: list[Received]) -> str:
        say, days = self.say, sorted(set(filter(None, (day_of(one.saved.record.setup) for one in results))))
        if not days:
            return say("players.results", n=len(results)) if results else ""
        first, last = (say.day(day, year=day.year != self.context.today.year) for day in (days[0], days[-1]))
        return say("me.days", n=len(days), first=first, last=last) if first != last else say("me.one-day", day=first)

    def _question(self) -> Child:
        say, results, name = self.say, self._results, isolated(self._name(self.person, self._results))
        face = tag("div", face_of_id(self.person.public_id, self.context.store.player), class_="portrait")
        if not self._may_claim:
            why = say("me.plays-here", name=name) if self.person.role != "friend" else say("me.nobody")
            return tag("p", why, class_="question"), link_button("#players", say("players.title"), "friends", "quiet")
        latest = sorted(results, key=lambda one: str(day_of(one.saved.record.setup) or ""))[-_RESULTS_SHOWN:]
        tiles = (
            tag("li", tag("small", deal_name(say, one.record.setup, year=False)), medal_of(say, one), points(say, one))
            for one in filter(None, (one.result for one in latest))
        )
        return (
            face,
            tag("h2", say("me.ask", name=name)),
            tag("p", self._summary(results)),
            tag("ul", tiles, class_="played-days") if latest else None,
            tag("p", say("me.what-it-does", name=name), class_="aside"),
            row(
                button(ClaimAction.THIS_IS_ME, say("game.i-am", name=name)),
                link_button(self.context.last_game.address, say("me.no"), "", "primary", Action.BACK),
                style="buttons",
            ),
        )

    def _everybody(self) -> Child:
        say, store = self.say, self.context.store
        most_played = sorted(self.found, key=lambda one: -len(self.found[one]))[:_PEOPLE_SHOWN]
        people = [store.people.person(one) for one in most_played]
        names = told_apart({one.id: self._name(one, self.found[one.id]) for one in people})
        listed = [
            entry(
                address("me", str(one.id)),
                face_of_id(one.public_id, store.player),
                isolated(names[one.id]),
                self._summary(self.found[one.id]),
            )
            for one in people
        ]
        paste = link_button("#paste", say("end.paste-chat"), "paste", "quiet")
        if not listed:
            return card("", egg(), tag("p", say("me.nobody")), paste, style="message")
        return card("", tag("p", say("move.one-of-these"), class_="aside"), entries(listed)), paste

    def view(self) -> Markup:
        say = self.say
        content: Child
        if working := self.claiming.progress(say("history.counting")) or self.reading.progress(say("history.counting")):
            content = working
        elif self.welcome:
            news = tag("p", self.welcome, id="claimed", tabindex=-1, class_="question")
            today = button(Action.TODAY, say("common.today"), "calendar", "primary")
            content = card("", news, tag("p", say("me.how-to-undo"), class_="aside"), today, style="message")
        else:
            content = card("", self._question(), style="message") if self.asked_id else self._everybody()
        return page_frame(self.context, say("move.this-is-me"), content, style="narrow")
