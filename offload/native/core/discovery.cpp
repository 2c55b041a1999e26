// Finds the machine's devices, chooses those that the program runs on, and parts from them at exit.
#include <strings.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "core/context.h"
#include "core/entry.h"
#include "core/process.h"
#include "core/program.h"
#include "core/stream.h"
#include "core/thread.h"

namespace offload {
namespace {

using Contexts = std::vector<Context*>;

struct KindInfo {
  DeviceKind kind;
  const char* name;
  DeviceList (*open)();
};

// In order of preference, which is also the order of DeviceKind.
constexpr KindInfo kKinds[] = {
    {DeviceKind::nvidia, "nvidia", openNvidiaDevices},
    {DeviceKind::amd, "amd", openAmdDevices},
    {DeviceKind::cpu, "cpu", openCpuDevices},
};

struct Machine {
  std::recursive_mutex mutex;
  Contexts opened[std::size(kKinds)];
  Contexts visible;
  std::atomic<bool> chosen{false}, prefersCpu{false};
};

// Programs often end without waiting, and should still see their kernels' output and faults.
// A kernel that never ends must not hold the exit up, though.
void finishAtExit(Context& context) {
  constexpr int kPatienceMilliseconds = 2000;
  if (!context.isActive() || context.fault() != cudaSuccess) return;
  const UseContext scope(context);
  entry([&] {
    for (int waited = 0; !allStreamsIdle(context); ++waited) {
      if (waited == kPatienceMilliseconds) return;
      usleep(1000);
    }
    context.wait([&] { context.device.synchronize(cudaStream_t{}); });
  });
}

void finishAllAtExit() {
  if (forkedAfterUse()) return;
  for (const Contexts& contexts : shared<Machine>().opened)
    for (Context* context : contexts) finishAtExit(*context);
}

DeviceKind kindFor(const Image& image) {
  if (image.kind == ImageKind::cpu) return DeviceKind::cpu;
  return image.kind == ImageKind::hsaco ? DeviceKind::amd : DeviceKind::nvidia;
}

Contexts contextsIfAny(DeviceKind kind) {
  try {
    return contextsOf(kind);
  } catch (const Error&) {
    return {};
  }
}

Contexts requestedContexts(const char* request) {
  const size_t nameLength = std::strcspn(request, ":");
  const char* const number = request[nameLength] ? request + nameLength + 1 : nullptr;
  const bool numberIsValid = !number || (*number && !number[std::strspn(number, "0123456789")]);
  for (const KindInfo& kind : kKinds) {
    if (std::strlen(kind.name) != nameLength || strncasecmp(request, kind.name, nameLength) != 0)
      continue;
    if (!numberIsValid) break;
    Contexts contexts;
    try {
      contexts = contextsOf(kind.kind);
    } catch (const Error& error) {
      failAloud(cudaErrorNoDevice, "PYOFFLOAD_DEVICE is %s, but %s", request,
                error.explanation.c_str());
    }
    if (!number) return contexts;
    const size_t index = std::strtoull(number, nullptr, 10);
    if (index < contexts.size()) return {contexts[index]};
    failAloud(cudaErrorNoDevice, "PYOFFLOAD_DEVICE is %s, but the last device here is %s:%zu",
              request, kind.name, contexts.size() - 1);
  }
  failAloud(cudaErrorNoDevice,
            "PYOFFLOAD_DEVICE is \"%s\": it must be cpu, nvidia or amd, with an optional :NUMBER",
            request);
}

[[noreturn]] void failWithoutCode(const std::vector<Program*>& programs) {
  std::string found, architecture = "cpu";
  for (DeviceKind kind : {DeviceKind::nvidia, DeviceKind::amd}) {
    try {
      for (Context* context : contextsOf(kind)) {
        found += "\n    " + describe(context->device);
        architecture = context->device.info().architecture;
      }
    } catch (const Error& error) {
      found += "\n    " + error.explanation;
    }
  }
  const std::vector<Image>& images = programs.front()->images();
  const bool canEmulate = std::any_of(images.begin(), images.end(), [](const Image& image) {
    return image.kind == ImageKind::hsaco;
  });
  failAloud(architecture == "cpu" ? cudaErrorNoDevice : cudaErrorNoKernelImageForDevice,
            "this program has no device to run on\n  it holds code for %s\n  this machine has:%s\n"
            "  fix: build it again with --arch %s%s",
            describeImages(images).c_str(), found.c_str(),
            architecture.substr(0, architecture.find(':')).c_str(),
            canEmulate ? ", or start it with `pyoffload run PROGRAM --emulate`" : "");
}

// The devices of one kind that can run at least `needed` of the programs.
Contexts capableContexts(DeviceKind kind, const std::vector<Program*>& programs, size_t needed) {
  size_t candidates = 0;
  for (Program* program : programs) {
    const std::vector<Image>& images = program->images();
    candidates += std::any_of(images.begin(), images.end(),
                              [&](const Image& image) { return kindFor(image) == kind; });
  }
  // Opening a vendor's driver is slow, so it needs a reason.
  if (candidates < needed) return {};
  Contexts capable;
  for (Context* context : contextsIfAny(kind)) {
    size_t runnable = 0;
    for (Program* program : programs) runnable += program->bestImage(context->device) != nullptr;
    if (runnable >= needed) capable.push_back(context);
  }
  return capable;
}

Contexts chooseContexts() {
  const char* request = std::getenv("PYOFFLOAD_DEVICE");
  if (request && *request) return requestedContexts(request);
  std::vector<Program*> programs;
  for (Program* program : registeredPrograms())
    if (!program->images().empty()) programs.push_back(program);
  if (programs.empty() && shared<Machine>().prefersCpu) return contextsOf(DeviceKind::cpu);
  // Best is a device for all of the code. Otherwise the library that lacks code fails when used.
  for (size_t needed : {programs.size(), size_t(1)}) {
    for (const KindInfo& kind : kKinds) {
      const Contexts capable = capableContexts(kind.kind, programs, needed);
      if (!capable.empty()) return capable;
    }
  }
  failWithoutCode(programs);
}

}  // namespace

const Contexts& contextsOf(DeviceKind kind) {
  Machine& machine = shared<Machine>();
  const std::lock_guard lock(machine.mutex);
  Contexts& contexts = machine.opened[int(kind)];
  if (!contexts.empty()) return contexts;
  for (auto& device : kKinds[int(kind)].open()) contexts.push_back(new Context(std::move(device)));
  markInUse();
  // Registered after the vendor's own handlers, so that it runs before them.
  std::atexit(finishAllAtExit);
  return contexts;
}

void preferCpu() { shared<Machine>().prefersCpu = true; }

const Contexts& visibleContexts() {
  Machine& machine = shared<Machine>();
  if (!machine.chosen.load(std::memory_order_acquire)) {
    const std::lock_guard lock(machine.mutex);
    if (!machine.chosen) machine.visible = chooseContexts();
    machine.chosen = true;
  }
  return machine.visible;
}

Context& visibleContext(int number) {
  const Contexts& visible = visibleContexts();
  if (size_t(number) >= visible.size())
    fail(cudaErrorInvalidDevice, "there is no device %d: the last is %zu", number,
         visible.size() - 1);
  return *visible[number];
}

int deviceNumber(const Context& context) {
  Machine& machine = shared<Machine>();
  if (machine.chosen) {
    const auto found = std::find(machine.visible.begin(), machine.visible.end(), &context);
    if (found != machine.visible.end()) return int(found - machine.visible.begin());
  }
  return context.device.info().ordinal;
}

}  // namespace offload
