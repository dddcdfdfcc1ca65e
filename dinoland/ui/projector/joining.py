"""A phone joins a class that has rolled a real die."""

from dinoland.records.codes.classroom import read_classroom
from dinoland.ui.context import Context
from dinoland.ui.game.game import Game
from dinoland.ui.game.opening import begun
from dinoland.ui.game.screen import GameScreen
from dinoland.ui.projector.screen import Leading
from dinoland.ui.screen import Parameters, Screen


def join(context: Context, parameters: Parameters) -> Screen:
    classroom = read_classroom(parameters)
    if not (classroom and classroom.setup):
        return Leading(context, parameters)
    return GameScreen(context, parameters, Game.first_try(context, begun(context, classroom.setup)))
