// Texture builtins. They come out with the texture and sampler loaded, and each address in bounds. A size
// includes the number of layers, and only a comparison gives a scalar, but see has_scalar_depth.

#include "legalize/textures.h"
#include "build/pointers.h"
#include "build/ranges.h"
#include "lower/operations.h"
#include "lower/textures.h"

static Value query(Builder *builder, Op op, TypeId type, Value image, Value level) {
    Value operands[TEXTURE_OPERAND_COUNT] = {[TEXTURE_IMAGE] = image, [TEXTURE_DETAIL] = level};
    return reuse_or_append(builder, op, type, 0, operands, TEXTURE_OPERAND_COUNT);
}

Value image_size(Builder *builder, Value image, Value level) {
    uint32_t kind = type_at(builder->pool, type_of(builder, image))->variant;
    if (!level && is_among(kind, MIPMAPPED_TEXTURES))
        level = u32_value(builder, 0);
    return query(builder, OP_TEXTURE_DIMENSIONS,
                 vector_type(SCALAR_U32, texture_dimensions(kind) + is_among(kind, ARRAYED_TEXTURES)), image,
                 level);
}

// `counter` is the query that tells how many levels or samples there are.
static Value clamp_detail(Builder *builder, Op counter, Value image, Value detail) {
    return clamp_index(builder, detail, query(builder, counter, TYPE_U32, image, NO_VALUE));
}

Value clamp_to_edge(Builder *builder, Value image, Value coordinates) {
    Value size = lower_conversion(builder, TYPE_VEC2F, image_size(builder, image, NO_VALUE));
    Value half_texel = build_binary(builder, OP_DIVIDE, real_constant(builder->pool, TYPE_VEC2F, 0.5), size);
    Value far_edge =
        build_binary(builder, OP_SUBTRACT, real_constant(builder->pool, TYPE_VEC2F, 1), half_texel);
    return build_ternary(builder, OP_CLAMP, coordinates, half_texel, far_edge);
}

// An address is checked with its layer among its coordinates.
static void finish_address(Builder *builder, Value *operands) {
    if (!builder->target->joins_layer && is_image_among(builder, operands[TEXTURE_IMAGE], ARRAYED_TEXTURES))
        split_layer(builder, operands);
}

static void clamp_address(Builder *builder, Value *operands) {
    Value image = operands[TEXTURE_IMAGE];
    Value *detail = &operands[TEXTURE_DETAIL];
    bool has_levels = is_image_among(builder, image, MIPMAPPED_TEXTURES);
    if (*detail)
        *detail = clamp_detail(builder, has_levels ? OP_TEXTURE_NUM_LEVELS : OP_TEXTURE_NUM_SAMPLES, image,
                               *detail);
    operands[TEXTURE_COORDINATES] = clamp_index(builder, operands[TEXTURE_COORDINATES],
                                                image_size(builder, image, has_levels ? *detail : NO_VALUE));
    finish_address(builder, operands);
}

// A store or an atomic out of bounds must not happen at all.
static void lower_texture_write(Lowerer *lowerer, Op op, Value *operands) {
    Builder *builder = &lowerer->builder;
    Value image = operands[TEXTURE_IMAGE];
    Value is_inside = bool_value(builder, true);
    operands[TEXTURE_DETAIL] = order_channels(builder, image, operands[TEXTURE_DETAIL]);
    if (builder->options->checks_bounds) {
        Value size = image_size(builder, image, NO_VALUE);
        Value inside = build_binary(builder, OP_LESS, as_u32(builder, operands[TEXTURE_COORDINATES]), size);
        is_inside = lower_numeric_builtin(builder, OP_ALL, TYPE_BOOL, &inside, 1);
    }
    finish_address(builder, operands);
    if (!begin_visible_write(&lowerer->demotion))
        return;
    begin_when(builder, is_inside);
    append(builder, op, TYPE_VOID, 0, operands, TEXTURE_OPERAND_COUNT);
    end_when(builder, NO_VALUE);
    end_visible_write(&lowerer->demotion, NO_VALUE);
}

static Value lower_query(Builder *builder, Op op, TypeId type, Value image, Value level) {
    if (op == OP_TEXTURE_NUM_LEVELS || op == OP_TEXTURE_NUM_SAMPLES)
        return query(builder, op, type, image, NO_VALUE);
    Value size = image_size(builder, image,
                            level ? clamp_detail(builder, OP_TEXTURE_NUM_LEVELS, image, level) : NO_VALUE);
    return op == OP_TEXTURE_NUM_LAYERS ? build_extract(builder, size, 2)
                                       : narrow(builder, size, width_of(type));
}

