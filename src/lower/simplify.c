// Local identities: each looks at the operands' own instructions, and no further than a few steps.

#include "lower/lowerer.h"

enum { INSERTS_SEARCHED = 16, MOST_PARTS_REBUILT = 24 };

// ---- Composites ----

// A component of a vector, or the scalar `vector` itself if the index is SCALAR_LANE.
typedef struct Lane {
    Value vector;
    uint32_t index;
} Lane;

enum { SCALAR_LANE = 4 };

// Follows a component back through what only moves it.
static Lane trace_lane(const Lowerer *lowerer, Lane lane) {
    for (uint32_t steps = 0; steps < INSERTS_SEARCHED && tag_of(lane.vector) == VALUE_INSTRUCTION; steps++) {
        const Inst *inst = inst_at(lowerer, lane.vector);
        if (inst->op == OP_SWIZZLE) {
            uint32_t component = swizzle_component(inst->extra, lane.index);
            lane = (Lane){inst->operands[component / 4], component % 4};
        } else if (inst->op == OP_INSERT && inst->extra != lane.index) {
            lane.vector = inst->operands[0];
        } else if (inst->op == OP_INSERT || inst->op == OP_SPLAT) {
            return (Lane){inst->operands[inst->op == OP_INSERT], SCALAR_LANE};
        } else if (inst->op == OP_CONSTRUCT) {
            const Value *part = operands_at(lowerer, lane.vector);
            for (uint32_t width; lane.index >= (width = width_of(type_of(lowerer, *part))); part++)
                lane.index -= width;
            lane.vector = *part;
            if (is_scalar(type_of(lowerer, *part)))
                return (Lane){*part, SCALAR_LANE};
        } else {
            break;
        }
    }
    return lane;
}

static Value simplify_extract(Lowerer *lowerer, TypeId type, uint32_t index, Value composite) {
    Value original = composite;
    if (is_vector(type_of(lowerer, composite))) {
        Lane lane = trace_lane(lowerer, (Lane){composite, index});
        if (lane.index == SCALAR_LANE)
            return lane.vector;
        composite = lane.vector;
        index = lane.index;
    } else {
        for (uint32_t steps = 0; steps < INSERTS_SEARCHED && op_of(lowerer, composite) == OP_INSERT;
             steps++) {
            if (inst_at(lowerer, composite)->extra == index)
                return inst_at(lowerer, composite)->operands[1];
            composite = inst_at(lowerer, composite)->operands[0];
        }
        if (op_of(lowerer, composite) == OP_CONSTRUCT)
            return operands_at(lowerer, composite)[index];
    }
    if (is_constant(composite))
        return constant_part(lowerer->pool, composite, index);
    return composite == original ? NO_VALUE
                                 : reuse_or_append(lowerer, OP_EXTRACT, type, index, &composite, 1);
}

// One instruction for components that come from at most two vectors, or NO_VALUE.
static Value gather_lanes(Lowerer *lowerer, TypeId type, const Lane *lanes) {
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
    if (!sources[1] && pattern == (0x3210 & ((1U << width * 4) - 1)) && type_of(lowerer, sources[0]) == type)
        return sources[0];
    if (is_constant(sources[0]) && (!sources[1] || is_constant(sources[1])))
        return build(lowerer, OP_SWIZZLE, type, pattern, sources, sources[1] ? 2 : 1);
    return reuse_or_append(lowerer, OP_SWIZZLE, type, pattern, sources, sources[1] ? 2 : 1);
}

static Value simplify_swizzle(Lowerer *lowerer, TypeId type, uint32_t pattern, Value vector) {
    Lane lanes[4];
    Value scalars[4];
    uint32_t scalar_count = 0;
    for (uint32_t i = 0; i < width_of(type); i++) {
        lanes[i] = trace_lane(lowerer, (Lane){vector, swizzle_component(pattern, i)});
        if (lanes[i].index == SCALAR_LANE)
            scalars[scalar_count++] = lanes[i].vector;
    }
    return scalar_count == width_of(type) ? build(lowerer, OP_CONSTRUCT, type, 0, scalars, scalar_count)
                                          : gather_lanes(lowerer, type, lanes);
}

static Value simplify_vector(Lowerer *lowerer, TypeId type, const Value *parts, uint32_t count) {
    Lane lanes[4];
    uint32_t filled = 0;
    for (uint32_t i = 0; i < count; i++) {
        Op op = op_of(lowerer, parts[i]);
        const Inst *inst = inst_at(lowerer, op == OP_REMOVED ? NO_VALUE : parts[i]);
        if (op == OP_EXTRACT && is_vector(type_of(lowerer, inst->operands[0]))) {
            lanes[filled++] = (Lane){inst->operands[0], inst->extra};
        } else if (is_vector(type_of(lowerer, parts[i]))) {
            for (uint32_t lane = 0; lane < width_of(type_of(lowerer, parts[i])); lane++)
                lanes[filled++] = trace_lane(lowerer, (Lane){parts[i], lane});
        } else {
            return NO_VALUE;
        }
    }
    return filled == width_of(type) ? gather_lanes(lowerer, type, lanes) : NO_VALUE;
}

