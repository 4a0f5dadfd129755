# For a subproject: dependency('tinge') gives the library, and find_program('tinge') the command.
# The tests and the packages are CMake's.

project('tinge', 'c', version: '0.2.0', license: 'MIT', meson_version: '>= 0.63', default_options: ['c_std=c11'])

compiler = meson.get_compiler('c')
include = include_directories('include')

# Constant evaluation must round each operation once, to its own type.
library_flags = ['-ffp-contract=off', '-ffunction-sections', '-fdata-sections']
if compiler.get_argument_syntax() == 'msvc'
  library_flags = ['/utf-8', '/fp:precise', '/experimental:c11atomics', '/Gy']
elif host_machine.cpu_family() == 'x86'
  library_flags += ['-msse2', '-mfpmath=sse']
endif

common = {'include_directories': [include, 'src'], 'gnu_symbol_visibility': 'hidden', 'build_by_default': false}
# A linker takes the last two files only for a program that calls them.
tinge = static_library('tinge', 'src/tinge_core.c', 'src/tinge_text.c', 'src/tinge_read.c', c_args: library_flags,
                       dependencies: compiler.find_library('m', required: false), kwargs: common)
tinge_dep = declare_dependency(link_with: tinge, include_directories: include)
meson.override_dependency('tinge', tinge_dep)

# The command compiles shaders during the build, so it is for the machine that builds.
add_languages('c', native: true)
native_compiler = meson.get_compiler('c', native: true)
if native_compiler.get_argument_syntax() == 'gcc'
  native_tinge = tinge
  if meson.is_cross_build()
    native_tinge = static_library('tinge_native', 'src/tinge.c', c_args: '-ffp-contract=off', native: true,
                                  dependencies: native_compiler.find_library('m', required: false), kwargs: common)
  endif
  subdir('cli')
  meson.override_find_program('tinge', tinge_command)
endif
