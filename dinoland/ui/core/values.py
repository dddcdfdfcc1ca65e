"""Events, effects and jobs are named tuples, since dataclasses would slow the start."""

from typing import Any, TypeVar

_Class = TypeVar("_Class", bound=type[tuple[Any, ...]])


def _equal(one: tuple[Any, ...], other: object) -> bool:
    return type(one) is type(other) and tuple.__eq__(one, other)


def distinct(kind: _Class) -> _Class:
    """Make a named tuple equal only to one of its own class, so that `Share("x") != Copy("x")`."""
    methods = {"__eq__": _equal, "__ne__": lambda one, other: not _equal(one, other), "__bool__": lambda _: True}
    for name, method in methods.items():
        setattr(kind, name, method)
    return kind
