"""Sources as people really save them."""

import codecs
import os

import pytest
from support import execute, pyoffload

FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "latin-1": lambda text: f"// für Zoë\n{text}".encode("latin-1"),
}
NAMES = ["APP.CU", "my 'app' \"é\" #1 $HOME;.cu", "-dash.cu", os.fsdecode(b"caf\xe9.cu")]


@pytest.mark.parametrize("form", FORMS)
def test_a_source_in_another_form_gives_the_same_result(app, form):
    app.write_bytes(FORMS[form](app.read_text()))
    assert pyoffload("run", app, "--arch", "cpu").stdout == "14\n"


def test_check_names_the_line_and_the_file_as_they_were_saved(tmp_path):
    source = tmp_path / "é 'q' \"%s\".CU"
    text = """// für Zoë
        __global__ void fill(int* none) { *none = 1; }
        int main() { fill<<<1, 1>>>(nullptr); return cudaDeviceSynchronize(); }"""
    source.write_bytes(codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode("latin-1"))
    said = pyoffload("run", source.name, "--check", cwd=tmp_path, check=False).stderr
    assert f"{source.name}:2: error: null pointer" in said


def test_a_bom_does_not_hide_a_hip_include(write):
    source = write(
        "a.cu", "\ufeff#include <hip/hip_runtime.h>\r\nint main() { return !__HIPCC__; }"
    )
    assert pyoffload("run", source, "--arch", "cpu").returncode == 0


@pytest.mark.thorough
@pytest.mark.parametrize("name", NAMES, ids=ascii)
def test_a_file_name_is_only_a_name(app, tmp_path, name):
    scratch = tmp_path / "temporary földer, 'quoted' \"twice\""
    scratch.mkdir()
    app.rename(name)
    flags = ("-g", "-MD", "--arch", "gfx1100,sm_90,cpu", "-o", "thé program")
    pyoffload("build", f"./{name}", *flags, env={"TMPDIR": scratch})
    assert execute("./thé program").stdout == "14\n"
    assert list(scratch.iterdir()) == []


@pytest.mark.devices("cpu", "gfx1100")
def test_a_kernel_may_have_an_accented_name_except_in_ptx(app, device):
    app.write_text(app.read_text().replace("scale", "größe"))
    assert device.run(app).stdout == "14\n"
    said = pyoffload("build", app, "--arch", "sm_90", check=False).stderr
    assert "app.cu:3: error: 'größe(int*)' cannot be named in PTX" in said


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_utf_16_is_named_as_the_cause(app, encoding):
    app.write_bytes(app.read_text().encode(encoding))
    result = pyoffload("build", app, "--arch", "cpu", check=False)
    assert result.returncode == 1 and "saved as UTF-16" in result.stderr