// Replacing a part of what was just put together is putting it together again.
static Value simplify_insert(Lowerer *lowerer, TypeId type, uint32_t index, const Value *operands) {
    uint32_t count = type_at(lowerer->pool, type)->count;
    bool is_listed =
        op_of(lowerer, operands[0]) == OP_CONSTRUCT && inst_at(lowerer, operands[0])->count == count;
    if (count > MOST_PARTS_REBUILT || (!is_listed && !is_constant(operands[0])))
        return NO_VALUE;
    Value parts[MOST_PARTS_REBUILT];
    for (uint32_t i = 0; i < count; i++)
        parts[i] = i == index  ? operands[1]
                   : is_listed ? operands_at(lowerer, operands[0])[i]
                               : constant_part(lowerer->pool, operands[0], i);
    return build(lowerer, OP_CONSTRUCT, type, 0, parts, count);
}

// ---- Arithmetic ----

// Whether each component of a constant scalar or vector is this whole number.
static bool is_all(const Lowerer *lowerer, Value value, int64_t integer) {
    if (!is_constant(value))
        return false;
    const Constant *constant = constant_at(lowerer->pool, value);
    if (!is_scalar_or_vector(constant->type) || !constant->number.bits || !integer)
        return is_scalar_or_vector(constant->type) && !constant->number.bits && !integer;
    Number wanted =
        has_components_among(constant->type, FLOATS) ? real_number((double)integer) : integer_number(integer);
    Number numbers[4];
    for (uint32_t i = unpack_constant(lowerer->pool, value, numbers); i--;)
        if (numbers[i].bits != wanted.bits)
            return false;
    return true;
}

// Floats are left alone, but for multiplying and dividing by one, which are exact.
static Value simplify_binary(Lowerer *lowerer, Op op, TypeId type, Value left, Value right) {
    if (is_constant(left) &&
        (op == OP_ADD || op == OP_MULTIPLY || op == OP_AND || op == OP_OR || op == OP_XOR)) {
        Value constant = left;
        left = right;
        right = constant;
    }
    if (!is_constant(right) || type_of(lowerer, left) != type || !is_scalar_or_vector(type))
        return NO_VALUE;
    if (op == OP_MULTIPLY || op == OP_DIVIDE)
        return is_all(lowerer, right, 1) ? left
               : op == OP_MULTIPLY && has_components_among(type, INTEGERS) && is_all(lowerer, right, 0)
                   ? right
                   : NO_VALUE;
    if (has_components_among(type, FLOATS) || op == OP_REMAINDER)
        return NO_VALUE;
    if (is_all(lowerer, right, 0))
        return op == OP_AND ? right : left;
    if (scalar_of(type) == SCALAR_BOOL)
        return !is_all(lowerer, right, 1) ? NO_VALUE : op == OP_AND ? left : right;
    uint32_t mask = op == OP_AND && is_scalar(type) ? bound_of(lowerer, right) : 0;
    return mask && !(mask & (mask + 1)) && bound_of(lowerer, left) <= mask ? left : NO_VALUE;
}

Value simplify(Lowerer *lowerer, Op op, TypeId type, uint32_t extra, const Value *operands, uint32_t count) {
    if (op <= OP_SHIFT_RIGHT)
        return is_constant(operands[0]) || is_constant(operands[1])
                   ? simplify_binary(lowerer, op, type, operands[0], operands[1])
                   : NO_VALUE;
    switch (op) {
    case OP_EXTRACT: return simplify_extract(lowerer, type, extra, operands[0]);
    case OP_SWIZZLE: return simplify_swizzle(lowerer, type, extra, operands[0]);
    case OP_CONSTRUCT: return is_vector(type) ? simplify_vector(lowerer, type, operands, count) : NO_VALUE;
    case OP_SPLAT:
        return is_vector(type)
                   ? simplify_vector(lowerer, type,
                                     (Value[]){operands[0], operands[0], operands[0], operands[0]},
                                     width_of(type))
                   : NO_VALUE;
    case OP_INSERT: return simplify_insert(lowerer, type, extra, operands);
    case OP_NOT:
        return op_of(lowerer, operands[0]) == OP_NOT ? inst_at(lowerer, operands[0])->operands[0] : NO_VALUE;
    case OP_MIN:
        return scalar_of(type) == SCALAR_U32 &&
                       bound_of(lowerer, operands[0]) <= floor_of(lowerer, operands[1])
                   ? operands[0]
                   : NO_VALUE;
    case OP_BITCAST:
        return op_of(lowerer, operands[0]) == OP_BITCAST &&
                       type_of(lowerer, inst_at(lowerer, operands[0])->operands[0]) == type
                   ? inst_at(lowerer, operands[0])->operands[0]
                   : NO_VALUE;
    case OP_SELECT:
        if (type == TYPE_BOOL && is_all(lowerer, operands[0], 0) && is_all(lowerer, operands[1], 1))
            return operands[2];
        return operands[0] == operands[1] || is_all(lowerer, operands[2], 0) ? operands[0]
               : is_all(lowerer, operands[2], 1)                             ? operands[1]
                                                                             : NO_VALUE;
    default: return NO_VALUE;
    }
}
