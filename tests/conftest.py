import gc

import pytest

from tests.ui.tab import DEVICE_CHANCE

gc.set_threshold(50_000)  # The game makes many tuples and few cycles, so collecting often only takes time.


@pytest.fixture(autouse=True)
def same_chance():
    """A test draws the same ids and seeds whichever tests its worker has run before it."""
    DEVICE_CHANCE.seed(1)  # The players in the golden files have the ids that 0 gives.
