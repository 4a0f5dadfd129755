# tinge::tinge, the static library, and tinge::shared.

function(tinge_configure_library target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src
                                       PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden
                                             C_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE "$<$<CONFIG:Release,MinSizeRel>:${TINGE_SMALL_CODE}>")
  if(UNIX)
    target_link_libraries(${target} PRIVATE m)
  endif()
endfunction()

# HLSL, MSL and GLSL are an object file of their own, and so is the reader of SPIR-V. A linker takes each only
# for a program that calls it.
add_library(tinge STATIC src/tinge_core.c src/tinge_text.c src/tinge_read.c)
add_library(tinge::tinge ALIAS tinge)
tinge_configure_library(tinge)
# So that a linker can also drop what a program never calls in them.
target_compile_options(tinge PRIVATE "$<IF:$<BOOL:${MSVC}>,/Gy,-ffunction-sections;-fdata-sections>")

if(TINGE_BUILD_SHARED)
  # As one object file, it holds only one copy of what those three share.
  add_library(tinge_shared SHARED src/tinge.c)
  add_library(tinge::shared ALIAS tinge_shared)
  tinge_configure_library(tinge_shared)
  target_compile_definitions(tinge_shared PRIVATE TINGE_BUILD_SHARED)
  # Before 1.0, a minor version may change the structs.
  set_target_properties(tinge_shared PROPERTIES
    OUTPUT_NAME tinge EXPORT_NAME shared
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  if(MSVC)
    set_target_properties(tinge_shared PROPERTIES ARCHIVE_OUTPUT_NAME tinge_dll)
  endif()
endif()
