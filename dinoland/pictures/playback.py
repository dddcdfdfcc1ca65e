"""A finished park: as it stands, or being built, walked and spied on."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from dinoland.match.plot import Plot
from dinoland.pictures.board import layers
from dinoland.pictures.land import view_box
from dinoland.pictures.layers import (
    layer,
    live_cheers,
    live_enclosures,
    live_ground,
    live_landmark,
    live_walk,
    on_cell,
    spot,
)
from dinoland.pictures.marks import rubble
from dinoland.pictures.markup import Child, join, tag
from dinoland.pictures.route import route_picture, sighting_mark, thread, walked, walker
from dinoland.pictures.scenery import PLAIN, Scenery
from dinoland.pictures.show import answering, appearing, cued, moving
from dinoland.pictures.wishes import cheered_at, heart
from dinoland.rules.grid import Grid
from dinoland.rules.park import Park
from dinoland.rules.route import Route, enclosure_seen, sightings, turned_round
from dinoland.rules.wishes import Wish, is_granted

_BUILD, _STEP, _LOOK, _PAUSE = 650, 190, 230, 500  # milliseconds


class Finished(NamedTuple):
    park: Park
    route: Route = ()
    spy_route: Route = ()


def finished_park(plot: Plot) -> Finished:
    assert plot.park, "a park without gates has nothing to show"
    return Finished(plot.park, plot.route or (), plot.spy_route or ())


class Stroll(NamedTuple):
    """One walk through a park, with the time at which each cell is reached."""

    park: Park  # turned round, for a spy
    route: Route
    times: tuple[int, ...]
    spy: bool

    def granted_at(self, wish: Wish) -> int | None:
        steps = range(len(self.route))
        return next((self.times[n] for n in steps if is_granted(wish, self.park, self.route[: n + 1])), None)


class Timeline(NamedTuple):
    built: tuple[int, ...]  # when each enclosure appears, if the building is shown
    strolls: tuple[Stroll, ...]
    end: int

    @property
    def scores(self) -> tuple[tuple[int, int], ...]:
        """The score from each time on."""
        scores = [(0, 0)]
        for stroll in self.strolls:
            for seen in sightings(stroll.park, stroll.route):
                scores.append((stroll.times[seen.step], scores[-1][1] + (-seen.points if stroll.spy else seen.points)))
        return tuple(scores)


@lru_cache(maxsize=4)
def timeline(finished: Finished, *, building: bool, given: int = 0) -> Timeline:
    """The first `given` enclosures stand from the start. Visitors stop for a moment wherever they see something."""
    built = tuple(_BUILD * max(0, n + 1 - given) for n in range(len(finished.park.placements))) if building else ()
    now, strolls = max(built, default=0), []
    for park, route, spy in (
        (finished.park, finished.route, False),
        (turned_round(finished.park), finished.spy_route, True),
    ):
        stops, times, now = {seen.step for seen in sightings(park, route)}, [], now + _PAUSE * bool(route)
        for step in range(len(route)):
            times.append(now)
            now += _STEP + _LOOK * (step in stops)
        strolls += [Stroll(park, route, tuple(times), spy)] if route else []
    return Timeline(built, tuple(strolls), now + _PAUSE)


def _route_pictures(finished: Finished, hook: bool) -> Markup:
    park, route, spy_route = finished
    return join(route_picture(park, route, hook=hook), thread(turned_round(park), spy_route))


def still_park(finished: Finished, *, hooks: bool = False, scenery: Scenery = PLAIN, under: Child = None) -> Markup:
    """For inside one SVG. `under` lies on the grass."""
    park, route, spy_route = finished
    ground = layers(park, (_route_pictures(finished, hooks), under), hooks=hooks, scenery=scenery)
    return join(ground, walked(park, route), walked(turned_round(park), spy_route, spy=True))


def _strolling(stroll: Stroll, wishes: tuple[Wish, ...]) -> Markup:
    """Whoever walks, the points as they are seen, and a heart where each wish is granted."""
    park, route, times, spy = stroll
    places = [f"translate({100 * x}%,{100 * y}%)" for x, y in route]
    leaving = (time - _STEP for time in times[1:])
    frames = sorted([(0, places[0]), *zip(times, places, strict=True), *zip(leaving, places, strict=False)])
    figure = on_cell(walker((0, 0), spy), "", **cued(appearing(times[0] - _PAUSE)))
    style = "spied" if spy else ""
    points = (
        spot(cell, "", on_cell(sighting_mark((0, 0), side, worth, style), "", **cued(appearing(times[n]))))
        for n, cell, side, worth in sightings(park, route)
    )
    hearts = (
        spot(cell, "cheer", heart(full=True), **cued(appearing(stroll.granted_at(wish) or 0)))
        for wish in (() if spy else wishes)
        if (cell := cheered_at(wish, park, route))
    )
    return tag("div", spot((0, 0), "walker", figure, **cued(moving(frames))), points, hearts, class_="layer strolling")


def _to_a_rest(park: Park, route: Route) -> Route:
    """The visitors stay in the middle of their walk, where they hide no points."""
    scoring = {seen.step for seen in sightings(park, route)}
    rest = min(range(len(route)), key=lambda step: (step in scoring, abs(2 * step - len(route))), default=0)
    return route[: rest + 1]


def live_park(
    finished: Finished, scenery: Scenery, show: Timeline | None = None, *, hooks: bool = False, under: Child = None
) -> Markup:
    """The layers of the board in play."""
    park, route, spy_route = finished
    seen = [
        (enclosure_seen(park, one), stroll.times[one.step])
        for stroll in (show.strolls if show else ())
        for one in sightings(stroll.park, stroll.route)
    ]
    cues = tuple(
        (*(appearing(show.built[index]) if show.built else ()), *answering(at for which, at in seen if which == index))
        for index in range(len(park.placements))
        if show
    )
    paving = appearing(show.built[-1] + _PAUSE // 2) if show and show.built else ()
    at_rest = (
        live_walk(park, route, _to_a_rest(park, route)),
        live_walk(turned_round(park), spy_route, (), spy=True),
        live_cheers(scenery.wishes, park, route),
    )
    return join(
        live_ground(park, scenery, hooks=hooks),
        layer(park.sheet.grid, "under", _route_pictures(finished, hooks), cues=paving),
        layer(park.sheet.grid, "marks", under) if under else None,
        live_landmark(scenery.landmark, park),
        live_enclosures(park, scenery, hooks=hooks, cues=cues),
        layer(park.sheet.grid, "over", rubble(tuple(park.layout.broken)), cues=paving),
        (_strolling(stroll, scenery.wishes) for stroll in show.strolls) if show else at_rest,
    )


def park_of_a_pair(finished: Finished, scenery: Scenery, show: Timeline | None, label: str, *, hooks: bool) -> Markup:
    """A small park that takes no input, so that two can stand side by side."""
    park, grid = finished.park, finished.park.sheet.grid
    resting = walker(_to_a_rest(park, finished.route)[-1]) if finished.route else None
    ground = layers(park, _route_pictures(finished, hooks), hooks=hooks, scenery=scenery) if show else None
    still = ground or (still_park(finished, hooks=hooks, scenery=scenery), resting)
    strolls = (_strolling(stroll, scenery.wishes) for stroll in show.strolls) if show else None
    return small_board(grid, label, tag("svg", still, viewBox=view_box(grid), class_="layer"), strolls)


def small_board(grid: Grid, label: str, *stack: Child) -> Markup:
    style = f"art park board columns-{grid.width} rows-{grid.height}"
    return tag("div", tag("div", stack, class_="plot"), class_=style, role="img", aria_label=label)
