"""The pad."""

from collections.abc import Sequence
from math import dist

from markupsafe import Markup

from dinoland.pictures.drawing import WIDTHS, drawable, page
from dinoland.pictures.enclosure import bare_enclosure
from dinoland.pictures.geometry import UNIT, middle
from dinoland.pictures.markup import join, tag
from dinoland.pictures.poses import our_dinosaur
from dinoland.pictures.tokens import avatar
from dinoland.records.codes.links import read_sheet_parameter
from dinoland.records.drawing import CRAYONS, PARTS, POSES, STICKERS, TOOLS, Mark
from dinoland.rules.grid import STEPS, cell_name
from dinoland.ui.core.actions import Action
from dinoland.ui.core.context import Context
from dinoland.ui.core.events import Drawn, Event, Press, Returned, TabResumed
from dinoland.ui.core.screen import Parameters, Screen
from dinoland.ui.me.drawing.kit import RUBBER, PadAction, kit, part_buttons, species_buttons, switch_button
from dinoland.ui.me.drawing.showing import (
    chosen_face,
    drawing_link,
    drawing_name,
    fenced_shape,
    framed,
    pen_address,
    pen_of,
)
from dinoland.ui.me.drawing.sketch import Sketch
from dinoland.ui.me.drawing.strokes import RUBBER_RADII, Spot, leaves_ink, strokes
from dinoland.ui.widgets.controls import button, link_button, row
from dinoland.ui.widgets.frames import board_frame, top_bar
from dinoland.words.names import player_names, species_name

_TAP = 12  # the furthest that a child's finger wanders in one
_AIM_STEP = 10  # for each press of an arrow


