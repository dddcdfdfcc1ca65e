"""An installed `dinoland` works outside the checkout, with no Node."""

import subprocess
import sys
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

from dinoland.site import CHECKOUT
from dinoland.site.files import read_folder


def test_the_wheel_builds_and_serves_the_site(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=CHECKOUT, check=True
    )
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    command = [sys.executable, "-c", "import sys; from dinoland.cli.main import main; sys.exit(main())"]
    elsewhere = {"cwd": tmp_path, "env": {"PATH": "", "PYTHONPATH": str(tmp_path / "installed")}}

    subprocess.run([*command, "build", "site"], check=True, **elsewhere)
    built = read_folder(tmp_path / "site")
    assert {"index.html", "service-worker.js", "licences.txt"} <= built.keys()
    assert any(name.endswith("/pyodide.asm.wasm") for name in built)

    with subprocess.Popen([*command, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True, **elsewhere) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if word.startswith("http"))
            with build_opener(ProxyHandler({})).open(address) as response:
                assert response.read() == built["index.html"]
                assert response.headers["Content-Security-Policy"]
        finally:
            server.terminate()
