// Loads and stores.
#include "semantics/addressing.h"
#include "semantics/table.h"

namespace emulator {
namespace {

using Direction = Transfer::Direction;
using Part = Transfer::Part;
namespace place = memory_operand;

// One host access for each lane, so that other threads never see half of a value.
template <int bytes>
void load_lanes(Wave& wave, const Addresses& addresses, Row* rows) {
  for (int lane : wave.active_lanes()) {
    u32 words[bytes / 4];
    if constexpr (bytes == 8) {
      write_as(words,
               __atomic_load_n(reinterpret_cast<u64*>(addresses.of_lane[lane]), __ATOMIC_RELAXED));
    } else {
      __builtin_memcpy(words, addresses.of_lane[lane], bytes);
    }
    for (int word = 0; word < bytes / 4; ++word) rows[word][lane] = words[word];
  }
}

template <int bytes>
void store_lanes(Wave& wave, const Addresses& addresses, const Operand& data) {
  const Row* rows = wave.vectors + data.index;
  const u32 shift = data.field_shift;
  for (int lane : wave.active_lanes()) {
    u32 words[(bytes + 3) / 4];
    for (int word = 0; 4 * word < bytes; ++word) words[word] = rows[word][lane] >> shift;
    if constexpr (bytes == 8) {
      __atomic_store_n(reinterpret_cast<u64*>(addresses.of_lane[lane]), read_as<u64>(words),
                       __ATOMIC_RELAXED);
    } else {
      __builtin_memcpy(addresses.of_lane[lane], words, bytes);
    }
  }
}

u32 read_narrow(const u8* memory, const Transfer& transfer) {
  const u32 value = transfer.bytes == 1 ? *memory : read_as<u16>(memory);
  return transfer.is_signed ? sign_extend(value, 8 * transfer.bytes) : value;
}

template <int bytes>
void load(Wave& wave, const Instruction& instruction) {
  const Transfer& transfer = instruction.semantics->transfer;
  const Operand& destination = instruction.destination;
  Row* rows = wave.vectors + destination.index;
  Addresses addresses;
  resolve(wave, instruction, instruction.immediate, addresses);
  if constexpr (bytes < 4) {
    for (int lane : wave.active_lanes()) {
      rows[0][lane] =
          destination.insert(rows[0][lane], read_narrow(addresses.of_lane[lane], transfer));
    }
  } else {
    if (transfer.pair_stride) {
      Addresses second;
      resolve(wave, instruction, instruction.second_offset, second);
      load_lanes<bytes>(wave, second, rows + bytes / 4);
    }
    load_lanes<bytes>(wave, addresses, rows);
  }
  issue(wave, instruction, addresses);
}

template <int bytes>
void store(Wave& wave, const Instruction& instruction) {
  Addresses addresses;
  resolve(wave, instruction, instruction.immediate, addresses);
  store_lanes<bytes>(wave, addresses, instruction.sources[place::data]);
  if (instruction.semantics->transfer.pair_stride) {
    resolve(wave, instruction, instruction.second_offset, addresses);
    store_lanes<bytes>(wave, addresses, instruction.sources[place::second]);
  }
  issue(wave, instruction, addresses);
}

void load_scalars(Wave& wave, const Instruction& instruction) {
  const Transfer& transfer = instruction.semantics->transfer;
  const u8* memory = resolve_scalar(wave, instruction);
  u32* registers = wave.scalars + instruction.destination.index;
  if (transfer.bytes < 4) {
    *registers = read_narrow(memory, transfer);
  } else {
    __builtin_memcpy(registers, memory, transfer.bytes);
  }
  wave.scoreboard.issue(Queue::scalar_memory, instruction.destination);
}

template <u8 bytes>
Semantics loading(bool is_signed = false, Part part = Part::whole) {
  return {.execute = load<bytes>, .transfer = {Direction::load, bytes, is_signed, part}};
}

template <u8 bytes>
Semantics storing(Part part = Part::whole) {
  return {.execute = store<bytes>, .transfer = {Direction::store, bytes, false, part, 1}};
}

Semantics scalar_loading(u8 bytes, bool is_signed = false) {
  return {.execute = load_scalars, .transfer = {Direction::load, bytes, is_signed}};
}

// The name's start, in every address space and in the spellings before and from gfx11.
constexpr char loads[] = "{{flat,global,scratch,buffer,ds}_load,ds_read}";
constexpr char stores[] = "{{flat,global,scratch,buffer,ds}_store,ds_write}";

template <u8 bytes>
void define_narrow_load(const char* type, bool is_signed) {
  define(Pattern("%s_%s", loads, type), loading<bytes>(is_signed));
  define(Pattern("s_load_%s", type), scalar_loading(bytes, is_signed));
  if (bytes == 2 && is_signed) return;
  define(Pattern("%s_{%s_d16,d16_%s}", loads, type, type),
         loading<bytes>(is_signed, Part::low_half));
  define(Pattern("%s_{%s_d16_hi,d16_hi_%s}", loads, type, type),
         loading<bytes>(is_signed, Part::high_half));
}

template <u8 bytes>
void define_narrow_store(const char* type) {
  define(Pattern("%s_%s", stores, type), storing<bytes>());
  define(Pattern("%s_{%s_d16_hi,d16_hi_%s}", stores, type, type), storing<bytes>(Part::high_half));
}

template <u8 bytes>
void define_wide(const char* type) {
  define(Pattern("%s_%s", loads, type), loading<bytes>());
  define(Pattern("%s_%s", stores, type), storing<bytes>());
  define(Pattern("s_load_%s", type), scalar_loading(bytes));
}

template <u8 bytes>
void define_pairs(const char* old_infix, const char* new_infix, u16 stride) {
  Semantics load = loading<bytes>();
  Semantics store = storing<bytes>();
  load.transfer.pair_stride = store.transfer.pair_stride = stride * bytes;
  store.transfer.data_operands = 2;
  define(Pattern("ds_{read%s,load_%s}_b%d", old_infix, new_infix, 8 * bytes), load);
  define(Pattern("ds_{write%s,store_%s}_b%d", old_infix, new_infix, 8 * bytes), store);
}

}  // namespace

void define_transfers() {
  define_narrow_load<1>("{ubyte,u8}", false);
  define_narrow_load<1>("{sbyte,i8}", true);
  define_narrow_load<2>("{ushort,short,u16,b16}", false);
  define_narrow_load<2>("{sshort,i16}", true);
  define_narrow_store<1>("{byte,b8}");
  define_narrow_store<2>("{short,b16}");
  define_wide<4>("{dword,b32}");
  define_wide<8>("{dwordx2,b64}");
  define_wide<12>("{dwordx3,b96}");
  define_wide<16>("{dwordx4,b128}");
  define("s_load_{dwordx8,b256}", scalar_loading(32));
  define("s_load_{dwordx16,b512}", scalar_loading(64));
  define_pairs<4>("2", "2addr", 1);
  define_pairs<8>("2", "2addr", 1);
  define_pairs<4>("2st64", "2addr_stride64", 64);
  define_pairs<8>("2st64", "2addr_stride64", 64);
}

}  // namespace emulator
