"""A finished game as the day's own puzzle: the player's position, and how much more there was in it."""

from enum import auto
from typing import NamedTuple

from markupsafe import Markup

from dinoland.advice.ideas import Play
from dinoland.advice.review import Find, Review, Slip, review
from dinoland.advice.thinking import Thinking
from dinoland.match.record import Record
from dinoland.match.replay import replay
from dinoland.match.standings import results
from dinoland.pictures.board import park_picture
from dinoland.pictures.markup import Child, tag
from dinoland.pictures.tokens import icon, idea_picture
from dinoland.records.stored.store import game_key
from dinoland.rules.refusal import Refusal
from dinoland.rules.sheet import ROUNDS
from dinoland.ui.board.chapters import chapter, next_puzzle, puzzle_address, solved_ids
from dinoland.ui.board.solving import Challenge, Solving, moves_to
from dinoland.ui.board.stage import Position
from dinoland.ui.core.actions import Action, Actions
from dinoland.ui.core.context import Context
from dinoland.ui.core.events import Event, JobDone, Press
from dinoland.ui.core.screen import Parameters, Screen
from dinoland.ui.core.values import distinct
from dinoland.ui.game.game import game_address, play_again
from dinoland.ui.game.opening import allowed
from dinoland.ui.learn.review.slips import slip_picture, slip_words
from dinoland.ui.widgets.controls import button, job_progress, link_button, row
from dinoland.ui.widgets.frames import board_frame, top_bar
from dinoland.words.names import deal_name, loss_reason, species_name, with_labels
from dinoland.words.spoken import describe_park

_WORTH_FINDING = 2  # points


@distinct
class Reviewing(NamedTuple):
    record: Record
    owner: int

    def run(self) -> Thinking[Review]:
        match = replay(self.record)
        park, route, *_ = match.plots[self.owner]
        assert park
        return review(
            Play(park, route or ()), self.record.setup.deal.faces, match.rules, match.stranded_face(self.owner)
        )


class ReviewAction(Actions):
    ANOTHER = auto()
    INSTEAD = auto()
    FROM_HERE = auto()


