"""The built site."""

import json
import marshal
import os
import re
import subprocess
import tomllib

import brotli
import pytest

from dinoland.site import CHECKOUT, SiteError
from dinoland.site.assemble import assemble
from dinoland.site.build import build, site_files
from dinoland.site.files import read_folder, write_folder
from dinoland.site.runtime import game_sources


def packed(built, pack):
    content = next(content for path, content in built.items() if path.startswith(f"assets/{pack}-"))
    sizes, _, files = content.partition(b"\n")
    sizes = json.loads(sizes)
    bundled = sizes.pop("game.bundle", 0)  # It comes last.
    return {*sizes, *(marshal.loads(files[-bundled:]) if bundled else ())}


def test_a_build_replaces_an_earlier_one_and_spares_hidden_files(tmp_path, built):
    site = tmp_path / "new" / "site"
    build(site)
    assert read_folder(site) == built

    write_folder(site, {"assets/pyodide-0123456789ab/old.wasm": b"", ".htaccess": b"mine"})
    build(site)
    assert read_folder(site) == built
    assert not (site / "assets/pyodide-0123456789ab").exists()
    assert (site / ".htaccess").read_bytes() == b"mine"


@pytest.mark.parametrize("name", ["notes.txt", "index.html", "assets/photo.png"])
@pytest.mark.parametrize("beside_a_build", [False, True])
def test_a_folder_that_holds_other_things_is_refused(tmp_path, built, name, beside_a_build):
    files = ({"index.html": built["index.html"]} if beside_a_build else {}) | {name: b"mine"}
    write_folder(tmp_path, files)
    with pytest.raises(SiteError, match=f"holds other things, such as {name}"):
        build(tmp_path)
    assert read_folder(tmp_path) == files


def test_a_file_is_no_target(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SiteError, match="is a file"):
        build(tmp_path / "file")
    with pytest.raises(SiteError, match="Can't write"):
        build(tmp_path / "file" / "site")


def test_a_change_to_the_game_leaves_the_runtime_cached(built):
    sources = game_sources()
    changed = assemble(sources | {"dinoland/__init__.py": sources["dinoland/__init__.py"] + b"CHANGED = True\n"})
    assert [path.partition("-")[0] for path in changed.keys() - built.keys()] == ["assets/game"]
    assert changed["service-worker.js"] != built["service-worker.js"]


def test_every_module_of_the_game_is_in_one_pack(built):
    first, second = packed(built, "game"), packed(built, "more")
    assert {re.sub(r"\.py$", ".pyc", name) for name in game_sources()} <= first | second
    assert not first & second
    assert "dinoland/ui/app.pyc" in first
    assert "dinoland/ui/home/screen.pyc" in second


def test_the_page_names_only_its_own_files_by_relative_paths(built):
    page = built["index.html"].decode()
    named = re.findall(r'<(?:link|script)[^>]* (?:href|src)="([^"]+)"', page)
    icons = [icon["src"] for icon in json.loads(built["manifest.webmanifest"])["icons"]]
    assert len(named) == 6
    assert {*named, *icons} <= built.keys()
    assert not re.search(r"<style|\sstyle=", page)


def test_the_first_picture_takes_at_most_60_kb(built):
    needed = [path for path in built if path.startswith(("index.html", "assets/styles-", "assets/early-"))]
    assert len(needed) == 3
    assert sum(len(brotli.compress(built[path], quality=5)) for path in needed) <= 60_000


def test_the_boot_script_needs_no_other_before_it_can_start(built):
    main = next(content for path, content in built.items() if path.startswith("assets/main-"))
    assert not re.search(rb'\b(import|from) ?"\./', main)


def test_the_site_carries_the_licences_of_the_runtime(built):
    text = built["licences.txt"].decode()
    for name in "pyodide", "Mozilla Public", "PYTHON SOFTWARE", "@pyscript/core", "MarkupSafe", "idiomorph", "uqr":
        assert name in text
    assert "Pallets" in text


@pytest.mark.parametrize(
    ("settings", "picture"),
    [
        ({"URL": "https://not-netlify.example"}, "preview.png"),
        ({"NETLIFY": "true", "URL": "https://dino.example"}, "https://dino.example/preview.png"),
        ({"DINOLAND_URL": "https://example.org/dino/"}, "https://example.org/dino/preview.png"),
    ],
)
def test_the_preview_picture_has_an_absolute_address_when_one_is_known(monkeypatch, settings, picture):
    for name in "NETLIFY", "DINOLAND_URL":
        monkeypatch.delenv(name, raising=False)
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert f'"og:image" content="{picture}"'.encode() in site_files()["index.html"]


def test_an_address_that_is_none_is_refused(monkeypatch):
    monkeypatch.setenv("DINOLAND_URL", "example.org")
    with pytest.raises(SiteError, match="DINOLAND_URL"):
        site_files()


def test_netlify_skips_a_deploy_only_when_nothing_of_the_site_has_changed(tmp_path):
    def git(*arguments):
        command = ["git", "-c", "user.name=a", "-c", "user.email=a@example.org", *arguments]
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stdout.strip()

    def commit(name):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(name)
        git("add", "-A")
        git("commit", "-m", name)
        return git("rev-parse", "HEAD")

    def skips(before, now):
        rule = tomllib.loads((CHECKOUT / "netlify.toml").read_text())["build"]["ignore"]
        names = os.environ | {"CACHED_COMMIT_REF": before, "COMMIT_REF": now}
        return not subprocess.run(["bash", "-c", rule], cwd=tmp_path, env=names, capture_output=True).returncode

    git("init")
    first, _, words, art = map(commit, ["index.html", "tests/a.py", "README.md", "static/a.svg"])
    pairs = (first, words), (words, art), (first, art), (first, first), ("", words)
    assert [skips(*pair) for pair in pairs] == [True, False, False, False, False]


def test_no_file_needs_a_type_that_a_stock_server_lacks(built):
    assert not [name for name in built if name.endswith(".mjs")]
