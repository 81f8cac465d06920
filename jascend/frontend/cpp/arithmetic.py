"""LLVM's operations on numbers. Its integers have no sign, so each operation reads them as it needs to."""

import functools
from collections.abc import Callable
from typing import Any

import ml_dtypes

from jascend.frontend.cpp.builder import Builder
from jascend.frontend.cpp.llvm.types import Type
from jascend.frontend.cpp.values import constant
from jascend.frontend.python import scalars, threads
from jascend.frontend.python.scalars import Scalar
from jascend.ir.operations import Binary, Bitcast, Select, SquareRoot
from jascend.ir.program import Var
from jascend.support.errors import ContractError
from jascend.target.dtypes import DataType, bfloat16, float16, float32, float64, int1

_FLOATS = {"half": float16, "bfloat": bfloat16, "float": float32, "double": float64}
_RING = {"add": "add", "sub": "sub", "mul": "mul", "and": "and_", "or": "or_", "xor": "xor", "shl": "lshift"}
_WITH_SIGN = {"sdiv": "div", "srem": "mod", "ashr": "rshift", "smin": "min", "smax": "max"}
_WITHOUT_SIGN = {"udiv": "div", "urem": "mod", "lshr": "rshift", "umin": "min", "umax": "max"}
_ON_TRUTHS = {"add": "xor", "sub": "xor", "mul": "and", "umin": "and", "umax": "or", "smin": "or", "smax": "and"}
_OPPOSITES = {"lt": "ge", "le": "gt", "gt": "le", "ge": "lt"}


def dtype_of(kind: Type, *, is_signed: bool = True) -> DataType:
    """An integer of an odd width is kept, with zeros above it, in the next that the chip has."""
    if kind.name in _FLOATS or kind.name == "i1":
        return _FLOATS.get(kind.name, int1)
    if kind.bits > 64 or not (kind.is_integer or kind.name == "ptr"):
        raise ContractError(f"Arithmetic on the type {kind} is not emulated.")
    return DataType(f"{'' if is_signed else 'u'}int{8 * kind.alignment}")


def _apply(name: str, a: Scalar, b: Any) -> Scalar:
    return scalars.apply(Binary(name, a.dtype), a, b if isinstance(b, Scalar) else constant(b, a.dtype))


def _select(condition: Scalar, a: Scalar, b: Scalar) -> Scalar:
    return scalars.apply(Select(a.dtype), condition, a, b)


