# WESL's trees, through the API. ../command/test_link_cases.py runs cases/.

foreach(name limits threads tree)
  add_executable(link_${name} test_${name}.c memory_files.c ../ask/promises.c)
  target_link_libraries(link_${name} PRIVATE api_samples)
  add_test(NAME link_${name} COMMAND link_${name})
endforeach()

# The promised stack. Sanitizers make every frame larger.
target_compile_definitions(link_limits PRIVATE STACK_BYTES=$<IF:$<BOOL:${TINGE_SANITIZE}>,8388608,524288>)
