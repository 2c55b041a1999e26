"""The control-flow graph of IR or assembly, in Graphviz's dot language."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from offload.demangle import demangle

_LABEL = re.compile(r'(?:(?:;|#|//) )?(%bb\.\d+|"[^"]*"|[-\w.$]+):')
_IR_TARGET = re.compile(r'label %("[^"]*"|[-\w.$]+)')
_ASSEMBLY_TARGET = re.compile(r"(?:\.L|\$L__)BB\d+_\d+")
_NEVER_FALLS_THROUGH = re.compile(r"\s+(?:s_branch|s_endpgm|s_setpc|bra|exit|ret|jmp|ud2)")
_COMMENT = re.compile(r"\s+(?:; |# |// ).*")


@dataclass
class _Block:
    label: str
    lines: list[str] = field(default_factory=list)


def control_flow_graph(functions: Mapping[str, Sequence[str]], *, is_ir: bool) -> str:
    lines = ["digraph {", '  node [shape=box, fontname="monospace", fontsize=10];']
    for number, (name, text) in enumerate(functions.items()):
        blocks = _blocks(text)
        node = {block.label: f"f{number}_{index}" for index, block in enumerate(blocks)}
        lines += [f"  subgraph cluster_{number} {{", f'    label="{_escaped(demangle(name))}";']
        for block, following in zip(blocks, [*blocks[1:], None], strict=True):
            label = "".join(f"{_escaped(line)}\\l" for line in block.lines)
            lines.append(f'    {node[block.label]} [label="{label}"];')
            targets = dict.fromkeys(_targets(block, following, is_ir=is_ir))
            lines += [f"    {node[block.label]} -> {node[x]};" for x in targets if x in node]
        lines.append("  }")
    return "\n".join((*lines, "}\n"))


def _blocks(text: Sequence[str]) -> list[_Block]:
    blocks = [_Block("")]
    for line in text:
        label = _LABEL.match(line)
        # The function's own label and its first block's are part of the entry.
        if label and blocks[-1].lines and label[1] != "%bb.0":
            blocks.append(_Block(label[1], [f"{label[1]}:"]))
        elif line.strip() and line != "}" and not line.startswith("define "):
            blocks[-1].lines.append(line)
    return blocks


def _targets(block: _Block, following: _Block | None, *, is_ir: bool) -> Iterator[str]:
    code = [each for line in block.lines if (each := _COMMENT.sub("", line))[:1].isspace()]
    yield from (_IR_TARGET if is_ir else _ASSEMBLY_TARGET).findall("\n".join(code))
    if following and not is_ir and not (code and _NEVER_FALLS_THROUGH.match(code[-1])):
        yield following.label


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
