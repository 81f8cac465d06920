"""Messages are worded for Python. One about a line in another language is given that language's spellings."""

from collections.abc import Callable

_by_file: dict[str, Callable[[str], str]] = {}


def register(file: str, respell: Callable[[str], str]) -> None:
    _by_file[file] = respell


def spelled_for(file: str, message: str) -> str:
    return _by_file[file](message) if file in _by_file else message
