"""Random expressions without side effects.

A pattern names the types of its operands in braces; `T` is the type of the result.
"""

import re
from dataclasses import dataclass, field
from random import Random

INTEGERS = ("i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64")
FLOATS = ("f32", "f64")
TYPES = (*INTEGERS, *FLOATS)
# The types that kernels use most come up most.
WEIGHTED_TYPES = (*TYPES, "i32", "u32", "f32", "f32")

_INTEGER_PATTERNS = (
    "T(wrapping({T}) + wrapping({T}))",
    "T(wrapping({T}) - wrapping({T}))",
    "T(wrapping({T}) * wrapping({T}))",
    "T(wrapping({T}) * wrapping({T}) + wrapping({T}))",
    "T({T} & {T})",
    "T({T} | {T})",
    "T({T} ^ {T})",
    "T(~{T})",
    "T(wrapping({T}) << {u32} % (8 * sizeof(T)))",
    "T({T} >> {u32} % (8 * sizeof(T)))",
    "divide({T}, {T})",
    "modulo({T}, {T})",
    "least({T}, {T})",
    "greatest({T}, {T})",
    "least(greatest({T}, {T}), {T})",
    "rotate({T}, {u32})",
    "magnitude({T})",
    "add_or_all_ones({T}, {T})",
    "subtract_or_zero({T}, {T})",
    "T({integer})",
    "T({integer})",
    "T({bool})",
    "truncate<T>({float})",
    "({bool} ? {T} : {T})",
    "T(memory->integers[{u8}])",
    "((const T*)memory->integers)[{u8}]",
)
_FLOAT_PATTERNS = (
    "({T} + {T})",
    "({T} - {T})",
    "({T} * {T})",
    "({T} / {T})",
    "(-{T})",
    "fabs({T})",
    "sqrt(fabs({T}))",
    "fma({T}, {T}, {T})",
    "(fmin({T}, {T}) + T(0))",
    "(fmax({T}, {T}) + T(0))",
    "least({T}, {T})",
    "greatest({T}, {T})",
    "copysign({T}, number({T}))",
    "floor({T})",
    "ceil({T})",
    "trunc({T})",
    "rint({T})",
    "round({T})",
    "ldexp({T}, {i8})",
    "T({integer})",
    "T({float})",
    "({bool} ? {T} : {T})",
)
# `ROUND` becomes one of the four rounding suffixes.
_SPECIFIC_PATTERNS = {
    "i32": (
        "__clz({i32})",
        "__clzll({i64})",
        "__ffs({i32})",
        "__ffsll({i64})",
        "__popc({u32})",
        "__popcll({u64})",
        "__mulhi({i32}, {i32})",
        "__mul24({i16}, {i16})",
        "__hadd({i32}, {i32})",
        "__dp4a({i32}, {i32}, i32({i16}))",
        "__float2int_ROUND({f32})",
        "__double2int_ROUND(number({f64}))",
    ),
    "u32": (
        "__brev({u32})",
        "__byte_perm({u32}, {u32}, {u32} & 0x7777)",
        "__funnelshift_l({u32}, {u32}, {u32})",
        "__funnelshift_rc({u32}, {u32}, {u8})",
        "__umulhi({u32}, {u32})",
        "__umul24({u32}, {u32})",
        "__usad({u32}, {u32}, {u32})",
        "__vadd4({u32}, {u32})",
        "__vsubss2({u32}, {u32})",
        "__vmaxs2({u32}, {u32})",
        "__float2uint_ROUND({f32})",
        "bits_of({f32})",
    ),
    "i64": ("__mul64hi({i64}, {i64})", "__float2ll_ROUND(number({f32}))"),
    "u64": (
        "__brevll({u64})",
        "__umul64hi({u64}, {u64})",
        "__double2ull_ROUND(number({f64}))",
        "bits_of({f64})",
    ),
    "f32": (
        "memory->floats[{u8}]",
        "from_bits({u32})",
        "fmodf({f32}, {f32})",
        "(__saturatef({f32}) + 0.0f)",
        "__fadd_ROUND({f32}, {f32})",
        "__fmul_ROUND({f32}, {f32})",
        "__fmaf_ROUND({f32}, {f32}, {f32})",
        "__int2float_ROUND({i32})",
        "__ull2float_ROUND({u64})",
        "__double2float_ROUND({f64})",
        "__half2float(__float2half_rz({f32}))",
        "__half2float(__hadd_rn(to_half({f32}), to_half({f32})))",
        "__half2float(__hfma(to_half({f32}), to_half({f32}), to_half({f32})))",
        "difference(__hmul2_rn(to_halves({f32}, {f32}), to_halves({f32}, {f32})))",
        "__bfloat162float(__hmul_rn(to_bfloat({f32}), to_bfloat({f32})))",
    ),
    "f64": (
        "memory->doubles[{u8}]",
        "from_bits({u64})",
        "__dadd_ROUND({f64}, {f64})",
        "__dmul_ROUND({f64}, {f64})",
        "__ll2double_ROUND({i64})",
    ),
}
_CONDITIONS = (
    "({bool} && {bool})",
    "({bool} || {bool})",
    "({bool} != {bool})",
    "(!{bool})",
    "bool(isfinite({float}))",
    "bool(isnan({float}))",
)
_COMPARISONS = ("<", "<=", "==", "!=", ">=", ">")
_FLOAT_CONSTANTS = ("0.0", "-0.0", "0.5", "1.0", "-1.0", "2.0", "4.0", "0.1", "1e-40", "3e38")


