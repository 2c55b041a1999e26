// Written by tools/generate_api.py from the API headers.
// The entry points of cuda.h.
#include <cuda.h>

#include "core/twins.h"

OFFLOAD_EXPORT int pyoffload_Init(unsigned flags);
OFFLOAD_EXPORT CUresult pyoffload_Init_driver(unsigned flags) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_Init(flags)));
}

OFFLOAD_EXPORT int pyoffload_DriverGetVersion(int* version);
OFFLOAD_EXPORT CUresult pyoffload_DriverGetVersion_driver(int* version) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DriverGetVersion(version)));
}

OFFLOAD_EXPORT int pyoffload_DriverErrorName(CUresult error, const char** name);
OFFLOAD_EXPORT CUresult pyoffload_DriverErrorName_driver(CUresult error, const char** name) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DriverErrorName(error, name)));
}

OFFLOAD_EXPORT int pyoffload_DriverErrorString(CUresult error, const char** text);
OFFLOAD_EXPORT CUresult pyoffload_DriverErrorString_driver(CUresult error, const char** text) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DriverErrorString(error, text)));
}

OFFLOAD_EXPORT int pyoffload_DeviceGet(CUdevice* device, int ordinal);
OFFLOAD_EXPORT CUresult pyoffload_DeviceGet_driver(CUdevice* device, int ordinal) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DeviceGet(device, ordinal)));
}

OFFLOAD_EXPORT int pyoffload_GetDeviceCount(int* count);
OFFLOAD_EXPORT CUresult pyoffload_GetDeviceCount_driver(int* count) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_GetDeviceCount(count)));
}

OFFLOAD_EXPORT int pyoffload_DeviceGetName(char* name, int capacity, CUdevice device);
OFFLOAD_EXPORT CUresult pyoffload_DeviceGetName_driver(char* name, int capacity, CUdevice device) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DeviceGetName(name, capacity, device)));
}

OFFLOAD_EXPORT int pyoffload_DeviceGetUuid(CUuuid* uuid, CUdevice device);
OFFLOAD_EXPORT CUresult pyoffload_DeviceGetUuid_driver(CUuuid* uuid, CUdevice device) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DeviceGetUuid(uuid, device)));
}

OFFLOAD_EXPORT int pyoffload_DeviceTotalMem(size_t* bytes, CUdevice device);
OFFLOAD_EXPORT CUresult pyoffload_DeviceTotalMem_driver(size_t* bytes, CUdevice device) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DeviceTotalMem(bytes, device)));
}

OFFLOAD_EXPORT int pyoffload_DeviceGetAttribute(int* value, CUdevice_attribute attribute,
                                                CUdevice device);
OFFLOAD_EXPORT CUresult pyoffload_DeviceGetAttribute_driver(int* value,
                                                            CUdevice_attribute attribute,
                                                            CUdevice device) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DeviceGetAttribute(value, attribute, device)));
}

OFFLOAD_EXPORT int pyoffload_DeviceComputeCapability(int* major, int* minor, CUdevice device);
OFFLOAD_EXPORT CUresult pyoffload_DeviceComputeCapability_driver(int* major, int* minor,
                                                                 CUdevice device) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DeviceComputeCapability(major, minor, device)));
}

OFFLOAD_EXPORT int pyoffload_DeviceGetPCIBusId(char* text, int capacity, CUdevice device);
OFFLOAD_EXPORT CUresult pyoffload_DeviceGetPCIBusId_driver(char* text, int capacity,
                                                           CUdevice device) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DeviceGetPCIBusId(text, capacity, device)));
}

OFFLOAD_EXPORT int pyoffload_DeviceGetByPCIBusId(CUdevice* device, const char* text);
OFFLOAD_EXPORT CUresult pyoffload_DeviceGetByPCIBusId_driver(CUdevice* device, const char* text) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DeviceGetByPCIBusId(device, text)));
}

OFFLOAD_EXPORT int pyoffload_DeviceCanAccessPeer(int* can, CUdevice device, CUdevice peer);
OFFLOAD_EXPORT CUresult pyoffload_DeviceCanAccessPeer_driver(int* can, CUdevice device,
                                                             CUdevice peer) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DeviceCanAccessPeer(can, device, peer)));
}

OFFLOAD_EXPORT int pyoffload_DeviceGetP2PAttribute(int* value, CUdevice_P2PAttribute attribute,
                                                   CUdevice device, CUdevice peer);
OFFLOAD_EXPORT CUresult pyoffload_DeviceGetP2PAttribute_driver(int* value,
                                                               CUdevice_P2PAttribute attribute,
                                                               CUdevice device, CUdevice peer) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DeviceGetP2PAttribute(value, attribute, device, peer)));
}

OFFLOAD_EXPORT int pyoffload_ProfilerStart();
OFFLOAD_EXPORT CUresult pyoffload_ProfilerStart_driver() {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_ProfilerStart()));
}

OFFLOAD_EXPORT int pyoffload_ProfilerStop();
OFFLOAD_EXPORT CUresult pyoffload_ProfilerStop_driver() {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_ProfilerStop()));
}

OFFLOAD_EXPORT int pyoffload_DevicePrimaryCtxRetain(CUcontext* context, CUdevice device);
OFFLOAD_EXPORT CUresult pyoffload_DevicePrimaryCtxRetain_driver(CUcontext* context,
                                                                CUdevice device) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DevicePrimaryCtxRetain(context, device)));
}

OFFLOAD_EXPORT int pyoffload_DevicePrimaryCtxRelease(CUdevice device);
OFFLOAD_EXPORT CUresult pyoffload_DevicePrimaryCtxRelease_driver(CUdevice device) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DevicePrimaryCtxRelease(device)));
}

OFFLOAD_EXPORT int pyoffload_DevicePrimaryCtxReset(CUdevice device);
OFFLOAD_EXPORT CUresult pyoffload_DevicePrimaryCtxReset_driver(CUdevice device) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DevicePrimaryCtxReset(device)));
}

OFFLOAD_EXPORT int pyoffload_DevicePrimaryCtxSetFlags(CUdevice device, unsigned flags);
OFFLOAD_EXPORT CUresult pyoffload_DevicePrimaryCtxSetFlags_driver(CUdevice device, unsigned flags) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DevicePrimaryCtxSetFlags(device, flags)));
}

OFFLOAD_EXPORT int pyoffload_DevicePrimaryCtxGetState(CUdevice device, unsigned* flags,
                                                      int* active);
OFFLOAD_EXPORT CUresult pyoffload_DevicePrimaryCtxGetState_driver(CUdevice device, unsigned* flags,
                                                                  int* active) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DevicePrimaryCtxGetState(device, flags, active)));
}

OFFLOAD_EXPORT int pyoffload_CtxCreate(CUcontext* context, unsigned flags, CUdevice device);
OFFLOAD_EXPORT CUresult pyoffload_CtxCreate_driver(CUcontext* context, unsigned flags,
                                                   CUdevice device) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_CtxCreate(context, flags, device)));
}

OFFLOAD_EXPORT int pyoffload_CtxCreate_v4(CUcontext* context, CUctxCreateParams* parameters,
                                          unsigned flags, CUdevice device);
OFFLOAD_EXPORT CUresult pyoffload_CtxCreate_v4_driver(CUcontext* context,
                                                      CUctxCreateParams* parameters, unsigned flags,
                                                      CUdevice device) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_CtxCreate_v4(context, parameters, flags, device)));
}

OFFLOAD_EXPORT int pyoffload_CtxDestroy(CUcontext context);
OFFLOAD_EXPORT CUresult pyoffload_CtxDestroy_driver(CUcontext context) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_CtxDestroy(context)));
}

