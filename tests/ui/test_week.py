"""The week's table, and the links that carry tables."""

import json
import re
from datetime import date
from random import Random

import pytest

from dinoland.match.record import Seat, Setup
from dinoland.match.standings import results
from dinoland.match.week import days_from
from dinoland.records.codes.envelope import LONGEST_CODE, seal, unseal
from dinoland.records.codes.links import record_address
from dinoland.records.codes.record_code import encode
from dinoland.records.codes.table_code import Table, encode_table, in_parts
from dinoland.records.stored.saved import Saved
from dinoland.records.stored.store import Store
from dinoland.ui.core import effects
from tests.games import GOLDEN, decode_table, finished, lost, new_match, play_on, played_like
from tests.ui.tab import Storage, Tab

MONDAY = date(2027, 1, 4)
DAYS = [str(day) for day in days_from(MONDAY)]
SUNDAY = f"{DAYS[6]} 20:00"
TABLES = json.loads((GOLDEN / "tables-1.json").read_bytes())


def game(day, person, name, **labels):
    """With an id of full size, and as long a route as a fair player's."""
    record = played_like("easy", day).record
    seat = record.seats[0]._replace(id=person, name=name, **labels)
    return record._replace(id=Random(f"{day}{person}").getrandbits(32)).with_seat(0, seat)


def score(day):
    return played_like("easy", day).plots[0].score or 0


def phone(own=(), friends=()):
    storage = Storage()
    store = Store(storage, lambda: 1)
    store.rename_player("Mei")
    for record in own:
        store.keep(Saved(record, (0,), MONDAY, by=(1,)))
    for record in friends:
        store.keep(Saved(record, (), MONDAY))
    return storage


def opened(address, storage=None):
    tab = Tab(address, storage, time=SUNDAY)
    tab.wait()
    return tab


def totals(tab):
    return list(map(int, tab.values("data-week-total")))


def family():
    ken = [
        game(DAYS[0], 2, "Ken", hinted=True),
        game(DAYS[1], 2, "Ken", late=True),
        game(DAYS[2], 2, "Ken", practice=True),
    ]
    return phone([game(day, 1, "Mei") for day in DAYS], [*ken, game("2027-01-03", 3, "Gran")])


BEST_FIVE = sum(sorted(map(score, DAYS))[2:])


def test_a_total_is_the_best_five_first_tries_and_the_joint_one_counts_hints():
    tab = opened("#week", family())
    assert totals(tab) == [BEST_FIVE, score(DAYS[1])]
    joint = BEST_FIVE + score(DAYS[0]) + score(DAYS[1])
    assert re.search(rf"All together {joint} \d+ hearts? The week before {score('2027-01-03')} ", tab.text)
    assert sum("late" in style.split() for style in tab.values("class")) == 2  # and the key's
    tab.press("week", "earlier")
    assert (totals(tab), totals(tab.reloaded())) == ([score("2027-01-03")],) * 2
    assert totals(opened("#week=2027/1/7", tab.storage))[0] == BEST_FIVE
    assert opened("#week=soon").phase == "error"


def test_a_link_lands_on_its_week_with_every_game_and_no_park():
    sender = opened("#week", family())
    sender.press("share")
    assert sender.last(effects.Share).text.endswith("\n" + sender.link)
    receiver = opened(sender.link)
    assert (receiver.phase, totals(receiver), receiver.address) == ("week", totals(sender), f"#week={MONDAY}")
    before = dict(receiver.storage)
    assert (totals(opened(sender.link, receiver.storage)), dict(receiver.storage)) == (totals(sender), before)
    receiver.open(f"#seed={DAYS[1]}")
    assert (receiver.phase, len(receiver.having("data-standing")), receiver.having("data-built")) == ("build", 2, [])
    before = dict(sender.storage)
    assert (totals(opened(receiver.back().link, sender.storage)), dict(sender.storage)) == (totals(sender), before)


def test_the_sender_can_leave_anyone_out():
    tab = opened("#week", family())
    tab.press("choose-names")
    tab.press("include", "1")
    tab.press("copy")
    assert ("Mei" in tab.last(effects.Copy).text, totals(opened(tab.link))) == (False, [score(DAYS[1])])
    tab.press("only-mine")
    assert (totals(opened(tab.link)), b"Ken" in unseal(tab.link.partition("table=")[2])) == ([BEST_FIVE], False)
    tab.press("include", "1")
    assert not tab.having("data-link")


@pytest.mark.parametrize(("people", "most"), [(3, 650), (6, 1200)])
def test_a_full_week_packs_small(people, most):
    games = [game(day, 2**32 - 1 - person, f"王小明的阿公阿嬤{person}") for person in range(people) for day in DAYS]
    link = opened("#week", phone(friends=games)).link
    assert len(link.partition("#")[2]) <= most
    assert decode_table(link.partition("table=")[2]).games == tuple(sorted(games, key=lambda one: one.seats[0].id))


