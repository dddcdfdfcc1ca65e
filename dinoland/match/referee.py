"""What a variant may change, and the referee who deals out a record's moves under it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from dinoland.match.plot import Plot, Task, Turn
from dinoland.match.record import Record, Walk
from dinoland.rules.grid import Gates
from dinoland.rules.park import Fault, Park, Placement, build, cuts_gates_off, enclosure, gates_joined, legal_placements
from dinoland.rules.refusal import Illegal
from dinoland.rules.route import Route, check_route, score
from dinoland.rules.sheet import ROUNDS, Sheet

_Kind = TypeVar("_Kind", Gates, Placement, Walk)
Limit = Callable[[Sheet, Placement], bool]  # whether an enclosure may lie so


class Variant(NamedTuple):
    """Its words are `variant.NAME.name`, `.note`, and `.sum` if it has `points`."""

    name: str  # which is in links and in the deal's hash, so it never changes
    flag: int  # its bit in a record's code
    first_turns: Callable[["Referee", int], Plot] | None = None  # gives an owner their park, in place of the deal
    inherited: int = 0  # how many enclosures those turns build
    keeps_route: tuple[int, ...] = ()  # rounds that may not cut the gates off; with no other place, building ends
    limit: Limit | None = None
    settle: Callable[[Plot, Sequence[Plot]], Plot] | None = None  # judges a park beside all the others
    last_turns: Callable[["Referee", int, Sequence[Plot]], Plot] | None = None
    points: Callable[[Plot], int] | None = None  # added to a walked park's score
    walked_back: bool = False  # whether a walk from the exit counts against the park, which the rival allows for


class Rules(NamedTuple):
    """A game's variants, taken together."""

    variants: tuple[Variant, ...] = ()

    @property
    def inherited(self) -> int:
        return sum(variant.inherited for variant in self.variants)

    @property
    def walked_back(self) -> bool:
        return any(variant.walked_back for variant in self.variants)

    @property
    def limits(self) -> tuple[Limit, ...]:
        return tuple(variant.limit for variant in self.variants if variant.limit)

    def keeps_route(self, round_number: int) -> bool:
        return any(round_number in variant.keeps_route for variant in self.variants)

    def fault(self, park: Park, placement: Placement) -> Fault | None:
        """Why a placement that the base game allows may not be built."""
        if not all(limit(park.sheet, placement) for limit in self.limits):
            return Fault("variant-limit", tuple(sorted(enclosure(park.sheet, placement).cells)))
        if self.keeps_route(len(park.placements) + 1) and cuts_gates_off(park, placement):
            return Fault("must-keep-route", tuple(gate.cell for gate in park.gates))
        return None

    def fits(self, park: Park, face: int) -> bool:
        return any(not self.fault(park, placement) for placement in legal_placements(park, face))

    def has_safe_place(self, park: Park, face: int) -> bool:
        """Whether it fits anywhere that leaves the gates joined."""
        return any(not (cuts_gates_off(park, one) or self.fault(park, one)) for one in legal_placements(park, face))


BASE_GAME = Rules()


class Referee:
    def __init__(self, record: Record, rules: Rules) -> None:
        self.setup, self.rules = record.setup, rules
        self.deal = record.setup.deal
        self.unplayed = [list(seat.moves) for seat in record.seats]
        self.turns: list[Turn | None] = [None] * len(record.seats)

    def neighbour(self, seat: int, steps: int) -> int:
        return (seat + steps) % len(self.turns)

    def take(self, turn: Turn, kind: type[_Kind]) -> _Kind | None:
        """The actor's next move, or None with the turn left open."""
        if not self.unplayed[turn.actor]:
            self.turns[turn.actor] = turn
            return None
        move = self.unplayed[turn.actor].pop(0)
        if not isinstance(move, kind):
            raise Illegal("out-of-turn")
        return move

    def build_next(self, actor: int, owner: int, park: Park) -> Park | None:
        placement = self.take(Turn(actor, owner, Task.BUILD), Placement)
        if placement is None:
            return None
        if placement.face != self.deal.faces[len(park.placements)]:
            raise Illegal("faces", round=len(park.placements) + 1)
        built = build(park, placement)
        if fault := self.rules.fault(park, placement):
            raise Illegal(fault.code)
        return built

    def walk(self, turn: Turn, park: Park) -> Route | None:
        walk = self.take(turn, Walk)
        if walk is None:
            return None
        check_route(park, walk.route)
        return walk.route

    def play(self, owner: int, park: Park) -> Plot:
        """An owner's own turns: the rest of the building, and the route."""
        for face in self.deal.faces[len(park.placements) : ROUNDS]:
            waiting = self.unplayed[owner]
            # A stored placement is checked as it is built, which spares a search for room.
            stored = bool(waiting) and isinstance(waiting[0], Placement) and waiting[0].face == face
            if not stored and not self.rules.fits(park, face):
                if self.rules.keeps_route(len(park.placements) + 1):
                    break
                return Plot(park, loss="no-room")
            built = self.build_next(owner, owner, park)
            if built is None:
                return Plot(park)
            park = built
            if not gates_joined(park):
                return Plot(park, loss="cut-off")
        route = self.walk(Turn(owner, owner, Task.WALK), park)
        return Plot(park, route, own_score=score(park, route) if route else 0)
