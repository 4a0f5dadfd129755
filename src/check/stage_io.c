// Inputs and outputs of entry points: their attributes, types and stages.

#include "check/stage_io.h"
#include "check/attributes.h"
#include "check/claims.h"
#include "check/features.h"
#include "check/messages.h"

typedef struct BuiltinValueRule {
    uint8_t type; // TYPE_VOID for clip_distances
    uint8_t input_stages;
    uint8_t output_stages;
    uint8_t feature;
} BuiltinValueRule;

static const BuiltinValueRule builtin_value_rules[BUILTIN_VALUE_COUNT] = {
    [BUILTIN_POSITION] = {TYPE_VEC4F, TINGE_FRAGMENT, TINGE_VERTEX, FEATURE_CORE},
    [BUILTIN_GLOBAL_INVOCATION_ID] = {TYPE_VEC3U, TINGE_COMPUTE, 0, FEATURE_CORE},
    [BUILTIN_LOCAL_INVOCATION_ID] = {TYPE_VEC3U, TINGE_COMPUTE, 0, FEATURE_CORE},
    [BUILTIN_LOCAL_INVOCATION_INDEX] = {TYPE_U32, TINGE_COMPUTE, 0, FEATURE_CORE},
    [BUILTIN_WORKGROUP_ID] = {TYPE_VEC3U, TINGE_COMPUTE, 0, FEATURE_CORE},
    [BUILTIN_NUM_WORKGROUPS] = {TYPE_VEC3U, TINGE_COMPUTE, 0, FEATURE_CORE},
    [BUILTIN_VERTEX_INDEX] = {TYPE_U32, TINGE_VERTEX, 0, FEATURE_CORE},
    [BUILTIN_INSTANCE_INDEX] = {TYPE_U32, TINGE_VERTEX, 0, FEATURE_CORE},
    [BUILTIN_FRONT_FACING] = {TYPE_BOOL, TINGE_FRAGMENT, 0, FEATURE_CORE},
    [BUILTIN_FRAG_DEPTH] = {TYPE_F32, 0, TINGE_FRAGMENT, FEATURE_CORE},
    [BUILTIN_SAMPLE_INDEX] = {TYPE_U32, TINGE_FRAGMENT, 0, FEATURE_CORE},
    [BUILTIN_SAMPLE_MASK] = {TYPE_U32, TINGE_FRAGMENT, TINGE_FRAGMENT, FEATURE_CORE},
    [BUILTIN_CLIP_DISTANCES] = {TYPE_VOID, 0, TINGE_VERTEX, FEATURE_CLIP_DISTANCES},
    [BUILTIN_PRIMITIVE_INDEX] = {TYPE_U32, TINGE_FRAGMENT, 0, FEATURE_PRIMITIVE_INDEX},
    [BUILTIN_GLOBAL_INVOCATION_INDEX] = {TYPE_U32, TINGE_COMPUTE, 0, FEATURE_LINEAR_INDEXING},
    [BUILTIN_WORKGROUP_INDEX] = {TYPE_U32, TINGE_COMPUTE, 0, FEATURE_LINEAR_INDEXING},
    [BUILTIN_SUBGROUP_INVOCATION_ID] = {TYPE_U32, TINGE_COMPUTE | TINGE_FRAGMENT, 0, FEATURE_SUBGROUPS},
    [BUILTIN_SUBGROUP_SIZE] = {TYPE_U32, TINGE_COMPUTE | TINGE_FRAGMENT, 0, FEATURE_SUBGROUPS},
    [BUILTIN_SUBGROUP_ID] = {TYPE_U32, TINGE_COMPUTE, 0, FEATURE_SUBGROUP_ID},
    [BUILTIN_NUM_SUBGROUPS] = {TYPE_U32, TINGE_COMPUTE, 0, FEATURE_SUBGROUP_ID},
    [BUILTIN_BARYCENTRIC_COORD] = {TYPE_VEC3F, TINGE_FRAGMENT, 0, FEATURE_BARYCENTRIC_COORD},
    [BUILTIN_VIEW_INDEX] = {TYPE_U32, TINGE_VERTEX | TINGE_FRAGMENT, 0, FEATURE_WGPU},
    [BUILTIN_DRAW_INDEX] = {TYPE_U32, TINGE_VERTEX, 0, FEATURE_WGPU},
};

// ---- Attributes, wherever they stand ----

static bool read_word(Checker *checker, const Node *node, const char *what, const Name *known, uint32_t count,
                      uint8_t *index) {
    *index = (uint8_t)find_name(checker, node, known, count);
    return *index < count || report_unknown_word(checker, node, what, known, count);
}