class Arithmetic:
    def __init__(self, builder: Builder) -> None:
        self._builder = builder
        self._origins: dict[Var, Scalar] = {}
        """What each was widened from, or is the same bits as."""

    def converted(self, number: Scalar, dtype: DataType) -> Scalar:
        """As in C."""
        origin = self._origins.get(scalars.value_of(number))
        if number.dtype == dtype:
            return number
        loses_the_widening = dtype != int1 and (dtype.bitwidth <= number.dtype.bitwidth or dtype.is_float())
        is_one_kind = origin is not None and origin.dtype.is_float() == number.dtype.is_float() == dtype.is_float()
        if origin is not None and is_one_kind and loses_the_widening:
            return self.converted(origin, dtype)
        result = scalars.converted(number, dtype)
        if isinstance(target := scalars.value_of(result), Var):
            if number.dtype.is_int():
                self._builder.note_candidates(target, [scalars.value_of(number)])
            if number.dtype.is_float() == dtype.is_float() and dtype.bitwidth >= number.dtype.bitwidth > 1:
                self._origins[target] = number
        return result

    def narrowest(self, number: Scalar) -> Scalar:
        """The number that this was widened from. 64 bits take XLA several times as long."""
        origin = number
        while (earlier := self._origins.get(scalars.value_of(origin))) is not None:
            if earlier.dtype.is_float() != number.dtype.is_float():
                break
            if earlier.dtype.bitwidth < origin.dtype.bitwidth:
                return earlier
            origin = earlier
        return number

    def same_bits(self, number: Scalar, dtype: DataType) -> Scalar:
        if number.dtype == dtype or not (number.dtype.is_float() or dtype.is_float()):
            return self.converted(number, dtype)
        origin = self._origins.get(scalars.value_of(number))
        if origin is not None and origin.dtype == dtype:
            return origin
        result = scalars.apply(Bitcast(number.dtype, dtype), number)
        if isinstance(target := scalars.value_of(result), Var) and number.dtype.is_float() != dtype.is_float():
            self._origins[target] = number
        return result

    def read(self, number: Scalar, kind: Type, *, is_signed: bool) -> Scalar:
        if kind.name == "i1":
            byte = self.converted(number, DataType("int8" if is_signed else "uint8"))
            return _apply("mul", byte, -1) if is_signed else byte
        number = self.converted(number, dtype_of(kind, is_signed=is_signed))
        spare = number.dtype.bitwidth - kind.bits
        return _apply("rshift", _apply("lshift", number, spare), spare) if spare and is_signed else number

    def fitted(self, number: Scalar, kind: Type) -> Scalar:
        """Its lowest bits."""
        if kind.name == "i1":
            return number if number.dtype == int1 else _apply("ne", _apply("and_", number, 1), 0)
        number = self.converted(number, dtype_of(kind, is_signed=not number.dtype.is_unsigned()))
        return _apply("and_", number, 2**kind.bits - 1) if kind.bits < number.dtype.bitwidth else number

    def _alike(self, a: Scalar, b: Scalar) -> tuple[Scalar, Scalar]:
        dtype = (b if scalars.is_constant(a) else a).dtype
        return self.converted(a, dtype), self.converted(b, dtype)

    def binary(self, name: str, kind: Type, a: Scalar, b: Scalar) -> Scalar:
        if name == "frem":
            return threads.calculate("fmod", a, b)
        if not kind.is_integer and kind.name != "ptr":
            return _apply(name[1:], a, b)
        name = _ON_TRUTHS.get(name, name) if kind.name == "i1" else name
        if name in _RING:
            return self.fitted(_apply(_RING[name], *self._alike(a, b)), kind)
        a, b = (self.read(own, kind, is_signed=name in _WITH_SIGN) for own in (a, b))
        return self.fitted(_apply((_WITH_SIGN | _WITHOUT_SIGN)[name], a, b), kind)

    def compare(self, predicate: str, kind: Type, a: Scalar, b: Scalar) -> Scalar:
        if predicate in ("eq", "ne"):
            return _apply(predicate, *self._alike(a, b))
        if kind.name not in _FLOATS:
            return _apply(predicate[1:], *(self.read(own, kind, is_signed=predicate[0] == "s") for own in (a, b)))
        relation = predicate[1:]
        if predicate in ("oeq", "olt", "ole", "ogt", "oge", "une"):
            return _apply(relation, a, b)
        if predicate == "ord":
            return _apply("and_", _apply("eq", a, a), _apply("eq", b, b))
        if predicate == "one":
            return _apply("or_", _apply("lt", a, b), _apply("gt", a, b))
        opposite = {"uno": "ord", "ueq": "one"}.get(predicate) or f"o{_OPPOSITES[relation]}"
        return self._builder.negated(self.compare(opposite, kind, a, b))

    def cast(self, name: str, source: Type, target: Type, number: Scalar) -> Scalar:
        if name == "bitcast":
            return self.same_bits(number, dtype_of(target))
        if name in ("zext", "sext", "uitofp", "sitofp"):
            number = self.read(number, source, is_signed=name[0] == "s")
        elif name in ("fptoui", "fptosi"):
            number = self.converted(number, dtype_of(target, is_signed=name == "fptosi"))
        return self.fitted(number, target) if target.is_integer else self.converted(number, dtype_of(target))

    def negated(self, number: Scalar) -> Scalar:
        return _apply("mul", number, -1)

    def intrinsic(self, name: str, kind: Type) -> Callable[..., Scalar] | None:
        """`name` is without its llvm. and its types."""
        if name in _WITH_SIGN or name in _WITHOUT_SIGN:
            return functools.partial(self.binary, name, kind)
        on, less = functools.partial(self._on, kind), functools.partial(self._less, kind)
        functions: dict[str, Callable[..., Scalar]] = {
            "abs": lambda a, _: on("smax", a, self.negated(a)),
            "fabs": lambda a: _apply("add", _apply("max", a, self.negated(a)), 0),
            "is.fpclass": lambda a, classes: self._is_among(a, int(classes)),
            "sqrt": lambda a: scalars.apply(SquareRoot(a.dtype), a),
            "minnum": lambda a, b: _select(_apply("ne", a, a), b, _apply("min", a, b)),
            "maxnum": lambda a, b: _select(_apply("ne", a, a), b, _apply("max", a, b)),
            "usub.sat": lambda a, b: on("sub", on("umax", a, b), b),
            "uadd.sat": lambda a, b: on("add", on("umin", a, on("xor", b, -1)), b),
            "fshl": lambda a, b, n: self._funnel(kind, a, b, on("urem", n, kind.bits)),
            "fshr": lambda a, b, n: self._funnel(kind, a, b, on("sub", kind.bits, on("urem", n, kind.bits))),
            "ctpop": lambda a: self._ones(kind, a),
            "bitreverse": lambda a: self._reversed(kind, a, 1),
            "bswap": lambda a: self._reversed(kind, a, 8),
            "cttz": lambda a, _: self._ones(kind, on("and", on("xor", a, -1), on("sub", a, 1))),
            "ctlz": lambda a, _: self._ones(kind, on("xor", self._smeared(kind, a), -1)),
            "scmp": lambda a, b: on("sub", less("slt", b, a), less("slt", a, b)),
            "ucmp": lambda a, b: on("sub", less("ult", b, a), less("ult", a, b)),
        }
        return functions.get(name)

    def _on(self, kind: Type, name: str, *operands: Any) -> Scalar:
        numbers = (
            own if isinstance(own, Scalar) else self.fitted(constant(own, dtype_of(kind)), kind) for own in operands
        )
        return self.binary(name, kind, *numbers)

    def _less(self, kind: Type, predicate: str, a: Scalar, b: Scalar) -> Scalar:
        return self.converted(self.compare(predicate, Type(f"i{a.dtype.bitwidth}"), a, b), dtype_of(kind))

    def _is_among(self, number: Scalar, classes: int) -> Scalar:
        """`classes` has a bit for signalling and quiet NaNs, and then for each kind of number from -inf up to inf."""
        width, fraction = number.dtype.bitwidth, ml_dtypes.finfo(number.dtype.numpy).nmant
        bits = self.same_bits(number, DataType(f"uint{width}"))
        sign, normal = 1 << width - 1, 1 << fraction
        infinite, quiet = sign - normal, sign - normal // 2
        sizes = [(0, 0), (1, normal - 1), (normal, infinite - 1), (infinite, infinite)]
        spans = [(1, infinite + 1, quiet - 1), (2, quiet, sign - 1)]
        spans += [(flag, sign + least, sign + most) for flag, least, most in spans]
        spans += [(64 << n, least, most) for n, (least, most) in enumerate(sizes)]
        spans += [(32 >> n, sign + least, sign + most) for n, (least, most) in enumerate(sizes)]
        tests = (
            _apply("le", _apply("sub", bits, least), most - least) for flag, least, most in spans if classes & flag
        )
        return functools.reduce(functools.partial(_apply, "or_"), tests, constant(0, int1))

    def _funnel(self, kind: Type, high: Scalar, low: Scalar, left: Scalar) -> Scalar:
        on = functools.partial(self._on, kind)
        return on("or", on("shl", high, left), on("lshr", low, on("sub", kind.bits, left)))

    def _smeared(self, kind: Type, number: Scalar) -> Scalar:
        """With ones below its highest."""
        for step in range((kind.bits - 1).bit_length()):
            number = self._on(kind, "or", number, self._on(kind, "lshr", number, 2**step))
        return number

    def _reversed(self, kind: Type, number: Scalar, group: int) -> Scalar:
        """With its groups of `group` bits in the opposite order."""
        on, whole = functools.partial(self._on, kind), dtype_of(kind).bitwidth
        if kind.bits != whole:
            wide = Type(f"i{whole}")
            turned = self._reversed(wide, self.read(number, kind, is_signed=False), group)
            return self.fitted(self._on(wide, "lshr", turned, whole - kind.bits), kind)
        for width in (2**step for step in range(group.bit_length() - 1, (whole - 1).bit_length())):
            mask = (2**64 - 1) // (2**width + 1)
            number = on("or", on("shl", on("and", number, mask), width), on("and", on("lshr", number, width), mask))
        return number

    def _ones(self, kind: Type, number: Scalar) -> Scalar:
        on = functools.partial(self._on, kind)
        for width in (2**step for step in range((kind.bits - 1).bit_length())):
            mask = (2**64 - 1) // (2**width + 1)
            number = on("add", on("and", number, mask), on("and", on("lshr", number, width), mask))
        return number
