"""An operator project, built for one chip."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from jascend.frontend.cpp.sources import Sources
from jascend.programs.cpp.platform import compute_unit
from jascend.programs.operators.build import build
from jascend.programs.operators.calls import Call
from jascend.programs.operators.definition import Definition
from jascend.programs.operators.host import Host
from jascend.programs.operators.kernels import KernelBuilder
from jascend.programs.operators.launches import Launch
from jascend.programs.operators.planning import Planner
from jascend.programs.operators.project import Project
from jascend.programs.operators.settings import settings_of
from jascend.support.errors import ContractError
from jascend.support.locations import Site
from jascend.target.chips import CHIPS, Chip


class NotForThisChip(ContractError):
    chips: list[Chip]
    """The first of each kind that the operator lists."""


def _site_of(pattern: str, each: Sequence[Sources]) -> Site:
    texts = (own.texts[0] for own in each)
    found = (
        Site(path, text.count("\n", 0, at.start()) + 1) for path, text in texts if (at := re.search(pattern, text))
    )
    return next(found, Site(each[0].main, 1))


def _chosen(project: Project, operators: Sequence[Mapping[str, Any]], name: str | None) -> Mapping[str, Any]:
    by_name = {own["name"]: own for own in operators}
    if name in by_name or (name is None and len(by_name) == 1):
        return by_name[name or operators[0]["name"]]
    if not by_name:
        raise ContractError(f"No file in {project.folder / 'op_host'} defines an operator with OP_ADD.")
    raise ContractError(f"{project.folder} defines {', '.join(by_name)}. Choose one of them with name.")


class Target:
    def __init__(self, project: Project, name: str | None, chip: Chip) -> None:
        self.chip, unit = chip, compute_unit(chip)
        if not (sources := project.host_sources(unit)):
            raise ContractError(f"No file in {project.folder / 'op_host'} defines an operator with OP_ADD.")
        tiling_site = _site_of(r"IMPL_OP_OPTILING|\.SetTiling\b", sources)
        host = Host(build(sources, project.shared_sources(sources, unit)), chip, tiling_site.file)
        described = host.ask("definition")
        operator = _chosen(project, described["operators"], name)
        site = _site_of(rf"OP_ADD\s*\(\s*{operator['name']}\b", sources)
        configs = {own["name"].replace("910_95", "950"): own for own in operator["configs"]}
        if unit not in configs:
            listed = ", ".join(configs) or "none"
            error = NotForThisChip(
                f"{operator['name']} has no AddConfig for {unit}, which {chip.name} is. It has {listed}.", site
            )
            by_unit = {compute_unit(own): own for own in reversed(CHIPS) if own.vector_cores}
            error.chips = [by_unit[own] for own in configs if own in by_unit]
            raise error
        if not operator["tiles"]:
            raise ContractError(
                f"No file in op_host registers a tiling function of {operator['name']} for {unit}.", site
            )
        self.definition = Definition(operator, configs[unit], site)
        self.planner = Planner(self.definition, host)
        settings = settings_of(project.folder, project.libraries, self.definition.name, unit)
        self._kernels = KernelBuilder(project, self.definition, described, settings, chip)

    def launch(self, call: Call) -> Launch:
        plan = self.planner.plan(call)
        return Launch(self.definition, call, plan, self._kernels.kernel(plan.combination, plan.key), self.chip)
