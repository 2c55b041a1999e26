// What sets the twins of an entry point apart from it. See headers/offload/api/entry.h.
#pragma once

#include "core/export.h"

namespace offload {

// While it lives, the null stream means the calling thread's own stream.
class PerThreadDefault {
 public:
  PerThreadDefault();
  ~PerThreadDefault();

 private:
  bool before_;
};

// A call of the driver API, which has no last error and fewer codes.
class DriverCall {
 public:
  DriverCall();
  int result(int runtimeCode) const;

 private:
  int lastError_;
};

}  // namespace offload
