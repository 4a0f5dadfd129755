// Ray queries. A GPU defines each call only at some points of a traversal, and only for a sound ray. So each
// query has its progress beside it, and a call that is out of turn does nothing and gives zeros.

#include "build/pointers.h"
#include "ir/ray_query.h"
#include "legalize/calls.h"
#include "lower/collectives.h"
#include "lower/operations.h"

typedef enum QueryPhase { NOT_STARTED, JUST_STARTED, AT_CANDIDATE, FINISHED } QueryPhase;

Value add_ray_query(Builder *builder, TypeId type, Name name) {
    Value query = add_variable(builder, type, NO_VALUE, UNKNOWN_WRITES);
    name_value(builder, query, name);
    TypeId progress = ray_struct_type(builder->pool, STRUCT_PROGRESS);
    name_value(builder,
               add_variable(builder, progress, zero_constant(builder->pool, progress), UNKNOWN_WRITES),
               LITERAL_NAME("progress"));
    return query;
}

static Value progress_field(Builder *builder, Value query, ProgressField field) {
    return pointer_to_part(builder, progress_of(query), field);
}

static void set_phase(Builder *builder, Value query, Value phase) {
    if (builder->options->checks_bounds)
        store(builder, progress_field(builder, query, PROGRESS_PHASE), phase);
}

// It holds in any case if nothing is checked.
static Value phase_is(Builder *builder, Value query, Op comparison, QueryPhase phase) {
    if (!builder->options->checks_bounds)
        return bool_value(builder, true);
    Value current = load(builder, progress_field(builder, query, PROGRESS_PHASE));
    return build_with_integer(builder, comparison, current, phase);
}

static Value both(Builder *builder, Value first, Value second) {
    return build_binary(builder, OP_AND, first, second);
}

// ---- Starting ----

static Value has_at_most_one(Builder *builder, Value flags, uint32_t rivals) {
    Value set = build_with_integer(builder, OP_AND, flags, rivals);
    Value rest = both(builder, set, build_with_integer(builder, OP_SUBTRACT, set, 1));
    return build_with_integer(builder, OP_EQUAL, rest, 0);
}

// By the bits, since a driver may assume that floats are.
static Value are_finite(Builder *builder, Value floats) {
    enum { EXPONENT = 0x7f800000 };
    Value exponents = build_with_integer(builder, OP_AND, as_u32(builder, floats), EXPONENT);
    return build_unary(builder, OP_ALL, TYPE_BOOL, build_with_integer(builder, OP_LESS, exponents, EXPONENT));
}

static Value is_sound_ray(Builder *builder, const Value *ray) {
    static const uint32_t rivals[] = {RAY_FLAG_FORCE_OPAQUE_VALUE | RAY_FLAG_FORCE_NO_OPAQUE_VALUE |
                                          RAY_FLAG_CULL_OPAQUE_VALUE | RAY_FLAG_CULL_NO_OPAQUE_VALUE,
                                      RAY_FLAG_SKIP_TRIANGLES_VALUE | RAY_FLAG_CULL_BACK_FACING_VALUE |
                                          RAY_FLAG_CULL_FRONT_FACING_VALUE,
                                      RAY_FLAG_SKIP_TRIANGLES_VALUE | RAY_FLAG_SKIP_AABBS_VALUE};
    Value is_sound = build_with_real(builder, OP_GREATER_EQUAL, ray[RAY_T_MIN], 0);
    is_sound = both(builder, is_sound, build_binary(builder, OP_LESS_EQUAL, ray[RAY_T_MIN], ray[RAY_T_MAX]));
    is_sound = both(builder, is_sound, are_finite(builder, ray[RAY_ORIGIN]));
    is_sound = both(builder, is_sound, are_finite(builder, ray[RAY_DIRECTION]));
    for (uint32_t i = 0; i < COUNT_OF(rivals); i++)
        is_sound = both(builder, is_sound, has_at_most_one(builder, ray[RAY_FLAGS], rivals[i]));
    return is_sound;
}

