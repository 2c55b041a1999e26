#include "core/bundle.h"

#include <elf.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdint>
#include <cstring>

#include "core/error.h"

namespace offload {
namespace {

constexpr std::string_view kBundleMagic = "__CLANG_OFFLOAD_BUNDLE__";
constexpr std::string_view kFatbinMagic = "\x50\xed\x55\xba";
constexpr std::string_view kElfMagic = ELFMAG;
constexpr size_t kFormatVersion = 1;
constexpr size_t kMaxEntries = 1024;

[[noreturn]] void failDamaged() {
  fail(cudaErrorInvalidKernelImage, "the code object is damaged or truncated: build it again");
}

// Bytes whose length may be kUnknownSize.
struct Bytes {
  const char* data;
  size_t size;

  bool startsWith(std::string_view magic) const {
    return size >= magic.size() && std::strncmp(data, magic.data(), magic.size()) == 0;
  }

  std::string_view slice(size_t offset, size_t length) const {
    if (offset > size || length > size - offset) failDamaged();
    return {data + offset, length};
  }

  template <typename Value>
  Value read(size_t offset) const {
    Value value;
    std::memcpy(&value, slice(offset, sizeof value).data(), sizeof value);
    return value;
  }
};

struct BundleEntry {
  std::string_view id, content;
};

std::vector<BundleEntry> readEntries(Bytes bytes) {
  struct Header {
    uint64_t offset, size, idLength;
  };
  const auto count = bytes.read<uint64_t>(kBundleMagic.size());
  if (count == 0 || count > kMaxEntries) failDamaged();
  std::vector<BundleEntry> entries;
  size_t position = kBundleMagic.size() + sizeof count;
  while (entries.size() < count) {
    const auto header = bytes.read<Header>(position);
    position += sizeof header;
    entries.push_back(
        {bytes.slice(position, header.idLength), bytes.slice(header.offset, header.size)});
    position += header.idLength;
  }
  return entries;
}

size_t measureElf(Bytes bytes) {
  const auto header = bytes.read<Elf64_Ehdr>(0);
  size_t end = std::max(header.e_shoff + header.e_shnum * sizeof(Elf64_Shdr),
                        header.e_phoff + header.e_phnum * sizeof(Elf64_Phdr));
  for (size_t index = 0; index < header.e_shnum; ++index) {
    const auto section = bytes.read<Elf64_Shdr>(header.e_shoff + index * sizeof(Elf64_Shdr));
    if (section.sh_type != SHT_NOBITS) end = std::max(end, section.sh_offset + section.sh_size);
  }
  return end;
}

size_t measure(Bytes bytes) {
  if (bytes.startsWith(kElfMagic)) return measureElf(bytes);
  if (bytes.startsWith(kFatbinMagic)) {
    const size_t headerBytes = bytes.read<uint16_t>(6), payloadBytes = bytes.read<uint64_t>(8);
    return headerBytes + payloadBytes;
  }
  if (!bytes.startsWith(kBundleMagic)) return strnlen(bytes.data, bytes.size);
  size_t end = 0;
  for (const BundleEntry& entry : readEntries(bytes))
    end = std::max<size_t>(end, entry.content.end() - bytes.data);
  return end;
}

ImageKind kindOfBareImage(Bytes bytes) {
  if (bytes.startsWith(kFatbinMagic)) return ImageKind::fatbin;
  if (bytes.startsWith(kElfMagic)) {
    const int machine = bytes.read<Elf64_Ehdr>(0).e_machine;
    if (machine == EM_AMDGPU) return ImageKind::hsaco;
    if (machine == EM_CUDA) return ImageKind::cubin;
    if (machine == EM_X86_64) return ImageKind::cpu;
  } else if (bytes.slice(0, bytes.size).find(".version") != std::string_view::npos) {
    return ImageKind::ptx;
  }
  fail(cudaErrorInvalidKernelImage,
       "this is not a code object: expected a bundle, an hsaco, a cubin, a fatbin or PTX");
}

// Without a table, the names in the code show which variables may be managed.
std::vector<VariableLayout> guessManagedVariables(std::string_view code) {
  std::vector<VariableLayout> variables;
  for (size_t end = 0; (end = code.find(kManagedValueSuffix, end + 1)) != code.npos;) {
    size_t start = end;
    while (start > 0 && (std::isalnum(uint8_t(code[start - 1])) || code[start - 1] == '_')) --start;
    const std::string symbol(code.substr(start, end - start));
    const auto isThis = [&](const VariableLayout& known) { return known.symbol == symbol; };
    if (std::none_of(variables.begin(), variables.end(), isThis))
      variables.push_back({symbol, VariableSpace::managed, 0});
  }
  return variables;
}

Image bareImage(Bytes bytes) {
  // The vendors' loaders take no length, so a truncated file must stop here.
  if (measure(bytes) > bytes.size) failDamaged();
  Image image = {};
  image.kind = kindOfBareImage(bytes);
  image.bytes = bytes.slice(0, bytes.size);
  image.variables = guessManagedVariables(image.bytes);
  return image;
}

// The words of the launch table that offload/bundle.py writes.
class LaunchTable {
 public:
  explicit LaunchTable(std::string_view text) : rest_(text) {}

  bool atEnd() const { return rest_.empty(); }

  std::string_view word() {
    const size_t end = rest_.find_first_of(" \n");
    if (end == std::string_view::npos) failDamaged();
    const std::string_view result = rest_.substr(0, end);
    rest_.remove_prefix(end + 1);
    return result;
  }

  size_t number() {
    const std::string_view text = word();
    size_t value = 0;
    if (std::from_chars(text.begin(), text.end(), value).ptr != text.end()) failDamaged();
    return value;
  }

