"""The catalogues, as the build needs them."""

import ast
import json
from pathlib import PurePosixPath

from dinoland.site import Files
from dinoland.words.voice import Voice

FOLDER = "dinoland/words/languages/"


def voices(sources: Files) -> list[Voice]:
    found = []
    for name in sorted(name for name in sources if name.startswith(FOLDER) and "__init__" not in name):
        [words] = (node.value for node in ast.parse(sources[name]).body if isinstance(node, ast.Assign))
        found.append(Voice(PurePosixPath(name).stem.replace("_", "-"), ast.literal_eval(words)))
    return found


def boot_script(sources: Files) -> bytes:
    """Every language's `boot.` messages, which the page must have when nothing else can be fetched."""
    words = {
        say.language: {key.removeprefix("boot."): text for key, text in say.words.items() if key.startswith("boot.")}
        for say in voices(sources)
    }
    return f"window.dinoland = {{ words: {json.dumps(words, ensure_ascii=False)} }};\n".encode()
