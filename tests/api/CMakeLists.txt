# The library, through tinge.h alone.

# tests/fuzz and tests/limits use this allocator too.
add_library(ledger STATIC ledger.c)
target_link_libraries(ledger PUBLIC tinge::tinge)
