"""A stage in which someone holds the pencil: its frame, its questions, hints and undo."""

from typing import NamedTuple

from markupsafe import Markup

from dinoland.match.replay import Turn
from dinoland.match.standings import Result, table
from dinoland.pictures.markup import Child, classes, join, tag
from dinoland.records.inbox import deal_results
from dinoland.records.store import FRIENDS
from dinoland.ui.effects import Announce, Focus
from dinoland.ui.events import Event, Pointer, Press, Thought, Woke
from dinoland.ui.parts.controls import button, errand_progress, link_button, row
from dinoland.ui.parts.frames import board_frame, score_badge
from dinoland.ui.parts.standings import standing_hook
from dinoland.ui.play.game import Game
from dinoland.ui.play.stage import Stage
from dinoland.words import common, playing
from dinoland.words.common import result_line, seat_name
from dinoland.words.phrase import Phrase


class Question(NamedTuple):
    text: Phrase
    yes_action: str
    yes: Phrase
    no: Phrase


class Status(NamedTuple):
    text: str
    tone: str = ""  # "good", "careful" or "wrong"


_ASK_HINT = Question(playing.ASK_HINT, "take-hint", playing.TAKE_HINT, playing.NO_THANKS)


class TurnStage(Stage):
    keys = Stage.keys | {"move", "confirm", "step-back", "cancel", "tap", "undo", "redo", "hint"}
    focus = "board"

    def __init__(self, game: Game, turn: Turn) -> None:
        super().__init__(game)
        self.turn = turn
        self.question: Question | None = None
        self.hint_job: str | None = None
        self.hint_text = ""
        self.friends = self._friends()

    def _friends(self) -> list[Result]:
        """Those whose results have arrived, the latest first."""
        if len(self.game.record.seats) > 1:
            return []
        received = deal_results(self.context.store, self.game.setup, FRIENDS)
        listed = {id(standing.result) for ranking in table(received) for standing in ranking}
        return [result for result in reversed(received) if id(result) in listed]

    def owner_name(self) -> str:
        owner = self.game.record.seats[self.turn.owner]
        return seat_name(self.say, owner) if owner.name or owner.rival else self.say(playing.YOUR_FRIEND)

    def point(self, pointer: Pointer) -> None:
        raise NotImplementedError

    def status(self) -> Status:
        raise NotImplementedError

    def ask_for_hint(self) -> None:
        """Send off `hint_job`, or give the hint at once."""

    def take_hint(self, answer: str) -> None:
        """Show the answer to `hint_job`."""

    def handle(self, event: Event) -> None:
        if isinstance(event, Pointer):
            if not (self.question and event.kind in ("hover", "leave")):
                self.point(event)
        elif isinstance(event, Thought) and event.job == self.hint_job:
            self._hint_answered(event.answer)
        elif isinstance(event, Woke):
            self.friends = self._friends()
        else:
            super().handle(event)

    def _hint_answered(self, answer: str | None) -> None:
        self.hint_job = None
        if answer is None:
            self.context.flash(self.say(playing.HINT_FAILED))
        else:
            self.game.mark_hinted(self.turn.actor)
            self.take_hint(answer)
            self.context.do(Announce(self.spoken()), Focus("board"))

    def send_for_hint(self, job: str) -> None:
        self.hint_job = job
        self.context.errands.ask(job)
        if job in self.context.errands.answers:
            self._hint_answered(self.context.errands.answers[job])

    def drop_hint(self) -> None:
        self.context.errands.cancel(self.hint_job or "")
        self.hint_job, self.hint_text = None, ""

    def pencil_moved(self, *, announce: bool = True) -> None:
        self.question, self.looking_at, self.hint_text = None, None, ""
        if announce:
            self.context.do(Announce(self.spoken()))

    def ask(self, question: Question) -> None:
        self.question = question
        self.context.do(Announce(self.say(question.text)), Focus("answer-no"))

    def on_cancel(self, _: Press) -> None:
        self.question = None
        self.context.do(Focus("board"))

    def on_hint(self, press: Press) -> None:
        if self.game.record.seats[self.turn.actor].counts:
            self.ask(_ASK_HINT)
        else:
            self.on_take_hint(press)

    def on_take_hint(self, _: Press) -> None:
        self.question = None
        self.ask_for_hint()

    def on_undo(self, _: Press) -> None:
        self.game.undo()

    def on_redo(self, _: Press) -> None:
        self.game.redo()

    def subtitle(self, seat: int | None) -> Child:
        record = self.game.record
        if len(self.game.saved.mine) > 1:
            return join(tag("b", seat_name(self.say, record.seats[self.turn.actor])), " · ", super().subtitle(seat))
        if not self.friends or not record.seats[0].counts:
            return super().subtitle(seat)
        return (
            tag(
                "b",
                result_line(self.say, friend.seat, friend.plot.score),
                data_standing=standing_hook(friend),
                class_="friend",
            )
            for friend in self.friends
        )

    def tools(self) -> Child:
        hint = button("hint", self.say(playing.HINT), "hint", "bare") if "hint" in self.keys else None
        return hint, link_button("#how", self.say(common.HOW), "help", "bare")

    def guide(self) -> Child:
        """What the tutorial draws over the board."""
        return None

    def urged(self) -> str:
        """The button that the tutorial points to."""
        return ""

    def urged_button(self, action: str, label: str, picture: str, look: str, able: bool = True) -> Markup:
        return button(action, label, picture, classes(look, pulse=self.urged() == action), able=able)

    def undo_buttons(self) -> Markup | None:
        game, say = self.game, self.say
        if not game.may_undo:
            return None
        return join(
            button("undo", say(playing.UNDO), "undo", "stacked", able=bool(game.record.seats[0].moves)),
            button("redo", say(playing.REDO), "redo", "stacked", able=bool(game.undone)),
        )

    def status_line(self) -> Child:
        if self.hint_job in self.context.errands.running:
            return errand_progress(self.context, self.hint_job or "")
        text, tone = Status(self.hint_text, "good") if self.hint_text else self.status()
        return tag("p", text, class_=classes("status", tone))

    def _question_panel(self, question: Question) -> Markup:
        """The safe answer lies where Confirm was, so that a double tap does no harm."""
        no = tag(
            "button",
            self.say(question.no),
            type="button",
            class_="button primary",
            data_action="cancel",
            id="answer-no",
        )
        answers = row(button(question.yes_action, self.say(question.yes)), no, look="buttons answers")
        return join(tag("p", self.say(question.text), class_="question"), answers)

    def frame(self, heading: str, score: int, board: Markup, tray: Child, *buttons: Child) -> Markup:
        top = self.top(heading, self.turn.actor, self.tools(), score_badge(self.say, score))
        if self.question:
            return board_frame(top, board, self._question_panel(self.question), self.spoken_line())
        return board_frame(
            top, board, row(self.status_line(), look="say"), tray, row(buttons, look="buttons"), self.spoken_line()
        )
