import shutil

import pytest

from dinoland.site import CHECKOUT, SiteError
from dinoland.site.patches import PATCHES, check_patches
from dinoland.site.runtime import NODE_MODULES


@pytest.mark.usefixtures("built")
def test_the_build_stops_when_upstream_changes_under_a_patch(tmp_path):
    shutil.copytree(NODE_MODULES / "pyodide", tmp_path / "pyodide")
    loader = tmp_path / "pyodide/pyodide.mjs"
    loader.write_text(loader.read_text("utf-8").replace("instantiateStreaming", "instantiate"), "utf-8")
    with pytest.raises(SiteError, match=r"The instantiateStreaming patch in static/js/boot/python\.js"):
        check_patches(tmp_path)


def test_the_manual_lists_every_patch():
    manual = (CHECKOUT / "docs/hosting.md").read_text("utf-8").replace("`", "")
    assert [patch.name for patch in PATCHES if f"| {patch.name}" not in manual] == []
