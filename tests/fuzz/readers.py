"""Every reader of outside input, as a function of bytes. Each must give a value or raise `Refusal`."""

import json

import dinoland
from dinoland.answers import check_answer
from dinoland.pictures.drawing import own_dinosaur, portray
from dinoland.records.codes.chat import find_links, games_in
from dinoland.records.codes.classroom import read_classroom
from dinoland.records.codes.draft import decode_draft, encode_draft
from dinoland.records.codes.drawing_code import decode_drawing, encode_drawing
from dinoland.records.codes.envelope import seal, unseal
from dinoland.records.codes.links import addresses_in, read_address, read_record, read_setup
from dinoland.records.codes.record_code import decode, encode
from dinoland.records.codes.sheet_code import decode_sheet, encode_sheet
from dinoland.records.codes.table_code import encode_table
from dinoland.records.files.backup import read_backup
from dinoland.records.files.chat_file import chat_text
from dinoland.records.files.importing import Import
from dinoland.records.files.park_json import json_values, read_deal, read_wishes
from dinoland.records.files.sheet_text import read_sheet_file, write_sheet_text
from dinoland.records.stored.drawings import read_kept
from dinoland.records.stored.forms import load
from dinoland.records.stored.profile import read_profile
from dinoland.records.stored.settings import read_settings
from dinoland.records.stored.solved import read_solved
from dinoland.records.stored.store import Store, read_entry
from dinoland.rules.built_in import PARK_1
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import tidy_seed
from dinoland.words.voice import voice
from tests.games import GOLDEN, GOLDEN_LINKS, decode_table, golden_record
from tests.ui.tab import Storage
from tests.ui.test_chats import zipped


def text(content):
    return content.decode(errors="surrogateescape")


def seed(content):
    tidied = tidy_seed(text(content))
    assert tidy_seed(tidied) == tidied


def address(content):
    addresses_in(text(content))
    parameters = read_address(text(content))
    if "r" in parameters:
        read_record(parameters)
    if "seed" in parameters:
        assert read_setup(parameters).deal
    if "room" in parameters and (room := read_classroom(parameters)):
        assert read_classroom(read_address(room.address())) == room


def record(content):
    """Sealed here, since a fuzzer would never get past the checksum."""
    read = decode(seal(content))
    assert decode(encode(read)) == read


def chat(content):
    for link in find_links(chat_text(content)):
        list(games_in(link))


def drawing(content):
    read = decode_drawing(seal(content))
    assert decode_drawing(encode_drawing(read)) == read
    for pose in range(4):
        own_dinosaur(portray(read)[0], read.face, read.shape(), pose)


def table(content):
    read = decode_table(seal(content))
    assert len(decode_table(encode_table(read)).games) <= len(read.games)


def stored(key, content):
    """As the store gives it, in today's form."""
    return Store(Storage({f"dinoland:{key}": text(content)}), lambda: 1).storage.get(key)


def note(content):
    read, key = (read_kept, "drawing:6:0") if b"code" in content else (read_profile, "contact:9")
    read(load(stored(key, content)))


def sheet_link(content):
    read = decode_sheet(seal(content))
    assert read_sheet_file(write_sheet_text(read).encode()) == read


def draft(content):
    read = decode_draft(seal(content))
    assert decode_draft(encode_draft(read)) == read


def sheet_file(content):
    read = read_sheet_file(content)
    assert decode_sheet(encode_sheet(read)) == read


def save(content):
    if b"puzzle" in content:
        read_solved(load(text(content)))
    elif b"role" in content:
        read_profile(load(stored("contact:9", content)))
    elif b"code" in content:
        note(content)
    elif b"name" in content:
        store = Store(Storage({"dinoland:player:0": text(content)}), lambda: 1)
        if store.has_unread_profile:
            raise Refusal("damaged")
    elif b"level" in content:
        read_settings(load(stored("settings", content)))
    else:
        read_entry(stored("game:fern:0", content))


def export(content):
    list(Import(Store(Storage(), lambda: 1), read_backup(content, 1), {}).steps())


def parks(content):
    for _, value in json_values(text(content)):
        if isinstance(value, Refusal):
            raise value
        read_wishes(value)
        if b"faces" in content:
            read_deal(value, PARK_1)
        else:
            check_answer(value, PARK_1)


OWN_SHEET = golden_record("own sheet").setup.sheet
SAMPLES = {
    seed: ["民國116年1月5日".encode(), b"2027-01-05", "ＡＪ ẞ".encode()],
    address: [
        b"?a=1#seed=hi%2E&variants=spy",
        b"#room&gates=a6w-g4e&rolls=3154&step=2",
        f"#seed=a&sheet={encode_sheet(OWN_SHEET)}".encode(),
        GOLDEN_LINKS["daily"]["address"].encode(),
    ],
    record: [unseal(encode(golden_record(name))) for name in GOLDEN_LINKS],
    chat: [f"Mei\t{GOLDEN_LINKS['daily']['address']}\n".encode(encoding) for encoding in ("utf-8", "utf-16")]
    + [zipped(chat_dot_txt=GOLDEN_LINKS["daily"]["address"])],
    drawing: [unseal(case["code"]) for case in json.loads((GOLDEN / "drawings-1.json").read_bytes()).values()],
    table: [unseal(case["code"]) for case in json.loads((GOLDEN / "tables-1.json").read_bytes()).values()],
    note: [text.encode() for text in json.loads((GOLDEN / "notes-2.json").read_bytes()).values()],
    sheet_link: [unseal(encode_sheet(OWN_SHEET))],
    draft: [unseal(encode_draft(OWN_SHEET))],
    sheet_file: [write_sheet_text(OWN_SHEET).encode()],
    save: [
        text.encode()
        for path in sorted(GOLDEN.glob("store-*"))
        for text in json.loads(path.read_bytes()).values()
        if "{" in text
    ],
    export: [path.read_bytes() for path in sorted(GOLDEN.glob("history-*"))],
    parks: [
        json.dumps(json.loads((GOLDEN / "parks.jsonl").read_text().splitlines()[0])["park"]).encode(),
        json.dumps(dinoland.deal("fern")).encode(),
        b'{"entrance": "a6w", "exit": "g4e", "faces": [6, 5, 1, 3, 2, 5]}',
    ],
}
READERS = {reader.__name__: reader for reader in SAMPLES}


def feed(reader, content):
    """Whether the reader took it. A refusal must have its words."""
    try:
        reader(content)
    except Refusal as refusal:
        assert all(voice(language).why(refusal) for language in ("en", "zh-Hant"))
        return False
    return True