OFFLOAD_EXPORT int pyoffload_CtxPushCurrent(CUcontext context);
OFFLOAD_EXPORT CUresult pyoffload_CtxPushCurrent_driver(CUcontext context) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_CtxPushCurrent(context)));
}

OFFLOAD_EXPORT int pyoffload_CtxPopCurrent(CUcontext* context);
OFFLOAD_EXPORT CUresult pyoffload_CtxPopCurrent_driver(CUcontext* context) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_CtxPopCurrent(context)));
}

OFFLOAD_EXPORT int pyoffload_CtxGetCurrent(CUcontext* context);
OFFLOAD_EXPORT CUresult pyoffload_CtxGetCurrent_driver(CUcontext* context) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_CtxGetCurrent(context)));
}

OFFLOAD_EXPORT int pyoffload_CtxSetCurrent(CUcontext context);
OFFLOAD_EXPORT CUresult pyoffload_CtxSetCurrent_driver(CUcontext context) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_CtxSetCurrent(context)));
}

OFFLOAD_EXPORT int pyoffload_GetDevice(CUdevice* device);
OFFLOAD_EXPORT CUresult pyoffload_GetDevice_driver(CUdevice* device) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_GetDevice(device)));
}

OFFLOAD_EXPORT int pyoffload_GetDeviceFlags(unsigned* flags);
OFFLOAD_EXPORT CUresult pyoffload_GetDeviceFlags_driver(unsigned* flags) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_GetDeviceFlags(flags)));
}

OFFLOAD_EXPORT int pyoffload_CtxGetApiVersion(CUcontext context, unsigned* version);
OFFLOAD_EXPORT CUresult pyoffload_CtxGetApiVersion_driver(CUcontext context, unsigned* version) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_CtxGetApiVersion(context, version)));
}

OFFLOAD_EXPORT int pyoffload_DeviceSynchronize();
OFFLOAD_EXPORT CUresult pyoffload_DeviceSynchronize_driver() {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DeviceSynchronize()));
}

OFFLOAD_EXPORT int pyoffload_DeviceGetLimit(size_t* value, CUlimit limit);
OFFLOAD_EXPORT CUresult pyoffload_DeviceGetLimit_driver(size_t* value, CUlimit limit) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DeviceGetLimit(value, limit)));
}

OFFLOAD_EXPORT int pyoffload_DeviceSetLimit(CUlimit limit, size_t value);
OFFLOAD_EXPORT CUresult pyoffload_DeviceSetLimit_driver(CUlimit limit, size_t value) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DeviceSetLimit(limit, value)));
}

OFFLOAD_EXPORT int pyoffload_DeviceGetCacheConfig(CUfunc_cache* preference);
OFFLOAD_EXPORT CUresult pyoffload_DeviceGetCacheConfig_driver(CUfunc_cache* preference) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DeviceGetCacheConfig(preference)));
}

OFFLOAD_EXPORT int pyoffload_DeviceSetCacheConfig(CUfunc_cache preference);
OFFLOAD_EXPORT CUresult pyoffload_DeviceSetCacheConfig_driver(CUfunc_cache preference) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DeviceSetCacheConfig(preference)));
}

OFFLOAD_EXPORT int pyoffload_DeviceGetStreamPriorityRange(int* least, int* greatest);
OFFLOAD_EXPORT CUresult pyoffload_DeviceGetStreamPriorityRange_driver(int* least, int* greatest) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DeviceGetStreamPriorityRange(least, greatest)));
}

OFFLOAD_EXPORT int pyoffload_CtxEnablePeerAccess(CUcontext peer, unsigned flags);
OFFLOAD_EXPORT CUresult pyoffload_CtxEnablePeerAccess_driver(CUcontext peer, unsigned flags) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_CtxEnablePeerAccess(peer, flags)));
}

OFFLOAD_EXPORT int pyoffload_CtxDisablePeerAccess(CUcontext peer);
OFFLOAD_EXPORT CUresult pyoffload_CtxDisablePeerAccess_driver(CUcontext peer) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_CtxDisablePeerAccess(peer)));
}

OFFLOAD_EXPORT int pyoffload_ModuleLoad(CUmodule* module, const char* path);
OFFLOAD_EXPORT CUresult pyoffload_ModuleLoad_driver(CUmodule* module, const char* path) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_ModuleLoad(module, path)));
}

OFFLOAD_EXPORT int pyoffload_ModuleLoadData(CUmodule* module, const void* code);
OFFLOAD_EXPORT CUresult pyoffload_ModuleLoadData_driver(CUmodule* module, const void* code) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_ModuleLoadData(module, code)));
}

OFFLOAD_EXPORT int pyoffload_ModuleLoadDataEx(CUmodule* module, const void* code,
                                              unsigned optionCount, CUjit_option* options,
                                              void** values);
OFFLOAD_EXPORT CUresult pyoffload_ModuleLoadDataEx_driver(CUmodule* module, const void* code,
                                                          unsigned optionCount,
                                                          CUjit_option* options, void** values) {
  const offload::DriverCall call;
  return CUresult(
      call.result(pyoffload_ModuleLoadDataEx(module, code, optionCount, options, values)));
}

OFFLOAD_EXPORT int pyoffload_ModuleUnload(CUmodule module);
OFFLOAD_EXPORT CUresult pyoffload_ModuleUnload_driver(CUmodule module) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_ModuleUnload(module)));
}

OFFLOAD_EXPORT int pyoffload_ModuleGetFunction(CUfunction* function, CUmodule module,
                                               const char* name);
OFFLOAD_EXPORT CUresult pyoffload_ModuleGetFunction_driver(CUfunction* function, CUmodule module,
                                                           const char* name) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_ModuleGetFunction(function, module, name)));
}

OFFLOAD_EXPORT int pyoffload_ModuleGetGlobal(CUdeviceptr* pointer, size_t* bytes, CUmodule module,
                                             const char* name);
OFFLOAD_EXPORT CUresult pyoffload_ModuleGetGlobal_driver(CUdeviceptr* pointer, size_t* bytes,
                                                         CUmodule module, const char* name) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_ModuleGetGlobal(pointer, bytes, module, name)));
}

OFFLOAD_EXPORT int pyoffload_LinkCreate(unsigned optionCount, CUjit_option* options, void** values,
                                        CUlinkState* link);
OFFLOAD_EXPORT CUresult pyoffload_LinkCreate_driver(unsigned optionCount, CUjit_option* options,
                                                    void** values, CUlinkState* link) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_LinkCreate(optionCount, options, values, link)));
}

OFFLOAD_EXPORT int pyoffload_LinkAddData(CUlinkState link, CUjitInputType type, void* code,
                                         size_t bytes, const char* name, unsigned optionCount,
                                         CUjit_option* options, void** values);
OFFLOAD_EXPORT CUresult pyoffload_LinkAddData_driver(CUlinkState link, CUjitInputType type,
                                                     void* code, size_t bytes, const char* name,
                                                     unsigned optionCount, CUjit_option* options,
                                                     void** values) {
  const offload::DriverCall call;
  return CUresult(call.result(
      pyoffload_LinkAddData(link, type, code, bytes, name, optionCount, options, values)));
}

OFFLOAD_EXPORT int pyoffload_LinkAddFile(CUlinkState link, CUjitInputType type, const char* path,
                                         unsigned optionCount, CUjit_option* options,
                                         void** values);
OFFLOAD_EXPORT CUresult pyoffload_LinkAddFile_driver(CUlinkState link, CUjitInputType type,
                                                     const char* path, unsigned optionCount,
                                                     CUjit_option* options, void** values) {
  const offload::DriverCall call;
  return CUresult(
      call.result(pyoffload_LinkAddFile(link, type, path, optionCount, options, values)));
}

