"""Serves the game on this machine."""

from contextlib import suppress

from dinoland.site import SiteError
from dinoland.site.build import site_files
from dinoland.site.host import Host


def serve(port: int) -> None:
    """Runs until it is interrupted. Port 0 takes any that is free."""
    try:
        host = Host({}, port)
    except OverflowError as error:
        raise SiteError(f"{port} is not a port. Give one from 0 to 65535.") from error
    except OSError as error:
        raise SiteError(f"Can't serve on port {port}: {error.strerror}. Choose another with --port.") from error
    with host, suppress(KeyboardInterrupt):
        host.files = site_files()
        print(f"Dino Land is at {host.url} (Ctrl+C stops it)", flush=True)
        host.serve_forever()
