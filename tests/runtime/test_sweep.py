"""`sweep`: its table, its compilations, its interrupts and the input that it refuses."""

import functools
import gc
import itertools
import signal
import sys
import weakref

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from support import compilations, needs_two_devices
from sweep_rig import GRID, X, assert_same_tables, copying, made_up, with_made_up_times

import jascend
from jascend import ContractError, asc, sweep
from jascend.runtime.sweep import devices, driver

pytestmark = pytest.mark.usefixtures("quick_compiles", "compiled_if_thorough")


@functools.cache
def copies():
    return sweep(copying, GRID, expect={"z": X})


def test_each_row_of_the_product_has_the_verdict_of_its_own_run():
    table, frame = copies(), copies().to_pandas()
    results = ["ok", "matches", "max_error", "cycles", "time_us", "busiest_pipe", "finding"]
    assert list(frame) == list(table) == ["tile", "cores", *results]
    assert list(zip(frame.tile, frame.cores, strict=True)) == list(itertools.product(*GRID.values()))
    assert len(table) == 8 and not table.partial
    for row in frame.itertuples():
        run = table.rerun(row.Index)
        assert row.ok == run.ok and row.matches == np.array_equal(run.outputs["z"], X)
        assert row.max_error == np.abs(run.outputs["z"] - X).max()
        assert row.finding == "".join(finding.kind for finding in run.findings()[:1])
        np.testing.assert_equal((row.cycles, row.time_us), (float(run.cycles), float(run.time_us)))
        assert not row.ok or run.busy_us[row.busiest_pipe] == max(run.busy_us.values())
    assert set(frame.finding) == {"", "truncated-copy", "capacity"}


def test_the_table_shows_microseconds_and_the_busiest_pipe():
    table = sweep(lambda v: made_up(1500 * v, busy_us={"V": v, "MTE2": 2.0}), {"v": [1.0, 3.0, np.nan]})
    assert table["busiest_pipe"].tolist() == ["MTE2", "V", ""]
    assert [line.split()[-2:] for line in repr(table).splitlines()[2:4]] == [["1.50", "MTE2"], ["4.50", "V"]]
    assert "<td>4,500</td><td>4.50</td><td>V</td>" in table._repr_html_()


def test_a_parameter_keeps_its_column_if_it_has_the_name_of_a_time():
    grid = {"time_us": ["short", "x"], "busiest_pipe": [7]}
    table = sweep(lambda time_us, busiest_pipe: made_up(len(time_us) * busiest_pipe), grid, static="time_us")
    assert table["time_us"].tolist() == ["short", "x"] and table.best() == {"time_us": "x", "busiest_pipe": 7}
    assert repr(table).splitlines()[2].split()[:3] == ["1", "x", "7"]


def test_another_grid_function_or_array_compiles_nothing():
    sweep(copying, GRID, expect={"z": X})
    other, rows = X[::-1].copy(), [{"tile": tile, "cores": 3} for tile in range(8, 300, 8)]
    with compilations() as seen:
        table = sweep(lambda tile, cores: copying(tile, cores, other), rows, expect={"z": other}, atol=0.5)
    assert seen.count == 0 and len(table) == len(rows) and table["matches"].all()


def test_what_fn_closes_over_is_read_afresh_and_not_kept():
    def fn(speed):
        return made_up(speed + offset, z=data)

    for offset in (1, 2):
        data = jnp.full(1000, offset, np.float32)
        table = sweep(fn, {"speed": [5]}, expect={"z": np.zeros(1000)})
        assert table["cycles"] == [5 + offset] and table["max_error"] == [offset]
    held, data = weakref.ref(data), None
    gc.collect()
    assert held() is None


