"""`jascend run` on C++. The first of these on a machine builds the C++ library."""

import json

import pytest
from cpp_rig import EXAMPLES

from jascend import cli

pytestmark = pytest.mark.thorough
KERNELS = """#include "kernel_operator.h"
#include "shared.h"
using namespace AscendC;

__global__ __vector__ void combine(GM_ADDR x, GM_ADDR y, GM_ADDR z, Small small, Large large, half last)
{
    GlobalTensor<float> a, b, c;
    a.SetGlobalBuffer((float*)x), b.SetGlobalBuffer((float*)y), c.SetGlobalBuffer((float*)z);
    LocalTensor<float> local(TPosition::VECCALC, 0, 8);
    const float sum = a.GetValue(0) + b.GetValue(-1) + small.a + small.b + large.items[4] + last + EXTRA;
    printf("the kernel has %.1f\\n", sum);
    Duplicate(local, sum, 8);
    if (small.a) PipeBarrier<PIPE_ALL>();
    DataCopy(c, local, 8);
}
"""
SHARED = """struct Small { int a; float b; int c; };
struct Large { long items[5]; };
__global__ __vector__ void combine(GM_ADDR x, GM_ADDR y, GM_ADDR z, Small small, Large large, half last);
"""
MAIN = """#include <stdlib.h>
#include "acl/acl.h"
#include "shared.h"
#include "tiling/tiling_api.h"

int main(int, char** words)
{
    const char task = words[1][0];
    float host[16] = {1, 2, 3};
    uint8_t *x, *z;
    aclrtMalloc((void**)&x, sizeof host, ACL_MEM_MALLOC_HUGE_FIRST);
    aclrtMalloc((void**)&z, sizeof host, ACL_MEM_MALLOC_HUGE_FIRST);
    if (task != 'u') aclrtMemcpy(x, sizeof host, host, sizeof host, ACL_MEMCPY_HOST_TO_DEVICE);
    if (task == 'c') return *(volatile uint8_t*)x;
    if (task == 'o') return !!aclrtMemcpy(x + 4, sizeof host, host, sizeof host, ACL_MEMCPY_HOST_TO_DEVICE);
    if (task == 'q') {
        uint32_t most, least;
        AscendC::GetSinhMaxMinTmpSize(ge::Shape({1024}), 4, false, most, least);
        printf("%u %u %u\\n", most, least, platform_ascendc::PlatformAscendCManager::GetInstance()->GetCoreNumAic());
        exit(7);
    }
    if (task == 't') {
        using namespace matmul_tiling;
        MultiCoreMatmulTiling tiler;
        tiler.SetAType(TPosition::GM, CubeFormat::ND, DataType::DT_FLOAT16);
        tiler.SetBType(TPosition::GM, CubeFormat::ND, DataType::DT_FLOAT16);
        tiler.SetDim(2), tiler.SetShape(512, 512, 128);
        MultiCoreMatmulTiling other = tiler;
        optiling::TCubeTiling tiling;
        int32_t all, m, n;
        other.SetFixSplit(512, 512), tiler.GetTiling(tiling), tiler.GetCoreNum(all, m, n);
        printf("%d %d %d %d %d\\n", int(other.GetTiling(tiling)), tiling.get_baseN(), tiling.singleCoreM, m, n);
        exit(0);
    }
    printf("before\\n");
    combine<<<1, nullptr>>>(x, x + 12, z + 32, {task != 'r', 0.5f, 0}, {{0, 0, 0, 0, 100}}, 0.25);
    aclrtMemcpy(host, sizeof host, z, sizeof host, ACL_MEMCPY_DEVICE_TO_HOST);
    printf("after %.2f\\n", host[15]);
}
"""
BY_BYTES = """#include "acl/acl.h"
#include "kernel_operator.h"
extern __aicore__ int twice(int x);
__global__ __vector__ void step(__gm__ int* items, int from) { items[from + 1] = twice(items[from]); }

int main()
{
    int host[4] = {21}, *items;
    aclrtMalloc((void**)&items, 32, ACL_MEM_MALLOC_HUGE_FIRST);
    aclrtMemcpy(items, 32, host, 4, ACL_MEMCPY_HOST_TO_DEVICE);
    step<<<1, nullptr>>>(items, 0);
    step<<<1, nullptr>>>(items, 1);
    aclrtMemcpy(host, 16, items, 16, ACL_MEMCPY_DEVICE_TO_HOST);
    printf("%d %d %d %d\\n", host[0], host[1], host[2], host[3]);
    step<<<1, nullptr>>>(items, 5);
}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("程序 目录")
    (folder / "include").mkdir()
    for name, text in {"kernels.asc": KERNELS, "include/shared.h": SHARED, "main.cpp": MAIN}.items():
        (folder / name).write_text(text)
    return folder


@pytest.fixture
def run(folder, capfd):
    def run(task, *options):
        files = [str(folder / name) for name in ("main.cpp", "kernels.asc")]
        status = cli.main(["run", "-DEXTRA=1000", "-I", str(folder / "include"), *options, *files, task])
        return status, *capfd.readouterr()

    return run


def test_the_example_passes_its_own_check(capfd):
    assert cli.main(["run", "--strict", str(EXAMPLES / "scale_program.asc")]) == 0
    assert capfd.readouterr().out == "0 of 40000 are wrong\n"


def test_a_suffix_may_be_in_capitals(tmp_path):
    (path := tmp_path / "MAIN.ASC").write_text("int main() { return 5; }")
    assert cli.main(["run", str(path)]) == 5


def test_a_program_of_two_files(run, folder):
    """One test, so that one worker builds it."""
    assert run("plain", "--strict")[:2] == (0, "before\nthe kernel has 1105.8\nafter 1105.75\n")

    status, _, errors = run("race", "--strict", "--report", str(folder / "out.sarif"))
    (result,) = json.loads((folder / "out.sarif").read_text())["runs"][0]["results"]
    assert status == 1 and "kernels.asc:14: error: race" in errors and run("race")[0] == 0
    assert (result["ruleId"], result["locations"][0]["physicalLocation"]["region"]) == ("race", {"startLine": 14})
    assert result["relatedLocations"][0]["physicalLocation"]["region"] == {"startLine": 12}

    assert "error: uninitialized" in run("unwritten")[2]
    assert run("query")[:2] == (7, "4096 256 24\n")
    status, _, errors = run("crash")
    assert status == 139 and "SIGSEGV" in errors
    status, _, errors = run("overrun")
    assert status == 1 and "aclrtMemcpy fails" in errors


def test_a_device_function_may_be_in_another_file_and_memory_is_defined_byte_by_byte(tmp_path, capfd):
    (tmp_path / "twice.asc").write_text("__aicore__ int twice(int x) { return 2 * x; }")
    (tmp_path / "main.asc").write_text(BY_BYTES)
    assert cli.main(["run", "--strict", str(tmp_path / "main.asc"), str(tmp_path / "twice.asc")]) == 1
    output, errors = capfd.readouterr()
    assert output == "21 42 84 0\n" and "gives the host 4 of 16 bytes that nothing has written" in errors
    assert errors.count("error: uninitialized") == 1 and errors.index("gives the host") < errors.index("error:")


def test_a_compile_error_gives_status_2(tmp_path, capfd):
    (tmp_path / "wrong.asc").write_text("int main() {\n  return nothing;\n}\n")
    assert cli.main(["run", "--npu-arch=dav-3510", str(tmp_path / "wrong.asc")]) == 2
    assert "wrong.asc:2:10: error: use of undeclared identifier 'nothing'" in capfd.readouterr().err


def test_the_matmul_tiler_answers_the_host_and_says_why_it_cannot(run):
    status, out, err = run("t")
    assert (status, out) == (0, "-1 256 256 2 1\n") and "The Matmul tiler returns -1: no base block" in err
