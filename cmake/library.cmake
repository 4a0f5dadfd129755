# tinge::tinge, the static library, and tinge::shared.

# HLSL, MSL and GLSL are an object file of their own, and so is the reader of SPIR-V. A linker takes each only
# for a program that calls it.
function(tinge_add_objects name)
  add_library(${name} OBJECT ${PROJECT_SOURCE_DIR}/src/tinge.c)
  add_library(${name}_text OBJECT ${PROJECT_SOURCE_DIR}/src/tinge_text.c)
  add_library(${name}_read OBJECT ${PROJECT_SOURCE_DIR}/src/tinge_read.c)
  target_compile_definitions(${name} PRIVATE TINGE_NO_TEXT)
  foreach(objects ${name} ${name}_text ${name}_read)
    target_include_directories(${objects} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
    set_target_properties(${objects} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden
                                                C_EXTENSIONS OFF)
  endforeach()
  # So that a linker can drop what a program never calls.
  target_compile_options(${name} PRIVATE "$<IF:$<BOOL:${MSVC}>,/Gy,-ffunction-sections;-fdata-sections>")
endfunction()

function(tinge_add_library name kind objects)
  add_library(${name} ${kind} $<TARGET_OBJECTS:${objects}> $<TARGET_OBJECTS:${objects}_text>
                              $<TARGET_OBJECTS:${objects}_read>)
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                            $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  if(UNIX)
    target_link_libraries(${name} PRIVATE m)
  endif()
endfunction()

tinge_add_objects(tinge_objects)
tinge_add_library(tinge STATIC tinge_objects)
add_library(tinge::tinge ALIAS tinge)

if(TINGE_BUILD_SHARED)
  # One compilation serves both libraries, but on Windows, where it would make programs export the API.
  set(shared_objects tinge_objects)
  if(WIN32)
    set(shared_objects tinge_dll_objects)
    tinge_add_objects(${shared_objects})
  endif()
  foreach(objects ${shared_objects} ${shared_objects}_text ${shared_objects}_read)
    target_compile_definitions(${objects} PRIVATE TINGE_BUILD_SHARED)
  endforeach()
  tinge_add_library(tinge_shared SHARED ${shared_objects})
  add_library(tinge::shared ALIAS tinge_shared)
  # Before 1.0, a minor version may change the structs.
  set_target_properties(tinge_shared PROPERTIES
    OUTPUT_NAME tinge EXPORT_NAME shared
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  if(MSVC)
    set_target_properties(tinge_shared PROPERTIES ARCHIVE_OUTPUT_NAME tinge_dll)
  endif()
endif()