static bool check_depth_mode(Checker *checker, const Node *node, Io *io) {
    static const Name modes[] = {{"less", 4}, {"greater", 7}};
    if (io->number != BUILTIN_FRAG_DEPTH)
        return error_at_node(checker, node, "only 'frag_depth' takes a second argument");
    if (!require_feature(checker, FEATURE_FRAGMENT_DEPTH, node->offset, "a depth mode") ||
        !read_word(checker, node, "depth mode", modes, COUNT_OF(modes), &io->depth_mode))
        return false;
    io->depth_mode += DEPTH_LESS;
    return true;
}

static bool check_builtin_attribute(Checker *checker, const Node *attribute, TypeId id, Io *io) {
    const Node *name = attribute + 1;
    uint32_t value = find_name(checker, name, builtin_value_names, BUILTIN_VALUE_COUNT);
    if (value == BUILTIN_VALUE_COUNT)
        return report_unknown_word(checker, name, "built-in value", builtin_value_names,
                                   checker->allows_wgpu ? BUILTIN_VALUE_COUNT : BUILTIN_VIEW_INDEX);
    const BuiltinValueRule *rule = &builtin_value_rules[value];
    io->number = value;
    if (!require_feature(checker, (Feature)rule->feature, name->offset, NULL) ||
        (rule->feature == FEATURE_SUBGROUP_ID &&
         !require_feature(checker, FEATURE_SUBGROUPS, name->offset, NULL)))
        return false;
    const Type *type = type_at(checker->pool, id);
    bool fits = rule->type ? id == rule->type
                           : type->kind == KIND_ARRAY && type->element == TYPE_F32 && type->count >= 1 &&
                                 type->count <= 8;
    if (!fits)
        return error_at_node(checker, name, "'%s' must be '%s'%s, but is '%s'",
                             builtin_value_names[value].text,
                             rule->type ? type_text(checker, rule->type) : "array<f32, N>",
                             rule->type ? "" : " with N up to 8", type_text(checker, id));
    return name[1].kind != NODE_WORD || check_depth_mode(checker, name + 1, io);
}

static bool check_numbered_attribute(Checker *checker, const Node *attribute, TypeId type, Io *io) {
    if (io->kind == IO_COLOR &&
        !require_feature(checker, FEATURE_FRAMEBUFFER_FETCH, attribute->offset, "'@color'"))
        return false;
    int64_t number = attribute_integer(checker, attribute, 0);
    io->number = (uint32_t)number;
    if (number < 0 || has_components_among(type, NARROW_NUMBERS))
        return number >= 0;
    return error_at_node(checker, attribute, "'@%.*s' needs a numeric scalar or vector%s, not '%s'",
                         NAME_ARGUMENTS(node_name(checker, attribute)),
                         has_components_among(type, WIDE_NUMBERS) ? " of 16 or 32 bits" : "",
                         type_text(checker, type));
}

static bool check_interpolate_attribute(Checker *checker, const Node *attribute, TypeId type, Io *io) {
    if (io->kind != IO_LOCATION)
        return error_at_node(checker, attribute, "'@interpolate' needs '@location'");
    if (!read_word(checker, attribute + 1, "interpolation type", interpolation_names, INTERPOLATION_COUNT,
                   &io->interpolation))
        return false;
    bool is_flat = io->interpolation == FLAT;
    io->sampling = is_flat ? FROM_FIRST : AT_CENTER;
    if (attribute[2].kind == NODE_WORD && !read_word(checker, attribute + 2, "interpolation sampling",
                                                     sampling_names, SAMPLING_COUNT, &io->sampling))
        return false;
    if (is_flat != (io->sampling == FROM_FIRST || io->sampling == FROM_EITHER))
        return error_at_node(checker, attribute + 2, "'%s' interpolation is sampled at %s",
                             interpolation_names[io->interpolation].text,
                             is_flat ? "'first' or 'either'" : "'center', 'centroid' or 'sample'");
    return is_flat || !has_components_among(type, INTEGERS) ||
           error_at_node(checker, attribute + 1, "integers can only have 'flat' interpolation");
}

static bool check_blend_src_attribute(Checker *checker, const Node *attribute, Io *io) {
    if (!require_feature(checker, FEATURE_DUAL_SOURCE_BLENDING, attribute->offset, "'@blend_src'"))
        return false;
    int64_t source = attribute_integer(checker, attribute, 0);
    if (source < 0 || source > 1)
        return source > 1 && error_at_node(checker, attribute, "'@blend_src' must be 0 or 1");
    io->blend_src = (uint8_t)(source + 1);
    return (io->kind == IO_LOCATION && io->number == 0) ||
           error_at_node(checker, attribute, "'@blend_src' needs '@location(0)'");
}

