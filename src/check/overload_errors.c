// Explains why a call of a builtin fits no overload: the argument at fault in the closest one, then all of
// them.

#include "check/messages.h"
#include "check/operations.h"
#include "check/signatures.h"

static void note_candidate(Checker *checker, uint32_t op, const Match *match) {
    OverloadText signature = describe_overload(checker, op, match, 0);
    report_note(checker->context, NO_SPAN, "candidate: %s%s", signature.call, signature.bounds);
}

// The one type that the failing argument would need, given those before it; or TYPE_VOID.
static TypeId wanted_type(Checker *checker, Match match, uint32_t pattern, TypeId given) {
    match.scalar = best_scalar(match.scalar, match.overload->scalars & ~(uint32_t)ABSTRACTS);
    PatternClass basis = class_of_pattern(pattern);
    bool is_decided = basis == OF_FIXED_TYPE || basis == OF_TEXTURE || basis == OF_TRACING ||
                      pattern == LIKE_INTEGER ||
                      (match.scalar && basis == OF_SCALAR && (match.width || pattern == LIKE_SCALAR));
    return is_decided ? pattern_type(checker, &match, pattern, given) : TYPE_VOID;
}

// For an argument whose type no earlier one has decided.
static const char *argument_hint(Checker *checker, const Match *match, uint32_t pattern, TypeId given) {
    if (class_of_pattern(pattern) == OF_POINTEE)
        return kind_of(checker->pool, given) != KIND_POINTER ? "; it takes a pointer, so write '&' before it"
                                                             : "";
    bool wants_floats = (pattern == LIKE_T || pattern == LIKE_VECTOR) &&
                        is_among(SCALAR_F32, match->overload->scalars) &&
                        has_components_among(given, CONCRETE_INTEGERS & ~(uint32_t)match->overload->scalars);
    return wants_floats ? conversion_hint(checker, given, vector_type(SCALAR_F32, width_of(given))) : "";
}

// Calls that mean something in GLSL or HLSL, where the builtin has the same name. Null if this is none.
static const char *foreign_call_message(const Operand *callee, uint32_t count) {
    static const struct {
        uint32_t op;
        uint32_t count;
        const char *message;
    } calls[] = {
        {OP_ATAN, 2, "'atan' takes one argument; for the angle of a point, write 'atan2(y, x)'"},
        {OP_MODF, 2, "'modf' takes one argument, and returns both parts: read '.fract' and '.whole'"},
        {OP_FREXP, 2, "'frexp' takes one argument, and returns both parts: read '.fract' and '.exp'"},
        {OP_LOG, 2, "'log' takes one argument; for another base, write 'log(x) / log(base)'"},
    };
    for (uint32_t i = 0; i < COUNT_OF(calls); i++)
        if (calls[i].op == callee->op && calls[i].count == count)
            return calls[i].message;
    if (callee->op == OP_MIX && count == 3 && has_components_among(callee[3].type, BOOLS))
        return "'mix' cannot choose by a 'bool': write 'select' with the same arguments";
    return NULL;
}

static void report_closest(Checker *checker, const Operand *callee, uint32_t count, const Match *closest) {
    const char *name = op_name(callee->op);
    uint32_t pattern = closest->matched < MAX_BUILTIN_PARAMETERS ? closest->patterns[closest->matched] : 0;
    const Operand *argument = &callee[closest->matched + 1];
    unsigned number = closest->matched + 1;
    if (closest->matched == count) {
        error_at(checker, callee, "too few arguments for '%s': argument %u ('%s') is missing", name, number,
                 describe_pattern(checker, callee->op, closest, pattern));
        return;
    }
    if (!pattern) {
        error_at(checker, argument, "too many arguments for '%s': it takes %u here, but has %u", name,
                 number - 1, (unsigned)count);
        return;
    }
    TypeId wanted = wanted_type(checker, *closest, pattern, argument->type);
    if (pattern == LIKE_T && is_scalar(wanted) && is_vector(argument->type) &&
        common_scalar(closest->scalar, scalar_of(argument->type)) &&
        !has_flags(checker->pool, argument->type, IS_ABSTRACT)) {
        // In `step(0.5, v)`, it is the scalar that must change.
        wanted = argument->type;
        argument = callee + 1;
        number = 1;
    }
    if (callee->op == OP_SELECT && number == 2 && has_components_among(callee[1].type, BOOLS) &&
        !has_components_among(argument->type, BOOLS))
        error_at(checker, callee + 1,
                 "the condition of 'select' comes last: write 'select(if_false, if_true, condition)'");
    else if (wanted)
        report_mismatch(checker, argument, wanted,
                        format_text(checker->context, "argument %u of '%s'", number, name));
    else
        error_at(checker, argument, "argument %u of '%s' cannot be '%s'%s", number, name,
                 type_text(checker, argument->type),
                 argument_hint(checker, closest, pattern, argument->type));
}

bool report_no_overload(Checker *checker, const Operand *callee, uint32_t count) {
    const char *habit = foreign_call_message(callee, count);
    if (habit)
        return error_at(checker, callee, "%s", habit);
    // Each overload is matched twice, so that only two matches are held however many there are.
    const Builtin *builtin = builtin_of(callee->op);
    Match closest;
    Match match;
    match_overload(checker, &builtin->overloads[0], callee + 1, count, &closest);
    for (uint32_t i = 1; i < builtin->overload_count; i++) {
        match_overload(checker, &builtin->overloads[i], callee + 1, count, &match);
        if (match.matched > closest.matched)
            closest = match;
    }
    report_closest(checker, callee, count, &closest);
    note_candidate(checker, callee->op, &closest);
    for (uint32_t i = 0; i < builtin->overload_count; i++) {
        match_overload(checker, &builtin->overloads[i], callee + 1, count, &match);
        // Once the texture is known, an overload for other textures is no candidate.
        if (match.overload != closest.overload && match.texture == closest.texture)
            note_candidate(checker, callee->op, &match);
    }
    return false;
}
