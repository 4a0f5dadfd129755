# Compiled shaders, run on lavapipe and llvmpipe. README.md says how to write a case.

find_package(Vulkan REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
find_library(CMOCKA_LIBRARY cmocka REQUIRED)
find_library(SPIRV_TOOLS_LIBRARY SPIRV-Tools REQUIRED)
find_path(SPIRV_HEADERS_FOLDER spirv/unified1/spirv.h REQUIRED)

# Other tests use this library too.
file(GLOB runner_sources CONFIGURE_DEPENDS common/*.c vulkan/*.c sanitizer/*.c)
add_library(shader_runner STATIC support.c ${runner_sources})
target_include_directories(shader_runner SYSTEM PUBLIC ${SPIRV_HEADERS_FOLDER})
target_link_libraries(shader_runner PUBLIC tinge::tinge Vulkan::Vulkan ${SPIRV_TOOLS_LIBRARY} stdc++ m)

file(GLOB backend_sources CONFIGURE_DEPENDS backend/*.c gl/*.c hosted/*.c)
add_library(backends STATIC ${backend_sources})
target_compile_definitions(backends PRIVATE HOST_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/hosted/host.py")
target_link_libraries(backends PUBLIC shader_runner PRIVATE OpenGL::OpenGL OpenGL::EGL)

file(GLOB script_sources CONFIGURE_DEPENDS script/*.c)
add_library(scripts STATIC ${script_sources})
target_link_libraries(scripts PUBLIC backends ${CMOCKA_LIBRARY})

add_executable(run_cases main.c)
target_link_libraries(run_cases PRIVATE scripts)

file(GLOB cases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cases/*/*.wgsl)
foreach(configuration IN ITEMS vulkan1.0 vulkan1.1 vulkan1.2 vulkan1.3 minified reread gl4.3 gles3.1 webgl2)
  add_test(NAME run_${configuration} COMMAND run_cases ${configuration} prelude.wgsl ${cases}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()

# These need the outside tools in $TINGE_TOOLS, so only `ctest -C hosted` runs them.
foreach(configuration IN ITEMS d3d12 d3d12-fxc d3d11 metal)
  add_test(NAME hosted_run_${configuration} COMMAND run_cases ${configuration} prelude.wgsl ${cases}
           CONFIGURATIONS hosted WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()

# A message of the validation layer must fail a case that computes the right values.
add_test(NAME run_misses_a_feature COMMAND run_cases vulkan1.1 prelude.wgsl cases/render/sampling.wgsl
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(run_misses_a_feature PROPERTIES ENVIRONMENT TINGE_TEST_WITHHOLD=sampleRateShading
  PASS_REGULAR_EXPRESSION "the validation layer says.*SampleRateShading.*1 FAILED TEST")
