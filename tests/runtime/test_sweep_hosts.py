"""A sweep in two processes of `jax.distributed`. Run as a script, this file is one of them."""

import json
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import jax
import numpy as np
import pytest

pytestmark = [pytest.mark.thorough, pytest.mark.usefixtures("quick_compiles")]
MANY = {"speed": range(20_000)}


def columns(table):
    return {name: list(map(repr, table[name].tolist())) for name in table}


def as_one_process(port, index, report):
    jax.config.update("jax_platforms", "cpu")
    jax.config.update("jax_num_cpu_devices", 2)
    jax.config.update("jax_disable_most_optimizations", True)
    address = f"127.0.0.1:{port}"
    jax.distributed.initialize(
        address, 2, index, cluster_detection_method="deactivate", coordinator_bind_address=address
    )
    from sweep_rig import GRID, X, copying, made_up

    from jascend import sweep
    from jascend.runtime.sweep.devices import Worker

    verdicts, shares = Worker.verdicts, []

    def counting(worker, rows):
        shares.append(rows.size)
        if index == 1 and len(shares) == interrupt_at:
            signal.raise_signal(signal.SIGINT)
        return verdicts(worker, rows)

    def refusal(*args):
        with pytest.raises(Exception) as caught:
            sweep(*args)
        return f"{caught.typename}: {caught.value}"

    Worker.verdicts, interrupt_at = counting, None
    found = {"table": columns(sweep(copying, GRID, expect={"z": X})), "own rows": sum(shares)}
    interrupt_at = len(shares) + 2
    found["interrupted"] = columns(sweep(lambda speed: made_up(speed), MANY))
    found["other grid"] = refusal(lambda speed: made_up(speed), {"speed": [index]})
    found["failure"] = refusal(lambda speed: made_up(speed + 1 // (1 - index)), MANY)
    found["afterwards"] = columns(sweep(lambda speed: made_up(speed), MANY, progress=False))["cycles"]
    Path(report).write_text(json.dumps(found))


def test_two_processes_give_the_table_of_one_and_stop_together(tmp_path):
    from sweep_rig import GRID, X, copying

    from jascend import sweep

    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    environment["PYTHONPATH"] = os.pathsep.join(sys.path)
    reports = [tmp_path / f"{index}.json" for index in range(2)]
    commands = ([sys.executable, __file__, str(port), str(index), report] for index, report in enumerate(reports))
    processes = [subprocess.Popen(command, env=environment) for command in commands]
    try:
        alone = columns(sweep(copying, GRID, expect={"z": X}))
        assert [process.wait(300) for process in processes] == [0, 0]
    finally:
        for process in processes:
            process.kill()
            process.wait()
    first, second = (json.loads(report.read_text()) for report in reports)

    assert first["table"] == second["table"] == alone and first["own rows"] == second["own rows"] == 4
    assert first["interrupted"] == second["interrupted"] and 0 < len(first["interrupted"]["speed"]) < 100
    assert all("differ in their grids" in found["other grid"] for found in (first, second))
    assert "failed in process 1" in first["failure"] and "ZeroDivisionError" in second["failure"]
    np.testing.assert_array_equal(np.array([first["afterwards"], second["afterwards"]], float), [MANY["speed"]] * 2)


if __name__ == "__main__":
    as_one_process(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
