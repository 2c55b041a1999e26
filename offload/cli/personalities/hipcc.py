"""pyoffload as hipcc, and as the clang behind it that CMake's HIP language asks for."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator, Sequence

from offload.cli.personalities import cxx
from offload.cli.toolkit import HIP_VERSION, Toolkit
from offload.driver.arguments import expand_response_files
from offload.errors import OffloadError
from offload.options import Language

# Each key is a regular expression for a whole flag. Any other flag is the driver's.
_TRANSLATED = {
    r"--amdgpu-target=(.*)": r"--offload-arch=\1",
    r"-fgpu-approx-transcendentals|-fhip-approx-transcendentals": "--use_fast_math",
}
_IGNORED = re.compile(
    # There is no SDK to find.
    r"--(?:rocm|hip)-(?:path|device-lib-path)=.*|-nogpu(?:inc|lib)|-no-hip-rt"
    # The code object's version and packaging are ours to choose.
    r"|-mcode-object-version=\d|--(?:no-)?offload-compress|--(?:no-)?gpu-bundle-output"
    r"|--(?:no-)?offload-new-driver|-parallel-jobs=.*|--offload-jobs=.*"
    # These only allow a faster, less exact way.
    r"|-m(?:no-)?unsafe-fp-atomics|-fno-hip-fp32-correctly-rounded-divide-sqrt"
    # The defaults.
    r"|--gpu-max-threads-per-block=1024|-mno-wavefrontsize64|-fhip-new-launch-api"
    r"|--(?:rtlib|unwindlib)=.*|-stdlib=libstdc\+\+"
)
_REFUSED = {
    r"-mwavefrontsize64": "a wave has its hardware's default size; --warp-size 64 tries 64 on cpu",
    r"--hipstdpar.*": "standard algorithms are not offloaded",
    r"--emit-static-lib": "compile with -c, and archive the objects with ar",
    r"-S|-emit-llvm": "`pyoffload ir` prints IR and assembly",
}


def main(arguments: list[str], toolkit: Toolkit) -> None:
    words = list(translate(arguments))
    if "--version" in words:
        print(f"HIP version: {HIP_VERSION}")
    if "-v" in words:
        # CMake reads the root from the first line, and its default architecture from the second.
        print(f"Found HIP installation: {toolkit.root}, version {HIP_VERSION}", file=sys.stderr)
        print("default -target-cpu native means this machine's devices", file=sys.stderr)
    cxx.main(words, toolkit, Language.HIP)


def translate(arguments: Sequence[str]) -> Iterator[str]:
    for word in expand_response_files(arguments):
        for pattern, reason in _REFUSED.items():
            if re.fullmatch(pattern, word):
                raise OffloadError(f"hipcc's {word} is not supported", why=reason)
        for pattern, replacement in _TRANSLATED.items():
            if match := re.fullmatch(pattern, word):
                word = match.expand(replacement)
        if not _IGNORED.fullmatch(word):
            yield word
