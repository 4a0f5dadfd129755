find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(variables TINGE=$<TARGET_FILE:tinge_command>)
foreach(name cases properties)
  add_test(NAME format_${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
  set_tests_properties(format_${name} PROPERTIES ENVIRONMENT "${variables}")
endforeach()

add_custom_target(record_formatting
  COMMAND ${CMAKE_COMMAND} -E env ${variables}
          ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_cases.py --record
  DEPENDS tinge_command VERBATIM)
