import contextlib
import gc
import io
import threading
import time
import weakref

import numpy as np
import pytest

import offload
from offload.runtime import push_call_configuration

own_process = pytest.mark.devices("cpu", "gfx1100", "nvidia")


def slow_steps(place):
    return {"cpu": 30_000_000, "amd": 300_000, "nvidia": 1_000_000}[place.kind]


@pytest.mark.parametrize(
    ("grid", "block", "expected"),
    [
        (2, 3, [2, 1, 1, 3, 1, 1]),
        ((2, 3), (4,), [2, 3, 1, 4, 1, 1]),
        ([1, 2, 3], (np.int64(4), 5, 6), [1, 2, 3, 4, 5, 6]),
        (np.int32(2), (1, 2), [2, 1, 1, 1, 2, 1]),
    ],
)
def test_a_grid_and_a_block_have_one_to_three_dimensions(module, grid, block, expected):
    out = offload.zeros(6, "uint32")
    module.geometry[grid, block](out)
    assert out.to_host().tolist() == expected


@pytest.mark.parametrize(
    ("configuration", "reason"),
    [
        (4, "needs a grid and a block"),
        ((1, 1, 0, None, 0), "needs a grid and a block"),
        ((4.0, 1), "the grid is given by the float 4.0"),
        ((1, (1, 1, 1, 1)), "the block has 4 dimensions"),
        ((-1, 1), "out of range"),
        ((2**32 + 1, 1), "out of range"),
        ((1, 1, None), "shared_bytes is given by None"),
        ((1, 1, 0, "fast"), "is not a stream"),
        ((1, 1, 0, 7), "is not a stream"),
    ],
)
def test_a_malformed_configuration_is_refused(on_cpu, configuration, reason):
    with pytest.raises(offload.ArgumentError, match=reason):
        on_cpu.nothing[configuration]


@pytest.mark.parametrize("configuration", [(0, 1), (1, 2048), (1, 128), (1, 1, 1 << 20)])
def test_an_impossible_launch_raises_and_the_next_one_works(module, configuration, capfd):
    values = offload.to_device([1, 2], "int32")
    with pytest.raises(offload.DeviceError, match="cannot launch reverse") as caught:
        module.reverse[configuration](values)
    assert caught.value.why
    module.reverse[1, 2](values)
    assert values.to_host().tolist() == [2, 1]
    assert capfd.readouterr().err == ""


def test_a_block_can_have_all_the_shared_memory_of_the_device(module, place):
    out, last = offload.zeros(1, "int32"), place.max_shared_bytes // 4 - 1
    module.use_shared[1, 2, place.max_shared_bytes](out, last)
    assert out.to_host() == last


def test_a_cooperative_launch_can_synchronise_its_grid(module):
    counts = offload.zeros(3, "int32")
    module.count_blocks.cooperative[2, 32](counts)
    assert counts.to_host().tolist() == [2, 2, 2]


def test_a_plain_call_pops_the_last_pushed_configuration(module):
    outer, inner = offload.zeros(6, "uint32"), offload.zeros(6, "uint32")
    stream = offload.Stream()
    push_call_configuration((2, 3), 4, stream=stream)
    push_call_configuration(5, (6, 7))
    module.geometry(inner)
    module.geometry(outer)
    assert inner.to_host().tolist() == [5, 1, 1, 6, 7, 1]
    assert outer.to_host(stream=stream).tolist() == [2, 3, 1, 4, 1, 1]
    with pytest.raises(offload.ArgumentError, match="without a grid and a block"):
        module.geometry(outer)


@pytest.mark.parametrize("failing", ["geometry", "which"])
def test_a_call_that_fails_still_uses_up_its_configuration(on_cpu, failing):
    out = np.zeros(6, "uint32")
    push_call_configuration(2, 3)
    push_call_configuration(4, 5)
    with pytest.raises(offload.ArgumentError):
        on_cpu[failing]("wrong")
    on_cpu.geometry(out)
    assert out.tolist() == [2, 1, 1, 3, 1, 1]


def test_each_thread_has_its_own_stack_of_configurations(on_cpu):
    out = np.zeros(6, "uint32")
    push_call_configuration(2, 3)
    thread = threading.Thread(target=push_call_configuration, args=(4, 5))
    thread.start()
    thread.join()
    on_cpu.geometry(out)
    assert out[0] == 2


def test_a_stream_waits_for_an_event_of_another(module, place):
    first, second = offload.Stream(), offload.Stream(priority=-1)
    ones = offload.to_device([1], "float32")
    middle, last = offload.zeros(1, "float32"), offload.zeros(1, "float32")
    start = first.record()
    module.slow_copy[1, 1, 0, first](slow_steps(place), ones, middle, 1)
    copied = first.record()
    second.wait(copied)
    module.slow_copy[1, 1, 0, second](0, middle, last, 1)
    assert last.to_host(stream=second) == 1
    assert copied.done
    assert second.done
    assert copied.seconds_since(start) > 0


def test_a_stream_of_another_device_is_refused(on_cpu, on_emulator):
    with pytest.raises(offload.ArgumentError, match="the stream is on amd:0"):
        on_cpu.nothing[1, 1, 0, offload.Stream(on_emulator.device)]


def test_a_launch_on_numpy_arrays_is_finished_when_it_returns(on_cpu):
    out = np.zeros(1, "float32")
    on_cpu.slow_copy[1, 1](10_000_000, np.ones(1, "float32"), out, 1)
    assert out == 1


