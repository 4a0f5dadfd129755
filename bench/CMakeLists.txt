find_package(Threads)
add_executable(tinge_bench tinge_bench.c)
target_link_libraries(tinge_bench PRIVATE tinge_files tinge::tinge ${CMAKE_THREAD_LIBS_INIT})
set_target_properties(tinge_bench PROPERTIES OUTPUT_NAME tinge-bench RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(tinge_link_bench link_bench.c)
target_link_libraries(tinge_link_bench PRIVATE tinge_files tinge::tinge)
set_target_properties(tinge_link_bench PROPERTIES OUTPUT_NAME tinge-link-bench
                                                  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(tinge_bench tinge_link_bench)
