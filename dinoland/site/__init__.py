"""Builds the static site, and serves it as its host would."""

from pathlib import Path
from typing import TypeAlias

Files: TypeAlias = dict[str, bytes]  # by relative path, with forward slashes

CHECKOUT = Path(__file__).resolve().parents[2]
# A wheel carries the site ready made, with netlify.toml, so that an installed `dinoland` needs no Node.
PREBUILT = Path(__file__).resolve().with_name("prebuilt")


class SiteError(Exception):
    """A failure that whoever runs the command can mend. The message says how."""
