"""Changing the process for as long as a program runs."""

import contextlib
import os
from collections.abc import Iterator
from typing import Any


@contextlib.contextmanager
def attribute(owner: Any, name: str, value: Any) -> Iterator[None]:
    """The owner is a module or a class, which need not have the attribute yet."""
    own = dict(vars(owner))
    setattr(owner, name, value)
    try:
        yield
    finally:
        if name in own:
            setattr(owner, name, own[name])
        else:
            delattr(owner, name)


@contextlib.contextmanager
def environment(**variables: str) -> Iterator[None]:
    """What the program itself changes is put back too."""
    before = dict(os.environ)
    os.environ.update(variables)
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)
