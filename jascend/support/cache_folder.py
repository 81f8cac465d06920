"""Where results are kept for later processes."""

import os
import tempfile
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    return Path(os.environ.get("JASCEND_CACHE_DIR") or platformdirs.user_cache_dir("jascend"))


def write_whole(path: Path, contents: bytes) -> None:
    """Another process sees all of it or none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(contents)
    os.replace(file.name, path)
