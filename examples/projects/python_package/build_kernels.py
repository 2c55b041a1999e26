"""Compiles the kernels for three targets, and puts the bundle in the wheel."""

import subprocess
import sys
import tempfile
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildKernels(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = tempfile.TemporaryDirectory()
        bundle = f"{self.folder.name}/kernels.offload"
        arguments = ["scaler/kernels.cu", "--device-only", "--arch", "gfx1100,sm_90,cpu"]
        command = [sys.executable, "-m", "offload", "build", *arguments, "-o", bundle]
        subprocess.run(command, cwd=self.root, check=True)
        build_data["force_include"][bundle] = "scaler/kernels.offload"
        build_data["tag"] = "py3-none-linux_x86_64"  # The CPU's code object is native code.
        build_data["pure_python"] = False

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
