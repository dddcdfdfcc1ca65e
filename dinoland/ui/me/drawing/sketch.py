"""A drawing on the pad. Each change is kept and worn at once, and can be undone."""

from collections.abc import Sequence

from dinoland.records.codes.drawing_code import share_used
from dinoland.records.drawing import PARTS, Drawing, Mark
from dinoland.records.stored.drawings import Portfolio
from dinoland.ui.me.drawing.strokes import Spot, rubbed


class Sketch:
    def __init__(self, portfolio: Portfolio, *, fresh: bool = False) -> None:
        """It goes on with the drawing that is worn, or else the newest. A friend's is never drawn on."""
        self.portfolio, kept, worn = portfolio, portfolio.all(), portfolio.worn_key()
        if fresh := fresh or bool(worn and kept[worn].adopted):
            portfolio.check_room()
        choices = [key for key, one in kept.items() if not one.adopted and (one.drawing.is_blank or not fresh)]
        self.key = max(reversed(choices), key=lambda key: key == worn, default=None)
        self.drawing = kept[self.key].drawing if self.key else portfolio.blank
        self.worn = bool(worn) and self.key == worn
        self.pose = self.drawing.first_pose
        self._seen = kept
        self.done: list[tuple[Drawing, int]] = []  # each as it was before a change, with the pose that changed
        self.undone: list[tuple[Drawing, int]] = []

    @property
    def is_stale(self) -> bool:
        """Whether another screen or tab has changed this portfolio's drawings."""
        return self.portfolio.all() != self._seen

    @property
    def marks(self) -> tuple[Mark, ...]:
        return self.drawing.pages[self.pose]

    def wear(self, worn: bool) -> None:
        self.portfolio.wear(self.key if worn else None)
        self.worn, self._seen = worn, self.portfolio.all()

    def _keep(self, drawing: Drawing) -> None:
        self.key, self.drawing = self.portfolio.keep(drawing, self.key, self.drawing), drawing
        self.wear(True)

    def change(self, drawing: Drawing) -> None:
        if drawing != self.drawing:
            self.done.append((self.drawing, self.pose))
            self.undone.clear()
            self._keep(drawing)

    def step(self, *, back: bool) -> None:
        source, other = (self.done, self.undone) if back else (self.undone, self.done)
        if source:
            drawing, self.pose = source.pop()
            other.append((self.drawing, self.pose))
            self._keep(drawing)

    def _with(self, marks: Sequence[Mark]) -> Drawing:
        return self.drawing.with_page(self.pose, tuple(marks))

    def add(self, marks: Sequence[Mark]) -> bool:
        """As much as there is room for. Says whether that was all."""
        kept = list(marks)
        while kept and share_used(self._with([*self.marks, *kept])) > 1:
            last = kept.pop()
            kept += [last._replace(points=last.points[:-8])] if len(last.points) > 9 else []
        self.change(self._with([*self.marks, *kept]))
        return kept == list(marks)

    def rub(self, spots: Sequence[Spot], thick: bool) -> bool:
        """Says whether it took anything. Cutting a stroke in two takes room, so on a full page the crumbs go too."""
        left, whole = list(rubbed(self.marks, spots, thick)), set(self.marks)
        crumbs = sorted((mark for mark in left if mark not in whole), key=lambda mark: -len(mark.points))
        while share_used(self._with(left)) > 1:
            left.remove(crumbs.pop())
        took = tuple(left) != self.marks
        self.change(self._with(left))
        return took

    def colour(self, part: str, crayon: str) -> None:
        colours = (crayon if name == part else old for name, old in zip(PARTS, self.drawing.colours, strict=True))
        self.change(self.drawing._replace(colours=tuple(colours)))
