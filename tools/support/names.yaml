# The names that docs/support.md lists: those that public CUDA and HIP programs use most.
# Under each section, a key is code that uses a name at NAME, and its value is the names to try in it.
# LINE becomes a number that no other use has. generate_support.py says what else the code
# may refer to.

Qualifiers:
  'NAME int variableLINE;': __device__ __constant__ __managed__
  'NAME void functionLINE() {}': __global__ __host__
  '__device__ NAME void functionLINE() {}': __forceinline__ __noinline__
  '__global__ void NAME(64, 2) functionLINE() {}': __launch_bounds__
  '__global__ void functionLINE(const NAME int value) {}': __grid_constant__

In kernels:
  'i = NAME.x;': threadIdx blockIdx blockDim gridDim
  'NAME value;':
    char4 dim3 double2 double3 double4 float2 float3 float4 __half half __half2 half2
    __hip_bfloat16 hip_bfloat16 __hip_bfloat162 __hip_fp8_e4m3_fnuz int2 int3 int4 long2 long4
    longlong2 longlong4 __nv_bfloat16 __nv_bfloat162 short2 short4 uchar1 uchar3 uchar4 uint2
    uint3 uint4 ulong2 ulong4 ulonglong2 ulonglong4 ushort4
  'NAME int cell; cell = i;': __shared__
  'NAME();': __syncthreads __threadfence __syncwarp __activemask clock __threadfence_block
  'NAME(p, u);':
    atomicAdd atomicAdd_system atomicAnd atomicAnd_system atomicDec atomicExch atomicExch_system
    atomicInc atomicMax atomicMax_system atomicMin atomicMin_system atomicOr atomicOr_system
    atomicSub atomicXor atomicXor_system
  'NAME(f, f);':
    atan2 atan2f __fdiv_rn __fdividef fdividef fmax fmaxf fmin fminf fmod fmodf hypot hypotf max
    min pow __powf powf
  'NAME(f);':
    acos acosf asin atan cbrt cbrtf ceil ceilf cos __cosf cosf coshf __double2hiint
    __double2int_rd __double2int_rn __double2int_ru __double2int_rz __double2ll_rd
    __double2ll_rn __double2ll_ru __double2ll_rz __double2loint __double2uint_rd
    __double2uint_rn __double2uint_ru __double2uint_rz __double2ull_rd __double2ull_rn
    __double2ull_ru __double2ull_rz __double_as_longlong __drcp_rn erf erfc exp exp10 exp10f
    exp2 exp2f __expf expf expm1f fabs fabsf __float2bfloat16 __float2bfloat162_rn __float2half
    __float2half2_rn __float2half_rn __float2int_rd __float2int_rn __float2int_ru __float2int_rz
    __float2ll_rd __float2ll_rn __float2ll_ru __float2ll_rz __float2uint_rd __float2uint_rn
    __float2uint_ru __float2uint_rz __float2ull_rd __float2ull_rn __float2ull_ru __float2ull_rz
    __float_as_int __float_as_uint floor floorf __frcp_rn __frsqrt_rn __fsqrt_rn
    isfinite isinf isnan log log10 log10f log2 log2f __logf logf lrintf
    lroundf nearbyint rint rintf roundf rsqrt rsqrtf __saturatef signbit
    sin __sinf sinf sinhf sinpif sqrt sqrtf tan tanf tanh tanhf trunc truncf
  'NAME(i);':
    abs __all __any assert __ballot __brev __brevll __clz __clzll __ffs __ffsll __int2double_rn
    __int2float_rd __int2float_rn __int2float_ru __int2float_rz __int2half_rn __int_as_float
    __ll2double_rd __ll2double_rn __ll2double_ru __ll2double_rz __ll2float_rd __ll2float_rn
    __ll2float_ru __ll2float_rz __longlong_as_double malloc __popc __popcll __syncthreads_and
    __syncthreads_count __uint2double_rn __uint2float_rd __uint2float_rn __uint2float_ru
    __uint2float_rz __uint_as_float __ull2double_rd __ull2double_rn __ull2double_ru
    __ull2double_rz __ull2float_rd __ull2float_rn __ull2float_ru __ull2float_rz
    __ushort_as_bfloat16 __ushort_as_half
  'NAME(i, i, i, i);': make_float4 make_int4 make_uint4 make_double4 make_uchar4 make_ulong4
  'NAME(f, {}, {});': __hip_cvt_float_to_fp8 __nv_cvt_float_to_fp8
  'd = NAME;':
    CUDART_INF CUDART_INF_F CUDART_NAN CUDART_NAN_F __NV_ATOMIC_RELAXED __NV_E4M3 __NV_SATFINITE
    warpSize
  'NAME(p, u, u);': atomicCAS atomicCAS_system
  'NAME(h);': __half2float __habs __half2int_rn __hneg hexp hexp2 hfloor hlog2
  'NAME(__activemask(), f, 1);': __shfl_down_sync __shfl_sync __shfl_xor_sync __shfl_up_sync
  'NAME(i, i);':
    __hiloint2double make_double2 make_float2 make_int2 make_uint2 __mul24 __umul24 __umul64hi
    __vmaxs4
  'NAME(f, 1);': __shfl_down __shfl __shfl_xor __shfl_up
  'NAME("%d", i);': printf
  'NAME(p);': __ldg __cvta_generic_to_shared free
  'NAME(i, i, i);': make_float3 make_uint3 make_int3 __byte_perm make_double3 make_uchar3
  'NAME(16) int cell = i;': __align__
  'NAME(h2, h2);': __hadd2 __hmul2 __hsub2 __hgt2
  'NAME<float>(0, f, f);': tex2D
  'NAME(__activemask(), i);': __ballot_sync __any_sync __all_sync __match_any_sync
  'NAME(__float2bfloat16(f));': __bfloat162float __bfloat162bfloat162
  'NAME(h2);': __half22float2 __high2half __low2half h2exp2
  'NAME(h2, h2, h2);': __hfma2
  'NAME(p, 0);': __nv_atomic_load_n
  'NAME(int, cells) cells[0] = i;': HIP_DYNAMIC_SHARED
  'NAME(make_float2(f, f));': __float22half2_rn __float22bfloat162_rn
  'NAME(h, h);': __hmul __hadd __halves2half2 __hdiv __hmax __hsub make_half2
  'NAME(f, &f, &f);': sincosf __sincosf
  'NAME(__float2bfloat162_rn(f));': __bfloat1622float2
  'NAME(f, f, f);': fma fmaf
  'NAME(&i, &u, 4);': memcpy
  'NAME("");': nanf
  'NAME(f, &i);': frexpf
  'NAME(f, i);': ldexpf
  'NAME(&i, 0, 4);': memset

