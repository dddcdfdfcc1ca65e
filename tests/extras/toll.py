"""A variant for the tests: no enclosure may lie in the top row, and each step of the route costs a point."""

from dinoland.match.referee import Variant


def _below_the_top_row(_, placement):
    return placement.at[1] > 0


def _tolls(plot):
    return 1 - len(plot.route)


VARIANT = Variant("toll", flag=128, limit=_below_the_top_row, points=_tolls)
