#include "ir/op.h"

#define NAMED_OPS(X) OPERATOR_OPS(X) VALUE_OPS(X) STATEMENT_OPS(X) CONTROL_OPS(X) PIPELINE_OPS(X)
#define NAMED_OP_ROW(name, text, ...) [OP_##name] = {ROW_##__VA_ARGS__},
#define BUILTIN_OP_ROW(name, ...) [OP_##name] = {ROW_##__VA_ARGS__},
#define OP_TEXT(name, text, ...) [OP_##name] = (text),
#define ROW_ENUMERATOR(name, ...) HAS_ROW_##name,

// No name can stand twice in an enum, so if the counts agree, none is missing.
enum { BUILTIN_OPS(ROW_ENUMERATOR) BUILTIN_ROW_COUNT };
_Static_assert((int)BUILTIN_ROW_COUNT == (int)BUILTIN_COUNT, "each builtin needs a row in ir/op_list.h");

// NOLINTNEXTLINE(bugprone-macro-parentheses): a term of a conjunction
#define IS_AT_ITS_WORD(name, text) &&OP_##name - FIRST_BUILTIN_OP == WORD_##name - FIRST_BUILTIN_WORD
_Static_assert(true BUILTIN_FUNCTIONS(IS_AT_ITS_WORD), "builtins have one order among ops and among words");

INTERNAL const OpRow op_rows[OP_COUNT] = {NAMED_OPS(NAMED_OP_ROW) BUILTIN_OPS(BUILTIN_OP_ROW)};

const char *op_name(uint32_t op) {
    static const char *const texts[OP_COUNT] = {NAMED_OPS(OP_TEXT)};
    return is_builtin_op(op) ? word_text(op - FIRST_BUILTIN_OP + FIRST_BUILTIN_WORD) : texts[op];
}

static const struct {
    uint16_t mirrored;
    uint16_t negated;
} comparison_rows[] = {
    [OP_EQUAL] = {OP_EQUAL, OP_NOT_EQUAL},      [OP_NOT_EQUAL] = {OP_NOT_EQUAL, OP_EQUAL},
    [OP_LESS] = {OP_GREATER, OP_GREATER_EQUAL}, [OP_LESS_EQUAL] = {OP_GREATER_EQUAL, OP_GREATER},
    [OP_GREATER] = {OP_LESS, OP_LESS_EQUAL},    [OP_GREATER_EQUAL] = {OP_LESS_EQUAL, OP_LESS},
};

Op mirrored(uint32_t op) {
    return (Op)comparison_rows[op].mirrored;
}

Op negated(uint32_t op) {
    return (Op)comparison_rows[op].negated;
}
