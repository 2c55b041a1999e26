// ROCTX markers. They go to ROCm's marker library where it is installed.
#ifndef ROCTX_H_
#define ROCTX_H_

#include <offload/api/entry.h>
#include <stdint.h>

typedef uint64_t roctx_range_id_t;

__OFFLOAD_BEGIN_C

void roctxMarkA(const char* text) __OFFLOAD_ENTRY(RoctxMarkA);
int roctxRangePushA(const char* text) __OFFLOAD_ENTRY(RoctxRangePushA);
int roctxRangePop(void) __OFFLOAD_ENTRY(RoctxRangePop);
roctx_range_id_t roctxRangeStartA(const char* text) __OFFLOAD_ENTRY(RoctxRangeStartA);
void roctxRangeStop(roctx_range_id_t range) __OFFLOAD_ENTRY(RoctxRangeStop);

__OFFLOAD_END_C

#define roctxMark roctxMarkA
#define roctxRangePush roctxRangePushA
#define roctxRangeStart roctxRangeStartA

#endif
