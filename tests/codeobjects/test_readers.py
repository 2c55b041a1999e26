import contextlib
import functools
import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import execute

from offload.bundle import read_bundle
from offload.codeobjects import identify, read_code_object
from offload.codeobjects.names import split_declaration
from offload.driver import compile_bundle
from offload.driver.arguments import parse_arguments
from offload.errors import OffloadError

SAMPLE = Path(__file__).with_name("sample.cu")
NVCC = shutil.which("nvcc") or shutil.which("/usr/local/cuda/bin/nvcc")
KINDS = pytest.mark.parametrize("kind", ["hsaco", "ptx", "cubin"])
needs_nvcc = pytest.mark.skipif(NVCC is None, reason="nvcc is not installed")


@functools.cache
def our_images():
    bundle = compile_bundle(parse_arguments([str(SAMPLE), "--arch=gfx90a:xnack-,sm_90"]))
    return {image.kind: image for image in read_bundle(bundle, "sample").images}


def our_image(kind):
    return our_images().get(kind) or pytest.skip("ptxas is not installed")


def by_name(things):
    return {each.name: each for each in things}


def layout(kernel):
    return [(each.offset, each.size) for each in kernel.parameters], kernel.max_threads


@KINDS
def test_the_code_object_agrees_with_the_compilers_own_signature(kind):
    image = our_image(kind)
    found = read_code_object(image.data, "sample")
    assert (found.kind, found.arch, found.wave_size) == (kind, image.arch, image.wave_size)
    assert {each.name: (layout(each), each.shared_bytes) for each in found.signature.kernels} == {
        each.name: (layout(each), each.shared_bytes) for each in image.signature.kernels
    }
    variables = by_name(found.signature.variables)
    for expected in image.signature.variables:
        variable = variables[expected.name]
        assert (variable.space, variable.size) == (expected.space, expected.size)
    assert found.resources["plain"].stack_bytes >= 160


@KINDS
def test_a_mangled_symbol_gives_the_parameters_types(kind):
    kernels = by_name(read_code_object(our_image(kind).data, "sample").signature.kernels)
    out, source, factor, n = (each.type for each in kernels["shapes::scale<float, 64>"].parameters)
    assert (out.name, out.element.kind, out.element.const) == ("float*", "float", False)
    assert (source.name, source.element.const) == ("const float*", True)
    assert (factor.kind, n.kind, n.size) == ("float", "unsigned", 8)
    vectors, size, pairs = (each.type for each in kernels["vectors"].parameters)
    assert [field.offset for field in vectors.element.fields] == [0, 4, 8, 12]
    assert [field.type.kind for field in size.fields] == ["unsigned", "unsigned"]
    assert (pairs.name, pairs.element.kind) == ("Pair*", "opaque")


@needs_nvcc
@pytest.mark.parametrize("arch", ["sm_75", "sm_90a", "sm_120"])
def test_a_cubin_from_nvcc_gives_the_figures_that_ptxas_reports(arch, tmp_path):
    cubin = tmp_path / "sample.cubin"
    report = execute(NVCC, "-cubin", f"-arch={arch}", "-Xptxas=-v", SAMPLE, "-o", cubin).stderr
    found = read_code_object(cubin.read_bytes(), "sample")
    pattern = r"entry function '(\w+)'.*?(\d+) bytes stack.*?Used (\d+) registers([^\n]*)"
    reported = {
        symbol: (int(stack), int(registers), int((re.findall(r"(\d+) bytes smem", rest) or [0])[0]))
        for symbol, stack, registers, rest in re.findall(pattern, report, re.DOTALL)
    }
    assert found.arch == arch
    assert len(reported) == 3
    assert reported == {
        symbol: (each.stack_bytes, each.registers, each.shared_bytes)
        for symbol, each in found.resources.items()
    }
    assert by_name(found.signature.variables)["shared_total"].space == "managed"


