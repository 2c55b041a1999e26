"""The resources of each kernel in one architecture's code objects."""

from __future__ import annotations

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from offload.bundle import Image
from offload.codeobjects import read_code_object
from offload.codeobjects.elf import read_elf
from offload.driver.runner import execute, working_folder
from offload.errors import CompileError, OffloadError
from offload.inspection.model import Resources
from offload.inspection.occupancy import Launch, occupancy
from offload.job import Job
from offload.vendor_tools import Ptxas

_PROPERTIES = re.compile(
    r"Function properties for (\S+)\s+\d+ bytes stack frame, "
    r"(\d+) bytes spill stores, (\d+) bytes spill loads"
)
_MAX_PTX_BYTES = 4 << 20
_GET_PTXAS = "`pip install 'pyoffload[nvidia]'` brings it"

BySymbol = dict[str, Resources]


@dataclass(frozen=True)
class Meter:
    name: str  # of the file, for messages
    launch: Launch
    ptxas: Ptxas | None
    ptxas_flags: tuple[str, ...] = ()

    def measure(self, images: Sequence[Image]) -> BySymbol:
        """`images` are those of one architecture."""
        by_kind = {image.kind: image for image in images}
        if "hsaco" in by_kind:
            found = self._recorded(by_kind["hsaco"])
        elif "cubin" in by_kind:
            found = self._with_spills(by_kind["cubin"], by_kind.get("ptx"))
        elif "ptx" in by_kind:
            found = self._from_ptx(by_kind["ptx"])
        elif "cpu" in by_kind:
            found = self._on_cpu(by_kind["cpu"])
        else:
            found = _declared(images[0], "resources are known once the device code is linked")
        return {
            symbol: replace(used, occupancy=occupancy(used, self.launch))
            for symbol, used in found.items()
        }

    def _recorded(self, image: Image) -> BySymbol:
        code = read_code_object(image.data, self.name)
        elf = read_elf(image.data)
        sizes = {symbol.name: symbol.size for symbol in elf.symbols}
        found = {}
        for kernel in code.signature.kernels:
            used = code.resources[kernel.symbol]
            grows = "recursion or an indirect call takes more private memory at run time"
            found[kernel.symbol] = Resources(
                image.arch,
                code.wave_size,
                kernel.max_threads,
                used.shared_bytes,
                used.stack_bytes,
                used.registers,
                used.scalar_registers,
                used.accumulator_registers,
                used.spilled_registers,
                code_bytes=sizes.get(kernel.symbol),
                notes=(grows,) if used.dynamic_stack else (),
            )
        return found

    def _with_spills(self, cubin: Image, ptx: Image | None) -> BySymbol:
        """A cubin does not record them, but a kernel without a stack frame has none."""
        found = self._recorded(cubin)
        assembled: BySymbol = {}
        if ptx is None:
            note = "a cubin does not record spills; inspect the source or the PTX"
        elif obstacle := self._obstacle(ptx):
            note = f"spills need ptxas, {obstacle}"
        else:
            note = "spills are unknown: the cubin was made by another ptxas, or with other flags"
            if any(used.private_bytes for used in found.values()):
                assembled = self._from_ptx(ptx)
        for symbol, used in found.items():
            again = assembled.get(symbol)
            if not used.private_bytes:
                found[symbol] = replace(used, spill_store_bytes=0, spill_load_bytes=0)
            elif again and replace(again, spill_store_bytes=None, spill_load_bytes=None) == used:
                found[symbol] = again
            else:
                found[symbol] = replace(used, notes=(note,))
        return found

    def _from_ptx(self, ptx: Image) -> BySymbol:
        unknown = "registers, spills, private memory, code size and occupancy need ptxas"
        if obstacle := self._obstacle(ptx):
            return _declared(ptx, f"{unknown}, {obstacle}")
        assert self.ptxas is not None
        with working_folder() as work:
            source, output = work / "code.ptx", work / "code.cubin"
            source.write_bytes(ptx.data)
            flags = ("-v", f"-arch={ptx.arch}", *self.ptxas_flags)
            argv = (str(self.ptxas.path), *flags, str(source), "-o", str(output))
            try:
                said = execute(Job("ptxas", argv), self.name)
            except CompileError as error:
                reason = re.search(r"(?:error|fatal)\s*: (.*)", error.diagnostics)
                return _declared(ptx, f"{unknown}, which says: {reason[1] if reason else 'no'}")
            found = self._recorded(replace(ptx, kind="cubin", data=output.read_bytes()))
        for symbol, stores, loads in _PROPERTIES.findall(said):
            if symbol in found:
                found[symbol] = replace(
                    found[symbol], spill_store_bytes=int(stores), spill_load_bytes=int(loads)
                )
        return found

    def _obstacle(self, ptx: Image) -> str | None:
        if self.ptxas is None:
            return f"which is absent: {_GET_PTXAS}"
        if len(ptx.data) > _MAX_PTX_BYTES:
            return "which takes minutes for this much PTX: inspect a cubin of it instead"
        if ptx.arch not in self.ptxas.architectures:
            return f"and the installed one ({self.ptxas.version}) does not know {ptx.arch}"
        return None

    def _on_cpu(self, image: Image) -> BySymbol:
        from elftools.common.exceptions import ELFError
        from elftools.elf.elffile import ELFFile

        try:
            table = ELFFile(io.BytesIO(image.data)).get_section_by_name(".symtab")
            sizes = {each.name: each["st_size"] for each in table.iter_symbols()} if table else {}
        except ELFError as error:
            raise OffloadError(f"{self.name} holds damaged code for the CPU") from error
        found = _declared(image)
        for symbol, used in found.items():
            loops = sizes.get(f"{symbol}.thread.loops")
            notes = () if loops else ("its threads run one at a time, not as vector loops",)
            size = loops or sizes.get(f"{symbol}.thread")
            found[symbol] = replace(used, code_bytes=size, notes=notes)
        return found


def _declared(image: Image, *notes: str) -> BySymbol:
    """What the signature alone says."""
    return {
        each.symbol: Resources(
            image.arch, image.wave_size, each.max_threads, each.shared_bytes, notes=notes
        )
        for each in image.signature.kernels
    }
