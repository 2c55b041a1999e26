# find_package(hip), served by pyoffload.
get_filename_component(_hip_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(HIP_PLATFORM amd)
set(HIP_COMPILER clang)
set(HIP_RUNTIME rocclr)
foreach(_prefix hip HIP)
  set(${_prefix}_VERSION "@{VERSION}")
  set(${_prefix}_INCLUDE_DIR "${_hip_root}/include")
  set(${_prefix}_INCLUDE_DIRS "${_hip_root}/include")
  set(${_prefix}_LIBRARIES hip::host hip::device)
  set(${_prefix}_HIPCC_EXECUTABLE "${_hip_root}/bin/hipcc")
endforeach()

if(NOT TARGET hip::host)
  add_library(hip::amdhip64 INTERFACE IMPORTED)
  set_target_properties(hip::amdhip64 PROPERTIES
    INTERFACE_COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__=1
    INTERFACE_INCLUDE_DIRECTORIES "${_hip_root}/include"
    INTERFACE_LINK_LIBRARIES "${_hip_root}/lib/libamdhip64.so"
    INTERFACE_LINK_OPTIONS "@{EXPORT_FLAG}")
  add_library(hip::host INTERFACE IMPORTED)
  target_link_libraries(hip::host INTERFACE hip::amdhip64)

  # As in ROCm, this one needs the C++ compiler to be a HIP compiler.
  add_library(hip::device INTERFACE IMPORTED)
  target_link_libraries(hip::device INTERFACE hip::host)
  target_compile_options(hip::device INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-x hip>")
  foreach(_architecture IN LISTS GPU_TARGETS AMDGPU_TARGETS)
    target_compile_options(hip::device INTERFACE
      "$<$<COMPILE_LANGUAGE:CXX>:--offload-arch=${_architecture}>")
  endforeach()
endif()
