import functools
import shutil
import struct

import numpy as np
import pytest
from support import execute, pyoffload

import offload
from offload.bundle import MAGIC, read_bundle
from offload.runtime import Launcher, LoadedCode, push_call_configuration

SOURCE = """
#include <stdio.h>
__device__ int calls = 40;
__global__ void saxpy(int n, float a, const float* x, float* y) {
  if (threadIdx.x < n) y[threadIdx.x] += a * x[threadIdx.x];
}
extern "C" __global__ void plain(float* out, int n, float f, double d) {
  *out = n + f + d + ++calls;
}
"""
NVCC = shutil.which("nvcc") or shutil.which("/usr/local/cuda/bin/nvcc")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The bundle that the command line builds for an architecture."""
    folder = tmp_path_factory.mktemp("loading")
    (folder / "source.cu").write_text(SOURCE)

    @functools.cache
    def build(arch):
        output = folder / f"{arch}.offload"
        pyoffload("build", folder / "source.cu", "--arch", arch, "--device-only", "-o", output)
        return output

    return build


def images(path):
    return read_bundle(path.read_bytes(), str(path)).images


def check_kernels(module):
    x = offload.to_device([1, 2], "float32", module.device)
    y = offload.zeros(2, "float32", module.device)
    for _ in range(2):
        module.saxpy[1, 2](2, 1.5, x, y)
    assert y.to_host().tolist() == [3, 6]
    with pytest.raises(offload.ArgumentError, match="holds float64"):
        module.saxpy[1, 2](2, 1.5, offload.zeros(2, device=module.device), y)

    module.plain[1, 1](y, -1, 0.5, 0.25)
    module.plain[1, 1](y, np.int32(-1), np.float32(0.5), np.float64(0.25))
    assert y.to_host()[0] == 41.75
    assert module.calls.get().tobytes() == struct.pack("<i", 42)
    with pytest.raises(offload.ArgumentError, match="takes 4 arguments"):
        module.plain[1, 1](y, 1, 0.5)
    with pytest.raises(offload.ArgumentError, match="argument 2"):
        module.plain[1, 1](y, y, 0.5, 0.25)


def test_the_ctypes_layer_launches_a_bare_code_object_after_a_push(place, built):
    kind = {"cpu": "cpu", "amd": "hsaco", "nvidia": "ptx"}[place.kind]
    (image,) = (each for each in images(built(place.arch)) if each.kind == kind)
    (kernel,) = (each for each in image.signature.kernels if each.name == "saxpy")
    saxpy = Launcher(LoadedCode(place, image.data), kernel)
    x, y = offload.to_device([1, 2, 3], "float32"), offload.zeros(3, "float32")
    push_call_configuration(1, 2)
    saxpy(3, 2.0, x, y)
    assert y.to_host().tolist() == [2, 4, 0]


def test_a_bundle_from_the_command_line_is_loaded(place, built):
    check_kernels(offload.load(built(place.arch)))


def test_a_bare_hsaco_is_checked_as_far_as_its_metadata_goes(on_emulator, built, tmp_path):
    path = tmp_path / "KERNELS.HSACO"
    path.write_bytes(images(built("gfx1100"))[0].data)
    module = offload.load(str(path))
    assert module.device is on_emulator.device
    check_kernels(module)
    with pytest.raises(offload.ArgumentError, match="of 8 bytes, and the kernel takes 4"):
        module.plain[1, 1](None, 1, np.float64(1), 1.0)


def test_a_bundle_laid_out_as_hipcc_genco_does_is_loaded(on_emulator, built):
    code = images(built("gfx1100"))[0].data
    entries = {b"host-x86_64-unknown-linux-gnu-": 0, b"hipv4-amdgcn-amd-amdhsa--gfx1100": len(code)}
    header = MAGIC + struct.pack("<Q", 2)
    for name, size in entries.items():
        header += struct.pack("<QQQ", 4096, size, len(name)) + name
    check_kernels(offload.load(header.ljust(4096, b"\0") + code))


def test_our_bare_ptx_and_cubin_are_loaded(on_gpu, built):
    for image in images(built(on_gpu.device.arch)):
        check_kernels(offload.load(image.data))


@pytest.mark.skipif(NVCC is None, reason="nvcc is not installed")
@pytest.mark.parametrize("kind", ["ptx", "cubin"])
def test_what_nvcc_made_is_loaded(on_gpu, kind, tmp_path):
    source, output = tmp_path / "source.cu", tmp_path / f"nvcc.{kind}"
    source.write_text(SOURCE)
    execute(NVCC, f"-{kind}", f"-arch={on_gpu.device.arch}", source, "-o", output)
    check_kernels(offload.load(output))


def test_code_for_another_device_is_refused_by_the_one_that_is_named(built):
    with pytest.raises(offload.DeviceError, match=r"gfx1100\.offload on cpu(.|\n)*gfx1100"):
        offload.load(built("gfx1100"), device="cpu")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "it is empty"),
        (SOURCE.encode(), "use offload.compile"),
        (".version 7.0".encode("utf-16"), "UTF-16"),
        (b"CCOB\2\0", "compressed"),
        (MAGIC + b"\xff" * 9, "damaged or truncated"),
    ],
)
def test_a_file_that_cannot_be_loaded_is_named(content, reason, tmp_path):
    path = tmp_path / "wrong.ptx"
    path.write_bytes(content)
    with pytest.raises(offload.OffloadError, match=rf"wrong\.ptx(.|\n)*{reason}"):
        offload.load(path)


def test_dropped_modules_are_unloaded(built):
    import gc
    import os

    def open_files():
        gc.collect()
        offload.Device("cpu").synchronize()
        return len(os.listdir("/proc/self/fd"))

    path, before = built("cpu"), open_files()
    for _ in range(20):
        offload.load(path).saxpy[1, 1](0, 0.0, None, None)
    assert open_files() <= before
