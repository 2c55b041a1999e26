"""What the tests share: running the command, and the devices that programs run on."""

import functools
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from offload.driver import emulator_environment
from offload.machine import find_gpus

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / "tests/programs"
COMMAND = (sys.executable, "-m", "offload")
# Long enough for a first use, which builds the runtime, on a busy machine.
TIMEOUT_SECONDS = 900


def environment(changes=None):
    """A value of None removes a variable."""
    path = os.pathsep.join(filter(None, (str(ROOT), os.environ.get("PYTHONPATH"))))
    merged = {**os.environ, "PYTHONPATH": path, "PYTHONDONTWRITEBYTECODE": None, **(changes or {})}
    return {name: str(value) for name, value in merged.items() if value is not None}


def execute(*argv, cwd=None, env=None, check=True, **keywords):
    result = subprocess.run(
        list(map(str, argv)),
        cwd=cwd,
        env=environment(env),
        capture_output=True,
        text=True,
        errors="replace",
        timeout=TIMEOUT_SECONDS,
        **keywords,
    )
    if check:
        assert result.returncode == 0, f"{argv}\n{result.stdout[-4000:]}{result.stderr[-6000:]}"
    return result


def pyoffload(*arguments, **keywords):
    result = execute(*COMMAND, *arguments, **keywords)
    assert "Traceback" not in result.stderr, result.stderr
    return result


@functools.cache
def nvidia_arch():
    return next((gpu.arch for gpu in find_gpus() if gpu.vendor == "nvidia"), None)


@dataclass(frozen=True)
class Device:
    name: str
    arch: str
    folder: Path

    @property
    def environment(self):
        if self.arch.startswith("gfx"):
            return _emulator_environment(self.arch)
        return {"PYOFFLOAD_DEVICE": self.name}

    def build(self, *sources, flags=()):
        program = self.folder / f"{Path(sources[0]).stem}-{self.name}"
        pyoffload("build", *sources, "-I", PROGRAMS, *flags, "--arch", self.arch, "-o", program)
        return program

    def run(self, *sources, flags=(), args=(), env=None, check=True):
        program = self.build(*sources, flags=flags)
        return execute(program, *args, env={**self.environment, **(env or {})}, check=check)


_emulator_environment = functools.cache(emulator_environment)
