// The inputs and outputs of entry points, and all that they statically use.

#ifndef TINGE_CHECK_STAGE_IO_H
#define TINGE_CHECK_STAGE_IO_H

#include "check/attributes.h"

enum {
    IO_ATTRIBUTES = ATTRIBUTE(LOCATION) | ATTRIBUTE(BUILTIN) | ATTRIBUTE(INTERPOLATE) | ATTRIBUTE(INVARIANT) |
                    ATTRIBUTE(COLOR),
};

// The rules that hold wherever IO attributes stand.
INTERNAL bool check_io_attributes(Checker *checker, const Attributes *attributes, TypeId type, Io *io);
INTERNAL bool check_struct_locations(Checker *checker, uint32_t first_member);
// Adds the stage values of a parameter or result, which is declared at `offset`.
INTERNAL void add_stage_values(Checker *checker, tinge_stage stage, StageValue whole, bool is_output,
                               uint32_t offset);
INTERNAL void check_distinct_stage_values(Checker *checker, Range values);
// Once all declarations are checked: what each entry point statically uses.
INTERNAL void check_entry_points(Checker *checker);

#endif
