"""A short, seeded stand-in for `./run fuzz`, and what that has found."""

from random import Random

import pytest

from tests.fuzz.readers import READERS, SAMPLES, feed


def mutated(content, chance):
    content = bytearray(content)
    for _ in range(chance.choice([1, 1, 2, 5])):
        at = chance.randrange(len(content) + 1)
        content[at : at + chance.choice([0, 1, 1, 1, 9])] = chance.choice(
            [b"", chance.randbytes(1), bytes([chance.choice(content or b"0")])]
        )
    return bytes(content)


@pytest.mark.parametrize("name", READERS)
def test_a_damaged_sample_gives_a_value_or_our_own_error(name):
    reader, chance = READERS[name], Random(name)
    assert all(feed(reader, sample) for sample in SAMPLES[reader])
    assert not all([feed(reader, mutated(chance.choice(SAMPLES[reader]), chance)) for _ in range(500)])  # noqa: C419
