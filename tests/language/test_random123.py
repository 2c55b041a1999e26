"""The unmodified Random123 gives its own known answers from a kernel."""

import gzip
from pathlib import Path

import pytest
from support import pyoffload

SOURCE = Path(__file__).with_name("random123_answers.cu")
VECTORS = Path("/usr/share/doc/librandom123-dev/tests/kat_vectors.gz")

pytestmark = pytest.mark.skipif(
    not VECTORS.exists(), reason="needs Debian's librandom123-dev and librandom123-doc"
)


def known_answers(widths):
    """Each question as a line of text, with the words of its answer."""
    for line in gzip.decompress(VECTORS.read_bytes()).decode().splitlines():
        if line.lstrip().startswith(("philox", "threefry")):
            fields = line.split()
            words, width = int(fields[0][-4]), int(fields[0][-2:])
            if width in widths:
                yield " ".join(fields[:-words]), [int(word, 16) for word in fields[-words:]]


def check_answers(device, flags, widths, count):
    questions, expected = zip(*known_answers(widths), strict=True)
    listing = device.folder / "questions.txt"
    listing.write_text("\n".join(questions))
    *lines, last = device.run(SOURCE, flags=flags, args=[listing]).stdout.splitlines()
    assert last == "ok"
    assert len(expected) == count
    assert [[int(word, 16) for word in line.split()] for line in lines] == list(expected)


@pytest.mark.devices("cpu", "gfx1100", "gfx90a", "nvidia")
@pytest.mark.parametrize("dialect", [pytest.param("cuda", marks=pytest.mark.thorough), "hip"])
def test_philox_and_threefry_give_their_known_answers(device, dialect):
    check_answers(device, ["-x", dialect], widths=(32, 64), count=60)


@pytest.mark.thorough
@pytest.mark.devices("cpu", "gfx1100", "gfx90a", "nvidia")
def test_the_metal_profile_gives_the_32_bit_answers(device):
    check_answers(device, ["-DMETAL_PROFILE"], widths=(32,), count=30)


def test_philox_multiplies_with_the_hardwares_instruction(tmp_path):
    source = tmp_path / "philox.cu"
    source.write_text(
        "#include <compat/random123.h>\n#include <Random123/philox.h>\n"
        "__global__ void draw(philox2x64_ctr_t* state) { *state = philox2x64(*state, {{7}}); }\n"
    )
    pyoffload("build", source, "--device-only", "--arch", "sm_90", "-o", tmp_path / "philox.ptx")
    assert "mul.hi.u64" in (tmp_path / "philox.ptx").read_text()


def test_including_the_library_first_is_an_error_that_says_so(tmp_path):
    source = tmp_path / "late.cu"
    source.write_text(
        "#include <Random123/features/compilerfeatures.h>\n#include <compat/random123.h>\n"
    )
    result = pyoffload("build", source, "--device-only", "--arch", "cpu", check=False, cwd=tmp_path)
    assert "include compat/random123.h before" in result.stderr
