// One thread's copies from global to shared memory, in the background where the hardware can.
#pragma once

#ifdef __OFFLOAD_LANGUAGE__

#include <offload/target.h>

// `bytes` is 4, 8 or 16, and both addresses are aligned to it. The last `zeros` are not read.
__OFFLOAD_BUILTIN__ void __pipeline_memcpy_async(void* shared, const void* global, size_t bytes,
                                                 size_t zeros = 0) {
  if (zeros != 0) {
    for (size_t i = 0; i < bytes; ++i) {
      static_cast<char*>(shared)[i] = i + zeros < bytes ? static_cast<const char*>(global)[i] : 0;
    }
  } else if (bytes == 16) {
    __offload::target::start_copy<16>(shared, global);
  } else if (bytes == 8) {
    __offload::target::start_copy<8>(shared, global);
  } else if (bytes == 4) {
    __offload::target::start_copy<4>(shared, global);
  } else {
    __offload::target::trap();
  }
}

__OFFLOAD_BUILTIN__ void __pipeline_commit() { __offload::target::commit_copies(); }

// The instruction takes a constant, and waiting for more batches than asked is always right.
__OFFLOAD_BUILTIN__ void __pipeline_wait_prior(size_t pending) {
  if (pending == 0) return __offload::target::wait_for_copies<0>();
  if (pending == 1) return __offload::target::wait_for_copies<1>();
  if (pending == 2) return __offload::target::wait_for_copies<2>();
  if (pending == 3) return __offload::target::wait_for_copies<3>();
  __offload::target::wait_for_copies<4>();
}

#endif
