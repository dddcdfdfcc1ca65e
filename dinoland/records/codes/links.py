"""Addresses: making links that survive a chat, and reading them as they arrive."""

import re
from collections.abc import Mapping
from datetime import date

from dinoland.match.record import Record, Setup
from dinoland.match.variants import VARIANTS
from dinoland.records.codes.envelope import LONGEST_CODE, mended
from dinoland.records.codes.first_move import opening_parameter
from dinoland.records.codes.record_code import decode, encode
from dinoland.records.codes.sheet_code import decode_sheet, encode_sheet
from dinoland.rules.built_in import DEFAULT_SHEET
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import seed_date, tidy_seed
from dinoland.rules.sheet import Sheet

LONGEST_ADDRESS = 2 * LONGEST_CODE
_LONGEST_ANSWERED = 300  # A longer code holds a whole sheet, which is not worth sending twice.
_LEAVE_LINE = "?openExternalBrowser=1"  # LINE's own browser has a separate store, so history would be split.
# Where escaping begins: at a `#` that no fragment follows, or at a fragment whose first `=` is escaped.
_ESCAPED = r"%(?:25)?23(?!.*#)(?=[a-z]+(?:$|[=%&]))|#[a-z]+%(?:25)?3[Dd]"
_BREAK = r"[\s>=]|%(?:0[9AaDd]|20|3[Ee])"  # what wrapping and quoting put between a code's lines
_SENTENCE_ENDS = ".,;:!?"
_CLOSERS = {")": "(", "]": "[", "}": "{"}
_WIDE_PUNCTUATION = "。，、．；：！？）」』】》〉…”’"


def quote(text: str) -> str:
    """`text` as part of an address. Importing urllib's would add 4% to a first start, and it leaves dots alone."""
    return "".join(
        chr(byte) if bytes([byte]).isalnum() or byte == ord("-") else f"%{byte:02X}" for byte in text.encode()
    )


def unquote(text: str) -> str:
    content = text.replace("+", " ").encode(errors="replace")
    if b"%" in content:
        content = re.sub(rb"%([0-9A-Fa-f]{2})", lambda found: bytes([int(found[1], 16)]), content)
    try:
        return content.decode()
    except UnicodeDecodeError:
        raise Refusal("damaged") from None


def address(screen: str, value: str = "", **more: str) -> str:
    """A fragment such as `#print&seed=fern`. Empty values in `more` are left out."""
    parts = [f"{screen}={quote(value)}" if value else screen]
    parts += [f"{name}={quote(text)}" for name, text in more.items() if text]
    last = [value, *filter(None, more.values())][-1]
    # A browser encodes a stray 。 just as we encode a real one, so a real one must not come last.
    guard = "&v=1" if last.endswith((*_WIDE_PUNCTUATION, "-")) else ""
    return "#" + "&".join(parts) + guard


def sheet_parameter(sheet: Sheet) -> str:
    return "" if sheet == DEFAULT_SHEET else encode_sheet(sheet)


def seed_address(seed: str, sheet: Sheet = DEFAULT_SHEET, variants: frozenset[str] = frozenset()) -> str:
    return address("seed", seed, variants="-".join(sorted(variants)), sheet=sheet_parameter(sheet))


def table_address(setup: Setup) -> str:
    return address("table", seed=setup.seed or "", sheet=sheet_parameter(setup.sheet))


def week_address(monday: date) -> str:
    return address("week", monday.isoformat())


def record_address(record: Record) -> str:
    return address("r", encode(record))


def claim_address(record: Record, seat: int) -> str:
    """Where the player is asked whether they had this seat."""
    return address("me", str(seat), r=encode(record))


def link(site: str, fragment: str, opens: Setup | None = None, reply_to: Record | None = None) -> str:
    """A whole link, to send to someone. `opens` is the deal that it leads to, so that the page can show it at once."""
    opening = opening_parameter(opens, fragment) if opens else ""
    answered = encode(reply_to) if reply_to else ""
    # It has a name in it, so it goes in the fragment, which no server sees.
    reply = f"&to={answered}" if 0 < len(answered) <= _LONGEST_ANSWERED else ""
    day = opens and opens.is_base_game and fragment.startswith("#r=") and seed_date(opens.seed or "")
    return site + _LEAVE_LINE + (f"&o={opening}" if opening else f"&d={day}" if day else "") + fragment + reply


