"""Reading files as people save them, refusing those that are wrong, and the cache."""

import shutil
import sys
import types

import numpy as np
import pytest
from headers.files import FILES
from image import NEWEST
from support import launch

import jascend
from jascend import cli
from jascend.frontend.cpp import cache, kernels, sources, toolchain
from jascend.runtime import magic

SOURCE = """#include "值 表.h"
// 写入乗
__global__ __aicore__ void fill(__gm__ int* z)
{
    z[0] = VALUE;  // 乗
    z[1] = 10 / z[1];
}
"""


def save(folder, encoding="utf-8", newline="\n", value=7):
    folder.mkdir(exist_ok=True)
    for name, text in {"核 函数.cpp": SOURCE, "值 表.h": f"// 乗\n#define VALUE {value}\n"}.items():
        # A name in an #include is bytes, which are those of the file system.
        first, _, rest = text.replace("\n", newline).partition(newline)
        start = first.encode("utf-8-sig" if encoding == "utf-8-sig" else "utf-8" if "include" in first else encoding)
        (folder / name).write_bytes(start + (newline + rest).encode(encoding.removesuffix("-sig")))
    return folder / "核 函数.cpp"


def outcome(path):
    run = launch(jascend.load(path)["fill"], np.zeros(2, np.int32))
    return int(run.outputs["z"][0]), [(finding.file, finding.line) for finding in run.findings()]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("gbk", "\r\n")])
def test_a_file_as_people_save_it(tmp_path, encoding, newline):
    assert "乗".encode("gbk").endswith(b"\\")
    path = save(tmp_path / "算子; 目录", encoding, newline)
    assert outcome(path) == (7, [(str(path), 6)])


def test_a_kernel_outlives_its_files(tmp_path):
    kernel = jascend.load(path := save(tmp_path / "gone"))["fill"]
    shutil.rmtree(path.parent)
    assert launch(kernel, np.ones(2, np.int32), chip=NEWEST).outputs["z"].tolist() == [7, 10]


def test_a_notebooks_cell_defines_its_kernels():
    shell = types.SimpleNamespace(execution_count=4, push=(defined := {}).update)
    shell.register_magic_function = lambda function, magic_kind: defined.update(magic=function)
    magic.register(shell)
    defined["magic"]("all -DTEN=10", "__global__ void tenth(__gm__ int* z)\n{ z[0] = TEN / z[0]; }\n")
    assert launch(defined["tenth"], np.int32([5])).outputs["z"] == 2 and list(defined["all"]) == ["tenth"]
    assert launch(defined["tenth"], np.int32([0])).findings()[0].line == 3
    with pytest.raises(jascend.ContractError, match="unrecognized arguments: -O2"):
        defined["magic"]("-O2", "")


def test_the_cache_sees_a_header_change_and_survives_damage(tmp_path, monkeypatch):
    monkeypatch.setenv("JASCEND_CACHE_DIR", str(tmp_path / "cache"))
    assert outcome(path := save(tmp_path))[0] == 7
    kernels._module.cache_clear()
    with monkeypatch.context() as patch:
        patch.setattr(toolchain, "run", lambda *_: pytest.fail("it was compiled again"))
        assert outcome(path)[0] == 7
    assert outcome(save(tmp_path, value=8))[0] == 8
    for entry in cache.folder().iterdir():
        entry.write_bytes(entry.read_bytes().replace(b"i32 8,", b"i32 9,"))
    kernels._module.cache_clear()
    assert outcome(path)[0] == 8


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("\nint a = ;", 2, "error: expected expression"),
        ("namespace AscendC {}\n\nint a = AscendC::Conv3D();", 3, "AscendC::Conv3D is not emulated."),
        ('#include "lib/hccl.h"', 1, "If lib/hccl.h is the vendor's, it is not emulated."),
        ("int a;".encode("utf-16").decode("latin-1"), 1, "Save it as UTF-8"),
    ],
)
def test_a_compile_error_is_clangs_at_the_users_line(tmp_path, text, line, words):
    (path := tmp_path / "wrong.cpp").write_text(text, "latin-1")
    with pytest.raises(jascend.ContractError) as refusal:
        jascend.load(path)
    assert (refusal.value.file, refusal.value.line) == (str(path), line) and words in str(refusal.value)


def test_a_compilation_that_will_not_end_is_stopped(tmp_path, monkeypatch):
    doublings = "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(60))
    (path := tmp_path / "endless.cpp").write_text(f"#define M0\n{doublings}M60\n")
    monkeypatch.setattr(toolchain, "MOST_SECONDS", 1)
    with pytest.raises(jascend.ContractError, match="more than 1 seconds, and was stopped"):
        jascend.load(path)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"path": "nowhere.cpp"}, "Cannot open .*nowhere.cpp"),
        ({"path": 5}, "takes paths"),
        ({"includes": ["nowhere"]}, "nowhere, which is to be searched"),
        ({"defines": ["A=1"]}, "defines must be a dict"),
        ({"defines": {"A B": 1}}, "not the name of a macro"),
        ({"defines": {"A": "1\n#error"}}, "must be one line"),
        ({"tiling_key": -1}, "tiling_key must be an integer"),
    ],
)
def test_bad_options_are_refused(tmp_path, options, words):
    with pytest.raises(jascend.ContractError, match=words):
        jascend.load(**{"path": save(tmp_path)} | options)


def test_it_is_a_mapping_that_names_what_it_has(tmp_path):
    loaded = jascend.load(save(tmp_path))
    assert list(loaded) == ["fill"] and "full" not in loaded
    with pytest.raises(jascend.ContractError, match="Did you mean 'fill'"):
        loaded["full"]


def test_without_the_extra_the_error_gives_the_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "ziglang", None)
    with pytest.raises(jascend.ContractError, match=r"pip install 'jascend\[cpp\]'"):
        jascend.load("any.cpp")


def test_a_launch_is_rewritten_on_its_own_lines_and_not_in_text():
    text = 'f<A<int>><<<n,\n 0>>>(g(1), ")"); // k<<<1>>>()\nputs("k<<<1>>>()");'
    assert sources.without_launches(text) == text.replace(
        '<<<n,\n 0>>>(g(1), ")")', '(g(1), ")"), ::jascend::launch(n,\n 0)'
    )


def test_the_generated_headers_are_up_to_date(capsys):
    assert cli.main(["includes"]) == 0 and capsys.readouterr().out == f"{toolchain.HEADERS}\n"
    stale = [name for name, text in FILES.items() if (toolchain.HEADERS / name).read_text("utf-8") != text()]
    assert not stale, "run: ./dev api"


def test_a_float_that_printf_widens_needs_no_double(tmp_path):
    (path := tmp_path / "show.cpp").write_text(
        '#include "kernel_operator.h"\n__global__ void show(__gm__ float* z) { AscendC::printf("%f", z[0]); }'
    )
    lines = jascend.make_ir(jascend.load(path)["show"])(np.ones(8, np.float32)).text(locations=False).splitlines()
    (read,) = (line.split(":")[0].strip() for line in lines if "get_value" in line)
    assert [f"({read}" in line for line in lines if "print_text" in line] == [True]
