"""The emulator stops a kernel that the hardware would run wrongly, and says why and where."""

import ctypes

import numpy
import pytest
from emulator.stand_in import ILLEGAL_ADDRESS, LAUNCH_FAILURE, StandIn

KERNELS = r"""
#define KERNEL extern "C" __global__ void
KERNEL unknown(float* out) { *out = __builtin_amdgcn_cubeid(out[0], out[1], out[2]); }
KERNEL invalid(int*) { asm volatile("s_nop 0\n .long 0xbfff0000"); }
KERNEL trap(int* out) { if (*out == 0) __builtin_trap(); }

KERNEL fill(int* out) { out[blockIdx.x * blockDim.x + threadIdx.x] = 1; }
KERNEL copy(int* out, const int* in) { *out = *in; }
KERNEL add(char* out) { atomicAdd((int*)(out + 2), threadIdx.x); }
KERNEL add_to_half(short* out) { __atomic_fetch_add(out, 3, __ATOMIC_RELAXED); }
KERNEL shared(int* out) {
  __shared__ int values[8];
  values[threadIdx.x] = 1;
  __syncthreads();
  *out = values[*out];
}
__device__ __noinline__ int descend(long depth) {
  volatile int frame[16] = {};
  return depth ? descend(depth - 1) + frame[depth % 16] + 1 : 0;
}
KERNEL recurse(int* out, long depth) { *out = descend(depth); }

#define TWO_LOADS(wait)                                                                  \
  int first, second;                                                                     \
  asm volatile("global_load_dword %0, %2, off\n global_load_dword %1, %2, off offset:4\n" \
               wait "\n v_not_b32 %0, %0\n s_waitcnt vmcnt(0)"                            \
               : "=&v"(first), "=&v"(second) : "v"(out))
KERNEL waits_enough(int* out) { TWO_LOADS("s_waitcnt vmcnt(1)"); *out = first; }
KERNEL waits_too_little(int* out) { TWO_LOADS("s_waitcnt vmcnt(2)"); *out = first; }
KERNEL waits_for_another(int* out) { TWO_LOADS("s_waitcnt lgkmcnt(0)"); *out = first; }
// Scalar loads may overtake each other, so only a count of zero is safe.
KERNEL counts_scalar_loads(int* out) {
  int first, second;
  asm volatile("s_load_dword %0, %2, 0\n s_load_dword %1, %2, 4\n"
               "s_waitcnt lgkmcnt(1)\n s_not_b32 %0, %0"
               : "=&s"(first), "=&s"(second) : "s"(out) : "scc");
  *out = first;
}
KERNEL ignores_lds(int* out) {
  __shared__ volatile int value;
  value = 1;
  asm volatile("ds_read_b32 %0, %1\n v_not_b32 %0, %0" : "=&v"(*out) : "v"(0));
}
"""


@pytest.fixture(scope="module", params=["gfx1100", "gfx90a"])
def loaded(request, tmp_path_factory):
    gpu = StandIn(request.param, tmp_path_factory.mktemp("stops"))
    return gpu, gpu.load(KERNELS)


@pytest.fixture
def gpu(loaded):
    yield loaded[0]
    loaded[0].call("hipDeviceReset")


@pytest.fixture
def run(loaded, gpu, capfd):
    """Runs a kernel on 70 zeros, and returns its status and the emulator's message."""

    def run_kernel(name, *arguments, **shape):
        status = gpu.run(
            loaded[1], name, gpu.array(numpy.zeros(70, numpy.int32)), *arguments, **shape
        )
        return status, capfd.readouterr().err

    return run_kernel


def test_an_instruction_that_is_not_implemented_is_named(run):
    status, message = run("unknown")
    assert status == LAUNCH_FAILURE
    assert "stopped unknown at v_cubeid_f32: the emulator does not know this instruction" in message


def test_bits_that_are_no_instruction_stop_the_kernel(run):
    status, message = run("invalid")
    assert (status, "an invalid opcode" in message) == (LAUNCH_FAILURE, True)


def test_a_trap_fails_the_device_until_it_is_reset(run, gpu):
    assert run("trap")[0] == LAUNCH_FAILURE
    assert gpu.hip.hipStreamSynchronize(None) == LAUNCH_FAILURE
    gpu.call("hipDeviceReset")
    assert run("fill") == (0, "")


def test_the_first_element_past_an_allocation_is_reported_with_its_thread(run):
    assert run("fill", blocks=2, threads=35) == (0, "")
    status, message = run("fill", blocks=2, threads=36)
    assert status == ILLEGAL_ADDRESS
    assert "writes 4 bytes" in message
    assert "offset 280 from an allocation of 280 bytes" in message
    assert "block (1, 0, 0), thread (34, 0, 0), at fill+0x" in message


def test_ordinary_host_memory_is_outside_any_allocation(run):
    status, message = run("copy", numpy.zeros(1, numpy.int32))
    assert (status, "outside any allocation" in message) == (ILLEGAL_ADDRESS, True)


def test_freed_memory_is_outside_any_allocation(loaded, gpu):
    kept, freed = gpu.array([0]), gpu.create("hipMalloc", ctypes.c_size_t(4))
    assert gpu.run(loaded[1], "copy", kept, freed.value) == 0
    gpu.call("hipFree", freed)
    assert gpu.run(loaded[1], "copy", kept, freed.value) == ILLEGAL_ADDRESS


def test_a_misaligned_atomic_is_reported(run):
    status, message = run("add")
    assert (status, "not a multiple of 4" in message) == (ILLEGAL_ADDRESS, True)


def test_a_narrow_atomic_may_use_the_word_at_the_end_of_an_allocation(loaded, gpu):
    half = gpu.array([1], numpy.int16)
    assert (gpu.run(loaded[1], "add_to_half", half), half[0]) == (0, 4)


def test_shared_memory_ends_where_the_kernel_says(run):
    assert run("shared", threads=8) == (0, "")
    status, message = run("shared", threads=9)
    assert status == ILLEGAL_ADDRESS
    assert "offset 32 of shared memory, and the block has 32 bytes" in message


def test_recursion_is_bounded_by_the_stack_size_limit(run, gpu):
    status, message = run("recurse", 100)
    assert (status, "stack size limit" in message) == (ILLEGAL_ADDRESS, True)
    gpu.call("hipDeviceReset")
    gpu.call("hipDeviceSetLimit", 0, ctypes.c_size_t(32768))
    assert run("recurse", 100) == (0, "")


def test_a_load_may_be_read_once_the_count_covers_it(run):
    assert run("waits_enough") == (0, "")


@pytest.mark.parametrize(
    "kernel", ["waits_too_little", "waits_for_another", "counts_scalar_loads", "ignores_lds"]
)
def test_reading_a_register_before_its_load_is_waited_for_stops_the_kernel(run, kernel):
    status, message = run(kernel)
    assert status == LAUNCH_FAILURE
    assert "_not_b32: it reads" in message
    assert "before waiting for the load that writes it" in message
