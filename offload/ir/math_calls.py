"""Sends the math calls that come from compiler builtins, such as std::sin's, to our library."""

from __future__ import annotations

import re

from offload.ir.module import REFERENCE, Module

_FUNCTIONS = frozenset(
    "acos acosh asin asinh atan atan2 atanh cbrt cos cosh erf erfc exp exp10 exp2 expm1 fdim fmod "
    "hypot ilogb lgamma log log10 log1p log2 logb nextafter pow remainder scalbn sin sinh tan tanh "
    "tgamma".split()
)
_INTRINSIC_NAMES = {"powi": "pown"}
# This is what fmod's builtins become, and NVIDIA's back end is exact only for small quotients.
_REMAINDER = re.compile(r"= frem (?:[a-z]+ )*?(float|double) (\S+), ([^\s,]+)")


def redirect_math_calls(module: Module) -> None:
    _call_for_remainders(module)
    renamed = {}
    for symbol in list(module.symbols.values()):
        if not symbol.is_function or symbol.is_defined:
            continue
        name = _library_name(symbol.name)
        if name:
            renamed[symbol.name] = name
            del module.symbols[symbol.name]
            if name not in module.symbols:
                declaration = symbol.text.replace(f"@{symbol.name}(", f"@{name}(")
                module.add(re.sub(r"\) [^)]*$", ")", declaration))
    if renamed:
        for symbol in module.symbols.values():
            if symbol.is_defined and not renamed.keys().isdisjoint(symbol.references()):
                symbol.text = REFERENCE.sub(lambda x: f"@{renamed.get(x[1], x[1])}", symbol.text)


def _call_for_remainders(module: Module) -> None:
    def call(match: re.Match[str]) -> str:
        real, dividend, divisor = match.groups()
        name = f"__ocml_fmod_{'f32' if real == 'float' else 'f64'}"
        if name not in module.symbols:
            module.add(f"declare {real} @{name}({real}, {real})")
        return f"= call {real} @{name}({real} {dividend}, {real} {divisor})"

    for function in list(module.functions()):
        if " frem " in function.text:
            function.text = _REMAINDER.sub(call, function.text)


def _library_name(name: str) -> str | None:
    intrinsic = re.fullmatch(r"llvm\.(\w+)\.(f32|f64)(?:\.i32)?", name)
    if intrinsic and (intrinsic[1] in _FUNCTIONS or intrinsic[1] in _INTRINSIC_NAMES):
        return f"__ocml_{_INTRINSIC_NAMES.get(intrinsic[1], intrinsic[1])}_{intrinsic[2]}"
    if name in _FUNCTIONS:
        return f"__ocml_{name}_f64"
    if name[:-1] in _FUNCTIONS and name[-1] in "fl":
        return f"__ocml_{name[:-1]}_{'f32' if name[-1] == 'f' else 'f64'}"
    return None
