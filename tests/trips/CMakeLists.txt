# Shaders that must run the same after a trip through WGSL that tinge writes. README.md says more.

find_program(GLSLANG glslangValidator REQUIRED)

file(GLOB shaders CONFIGURE_DEPENDS glsl/*)
foreach(shader IN LISTS shaders)
  cmake_path(GET shader STEM name)
  set(compile ${GLSLANG} --quiet -e ${name} --source-entrypoint main ${shader})
  add_custom_command(OUTPUT ${name}.spv ${name}.debug.spv DEPENDS ${shader} COMMENT ""
    COMMAND ${compile} --target-env vulkan1.0 -o ${name}.spv
    COMMAND ${compile} --target-env vulkan1.3 -g -o ${name}.debug.spv)
  list(APPEND modules ${name}.spv)
endforeach()

add_executable(glsl_trips main.c ${modules})
target_link_libraries(glsl_trips PRIVATE scripts)

file(GLOB cases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} glsl/*.comp glsl/*.frag)
add_test(NAME trips_glsl COMMAND glsl_trips ${CMAKE_CURRENT_BINARY_DIR} ${cases}
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB cases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} wgsl/*.wgsl)
foreach(configuration IN ITEMS vulkan1.1 minified)
  add_test(NAME trips_${configuration} COMMAND run_cases ${configuration} ../run/prelude.wgsl ${cases}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
