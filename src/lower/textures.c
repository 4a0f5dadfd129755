// Texture builtins. They come out with the texture and sampler loaded, the layer among the coordinates, and
// each address in bounds. A size includes the number of layers, and only a comparison gives a scalar.

#include "lower/lowerer.h"

static bool is_image_among(const Lowerer *lowerer, Value image, uint32_t kinds) {
    return is_texture_among(lowerer->pool, type_of(lowerer, image), kinds);
}

static Value query(Lowerer *lowerer, Op op, TypeId type, Value image, Value level) {
    Value operands[TEXTURE_OPERAND_COUNT] = {[TEXTURE_IMAGE] = image, [TEXTURE_DETAIL] = level};
    return reuse_or_append(lowerer, op, type, 0, operands, TEXTURE_OPERAND_COUNT);
}

Value image_size(Lowerer *lowerer, Value image, Value level) {
    uint32_t kind = type_at(lowerer->pool, type_of(lowerer, image))->variant;
    if (!level && is_among(kind, MIPMAPPED_TEXTURES))
        level = u32_value(lowerer, 0);
    return query(lowerer, OP_TEXTURE_DIMENSIONS,
                 vector_type(SCALAR_U32, texture_dimensions(kind) + is_among(kind, ARRAYED_TEXTURES)), image,
                 level);
}

// `counter` is the query that tells how many levels or samples there are.
static Value clamp_detail(Lowerer *lowerer, Op counter, Value image, Value detail) {
    return clamp_index(lowerer, detail, query(lowerer, counter, TYPE_U32, image, NO_VALUE));
}

Value clamp_to_edge(Lowerer *lowerer, Value image, Value coordinates) {
    Value size = lower_conversion(lowerer, TYPE_VEC2F, image_size(lowerer, image, NO_VALUE));
    Value half_texel = build_binary(lowerer, OP_DIVIDE, real_constant(lowerer->pool, TYPE_VEC2F, 0.5), size);
    Value far_edge =
        build_binary(lowerer, OP_SUBTRACT, real_constant(lowerer->pool, TYPE_VEC2F, 1), half_texel);
    return build_ternary(lowerer, OP_CLAMP, coordinates, half_texel, far_edge);
}

// Sampling takes a layer or level as a float, and clamps it. Drivers make an i32 of it first, which must not
// overflow.
static Value convert_layer_or_level(Lowerer *lowerer, TypeId type, Value number) {
    enum { BEYOND_ANY_TEXTURE = 1 << 24 };
    if (type == TYPE_F32 && type_of(lowerer, number) != type &&
        bound_of(lowerer, number) > BEYOND_ANY_TEXTURE)
        number = build_with_integer(lowerer, OP_MIN, number, BEYOND_ANY_TEXTURE);
    return lower_conversion(lowerer, type, number);
}

static void join_layer(Lowerer *lowerer, Value *operands) {
    TypeId type = type_of(lowerer, operands[TEXTURE_COORDINATES]);
    Value parts[] = {operands[TEXTURE_COORDINATES],
                     convert_layer_or_level(lowerer, scalar_type(scalar_of(type)), operands[TEXTURE_LAYER])};
    operands[TEXTURE_COORDINATES] =
        build(lowerer, OP_CONSTRUCT, vector_type(scalar_of(type), width_of(type) + 1), 0, parts, 2);
    operands[TEXTURE_LAYER] = NO_VALUE;
}

// A bgra8unorm texture is declared as rgba8unorm, which every device can store to.
static Value order_channels(Lowerer *lowerer, Value image, Value texel) {
    bool is_swapped = is_image_among(lowerer, image, STORAGE_TEXTURES) &&
                      type_at(lowerer->pool, type_of(lowerer, image))->detail == FORMAT_BGRA8UNORM;
    return is_swapped ? build(lowerer, OP_SWIZZLE, TYPE_VEC4F, 0x3012, &texel, 1) : texel;
}

