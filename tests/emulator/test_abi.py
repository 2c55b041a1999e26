"""The stand-in library's values and layouts, against HIP's own header."""

import os
from pathlib import Path

import pytest
from support import ROOT, execute

INCLUDE = Path(os.environ.get("ROCM_PATH", "/opt/rocm")) / "include"
VALUES = {
    "Error::invalid_value": "hipErrorInvalidValue",
    "Error::out_of_memory": "hipErrorOutOfMemory",
    "Error::invalid_configuration": "hipErrorInvalidConfiguration",
    "Error::invalid_pitch": "hipErrorInvalidPitchValue",
    "Error::invalid_direction": "hipErrorInvalidMemcpyDirection",
    "Error::no_device": "hipErrorNoDevice",
    "Error::invalid_device": "hipErrorInvalidDevice",
    "Error::invalid_image": "hipErrorInvalidImage",
    "Error::unsupported_limit": "hipErrorUnsupportedLimit",
    "Error::invalid_handle": "hipErrorInvalidHandle",
    "Error::not_found": "hipErrorNotFound",
    "Error::not_ready": "hipErrorNotReady",
    "Error::illegal_address": "hipErrorIllegalAddress",
    "Error::peer_access_already_enabled": "hipErrorPeerAccessAlreadyEnabled",
    "Error::peer_access_not_enabled": "hipErrorPeerAccessNotEnabled",
    "Error::already_registered": "hipErrorHostMemoryAlreadyRegistered",
    "Error::not_registered": "hipErrorHostMemoryNotRegistered",
    "Error::launch_failure": "hipErrorLaunchFailure",
    "Error::cooperative_launch_too_large": "hipErrorCooperativeLaunchTooLarge",
    "MemoryType::host": "hipMemoryTypeHost",
    "MemoryType::device": "hipMemoryTypeDevice",
    "MemoryType::managed": "hipMemoryTypeManaged",
}
# The fields on either side of each gap, and the last one.
FIELDS = {
    ("DeviceProperties", "hipDeviceProp_tR0600"): {
        "total_global_memory": "totalGlobalMem",
        "warp_size": "warpSize",
        "max_grid_size": "maxGridSize",
        "multiprocessor_count": "multiProcessorCount",
        "compute_mode": "computeMode",
        "surface_alignment": "surfaceAlignment",
        "concurrent_kernels": "concurrentKernels",
        "max_threads_per_multiprocessor": "maxThreadsPerMultiProcessor",
        "managed_memory": "managedMemory",
        "host_native_atomics": "hostNativeAtomicSupported",
        "cooperative_launch": "cooperativeLaunch",
        "max_blocks_per_multiprocessor": "maxBlocksPerMultiProcessor",
        "host_register_supported": "hostRegisterSupported",
        "architecture": "gcnArchName",
        "feature_bits": "arch",
        "revision": "asicRevision",
    },
    ("PointerAttributes", "hipPointerAttribute_t"): {
        "host_pointer": "hostPointer",
        "flags": "allocationFlags",
    },
    ("AllocationProperties", "hipMemAllocationProp"): {"location": "location"},
    ("AccessDescription", "hipMemAccessDesc"): {"flags": "flags"},
}


@pytest.mark.skipif(
    not (INCLUDE / "hip/hip_runtime_api.h").exists(), reason="needs HIP's headers under ROCM_PATH"
)
def test_values_and_layouts_are_those_of_hip():
    lines = [
        "#include <hip/hip_runtime_api.h>",
        '#include "hip/abi.h"',
        "using namespace emulator::hip;",
    ]
    lines += [f"static_assert(int({ours}) == {theirs});" for ours, theirs in VALUES.items()]
    lines += [
        f"static_assert(offsetof({our_type}, {ours}) == offsetof({their_type}, {theirs}));"
        for (our_type, their_type), fields in FIELDS.items()
        for ours, theirs in fields.items()
    ]
    flags = ("-std=c++20", "-D__HIP_PLATFORM_AMD__", "-I", INCLUDE, "-I", ROOT / "offload/emulator")
    result = execute(
        "g++", "-fsyntax-only", *flags, "-xc++", "-", input="\n".join(lines), check=False
    )
    assert result.returncode == 0, result.stderr