OFFLOAD_EXPORT int pyoffload_LinkComplete(CUlinkState link, void** code, size_t* bytes);
OFFLOAD_EXPORT CUresult pyoffload_LinkComplete_driver(CUlinkState link, void** code,
                                                      size_t* bytes) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_LinkComplete(link, code, bytes)));
}

OFFLOAD_EXPORT int pyoffload_LinkDestroy(CUlinkState link);
OFFLOAD_EXPORT CUresult pyoffload_LinkDestroy_driver(CUlinkState link) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_LinkDestroy(link)));
}

OFFLOAD_EXPORT int pyoffload_FuncGetAttribute(int* value, CUfunction_attribute attribute,
                                              CUfunction function);
OFFLOAD_EXPORT CUresult pyoffload_FuncGetAttribute_driver(int* value,
                                                          CUfunction_attribute attribute,
                                                          CUfunction function) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_FuncGetAttribute(value, attribute, function)));
}

OFFLOAD_EXPORT int pyoffload_FuncSetAttribute(CUfunction function, CUfunction_attribute attribute,
                                              int value);
OFFLOAD_EXPORT CUresult pyoffload_FuncSetAttribute_driver(CUfunction function,
                                                          CUfunction_attribute attribute,
                                                          int value) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_FuncSetAttribute(function, attribute, value)));
}

OFFLOAD_EXPORT int pyoffload_FuncSetCacheConfig(CUfunction function, CUfunc_cache preference);
OFFLOAD_EXPORT CUresult pyoffload_FuncSetCacheConfig_driver(CUfunction function,
                                                            CUfunc_cache preference) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_FuncSetCacheConfig(function, preference)));
}

OFFLOAD_EXPORT int pyoffload_FuncGetName(const char** name, CUfunction function);
OFFLOAD_EXPORT CUresult pyoffload_FuncGetName_driver(const char** name, CUfunction function) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_FuncGetName(name, function)));
}

OFFLOAD_EXPORT int pyoffload_ModuleLaunchKernel(CUfunction function, unsigned gridX, unsigned gridY,
                                                unsigned gridZ, unsigned blockX, unsigned blockY,
                                                unsigned blockZ, unsigned sharedBytes,
                                                CUstream stream, void** arguments, void** extra);
OFFLOAD_EXPORT CUresult pyoffload_ModuleLaunchKernel_driver(CUfunction function, unsigned gridX,
                                                            unsigned gridY, unsigned gridZ,
                                                            unsigned blockX, unsigned blockY,
                                                            unsigned blockZ, unsigned sharedBytes,
                                                            CUstream stream, void** arguments,
                                                            void** extra) {
  const offload::DriverCall call;
  return CUresult(
      call.result(pyoffload_ModuleLaunchKernel(function, gridX, gridY, gridZ, blockX, blockY,
                                               blockZ, sharedBytes, stream, arguments, extra)));
}

OFFLOAD_EXPORT int pyoffload_ModuleLaunchCooperativeKernel(CUfunction function, unsigned gridX,
                                                           unsigned gridY, unsigned gridZ,
                                                           unsigned blockX, unsigned blockY,
                                                           unsigned blockZ, unsigned sharedBytes,
                                                           CUstream stream, void** arguments);
OFFLOAD_EXPORT CUresult pyoffload_ModuleLaunchCooperativeKernel_driver(
    CUfunction function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX,
    unsigned blockY, unsigned blockZ, unsigned sharedBytes, CUstream stream, void** arguments) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_ModuleLaunchCooperativeKernel(
      function, gridX, gridY, gridZ, blockX, blockY, blockZ, sharedBytes, stream, arguments)));
}

OFFLOAD_EXPORT int pyoffload_LaunchHostFunc(CUstream stream, CUhostFn function, void* data);
OFFLOAD_EXPORT CUresult pyoffload_LaunchHostFunc_driver(CUstream stream, CUhostFn function,
                                                        void* data) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_LaunchHostFunc(stream, function, data)));
}

OFFLOAD_EXPORT int pyoffload_OccupancyMaxActiveBlocksPerMultiprocessor(int* blocks,
                                                                       CUfunction function,
                                                                       int threads,
                                                                       size_t sharedBytes);
OFFLOAD_EXPORT CUresult pyoffload_OccupancyMaxActiveBlocksPerMultiprocessor_driver(
    int* blocks, CUfunction function, int threads, size_t sharedBytes) {
  const offload::DriverCall call;
  return CUresult(call.result(
      pyoffload_OccupancyMaxActiveBlocksPerMultiprocessor(blocks, function, threads, sharedBytes)));
}

OFFLOAD_EXPORT int pyoffload_OccupancyMaxPotentialBlockSize(int* minBlocks, int* threads,
                                                            CUfunction function,
                                                            CUoccupancyB2DSize sharedBytesFor,
                                                            size_t sharedBytes, int threadLimit);
OFFLOAD_EXPORT CUresult pyoffload_OccupancyMaxPotentialBlockSize_driver(
    int* minBlocks, int* threads, CUfunction function, CUoccupancyB2DSize sharedBytesFor,
    size_t sharedBytes, int threadLimit) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_OccupancyMaxPotentialBlockSize(
      minBlocks, threads, function, sharedBytesFor, sharedBytes, threadLimit)));
}

OFFLOAD_EXPORT int pyoffload_MemGetInfo(size_t* freeBytes, size_t* totalBytes);
OFFLOAD_EXPORT CUresult pyoffload_MemGetInfo_driver(size_t* freeBytes, size_t* totalBytes) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemGetInfo(freeBytes, totalBytes)));
}

OFFLOAD_EXPORT int pyoffload_MemAlloc(CUdeviceptr* pointer, size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemAlloc_driver(CUdeviceptr* pointer, size_t bytes) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemAlloc(pointer, bytes)));
}

OFFLOAD_EXPORT int pyoffload_MemAllocPitch(CUdeviceptr* pointer, size_t* pitch, size_t widthBytes,
                                           size_t height, unsigned elementBytes);
OFFLOAD_EXPORT CUresult pyoffload_MemAllocPitch_driver(CUdeviceptr* pointer, size_t* pitch,
                                                       size_t widthBytes, size_t height,
                                                       unsigned elementBytes) {
  const offload::DriverCall call;
  return CUresult(
      call.result(pyoffload_MemAllocPitch(pointer, pitch, widthBytes, height, elementBytes)));
}

OFFLOAD_EXPORT int pyoffload_MallocManaged(CUdeviceptr* pointer, size_t bytes, unsigned flags);
OFFLOAD_EXPORT CUresult pyoffload_MallocManaged_driver(CUdeviceptr* pointer, size_t bytes,
                                                       unsigned flags) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MallocManaged(pointer, bytes, flags)));
}

OFFLOAD_EXPORT int pyoffload_Free(CUdeviceptr pointer);
OFFLOAD_EXPORT CUresult pyoffload_Free_driver(CUdeviceptr pointer) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_Free(pointer)));
}

OFFLOAD_EXPORT int pyoffload_MallocAsync(CUdeviceptr* pointer, size_t bytes, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MallocAsync_driver(CUdeviceptr* pointer, size_t bytes,
                                                     CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MallocAsync(pointer, bytes, stream)));
}

OFFLOAD_EXPORT int pyoffload_FreeAsync(CUdeviceptr pointer, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_FreeAsync_driver(CUdeviceptr pointer, CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_FreeAsync(pointer, stream)));
}

