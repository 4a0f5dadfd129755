# What tinge_ask() answers.

add_library(ask_promises STATIC promises.c ../link/memory_files.c)
target_link_libraries(ask_promises PUBLIC shader_runner)

file(GLOB cases CONFIGURE_DEPENDS cases/*)
foreach(name cases properties)
  add_executable(ask_${name} test_${name}.c)
  target_link_libraries(ask_${name} PRIVATE ask_promises)
  add_test(NAME ask_${name} COMMAND ask_${name} ${cases})
endforeach()

add_custom_target(record_answers COMMAND ask_cases --record ${cases})
