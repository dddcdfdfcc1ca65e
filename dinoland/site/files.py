"""Reading, hashing and writing sets of files."""

import hashlib
import os
from pathlib import Path

from dinoland.site import Files


def read_folder(folder: Path, pattern: str = "**/*") -> Files:
    """Leaves out hidden files and Python's caches."""
    found = {path.relative_to(folder).as_posix(): path for path in folder.glob(pattern) if path.is_file()}
    return {
        name: path.read_bytes()
        for name, path in sorted(found.items())
        if not any(part.startswith(".") or part == "__pycache__" for part in name.split("/"))
    }


def write_file(path: Path, content: bytes) -> None:
    """A reader sees the old file or the new one, and never a part."""
    if path.is_file() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(path)


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        write_file(folder / name, content)


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def digest_all(files: Files) -> str:
    return digest("".join(f"{name} {digest(content)}\n" for name, content in sorted(files.items())).encode())
