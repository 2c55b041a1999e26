#include "loader/code_object.h"

#include <elf.h>
#include <sys/mman.h>

#include <cstring>

#include "machine/memory_map.h"

namespace emulator {
namespace {

constexpr u32 metadata_note = 32;
constexpr u32 absolute_relocation = 3;
constexpr u32 relative_relocation = 13;
// Scalar loads may read this far past the last variable.
constexpr u64 padding = 64;

template <typename Entry>
std::vector<Entry> read_table(const char* start, u64 count) {
  std::vector<Entry> entries(count);
  if (count) std::memcpy(entries.data(), start, count * sizeof(Entry));
  return entries;
}

}  // namespace

class CodeObject::Elf {
 public:
  Elf(const Chip& chip, const void* image) : bytes(static_cast<const char*>(image)) {
    if (std::strncmp(bytes, ELFMAG, SELFMAG) != 0) throw BadImage{"it is not an ELF file"};
    const auto header = read_as<Elf64_Ehdr>(bytes);
    if (header.e_machine != EM_AMDGPU || header.e_type != ET_DYN)
      throw BadImage{"it is not a linked AMD code object"};
    if (bits(header.e_flags, 7, 0) != chip.elf_machine)
      throw BadImage{"it was built for another chip"};
    segments = read_table<Elf64_Phdr>(bytes + header.e_phoff, header.e_phnum);
    sections = read_table<Elf64_Shdr>(bytes + header.e_shoff, header.e_shnum);
  }

  template <typename Entry>
  std::vector<Entry> entries(const Elf64_Shdr& section) const {
    return read_table<Entry>(bytes + section.sh_offset, section.sh_size / sizeof(Entry));
  }

  const Elf64_Shdr& linked_to(const Elf64_Shdr& section) const {
    if (section.sh_link >= sections.size())
      throw BadImage{"a section links to one that is missing"};
    return sections[section.sh_link];
  }

  const Elf64_Shdr& code() const {
    for (const Elf64_Shdr& section : sections) {
      if (section.sh_flags & SHF_EXECINSTR) return section;
    }
    static constexpr Elf64_Shdr none = {};
    return none;
  }

  std::string metadata() const {
    for (const Elf64_Phdr& segment : segments) {
      if (segment.p_type != PT_NOTE) continue;
      const char* note = bytes + segment.p_offset;
      for (const char* end = note + segment.p_filesz; note + sizeof(Elf64_Nhdr) <= end;) {
        const auto header = read_as<Elf64_Nhdr>(note);
        const char* contents = note + sizeof header + round_up(header.n_namesz, 4);
        note = contents + round_up(header.n_descsz, 4);
        if (header.n_type == metadata_note && note <= end) return {contents, header.n_descsz};
      }
    }
    throw BadImage{"it has no metadata"};
  }

