// Checking and queueing kernel launches.
#pragma once

#include <string>

#include "core/stream.h"

namespace offload {

// Throws an explanation that names the kernel, the limit and what to change.
void checkLaunch(const Launch& launch, Context& context);
void launchKernel(const Launch& launch, const Queue& queue);

void applyLaunchAttribute(Launch& launch, cudaLaunchAttributeID attribute,
                          const cudaLaunchAttributeValue& value);

// Takes the arguments from the `extra` list of the driver API, if there is one.
void readExtraArguments(Launch& launch, void** extra);

// As it is written in the source, without its parameters.
std::string displayName(const Kernel& kernel);

}  // namespace offload