// Returns the op that does it.
static Op prepare_read(Builder *builder, Op op, Value *operands) {
    Pool *pool = builder->pool;
    Value *detail = &operands[TEXTURE_DETAIL];
    switch (op) {
    case OP_TEXTURE_LOAD: clamp_address(builder, operands); break;
    case OP_TEXTURE_GATHER: *detail = *detail ? *detail : u32_value(builder, 0); break;
    case OP_TEXTURE_SAMPLE_LEVEL: *detail = layer_or_level_as(builder, TYPE_F32, *detail); break;
    case OP_TEXTURE_SAMPLE_BIAS:
        *detail = build_ternary(builder, OP_CLAMP, *detail, real_constant(pool, TYPE_F32, -16),
                                real_constant(pool, TYPE_F32, round_real(SCALAR_F32, 15.99)));
        break;
    case OP_TEXTURE_SAMPLE_BASE_CLAMP_TO_EDGE:
        operands[TEXTURE_COORDINATES] =
            clamp_to_edge(builder, operands[TEXTURE_IMAGE], operands[TEXTURE_COORDINATES]);
        *detail = zero_constant(pool, TYPE_F32);
        return OP_TEXTURE_SAMPLE_LEVEL;
    default: break;
    }
    return op;
}

// No branches, so that derivatives hold where neighbours choose different textures.
static Value choose_among_textures(Lowerer *lowerer, Op op, TypeId type, const Value *given) {
    Builder *builder = &lowerer->builder;
    Inst element = *inst_at(builder, given[TEXTURE_IMAGE]);
    uint32_t count = type_at(builder->pool, type_of(builder, element.operands[0]))->count;
    spend_work(builder->context, (uint64_t)count * 256, "indexing its textures");
    Value operands[TEXTURE_OPERAND_COUNT];
    memcpy(operands, given, sizeof operands);
    Value chosen = NO_VALUE;
    for (uint32_t i = 0; i < count; i++) {
        operands[TEXTURE_IMAGE] = pointer_to_part(builder, element.operands[0], i);
        Value result = lower_texture_builtin(lowerer, op, type, operands);
        if (i) {
            Value is_wanted = build_with_integer(builder, OP_EQUAL, element.operands[1], i);
            result =
                build_ternary(builder, OP_SELECT, chosen, result, widen(builder, is_wanted, width_of(type)));
        }
        chosen = result;
    }
    return chosen;
}

Value lower_texture_builtin(Lowerer *lowerer, Op op, TypeId type, const Value *given) {
    Builder *builder = &lowerer->builder;
    if (is_result_of(builder, given[TEXTURE_IMAGE], OP_ELEMENT) &&
        avoids(builder->target, AVOID_INDEXED_TEXTURES) &&
        !is_constant(inst_at(builder, given[TEXTURE_IMAGE])->operands[1]))
        return choose_among_textures(lowerer, op, type, given);
    if (is_image_among(builder, given[TEXTURE_IMAGE], KIND_BIT(TEXTURE_EXTERNAL)))
        return lower_external_texture(lowerer, op, given);
    Value operands[TEXTURE_OPERAND_COUNT];
    memcpy(operands, given, sizeof operands);
    if (builder->target->combines_samplers) {
        operands[TEXTURE_IMAGE] =
            combined_texture(&lowerer->samplers, given[TEXTURE_IMAGE], given[TEXTURE_SAMPLER]);
        operands[TEXTURE_SAMPLER] = NO_VALUE;
    }
    Value image = operands[TEXTURE_IMAGE] = load_directly(builder, operands[TEXTURE_IMAGE]);
    if (family_of(op) == FAMILY_TEXTURE_QUERY)
        return lower_query(builder, op, type, image, operands[TEXTURE_DETAIL]);
    if (operands[TEXTURE_SAMPLER])
        operands[TEXTURE_SAMPLER] = load_directly(builder, operands[TEXTURE_SAMPLER]);
    if (operands[TEXTURE_LAYER] && (builder->target->joins_layer || family_of(op) == FAMILY_TEXTURE_ACCESS))
        join_layer(builder, operands);
    if (has_effect(op)) {
        lower_texture_write(lowerer, op, operands);
        return NO_VALUE;
    }
    op = prepare_read(builder, op, operands);
    if (op == OP_TEXTURE_SAMPLE_COMPARE || op == OP_TEXTURE_SAMPLE_COMPARE_LEVEL)
        return avoids(builder->target, AVOID_FILTERED_COMPARISONS) &&
                       !is_image_among(builder, image, CUBE_TEXTURES)
                   ? compare_by_gather(builder, operands, image_size(builder, image, NO_VALUE))
                   : append(builder, op, type, 0, operands, TEXTURE_OPERAND_COUNT);
    if (builder->target->has_scalar_depth && is_scalar(type) &&
        is_image_among(builder, image, ANY_DEPTH_TEXTURES))
        return append(builder, op, type, 0, operands, TEXTURE_OPERAND_COUNT);
    Value texel = append(builder, op, vector_type(scalar_of(type), 4), 0, operands, TEXTURE_OPERAND_COUNT);
    return narrow(builder, order_channels(builder, image, texel), width_of(type));
}
