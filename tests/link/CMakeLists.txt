# WESL: cases through the command, and trees through the API.

find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(variables TINGE=$<TARGET_FILE:tinge_command> TINGE_SANITIZE=${TINGE_SANITIZE})
foreach(name cases command)
  add_test(NAME link_${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
  set_tests_properties(link_${name} PROPERTIES ENVIRONMENT "${variables}")
endforeach()

add_custom_target(record_linking
  COMMAND ${CMAKE_COMMAND} -E env ${variables}
          ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_cases.py --record
  DEPENDS tinge_command VERBATIM)

foreach(name limits threads tree)
  add_executable(link_${name} test_${name}.c memory_files.c)
  target_link_libraries(link_${name} PRIVATE api_samples)
  add_test(NAME link_${name} COMMAND link_${name})
endforeach()

# The promised stack. Sanitizers make every frame larger.
target_compile_definitions(link_limits PRIVATE STACK_BYTES=$<IF:$<BOOL:${TINGE_SANITIZE}>,8388608,524288>)
