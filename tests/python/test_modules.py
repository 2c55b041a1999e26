import sys
from pathlib import Path

import numpy as np
import pytest
from support import execute

import offload

TEMPLATES = """
template <typename T, int Factor = 2> __global__ void scale(T* x) { *x *= Factor; }
template __global__ void scale<unsigned>(unsigned*);
template __global__ void scale<long>(long*);
template <typename T> __global__ void put(T* x) { *x = 1; }
template <typename T> __global__ void put(T* x, T value) { *x = value; }
"""
TEMPLATES_WITH_VARIABLES = """
static __constant__ int step;
__device__ int count;
__device__ int* counter = &count;
__global__ void add_once() { count += step; }
namespace many { template <int N> __global__ void add() { *counter += N * step; } }
"""
VALUE = "__global__ void value(int* out) { *out = VALUE; }"


def result_of(kernel, *arguments, device=None):
    out = offload.zeros(1, "int32", device)
    kernel[1, 1](out, *arguments)
    return out.to_host()[0]


def test_kernels_are_found_through_their_namespaces(module):
    assert result_of(module.outer.twin) == 1
    assert result_of(module["outer::inner::twin"]) == 2
    assert result_of(module["inner :: twin"]) == 2
    assert result_of(module.unique) == 7
    assert result_of(module.hidden) == 9
    assert module["_ZN5outer4twinEPi"] is module.outer.twin
    with pytest.raises(offload.OffloadError, match=r"ambiguous(.|\n)*outer::inner::twin"):
        _ = module.twin


def test_an_overload_is_chosen_by_the_arguments_or_by_its_types(module):
    arguments = (1, np.float32(1), 1.0, offload.zeros(1, "float32"), offload.zeros(1, "uint32"))
    assert [result_of(module.which, each) for each in arguments] == [1, 2, 3, 4, 5]
    assert result_of(module["which(int*, float)"], 1) == 2
    assert result_of(module["which(int *, unsigned int const *)"], None) == 5
    with pytest.raises(offload.ArgumentError, match=r"several overloads(.|\n)*module\['which\("):
        result_of(module.which, None)
    with pytest.raises(offload.ArgumentError, match=r"no overload(.|\n)*holds float64"):
        result_of(module.which, offload.zeros(1))


def test_a_misspelt_name_gets_the_nearest_one(on_cpu):
    with pytest.raises(offload.OffloadError, match="did you mean 'saxpy'"):
        _ = on_cpu.saxby
    with pytest.raises(KeyError):
        on_cpu["saxby"]
    assert not hasattr(on_cpu, "saxby")
    assert "saxpy" in on_cpu
    assert "saxby" not in on_cpu


def test_a_module_and_its_kernels_describe_themselves(on_cpu):
    assert {"saxpy", "which", "outer", "coefficients", "kernels"} <= set(dir(on_cpu))
    assert dir(on_cpu.outer) == ["inner", "level", "twin"]
    assert "kernels.cu for cpu: " in repr(on_cpu)
    assert repr(on_cpu.saxpy) == "<Kernel saxpy(int n, float a, const float* x, float* y) on cpu>"
    assert repr(on_cpu.total) == "<Variable __managed__ int total>"


def test_a_kernel_knows_its_resources(module, place):
    kernel = module.reverse
    assert (kernel.shared_bytes, kernel.max_threads) == (96 * 4, 96)
    assert kernel.registers > 0
    assert kernel.suggested_block_size() in (32, 64, 96)
    assert module.saxpy.suggested_block_size() % place.warp_size == 0
    per_thread = place.max_shared_bytes // 64
    assert module.use_shared.suggested_block_size(lambda threads: threads * per_thread) <= 64
    with pytest.raises(offload.ArgumentError, match="no block of use_shared fits"):
        module.use_shared.suggested_block_size(1 << 20)


def test_variables_are_read_and_written_in_every_space(module):
    assert module.coefficients.get().tolist() == [1, 2, 3]
    before = module.total.get()
    out = offload.zeros(1, "float32")
    module.target = out
    module.coefficients.set([4, 5, 6])
    module.polynomial[1, 1](10)
    module.coefficients = np.arange(1, 4, dtype="float32")
    assert out.to_host() == 654
    assert module.total.get() == before + 1
    module.prototype = {"tag": 1, "mass": 2, "position": (3, 4), "counts": (5, 6)}
    assert module.prototype.get()["position"].tolist() == [3, 4]


def test_a_variable_is_its_address_as_an_argument(module):
    module.outer.level = 0
    module.write_to[1, 1](module.outer.level)
    assert module.outer.level.get() == 1
    module.level = 7
    with pytest.raises(offload.ArgumentError, match="holds int32"):
        module.saxpy[1, 1](1, 1.0, module.coefficients, module.level)


def test_a_wrong_assignment_to_a_module_is_refused(on_cpu):
    with pytest.raises(offload.ArgumentError, match=r"cannot set 'float\[3\] coefficients'"):
        on_cpu.coefficients = [1, 2]
    with pytest.raises(offload.OffloadError, match="did you mean 'coefficients'"):
        on_cpu.coeficients = [1, 2, 3]


def test_a_template_is_instantiated_on_demand(place):
    module = offload.compile(TEMPLATES)
    x = offload.to_device([1.5], "float32")
    module["scale<float, 4>"][1, 1](x)
    assert x.to_host() == 6
    assert module["scale<float, 4>"].signature == "scale<float, 4>(float* x)"


