find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(variables TINGE=$<TARGET_FILE:tinge_command> TINGE_SANITIZE=${TINGE_SANITIZE})

file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
list(FILTER scripts EXCLUDE REGEX test_windows) # windows/run has it
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  string(REPLACE test_ command_ name ${name})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${variables}")
endforeach()

add_custom_target(record_output
  COMMAND ${CMAKE_COMMAND} -E env ${variables}
          ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_output_version.py --record
  DEPENDS tinge_command VERBATIM)

add_custom_target(record_linking
  COMMAND ${CMAKE_COMMAND} -E env ${variables}
          ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_link_cases.py --record
  DEPENDS tinge_command VERBATIM)
