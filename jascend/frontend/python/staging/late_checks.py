"""Checks for `portability` that can be placed, or left out, only once more of the program is known."""

from typing import Any

from jascend.frontend.python import readings, scalars
from jascend.frontend.python.staging.places import Edge
from jascend.ir import program as ir
from jascend.ir.program import Var
from jascend.ir.readings import Loses
from jascend.isa.instruction import DATA_PARAMETERS
from jascend.isa.quoting import quote
from jascend.support.locations import Site
from jascend.target.dtypes import int1


def _data_and_conditions(body: ir.Block) -> set[Var]:
    """The variables behind them. The bounds of a range are counts, not conditions."""
    counters = {node.counted_by for node in ir.walk(body) if isinstance(node, ir.Loop)}

    def chosen(node: ir.Node) -> list[Any]:
        if isinstance(node, ir.Call):
            return [own for name, own in node.operands.items() if name in DATA_PARAMETERS and isinstance(own, Var)]
        return [] if isinstance(node, ir.Exit) and node.label in counters else ir.conditions(node)

    return ir.behind(body, chosen)


class LateChecks:
    def __init__(self) -> None:
        self._edges: dict[int, tuple[Edge, Site]] = {}
        self._tentative: dict[ir.Call, Var] = {}

    def note_edge(self, edge: Edge, site: Site) -> None:
        """The types that an edge's values get are settled after its place in the program has been passed."""
        if edge.cuts:
            self._edges[id(edge.moves)] = edge, site

    def note_tentative(self, nodes: ir.Block, value: Var) -> None:
        """See `Driver.if_it_counts`."""
        self._tentative |= {node: value for node in nodes if isinstance(node, ir.Call)}

    def settle(self, body: ir.Block) -> frozenset[Site]:
        """Changes the program in place. Returns the lines whose tentative checks stay."""
        counting = _data_and_conditions(body)
        kept = frozenset(call.site for call, value in self._tentative.items() if value in counting)
        dropped = {call for call in self._tentative if call.site not in kept}
        for block in ir.all_blocks(body):
            block[:] = [own for node in block if node not in dropped for own in (*self._before(node), node)]
        return kept

    def _before(self, node: ir.Node) -> ir.Block:
        if not isinstance(node, ir.Move | ir.Exit) or id(node.moves) not in self._edges:
            return []
        (edge, site), checks = self._edges[id(node.moves)], list[ir.Node]()
        for number, dtype in edge.cuts:
            value, given, broken = scalars.value_of(number), scalars.exact_type(number), Var(int1, ir.Scope())
            excuses = ir.variables([ir.conditions(node), scalars.doubt_of(number)])
            checks.append(ir.Compute(broken, Loses(given, dtype, len(excuses)), (value, *excuses), site))
            call = quote.bind((readings.VALUE_CUT, broken, str(dtype), (value,), (given,)), {})
            checks.append(ir.Call(quote, *call, None, site))
        return checks