def test_instances_are_the_same_kernel_however_they_are_spelt():
    module = offload.compile(TEMPLATES, device="cpu")
    assert module["scale<uint32_t>"] is module["scale<unsigned int,2>"]
    x = np.ones(1, "int64")
    module.scale[1, 1](x)  # The source's own instances are overloads.
    assert x == 2
    module["put<long>(long*, long)"][1, 1](x, 9)
    assert x == 9
    with pytest.raises(offload.OffloadError, match=r"put is a template(.|\n)*put<float>"):
        _ = module.put
    with pytest.raises(offload.CompileError, match=r"cannot instantiate scale<flaot>(.|\n)*error"):
        module["scale<flaot>"]


def test_an_instance_shares_the_modules_variables(place):
    module = offload.compile(TEMPLATES_WITH_VARIABLES)
    count, add_once = module.count, module.add_once[1, 1]
    module.step = 3
    add_once()
    add_once()
    module["many::add<10>"][1, 1]()
    add_once()
    assert count.get() == 39


def test_static_state_survives_an_instantiation(place):
    module = offload.compile("""
    __device__ int next() { static int calls; return ++calls; }
    __global__ void first(int* out) { *out = next(); }
    template <int N> __global__ void later(int* out) { *out = N + next(); }
    """)
    assert [result_of(module[name]) for name in ("first", "later<10>", "first")] == [1, 12, 3]
    assert module.variables == ()


def test_a_saved_module_holds_its_instances(tmp_path):
    module = offload.compile(TEMPLATES, device="cpu")
    module["put<long>(long*, long)"]
    module.save(tmp_path / "saved.offload")
    loaded, x = offload.load(tmp_path / "saved.offload"), np.zeros(1, "int64")
    loaded["put<long>"][1, 1](x, 4)
    assert x == 4
    with pytest.raises(offload.OffloadError, match="a loaded module cannot instantiate"):
        loaded["put<int>"]


def test_an_instance_comes_from_the_file_as_it_was_compiled(tmp_path):
    path, header = tmp_path / 'caf\u00e9 "1".cu', tmp_path / "beside.h"
    header.write_text("__device__ int value;")
    text = f'\ufeff#include "beside.h"\n{TEMPLATES}// no newline'
    path.write_bytes(text.replace("\n", "\r\n").encode())
    module = offload.compile(path, device="cpu")
    path.write_text("")
    assert module["scale<int>"].name == "scale<int, 2>"
    header.write_text("__device__ double value;")
    with pytest.raises(offload.OffloadError, match="has changed since it was compiled"):
        module["scale<char>"]


def test_defines_options_and_include_folders_reach_the_compiler_and_the_cache(tmp_path):
    header = tmp_path / "base.h"
    source = f'#include <hip/hip_runtime.h>\n#include "base.h"\n{VALUE}'
    settings = {"include_dirs": [tmp_path], "options": "-DTEN=10", "device": "cpu"}
    for base in (100, 200):
        header.write_text(f"constexpr int base = {base};")
        module = offload.compile(
            source, defines={"VALUE": "base + TEN + ON", "ON": True}, **settings
        )
        assert result_of(module.value, device="cpu") == base + 11


def test_cached_source_starts_no_compiler(monkeypatch):
    offload.compile(TEMPLATES, device="cpu")
    monkeypatch.setattr("subprocess.run", None)
    assert "scale" in offload.compile(TEMPLATES, device="cpu")


def test_a_compile_error_carries_the_diagnostics(capfd):
    with pytest.raises(offload.CompileError) as caught:
        offload.compile(f"\n{VALUE}", device="cpu")
    assert "<source>:2:" in caught.value.diagnostics
    assert "undeclared identifier 'VALUE'" in str(caught.value)
    assert "\x1b" not in str(caught.value)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("source", "keywords", "reason"),
    [
        ("kernels.cu", {}, r"pathlib\.Path\('kernels.cu'\)"),
        (b"text", {}, "type bytes"),
        (Path("absent.cu"), {}, "does not exist"),
        (VALUE, {"arch": "gfx110"}, "did you mean"),
        (VALUE, {"device": "tpu"}, "does not name a device"),
        (VALUE, {"device": "cpu:1"}, "there is no device"),
        (VALUE, {"options": ["--fast-mat"]}, "unknown option"),
        (VALUE, {"options": ["-o", "out"]}, "module.save"),
        (VALUE, {"options": ["-I"]}, "without a value"),
        (VALUE, {"include_dirs": 3}, "include_dirs cannot be 3"),
        (VALUE, {"defines": {"A B": 1}}, "cannot define"),
        (VALUE, {"check": True, "arch": "sm_90"}, "check"),
    ],
)
def test_a_wrong_request_to_compile_is_explained(source, keywords, reason):
    with pytest.raises(offload.OffloadError, match=reason):
        offload.compile(source, **keywords)


def test_code_for_an_absent_device_can_be_examined_but_not_launched():
    module = offload.compile(VALUE, defines={"VALUE": 1}, arch="gfx900")
    assert (module.device, module.architectures) == (None, ("gfx900",))
    assert module.value.signature == "value(int* out)"
    with pytest.raises(offload.OffloadError, match=r"no device here(.|\n)*gfx900"):
        module.value[1, 1](None)


def test_importing_and_compiling_leave_the_heavy_packages_alone():
    offload.compile(TEMPLATES, device="cpu")
    script = f"""
import sys, offload
assert not {{"ctypes", "typing", "offload.driver"}} & set(sys.modules) - set(before)
offload.compile({TEMPLATES!r}, device="cpu")
assert not {{"numpy", "llvmlite", "yaml", "elftools"}} & set(sys.modules)
assert all(getattr(offload, name) for name in offload.__all__)
"""
    execute(sys.executable, "-c", f"import sys; before = set(sys.modules)\n{script}")
