import json
import subprocess
import sys

import pytest

import dinoland
from dinoland.cli.main import main
from dinoland.records.codes.links import link, record_address
from dinoland.records.files.sheet_text import write_sheet_text
from tests.games import GOLDEN, finished, golden_record

CASES = [json.loads(line) for line in (GOLDEN / "parks.jsonl").read_text().splitlines()]
PARK = CASES[0]["park"]
LINE = json.dumps(PARK)


@pytest.fixture
def run(capsys, tmp_path):
    """Runs a command, with `content` as its file, and gives the status, the answers and the complaints."""

    def run(*arguments, content=None):
        if content is not None:
            (tmp_path / "input").write_bytes(content if isinstance(content, bytes) else content.encode())
            arguments += (str(tmp_path / "input"),)
        status = main(arguments)
        out, errors = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], errors

    return run


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_the_64_parks(case):
    verdict = dinoland.check(case["park"])
    assert {key: verdict[key] for key in case["expected"]} == case["expected"]
    if "fault" in verdict:
        assert verdict["message"]
    elif verdict["best_route"]:
        assert dinoland.check({**case["park"], "route": verdict["best_route"]})["score"] == verdict["best"]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"entrance": "d7s"}, "gates"),
        ({"entrance": "d8n"}, "gates"),
        ({"entrance": "h8s"}, "gates"),
        ({"enclosures": [*PARK["enclosures"], {"face": 5, "at": "a1"}]}, "faces"),
        ({"route": []}, "route-ends"),
        ({"route": ["d8", "d9", "f8"]}, "route-blocked"),
        ({"route": ["d8", "e8", "f8", "g8", "g7", "f7", "f8"]}, "route-repeats"),
        ({"spy_route": PARK["route"]}, "route-ends"),
    ],
)
def test_more_faults(change, fault):
    assert dinoland.check(PARK | change)["fault"] == fault


@pytest.mark.parametrize(
    "content",
    [
        f"{LINE}\n{LINE}".encode(),
        f"\r\n{LINE}\r\n\r\n  {LINE}\r\n".encode("utf-8-sig"),
        f"{LINE}\n{LINE}\n".encode("utf-16"),
        f"{LINE}\r{LINE}\r".encode("utf-16-le"),
        (json.dumps(PARK, indent="\t") * 2).encode(),
        json.dumps([PARK, PARK], indent=1).encode(),
        f"{LINE}\n{LINE.replace('d8', 'D8')}".encode(),
        f"```json\n{LINE},\n{LINE}\n```".encode(),
        (LINE.replace('"face": 3', '"face": 3.0') + LINE.replace('"turns": 1', '"turns": "1"')).encode(),
    ],
    ids=range(9),
)
def test_files_as_people_save_them(run, content):
    assert run("check", content=content) == (0, [dinoland.check(PARK)] * 2, "")


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        (LINE[:-30], "not JSON"),
        ('{"entrance": ', "not JSON"),
        ('{"entrance": "a1n", "enclosures": [', "not JSON"),
        ("hello", "not JSON"),
        ("12 monkeys", "not JSON"),
        ("[" * 50_000, "nests too deeply"),
        ("3", "object"),
        ('{"entrance": "a1n"}', '"exit" must be'),
        (LINE.replace('"face": 3', '"face": 7'), '"face" must be'),
        (LINE.replace('"face": 3', '"face": true'), '"face" must be'),
        (LINE.replace('"c4"', '"4c"'), "not a cell"),
        ('{"note": "' + "x" * 200_000 + '"}', "too long"),
    ],
    ids=range(12),
)
def test_an_unreadable_line_is_named_and_the_rest_are_judged(run, bad, words):
    status, answers, errors = run("check", content=f"{LINE}\n{bad}\n{LINE}\n")
    assert (status, len(answers), errors.count("\n")) == (2, 2, 1)
    assert errors.startswith("dinoland: line 2: ")
    assert words in errors


def test_a_fault_in_an_indented_object_is_one_message_with_its_line(run):
    lines = json.dumps(PARK, indent=2).split("\n")
    lines[5] = lines[5].rstrip(",")
    status, answers, errors = run("check", content="\n".join(lines))
    assert (status, answers, errors.count("\n"), "line 7:" in errors) == (2, [], 1, True)


def test_an_empty_file_is_remarked_on(run):
    assert run("check", content="\n") == (0, [], "dinoland: the input has nothing to answer\n")


def test_a_missing_file_is_named(run):
    status, _, errors = run("check", "nowhere.jsonl")
    assert (status, "nowhere.jsonl" in errors) == (2, True)


def test_deal_gives_each_seed_and_names_a_bad_one(run):
    status, answers, errors = run("deal", "2027/1/5", "2027-02-30", "恐龍")
    assert (status, [answer["seed"] for answer in answers]) == (2, ["2027-01-05", "恐龍"])
    assert "seed 2: There is no such date" in errors


