"""Most launches run twice: the first gets the full checks, and the second the fast function."""

import collections
import ctypes
import dataclasses
import enum
import math

import numpy as np
import pytest

import offload

INTEGERS = {"b": True, "c": -128, "s": 65535, "i": -(2**31), "u": 2**32 - 1, "l": -(2**63), "z": 9}
PARTICLE = {"tag": 7, "mass": 1.5, "position": (2.0, 3.0), "counts": [4, 5]}


@dataclasses.dataclass
class ParticleClass:
    counts: list
    position: tuple
    mass: float
    tag: int


class ParticleStructure(ctypes.Structure):
    _fields_ = (
        ("tag", ctypes.c_int8),
        ("mass", ctypes.c_double),
        ("position", ctypes.c_float * 2),
        ("counts", ctypes.c_int * 2),
    )


PACKED_PARTICLE = np.dtype(
    [("tag", "i1"), ("mass", "f8"), ("position", "f4", 2), ("counts", "i4", 2)]
)


def results(kernel, count, dtype, *arguments):
    found = []
    for _ in range(2):
        out = offload.zeros(count, dtype, kernel.device)
        kernel[1, 1](out, *arguments)
        found.append(out.to_host().tolist())
    assert str(found[0]) == str(found[1])
    return found[0]


def refusal(kernel, *arguments, **named):
    with pytest.raises(offload.ArgumentError) as caught:
        kernel[1, 1](*arguments, **named)
    assert caught.value.fix
    return str(caught.value)


def test_integers_arrive_at_the_ends_of_their_ranges(module):
    values = list(INTEGERS.values())
    assert results(module.integers, 7, "int64", *values) == values


def test_numpy_ctypes_and_enum_integers_of_any_width_are_converted(module):
    five = enum.IntEnum("Number", {"FIVE": 5}).FIVE
    values = (np.True_, np.int64(2), np.uint8(3), ctypes.c_long(4), five, np.array(6), np.int8(7))
    assert results(module.integers, 7, "int64", *values) == [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    ("name", "value", "reason"),
    [
        ("b", 2, "holds 0 to 1"),
        ("c", 128, "holds -128 to 127"),
        ("s", -1, "holds 0 to 65535"),
        ("i", 2**31, "holds -2147483648 to 2147483647"),
        ("i", np.int64(2**31), "holds -2147483648 to 2147483647"),
        ("z", 10**5000, "an int of 16610 bits"),
        ("i", 2.0, "the float 2.0, which is not an integer"),
        ("i", np.float32(2), "not an integer"),
        ("i", None, "got None"),
        ("i", "3", "the str '3'"),
        ("i", np.ones(1, "int32"), "an array of int32"),
    ],
    ids=lambda value: "huge" if type(value) is int and value > 2**64 else None,
)
def test_an_integer_that_does_not_fit_is_refused_also_after_good_launches(
    on_cpu, name, value, reason
):
    results(on_cpu.integers, 7, "int64", *INTEGERS.values())
    out = offload.zeros(7, "int64", "cpu")
    message = refusal(on_cpu.integers, out, *(INTEGERS | {name: value}).values())
    assert "cannot launch integers" in message
    assert f" {name}'" in message
    assert reason in message
    assert not out.to_host().any()


def test_a_python_float_is_rounded_to_each_width(module):
    expected = [float(np.float16(0.1)), 0.10009765625, float(np.float32(0.1)), 0.1]
    assert results(module.reals, 4, "float64", 0.1, 0.1, 0.1, 0.1) == expected
    assert results(module.reals, 4, "float64", 1, np.int8(2), np.float64(3), 4) == [1, 2, 3, 4]
    assert results(module.reals, 4, "float64", *[-math.inf] * 4) == [-math.inf] * 4


def test_bfloat16_is_rounded_once(on_cpu):
    just_above_a_tie = 1 + 2**-8 + 2**-40
    assert results(on_cpu.reals, 4, "float64", 0, just_above_a_tie, 0, 0)[1] == 1 + 2**-7


@pytest.mark.parametrize(
    "values",
    [(7e4, 0.0, 0.0, 0.0), (0.0, 3.4e38, 0.0, 0.0), (0.0, 0.0, 1e39, 0.0), (0, 0, 0, 10**400)],
)
def test_a_finite_number_never_becomes_infinite(on_cpu, values):
    results(on_cpu.reals, 4, "float64", 1.0, 1.0, 1.0, 1.0)
    assert "too large" in refusal(on_cpu.reals, offload.zeros(4, device="cpu"), *values)