def test_static_parameters_arrive_as_they_are_and_compile_once_for_each_combination():
    calls = []

    def fn(speed, factors, mode):
        calls.append((factors, mode))
        return made_up(speed * sum(factors) * len(mode))

    grid = {"factors": [[1, 2], [7], [1, 2]], "speed": range(1, 40), "mode": ["ab", "abcde"]}
    with compilations() as seen:
        table = sweep(fn, grid, static=["factors", "mode"])
    assert seen.count == len(calls) == 4
    assert table["cycles"].tolist() == [sum(f) * speed * len(m) for f, speed, m in itertools.product(*grid.values())]
    assert table.best() == {"factors": [1, 2], "speed": 1, "mode": "ab"}
    assert sweep(lambda mode: made_up(len(mode)), {"mode": ["ab"]}, static="mode")["cycles"] == [2]


def test_traced_values_behave_as_python_numbers(x64):
    def fn(count, share, doubled):
        return made_up(jnp.where(doubled, 2, 1) * count * share * np.float32(1))

    table = sweep(fn, {"count": np.array([4, 2]), "share": [1, np.float32(0.25)], "doubled": [True, False]})
    assert table["cycles"].tolist() == [8, 4, 2, 1, 4, 2, 1, 0.5]
    assert [(value, type(value)) for value in table.best().values()] == [(2, int), (0.25, float), (False, bool)]


def test_best_is_the_fastest_row_that_is_ok_and_matches():
    table = with_made_up_times([5, 1, 2, 4, 3], ok=[1, 0, 1, 1, 1], error=[0, 0, 1, 0, 0])
    assert table.best() == {"row": 4} and table.rerun().cycles == 3
    assert table.rerun(table.best()).cycles == 3 and table.rerun({"row": 0}).cycles == 5
    with pytest.raises(ValueError, match=r"has the parameters \['row'\], but this has \['tile'\]"):
        table.rerun({"tile": 4})
    assert repr(table).splitlines()[0] == "Sweep of 5 rows: 3 valid, 1 capacity, 1 wrong output."
    assert [line.split()[0] for line in repr(table).splitlines()[2:]] == list("43012")
    with pytest.raises(IndexError, match="no row 5"):
        table.rerun(5)
    with pytest.raises(KeyError, match="Did you mean 'cycles'"):
        table["cycle"]


def test_best_says_why_there_is_none():
    table = sweep(copying, {"tile": [12, 20, 1 << 20], "cores": [1]}, expect={"z": X})
    with pytest.raises(ValueError, match=r"0 valid, 2 truncated-copy, 1 capacity(.|\n)*tile=12.*sweep_rig.py:\d+"):
        table.best()
    with pytest.raises(ValueError, match="no timing data"):
        with_made_up_times([np.nan] * 5).best()


def test_undefined_data_is_put_down_to_the_copy_that_fell_short():
    table = sweep(lambda speed: made_up(speed, kinds=["truncated-copy", "uninitialized"]), {"speed": [1]})
    assert table["finding"] == ["truncated-copy"] and table["ok"] == [False]


def test_an_error_is_named_before_an_earlier_warning():
    table = sweep(lambda speed: made_up(speed, kinds=["truncated-copy", "race", "queue"]), {"speed": [1]})
    assert table["finding"] == ["race"] and table["matches"] == [True] and np.isnan(table["max_error"])


@pytest.mark.thorough
def test_vectorized_batches_give_the_same_table():
    vectorized = functools.partial(copying, batching="vectorize")
    assert_same_tables(sweep(vectorized, GRID, expect={"z": X}, batch_size=3), copies())


@needs_two_devices
@pytest.mark.parametrize("batch_size", [1, 7])
def test_every_device_takes_a_share_of_many_chunks(batch_size):
    def fn(speed):
        return made_up(speed, z=jnp.full(1, speed % 2, np.int32))

    count = 3 * devices.MOST_ROWS + 5
    for chosen in (None, jax.devices()[1:]):
        table = sweep(fn, {"speed": range(count)}, expect={"z": [1]}, batch_size=batch_size, devices=chosen)
        np.testing.assert_array_equal(table["cycles"], np.arange(count))
        np.testing.assert_array_equal(table["matches"], np.arange(count) % 2)


