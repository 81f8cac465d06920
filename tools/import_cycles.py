"""A contract for import-linter, whose own compare whole packages and miss a circle through an `__init__.py`."""

import graphlib
import itertools
from typing import Any

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output


class NoCircleOfFiles(Contract):
    """No file imports itself by way of others. An import inside a function counts."""

    def check(self, graph: ImportGraph, verbose: bool, **_: Any) -> ContractCheck:
        importers = {module: graph.find_modules_that_directly_import(module) for module in sorted(graph.modules)}
        try:
            graphlib.TopologicalSorter(importers).prepare()
        except graphlib.CycleError as error:
            return ContractCheck(kept=False, metadata={"circle": error.args[1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check: ContractCheck) -> None:
        for importer, imported in itertools.pairwise(check.metadata["circle"]):
            output.print_error(f"{importer} -> {imported}")
