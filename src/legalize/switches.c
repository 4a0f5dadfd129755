// A switch on selectors that lie far apart becomes one on small numbers.

#include "legalize/switches.h"
#include "build/operations.h"
#include "build/ranges.h"

static const Inst *next_clause(const Builder *builder, const Inst *marker) {
    return &builder->source[marker->next_marker];
}

bool has_distant_selectors(const Builder *builder, const Inst *start) {
    uint32_t least = UINT32_MAX;
    uint32_t greatest = 0;
    for (const Inst *clause = start; (clause = next_clause(builder, clause))->op == OP_CASE;) {
        for (uint32_t i = 0; i < clause->count && !clause->is_default; i++) {
            uint32_t selector = bound_of(builder, operands_of(&builder->module->code, clause)[i]);
            least = min_u32(least, selector);
            greatest = max_u32(greatest, selector);
        }
    }
    return greatest > least && greatest - least > UINT16_MAX;
}

Value number_of_clause(Builder *builder, const Inst *start, Value selector) {
    Value found = u32_value(builder, 0);
    uint32_t number = 1;
    for (const Inst *clause = start; (clause = next_clause(builder, clause))->op == OP_CASE; number++) {
        for (uint32_t i = 0; i < clause->count && !clause->is_default; i++) {
            Value matches =
                build_binary(builder, OP_EQUAL, selector, operands_of(&builder->module->code, clause)[i]);
            found = build_ternary(builder, OP_SELECT, found, u32_value(builder, number), matches);
        }
    }
    return found;
}
