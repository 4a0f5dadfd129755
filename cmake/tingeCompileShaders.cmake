# tinge_compile_shaders(TARGET SOURCES a.wgsl... [FORMAT FORMAT...] [TARGET_ENV ENVIRONMENT...]
#                       [ENTRY_POINTS NAME...] [VARIANTS NAME[=FLAG,...]...] [NAME NAME]
#                       [PACKAGES NAME=DIR...] [OUTPUT_DIRECTORY DIR] [OPTIONS FLAG...])
#
# Compiles shaders before TARGET is built, and again when they or their imports change. A file is
# NAME[.VARIANT][.ENTRY_POINT][.ENVIRONMENT].ENDING. With FORMAT c, the default, a.wgsl gives a.h, which defines the
# array a_spv and is on TARGET's include path. tinge's docs/packages.md has the rest.
#
# Set TINGE_EXECUTABLE to use another tinge command, such as the host's when cross-compiling.

cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

# Sets `tails`, what follows the entry point in the name of each file, and `types_tails`, the same for host types.
# It pairs formats and environments as the command does.
function(_tinge_list_tails)
  # The ending, the environments, and the default among them.
  set(row_spirv    spv     ^vulkan       vulkan1.1)
  set(row_spvasm   spvasm  ^vulkan       vulkan1.1)
  set(row_hlsl     hlsl    ^d3d          d3d12)
  set(row_hlsl-fxc hlsl    "d3d11|fxc"   d3d12-fxc)
  set(row_msl      metal   ^metal        metal)
  set(row_glsl     glsl    gl            gles3.1)
  set(row_wgsl     wgsl    ^webgpu       webgpu)
  set(row_c-types  types.h)
  set(row_ts-types ts)
  set(all ${environments})
  set(endings "")
  set(types_tails "")
  foreach(format IN LISTS formats)
    if(format MATCHES "^(c|ts)-types$")
      list(APPEND types_tails .${row_${format}})
    elseif(DEFINED row_${format})
      list(POP_FRONT row_${format} ending pattern default)
      set(own ${environments})
      list(FILTER own INCLUDE REGEX "${pattern}")
      if(NOT own)
        set(own ${default})
      endif()
      list(APPEND all ${own})
      list(APPEND endings ${ending})
      list(APPEND environments_of_${ending} ${own})
    elseif(format STREQUAL "c")
      list(APPEND endings h)
    else()
      message(FATAL_ERROR "tinge_compile_shaders takes FORMAT c, spirv, spvasm, hlsl, hlsl-fxc, msl, glsl, wgsl, "
                          "c-types or ts-types, not '${format}'")
    endif()
  endforeach()
  set(environments_of_h ${all})

  set(tails "")
  list(REMOVE_DUPLICATES endings)
  foreach(ending IN LISTS endings)
    set(own "${environments_of_${ending}}")
    list(REMOVE_DUPLICATES own)
    if(own MATCHES ";")
      list(TRANSFORM own REPLACE "^.+$" ".\\0.${ending}")
      list(APPEND tails ${own})
    else()
      list(APPEND tails .${ending})
    endif()
  endforeach()
  set(tails "${tails}" PARENT_SCOPE)
  set(types_tails "${types_tails}" PARENT_SCOPE)
endfunction()

function(_tinge_add_list option words)
  if(NOT words STREQUAL "")
    list(JOIN words , words)
    set(options ${options} ${option} "${words}" PARENT_SCOPE)
  endif()
endfunction()