def test_a_host_array_lives_until_its_kernel_in_a_stream_is_done(on_cpu):
    stream = offload.Stream("cpu")
    flag, source, out = np.zeros(1, "int32"), np.full(1, 3, "float32"), np.zeros(1, "float32")
    watched = weakref.ref(source)
    on_cpu.wait_for_flag[1, 1, 0, stream](flag, source, out)
    del source
    gc.collect()
    is_alive, is_done = watched() is not None, stream.done
    flag[0] = 1
    stream.synchronize()
    assert (is_alive, is_done, out[0]) == (True, False, 3)
    assert watched() is None


def test_dropping_an_array_neither_waits_for_its_kernel_nor_frees_it_early(on_cpu):
    stream = offload.Stream("cpu")
    flag, out = np.zeros(1, "int32"), np.zeros(1, "float32")
    source = offload.to_device(np.full(1 << 20, 3, "float32"), device="cpu")
    on_cpu.wait_for_flag[1, 1, 0, stream](flag, source, out)
    del source
    flag[0] = 1
    stream.synchronize()
    assert out == 3


def test_temporary_arrays_keep_their_values_for_their_kernels(module, place):
    outs = [offload.zeros(1, "float32") for _ in range(3)]
    for value, out in enumerate(outs):
        steps = slow_steps(place) // 4
        module.slow_copy[1, 1](steps, offload.to_device([value + 1], "float32"), out, 1)
    assert [out.to_host()[0] for out in outs] == [1, 2, 3]


def test_waiting_releases_the_gil(on_cpu):
    flag, value = np.zeros(1, "int32"), np.ones(1, "float32")
    timer = threading.Timer(0.02, flag.fill, [1])
    timer.start()
    on_cpu.wait_for_flag[1, 1](flag, value, value)  # It ends only if the timer's thread can run.
    assert flag == 1


def test_eight_threads_launch_at_once(module, place):
    launches, together, sums = 50, threading.Barrier(8), {}

    def work(index):
        stream = offload.Stream(place) if index % 2 else None
        x, y = offload.to_device([1] * 4, "float32", place), offload.zeros(4, "float32", place)
        together.wait()
        for _ in range(launches):
            if index % 3:
                module.saxpy[1, 4, 0, stream](4, index, x, y)
            else:
                push_call_configuration(1, 4, 0, stream)
                module.saxpy(4, float(index), x, y)
        sums[index] = y.to_host().tolist()

    threads = [threading.Thread(target=work, args=(index,)) for index in range(8)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sums == {index: [launches * index] * 4 for index in range(8)}


def test_printf_reaches_sys_stdout(module, place):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        module.greet[1, 2](42)
        place.synchronize()
    assert sorted(output.getvalue().splitlines()) == ["grüße 42 from 0", "grüße 42 from 1"]


def test_the_cpu_goes_on_after_a_failed_assertion(on_cpu, capfd):
    kept = offload.to_device([1, 2], "int32", "cpu")
    with pytest.raises(offload.DeviceAssertionError, match=r"kernels\.cu:\d+.*value > 0"):
        on_cpu.require_positive[1, 1](0)
        on_cpu.device.synchronize()
    on_cpu.reverse[1, 2](kept)
    assert kept.to_host().tolist() == [2, 1]
    assert capfd.readouterr().err == ""


@own_process
def test_a_failed_assertion_is_an_exception(run_script):
    script = """
        module.require_positive[1, 1](1)
        offload.synchronize()
        try:
            module.require_positive[1, 1](-1)
            offload.synchronize()
        except offload.DeviceAssertionError as error:
            print(error)
    """
    assert "value > 0" in run_script(script).stdout


@own_process
def test_a_write_through_null_is_an_exception(run_script):
    script = """
        try:
            module.write_to[1, 1](None)
            offload.synchronize()
        except offload.DeviceError as error:
            print(error.code)
    """
    assert run_script(script).stdout == "700\n"


@own_process
def test_a_process_that_exits_at_once_still_prints(run_script):
    result = run_script("module.greet[1, 1](7)")
    assert (result.stdout, result.stderr) == ("grüße 7 from 0\n", "")


@own_process
def test_a_process_exits_while_kernels_and_threads_are_still_at_work(run_script):
    script = """
        import threading
        def launch_forever():
            with offload.Device():
                while True:
                    module.nothing[1, 1]()
                    offload.zeros(4).to_host()
        threading.Thread(target=launch_forever, daemon=True).start()
        flag, value = offload.zeros(1, "int32"), offload.zeros(1, "float32")
        module.wait_for_flag[1, 1, 0, offload.Stream()](flag, value, value)  # It never ends.
        raise SystemExit(3)
    """
    result = run_script(script, check=False)
    assert (result.returncode, result.stderr) == (3, "")


@pytest.mark.devices("cpu")
def test_the_child_of_a_fork_is_told_why_it_cannot_launch(run_script):
    script = """
        import os
        kept = offload.zeros(1)
        module.nothing[1, 1]()
        if os.fork() == 0:
            try:
                module.nothing[1, 1]()
            except offload.DeviceError as error:
                print(error)
        else:
            assert os.wait()[1] == 0
    """
    assert "fork" in run_script(script).stdout


def test_the_timing_helper_measures_each_run_in_seconds(module, place):
    value = offload.zeros(1, "float32")
    launches = []

    def work():
        launches.append(module.slow_copy[1, 1](slow_steps(place) // 10, value, value, 1))

    start = time.perf_counter()
    timing = offload.benchmark(work, repeat=3, warmup=1)
    assert sum(timing.seconds) < time.perf_counter() - start
    assert len(launches) == 4
    assert len(timing.seconds) == 3
    assert 0 < timing.best <= timing.median
    assert "of 3 runs" in repr(timing)
