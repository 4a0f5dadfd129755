# tinge_compile_shaders(TARGET SOURCES a.wgsl... [FORMAT c|spirv|hlsl|msl|glsl] [ENTRY_POINT NAME]
#                       [OUTPUT_DIRECTORY DIR] [OPTIONS FLAG...])
#
# Compiles shaders before TARGET is built, and again when they or their imports change. With FORMAT c, the
# default, a.wgsl gives a.h, which defines the array a_spv and is on TARGET's include path. The others give
# a.spv, a.hlsl, a.metal and a.glsl. With ENTRY_POINT, the file is a.NAME.h and so on, and the array is a_NAME.
# DIR defaults to TARGET_shaders in the current binary folder.
#
# Set TINGE_EXECUTABLE to use another tinge command, such as the host's when cross-compiling.

function(tinge_compile_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FORMAT;ENTRY_POINT;OUTPUT_DIRECTORY" "SOURCES;OPTIONS")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES)
    message(FATAL_ERROR "tinge_compile_shaders takes a target, then SOURCES and the WGSL files")
  endif()

  if(NOT arg_FORMAT OR arg_FORMAT STREQUAL "c")
    set(ending h)
  elseif(arg_FORMAT STREQUAL "spirv")
    set(ending spv)
  elseif(arg_FORMAT STREQUAL "msl")
    set(ending metal)
  elseif(arg_FORMAT STREQUAL "hlsl" OR arg_FORMAT STREQUAL "glsl")
    set(ending ${arg_FORMAT})
  else()
    message(FATAL_ERROR "tinge_compile_shaders takes FORMAT c, spirv, hlsl, msl or glsl, not '${arg_FORMAT}'")
  endif()

  if(TINGE_EXECUTABLE)
    set(command "${TINGE_EXECUTABLE}")
  elseif(TARGET tinge::command)
    set(command "$<TARGET_FILE:tinge::command>")
  else()
    message(FATAL_ERROR "tinge was built without its command: set TINGE_EXECUTABLE to one")
  endif()

  if(NOT arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY ${target}_shaders)
  endif()
  get_filename_component(folder "${arg_OUTPUT_DIRECTORY}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

  foreach(source IN LISTS arg_SOURCES)
    get_filename_component(source "${source}" ABSOLUTE)
    get_filename_component(stem "${source}" NAME_WLE)
    set(choice "")
    if(DEFINED arg_ENTRY_POINT)
      string(APPEND stem ".${arg_ENTRY_POINT}")
      string(MAKE_C_IDENTIFIER "${stem}" array)
      set(choice --entry-point "${arg_ENTRY_POINT}" --c-name "${array}")
    endif()
    set(output "${folder}/${stem}.${ending}")
    set(imports "")
    if(source MATCHES "\\.wesl$" OR "--wesl" IN_LIST arg_OPTIONS)
      list(APPEND choice --depfile "${output}.d")
      set(imports DEPFILE "${output}.d")
    endif()
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
      COMMAND "${command}" "${source}" -o "${output}" ${choice} ${arg_OPTIONS}
      DEPENDS "${source}" "${command}"
      ${imports}
      COMMENT "Compiling shader ${stem}"
      VERBATIM)
    target_sources(${target} PRIVATE "${output}")
  endforeach()
  if(ending STREQUAL "h")
    target_include_directories(${target} PRIVATE "${folder}")
  endif()
endfunction()
