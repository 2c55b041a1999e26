"""Instructions, their sources, and the results that AMD's instruction set manuals give.

The sources arrive in v[10:11], v[12:13] and v[14:15]. The result leaves in v[20:21], which start as
0xaaaaaaaa and 0. A source or a result may be a function of the lane's number.
"""

import math
import struct
from dataclasses import dataclass

GFX9 = ("gfx900", "gfx90a", "gfx942", "gfx950")
CDNA = GFX9[1:]
GFX11_ON = ("gfx1100", "gfx1151", "gfx1200")
GFX10 = ("gfx1012", "gfx1030")
RDNA = (*GFX10, *GFX11_ON)
SDWA = (*GFX9, *GFX10)
CHIPS = (*GFX9, *RDNA)
UNTOUCHED = 0xAAAAAAAA


@dataclass(frozen=True)
class Case:
    text: str
    sources: tuple
    result: object
    chips: tuple = CHIPS


def f16(value):
    return int.from_bytes(struct.pack("<e", value), "little")


def f32(value):
    return int.from_bytes(struct.pack("<f", value), "little")


def f64(value):
    return int.from_bytes(struct.pack("<d", value), "little")


def pair(low, high, width=16):
    return low % (1 << width) | high % (1 << width) << width


def halves(low, high):
    return pair(f16(low), f16(high))


def lane(number):
    return number


def in_mode(offset, value, text):
    return f"s_setreg_imm32_b32 hwreg(HW_REG_MODE, {offset}, 2), {value}; {text}"


def scalar(text):
    """The sources' low words are s10 and s12. The result is s20, with SCC above it."""
    return (
        "v_readfirstlane_b32 s10, v10; v_readfirstlane_b32 s12, v12; s_cmp_eq_u32 0, 1;"
        f"{text}; s_cselect_b32 s21, 1, 0; v_mov_b32 v20, s20; v_mov_b32 v21, s21"
    )


def holds(comparison):
    return f"{comparison}; v_cndmask_b32 v20, 0, 1, VCC"


SCC = 1 << 32
NAN = 0x7FC00000
ROUND_F32, ROUND_OTHERS, DENORMALS_F32 = 0, 2, 4
UP, DOWN, TO_ZERO = 1, 2, 3
ALL = "row_mask:0xf bank_mask:0xf"
REAL_TIME = "sendmsg(MSG_RTN_GET_REALTIME)"