OFFLOAD_EXPORT int pyoffload_MallocHost(void** pointer, size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MallocHost_driver(void** pointer, size_t bytes) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MallocHost(pointer, bytes)));
}

OFFLOAD_EXPORT int pyoffload_HostAlloc(void** pointer, size_t bytes, unsigned flags);
OFFLOAD_EXPORT CUresult pyoffload_HostAlloc_driver(void** pointer, size_t bytes, unsigned flags) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_HostAlloc(pointer, bytes, flags)));
}

OFFLOAD_EXPORT int pyoffload_FreeHost(void* pointer);
OFFLOAD_EXPORT CUresult pyoffload_FreeHost_driver(void* pointer) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_FreeHost(pointer)));
}

OFFLOAD_EXPORT int pyoffload_HostRegister(void* pointer, size_t bytes, unsigned flags);
OFFLOAD_EXPORT CUresult pyoffload_HostRegister_driver(void* pointer, size_t bytes, unsigned flags) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_HostRegister(pointer, bytes, flags)));
}

OFFLOAD_EXPORT int pyoffload_HostUnregister(void* pointer);
OFFLOAD_EXPORT CUresult pyoffload_HostUnregister_driver(void* pointer) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_HostUnregister(pointer)));
}

OFFLOAD_EXPORT int pyoffload_HostGetDevicePointer(CUdeviceptr* devicePointer, void* hostPointer,
                                                  unsigned flags);
OFFLOAD_EXPORT CUresult pyoffload_HostGetDevicePointer_driver(CUdeviceptr* devicePointer,
                                                              void* hostPointer, unsigned flags) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_HostGetDevicePointer(devicePointer, hostPointer, flags)));
}

OFFLOAD_EXPORT int pyoffload_HostGetFlags(unsigned* flags, void* pointer);
OFFLOAD_EXPORT CUresult pyoffload_HostGetFlags_driver(unsigned* flags, void* pointer) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_HostGetFlags(flags, pointer)));
}

OFFLOAD_EXPORT int pyoffload_MemGetAddressRange(CUdeviceptr* base, size_t* bytes,
                                                CUdeviceptr pointer);
OFFLOAD_EXPORT CUresult pyoffload_MemGetAddressRange_driver(CUdeviceptr* base, size_t* bytes,
                                                            CUdeviceptr pointer) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemGetAddressRange(base, bytes, pointer)));
}

OFFLOAD_EXPORT int pyoffload_PointerGetAttribute(void* value, CUpointer_attribute attribute,
                                                 CUdeviceptr pointer);
OFFLOAD_EXPORT CUresult pyoffload_PointerGetAttribute_driver(void* value,
                                                             CUpointer_attribute attribute,
                                                             CUdeviceptr pointer) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_PointerGetAttribute(value, attribute, pointer)));
}

OFFLOAD_EXPORT int pyoffload_MemPrefetchAsync(CUdeviceptr pointer, size_t bytes, CUdevice device,
                                              CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemPrefetchAsync_driver(CUdeviceptr pointer, size_t bytes,
                                                          CUdevice device, CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemPrefetchAsync(pointer, bytes, device, stream)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyUnified(CUdeviceptr to, CUdeviceptr from, size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyUnified_driver(CUdeviceptr to, CUdeviceptr from,
                                                       size_t bytes) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyUnified(to, from, bytes)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyUnifiedAsync(CUdeviceptr to, CUdeviceptr from, size_t bytes,
                                                CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyUnifiedAsync_driver(CUdeviceptr to, CUdeviceptr from,
                                                            size_t bytes, CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyUnifiedAsync(to, from, bytes, stream)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyHtoD(CUdeviceptr to, const void* from, size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyHtoD_driver(CUdeviceptr to, const void* from,
                                                    size_t bytes) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyHtoD(to, from, bytes)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyDtoH(void* to, CUdeviceptr from, size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyDtoH_driver(void* to, CUdeviceptr from, size_t bytes) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyDtoH(to, from, bytes)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyDtoD(CUdeviceptr to, CUdeviceptr from, size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyDtoD_driver(CUdeviceptr to, CUdeviceptr from,
                                                    size_t bytes) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyDtoD(to, from, bytes)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyHtoDAsync(CUdeviceptr to, const void* from, size_t bytes,
                                             CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyHtoDAsync_driver(CUdeviceptr to, const void* from,
                                                         size_t bytes, CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyHtoDAsync(to, from, bytes, stream)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyDtoHAsync(void* to, CUdeviceptr from, size_t bytes,
                                             CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyDtoHAsync_driver(void* to, CUdeviceptr from, size_t bytes,
                                                         CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyDtoHAsync(to, from, bytes, stream)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyDtoDAsync(CUdeviceptr to, CUdeviceptr from, size_t bytes,
                                             CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyDtoDAsync_driver(CUdeviceptr to, CUdeviceptr from,
                                                         size_t bytes, CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyDtoDAsync(to, from, bytes, stream)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyParam2D(const CUDA_MEMCPY2D* copy);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyParam2D_driver(const CUDA_MEMCPY2D* copy) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyParam2D(copy)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyParam2DAsync(const CUDA_MEMCPY2D* copy, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyParam2DAsync_driver(const CUDA_MEMCPY2D* copy,
                                                            CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyParam2DAsync(copy, stream)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyParam3D(const CUDA_MEMCPY3D* copy);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyParam3D_driver(const CUDA_MEMCPY3D* copy) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyParam3D(copy)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyParam3DAsync(const CUDA_MEMCPY3D* copy, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyParam3DAsync_driver(const CUDA_MEMCPY3D* copy,
                                                            CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyParam3DAsync(copy, stream)));
}

OFFLOAD_EXPORT int pyoffload_MemsetD8(CUdeviceptr pointer, unsigned char value, size_t count);
OFFLOAD_EXPORT CUresult pyoffload_MemsetD8_driver(CUdeviceptr pointer, unsigned char value,
                                                  size_t count) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemsetD8(pointer, value, count)));
}

OFFLOAD_EXPORT int pyoffload_MemsetD16(CUdeviceptr pointer, unsigned short value, size_t count);
OFFLOAD_EXPORT CUresult pyoffload_MemsetD16_driver(CUdeviceptr pointer, unsigned short value,
                                                   size_t count) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemsetD16(pointer, value, count)));
}

OFFLOAD_EXPORT int pyoffload_MemsetD32(CUdeviceptr pointer, unsigned value, size_t count);
OFFLOAD_EXPORT CUresult pyoffload_MemsetD32_driver(CUdeviceptr pointer, unsigned value,
                                                   size_t count) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemsetD32(pointer, value, count)));
}

OFFLOAD_EXPORT int pyoffload_MemsetD8Async(CUdeviceptr pointer, unsigned char value, size_t count,
                                           CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemsetD8Async_driver(CUdeviceptr pointer, unsigned char value,
                                                       size_t count, CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemsetD8Async(pointer, value, count, stream)));
}

OFFLOAD_EXPORT int pyoffload_MemsetD16Async(CUdeviceptr pointer, unsigned short value, size_t count,
                                            CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemsetD16Async_driver(CUdeviceptr pointer, unsigned short value,
                                                        size_t count, CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemsetD16Async(pointer, value, count, stream)));
}

OFFLOAD_EXPORT int pyoffload_MemsetD32Async(CUdeviceptr pointer, unsigned value, size_t count,
                                            CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemsetD32Async_driver(CUdeviceptr pointer, unsigned value,
                                                        size_t count, CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemsetD32Async(pointer, value, count, stream)));
}

OFFLOAD_EXPORT int pyoffload_MemGetAllocationGranularity(size_t* bytes,
                                                         const CUmemAllocationProp* properties,
                                                         CUmemAllocationGranularity_flags which);
OFFLOAD_EXPORT CUresult pyoffload_MemGetAllocationGranularity_driver(
    size_t* bytes, const CUmemAllocationProp* properties, CUmemAllocationGranularity_flags which) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemGetAllocationGranularity(bytes, properties, which)));
}

