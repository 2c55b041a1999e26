"""A kernel's resources in words, for the terminal and the report alike."""

from __future__ import annotations

from offload.inspection.model import Occupancy, Resources

COLUMNS = ("arch", "registers", "spills", "shared", "private", "code", "occupancy")
_NONE = "-"


def figures(used: Resources) -> tuple[str, ...]:
    """One for each of COLUMNS."""
    sizes = map(_bytes, (used.shared_bytes, used.private_bytes, used.code_bytes))
    return (used.arch, _registers(used), _spills(used), *sizes, _occupancy(used.occupancy))


def _bytes(count: int | None) -> str:
    return _NONE if count is None else f"{count} B"


def _registers(used: Resources) -> str:
    if used.registers is None:
        return _NONE
    scalar = f" + {used.scalar_registers} scalar" if used.scalar_registers else ""
    return f"{used.registers}{scalar}"


def _spills(used: Resources) -> str:
    if used.spill_store_bytes or used.spill_load_bytes:
        return f"{used.spill_store_bytes} B stored, {used.spill_load_bytes} B loaded"
    if used.spilled_registers:
        return f"{used.spilled_registers} registers"
    return _NONE if used.spilled_registers is None and used.spill_store_bytes is None else "0"


def _occupancy(occupancy: Occupancy | None) -> str:
    if occupancy is None:
        return _NONE
    limits = f", limited by {' and '.join(occupancy.limited_by)}" if occupancy.limited_by else ""
    return f"{occupancy.fraction:.0%} in blocks of {occupancy.block_size}{limits}"