def test_vectors_come_from_tuples_arrays_dicts_and_complex_numbers(module):
    expected = [65, 1, 2, 3, 4, 5, 7, 8, 9]
    assert results(module.vectors, 9, "float64", 65, (1, 2, 3, 4.0), (5, 6, 7), (8, 9)) == expected
    others = ("A", np.arange(1.0, 5), {"x": 5, "y": 6, "z": 7}, 8 + 9j)
    assert results(module.vectors, 9, "float64", *others) == expected
    out = offload.zeros(9)
    assert "has 4 elements" in refusal(module.vectors, out, 0, (1, 2, 3, 4.0, 5), (5, 6, 7), (8, 9))
    assert "at [1], got" in refusal(module.vectors, out, 0, (1, 2, 3, 4.0), (5, 6.5, 7), (8, 9))


@pytest.mark.parametrize(
    "particle",
    [
        PARTICLE,
        tuple(PARTICLE.values()),
        collections.namedtuple("Named", sorted(PARTICLE))(**PARTICLE),
        ParticleClass(**PARTICLE),
        ParticleStructure(7, 1.5, (2, 3), (4, 5)),
        np.array([tuple(PARTICLE.values())], PACKED_PARTICLE)[0],
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_struct_is_converted_member_by_member(module, particle):
    for _ in range(2):
        out = offload.zeros(1, module.dtype("Particle"))
        module.store_particle[1, 1](out, particle)
        stored = out.to_host()[0]
        assert all(np.array_equal(stored[name], value) for name, value in PARTICLE.items())


@pytest.mark.parametrize(
    ("particle", "reason"),
    [
        (PARTICLE | {"mas": 1}, "did you mean 'mass'"),
        ({"tag": 1}, "the member 'mass' of Particle is missing"),
        (PARTICLE | {"counts": [1, 2**40]}, "at .counts[1], got the int"),
        (3, "a struct with the members tag, mass, position, counts"),
    ],
)
def test_a_wrong_struct_is_refused_with_the_member(on_cpu, particle, reason):
    out = np.zeros(1, on_cpu.dtype("Particle"))
    assert reason in refusal(on_cpu.store_particle, out, particle)


def test_bit_fields_unions_and_enumerators(module):
    flags = {"low": 5, "signed_part": -16, "mode": "subtract", "real": 1.0}
    assert results(module.read_flags, 5, "int32", flags, "add") == [5, -16, -2, 0x3F800000, 1]
    out = offload.zeros(5, "int32")
    assert "holds 0 to 7" in refusal(module.read_flags, out, flags | {"low": 8}, 1)
    assert "one member of a union" in refusal(module.read_flags, out, flags | {"whole": 1}, 1)
    assert "did you mean 'add'" in refusal(module.read_flags, out, flags, "ad")


def test_standard_classes_and_base_classes_take_their_natural_values():
    source = """
    #include <hip/hip_runtime.h>
    #include <array>
    #include <complex>
    struct Empty {};
    struct Base { int a; };
    struct Derived : Base { Empty nothing; float3 v; };
    __global__ void sum(double* out, const std::complex<float>* p, std::complex<double> z,
                        std::array<int, 3> list, Derived derived) {
      *out = p->imag() + z.imag() + list[2] + derived.a + derived.v.z;
    }
    """
    kernel, derived = offload.compile(source, device="cpu").sum, {"a": 1000, "v": (0, 0, 0.5)}
    arguments = (np.array([1j], "complex64"), 10j, (0, 0, 100), derived)
    assert results(kernel, 1, "float64", *arguments) == [1111.5]


def test_a_pointer_inside_a_struct_takes_a_checked_array(module):
    values = offload.zeros(3, "float32")
    for number in (1, 2):
        module.fill_span[1, 1]({"data": values, "size": 2}, number)
    assert values.to_host().tolist() == [2, 2, 0]
    wrong = {"data": offload.zeros(3), "size": 2}
    assert "at .data, the array holds float64" in refusal(module.fill_span, wrong, 1)


def test_none_is_a_null_pointer_and_an_address_must_say_that_it_is_one(module):
    array = offload.zeros(1, "complex64")
    assert results(module.is_null, 1, "int32", None) == [1]
    assert results(module.is_null, 1, "int32", array) == [0]
    assert results(module.is_null, 1, "int32", ctypes.c_void_p(array.address)) == [0]
    assert "c_void_p" in refusal(module.is_null, offload.zeros(1, "int32"), array.address)


def test_a_wrong_count_names_what_is_missing(on_cpu):
    x = np.ones(1, "float32")
    message = refusal(on_cpu.saxpy, 1, 2.0, x)
    assert "takes 4 arguments, and got 3: there is none for float* y" in message
    assert "saxpy(int n, float a, const float* x, float* y)" in message
    assert "and got 1" in refusal(on_cpu.nothing, 1)


def test_arguments_can_be_named(module):
    x, y = offload.to_device([1, 2], "float32"), offload.zeros(2, "float32")
    module.saxpy[1, 2](2, 1.0, x, y)
    module.saxpy[1, 2](2, y=y, x=x, a=2.0)
    assert y.to_host().tolist() == [3, 6]
    assert "'a' is given twice" in refusal(module.saxpy, 2, 1.0, x, y, a=1.0)
    assert "no parameter 'alpha'" in refusal(module.saxpy, 2, alpha=1.0, x=x, y=y)


@pytest.mark.parametrize("dtype", ["float64", "int32", "float16", "complex64", "uint8"])
def test_a_wrong_element_type_is_refused_also_after_good_launches(module, dtype):
    good = offload.zeros(4, "float32")
    for _ in range(2):
        module.saxpy[1, 4](4, 2.0, good, good)
    message = refusal(module.saxpy, 4, 2.0, offload.zeros(4, dtype), good)
    assert "argument 3 does not fit 'const float* x'" in message
    assert f"holds {dtype}, and the kernel takes float32" in message


def test_a_vector_pointer_takes_whole_aligned_groups_of_its_component(module):
    values = offload.to_device(np.arange(12, dtype="float32"))
    assert results(module.sum4, 1, "float32", values.reshape(3, 4)[1]) == [22]
    out = offload.zeros(1, "float32")
    assert "last dimension of 4" in refusal(module.sum4, out, values.reshape(4, 3))
    assert "multiple of 16" in refusal(module.sum4, out, values[1:5])


def test_half_pointers_tell_their_two_formats_apart(module):
    half = offload.to_device([1.5], "float16")
    assert results(module.widen, 1, "float32", half, None) == [1.5]
    assert "takes bfloat16" in refusal(module.widen, offload.zeros(1, "float32"), None, half)


def test_a_record_array_must_have_the_structs_layout(on_cpu):
    aligned = np.dtype(PACKED_PARTICLE.descr, align=True)
    out = np.zeros(1, aligned)
    on_cpu.store_particle[1, 1](out, PARTICLE)
    assert out["mass"] == 1.5
    message = refusal(on_cpu.store_particle, np.zeros(1, PACKED_PARTICLE), PARTICLE)
    assert "module.dtype('Particle')" in message


@pytest.mark.parametrize(
    ("array", "reason"),
    [
        (np.ones(8, "float32")[::2], "not contiguous"),
        (np.ones((2, 2), "float32").T, "not contiguous"),
        (np.frombuffer(bytes(16), "float32"), "read-only"),
        (np.ones(4, ">f4"), "big-endian float32"),
        (np.ones(4, object), "Python objects"),
        (np.frombuffer(bytearray(17), "float32", offset=1), "multiple of 4"),
        ([1.0] * 4, "a list of length 4, which is not an array"),
        (np.float32(1), "not an array"),
    ],
)
def test_a_numpy_array_that_the_kernel_would_misread_is_refused(on_cpu, array, reason):
    message = refusal(on_cpu.saxpy, 4, 2.0, np.ones(4, "float32"), array)
    assert "'float* y'" in message
    assert reason in message


def test_a_read_only_array_fits_a_pointer_to_const(on_cpu):
    x, y = np.frombuffer(np.ones(2, "float32").tobytes(), "float32"), np.zeros(2, "float32")
    on_cpu.saxpy[1, 2](2, 3.0, x, y)
    assert y.tolist() == [3, 3]


def test_an_array_on_another_device_is_refused(on_cpu, on_emulator):
    here, there = (offload.zeros(1, "float32", each.device) for each in (on_cpu, on_emulator))
    for _ in range(2):
        on_cpu.saxpy[1, 1](1, 1.0, here, here)
    message = refusal(on_cpu.saxpy, 1, 1.0, there, here)
    assert "the array is on amd:0, and the kernel runs on cpu" in message
    message = refusal(on_emulator.saxpy, 1, 1.0, np.ones(1, "float32"), there)
    assert "in host memory" in message
    assert "offload.to_device(array, device='amd:0')" in message
