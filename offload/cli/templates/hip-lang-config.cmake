# What CMake's HIP language links, served by pyoffload.
get_filename_component(_hip_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
if(NOT TARGET hip-lang::device)
  add_library(hip-lang::device INTERFACE IMPORTED)
  set_target_properties(hip-lang::device PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${_hip_root}/include"
    INTERFACE_LINK_LIBRARIES "${_hip_root}/lib/libamdhip64.so")
  add_library(hip-lang::host INTERFACE IMPORTED)
  target_link_libraries(hip-lang::host INTERFACE hip-lang::device)
endif()
set(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)
