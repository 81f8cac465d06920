import functools
from pathlib import Path

import jascend

FOLDER = Path(__file__).parent / "frontend" / "cpp"
EXAMPLES = Path(__file__).parent.parent / "examples"


@functools.cache
def kernels(name):
    return jascend.load(FOLDER / name)


def place_of(marker, name):
    """The file, and its line that ends with the comment `// marker`."""
    lines = enumerate((FOLDER / name).read_text().splitlines(), 1)
    return str(FOLDER / name), next(number for number, text in lines if text.endswith(f"// {marker}"))
