# Reading files is shared with the benchmark.
add_library(tinge_files OBJECT bytes.c files.c $<IF:$<BOOL:${WIN32}>,windows.c,posix.c>)
target_include_directories(tinge_files INTERFACE .)
target_compile_definitions(tinge_files PUBLIC _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
if(NOT WIN32)
  find_package(Threads REQUIRED)
  target_link_libraries(tinge_files PUBLIC Threads::Threads)
endif()

add_executable(tinge_command batch.c c_header.c compile.c conflicts.c depfile.c help.c host_types.c input.c jobs.c
               log.c main.c native.c options.c packages.c plan.c programs.c remaps.c results.c rewrite.c
               spirv_tools.c targets.c text_compilers.c)
add_executable(tinge::command ALIAS tinge_command)
target_link_libraries(tinge_command PRIVATE tinge_files tinge::tinge)
set_target_properties(tinge_command PROPERTIES
  OUTPUT_NAME tinge EXPORT_NAME command RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_target_properties(tinge_files tinge_command PROPERTIES POSITION_INDEPENDENT_CODE ON)

# Loading libc and libm takes longer than compiling a typical shader. Linked statically, gcov's fork crashes.
if(TINGE_STATIC_COMMAND AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT TINGE_SANITIZE AND NOT TINGE_COVERAGE)
  include(CheckLinkerFlag)
  check_linker_flag(C "-fPIE;-static-pie;-lm" TINGE_CAN_LINK_STATICALLY)
  if(TINGE_CAN_LINK_STATICALLY)
    target_link_options(tinge_command PRIVATE -static-pie)
  endif()
endif()
