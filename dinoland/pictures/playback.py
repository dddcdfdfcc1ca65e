"""A finished park, at any moment of being built, walked and spied on."""

from typing import NamedTuple

from markupsafe import Markup

from dinoland.match.plot import Plot
from dinoland.pictures.board import layers
from dinoland.pictures.markup import join, tag
from dinoland.pictures.scenery import PLAIN, Scenery
from dinoland.pictures.trail import greeting, thread, trail, walked
from dinoland.rules.park import Park
from dinoland.rules.route import Route, score, turned_round


class Moment(NamedTuple):
    park: Park
    route: Route = ()
    spy_route: Route = ()

    @property
    def score(self) -> int:
        return score(self.park, self.route) - score(turned_round(self.park), self.spy_route)


def final_moment(plot: Plot) -> Moment:
    assert plot.park, "a park without gates has nothing to show"
    return Moment(plot.park, plot.route or (), plot.spy_route or ())


def moments(plot: Plot, *, building: bool) -> list[Moment]:
    park, route, spy_route = final_moment(plot)
    rounds = range(len(park.placements) + 1) if building else ()
    return [
        *(Moment(park._replace(placements=park.placements[:count])) for count in rounds),
        *(Moment(park, route[: step + 1]) for step in range(len(route))),
        *(Moment(park, route, spy_route[: step + 1]) for step in range(len(spy_route))),
    ]


def moment_layers(moment: Moment, *, walking: bool = False, hooks: bool = False, scenery: Scenery = PLAIN) -> Markup:
    park, route, spy_route = moment
    spied = turned_round(park)
    ground = layers(park, join(trail(park, route), thread(spied, spy_route)), hooks=hooks, scenery=scenery)
    return join(
        tag("g", ground, class_=greeting(park, route) if walking else None),
        walked(park, route, walking=walking and not spy_route),
        walked(spied, spy_route, walking=walking, spy=True),
    )
