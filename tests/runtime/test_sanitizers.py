"""The runtime, built by g++ with its sanitizers, under the programs that exercise it most."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import PROGRAMS, ROOT, execute, pyoffload

HERE = Path(__file__).parent / "programs"
NATIVE = ROOT / "offload/native"
FLAGS = ("-std=c++17", "-g1", "-fPIC", f"-I{NATIVE}", f"-I{ROOT}/headers", f"-I{PROGRAMS}")
STRICT = {"PYOFFLOAD_DEVICE": "cpu", "TSAN_OPTIONS": "halt_on_error=1"}

pytestmark = pytest.mark.thorough


def units():
    """A folder at a time where that works, which is far quicker."""
    for folder in sorted({source.parent for source in NATIVE.rglob("*.cpp")}):
        sources = sorted(folder.glob("*.cpp"))
        if folder.name == "generated":
            yield from ([source] for source in sources)
        elif folder.name != "python":
            yield sources


@pytest.fixture(scope="module", params=["address", "thread"])
def link(request, tmp_path_factory):
    """Gives a function that links its arguments with the sanitized runtime."""
    folder = tmp_path_factory.mktemp(request.param)
    compiler = ("g++", *FLAGS, f"-fsanitize={request.param}")

    def compile_unit(index, sources):
        included = [word for source in sources[:-1] for word in ("-include", source)]
        execute(*compiler, "-c", *included, sources[-1], "-o", folder / f"{index}.o")
        return folder / f"{index}.o"

    listed = list(units())
    with ThreadPoolExecutor(2) as pool:
        objects = list(pool.map(compile_unit, range(len(listed)), listed))
    execute("ar", "rcs", folder / "runtime.a", *objects)

    def link_program(source, *flags):
        program = folder / source.stem
        if source.suffix == ".cu":
            built = program.with_suffix(".o")
            pyoffload("build", "-c", source, "-I", PROGRAMS, *flags, "--arch", "cpu", "-o", built)
            source = built
        execute(*compiler, source, folder / "runtime.a", "-pthread", "-ldl", "-o", program)
        return program

    return link_program


@pytest.mark.parametrize(
    "name",
    [
        "api_bad_calls",
        "api_default_stream",
        "api_device_features",
        "api_global_lifetime",
        "api_graph_editing",
        "api_graphs",
        "api_memory",
        "api_streams_events",
        "api_symbols",
    ],
)
def test_program_is_clean(link, name):
    assert execute(link(PROGRAMS / f"{name}.cu"), env=STRICT).stdout.endswith("ok\n")


def test_many_host_threads_are_clean(link):
    program = link(HERE / "threads.cu", "--default-stream", "per-thread")
    assert execute(program, env=STRICT).stdout == "ok\n"


@pytest.mark.parametrize("name", ["driver_api", "damaged_code"])
def test_loading_code_is_clean(link, name, tmp_path):
    bundle = tmp_path / "module.offload"
    pyoffload("build", HERE / "module.cu", "--device-only", "--arch", "cpu", "-o", bundle)
    assert execute(link(HERE / f"{name}.cpp"), bundle, env=STRICT).stdout == "ok\n"
