"""The hand while building. It holds the enclosure or the path, by what it touches, with no mode to switch."""

from functools import cached_property
from typing import NamedTuple

from dinoland.advice.path import detoured
from dinoland.match.referee import Rules
from dinoland.rules.grid import Cell, Side
from dinoland.rules.park import Park, enclosure
from dinoland.rules.route import Route
from dinoland.ui.board.gestures.bending import Bending, touches_visitors
from dinoland.ui.board.gestures.placing import Placing, cell_under, has_travelled
from dinoland.ui.board.preview import Preview, preview
from dinoland.ui.core.events import Pointer


class _Holding(NamedTuple):
    built: Park
    rules: Rules
    placing: Placing
    resting: Route  # the path when the enclosure is off it. There is none on paper.
    bending: Bending | None = None  # while a finger is on the path, or the visitors are being led
    leading: bool = False  # whether taps and arrows lead the visitors
    pressed: Pointer | None = None  # where a finger that has the path came down
    dead_end: Route = ()  # what the last drag drew in vain, which stays marked until the next touch


class Hand(_Holding):
    """What follows from its fields is worked out once, since every part of a view asks."""

    @cached_property
    def preview(self) -> Preview:
        return preview(self.built, self.placing.placement, self.rules)

    @cached_property
    def path(self) -> Route:
        """As it lies with the enclosure in hand."""
        if self.bending:
            return self.bending.route
        return self.resting and (detoured(self.resting, self.preview.park) or self.resting)

    @cached_property
    def cells(self) -> frozenset[Cell]:
        """Those of the enclosure in hand."""
        placement = self.placing.placement
        return enclosure(self.built.sheet, placement).cells if placement else frozenset()

    @property
    def appearance(self) -> object:
        """All that the player can see of it."""
        bending = self.bending
        return (
            self.placing.appearance,
            self.path,
            self.leading,
            self.dead_end,
            bending and (bending.led, bending.refused),
        )

    def hold(self, placing: Placing) -> "Hand":
        """Touching the enclosure sends the visitors back to the gate."""
        return Hand(self.built, self.rules, placing, self.resting)

    def laid(self, path: Route) -> "Hand":
        """With another path, as after Undo."""
        still = self.hold(self.placing)._replace(resting=path)
        return still._replace(bending=self.bending.laid(still.path), leading=True) if self.bending else still

    def _with_path_in_hand(self) -> "Hand":
        """An enclosure that only hovers gives way."""
        hand = self.hold(self.placing.lift() if self.placing.hovering else self.placing)
        park = hand.preview.park
        return hand._replace(bending=Bending.on(park, hand.path, hand.cells - park.layout.empty))

    def lead(self) -> "Hand":
        return self._with_path_in_hand()._replace(leading=True) if self.resting else self

    def _bent(self, bending: Bending) -> "Hand":
        """Once the finger has lifted, a path that it has changed is the player's own, detour and all."""
        if bending.finger:
            return self._replace(bending=bending)
        changed = bending.route != self.hold(self.placing).path
        resting = bending.route if changed else self.resting
        return self._replace(resting=resting, bending=bending if self.leading else None, pressed=None)

    def step(self, side: Side) -> "Hand":
        return self._bent(self.bending.step(side)) if self.bending else self.hold(self.placing.nudge(side))

    def tap(self, cell: Cell) -> "Hand":
        if self.bending and not self.placing.covers(cell):
            return self._bent(self.bending.tap(cell))
        return self.hold(self.placing.tap(cell))

    def back(self) -> "Hand":
        return self._bent(self.bending.back()) if self.bending else self.hold(self.placing.lift())

    def would_take_path(self, pointer: Pointer) -> bool:
        cell = cell_under(pointer)
        if not self.resting or self.placing.covers(cell):
            return False
        on_path = cell in (self.resting if self.placing.hovering else self.path)
        return on_path or touches_visitors(self.built.gates.entrance, pointer)

    def _press(self, pointer: Pointer) -> "Hand":
        cell = cell_under(pointer)
        leads = self.leading and self.built.sheet.grid.holds(cell) and not self.placing.covers(cell)
        if not (leads or self.would_take_path(pointer)):
            return self.hold(self.placing.point(pointer))
        hand = self if self.bending else self._with_path_in_hand()
        return hand._replace(bending=hand.bending and hand.bending.point(pointer), pressed=pointer)

    def point(self, pointer: Pointer) -> "Hand":
        bending, pressed = self.bending, self.pressed
        if pointer.kind == "down":
            return self._press(pointer)
        if not (bending and pressed):
            return self if self.leading else self.hold(self.placing.point(pointer))
        if pointer.kind == "drag" and bending.may_be_tap and not has_travelled(pressed, pointer):
            return self
        if pointer.kind == "up" and bending.may_be_tap and not self.leading:
            if touches_visitors(self.built.gates.entrance, pressed):
                return self.lead()
            return self.hold(self.placing.tap(cell_under(pressed)))
        moved = self._bent(bending.point(pointer))
        return moved if moved.bending else moved._replace(dead_end=bending.dead_end)
