add_executable(example_compile_string compile_string.c)
target_link_libraries(example_compile_string PRIVATE tinge::tinge)
add_test(NAME example_compile_string COMMAND example_compile_string)
set_tests_properties(example_compile_string PROPERTIES
  PASS_REGULAR_EXPRESSION "^[0-9]+ words of SPIR-V, starting with 0x7230203\n$")
