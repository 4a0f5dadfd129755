// Lists of numbers in directives, such as `u32 1 2 0*6 f32 0.5`, as contents or as wanted results.

#ifndef RUN_VALUES_H
#define RUN_VALUES_H

#include "../common/resource.h"
#include "directive.h"

// prelude.wgsl has the first three numbers too.
typedef enum NumberType { NUMBER_U32, NUMBER_I32, NUMBER_F32, NUMBER_F16, NUMBER_U16, NUMBER_U8 } NumberType;

typedef struct ValueReader {
    Directive *directive;
    NumberType type;
    const char *value;
    uint32_t repeats_left;
} ValueReader;

// Moves to the next value; false at the end.
bool next_value(ValueReader *reader);

double decode_number(NumberType type, const void *bytes);

// Fails the test unless the reader's value allows `actual`. `place` tells the user which value it is.
void check_value(const ValueReader *reader, double actual, const char *place);

// These two take all remaining arguments.
Bytes take_bytes(Directive *directive);
void check_bytes(Directive *directive, Bytes actual);

#endif
