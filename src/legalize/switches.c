// A switch on selectors that the target avoids becomes one on small numbers.

#include "legalize/switches.h"
#include "build/operations.h"
#include "build/ranges.h"

static const Inst *next_clause(const Builder *builder, const Inst *marker) {
    return &builder->source[marker->next_marker];
}

static bool has_one_clause(const Builder *builder, const Inst *start) {
    return next_clause(builder, next_clause(builder, start))->op != OP_CASE;
}

bool has_avoided_selectors(const Builder *builder, const Inst *start) {
    uint32_t least = UINT32_MAX;
    uint32_t greatest = 0;
    for (const Inst *clause = start; (clause = next_clause(builder, clause))->op == OP_CASE;) {
        for (uint32_t i = 0; i < clause->count && !clause->is_default; i++) {
            uint32_t selector = bound_of(builder, operands_of(&builder->module->code, clause)[i]);
            least = min_u32(least, selector);
            greatest = max_u32(greatest, selector);
        }
    }
    return (avoids(builder->target, AVOID_DISTANT_SELECTORS) && greatest > least &&
            greatest - least > UINT16_MAX) ||
           (avoids(builder->target, AVOID_UNUSUAL_SWITCHES) &&
            (greatest > INT32_MAX || has_one_clause(builder, start)));
}

static Value number_of_clause(Builder *builder, const Inst *start, Value selector) {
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

void open_numbered_switch(Builder *builder, const Inst *start, Value selector) {
    open_frame(builder, OP_SWITCH, number_of_clause(builder, start, selector));
    if (has_one_clause(builder, start))
        divide_frame(builder, OP_CASE, (Value[]){u32_value(builder, 2)}, 1);
}
