"""Gates, in words and under a leader's or an author's finger."""

from markupsafe import Markup

from dinoland.pictures.paper import empty_park
from dinoland.rules.deal import deal
from dinoland.rules.grid import Edge, Gate, Gates, cell_name
from dinoland.rules.sheet import Sheet
from dinoland.ui.core.actions import Action
from dinoland.ui.core.context import Context
from dinoland.ui.widgets.pad import edge_buttons, pad
from dinoland.words.spoken import describe_gate
from dinoland.words.voice import Voice

GATE_WORDS = {"entrance": "game.entrance", "exit": "game.exit"}  # by the field of `Gates`


def chance_gates(context: Context, sheet: Sheet) -> Gates:
    """As a seed would pick them, so a sheet's fixed gates stay."""
    return deal(str(context.device.random()), sheet).gates


def place_name(say: Voice, edge: Edge) -> str:
    return say("projector.place", cell=cell_name(edge[0]), side=say(f"side.{edge[1]}"))


def describe_gates(say: Voice, gates: Gates) -> str:
    return say.sentences(describe_gate(say, gates.entrance, True), describe_gate(say, gates.exit, False))


def with_gate(gates: Gates, which: str, gate: Gate) -> Gates:
    """One gate moved. If it lands on the other's cell the two change places, so that they never share one."""
    moved, other = gates if which == "entrance" else gates[::-1]
    other = moved if other.cell == gate.cell else other
    return Gates(gate, other) if which == "entrance" else Gates(other, gate)


def gate_pad(say: Voice, sheet: Sheet, gates: Gates, which: str) -> Markup:
    """A press of `gate` brings the place's name."""
    word, in_hand = say(GATE_WORDS[which]), getattr(gates, which)
    buttons = edge_buttons(
        Action.GATE,
        sheet.grid.gates(),
        lambda edge: say("projector.put-gate", gate=word, place=place_name(say, edge)),
        lambda edge: edge == in_hand,
    )
    return pad(sheet.grid, "walled", empty_park(sheet, gates), buttons, say("game.park"))