bool check_io_attributes(Checker *checker, const Attributes *attributes, TypeId type, Io *io) {
    uint32_t identities = attributes->present & (ATTRIBUTE(LOCATION) | ATTRIBUTE(BUILTIN) | ATTRIBUTE(COLOR));
    const Node *attribute = attribute_node(attributes, identities);
    if (identities & (identities - 1))
        return error_at_node(
            checker, attribute, "an input or output cannot have both '@%.*s' and '@%.*s'",
            NAME_ARGUMENTS(node_name(checker, attribute)),
            NAME_ARGUMENTS(node_name(checker, attribute_node(attributes, identities & (identities - 1)))));
    if (attribute) {
        io->offset = attribute->offset;
        io->kind = identities == ATTRIBUTE(LOCATION)  ? IO_LOCATION
                   : identities == ATTRIBUTE(BUILTIN) ? IO_BUILTIN
                                                      : IO_COLOR;
        if (io->kind == IO_BUILTIN ? !check_builtin_attribute(checker, attribute, type, io)
                                   : !check_numbered_attribute(checker, attribute, type, io))
            return false;
    }
    attribute = attribute_node(attributes, ATTRIBUTE(INVARIANT));
    io->is_invariant = attribute != NULL;
    if (attribute && (io->kind != IO_BUILTIN || io->number != BUILTIN_POSITION))
        return error_at_node(checker, attribute, "'@invariant' needs '@builtin(position)'");
    attribute = attribute_node(attributes, ATTRIBUTE(INTERPOLATE));
    if (attribute && !check_interpolate_attribute(checker, attribute, type, io))
        return false;
    attribute = attribute_node(attributes, ATTRIBUTE(BLEND_SRC));
    return !attribute || check_blend_src_attribute(checker, attribute, io);
}

// ---- Repeats ----

// Locations are nearly always small, and then need no table.
typedef struct IoClaims {
    uint64_t seen[IO_COLOR + 1];
    uint32_t sets[IO_COLOR + 1];
    uint32_t offsets[IO_COLOR + 1][64]; // of those that are `seen`
} IoClaims;

static void start_io_claims(IoClaims *claims) {
    memset(claims, 0, offsetof(IoClaims, offsets));
}

static COLD bool report_repeated_io(Checker *checker, const Io *io, uint32_t earlier) {
    Context *context = checker->context;
    if (io->kind == IO_BUILTIN)
        report_error(context, span_at(io->offset), "'@builtin(%s)' is used twice",
                     builtin_value_names[io->number].text);
    else
        report_error(context, span_at(io->offset), "'@%s(%u)' is used twice%s",
                     io->kind == IO_COLOR ? "color" : "location", (unsigned)io->number,
                     io->blend_src ? " with the same '@blend_src'" : "");
    return earlier == io->offset ? report_note(context, NO_SPAN, "an entry point takes this struct twice")
                                 : report_note(context, span_at(earlier), "the other is here");
}

static bool claim_io(Checker *checker, IoClaims *claims, const Io *io) {
    uint64_t key = (uint64_t)io->number + (io->blend_src > 1);
    uint32_t earlier;
    if (key < 64) {
        earlier = claims->seen[io->kind] >> key & 1 ? claims->offsets[io->kind][key] : 0;
        claims->seen[io->kind] |= (uint64_t)1 << key;
        claims->offsets[io->kind][key] = io->offset;
    } else {
        claims->sets[io->kind] = claims->sets[io->kind] ? claims->sets[io->kind] : start_claims(checker);
        earlier = claim_value(checker, claims->sets[io->kind], io->number, io->offset);
    }
    return !earlier || report_repeated_io(checker, io, earlier);
}

