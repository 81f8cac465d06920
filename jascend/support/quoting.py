"""Quoting a user's values and paths in messages, whatever they hold."""

from typing import Any

from jascend.support.errors import ContractError
from jascend.support.locations import files_on_stack, printable


def as_given(value: Any) -> str:
    """Python refuses to print an integer of thousands of digits."""
    is_huge = isinstance(value, int) and value.bit_length() > 10_000
    return f"an integer of {value.bit_length():,} bits" if is_huge else repr(value)


def require_utf8_paths(*files: str) -> None:
    """JAX notes the file of every caller in what it compiles, and fails obscurely on a name that is not UTF-8."""
    for file in (*files, *files_on_stack()):
        if not file.isascii() and printable(file) != file:
            raise ContractError(
                f"The path {printable(file)} is not UTF-8, and JAX cannot run code from there. Rename the folder or "
                "the file whose bytes are shown as \\x."
            )
