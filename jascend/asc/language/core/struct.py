"""Structs: records of typed scalars that pass from the host into a kernel, such as tiling data."""

from typing import Any, ClassVar, Self

import jax

from jascend.frontend.python import scalars
from jascend.frontend.python.left_out import missing
from jascend.frontend.python.staging.driver import Holder, in_kernel
from jascend.support.errors import ContractError, suggestion
from jascend.target.dtypes import DataType, element_type

__all__ = ["Field", "Struct", "StructField"]
_OF_THE_COMPILER = ("addressof", "from_ir", "get_field", "get_ir_type", "pack", "to_ir")


class Field:
    """A scalar member. `name` is what C++ calls it, and `enum` only concerns the C++ that pyasc writes."""

    def __init__(self, dtype: DataType, default: Any = None, name: str | None = None, enum: str | None = None) -> None:
        self.dtype, self.default, self.name = element_type(dtype), default, name

    def _admit(self, value: Any) -> Any:
        return scalars.number(value, self.dtype) if in_kernel() else value


class StructField:
    """A member that is a struct itself. It is copied when it is assigned."""

    def __init__(self, struct_cls: type["Struct"], default: Any = None, name: str | None = None) -> None:
        self.struct_cls, self.default = struct_cls, default

    def _admit(self, value: Any) -> Any:
        if not isinstance(value, self.struct_cls):
            raise ContractError(f"This field takes a {self.struct_cls.__name__}, not a {type(value).__name__}.")
        return type(value)(**vars(value))


class Struct(Holder):
    """Subclass it with `Field` and `StructField` members. Instances are pytrees, so fields may be traced or batched.

    A kernel gets its own copy, in which each field has its declared type.
    """

    struct_fields: ClassVar[dict[str, Field | StructField]] = {}

    def __init_subclass__(cls, pack: int = 8) -> None:
        own = {name: field for name, field in vars(cls).items() if isinstance(field, Field | StructField)}
        cls.struct_fields = cls.struct_fields | own
        for name in own:
            # Otherwise the declaration would stand in for a field that control flow has unbound.
            delattr(cls, name)
        jax.tree_util.register_pytree_node(cls, cls._flatten, cls._unflatten)

    def __init__(self, **fields: Any) -> None:
        for name, field in self.struct_fields.items():
            if name not in fields and field.default is None and isinstance(field, Field) and not in_kernel():
                raise ContractError(f"{type(self).__name__}.{name} has no default. Pass it by keyword.")
            if name not in fields and field.default is not None:
                fields[name] = field.default
            elif name not in fields and isinstance(field, StructField):
                fields[name] = field.struct_cls()
        for name, value in fields.items():
            setattr(self, name, value)

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in self.struct_fields:
            raise ContractError(f"{type(self).__name__} has no field {name!r}.{suggestion(name, self.struct_fields)}")
        vars(self)[name] = self.struct_fields[name]._admit(value)

    def create_local(self) -> Self:
        """A copy."""
        return type(self)(**vars(self))

    def __getattr__(self, name: str) -> Any:
        if name in _OF_THE_COMPILER:
            raise missing("Struct", name, ())
        raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}", name=name, obj=self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"

    def _flatten(self) -> tuple[list[Any], None]:
        return [vars(self)[name] for name in self.struct_fields], None

    @classmethod
    def _unflatten(cls, _: None, values: Any) -> Self:
        struct = object.__new__(cls)
        vars(struct).update(zip(cls.struct_fields, values, strict=True))
        return struct
