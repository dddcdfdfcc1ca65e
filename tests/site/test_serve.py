"""The local server answers as the host would."""

import gzip
from http.client import HTTPConnection

import brotli
import pytest

from dinoland.site import SiteError
from dinoland.site.host import Host
from dinoland.site.serve import serve

FILES = {"index.html": b"page", "assets/a-1.wasm": b"code" * 100, "preview.png": b"picture"}


@pytest.fixture(scope="module")
def host():
    with Host(FILES).in_background() as host:
        yield host


def get(host, path, headers=None, method="GET"):
    connection = HTTPConnection(*host.server_address)
    connection.request(method, path, headers=headers or {})
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response, body


def test_the_page_has_a_strict_policy_and_is_checked_each_time(host):
    response, body = get(host, "/?seed=fern")
    policy = response.headers["Content-Security-Policy"]
    assert body == b"page"
    assert "default-src 'none'" in policy
    assert "'unsafe-" not in policy
    assert "max-age=0" in response.headers["Cache-Control"]
    assert get(host, "/", {"If-None-Match": response.headers["ETag"]})[0].status == 304
    assert get(host, "/", method="HEAD")[0].headers["Content-Length"] == "4"


@pytest.mark.parametrize(
    ("accepted", "decode"), [("gzip, br", brotli.decompress), ("br;q=0, gzip;q=0.5", gzip.decompress), ("", bytes)]
)
def test_assets_are_compressed_and_kept_for_good(host, accepted, decode):
    response, body = get(host, "/assets/a-1.wasm", {"Accept-Encoding": accepted})
    assert decode(body) == FILES["assets/a-1.wasm"]
    assert response.headers["Content-Type"] == "application/wasm"
    assert "immutable" in response.headers["Cache-Control"]


@pytest.mark.parametrize("path", ["/assets/gone.js", "/assets/", "/../netlify.toml"])
def test_nothing_else_is_served_or_cached(host, path):
    response, _ = get(host, path)
    assert response.status == 404
    assert "Cache-Control" not in response.headers


def test_a_port_that_cannot_be_had_is_explained(host):
    with pytest.raises(SiteError, match=f"port {host.server_port}: Address already in use"):
        serve(host.server_port)
    with pytest.raises(SiteError, match="not a port"):
        serve(70000)
