"""The pictures, read back from what they draw, and the pages and files that go with them."""

import io
import json
import subprocess
import sys
from xml.etree import ElementTree

import jax
import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.colors import to_hex
from support import gm, ramp, ub
from sweep_rig import X, made_up

import jascend
from jascend import asc, viz
from jascend.timing.events import Event
from jascend.timing.traces import Trace
from jascend.viz._lanes import find_job, footprint

pytestmark = pytest.mark.usefixtures("quick_compiles")
AWKWARD = '$\\no_such{ <i>&"$'


@pytest.fixture(autouse=True)
def _headless():
    plt.switch_backend("agg")
    yield
    plt.close("all")


def texts(figure):
    """All that the figure says, as it is rendered."""
    with plt.rc_context({"svg.fonttype": "none"}):
        figure.savefig(drawn := io.StringIO(), format="svg")
    return ["".join(node.itertext()) for node in ElementTree.fromstring(drawn.getvalue()).findall(".//{*}text")]


def bars(ax):
    """For each line of the axes, where its bars begin and end."""
    return [[tuple(path.get_extents().intervalx) for path in row.get_paths()] for row in ax.collections]


def tilings(cores, factor=1):
    def fn(tile, cores, scale):
        return made_up((tile + 10 * cores) * scale, kinds=["capacity"], found=tile == 4, z=(tile == 2)[None])

    return jascend.sweep(fn, {"cores": cores, "tile": range(1, 9), "scale": [2.0 * factor, factor]}, expect={"z": [0]})


def test_curves_show_the_best_valid_rows_and_mark_the_others():
    ax = tilings([1, 2]).plot()
    one, two, star = (line.get_xydata().tolist() for line in ax.lines)
    assert (one, two) == tuple([[tile, tile + 10 * cores] for tile in (1, 3, 5, 6, 7, 8)] for cores in (1, 2))
    assert star == [[1, 11]]
    assert [{segment[0, 0] for segment in strip.get_segments()} for strip in ax.collections] == [{2}, {4}]
    said = texts(ax.figure)
    assert said[-5:] == ["cores = 1", "cores = 2", "best", "wrong output", "capacity"]
    assert "Each point is the best over scale" in said


def test_a_heat_map_has_cycles_or_a_cause_in_each_cell():
    ax = tilings([2, 1]).plot("tile", "cores")
    causes, cycles = (image.get_array() for image in ax.images)
    assert cycles.tolist() == [[None if t in (2, 4) else t + 10 * cores for t in range(1, 9)] for cores in (1, 2)]
    _, *patches = ax.get_legend().legend_handles
    assert [to_hex(causes[0, tile - 1]) for tile in (2, 4)] == [to_hex(patch.get_facecolor()) for patch in patches]
    assert len(tilings(range(7)).plot().images) == 2


def test_a_sweep_without_cycles_shows_its_verdicts():
    table = tilings([1], factor=np.nan)
    assert texts(table.plot().figure)[-3:] == ["valid, no timing data", "wrong output", "capacity"]
    with pytest.raises(ValueError, match="Did you mean 'tile'"):
        table.plot("tiles")
    with pytest.raises(ValueError, match="two different parameters"):
        table.plot("tile", "tile")


def test_a_sweeps_names_and_values_stay_text():
    table = jascend.sweep(lambda **_: made_up(1), {AWKWARD: [AWKWARD, "b"]}, static=[AWKWARD])
    assert texts(table.plot().figure).count(AWKWARD) == 2


def trace(dropped=0):
    spans = [
        ("MTE2", 0, False, 1, 2.0004),
        ("V", 0, False, 2, 2.5),
        ("MTE2", 0, False, 2.0004, 3),
        ("M", 0, True, 0, 4),
    ]
    spans += [("V", 5, False, 1, 2)]
    return Trace([Event("op", *span, f"/a/{AWKWARD}.py", 7) for span in spans], dropped, "Ascend910B1")


def test_the_timeline_has_a_line_for_each_pipe_of_the_chosen_cores():
    ax = trace().plot(cores=0)
    assert [label.get_text() for label in ax.get_yticklabels()] == ["cube core 0  M", "core 0  MTE2", "core 0  V"]
    assert bars(ax) == [[(0, 4)], [(1, 2.0004), (2.0004, 3)], [(2, 2.5)]]
    said = texts(ax.figure)
    assert f"op, {AWKWARD}.py:7" in said and "Pipes on Ascend910B1, for 2 of 3 traced cores" in said
    with pytest.raises(ValueError, match="from 0 to 5"):
        trace().plot(cores=[6])


def test_the_timeline_shades_the_launch_up_to_the_first_event():
    ax = Trace([event for event in trace().events if event.start_us > 0], 0, "Ascend910B1").plot()
    (shade,) = ax.patches
    span = shade.get_window_extent().transformed(ax.transData.inverted()).intervalx
    assert span == pytest.approx([0, 1]) and "launch" in texts(ax.figure)
    assert "launch" not in texts(trace().plot().figure)


