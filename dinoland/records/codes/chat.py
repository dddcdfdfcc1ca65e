"""The links to results and tables in any text, such as an exported chat."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, takewhile
from typing import NamedTuple

from dinoland.match.record import Record
from dinoland.records.codes.envelope import mended
from dinoland.records.codes.record_code import decode
from dinoland.records.codes.table_code import open_table
from dinoland.rules.names import one_line
from dinoland.rules.refusal import Refusal

LONGEST_CHAT = 20_000_000  # characters
MOST_LINKS = 20_000
# A tracker's parameters may come before ours. A redirect or a mail program may have escaped any of it, even twice.
_ESCAPE = "%(?:25){0,2}"
_OURS = rf"(r|table)(?:=|{_ESCAPE}3[Dd])"
_WRAPPED = r"(?:=?(?:\r\n?|\n)[> \t]{0,20}[0-9A-Za-z]+){0,99}"  # the lines that mail may have broken off, and quoted
_LEAVE_LINE = "openExternalBrowser=1"
_CUT_OFF = r"(?=[\s\"…]|\.\.\.|$)"
_LINK = (
    rf"(?:#|{_ESCAPE}23)(?:[\w.%=-]{{1,300}}&(?:amp;)?){{0,9}}{_OURS}([0-9A-Za-z]{{0,4097}})"
    rf"|openExternalBrowser(?:=|{_ESCAPE}3[Dd])1(?:&(?:amp;)?\w{{0,40}}+(?:=[\w.-]{{0,300}})?){{0,9}}+"
    rf"(?:#(?:r|t|ta|tab|tabl|table)?)?{_CUT_OFF}"
    rf"|\?(?:{'|'.join(_LEAVE_LINE[:size] for size in range(len('openE'), len(_LEAVE_LINE)))}){_CUT_OFF}"
)
_SHORTEST_CODE = 24  # Another site's `#r=` or `#table=` is seldom followed by as many letters and digits.
_LONGEST_LINK = 7000
_EXCERPT, _CONTEXT = 70, 3000  # characters shown, and looked through


class Found(NamedTuple):
    """Where a link first stands."""

    line: int
    excerpt: str  # the words before it, which in a chat say who sent it
    host: str
    looks_ours: bool  # whatever its host
    is_preview: bool  # whether it ends in dots, as when a reply quotes it


class Problem(NamedTuple):
    found: Found
    why: Refusal


Link = tuple[str, str]  # its parameter and its code; for a link that was cut before them, nothing and its line


def _excerpt(text: str, end: int) -> str:
    """Our own message has the link on a line of its own, and starts on a line that a chat puts the sender on."""
    *earlier, last = re.split("[\r\n]+", text[max(0, end - _CONTEXT) : end])
    own_lines = takewhile(lambda line: "://" not in line, reversed(earlier))
    words = " ".join(f"{last}#".split()[:-1]) or next((line for line in own_lines if "🦕" in line), "")
    return one_line(words or last, _EXCERPT)


def _found(text: str, link: re.Match[str], line: int) -> Found:
    """Many sites ask LINE for the real browser as we do, so that alone does not make a link ours."""
    excerpt, before = _excerpt(text, link.start()), text[max(0, link.start() - _CONTEXT) : link.start()]
    address = (before + "#").split()[-1]
    hosts = re.findall(r"://([^/?#%]+)", address)
    has_code = bool(link[1]) and (_LEAVE_LINE in address or len(link[2]) >= _SHORTEST_CODE)
    is_preview = text.startswith(("…", "..."), link.end())
    return Found(line, excerpt, hosts[-1] if hosts else "", has_code or "🦕" in excerpt or not hosts, is_preview)


def _code(text: str, link: re.Match[str]) -> str:
    wrapped = re.compile(_WRAPPED).match(text, link.end(), link.end() + _LONGEST_LINK)
    return mended(link[2], *re.findall("[0-9A-Za-z]+", wrapped[0] if wrapped else ""))


def scan(pieces: Iterable[str], links: dict[Link, Found]) -> Iterator[None]:
    """Put each different link in `links`, a piece of the text at each step."""
    line, text, size, start, pattern = 1, "", 0, 0, re.compile(_LINK)
    for piece in chain(pieces, [None]):
        if (size := size + len(piece or "")) > LONGEST_CHAT:
            raise Refusal("text-too-long", most=LONGEST_CHAT)
        text += piece or ""
        end = len(text) if piece is None else max(start, len(text) - 2 * _LONGEST_LINK)  # A link may be cut there.
        for found in pattern.finditer(text, start):
            if found.start() >= end:
                break
            line, start = line + _line_ends(text, start, found.start()), found.start()
            if (link := (found[1], _code(text, found)) if found[1] else ("", str(line))) not in links:
                links[link] = _found(text, found, line)
            if len(links) > MOST_LINKS:
                raise Refusal("too-many-links", most=MOST_LINKS)
        line, kept = (
            line + _line_ends(text, start, end),
            max(0, end - _CONTEXT),
        )  # What is kept gives the next an excerpt.
        text, start = text[kept:], end - kept
        yield


def _line_ends(text: str, start: int, end: int) -> int:
    """A CR whose LF lies just past the end is left to be counted with that."""
    return text.count("\n", start, end) + text.count("\r", start, end) - text.count("\r\n", start, end + 1)


def find_links(text: str) -> dict[Link, Found]:
    links: dict[Link, Found] = {}
    list(scan([text], links))
    return links


def worth_telling(links: Mapping[Link, Found], refused: Mapping[Link, Refusal], site: str = "") -> list[Problem]:
    """The refused links, but for other sites' and for previews of a link that is also there whole."""
    whole = sorted(link for link in links if link not in refused)
    hosts = {links[link].host for link in whole} | set(re.findall(r"://([^/]+)", site))

    def is_false_alarm(link: Link, found: Found) -> bool:
        after = whole[(at := bisect(whole, link)) : at + 1]
        is_quoted = found.is_preview and any(kind == link[0] and code.startswith(link[1]) for kind, code in after)
        return is_quoted or bool(hosts and not found.looks_ours and found.host not in hosts)

    return [Problem(links[link], why) for link, why in refused.items() if not is_false_alarm(link, links[link])]


def games_in(link: Link) -> Iterator[Record]:
    """Each is replayed when it is asked for. If any raises `Refusal`, the link is damaged and none may be used."""
    name, code = link
    if not name:
        raise Refusal("cut-short")
    yield from open_table(code)[1] if name == "table" else [decode(code)]
