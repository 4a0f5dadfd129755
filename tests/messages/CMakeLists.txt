# Verdicts and the text of messages. README.md says how to write a case.

find_library(CMOCKA_LIBRARY cmocka REQUIRED)

add_executable(message_cases main.c case_file.c)
target_link_libraries(message_cases PRIVATE shader_runner ${CMOCKA_LIBRARY})

file(GLOB case_files CONFIGURE_DEPENDS cases/*.txt)
foreach(case_file IN LISTS case_files)
  cmake_path(GET case_file STEM name)
  add_test(NAME messages_${name} COMMAND message_cases ${case_file})
endforeach()
