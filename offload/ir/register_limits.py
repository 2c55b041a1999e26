"""Carries `__maxnreg__` to NVIDIA's backend. Clang lacks the attribute, so it is an annotation."""

import re

from offload.ir.module import NAME, Module

_MARK = 'c"__offload_max_registers\\00"'
# A function, the annotation's text, its file and line, and its arguments.
_ANNOTATION = re.compile(
    rf"\{{ ptr @({NAME}), ptr @({NAME}), ptr @{NAME}, i32 \d+, ptr @({NAME}) \}}"
)


def apply_register_limits(module: Module) -> None:
    annotations = module.symbols.get("llvm.global.annotations")
    for name, text, arguments in _ANNOTATION.findall(annotations.text) if annotations else ():
        function = module.symbols[name]
        if _MARK not in module.symbols[text].text or not function.is_kernel:
            continue
        limit = re.findall(r"i32 (\d+)", module.symbols[arguments].text)[0]
        # Kernels share groups of attributes, so this one gets its own.
        attributes = module.function_attributes(function).removesuffix("}")
        group = f"#{max(int(each[1:]) for each in module.attributes) + 1}"
        module.attributes[group] = f'{attributes}"nvvm.maxnreg"="{limit}" }}'
        function.text = re.sub(r"(\) (?:\w+ )*)#\d+", rf"\1{group}", function.text, count=1)
