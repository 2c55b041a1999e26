#include "semantics/addressing.h"

namespace emulator {
namespace {

using Direction = Transfer::Direction;
namespace place = memory_operand;

// After this many polls in one turn a wave is probably waiting for another, and gives way.
constexpr u32 polls_per_turn = 8;

// The common case of each check is one comparison. The rest is out of line.
class Resolver {
 public:
  Resolver(Wave& wave, const Instruction& instruction)
      : wave_(wave), transfer_(instruction.semantics->transfer), bytes_(transfer_.bytes) {}

  u8* global(u64 address, int lane) {
    if (address < begin_ || address > last_start_) enter_region(address, lane);
    return reinterpret_cast<u8*>(address);
  }

  u8* shared(u32 offset, int lane) const {
    if (u64{offset} + bytes_ > wave_.lds_bytes) check_end_of_shared(offset, lane);
    return wave_.lds + offset;
  }

  u8* local(u32 offset, int lane) const {
    const u64 size = wave_.scratch_bytes_per_lane;
    if (u64{offset} + bytes_ > size) check_end_of_stack(offset, lane);
    return wave_.scratch + size * lane + offset;
  }

  // Stops unless the first byte lies in an allocation.
  const Region& region_of(u64 address, int lane) const {
    const Region* region = wave_.regions->find(address);
    if (!region) stop_outside_allocations(address, lane);
    const auto needed =
        transfer_.direction == Direction::load ? Region::Access::read : Region::Access::read_write;
    if (region->access < needed) {
      wave_.faulting_lane = lane;
      stop(Fault::Kind::bad_address,
           "it %s %u bytes at %#lx, which the mapping's access flags forbid", verb(), bytes_,
           address);
    }
    return *region;
  }

 private:
  const char* verb() const {
    if (transfer_.direction == Direction::atomic) return "updates";
    return transfer_.direction == Direction::load ? "reads" : "writes";
  }

  // The compiler may widen an aligned load past the end of its object, as that cannot fault. It
  // also updates a byte or a half through the word around it.
  bool is_widened(u64 address, u64 end) const {
    const bool is_word_atomic = transfer_.direction == Direction::atomic && bytes_ == 4;
    const bool may_widen = transfer_.direction == Direction::load || is_word_atomic;
    return may_widen && address < end && address % bytes_ == 0;
  }

  __attribute__((cold, noinline)) void check_end_of_shared(u32 offset, int lane) const {
    if (is_widened(offset, wave_.lds_bytes)) return;
    wave_.faulting_lane = lane;
    stop(Fault::Kind::bad_address,
         "it %s %u bytes at offset %u of shared memory, and the block has %u bytes", verb(), bytes_,
         offset, wave_.lds_bytes);
  }

  __attribute__((cold, noinline)) void check_end_of_stack(u32 offset, int lane) const {
    if (is_widened(offset, wave_.scratch_bytes_per_lane)) return;
    wave_.faulting_lane = lane;
    stop(Fault::Kind::bad_address,
         "it %s %u bytes at offset %u of the thread's stack, which has %u bytes (deep recursion "
         "needs a larger stack size limit)",
         verb(), bytes_, offset, wave_.scratch_bytes_per_lane);
  }

  __attribute__((noinline)) void enter_region(u64 address, int lane) {
    const Region& region = region_of(address, lane);
    if (address + bytes_ > region.end() && !is_widened(address, region.end())) {
      stop_outside_allocations(address, lane);
    }
    begin_ = region.begin;
    last_start_ = region.end() - bytes_;
  }

  [[noreturn]] void stop_outside_allocations(u64 address, int lane) const {
    constexpr u64 nearby = 1 << 16;
    const Region before = memory_map::at_or_before(address);
    wave_.faulting_lane = lane;
    if (before.size && address < before.end() + nearby) {
      stop(Fault::Kind::bad_address,
           "it %s %u bytes at %#lx, outside any allocation: that is offset %lu from an allocation "
           "of %lu bytes",
           verb(), bytes_, address, address - before.begin, before.size);
    }
    stop(Fault::Kind::bad_address, "it %s %u bytes at %#lx, outside any allocation", verb(), bytes_,
         address);
  }