OFFLOAD_EXPORT int pyoffload_MemAddressReserve(CUdeviceptr* address, size_t bytes, size_t alignment,
                                               CUdeviceptr wanted, unsigned long long flags);
OFFLOAD_EXPORT CUresult pyoffload_MemAddressReserve_driver(CUdeviceptr* address, size_t bytes,
                                                           size_t alignment, CUdeviceptr wanted,
                                                           unsigned long long flags) {
  const offload::DriverCall call;
  return CUresult(
      call.result(pyoffload_MemAddressReserve(address, bytes, alignment, wanted, flags)));
}

OFFLOAD_EXPORT int pyoffload_MemAddressFree(CUdeviceptr address, size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemAddressFree_driver(CUdeviceptr address, size_t bytes) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemAddressFree(address, bytes)));
}

OFFLOAD_EXPORT int pyoffload_MemCreate(CUmemGenericAllocationHandle* memory, size_t bytes,
                                       const CUmemAllocationProp* properties,
                                       unsigned long long flags);
OFFLOAD_EXPORT CUresult pyoffload_MemCreate_driver(CUmemGenericAllocationHandle* memory,
                                                   size_t bytes,
                                                   const CUmemAllocationProp* properties,
                                                   unsigned long long flags) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemCreate(memory, bytes, properties, flags)));
}

OFFLOAD_EXPORT int pyoffload_MemRelease(CUmemGenericAllocationHandle memory);
OFFLOAD_EXPORT CUresult pyoffload_MemRelease_driver(CUmemGenericAllocationHandle memory) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemRelease(memory)));
}

OFFLOAD_EXPORT int pyoffload_MemMap(CUdeviceptr address, size_t bytes, size_t offset,
                                    CUmemGenericAllocationHandle memory, unsigned long long flags);
OFFLOAD_EXPORT CUresult pyoffload_MemMap_driver(CUdeviceptr address, size_t bytes, size_t offset,
                                                CUmemGenericAllocationHandle memory,
                                                unsigned long long flags) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemMap(address, bytes, offset, memory, flags)));
}

OFFLOAD_EXPORT int pyoffload_MemUnmap(CUdeviceptr address, size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemUnmap_driver(CUdeviceptr address, size_t bytes) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemUnmap(address, bytes)));
}

OFFLOAD_EXPORT int pyoffload_MemSetAccess(CUdeviceptr address, size_t bytes,
                                          const CUmemAccessDesc* accesses, size_t count);
OFFLOAD_EXPORT CUresult pyoffload_MemSetAccess_driver(CUdeviceptr address, size_t bytes,
                                                      const CUmemAccessDesc* accesses,
                                                      size_t count) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemSetAccess(address, bytes, accesses, count)));
}

OFFLOAD_EXPORT int pyoffload_StreamCreateWithFlags(CUstream* stream, unsigned flags);
OFFLOAD_EXPORT CUresult pyoffload_StreamCreateWithFlags_driver(CUstream* stream, unsigned flags) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_StreamCreateWithFlags(stream, flags)));
}

OFFLOAD_EXPORT int pyoffload_StreamCreateWithPriority(CUstream* stream, unsigned flags,
                                                      int priority);
OFFLOAD_EXPORT CUresult pyoffload_StreamCreateWithPriority_driver(CUstream* stream, unsigned flags,
                                                                  int priority) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_StreamCreateWithPriority(stream, flags, priority)));
}

OFFLOAD_EXPORT int pyoffload_StreamDestroy(CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_StreamDestroy_driver(CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_StreamDestroy(stream)));
}

OFFLOAD_EXPORT int pyoffload_StreamGetFlags(CUstream stream, unsigned* flags);
OFFLOAD_EXPORT CUresult pyoffload_StreamGetFlags_driver(CUstream stream, unsigned* flags) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_StreamGetFlags(stream, flags)));
}

OFFLOAD_EXPORT int pyoffload_StreamGetPriority(CUstream stream, int* priority);
OFFLOAD_EXPORT CUresult pyoffload_StreamGetPriority_driver(CUstream stream, int* priority) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_StreamGetPriority(stream, priority)));
}

OFFLOAD_EXPORT int pyoffload_StreamQuery(CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_StreamQuery_driver(CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_StreamQuery(stream)));
}

OFFLOAD_EXPORT int pyoffload_StreamSynchronize(CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_StreamSynchronize_driver(CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_StreamSynchronize(stream)));
}

OFFLOAD_EXPORT int pyoffload_StreamWaitEvent(CUstream stream, CUevent event, unsigned flags);
OFFLOAD_EXPORT CUresult pyoffload_StreamWaitEvent_driver(CUstream stream, CUevent event,
                                                         unsigned flags) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_StreamWaitEvent(stream, event, flags)));
}

OFFLOAD_EXPORT int pyoffload_StreamAddCallback(CUstream stream, CUstreamCallback callback,
                                               void* data, unsigned flags);
OFFLOAD_EXPORT CUresult pyoffload_StreamAddCallback_driver(CUstream stream,
                                                           CUstreamCallback callback, void* data,
                                                           unsigned flags) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_StreamAddCallback(stream, callback, data, flags)));
}

OFFLOAD_EXPORT int pyoffload_EventCreateWithFlags(CUevent* event, unsigned flags);
OFFLOAD_EXPORT CUresult pyoffload_EventCreateWithFlags_driver(CUevent* event, unsigned flags) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_EventCreateWithFlags(event, flags)));
}

OFFLOAD_EXPORT int pyoffload_EventDestroy(CUevent event);
OFFLOAD_EXPORT CUresult pyoffload_EventDestroy_driver(CUevent event) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_EventDestroy(event)));
}

OFFLOAD_EXPORT int pyoffload_EventRecord(CUevent event, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_EventRecord_driver(CUevent event, CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_EventRecord(event, stream)));
}

OFFLOAD_EXPORT int pyoffload_EventQuery(CUevent event);
OFFLOAD_EXPORT CUresult pyoffload_EventQuery_driver(CUevent event) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_EventQuery(event)));
}

OFFLOAD_EXPORT int pyoffload_EventSynchronize(CUevent event);
OFFLOAD_EXPORT CUresult pyoffload_EventSynchronize_driver(CUevent event) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_EventSynchronize(event)));
}

OFFLOAD_EXPORT int pyoffload_EventElapsedTime(float* milliseconds, CUevent start, CUevent end);
OFFLOAD_EXPORT CUresult pyoffload_EventElapsedTime_driver(float* milliseconds, CUevent start,
                                                          CUevent end) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_EventElapsedTime(milliseconds, start, end)));
}

OFFLOAD_EXPORT int pyoffload_StreamBeginCapture(CUstream stream, CUstreamCaptureMode mode);
OFFLOAD_EXPORT CUresult pyoffload_StreamBeginCapture_driver(CUstream stream,
                                                            CUstreamCaptureMode mode) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_StreamBeginCapture(stream, mode)));
}

OFFLOAD_EXPORT int pyoffload_StreamEndCapture(CUstream stream, CUgraph* graph);
OFFLOAD_EXPORT CUresult pyoffload_StreamEndCapture_driver(CUstream stream, CUgraph* graph) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_StreamEndCapture(stream, graph)));
}