def test_a_cpu_that_is_one_device_shares_its_rows_among_threads(monkeypatch):
    monkeypatch.setattr(devices, "_thread_count", lambda *_: 3)
    with jax.enable_x64():
        table = sweep(lambda speed: made_up(speed), {"speed": np.arange(1000) / 2}, devices=jax.devices()[:1])
    np.testing.assert_array_equal(table["cycles"], np.arange(1000) / 2)


@pytest.mark.thorough
def test_rows_of_like_size_share_a_batch(monkeypatch):
    verdicts, batches = devices.Worker.verdicts, []

    def noting(worker, rows):
        batches.extend(rows.tolist() if rows.shape[1] > 1 else [])
        return verdicts(worker, rows)

    monkeypatch.setattr(devices.Worker, "verdicts", noting)
    grid = [{"tile": tile, "cores": 1} for tile in (8, 64, 32, 8, 64, 32, 8, 64, 32)]
    table = sweep(functools.partial(copying, batching="vectorize"), grid, expect={"z": X}, batch_size=3)
    assert sorted(batches) == [[0, 3, 6], [1, 4, 7], [2, 5, 8]] and table["matches"].all()


def test_an_interrupt_keeps_the_finished_rows(monkeypatch, caplog):
    verdicts, chunks = devices.Worker.verdicts, []

    def interrupted_in_the_third(worker, rows):
        if len(chunks) == 2:
            signal.raise_signal(signal.SIGINT)
        chunks.append(rows)
        return verdicts(worker, rows)

    monkeypatch.setattr(devices.Worker, "verdicts", interrupted_in_the_third)
    table = sweep(lambda speed: made_up(speed), {"speed": range(5000)}, batch_size=1)
    frame = table.to_pandas()
    assert list(frame.index) == list(frame.speed) == list(frame.cycles) == sorted(np.concatenate(chunks).ravel())
    assert table.partial and f"interrupted after {len(table)} of 5000" in caplog.text
    assert all(f"interrupted after {len(table)} of 5,000" in text for text in (repr(table), table._repr_html_()))


def test_an_interrupt_before_the_first_row_gives_an_empty_table():
    table = sweep(lambda speed: signal.raise_signal(signal.SIGINT), {"speed": [1, 2]})
    assert table.partial and table.to_pandas().empty and "0 of 2" in repr(table)
    with pytest.raises(ValueError, match="interrupted"):
        table.best()


@pytest.mark.parametrize(("delay", "progress", "is_shown"), [(1e9, True, False), (0, True, True), (0, False, False)])
def test_only_long_work_shows_a_bar(monkeypatch, capsys, delay, progress, is_shown):
    monkeypatch.setattr(driver, "_QUIET_SECONDS", delay)
    sweep(lambda speed: made_up(speed), {"speed": range(50)}, progress=progress)
    assert ("50/50" in capsys.readouterr().err) == is_shown


def test_the_bar_does_not_count_a_compilation_after_the_first_rows(monkeypatch, capsys):
    now = [0.0]
    monkeypatch.setattr("tqdm.std.time", lambda: now[0])

    def chunks(seconds_compiling, seconds_running):
        for seconds, rows in ((1, 1), (seconds_compiling, 0), (seconds_running, 49)):
            now[0] += seconds
            yield np.arange(rows), None

    list(driver._with_bar(chunks(60, 1), 50))
    assert not capsys.readouterr().err
    list(driver._with_bar(chunks(60, 5), 50))
    assert "50/50 [00:05<" in capsys.readouterr().err


def test_names_and_values_stay_text_in_html():
    page = sweep(lambda **_: made_up(1), {"<b>": ["<script>&"]}, static="<b>")._repr_html_()
    assert "<th>&lt;b&gt;</th>" in page and "<td>&lt;script&gt;&amp;</td>" in page


