from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from offload import OffloadError
from offload.driver.arguments import parse_arguments
from offload.options import Language, Product, Source


def parse(line):
    return parse_arguments(line.split())


@pytest.mark.parametrize(
    "line", ["--arch gfx1100,cpu", "--arch=gfx1100 --arch cpu", "--offload-arch=gfx1100 -arch=cpu"]
)
def test_architectures_are_repeated_or_separated_by_commas(line):
    assert parse(line).architectures == ("gfx1100", "cpu")


@pytest.mark.parametrize(
    ("nvccs", "ours"),
    [
        ("-gencode arch=compute_80,code=sm_80 --gpu-architecture=sm_90", "--arch sm_80,sm_90"),
        ("-Xcompiler -fPIC,-O2 a.cu", "-fPIC -Xarch_host -O2 a.cu"),
        ("-fmad=false --ftz true", "-Xarch_device -ffp-contract=off -fgpu-flush-denormals-to-zero"),
        ("-dc --threads 4 -Wno-deprecated-gpu-targets a.cu", "-c -fgpu-rdc a.cu"),
    ],
)
def test_flags_that_only_nvcc_has_are_taken_too(nvccs, ours):
    assert parse(nvccs) == parse(ours)


def test_link_inputs_keep_their_order():
    assert parse("a.cu -L lib -lfoo b.o -Wl,--as-needed -l m").inputs == (
        Source(Path("a.cu")),
        "-Llib",
        "-lfoo",
        Path("b.o"),
        "-Wl,--as-needed",
        "-lm",
    )


def test_a_language_applies_to_the_files_after_it():
    sources = parse("a.cu -x hip b.cu c.txt -x none d.cu").sources
    assert [each.language for each in sources] == [None, Language.HIP, Language.HIP, None]


def test_device_code_is_optimised_unless_a_level_is_given():
    assert parse("-g").device.optimization == "3"
    assert parse("-O0").device.optimization == "0"
    assert parse("-O2 -Xarch_device -O1").device.optimization == "1"
    assert parse("-O2 -Xarch_device -O1").host_flags == ("-O2",)


def test_a_macro_keeps_its_value():
    assert parse("-DA=1=2 -D B=x -UC").compile_flags == ("-DA=1=2", "-DB=x", "-UC")


def test_the_flag_that_stops_earliest_wins():
    assert parse("-E -c -shared").product is Product.PREPROCESSED


def test_a_response_file_is_read_as_people_save_it(tmp_path):
    file = tmp_path / "flags é.rsp"
    file.write_bytes('\ufeff-I "my földer"\r\n-DA=1\r\n'.encode())
    assert parse_arguments([f"@{file}"]).compile_flags == ("-I", "my földer", "-DA=1")


def test_a_response_file_in_utf_16_is_refused(tmp_path):
    (tmp_path / "flags").write_text("-DA", encoding="utf-16")
    with pytest.raises(OffloadError, match="save it as UTF-8"):
        parse_arguments([f"@{tmp_path}/flags"])


def test_the_preprocessors_spelling_asks_for_dependencies_too():
    assert parse("-Wp,-MMD,a.d") == parse("-MMD -MF a.d")


def test_a_response_file_that_includes_itself_is_refused(tmp_path):
    file = tmp_path / "loop.rsp"
    file.write_text(f"@{file}")
    with pytest.raises(OffloadError, match="includes itself"):
        parse_arguments([f"@{file}"])


def test_a_toolkits_folder_is_searched_after_our_headers(tmp_path):
    (tmp_path / "crt").mkdir()
    (tmp_path / "crt/host_config.h").touch()
    assert parse_arguments([f"-I{tmp_path}"]).compile_flags == ("-idirafter", str(tmp_path))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--arhc cpu", "did you mean --arch"),
        ("a.cu -o", "-o needs a value"),
        ("-x fortran", "use one of cuda"),
        ("--warp-size 48", "use one of 32, 64"),
        ("-O\N{SUPERSCRIPT TWO}", "-O cannot be"),
        ("-std=20", "write it as c"),
        ("-j 0", "positive number"),
        ("--sizes 100", "build --help` lists the options"),
        ("-ptx", "use --device-only -o NAME.ptx"),
        ("-S", "pyoffload ir --stage asm"),
        ("-gencode", "-gencode needs a value"),
    ],
)
def test_a_mistake_is_named(line, message):
    with pytest.raises(OffloadError, match=message):
        parse(line)


@pytest.mark.parametrize("flag", ["-fatbin", "-Wno-deprecated-gpu-targets"])
def test_a_value_for_one_of_nvccs_switches_is_refused(flag):
    with pytest.raises(OffloadError, match=f"{flag} takes no value"):
        parse_arguments([f"{flag}=1"])


PREFIXES = st.sampled_from(["", "-", "--", "-O", "-I", "-x", "-j", "@", "--arch=", "-g", "-M"])
WORDS = st.builds(
    str.__add__,
    PREFIXES,
    st.text(st.characters(codec="utf-8", exclude_characters="\0/"), max_size=6),
)


@given(st.lists(WORDS, max_size=6))
def test_any_command_line_is_read_or_refused_with_a_message(words):
    try:
        options = parse_arguments(words)
    except OffloadError as error:
        assert error.message
    else:
        assert len(options.files) <= len(words)
