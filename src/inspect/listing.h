// The IR as text, for people. docs/extending.md shows it.

#ifndef TINGE_INSPECT_LISTING_H
#define TINGE_INSPECT_LISTING_H

#include "ir/program.h"

typedef struct Listing Listing;

INTERNAL Listing *start_listing(Context *context);
INTERNAL COLD void list_module(Listing *listing, const Module *module);
// Each routine as it is lowered, and then the program, which goes before them in the text.
INTERNAL COLD void list_routine(Listing *listing, const Program *program, const Routine *routine);
INTERNAL COLD void list_program(Listing *listing, const Program *program);
// The text, allocated from `keeper`.
INTERNAL const char *finish_listing(const Listing *listing, Context *keeper, size_t *length);

#endif
