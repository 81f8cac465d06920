"""`jascend run`: programs as pyasc's users write them, and as their editors save them."""

import importlib
import importlib.util
import os
import subprocess
import sys

import pytest

import jascend
from jascend import asc, cli
from jascend.asc.runtime import config
from jascend.runtime.emulate import Launcher

pytestmark = pytest.mark.usefixtures("quick_compiles")
needs_torch = pytest.mark.skipif(importlib.util.find_spec("torch") is None, reason="torch is not installed")

KERNEL = """import sys
import numpy as np
import asc
import asc.lib.runtime as rt
from asc.runtime import config

@asc.jit
def double(x, z, count):
    x_gm, z_gm = asc.GlobalTensor(), asc.GlobalTensor()
    x_gm.set_global_buffer(x)
    z_gm.set_global_buffer(z)
    tile = asc.LocalTensorAuto(x.dtype, 64)
    asc.data_copy(tile, x_gm, count)  # first
    asc.add(tile, tile, tile, count)
    asc.data_copy(z_gm, tile, count)
"""
LOAD, STORE = 13, 15
MAIN = """
x, z = np.arange(16, dtype=np.float32), np.zeros(8, np.float32)
for _ in range(2):
    double[1, rt.current_stream()](x, z, int(sys.argv[1]))
print(z[-1], *sys.argv[2:])
"""
OVERRUN = "error: out-of-bounds"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Saves a program and runs it. Returns the status, what it printed, and what went to standard error."""
    folder = tmp_path / "my 算子 folder"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr(config, "_chip", config._chip)

    def run(source, *words, flags=()):
        monkeypatch.delenv("PYTEST_CURRENT_TEST", raising=False)
        (folder / "a program.py").write_bytes(source if isinstance(source, bytes) else source.encode())
        return cli.main(["run", *flags, "a program.py", *words]), *capsys.readouterr()

    yield run
    for name in [name for name in sys.modules if name.partition(".")[0] in ("asc", "beside")]:
        del sys.modules[name]


def test_a_correct_program_runs_with_its_own_arguments_and_nothing_else_is_printed(run):
    before = list(sys.argv), list(sys.path), os.environ.get("XLA_FLAGS")
    assert run(KERNEL + MAIN, "8", "--strict", "-m", "--", flags=["--strict"]) == (0, "14.0 --strict -m --\n", "")
    assert (sys.argv, sys.path, os.environ.get("XLA_FLAGS")) == before


def test_a_finding_is_printed_once_and_the_program_goes_on(run):
    status, out, err = run(KERNEL + MAIN, "16")
    assert (status, out) == (0, "14.0\n")
    assert err.count(f"a program.py:{STORE}: {OVERRUN}") == 1
    assert err.endswith("jascend: 1 error and 0 warnings in 2 launches\n")


@pytest.mark.parametrize(
    ("count", "ending", "status"),
    [("16", "", 1), ("9", "", 0), ("16", "sys.exit(7)", 7), ("16", "sys.exit()", 1), ("8", "sys.exit('No.')", 1)],
)
def test_strict_fails_on_errors_and_keeps_the_programs_own_status(run, count, ending, status):
    assert run(KERNEL + MAIN + ending, count, flags=["--strict"])[:2] == (status, "14.0\n")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("    ", "\t").encode(),
        lambda text: text.replace("import sys", "# -*- coding: gbk -*-").replace("as np", "as np, sys").encode("gbk"),
    ],
    ids=["crlf", "bom", "tabs", "gbk"],
)
def test_the_way_that_a_file_is_saved_changes_nothing(run, save):
    text = KERNEL.replace("# first", "# 搬入数据") + "import os; os.chdir('..')" + MAIN
    status, out, err = run(save(text), "9")
    assert (status, out) == (0, "14.0\n")
    assert f"my 算子 folder{os.sep}a program.py:{LOAD}: warning: truncated-copy" in err
    assert f"{LOAD} | asc.data_copy(tile, x_gm, count)  # 搬入数据\n" in err


@pytest.mark.parametrize(
    ("source", "status", "words"),
    [
        ("x = 1\ndef f(:\n", 1, ['a program.py", line 2', "SyntaxError"]),
        ("x = 1\n\n# 搬入\n".encode("gbk"), 2, ["cannot decode a program.py", "# coding: gbk"]),
        ("x = 1".encode("utf-16"), 2, ["cannot decode a program.py"]),
        ("def f():\n    1 / 0\nf()", 1, ['a program.py", line 2, in f', "ZeroDivisionError"]),
        (
            KERNEL.replace("asc.add", "asc.load_image_to_local") + MAIN,
            1,
            ["program.py:14: asc.load_image_to_local is not emulated"],
        ),
        ("import asc\nfrom asc.adv import topk", 1, ["program.py:2: asc.adv.topk is not emulated"]),
    ],
    ids=["syntax", "undeclared", "utf-16", "exception", "refusal", "import"],
)
def test_a_failure_is_short_and_points_at_the_program(run, source, status, words):
    own_status, _, err = run(source, "8")
    assert own_status == status and all(word in err for word in words)
    assert err.count("\n") <= 8 and os.path.dirname(jascend.__file__) not in err and "runpy" not in err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["absent.py"], "cannot open absent.py: No such file or directory"),
        (["-m", "absent"], "there is no module named absent"),
    ],
)
def test_what_is_missing_gets_one_line(run, capsys, words, message):
    assert (cli.main(["run", *words]), capsys.readouterr().err) == (2, f"jascend run: {message}\n")


@pytest.mark.parametrize(("words", "message"), [([], "name a file"), (["--chip", "910Z", "a.py"], "910Z")])
def test_bad_usage_is_explained(capsys, words, message):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["run", *words])
    assert message in capsys.readouterr().err


def test_the_chip_flag_overrides_the_program(run):
    source = KERNEL + "config.set_platform('NPU', config.Platform.Ascend910B3)\nprint(rt.current_platform())\n"
    source += "x = np.ones(32, np.int8)\ndouble[1](x, x, 32)\nprint(x[0])"
    status, out, err = run(source)
    assert (status, out) == (1, "Ascend910B3\n") and "does not take int8 on Ascend910B3" in err
    assert run(source, flags=["--chip", "ascend950pr"]) == (0, "Ascend950PR\n2\n", "")


def test_a_kernel_may_be_in_a_module_beside_the_program_and_write_an_array_of_rank_0(run):
    with open("beside.py", "w") as file:
        file.write(KERNEL.partition("    tile =")[0] + "    z_gm.set_value(0, x_gm.get_value(count))")
    importlib.invalidate_caches()
    assert run("from beside import *\nz = np.zeros((), 'f')\ndouble[1](np.arange(8, dtype='f'), z, 5)\nprint(z)") == (
        0,
        "5.0\n",
        "",
    )


COUNTING = """import asc, sys
@asc.jit
def count(n):
    for i in range(n):
        {}
