"""Which products have an instruction, and for which types."""

import dataclasses
import functools
from collections.abc import Mapping
from typing import NamedTuple

from jascend.support.errors import ContractError
from jascend.target import dtypes
from jascend.target.chips import PRODUCTS, Chip, Product, require_product
from jascend.target.dtypes import DataType


class Conversion(NamedTuple):
    source: DataType
    target: DataType

    @property
    def changes(self) -> bool:
        return self.source != self.target

    @property
    def as_listed(self) -> "Types":
        """A table gives one type where source and target are the same."""
        return self if self.changes else self.source

    def __str__(self) -> str:
        return f"{self.source} to {self.target}"


Types = DataType | Conversion


def spelled(words: str) -> tuple[Types, ...]:
    """Reads a list such as "f16 f32 f16>f32", whose last word is a conversion."""
    ends = (dtypes.spelled(word.replace(">", " ")) for word in words.split())
    return tuple(Conversion(*types) if len(types) > 1 else types[0] for types in ends)


@dataclasses.dataclass(frozen=True, eq=False)
class Support:
    feature: str
    types: Mapping[Product, tuple[Types, ...]]
    """A product that is not here lacks the feature. The tuples are empty for a feature that takes no type."""

    @staticmethod
    def of(feature: str, *rows: tuple[Product | tuple[Product, ...], str]) -> "Support":
        """Each row gives products and their types, as `spelled` reads them. A later row overrides."""
        groups = ((products if isinstance(products, tuple) else (products,), types) for products, types in rows)
        return Support(feature, {product: spelled(types) for products, types in groups for product in products})

    def named(self, feature: str) -> "Support":
        return Support(feature, self.types)

    def without(self, product: Product) -> "Support":
        return Support(self.feature, {other: types for other, types in self.types.items() if other is not product})

    @functools.cached_property
    def converts(self) -> bool:
        return any(isinstance(entry, Conversion) for types in self.types.values() for entry in types)

    def require(self, chip: Chip, dtype: Types | None = None) -> None:
        require_product(chip, self.feature, self.types)
        if dtype is not None and dtype not in self.types[chip.product]:
            elsewhere = ", ".join(product.name for product in PRODUCTS if dtype in self.types.get(product, ()))
            choices = ", ".join(map(str, self.types[chip.product]))
            raise ContractError(
                f"{self.feature} does not take {dtype} on {chip.name}. Use one of {choices}"
                + (f", or a chip of {elsewhere}." if elsewhere else ".")
            )