def test_a_day_for_30_is_one_link_and_a_huge_week_goes_in_parts():
    day = opened(f"#table&seed={DAYS[0]}", phone(friends=[game(DAYS[0], n, f"Pupil {n}") for n in range(2, 32)]))
    (link,) = day.values("data-link")
    assert (opened(link).phase, len(opened(link).having("data-standing"))) == ("table", 30)
    week = opened("#week", phone(friends=[game(day, n, f"Pupil {n}") for n in range(2, 42) for day in DAYS]))
    assert "too large for one link" in week.text
    receiver = Storage()
    for part in week.values("data-link"):
        assert len(part.partition("table=")[2]) <= LONGEST_CODE
        gained = totals(opened(part, receiver))
    assert gained == [BEST_FIVE] * 40


@pytest.mark.parametrize("name", TABLES)
def test_golden_tables_open_as_they_were(name):
    table = decode_table(TABLES[name]["code"])
    assert (list(map(encode, table.games)), encode_table(table)) == (TABLES[name]["games"], TABLES[name]["code"])


def test_any_finished_game_comes_back_from_a_table():
    setup = Setup("losses")
    games = [play_on(new_match(setup, Seat(n, "A"), match_id=n), Random(n), careful=n % 2).record for n in range(2, 30)]
    table = Table(setup, (*games, lost("no-room").record))
    assert [decode_table(code) for code in in_parts(table, lambda *_: True)] == [table]


@pytest.mark.parametrize("resealed", [False, True])
def test_a_damaged_link_adds_nothing_and_says_so(resealed):
    code = encode_table(Table(MONDAY, tuple(game(day, 5, "Ken") for day in DAYS)))
    body = unseal(code)
    tab = opened("#table=" + (seal(body[:14] + b"\xff" + body[14:]) if resealed else code[:-1]))
    assert ("This link" in tab.text, tab.storage.items("dinoland:friend")) == (True, {})


def test_a_seat_of_a_group_game_is_one_try_however_it_comes():
    moves = game(DAYS[0], 1, "").seats[0].moves
    group = new_match(Setup(DAYS[0]), Seat(5, "Ken", moves=moves), Seat(6, "Amy", moves=moves)).record
    table = "#table=" + encode_table(Table(Setup(DAYS[0]), tuple(result.alone for result in results(group))))
    for addresses in [table, record_address(group)], [record_address(group), table]:
        tab = opened(addresses[0]).open(addresses[1]).open(f"#table&seed={DAYS[0]}")
        assert (len(tab.having("data-standing")), "another first try" in tab.text) == (2, False)


def edit(tab, person):
    tab.open("#players&friends").wait()
    tab.press("edit-person", str(person))
    return tab


def test_a_friend_can_be_renamed_hidden_and_merged_and_no_old_link_undoes_it():
    games = game(DAYS[0], 2, "Wang"), game(DAYS[1], 3, "iPad")
    old_table, tab = "#table=" + encode_table(Table(MONDAY, games)), opened("#week", phone(friends=games))
    edit(tab, 2).type("nickname-2", "Gran")
    edit(tab, 3).press("merge", same="2")
    for again in tab.open(record_address(games[0])).open(old_table), Tab(time=SUNDAY).import_file(tab.export()):
        again.open("#week")
        assert (totals(again), "Gran" in again.text) == ([score(DAYS[0]) + score(DAYS[1])], True)
        assert "Wang" not in again.text and "iPad" not in again.text
    assert totals(opened(tab.open("#week").link)) == totals(tab)
    edit(tab, 2).press("hide", "on")
    assert totals(tab.open("#week")) == []
    edit(tab, 2).press("part", "3")
    assert (totals(tab.open("#week")), "iPad" in tab.text) == ([score(DAYS[1])], True)


def test_an_old_table_does_not_undo_a_friends_own_new_name():
    old = game(DAYS[0], 2, "Wang")
    tab = opened(record_address(game(DAYS[0], 2, "Gran"))).open("#table=" + encode_table(Table(MONDAY, (old,))))
    assert "Gran" in tab.text and "Wang" not in tab.text


def test_a_pasted_chat_reads_tables():
    tab = opened("#paste")
    tab.press("add", chat=f"10:01\tMei\t{opened('#week', family()).link}。")
    tab.wait()
    assert totals(tab.open("#week")) == [BEST_FIVE, score(DAYS[1])]


def test_the_week_and_the_album_open_without_reading_the_years():
    reads = []
    for days in 0, 3000:
        storage = family()
        storage.update({f"dinoland:game:{date.fromordinal(730000 + n)}:0": "unread" for n in range(days)})
        storage.reads = 0
        Tab("#week", storage, time=SUNDAY).open("#album").open("")
        reads.append(storage.reads)
    assert reads[0] == reads[1]


def test_a_single_results_link_carries_no_table():
    tab = opened("#seed=fern", family()).finish(finished("fern"))
    assert len(tab.link.partition("#")[2]) < 90