for _ in range(int(sys.argv[2])):
    count[1](int(sys.argv[1]))
"""


@pytest.mark.parametrize(("line", "printed"), [("asc.reset_mask()", ""), ("print(i)", "0\n1\n")])
def test_only_a_kernel_that_prints_is_eager(run, monkeypatch, line, printed):
    eager, call = [], Launcher.__call__
    monkeypatch.setattr(Launcher, "__call__", lambda self, *args: eager.append(self.eager) or call(self, *args))
    assert run(COUNTING.format(line), "2", "1") == (0, printed, "")
    assert eager == [bool(printed)]


def test_a_kernel_that_prints_shows_its_values_however_long_it_is(run):
    assert run(COUNTING.format("asc.printf('%d,', i)"), "600", "1")[1] == "".join(f"{i}," for i in range(600))


def in_a_process(folder, *words):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    command = [sys.executable, "-m", "jascend", "run", *words]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.mark.thorough
def test_under_pytest_findings_outlive_its_capture_and_its_warning_filters(tmp_path):
    test = "def test_it():\n    z = np.zeros(8, 'f')\n    double[1](np.ones(16, 'f'), z, 16)\n    assert z[0] == 2\n"
    (tmp_path / "test_double.py").write_text(KERNEL + test)
    done = in_a_process(tmp_path, "--strict", "-m", "pytest", "-q", "-W", "error")
    assert done.returncode == 1 and "1 passed" in done.stdout
    assert f"test_double.py:{STORE}: {OVERRUN}" in done.stderr and "in test_double.py::test_it\n" in done.stderr


ON_THE_NPU = """
import torch_npu
import torch

