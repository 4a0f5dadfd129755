# A user's project, with tinge in subprojects/tinge.
project('consumer', 'c')

tinge_dep = dependency('tinge', fallback: 'tinge')
kernel = custom_target(input: 'kernel.wgsl', output: 'kernel.h', depfile: 'kernel.d',
  command: [find_program('tinge'), '@INPUT@', '-o', '@OUTPUT@', '--depfile', '@DEPFILE@', '--overrides', 'width=8'])
executable('consumer', 'main.c', kernel, dependencies: tinge_dep)
