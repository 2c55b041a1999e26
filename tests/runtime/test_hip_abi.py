"""What the AMD device assumes of libamdhip64, held against AMD's own library and headers.

PYOFFLOAD_TEST_HIP_ROOT is a ROCm 6 or 7 prefix. Its headers are in include/hip, unless
PYOFFLOAD_TEST_HIP_INCLUDE names another folder that holds hip/.
"""

import os
import re
from pathlib import Path

import pytest
from elftools.elf.elffile import ELFFile
from support import ROOT, execute

NATIVE = ROOT / "offload/native"
SOURCES = "".join(path.read_text() for path in (*NATIVE.glob("hip/*"), *NATIVE.glob("gpu/*")))
CALLS = re.findall(r'Call<[^>]*>\s*(\w+)\s*\{\s*this,\s*(?:"cu\w+",\s*)?"(hip\w+)"', SOURCES)

# Numbers that reach HIP under CUDA's name, or as a literal.
SAME_NAME = """
    Success ErrorInvalidValue ErrorMemoryAllocation ErrorInvalidDevice ErrorNoDevice ErrorNotReady
    ErrorInvalidResourceHandle ErrorIllegalAddress ErrorLaunchOutOfResources ErrorLaunchFailure
    ErrorAssert ErrorPeerAccessAlreadyEnabled ErrorUnsupportedLimit ErrorNotSupported
    ErrorCooperativeLaunchTooLarge MemcpyDefault MemoryTypeUnregistered MemoryTypeHost
    MemoryTypeDevice MemoryTypeManaged LimitStackSize StreamNonBlocking EventBlockingSync
    EventDisableTiming EventInterprocess MemAttachGlobal MemAttachHost HostRegisterPortable
    HostRegisterMapped HostRegisterIoMemory HostRegisterReadOnly CpuDeviceId DeviceScheduleSpin
    DeviceScheduleYield DeviceScheduleBlockingSync MemAdviseSetReadMostly MemAdviseUnsetReadMostly
    MemAdviseSetPreferredLocation MemAdviseUnsetPreferredLocation MemAdviseSetAccessedBy
    MemAdviseUnsetAccessedBy MemAllocationTypePinned MemHandleTypeNone MemLocationTypeDevice
    MemAccessFlagsProtNone MemAccessFlagsProtRead MemAccessFlagsProtReadWrite ComputeModeDefault
    ComputeModeProhibited IpcMemLazyEnablePeerAccess
""".split()
OTHER_NAME = {
    "hipErrorNotFound": "cudaErrorSymbolNotFound",
    "hipErrorDeinitialized": "cudaErrorCudartUnloading",
    "hipHostMallocPortable": "cudaHostAllocPortable",
    "hipHostMallocMapped": "cudaHostAllocMapped",
    "hipHostMallocWriteCombined": "cudaHostAllocWriteCombined",
    "hipHostMallocCoherent": "kHipHostCoherent",
    "hipDeviceAttributeWallClockRate": "kHipAttributeWallClockRate",
    "hipMemAllocationGranularityMinimum": "kMinimumGranularity",
    "HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK": "kFunctionMaxThreads",
    "HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES": "kFunctionSharedBytes",
    "HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES": "kFunctionConstantBytes",
    "HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES": "kFunctionLocalBytes",
    "HIP_FUNC_ATTRIBUTE_NUM_REGS": "kFunctionRegisters",
    "HIP_LAUNCH_PARAM_BUFFER_POINTER": "kExtraBuffer",
    "HIP_LAUNCH_PARAM_BUFFER_SIZE": "kExtraBufferSize",
    "HIP_LAUNCH_PARAM_END": "kHipExtraEnd",
}

PRINT_FACTS = """
#include <cstddef>
#include <cstdio>
#include <type_traits>
// A handle is a pointer or a 64-bit number, and both travel alike.
template <typename... Parameters>
void show_parameters(const char* name) {
  printf("%s", name);
  (printf(" %s%zu", std::is_class_v<Parameters> ? "struct" : "", sizeof(Parameters)), ...);
  printf("\\n");
}
template <template <typename...> class Call, typename... Parameters>
void show_call(const char* name, const Call<Parameters...>*) {
  show_parameters<Parameters...>(name);
}
template <typename Result, typename... Parameters>
void show_call(const char* name, Result (**)(Parameters...)) {
  show_parameters<Parameters...>(name);
}
"""