def test_deal_play_and_check_make_a_pipeline():
    def command(*arguments, given=None):
        return subprocess.run(
            [sys.executable, "-m", "dinoland", *arguments], input=given, capture_output=True, check=True
        ).stdout

    parks = command("play", "-", "--level", "easy", given=command("deal", "a", "恐龍"))
    assert json.loads(parks.splitlines()[1]) == dinoland.play({"seed": "恐龍"}, "easy")
    assert all("ruined" in json.loads(line) for line in command("check", "-", given=parks).splitlines())


def test_play_refuses_an_impossible_deal():
    with pytest.raises(ValueError, match="first five bring different"):
        dinoland.play(dinoland.deal("a") | {"faces": [1, 1, 2, 3, 4, 5]})


def test_table_ranks_a_chat(run):
    games = [finished("fern", "小羊", 1), finished("fern", "Ken", 2), finished("fern", "Yui", 3, practice=True)]
    links = [
        link("https://example.org/", record_address(record))
        for record in (*(g.record for g in games), golden_record("loss"))
    ]
    status, answers, errors = run(
        "table", content="\n".join(["小羊：早安", *links, links[0] + "。", links[1][:-1]]).encode("big5")
    )
    row = {"seed": "fern", "place": 1, "score": games[0].plots[0].score}
    assert answers == [
        row | {"name": "小羊"},
        row | {"name": "Ken"},
        row | {"name": "Yui", "practice": True},
        {"seed": "losses", "place": 1, "name": "Mei", "score": None},
    ]
    assert (status, errors.startswith("dinoland: line 7: This link is damaged")) == (2, True)


def test_a_sheet_of_ones_own_works_in_each_command(run, tmp_path):
    record = golden_record("own sheet")
    (tmp_path / "sheet.txt").write_text(write_sheet_text(record.setup.sheet), "utf-8")
    sheet = "--sheet", str(tmp_path / "sheet.txt")
    _, [dealt], _ = run("deal", *sheet, "fern")
    assert (dealt["exit"], tuple(dealt["faces"])) == ("i6s", record.setup.deal.faces)
    _, [park], _ = run("play", *sheet, content=json.dumps(dealt))
    assert "ruined" in run("check", *sheet, content=json.dumps(park))[1][0]
    assert run("check", content=json.dumps(park))[1][0]["fault"] == "gates"
    chat = record_address(record) + " " + record_address(golden_record("daily"))
    assert [row["seed"] for row in run("table", *sheet, content=chat)[1]] == ["fern"]


def test_table_reads_a_weeks_link_and_gives_its_totals(run):
    week = json.loads((GOLDEN / "tables-1.json").read_bytes())["week"]
    chat = f"Mei https://example.org/#table={week['code']}\nhttps://example.org/#r={week['games'][0]}"
    assert len(run("table", content=chat)[1]) == len(week["games"])
    status, rows, _ = run("table", "--week", content=chat)
    assert (status, [(row["week"], row["place"], row["name"]) for row in rows]) == (
        0,
        [("2027-01-04", 1, "Mei"), ("2027-01-04", 2, "阿公")],
    )
    assert [row["total"] for row in rows] == [sum(sorted(filter(None, row["days"]))[-5:]) for row in rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("damage", [b"", b"\0", b"\xff\xd8\xd8"])
@pytest.mark.parametrize("place", [0, 7])
def test_a_damaged_byte_in_a_chat_loses_no_link_unannounced(run, encoding, damage, place):
    lines = [
        "早安 everyone",
        *(link("https://example.org/", record_address(finished("fern", "A", n).record)) for n in (1, 2)),
    ]
    content = "\n".join(lines).encode(encoding)
    status, rows, errors = run("table", content=content[:place] + damage + content[place + (not damage) :])
    assert (status, len(rows), bool(errors)) in ((0, 2, False), (2, 0, True), (0, 0, True))


def test_a_chat_in_big5_works_and_a_seed_in_big5_is_refused(run):
    chat = f"早安\t小羊\t{link('https://example.org/', record_address(finished('fern').record))}"
    assert len(run("table", content=chat.encode("big5"))[1]) == 1
    status, parks, errors = run("play", content='{"seed":"恐龍"}'.encode("big5"))
    assert (status, parks, "Big5" in errors) == (2, [], True)


def test_a_long_indented_array_is_read_and_one_that_is_cut_short_is_named(run):
    content = json.dumps([PARK] * 120, indent=4)
    assert (len(content) > 100_000, run("check", content=content)) == (True, (0, [dinoland.check(PARK)] * 120, ""))
    status, answers, errors = run("check", content=content[:-1])
    assert (status, len(answers), "never closed" in errors) == (2, 120, True)


def test_no_control_in_a_seed_reaches_the_terminal(capsys):
    assert main(["deal", "a\u202eb\x9bc"]) == 0
    out = capsys.readouterr().out
    assert (out.isascii(), json.loads(out)["seed"]) == (True, "a\u202eb\x9bc")
