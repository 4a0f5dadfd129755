# find_package(tinge) gives tinge::tinge, tinge::shared, tinge::command and tinge_compile_shaders().

include("${CMAKE_CURRENT_LIST_DIR}/tingeTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/tingeCompileShaders.cmake")
