import json
import unicodedata
from collections import Counter
from hashlib import sha256
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dinoland.rules.built_in import PARK_1
from dinoland.rules.deal import deal
from dinoland.rules.folding import _LATER_RANGES
from dinoland.rules.grid import distance, gate_name
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import tidy_seed
from tools.folding_ranges import ranges

GOLDEN = [
    json.loads(line) for line in (Path(__file__).parents[1] / "golden/deals.jsonl").read_text("utf-8").splitlines()
]


@pytest.mark.parametrize(
    "text",
    [
        *("2027-01-05", "2027-1-5", "2027/1/5", "2027.01.05", "2027 1 5", "20270105", "2027年1月5日"),
        *("民國116年1月5日", "116/1/5", " ２０２７／１／５ ", "2027 年 1 月 5 號", "\ufeff2027-01-05\u200b"),
    ],
)
def test_one_date_in_every_spelling(text):
    assert tidy_seed(text) == "2027-01-05"


@pytest.mark.parametrize(
    ("text", "seed"),
    [
        ("AJZK", "ajzk"),
        ("ＡＪＺＫ", "ajzk"),
        ("  Big \t\u3000 Egg\n", "big egg"),
        ("Straße ẞ", "strasse ss"),
        ("e\u0301", "é"),
        ("❤\ufe0f", "❤"),
        ("a\u200bb", "ab"),
        ("20271345", "20271345"),
        ("2027-W01-2", "2027-w01-2"),
        ("1-2-3", "1-2-3"),
        ("x" * 64, "x" * 64),
        # Newer than Unicode 14, so left alone even by a Python that could normalise or fold them.
        ("\U0001e030\ua7cb", "\U0001e030\ua7cb"),
    ],
)
def test_tidying(text, seed):
    assert tidy_seed(text) == seed


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("2027-02-30", "seed-no-such-date"),
        ("民國116年13月1日", "seed-no-such-date"),
        ("03/04/2027", "seed-year-last"),
        ("", "seed-empty"),
        (" \u200b ", "seed-empty"),
        ("x" * 65, "seed-too-long"),
        ("x" * 10**6, "seed-too-long"),
        ("\udc80", "seed-not-text"),
    ],
    ids=range(8),
)
def test_bad_seeds(text, code):
    with pytest.raises(Refusal) as refused:
        tidy_seed(text)
    assert refused.value.code == code


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.text(max_size=12))
def test_tidying_twice_changes_nothing(text):
    try:
        seed = tidy_seed(text)
    except Refusal:
        return
    assert tidy_seed(seed) == seed


@pytest.mark.parametrize("case", GOLDEN, ids=range(len(GOLDEN)))
def test_golden_deals(case):
    seed = tidy_seed(case["typed"])
    gates, faces = deal(seed, PARK_1, frozenset(case["variants"]))
    assert [seed, *map(gate_name, gates), list(faces)] == [case[key] for key in ("seed", "entrance", "exit", "faces")]


def test_the_deal_follows_the_documented_method():
    number = int(sha256("dinoland deal 1\npark-1\n\n恐龍".encode()).hexdigest(), 16)
    faces, left = [], [1, 2, 3, 4, 5, 6]
    for _ in range(5):
        number, pick = divmod(number, len(left))
        faces.append(left.pop(pick))
    number, pick = divmod(number, 6)
    outer = {"n": lambda x, y: y == 0, "e": lambda x, y: x == 6, "s": lambda x, y: y == 7, "w": lambda x, y: x == 0}
    places = [((x, y), side) for y in range(8) for x in range(7) for side in "nesw" if outer[side](x, y)]
    pairs = [(one, other) for one in places for other in places if distance(one[0], other[0]) >= 5]
    assert deal("恐龍") == (pairs[number % len(pairs)], (*faces, pick + 1))


def test_deals_keep_the_rules_and_are_even():
    deals = [deal(str(number)) for number in range(3000)]
    assert all(len(set(faces[:5])) == 5 and distance(gates[0].cell, gates[1].cell) >= 5 for gates, faces in deals)
    for round_index in range(6):
        counts = Counter(faces[round_index] for _, faces in deals)
        assert all(420 < counts[face] < 580 for face in range(1, 7))


def test_a_variant_does_not_give_the_daily_away():
    assert deal("2027-01-05") != deal("2027-01-05", PARK_1, frozenset({"spy"}))


def test_the_table_of_later_characters_is_what_its_generator_gives():
    """A newer Python knows more characters, so there the table can only be a part of what it gives."""

    def codes(spans):
        return {code for span in spans for code in range(int(span.split("-")[0], 16), int(span.split("-")[-1], 16) + 1)}

    assert codes(_LATER_RANGES.split()) <= codes(ranges())
    assert _LATER_RANGES.split() == ranges() or unicodedata.unidata_version != "14.0.0"
