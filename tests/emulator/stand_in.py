"""Drives the emulator through its HIP entry points, with no runtime of ours in between."""

import ctypes
import shutil
from unittest import mock

import numpy
from support import pyoffload

from offload.driver import emulator_environment

ILLEGAL_ADDRESS = 700
LAUNCH_FAILURE = 719
NOT_READY = 600


class StandIn:
    """A copy of the library, so that it has a chip and a state of its own."""

    def __init__(self, arch, folder, **variables):
        self.arch = arch
        self.folder = folder
        environment = {**emulator_environment(arch), **variables}
        self.hip = ctypes.CDLL(shutil.copy(environment["PYOFFLOAD_HIP_LIBRARY"], folder))
        with mock.patch.dict("os.environ", environment):
            self.status = self.hip.hipInit(0)

    def call(self, name, *arguments):
        status = getattr(self.hip, name)(*arguments)
        assert status == 0, f"{name} returned {status}"

    def create(self, name, *arguments):
        handle = ctypes.c_void_p()
        self.call(name, ctypes.byref(handle), *arguments)
        return handle

    def compile(self, text, *flags):
        source, output = self.folder / "kernels.hip", self.folder / "kernels.hsaco"
        source.write_text(text)
        pyoffload("build", source, *flags, "--device-only", "--arch", self.arch, "-o", output)
        return output.read_bytes()

    def load(self, text, *flags):
        return self.create("hipModuleLoadData", self.compile(text, *flags))

    def array(self, values, dtype=None):
        """Pinned memory that kernels and NumPy share."""
        values = numpy.asarray(values, dtype)
        memory = self.create("hipHostMalloc", ctypes.c_size_t(values.nbytes), 0)
        shared = numpy.frombuffer(
            (ctypes.c_char * values.nbytes).from_address(memory.value), values.dtype
        )
        shared[:] = values.ravel()
        return shared.reshape(values.shape)

    def launch(self, module, name, *arguments, blocks=1, threads=1, stream=None):
        """Each argument is an array or a 64-bit integer."""
        kernel = self.create("hipModuleGetFunction", module, name.encode())
        values = [ctypes.c_uint64(a if isinstance(a, int) else a.ctypes.data) for a in arguments]
        pointers = (ctypes.c_void_p * len(values))(*map(ctypes.addressof, values))
        self.call(
            "hipModuleLaunchKernel", kernel, blocks, 1, 1, threads, 1, 1, 0, stream, pointers, None
        )

    def run(self, *arguments, **shape):
        """Returns the status that the kernel left."""
        self.launch(*arguments, **shape)
        return self.hip.hipDeviceSynchronize()
