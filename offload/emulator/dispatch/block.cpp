#include "dispatch/block.h"

namespace emulator {
namespace {

// Shared memory that a kernel has not written holds this, so that relying on zeros shows.
constexpr u8 unwritten = 0xcd;
// Room for a load that the compiler widened past the end.
constexpr u64 padding = 16;

// The bits of KernelDescriptor::properties that ask for user registers, in the registers' order.
enum UserRegisters {
  private_buffer,
  packet,
  queue,
  arguments,
  dispatch_id,
  flat_scratch,
  private_size
};

}  // namespace

Block::Block(const Launch& launch, RegionCache& regions)
    : launch_(launch), descriptor_(launch.kernel.descriptor) {
  const CodeObject& code_object = *launch.kernel.code_object;
  const u32 lanes = code_object.wave_size();
  const u32 wave_count = round_up(launch.configuration.block.count(), lanes) / lanes;
  const u64 private_bytes_per_wave = u64{lanes} * launch.private_bytes();
  private_memory_ = new u8[wave_count * private_bytes_per_wave + padding];
  shared_memory_.resize(launch.shared_bytes() + padding);
  for (u32 index = 0; index < wave_count; ++index) {
    // The vector registers are left as they are: most of their pages are never touched.
    Wave& wave = *waves_.emplace_back(new Wave);
    wave.chip = &code_object.chip();
    wave.lanes = lanes;
    wave.index_in_group = index;
    wave.lds = shared_memory_.data();
    wave.lds_bytes = launch.shared_bytes();
    wave.scratch = private_memory_ + index * private_bytes_per_wave;
    wave.scratch_bytes_per_lane = launch.private_bytes();
    wave.regions = &regions;
  }
}

Block::~Block() {
  for (Wave* wave : waves_) delete wave;
  delete[] private_memory_;
}

void Block::start(u64 number) {
  position_ = launch_.configuration.grid.position(number);
  __builtin_memset(shared_memory_.data(), unwritten, shared_memory_.size());
  for (Wave* wave : waves_) {
    wave->program = &launch_.kernel.code_object->program();
    wave->next = wave->program->find(launch_.kernel.entry);
    wave->state = Wave::State::running;
    wave->compute_unit = number % compute_units;
    wave->indexes_registers = wave->has_buffered_stores = false;
    wave->faulting_lane = -1;
    wave->scoreboard.clear();
    const u32 resources = descriptor_.resources1;
    const bool clamps_nan = bit(resources, 21) || wave->chip->generation() == 12;
    wave->mode.value = bits(resources, 19, 12) | clamps_nan << 8 | bit(resources, 23) << 9;
    __builtin_memset(wave->scalars, 0, sizeof wave->scalars);
    set_user_registers(*wave);
    set_block_position(*wave);
    set_thread_positions(*wave);
  }
}

void Block::set_user_registers(Wave& wave) const {
  u32 next = 0;
  const auto offer = [&](UserRegisters which, u32 dwords, u64 value) {
    if (!bit(descriptor_.properties, which)) return;
    wave.set_scalar_pair(next, value);
    next += dwords;
  };
  offer(private_buffer, 4, scratch_base);
  offer(packet, 2, launch_.packet_address());
  offer(queue, 2, 0);
  offer(arguments, 2, launch_.arguments_address());
  offer(dispatch_id, 2, 0);
  offer(flat_scratch, 2, scratch_base);
  offer(private_size, 1, launch_.private_bytes());
  // A kernel that asks for preloaded arguments starts with code that loads them where there are
  // none.
}

void Block::set_block_position(Wave& wave) const {
  if (wave.chip->generation() == 12) {
    u32* temporaries = wave.scalars + sgpr::trap_temporary;
    temporaries[7] = pack_halves(position_.y, position_.z);
    temporaries[8] = wave.index_in_group << 25;
    temporaries[9] = position_.x;
    return;
  }
  // The wave's offset in private memory would come next. It is always zero.
  u32* next = wave.scalars + bits(descriptor_.resources2, 5, 1);
  if (bit(descriptor_.resources2, 7)) *next++ = position_.x;
  if (bit(descriptor_.resources2, 8)) *next++ = position_.y;
  if (bit(descriptor_.resources2, 9)) *next++ = position_.z;
}

void Block::set_thread_positions(Wave& wave) const {
  const Size3& block = launch_.configuration.block;
  const u32 first = wave.index_in_group * wave.lanes;
  wave.set_lane_mask(sgpr::exec, low_bits(std::min<u64>(wave.lanes, block.count() - first)));
  const u32 axes = bits(descriptor_.resources2, 12, 11) + 1;
  Size3 thread = block.position(first);
  for (int lane : wave.active_lanes()) {
    const u32 y = axes >= 2 ? thread.y : 0;
    const u32 z = axes >= 3 ? thread.z : 0;
    wave.vectors[0][lane] = thread.x | (wave.chip->packs_thread_ids() ? y << 10 | z << 20 : 0);
    if (!wave.chip->packs_thread_ids()) {
      wave.vectors[1][lane] = y;
      wave.vectors[2][lane] = z;
    }
    if (++thread.x == block.x) thread = block.position(first + lane + 1);
  }
}

u32 Block::run_wave(Wave& wave, u32 budget) const {
  wave.polls = 0;
  try {
    return wave.run(budget);
  } catch (const Fault& fault) {
    const int first_active = wave.exec() ? *wave.active_lanes() : 0;
    const int lane = wave.faulting_lane < 0 ? first_active : wave.faulting_lane;
    const Size3 thread =
        launch_.configuration.block.position(wave.index_in_group * wave.lanes + lane);
    throw Failure{fault, wave.current, position_, thread};
  }
}

Block::Progress Block::run(u32 budget) {
  using enum Wave::State;
  for (u32 spent = 0; spent < budget;) {
    u32 longest = 0;
    u32 in_state[4] = {};
    const auto count = [&](Wave::State state) -> u32& { return in_state[static_cast<int>(state)]; };
    for (Wave* wave : waves_) {
      if (wave->state == sleeping) wave->state = running;
      longest = std::max(longest, run_wave(*wave, budget));
      ++count(wave->state);
    }
    if (count(running)) break;
    if (count(sleeping)) return Progress::waiting;
    if (!count(at_barrier)) return Progress::finished;
    // A wave that has ended no longer counts at a barrier.
    for (Wave* wave : waves_) {
      if (wave->state == at_barrier) wave->state = running;
    }
    spent += longest;
  }
  return Progress::busy;
}

}  // namespace emulator