static void start_query(Builder *builder, const Value *given) {
    Value operands[2 + RAY_FIELD_COUNT] = {given[0], load_directly(builder, given[1])};
    Value *ray = operands + 2;
    for (uint32_t i = 0; i < RAY_FIELD_COUNT; i++)
        ray[i] = build_extract(builder, given[2], i);
    Value is_sound = bool_value(builder, true);
    if (builder->options->checks_bounds) {
        ray[RAY_FLAGS] =
            build_with_integer(builder, OP_AND, ray[RAY_FLAGS], RAY_FLAG_SKIP_AABBS_VALUE * 2 - 1);
        is_sound = is_sound_ray(builder, ray);
        Value progress[] = {[PROGRESS_PHASE] = lower_conversion(builder, TYPE_U32, is_sound),
                            [PROGRESS_T_MIN] = ray[RAY_T_MIN],
                            [PROGRESS_T_MAX] = ray[RAY_T_MAX]};
        TypeId type = type_of(builder, progress_of(given[0]));
        store(builder, progress_of(given[0]),
              build(builder, OP_CONSTRUCT, type, 0, progress, COUNT_OF(progress)));
    }
    if (!begin_when(builder, is_sound))
        return;
    append(builder, OP_RAY_QUERY_INITIALIZE, TYPE_VOID, 0, operands, COUNT_OF(operands));
    end_when(builder, NO_VALUE);
}

// ---- Going on ----

static Value proceed(Builder *builder, Value query) {
    Value has_started = phase_is(builder, query, OP_GREATER_EQUAL, JUST_STARTED);
    if (!begin_when(builder, both(builder, has_started, phase_is(builder, query, OP_LESS, FINISHED))))
        return bool_value(builder, false);
    Value has_candidate = append(builder, OP_RAY_QUERY_PROCEED, TYPE_BOOL, 0, &query, 1);
    Value phases[] = {u32_value(builder, FINISHED), NO_VALUE};
    phases[1] = u32_value(builder, AT_CANDIDATE);
    set_phase(builder, query, build_ternary(builder, OP_SELECT, phases[0], phases[1], has_candidate));
    return end_when(builder, has_candidate);
}

static void stop_query(Builder *builder, Value query) {
    Value has_candidate = phase_is(builder, query, OP_EQUAL, AT_CANDIDATE);
    Value has_hits = phase_is(builder, query, OP_GREATER_EQUAL, AT_CANDIDATE);
    if (begin_when(builder, has_candidate)) {
        append(builder, OP_RAY_QUERY_TERMINATE, TYPE_VOID, 0, &query, 1);
        end_when(builder, NO_VALUE);
    }
    set_phase(
        builder, query,
        build_with_integer(builder, OP_MULTIPLY, lower_conversion(builder, TYPE_U32, has_hits), FINISHED));
}

// ---- Hits. `getter` is the op that gives the committed one, or the candidate. ----

static Value read_hit_field(Builder *builder, Op getter, Value query, HitField field) {
    TypeId type = part_type(builder->pool, ray_struct_type(builder->pool, STRUCT_HIT), field);
    return append(builder, getter, type, 0, (Value[]){query, u32_value(builder, field)}, 2);
}

// A GPU numbers the two kinds of candidate from 0.
static Value kind_of_hit(Builder *builder, Op getter, Value query) {
    bool is_candidate = getter == OP_RAY_QUERY_GET_CANDIDATE_INTERSECTION;
    if (!begin_when(builder,
                    phase_is(builder, query, is_candidate ? OP_EQUAL : OP_GREATER_EQUAL, AT_CANDIDATE)))
        return u32_value(builder, RAY_QUERY_INTERSECTION_NONE_VALUE);
    Value kind = read_hit_field(builder, getter, query, HIT_KIND);
    if (is_candidate)
        kind = build_with_integer(builder, OP_ADD, build_with_integer(builder, OP_MULTIPLY, kind, 2), 1);
    return end_when(builder, kind);
}

