"""A host that can keep a page waiting for Python."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

from dinoland.site import Files
from dinoland.site.headers import headers_for
from dinoland.site.host import Host


@contextmanager
def slow_host(files: Files) -> Iterator[tuple[str, Event]]:
    """Its address, and a gate. The WebAssembly is sent only while the gate is set."""
    gate = Event()

    def headers(path: str) -> dict[str, str]:
        if not path.endswith(".wasm"):
            return headers_for(path)
        gate.wait()
        return {"Cache-Control": "no-store"}

    with Host(files, headers=headers).in_background() as host:
        try:
            yield host.url, gate
        finally:
            gate.set()