bool check_struct_locations(Checker *checker, uint32_t first_member) {
    const Pool *pool = checker->pool;
    IoClaims claims;
    start_io_claims(&claims);
    const Member *blended = NULL;
    for (uint32_t i = first_member; i < pool->members.count; i++)
        if (pool->members.items[i].io.blend_src)
            blended = &pool->members.items[i];
    for (uint32_t i = first_member; i < pool->members.count; i++) {
        const Member *member = &pool->members.items[i];
        if (member->io.kind != IO_LOCATION)
            continue;
        if (blended && !member->io.blend_src)
            return report_error(checker->context, span_at(member->io.offset),
                                "if one member with a location has '@blend_src', all must");
        if (blended && member->type != blended->type)
            return report_error(checker->context, name_span(checker->module, blended->name),
                                "both sources of a blend must have the same type");
        if (!claim_io(checker, &claims, &member->io))
            return false;
    }
    return !blended || claims.seen[IO_LOCATION] == 3 ||
           report_error(checker->context, span_at(blended->io.offset),
                        "the struct needs both '@blend_src(0)' and '@blend_src(1)'");
}

void check_distinct_stage_values(Checker *checker, Range values) {
    IoClaims claims;
    start_io_claims(&claims);
    for (uint32_t i = values.first; i < values.end; i++)
        claim_io(checker, &claims, &checker->module->stage_values.items[i].io);
}

// ---- Stages ----

static COLD bool report_misplaced_builtin(Checker *checker, const Io *io, tinge_stage stage,
                                          const char *direction) {
    const BuiltinValueRule *rule = &builtin_value_rules[io->number];
    const char *places = "";
    for (uint32_t stages = rule->input_stages | rule->output_stages; stages; stages &= stages - 1) {
        tinge_stage own = (tinge_stage)(1U << trailing_zeros(stages));
        places = format_text(checker->context, "%s%san %s of the %s stage", places, *places ? " or " : "",
                             !(rule->output_stages & own) ? "input"
                             : rule->input_stages & own   ? "input or output"
                                                          : "output",
                             stage_name(own));
    }
    return report_error(checker->context, span_at(io->offset), "'%s' is not an %s of the %s stage; it is %s",
                        builtin_value_names[io->number].text, direction, stage_name(stage), places);
}

static bool check_stage_value(Checker *checker, tinge_stage stage, const StageValue *value, bool is_output,
                              uint32_t offset) {
    const Io *io = &value->io;
    const char *direction = is_output ? "output" : "input";
    Context *context = checker->context;
    Span span = span_at(io->offset);
    if (io->kind == IO_NONE)
        return report_error(context, span_at(offset),
                            kind_of(checker->pool, value->type) == KIND_STRUCT &&
                                    type_at(checker->pool, value->type)->variant == STRUCT_DECLARED
                                ? "a struct of an entry point's %ss cannot hold another struct"
                                : "this %s of an entry point needs '@location' or '@builtin'",
                            direction);
    if (io->kind == IO_BUILTIN) {
        const BuiltinValueRule *rule = &builtin_value_rules[io->number];
        return (is_output ? rule->output_stages : rule->input_stages) & stage ||
               report_misplaced_builtin(checker, io, stage, direction);
    }
    if (io->kind == IO_COLOR)
        return (stage == TINGE_FRAGMENT && !is_output) ||
               report_error(context, span, "'@color' is only for inputs of the fragment stage");
    if (stage == TINGE_COMPUTE)
        return report_error(context, span, "a compute shader has no %ss with '@location'", direction);
    if (io->blend_src == 1 && (stage != TINGE_FRAGMENT || !is_output))
        return report_error(context, span, "'@blend_src' is only for outputs of the fragment stage");
    bool is_interpolated = is_output == (stage == TINGE_VERTEX);
    if (is_interpolated && has_components_among(value->type, INTEGERS) && io->interpolation != FLAT)
        return report_error(context, span_at(offset),
                            "an integer %s of the %s stage needs '@interpolate(flat)'", direction,
                            stage_name(stage));
    return true;
}

void add_stage_values(Checker *checker, tinge_stage stage, StageValue whole, bool is_output,
                      uint32_t offset) {
    Module *module = checker->module;
    const Type *type = type_at(checker->pool, whole.type);
    bool is_struct = type->kind == KIND_STRUCT && type->variant == STRUCT_DECLARED;
    spend_work(checker->context, (uint64_t)type->count * 8, "its inputs and outputs");
    for (uint32_t i = 0; i < (is_struct ? type->count : 1); i++) {
        const Member *member = is_struct ? member_at(checker->pool, whole.type, i) : NULL;
        StageValue value =
            member ? (StageValue){member->name, member->type, whole.parameter, member->io} : whole;
        if (check_stage_value(checker, stage, &value, is_output,
                              member ? name_span(module, member->name).offset : offset))
            PUSH(checker->context, module->stage_values, value);
        else if (member)
            report_note(checker->context, span_at(offset), "the struct is an entry point's %s here",
                        is_output ? "output" : "input");
    }
}
