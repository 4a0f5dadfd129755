// Explains why a call of a builtin fits no overload: the argument at fault in the closest one, then all of
// them.

#include "check/messages.h"
#include "check/operations.h"
#include "check/overloads.h"

// The textures that an overload takes, in words.
static const char *describe_textures(Checker *checker, const Overload *overload) {
    const char *text = "";
    for (uint32_t rest = overload->textures; rest; rest &= rest - 1) {
        uint32_t kind = trailing_zeros(rest);
        bool needs_f32 = is_among(kind, COLOR_TEXTURES) && overload->scalars == SCALAR_BIT(F32);
        if (kind != KIND_TEXEL_BUFFER || checker->allows_experiments)
            text = format_text(checker->context, "%s%s%s%s", text, *text ? " | " : "",
                               texture_kind_name(kind), needs_f32 ? "<f32>" : "");
    }
    return text;
}

// The specification's name for the number that a texture function takes beside its coordinates.
static const char *name_of_detail(const Checker *checker, uint32_t op, TypeId texture) {
    switch (op) {
    case OP_TEXTURE_GATHER: return "component";
    case OP_TEXTURE_SAMPLE_BIAS: return "bias";
    case OP_TEXTURE_GATHER_COMPARE:
    case OP_TEXTURE_SAMPLE_COMPARE:
    case OP_TEXTURE_SAMPLE_COMPARE_LEVEL: return "depth_ref";
    default:
        return is_texture_among(checker->pool, texture, MULTISAMPLED_TEXTURES) ? "sample_index" : "level";
    }
}

#define PATTERN_TEXT(name, class_, text) [LIKE_##name] = (text),

static const char *describe_pattern(Checker *checker, uint32_t op, const Match *match, uint32_t pattern) {
    static const char *const texts[PATTERN_END] = {PATTERNS(PATTERN_TEXT)};
    if (match->overload->textures && (pattern == TYPE_F32 || pattern == LIKE_INTEGER))
        return format_text(checker->context, "%s: %s", name_of_detail(checker, op, match->texture),
                           pattern == TYPE_F32 ? "f32" : texts[pattern]);
    if (class_of_pattern(pattern) == OF_FIXED_TYPE)
        return type_text(checker, pattern);
    if (pattern == LIKE_TEXTURE)
        return match->texture ? type_text(checker, match->texture)
                              : describe_textures(checker, match->overload);
    if (class_of_pattern(pattern) != OF_TEXTURE || !match->texture)
        return texts[pattern];
    const char *type = type_text(checker, pattern_type(checker, match, pattern, TYPE_I32));
    if (pattern == LIKE_LAYER || pattern == LIKE_TEXEL_COORDINATES)
        type = format_text(checker->context, "%s | %s", type,
                           type_text(checker, pattern_type(checker, match, pattern, TYPE_U32)));
    return format_text(checker->context, "%s: %s", texts[pattern], type);
}

// Of those that S may be, the ones that the shader can have.
static uint32_t usable_scalars(const Checker *checker, const Overload *overload) {
    uint32_t of_wgpu = WIDE_NUMBERS | (overload->parameters[0] == LIKE_ATOMIC_POINTER ? FLOATS : 0);
    return overload->scalars & ~(ABSTRACTS | (checker->allows_wgpu ? 0 : of_wgpu));
}

static void note_candidate(Checker *checker, uint32_t op, const Match *match) {
    Context *context = checker->context;
    const char *parameters = "";
    bool has_t = false;
    for (const uint8_t *pattern = match->overload->parameters; *pattern; pattern++) {
        if (match->texture && !has_parameter(*pattern, type_at(checker->pool, match->texture)->variant))
            continue;
        bool is_optional = *pattern == LIKE_OFFSET || (*pattern == LIKE_LAYER && !match->texture);
        parameters = format_text(context, is_optional ? "%s%s[%s]" : "%s%s%s", parameters,
                                 *parameters ? ", " : "", describe_pattern(checker, op, match, *pattern));
        has_t |= *pattern == LIKE_T;
    }
    const char *scalars = "";
    for (uint32_t scalar = 0; scalar < SCALAR_COUNT && !match->overload->textures; scalar++)
        if (is_among(scalar, usable_scalars(checker, match->overload)))
            scalars = format_text(context, "%s%s%s", scalars,
                                  *scalars ? " | "
                                  : has_t  ? ", where T is S or vecN<S>, and S is "
                                           : ", where S is ",
                                  type_text(checker, scalar_type(scalar)));
    report_note(context, NO_SPAN, "candidate: %s(%s)%s", op_name(op), parameters, scalars);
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
