"""Works around ptxas (seen in 13.0) leaving a warp divided after an atomic that opens a loop.

The hardware lacks most atomics on shared memory other than those on 32-bit integers, and those on
16 bits anywhere, so ptxas makes each a compare-and-swap loop. If nothing precedes it in a loop of
the program's, the two get one head and are taken for one loop. The warp is then not rejoined after
the inner one, although the code that follows counts on it, and a barrier there faults.

An instruction ahead of the atomic keeps the heads apart. `pmevent.mask 0` signals no event, and is
the cheapest that ptxas neither moves nor removes.
"""

import re

# Inline assembly may put an instruction anywhere on a line, with a predicate.
_ATOMIC = re.compile(
    r"(?=[@ar])(?<=[\s{;:])(?:@!?[\w%]+\s+)?(?:atom|red)"
    r"(?P<suffixes>(?:\.[\w:]+)*\.(?:add|min|max|and|or|xor|cas)(?:\.[\w:]+)+)\s"
)


def separate_atomic_loops(ptx: str) -> str:
    return _ATOMIC.sub(_separated, ptx)


def _separated(atomic: re.Match[str]) -> str:
    return f"pmevent.mask 0; {atomic[0]}" if _becomes_loop(atomic["suffixes"]) else atomic[0]


def _becomes_loop(suffixes: str) -> bool:
    words = set(suffixes.split("."))
    if words & {"b16", "f16", "bf16"}:
        return True
    return not words & {"global", "async", "cas", "b32", "s32", "u32"}