  Wave& wave_;
  const Transfer& transfer_;
  const u32 bytes_;
  // The addresses known to be good, from the last lane's allocation.
  u64 begin_ = 1;
  u64 last_start_ = 0;
};

u8* resolve_flat(Resolver& resolver, u64 address, int lane, Addresses& addresses) {
  const u64 aperture = address & ~low_bits(32);
  if (aperture == shared_aperture) {
    addresses.reaches_lds = true;
    return resolver.shared(address, lane);
  }
  addresses.reaches_memory = true;
  return aperture == private_aperture ? resolver.local(address, lane)
                                      : resolver.global(address, lane);
}

void resolve_buffer(Wave& wave, const Instruction& instruction, Addresses& addresses) {
  Resolver resolver(wave, instruction);
  const int descriptor = instruction.sources[place::scalar_address].index;
  const u64 base = wave.scalar_pair(descriptor) & low_bits(48);
  const u32 records = wave.scalars[descriptor + 2];
  const u32 scalar_offset = wave.read(instruction.sources[place::second]);
  for (int lane : wave.active_lanes()) {
    const u32 offset =
        wave.read(instruction.sources[place::vector_address], lane) + instruction.immediate;
    if (base >= scratch_base) {
      // The scalar part of a private address counts the bytes of all lanes.
      const i32 wave_offset = base - scratch_base + scalar_offset;
      addresses.of_lane[lane] = resolver.local(wave_offset / wave.lanes + offset, lane);
    } else if (u64{offset} + instruction.semantics->transfer.bytes > records) {
      addresses.of_lane[lane] = addresses.nowhere;
    } else {
      addresses.of_lane[lane] = resolver.global(base + scalar_offset + offset, lane);
    }
  }
}

}  // namespace

void resolve(Wave& wave, const Instruction& instruction, i32 offset, Addresses& addresses) {
  if (instruction.space == Space::buffer) return resolve_buffer(wave, instruction, addresses);
  Resolver resolver(wave, instruction);
  const u64 base = wave.read(instruction.sources[place::scalar_address]) + offset;
  const Operand& vector = instruction.sources[place::vector_address];
  static constexpr Row zeros = {};
  const u32* low = vector.present() ? wave.vectors[vector.index] : zeros;
  const u32* high = vector.dwords == 2 ? wave.vectors[vector.index + 1] : zeros;
  const auto each_lane = [&](auto locate) {
    for (int lane : wave.active_lanes())
      addresses.of_lane[lane] = locate(base + (u64{high[lane]} << 32 | low[lane]), lane);
  };
  switch (instruction.space) {
    case Space::lds:
      return each_lane([&](u64 address, int lane) { return resolver.shared(address, lane); });
    case Space::scratch:
      return each_lane([&](u64 address, int lane) { return resolver.local(address, lane); });
    case Space::global:
      return each_lane([&](u64 address, int lane) { return resolver.global(address, lane); });
    default:
      return each_lane(
          [&](u64 address, int lane) { return resolve_flat(resolver, address, lane, addresses); });
  }
}

// The compiler widens scalar loads freely, so only the first byte has to be allocated.
const u8* resolve_scalar(Wave& wave, const Instruction& instruction) {
  const u32 bytes = instruction.semantics->transfer.bytes;
  u64 address = wave.read(instruction.sources[place::scalar_address]) + instruction.immediate +
                wave.read(instruction.sources[place::second]);
  address &= ~u64{(bytes < 4 ? bytes : 4) - 1};
  Resolver(wave, instruction).region_of(address, wave.exec() ? *wave.active_lanes() : 0);
  return reinterpret_cast<const u8*>(address);
}

void issue(Wave& wave, const Instruction& instruction, const Addresses& addresses) {
  const Operand& destination = instruction.destination;
  if (instruction.space == Space::lds) return wave.scoreboard.issue(Queue::lds, destination);
  const bool is_flat = instruction.space == Space::flat;
  if (is_flat) wave.scoreboard.issue(Queue::lds, addresses.reaches_lds ? destination : Operand{});
  // From gfx10 on, what returns nothing has a counter of its own.
  if (destination.present() || wave.chip->generation() == 9) {
    wave.scoreboard.issue(Queue::vector_memory,
                          !is_flat || addresses.reaches_memory ? destination : Operand{});
  }
  if (!destination.present() && instruction.space <= Space::global) wave.has_buffered_stores = true;
  if (instruction.polls && ++wave.polls >= polls_per_turn) wave.state = Wave::State::sleeping;
}

}  // namespace emulator