Tensor cores:
  'fragment<accumulator, 16, 16, 16, float> sum; using nvcuda::NAME;':
    wmma::accumulator wmma::col_major wmma::fill_fragment wmma::fragment wmma::load_matrix_sync
    wmma::matrix_a wmma::matrix_b wmma::mem_row_major wmma::mma_sync wmma::row_major
    wmma::store_matrix_sync

Cooperative groups:
  'cg::NAME();': this_thread_block this_grid coalesced_threads
  'cg::NAME* group;': thread_block thread_group grid_group coalesced_group
  'cg::NAME<32> same = tile;': thread_block_tile
  'cg::NAME<8>(tile);': tiled_partition
  'tile.NAME();': sync size thread_rank meta_group_rank meta_group_size
  'tile.NAME(f, 1);': shfl shfl_up shfl_down shfl_xor
  'tile.NAME(i);': ballot
  'cg::NAME(tile, f, cg::plus<float>());': reduce
  'cg::reduce(tile, f, cg::NAME<float>());': plus greater

Headers:
  '#include <NAME>':
    builtin_types.h cooperative_groups.h cooperative_groups/reduce.h cuda.h cuda_bf16.h
    cuda_fp16.h cuda_fp8.h cuda_profiler_api.h cuda_runtime.h cuda_runtime_api.h hip/hip_bf16.h
    hip/hip_cooperative_groups.h hip/hip_fp16.h hip/hip_fp8.h hip/hip_runtime.h math_constants.h
    mma.h

