// Branches, calls, waits, barriers, traps and the hardware registers.
#include "machine/clock.h"
#include "machine/wave.h"
#include "semantics/table.h"

namespace emulator {
namespace {

u64 address_after(const Instruction& instruction) { return instruction.address + instruction.size; }

void branch(Wave& wave, const Instruction& instruction) {
  wave.jump(address_after(instruction) + 4 * i64{instruction.immediate});
}

template <int flag, bool if_set>
void branch_on(Wave& wave, const Instruction& instruction) {
  const bool is_set = flag == sgpr::scc ? wave.scalars[flag] : wave.lane_mask(flag);
  if (is_set == if_set) branch(wave, instruction);
}

void get_pc(Wave& wave, const Instruction& instruction) {
  wave.write(instruction.destination, address_after(instruction));
}

void set_pc(Wave& wave, const Instruction& instruction) {
  wave.jump(wave.read(instruction.sources[0]));
}

void swap_pc(Wave& wave, const Instruction& instruction) {
  set_pc(wave, instruction);
  get_pc(wave, instruction);
}

void call(Wave& wave, const Instruction& instruction) {
  branch(wave, instruction);
  get_pc(wave, instruction);
}

template <Wave::State state>
void enter(Wave& wave, const Instruction&) {
  wave.state = state;
}

void trap(Wave&, const Instruction& instruction) {
  constexpr int debug_trap = 3;  // does nothing unless a debugger is attached
  if (instruction.immediate != debug_trap) stop(Fault::Kind::trap, "the kernel trapped");
}

void wait_for_vector_memory(Wave& wave, u32 outstanding) {
  wave.scoreboard.wait(Queue::vector_memory, outstanding);
  if (outstanding == 0) wave.fence();
}

void wait_for_scalars(Wave& wave, u32 outstanding) {
  wave.scoreboard.wait(Queue::messages, outstanding);
  if (outstanding == 0) wave.scoreboard.wait(Queue::scalar_memory, 0);
}

// Before gfx12 one counter, lgkmcnt, covers both LDS and scalar loads.
void wait_for_lds_and_scalars(Wave& wave, u32 outstanding) {
  wave.scoreboard.wait(Queue::lds, outstanding);
  wait_for_scalars(wave, outstanding);
}

void wait_for_counters(Wave& wave, const Instruction& instruction) {
  const u32 counts = instruction.immediate;
  const int generation = wave.chip->generation();
  if (generation >= 11) {
    wait_for_vector_memory(wave, bits(counts, 15, 10));
    wait_for_lds_and_scalars(wave, bits(counts, 9, 4));
  } else {
    wait_for_vector_memory(wave, bits(counts, 15, 14) << 4 | bits(counts, 3, 0));
    wait_for_lds_and_scalars(wave, bits(counts, generation == 10 ? 13 : 11, 8));
  }
}

void define_waits() {
  using Self = const Instruction&;
  define("s_waitcnt", special(wait_for_counters));
  define("s_{waitcnt_vmcnt,wait_loadcnt}",
         special([](Wave& wave, Self self) { wait_for_vector_memory(wave, self.immediate); }));
  define("s_waitcnt_lgkmcnt",
         special([](Wave& wave, Self self) { wait_for_lds_and_scalars(wave, self.immediate); }));
  define("s_wait_dscnt",
         special([](Wave& wave, Self self) { wave.scoreboard.wait(Queue::lds, self.immediate); }));
  define("s_wait_kmcnt",
         special([](Wave& wave, Self self) { wait_for_scalars(wave, self.immediate); }));
  define("s_wait_loadcnt_dscnt", special([](Wave& wave, Self self) {
           wait_for_vector_memory(wave, bits(self.immediate, 13, 8));
           wave.scoreboard.wait(Queue::lds, bits(self.immediate, 5, 0));
         }));
  define("s_wait_storecnt_dscnt", special([](Wave& wave, Self self) {
           wave.fence();
           wave.scoreboard.wait(Queue::lds, bits(self.immediate, 5, 0));
         }));
  define("s_wait_idle", special([](Wave& wave, Self) { wave.scoreboard.clear(); }));
  define("s_{waitcnt_vscnt,wait_storecnt}", special([](Wave& wave, Self) { wave.fence(); }));

  const Semantics cache_control = special([](Wave& wave, Self) {
    wave.fence();
    if (wave.chip->generation() == 9) wave.scoreboard.issue(Queue::vector_memory);
  });
  define("buffer_{wbinvl1,wbinvl1_vol,wbl2,invl2,inv,gl0_inv,gl1_inv}", cache_control);
  define("global_{wb,wbinv}", cache_control);
  define("global_inv",
         special([](Wave& wave, Self) { wave.scoreboard.issue(Queue::vector_memory); }));
}

namespace hardware_register {
constexpr u32 mode = 1;
constexpr u32 hardware_id = 4;
constexpr u32 memory_bases = 15;
constexpr u32 flat_scratch_low = 20;  // on gfx942, the number of the chiplet
constexpr u32 flat_scratch_high = 21;
constexpr u32 hardware_id1 = 23;
constexpr u32 shader_cycles = 29;
constexpr u32 shader_cycles_high = 30;
}  // namespace hardware_register

struct RegisterField {
  explicit RegisterField(u32 encoding)
      : number(bits(encoding, 5, 0)),
        offset(bits(encoding, 10, 6)),
        size(bits(encoding, 15, 11) + 1) {}
  u32 number;
  u32 offset;
  u32 size;
};

u32 read_hardware_register(const Wave& wave, u32 number) {
  switch (number) {
    case hardware_register::mode:
      return wave.mode.value;
    case hardware_register::hardware_id:
      return wave.compute_unit << 8 | wave.index_in_group % 16;
    case hardware_register::hardware_id1:
      return wave.compute_unit << 10 | wave.index_in_group % 32;
    case hardware_register::memory_bases:
      return pack_halves(private_aperture >> 48, shared_aperture >> 48);
    case hardware_register::flat_scratch_low:
      return 0;
    case hardware_register::shader_cycles:
      return clock_ticks(shader_clock_khz) & low_bits(wave.chip->generation() == 12 ? 32 : 20);
    case hardware_register::shader_cycles_high:
      return clock_ticks(shader_clock_khz) >> 32;
  }
  stop(Fault::Kind::bad_instruction, "the emulator cannot read hardware register %u", number);
}

void get_register(Wave& wave, const Instruction& instruction) {
  const RegisterField field(instruction.immediate);
  const u32 value = read_hardware_register(wave, field.number);
  wave.write(instruction.destination, value >> field.offset & low_bits(field.size));
}

void set_mode(Wave& wave, u32 offset, u32 size, u32 value) {
  const u32 mask = low_bits(size) << offset;
  wave.mode.value = (wave.mode.value & ~mask) | (value << offset & mask);
}

void set_register(Wave& wave, const Instruction& instruction) {
  const RegisterField field(instruction.immediate);
  switch (field.number) {
    case hardware_register::mode:
      return set_mode(wave, field.offset, field.size, wave.read(instruction.sources[0]));
    case hardware_register::flat_scratch_low:
    case hardware_register::flat_scratch_high:
      return;  // each wave's private memory is found without them
  }
  stop(Fault::Kind::bad_instruction, "the emulator cannot write hardware register %u",
       field.number);
}

template <int khz, Queue queue = Queue::scalar_memory>
void read_clock(Wave& wave, const Instruction& instruction) {
  wave.write(instruction.destination, clock_ticks(khz));
  wave.scoreboard.issue(queue, instruction.destination);
}

void send_message(Wave&, const Instruction& instruction) {
  constexpr int release_vector_registers = 3;
  if (instruction.immediate == release_vector_registers) return;
  stop(Fault::Kind::bad_instruction, "the emulator has no host to answer message %d",
       instruction.immediate);
}

void send_question(Wave& wave, const Instruction& instruction) {
  constexpr int get_real_time = 0x83;
  if (instruction.immediate == get_real_time)
    return read_clock<wall_clock_khz, Queue::messages>(wave, instruction);
  stop(Fault::Kind::bad_instruction, "the emulator cannot answer message %d",
       instruction.immediate);
}

void define_hardware_state() {
  define("s_getreg_b32", special(get_register, Type::b32));
  const Semantics set = special(set_register, Type::none, Type::b32, Type::b32);
  define("s_setreg_b32", set);
  define("s_setreg_imm32_b32", in_form(Form::literal_addend, set));
  define("s_round_mode", special([](Wave& wave, const Instruction& self) {
           set_mode(wave, 0, 4, self.immediate);
         }));
  define("s_denorm_mode", special([](Wave& wave, const Instruction& self) {
           set_mode(wave, 4, 4, self.immediate);
         }));
  Semantics clock = special(read_clock<shader_clock_khz>);
  clock.transfer.bytes = 8;
  define("s_memtime", clock);
  clock.execute = read_clock<wall_clock_khz>;
  define("s_memrealtime", clock);
  define("s_sendmsg", special(send_message));
  define("s_sendmsg_rtn_b32", special(send_question, Type::b32));
  define("s_sendmsg_rtn_b64", special(send_question, Type::b64));
}

}  // namespace

void define_control() {
  define("s_branch", special(branch));
  define("s_cbranch_scc0", special(branch_on<sgpr::scc, false>));
  define("s_cbranch_scc1", special(branch_on<sgpr::scc, true>));
  define("s_cbranch_vccz", special(branch_on<sgpr::vcc, false>));
  define("s_cbranch_vccnz", special(branch_on<sgpr::vcc, true>));
  define("s_cbranch_execz", special(branch_on<sgpr::exec, false>));
  define("s_cbranch_execnz", special(branch_on<sgpr::exec, true>));
  define("s_getpc_b64", special(get_pc, Type::b64));
  define("s_setpc_b64", special(set_pc, Type::none, Type::b64));
  define("s_swappc_b64", special(swap_pc, Type::b64, Type::b64));
  define("s_call_b64", special(call, Type::b64));
  define("s_endpgm", special(enter<Wave::State::finished>));
  define("s_sleep{,_var}", special(enter<Wave::State::sleeping>));
  // gfx12 splits the barrier in two. Arriving only at the wait is one of the orders that it allows.
  define("s_barrier{,_wait}", special(enter<Wave::State::at_barrier>));
  define("s_trap", special(trap));

  // These concern timing and caches, which the emulator does not have.
  const Semantics nothing = special([](Wave&, const Instruction&) {});
  define("{s_nop,v_nop,s_clause,s_delay_alu,s_setprio,s_wakeup,s_version,s_barrier_signal}",
         nothing);
  define("s_{waitcnt_depctr,waitcnt_expcnt,wait_alu,wait_expcnt,wait_samplecnt,wait_bvhcnt}",
         nothing);
  define("s_{inst_prefetch,set_inst_prefetch_distance,prefetch_{inst,data}{,_pc_rel}}", nothing);
  define("s_{icache_inv,gl1_inv,dcache_{inv,wb}{,_vol}}", nothing);
  define_waits();
  define_hardware_state();
}

}  // namespace emulator