 private:
  std::string_view rest_;
};

ImageKind imageKind(std::string_view name) {
  if (name == "hsaco") return ImageKind::hsaco;
  if (name == "ptx") return ImageKind::ptx;
  if (name == "cubin") return ImageKind::cubin;
  if (name == "cpu") return ImageKind::cpu;
  if (name != "ir") failDamaged();
  failAloud(cudaErrorInvalidKernelImage,
            "the device code was compiled with -rdc and never linked: link with pyoffload build");
}

Image readImage(LaunchTable& table, const std::vector<BundleEntry>& entries) {
  Image image = {};
  const std::string_view id = table.word();
  image.kind = imageKind(table.word());
  image.architecture = table.word();
  image.waveSize = int(table.number());
  for (const BundleEntry& entry : entries)
    if (entry.id == id) image.bytes = entry.content;
  if (image.bytes.empty()) failDamaged();
  return image;
}

KernelLayout readKernel(LaunchTable& table) {
  KernelLayout kernel;
  kernel.symbol = table.word();
  kernel.maxThreads = table.number();
  kernel.staticSharedBytes = table.number();
  kernel.argumentBytes = table.number();
  for (size_t count = table.number(); count > 0; --count) {
    const size_t offset = table.number(), size = table.number();
    if (offset > kernel.argumentBytes || size > kernel.argumentBytes - offset) failDamaged();
    kernel.parameters.push_back({offset, size});
  }
  return kernel;
}

VariableLayout readVariable(LaunchTable& table) {
  VariableLayout variable;
  variable.symbol = table.word();
  const std::string_view space = table.word();
  variable.space = space == "managed"    ? VariableSpace::managed
                   : space == "constant" ? VariableSpace::constant
                                         : VariableSpace::device;
  variable.size = table.number();
  return variable;
}

// Adler-32 of the entries, without the part of the table that starts at `tableEnd`.
uint32_t checksumOf(std::vector<BundleEntry> entries, const char* tableEnd) {
  constexpr uint64_t kModulus = 65521;
  constexpr size_t kBytesBetweenReductions = 1 << 20;
  std::string_view& table = entries.front().content;
  table = table.substr(0, tableEnd - table.data());
  uint64_t sum = 1, sumOfSums = 0;
  for (const BundleEntry& entry : entries) {
    for (size_t start = 0; start < entry.content.size(); start += kBytesBetweenReductions) {
      for (const uint8_t byte : entry.content.substr(start, kBytesBetweenReductions)) {
        sum += byte;
        sumOfSums += sum;
      }
      sum %= kModulus;
      sumOfSums %= kModulus;
    }
  }
  return uint32_t(sumOfSums << 16 | sum);
}

std::vector<Image> readOurImages(const std::vector<BundleEntry>& entries, bool verifies) {
  LaunchTable table(entries.front().content);
  table.word();
  if (table.number() > kFormatVersion) {
    failAloud(cudaErrorInvalidKernelImage,
              "the code object was written by a newer pyoffload: rebuild this program with it");
  }
  std::vector<Image> images;
  while (!table.atEnd()) {
    const std::string_view record = table.word();
    if (record == "image") {
      images.push_back(readImage(table, entries));
    } else if (record == "kernel" && !images.empty()) {
      images.back().kernels.push_back(readKernel(table));
    } else if (record == "variable" && !images.empty()) {
      images.back().variables.push_back(readVariable(table));
    } else if (record == "checksum") {
      const size_t expected = table.number();
      if (!table.atEnd() || (verifies && expected != checksumOf(entries, record.data()))) break;
      return images;
    } else {
      break;
    }
  }
  failDamaged();
}

// What `hipcc --genco` writes: an entry's name ends in "--" and its architecture.
std::vector<Image> readForeignImages(const std::vector<BundleEntry>& entries) {
  std::vector<Image> images;
  for (const BundleEntry& entry : entries) {
    const size_t separator = entry.id.rfind("--");
    if (entry.content.empty() || separator == std::string_view::npos) continue;
    images.push_back(bareImage({entry.content.data(), entry.content.size()}));
    images.back().architecture = entry.id.substr(separator + 2);
  }
  return images;
}

}  // namespace

const KernelLayout* Image::findKernel(std::string_view symbol) const {
  for (const KernelLayout& kernel : kernels)
    if (kernel.symbol == symbol) return &kernel;
  return nullptr;
}

size_t measureCode(const void* code) {
  return measure({static_cast<const char*>(code), kUnknownSize});
}

std::vector<Image> readImages(const void* code, size_t size) {
  const Bytes bytes = {static_cast<const char*>(code),
                       size == kUnknownSize ? measureCode(code) : size};
  if (!bytes.startsWith(kBundleMagic)) return {bareImage(bytes)};
  const std::vector<BundleEntry> entries = readEntries(bytes);
  const bool isOurs = entries.front().content.substr(0, 10) == "pyoffload ";
  // Code without a size is part of the program, and as sound as the rest of it.
  return isOurs ? readOurImages(entries, size != kUnknownSize) : readForeignImages(entries);
}

std::string describeImages(const std::vector<Image>& images) {
  std::string list;
  for (const Image& image : images) {
    std::string name = image.architecture;
    if (name.empty()) {
      name = image.kind == ImageKind::hsaco ? "AMD"
             : image.kind == ImageKind::cpu ? "cpu"
                                            : "NVIDIA";
    }
    if ((", " + list + ",").find(", " + name + ",") != std::string::npos) continue;
    list += (list.empty() ? "" : ", ") + name;
  }
  return list.empty() ? "no device" : list;
}

}  // namespace offload
