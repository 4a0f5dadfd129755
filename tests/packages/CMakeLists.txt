# The examples, and the rules for shaders. The packages take longer and need more tools, so .ci/run tests them.

add_test(NAME example_compile_string COMMAND example_compile_string)
set_tests_properties(example_compile_string PROPERTIES
  PASS_REGULAR_EXPRESSION "^[0-9]+ words of SPIR-V, starting with 0x7230203\n$")

find_package(PNG REQUIRED)
add_executable(compare_pictures compare_pictures.c)
target_link_libraries(compare_pictures PRIVATE PNG::PNG)

set(rings ${PROJECT_SOURCE_DIR}/examples/render/rings)
add_test(NAME example_render COMMAND example_render ${rings}.wgsl rings.png)
add_test(NAME example_render_picture COMMAND compare_pictures ${rings}.png rings.png)
# The Vulkan driver keeps memory after it is unloaded.
set_tests_properties(example_render PROPERTIES FIXTURES_SETUP rings ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
set_tests_properties(example_render_picture PROPERTIES FIXTURES_REQUIRED rings)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME shader_rules COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_shader_rules.py)
set_tests_properties(shader_rules PROPERTIES ENVIRONMENT TINGE=$<TARGET_FILE:tinge_command>)
