"""Regenerate the emulator's opcode names by asking LLVM's disassembler about every opcode.

Usage: python tools/gfx_opcodes.py [LLVM_MC]
"""

import re
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

OUTPUT = Path(__file__).resolve().parent.parent / "offload" / "emulator" / "isa"
LISTING_LINE = re.compile(r"^\s*(\w+).*; encoding: \[(.*)\]", re.MULTILINE)
ENCODING_SUFFIX = re.compile(r"_(e32|e64)$")

Names = dict[tuple[str, int], str]


@dataclass(frozen=True)
class Encoding:
    name: str
    prefix: str
    """The leading bits of the first word."""
    shift: int
    width: int
    operands: tuple[int, ...] = (0,)
    """Operand bits to try: some opcodes disassemble only with particular ones."""
    selector: int = 0
    selector_mask: int = 0

    def word(self, opcode: int) -> int:
        return int(self.prefix, 2) << (32 - len(self.prefix)) | self.selector | opcode << self.shift

    def matches(self, word: int) -> bool:
        return f"{word:032b}".startswith(self.prefix) and word & self.selector_mask == self.selector

    def opcode(self, word: int) -> int:
        return word >> self.shift & ((1 << self.width) - 1)


def sources(*codes: int) -> int:
    return sum(code << (32 + 9 * position) for position, code in enumerate(codes))


def segments(shift: int, operands: tuple[int, ...]) -> list[Encoding]:
    return [
        Encoding(name, "110111", 18, 7, operands, segment << shift, 3 << shift)
        for segment, name in enumerate(("flat", "scratch", "global"))
    ]


VGPR = 256
VOP3_SOURCES = (0, sources(VGPR), sources(VGPR, VGPR), sources(VGPR, VGPR, VGPR), sources(VGPR, 0))
VOP3_OPERANDS = (*VOP3_SOURCES, 0x7E | sources(VGPR, VGPR))
VOP3P_OPERANDS = tuple(bits | high for bits in VOP3_SOURCES for high in (0, 1 << 14 | 3 << 59))

# Longer prefixes come first, as the first match decides.
SHORT_ENCODINGS = [
    Encoding("sop1", "101111101", 8, 8, (0, 0x80)),
    Encoding("sopc", "101111110", 16, 7),
    Encoding("sopp", "101111111", 16, 7),
    Encoding("sopk", "1011", 23, 5),
    Encoding("sop2", "10", 23, 7),
    Encoding("vop1", "0111111", 9, 8, (0, VGPR)),
    Encoding("vopc", "0111110", 17, 8),
    Encoding("vop2", "0", 25, 6),
]
RDNA_ENCODINGS = [
    *SHORT_ENCODINGS,
    Encoding("vop3p", "11001100", 16, 7, VOP3P_OPERANDS),
    Encoding("vop3", "110101", 16, 10, VOP3_OPERANDS),
    Encoding("ds", "110110", 18, 8, (0, 1 << 17)),
]
# The second half of a dual instruction has the wider opcode, and shares its numbers with the first.
DUAL = Encoding("vopd", "110010", 17, 5, (8 << 22,))

