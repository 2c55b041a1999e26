"""Inline assembly that is meant for other hardware: translated if we can, else refused."""

from __future__ import annotations

import re

from offload.ir.module import Module, Symbol, unescape
from offload.ir.reporting import Reporter
from offload.target import Target

_CALL = re.compile(r'^.* call .*? asm (?:\w+ )*("[^"]*"), "[^"]*"\(.*$', re.M)
_COMMENTS = re.compile(r"//.*|/\*.*?\*/|^\s*[;#].*", re.M)
_GCN_INSTRUCTION = re.compile(r"(?:^|[\s:])(?:[vs]|ds|t?buffer|global|flat|scratch|image)_\w+")


def adapt_assembly(module: Module, target: Target, reporter: Reporter) -> None:
    for function in list(module.functions()):
        if " asm " in function.text:
            _adapt_function(function, module, target, reporter)


def _adapt_function(function: Symbol, module: Module, target: Target, reporter: Reporter) -> None:
    def adapt(call: re.Match[str]) -> str:
        code = " ".join(_COMMENTS.sub("", unescape(call[1])).split())
        vendor = "amd" if _GCN_INSTRUCTION.search(code) else "nvidia"
        if vendor == target.vendor:
            return call[0]
        if not code:
            return call[0].replace(call[1], '""', 1)  # Assemblers differ on comments.
        if re.fullmatch(r"trap ?;", code):
            if "llvm.trap" not in module.symbols:
                module.add("declare void @llvm.trap()")
            position = reporter.debug.attachment(call[0])
            return "  call void @llvm.trap()" + (f", !dbg {position}" if position else "")
        language, hardware, macro = (
            ("AMD assembly", "AMD targets (gfx*)", "__AMDGCN__")
            if vendor == "amd"
            else ("PTX", "NVIDIA targets (sm_*)", "__NVPTX__")
        )
        reporter.error(
            function,
            call[0],
            f"inline {language} cannot be built for {target.arch}: only {hardware} have it",
            f"guard it with #ifdef {macro}, and give other targets the same thing in C++",
        )
        return call[0]

    function.text = _CALL.sub(adapt, function.text)