  const char* bytes;
  std::vector<Elf64_Phdr> segments;
  std::vector<Elf64_Shdr> sections;
};

CodeObject::Mapping::~Mapping() {
  if (begin) munmap(begin, size);
}

CodeObject::CodeObject(const Chip& chip, const void* image, int device)
    : chip_(chip), wave_size_(chip.wave_size()) {
  const Elf elf(chip, image);
  metadata_ = elf.metadata();
  map_segments(elf);
  read_symbols(elf);
  relocate(elf);
  read_kernels();
  const Elf64_Shdr& code = elf.code();
  program_ = new Program(chip, wave_size_, place(code.sh_addr, code.sh_size), code.sh_size);
  for (const Kernel& kernel : kernels_) {
    if (program_->find(kernel.entry)) continue;
    delete program_;
    throw BadImage{"a kernel starts outside the code"};
  }
  memory_map::add({.begin = reinterpret_cast<u64>(mapping_.begin),
                   .size = mapping_.size - padding,
                   .kind = Region::Kind::code_object,
                   .device = device,
                   .program = program_});
}

CodeObject::~CodeObject() {
  memory_map::remove(reinterpret_cast<u64>(mapping_.begin));
  delete program_;
}

u8* CodeObject::place(u64 offset, u64 size) const {
  if (offset > mapping_.size || size > mapping_.size - offset)
    throw BadImage{"it refers to an address outside itself"};
  return mapping_.begin + offset;
}

void CodeObject::map_segments(const Elf& elf) {
  u64 size = 0;
  for (const Elf64_Phdr& segment : elf.segments) {
    if (segment.p_type == PT_LOAD) size = std::max(size, segment.p_vaddr + segment.p_memsz);
  }
  void* memory =
      mmap(nullptr, size + padding, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw BadImage{"there is no memory for its variables"};
  mapping_.begin = static_cast<u8*>(memory);
  mapping_.size = size + padding;
  for (const Elf64_Phdr& segment : elf.segments) {
    if (segment.p_type != PT_LOAD) continue;
    std::memcpy(place(segment.p_vaddr, segment.p_filesz), elf.bytes + segment.p_offset,
                segment.p_filesz);
  }
}

void CodeObject::read_symbols(const Elf& elf) {
  for (const Elf64_Shdr& section : elf.sections) {
    if (section.sh_type != SHT_SYMTAB && section.sh_type != SHT_DYNSYM) continue;
    const char* names = elf.bytes + elf.linked_to(section).sh_offset;
    for (const Elf64_Sym& symbol : elf.entries<Elf64_Sym>(section)) {
      const int type = ELF64_ST_TYPE(symbol.st_info);
      // Any function may be named in a message, but HIP finds only the variables that are exported.
      const bool is_wanted =
          type == STT_FUNC || (type == STT_OBJECT && section.sh_type == SHT_DYNSYM);
      if (!is_wanted || symbol.st_shndx == SHN_UNDEF) continue;
      const u64 address = reinterpret_cast<u64>(place(symbol.st_value, symbol.st_size));
      symbols_.push_back({names + symbol.st_name, address, symbol.st_size, type == STT_FUNC});
    }
  }
}

void CodeObject::relocate(const Elf& elf) {
  for (const Elf64_Shdr& section : elf.sections) {
    if (section.sh_type != SHT_RELA || !(section.sh_flags & SHF_ALLOC)) continue;
    const auto symbols = elf.entries<Elf64_Sym>(elf.linked_to(section));
    for (const Elf64_Rela& relocation : elf.entries<Elf64_Rela>(section)) {
      const u32 type = ELF64_R_TYPE(relocation.r_info);
      const u32 symbol = ELF64_R_SYM(relocation.r_info);
      u64 value = reinterpret_cast<u64>(mapping_.begin) + relocation.r_addend;
      if (type == absolute_relocation) {
        if (symbol >= symbols.size() || symbols[symbol].st_shndx == SHN_UNDEF)
          throw BadImage{"it uses a symbol that it does not define"};
        value += symbols[symbol].st_value;
      } else if (type != relative_relocation) {
        throw BadImage{"it has a relocation of an unknown kind"};
      }
      write_as(place(relocation.r_offset, sizeof value), value);
    }
  }
}

void CodeObject::read_kernels() {
  const Metadata metadata = read_message_pack(metadata_);
  for (const Metadata& entry : metadata["amdhsa.kernels"].items) {
    const Symbol* symbol = variable(entry[".symbol"].text);
    if (!symbol || symbol->size != sizeof(KernelDescriptor))
      throw BadImage{"a kernel has no descriptor"};
    Kernel& kernel = kernels_.emplace_back();
    kernel.code_object = this;
    kernel.name = entry[".name"].text;
    kernel.descriptor = read_as<KernelDescriptor>(reinterpret_cast<const void*>(symbol->address));
    kernel.entry = symbol->address + kernel.descriptor.entry_offset;
    kernel.max_threads = entry[".max_flat_workgroup_size"].number;
    kernel.vector_registers = entry[".vgpr_count"].number;
    kernel.descriptor.argument_bytes = entry[".kernarg_segment_size"].number;
    wave_size_ = entry[".wavefront_size"].number == 32 ? 32 : 64;
    for (const Metadata& item : entry[".args"].items) {
      const Argument argument = {item[".value_kind"].text, static_cast<u32>(item[".offset"].number),
                                 static_cast<u32>(item[".size"].number)};
      if (u64{argument.offset} + argument.size > kernel.descriptor.argument_bytes)
        throw BadImage{"an argument lies outside its kernel's arguments"};
      kernel.arguments.push_back(argument);
    }
  }
}

const Kernel* CodeObject::kernel(std::string_view name) const {
  for (const Kernel& kernel : kernels_) {
    if (kernel.name == name) return &kernel;
  }
  return nullptr;
}

const Symbol* CodeObject::variable(std::string_view name) const {
  for (const Symbol& symbol : symbols_) {
    if (!symbol.is_function && symbol.name == name) return &symbol;
  }
  return nullptr;
}

const Symbol* CodeObject::function_at(u64 address) const {
  for (const Symbol& symbol : symbols_) {
    if (symbol.is_function && address - symbol.address < symbol.size) return &symbol;
  }
  return nullptr;
}

}  // namespace emulator
