"""Results of the toolchain, kept on disk under a hash of all that went into them."""

import contextlib
import hashlib
import os
from collections.abc import Callable, Sequence
from pathlib import Path

from jascend.frontend.cpp import toolchain
from jascend.frontend.cpp.sources import Sources
from jascend.support.cache_folder import cache_folder, write_whole

_DIGEST = hashlib.sha256().digest_size
_MOST_BYTES = 2**30


def folder() -> Path:
    return cache_folder() / "cpp"


def cached(make: Callable[[], bytes], sources: Sequence[Sources], *key: object) -> bytes:
    """An entry begins with its own hash, so one that is damaged is made again. So is one that cannot be written."""
    name = hashlib.sha256(ascii((toolchain.version(), sources, key)).encode()).hexdigest()
    if not all(own.is_complete and not own.mentions("__(DATE|TIME|TIMESTAMP)__|#\\s*embed") for own in sources):
        return make()
    with contextlib.suppress(OSError):
        entry = (folder() / name).read_bytes()
        if hashlib.sha256(entry[_DIGEST:]).digest() == entry[:_DIGEST]:
            return entry[_DIGEST:]
    result = make()
    with contextlib.suppress(OSError):
        write_whole(folder() / name, hashlib.sha256(result).digest() + result)
        _trim()
    return result


def _trim() -> None:
    total = 0
    for entry in sorted(os.scandir(folder()), key=lambda entry: -entry.stat().st_mtime):
        if (total := total + entry.stat().st_size) > _MOST_BYTES:
            os.remove(entry)
