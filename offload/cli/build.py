"""pyoffload build"""

from __future__ import annotations

from offload.driver import build
from offload.driver.arguments import parse_arguments, with_architecture_override
from offload.errors import OffloadError

_COMPILE_COMMANDS = "--compile-commands"

COMPILE_OPTIONS = """\
Targets:
  --arch A[,A...]      gfx1100, sm_90, cpu, native...; default: this machine's GPUs, or cpu
  --warp-size 32|64    the lanes of a wave on the CPU, for HIP code

Language:
  -x cuda|hip|c++|c    how to read the files that follow; default: by name and includes
  -std=c++NN           up to C++23; default gnu++17
  -I DIR, -D NAME[=VALUE], -U NAME, -include FILE, -isystem DIR, -W..., -f..., -m...
  -fgpu-rdc            separate compilation: device functions and variables across files
  --default-stream legacy|per-thread

Code:
  -O0 ... -O3          default: -O3 for device code, -O0 for host code
  -g, -G, -lineinfo    debug information; -G also leaves device code unoptimised
  --use_fast_math      the hardware's approximations, with subnormal floats flushed
  --math own|vendor    vendor: libdevice or ROCm's device libraries
  --max-registers N    for NVIDIA kernels without launch bounds
  --check              find bad accesses and races, on the CPU
  --cpu-fibers         run each CPU thread as a fiber, never as a loop
  -Xarch_host FLAG, -Xarch_device FLAG, -Xptxas FLAG

Linking:
  -l NAME, -L DIR, -Wl,..., and .o, .a and .so files

Driver:
  --toolchain NAME     system, embedded, a name of your own, or the path of a clang
  --host-compiler G++  the g++ whose standard library to use
  -j N                 passes to run at once; default: every core
  -v                   print each command as it runs
  --no-cache           compile even if the cache has the result
  --save-temps         keep every stage, beside the output or in --temps-dir DIR
  @FILE                more arguments, from a file"""

_HELP = f"""\
Usage: pyoffload build SOURCE... [OPTIONS]

  Compiles and links CUDA or HIP sources. It takes gcc's usual flags, and nvcc's.

Output:
  -o FILE              default: the first source's stem
  -c                   an object for each source
  --shared             a shared library
  --device-only        a bundle of code objects; a bare one if FILE ends in .hsaco, .ptx or .cubin
  --device-link        an object with the linked device code of -fgpu-rdc objects
  -E, -M, -MM, -MD, -MMD, -MF FILE, -MT TARGET, -MP
                       preprocessed text and dependencies, covering every pass
  --compile-commands   also enter the sources in ./compile_commands.json, for editors
  -###                 print the commands as a shell script, and run none

{COMPILE_OPTIONS}"""


def main(arguments: list[str]) -> None:
    if "--help" in arguments or "-h" in arguments:
        print(_HELP)
        return
    if "--emulate" in arguments:
        raise OffloadError(
            "--emulate is an option of `run`",
            fix="build with --arch gfx1100, and then use `pyoffload run PROGRAM --emulate`",
        )
    options = parse_arguments([word for word in arguments if word != _COMPILE_COMMANDS])
    if _COMPILE_COMMANDS in arguments:
        from offload.cli.editors import update_compile_commands

        update_compile_commands(options)
    build(with_architecture_override(options))
