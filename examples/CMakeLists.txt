find_package(PNG REQUIRED)
find_package(Vulkan REQUIRED)

add_executable(example_compile_string compile_string.c)
target_link_libraries(example_compile_string PRIVATE tinge::tinge)

add_executable(example_render render/render.c render/canvas.c)
target_link_libraries(example_render PRIVATE tinge::tinge PNG::PNG Vulkan::Vulkan)
set_target_properties(example_render PROPERTIES OUTPUT_NAME render)
