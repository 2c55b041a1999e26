"""Corrects what LLVM's cost model gets wrong about NVIDIA GPUs, before and after it optimises."""

from __future__ import annotations

import re

from offload.ir.module import Module
from offload.ir.small_switches import flatten_small_switches
from offload.ir.strided_loops import unroll_strided_loops

_ROOT_TYPES = {"f32": "float", "f64": "double"}

# A root of a constant still folds. Any other is a call that may be removed or merged, but not run
# where the program doesn't run it.
_GUARDED_ROOT = """
declare {type} @__offload_opaque_sqrt_{suffix}({type}) nounwind willreturn nosync memory(none)

define internal {type} @__offload_guarded_sqrt_{suffix}({type} %x) alwaysinline {{
  %is_constant = call i1 @llvm.is.constant.{suffix}({type} %x)
  %folded = call {type} @llvm.sqrt.{suffix}({type} %x)
  %computed = call {type} @__offload_opaque_sqrt_{suffix}({type} %x)
  %root = select i1 %is_constant, {type} %folded, {type} %computed
  ret {type} %root
}}
"""
_NARROW_ARRAY = re.compile(r"(= alloca \[.*, align) [12]\b")
_REMAINDER_LOOP = re.compile(r"(?m)^(  br i1 %(?:prol|epil)\.iter\d*\.cmp.*), !llvm\.loop !\d+")


def hide_square_roots(ir: str) -> str:
    """LLVM takes a root for one instruction, and lifts it out of `if (x >= 0)`.

    An exact one is a dozen, and a subroutine call for a negative number.
    """
    for suffix, ir_type in _ROOT_TYPES.items():
        exact_call = rf"(= (?:tail )?call (?:contract |noundef )*{ir_type}) @llvm\.sqrt\.{suffix}\("
        ir, count = re.subn(exact_call, rf"\1 @__offload_guarded_sqrt_{suffix}(", ir)
        if count:
            ir += _GUARDED_ROOT.format(type=ir_type, suffix=suffix)
    return ir


def tune(ir: str) -> str:
    """For optimised IR."""
    ir = re.sub(r"(?m)^declare .*@__offload_opaque_sqrt_.*", "", ir)
    # A local array of bytes or shorts can then be cleared and read several elements at a time.
    ir = _NARROW_ARRAY.sub(r"\1 16", ir)
    module = Module.parse(ir.replace("@__offload_opaque_sqrt_", "@llvm.sqrt."))
    flatten_small_switches(module)
    unroll_strided_loops(module)
    # Short loops spend most of their time in the remainder, so ptxas may unroll that as well.
    return _REMAINDER_LOOP.sub(r"\1", str(module))
