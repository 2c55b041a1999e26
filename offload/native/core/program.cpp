#include "core/program.h"

#include <algorithm>

#include "core/allocations.h"
#include "core/graphs.h"
#include "services/side_stream.h"

namespace offload {

struct Program::Instance {
  Context* context;
  const Image* image;
  std::unique_ptr<Module> module;
  std::map<std::string, std::unique_ptr<Kernel>> kernels;
  std::map<std::string, Span> variables;
  std::vector<void*> ownManaged;
};

namespace {

void rememberVariable(Context& context, Span span, MemoryKind kind) {
  rememberAllocation(
      {static_cast<char*>(span.address), span.size, kind, &context, Origin::variable});
}

void describeKernel(Kernel& kernel, const Image& image, const std::string& symbol,
                    const LaunchLimits& limits) {
  if (const KernelLayout* layout = image.findKernel(symbol)) {
    kernel.layout = *layout;
    kernel.parametersKnown = true;
  }
  const size_t declaredThreads = kernel.layout.maxThreads;
  kernel.layout.symbol = symbol;
  const cudaFuncAttributes attributes = kernel.attributes();
  // A kernel's registers may allow fewer threads than its bound, which the device then reports.
  kernel.layout.maxThreads = declaredThreads ? declaredThreads : limits.threadsPerBlock;
  kernel.layout.staticSharedBytes = attributes.sharedSizeBytes;
  kernel.maxDynamicSharedBytes =
      limits.sharedBytes - std::min(limits.sharedBytes, attributes.sharedSizeBytes);
}

}  // namespace

Program::Program(const void* embeddedCode) : embeddedCode_(embeddedCode) {}

Program::Program(std::string code) : ownCode_(std::move(code)) {}

Program::~Program() = default;

const std::vector<Image>& Program::images() {
  const std::lock_guard lock(mutex_);
  if (!imagesRead_) {
    images_ = embeddedCode_ ? readImages(embeddedCode_, kUnknownSize)
                            : readImages(ownCode_.data(), ownCode_.size());
    imagesRead_ = true;
  }
  return images_;
}

const Image* Program::bestImage(Device& device) {
  const Image* best = nullptr;
  for (const Image& image : images())
    if (device.rank(image) > (best ? device.rank(*best) : 0)) best = &image;
  return best;
}

std::unique_ptr<Program::Instance> Program::instantiate(Context& context) {
  Device& device = context.use();
  const Image* image = bestImage(device);
  if (!image) {
    const std::string& architecture = device.info().architecture;
    failAloud(cudaErrorNoKernelImageForDevice,
              "the code was built for %s, and cannot run on %s: build it again with --arch %s",
              describeImages(images_).c_str(), describe(device).c_str(),
              architecture.substr(0, architecture.find(':')).c_str());
  }
  try {
    return std::unique_ptr<Instance>(
        new Instance{&context, image, device.load(*image), {}, {}, {}});
  } catch (const Error& error) {
    // A cubin from a newer ptxas than the driver knows still has its PTX.
    if (image->kind != ImageKind::cubin || isSticky(error.code)) throw;
    const Image* ptx = nullptr;
    for (const Image& other : images_)
      if (other.kind == ImageKind::ptx && device.rank(other) > (ptx ? device.rank(*ptx) : 0))
        ptx = &other;
    if (!ptx) throw;
    return std::unique_ptr<Instance>(new Instance{&context, ptx, device.load(*ptx), {}, {}, {}});
  }
}

void Program::connectVariables(Instance& instance) {
  Context& context = *instance.context;
  for (const VariableLayout& variable : instance.image->variables) {
    Span span = instance.module->findVariable(variable.symbol.c_str());
    if (!span.address) continue;
    if (variable.space != VariableSpace::managed) {
      span.size = variable.size;
      rememberVariable(context, span, MemoryKind::device);
      instance.variables[variable.symbol] = span;
      continue;
    }
    const Span initial =
        instance.module->findVariable((variable.symbol + kManagedValueSuffix).c_str());
    Span value = {nullptr, variable.size ? variable.size : initial.size};
    if (value.size == 0) continue;
    SideStream stream(context.device);
    if (const auto known = sharedManaged_.find(variable.symbol); known != sharedManaged_.end()) {
      value.address = *known->second;
    } else {
      value.address = context.device.allocate(MemoryKind::managed, value.size, cudaMemAttachGlobal);
      instance.ownManaged.push_back(value.address);
      rememberVariable(context, value, MemoryKind::managed);
      if (initial.address) stream.write(value.address, initial.address, value.size);
    }
    stream.write(span.address, &value.address, sizeof value.address);
    instance.variables[variable.symbol] = value;
  }
}

Program::Instance& Program::instance(Context& context) {
  for (const auto& each : instances_)
    if (each->context == &context) return *each;
  // A first launch may come during a capture.
  const RelaxedCapture relaxed(context.device);
  instances_.push_back(instantiate(context));
  try {
    connectVariables(*instances_.back());
    context.services.attach(*instances_.back()->module, instances_.back()->image->bytes);
  } catch (const Error&) {
    unload(context);
    throw;
  }
  return *instances_.back();
}

void Program::load(Context& context) {
  const std::lock_guard lock(mutex_);
  instance(context);
}

Kernel& Program::kernel(Context& context, const std::string& symbol) {
  const std::lock_guard lock(mutex_);
  Instance& loaded = instance(context);
  if (const auto known = loaded.kernels.find(symbol); known != loaded.kernels.end())
    return *known->second;
  std::unique_ptr<Kernel> kernel = loaded.module->findKernel(symbol.c_str());
  if (!kernel) fail(cudaErrorSymbolNotFound, "the module has no kernel %s", symbol.c_str());
  kernel->module = loaded.module.get();
  describeKernel(*kernel, *loaded.image, symbol, context.limits);
  rememberKernel(*kernel);
  return *(loaded.kernels[symbol] = std::move(kernel));
}

Span Program::variable(Context& context, const std::string& symbol) {
  const std::lock_guard lock(mutex_);
  Instance& loaded = instance(context);
  if (const auto known = loaded.variables.find(symbol); known != loaded.variables.end())
    return known->second;
  const Span span = loaded.module->findVariable(symbol.c_str());
  if (!span.address) fail(cudaErrorSymbolNotFound, "the module has no variable %s", symbol.c_str());
  rememberVariable(context, span, MemoryKind::device);
  return loaded.variables[symbol] = span;
}

void Program::unload(Context& context) {
  const std::lock_guard lock(mutex_);
  const auto found = std::find_if(instances_.begin(), instances_.end(),
                                  [&](const auto& each) { return each->context == &context; });
  if (found == instances_.end()) return;
  const std::unique_ptr<Instance> loaded = std::move(*found);
  instances_.erase(found);
  context.services.detach(*loaded->module);
  for (const auto& [symbol, kernel] : loaded->kernels) forgetKernel(*kernel);
  for (const auto& [symbol, span] : loaded->variables)
    if (!sharedManaged_.count(symbol)) forgetAllocation(span.address);
  for (void* memory : loaded->ownManaged)
    despiteFault([&] { context.device.release(MemoryKind::managed, memory); });
}

void Program::shareManaged(const std::string& symbol, void* const* hostPointer) {
  const std::lock_guard lock(mutex_);
  sharedManaged_[symbol] = hostPointer;
}

std::vector<Context*> Program::contexts() {
  const std::lock_guard lock(mutex_);
  std::vector<Context*> contexts;
  for (const auto& each : instances_) contexts.push_back(each->context);
  return contexts;
}

}  // namespace offload
