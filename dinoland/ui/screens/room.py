"""The projector view: the gates, each round's enclosure, and then the route."""

from collections.abc import Mapping

from markupsafe import Markup

from dinoland.match.record import Setup
from dinoland.pictures.markup import Child, classes, tag
from dinoland.records.links import address, link, read_sheet_parameter, sheet_parameter
from dinoland.records.room import GATES_STEP, ROUTE_STEP, Room, gates_parameter, read_room
from dinoland.rules.park import possible_faces
from dinoland.rules.refusal import Refusal
from dinoland.rules.sheet import ROUNDS, Sheet
from dinoland.ui.context import Context
from dinoland.ui.effects import Announce, Focus
from dinoland.ui.events import Press
from dinoland.ui.fresh_seed import fresh_seed
from dinoland.ui.paper import slides
from dinoland.ui.paper.dealing import Dealing
from dinoland.ui.paper.entering import Entering
from dinoland.ui.paper.gates import chance_gates, describe_gates
from dinoland.ui.parts.controls import button, link_button, row
from dinoland.ui.parts.frames import top_bar
from dinoland.ui.parts.tray import legend
from dinoland.ui.play.game import Game
from dinoland.ui.play.table_top import TableTop
from dinoland.ui.router import begun
from dinoland.ui.screen import Screen
from dinoland.words import common, leading, playing, printing
from dinoland.words.spoken import describe_shape

Slide = tuple[str, Child, Child]  # the heading, what is shown large, and what stands beside it


