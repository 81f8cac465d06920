"""Which products have an instruction, and for which types."""

import dataclasses
from collections.abc import Mapping

from jascend.machine.chips import PRODUCTS, Chip, Product, require_product
from jascend.machine.contracts import ContractError
from jascend.machine.dtypes import DataType, spelled


@dataclasses.dataclass(frozen=True, eq=False)
class Support:
    feature: str
    types: Mapping[Product, tuple[DataType, ...]]
    """A product that is not here lacks the feature. The tuples are empty for a feature that takes no type."""

    @staticmethod
    def of(feature: str, *rows: tuple[Product | tuple[Product, ...], str]) -> "Support":
        """Each row gives products and their types, as `dtypes.spelled` reads them. A later row overrides."""
        groups = ((products if isinstance(products, tuple) else (products,), types) for products, types in rows)
        return Support(feature, {product: spelled(types) for products, types in groups for product in products})

    def require(self, chip: Chip, dtype: DataType | None = None) -> None:
        require_product(chip, self.feature, self.types)
        if dtype is not None and dtype not in self.types[chip.product]:
            elsewhere = ", ".join(product.name for product in PRODUCTS if dtype in self.types.get(product, ()))
            choices = ", ".join(map(str, self.types[chip.product]))
            raise ContractError(
                f"{self.feature} does not take {dtype} on {chip.name}. Use one of {choices}"
                + (f", or a chip of {elsewhere}." if elsewhere else ".")
            )
