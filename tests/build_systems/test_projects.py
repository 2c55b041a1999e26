"""Each example project, built by its real tool."""

import os
import shlex
import shutil
import socket
import subprocess
import sys

import pytest
from support import execute, pyoffload

ON_CPU = {"PYOFFLOAD_ARCH": "cpu"}
THOROUGH = pytest.mark.thorough


def needs(*tools):
    missing = [tool for tool in tools if not shutil.which(tool)]
    return pytest.mark.skipif(bool(missing), reason=f"{' and '.join(missing)} is not installed")


def installed_cmakes():
    """The system's and pip's, which is the newest."""
    found = {shutil.which("cmake", path=folder) for folder in os.get_exec_path()} - {None}
    return sorted({os.path.realpath(path) for path in found})


def scaled(program):
    return int(execute(program).stdout.split()[-1])


def check_rebuilds(projects, build, program):
    """Nothing is rebuilt for no change, and a header that only device code includes counts."""
    build()
    assert scaled(program) == 42
    built = program.stat().st_mtime_ns
    build()
    assert program.stat().st_mtime_ns == built
    (projects / "src/factor.h").write_text("#define FACTOR 3\n")
    build()
    assert scaled(program) == 63


@needs("cmake", "ninja", "make")
@pytest.mark.parametrize("cmake", installed_cmakes())
@pytest.mark.parametrize(
    ("project", "generator"),
    [
        pytest.param("cmake_cuda", "Ninja", marks=THOROUGH),
        pytest.param("cmake_cuda", "Unix Makefiles", marks=THOROUGH),
        pytest.param("cmake_hip", "Ninja", marks=THOROUGH),
        pytest.param("cmake_hip", "Unix Makefiles", marks=THOROUGH),
        ("cmake_package", "Ninja"),
    ],
)
def test_cmake_builds_and_rebuilds(projects, config, cmake, project, generator):
    settings = {
        "cmake_cuda": {"CMAKE_CUDA_COMPILER": "--nvcc"},
        "cmake_hip": {"CMAKE_HIP_COMPILER": "--hipcc", "CMAKE_PREFIX_PATH": "--hip-root"},
        "cmake_package": {"pyoffload_DIR": "--cmake-dir"},
    }[project]
    folder = projects / "build"
    definitions = [f"-D{name}={config(option)}" for name, option in settings.items()]
    execute(cmake, "-S", projects / project, "-B", folder, "-G", generator, *definitions)
    check_rebuilds(projects, lambda: execute(cmake, "--build", folder), folder / "app")


@THOROUGH
@needs("meson", "ninja")
def test_meson_builds_and_rebuilds(projects, config):
    folder = projects / "build"
    execute("meson", "setup", folder, projects / "meson", "--native-file", config("--meson-file"))
    check_rebuilds(projects, lambda: execute("ninja", "-C", folder), folder / "app")


def make(projects, config, *arguments, env=None):
    nvcc = f"NVCC={config('--nvcc')}"
    execute("make", "-C", projects / "make", nvcc, *arguments, env={**ON_CPU, **(env or {})})


@needs("make")
def test_make_builds_and_rebuilds(projects, config):
    check_rebuilds(projects, lambda: make(projects, config), projects / "make/app")


def ccache_settings(folder):
    return {
        "CCACHE_DIR": folder,
        "CCACHE_COMPILERCHECK": "%compiler% --version",
        "CCACHE_NOHASHDIR": 1,
    }


def ccache_count(settings, *counters):
    lines = execute("ccache", "--print-stats", env=settings).stdout.splitlines()
    return sum(int(value) for name, value in map(str.split, lines) if name in counters)


@THOROUGH
@needs("make", "ccache")
def test_ccache_serves_unchanged_sources_and_never_a_stale_one(projects, config, tmp_path):
    settings = ccache_settings(tmp_path / "ccache")

    def rebuild(*arguments):
        make(projects, config, "-B", "LAUNCHER=ccache", *arguments, env=settings)
        return ccache_count(settings, "cache_miss")

    assert (rebuild(), rebuild()) == (2, 2)
    (projects / "src/factor.h").write_text("#define FACTOR 3\n")
    assert (rebuild(), scaled(projects / "make/app")) == (3, 63)
    assert rebuild("PYOFFLOAD_ARCH=gfx1100,cpu") == 5


@pytest.fixture
def redis(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        assert any("Ready to accept" in line for line in server.stdout)
        yield f"redis://127.0.0.1:{port}"
        server.terminate()


@THOROUGH
@needs("make", "ccache", "redis-server")
def test_two_machines_share_objects_through_redis(projects, config, tmp_path, redis):
    elsewhere = shutil.copytree(projects, tmp_path / "elsewhere")
    for name, checkout in (("first", projects), ("second", elsewhere)):
        settings = {**ccache_settings(tmp_path / name), "CCACHE_REMOTE_STORAGE": redis}
        make(checkout, config, "LAUNCHER=ccache", env=settings)
        assert scaled(checkout / "make/app") == 42
    assert ccache_count(settings, "cache_miss") == 0
    assert ccache_count(settings, "remote_storage_hit") >= 2


@pytest.mark.parametrize(
    "source", ["--libs", pytest.param("pkg-config", marks=needs("pkg-config"))]
)
def test_plain_gxx_links_an_object(projects, config, source):
    if source == "--libs":
        flags = config("--libs")
    else:
        search = {"PKG_CONFIG_PATH": config("--pkg-config-dir")}
        flags = execute("pkg-config", "--cflags", "--libs", "pyoffload", env=search).stdout
    pyoffload("build", "-c", "src/scale.hip", "--arch", "cpu", cwd=projects)
    execute("g++", "src/main.cpp", "scale.o", *shlex.split(flags), "-o", "app", cwd=projects)
    assert scaled(projects / "app") == 42


@THOROUGH
def test_a_wheel_carries_kernels_for_three_targets(projects, tmp_path):
    pytest.importorskip("hatchling", reason="hatchling is not installed")
    pip = (sys.executable, "-m", "pip", "install", "--no-build-isolation", "--no-deps")
    execute(*pip, "--target", tmp_path / "site", projects / "python_package")
    use = "import scaler; print(scaler.scale([1, 2], 2.5))"
    assert execute(sys.executable, "-c", use, cwd=tmp_path / "site").stdout == "[2.5, 5.0]\n"
    bundle = (tmp_path / "site/scaler/kernels.offload").read_bytes()
    assert all(arch in bundle for arch in (b"--gfx1100", b"--compute_90", b"--cpu"))