class DrawingPad(Screen):
    phase = "draw"
    keys = frozenset({Action.MOVE, Action.TAP, Action.CONFIRM, Action.UNDO, Action.REDO, Action.TURN})

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.sheet = read_sheet_parameter(parameters)
        self.tool = self.crayon = "green"
        self.thick = True
        self._sketches: dict[int, Sketch] = {}  # by face, so that each keeps its undo
        self._turn_to(chosen_face(context, parameters.get("draw", "")), fresh="new" in parameters)

    def _turn_to(self, face: int, *, fresh: bool = False) -> None:
        context = self.context
        if face not in self._sketches or self._sketches[face].is_stale:
            self._sketches[face] = Sketch(pen_of(context, self.sheet, face), fresh=fresh)
        self.face, self.sketch = face, self._sketches[face]
        self.aim: Spot | None = None  # the keyboard's
        context.set_address(pen_address("draw", self.sheet, face))
        if self.sketch.portfolio.unread:
            context.notify(self.say("draw.unreadable"))

    def update(self, event: Event) -> None:
        context, sketch = self.context, self.sketch
        match event:
            case Returned() | TabResumed() if sketch.is_stale:
                self._turn_to(self.face)
            case Drawn(spots, part) if spots:
                self.aim = None
                self._use_tool([self._inside(spot) for spot in spots], part)
            case Press(PadAction.SPECIES, face):
                self._turn_to(int(face))
            case Press(PadAction.TOOL, tool) if tool in (*TOOLS, RUBBER):
                self.tool, self.crayon = tool, tool if tool in CRAYONS else self.crayon
            case Press(PadAction.WIDTH, width):
                self.thick = width == "thick"
            case Press(PadAction.OUTLINE):
                sketch = self._page_on_view()
                sketch.change(sketch.drawing._replace(outlined=not sketch.drawing.outlined))
            case Press(PadAction.PART, part):
                self._colour(part)
            case Press(PadAction.OURS):
                sketch.wear(self._shows_ours)
                context.flash(
                    self.say("draw.yours-again" if sketch.worn and not sketch.drawing.is_blank else "draw.ours-again")
                )
            case Press(Action.TURN):
                sketch.pose, self.aim = (sketch.pose + 1) % POSES, None
            case Press(Action.UNDO | Action.REDO as way):
                sketch.step(back=way == Action.UNDO)
            case Press(Action.MOVE, side):
                self._move_aim(*STEPS[side])
            case Press(Action.TAP | Action.CONFIRM):
                self._use_tool([self.aim]) if self.aim else self._move_aim(0, 0)

    @property
    def _shows_ours(self) -> bool:
        return not (self.sketch.worn or self.sketch.drawing.is_blank)

    def _page_on_view(self) -> Sketch:
        """A drawing that ours stands in for is never marked unseen: a new page is begun."""
        if self._shows_ours:
            pose = self.sketch.pose
            self.sketch = self._sketches[self.face] = Sketch(self.sketch.portfolio, fresh=True)
            self.sketch.pose = pose
        return self.sketch

    def _inside(self, spot: Spot) -> Spot:
        shape = self.sketch.drawing.shape(self.sketch.pose)
        return max(0, min(spot[0], shape.width * UNIT)), max(0, min(spot[1], shape.height * UNIT))

    def _move_aim(self, across: int, down: int) -> None:
        x, y = self.aim or middle(self.sketch.drawing.shape(self.sketch.pose).cells[0])
        x, y = self.aim = self._inside((x + across * _AIM_STEP, y + down * _AIM_STEP))
        self.context.announce(cell_name((int(x) // UNIT, int(y) // UNIT)))
        self.context.focus("canvas")

    def _colour(self, part: str) -> None:
        crayon = "" if self.tool == RUBBER else self.crayon
        self._page_on_view().colour(part, crayon)
        self.context.announce(self.say.series([self.say(f"part.{part}"), self.say(f"tool.{crayon or RUBBER}")]))

    def _use_tool(self, spots: Sequence[Spot], part: str = "") -> None:
        tool, (x, y), shape = self.tool, spots[-1], self.sketch.drawing.shape(self.sketch.pose)
        on_part = part in PARTS and not self._shows_ours and all(dist(spots[0], spot) < _TAP for spot in spots)
        shows = leaves_ink(shape, spots[-1:] if tool in STICKERS else spots) or (on_part and tool in CRAYONS)
        if self._shows_ours if tool == RUBBER else not shows:
            return
        sketch = self._page_on_view()
        if tool == RUBBER:
            if not sketch.rub(spots, self.thick) and on_part:
                self._colour(part)
        elif on_part and tool in CRAYONS:
            self._colour(part)
        else:
            stuck = [Mark(tool, self.thick, ((round(x), round(y)),))] if tool in STICKERS else None
            if not sketch.add(stuck or list(strokes(tool, self.thick, spots))):
                self.context.flash(self.say("draw.full"))
            elif stuck:
                self.context.sound("pick")
                self.context.announce(self.say(f"tool.{tool}"))

    def _canvas(self) -> Markup:
        sketch, drawing, tool = self.sketch, self.sketch.drawing, self.tool
        shape, ours = (
            fenced_shape(drawing, sketch.pose, self.sheet),
            our_dinosaur(self.face, drawing.shape(), sketch.pose),
        )
        own = tag("g", page(drawing, sketch.pose, "pad"), data_drawing=not drawing.is_blank)
        guide = None if drawing.outlined else ours
        width = 2 * RUBBER_RADII[self.thick] if tool == RUBBER else WIDTHS[self.thick]
        wet = tag("path", data_wet=width, class_=f"in-{tool}", clip_path="url(#pad-edge)")
        inside = (
            tag("path", d=drawable(shape), class_="sheet"),
            tag("g", guide, class_="guide"),
            tag("g", own, visibility="hidden") + ours if self._shows_ours else own,
            None if tool in STICKERS else wet,
        )
        aim = tag("circle", cx=self.aim[0], cy=self.aim[1], r=12, class_="aim") if self.aim else None
        return framed(
            self.face,
            shape,
            "canvas",
            bare_enclosure(shape, inside),
            aim,
            id="canvas",
            data_canvas=True,
            data_link=drawing_link(self.context, drawing),
            tabindex=0,
            role="application",
            aria_label=self.say("draw.canvas"),
        )

    def view(self) -> Markup:
        say, sketch, face, drawing = self.say, self.sketch, self.face, self.sketch.drawing
        tools = (
            button(Action.UNDO, say("game.undo"), "undo", "bare", enabled=bool(sketch.done)),
            button(Action.REDO, say("game.redo"), "redo", "bare", enabled=bool(sketch.undone)),
            species_buttons(say, self.sheet, face),
        )
        buttons = row(
            switch_button(
                PadAction.OUTLINE, tag("span", avatar(face), class_="plain"), say("draw.outline"), drawing.outlined
            ),
            button(Action.TURN, say("game.turn"), "turn", "stacked"),
            switch_button(PadAction.OURS, avatar(face), say("draw.ours"), self._shows_ours),
            link_button(pen_address("gallery", self.sheet, face), say("draw.done"), "check", "primary"),
            style="buttons",
        )
        heading = drawing_name(say, drawing, self.sheet)
        under = (
            species_name(say, self.sheet, face)
            if drawing.name
            else say("draw.tap-parts" if drawing.outlined else "draw.title")
        )
        store = self.context.store
        whose = player_names(say, store.people.players)[store.player.id]
        who = (tag("b", tag("bdi", whose)), " · ") if len(store.people.players) > 1 else None
        return board_frame(
            top_bar(say, heading, (who, under), tools, back=self.context.last_game.address),
            join(self._canvas(), part_buttons(say) if drawing.outlined else None),
            kit(say, self.tool, self.crayon, self.thick),
            buttons,
            style="easel",
        )
