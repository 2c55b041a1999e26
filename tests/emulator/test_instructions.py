from pathlib import Path

import numpy
import pytest
from emulator.instruction_cases import CASES, CHIPS, GFX9, UNTOUCHED
from emulator.stand_in import StandIn
from support import Device

KERNEL = """
extern "C" __global__ void case{index}(unsigned long long (*rows)[64]) {{
  const int lane = threadIdx.x;
  unsigned long long result = {untouched};
  asm volatile("{text}" : "+{{v[20:21]}}"(result)
               : "{{v[10:11]}}"(rows[0][lane]), "{{v[12:13]}}"(rows[1][lane]),
                 "{{v[14:15]}}"(rows[2][lane])
               : "s10", "s12", "s20", "s21", "vcc", "scc");
  rows[3][lane] = result;
}}
"""
ARITHMETIC = """
#define KERNEL(name, Type, value)                                   \\
  extern "C" __global__ void name(const Type* as, const Type* bs, Type* results) { \\
    const int index = blockIdx.x * blockDim.x + threadIdx.x;        \\
    const Type a = as[index], b = bs[index];                        \\
    results[index] = value;                                         \\
  }
KERNEL(divide_float16, _Float16, a / b)
KERNEL(divide_float32, float, a / b)
KERNEL(divide_float64, double, a / b)
KERNEL(multiply_float16, _Float16, a * b)
KERNEL(add_float16, _Float16, a + b)
KERNEL(sqrt_float32, float, __builtin_sqrtf(a))
KERNEL(sqrt_float64, double, __builtin_sqrt(a))
KERNEL(floor_divide_uint16, unsigned short, b ? a / b : 0)
KERNEL(floor_divide_uint32, unsigned, b ? a / b : 0)
KERNEL(floor_divide_uint64, unsigned long, b ? a / b : 0)
KERNEL(atomic_sum, float, (results[index] = a, unsafeAtomicAdd(results + index, b), results[index]))
KERNEL(reciprocal, float, __builtin_amdgcn_rcpf(a))
KERNEL(sqrt_estimate, float, __builtin_amdgcn_sqrtf(a))
KERNEL(exp2_estimate, float, __builtin_amdgcn_exp2f(a))
KERNEL(log2_estimate, float, __builtin_amdgcn_logf(a))
"""
SAMPLES = 1 << 17
QUICK_CHIPS = ("gfx90a", "gfx1100")
on_every_chip = pytest.mark.parametrize(
    "arch",
    [
        pytest.param(chip, marks=[] if chip in QUICK_CHIPS else [pytest.mark.thorough])
        for chip in CHIPS
    ],
)


def per_lane(value, lanes):
    return [int(value(lane) if callable(value) else value) for lane in range(lanes)]


def assembly(text, arch):
    text = text.replace("VCC", "vcc" if arch in GFX9 else "vcc_lo")
    text = text.replace("WAIT", "s_wait_dscnt 0" if arch == "gfx1200" else "s_waitcnt lgkmcnt(0)")
    return text.replace(";", "\\n")


@on_every_chip
def test_instructions_give_the_documented_results(arch, tmp_path):
    gpu = StandIn(arch, tmp_path)
    cases = [case for case in CASES if arch in case.chips]
    module = gpu.load(
        "".join(
            KERNEL.format(index=index, text=assembly(case.text, arch), untouched=UNTOUCHED)
            for index, case in enumerate(cases)
        )
    )
    lanes = 64 if arch in GFX9 else 32
    wrong = {}
    for index, case in enumerate(cases):
        rows = gpu.array(numpy.zeros((4, 64)), numpy.uint64)
        for row, source in zip(rows, case.sources, strict=False):
            row[:] = per_lane(source, 64)
        assert gpu.run(module, f"case{index}", rows, threads=lanes) == 0, case.text
        if rows[3, :lanes].tolist() != per_lane(case.result, lanes):
            wrong[case.text] = [hex(value) for value in rows[3, :lanes]]
    assert wrong == {}


@on_every_chip
def test_vector_types_compute_what_the_host_does(arch, tmp_path):
    source = Path(__file__).with_name("vector_extensions.hip")
    result = Device(arch, arch, tmp_path).run(source, flags=["-ffp-contract=off", "-Wno-psabi"])
    assert result.stdout == "ok\n"


@pytest.fixture(scope="module", params=QUICK_CHIPS)
def apply(request, tmp_path_factory):
    gpu = StandIn(request.param, tmp_path_factory.mktemp("arithmetic"))
    module = gpu.load(ARITHMETIC)

    def apply_kernel(name, a, b):
        results = gpu.array(numpy.zeros_like(a))
        assert (
            gpu.run(
                module, name, gpu.array(a), gpu.array(b), results, blocks=len(a) // 256, threads=256
            )
            == 0
        )
        return results

    apply_kernel.arch = gpu.arch
    return apply_kernel


def awkward_numbers(random, dtype):
    """Any bits; a third end in a run of zeros, and a third in a run of ones."""
    unsigned = numpy.dtype(f"u{dtype.itemsize}")
    bits = numpy.frombuffer(random.bytes(SAMPLES * dtype.itemsize), unsigned)
    run = numpy.iinfo(unsigned).max >> random.integers(1, 8 * dtype.itemsize, SAMPLES, unsigned)
    return numpy.choose(random.integers(3, size=SAMPLES), (bits, bits & ~run, bits | run)).view(
        dtype
    )


@pytest.mark.parametrize(
    "name",
    [
        *("divide_float16", "divide_float32", "divide_float64", "multiply_float16", "add_float16"),
        *("sqrt_float32", "sqrt_float64"),
        *("floor_divide_uint16", "floor_divide_uint32", "floor_divide_uint64"),
    ],
)
def test_the_compilers_sequences_are_exact(apply, name):
    operation, type_name = name.rsplit("_", 1)
    random = numpy.random.default_rng(1)
    a, b = (awkward_numbers(random, numpy.dtype(type_name)) for _ in range(2))
    if operation == "floor_divide":
        b = b >> random.integers(0, 8 * b.itemsize, SAMPLES, b.dtype)
    with numpy.errstate(all="ignore"):
        expected = numpy.sqrt(a) if operation == "sqrt" else getattr(numpy, operation)(a, b)
    numpy.testing.assert_array_equal(apply(name, a, b), expected)


@pytest.mark.parametrize(
    ("name", "exact"),
    [
        ("reciprocal", numpy.reciprocal),
        ("sqrt_estimate", numpy.sqrt),
        ("exp2_estimate", numpy.exp2),
        ("log2_estimate", numpy.log2),
    ],
)
def test_estimates_use_most_of_their_bound_of_one_ulp(apply, name, exact):
    a = numpy.random.default_rng(2).uniform(0.01, 100, SAMPLES).astype(numpy.float32)
    expected = exact(a.astype(numpy.float64))
    errors = abs(apply(name, a, a) - expected) / numpy.spacing(abs(expected).astype(numpy.float32))
    assert 0.8 < errors.max() < 1


def test_only_older_chips_flush_denormals_in_an_atomic_addition(apply):
    tiny = numpy.full(256, 1e-40, numpy.float32)
    assert apply("atomic_sum", tiny, tiny)[0] == (0 if apply.arch == "gfx90a" else 2 * tiny[0])