OFFLOAD_EXPORT int pyoffload_StreamIsCapturing(CUstream stream, CUstreamCaptureStatus* status);
OFFLOAD_EXPORT CUresult pyoffload_StreamIsCapturing_driver(CUstream stream,
                                                           CUstreamCaptureStatus* status) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_StreamIsCapturing(stream, status)));
}

OFFLOAD_EXPORT int pyoffload_GraphInstantiateWithFlags(CUgraphExec* executable, CUgraph graph,
                                                       unsigned long long flags);
OFFLOAD_EXPORT CUresult pyoffload_GraphInstantiateWithFlags_driver(CUgraphExec* executable,
                                                                   CUgraph graph,
                                                                   unsigned long long flags) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_GraphInstantiateWithFlags(executable, graph, flags)));
}

OFFLOAD_EXPORT int pyoffload_GraphLaunch(CUgraphExec executable, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_GraphLaunch_driver(CUgraphExec executable, CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_GraphLaunch(executable, stream)));
}

OFFLOAD_EXPORT int pyoffload_GraphExecDestroy(CUgraphExec executable);
OFFLOAD_EXPORT CUresult pyoffload_GraphExecDestroy_driver(CUgraphExec executable) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_GraphExecDestroy(executable)));
}

OFFLOAD_EXPORT int pyoffload_GraphDestroy(CUgraph graph);
OFFLOAD_EXPORT CUresult pyoffload_GraphDestroy_driver(CUgraph graph) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_GraphDestroy(graph)));
}

OFFLOAD_EXPORT int pyoffload_ArrayCreate(CUarray* array, const CUDA_ARRAY_DESCRIPTOR* shape);
OFFLOAD_EXPORT CUresult pyoffload_ArrayCreate_driver(CUarray* array,
                                                     const CUDA_ARRAY_DESCRIPTOR* shape) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_ArrayCreate(array, shape)));
}

OFFLOAD_EXPORT int pyoffload_Array3DCreate(CUarray* array, const CUDA_ARRAY3D_DESCRIPTOR* shape);
OFFLOAD_EXPORT CUresult pyoffload_Array3DCreate_driver(CUarray* array,
                                                       const CUDA_ARRAY3D_DESCRIPTOR* shape) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_Array3DCreate(array, shape)));
}

OFFLOAD_EXPORT int pyoffload_ArrayGetDescriptor(CUDA_ARRAY_DESCRIPTOR* shape, CUarray array);
OFFLOAD_EXPORT CUresult pyoffload_ArrayGetDescriptor_driver(CUDA_ARRAY_DESCRIPTOR* shape,
                                                            CUarray array) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_ArrayGetDescriptor(shape, array)));
}

OFFLOAD_EXPORT int pyoffload_Array3DGetDescriptor(CUDA_ARRAY3D_DESCRIPTOR* shape, CUarray array);
OFFLOAD_EXPORT CUresult pyoffload_Array3DGetDescriptor_driver(CUDA_ARRAY3D_DESCRIPTOR* shape,
                                                              CUarray array) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_Array3DGetDescriptor(shape, array)));
}

OFFLOAD_EXPORT int pyoffload_FreeArray(CUarray array);
OFFLOAD_EXPORT CUresult pyoffload_FreeArray_driver(CUarray array) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_FreeArray(array)));
}

OFFLOAD_EXPORT int pyoffload_MipmappedArrayCreate(CUmipmappedArray* mipmap,
                                                  const CUDA_ARRAY3D_DESCRIPTOR* shape,
                                                  unsigned levels);
OFFLOAD_EXPORT CUresult pyoffload_MipmappedArrayCreate_driver(CUmipmappedArray* mipmap,
                                                              const CUDA_ARRAY3D_DESCRIPTOR* shape,
                                                              unsigned levels) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MipmappedArrayCreate(mipmap, shape, levels)));
}

OFFLOAD_EXPORT int pyoffload_GetMipmappedArrayLevel(CUarray* array, CUmipmappedArray mipmap,
                                                    unsigned level);
OFFLOAD_EXPORT CUresult pyoffload_GetMipmappedArrayLevel_driver(CUarray* array,
                                                                CUmipmappedArray mipmap,
                                                                unsigned level) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_GetMipmappedArrayLevel(array, mipmap, level)));
}

OFFLOAD_EXPORT int pyoffload_FreeMipmappedArray(CUmipmappedArray mipmap);
OFFLOAD_EXPORT CUresult pyoffload_FreeMipmappedArray_driver(CUmipmappedArray mipmap) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_FreeMipmappedArray(mipmap)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyHtoA(CUarray to, size_t offset, const void* from, size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyHtoA_driver(CUarray to, size_t offset, const void* from,
                                                    size_t bytes) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyHtoA(to, offset, from, bytes)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyHtoAAsync(CUarray to, size_t offset, const void* from,
                                             size_t bytes, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyHtoAAsync_driver(CUarray to, size_t offset,
                                                         const void* from, size_t bytes,
                                                         CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyHtoAAsync(to, offset, from, bytes, stream)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyAtoH(void* to, CUarray from, size_t offset, size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyAtoH_driver(void* to, CUarray from, size_t offset,
                                                    size_t bytes) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyAtoH(to, from, offset, bytes)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyAtoHAsync(void* to, CUarray from, size_t offset, size_t bytes,
                                             CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyAtoHAsync_driver(void* to, CUarray from, size_t offset,
                                                         size_t bytes, CUstream stream) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyAtoHAsync(to, from, offset, bytes, stream)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyDtoA(CUarray to, size_t offset, CUdeviceptr from, size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyDtoA_driver(CUarray to, size_t offset, CUdeviceptr from,
                                                    size_t bytes) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyDtoA(to, offset, from, bytes)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyAtoD(CUdeviceptr to, CUarray from, size_t offset, size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyAtoD_driver(CUdeviceptr to, CUarray from, size_t offset,
                                                    size_t bytes) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyAtoD(to, from, offset, bytes)));
}

OFFLOAD_EXPORT int pyoffload_MemcpyAtoA(CUarray to, size_t toOffset, CUarray from,
                                        size_t fromOffset, size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyAtoA_driver(CUarray to, size_t toOffset, CUarray from,
                                                    size_t fromOffset, size_t bytes) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_MemcpyAtoA(to, toOffset, from, fromOffset, bytes)));
}

OFFLOAD_EXPORT int pyoffload_TexObjectCreate(CUtexObject* texture,
                                             const CUDA_RESOURCE_DESC* resource,
                                             const CUDA_TEXTURE_DESC* sampler,
                                             const CUDA_RESOURCE_VIEW_DESC* view);
OFFLOAD_EXPORT CUresult pyoffload_TexObjectCreate_driver(CUtexObject* texture,
                                                         const CUDA_RESOURCE_DESC* resource,
                                                         const CUDA_TEXTURE_DESC* sampler,
                                                         const CUDA_RESOURCE_VIEW_DESC* view) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_TexObjectCreate(texture, resource, sampler, view)));
}

OFFLOAD_EXPORT int pyoffload_DestroyTextureObject(CUtexObject texture);
OFFLOAD_EXPORT CUresult pyoffload_DestroyTextureObject_driver(CUtexObject texture) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DestroyTextureObject(texture)));
}

OFFLOAD_EXPORT int pyoffload_TexObjectGetResourceDesc(CUDA_RESOURCE_DESC* resource,
                                                      CUtexObject texture);
OFFLOAD_EXPORT CUresult pyoffload_TexObjectGetResourceDesc_driver(CUDA_RESOURCE_DESC* resource,
                                                                  CUtexObject texture) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_TexObjectGetResourceDesc(resource, texture)));
}

OFFLOAD_EXPORT int pyoffload_TexObjectGetTextureDesc(CUDA_TEXTURE_DESC* sampler,
                                                     CUtexObject texture);