class Leading(Dealing):
    phase = "room"
    keys = frozenset({"move", "page", "tap", "confirm", "step-back", "roll"})
    repeat = 0  # a face that has just been rolled again too early

    def _show(self, room: Room) -> None:
        self.repeat = 0
        self.keep(room)
        self.context.do(Announce(self._spoken()))

    def on_confirm(self, _: Press) -> None:
        self._show(self.room.at(self.room.step + 1))

    on_tap = on_confirm

    def on_step_back(self, _: Press) -> None:
        self._show(self.room.at(self.room.step - 1))

    def on_move(self, press: Press) -> None:
        self._show(self.room.at(self.room.step + (1 if press.value in "es" else -1)))

    on_page = on_move

    def on_roll(self, press: Press) -> None:
        if not self.room.awaits_roll:
            return
        try:
            self._show(self.room.rolled(int(press.value)))
        except Refusal:
            self.repeat = int(press.value)
            self.context.do(Announce(self._roll_prompt()))
        else:
            self.context.sound("roll")
            self.context.do(Focus("heading"))

    def on_change_roll(self, _: Press) -> None:
        self._show(self.room._replace(faces=self.room.faces[: self.room.step - 1]))
        self.context.do(Focus("heading"))

    def on_deal(self, press: Press) -> None:
        context, sheet = self.context, self.room.sheet
        self._show(_with_die(context, sheet) if press.value == "die" else Room.seeded(sheet, fresh_seed(context)))
        context.do(Focus("heading"))  # or Space would deal again, when the leader means to move on

    def on_gate(self, press: Press) -> None:
        super().on_gate(press)
        if self.gate_in_hand == "entrance":  # Both are placed.
            self.context.do(Focus("heading"))

    def _roll_prompt(self) -> str:
        return self.say(leading.ROLL_AGAIN, n=self.repeat) if self.repeat else self.say(leading.ROLL)

    def _spoken(self) -> str:
        say, room = self.say, self.room
        if room.step == GATES_STEP:
            return describe_gates(say, room.gates)
        if room.step == ROUTE_STEP:
            return say.sentences(say(printing.RULES["route"]), say(printing.RULES["ahead"]))
        if room.awaits_roll:
            return say.series([say(playing.ROUND, n=room.step), self._roll_prompt()])
        face = room.faces[room.step - 1]
        return say.sentences(say(playing.ROUND_SPOKEN, n=room.step, face=face), describe_shape(say, room.sheet, face))

    def _invitation(self) -> Markup:
        game = self.room.game_address()
        return slides.invitation(self.say, game and link(self.context.device.site, game))

    def _gates_slide(self) -> Slide:
        say, room, code = self.say, self.room, sheet_parameter(self.room.sheet)
        printed = address("print", seed=room.seed, gates="" if room.seed else gates_parameter(room.gates), sheet=code)
        options = row(
            button("deal", say(leading.NEW_DEAL if room.seed else leading.USE_SEED), "again", "quiet", value="seed"),
            button("deal", say(leading.USE_DIE if room.seed else leading.BY_CHANCE), "dice", "quiet", value="die")
            if room.seed or self.gates_may_move
            else None,
            link_button(printed, say(leading.PRINT), "print", "quiet"),
            link_button(address("room", enter="1", sheet=code), say(leading.ENTER), "pencil", "quiet"),
            look="options",
        )
        heading = say(leading.FIND_GATES if room.sheet.gates else leading.DRAW_GATES)
        return heading, tag("div", self.park(), class_="lot"), (self.gate_cards(), self._invitation(), options)

    def _round_slide(self) -> Slide:
        say, (sheet, seed, _, faces, step) = self.say, self.room
        beside = slides.may_come(say, sheet, possible_faces(faces[:step])) or slides.route_rules(say, "wavy", "ruin")
        if self.room.awaits_roll:
            prompt = tag("h2", self._roll_prompt(), class_=classes("prompt", again=self.repeat))
            shown: Child = (
                prompt,
                self.dice(),
                tag("p", say(leading.REPEATS_COUNT if step == ROUNDS else printing.ROLL_AGAIN)),
            )
        else:
            advice = {1: leading.COVER_STAR, ROUNDS: leading.THEN_ROUTE}.get(step, leading.ANYWHERE)
            # Only the latest roll can change, since the later ones were allowed by it.
            change = (
                None if seed or step < len(faces) else button("change-roll", say(leading.CHANGE_ROLL), "undo", "quiet")
            )
            face = faces[step - 1]
            shown = slides.rolled(say, sheet, face, say(advice), change), slides.every_way(say, sheet, face)
        return say(playing.ROUND, n=step), shown, (beside, legend(say))

    def _route_slide(self) -> Slide:
        say = self.say
        actions = row(
            button("enter", say(leading.ENTER), "pencil", "primary"),
            button("deal", say(leading.NEW_DEAL), "again", "quiet", value="seed" if self.room.seed else "die"),
            look="options",
        )
        beside = tag("h2", say(leading.WINNER)), self._invitation(), actions
        return say(leading.DRAW_ROUTE), (slides.route_rules(say, "route", "ahead"), legend(say)), beside

    def view(self) -> Markup:
        say, room = self.say, self.room
        kind = {GATES_STEP: "gates", ROUTE_STEP: "route"}.get(room.step, "round")
        slide = {"gates": self._gates_slide, "round": self._round_slide, "route": self._route_slide}[kind]
        heading, shown, beside = slide()
        source = say(printing.SEED_IS, seed=room.seed) if room.seed else say(common.REAL_DIE)
        onward = say(leading.BEGIN if room.step == GATES_STEP else leading.NEXT)
        steps = row(
            button("step-back", say(leading.BACK), "back", able=room.step > GATES_STEP),
            button("confirm", onward, "next", "primary", able=room.at(room.step + 1) != room),
            look="steps",
        )
        return tag(
            "div",
            top_bar(say, heading, source, menu=address("menu", sheet=sheet_parameter(room.sheet))),
            tag("div", self.rolls(room.step), steps, class_="lectern"),
            tag("div", shown, class_="wall-main"),
            tag("div", beside, class_="wall-side"),
            class_=f"room at-{kind}",
            data_step=room.step,
        )


def _with_die(context: Context, sheet: Sheet) -> Room:
    return Room(sheet, "", chance_gates(context, sheet), ())


def open_screen(context: Context, parameters: Mapping[str, str]) -> Screen:
    room, sheet = read_room(parameters), read_sheet_parameter(parameters)
    if room and room.setup and "play" in parameters:
        context.home = room.address(play="1")
        return TableTop(Game.first_try(context, begun(context, room.setup)))
    if "enter" in parameters:
        return Entering(context, room if room and not room.seed else _with_die(context, sheet))
    screen = Leading(context, room or Room.seeded(sheet, fresh_seed(context)))
    begun(context, Setup(screen.room.seed, sheet))
    if not room:
        screen.keep(screen.room)
    return screen
