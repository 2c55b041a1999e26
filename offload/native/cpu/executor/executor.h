// Runs kernels on the CPU. This header is all that the runtime's CPU device sees.
// Every function may be called from any thread.
#pragma once

#include <cstddef>
#include <string>

namespace offload::cpu {

constexpr unsigned kMaxThreadsPerBlock = 1024;
// The most dynamic shared memory that a block can have once a kernel has opted in.
constexpr size_t kMaxSharedBytes = 227 * 1024;
// How many blocks for each worker a cooperative launch may hold at once, whatever their size.
constexpr unsigned kResidentBlocksPerWorker = 4;

struct Status {
  int error = 0;        // A cudaError_t value; 0 is success.
  std::string message;  // What happened and where, in full sentences; nothing has been printed.
};

// Both stay valid until the code object is unloaded.
struct CodeObject;
struct Kernel;

// Returns null and fills `status` on failure. The bytes are copied.
CodeObject* load(const void* bytes, size_t size, Status& status);
// No kernel of the code object may be running.
void unload(CodeObject* code);

// Both take the symbol's mangled name and return null if there is no such symbol.
const Kernel* find_kernel(const CodeObject* code, const char* name);
void* find_variable(const CodeObject* code, const char* name, size_t* size = nullptr);

struct Extent {
  unsigned x = 1, y = 1, z = 1;
};

// The caller has checked the extents and the shared memory against the limits above.
struct Launch {
  const Kernel* kernel = nullptr;
  Extent grid, block;
  size_t dynamic_shared_bytes = 0;
  const void* arguments = nullptr;  // One packed buffer, at any alignment.
  size_t argument_bytes = 0;
  bool cooperative = false;
};

// Returns when the grid has finished or failed. The calling thread works too, and grids started
// from several threads run side by side.
Status run(const Launch& launch);

// The cores that this process may use, or PYOFFLOAD_CPU_THREADS: the "multiprocessor" count.
unsigned worker_count();

// cudaLimitStackSize. It starts at 1024, and applies to later launches.
size_t stack_limit();
void set_stack_limit(size_t bytes);

// Memory that kernels may touch. It goes through here so that --check knows its bounds and
// which of its bytes have been written.
enum class Memory { kDevice, kManaged, kPinned };

// At least 256-byte aligned. Returns null when there is no room.
void* allocate(size_t bytes, Memory kind);
void release(void* address);
// Whether code that was built with --check has been loaded.
bool is_checking_memory();
// A pool lends so many bytes of an allocation, with no contents; or 0, once it has them back.
void note_lent(void* address, size_t bytes);
// Host memory that the program owns and has registered.
void register_host_memory(void* address, size_t bytes);
void unregister_host_memory(void* address);
// Call these for every memset and copy. Addresses outside device memory are ignored.
void note_written(void* address, size_t bytes);
void note_copied(void* destination, const void* source, size_t bytes);

// What --check has found since the last call. After the first call, reports are kept for the next
// one instead of being printed, and leave the exit status alone.
std::string take_check_reports();

}  // namespace offload::cpu