OFFLOAD_EXPORT CUresult pyoffload_TexObjectGetTextureDesc_driver(CUDA_TEXTURE_DESC* sampler,
                                                                 CUtexObject texture) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_TexObjectGetTextureDesc(sampler, texture)));
}

OFFLOAD_EXPORT int pyoffload_TexObjectGetResourceViewDesc(CUDA_RESOURCE_VIEW_DESC* view,
                                                          CUtexObject texture);
OFFLOAD_EXPORT CUresult pyoffload_TexObjectGetResourceViewDesc_driver(CUDA_RESOURCE_VIEW_DESC* view,
                                                                      CUtexObject texture) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_TexObjectGetResourceViewDesc(view, texture)));
}

OFFLOAD_EXPORT int pyoffload_SurfObjectCreate(CUsurfObject* surface,
                                              const CUDA_RESOURCE_DESC* resource);
OFFLOAD_EXPORT CUresult pyoffload_SurfObjectCreate_driver(CUsurfObject* surface,
                                                          const CUDA_RESOURCE_DESC* resource) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_SurfObjectCreate(surface, resource)));
}

OFFLOAD_EXPORT int pyoffload_DestroySurfaceObject(CUsurfObject surface);
OFFLOAD_EXPORT CUresult pyoffload_DestroySurfaceObject_driver(CUsurfObject surface) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_DestroySurfaceObject(surface)));
}

OFFLOAD_EXPORT int pyoffload_SurfObjectGetResourceDesc(CUDA_RESOURCE_DESC* resource,
                                                       CUsurfObject surface);
OFFLOAD_EXPORT CUresult pyoffload_SurfObjectGetResourceDesc_driver(CUDA_RESOURCE_DESC* resource,
                                                                   CUsurfObject surface) {
  const offload::DriverCall call;
  return CUresult(call.result(pyoffload_SurfObjectGetResourceDesc(resource, surface)));
}

OFFLOAD_EXPORT CUresult pyoffload_ModuleLaunchKernel_driver(CUfunction function, unsigned gridX,
                                                            unsigned gridY, unsigned gridZ,
                                                            unsigned blockX, unsigned blockY,
                                                            unsigned blockZ, unsigned sharedBytes,
                                                            CUstream stream, void** arguments,
                                                            void** extra);
OFFLOAD_EXPORT CUresult pyoffload_ModuleLaunchKernel_driver_ptsz(
    CUfunction function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX,
    unsigned blockY, unsigned blockZ, unsigned sharedBytes, CUstream stream, void** arguments,
    void** extra) {
  const offload::PerThreadDefault scope;
  return pyoffload_ModuleLaunchKernel_driver(function, gridX, gridY, gridZ, blockX, blockY, blockZ,
                                             sharedBytes, stream, arguments, extra);
}

OFFLOAD_EXPORT CUresult pyoffload_ModuleLaunchCooperativeKernel_driver(
    CUfunction function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX,
    unsigned blockY, unsigned blockZ, unsigned sharedBytes, CUstream stream, void** arguments);
OFFLOAD_EXPORT CUresult pyoffload_ModuleLaunchCooperativeKernel_driver_ptsz(
    CUfunction function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX,
    unsigned blockY, unsigned blockZ, unsigned sharedBytes, CUstream stream, void** arguments) {
  const offload::PerThreadDefault scope;
  return pyoffload_ModuleLaunchCooperativeKernel_driver(
      function, gridX, gridY, gridZ, blockX, blockY, blockZ, sharedBytes, stream, arguments);
}

OFFLOAD_EXPORT CUresult pyoffload_LaunchHostFunc_driver(CUstream stream, CUhostFn function,
                                                        void* data);
OFFLOAD_EXPORT CUresult pyoffload_LaunchHostFunc_driver_ptsz(CUstream stream, CUhostFn function,
                                                             void* data) {
  const offload::PerThreadDefault scope;
  return pyoffload_LaunchHostFunc_driver(stream, function, data);
}

