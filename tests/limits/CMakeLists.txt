# Programs at and past each limit of docs/limits.md.

find_package(Threads REQUIRED)
find_library(CMOCKA_LIBRARY cmocka REQUIRED)

add_executable(limit_tests main.c attempt.c pattern.c boundary_cases.c generated_cases.c heavy_cases.c
               text_cases.c format_cases.c minify_cases.c)
target_link_libraries(limit_tests PRIVATE shader_runner ledger ${CMOCKA_LIBRARY} Threads::Threads)

# The promised stack. Sanitizers make every frame larger.
target_compile_definitions(limit_tests PRIVATE
  STACK_BYTES=$<IF:$<BOOL:${TINGE_SANITIZE}>,8388608,$<IF:$<CONFIG:Debug>,1048576,524288>>)

# Far above the promised second, since the machine may be slow and the build unoptimised.
target_compile_definitions(limit_tests PRIVATE
  SECONDS_CAP=$<IF:$<OR:$<BOOL:${TINGE_SANITIZE}>,$<BOOL:${TINGE_COVERAGE}>,$<CONFIG:Debug>>,100,5>)

set(mode "")
if(TINGE_SANITIZE OR TINGE_COVERAGE)
  set(mode --sample)
endif()
set(tables boundary generated)
if(NOT TINGE_COVERAGE) # where counting each line makes spending a budget take seconds
  list(APPEND tables heavy text format minify)
endif()
foreach(table IN LISTS tables)
  add_test(NAME limits_${table} COMMAND limit_tests ${mode} ${table})
endforeach()

file(GLOB base_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/base/*.c)
add_executable(limits_collisions test_collisions.c ${base_sources})
target_include_directories(limits_collisions PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(limits_collisions PRIVATE ${CMOCKA_LIBRARY})
add_test(NAME limits_collisions COMMAND limits_collisions)
