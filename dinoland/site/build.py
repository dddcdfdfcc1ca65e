"""Writes the static site into a folder."""

import os
import re
from pathlib import Path

from markupsafe import escape

from dinoland.site import PREBUILT, Files, SiteError
from dinoland.site.files import read_folder, write_folder

# In the order of writing, so that a folder that is being served never names a file that is not there yet.
_TOP_FILES = ("licences.txt", "preview.png", "manifest.webmanifest", "index.html", "service-worker.js")
_ASSET = re.compile(r"assets/[\w.-]+-(?:[0-9a-f]{12}|[0-9A-Z]{8})(?:\.\w+|/.+)")


def build(target: Path) -> None:
    """The target may be new, empty, or hold an earlier build, which is replaced."""
    try:
        earlier = _earlier_build(target)
        files = site_files()
        write_folder(target, {name: files[name] for name in (*sorted(files.keys() - _TOP_FILES), *_TOP_FILES)})
        for name in earlier - files.keys():
            _remove(target / name)
    except OSError as error:
        raise SiteError(f"Can't write the site to {target}: {error.strerror}.") from error


def site_files() -> Files:
    if PREBUILT.is_dir():
        files = read_folder(PREBUILT / "site")
    else:
        from dinoland.site.assemble import assemble  # Imported here, since an installed package can't run it.

        files = assemble()
    return files | {"index.html": _with_absolute_preview(files["index.html"])}


def _with_absolute_preview(page: bytes) -> bytes:
    """Chat apps ignore a preview picture that has a relative address."""
    address = os.environ.get("DINOLAND_URL") or (os.environ.get("NETLIFY") and os.environ.get("URL"))
    if not address:
        return page
    if not re.fullmatch(r"https?://[^\s?#]+", address):
        raise SiteError(f"DINOLAND_URL must be the site's address, such as https://example.org/dino/, not {address!r}.")
    return page.replace(b'content="preview.png"', f'content="{escape(address.rstrip("/"))}/preview.png"'.encode())


def _earlier_build(target: Path) -> set[str]:
    """The files of the build that is there. Hidden ones, such as a host's .git or .htaccess, are left alone."""
    if target.exists() and not target.is_dir():
        raise SiteError(f"{target} is a file. Give a new or empty folder.")
    names: set[str] = set()
    ours = _is_our_page(target / "index.html")
    for path in target.rglob("*"):
        name = path.relative_to(target).as_posix()
        if path.is_dir() or "/." in f"/{name}":
            continue
        if not ours or not (name in _TOP_FILES or _ASSET.fullmatch(name)):
            raise SiteError(f"{target} holds other things, such as {name}. Give a new or empty folder.")
        names.add(name)
    return names


def _is_our_page(page: Path) -> bool:
    return page.is_file() and b"dinoland.browser" in page.read_bytes()


def _remove(file: Path) -> None:
    file.unlink(missing_ok=True)
    if not any(file.parent.iterdir()):
        file.parent.rmdir()
