// An hsaco, loaded and relocated in host memory.
#pragma once

#include <string>
#include <vector>

#include "decode/program.h"
#include "loader/message_pack.h"

namespace emulator {

class CodeObject;

// As LLVM's AMDGPU guide lays it out.
struct KernelDescriptor {
  u32 shared_bytes;
  u32 private_bytes;
  u32 argument_bytes;
  u8 reserved0[4];
  i64 entry_offset;
  u8 reserved1[20];
  u32 resources3;
  u32 resources1;
  u32 resources2;
  u16 properties;
  u16 preloaded_arguments;
  u8 reserved2[4];

  bool has_dynamic_stack() const { return bit(properties, 11); }
};
static_assert(sizeof(KernelDescriptor) == 64);

struct Argument {
  std::string_view kind;
  u32 offset;
  u32 size;

  bool is_hidden() const { return kind.starts_with("hidden_"); }
};

struct Kernel {
  const CodeObject* code_object;
  std::string_view name;
  KernelDescriptor descriptor;
  u64 entry;
  std::vector<Argument> arguments;
  u32 max_threads;
  u32 vector_registers;
};

struct Symbol {
  std::string name;
  u64 address;
  u64 size;
  bool is_function;
};

class CodeObject {
 public:
  // Throws BadImage. Like HIP's loader, it trusts the image's headers for its size.
  CodeObject(const Chip& chip, const void* image, int device);
  CodeObject(const CodeObject&) = delete;
  ~CodeObject();

  const Chip& chip() const { return chip_; }
  const Program& program() const { return *program_; }
  int wave_size() const { return wave_size_; }
  // Each is null if there is none.
  const Kernel* kernel(std::string_view name) const;
  const Symbol* variable(std::string_view name) const;
  const Symbol* function_at(u64 address) const;

 private:
  class Elf;
  // Unmaps the image even if the constructor throws.
  struct Mapping {
    u8* begin = nullptr;
    u64 size = 0;
    ~Mapping();
  };

  void map_segments(const Elf& elf);
  void read_symbols(const Elf& elf);
  void relocate(const Elf& elf);
  void read_kernels();
  u8* place(u64 offset, u64 size) const;

  const Chip& chip_;
  Mapping mapping_;
  std::string metadata_;
  std::vector<Symbol> symbols_;
  std::vector<Kernel> kernels_;
  int wave_size_;
  const Program* program_ = nullptr;
};

}  // namespace emulator
