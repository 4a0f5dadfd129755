# How everything in the project is compiled. None of it reaches a project that embeds tinge.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)

if(MSVC)
  add_compile_options(/W3 /utf-8 /fp:precise /experimental:c11atomics)
else()
  # Constant evaluation must round each operation once, to its own type.
  add_compile_options(-ffp-contract=off)
  include(CheckSymbolExists)
  if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    check_symbol_exists(__i386__ "" TINGE_IS_X86_32)
  endif()
  if(TINGE_IS_X86_32)
    add_compile_options(-msse2 -mfpmath=sse)
  endif()
  add_compile_options(-Wall -Wextra $<$<CONFIG:Release>:-O2> $<$<BOOL:${TINGE_WERROR}>:-Werror>)
endif()

# For the library, in builds without debug information: a sixth of its size, for a fiftieth of its speed. Nothing may
# unwind through it anyway, and Windows needs the tables for longjmp.
set(TINGE_SMALL_CODE "")
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  list(APPEND TINGE_SMALL_CODE -fno-inline-functions -fno-tree-vectorize -falign-functions=16 -falign-jumps=1
                               -falign-labels=1 -falign-loops=1)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT TINGE_SANITIZE)
  list(APPEND TINGE_SMALL_CODE -fno-asynchronous-unwind-tables -fno-unwind-tables)
endif()

if(TINGE_BUILD_TESTS OR TINGE_SANITIZE)
  add_compile_definitions(TINGE_VERIFY) # see src/inspect/verify.h
endif()

if(TINGE_SANITIZE STREQUAL "address")
  set(instrumentation -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
elseif(TINGE_SANITIZE STREQUAL "thread")
  set(instrumentation -fsanitize=thread)
elseif(TINGE_SANITIZE)
  message(FATAL_ERROR "TINGE_SANITIZE takes address or thread, not '${TINGE_SANITIZE}'")
elseif(TINGE_COVERAGE)
  set(instrumentation --coverage -fprofile-update=atomic)
else()
  set(instrumentation "")
endif()
if(instrumentation)
  add_compile_options(${instrumentation} -fno-omit-frame-pointer -g1 $<IF:$<BOOL:${TINGE_COVERAGE}>,-O0,-O1>)
  add_link_options(${instrumentation})
endif()
