"""Where the hardware has an instruction for something, that is what gets compiled."""

import re
import shutil

import pytest
from support import execute, pyoffload

OBJDUMP = shutil.which("llvm-objdump-22")

NVIDIA_USES = {
    "ld.global.nc.b32": "*real = __ldg(real + 1);",
    "ld.global.nc.b64": "float2 pair = __ldg((float2*)real + 1); *real = pair.x * pair.y;",
    "ld.global.nc.v4": "float4 four = __ldg((float4*)real + 1); *real = four.x * four.w;",
    "st.global.cs": "__stcs(real, 1);",
    "atom.sys.max.s32": "atomicMax_system(whole, 3);",
    "atom.global.add.f64": "atomicAdd((double*)real, 1);",
    "shfl.sync.down": "*real = __shfl_down_sync(~0u, *real, 1);",
    "match.any.sync": "*whole = __match_any_sync(~0u, *whole);",
    "redux.sync.add": "*whole = cg::reduce(cg::coalesced_threads(), *whole, cg::plus<int>());",
    "cp.async.cg": "__shared__ int4 to; __pipeline_memcpy_async(&to, whole, 16); *whole = to.x;",
}


def test_nvidia_code_uses_the_hardwares_instructions(tmp_path):
    kernels = [
        f"__global__ void use{number}(float* real, int* whole) {{ {code} }}\n"
        for number, code in enumerate(NVIDIA_USES.values())
    ]
    source, ptx = tmp_path / "uses.cu", tmp_path / "uses.ptx"
    source.write_text(
        "#include <cooperative_groups.h>\n#include <cuda_pipeline.h>\n"
        "namespace cg = cooperative_groups;\n" + "".join(kernels)
    )
    pyoffload("build", source, "--device-only", "--arch", "sm_90", "-o", ptx)
    entries = ptx.read_text().split(".entry ")[1:]
    missing = [name for name, entry in zip(NVIDIA_USES, entries, strict=True) if name not in entry]
    assert missing == []


def test_a_kernels_own_register_limit_wins_over_the_flag(tmp_path):
    source, ptx = tmp_path / "limits.cu", tmp_path / "limits.ptx"
    source.write_text(
        "template <int n> __global__ void __maxnreg__(8 * n) scaled() {}\n"
        "template __global__ void scaled<5>();\n"
        "__global__ void __maxnreg__(32) declared();\n"
        "__global__ void declared() {}\n"
        '__global__ void __attribute__((annotate("other", 24))) plain() {}\n'
    )
    pyoffload("build", source, "--device-only", "--arch=sm_90", "--max-registers=64", "-o", ptx)
    limits = re.findall(r"\.entry _Z\d+([a-z]+)[Iv][^{]*\.maxnreg (\d+)", ptx.read_text())
    assert dict(limits) == {"scaled": "40", "declared": "32", "plain": "64"}


@pytest.mark.skipif(OBJDUMP is None, reason="needs llvm-objdump-22")
def test_amd_adds_floats_in_hardware_only_when_told_that_memory_allows_it(tmp_path):
    source = tmp_path / "sum.hip"
    source.write_text("__global__ void add(float* sum) { atomicAdd(sum + threadIdx.x, 1); }\n")

    def assembly(*flags):
        pyoffload(
            "build",
            source,
            *flags,
            "--device-only",
            "--arch",
            "gfx90a",
            "-o",
            "sum.hsaco",
            cwd=tmp_path,
        )
        return execute(OBJDUMP, "-d", tmp_path / "sum.hsaco").stdout

    assert "global_atomic_cmpswap" in assembly()
    assert "global_atomic_add_f32" in assembly("-munsafe-fp-atomics")
