find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  string(REPLACE test_ command_ name ${name})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script})
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "TINGE=$<TARGET_FILE:tinge_command>;TINGE_SANITIZE=${TINGE_SANITIZE}")
endforeach()
