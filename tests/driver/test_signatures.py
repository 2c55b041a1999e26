"""What a bundle records about kernels and variables, and how it is read back."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from offload import OffloadError
from offload.bundle import read_bundle, write_bundle
from offload.driver import compile_bundle
from offload.driver.arguments import parse_arguments

SOURCE = """
struct Base { int low : 3; int high : 7; };
struct alignas(16) Node : Base { float grid[2][3]; Node* next; static int count; };
struct Empty {};
enum class Mode : short { off, on = -5 };
typedef const float Input;
namespace app {
__constant__ int table[4];
__managed__ double total;
template <class T> __device__ T slot;
template <class T, int N>
__global__ __launch_bounds__(128) void step(Input* __restrict__ in, bool flag, Node node, Empty,
                                            Mode mode, T value, float4 lanes, void (*call)(int)) {
  __shared__ T tile[N];
  tile[flag] = value;
  __syncthreads();
  slot<T> = tile[int(mode)] + table[flag];
}
template __global__ void step<double, 5>(Input*, bool, Node, Empty, Mode, double, float4,
                                         void (*)(int));
}
"""


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    source = tmp_path_factory.mktemp("signatures") / "k.cu"
    source.write_text(SOURCE)
    return compile_bundle(parse_arguments([str(source), "--arch", "gfx90a,sm_90,cpu"]))


@pytest.fixture(params=["gfx90a", "sm_90", "cpu"])
def signature(request, data):
    return next(x.signature for x in read_bundle(data, "k").images if x.arch == request.param)


def test_a_kernel_has_its_cxx_name_types_and_layout(signature):
    (kernel,) = signature.kernels
    assert (kernel.name, kernel.line) == ("app::step<double, 5>", 12)
    assert (kernel.max_threads, kernel.shared_bytes, kernel.argument_bytes) == (128, 40, 104)
    assert [(each.name, each.type.name, each.offset, each.size) for each in kernel.parameters] == [
        ("in", "Input*", 0, 8),
        ("flag", "bool", 8, 1),
        ("node", "Node", 16, 48),
        ("", "Empty", 64, 1),
        ("mode", "Mode", 66, 2),
        ("value", "double", 72, 8),
        ("lanes", "float4", 80, 16),
        ("call", "void (*)(int)", 96, 8),
    ]


def test_types_keep_constness_fields_and_enumerators(signature):
    pointer, _, node, _, mode, *_ = (each.type for each in signature.kernels[0].parameters)
    assert (pointer.element.const, pointer.element.canonical) == (True, "float")
    assert mode.enumerators == (("off", 0), ("on", -5))
    assert [(x.name, x.type.name, x.offset, x.bit_offset, x.bit_size) for x in node.fields] == [
        ("low", "int", 0, 0, 3),
        ("high", "int", 0, 3, 7),
        ("grid", "float[2][3]", 4, 0, 0),
        ("next", "Node*", 32, 0, 0),
    ]


def test_variables_have_their_spaces(signature):
    assert {(each.name, each.space, each.size) for each in signature.variables} == {
        ("app::table", "constant", 16),
        ("app::total", "managed", 8),
        ("app::slot<double>", "device", 8),
    }


def test_a_bundle_is_written_as_it_was_read(data):
    assert write_bundle(read_bundle(data, "k")) == data


def test_a_newer_format_is_refused_with_the_way_out(data):
    with pytest.raises(OffloadError, match="newer pyoffload"):
        read_bundle(re.sub(rb'"version":1', b'"version":9', data), "k")


def test_a_changed_bit_in_any_code_object_is_noticed(data):
    for image in read_bundle(data, "k").images:
        damaged = bytearray(data)
        damaged[data.index(image.data) + len(image.data) // 2] ^= 1
        with pytest.raises(OffloadError, match="flipped holds a damaged"):
            read_bundle(bytes(damaged), "flipped")


@given(st.data())
def test_a_damaged_bundle_is_read_or_refused_by_name(data, choices):
    damaged = bytearray(data)
    # The entry table is at the start, and the manifest at the end.
    for position in choices.draw(st.lists(st.integers(-4000, 500), max_size=4)):
        damaged[position] = choices.draw(st.integers(0, 255))
    end = choices.draw(st.just(len(data)) | st.integers(0, len(data)))
    try:
        bundle = read_bundle(bytes(damaged[:end]), "damaged.offload")
    except OffloadError as error:
        assert "damaged.offload" in str(error)
    else:
        assert bundle == read_bundle(data, "k")
