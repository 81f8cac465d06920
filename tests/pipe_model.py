"""An independent model of one vector core, which runs a small program under any schedule that its pipes allow.

A program is a list of (operation, a, b). `load`, `store` and `add` name a destination block and a source block.
`set` and `wait` name a pair of pipes and an id, and `barrier` a pipe.
"""

import itertools

BLOCKS = 4
PIPES = "MTE2", "V", "MTE3"
EVENTS = list(itertools.permutations(PIPES, 2))
OPERATIONS = "load", "add", "store", "set", "wait", "barrier", "nothing"
_WORK = {"load": ("MTE2", "ub", "gm"), "add": ("V", "ub", "ub"), "store": ("MTE3", "gm", "ub")}


def _pipe(operation, a, _):
    if operation in _WORK:
        return _WORK[operation][0]
    return PIPES[a] if operation == "barrier" else EVENTS[a][operation == "wait"]


def outcome(program, rng):
    """The memories after one random schedule, or None if it hangs. A block holds the expression that made it."""
    memory = {(space, block): (space, block) for space in ("ub", "gm") for block in range(BLOCKS)}
    queues = {pipe: [step for step in program if _pipe(*step) == pipe] for pipe in PIPES}
    under_way = {pipe: [] for pipe in PIPES}
    flags = dict.fromkeys(itertools.product(range(len(EVENTS)), range(2)), 0)
    # Some pipes are far slower than others, or rare schedules would never come up.
    pace = {(pipe, kind): rng.random() ** 4 + 1e-6 for pipe in PIPES for kind in ("start", "advance")}

    def can_start(pipe):
        operation, a, b = queues[pipe][0]
        # The compiler puts a barrier between vector instructions.
        drains = operation in ("barrier", "add")
        return (
            flags[a, b] > 0 if operation == "wait" else not (drains and any(w["op"] != "set" for w in under_way[pipe]))
        )

    while True:
        moves = [(pipe, "start", None) for pipe in PIPES if queues[pipe] and can_start(pipe)]
        for pipe, works in under_way.items():
            moves += [(pipe, "advance", work) for place, work in enumerate(works) if work["op"] != "set" or place == 0]
        if not moves:
            return None if any(queues.values()) else tuple(memory.values())
        pipe, kind, work = rng.choices(moves, [pace[move[:2]] for move in moves])[0]
        if kind == "start":
            operation, a, b = queues[pipe].pop(0)
            if operation == "wait":
                flags[a, b] -= 1
            elif operation != "barrier":
                under_way[pipe].append({"op": operation, "a": a, "b": b, "self": object()})
        elif work["op"] != "set" and "value" not in work:
            _, target, source = _WORK[work["op"]]
            value = memory[source, work["b"]]
            work["value"] = (memory[target, work["a"]], value) if work["op"] == "add" else value
        else:
            under_way[pipe].remove(work)
            if work["op"] == "set":
                flags[work["a"], work["b"]] += 1
            else:
                memory[_WORK[work["op"]][1], work["a"]] = work["value"]


def outcomes(program, rng, schedules):
    """Stops at the first two that differ."""
    seen = set()
    while schedules and len(seen) < 2:
        seen.add(outcome(program, rng))
        schedules -= 1
    return seen


def random_program(rng, length):
    """Its flags are paired, and each set comes before its wait."""
    program, raised = [], []
    while len(program) + len(raised) < length - 1:
        choice, flag = rng.random(), (rng.randrange(len(EVENTS)), rng.randrange(2))
        if choice < 0.18:
            program.append((rng.choice(list(_WORK)), rng.randrange(2), rng.randrange(2)))
        elif choice < 0.23:
            program.append(("barrier", rng.randrange(len(PIPES)), 0))
        elif raised and choice < 0.85:
            program.append(("wait", *raised.pop(rng.randrange(len(raised)))))
        elif flag not in raised:
            program.append(("set", *flag))
            raised.append(flag)
    return program + [("wait", *flag) for flag in raised]