static void clamp_address(Lowerer *lowerer, Value *operands) {
    Value image = operands[TEXTURE_IMAGE];
    Value *detail = &operands[TEXTURE_DETAIL];
    bool has_levels = is_image_among(lowerer, image, MIPMAPPED_TEXTURES);
    if (*detail)
        *detail = clamp_detail(lowerer, has_levels ? OP_TEXTURE_NUM_LEVELS : OP_TEXTURE_NUM_SAMPLES, image,
                               *detail);
    operands[TEXTURE_COORDINATES] = clamp_index(lowerer, operands[TEXTURE_COORDINATES],
                                                image_size(lowerer, image, has_levels ? *detail : NO_VALUE));
}

// A store out of bounds must not happen at all.
static void lower_texture_store(Lowerer *lowerer, Value *operands) {
    Value image = operands[TEXTURE_IMAGE];
    Value is_inside = integer_constant(lowerer->pool, TYPE_BOOL, true);
    operands[TEXTURE_DETAIL] = order_channels(lowerer, image, operands[TEXTURE_DETAIL]);
    if (is_robust(lowerer)) {
        Value size = image_size(lowerer, image, NO_VALUE);
        Value inside = build_binary(lowerer, OP_LESS, as_u32(lowerer, operands[TEXTURE_COORDINATES]), size);
        is_inside = lower_numeric_builtin(lowerer, OP_ALL, TYPE_BOOL, &inside, 1);
    }
    if (!begin_visible_write(lowerer))
        return;
    begin_when(lowerer, is_inside);
    append(lowerer, OP_TEXTURE_STORE, TYPE_VOID, 0, operands, TEXTURE_OPERAND_COUNT);
    end_when(lowerer, NO_VALUE);
    end_visible_write(lowerer, NO_VALUE);
}

static Value lower_query(Lowerer *lowerer, Op op, TypeId type, Value image, Value level) {
    if (op == OP_TEXTURE_NUM_LEVELS || op == OP_TEXTURE_NUM_SAMPLES)
        return query(lowerer, op, type, image, NO_VALUE);
    Value size = image_size(lowerer, image,
                            level ? clamp_detail(lowerer, OP_TEXTURE_NUM_LEVELS, image, level) : NO_VALUE);
    return op == OP_TEXTURE_NUM_LAYERS ? build_extract(lowerer, size, 2)
                                       : narrow(lowerer, size, width_of(type));
}

// Returns the op that does it.
static Op prepare_read(Lowerer *lowerer, Op op, Value *operands) {
    Pool *pool = lowerer->pool;
    Value *detail = &operands[TEXTURE_DETAIL];
    switch (op) {
    case OP_TEXTURE_LOAD: clamp_address(lowerer, operands); break;
    case OP_TEXTURE_GATHER: *detail = *detail ? *detail : u32_value(lowerer, 0); break;
    case OP_TEXTURE_SAMPLE_LEVEL: *detail = convert_layer_or_level(lowerer, TYPE_F32, *detail); break;
    case OP_TEXTURE_SAMPLE_BIAS:
        *detail = build_ternary(lowerer, OP_CLAMP, *detail, real_constant(pool, TYPE_F32, -16),
                                real_constant(pool, TYPE_F32, round_real(SCALAR_F32, 15.99)));
        break;
    case OP_TEXTURE_SAMPLE_BASE_CLAMP_TO_EDGE:
        operands[TEXTURE_COORDINATES] =
            clamp_to_edge(lowerer, operands[TEXTURE_IMAGE], operands[TEXTURE_COORDINATES]);
        *detail = zero_constant(pool, TYPE_F32);
        return OP_TEXTURE_SAMPLE_LEVEL;
    default: break;
    }
    return op;
}