SCALAR = [
    # Messages return in order, so the first may be read while the second is under way.
    Case(
        scalar(
            f"s_sendmsg_rtn_b32 s10, {REAL_TIME}; s_sendmsg_rtn_b32 s12, {REAL_TIME};"
            "s_waitcnt lgkmcnt(1); s_and_b32 s20, s10, 0; WAIT"
        ),
        (),
        0,
        GFX11_ON[:2],
    ),
    Case(scalar("s_add_u32 s20, s10, s12"), (0xFFFFFFFF, 2), SCC | 1),
    Case(scalar("s_add_i32 s20, s10, s12"), (0xFFFFFFFF, 2), 1),
    Case(scalar("s_sub_i32 s20, s10, s12"), (0x80000000, 1), SCC | 0x7FFFFFFF),
    Case(scalar("s_sub_u32 s20, s10, s12; s_subb_u32 s20, 5, 1"), (1, 2), 3),
    Case(scalar("s_bfe_i32 s20, s10, 0x40004"), (0xA0, 0), SCC | 0xFFFFFFFA),
    Case(scalar("s_lshl_b32 s20, s10, s12"), (0x80000000, 33), 0),
    Case(scalar("s_ff1_i32_b32 s20, s10"), (0, 0), 0xFFFFFFFF),
    Case(scalar("s_movk_i32 s20, 0x8000"), (), 0xFFFF8000),
    Case(scalar("s_mov_b32 s20, 7; s_mulk_i32 s20, 0xfffe"), (), 0xFFFFFFF2),
    Case(scalar("s_mov_b32 s20, 0; s_cmpk_gt_u32 s10, 0x8000"), (0x9000,), SCC, CHIPS[:-1]),
    Case(scalar("s_mul_f32 s20, s10, s12"), (f32(1.5), f32(-4)), f32(-6), GFX11_ON[1:]),
    Case(scalar("s_mov_b32 s20, 0; s_cmp_nge_f32 s10, s12"), (NAN, 0), SCC, GFX11_ON[1:]),
]
INTEGER = [
    Case("v_mul_i32_i24 v20, v10, v12", (0x7FFFFFFE, 3), 0xFFFFFFFA),
    Case("v_mul_hi_u32 v20, v10, v12", (0xFFFFFFFF, 0xFFFFFFFF), 0xFFFFFFFE),
    Case("v_mad_u64_u32 v[20:21], VCC, v10, v12, v[14:15]", (1 << 31, 4, 1 << 40), 258 << 32),
    Case("v_ashrrev_i64 v[20:21], v10, v[12:13]", (64 + 60, 1 << 63), 2**64 - 8),
    Case("v_add_u32 v20, v10, v12 clamp", (0xFFFFFFF0, 0x20), 0xFFFFFFFF, GFX9),
    Case("v_sub_nc_i32 v20, v10, v12 clamp", (0x80000001, 2), 0x80000000, RDNA),
    Case("v_med3_i32 v20, v10, v12, v14", (5, 0xFFFFFFFF, 9), 5),
    Case("v_bfe_i32 v20, v10, 28, 8", (0x80000000,), 0xFFFFFFF8),
    Case("v_alignbit_b32 v20, v10, v12, 36", (0x12345678, 0x9ABCDEF0), 0x89ABCDEF),
    Case("v_alignbit_b32 v20, v10, v10, v12.h", (0x12345678, pair(4, 8)), 0x78123456, ("gfx1100",)),
    Case("v_perm_b32 v20, v10, v12, v14", (0x44332211, 0x8000, 0x0C080D05), 0x00FFFF22),
    Case("v_sad_u8 v20, v10, v12, 1", (0x00FF0510, 0x01000901), 1 + 255 + 4 + 15 + 1),
    Case("v_dot4_i32_i8 v20, v10, v12, 1", (0xFF02, 0x0304), 6, CDNA),
    Case("v_dot4_i32_iu8 v20, v10, v12, 0 neg_lo:[1,0,0]", (0xFF, 0xFF), 2**32 - 255, GFX11_ON),
    Case("v_mbcnt_lo_u32_b32 v20, -1, 0; v_mbcnt_hi_u32_b32 v20, -1, v20", (), lane),
]
FLOAT = [
    Case("v_fma_f32 v20, v10, v10, -v12", (f32(1 + 2**-12), f32(1 + 2**-11)), f32(2**-24)),
    Case("v_mad_f32 v20, v10, v10, -v12", (f32(1 + 2**-12), f32(1 + 2**-11)), 0, GFX9[:2]),
    Case("v_add_f32 v20, -|v10|, 4.0 clamp", (f32(3.5),), f32(0.5)),
    Case("v_add_f32 v20, v10, v10 clamp", (NAN,), 0),
    Case("v_add_f64 v[20:21], v[10:11], 0.5", (f64(2),), f64(2.5)),
    Case("v_mul_f64 v[20:21], 0x40240000, v[10:11]", (f64(2),), f64(20), RDNA),
    Case("v_min_f32 v20, v10, v12", (0, f32(-0.0)), f32(-0.0)),
    Case("v_max_f32 v20, v10, v12", (NAN, f32(2)), f32(2)),
    Case("v_max_f32 v20, v10, v12", (0x7F800001, f32(2)), 0x7FC00001, CHIPS[:-1]),
    Case("v_maximum_f32 v20, v10, v12", (NAN, f32(2)), NAN, CHIPS[-1:]),
    Case("v_fract_f32 v20, v10", (f32(-1e-20),), f32(1) - 1),
    Case("v_rndne_f32 v20, v10", (f32(-2.5),), f32(-2)),
    Case("v_frexp_exp_i32_f32 v20, v10", (1,), 2**32 - 148),
    Case("v_ldexp_f32 v20, v10, v12", (f32(3), 2**32 - 150), 2),
    Case("v_trig_preop_f64 v[20:21], v[10:11], 0", (f64(1),), f64(2 / math.pi) - 1),
    Case("v_rcp_f32 v20, v10", (f32(2.0**127),), 0),
    Case("v_sqrt_f32 v20, v10", (f32(-0.0) | 5,), f32(-0.0)),
    Case("v_exp_f32 v20, v10", (f32(-3),), f32(0.125)),
    Case("v_cos_f32 v20, v10", (f32(0.5),), f32(-1)),
    Case(holds("v_cmp_nlt_f32 VCC, v10, v12"), (NAN, 0), 1),
    Case(holds("v_cmp_lg_f32 VCC, v10, v12"), (NAN, 0), 0),
    Case(
        holds("v_cmp_class_f32 VCC, v10, v12"),
        (f32(-0.0) | 1, lambda n: 1 << n % 10),
        lambda n: n % 10 == 4,
    ),
]
MODES = [
    Case("v_add_f32 v20, v10, v10", (3,), 6),
    Case(in_mode(DENORMALS_F32, 0, "v_add_f32 v20, v10, v10"), (3,), 0),
    Case(in_mode(DENORMALS_F32, 1, "v_mul_f32 v20, v10, v12"), (1, f32(2**30)), f32(2**-119)),
    Case(in_mode(ROUND_F32, UP, "v_add_f32 v20, 1.0, v10"), (f32(1e-30),), f32(1) + 1),
    Case(
        in_mode(ROUND_F32, DOWN, "v_cvt_f32_i32 v20, v10"), (2**32 - 2**24 - 1,), f32(-(2**24) - 2)
    ),
    Case(in_mode(ROUND_F32, UP, "v_add_f64 v[20:21], 1.0, v[10:11]"), (f64(1e-30),), f64(1)),
    Case(
        in_mode(ROUND_OTHERS, TO_ZERO, "v_mul_f64 v[20:21], v[10:11], 4.0"),
        (f64(1e308),),
        f64(math.inf) - 1,
    ),
]
CONVERSIONS = [
    Case("v_cvt_i32_f32 v20, v10", (f32(-1e20),), 0x80000000),
    Case("v_cvt_u32_f32 v20, v10", (f32(-3),), 0),
    Case("v_cvt_i32_f64 v20, v[10:11]", (f64(math.nan),), 0),
    Case("v_cvt_f32_ubyte2 v20, v10", (0x11C82233,), f32(200)),
    Case("v_cvt_f16_f32 v20, v10", (f32(65519),), f16(65504), GFX9),
    Case("v_cvt_f16_f32 v20, v10", (f32(65520),), f16(math.inf), GFX9),
    Case("v_cvt_f16_f32 v20, v10", (f32(1.5 * 2**-24),), 2, GFX9),
    Case("v_cvt_pkrtz_f16_f32 v20, v10, v12", (f32(1e9), f32(-2049.9)), halves(65504, -2048)),
    Case("v_cvt_pk_bf16_f32 v20, v10, v12", (0x3F808000, 0x3F818000), 0x3F823F80, ("gfx950",)),
]
PARTS = [
    Case("v_add_f16 v20, v10, v12", (f16(1), f16(2)), f16(3), GFX9),
    Case("v_add_f16 v20, v10, v12", (f16(1), f16(2)), pair(f16(3), UNTOUCHED), GFX10),
    Case("v_mad_u16 v20, v10, v12, 1 op_sel:[1,0,0,1]", (pair(1, 5), 3), pair(UNTOUCHED, 16), SDWA),
    Case(
        "v_pk_add_f16 v20, v10, v12 op_sel:[1,0] op_sel_hi:[0,1] neg_hi:[0,1]",
        (halves(1, 2), halves(8, 16)),
        halves(10, -15),
    ),
    Case("v_pk_sub_i16 v20, v10, v12 clamp", (pair(-32767, 5), pair(2, 7)), pair(-32768, -2)),
    Case(
        "v_mov_b32 v20, v10; v_pk_mul_lo_u16 v20, v20, v20 op_sel:[1,1] op_sel_hi:[0,0]",
        (pair(2, 3),),
        pair(9, 4),
    ),
    Case(
        "v_pk_mul_f32 v[20:21], v[10:11], 2.0 op_sel:[1,0] op_sel_hi:[0,0]",
        (pair(f32(1), f32(3), 32),),
        pair(f32(6), f32(2), 32),
        CDNA,
    ),
    Case(
        "v_pk_mov_b32 v[20:21], v[10:11], v[12:13] op_sel:[1,0]",
        (pair(1, 2, 32), pair(3, 4, 32)),
        pair(2, 3, 32),
        CDNA,
    ),
    Case(
        "v_fma_mix_f32 v20, v10, v12, -v10 op_sel:[1,0,0] op_sel_hi:[1,0,1]",
        (halves(1, 3), f32(5)),
        f32(14),
        CHIPS[1:],
    ),
    Case("v_fma_mixhi_f16 v20, v10, v10, v10", (f32(3),), pair(UNTOUCHED, f16(12)), CHIPS[1:]),
    Case("v_dot2_f32_f16 v20, v10, v12, 1.0", (halves(2, 3), halves(4, 5)), f32(24), CHIPS[1:]),
    Case(
        "v_or_b32_sdwa v20, sext(v10), v12 dst_sel:DWORD src0_sel:BYTE_1 src1_sel:WORD_1",
        (0x8000, 0x10000),
        0xFFFFFF81,
        SDWA,
    ),
    Case(
        "v_mov_b32_sdwa v20, v10 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE",
        (0x1234,),
        0xAA34AAAA,
        SDWA,
    ),
    Case(
        "v_mov_b32_sdwa v20, v10 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT", (0x80,), 0xFFFF8000, SDWA
    ),
    Case(
        "v_mov_b32 v20, 1; v_dual_mov_b32 v20, v21 :: v_dual_add_nc_u32 v21, v20, v12",
        (0, 6),
        pair(0, 7, 32),
        GFX11_ON,
    ),
]
LANES = [
    Case(f"v_mov_b32_dpp v20, v10 quad_perm:[3,2,1,0] {ALL}", (lane,), lambda n: n ^ 3),
    Case(
        f"v_mov_b32_dpp v20, v10 row_shr:2 {ALL}",
        (lane,),
        lambda n: n - 2 if n % 16 >= 2 else UNTOUCHED,
    ),
    Case(
        f"v_or_b32_dpp v20, v10, v12 row_shl:1 {ALL} bound_ctrl:1",
        (lane, 256),
        lambda n: 256 + (n + 1 if n % 16 < 15 else 0),
    ),
    Case(
        "v_mov_b32_dpp v20, v10 row_mirror row_mask:0x2 bank_mask:0x1",
        (lane,),
        lambda n: n ^ 15 if 16 <= n < 20 else UNTOUCHED,
    ),
    Case(
        "v_mov_b32_dpp v20, v10 row_bcast:31 row_mask:0xc bank_mask:0xf",
        (lane,),
        lambda n: 31 if n >= 32 else UNTOUCHED,
        GFX9,
    ),
    Case(
        "v_mov_b32_dpp v20, v10 dpp8:[7,0,1,2,3,4,5,6]",
        (lane,),
        lambda n: n & ~7 | (n - 1) % 8,
        RDNA,
    ),
    Case(
        "v_permlanex16_b32 v20, v10, 1, 0", (lane,), lambda n: (n & 16 ^ 16) + (n % 16 == 0), RDNA
    ),
    Case("ds_swizzle_b32 v20, v10 offset:swizzle(SWAP,4); WAIT", (lane,), lambda n: n ^ 4),
    Case(
        "ds_bpermute_b32 v20, v12, v10 offset:4; WAIT",
        (lane, lambda n: 4 * (n % 7)),
        lambda n: n % 7 + 1,
    ),
    Case("ds_permute_b32 v20, v12, v10; WAIT", (lane, lambda n: 4 * (n ^ 1)), lambda n: n ^ 1),
    Case(
        "v_readlane_b32 s20, v10, 9; v_writelane_b32 v20, s20, 3",
        (lane,),
        lambda n: 9 if n == 3 else UNTOUCHED,
    ),
    Case("s_mov_b32 m0, 2; v_movrels_b32 v20, v10", (1, 2), 2, RDNA),
    Case(
        "s_set_gpr_idx_on 4, gpr_idx(SRC0); v_mov_b32 v20, v10; s_set_gpr_idx_off",
        (1, 2, 3),
        3,
        GFX9,
    ),
    Case(
        "v_accvgpr_write_b32 a10, v12; v_accvgpr_read_b32 v20, a10; v_mov_b32 v21, v10",
        (1, 2),
        pair(2, 1, 32),
        CDNA,
    ),
]
CASES = [*SCALAR, *INTEGER, *FLOAT, *MODES, *CONVERSIONS, *PARTS, *LANES]