def _parameters(text: str) -> dict[str, str]:
    query, _, fragment = _without_punctuation(text).replace("&amp;", "&").partition("#")
    parts = [part for half in (fragment, query) for part in half.replace("?", "&").replace("#", "&").split("&")]
    found: dict[str, str] = {}
    for name, _, value in (part.partition("=") for part in parts if part):
        found.setdefault(name, value)
    return found


def _unescaped(text: str) -> str:
    """Undo one round of a mail or chat program's escaping, which may have taken the `#` alone or all the signs."""
    found = re.search(_ESCAPED, text)
    if not found or "seed" in _parameters(text) or 0 <= text.find("#") < found.start():
        return text
    head, tail = text[: found.start()], text[found.start() :]
    return head + "#" + tail[3:] if re.match(r"%23\w+=", tail) else head + unquote(tail.replace("+", "%2B"))


def read_address(text: str) -> dict[str, str]:
    """The parameters in an address's fragment and then its query, without punctuation stuck to its end."""
    if len(text) > LONGEST_ADDRESS:
        raise Refusal("link-too-long", most=LONGEST_CODE)
    found = _parameters(_unescaped(_unescaped(text)) if "%" in text else text)
    # Trackers' values may be in any encoding, and only a seed or a game's key needs decoding.
    return {name: unquote(value) if name in ("seed", "game", "review") else value for name, value in found.items()}


def addresses_in(text: str) -> list[str]:
    """The query and fragment of each link in a message, without the quotes or brackets that were put round it."""
    found = []
    for link in re.finditer(
        r"""(['"<「]?)(?:\w+://[^\s?#%]*|[\w-]+\.[\w./-]+/(?=[?#]))(\S*)""", text[:LONGEST_ADDRESS]
    ):
        closer = {"<": ">", "「": "」"}.get(link[1], link[1])
        own = link[2].partition(closer)[0] if closer else link[2]
        found.append(own + text[link.end() : LONGEST_ADDRESS] if re.search(r"#(r|table|drawing)=\w*=?$", own) else own)
    return [address if address.startswith(("?", "#")) or not address else f"?{address}" for address in found]


def seed_links(text: str) -> list[str]:
    """The address of each different link to a deal that a message holds."""
    return list(dict.fromkeys(address for address in addresses_in(text) if re.search(r"[?#&]seed=", address)))


def _without_punctuation(text: str) -> str:
    while text:
        last = text[-1]
        unopened = last in _CLOSERS and text.count(last) > text.count(_CLOSERS[last])
        if unopened or last in _SENTENCE_ENDS or last in _WIDE_PUNCTUATION:
            text = text[:-1]
        elif text[-9:-8] == "%" and text[-9:].upper() in map(quote, _WIDE_PUNCTUATION):
            text = text[:-9]
        else:
            break
    return text


def leading_code(text: str) -> str:
    """A code without whatever a chat has stuck to its end, or mail has put in its middle."""
    if text.isascii() and text.isalnum():
        return mended(text)
    lines = re.match(rf"[0-9A-Za-z]*(?:(?:{_BREAK})+[0-9A-Za-z]+)*", text)
    return mended(*re.split(f"(?:{_BREAK})+", lines[0] if lines else ""))


def read_record(parameters: Mapping[str, str]) -> Record:
    return decode(leading_code(parameters["r"]))


def read_sheet_parameter(parameters: Mapping[str, str]) -> Sheet:
    return decode_sheet(leading_code(parameters["sheet"])) if "sheet" in parameters else DEFAULT_SHEET


def read_setup(parameters: Mapping[str, str]) -> Setup:
    variants = frozenset(filter(None, parameters.get("variants", "").split("-")))
    if not variants <= set(VARIANTS):
        raise Refusal("newer-release")
    return Setup(tidy_seed(parameters["seed"]), read_sheet_parameter(parameters), variants)
