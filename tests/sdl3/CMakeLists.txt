# This needs no SDL. .ci/run has test_device.py, which does, and sweep.py.

find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_test(NAME sdl3_bindings COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_bindings.py)
set_tests_properties(sdl3_bindings PROPERTIES ENVIRONMENT TINGE=$<TARGET_FILE:tinge_command>)
