"""The best route against trying every route, timed by Python in the browser."""

import io
import json
import pickle
from collections.abc import Iterator
from zipfile import ZipFile

from benchmarks.page.stage import Stage
from benchmarks.page.table import Row
from dinoland.advice.rival.play import play_deal
from dinoland.advice.thinking import finish
from dinoland.rules.built_in import PARK_1
from dinoland.rules.deal import deal
from dinoland.site import CHECKOUT

_PARKS = 100
_PAGE = b"""<!doctype html><meta charset="utf-8"><title>Routes</title><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs", "files": {"routes.zip": "./*"}}'>
import js, json, pathlib, pickle
from benchmarks.routes import route_times
js.document.body.dataset.times = json.dumps(route_times(pickle.loads(pathlib.Path("parks").read_bytes())))
</script>"""


def route_rows(stage: Stage) -> Iterator[Row]:
    parks = [finish(play_deal(PARK_1, deal(f"benchmark {number}"), "normal"))[0] for number in range(_PARKS)]
    with ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("parks", pickle.dumps(parks))
        for path in *CHECKOUT.glob("dinoland/**/*.py"), CHECKOUT / "benchmarks/routes.py":
            archive.write(path, path.relative_to(CHECKOUT))
    stage.host.files |= {"stock/routes.html": _PAGE, "stock/routes.zip": content.getvalue()}
    with stage.new_phone() as phone:
        page = phone.new_page()
        page.goto(f"{stage.stock}routes.html")
        best, by_rules = json.loads(page.locator("[data-times]").get_attribute("data-times", timeout=300_000) or "")
    yield Row("the best route", best, "every route, by the engine's rules", by_rules, "ms", 0.1)