ENCODINGS = {
    "gfx9": [
        *SHORT_ENCODINGS,
        Encoding("vop3p", "110100111", 16, 7, VOP3P_OPERANDS),
        Encoding("vop3", "110100", 16, 10, VOP3_OPERANDS),
        Encoding("ds", "110110", 17, 8, (0, 1 << 16)),
        Encoding("smem", "110000", 18, 8, (0, 1 << 17)),
        Encoding("buffer", "111000", 18, 7, (0, 1 << 15)),
        *segments(14, (0, 0x7F << 48)),
    ],
    "gfx10": [
        *RDNA_ENCODINGS,
        Encoding("smem", "111101", 18, 8),
        Encoding("buffer", "111000", 18, 8),
        *segments(14, (0, 0x7D << 48, 0x7D << 48 | 1 << 16)),
    ],
    "gfx11": [
        *RDNA_ENCODINGS,
        DUAL,
        Encoding("smem", "111101", 18, 8),
        Encoding("buffer", "111000", 18, 8, (0, 1 << 14)),
        *segments(16, (0, 0x7C << 48, 0x7C << 48 | 1 << 14)),
    ],
    "gfx12": [
        *RDNA_ENCODINGS,
        DUAL,
        Encoding("smem", "111101", 13, 6),
        Encoding("buffer", "110001", 14, 8, (0, 1 << 55, 1 << 52)),
        Encoding("flat", "11101100", 14, 8, (0, 0x7C, 0x7C | 1 << 52)),
        Encoding("scratch", "11101101", 14, 8, (0, 0x7C)),
        Encoding("global", "11101110", 14, 8, (0, 0x7C, 0x7C | 1 << 52)),
    ],
}
# Each chip is written as its differences from the one before it.
CHIPS = {
    "gfx9": ("gfx900", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx950"),
    "gfx10": ("gfx1011", "gfx1030"),
    "gfx11": ("gfx1100", "gfx1150"),
    "gfx12": ("gfx1200",),
}


def probes(encodings: list[Encoding]) -> str:
    lines = []
    for encoding in encodings:
        for opcode in range(1 << encoding.width):
            word = encoding.word(opcode)
            if next(e for e in encodings if e.matches(word)) is not encoding:
                continue
            for operands in encoding.operands:
                octets = (word | operands).to_bytes(12, "little")
                lines.append("[" + ",".join(map(hex, octets)) + "]")
    return "\n".join(lines)


def disassemble(llvm_mc: str, chip: str, encodings: list[Encoding]) -> Names:
    command = [llvm_mc, "-triple=amdgcn", f"-mcpu={chip}", "-disassemble", "-show-encoding"]
    # Some 16-bit opcodes disassemble only with the halves of registers named.
    if chip.startswith("gfx12"):
        command.append("-mattr=+real-true16")
    # Most probes are invalid on purpose, so only a signal counts as failure.
    result = subprocess.run(command, input=probes(encodings), capture_output=True, text=True)
    if result.returncode < 0:
        sys.exit(f"{llvm_mc} crashed for {chip}:\n{result.stderr[-2000:]}")
    names: Names = {}
    for line in LISTING_LINE.finditer(result.stdout):
        word = int.from_bytes(bytes(int(octet, 16) for octet in line[2].split(",")[:4]), "little")
        encoding = next(e for e in encodings if e.matches(word))
        name = line[0].split(" :: ")[1].split()[0] if encoding is DUAL else line[1]
        names[encoding.name, encoding.opcode(word)] = ENCODING_SUFFIX.sub("", name)
    return names


def without_long_forms(names: Names) -> Names:
    """Leave out the long forms of short vector instructions: the emulator derives them."""
    result = dict(names)
    first_vop1 = 0x140 if names.get(("vop3", 0x141)) == "v_mov_b32" else 0x180
    for short, first in (("vopc", 0), ("vop2", 0x100), ("vop1", first_vop1)):
        for (encoding, opcode), name in names.items():
            if encoding == short and names.get(("vop3", first + opcode)) == name:
                del result["vop3", first + opcode]
    return result


def differences(chip: str, names: Names, previous: Names) -> str:
    changed = sorted(key for key in {*names, *previous} if names.get(key) != previous.get(key))
    sections: dict[str, list[str]] = {}
    for encoding, opcode in changed:
        words = sections.setdefault(encoding, [f".{encoding}"])
        if (encoding, opcode - 1) not in changed:
            words.append(str(opcode))
        words.append(names.get((encoding, opcode), "-"))
    paragraphs = [textwrap.fill(" ".join(words), 100) for words in sections.values()]
    return "\n".join([f"@{chip}", *paragraphs])


def table(llvm_mc: str, generation: str) -> str:
    sections = []
    previous: Names = {}
    for chip in CHIPS[generation]:
        names = without_long_forms(disassemble(llvm_mc, chip, ENCODINGS[generation]))
        sections.append(differences(chip, names, previous))
        previous = names
    body = "\n\n".join(sections)
    return (
        "// Generated by tools/gfx_opcodes.py. The format is described in opcodes.cpp.\n"
        "#pragma once\n\n"
        f'constexpr char {generation}_opcodes[] = R"(\n{body}\n)";\n'
    )


def main() -> None:
    llvm_mc = sys.argv[1] if len(sys.argv) > 1 else "llvm-mc-22"
    for generation in CHIPS:
        (OUTPUT / f"opcodes_{generation}.h").write_text(table(llvm_mc, generation))


if __name__ == "__main__":
    main()
