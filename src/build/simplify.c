// Local identities: each looks at the operands' own instructions, and no further than a few steps.

#include "build/operations.h"
#include "build/ranges.h"

enum { INSERTS_SEARCHED = 16, MOST_PARTS_REBUILT = 24 };

// ---- Composites ----

// A component of a vector, or the scalar `vector` itself if the index is SCALAR_LANE.
typedef struct Lane {
    Value vector;
    uint32_t index;
} Lane;

enum { SCALAR_LANE = 4 };

// Follows a component back through what only moves it.
static Lane trace_lane(const Builder *builder, Lane lane) {
    for (uint32_t steps = 0; steps < INSERTS_SEARCHED && tag_of(lane.vector) == VALUE_INSTRUCTION; steps++) {
        const Inst *inst = inst_at(builder, lane.vector);
        if (inst->op == OP_SWIZZLE) {
            uint32_t component = swizzle_component(inst->swizzle, lane.index);
            lane = (Lane){inst->operands[component / 4], component % 4};
        } else if (inst->op == OP_INSERT && inst->part != lane.index) {
            lane.vector = inst->operands[0];
        } else if (inst->op == OP_INSERT || inst->op == OP_SPLAT) {
            return (Lane){inst->operands[inst->op == OP_INSERT], SCALAR_LANE};
        } else if (inst->op == OP_CONSTRUCT) {
            const Value *part = operands_at(builder, lane.vector);
            for (uint32_t width; lane.index >= (width = width_of(type_of(builder, *part))); part++)
                lane.index -= width;
            lane.vector = *part;
            if (is_scalar(type_of(builder, *part)))
                return (Lane){*part, SCALAR_LANE};
        } else {
            break;
        }
    }
    return lane;
}

static Value simplify_extract(Builder *builder, TypeId type, uint32_t index, Value composite) {
    Value original = composite;
    if (is_vector(type_of(builder, composite))) {
        Lane lane = trace_lane(builder, (Lane){composite, index});
        if (lane.index == SCALAR_LANE)
            return lane.vector;
        composite = lane.vector;
        index = lane.index;
    } else {
        for (uint32_t steps = 0; steps < INSERTS_SEARCHED && is_result_of(builder, composite, OP_INSERT);
             steps++) {
            if (inst_at(builder, composite)->part == index)
                return inst_at(builder, composite)->operands[1];
            composite = inst_at(builder, composite)->operands[0];
        }
        if (is_result_of(builder, composite, OP_CONSTRUCT))
            return operands_at(builder, composite)[index];
    }
    if (is_constant(composite))
        return constant_part(builder->pool, composite, index);
    return composite == original ? NO_VALUE
                                 : reuse_or_append(builder, OP_EXTRACT, type, index, &composite, 1);
}

// One instruction for components that come from at most two vectors, or NO_VALUE.
static Value gather_lanes(Builder *builder, TypeId type, const Lane *lanes) {
    Value sources[2] = {lanes[0].vector, NO_VALUE};
    uint32_t width = width_of(type);
    uint32_t pattern = 0;
    for (uint32_t i = 0; i < width; i++) {
        bool is_second = lanes[i].vector != sources[0];
        if (lanes[i].index == SCALAR_LANE || (is_second && sources[1] && sources[1] != lanes[i].vector))
            return NO_VALUE;
        sources[is_second] = lanes[i].vector;
        pattern |= (lanes[i].index + is_second * 4U) << i * 4;
    }
    if (!sources[1] && pattern == (0x3210 & ((1U << width * 4) - 1)) && type_of(builder, sources[0]) == type)
        return sources[0];
    if (sources[1] && builder->target->keeps_variables) // people write no swizzle of two vectors
        return NO_VALUE;
    if (is_constant(sources[0]) && (!sources[1] || is_constant(sources[1])))
        return build(builder, OP_SWIZZLE, type, pattern, sources, sources[1] ? 2 : 1);
    return reuse_or_append(builder, OP_SWIZZLE, type, pattern, sources, sources[1] ? 2 : 1);
}

static Value simplify_swizzle(Builder *builder, TypeId type, uint32_t pattern, Value vector) {
    Lane lanes[4];
    Value scalars[4];
    uint32_t scalar_count = 0;
    for (uint32_t i = 0; i < width_of(type); i++) {
        lanes[i] = trace_lane(builder, (Lane){vector, swizzle_component(pattern, i)});
        if (lanes[i].index == SCALAR_LANE)
            scalars[scalar_count++] = lanes[i].vector;
    }
    return scalar_count == width_of(type) ? build(builder, OP_CONSTRUCT, type, 0, scalars, scalar_count)
                                          : gather_lanes(builder, type, lanes);
}

static Value simplify_vector(Builder *builder, TypeId type, const Value *parts, uint32_t count) {
    Lane lanes[4];
    uint32_t filled = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Inst *inst = &builder->routine.code.insts.items[instruction_index(parts[i])];
        if (inst->op == OP_EXTRACT && is_vector(type_of(builder, inst->operands[0]))) {
            lanes[filled++] = (Lane){inst->operands[0], inst->part};
        } else if (is_vector(type_of(builder, parts[i]))) {
            for (uint32_t lane = 0; lane < width_of(type_of(builder, parts[i])); lane++)
                lanes[filled++] = trace_lane(builder, (Lane){parts[i], lane});
        } else {
            return NO_VALUE;
        }
    }
    return filled == width_of(type) ? gather_lanes(builder, type, lanes) : NO_VALUE;
}

