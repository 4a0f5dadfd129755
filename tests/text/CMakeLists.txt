find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(compare ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/compare.py $<TARGET_FILE:tinge_command>)
add_test(NAME text_expected COMMAND ${compare})
add_custom_target(record_texts COMMAND ${compare} --record DEPENDS tinge_command VERBATIM)
