"""long double in device code: it keeps the host's size and computes as double, as under nvcc."""

from __future__ import annotations

import math
import re
import struct

from offload.ir.module import Module, Symbol
from offload.ir.reporting import Reporter

_EXTENDED = "x86_fp80"
_STORAGE = "<2 x double>"
_CONSTANT = re.compile(r"0xK([0-9A-F]{4})([0-9A-F]{16})")
_IDLE_CONVERSION = re.compile(r"= fp(?:ext|trunc) (?:\w+ )*?double (\S+) to double")
_EXPONENT_BIAS, _FRACTION_BITS = 16383, 63


def lower_long_double(module: Module, reporter: Reporter) -> None:
    module.types = {name: text.replace(_EXTENDED, _STORAGE) for name, text in module.types.items()}
    for symbol in [each for each in module.symbols.values() if _EXTENDED in each.text]:
        if not symbol.is_function:
            text = re.sub(
                rf"{_EXTENDED} (0xK\w+)", rf"{_STORAGE} <double \1, double 0.0>", symbol.text
            )
            symbol.text = _CONSTANT.sub(_as_double, text.replace(_EXTENDED, _STORAGE))
            continue
        _report(symbol, reporter)
        symbol.text = "\n".join(map(_lower_line, symbol.text.split("\n")))
        if symbol.name.endswith(".f80") or ".f80." in symbol.name:
            del module.symbols[symbol.name]
            module.add(symbol.text)


def _report(function: Symbol, reporter: Reporter) -> None:
    if function.is_kernel and _EXTENDED in function.head:
        reporter.error(function, "", "a kernel cannot take a long double", "pass a double")
    elif function.is_defined:
        lines = function.text.split("\n")
        line = next((x for x in lines[1:] if _EXTENDED in x and " !dbg " in x), "")
        reporter.warning(function, line, "long double is treated as double in device code")


def _lower_line(line: str) -> str:
    if _EXTENDED not in line:
        return line
    if " alloca " in line or " getelementptr " in line:
        return line.replace(_EXTENDED, _STORAGE)
    line = _CONSTANT.sub(_as_double, line.replace(_EXTENDED, "double"))
    line = re.sub(r"(@llvm\.[\w.]+)\.f80\b", r"\1.f64", line)
    return _IDLE_CONVERSION.sub(r"= bitcast double \1 to double", line)


def _as_double(constant: re.Match[str]) -> str:
    negative, exponent = divmod(int(constant[1], 16), 0x8000)
    significand = int(constant[2], 16)
    try:
        value = math.ldexp(significand, exponent - _EXPONENT_BIAS - _FRACTION_BITS)
    except OverflowError:
        is_nan = exponent == 0x7FFF and significand != 1 << _FRACTION_BITS
        value = math.nan if is_nan else math.inf
    return "0x" + struct.pack(">d", -value if negative else value).hex().upper()