def constant(random: Random, type_name: str) -> str:
    if type_name in FLOATS:
        value = random.choice((random.choice(_FLOAT_CONSTANTS), repr(random.uniform(-99, 99))))
        return f"{type_name}({value})"
    width = int(type_name[1:])
    power = 1 << random.randrange(width)
    bits = random.choice((random.randint(-17, 65), power, power - 1, random.getrandbits(width)))
    return f"{type_name}({bits % (1 << width):#x}ull)"


@dataclass
class Scope:
    """What an expression may read."""

    random: Random
    values: dict[str, list[str]] = field(default_factory=dict)

    def add(self, type_name: str, text: str) -> None:
        self.values.setdefault(type_name, []).append(text)

    def expression(self, type_name: str, depth: int = 2) -> str:
        random = self.random
        if type_name == "bool":
            return self._condition(depth)
        type_name = random.choice(
            {"integer": INTEGERS, "float": FLOATS}.get(type_name, [type_name])
        )
        if depth <= 0 or random.random() < 0.15:
            return self._leaf(type_name)
        patterns = _FLOAT_PATTERNS if type_name in FLOATS else _INTEGER_PATTERNS
        pattern = random.choice((*patterns, *_SPECIFIC_PATTERNS.get(type_name, ())))
        pattern = pattern.replace("ROUND", random.choice(("rn", "rz", "ru", "rd")))
        return self._fill(re.sub(r"\bT\b", type_name, pattern), depth)

    def _fill(self, pattern: str, depth: int) -> str:
        return re.sub(r"\{(\w+)\}", lambda match: self.expression(match[1], depth - 1), pattern)

    def _leaf(self, type_name: str) -> str:
        if not self.values or self.random.random() < 0.2:
            return constant(self.random, type_name)
        if type_name in self.values:
            return self.random.choice(self.values[type_name])
        other = self.random.choice(sorted(self.values))
        value = self.random.choice(self.values[other])
        is_truncation = other in FLOATS and type_name in INTEGERS
        return f"truncate<{type_name}>({value})" if is_truncation else f"{type_name}({value})"

    def _condition(self, depth: int) -> str:
        if depth > 0 and self.random.random() < 0.3:
            return self._fill(self.random.choice(_CONDITIONS), depth)
        operand = "{" + self.random.choice(WEIGHTED_TYPES) + "}"
        return self._fill(f"({operand} {self.random.choice(_COMPARISONS)} {operand})", depth)
