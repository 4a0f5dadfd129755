# Lowering for any target, the verifier and the listing, through the library's own headers.

find_library(CMOCKA_LIBRARY cmocka REQUIRED)

# The tests take the switches of a Target from its header.
set(target_header ${PROJECT_SOURCE_DIR}/src/ir/target.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${target_header})
file(READ ${target_header} header)
string(REGEX MATCHALL "\n    (bool [a-z0-9_]+|AVOID_[A-Z0-9_]+)" switches "${header}")
list(TRANSFORM switches REPLACE "\n    bool (.*)" "FIELD(\\1)\n")
list(TRANSFORM switches REPLACE "\n    (AVOID_.*)" "AVOIDANCE(\\1)\n")
list(JOIN switches "" switches)
file(CONFIGURE OUTPUT switch_list.h CONTENT "${switches}")

# Each file on its own, and no writer.
set(folders base ir syntax check build legalize lower inspect)
list(TRANSFORM folders REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0/*.c")
file(GLOB core_sources CONFIGURE_DEPENDS ${folders})
add_library(lowering STATIC lowering.c switches.c ../run/support.c ${core_sources})
target_include_directories(lowering PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include
                                    PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(lowering PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(lowering PUBLIC ${CMOCKA_LIBRARY} m)

file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ../run/cases/*/*.wgsl)
file(GLOB listings CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} listings/*.wgsl)

function(add_target_test name library)
  add_executable(targets_${name} test_${name}.c)
  target_link_libraries(targets_${name} PRIVATE ${library} ${CMOCKA_LIBRARY})
  add_test(NAME targets_${name} COMMAND targets_${name} ${ARGN} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

add_target_test(sweep lowering ../run/prelude.wgsl ${shaders})
add_target_test(switches lowering switches.txt)
add_target_test(verifier lowering)
add_target_test(listings shader_runner ${listings})
