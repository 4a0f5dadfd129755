# Pipelines from reflection alone, under the validation layer. README.md says more.

add_executable(create_pipelines main.c graphics.c)
target_link_libraries(create_pipelines PRIVATE shader_runner)

file(GLOB shaders CONFIGURE_DEPENDS shaders/*.wgsl)
foreach(target IN ITEMS vulkan1.1 vulkan1.2 vulkan1.3)
  add_test(NAME pipelines_${target} COMMAND create_pipelines ${target} ${shaders})
endforeach()

# The tests must notice when the device lacks one thing that reflection lists.
foreach(need IN ITEMS shaderFloat16 VK_KHR_shader_float16_int8 fragmentStoresAndAtomics)
  add_test(NAME pipelines_miss_${need} COMMAND create_pipelines vulkan1.1 ${shaders})
  set_tests_properties(pipelines_miss_${need} PROPERTIES ENVIRONMENT TINGE_TEST_WITHHOLD=${need}
    PASS_REGULAR_EXPRESSION "(VUID-|without ${need}).* [1-9][0-9]* failed")
endforeach()
