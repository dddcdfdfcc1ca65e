import shutil
from zipfile import ZipFile

import pytest

from dinoland.site import CHECKOUT, SiteError
from dinoland.site.patches import PATCHES, check_patches
from dinoland.site.runtime import NODE_MODULES


@pytest.mark.usefixtures("built")
@pytest.mark.parametrize("patch", PATCHES, ids=lambda patch: patch.name)
def test_the_build_stops_when_upstream_changes_under_a_patch(tmp_path, patch):
    for path in {path for one in PATCHES for path in NODE_MODULES.glob(one.theirs)}:
        copy = tmp_path / path.relative_to(NODE_MODULES)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)
    check_patches(tmp_path)
    for path in tmp_path.glob(patch.theirs):
        if path.suffix == ".zip":
            with ZipFile(path) as library:
                members = {name: library.read(name) for name in library.namelist() if "pyodide/" in name}
            with ZipFile(path, "w") as library:
                for name, content in members.items():
                    library.writestr(name, content.replace(patch.assumed[-1].encode(), b"changed"))
        else:
            path.write_bytes(path.read_bytes().replace(patch.assumed[-1].encode(), b"changed"))
    with pytest.raises(SiteError, match=f"The {patch.name} patch"):
        check_patches(tmp_path)
    assert f"| {patch.name}" in (CHECKOUT / "docs/hosting.md").read_text("utf-8").replace("`", "")
