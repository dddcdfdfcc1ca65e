"""The variants. Each file here defines one, as `VARIANT`."""

import os
from functools import cache
from importlib import import_module

from dinoland.match.referee import Rules, Variant


def _found() -> list[Variant]:
    names = {file.partition(".")[0] for file in os.listdir(__path__[0]) if not file.startswith(("_", "."))}
    return [import_module(f"{__name__}.{name}").VARIANT for name in sorted(names)]


VARIANTS = {variant.name: variant for variant in _found()}


@cache
def rules_of(names: frozenset[str]) -> Rules:
    return Rules(tuple(VARIANTS[name] for name in sorted(names)))
