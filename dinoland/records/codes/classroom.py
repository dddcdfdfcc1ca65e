"""How far a room has come. It is all in the address, so that a reload loses nothing."""

from collections.abc import Mapping
from typing import NamedTuple

from dinoland.match.record import Setup
from dinoland.records.codes.links import address, read_sheet_parameter, seed_address, sheet_parameter
from dinoland.rules.deal import Deal, deal
from dinoland.rules.grid import Gates, gate_name, parse_gate
from dinoland.rules.park import possible_faces
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import tidy_seed
from dinoland.rules.sheet import ROUNDS, Sheet, gates_are_legal

GATES_STEP, ROUTE_STEP = 0, ROUNDS + 1  # The rounds are the steps between.


class Classroom(NamedTuple):
    sheet: Sheet
    seed: str  # empty for a real die
    gates: Gates
    faces: tuple[int, ...]  # all of a seed's, or a real die's so far
    step: int = GATES_STEP

    @classmethod
    def seeded(cls, sheet: Sheet, seed: str) -> "Classroom":
        return cls(sheet, seed, *deal(seed, sheet))

    @classmethod
    def of(cls, setup: Setup) -> "Classroom":
        return cls(setup.sheet, setup.seed or "", *setup.deal)

    @property
    def setup(self) -> Setup | None:
        """The game to play on a screen, once the whole deal is known."""
        return Setup(self.seed or Deal(self.gates, self.faces), self.sheet) if len(self.faces) == ROUNDS else None

    @property
    def awaits_roll(self) -> bool:
        return len(self.faces) < self.step <= ROUNDS

    def at(self, step: int) -> "Classroom":
        """The room at `step`, or as near as it can get without another roll."""
        return self._replace(step=max(GATES_STEP, min(step, len(self.faces) + 1)))

    def rolled(self, face: int, number: int = 0) -> "Classroom":
        """With the next roll, or with round `number`'s changed.

        If a later round has that face and may not repeat it, the two change places.
        """
        faces, at = list(self.faces), number - 1 if number else len(self.faces)
        if face not in possible_faces(self.faces[:at]):
            raise Refusal("faces")
        if face in faces[at : ROUNDS - 1]:
            faces[faces.index(face)] = faces[at]
        faces[at : at + 1] = [face]
        return self._replace(faces=tuple(faces))

    def deal_parameters(self) -> dict[str, str]:
        rolls = {"gates": _gates_parameter(self.gates), "rolls": "".join(map(str, self.faces))}
        return {"seed": self.seed} if self.seed else rolls

    def address(self, **more: str) -> str:
        step, sheet = str(self.step or ""), sheet_parameter(self.sheet)
        return address("room", **self.deal_parameters(), step=step, **more, sheet=sheet)

    def game_address(self) -> str | None:
        """Where a phone plays this deal."""
        if self.seed:
            return seed_address(self.seed, self.sheet)
        return self.at(GATES_STEP).address(play="1") if self.setup else None


def _gates_parameter(gates: Gates) -> str:
    return "-".join(map(gate_name, gates))


def _read_gates(sheet: Sheet, text: str) -> Gates:
    entrance, _, way_out = text.partition("-")
    gates = Gates(parse_gate(entrance), parse_gate(way_out))
    if not gates_are_legal(sheet.grid, gates):
        raise Refusal("gates")
    return sheet.gates or gates


def read_classroom(parameters: Mapping[str, str]) -> Classroom | None:
    """The room in an address, or None if that names no deal yet."""
    sheet, step = read_sheet_parameter(parameters), parameters.get("step", "0")
    rolls = parameters.get("rolls", "")
    if len(step) != 1 or not set(step + rolls) <= set("0123456789"):
        raise Refusal("damaged")
    if "seed" in parameters:
        return Classroom.seeded(sheet, tidy_seed(parameters["seed"])).at(int(step))
    if "gates" not in parameters:
        return None
    classroom = Classroom(sheet, "", _read_gates(sheet, parameters["gates"]), ())
    for digit in rolls:
        classroom = classroom.rolled(int(digit))
    return classroom.at(int(step))
