tinge_command = executable('tinge',
  'batch.c', 'bytes.c', 'c_header.c', 'compile.c', 'conflicts.c', 'depfile.c', 'files.c', 'help.c', 'host_types.c',
  'input.c', 'jobs.c', 'log.c', 'main.c', 'native.c', 'options.c', 'packages.c', 'plan.c', 'posix.c', 'programs.c',
  'remaps.c', 'results.c', 'rewrite.c', 'spirv_tools.c', 'targets.c', 'text_compilers.c', 'windows.c',
  c_args: ['-D_XOPEN_SOURCE=700', '-D_FILE_OFFSET_BITS=64'], include_directories: include, link_with: native_tinge,
  dependencies: dependency('threads', native: true), native: true, build_by_default: not meson.is_subproject())
