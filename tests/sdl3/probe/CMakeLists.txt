# Built by test_device.py, against an installed tinge.

cmake_minimum_required(VERSION 3.21)
project(probe C)

find_package(SDL3 3.4 REQUIRED)
find_package(tinge REQUIRED)

set(example ../../../examples/sdl3)
add_executable(probe probe.c ${example}/shaders.c)
target_include_directories(probe PRIVATE ${example})
target_link_libraries(probe PRIVATE SDL3::SDL3 tinge::tinge $<$<PLATFORM_ID:Windows>:d3dcompiler>)
target_compile_definitions(probe PRIVATE SHADER_FOLDER="${PROJECT_SOURCE_DIR}/..")
tinge_compile_shaders(probe SOURCES ../every_class.wgsl OPTIONS --format c-types --bindings sdl3 --c-name every)
