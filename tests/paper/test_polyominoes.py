"""Turning and mirroring, against the published counts of polyominoes (OEIS A000105, A000988 and A001168)."""

import pytest

from dinoland.rules.grid import SIDES, beside
from dinoland.rules.shape import make_shape, orientations, oriented


def lying(shape, may_mirror=True):
    return [oriented(shape, *way) for way in orientations(shape, may_mirror)]


def polyominoes(size, may_mirror=True):
    """One of each that can't be turned, or mirrored if that is allowed, into another."""
    shapes = {make_shape(frozenset({(0, 0)}), {})}
    for _ in range(size - 1):
        grown = {frozenset({*cells, beside(cell, side)}) for cells, _ in shapes for cell in cells for side in SIDES} - {
            frozenset(cells) for cells, _ in shapes
        }
        shapes = {min(lying(make_shape(cells, {}), may_mirror)) for cells in grown}
    return shapes


@pytest.mark.parametrize(("size", "free", "one_sided", "fixed"), [(4, 5, 7, 19), (5, 12, 18, 63), (6, 35, 60, 216)])
def test_the_free_polyominoes_lie_in_as_many_ways_as_there_are_fixed_ones(size, free, one_sided, fixed):
    assert len(polyominoes(size)) == free
    assert sum(len(lying(shape)) for shape in polyominoes(size)) == fixed
    assert len(polyominoes(size, may_mirror=False)) == one_sided
    assert sum(len(lying(shape, may_mirror=False)) for shape in polyominoes(size, may_mirror=False)) == fixed
