# find_package(pyoffload) gives the target pyoffload::runtime and pyoffload_add_sources().
cmake_policy(PUSH)
cmake_policy(VERSION 3.25)
get_filename_component(_pyoffload_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(PYOFFLOAD_EXECUTABLE "${_pyoffload_root}/bin/pyoffload" CACHE INTERNAL "")
set(PYOFFLOAD_ARCHITECTURES "native" CACHE STRING "What offload sources are built for")

if(NOT TARGET pyoffload::runtime)
  add_library(pyoffload::runtime STATIC IMPORTED)
  set_target_properties(pyoffload::runtime PROPERTIES
    IMPORTED_LOCATION "${_pyoffload_root}/lib/libpyoffload.a"
    IMPORTED_LINK_INTERFACE_LANGUAGES CXX
    INTERFACE_INCLUDE_DIRECTORIES "${_pyoffload_root}/include"
    INTERFACE_LINK_LIBRARIES "pthread;dl"
    INTERFACE_LINK_OPTIONS "@{EXPORT_FLAG};-Wl,-z,nodelete")
endif()

# pyoffload_add_sources(TARGET SOURCE... [ARCHITECTURES A...] [OPTIONS FLAG...] [SEPARABLE])
#
# Builds CUDA or HIP sources into TARGET, with its include folders, definitions and C++ standard.
# With SEPARABLE, the sources of the call share device functions and variables.
function(pyoffload_add_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "SEPARABLE" "" "ARCHITECTURES;OPTIONS")
  if(NOT arg_ARCHITECTURES)
    set(arg_ARCHITECTURES ${PYOFFLOAD_ARCHITECTURES})
  endif()
  list(JOIN arg_ARCHITECTURES "," architectures)
  set(includes "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
  set(includes "$<FILTER:${includes},EXCLUDE,/pyoffload/[0-9a-f]+/include$>")
  set(definitions "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
  set(standard "$<TARGET_PROPERTY:${target},CXX_STANDARD>")
  set(flags
    --arch "${architectures}" -fPIC
    "$<$<BOOL:${includes}>:-I$<JOIN:${includes},$<SEMICOLON>-I>>"
    "$<$<BOOL:${definitions}>:-D$<JOIN:${definitions},$<SEMICOLON>-D>>"
    "$<$<BOOL:${standard}>:-std=gnu++${standard}>"
    "$<$<CONFIG:Debug,RelWithDebInfo>:-g>"
    "$<$<CONFIG:Release,RelWithDebInfo,MinSizeRel>:-O3$<SEMICOLON>-DNDEBUG>"
    ${arg_OPTIONS})
  if(arg_SEPARABLE)
    list(APPEND flags -fgpu-rdc)
  endif()

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}.offload")
  file(MAKE_DIRECTORY "${folder}")
  set(objects)
  foreach(source IN LISTS arg_UNPARSED_ARGUMENTS)
    get_filename_component(path "${source}" ABSOLUTE)
    string(MAKE_C_IDENTIFIER "${source}" name)
    string(MD5 hash "${source}")
    string(SUBSTRING "${hash}" 0 6 hash)
    set(object "${folder}/${name}-${hash}-$<CONFIG>.o")
    add_custom_command(OUTPUT "${object}"
      COMMAND "${PYOFFLOAD_EXECUTABLE}" build -c "${path}" ${flags} -MD -MF "${object}.d" -o "${object}"
      DEPENDS "${path}" "${PYOFFLOAD_EXECUTABLE}"
      DEPFILE "${object}.d"
      COMMENT "Building offload object for ${source}"
      COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND objects "${object}")
  endforeach()
  if(arg_SEPARABLE)
    set(linked "${object}.dlink.o")
    add_custom_command(OUTPUT "${linked}"
      COMMAND "${PYOFFLOAD_EXECUTABLE}" build --device-link ${objects} ${flags} -o "${linked}"
      DEPENDS ${objects}
      COMMENT "Linking the device code of ${target}"
      COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND objects "${linked}")
  endif()

  target_sources(${target} PRIVATE ${objects})
  # As properties, which suit both forms of target_link_libraries.
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES pyoffload::runtime)
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES pyoffload::runtime)
  set_property(TARGET ${target} PROPERTY LINKER_LANGUAGE CXX)
endfunction()
cmake_policy(POP)
