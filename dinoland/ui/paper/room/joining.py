"""A phone joins a class that has rolled a real die."""

from dinoland.records.codes.classroom import read_classroom
from dinoland.ui.core.context import Context
from dinoland.ui.core.screen import Parameters, Screen
from dinoland.ui.game.game import Game
from dinoland.ui.game.screen import GameScreen
from dinoland.ui.game.taking_in import begun
from dinoland.ui.paper.room.screen import Leading


def join(context: Context, parameters: Parameters) -> Screen:
    classroom = read_classroom(parameters)
    if not (classroom and classroom.setup):
        return Leading(context, parameters)
    return GameScreen(context, parameters, Game.first_try(context, begun(context, classroom.setup)))
