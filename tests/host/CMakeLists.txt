find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_program(HOST_CXX NAMES c++ g++ clang++)

set(variables TINGE=$<TARGET_FILE:tinge_command> CC=${CMAKE_C_COMPILER})
if(HOST_CXX)
  list(APPEND variables CXX=${HOST_CXX})
endif()
add_test(NAME host_c_types COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_c_types.py)
set_tests_properties(host_c_types PROPERTIES ENVIRONMENT "${variables}")
