import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import pyoffload

from offload import OffloadError
from offload.cache import Cache
from offload.configuration import load_configuration
from offload.driver.targets import choose_targets
from offload.driver.tools import find_tools
from offload.machine import Gpu, amd_gpus
from offload.options import Options
from offload.toolchain import ask


def load(folder, content):
    (folder / "mine.yaml").write_bytes(content)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYOFFLOAD_CONFIG", str(folder / "mine.yaml"))
        return load_configuration(Cache(folder / "cache"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_users_file_adds_to_the_packaged_one(tmp_path, encoding):
    text = "# für Zoë\r\narchitectures:\r\n  gfx1250: {backend: amdgcn, wave: 32}\r\n"
    assert {"gfx1250", "gfx1100"} <= load(tmp_path, text.encode(encoding)).architectures.keys()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("architectures: {gfx1100: {wave: 48}}", "'architectures.gfx1100.wave' must be 32 or 64"),
        ("toolchains: {mine: {clagn: x}}", "'toolchains.mine' has the unknown key 'clagn'"),
        ("order: [sytem]", "did you mean 'system'"),
        ("version: 2", "'version' must be 1"),
        ("order: [", "not valid YAML"),
        ("version: !!bool x", "not valid YAML"),
        ('version: "\\UFFFFFFFF"', "not valid YAML"),
        ('toolchains: {mine: {clang: "\\ud800"}}', "'toolchains.mine.clang' must be a string"),
        ("toolchains: {mine: {package: true}}", "must be the name of a Python package"),
        ("toolchains: {22: {clang: x}}", "'toolchains' has a name that is not a string"),
        ("architectures: {gfx1100: {wave: 32.0}}", "must be 32 or 64"),
        ("architectures: {sm_²: {backend: nvptx, wave: 32, ptx: 78}}", "sm_ and a number"),
    ],
)
def test_a_mistake_is_named_with_its_key(tmp_path, text, message):
    with pytest.raises(OffloadError, match=message) as caught:
        load(tmp_path, text.encode())
    assert "mine.yaml" in str(caught.value)


KEYS = st.sampled_from(
    "version order toolchains architectures clang linker package flags backend wave features ptx "
    "cpu nvptx amdgcn sm_90 system".split()
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.sampled_from([1, 32, 64, 1.5]) | KEYS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
)


@given(VALUES)
def test_any_document_is_read_or_refused_by_name(tmp_path_factory, document):
    try:
        configuration = load(tmp_path_factory.getbasetemp(), json.dumps(document).encode())
    except OffloadError as error:
        assert "mine.yaml" in str(error)
    else:
        assert set(configuration.order) <= configuration.toolchains.keys()


def toolchain_in_use(**variables):
    changes = {"PYOFFLOAD_TOOLCHAIN": None, **variables}
    return json.loads(pyoffload("doctor", "--json", env=changes).stdout)["toolchain"]


@pytest.mark.skipif(not shutil.which("ld.lld-22"), reason="the system has no clang and lld 22")
def test_an_explicit_toolchain_beats_the_systems_which_beats_the_embedded_one():
    assert toolchain_in_use() == "system"
    assert toolchain_in_use(PYOFFLOAD_TOOLCHAIN="embedded") == "embedded"


def test_a_clang_of_another_version_is_passed_over(write, tmp_path):
    write("bin/clang", "#!/bin/sh\necho clang version 14.0.6\n").chmod(0o755)
    (tmp_path / "bin/g++").symlink_to(shutil.which("g++"))
    assert toolchain_in_use(PATH=tmp_path / "bin") == "embedded"


def test_a_toolchains_flags_reach_the_compiler(app, write):
    write("factor.h", "")
    mine = write("mine.yaml", "toolchains: {mine: {package: ziglang, flags: [-DFACTOR=6]}}")
    flags = ("-E", "--arch", "cpu", "--toolchain", "mine")
    assert "*value *= 6" in pyoffload("build", app, *flags, env={"PYOFFLOAD_CONFIG": mine}).stdout


def test_amd_gpus_are_read_from_the_kernels_topology(write, tmp_path):
    for node, version in enumerate((0, 90010, 110501)):
        write(f"{node}/properties", f"simd_count 4\ngfx_target_version {version}\n")
    assert [gpu.arch for gpu in amd_gpus(tmp_path)] == ["gfx90a", "gfx1151"]


def test_a_gpu_that_is_too_old_does_not_stop_a_build_for_the_others(monkeypatch, capsys):
    gpus = [Gpu("amd", "", "gfx803"), Gpu("nvidia", "", "sm_52"), Gpu("nvidia", "", "sm_91")]
    monkeypatch.setattr("offload.driver.targets.find_gpus", lambda: gpus)
    assert [each.arch for each in choose_targets(Options(), find_tools())] == ["sm_90"]
    notes = capsys.readouterr().err
    assert "gfx803" in notes and "sm_52" in notes


def test_a_tool_that_failed_is_asked_again(write, tmp_path):
    tool = write("tool", "#!/bin/sh\ncat answer\n").absolute()
    tool.chmod(0o755)
    assert ask((str(tool),), Cache(tmp_path)) == ""
    write("answer", "22")
    assert ask((str(tool),), Cache(tmp_path)) == "22"


def test_a_ptxas_that_is_named_and_missing_is_an_error(app):
    wrong = {"PYOFFLOAD_PTXAS": "no/ptxas"}
    result = pyoffload("build", app, "-c", "--arch", "sm_90", env=wrong, check=False)
    assert result.returncode == 1 and "PYOFFLOAD_PTXAS is 'no/ptxas'" in result.stderr