def test_only_the_frame_and_the_picture_need_the_extra(monkeypatch):
    for package in ("pandas", "matplotlib"):
        monkeypatch.setitem(sys.modules, package, None)
    table = with_made_up_times([2, 1, 3, 4, 5])
    assert table.best() == {"row": 1} and "5 valid" in repr(table) and "5 valid" in table._repr_html_()
    for method in (table.to_pandas, table.plot):
        with pytest.raises(ImportError, match=r"pip install 'jascend\[viz\]'"):
            method()


ONE = {"tile": [8], "cores": [1]}
REFUSED = [
    ({}, {}, "grid is empty"),
    ([], {}, "grid is empty"),
    (ONE | {"tile": range(0)}, {}, "tile has no values"),
    (ONE | {"tile": 8}, {}, r"Write \[8\]"),
    (ONE | {"tile": "eight"}, {}, "list of values"),
    ([8, 16], {}, "list of dicts"),
    ([{"tile": 8, "cores": 1}, {"tile": 8}], {}, "Row 1"),
    ({"tiel": [8], "cores": [1]}, {}, "Did you mean 'tile'"),
    ({"tile": [8]}, {}, "missing a required argument: 'cores'"),
    (ONE | {"cycles": [1]}, {}, "cannot be called 'cycles'"),
    (ONE | {3: [1]}, {}, "names of parameters"),
    (ONE | {"tile": [8, None]}, {}, r"static=\['tile'\]"),
    (ONE | {"tile": [asc.TPosition.VECIN]}, {}, r"static=\['tile'\]"),
    (ONE | {"tile": [2**31]}, {}, "must fit int32"),
    (ONE, {"static": ["core"]}, "Did you mean 'cores'"),
    (ONE, {"expect": X}, "Pass a dict"),
    (ONE, {"expect": {"zz": X}}, "Did you mean 'z'"),
    (ONE, {"expect": {"z": X[:-1]}}, r"shape \(63,\), but that output has shape \(64,\)"),
    (ONE, {"expect": {"z": 1.0}}, r"shape \(\)"),
    (ONE, {"expect": {"z": X.astype(str)}}, "cannot hold"),
    (ONE | {"x": [X, X[:8]]}, {"expect": {"z": X}, "static": "x"}, r"shape \(8,\)"),
    (ONE, {"expect": {"z": X}, "rtol": -1}, "not negative"),
    (ONE, {"expect": {"z": X}, "atol": {"y": 1}}, "not in expect"),
    (ONE, {"atol": 1}, "nothing would be compared"),
    (ONE, {"batch_size": 0}, "batch_size"),
    (ONE, {"devices": []}, "devices"),
    (ONE, {"devices": 2}, "devices"),
]


@pytest.mark.parametrize(("grid", "options", "message"), REFUSED, ids=[case[2] for case in REFUSED])
def test_bad_input_is_refused_before_any_work(grid, options, message):
    with compilations() as seen, pytest.raises(ContractError, match=message) as refusal:
        sweep(copying, grid, **options)
    assert seen.count == 0 and refusal.value.file == __file__


def test_fn_must_return_one_run_of_concrete_arrays():
    with pytest.raises(ContractError, match="returned a dict"):
        sweep(lambda speed: made_up(speed).outputs, {"speed": [1]})
    with pytest.raises(ContractError, match="batch of runs"):
        sweep(lambda speed: jax.vmap(made_up)(speed + jnp.arange(2)), {"speed": [1]})
    with pytest.raises(ContractError, match="outside jit"):
        jax.jit(lambda z: sweep(lambda speed: made_up(speed, z=z), {"speed": [1]}))(X)
    with pytest.raises(TypeError, match="Name in static"):
        sweep(lambda size: made_up(1 if size else 2), {"size": [1]})
    assert isinstance(copies(), jascend.SweepTable)