# One run of the command, which writes all the files of `source` that start with `name`.
function(_tinge_add_run source name flags)
  set(stems "${name}")
  set(splits never)
  if(NOT entry_points STREQUAL "")
    set(splits always)
    list(TRANSFORM entry_points PREPEND "${name}." OUTPUT_VARIABLE stems)
  endif()
  list(TRANSFORM types_tails PREPEND "${folder}/${name}" OUTPUT_VARIABLE outputs)
  foreach(stem IN LISTS stems)
    list(TRANSFORM tails PREPEND "${folder}/${stem}" OUTPUT_VARIABLE files)
    list(APPEND outputs ${files})
  endforeach()

  # The command must write just these names, whatever the source holds.
  if(outputs MATCHES ";")
    list(PREPEND options --output-dir "${folder}" --name "${name}" --split-entry-points=${splits})
  elseif(tails)
    list(PREPEND options -o "${outputs}" --name "${stems}")
  else()
    list(PREPEND options -o "${outputs}" --name "${name}")
  endif()
  if(DEFINED arg_ENTRY_POINT AND outputs MATCHES "^[^;]*\\.h$" AND tails)
    string(MAKE_C_IDENTIFIER "${stems}" array)
    list(PREPEND options --c-name "${array}")
  endif()
  _tinge_add_list(-D "${flags}")

  foreach(output IN LISTS outputs)
    get_property(is_taken GLOBAL PROPERTY "tinge_output ${output}" SET)
    if(is_taken)
      message(FATAL_ERROR "tinge_compile_shaders would write ${output} twice. Tell the two apart with "
                          "ENTRY_POINTS, VARIANTS, NAME or OUTPUT_DIRECTORY.")
    endif()
    set_property(GLOBAL PROPERTY "tinge_output ${output}" ON)
  endforeach()

  set(imports "")
  if(source MATCHES "\\.wesl$" OR options MATCHES "-wesl(=true)?(;|$)")
    list(GET outputs 0 first)
    list(PREPEND options --depfile "${first}.d")
    set(imports DEPFILE "${first}.d")
    # For Make, CMake adds each depfile to what it knew. A deleted import would then rebuild the shader every time.
    if(CMAKE_GENERATOR MATCHES "Makefiles")
      list(PREPEND imports COMMAND "${CMAKE_COMMAND}" -E rm -f "CMakeFiles/${target}.dir/compiler_depend.internal")
    endif()
  endif()
  add_custom_command(
    OUTPUT ${outputs}
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND "${command}" "${source}" ${options}
    ${imports}
    DEPENDS "${source}" "${command}"
    COMMENT "Compiling shader ${name}"
    VERBATIM)
  target_sources(${target} PRIVATE ${outputs})
  # Or Xcode and Visual Studio would compile them.
  set_source_files_properties(${outputs} TARGET_DIRECTORY ${target} PROPERTIES HEADER_FILE_ONLY ON)
endfunction()

function(tinge_compile_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "ENTRY_POINT;NAME;OUTPUT_DIRECTORY"
                        "SOURCES;FORMAT;TARGET_ENV;ENTRY_POINTS;VARIANTS;PACKAGES;OPTIONS")
  if(DEFINED arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES)
    message(FATAL_ERROR "tinge_compile_shaders takes a target, then SOURCES and the WGSL files")
  endif()

  if(TINGE_EXECUTABLE)
    set(command "${TINGE_EXECUTABLE}")
  elseif(TARGET tinge::command)
    set(command tinge::command)
  else()
    message(FATAL_ERROR "tinge was built without its command: set TINGE_EXECUTABLE to one")
  endif()

  if(NOT arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY ${target}_shaders)
  endif()
  get_filename_component(folder "${arg_OUTPUT_DIRECTORY}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

  set(formats "${arg_FORMAT}")
  if(NOT formats)
    set(formats c)
  endif()
  list(REMOVE_DUPLICATES formats)
  set(environments "${arg_TARGET_ENV}")
  set(entry_points ${arg_ENTRY_POINT} ${arg_ENTRY_POINTS})
  set(entry_points "${entry_points}") # defined even if it is empty
  _tinge_list_tails()

  set(options "")
  _tinge_add_list(--format "${formats}")
  _tinge_add_list(--target-env "${environments}")
  _tinge_add_list(--entry-point "${entry_points}")
  foreach(package IN LISTS arg_PACKAGES)
    if(NOT package MATCHES "^([^=]+)=(.+)$")
      message(FATAL_ERROR "tinge_compile_shaders takes PACKAGES NAME=DIR, not '${package}'")
    endif()
    get_filename_component(package_folder "${CMAKE_MATCH_2}" ABSOLUTE)
    list(APPEND options --package "${CMAKE_MATCH_1}=${package_folder}")
  endforeach()
  list(APPEND options ${arg_OPTIONS})

  foreach(source IN LISTS arg_SOURCES)
    get_filename_component(source "${source}" ABSOLUTE)
    get_filename_component(name "${source}" NAME_WLE)
    if(DEFINED arg_NAME)
      set(name "${arg_NAME}")
    endif()
    if(NOT DEFINED arg_VARIANTS)
      _tinge_add_run("${source}" "${name}" "")
    endif()
    foreach(variant IN LISTS arg_VARIANTS)
      if(NOT variant MATCHES "^([^=]+)=?(.*)$")
        message(FATAL_ERROR "tinge_compile_shaders takes VARIANTS NAME or NAME=FLAG,..., not '${variant}'")
      endif()
      _tinge_add_run("${source}" "${name}.${CMAKE_MATCH_1}" "${CMAKE_MATCH_2}")
    endforeach()
  endforeach()
  if("c" IN_LIST formats OR "c-types" IN_LIST formats)
    target_include_directories(${target} PRIVATE "${folder}")
  endif()
endfunction()

cmake_policy(POP)
