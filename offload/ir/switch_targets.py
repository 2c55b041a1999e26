"""Keeps LLVM 22 from miscompiling switch statements for AMD GPUs.

A default, or a body that several labels lead to, is a block with several predecessors. The
structurizer can move a value out of such a block and then keep it on just one of the paths. It
leaves alone a block that ends in a condition, so each such target gets one in front.
"""

import re
from collections import Counter

from offload.ir.module import NAME, Module

_SWITCH = re.compile(
    rf"^  switch \w+ %(?P<value>{NAME}), label %(?P<default>{NAME}) \[\n(?:    .*\n)*  \].*\n", re.M
)
_LABEL = re.compile(rf"label %({NAME})")
_GUARD = """
{guard}:
  %{guard}.zero = call i32 asm "s_mov_b32 $0, 0", "=s"() nounwind memory(none)
  %{guard}.never = icmp ne i32 %{guard}.zero, 0
  br i1 %{guard}.never, label %{guard}.detour, label %{target}

{guard}.detour:
  call void asm sideeffect "", ""() nounwind memory(inaccessiblemem: readwrite)
  br label %{target}
"""


def guard_switch_targets(module: Module) -> None:
    """Takes the front end's IR, in which no target of a switch starts with a phi."""
    for function in module.functions() if module.is_amdgcn else ():
        if "\n  switch " in function.text:
            function.text = _with_guards(function.text)


def _with_guards(text: str) -> str:
    edges = Counter(_LABEL.findall(text))
    guards = {
        target: f"switch.guard.{target}"
        for switch in _SWITCH.finditer(text)
        if not _chooses_among_constants(text, switch["value"])
        for target in _LABEL.findall(switch[0])
        if (target == switch["default"] or edges[target] > 1) and _is_plain_block(text, target)
    }
    text = _LABEL.sub(lambda label: f"label %{guards.get(label[1], label[1])}", text)
    blocks = "".join(_GUARD.format(guard=guard, target=target) for target, guard in guards.items())
    return text.removesuffix("}") + blocks + "}"


def _chooses_among_constants(text: str, value: str) -> bool:
    """Clang leaves scopes through such switches, and the optimiser must be able to remove them."""
    load = re.search(
        rf"\n  %{re.escape(value)} = load i32, ptr (?:addrspace\(5\) )?(%{NAME})", text
    )
    if not load:
        return False
    slot = re.escape(load[1])
    uses = re.findall(rf"(?m)^  (?!{slot} = ).*{slot}(?![-\w.$]).*", text)
    is_local = re.search(rf"\n  {slot} = (?:alloca|addrspacecast) ", text)
    return bool(is_local) and all(re.match(r"  (?:store i32 \d+,|\S+ = load )", u) for u in uses)


def _is_plain_block(text: str, label: str) -> bool:
    return not re.search(rf"\n{re.escape(label)}:.*\n  (?:unreachable|\S+ = phi )", text)
