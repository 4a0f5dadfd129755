cmake_minimum_required(VERSION 3.21)
project(cube C)

find_package(SDL3 3.4 REQUIRED)
find_package(tinge REQUIRED)

add_executable(cube main.c shaders.c)
target_link_libraries(cube PRIVATE SDL3::SDL3 tinge::tinge $<$<PLATFORM_ID:Windows>:d3dcompiler>)
target_compile_definitions(cube PRIVATE SHADER_FOLDER="${PROJECT_SOURCE_DIR}/shaders")

# paint.h and scene.h: the shaders' structs and slots. The program compiles the shaders themselves as it runs.
tinge_compile_shaders(cube SOURCES shaders/paint.wesl shaders/scene.wesl OPTIONS --format c-types --bindings sdl3)
