"""The screen of a game. It holds the stage that the match calls for, the hints, the open question and the narrator."""

from markupsafe import Markup

from dinoland.match.daily import is_to_come
from dinoland.match.medals import has_medals
from dinoland.match.plot import Task, Turn
from dinoland.match.record import Move, Walk
from dinoland.pictures.markup import Child, join
from dinoland.records.codes.links import address, record_address, sheet_parameter
from dinoland.records.stored.claims import claim_seat, disclaim
from dinoland.rules.grid import Gates
from dinoland.rules.park import Placement
from dinoland.ui.actions import Action
from dinoland.ui.context import Context
from dinoland.ui.effects import Focus
from dinoland.ui.events import Event, JobDone, Pointer, Press, Returned, TabResumed
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.banner import Banner
from dinoland.ui.game.end.ending import Ending
from dinoland.ui.game.frame import (
    key_strip,
    question_panel,
    scene_frame,
    status_line,
    turn_panel,
    turn_tools,
    undo_controls,
)
from dinoland.ui.game.game import Game, game_address
from dinoland.ui.game.gestures.placing import Placing
from dinoland.ui.game.hand import keep_hand, kept_hand
from dinoland.ui.game.heading import offers, subtitle
from dinoland.ui.game.hints import Hints
from dinoland.ui.game.jobs import Foresee
from dinoland.ui.game.markers import friend_markers, rival_forecasts, rival_markers
from dinoland.ui.game.narrator import NARRATOR_KEYS, Narrator
from dinoland.ui.game.opening import open_game
from dinoland.ui.game.rival_seat import keep_rival_playing
from dinoland.ui.game.stage import Claimed, Outcome, Question, Scene, Seated, Signal, Stage, Status, Traced
from dinoland.ui.game.stages.building import Building
from dinoland.ui.game.stages.gate_drawing import GateDrawing
from dinoland.ui.game.stages.hand_over import HandOver, WhoAreYou
from dinoland.ui.game.stages.waiting import Awaiting, Pause
from dinoland.ui.game.stages.walking import Walking
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.sliced_task import SlicedTask
from dinoland.ui.widgets.frames import top_bar
from dinoland.ui.widgets.meter import meter

_ASK_HINT = Question("game.ask-hint", "game.take-hint", "game.no-thanks", GameAction.TAKE_HINT, Signal.HINT)
_ASK_RESTORE = Question("game.ask-restore", "game.restore", "game.not-mine", GameAction.RESTORE, Claimed(0))
_TURN_KEYS = frozenset({Action.CANCEL, Action.UNDO, Action.REDO})


