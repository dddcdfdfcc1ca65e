"""Chats and mail, as LINE, WhatsApp and mail programs really hand them over."""

import json
import quopri
import textwrap
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA, ZipFile

import pytest

from dinoland.cli.main import main
from dinoland.records.codes.links import record_address
from dinoland.records.files import chat_file
from dinoland.ui.core import effects
from dinoland.ui.core.events import FileChosen
from tests.games import GOLDEN, finished
from tests.ui.tab import SITE, TODAY, Tab

LAST_WEEK = "2026-12-30"
GAMES = [finished(LAST_WEEK, name, player) for player, name in enumerate(["Mei", "小明"], 5)]
MESSAGES = [f"🦕 Dino Land\n🔺⚪\n{SITE}?openExternalBrowser=1{record_address(game.record)}" for game in GAMES]
# Each takes a sender and a message.
FORMS = {
    "LINE on a phone": '下午08:15\t{}\t"{}"\r\n',
    "LINE on a computer": "20:15 {} {}\r\n",
    "WhatsApp on Android": "30/12/2026, 8:15\u202fpm - {}: {}\n",
    "WhatsApp on an iPhone": "\u200e[30/12/26, 20:15:03] {}: {}\r\n",
}


def zipped(**files):
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name.replace("_dot_", "."), content)
    return buffer.getvalue()


def chat(form, *messages):
    return "".join(FORMS[form].format("Grandma", message) for message in messages).encode()


def opened(content):
    tab = Tab("#paste")
    tab.send(FileChosen("open-chat", "chat", content))
    tab.wait()
    return tab


@pytest.mark.parametrize("form", FORMS)
def test_an_export_gives_its_table_on_the_page_and_from_the_command(form, tmp_path, capsys):
    content = chat(form, *MESSAGES)
    content = zipped(_chat_dot_txt=content, photo_dot_jpg=b"\xff\xd8\0") if "WhatsApp" in form else content
    tab = opened(content)
    assert len(tab.values("data-standing")) == 2
    tab.follow("#week=")
    tab.wait()
    assert (tab.address, len(tab.values("data-week-total"))) == ("#week=2026-12-28", 2)
    (tmp_path / "chat").write_bytes(content)
    assert main(["table", str(tmp_path / "chat")]) == 0
    assert {json.loads(line)["name"] for line in capsys.readouterr().out.splitlines()} == {"Mei", "小明"}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("end", ["", "#", "#tab", "#table=", "#table=1Ab3"])
def test_a_cut_week_link_names_its_sender(form, end):
    week = "\n".join(
        ["🦕 Dino Land", *(f"{n}. Somebody 50" for n in range(1, 30)), f"{SITE}?openExternalBrowser=1{end}"]
    )
    (problem,) = opened(chat(form, week, MESSAGES[0])).app.screen._problems()
    assert "Grandma" in problem


def test_a_bad_zip_says_what_is_wrong(monkeypatch):
    whole = zipped(chat_dot_txt=b"x" * 5000)
    assert "damaged or locked" in opened(whole[:-30]).text
    assert "no chat in it" in opened(zipped(photo_dot_jpg=b"")).text
    monkeypatch.setattr(chat_file, "LARGEST_CHAT_FILE", 4000)
    assert "4000" in opened(whole).text.replace(",", "")


def test_each_part_of_a_large_table_fits_in_discord():
    names = (finished(TODAY, f"Pupil number {player}", player) for player in range(10, 70))
    tab = opened("\n".join(record_address(game.record) for game in names).encode()).open(f"#table&seed={TODAY}")
    tab.wait()
    parts = []
    for part in range(len(tab.values("data-link"))):
        tab.press("share", str(part))
        parts.append(tab.last(effects.Share).text)
    assert (len(parts) > 1, max(len(part.encode("utf-16-le")) // 2 for part in parts) <= 2000) == (True, True)
    assert len(opened("\n".join(parts).encode()).values("data-standing")) == 60


MAIL = {
    "cut at 72": lambda line: "\r\n".join(line[at : at + 72] for at in range(0, len(line), 72)),
    "wrapped and quoted": lambda line: textwrap.indent(textwrap.fill(line, 70), "> "),
    "quoted-printable": lambda line: quopri.encodestring(line.encode()).decode(),
}


@pytest.mark.parametrize("way", MAIL)
@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_backup_that_mail_has_wrapped_is_read_whole(way, version):
    text = (GOLDEN / f"history-{version}.json").read_text("utf-8")
    wrapped = "\n".join(map(MAIL[way], text.splitlines()))
    games = [json.loads(Tab().import_file(one).export())["games"] for one in (text, f"Here it is:\n\n{wrapped}\n\nMum")]
    assert (
        [[game["record"], game.get("trail")] for game in games[0]]
        == [[g["record"], g.get("trail")] for g in games[1]]
        != []
    )


def problems(content, tmp_path, capsys):
    """How many results and how many problems the page finds. The command must agree."""
    tab, path = opened(content), tmp_path / "chat"
    path.write_bytes(content)
    main(["table", str(path)])
    rows = [row for row in map(json.loads, capsys.readouterr().out.splitlines()) if "score" in row]
    assert len(rows) == len(tab.app.screen.results)
    return len(rows), len(tab.app.screen.damaged)


@pytest.mark.parametrize(
    "message",
    [
        "https://shop.example.com/sale?openExternalBrowser=1",
        "https://shop.example.com/sale?id=7&openExternalBrowser=1&utm_source=line",
        "https://maps.example.com/#r=25",
        "https://league.example.com/#table=results",
        f"{SITE}?openExternalBrowser=1&o=R42UjT#seed=fern",
        f"> {MESSAGES[0][:-30]}…",
        "a message with a \0 in it",
    ],
)
def test_what_else_a_family_sends_raises_no_alarm(message, tmp_path, capsys):
    assert problems(chat("LINE on a computer", MESSAGES[0], message, MESSAGES[1]), tmp_path, capsys) == (2, 0)


def test_a_link_that_is_cut_anywhere_after_its_site_is_reported(tmp_path, capsys):
    whole = MESSAGES[1].replace("=1#", "=1&o=R42UjT#")
    for end in range(whole.index("?") + len("?openE"), len(whole)):
        assert problems(chat("LINE on a computer", MESSAGES[0], whole[:end]), tmp_path, capsys) == (1, 1), whole[:end]


@pytest.mark.parametrize("attached", [b"notes\0", b"\0\1\xd8\0\xff", "備忘".encode("big5"), b""])
def test_a_file_that_somebody_attached_hides_nothing(attached, tmp_path, capsys):
    content = zipped(notes_dot_txt=attached, chat_dot_txt=chat("WhatsApp on Android", *MESSAGES))
    assert problems(content, tmp_path, capsys) == (2, 0)


def test_a_damaged_chat_in_a_zip_is_named():
    assert "chat.txt is damaged at line" in opened(zipped(chat_dot_txt=MESSAGES[0].encode("utf-16")[:-1])).text


@pytest.mark.parametrize("method", [ZIP_BZIP2, ZIP_LZMA])
def test_a_zip_is_read_only_by_the_methods_that_chat_apps_write(method):
    with ZipFile(buffer := BytesIO(), "w", method) as archive:
        archive.writestr("chat.txt", MESSAGES[0])
    assert "chat.txt is packed in a way that chat apps do not use" in opened(buffer.getvalue()).text