// Replacing a part of what was just put together is putting it together again.
static Value simplify_insert(Builder *builder, TypeId type, uint32_t index, const Value *operands) {
    uint32_t count = type_at(builder->pool, type)->count;
    bool is_listed =
        is_result_of(builder, operands[0], OP_CONSTRUCT) && inst_at(builder, operands[0])->count == count;
    if (count > MOST_PARTS_REBUILT || (!is_listed && !is_constant(operands[0])))
        return NO_VALUE;
    Value parts[MOST_PARTS_REBUILT];
    for (uint32_t i = 0; i < count; i++)
        parts[i] = i == index  ? operands[1]
                   : is_listed ? operands_at(builder, operands[0])[i]
                               : constant_part(builder->pool, operands[0], i);
    return build(builder, OP_CONSTRUCT, type, 0, parts, count);
}

// ---- Arithmetic ----

// Whether each component of a constant scalar or vector is this whole number.
static bool is_all(const Builder *builder, Value value, int64_t integer) {
    if (!is_constant(value))
        return false;
    const Constant *constant = constant_at(builder->pool, value);
    if (!is_scalar_or_vector(constant->type) || !constant->number.bits || !integer)
        return is_scalar_or_vector(constant->type) && !constant->number.bits && !integer;
    Number wanted =
        has_components_among(constant->type, FLOATS) ? real_number((double)integer) : integer_number(integer);
    Number numbers[4];
    for (uint32_t i = unpack_constant(builder->pool, value, numbers); i--;)
        if (numbers[i].bits != wanted.bits)
            return false;
    return true;
}

// Floats are left alone, but for multiplying and dividing by one, which are exact.
static Value simplify_binary(Builder *builder, Op op, TypeId type, Value left, Value right) {
    if (is_constant(left) && has_trait(op, TRAIT_COMMUTATIVE)) {
        Value constant = left;
        left = right;
        right = constant;
    }
    if (!is_constant(right) || type_of(builder, left) != type || !is_scalar_or_vector(type))
        return NO_VALUE;
    if (op == OP_MULTIPLY || op == OP_DIVIDE)
        return is_all(builder, right, 1) ? left
               : op == OP_MULTIPLY && has_components_among(type, INTEGERS) && is_all(builder, right, 0)
                   ? right
                   : NO_VALUE;
    if (has_components_among(type, FLOATS) || op == OP_REMAINDER)
        return NO_VALUE;
    if (is_all(builder, right, 0))
        return op == OP_AND ? right : left;
    if (scalar_of(type) == SCALAR_BOOL)
        return !is_all(builder, right, 1) ? NO_VALUE : op == OP_AND ? left : right;
    uint32_t mask = op == OP_AND && (type == TYPE_U32 || type == TYPE_I32) ? bound_of(builder, right) : 0;
    return mask && !(mask & (mask + 1)) && bound_of(builder, left) <= mask ? left : NO_VALUE;
}

Value simplify(Builder *builder, Op op, TypeId type, uint32_t extra, const Value *operands, uint32_t count) {
    if (is_binary_arithmetic(op))
        return is_constant(operands[0]) || is_constant(operands[1])
                   ? simplify_binary(builder, op, type, operands[0], operands[1])
                   : NO_VALUE;
    switch (op) {
    case OP_EXTRACT: return simplify_extract(builder, type, extra, operands[0]);
    case OP_SWIZZLE: return simplify_swizzle(builder, type, extra, operands[0]);
    case OP_CONSTRUCT: return is_vector(type) ? simplify_vector(builder, type, operands, count) : NO_VALUE;
    case OP_SPLAT:
        return is_vector(type)
                   ? simplify_vector(builder, type,
                                     (Value[]){operands[0], operands[0], operands[0], operands[0]},
                                     width_of(type))
                   : NO_VALUE;
    case OP_INSERT: return simplify_insert(builder, type, extra, operands);
    case OP_NOT:
        return is_result_of(builder, operands[0], OP_NOT) ? inst_at(builder, operands[0])->operands[0]
                                                          : NO_VALUE;
    case OP_MIN:
        return scalar_of(type) == SCALAR_U32 &&
                       bound_of(builder, operands[0]) <= floor_of(builder, operands[1])
                   ? operands[0]
                   : NO_VALUE;
    case OP_BITCAST:
        return is_result_of(builder, operands[0], OP_BITCAST) &&
                       type_of(builder, inst_at(builder, operands[0])->operands[0]) == type
                   ? inst_at(builder, operands[0])->operands[0]
                   : NO_VALUE;
    case OP_SELECT:
        if (type == TYPE_BOOL && is_all(builder, operands[0], 0) && is_all(builder, operands[1], 1))
            return operands[2];
        return operands[0] == operands[1] || is_all(builder, operands[2], 0) ? operands[0]
               : is_all(builder, operands[2], 1)                             ? operands[1]
                                                                             : NO_VALUE;
    default: return NO_VALUE;
    }
}