// What a linear filter gives at the first level. The gather is at the corner between the four texels, so that
// the GPU's rounding cannot choose others than those that the weights are for.
static Value compare_by_gather(Lowerer *lowerer, Value *operands) {
    enum { LOW_LEFT, LOW_RIGHT, TOP_RIGHT, TOP_LEFT };
    Value coordinates = operands[TEXTURE_COORDINATES];
    Value size = narrow(lowerer, image_size(lowerer, operands[TEXTURE_IMAGE], NO_VALUE), 2);
    size = lower_conversion(lowerer, TYPE_VEC2F, size);
    Value point = build_binary(lowerer, OP_MULTIPLY, narrow(lowerer, coordinates, 2), size);
    point = build_with_real(lowerer, OP_ADD, point, 0.5);
    Value corner = build_unary(lowerer, OP_FLOOR, TYPE_VEC2F, point);
    Value weights = build_binary(lowerer, OP_SUBTRACT, point, corner);
    Value parts[] = {build_binary(lowerer, OP_DIVIDE, corner, size), NO_VALUE};
    operands[TEXTURE_COORDINATES] = parts[0];
    if (type_of(lowerer, coordinates) == TYPE_VEC3F) {
        parts[1] = build_extract(lowerer, coordinates, 2);
        operands[TEXTURE_COORDINATES] = build(lowerer, OP_CONSTRUCT, TYPE_VEC3F, 0, parts, 2);
    }
    Value four = append(lowerer, OP_TEXTURE_GATHER_COMPARE, TYPE_VEC4F, 0, operands, TEXTURE_OPERAND_COUNT);
    Value left = build(lowerer, OP_SWIZZLE, TYPE_VEC2F, TOP_LEFT | LOW_LEFT << 4, &four, 1);
    Value right = build(lowerer, OP_SWIZZLE, TYPE_VEC2F, TOP_RIGHT | LOW_RIGHT << 4, &four, 1);
    Value rows =
        build_ternary(lowerer, OP_MIX, left, right, widen(lowerer, build_extract(lowerer, weights, 0), 2));
    Value top = build_extract(lowerer, rows, 0);
    Value low = build_extract(lowerer, rows, 1);
    return build_ternary(lowerer, OP_MIX, top, low, build_extract(lowerer, weights, 1));
}

Value lower_texture_builtin(Lowerer *lowerer, Op op, TypeId type, const Value *given) {
    if (is_image_among(lowerer, given[TEXTURE_IMAGE], KIND_BIT(TEXTURE_EXTERNAL)))
        return lower_external_texture(lowerer, op, given);
    Value operands[TEXTURE_OPERAND_COUNT];
    memcpy(operands, given, sizeof operands);
    if (lowerer->options->combine_samplers) {
        operands[TEXTURE_IMAGE] = combined_texture(lowerer, given[TEXTURE_IMAGE], given[TEXTURE_SAMPLER]);
        operands[TEXTURE_SAMPLER] = NO_VALUE;
    }
    Value image = operands[TEXTURE_IMAGE] = load_directly(lowerer, operands[TEXTURE_IMAGE]);
    if (op <= OP_TEXTURE_NUM_SAMPLES)
        return lower_query(lowerer, op, type, image, operands[TEXTURE_DETAIL]);
    if (operands[TEXTURE_SAMPLER])
        operands[TEXTURE_SAMPLER] = load_directly(lowerer, operands[TEXTURE_SAMPLER]);
    if (operands[TEXTURE_LAYER])
        join_layer(lowerer, operands);
    if (op == OP_TEXTURE_STORE) {
        lower_texture_store(lowerer, operands);
        return NO_VALUE;
    }
    op = prepare_read(lowerer, op, operands);
    if (op == OP_TEXTURE_SAMPLE_COMPARE || op == OP_TEXTURE_SAMPLE_COMPARE_LEVEL)
        return lowerer->compares_by_gather && !is_image_among(lowerer, image, CUBE_TEXTURES)
                   ? compare_by_gather(lowerer, operands)
                   : append(lowerer, op, type, 0, operands, TEXTURE_OPERAND_COUNT);
    Value texel = append(lowerer, op, vector_type(scalar_of(type), 4), 0, operands, TEXTURE_OPERAND_COUNT);
    return narrow(lowerer, order_channels(lowerer, image, texel), width_of(type));
}
