"""Turns the checkout's index.html into the built one."""

import json
import re
import tomllib
from datetime import date
from typing import Any

from markupsafe import escape

from dinoland.pictures.markup import join, tag
from dinoland.site import CHECKOUT
from dinoland.site.art import sprite
from dinoland.ui.first_move.loading import loading_picture
from dinoland.ui.first_move.pieces import pieces
from dinoland.ui.first_move.tables import tables
from dinoland.words.voice import Voice

_EARLY_SCRIPT = r'<script src="((?:static/js/early|runtime)/[^"]+)"></script>\n'


def early_scripts() -> list[str]:
    return re.findall(_EARLY_SCRIPT, _read("index.html"))


def built_page(moved: dict[str, str], release: dict[str, Any], voices: list[Voice]) -> str:
    """`moved` gives the built path of each file that the page names; every early script has the same one."""
    page = _read("index.html")
    page = re.sub(f"(?:{_EARLY_SCRIPT})+", f'<script src="{moved[early_scripts()[0]]}"></script>\n', page)
    config = _pyscript_config(moved)
    page = page.replace('"pyscript.toml"', f'"{_escaped_json(config)}"')
    page = with_moved_paths(page, moved)
    page = page.replace("<!-- release -->", f'<meta name="release" content="{_escaped_json(release)}">')
    page = page.replace(
        "<!-- unscripted -->", join(tag("p", say("boot.unscripted"), lang=say.language) for say in voices)
    )
    pictures = join(tag("template", loading_picture(say), id=f"first-picture-{say.language}") for say in voices)
    return page.replace("<!-- pictures -->", sprite() + str(pictures) + _first_move(voices) + _no_plugins(config))


def _first_move(voices: list[Voice]) -> str:
    content = json.dumps(tables(date.today()) | {"pieces": pieces(voices)}, separators=(",", ":"), ensure_ascii=False)
    assert not re.search("</script|<!--", content), "it would end its element"
    return f'<script type="application/json" id="first-move">{content}</script>'


def with_moved_paths(text: str, moved: dict[str, str]) -> str:
    for source, built in moved.items():
        text = text.replace(f'"{source}"', f'"{built}"')
    return text


def _pyscript_config(moved: dict[str, str]) -> dict[str, Any]:
    """In the page as JSON, it saves two requests: one for the file, and one for PyScript's TOML parser."""
    config = tomllib.loads(_read("pyscript.toml"))
    return config | {"interpreter": f"./{moved[config['interpreter'].removeprefix('./')]}"}


def _no_plugins(config: dict[str, Any]) -> str:
    """PyScript fetches plugins for MicroPython too, used or not, unless that has settings of its own."""
    return f"<mpy-config hidden>{_escaped_json({'plugins': config['plugins']})}</mpy-config>"


def _escaped_json(value: dict[str, Any]) -> str:
    return str(escape(json.dumps(value, separators=(",", ":"))))


def _read(name: str) -> str:
    return (CHECKOUT / name).read_text(encoding="utf-8")
