// Reads the generated lists of names. A list is a sequence of words:
//
//   @gfx906   starts a family, which has the opcodes of the one before it, changed as follows
//   .vop2     selects an encoding
//   59        sets the opcode
//   v_fmac    names the opcode (`-` removes it) and moves on to the next
#include "isa/opcodes.h"

#include <pthread.h>

#include <cstdlib>
#include <cstring>

#include "isa/opcodes_gfx10.h"
#include "isa/opcodes_gfx11.h"
#include "isa/opcodes_gfx12.h"
#include "isa/opcodes_gfx9.h"
#include "semantics/table.h"

namespace emulator {
namespace {

constexpr const char* encoding_names[] = {"sop1", "sop2", "sopc",   "sopk",    "sopp",  "smem",
                                          "vop1", "vop2", "vopc",   "vop3",    "vop3p", "vopd",
                                          "ds",   "flat", "global", "scratch", "buffer"};

struct NameList {
  const char* text;
  Family first;
};
constexpr NameList lists_from_gfx9[] = {{gfx9_opcodes, Family::gfx900},
                                        {gfx10_opcodes, Family::gfx1011},
                                        {gfx11_opcodes, Family::gfx1100},
                                        {gfx12_opcodes, Family::gfx1200}};

Encoding encoding_named(const char* name) {
  int index = 0;
  while (std::strcmp(encoding_names[index], name) != 0) ++index;
  return static_cast<Encoding>(index);
}

void read_names(const Chip& chip, OpcodeTable& table) {
  const NameList& list = lists_from_gfx9[chip.generation() - 9];
  int families_left = static_cast<int>(chip.family) - static_cast<int>(list.first) + 1;
  Encoding encoding = Encoding::other;
  u32 number = 0;
  // The table points into this copy for good.
  char* rest = strdup(list.text);
  while (const char* word = strtok_r(rest, " \n", &rest)) {
    if (word[0] == '@') {
      if (families_left-- == 0) break;
    } else if (word[0] == '.') {
      encoding = encoding_named(word + 1);
    } else if (word[0] >= '0' && word[0] <= '9') {
      number = std::atoi(word);
    } else if (word[0] == '-') {
      table.at(encoding, number++) = {};
    } else {
      table.at(encoding, number++) = {word, find_semantics(word), encoding};
    }
  }
}

void add_long_forms(OpcodeTable& table, Encoding encoding, u32 first, u32 count) {
  for (u32 number = 0; number < count; ++number) {
    Opcode& long_form = table.at(Encoding::vop3, first + number);
    if (!long_form.name) long_form = table.at(encoding, number);
  }
}

const OpcodeTable* build_table(const Chip& chip) {
  auto* table = new OpcodeTable;
  read_names(chip, *table);
  add_long_forms(*table, Encoding::vopc, 0, 256);
  add_long_forms(*table, Encoding::vop2, 0x100, 64);
  add_long_forms(*table, Encoding::vop1, chip.generation() == 9 ? 0x140 : 0x180, 128);
  return table;
}

}  // namespace

const OpcodeTable& opcode_table(const Chip& chip) {
  static const OpcodeTable* tables[static_cast<int>(Family::gfx1200) + 1];
  static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock(&mutex);
  const OpcodeTable*& table = tables[static_cast<int>(chip.family)];
  if (!table) table = build_table(chip);
  pthread_mutex_unlock(&mutex);
  return *table;
}

}  // namespace emulator
