"""Lets ptxas spend registers on starting a loop's loads early.

Left alone, it keeps a small kernel to 32 registers, which lets the most warps run at once, and
puts each load next to its use to get there. Given a limit, it uses what the schedule needs up to
that. This pays in a loop with several loads, and costs where warps wait for each other.
"""

import re
from collections.abc import Iterator
from itertools import accumulate

# The most with which a block of 1,024 threads still fits.
_LIMIT = 64
# A kernel that needs more would spill under the limit. The rest is for divisions and the like.
_MAX_LIVE = 52
_MIN_LOADS = 4

_KERNEL = re.compile(r"(?ms)^((?:\.\w+ )?\.entry [^{;]*)(^\{$.*?// -- End function)")
_LABEL = re.compile(r"(?m)^(\$L__BB\w+):")
_BRANCH = re.compile(r"\bbra(?:\.uni)?\s+(\$L__BB\w+);")
_REGISTER = re.compile(r"%r[sd]?\d+")
# Instructions read these from the constant bank.
_PARAMETER = re.compile(r"(?:ld\.param\.b\d+|cvta\.to\.global\.u64)\s+(%r[sd]?\d+),")
_LOAD = re.compile(r"\bld\.(?:global|shared|const)")
_WAIT = re.compile(r"\b(?:bar|barrier|mbarrier)\.")

_Span = tuple[int, int]


def allow_more_registers(ptx: str) -> str:
    return _KERNEL.sub(_with_limit, ptx)


def _with_limit(kernel: re.Match[str]) -> str:
    head, body = kernel.groups()
    # The program's own choice stands, and what a callee needs is not known here.
    if ".maxnreg" in head or ".minnctapersm" in head or re.search(r"\bcall[.\s]", body):
        return kernel[0]
    loops = sorted(_loops(body), key=lambda loop: loop[1])
    if not any(_overlaps_loads(body[start:end]) for start, end in loops):
        return kernel[0]
    return f"{head}.maxnreg {_LIMIT}\n{body}" if _most_live(body, loops) <= _MAX_LIVE else kernel[0]


def _loops(body: str) -> Iterator[_Span]:
    labels = {label[1]: label.end() for label in _LABEL.finditer(body)}
    for branch in _BRANCH.finditer(body):
        if labels[branch[1]] < branch.start():
            yield labels[branch[1]], branch.start()


def _overlaps_loads(loop: str) -> bool:
    """ptxas moves a load only within its block."""
    if _LABEL.search(loop) or _WAIT.search(loop):
        return False
    return any(len(_LOAD.findall(block)) >= _MIN_LOADS for block in _BRANCH.split(loop))


def _most_live(body: str, loops: list[_Span]) -> int:
    """An estimate in 32-bit registers: a value lives from its first mention to its last.

    One that enters a loop lives to the loop's end.
    """
    spans: dict[str, _Span] = {}
    for mention in _REGISTER.finditer(body):
        first, _ = spans.get(mention[0], mention.span())
        spans[mention[0]] = first, mention.start()
    for name in _PARAMETER.findall(body):
        spans.pop(name, None)
    changes = []
    for name, (first, last) in spans.items():
        for start, end in loops:
            if first < start < last < end:
                last = end
        words = 2 if name.startswith("%rd") else 1
        changes += [(first, words), (last, -words)]
    return max(accumulate(change for _, change in sorted(changes)), default=0)
