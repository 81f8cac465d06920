"""The result of a launch."""

from typing import Any

import chex
import jax
import jax.numpy as jnp
import numpy as np

from jascend.analysis.findings import Finding, KernelError, read_findings, summarize
from jascend.analysis.reporting import flush
from jascend.isa.sync import end_kernel
from jascend.lowering.trees import Record
from jascend.machine.arrays import Argument
from jascend.machine.contracts import ContractError
from jascend.machine.ledger import Ledger
from jascend.machine.state import State


class Run(Record):
    """What a kernel computed, and which rules it broke. A pytree of arrays, so it can be batched and returned."""

    outputs: dict[str, Any]
    """The final value of each array argument, in its own shape and dtype."""
    ok: jax.Array
    """Whether no finding is an error."""
    cycles: jax.Array
    """NaN: there is no cycle model yet."""
    time_us: jax.Array
    """NaN, like `cycles`."""
    _ledger: Ledger

    def findings(self) -> list[Finding]:
        """Every finding, by batch position and then in the order in which they first occurred."""
        if is_traced(self._ledger):
            raise ContractError("findings() needs a concrete run. Return the Run from jit or vmap, or use run.ok here.")
        return read_findings(self._ledger)

    def check(self) -> None:
        """Raises `KernelError` unless every row is `ok`."""
        findings = self.findings()
        if any(finding.severity == "error" for finding in findings):
            raise KernelError(findings)

    def __repr__(self) -> str:
        outputs = ", ".join(f"{name}: {array.dtype}{list(array.shape)}" for name, array in self.outputs.items())
        return f"Run(ok={self.ok}, outputs={{{outputs}}})"


def is_traced(tree: Any) -> bool:
    return any(isinstance(leaf, jax.core.Tracer) for leaf in jax.tree.leaves(tree))


def make_run(outputs: dict[str, Any], ledger: Ledger) -> Run:
    return Run(outputs, *_verdict(ledger))


@jax.jit(inline=True)
def _verdict(ledger: Ledger) -> tuple[jax.Array, jax.Array, jax.Array, Ledger]:
    unknown = jnp.float32(np.nan)
    return ledger.ok, unknown, unknown, ledger


def contents(state: State, argument: Argument) -> Any:
    return state.memories[argument.memory].contents(argument.dtype, argument.shape, paired=argument.paired)


def finish(state: State) -> Run:
    """Ends a run of the functional core. With x64 off, a 64-bit output is wrapped as by `wide`."""
    if not isinstance(state, State):
        raise ContractError(f"finish takes a State, not a {type(state).__name__}.")
    if jnp.ndim(state.token):
        raise ContractError("This state is a batch. Call finish inside the vmap, or as jax.vmap(jascend.finish).")
    state = flush(end_kernel(state))
    return make_run(
        {argument.name: argument.as_given(contents(state, argument)) for argument in state.setup.arguments},
        state.ledger,
    )


def assert_ok(run: Run) -> None:
    """A chex value assertion that every row is `ok`. Under `jit`, wrap the function in `chex.chexify`."""
    details = "" if is_traced(run._ledger) else "\n" + summarize(run.findings())
    message = "The kernel has a finding that is an error." + details
    chex.assert_trees_all_equal(
        jnp.all(run.ok), jnp.array(True), custom_message=message.replace("{", "(").replace("}", ")")
    )
