"""How many blocks of a kernel fit on a multiprocessor, and what keeps more from fitting."""

from __future__ import annotations

import re
from dataclasses import dataclass

from offload.errors import OffloadError
from offload.inspection.model import Limit, Occupancy, Resources

KIB = 1024
_USUAL_BLOCK_SIZE = 256
_MAX_BLOCK_SIZE = 1024
# On gfx9: up to so many scalar registers, so many waves fit in a SIMD.
_WAVES_BY_SCALAR_REGISTERS = ((80, 10), (88, 9), (100, 8))
_WAVES_WITH_MOST_SCALAR_REGISTERS = 7


@dataclass(frozen=True)
class Launch:
    """Without a block size, each kernel's launch bound is taken, or 256."""

    block_size: int | None = None
    dynamic_shared_bytes: int = 0

    def __post_init__(self) -> None:
        size, shared = self.block_size, self.dynamic_shared_bytes
        if size is not None and not (isinstance(size, int) and 1 <= size <= _MAX_BLOCK_SIZE):
            raise OffloadError(f"a block has 1 to {_MAX_BLOCK_SIZE} threads, not {size!r}")
        if not isinstance(shared, int) or shared < 0:
            raise OffloadError(f"dynamic shared memory is a number of bytes, not {shared!r}")


@dataclass(frozen=True)
class Multiprocessor:
    """It has four SIMDs, each with registers of its own."""

    max_waves: int
    max_blocks: int
    shared_bytes: int
    registers_per_lane: int = 512  # of one SIMD
    register_step: int = 8
    shared_step: int = 128
    reserved_shared_bytes: int = 0  # what the system takes for each block
    simds: int = 4
    counts_scalar_registers: bool = False
    # AMD's limit on blocks is one on barriers, which a block of one wave does without.
    counts_single_waves: bool = True


def _nvidia(warps: int, blocks: int, shared_kib: int) -> Multiprocessor:
    return Multiprocessor(warps, blocks, shared_kib * KIB, reserved_shared_bytes=KIB)


def _compute_unit(waves: int, registers: int, step: int, shared_kib: int = 64) -> Multiprocessor:
    shared_step = 512 if shared_kib == 64 else 1280
    return Multiprocessor(
        *(4 * waves, 16, shared_kib * KIB, registers, step, shared_step),
        counts_scalar_registers=True,
        counts_single_waves=False,
    )


def _work_group_processor(waves: int, registers: int, step: int) -> Multiprocessor:
    return Multiprocessor(4 * waves, 32, 128 * KIB, registers, step, 512, counts_single_waves=False)


# From the CUDA programming guide's table of compute capabilities, and LLVM's AMDGPU back end.
# The first pattern that matches decides.
_MULTIPROCESSORS = (
    ("sm_60", Multiprocessor(64, 32, 64 * KIB, 1024, shared_step=256, simds=2)),
    ("sm_62", Multiprocessor(64, 32, 64 * KIB, shared_step=256)),
    ("sm_(61|70|72)", Multiprocessor(64, 32, 96 * KIB, shared_step=256)),
    ("sm_75", Multiprocessor(32, 16, 64 * KIB, shared_step=256)),
    ("sm_80", _nvidia(64, 32, 164)),
    ("sm_8[68]", _nvidia(48, 16, 100)),
    ("sm_87", _nvidia(48, 16, 164)),
    ("sm_(89|12[01])", _nvidia(48, 24, 100)),
    ("sm_(90|10[03])", _nvidia(64, 32, 228)),
    ("sm_1(01|10)", _nvidia(48, 24, 228)),
    ("gfx9(0a|4.)", _compute_unit(8, 512, 8)),
    ("gfx950", _compute_unit(8, 512, 8, shared_kib=160)),
    ("gfx90.", _compute_unit(10, 256, 4)),
    ("gfx101.", _work_group_processor(20, 1024, 8)),
    ("gfx1(10[01]|151|20[01])", _work_group_processor(16, 1536, 24)),
    ("gfx1(03|10|15).", _work_group_processor(16, 1024, 16)),
)


def multiprocessor_of(arch: str) -> Multiprocessor | None:
    processor = re.sub(r"(?<=\d)[af]$", "", arch) if arch.startswith("sm_") else arch.split(":")[0]
    return next((each for name, each in _MULTIPROCESSORS if re.fullmatch(name, processor)), None)


def occupancy(used: Resources, launch: Launch) -> Occupancy | None:
    """None without a count of registers, or for hardware that is not in the table."""
    unit = multiprocessor_of(used.arch)
    if unit is None or used.registers is None or used.wave_size == 0:
        return None
    is_bounded = 0 < used.max_threads < _MAX_BLOCK_SIZE
    threads = launch.block_size or (used.max_threads if is_bounded else _USUAL_BLOCK_SIZE)
    waves = _round_up(threads, used.wave_size) // used.wave_size
    limits = _limits(unit, used, waves, launch.dynamic_shared_bytes)
    if threads > used.max_threads:
        limits["block size"] = 0
    blocks = min(limits.values())
    is_full = blocks * waves == unit.max_waves
    binding = tuple(name for name, limit in limits.items() if limit == blocks and not is_full)
    return Occupancy(
        threads, launch.dynamic_shared_bytes, blocks, blocks * waves, unit.max_waves, binding
    )


def _limits(
    unit: Multiprocessor, used: Resources, waves: int, dynamic_shared_bytes: int
) -> dict[Limit, int]:
    """The blocks that each resource has room for."""
    # A wave of 64 on hardware with 32 lanes takes each register twice.
    width = 2 if used.wave_size == 64 and not unit.counts_scalar_registers else 1
    registers = _round_up(max(used.registers or 0, 1) * width, unit.register_step)
    limits: dict[Limit, int] = {
        "registers": unit.registers_per_lane // registers * unit.simds // waves,
        "block size": unit.max_waves // waves,
    }
    if unit.counts_scalar_registers:
        count = used.scalar_registers or 0
        fitting = (fit for most, fit in _WAVES_BY_SCALAR_REGISTERS if count <= most)
        per_simd = next(fitting, _WAVES_WITH_MOST_SCALAR_REGISTERS)
        if per_simd * unit.simds < unit.max_waves:
            limits["scalar registers"] = per_simd * unit.simds // waves
    shared = used.shared_bytes + dynamic_shared_bytes + unit.reserved_shared_bytes
    if shared:
        limits["shared memory"] = unit.shared_bytes // _round_up(shared, unit.shared_step)
    if waves > 1 or unit.counts_single_waves:
        limits["blocks"] = unit.max_blocks
    return limits


def _round_up(value: int, step: int) -> int:
    return value + -value % step
