"""Random statements. Each line is a whole statement, or opens or closes a block."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from random import Random

from tools.differential.expressions import WEIGHTED_TYPES, Scope

LOCAL_LENGTH = 6
_ALL_LANES = "0xffffffffu"
_SHUFFLED_TYPES = ("i32", "u32", "i64", "u64", "f32", "f64")
# Each counter sees one operation only, so the order of the updates cannot matter.
_ATOMICS = (
    ("atomicAdd", "u32"),
    ("atomicAdd", "u64"),
    ("atomicMin", "i32"),
    ("atomicMax", "u32"),
    ("atomicMax", "u64"),
    ("atomicOr", "u32"),
    ("atomicXor", "u64"),
    ("atomicSub", "i32"),
)
COUNTERS = 8 * len(_ATOMICS)


class Together(IntEnum):
    """The threads that are sure to reach a statement together."""

    THREAD = 0
    WARP = 1
    BLOCK = 2


@dataclass
class Statements:
    random: Random
    scope: Scope
    variables: dict[str, str]
    """The type of each variable that may be assigned."""
    uniform: Scope
    """The values that are the same in a whole block."""
    threads: int
    local_type: str
    shared_type: str
    features: frozenset[str]
    loops: int = field(default=0, init=False)

    def block(self, count: int, together: Together, depth: int) -> list[str]:
        lines: list[str] = []
        for _ in range(count):
            simple = self._simple_kinds(together)
            if depth > 0 and self.random.random() < 0.3:
                compound = self.random.choice((self._branch, self._loop, self._switch))
                lines += compound(self.random.choice((together, self._narrower(together))), depth)
            else:
                lines.append(self.random.choice(simple)())
        return lines

    def _narrower(self, together: Together) -> Together:
        return Together(self.random.randint(0, together))

    def _simple_kinds(self, together: Together) -> list[Callable[[], str]]:
        optional = (
            ("local", Together.THREAD, [self._local]),
            ("atomic", Together.THREAD, [self._atomic]),
            ("warp", Together.WARP, [self._shuffle, self._shuffle, self._vote, self._masked]),
            ("barrier", Together.BLOCK, [self._exchange, self._exchange, self._voting_barrier]),
            ("barrier", Together.BLOCK, [self._shared_atomic]),
        )
        kinds = [self._assign] * 4 + [self._observe] * 2 + [self._cell]
        for feature, needed, more in optional:
            if feature in self.features and together >= needed:
                kinds += more
        return kinds

    def _value(self, type_name: str, depth: int = 2) -> str:
        return self.scope.expression(type_name, depth)

    def _selector(self, together: Together) -> str:
        """An unsigned number on which the threads that stay together agree."""
        if together is Together.THREAD:
            return f"({self._value('u32', 1)} + t)"
        warp = " + t / 32" if together is Together.WARP else ""
        return f"({self.uniform.expression('u32', 1)} + b{warp})"

    def _body(self, together: Together, depth: int) -> list[str]:
        return ["  " + line for line in self.block(self.random.randint(1, 2), together, depth - 1)]

    def _branch(self, together: Together, depth: int) -> list[str]:
        diverges = together is Together.THREAD
        condition = self._value("bool") if diverges else f"{self._selector(together)} % 3"
        lines = [f"if ({condition}) {{", *self._body(together, depth)]
        if self.random.random() < 0.5:
            lines += ["} else {", *self._body(together, depth)]
        return [*lines, "}"]

    def _loop(self, together: Together, depth: int) -> list[str]:
        self.loops += 1
        index, count = f"k{self.loops}", f"n{self.loops}"
        trips = self.random.choice((f"{self._selector(together)} % 5", "3"))
        lines = [f"for (u32 {index} = 0, {count} = {trips}; {index} < {count}; ++{index}) {{"]
        self.scope.add("u32", index)
        lines += self._body(together, depth)
        if self.random.random() < 0.4:
            jump = self.random.choice(("break", "continue"))
            lines.append(f"  if (({self._selector(together)} + {index}) % 3 == 0) {jump};")
            lines += self._body(together, depth - 1)
        self.scope.values["u32"].remove(index)
        return [*lines, "}"]

    def _switch(self, together: Together, depth: int) -> list[str]:
        lines = [f"switch ({self._selector(together)} % 4) {{"]
        for label in ("case 0", "case 2", "default"):
            lines += [f"{label}: {{", *self._body(together, depth - 1), "}"]
            # Threads that fall through need not meet those that jumped.
            if together is not Together.THREAD or self.random.random() < 0.7:
                lines.append("break;")
        return [*lines, "}"]

    def _assign(self) -> str:
        name = self.random.choice(sorted(self.variables))
        return f"{name} = {self._value(self.variables[name], self.random.randint(1, 3))};"

    def _observe(self) -> str:
        return _observed(self._value(self.random.choice(WEIGHTED_TYPES)))

    def _local(self) -> str:
        element = f"local[{self._value('u32', 1)} % {LOCAL_LENGTH}]"
        return f"{element} = {self._value(self.local_type)};"

    def _cell(self) -> str:
        type_name = self.random.choice(("u8", "i16", "u32", "u64"))
        size = int(type_name[1:]) // 8
        cell = f"(u8*)&memory->cells[id] + {self._value('u32', 1)} % {16 // size} * {size}"
        if self.random.random() < 0.5:
            return f"{{ {type_name} x = {self._value(type_name)}; memcpy({cell}, &x, {size}); }}"
        return f"{{ {type_name} x; memcpy(&x, {cell}, {size}); {_observed('x')} }}"

    def _atomic(self, counters: str = "memory->counters") -> str:
        kind = self.random.randrange(len(_ATOMICS))
        function, type_name = _ATOMICS[kind]
        counter = f"({type_name}*)&{counters}[{8 * kind} + {self._value('u32', 1)} % 8]"
        return f"{function}({counter}, {self._value(type_name)});"

    def _shared_atomic(self) -> str:
        read = _observed(f"tallies[t % {COUNTERS}]")
        return f"{self._atomic('tallies')} __syncthreads(); {read} __syncthreads();"

    def _exchange(self) -> str:
        mine = f"shared[(t + {self.random.randrange(self.threads)}) % {self.threads}]"
        other = _observed(f"shared[({self._value('u32', 1)} + t) % {self.threads}]")
        return (
            f"{mine} = {self._value(self.shared_type)}; __syncthreads(); {other} __syncthreads();"
        )

    def _voting_barrier(self) -> str:
        vote = self.random.choice(("count({})", "and({}) != 0", "or({}) != 0"))
        return _observed("__syncthreads_" + vote.format(self._value("bool", 1)))

    def _shuffle(self) -> str:
        type_name = self.random.choice(_SHUFFLED_TYPES)
        kind = self.random.choice(("", "_up", "_down", "_xor"))
        width = self.random.choice((32, 32, 16, 8, 2))
        lane = str(self.random.randrange(width))
        if kind == "" and self.random.random() < 0.5:
            lane = f"{self._value('u32', 1)} % {width}"
        return _observed(
            f"__shfl{kind}_sync({_ALL_LANES}, {self._value(type_name)}, {lane}, {width})"
        )

    def _vote(self) -> str:
        votes = (
            ("__ballot_sync({}, {})", "bool"),
            ("__any_sync({}, {}) != 0", "bool"),
            ("__all_sync({}, {}) != 0", "bool"),
            ("__match_any_sync({}, {} % 5)", "u32"),
        )
        vote, type_name = self.random.choice(votes)
        return _observed(vote.format(_ALL_LANES, self._value(type_name, 1)))

    def _masked(self) -> str:
        vote = f"bool in = {self._value('bool', 1)}; u32 mask = __ballot_sync({_ALL_LANES}, in);"
        shuffle = _observed(f"__shfl_sync(mask, {self._value('u32')}, __ffs(mask) - 1)")
        return f"{{ {vote} if (in) {shuffle} }}"


def _observed(value: str) -> str:
    return f"hash = fold(hash, {value});"