static Value read_hit(Builder *builder, Op getter, TypeId type, Value query) {
    Value fields[HIT_FIELD_COUNT] = {kind_of_hit(builder, getter, query)};
    if (!begin_when(builder, build_with_integer(builder, OP_NOT_EQUAL, fields[HIT_KIND], 0)))
        return zero_constant(builder->pool, type);
    Value is_triangle =
        build_with_integer(builder, OP_EQUAL, fields[HIT_KIND], RAY_QUERY_INTERSECTION_TRIANGLE_VALUE);
    for (HitField field = HIT_T; field < HIT_FIELD_COUNT; field++) {
        bool is_of_triangles = field == HIT_BARYCENTRICS || field == HIT_FRONT_FACE ||
                               (field == HIT_T && getter == OP_RAY_QUERY_GET_CANDIDATE_INTERSECTION);
        begin_when(builder, is_of_triangles ? is_triangle : bool_value(builder, true));
        fields[field] = end_when(builder, read_hit_field(builder, getter, query, field));
    }
    return end_when(builder, build(builder, OP_CONSTRUCT, type, 0, fields, HIT_FIELD_COUNT));
}

// Whether the distance lies on the part of the ray that is still open.
static Value is_within_reach(Builder *builder, Value query, Value t) {
    Op getter = OP_RAY_QUERY_GET_COMMITTED_INTERSECTION;
    Value has_hit =
        build_with_integer(builder, OP_NOT_EQUAL, read_hit_field(builder, getter, query, HIT_KIND), 0);
    begin_when(builder, has_hit);
    Value closest = end_when(builder, read_hit_field(builder, getter, query, HIT_T));
    Value farthest = build_ternary(
        builder, OP_SELECT, load(builder, progress_field(builder, query, PROGRESS_T_MAX)), closest, has_hit);
    Value nearest = load(builder, progress_field(builder, query, PROGRESS_T_MIN));
    Value is_past_near = build_binary(builder, OP_LESS_EQUAL, nearest, t);
    return both(builder, is_past_near, build_binary(builder, OP_LESS_EQUAL, t, farthest));
}

// For the ops that need a hit of one kind.
static Value use_hit(Builder *builder, const Inst *inst, const Value *operands) {
    bool is_checked = builder->options->checks_bounds;
    bool generates = inst->op == OP_RAY_QUERY_GENERATE_INTERSECTION;
    Op getter = inst->op == OP_GET_COMMITTED_HIT_VERTEX_POSITIONS ? OP_RAY_QUERY_GET_COMMITTED_INTERSECTION
                                                                  : OP_RAY_QUERY_GET_CANDIDATE_INTERSECTION;
    uint32_t wanted = generates ? RAY_QUERY_INTERSECTION_AABB_VALUE : RAY_QUERY_INTERSECTION_TRIANGLE_VALUE;
    if (!begin_when(builder, is_checked
                                 ? build_with_integer(builder, OP_EQUAL,
                                                      kind_of_hit(builder, getter, operands[0]), wanted)
                                 : bool_value(builder, true)))
        return inst->type ? zero_constant(builder->pool, inst->type) : NO_VALUE;
    begin_when(builder, is_checked && generates ? is_within_reach(builder, operands[0], operands[1])
                                                : bool_value(builder, true));
    Value result = append(builder, (Op)inst->op, inst->type, 0, operands, inst->count);
    result = end_when(builder, inst->type ? result : NO_VALUE);
    return end_when(builder, inst->type ? result : NO_VALUE);
}

Value lower_ray_query_op(Builder *builder, const Inst *inst, const Value *operands) {
    switch (inst->op) {
    case OP_RAY_QUERY_INITIALIZE: start_query(builder, operands); return NO_VALUE;
    case OP_RAY_QUERY_PROCEED: return proceed(builder, operands[0]);
    case OP_RAY_QUERY_TERMINATE: stop_query(builder, operands[0]); return NO_VALUE;
    case OP_RAY_QUERY_GET_COMMITTED_INTERSECTION:
    case OP_RAY_QUERY_GET_CANDIDATE_INTERSECTION:
        return read_hit(builder, (Op)inst->op, inst->type, operands[0]);
    default: return use_hit(builder, inst, operands);
    }
}
