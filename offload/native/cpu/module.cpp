// The executor's code objects and kernels, behind the runtime's interfaces.
#include <algorithm>

#include "cpu/executor/executor.h"
#include "cpu/machine.h"

namespace offload {
namespace {

class CpuKernel : public Kernel {
 public:
  explicit CpuKernel(const cpu::Kernel* kernel) : code(kernel) {}

  cudaFuncAttributes attributes() override {
    cudaFuncAttributes result = {};
    result.sharedSizeBytes = layout.staticSharedBytes;
    result.maxThreadsPerBlock = int(layout.maxThreads);
    result.numRegs = 16;
    result.ptxVersion = result.binaryVersion = 70;
    return result;
  }

  void setAttribute(cudaFuncAttribute, int) override {}

  int residentBlocks(int threads, size_t sharedBytes) override {
    const size_t perBlock = std::max<size_t>(sharedBytes + layout.staticSharedBytes, 1);
    return int(
        std::min<size_t>({cpu::kResidentBlocksPerWorker, size_t(kCpuThreadsPerCore / threads),
                          cpu::kMaxSharedBytes / perBlock}));
  }

  const cpu::Kernel* const code;
};

class CpuModule : public Module {
 public:
  CpuModule(Device& owner, const Image& image) : Module(owner) {
    cpu::Status status;
    code_ = cpu::load(image.bytes.data(), image.bytes.size(), status);
    if (!code_) throw Error{cudaError_t(status.error), status.message, true};
  }
  ~CpuModule() override { cpu::unload(code_); }

  std::unique_ptr<Kernel> findKernel(const char* symbol) override {
    const cpu::Kernel* kernel = cpu::find_kernel(code_, symbol);
    return kernel ? std::make_unique<CpuKernel>(kernel) : nullptr;
  }

  Span findVariable(const char* symbol) override {
    Span span;
    span.address = cpu::find_variable(code_, symbol, &span.size);
    return span;
  }

 private:
  cpu::CodeObject* code_;
};

}  // namespace

std::unique_ptr<Module> loadCpuModule(Device& device, const Image& image) {
  return std::make_unique<CpuModule>(device, image);
}

void runCpuKernel(const Launch& launch, const std::vector<char>& arguments) {
  cpu::Launch grid;
  grid.kernel = static_cast<const CpuKernel*>(launch.kernel)->code;
  grid.grid = {launch.grid.x, launch.grid.y, launch.grid.z};
  grid.block = {launch.block.x, launch.block.y, launch.block.z};
  grid.dynamic_shared_bytes = launch.sharedBytes;
  grid.arguments = arguments.data();
  grid.argument_bytes = arguments.size();
  grid.cooperative = launch.cooperative;
  const cpu::Status status = cpu::run(grid);
  if (status.error) throw Error{cudaError_t(status.error), status.message, true};
}

}  // namespace offload
