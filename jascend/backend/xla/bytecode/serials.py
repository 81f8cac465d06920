"""A process numbers its queues as they are made, so each staging of a kernel has other numbers. These do not."""

import dataclasses
from typing import Any

from jascend.ir import program as ir
from jascend.isa.allocation import Queue
from jascend.machine.registers import is_automatic


def with_own_serials(program: ir.Program) -> ir.Program:
    """They keep their order and their signs."""
    calls, core = [node for node in ir.walk(program.body) if isinstance(node, ir.Call)], program.registers
    named = (own.serial for call in calls for own in call.operands.values() if isinstance(own, Queue))
    old = sorted({*named, *core.queues, *core.pools})
    new = {serial: number for number, serial in enumerate(old, -sum(map(is_automatic, old)))}

    def operand(own: Any) -> Any:
        return own.replace(serial=new[own.serial]) if isinstance(own, Queue) else own

    def renumbered(node: ir.Node) -> ir.Node:
        match node:
            case ir.Call():
                return dataclasses.replace(node, operands={name: operand(x) for name, x in node.operands.items()})
            case ir.If():
                return dataclasses.replace(node, then=block(node.then), otherwise=block(node.otherwise))
            case ir.Region() | ir.Loop():
                return dataclasses.replace(node, body=block(node.body))
        return node

    def block(nodes: ir.Block) -> ir.Block:
        return list(map(renumbered, nodes))

    queues, pools = ({new[serial]: own for serial, own in held.items()} for held in (core.queues, core.pools))
    return dataclasses.replace(program, body=block(program.body), registers=core.replace(queues=queues, pools=pools))
