"""The result of a launch."""

from collections.abc import Mapping
from typing import Any

import chex
import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.backend.verdict import PIPE_NAMES, Times, Verdict, contents, judge
from jascend.diagnostics.findings import Finding, KernelError, read_findings, summarize_rows
from jascend.diagnostics.ledger import Ledger
from jascend.isa.sync import end_kernel
from jascend.machine.reporting import flush
from jascend.machine.state import State
from jascend.runtime.run_display import line_of_run, page_of_run
from jascend.runtime.tracebacks import entry_point
from jascend.support.errors import ContractError
from jascend.support.records import Record
from jascend.timing.traces import Recording, Trace


class Run(Record):
    """What a kernel computed, and which rules it broke. A pytree of arrays, so it can be batched and returned."""

    outputs: dict[str, Any]
    """The final value of each array argument, in its own shape and dtype."""
    ok: jax.Array
    """Whether no finding is an error."""
    cycles: jax.Array
    """An estimate, in the core's cycles. NaN on a chip with no timing data, and for a run that `budget` stopped."""
    time_us: jax.Array
    """The same in microseconds."""
    busy_us: dict[str, jax.Array]
    """For each pipe by its name, the mean time that the cores with that pipe have it at work."""
    _ledger: Ledger
    _steps: Any = 0
    _recording: Recording | None = None

    def trace(self) -> Trace:
        """When each instruction ran. It needs `emulate`'s option `trace`, and one concrete run."""
        if self._recording is None:
            raise ContractError(
                "This run has kept no events. Pass trace=10_000, or another number of them, to emulate."
            )
        if is_traced(self._recording) or jnp.ndim(self.ok):
            raise ContractError("trace() needs one concrete run. Of a batch, take a row with jax.tree.map first.")
        return self._recording.read()

    def findings(self) -> list[Finding]:
        """Every finding, by batch position and then in the order in which they first occurred."""
        if is_traced(self._ledger):
            raise ContractError("findings() needs a concrete run. Return the Run from jit or vmap, or use run.ok here.")
        return read_findings(self._ledger)

    @entry_point
    def check(self) -> None:
        """Raises `KernelError` unless every row is `ok`."""
        findings = self.findings()
        if any(finding.severity == "error" for finding in findings):
            raise KernelError(findings)

    @entry_point
    def checked(self) -> dict[str, Any]:
        """The outputs, or `KernelError` unless every row is `ok`. In compiled code that is raised when it runs."""
        verdict = self.replace(outputs={})
        if not is_traced(self.ok):
            verdict.check()
            return self.outputs
        # The outputs and their derivatives both depend on the check, so a compiler cannot keep them and drop that.
        passes = _passes(lax.stop_gradient(verdict))
        return jax.tree.map(lambda output: jnp.where(passes, output, jnp.zeros_like(output)), self.outputs)

    def __repr__(self) -> str:
        return line_of_run(flat(self.outputs), self.ok, self.time_us, self.busy_us)

    def _repr_html_(self) -> str | None:
        if is_traced(self):
            return None
        return page_of_run(flat(self.outputs), self.ok, self.cycles, self.time_us, self.busy_us, self.findings())


def is_traced(tree: Any) -> bool:
    return any(isinstance(leaf, jax.core.Tracer) for leaf in jax.tree.leaves(tree))


def flat(arrays: Mapping[str, Any], outputs: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """Each array of a list gets a name of its own, such as `y[0]`. With flat `outputs`, only where they have those."""
    named: dict[str, Any] = {}
    for name, given in arrays.items():
        if isinstance(given, list) and (outputs is None or f"{name}[0]" in outputs):
            named |= {f"{name}[{place}]": array for place, array in enumerate(given)}
        else:
            named[name] = given
    return named


@jax.jit
def _passes(verdict: Run) -> jax.Array:
    """True, or an error when it runs. A good run goes to the host only under `vmap`, once for the whole batch."""

    def on_host(verdict: Run) -> jax.Array:
        return jax.pure_callback(_raise_unless_ok, verdict.ok, verdict, vmap_method="broadcast_all")

    return lax.cond(verdict.ok, lambda verdict: verdict.ok, on_host, verdict)


def _raise_unless_ok(verdict: Run) -> np.ndarray:
    verdict.check()
    return np.asarray(verdict.ok)


def make_run(outputs: dict[str, Any], verdict: Verdict) -> Run:
    if (times := verdict.times) is None:
        unknown = jax.device_put(np.float32(np.nan))
        times = Times(unknown, unknown, dict.fromkeys(PIPE_NAMES, unknown), None)
    busy_us = {name: times.busy_us[name] for name in PIPE_NAMES}
    return Run(
        outputs, verdict.ok, times.cycles, times.time_us, busy_us, verdict.ledger, verdict.steps, times.recording
    )


def finish(state: State) -> Run:
    """Ends a run of the functional core. With x64 off, a 64-bit output is wrapped as by `wide`."""
    if not isinstance(state, State):
        raise ContractError(f"finish takes a State, not a {type(state).__name__}.")
    if jnp.ndim(state.token):
        raise ContractError("This state is a batch. Call finish inside the vmap, or as jax.vmap(jascend.finish).")
    state = flush(end_kernel(state))
    outputs = {argument.name: argument.as_given(contents(state, argument)) for argument in state.setup.arguments}
    return make_run(outputs, judge(state))


class _Errors(Record):
    """Is read only when a failed assertion's message is made, by which time it is concrete even under `jit`."""

    ledger: Ledger

    def __format__(self, _: str) -> str:
        return summarize_rows(self.ledger, ~np.asarray(self.ledger.ok))


def assert_ok(run: Run) -> None:
    """A chex value assertion that every row is `ok`. Under `jit`, wrap the function in `chex.chexify`.

    Its message has the first errors, each with its kind, its line and its row of the batch.
    """
    if not isinstance(run, Run):
        raise ContractError(f"assert_ok takes the Run of an emulated kernel, not a {type(run).__name__}.")
    chex.assert_trees_all_equal(
        jnp.all(run.ok),
        jnp.array(True),
        custom_message="The kernel is not ok.\n{}",
        custom_message_format_vars=[_Errors(run._ledger)],
    )
