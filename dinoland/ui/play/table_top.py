"""The screen of a game. It puts up the stage that the match calls for, and keeps the rival playing."""

from markupsafe import Markup

from dinoland.match.replay import Turn
from dinoland.records.record_code import decode, encode
from dinoland.ui.effects import Announce, Focus
from dinoland.ui.end.ending import Ending
from dinoland.ui.errands import job
from dinoland.ui.events import Event, Press, Woke
from dinoland.ui.play.between import AwaitingLink, AwaitingRival, Pause
from dinoland.ui.play.building import Building
from dinoland.ui.play.covers import HandOver, WhoAreYou
from dinoland.ui.play.game import Game
from dinoland.ui.play.gate_drawing import GateDrawing
from dinoland.ui.play.stage import Stage
from dinoland.ui.play.turn_stage import TurnStage
from dinoland.ui.play.walking import Walking
from dinoland.ui.screen import Screen

_STAGES: dict[str, type[TurnStage]] = {"gates": GateDrawing, "build": Building, "walk": Walking, "spy": Walking}


class TableTop(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game.context)
        self.game = game
        mine = game.saved.mine
        self.holder = mine[0] if len(mine) == 1 else None  # who has the device; a group must say
        self.rival_job: tuple[int, str] | None = None
        self._keep_rival_playing()
        self.stage = self._next_stage(None)
        self.shown = self._state()

    def current(self) -> Screen:
        return self.stage

    def view(self) -> Markup:
        return self.stage.view()

    def _state(self) -> object:
        """What a stage is made for. The rival may move meanwhile without disturbing it."""
        turn, match = self.game.local_turn(self.holder), self.game.match
        return (turn, match.plots[turn.owner].park, self.game.record.id) if turn else (match.turns, self.rival_job)

    def handle(self, event: Event) -> None:
        if isinstance(event, Woke):
            self.game.catch_up()
        self.stage.handle(event)
        self._keep_rival_playing()
        resting = isinstance(self.stage, Pause) and not self.game.match.over
        if self.stage.over or (self._state() != self.shown and not resting):
            self._change_stage(by_hand=isinstance(event, Press))

    def _change_stage(self, by_hand: bool) -> None:
        before = self.stage
        if isinstance(before, TurnStage):
            before.drop_hint()
        if isinstance(before, HandOver) and before.over:
            self.holder = before.turn.actor
        elif isinstance(before, WhoAreYou) and before.over:
            self.holder = self.game.saved.mine[0]
        self.stage = self._next_stage(before)
        self.shown = self._state()
        if isinstance(self.stage, Building) and by_hand:
            self.context.sound("roll")
        self.context.do(Announce(self.stage.introduction()), Focus(self.stage.focus))

    def _next_stage(self, before: Stage | None) -> Stage:
        game = self.game
        if game.match.over:
            return Ending(game, fresh=before is not None)
        turn = game.local_turn(self.holder)
        if turn and isinstance(before, TurnStage) and self._finished_own_park(before.turn):
            return Pause(game, before.turn.actor)
        if turn:
            return _STAGES[turn.task](game, turn) if turn.actor == self.holder else HandOver(game, turn)
        elsewhere = next(turn for turn in game.match.turns if turn)
        if not game.saved.mine:
            return WhoAreYou(game, elsewhere)
        return AwaitingRival(game, self.rival_job[1]) if self.rival_job else AwaitingLink(game, elsewhere)

    def _finished_own_park(self, turn: Turn) -> bool:
        return turn.task != "spy" and turn.owner == turn.actor and self.game.match.plots[turn.actor].played

    def _keep_rival_playing(self) -> None:
        errands, game = self.context.errands, self.game
        while game.saved.mine:
            if self.rival_job:
                seat, asked = self.rival_job
                if asked not in errands.answers:
                    return
                game.take_rival_moves(seat, decode(errands.answers[asked]).seats[seat].moves)
                self.rival_job = None
            turn = next((turn for turn in game.match.turns if turn and game.record.seats[turn.actor].rival), None)
            if not turn:
                return
            self.rival_job = turn.actor, job("turns", encode(game.record), turn.actor)
            errands.ask(self.rival_job[1])
