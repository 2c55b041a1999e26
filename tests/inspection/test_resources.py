import ctypes
import itertools
import re
import shutil

import pytest
from support import execute, nvidia_arch

import offload
from offload.cache import open_cache
from offload.inspection.model import Resources
from offload.inspection.occupancy import Launch, occupancy
from offload.vendor_tools import find_ptxas

PTXAS = find_ptxas(open_cache())
needs_ptxas = pytest.mark.skipif(PTXAS is None, reason="ptxas is not installed")
READELF = shutil.which("llvm-readelf-22")


def saved(found, kind, folder):
    (code,) = (each for each in found.code_objects if each.kind == kind)
    (folder / code.name).write_bytes(code.data)
    return folder / code.name


@pytest.mark.skipif(READELF is None, reason="llvm-readelf-22 is not installed")
def test_amd_resources_are_those_of_the_metadata(sources, tmp_path):
    import yaml

    found = offload.inspect(sources / "pressure.cu", arch="gfx90a")
    said = execute(READELF, "--notes", "--dyn-syms", saved(found, "hsaco", tmp_path)).stdout
    metadata = yaml.safe_load(said[said.index("amdhsa.kernels") : said.index("amdhsa.target")])
    rows = {row[".name"]: row for row in metadata["amdhsa.kernels"]}
    assert rows.keys() == {kernel.symbol for kernel in found.kernels}
    for kernel in found.kernels:
        row, used = rows[kernel.symbol], kernel.on("gfx90a")
        assert (used.registers, used.scalar_registers) == (row[".vgpr_count"], row[".sgpr_count"])
        assert used.spilled_registers == row[".vgpr_spill_count"] + row[".sgpr_spill_count"]
        assert used.shared_bytes == row[".group_segment_fixed_size"]
        assert used.private_bytes == row[".private_segment_fixed_size"]
        assert re.search(rf" {used.code_bytes} FUNC .* {kernel.symbol}\n", said)


@pytest.mark.parametrize(
    "arch",
    [
        "gfx90a",
        *(
            pytest.param(each, marks=pytest.mark.thorough)
            for each in "gfx906 gfx908 gfx950 gfx1010 gfx1030 gfx1100 gfx1102 gfx1201".split()
        ),
    ],
)
def test_amd_occupancy_is_what_llvm_reports(sources, arch):
    assembly = offload.ir(sources / "pressure.cu", arch=arch, stage="asm")
    reported = dict(re.findall(r"(?s)\.amdhsa_kernel (\S+).*?; Occupancy: (\d+)", assembly))
    # LLVM gives the waves of one SIMD, for the block size that does best.
    for kernel in offload.inspect(sources / "pressure.cu", arch=arch).kernels:
        used = kernel.on(arch)
        sizes = range(used.wave_size, used.max_threads + 1, used.wave_size)
        most = max(occupancy(used, Launch(size)).waves for size in sizes)
        assert -(-most // 4) == int(reported[kernel.symbol]), kernel.name


@needs_ptxas
def test_nvidia_resources_are_what_ptxas_prints(sources, tmp_path):
    found = offload.inspect(sources / "pressure.cu", arch="sm_90")
    ptx = saved(found, "ptx", tmp_path)
    said = execute(PTXAS.path, "-v", "-arch=sm_90", ptx, "-o", tmp_path / "out").stderr
    for kernel in found.kernels:
        used = kernel.on("sm_90")
        shared = f".*, {used.shared_bytes} bytes smem" if used.shared_bytes else "(?!.*smem)"
        assert re.search(
            rf"for {kernel.symbol}\n +{used.private_bytes} bytes stack frame, "
            rf"{used.spill_store_bytes} bytes spill stores, {used.spill_load_bytes} bytes spill "
            rf"loads\n.*Used {used.registers} registers{shared}",
            said,
        )
    assert [(each.topic, "'spilling'" in each.message) for each in found.advice] == [("spills", 1)]
    from_ptx = {kernel.symbol: kernel.resources for kernel in offload.inspect(ptx).kernels}
    assert from_ptx == {kernel.symbol: kernel.resources for kernel in found.kernels}


def test_a_figure_that_needs_ptxas_says_so(toured, tmp_path, monkeypatch):
    monkeypatch.setenv("PYOFFLOAD_PTXAS", "none")
    for kernel in offload.inspect(saved(toured, "ptx", tmp_path)).kernels:
        used = kernel.on("sm_90")
        assert (used.registers, used.occupancy) == (None, None)
        assert "need ptxas, which is absent" in used.notes[0]


@pytest.mark.parametrize(
    ("registers", "shared_bytes", "threads", "blocks", "limited_by"),
    [
        (32, 0, 256, 8, ()),
        (33, 0, 256, 6, ("registers",)),
        (16, 49152, 256, 4, ("shared memory",)),
        (16, 0, 32, 32, ("blocks",)),
        (16, 0, 768, 2, ("block size",)),
        (128, 0, 1024, 0, ("registers",)),
    ],
)
def test_occupancy_names_what_limits_it(registers, shared_bytes, threads, blocks, limited_by):
    used = Resources("sm_90", 32, 1024, shared_bytes, registers=registers)
    found = occupancy(used, Launch(threads))
    assert (found.blocks, found.limited_by) == (blocks, limited_by)


def test_every_gpu_architecture_has_an_occupancy():
    from offload.driver.tools import find_tools

    for name, target in find_tools().configuration.architectures.items():
        found = occupancy(Resources(name, target.wave_size, 1024, 0, registers=8), Launch(256))
        assert found.fraction == 1 if name != "cpu" else found is None, name


@needs_ptxas
@pytest.mark.skipif(nvidia_arch() is None, reason="this machine has no NVIDIA GPU")
def test_nvidia_occupancy_is_the_drivers(sources):
    found = offload.inspect(sources / "pressure.cu", arch=nvidia_arch())
    (cubin,) = (each.data for each in found.code_objects if each.kind == "cubin")
    driver = ctypes.CDLL("libcuda.so.1")
    context, module, function = (ctypes.c_void_p() for _ in range(3))
    assert driver.cuInit(0) == driver.cuDevicePrimaryCtxRetain(ctypes.byref(context), 0) == 0
    assert driver.cuCtxSetCurrent(context) == 0
    assert driver.cuModuleLoadData(ctypes.byref(module), cubin) == 0
    blocks, differences = ctypes.c_int(), []
    for kernel in found.kernels:
        (used,) = kernel.resources
        symbol = kernel.symbol.encode()
        assert driver.cuModuleGetFunction(ctypes.byref(function), module, symbol) == 0
        # More than 48 KiB would need the kernel to ask for it first.
        dynamic = [size for size in (0, 1, 7000, 20000) if size + used.shared_bytes <= 48 * 1024]
        for threads, size in itertools.product(range(1, used.max_threads + 1), dynamic):
            asked = (ctypes.byref(blocks), function, threads, ctypes.c_size_t(size))
            assert driver.cuOccupancyMaxActiveBlocksPerMultiprocessor(*asked) == 0
            ours = occupancy(used, Launch(threads, size)).blocks
            if ours != blocks.value:
                differences.append((kernel.name, threads, size, ours, blocks.value))
    assert differences == []
