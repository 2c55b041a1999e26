#include "dispatch/launch.h"

#include "machine/wave.h"

namespace emulator {
namespace {

// HSA's kernel dispatch packet.
struct Packet {
  u16 header;
  u16 dimensions;
  u16 block[3];
  u16 reserved;
  u32 threads[3];
  u32 private_bytes;
  u32 shared_bytes;
  u64 kernel_object;
  u64 arguments;
};

constexpr u16 dispatch_packet_type = 2;

}  // namespace

Launch::Launch(const Kernel& kernel, const Configuration& configuration)
    : kernel(kernel), configuration(configuration) {
  // The compiler loads arguments in wide pieces, which may start and end after the last one.
  constexpr u64 widest_load = 64;
  const u64 size = arguments_offset + round_up(kernel.descriptor.argument_bytes + 1, widest_load);
  storage_.resize(size + arguments_offset + widest_load);
  memory_ =
      reinterpret_cast<u8*>(round_up(reinterpret_cast<u64>(storage_.data()), arguments_offset));
  write_packet();
  for (const Argument& argument : kernel.arguments) {
    if (!argument.is_hidden()) continue;
    const u64 value = hidden_value(argument.kind.substr(sizeof "hidden"));
    __builtin_memcpy(arguments() + argument.offset, &value,
                     std::min<u64>(argument.size, sizeof value));
  }
  memory_map::add({.begin = packet_address(), .size = size, .kind = Region::Kind::launch});
}

Launch::~Launch() { memory_map::remove(packet_address()); }

u32 Launch::private_bytes() const {
  const KernelDescriptor& descriptor = kernel.descriptor;
  const u32 at_least = descriptor.has_dynamic_stack() ? configuration.stack_limit : 0;
  return round_up(std::max(descriptor.private_bytes, at_least), 16);
}

void Launch::write_packet() {
  const Size3& grid = configuration.grid;
  const Size3& block = configuration.block;
  const Packet packet = {
      .header = dispatch_packet_type,
      .dimensions = 3,
      .block = {static_cast<u16>(block.x), static_cast<u16>(block.y), static_cast<u16>(block.z)},
      .threads = {grid.x * block.x, grid.y * block.y, grid.z * block.z},
      .private_bytes = private_bytes(),
      .shared_bytes = shared_bytes(),
      .arguments = arguments_address()};
  write_as(memory_, packet);
}

// Offsets and remainders are zero, and there are no printf, hostcall or heap buffers.
u64 Launch::hidden_value(std::string_view kind) const {
  const auto along_axis = [&](const Size3& size) {
    return kind.ends_with('x') ? size.x : kind.ends_with('y') ? size.y : size.z;
  };
  if (kind.starts_with("block_count_")) return along_axis(configuration.grid);
  if (kind.starts_with("group_size_")) return along_axis(configuration.block);
  if (kind == "grid_dims") return 3;
  if (kind == "dynamic_lds_size") return configuration.dynamic_shared_bytes;
  if (kind == "multigrid_sync_arg") return configuration.is_cooperative ? packet_address() : 0;
  if (kind == "shared_base") return shared_aperture >> 32;
  if (kind == "private_base") return private_aperture >> 32;
  return 0;
}

}  // namespace emulator
