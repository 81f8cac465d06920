"""The types that each product has for a vector instruction."""

from jascend.isa.support import Support
from jascend.target import chips

ABSENT = "-"
FLOATS = "f16 f32"
WORDS = "i16 u16 f16 bf16 i32 u32 f32"
KIRINS = (chips.KIRIN_X90, chips.KIRIN_9030)
IN_REGISTERS = (chips.ASCEND_950, chips.A2_EDGE, *KIRINS)
"""The products that compute in vector registers. Their library imitates the masks and repeats of the others."""


def table(
    usual: str,
    on_950: str = "",
    *,
    edge: str = "",
    inference: str = "",
    training: str = "",
    kirin: str = "",
    others: str = "",
) -> Support:
    """`usual` is for A2 and A3, and `on_950` lists what that chip has beyond them. The instruction adds its name.

    The rest replace the usual types, with `others` standing for each that is not given, or add to them if they start
    with "+". The Atlas inference Vector Core has no vector instruction.
    """
    rows = {
        (chips.A2, chips.A3): usual,
        (chips.ASCEND_950,): f"{usual.strip(ABSENT)} {on_950}".strip(),
        (chips.A2_EDGE,): edge or others or usual,
        (chips.INFERENCE,): inference or others or usual,
        (chips.TRAINING,): training or others or usual,
        KIRINS: kirin or others or usual,
    }
    present = ((products, types.replace("+", f"{usual} ")) for products, types in rows.items() if types != ABSENT)
    return Support.of("", *present)


def only_950(types: str) -> Support:
    return table(ABSENT, types)
