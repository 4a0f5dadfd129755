# Reading SPIR-V: see README.md.

find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_package(Threads REQUIRED)

add_executable(read_probe probe.c fuzz/promises.c)
target_link_libraries(read_probe PRIVATE shader_runner ledger Threads::Threads)
target_compile_definitions(read_probe PRIVATE STACK_BYTES=$<IF:$<BOOL:${TINGE_SANITIZE}>,8388608,524288>)

# Only so that the compilers' warnings cover it.
add_library(read_fuzzer OBJECT fuzz/fuzzer.c)

file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  string(REPLACE test_ read_ name ${name})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script})
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "TINGE=$<TARGET_FILE:tinge_command>;PROBE=$<TARGET_FILE:read_probe>")
endforeach()