def test_ptx_is_read_as_people_write_and_save_it():
    text = """\ufeff// café { .entry comment(
    .version 7.0 .target sm_70, debug .address_size 64
    .file 1 "a;b{.cu"
    .const .align 4 .f32 table[2][3] = {{1, 2, 3}, {4, 5, 6}};
    .extern .shared .align 16 .b8 dynamic[];
    .shared .v2.f32 tile[8];
    .extern .entry elsewhere(.param .u32 a);
    .entry bare { ret; }
    .visible .entry mixed (.param .u8 a, /* , */ .param .f64 b, .param .align 16 .b8 c[20],
        .param .u64 .ptr .global .align 1 d) .reqntid 8, 4 .pragma "nounroll";
    { { .local .b8 depot[12]; } st.shared.f32 [tile], 0f00000000; ret; }
    """
    found = read_code_object(text.replace("\n", "\r\n").encode(), "written.ptx")
    bare, mixed = found.signature.kernels
    assert (found.arch, bare.name, bare.parameters, bare.shared_bytes) == ("sm_70", "bare", (), 0)
    assert layout(mixed) == ([(0, 1), (8, 8), (16, 20), (40, 8)], 32)
    assert [each.type.kind for each in mixed.parameters] == ["opaque", "float", "opaque", "pointer"]
    assert (mixed.shared_bytes, found.resources["mixed"].stack_bytes) == (64, 12)
    assert [(each.name, each.space, each.size) for each in found.signature.variables] == [
        ("table", "constant", 24)
    ]


def test_a_parameter_of_an_absurd_size_is_damage():
    text = b".version 7.0 .target sm_70 .entry k(.param .b8 a[99999999999999]) { ret; }"
    with pytest.raises(OffloadError, match=r"huge\.ptx is a damaged"):
        read_code_object(text, "huge.ptx")


@pytest.mark.parametrize(
    "head",
    [
        ".entry k " * 50_000 + "(",
        f".entry {'k' * 400_000}((",
        f".entry k(.param .b8 a[{' ' * 400_000}x])",
    ],
    ids=["entries", "name", "spaces"],
)
def test_a_long_malformed_declaration_is_refused_without_backtracking_for_minutes(head):
    with pytest.raises(OffloadError, match=r"long\.ptx is a damaged"):
        read_code_object(f".version 7.0 .target sm_70 {head} {{ ret; }}".encode(), "long.ptx")


@pytest.mark.parametrize("data", [b"", b"\x7fELF", b"int main() {}", Path("/bin/sh").read_bytes()])
def test_other_files_are_not_code_objects(data):
    assert identify(data) is None
    with pytest.raises(OffloadError, match="other is not a code object"):
        read_code_object(data, "other")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("f", ("f", None)),
        ("f(void)", ("f", [])),
        ("f<(E)1>", ("f<(E)1>", None)),
        (
            "f<a<b, c>>(a<b, c>, void (*)(int, int))",
            ("f<a<b, c>>", ["a<b, c>", "void (*)(int, int)"]),
        ),
        ("(anonymous namespace)::f(int)", ("(anonymous namespace)::f", ["int"])),
    ],
)
def test_a_declaration_splits_at_its_own_commas(text, expected):
    assert split_declaration(text) == expected


@KINDS
def test_a_truncated_file_is_named_in_the_error(kind):
    data = our_image(kind).data
    end = data.rindex(b"ret;") if kind == "ptx" else len(data) // 2
    with pytest.raises(OffloadError, match=f"cut is a damaged or truncated {kind}"):
        read_code_object(data[:end], "cut")


EDITS = st.lists(
    st.tuples(
        st.floats(0, 1, exclude_max=True),
        st.binary(min_size=1, max_size=8)
        | st.sampled_from([b"\xff" * 8, b"\0" * 8, b"9" * 8, b"{"]),
    ),
    min_size=1,
    max_size=12,
)


def read_damaged(kind, edits):
    data = bytearray(our_image(kind).data)
    for place, content in edits:
        start = int(place * len(data))
        data[start : start + len(content)] = content
    with contextlib.suppress(OffloadError):
        for kernel in read_code_object(bytes(data), "damaged").signature.kernels:
            assert all(
                each.offset + each.size <= kernel.argument_bytes for each in kernel.parameters
            )
            assert kernel.argument_bytes <= 1 << 20


@KINDS
@settings(max_examples=60, deadline=None, database=None)
@given(edits=EDITS)
def test_damage_gives_a_sound_result_or_our_error(kind, edits):
    read_damaged(kind, edits)


@pytest.mark.thorough
@KINDS
@settings(max_examples=1500, deadline=None, database=None)
@given(edits=EDITS)
def test_much_damage_gives_a_sound_result_or_our_error(kind, edits):
    read_damaged(kind, edits)