OFFLOAD_EXPORT CUresult pyoffload_MallocAsync_driver(CUdeviceptr* pointer, size_t bytes,
                                                     CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MallocAsync_driver_ptsz(CUdeviceptr* pointer, size_t bytes,
                                                          CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MallocAsync_driver(pointer, bytes, stream);
}

OFFLOAD_EXPORT CUresult pyoffload_FreeAsync_driver(CUdeviceptr pointer, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_FreeAsync_driver_ptsz(CUdeviceptr pointer, CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_FreeAsync_driver(pointer, stream);
}

OFFLOAD_EXPORT CUresult pyoffload_MemPrefetchAsync_driver(CUdeviceptr pointer, size_t bytes,
                                                          CUdevice device, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemPrefetchAsync_driver_ptsz(CUdeviceptr pointer, size_t bytes,
                                                               CUdevice device, CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemPrefetchAsync_driver(pointer, bytes, device, stream);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyUnified_driver(CUdeviceptr to, CUdeviceptr from,
                                                       size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyUnified_driver_ptsz(CUdeviceptr to, CUdeviceptr from,
                                                            size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyUnified_driver(to, from, bytes);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyUnifiedAsync_driver(CUdeviceptr to, CUdeviceptr from,
                                                            size_t bytes, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyUnifiedAsync_driver_ptsz(CUdeviceptr to, CUdeviceptr from,
                                                                 size_t bytes, CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyUnifiedAsync_driver(to, from, bytes, stream);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyHtoD_driver(CUdeviceptr to, const void* from, size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyHtoD_driver_ptsz(CUdeviceptr to, const void* from,
                                                         size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyHtoD_driver(to, from, bytes);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyDtoH_driver(void* to, CUdeviceptr from, size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyDtoH_driver_ptsz(void* to, CUdeviceptr from, size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyDtoH_driver(to, from, bytes);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyDtoD_driver(CUdeviceptr to, CUdeviceptr from, size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyDtoD_driver_ptsz(CUdeviceptr to, CUdeviceptr from,
                                                         size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyDtoD_driver(to, from, bytes);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyHtoDAsync_driver(CUdeviceptr to, const void* from,
                                                         size_t bytes, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyHtoDAsync_driver_ptsz(CUdeviceptr to, const void* from,
                                                              size_t bytes, CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyHtoDAsync_driver(to, from, bytes, stream);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyDtoHAsync_driver(void* to, CUdeviceptr from, size_t bytes,
                                                         CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyDtoHAsync_driver_ptsz(void* to, CUdeviceptr from,
                                                              size_t bytes, CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyDtoHAsync_driver(to, from, bytes, stream);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyDtoDAsync_driver(CUdeviceptr to, CUdeviceptr from,
                                                         size_t bytes, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyDtoDAsync_driver_ptsz(CUdeviceptr to, CUdeviceptr from,
                                                              size_t bytes, CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyDtoDAsync_driver(to, from, bytes, stream);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyParam2D_driver(const CUDA_MEMCPY2D* copy);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyParam2D_driver_ptsz(const CUDA_MEMCPY2D* copy) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyParam2D_driver(copy);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyParam2DAsync_driver(const CUDA_MEMCPY2D* copy,
                                                            CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyParam2DAsync_driver_ptsz(const CUDA_MEMCPY2D* copy,
                                                                 CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyParam2DAsync_driver(copy, stream);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyParam3D_driver(const CUDA_MEMCPY3D* copy);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyParam3D_driver_ptsz(const CUDA_MEMCPY3D* copy) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyParam3D_driver(copy);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyParam3DAsync_driver(const CUDA_MEMCPY3D* copy,
                                                            CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyParam3DAsync_driver_ptsz(const CUDA_MEMCPY3D* copy,
                                                                 CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyParam3DAsync_driver(copy, stream);
}

OFFLOAD_EXPORT CUresult pyoffload_MemsetD8_driver(CUdeviceptr pointer, unsigned char value,
                                                  size_t count);
OFFLOAD_EXPORT CUresult pyoffload_MemsetD8_driver_ptsz(CUdeviceptr pointer, unsigned char value,
                                                       size_t count) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemsetD8_driver(pointer, value, count);
}

OFFLOAD_EXPORT CUresult pyoffload_MemsetD16_driver(CUdeviceptr pointer, unsigned short value,
                                                   size_t count);
OFFLOAD_EXPORT CUresult pyoffload_MemsetD16_driver_ptsz(CUdeviceptr pointer, unsigned short value,
                                                        size_t count) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemsetD16_driver(pointer, value, count);
}

OFFLOAD_EXPORT CUresult pyoffload_MemsetD32_driver(CUdeviceptr pointer, unsigned value,
                                                   size_t count);
OFFLOAD_EXPORT CUresult pyoffload_MemsetD32_driver_ptsz(CUdeviceptr pointer, unsigned value,
                                                        size_t count) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemsetD32_driver(pointer, value, count);
}

OFFLOAD_EXPORT CUresult pyoffload_MemsetD8Async_driver(CUdeviceptr pointer, unsigned char value,
                                                       size_t count, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemsetD8Async_driver_ptsz(CUdeviceptr pointer,
                                                            unsigned char value, size_t count,
                                                            CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemsetD8Async_driver(pointer, value, count, stream);
}

OFFLOAD_EXPORT CUresult pyoffload_MemsetD16Async_driver(CUdeviceptr pointer, unsigned short value,
                                                        size_t count, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemsetD16Async_driver_ptsz(CUdeviceptr pointer,
                                                             unsigned short value, size_t count,
                                                             CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemsetD16Async_driver(pointer, value, count, stream);
}

OFFLOAD_EXPORT CUresult pyoffload_MemsetD32Async_driver(CUdeviceptr pointer, unsigned value,
                                                        size_t count, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemsetD32Async_driver_ptsz(CUdeviceptr pointer, unsigned value,
                                                             size_t count, CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemsetD32Async_driver(pointer, value, count, stream);
}

OFFLOAD_EXPORT CUresult pyoffload_StreamGetFlags_driver(CUstream stream, unsigned* flags);
OFFLOAD_EXPORT CUresult pyoffload_StreamGetFlags_driver_ptsz(CUstream stream, unsigned* flags) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamGetFlags_driver(stream, flags);
}

OFFLOAD_EXPORT CUresult pyoffload_StreamGetPriority_driver(CUstream stream, int* priority);
OFFLOAD_EXPORT CUresult pyoffload_StreamGetPriority_driver_ptsz(CUstream stream, int* priority) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamGetPriority_driver(stream, priority);
}

OFFLOAD_EXPORT CUresult pyoffload_StreamQuery_driver(CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_StreamQuery_driver_ptsz(CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamQuery_driver(stream);
}

OFFLOAD_EXPORT CUresult pyoffload_StreamSynchronize_driver(CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_StreamSynchronize_driver_ptsz(CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamSynchronize_driver(stream);
}

OFFLOAD_EXPORT CUresult pyoffload_StreamWaitEvent_driver(CUstream stream, CUevent event,
                                                         unsigned flags);
OFFLOAD_EXPORT CUresult pyoffload_StreamWaitEvent_driver_ptsz(CUstream stream, CUevent event,
                                                              unsigned flags) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamWaitEvent_driver(stream, event, flags);
}

OFFLOAD_EXPORT CUresult pyoffload_StreamAddCallback_driver(CUstream stream,
                                                           CUstreamCallback callback, void* data,
                                                           unsigned flags);
OFFLOAD_EXPORT CUresult pyoffload_StreamAddCallback_driver_ptsz(CUstream stream,
                                                                CUstreamCallback callback,
                                                                void* data, unsigned flags) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamAddCallback_driver(stream, callback, data, flags);
}

OFFLOAD_EXPORT CUresult pyoffload_EventRecord_driver(CUevent event, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_EventRecord_driver_ptsz(CUevent event, CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_EventRecord_driver(event, stream);
}

OFFLOAD_EXPORT CUresult pyoffload_StreamBeginCapture_driver(CUstream stream,
                                                            CUstreamCaptureMode mode);
OFFLOAD_EXPORT CUresult pyoffload_StreamBeginCapture_driver_ptsz(CUstream stream,
                                                                 CUstreamCaptureMode mode) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamBeginCapture_driver(stream, mode);
}

OFFLOAD_EXPORT CUresult pyoffload_StreamEndCapture_driver(CUstream stream, CUgraph* graph);
OFFLOAD_EXPORT CUresult pyoffload_StreamEndCapture_driver_ptsz(CUstream stream, CUgraph* graph) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamEndCapture_driver(stream, graph);
}

OFFLOAD_EXPORT CUresult pyoffload_StreamIsCapturing_driver(CUstream stream,
                                                           CUstreamCaptureStatus* status);
OFFLOAD_EXPORT CUresult pyoffload_StreamIsCapturing_driver_ptsz(CUstream stream,
                                                                CUstreamCaptureStatus* status) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamIsCapturing_driver(stream, status);
}

OFFLOAD_EXPORT CUresult pyoffload_GraphLaunch_driver(CUgraphExec executable, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_GraphLaunch_driver_ptsz(CUgraphExec executable, CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_GraphLaunch_driver(executable, stream);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyHtoA_driver(CUarray to, size_t offset, const void* from,
                                                    size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyHtoA_driver_ptsz(CUarray to, size_t offset,
                                                         const void* from, size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyHtoA_driver(to, offset, from, bytes);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyHtoAAsync_driver(CUarray to, size_t offset,
                                                         const void* from, size_t bytes,
                                                         CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyHtoAAsync_driver_ptsz(CUarray to, size_t offset,
                                                              const void* from, size_t bytes,
                                                              CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyHtoAAsync_driver(to, offset, from, bytes, stream);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyAtoH_driver(void* to, CUarray from, size_t offset,
                                                    size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyAtoH_driver_ptsz(void* to, CUarray from, size_t offset,
                                                         size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyAtoH_driver(to, from, offset, bytes);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyAtoHAsync_driver(void* to, CUarray from, size_t offset,
                                                         size_t bytes, CUstream stream);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyAtoHAsync_driver_ptsz(void* to, CUarray from, size_t offset,
                                                              size_t bytes, CUstream stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyAtoHAsync_driver(to, from, offset, bytes, stream);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyDtoA_driver(CUarray to, size_t offset, CUdeviceptr from,
                                                    size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyDtoA_driver_ptsz(CUarray to, size_t offset,
                                                         CUdeviceptr from, size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyDtoA_driver(to, offset, from, bytes);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyAtoD_driver(CUdeviceptr to, CUarray from, size_t offset,
                                                    size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyAtoD_driver_ptsz(CUdeviceptr to, CUarray from,
                                                         size_t offset, size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyAtoD_driver(to, from, offset, bytes);
}

OFFLOAD_EXPORT CUresult pyoffload_MemcpyAtoA_driver(CUarray to, size_t toOffset, CUarray from,
                                                    size_t fromOffset, size_t bytes);
OFFLOAD_EXPORT CUresult pyoffload_MemcpyAtoA_driver_ptsz(CUarray to, size_t toOffset, CUarray from,
                                                         size_t fromOffset, size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyAtoA_driver(to, toOffset, from, fromOffset, bytes);
}
