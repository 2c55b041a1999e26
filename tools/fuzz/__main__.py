"""Fuzzes each reader for a fixed time, and fails if one crashes, hangs or takes much memory."""

from __future__ import annotations

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tools.fuzz.readers import READERS, all_code

_ROOT = Path(__file__).parents[2]
_NATIVE = "native"
_LIMITS = ("-timeout=10", "-rss_limit_mb=1024", "-malloc_limit_mb=256")
_SHOWN_LINES = 40


def _build_native(folder: Path) -> list[str]:
    native, program = _ROOT / "offload/native", folder / "fuzzer"
    sources = [native / f"core/{name}.cpp" for name in ("bundle", "error", "process")]
    flags = ("-std=c++17", "-O1", "-g", f"-I{native}", f"-I{_ROOT}/headers")
    checks = ("-fsanitize=fuzzer,address,undefined", "-fno-sanitize-recover=all")
    target = Path(__file__).with_name("native.cpp")
    subprocess.run(["clang++-22", *flags, *checks, target, *sources, "-o", program], check=True)
    return [str(program)]


def _prepare(folder: Path, seeds: Sequence[bytes], words: Sequence[str]) -> list[str]:
    corpus, dictionary = folder / "corpus", folder / "words"
    corpus.mkdir()
    for index, seed in enumerate(seeds):
        (corpus / str(index)).write_bytes(seed)
    if not words:
        return [str(corpus)]
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in words)
    dictionary.write_text("".join(f'"{word}"\n' for word in escaped))
    return [str(corpus), f"-dict={dictionary}"]


def _fuzz(name: str, seconds: int, findings: Path, folder: Path) -> bool:
    if name == _NATIVE:
        command = _build_native(folder) + _prepare(folder, all_code(), ())
    else:
        inputs = _prepare(folder, READERS[name].seeds(), READERS[name].words())
        command = [sys.executable, "-m", "tools.fuzz.worker", name, *inputs]
        command.append(f"-max_len={READERS[name].max_bytes}")
    (folder / "empty").mkdir()
    result = subprocess.run(
        [*command, *_LIMITS, f"-max_total_time={seconds}", f"-artifact_prefix={findings}/{name}-"],
        cwd=folder / "empty",
        env={**os.environ, "PYTHONPATH": os.pathsep.join([str(_ROOT), *sys.path])},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    done = re.search(r"Done (\d+) runs", result.stdout)
    if result.returncode != 0 or done is None:
        print(f"{name}: FAILED", *result.stdout.splitlines()[-_SHOWN_LINES:], sep="\n  ")
        return False
    print(f"{name}: {int(done[1]):,} inputs, no fault", flush=True)
    return True


def main() -> int:
    names = [*READERS, _NATIVE]
    parser = argparse.ArgumentParser("python -m tools.fuzz", description=__doc__)
    parser.add_argument("readers", nargs="*", help=f"of {', '.join(names)}; by default all")
    parser.add_argument("--seconds", type=int, default=60, help="for each reader")
    parser.add_argument("--findings", type=Path, default=Path(), help="where failing inputs go")
    options = parser.parse_args()
    if unknown := set(options.readers) - set(names):
        parser.error(f"there is no reader '{unknown.pop()}'")
    if options.seconds < 1:
        parser.error("--seconds must be at least 1")
    options.findings.mkdir(parents=True, exist_ok=True)
    passed = []
    for name in options.readers or names:
        with tempfile.TemporaryDirectory() as folder:
            passed.append(_fuzz(name, options.seconds, options.findings.resolve(), Path(folder)))
    return 0 if all(passed) else 1


sys.exit(main())
