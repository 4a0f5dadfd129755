# A user's project. It takes tinge from TINGE_GIT, from TINGE_FOLDER, or else from an installed package.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(TINGE_GIT)
  include(FetchContent)
  FetchContent_Declare(tinge GIT_REPOSITORY ${TINGE_GIT} GIT_TAG ${TINGE_COMMIT})
  FetchContent_MakeAvailable(tinge)
elseif(TINGE_FOLDER)
  add_subdirectory(${TINGE_FOLDER} tinge)
else()
  find_package(tinge 0.1 REQUIRED) # what asks for the first version must find this one
endif()

set(LIBRARY tinge::tinge CACHE STRING "The target to link")
add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE ${LIBRARY})
tinge_compile_shaders(consumer SOURCES kernel.wgsl OPTIONS --overrides width=8)
tinge_compile_shaders(consumer SOURCES kernel.wgsl FORMAT spirv OUTPUT_DIRECTORY spirv
                      OPTIONS --overrides width=8)
tinge_compile_shaders(consumer SOURCES kernel.wgsl FORMAT msl ENTRY_POINT main OUTPUT_DIRECTORY text
                      OPTIONS --overrides width=8)
