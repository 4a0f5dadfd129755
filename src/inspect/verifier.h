// What the verifier's files share. verify.c walks the code and checks each instruction against its row. The
// others then see only operands that exist.

#ifndef TINGE_INSPECT_VERIFIER_H
#define TINGE_INSPECT_VERIFIER_H

#include "base/report.h"
#include "inspect/verify.h"

// What the walk has found out about an instruction.
typedef struct Finding {
    uint16_t depth;   // of its scope
    PointerMode mode; // of its result; 0 unless that is a pointer
    uint8_t uses;     // by the live instructions so far
} Finding;

// The body, or a construct that the walk is in.
typedef struct OpenScope {
    uint32_t opener;
    uint32_t marker;         // the last so far
    uint32_t start;          // nothing of this depth from before here is in scope
    uint32_t first_continue; // of a loop: its continuing block cannot use what its body defines after this
    uint32_t breakable;      // the depth of the innermost loop or switch, or 0
    uint32_t loop;           // likewise
    uint32_t default_count;
    bool is_continuing; // it is a continuing block, or lies in one
} OpenScope;

// A value or a pointer, as an op or a routine takes it.
typedef struct Passed {
    TypeId type;      // for a pointer, what it points to
    PointerMode mode; // 0 for a value
} Passed;

// Of a routine, as its first call or its definition has it.
typedef struct RoutineShape {
    Range passed; // the result, then the parameters
    bool is_defined;
    bool is_entry;
} RoutineShape;

struct Verifier {
    Context *context;
    const Module *module;
    const Pool *pool;
    const Program *program; // null for checked code
    ARRAY(RoutineShape) shapes;
    ARRAY(Passed) passed;

    Name name;
    const Routine *routine; // null for any other code
    const Code *code;
    const Inst *insts;
    uint32_t count;
    uint32_t parameter_count;
    TypeId result;
    bool is_pipeline_code; // override-expressions or late constants
    ARRAY(Finding) findings;
    ARRAY(OpenScope) scopes;

    uint32_t at;
    const Inst *inst;
    const Value *operands;
};

INTERNAL COLD _Noreturn void report_breach(const Verifier *verifier, const char *breach);

static inline void insist(const Verifier *verifier, bool holds, const char *breach) {
    if (UNLIKELY(!holds))
        report_breach(verifier, breach);
}

INTERNAL Passed describe_value(const Verifier *verifier, Value value);

// TYPE_VOID for an operand that is left out.
static inline TypeId operand_type(const Verifier *verifier, uint32_t index) {
    return index < verifier->inst->count ? describe_value(verifier, verifier->operands[index]).type
                                         : TYPE_VOID;
}

static inline PointerMode operand_mode(const Verifier *verifier, uint32_t index) {
    return describe_value(verifier, verifier->operands[index]).mode;
}

// The instruction that gives an operand; for any other value, the unused first one.
static inline const Inst *operand_inst(const Verifier *verifier, uint32_t index) {
    return &verifier->insts[instruction_index(verifier->operands[index])];
}

static inline bool is_live_at(const Verifier *verifier, uint32_t index) {
    return !verifier->routine || verifier->routine->uses.items[index] & LIVE;
}

// ---- verify_control.c ----

INTERNAL bool is_in_scope(const Verifier *verifier, uint32_t operand);
// Follows a marker or terminator.
INTERNAL void verify_control(Verifier *verifier);

// ---- verify_types.c ----

INTERNAL void verify_types(const Verifier *verifier);

// ---- verify_calls.c ----

INTERNAL void verify_call(Verifier *verifier);
INTERNAL void verify_definition(Verifier *verifier);

// ---- verify_uses.c ----

INTERNAL void verify_use(Verifier *verifier);
// After the walk.
INTERNAL void verify_use_lists(Verifier *verifier);

// ---- verify_target.c ----

INTERNAL void verify_for_target(const Verifier *verifier);

#endif
