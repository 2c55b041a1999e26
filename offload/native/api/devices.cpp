// Choosing, configuring and resetting devices, and access between them.
#include <cstdio>

#include "api/dialects.h"
#include "core/capture.h"
#include "core/entry.h"

using namespace offload;

namespace {

bool isServiceLimit(cudaLimit limit) {
  if (unsigned(limit) > cudaLimitPersistingL2CacheSize)
    fail(cudaErrorInvalidValue, "%d is not a limit", int(limit));
  return limit == cudaLimitPrintfFifoSize || limit == cudaLimitMallocHeapSize;
}

bool canAccessPeer(int device, int peer) {
  Device &first = visibleContext(device).device, &second = visibleContext(peer).device;
  return device != peer && first.canAccessPeer(second);
}

uint64_t peerBit(const Context& peer) { return uint64_t(1) << peer.device.info().ordinal; }

}  // namespace

namespace offload {

void setDeviceFlags(Context& context, unsigned flags) {
  constexpr unsigned kKnown = 0xff;
  const unsigned schedule = flags & cudaDeviceScheduleMask;
  require(!(flags & ~kKnown) && !(schedule & (schedule - 1)), "the device flags are not valid");
  context.device.setScheduleFlags(schedule);
  context.flags = flags;
}

void setPeerAccess(Context& peer, bool enabled) {
  Context& context = activeContext();
  if (&peer == &context && enabled)
    fail(cudaErrorPeerAccessUnsupported, "a device is not its own peer");
  const bool wasEnabled = context.enabledPeers & peerBit(peer);
  if (enabled && wasEnabled) fail(cudaErrorPeerAccessAlreadyEnabled, "peer access is on already");
  if (!enabled && !wasEnabled) fail(cudaErrorPeerAccessNotEnabled, "peer access is not on");
  context.device.setPeerAccess(peer.use(), enabled);
  context.enabledPeers ^= peerBit(peer);
}

}  // namespace offload

cudaError_t cudaGetDeviceCount(int* count) {
  return entry([&] {
    required(count) = 0;
    *count = int(visibleContexts().size());
  });
}

cudaError_t cudaGetDevice(int* device) {
  return entry([&] { required(device) = deviceNumber(currentContext()); });
}

cudaError_t cudaSetDevice(int device) {
  return entry([&] { setCurrentContext(visibleContext(device)); });
}

cudaError_t cudaSetValidDevices(int* devices, int count) {
  return entry([&] {
    require(count == 0 || (devices && count > 0), "the list of devices is not valid");
    for (int index = 0; index < count; ++index) visibleContext(devices[index]);
    if (count > 0 && !currentContext().isActive()) setCurrentContext(visibleContext(devices[0]));
  });
}

cudaError_t cudaInitDevice(int device, unsigned deviceFlags, unsigned flags) {
  return entry([&] {
    constexpr unsigned kFlagsAreValid = 1;
    Context& context = visibleContext(device);
    require(flags <= kFlagsAreValid, "the flags are not valid");
    if (flags) setDeviceFlags(context, deviceFlags);
    context.use().memoryUsage();
  });
}

cudaError_t cudaSetDeviceFlags(unsigned flags) {
  return entry([&] { setDeviceFlags(currentContext(), flags); });
}

cudaError_t cudaGetDeviceFlags(unsigned* flags) {
  return entry([&] { required(flags) = currentContext().flags | cudaDeviceMapHost; });
}

cudaError_t cudaDeviceSynchronize() {
  return entry([] {
    Context& context = currentContext();
    refuseWhileCapturing(context);
    context.synchronize();
  });
}

cudaError_t cudaDeviceReset() {
  return entry([] { currentContext().reset(); });
}

cudaError_t cudaDeviceGetLimit(size_t* value, cudaLimit limit) {
  return entry([&] {
    Context& context = activeContext();
    required(value) =
        isServiceLimit(limit) ? context.services.limit(limit) : context.device.limit(limit);
  });
}

cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value) {
  return entry([&] {
    Context& context = activeContext();
    isServiceLimit(limit) ? context.services.setLimit(limit, value)
                          : context.device.setLimit(limit, value);
  });
}

cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache* preference) {
  return entry([&] { required(preference) = currentContext().cachePreference; });
}

cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache preference) {
  return entry([&] {
    require(unsigned(preference) <= cudaFuncCachePreferEqual, "the cache preference is not valid");
    Context& context = activeContext();
    context.device.preferCache(preference);
    context.cachePreference = preference;
  });
}

// Banks have had a fixed width on every GPU since Kepler.
cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig* banks) {
  return entry([&] { required(banks) = cudaSharedMemBankSizeFourByte; });
}

cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig banks) {
  return entry([&] {
    require(unsigned(banks) <= cudaSharedMemBankSizeEightByte, "the bank size is not valid");
  });
}

cudaError_t cudaCtxResetPersistingL2Cache() {
  return entry([] { activeContext().device.resetPersistingCache(); });
}

cudaError_t cudaDeviceGetPCIBusId(char* text, int capacity, int device) {
  return entry([&] {
    Device& chosen = visibleContext(device).device;
    require(text && capacity > 0, "there is no room for the text");
    std::snprintf(text, capacity, "%04X:%02X:%02X.0", chosen.attribute(cudaDevAttrPciDomainId),
                  chosen.attribute(cudaDevAttrPciBusId), chosen.attribute(cudaDevAttrPciDeviceId));
  });
}

cudaError_t cudaDeviceGetByPCIBusId(int* device, const char* text) {
  return entry([&] {
    unsigned domain, bus, slot;
    if (std::sscanf(&required(text), "%x:%x:%x", &domain, &bus, &slot) != 3) {
      domain = 0;
      require(std::sscanf(text, "%x:%x", &bus, &slot) == 2, "the PCI address is malformed");
    }
    for (Context* context : visibleContexts()) {
      if (context->device.attribute(cudaDevAttrPciDomainId) != int(domain) ||
          context->device.attribute(cudaDevAttrPciBusId) != int(bus) ||
          context->device.attribute(cudaDevAttrPciDeviceId) != int(slot))
        continue;
      required(device) = deviceNumber(*context);
      return;
    }
    fail(cudaErrorInvalidDevice, "no device is at %s", text);
  });
}

cudaError_t cudaDeviceCanAccessPeer(int* can, int device, int peer) {
  return entry([&] { required(can) = canAccessPeer(device, peer); });
}

cudaError_t cudaDeviceEnablePeerAccess(int peer, unsigned flags) {
  return entry([&] {
    Context& other = visibleContext(peer);
    require(flags == 0, "the flags must be 0");
    setPeerAccess(other, true);
  });
}

cudaError_t cudaDeviceDisablePeerAccess(int peer) {
  return entry([&] { setPeerAccess(visibleContext(peer), false); });
}

cudaError_t cudaDeviceGetP2PAttribute(int* value, cudaDeviceP2PAttr attribute, int device,
                                      int peer) {
  return entry([&] {
    Device &first = visibleContext(device).device, &second = visibleContext(peer).device;
    if (device == peer) fail(cudaErrorInvalidDevice, "a device is not its own peer");
    required(value) = first.peerAttribute(second, attribute);
  });
}

cudaError_t cudaProfilerStart() {
  return entry([] { activeContext().device.setProfiling(true); });
}

cudaError_t cudaProfilerStop() {
  return entry([] { activeContext().device.setProfiling(false); });
}

cudaError_t cudaRuntimeGetVersion(int* version) {
  return entry([&] { required(version) = CUDART_VERSION; });
}

cudaError_t cudaDriverGetVersion(int* version) {
  return entry([&] {
    required(version) = 0;
    const auto ask =
        reinterpret_cast<int (*)(int*)>(currentContext().device.vendorSymbol("cuDriverGetVersion"));
    if (!ask || ask(version) != 0) *version = CUDART_VERSION;
  });
}
