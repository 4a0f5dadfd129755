# Random programs, run on lavapipe and compared with an interpreter. README.md says more.

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(random_programs ${sources})
target_link_libraries(random_programs PRIVATE backends)

add_test(NAME random_programs COMMAND random_programs 1 300)