@pytest.mark.parametrize("dropped", [0, 3])
def test_the_chrome_trace_holds_every_event_and_says_if_it_is_cut_short(dropped, tmp_path, monkeypatch):
    assert ("Cut short after 5 of 8 events" in trace(dropped).plot().get_title("left")) == bool(dropped)
    with monkeypatch.context() as without_the_extra:
        without_the_extra.setitem(sys.modules, "matplotlib", None)
        trace(dropped).to_chrome(tmp_path / "trace.json")
    saved = json.loads((tmp_path / "trace.json").read_text())
    names, spans, notes = ([record for record in saved["traceEvents"] if record["ph"] == kind] for kind in "MXi")
    name = {(record["pid"], record.get("tid")): record["args"]["name"] for record in names}
    assert [(name[s["pid"], None], name[s["pid"], s["tid"]], s["ts"], s["dur"]) for s in spans] == [
        *(("core 0", "MTE2", 1, 1), ("core 0", "V", 2, 0.5), ("core 0", "MTE2", 2, 1)),
        *(("cube core 0", "M", 0, 4), ("core 5", "V", 1, 1)),
    ]
    assert spans[0]["args"] == {"file": f"/a/{AWKWARD}.py", "line": 7}
    assert saved["otherData"]["dropped_events"] == dropped
    assert ["Cut short" in note["name"] for note in notes] == [True] * bool(dropped)


@asc.jit
def laid_out(x, length):
    pipe, que, spare = asc.TPipe(), asc.TQue(asc.TPosition.VECIN), asc.TBuf(asc.TPosition.VECCALC)
    pipe.init_buffer(que, 2, 1024)
    pipe.init_buffer(spare, length + 1024 * asc.get_block_idx())
    tile = que.alloc_tensor(x.dtype)
    asc.data_copy(tile, gm(x)[8:], 16)
    asc.data_copy(ub(x.dtype, 8192), gm(x), 64)
    asc.abs(tile, ub(x.dtype, 8192), 12, 2, asc.UnaryRepeatParams(2, 1, 8, 0))
    asc.gather(tile, ub(x.dtype, 8192), tile.reinterpret_cast(asc.uint32), 0, 8)
    que.free_tensor(tile)


def test_the_map_has_each_buffer_of_the_chosen_core():
    ax = viz.buffers(jascend.emulate(laid_out, cores=3), X, 1024, core=1)
    assert bars(ax) == [[(0, 1), (1, 2)], [(2, 4)], [(8, 8.25)]]
    labels = [label.get_text().split() for label in ax.get_yticklabels()]
    assert [label[:2] for label in labels] == [["queue", "que"], ["TBuf", "spare"], ["placed", "by"]]
    assert "2,048 too many" in viz.buffers(jascend.emulate(laid_out), X, 192 * 1024).get_title("left")
    with pytest.raises(ValueError, match=r"no buffer in 'L1'. Choose among \['UB'\]"):
        viz.buffers(jascend.emulate(laid_out), X, 32, memory="l1")
    with pytest.raises(TypeError, match=r"jascend\.emulate"):
        viz.buffers(laid_out, X, 32)


def test_lanes_and_bytes_are_those_of_the_mask_and_the_strides():
    figure = viz.lanes(jascend.emulate(laid_out), X, 32, instruction="abs")
    mask, source, target = figure.axes
    assert mask.collections[0].get_array().tolist() == [[lane < 12 for lane in range(64)]] * 2
    read, written = (np.flatnonzero(~np.ma.getmaskarray(ax.images[0].get_array())).tolist() for ax in (source, target))
    assert read == list(range(48)) and source.get_yticklabels()[0].get_text() == "8,192"
    assert written == [*range(32), *range(64, 80), *range(256, 288), *range(320, 336)]
    assert "dst is written to UB: 24 x float32, 96 bytes" in texts(figure)


def test_an_operand_whose_addresses_depend_on_data_is_only_named():
    _, source, _ = viz.lanes(jascend.emulate(laid_out), X, 32, instruction="gather").axes
    assert not source.images and "works out as it runs" in source.get_title("left")


def test_a_copy_is_found_by_its_occurrence():
    kernel = jascend.emulate(laid_out)
    source, target = footprint(find_job(kernel, (X, 32), "data_copy", None, 0, 0)[2]).addresses
    assert source.tolist() == list(range(32, 96, 4)) and target.tolist() == list(range(0, 64, 4))
    with pytest.raises(ValueError, match=r"no occurrence 2 of data_copy.*1 x abs at line"):
        viz.lanes(kernel, X, 32, instruction="data_copy", occurrence=2)


def test_a_run_displays_its_outputs_its_time_and_its_findings_as_text(module_from):
    source = "from jascend import asc\nfrom support import *\n@asc.jit\ndef kernel(x):\n"
    kernel = module_from(source + "    asc.data_copy(ub(x.dtype), gm(x), 3 << 2)\n", "<b>&.py").kernel
    run = jascend.emulate(kernel, eager=True, sanitize=False, on_error="ignore")(ramp(64))
    page = run.replace(outputs={"<i>": X})._repr_html_()
    assert "<th>&lt;i&gt;</th><td>float32[64]</td>" in page and "&lt;b&gt;&amp;.py:5" in page and "3 &lt;&lt; 2" in page
    assert f"{run.cycles:,.0f} cycles" in page and "MTE2 is busy" in page and "MTE3" not in page
    assert "no timing data" in made_up(np.nan)._repr_html_()
    assert "Batch of 2 runs: 1 ok" in (
        page := jax.vmap(lambda n: made_up(n, kinds=["race"], found=n > 1))(X[:2])._repr_html_()
    )
    assert "1 to 2 cycles" in page


@pytest.mark.thorough
def test_importing_jascend_imports_nothing_of_the_extra():
    check = "import sys, jascend; assert not {'matplotlib', 'pandas'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
