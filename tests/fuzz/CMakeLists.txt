# Replays the fuzzer's findings. The fuzzer itself needs clang, and ./run builds it.

add_executable(fuzz_replay replay.c exercise.c options.c ../ask/promises.c ../link/memory_files.c)
target_link_libraries(fuzz_replay PRIVATE shader_runner ledger)

add_executable(fuzz_texts texts.c options.c ../link/memory_files.c)
target_link_libraries(fuzz_texts PRIVATE shader_runner)

# Only so that the compilers' warnings cover them.
add_library(fuzz_mutator OBJECT fuzzer.c mutate.c phrases.c pieces.c)
target_link_libraries(fuzz_mutator PRIVATE tinge::tinge)

file(GLOB regressions CONFIGURE_DEPENDS regressions/* seeds/*)
add_test(NAME fuzz_regressions COMMAND fuzz_replay ${regressions})

# This needs the outside tools in $TINGE_TOOLS, so only `ctest -C hosted` runs it.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME hosted_fuzz_texts CONFIGURATIONS hosted COMMAND Python3::Interpreter -B
         ${CMAKE_CURRENT_SOURCE_DIR}/compile_texts.py $<TARGET_FILE:fuzz_texts> ${regressions})
