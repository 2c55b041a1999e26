// NVTX markers. They reach NVIDIA's profilers when one is attached, and cost next to nothing
// otherwise.
#ifndef NVTX_VERSION
#define NVTX_VERSION 3

#include <offload/api/entry.h>
#include <stdint.h>

#define NVTX_NO_PUSH_POP_TRACKING (-2)
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

typedef uint64_t nvtxRangeId_t;
typedef struct nvtxDomainRegistration_st* nvtxDomainHandle_t;
typedef struct nvtxStringRegistration_st* nvtxStringHandle_t;

typedef enum nvtxColorType_t { NVTX_COLOR_UNKNOWN = 0, NVTX_COLOR_ARGB = 1 } nvtxColorType_t;

typedef enum nvtxMessageType_t {
  NVTX_MESSAGE_UNKNOWN = 0,
  NVTX_MESSAGE_TYPE_ASCII = 1,
  NVTX_MESSAGE_TYPE_UNICODE = 2,
  NVTX_MESSAGE_TYPE_REGISTERED = 3,
} nvtxMessageType_t;

typedef enum nvtxPayloadType_t {
  NVTX_PAYLOAD_UNKNOWN = 0,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT64 = 1,
  NVTX_PAYLOAD_TYPE_INT64 = 2,
  NVTX_PAYLOAD_TYPE_DOUBLE = 3,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT32 = 4,
  NVTX_PAYLOAD_TYPE_INT32 = 5,
  NVTX_PAYLOAD_TYPE_FLOAT = 6,
} nvtxPayloadType_t;

typedef union nvtxMessageValue_t {
  const char* ascii;
  const wchar_t* unicode;
  nvtxStringHandle_t registered;
} nvtxMessageValue_t;

typedef struct nvtxEventAttributes_v2 {
  uint16_t version, size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType, reserved0;
  union payload_t {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  nvtxMessageValue_t message;
} nvtxEventAttributes_t;

__OFFLOAD_BEGIN_C

void nvtxMarkEx(const nvtxEventAttributes_t* event) __OFFLOAD_ENTRY(NvtxMarkEx);
void nvtxMarkA(const char* text) __OFFLOAD_ENTRY(NvtxMarkA);
void nvtxMarkW(const wchar_t* text) __OFFLOAD_ENTRY(NvtxMarkW);
nvtxRangeId_t nvtxRangeStartEx(const nvtxEventAttributes_t* event)
    __OFFLOAD_ENTRY(NvtxRangeStartEx);
nvtxRangeId_t nvtxRangeStartA(const char* text) __OFFLOAD_ENTRY(NvtxRangeStartA);
nvtxRangeId_t nvtxRangeStartW(const wchar_t* text) __OFFLOAD_ENTRY(NvtxRangeStartW);
void nvtxRangeEnd(nvtxRangeId_t range) __OFFLOAD_ENTRY(NvtxRangeEnd);
int nvtxRangePushEx(const nvtxEventAttributes_t* event) __OFFLOAD_ENTRY(NvtxRangePushEx);
int nvtxRangePushA(const char* text) __OFFLOAD_ENTRY(NvtxRangePushA);
int nvtxRangePushW(const wchar_t* text) __OFFLOAD_ENTRY(NvtxRangePushW);
int nvtxRangePop(void) __OFFLOAD_ENTRY(NvtxRangePop);
void nvtxNameCategoryA(uint32_t id, const char* name) __OFFLOAD_ENTRY(NvtxNameCategoryA);
void nvtxNameOsThreadA(uint32_t id, const char* name) __OFFLOAD_ENTRY(NvtxNameOsThreadA);
void nvtxNameCudaDeviceA(int device, const char* name) __OFFLOAD_ENTRY(NvtxNameCudaDeviceA);
void nvtxNameCudaStreamA(void* stream, const char* name) __OFFLOAD_ENTRY(NvtxNameCudaStreamA);
void nvtxNameCudaEventA(void* event, const char* name) __OFFLOAD_ENTRY(NvtxNameCudaEventA);
void nvtxDomainMarkEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* event)
    __OFFLOAD_ENTRY(NvtxDomainMarkEx);
nvtxRangeId_t nvtxDomainRangeStartEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* event)
    __OFFLOAD_ENTRY(NvtxDomainRangeStartEx);
void nvtxDomainRangeEnd(nvtxDomainHandle_t domain, nvtxRangeId_t range)
    __OFFLOAD_ENTRY(NvtxDomainRangeEnd);
int nvtxDomainRangePushEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* event)
    __OFFLOAD_ENTRY(NvtxDomainRangePushEx);
int nvtxDomainRangePop(nvtxDomainHandle_t domain) __OFFLOAD_ENTRY(NvtxDomainRangePop);
nvtxStringHandle_t nvtxDomainRegisterStringA(nvtxDomainHandle_t domain, const char* text)
    __OFFLOAD_ENTRY(NvtxDomainRegisterStringA);
nvtxDomainHandle_t nvtxDomainCreateA(const char* name) __OFFLOAD_ENTRY(NvtxDomainCreateA);
nvtxDomainHandle_t nvtxDomainCreateW(const wchar_t* name) __OFFLOAD_ENTRY(NvtxDomainCreateW);
nvtxStringHandle_t nvtxDomainRegisterStringW(nvtxDomainHandle_t domain, const wchar_t* text)
    __OFFLOAD_ENTRY(NvtxDomainRegisterStringW);
void nvtxDomainNameCategoryA(nvtxDomainHandle_t domain, uint32_t id, const char* name)
    __OFFLOAD_ENTRY(NvtxDomainNameCategoryA);
void nvtxDomainNameCategoryW(nvtxDomainHandle_t domain, uint32_t id, const wchar_t* name)
    __OFFLOAD_ENTRY(NvtxDomainNameCategoryW);
void nvtxDomainDestroy(nvtxDomainHandle_t domain) __OFFLOAD_ENTRY(NvtxDomainDestroy);

__OFFLOAD_END_C

#define nvtxMark nvtxMarkA
#define nvtxRangeStart nvtxRangeStartA
#define nvtxRangePush nvtxRangePushA
#define nvtxNameCategory nvtxNameCategoryA
#define nvtxNameOsThread nvtxNameOsThreadA
#define nvtxNameCudaDevice nvtxNameCudaDeviceA
#define nvtxNameCudaStream nvtxNameCudaStreamA
#define nvtxNameCudaEvent nvtxNameCudaEventA

#endif
