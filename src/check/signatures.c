#include "check/signatures.h"
#include "check/messages.h"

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

const char *describe_pattern(Checker *checker, uint32_t op, const Match *match, uint32_t pattern) {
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

static const char *describe_bounds(Checker *checker, const Overload *overload) {
    bool has_t = memchr(overload->parameters, LIKE_T, sizeof overload->parameters) != NULL;
    const char *text = "";
    for (uint32_t scalar = 0; scalar < SCALAR_COUNT && !overload->textures; scalar++)
        if (is_among(scalar, usable_scalars(checker, overload)))
            text = format_text(checker->context, "%s%s%s", text,
                               *text   ? " | "
                               : has_t ? ", where T is S or vecN<S>, and S is "
                                       : ", where S is ",
                               type_text(checker, scalar_type(scalar)));
    return text;
}

OverloadText describe_overload(Checker *checker, uint32_t op, const Match *match, uint32_t argument) {
    Context *context = checker->context;
    OverloadText signature = {format_text(context, "%s(", op_name(op)),
                              describe_bounds(checker, match->overload), NO_SPAN};
    uint32_t count = 0;
    for (const uint8_t *pattern = match->overload->parameters; *pattern; pattern++) {
        if (match->texture && !has_parameter(*pattern, type_at(checker->pool, match->texture)->variant))
            continue;
        bool is_optional = *pattern == LIKE_OFFSET || (*pattern == LIKE_LAYER && !match->texture);
        const char *parameter =
            format_text(context, is_optional ? "[%s]" : "%s", describe_pattern(checker, op, match, *pattern));
        signature.call = format_text(context, "%s%s%s", signature.call, count ? ", " : "", parameter);
        if (count++ == argument)
            signature.argument =
                (Span){(uint32_t)(strlen(signature.call) - strlen(parameter)), (uint32_t)strlen(parameter)};
    }
    signature.call = format_text(context, "%s)", signature.call);
    return signature;
}

const char *describe_result(Checker *checker, uint32_t op, const Match *match) {
    uint32_t pattern = match->overload->result;
    if (pattern == LIKE_ANYTHING || pattern == TYPE_VOID)
        return NULL;
    if (match->texture || class_of_pattern(pattern) == OF_FIXED_TYPE)
        return type_text(checker, pattern_type(checker, match, pattern, TYPE_VOID));
    return pattern == LIKE_TEXEL ? "vec4<S>" : describe_pattern(checker, op, match, pattern);
}