def members_of(structure):
    body = re.search(rf"struct {structure} {{(.*?)}};", SOURCES, re.S)[1]
    return [name for name in re.findall(r"(\w+)(?:\[\d+\])?[,;]", body) if "unused" not in name]


def structures():
    """Ours, AMD's, and the members that the runtime reads or writes."""
    yield "HipProperties", "hipDeviceProp_tR0600", members_of("HipProperties")
    yield "HipPointerAttributes", "hipPointerAttribute_t", members_of("HipPointerAttributes")
    yield "PhysicalMemoryProperties", "hipMemAllocationProp", ["type", "location"]
    yield "cudaMemAccessDesc", "hipMemAccessDesc", ["location.type", "location.id", "flags"]


def fact_printers():
    """Pairs of statements, ours and AMD's, that must print the same."""

    def number(label, *expressions):
        return [f'printf("{label} %lld\\n", (long long)({each}));' for each in expressions]

    for hip, ours in {**{f"hip{x}": f"cuda{x}" for x in SAME_NAME}, **OTHER_NAME}.items():
        yield number(hip, ours, hip)
    for *pair, members in structures():
        yield number(pair[1], *(f"sizeof({each})" for each in pair))
        for member in members:
            yield number(member, *(f"offsetof({each}, {member})" for each in pair))
            yield number(member, *(f"sizeof((({each}*)0)->{member})" for each in pair))
    for member, hip in CALLS:
        yield [
            f'show_call("{hip}", (decltype(HipCalls::{member})*)0);',
            f'show_call("{hip}", (decltype(&{hip})*)0);',
        ]


@pytest.fixture(scope="module")
def rocm():
    if "PYOFFLOAD_TEST_HIP_ROOT" not in os.environ:
        pytest.skip("PYOFFLOAD_TEST_HIP_ROOT does not name a ROCm installation")
    return Path(os.environ["PYOFFLOAD_TEST_HIP_ROOT"])


def test_the_library_exports_every_function_that_is_opened(rocm):
    with (rocm / "lib/libamdhip64.so").open("rb") as file:
        symbols = ELFFile(file).get_section_by_name(".dynsym").iter_symbols()
        exported = {each.name for each in symbols if each["st_shndx"] != "SHN_UNDEF"}
    opened = set(re.findall(r'"(hip[A-Z]\w+)"', SOURCES))
    assert opened - exported == set()
    # Otherwise a function has escaped the comparison of signatures.
    assert opened - {hip for _, hip in CALLS} == {"hipGetErrorString", "hipGetLastError"}


def test_numbers_layouts_and_signatures_are_those_of_the_headers(rocm, tmp_path):
    include = Path(os.environ.get("PYOFFLOAD_TEST_HIP_INCLUDE", rocm / "include"))
    if not (include / "hip/hip_runtime_api.h").exists():
        pytest.skip(f"{include} has no HIP headers: set PYOFFLOAD_TEST_HIP_INCLUDE")

    def output_of(name, preamble, statements, *flags):
        source = tmp_path / f"{name}.cpp"
        source.write_text(f"{preamble}\n{PRINT_FACTS}\nint main() {{\n{chr(10).join(statements)}}}")
        execute("g++", "-std=c++17", "-w", *flags, source, "-o", tmp_path / name)
        return execute(tmp_path / name).stdout.splitlines()

    ours, theirs = zip(*fact_printers(), strict=True)
    our_preamble = '#include "hip/abi.h"\nusing namespace offload;'
    # The switch leaves out the templates that overload some of the functions.
    amd_flags = ("-D__HIP_PLATFORM_AMD__", "-D__HIP_DISABLE_CPP_FUNCTIONS__", f"-I{include}")
    assert output_of("ours", our_preamble, ours, f"-I{NATIVE}", f"-I{ROOT}/headers") == output_of(
        "theirs", "#include <hip/hip_runtime_api.h>", theirs, *amd_flags
    )
