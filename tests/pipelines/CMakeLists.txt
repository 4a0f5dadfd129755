# Pipelines from reflection alone, under the validation layer. README.md says more.

add_executable(create_pipelines main.c graphics.c)
target_link_libraries(create_pipelines PRIVATE backends)

file(GLOB shaders CONFIGURE_DEPENDS shaders/*.wgsl)
foreach(target IN ITEMS vulkan1.0 vulkan1.1 vulkan1.2 vulkan1.3)
  add_test(NAME pipelines_${target} COMMAND create_pipelines --experimental ${target} ${shaders})
  add_test(NAME pipelines_wgpu_${target} COMMAND create_pipelines --wgpu ${target}
                                                 ${PROJECT_SOURCE_DIR}/tests/text/wgpu.wgsl)
endforeach()
foreach(target IN ITEMS gl4.3 gles3.1 webgl2)
  add_test(NAME pipelines_${target} COMMAND create_pipelines --experimental ${target} ${shaders})
endforeach()
add_test(NAME pipelines_spirv1.4 COMMAND create_pipelines --experimental --spirv-1.4 vulkan1.1 ${shaders})
add_test(NAME pipelines_one_module COMMAND create_pipelines --one-module --clamp-frag-depth vulkan1.1
                                           ${CMAKE_CURRENT_SOURCE_DIR}/shaders/sharing.wgsl)

# The tests must notice when the device lacks one thing that reflection lists.
foreach(need IN ITEMS shaderFloat16 VK_KHR_shader_float16_int8 fragmentStoresAndAtomics subgroupSizeControl
                      computeFullSubgroups VK_KHR_shader_float_controls)
  add_test(NAME pipelines_miss_${need} COMMAND create_pipelines --experimental --spirv-1.4 vulkan1.1 ${shaders})
  set_tests_properties(pipelines_miss_${need} PROPERTIES ENVIRONMENT TINGE_TEST_WITHHOLD=${need}
    PASS_REGULAR_EXPRESSION "(VUID-|without ${need}).* [1-9][0-9]* failed")
endforeach()
