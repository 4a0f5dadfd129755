# Random programs, run on lavapipe and llvmpipe and compared with an interpreter. README.md says more.

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(random_programs ${sources})
target_link_libraries(random_programs PRIVATE backends)

add_test(NAME random_programs COMMAND random_programs 1 300)
add_test(NAME random_programs_gl4.3 COMMAND random_programs 301 450 gl4.3)
add_test(NAME random_programs_gles3.1 COMMAND random_programs 451 600 gles3.1)
add_test(NAME random_programs_minified COMMAND random_programs 1000001 1000150 minified)
add_test(NAME random_programs_reread COMMAND random_programs 1000151 1000250 reread)

# These need the outside tools in $TINGE_TOOLS, so only `ctest -C hosted` runs them.
foreach(target IN ITEMS d3d12 d3d12-fxc d3d11 metal)
  add_test(NAME hosted_random_${target} COMMAND random_programs 1 100 ${target} CONFIGURATIONS hosted)
endforeach()
