# The library, through tinge.h alone.

find_package(Threads REQUIRED)
find_library(CMOCKA_LIBRARY cmocka REQUIRED)

# tests/fuzz and tests/limits use this allocator too.
add_library(ledger STATIC ledger.c)
target_link_libraries(ledger PUBLIC tinge::tinge)

add_library(api_samples STATIC samples.c ../limits/pattern.c)
target_link_libraries(api_samples PUBLIC shader_runner ledger ${CMOCKA_LIBRARY} Threads::Threads)

file(GLOB sources CONFIGURE_DEPENDS test_*.c)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  string(REPLACE test_ api_ name ${name})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE api_samples)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()

# A locale with a decimal comma, which few machines have installed.
add_test(NAME api_make_locale COMMAND localedef -i de_DE -f ISO-8859-1 ${CMAKE_CURRENT_BINARY_DIR}/comma)
set_tests_properties(api_make_locale PROPERTIES FIXTURES_SETUP comma_locale)
set_tests_properties(api_text PROPERTIES FIXTURES_REQUIRED comma_locale
                                         ENVIRONMENT LOCPATH=${CMAKE_CURRENT_BINARY_DIR})
