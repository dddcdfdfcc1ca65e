"""Addresses: making links that survive a chat, and reading them as they arrive."""

import re
from collections.abc import Mapping

from dinoland.match.record import Record, Setup
from dinoland.match.variants import VARIANTS
from dinoland.records.codes.envelope import LONGEST_CODE
from dinoland.records.codes.record_code import decode, encode
from dinoland.records.codes.sheet_code import decode_sheet, encode_sheet
from dinoland.rules.built_in import DEFAULT_SHEET
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import tidy_seed
from dinoland.rules.sheet import Sheet

LONGEST_ADDRESS = 2 * LONGEST_CODE
_LEAVE_LINE = "?openExternalBrowser=1"  # LINE's own browser has a separate store, so history would be split.
_SENTENCE_ENDS = ".,;:!?"
_CLOSERS = {")": "(", "]": "[", "}": "{"}
_WIDE_PUNCTUATION = "。，、．；：！？）」』】》〉…”’"


def quote(text: str) -> str:
    """`text` as part of an address. Unlike urllib's, this encodes dots, and is cheap to import."""
    return "".join(
        chr(byte) if bytes([byte]).isalnum() or byte == ord("-") else f"%{byte:02X}" for byte in text.encode()
    )


def _unquote(text: str) -> str:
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


def record_address(record: Record) -> str:
    return address("r", encode(record))


def link(site: str, fragment: str) -> str:
    """A whole link, to send to someone."""
    return site + _LEAVE_LINE + fragment


def read_address(text: str) -> dict[str, str]:
    """The parameters in an address's fragment and then its query, without punctuation stuck to its end."""
    if len(text) > LONGEST_ADDRESS:
        raise Refusal("link-too-long", most=LONGEST_CODE)
    query, _, fragment = _without_punctuation(text).partition("#")
    parts = [part for half in (fragment, query) for part in half.replace("?", "&").replace("#", "&").split("&")]
    found: dict[str, str] = {}
    for name, _, value in (part.partition("=") for part in parts if part):
        # Trackers' values may be in any encoding, and only a seed or a game's key needs decoding.
        found.setdefault(name, _unquote(value) if name in ("seed", "game", "review") else value)
    return found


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
    """A code without whatever a chat has stuck to its end."""
    return text[: next((at for at, c in enumerate(text) if not (c.isascii() and c.isalnum())), len(text))]


def read_record(parameters: Mapping[str, str]) -> Record:
    return decode(leading_code(parameters["r"]))


def read_sheet_parameter(parameters: Mapping[str, str]) -> Sheet:
    return decode_sheet(leading_code(parameters["sheet"])) if "sheet" in parameters else DEFAULT_SHEET


def read_setup(parameters: Mapping[str, str]) -> Setup:
    variants = frozenset(filter(None, parameters.get("variants", "").split("-")))
    if not variants <= set(VARIANTS):
        raise Refusal("newer-release")
    return Setup(tidy_seed(parameters["seed"]), read_sheet_parameter(parameters), variants)
