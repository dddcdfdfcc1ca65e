"""Runs Node and npm, which only a build from source needs."""

import shutil
import subprocess
from pathlib import Path

from dinoland.site import CHECKOUT, SiteError

TOOLS = Path(__file__).with_name("tools")


def run(program: str, *arguments: str | Path) -> str:
    path = shutil.which(program)
    if not path:
        raise SiteError(f"Building from source needs Node.js 20 or later with npm, and `{program}` is not on PATH.")
    done = subprocess.run([path, *arguments], cwd=CHECKOUT, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise SiteError(f"`{program}` failed:\n{(done.stderr or done.stdout).strip()[-3000:]}")
    return done.stdout
