"""The response headers that netlify.toml asks of the host."""

import tomllib
from fnmatch import fnmatchcase
from functools import cache
from typing import Any

from dinoland.site import CHECKOUT, PREBUILT

_NETLIFY_DEFAULTS = {"Cache-Control": "public, max-age=0, must-revalidate"}


def headers_for(path: str) -> dict[str, str]:
    """`path` starts with a slash, at the top of the site."""
    headers = dict(_NETLIFY_DEFAULTS)
    for rule in _rules():
        if fnmatchcase(path, rule["for"]):
            headers |= rule["values"]
    return headers


@cache
def _rules() -> list[dict[str, Any]]:
    settings = (PREBUILT if PREBUILT.is_dir() else CHECKOUT) / "netlify.toml"
    return list(tomllib.loads(settings.read_text(encoding="utf-8"))["headers"])
