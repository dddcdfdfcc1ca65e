from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dinoland.match.record import LEVELS, Seat, Setup, tidy_name
from dinoland.match.replay import replay
from dinoland.records.codes.chat import LONGEST_CHAT, find_links, scan
from dinoland.records.codes.envelope import DIGITS, LONGEST_CODE, seal, unseal
from dinoland.records.codes.links import link, read_address, read_record, read_setup, record_address, seed_address
from dinoland.records.codes.record_code import decode, encode
from dinoland.rules.built_in import PARK_1
from dinoland.rules.deal import deal
from dinoland.rules.grid import Gates, parse_gate
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import tidy_seed
from tests.games import GOLDEN_LINKS, finished, golden_record, new_match, play_on

SITE = "https://example.org/dino/"
RECORD = golden_record("daily")
CODE = encode(RECORD)


def refusal(read, *arguments):
    with pytest.raises(Refusal) as refused:
        read(*arguments)
    return refused.value.code


@pytest.mark.parametrize("name", GOLDEN_LINKS)
def test_golden_links_open_and_are_written_the_same(name):
    case, record = GOLDEN_LINKS[name], golden_record(name)
    match = replay(record)
    assert [seat.name for seat in record.seats] == case["names"]
    assert ([plot.score for plot in match.plots] if match.over else None) == case["scores"]
    assert record_address(record) == case["address"]


seats = st.builds(
    Seat,
    id=st.integers(0, 2**32 - 1),
    name=st.text(max_size=25).map(tidy_name),
    nickname=st.just(""),
    rival=st.sampled_from(("", *LEVELS)),
    moves=st.just(()),
    practice=st.booleans(),
    hinted=st.booleans(),
    late=st.booleans(),
)
setups = st.builds(
    Setup,
    st.sampled_from(
        ["2027-01-05", "fern", "𠮷" * 64, deal("die")._replace(gates=Gates(parse_gate("a2w"), parse_gate("f1n")))]
    ),
    st.sampled_from([PARK_1, golden_record("own sheet").setup.sheet]),
    st.frozensets(st.sampled_from(["spy", "takeover"])),
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(setups, st.lists(seats, min_size=1, max_size=8), st.integers(0, 80), st.integers(0, 1000))
def test_every_kind_of_match_survives_a_link_at_any_point(setup, players, moves, chance):
    record = play_on(new_match(setup, *players), Random(chance), moves=moves).record
    assert read_record(read_address(link(SITE, record_address(record)).removeprefix(SITE))) == record


@pytest.mark.parametrize("name", ["Meilin Z", "小羊和牠的好朋友"])
@pytest.mark.parametrize("seed", ["2027-01-05", "sleepy volcano 42", "快樂恐龍42"])
def test_a_result_link_is_at_most_160_characters_after_the_site(seed, name):
    assert len(link("", record_address(finished(seed, name, 2**22).record))) <= 160


def test_no_cut_or_altered_link_gives_a_score():
    cut = [CODE[:size] for size in range(len(CODE))] + [CODE[1:], CODE + "0"]
    altered = [CODE[:at] + digit + CODE[at + 1 :] for at in range(len(CODE)) for digit in DIGITS if digit != CODE[at]]
    assert {refusal(decode, code) for code in cut + altered} == {"damaged"}


def test_a_later_version_variant_or_sheet_needs_a_newer_release():
    body = unseal(CODE)
    for code in seal(body, version=2), seal(b"\4" + body[1:]), seal(body[:1] + b"\2" + body[2:]):
        assert refusal(decode, code) == "newer-release"
    assert refusal(read_setup, read_address("#seed=a&variants=volcano")) == "newer-release"


def test_a_link_with_a_good_checksum_and_an_illegal_game_is_refused():
    moves = RECORD.seats[0].moves
    assert (
        refusal(decode, encode(RECORD.with_moves(0, (moves[0], moves[1]._replace(at=moves[0].at), *moves[2:]))))
        == "illegal-game"
    )


def test_overlong_links_are_refused():
    assert refusal(decode, "a" * (LONGEST_CODE + 1)) == refusal(read_address, "#r=" + "a" * 10**7) == "link-too-long"


NOISE = [
    "{}.",
    "{})",
    "{}。",
    "{}%E3%80%82",
    "{}%ef%bc%89!",
    "{}&fbclid=x&utm_source=line",
    "{}?fbclid=x&utm_source=%B5",
    "?fbclid=x&utm_source=line{}",
]


@pytest.mark.parametrize("noise", NOISE)
@pytest.mark.parametrize("seed", ["fern", "hi.", "你好。", "(a)", "a+b & c=d #1 100%", "2027-01-05", "x-"])
def test_trackers_and_punctuation_leave_a_link_the_same(seed, noise):
    address = seed_address(seed)
    assert address[-1].isalnum()
    assert read_setup(read_address(noise.format(address))) == Setup(seed)
    assert read_record(read_address(noise.format(record_address(RECORD)))) == RECORD


@pytest.mark.parametrize(
    "address", ["#seed=Big%20Egg", "?seed=big+egg", "#fbclid=x&seed=big egg", "?seed=other#seed=big%20egg"]
)
def test_seed_links_as_people_write_them(address):
    assert read_setup(read_address(address)) == Setup(tidy_seed("big egg"))


def find_codes(text):
    return {code: found.line for (_, code), found in find_links(text).items()}


def test_a_chat_gives_each_link_once_with_its_line():
    good = link(SITE, record_address(RECORD))
    chat = f'10:01\tMei\t"{good}好玩！"\r\n{good[:-1]}\r\n({good}). {SITE}#fbclid=x&r=abc {SITE}#seed=r\r\n'
    assert find_codes(chat) == {CODE: 1, CODE[:-1]: 2, "abc": 3}
    assert find_codes(f"https://example.org/l.php?u=x%23r%3D{CODE}&h=1") == {CODE: 1}
    assert refusal(find_codes, "x" * (LONGEST_CHAT + 1)) == "text-too-long"


@pytest.mark.parametrize("size", [1, 999, 7001])
def test_a_chat_in_pieces_gives_what_it_gives_whole(size):
    text = "".join(f"{'早' * 3000}\r\n#r=code{number}\r" for number in range(9))
    lines = {}
    list(scan((text[start : start + size] for start in range(0, len(text), size)), lines))
    assert lines == find_links(text)
    assert find_codes(text) == {f"code{number}": 2 * number + 2 for number in range(9)}
