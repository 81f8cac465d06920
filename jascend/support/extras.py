"""Importing what only the `viz` extra installs."""

import importlib
from typing import Any


def require(module: str) -> Any:
    package = module.partition(".")[0]
    try:
        importlib.import_module(package)
    except ImportError as error:
        raise ImportError(f"This needs {package}. Install it with: pip install 'jascend[viz]'", name=package) from error
    return importlib.import_module(module)