assert torch.npu.is_available() and torch_npu.npu is torch.npu
torch.manual_seed(0)
torch.npu.set_device(0)
host = torch.arange(32.0)
x = host.npu()
z = torch.zeros(32, device=x.device)
before = z.cpu()
double[1, torch.npu.current_stream().npu_stream](x, z.to("npu:0"), 32)
double[1](x, x, 32)
torch.npu.synchronize()
assert z.tolist() == x.tolist() == list(range(0, 64, 2)), "a tensor that is on the NPU already is not copied"
assert host[1] == 1 and not before.any(), "a move between devices is a copy"
assert (x + 1).is_npu and z[1:].device.type == "npu" and not (host.is_npu or before.is_npu)
assert torch.ones(2, device=torch.device("npu", 0)).is_npu and host.to(x).is_npu
torch.testing.assert_close(z.cpu(), 2 * host)

model = torch.nn.Linear(32, 1).to("npu")
optimizer = torch.optim.Adam(model.parameters())
model(z).sum().backward()
optimizer.step()
assert model.weight.is_npu
with torch.device("npu"):
    assert torch.ones(1).is_npu
assert not torch.ones(1).is_npu
torch.set_default_device("npu")
assert torch.ones(1).is_npu and not torch.ones(1, device="cpu").is_npu
try:
    from torch_npu.contrib import transfer_to_npu
except ImportError as error:
    print(error.reason)
torch_npu.npu_rms_norm
"""


@needs_torch
def test_torch_has_an_npu(tmp_path):
    (tmp_path / "program.py").write_text(KERNEL + ON_THE_NPU)
    done = in_a_process(tmp_path, "program.py")
    assert "torch_npu.npu_rms_norm is not emulated" in done.stderr, done.stderr
    assert done.stdout.startswith("torch_npu.contrib is not emulated") and "Warning" not in done.stderr


@needs_torch
def test_a_torch_that_was_imported_before_is_left_as_it_was(run):
    torch = importlib.import_module("torch")
    assert run("import torch, torch_npu\nprint(torch.ones(1, device='npu').is_npu)") == (0, "True\n", "")
    assert not hasattr(torch, "npu") and "torch_npu" not in sys.modules
    with pytest.raises(RuntimeError, match="npu"):
        torch.ones(1, device="npu")


def test_without_torch_there_is_no_torch_npu(run, monkeypatch):
    monkeypatch.delitem(sys.modules, "torch", raising=False)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if "site-packages" not in entry])
    assert run("try:\n    import torch_npu\nexcept ModuleNotFoundError as error:\n    print(error.name)")[:2] == (
        0,
        "torch_npu\n",
    )


def test_pyascs_module_paths_offer_the_dialect(run):
    source = """import asc, asc.language as al, asc.language.basic.vec_binary
from asc.language.core.tensor import LocalTensor
from asc.language.fwk.tpipe import TQue
from asc.language.adv import sinh
from asc.language.core import array
from asc.runtime.jit import jit
assert (LocalTensor, TQue, sinh, array, jit) == (asc.LocalTensor, asc.TQue, asc.adv.sinh, asc.array, asc.jit)
assert al.add is asc.basic.add is al.basic.vec_binary.add is asc.add
print("imported")"""
    assert run(source) == (0, "imported\n", "")


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("from jascend.asc import TBufHandle", "asc.TBufHandle is not emulated, nor is any of the pools"),
        ("from jascend.asc.language.basic.common import get_hccl_context", "common.get_hccl_context is not emulated"),
        ("asc.lib.runtime.malloc", "asc.lib.runtime.malloc is not emulated"),
        ("asc.CompileOptions", "nor is any of pyasc's compiler"),
        ("asc.adv.SoftmaxTiling().pack()", "Struct.pack is not emulated"),
    ],
)
def test_what_is_not_emulated_is_refused_by_name(statement, message):
    with pytest.raises(jascend.ContractError, match=message) as caught:
        exec(statement, {"asc": asc})
    assert isinstance(caught.value, ImportError) == statement.startswith("from")
