"""A finished park, at any moment of being built, walked and spied on."""

from typing import NamedTuple

from markupsafe import Markup

from dinoland.match.plot import Plot
from dinoland.pictures.board import layers
from dinoland.pictures.layers import layer, live_cheers, live_enclosures, live_ground, live_landmark, live_walk
from dinoland.pictures.marks import rubble
from dinoland.pictures.markup import join
from dinoland.pictures.scenery import PLAIN, Scenery
from dinoland.pictures.trail import thread, trail, walked
from dinoland.rules.park import Park
from dinoland.rules.route import Route, score, sightings, turned_round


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


def _trails(moment: Moment, hook: bool) -> Markup:
    return join(trail(moment.park, moment.route, hook=hook), thread(turned_round(moment.park), moment.spy_route))


def moment_picture(moment: Moment, *, hooks: bool = False, scenery: Scenery = PLAIN) -> Markup:
    """For inside one still SVG."""
    park, route, spy_route = moment
    ground = layers(park, _trails(moment, hooks), hooks=hooks, scenery=scenery)
    return join(ground, walked(park, route), walked(turned_round(park), spy_route, spy=True))


def _to_a_rest(park: Park, route: Route) -> Route:
    """The visitors stay in the middle of their walk, where they hide no points."""
    scoring = {seen.step for seen in sightings(park, route)}
    rest = min(range(len(route)), key=lambda step: (step in scoring, abs(2 * step - len(route))), default=0)
    return route[: rest + 1]


def live_moment(moment: Moment, scenery: Scenery, *, walking: bool = False, hooks: bool = False) -> Markup:
    park, route, spy_route = moment
    return join(
        live_ground(park, scenery, hooks=hooks),
        layer(park.sheet.grid, "under", _trails(moment, hooks)),
        live_landmark(scenery.landmark, park),
        live_enclosures(park, scenery, hooks=hooks, greeted=(park, route) if walking else None),
        layer(park.sheet.grid, "over", rubble(tuple(park.layout.broken))),
        live_walk(park, route, route if walking and not spy_route else _to_a_rest(park, route)),
        live_walk(turned_round(park), spy_route, spy_route if walking else (), spy=True),
        live_cheers(scenery.wishes, park, route),
    )