class GameScreen(Screen):
    def __init__(self, context: Context, parameters: Parameters, game: Game | None = None) -> None:
        super().__init__(context, parameters)
        self.game = game = game or open_game(context, parameters)
        context.home = context.visit.address
        self.hints = Hints(context)
        self.narrator = Narrator(context, game.setup.sheet.grid)
        self.question: Question | None = None
        self._holder = game.saved.mine[0] if len(game.saved.mine) == 1 else None  # who has the device; a group must say
        self._friends = friend_markers(game)
        self._menu = address("menu", sheet=sheet_parameter(game.setup.sheet))
        self._banner = Banner(game)
        self._rival_job = keep_rival_playing(game, None)
        self._settings = context.store.settings  # as last read, since a tap has no time to
        self._put_up(self._stage_for_match(fresh=False))
        self._foresee()

    @property
    def _aided(self) -> bool:
        return not self._settings.paper_rules

    def _foresee(self) -> None:
        rivals = rival_forecasts(self.game, self.stage.turn) if self._aided else {}
        self.context.jobs.ask_quickly(*self.stage.forecasts(), *rivals.values())

    def _put_up(self, stage: Stage) -> None:
        self.hints.drop()
        self.stage, self.question = stage, None
        self._dress()
        self.phase, self.focus = stage.phase, "board" if stage.turn else "heading"
        self.keys = NARRATOR_KEYS | stage.keys | (_TURN_KEYS if stage.turn else frozenset())
        # A group's board must not show before the hand-over screen does.
        self.shown_at_next_start = len(self.game.saved.mine) == 1

    def _dress(self) -> None:
        turn = self.stage.turn
        self.stage.scenery = self.game.scenery(turn.owner if turn else self.game.own_seat or 0)

    def _stage_for_match(self, *, fresh: bool = True) -> Stage:
        context, game = self.context, self.game
        if game.match.over:
            return Ending(game, fresh=fresh)
        if not (turn := game.local_turn(self._holder)):
            elsewhere = next(turn for turn in game.match.turns if turn)
            return Awaiting(game, elsewhere, self._rival_job) if game.saved.mine else WhoAreYou(context, game.record)
        if turn.actor != self._holder:
            return HandOver(game, turn.actor)
        match = game.match._replace(record=game.shown)
        if turn.task == Task.GATES:
            return GateDrawing(context, match, turn)
        if turn.task == Task.BUILD:
            return Building(context, match, turn, kept_hand(game, turn), aided=self._aided)
        return Walking(context, match, turn, game.saved.trail, aided=self._aided)

    def _go_on(self, stage: Stage | None = None) -> None:
        self._rival_job = keep_rival_playing(self.game, self._rival_job)
        self._put_up(stage or self._stage_for_match())
        self.narrator.introduce(self.stage)

    def introduction(self) -> str:
        return self.stage.introduction()

    def update(self, event: Event) -> None:
        self._hear(event)
        self._foresee()

    def _hear(self, event: Event) -> None:
        match event:
            case Returned() | TabResumed() if self.context.visit.entry.day and is_to_come(
                self.game.setup, self.context.device.now()
            ):
                self.context.go(self.context.visit.address)  # A clock that was fast has been put right.
            case Returned() | TabResumed():
                self.context.home = self.context.visit.address
                self._catch_up()
                self.stage.update(event)
            case JobDone(Foresee() as job):
                if not self.question and (news := self.stage.forecast_spoken(job)):
                    self.context.announce(news)
            case JobDone(job):
                self._catch_up()
                self._show_hint(job)
                if job == self._rival_job and self.stage.waits_for_others:
                    self._go_on()
                elif job == self._rival_job:
                    self._rival_job = keep_rival_playing(self.game, self._rival_job)
            case Press(action) if self.question and action == self.question.yes_action:
                then, self.question = self.question.then, None
                self._act(then)
            case Press(Action.CANCEL) if self.stage.turn:
                self.question = None
                self.context.do(Focus("board"))
            case Press(Action.HINT) if turn := self.stage.turn:
                self._act(_ASK_HINT if self.game.sent.seats[turn.actor].counts else Signal.HINT)
            case Press(Action.UNDO):
                self._act(Signal.UNDO)
            case Press(Action.REDO):
                if self._is_up_to_date() and self.game.redo():
                    self._go_on()
            case Press(GameAction.CLAIM) if received := self.game.received:
                if self.stage.turn and sum(not seat.rival for seat in received.seats) == 1:
                    self._act(_ASK_RESTORE)
                else:
                    self._go_on(WhoAreYou(self.context, received))
            case Press(GameAction.DISCLAIM) if key := self.game.key:
                disclaim(self.context.store, key, self.game.saved)
                self.context.go(record_address(self.game.record), replace=True)
            case Press(GameAction.CLOSE_BANNER, name):
                self._banner.close(name)
            case Pointer("hover" | "leave") if self.question:
                pass
            case _:
                self._act(self.stage.update(self.narrator.hear(event, self.stage)))

    def _act(self, outcome: Outcome) -> None:
        game, stage, turn = self.game, self.stage, self.stage.turn
        match outcome:
            case None:
                pass
            case Question():
                self.question = outcome
                self.context.announce(self.say(outcome.text))
                self.context.do(Focus("answer-no"))
            case Placing() | Traced() | Signal.MOVED:
                self._pencil_moved(outcome)
            case Signal.STUCK:
                self.context.announce((stage.view().status or Status("")).text)
            case Signal.HINT:
                self.hints.ask(stage.hint())
                self._show_hint()
            case Signal.UNDO:
                if self._is_up_to_date() and game.undo():
                    self._go_on()
            case Claimed(seat) if game.received:
                key, other_results = claim_seat(self.context.store, game.received, seat, self.context.today)
                SlicedTask(self.context, background=True).start(other_results, 0, self.context.keep_storage)
                self.context.go(game_address(key), replace=True)
            case Signal.DONE if not (game.saved.mine or game.match.over):
                self.context.go("")
            case Signal.DONE:
                self._go_on(self._stage_for_match(fresh=False))
            case Seated(seat):
                self._holder = seat
                self._go_on()
            case Gates() | Placement() | Walk() if turn:
                self._play(turn, outcome)

    def _play(self, turn: Turn, move: Move) -> None:
        if not self._is_up_to_date():
            return
        game = self.game
        before = game.match.plots[turn.owner].park
        game.play(turn.actor, move)
        if before and isinstance(move, Placement):
            self.context.sound("ruin" if before.with_placement(move).layout.ruined != before.layout.ruined else "build")
        finished_own = turn.task != Task.WALK_BACK and turn.owner == turn.actor and game.match.plots[turn.actor].played
        self._go_on(Pause(game, turn.actor) if finished_own and game.local_turn(self._holder) else None)
        if self.phase == "build":
            self.context.sound("roll")

    def _pencil_moved(self, outcome: Placing | Traced | Signal) -> None:
        self.question, self.hints.text = None, ""
        hovering = isinstance(outcome, Placing) and outcome.hovering
        self.narrator.pencil_moved(self.stage, aloud=not hovering)
        if isinstance(outcome, Placing) and self.stage.turn and not hovering:
            keep_hand(self.game, self.stage.turn, outcome)
        elif isinstance(outcome, Traced) and self._is_up_to_date():
            self.hints.drop()
            self.game.trace(outcome.route)

    def _show_hint(self, ended_job: object = None) -> None:
        if (turn := self.stage.turn) and self.hints.show(ended_job) and self._is_up_to_date():
            self.game.mark_hinted(turn.actor)
            self.context.announce(self.stage.spoken(self.hints.text))
            self.context.do(Focus("board"))

    def _catch_up(self) -> None:
        """Take up what other tabs have stored."""
        self._friends = friend_markers(self.game)
        self._dress()
        was_aided, self._settings = self._aided, self.context.store.settings
        if self.game.catch_up():
            self._go_on()
        elif self.stage.turn and (
            was_aided != self._aided or self.game.saved.trail not in ((), self.stage.on_view()[1])
        ):
            self._put_up(self._stage_for_match())

    def _is_up_to_date(self) -> bool:
        """If another tab has played on, what the player did was meant for a board that is gone."""
        if behind := self.game.catch_up():
            self.context.flash(self.say("game.caught-up"))
            self._go_on()
        return not behind

    def banner(self) -> Markup | None:
        return self._banner.view()

    def _turn_panel(self, scene: Scene, status: Status) -> Markup:
        say, game = self.say, self.game
        if game.may_undo and self.stage.phase != "gates":
            undo, redo = undo_controls(say, undo=bool(game.record.seats[0].moves), redo=bool(game.undone))
            # There is no room for Restart beside them, and a tap on the entrance does as well.
            scene = scene._replace(controls=(undo, redo, *(c for c in scene.controls if c.action != GameAction.CLEAR)))
        line = self.hints.progress() or status_line(Status(self.hints.text, "good") if self.hints.text else status)
        keys = key_strip(say, self.phase == "build", self._settings.letter_keys) if self.phase != "gates" else None
        return join(turn_panel(scene, join(line, offers(game) if scene.untouched else None)), keys)

    def view(self) -> Markup:
        say, stage, scene = self.say, self.stage, self.stage.view()
        tools: Child = None
        panel = scene.panel
        if scene.status:
            tools = turn_tools(say, hint=Action.HINT in self.keys)
            panel = question_panel(say, self.question) if self.question else self._turn_panel(scene, scene.status)
        under = subtitle(self.game, scene.seat, playing=bool(stage.turn))
        store = self.context.store
        face = store.player.face if len(store.people.players) > 1 and len(self.game.saved.mine) == 1 else 0
        others = (*self._friends, *rival_markers(self.game, stage.turn, aided=self._aided)) if stage.turn else ()
        track = scene.reading and meter(say, scene.reading, has_medals(self.game.setup), others or scene.markers)
        top = top_bar(say, scene.heading, under, tools, menu=self._menu, face=face, meter=track)
        return scene_frame(stage, scene, self.narrator, top, panel, self.hints.text)
