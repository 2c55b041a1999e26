"""The stand-in library: its devices, its streams, and the progress that it guarantees."""

import ctypes
import re

import numpy
import pytest
from emulator.stand_in import ILLEGAL_ADDRESS, NOT_READY, StandIn
from support import ROOT

NO_DEVICE = 100
INVALID_IMAGE = 200
NON_BLOCKING = 1
READ, READ_WRITE = 1, 3
KERNELS = """
#define KERNEL extern "C" __global__ void
KERNEL wait_then_set(volatile long* flags, long awaited, long set) {
  while (!flags[awaited]) {}
  flags[set] = 1;
}
// Each wave waits for the one after it, which may be in a block that has not started.
KERNEL backward_chain(volatile int* turns) {
  const int wave = (blockIdx.x * blockDim.x + threadIdx.x) / warpSize;
  while (!turns[wave + 1]) {}
  turns[wave] = turns[wave + 1] + 1;
}
KERNEL count(unsigned* counter) {
  for (int round = 0; round < 50; ++round) atomicInc(counter, ~0u);
}
"""


@pytest.fixture(scope="module")
def gpu(tmp_path_factory):
    return StandIn("gfx1100", tmp_path_factory.mktemp("library"), PYOFFLOAD_EMULATED_DEVICES="3")


@pytest.fixture(scope="module")
def module(gpu):
    return gpu.load(KERNELS)


def test_the_environment_gives_the_number_of_devices(gpu):
    count = ctypes.c_int()
    gpu.call("hipGetDeviceCount", ctypes.byref(count))
    assert count.value == 3


@pytest.mark.parametrize(
    ("variables", "explanation"),
    [
        ({"PYOFFLOAD_EMULATED_ARCH": "gfx803"}, "cannot emulate 'gfx803'"),
        ({"PYOFFLOAD_EMULATED_DEVICES": "two"}, "'two', not a number from 0 to 16"),
    ],
)
def test_a_machine_that_cannot_be_emulated_has_no_device(tmp_path, capfd, variables, explanation):
    assert StandIn("gfx1100", tmp_path, **variables).status == NO_DEVICE
    assert explanation in capfd.readouterr().err


def test_code_for_another_chip_is_refused(gpu, tmp_path, capfd):
    other = StandIn("gfx90a", tmp_path)
    module = ctypes.c_void_p()
    assert other.hip.hipModuleLoadData(ctypes.byref(module), gpu.compile(KERNELS)) == INVALID_IMAGE
    assert "built for another chip" in capfd.readouterr().err


def test_a_kernel_runs_beside_the_host_and_beside_other_streams(gpu, module):
    flags = gpu.array([0, 0, 0], numpy.int64)
    first, second = (gpu.create("hipStreamCreateWithFlags", NON_BLOCKING) for _ in range(2))
    gpu.launch(module, "wait_then_set", flags, 1, 2, stream=first)
    gpu.launch(module, "wait_then_set", flags, 0, 1, stream=second)
    assert gpu.hip.hipStreamQuery(first) == NOT_READY
    flags[0] = 1
    gpu.call("hipStreamSynchronize", first)
    assert flags.tolist() == [1, 1, 1]


def test_the_default_stream_holds_up_only_blocking_streams(gpu, module):
    flags = gpu.array([0, 0], numpy.int64)
    events = [gpu.create("hipEventCreateWithFlags", 0) for _ in range(2)]
    gpu.launch(module, "wait_then_set", flags, 0, 1)
    for flag, event in enumerate(events):
        gpu.call("hipEventRecord", event, gpu.create("hipStreamCreateWithFlags", flag))
    gpu.call("hipEventSynchronize", events[NON_BLOCKING])
    assert gpu.hip.hipEventQuery(events[0]) == NOT_READY
    flags[0] = 1
    gpu.call("hipEventSynchronize", events[0])
    assert flags[1] == 1


def test_waves_and_blocks_that_wait_for_later_ones_make_progress(gpu, module):
    waves = 40 * 4
    turns = gpu.array([0] * waves + [1], numpy.int32)
    assert gpu.run(module, "backward_chain", turns, blocks=40, threads=128) == 0
    assert turns[0] == waves + 1


def test_atomics_stay_atomic_across_host_threads(gpu, module):
    counter = gpu.array([0], numpy.uint32)
    assert gpu.run(module, "count", counter, blocks=200, threads=256) == 0
    assert counter[0] == 200 * 256 * 50


def test_two_mappings_of_one_memory_share_it_and_keep_their_own_access(gpu, module, capfd):
    page, no_flags = ctypes.c_size_t(4096), ctypes.c_size_t(0)
    on_first_device = (ctypes.c_int * 8)(1, 0, 1, 0)
    start = gpu.create("hipMemAddressReserve", ctypes.c_size_t(8192), no_flags, None, no_flags)
    memory = gpu.create("hipMemCreate", page, on_first_device, no_flags)
    writable, readable = start.value, start.value + page.value
    for address, access in ((writable, READ_WRITE), (readable, READ)):
        gpu.call("hipMemMap", ctypes.c_void_p(address), page, no_flags, memory, no_flags)
        description = (ctypes.c_int * 3)(1, 0, access)
        gpu.call("hipMemSetAccess", ctypes.c_void_p(address), page, description, ctypes.c_size_t(1))
    assert gpu.run(module, "count", writable) == 0
    assert ctypes.c_uint.from_address(readable).value == 50
    assert gpu.run(module, "count", readable) == ILLEGAL_ADDRESS
    assert "access flags forbid" in capfd.readouterr().err
    gpu.call("hipDeviceReset")


def test_every_amd_architecture_that_can_be_built_can_be_emulated(tmp_path, capfd):
    StandIn("gfx1100", tmp_path, PYOFFLOAD_EMULATED_ARCH="none")
    known = set(re.findall(r"gfx\w+", capfd.readouterr().err))
    assert known == set(re.findall(r"gfx\d\w+", (ROOT / "toolchains.yaml").read_text()))
