# Pipelines from reflection alone, under the validation layer. README.md says more.

add_executable(create_pipelines main.c graphics.c)
target_link_libraries(create_pipelines PRIVATE shader_runner)