class ReviewScreen(Screen):
    phase = "review"

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.key = game_key(parameters["review"])
        saved = allowed(context, context.store.load(self.key))
        if not (finished := results(saved.record)):
            raise Refusal("unfinished")
        self.result = next(
            (one for one in finished if str(one.owner) == parameters.get("seat")),
            finished[saved.mine[0] if saved.mine else 0],
        )
        assert self.result.plot.park
        self.own, self.setup = Play(self.result.plot.park, self.result.plot.route or ()), saved.record.setup
        self._scenery = context.wardrobe.scenery(
            self.setup, context.store.people.players_in(saved).get(self.result.owner)
        )
        self._scenery = self._scenery._replace(wishes=())
        self.pages: list[Find | Slip] = []
        self.solving: Solving | None = None
        self._at, self._instead = 0, False
        self.job = Reviewing(saved.record, self.result.owner)
        context.jobs.ask(self.job)

    @property
    def page(self) -> Find | Slip | None:
        return self.pages[self._at] if self.pages else None

    def _challenge(self, find: Find) -> Challenge:
        """It is measured against the best that the player's own next move allowed."""
        say, own, built = self.say, self.own, len(self.own.park.placements)
        earlier = [page.play for page in self.pages[: self.pages.index(find)] if isinstance(page, Find)]
        task = say("review.in-the-walk", n=own.score) if own.route and find.built == built else ""
        task = task or say("review.from-round", n=find.built + 1)
        if find.built < ROUNDS - 1:
            task = say("review.as-it-fell", name=species_name(say, own.park.sheet, self.setup.deal.faces[-1]))
        return Challenge(self.setup, find.built, find.play, earlier[-1] if earlier else own, task, own.route)

    def _turn_to(self, index: int) -> None:
        self._at, self._instead, self.solving, self.keys = index, False, None, frozenset()
        if isinstance(page := self.page, Find):
            self.solving = Solving(self.context, self._challenge(page), self._scenery)
            self.keys = self.solving.driver.keys
        self.context.announce(self._heading(), self.solving.challenge.task if self.solving else self._words())
        self.context.focus("board" if self.solving else "heading")

    def update(self, event: Event) -> None:
        match event:
            case JobDone(Reviewing(), Review(finds, slips)):
                self.pages = [*finds, *slips]
                worth_it = (n for n, find in enumerate(finds) if find.play.score - self.own.score >= _WORTH_FINDING)
                self._turn_to(next(worth_it, 0))
            case Press(ReviewAction.ANOTHER) if self.pages:
                self._turn_to((self._at + 1) % len(self.pages))
            case Press(ReviewAction.INSTEAD):
                self._instead = not self._instead
                self.context.announce(self._words())
            case Press(ReviewAction.FROM_HERE) if self.page:
                play_again(self.context, self.setup, Position(moves_to(self.setup, self.own.park, self.page.built)))
            case _ if self.solving:
                self.solving.update(event)
                self.keys = self.solving.driver.keys

    def _heading(self) -> str:
        say, page = self.say, self.page
        if isinstance(page, Find):
            more = page.play.score - self.own.score
            return say("review.find", n=more) if self.own.route else say("review.open-it")
        return say("review.round", n=page.built + 1) if page else say("end.review")

    def _words(self) -> str:
        say, found = self.say, self.context.jobs.answer(self.job)
        if isinstance(self.page, Slip):
            return slip_words(say, self.own.park, self.page, instead=self._instead)
        if not found:
            return say("common.thinking")
        if not self.own.route:
            return say.sentences(loss_reason(say, replay(self.result.record), self.result.owner), say("end.kind-word"))
        if replay(self.result.record).rules.walked_back or not found.thorough:
            return say("review.nothing-found")
        return say("review.nothing-to-find", n=self.own.score)

    def _to_chapter(self, idea: str | None) -> Markup | None:
        if not idea:
            return None
        first = chapter(idea)[0]
        unsolved = next_puzzle(solved_ids(self.context.store), first)
        address = puzzle_address(unsolved if unsolved and unsolved.idea == idea else first)
        words = tag("span", self.say("review.practise", idea=self.say(f"idea.{idea}.name")))
        return row(tag("a", idea_picture(idea), words, icon("next"), href=address, class_="button quiet"), style="news")

    def _onward(self) -> Markup:
        if self._at + 1 < len(self.pages):
            return button(ReviewAction.ANOTHER, self.say("review.another"), "next", "primary")
        return link_button(game_address(self.key), self.say("review.done"), "check", "primary", Action.BACK)

    def _still(self) -> tuple[Markup, Child]:
        say, page = self.say, self.page
        if isinstance(page, Slip):
            buttons = (
                button(ReviewAction.FROM_HERE, say("review.from-here"), "again", "stacked"),
                button(ReviewAction.INSTEAD, say("review.instead"), "eye", "stacked", on=self._instead),
                self._onward(),
            )
            lesson = self._to_chapter({"ruined": "apart", "no-room": "room", "cut-off": "open-lawn"}[page.harm])
            picture = slip_picture(say, self.own.park, page, self._scenery, instead=self._instead)
            return picture, (lesson, row(buttons, style="buttons"))
        picture = park_picture(*self.own, label=describe_park(say, *self.own), scenery=self._scenery)
        if not self.context.jobs.answer(self.job):
            return picture, job_progress(self.context, self.job)
        return picture, row(link_button("#puzzles", say("review.puzzles"), "learn"), self._onward(), style="buttons")

    def view(self) -> Markup:
        say, back = self.say, game_address(self.key)
        under = with_labels(say, deal_name(say, self.setup), self.result.seat)
        another = button(ReviewAction.ANOTHER, say("review.another"), "next", "bare") if len(self.pages) > 1 else None
        if solving := self.solving:
            lesson = self._to_chapter(solving.challenge.idea) if solving.solved else None
            return solving.view(self._heading(), under, another, back=back, onward=self._onward(), lesson=lesson)
        picture, below = self._still()
        top = top_bar(say, self._heading(), under, another, back=back)
        return board_frame(top, picture, tag("p", self._words(), class_="question"), below, style=self._scenery.style)