Host API:
  'using ::NAME;':
    CU_AD_FORMAT_FLOAT CU_COMPUTEMODE_DEFAULT CU_COMPUTEMODE_PROHIBITED
    CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY
    CU_DEVICE_ATTRIBUTE_CLOCK_RATE CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR
    CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR CU_DEVICE_ATTRIBUTE_COMPUTE_MODE
    CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS CU_DEVICE_ATTRIBUTE_ECC_ENABLED
    CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH CU_DEVICE_ATTRIBUTE_GPU_OVERLAP
    CU_DEVICE_ATTRIBUTE_INTEGRATED CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT
    CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X
    CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z
    CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y
    CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z CU_DEVICE_ATTRIBUTE_MAX_PITCH
    CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK
    CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH
    CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH
    CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT
    CU_DEVICE_ATTRIBUTE_PCI_BUS_ID CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID
    CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT CU_DEVICE_ATTRIBUTE_TCC_DRIVER
    CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY
    CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING
    CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED CU_DEVICE_ATTRIBUTE_WARP_SIZE
    CU_JIT_ERROR_LOG_BUFFER CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES CU_JIT_INFO_LOG_BUFFER
    CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES CU_JIT_MAX_REGISTERS CU_JIT_WALL_TIME
    CU_LAUNCH_PARAM_BUFFER_POINTER CU_LAUNCH_PARAM_BUFFER_SIZE CU_LAUNCH_PARAM_END
    CU_MEM_ACCESS_FLAGS_PROT_READWRITE CU_MEM_ALLOC_GRANULARITY_MINIMUM
    CU_MEM_ALLOCATION_TYPE_PINNED CU_MEM_LOCATION_TYPE_DEVICE CU_MEMORYTYPE_ARRAY
    CU_MEMORYTYPE_HOST CU_RESOURCE_TYPE_ARRAY CU_TR_ADDRESS_MODE_WRAP CU_TR_FILTER_MODE_LINEAR
    cuArrayCreate cuArrayDestroy CUcontext cuCtxCreate CUctxCreateParams cuCtxDestroy
    cuCtxGetDevice cuCtxPopCurrent cuCtxPushCurrent cuCtxSetCurrent cuCtxSynchronize
    CUDA_ERROR_INVALID_IMAGE CUDA_SUCCESS cudaAddressModeClamp cudaAddressModeMirror
    cudaAddressModeWrap cudaArray cudaChannelFormatDesc cudaChannelFormatKindFloat
    cudaComputeModeDefault cudaComputeModeProhibited cudaCreateChannelDesc
    cudaCreateTextureObject cudaDestroyTextureObject cudaDevAttrClockRate
    cudaDevAttrComputeCapabilityMajor cudaDevAttrComputeCapabilityMinor cudaDevAttrComputeMode
    cudaDevAttrGpuOverlap cudaDevAttrIntegrated cudaDevAttrMemoryClockRate
    cudaDevAttrMemoryPoolsSupported cudaDevAttrMultiProcessorCount cudaDeviceCanAccessPeer
    cudaDeviceDisablePeerAccess cudaDeviceEnablePeerAccess cudaDeviceGetAttribute
    cudaDeviceGetDefaultMemPool cudaDeviceGetLimit cudaDeviceGetStreamPriorityRange
    cudaDeviceMapHost cudaDeviceProp cudaDeviceReset cudaDeviceSetLimit cudaDeviceSynchronize
    cudaDriverGetVersion cudaError cudaError_t cudaErrorAssert cudaErrorInvalidValue cudaEvent_t
    cudaEventBlockingSync cudaEventCreate cudaEventCreateWithFlags cudaEventDestroy
    cudaEventDisableTiming cudaEventElapsedTime cudaEventRecord cudaEventSynchronize cudaExtent
    cudaFilterModeLinear cudaFilterModePoint cudaFree cudaFreeArray cudaFreeAsync cudaFreeHost
    cudaFuncAttributeMaxDynamicSharedMemorySize cudaFuncCachePreferL1 cudaFuncSetAttribute
    cudaFuncSetCacheConfig cudaGetDevice cudaGetDeviceCount cudaGetDeviceProperties
    cudaGetErrorName cudaGetErrorString cudaGetLastError cudaGraph_t cudaGraphAddKernelNode
    cudaGraphAddMemAllocNode cudaGraphAddMemcpyNode cudaGraphAddMemFreeNode
    cudaGraphAddMemsetNode cudaGraphCreate cudaGraphDestroy cudaGraphExec_t cudaGraphExecDestroy
    cudaGraphInstantiate cudaGraphLaunch cudaGraphNode_t cudaHostAlloc cudaHostAllocDefault
    cudaHostAllocMapped cudaHostAllocPortable cudaHostGetDevicePointer cudaHostRegister
    cudaHostRegisterMapped cudaHostUnregister cudaKernelNodeParams cudaLaunchCooperativeKernel
    cudaLaunchKernel cudaLimitMallocHeapSize cudaLimitStackSize cudaMalloc cudaMalloc3D
    cudaMalloc3DArray cudaMallocArray cudaMallocAsync cudaMallocHost cudaMallocManaged
    cudaMallocPitch cudaMemAccessDesc cudaMemAccessFlagsProtReadWrite
    cudaMemAllocationTypePinned cudaMemAllocNodeParams cudaMemcpy cudaMemcpy2D
    cudaMemcpy2DToArray cudaMemcpy3D cudaMemcpy3DParms cudaMemcpyAsync cudaMemcpyDefault
    cudaMemcpyDeviceToDevice cudaMemcpyDeviceToHost cudaMemcpyFromSymbol cudaMemcpyHostToDevice
    cudaMemcpyHostToHost cudaMemcpyToArray cudaMemcpyToSymbol cudaMemGetInfo cudaMemLocation
    cudaMemLocationTypeDevice cudaMemLocationTypeHost cudaMemPool_t
    cudaMemPoolAttrReleaseThreshold cudaMemPoolSetAccess cudaMemPoolSetAttribute
    cudaMemPrefetchAsync cudaMemset cudaMemsetAsync cudaMemsetParams
    cudaOccupancyMaxActiveBlocksPerMultiprocessor cudaOccupancyMaxPotentialBlockSize
    cudaPeekAtLastError cudaPitchedPtr cudaProfilerStart cudaProfilerStop
    cudaReadModeElementType cudaResourceDesc cudaResourceTypeArray cudaResourceTypePitch2D
    CUDART_VERSION cudaSetDevice cudaSetDeviceFlags cudaStream_t cudaStreamBeginCapture
    cudaStreamCaptureModeGlobal cudaStreamCreate cudaStreamCreateWithFlags
    cudaStreamCreateWithPriority cudaStreamDefault cudaStreamDestroy cudaStreamEndCapture
    cudaStreamNonBlocking cudaStreamSynchronize cudaStreamWaitEvent cudaSuccess cudaTextureDesc
    cudaTextureObject_t CUdevice CUdevice_attribute cuDeviceCanAccessPeer cuDeviceGet
    cuDeviceGetAttribute cuDeviceGetCount cuDeviceGetName CUdeviceptr cuDeviceTotalMem
    cuDriverGetVersion CUfunction cuGetErrorName cuGetErrorString cuInit CUjit_option
    cuLaunchKernel CUmemAccessDesc cuMemAddressFree cuMemAddressReserve cuMemAlloc
    CUmemAllocationProp cuMemcpy2D cuMemcpyDtoH cuMemcpyDtoHAsync cuMemcpyHtoD cuMemCreate
    cuMemFree CUmemGenericAllocationHandle cuMemGetAllocationGranularity cuMemMap cuMemRelease
    cuMemSetAccess cuMemUnmap CUmodule cuModuleGetFunction cuModuleLoad cuModuleLoadData
    cuModuleLoadDataEx cuModuleUnload CUresult cuStreamCreate cuStreamDestroy
    cuStreamSynchronize HIP_KERNEL_NAME HIP_SYMBOL hipDeviceAttributeMultiprocessorCount
    hipDeviceAttributeWarpSize hipDeviceProp_t hipHostFree hipHostMalloc hipHostMallocDefault
    hipHostMallocMapped hipLaunchKernelGGL make_cudaExtent make_cudaPitchedPtr make_cudaPos
