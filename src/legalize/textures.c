// Layers, channels and comparisons, as the target takes them.

#include "legalize/textures.h"
#include "build/operations.h"
#include "build/ranges.h"

// Drivers make an i32 of the float again, which must not overflow.
Value layer_or_level_as(Builder *builder, TypeId type, Value number) {
    enum { BEYOND_ANY_TEXTURE = 1 << 24 };
    if (type != TYPE_F32 || type_of(builder, number) == TYPE_F32)
        return reinterpret_as(builder, type, number);
    if (bound_of(builder, number) > BEYOND_ANY_TEXTURE)
        number = build_with_integer(builder, OP_MIN, number, BEYOND_ANY_TEXTURE);
    return build_unary(builder, OP_CONVERT, type, number);
}

void join_layer(Builder *builder, Value *operands) {
    TypeId type = type_of(builder, operands[TEXTURE_COORDINATES]);
    Value parts[] = {operands[TEXTURE_COORDINATES],
                     layer_or_level_as(builder, scalar_type(scalar_of(type)), operands[TEXTURE_LAYER])};
    operands[TEXTURE_COORDINATES] =
        build(builder, OP_CONSTRUCT, vector_type(scalar_of(type), width_of(type) + 1), 0, parts, 2);
    operands[TEXTURE_LAYER] = NO_VALUE;
}

void split_layer(Builder *builder, Value *operands) {
    Value joined = operands[TEXTURE_COORDINATES];
    operands[TEXTURE_COORDINATES] = narrow(builder, joined, 2);
    operands[TEXTURE_LAYER] = build_extract(builder, joined, 2);
}

// Without bgra8unorm, such a texture is declared as rgba8unorm, which every device can store to.
Value order_channels(Builder *builder, Value image, Value texel) {
    bool is_swapped = is_image_among(builder, image, STORAGE_TEXTURES) &&
                      type_at(builder->pool, type_of(builder, image))->detail == FORMAT_BGRA8UNORM &&
                      !builder->target->has_bgra_storage;
    return is_swapped ? build(builder, OP_SWIZZLE, TYPE_VEC4F, 0x3012, &texel, 1) : texel;
}

// What a linear filter gives at the first level. The gather is at the corner between the four texels, so that
// the GPU's rounding cannot choose others than those that the weights are for.
Value compare_by_gather(Builder *builder, Value *operands, Value size) {
    enum { LOW_LEFT, LOW_RIGHT, TOP_RIGHT, TOP_LEFT };
    Value coordinates = operands[TEXTURE_COORDINATES];
    size = build_unary(builder, OP_CONVERT, TYPE_VEC2F, narrow(builder, size, 2));
    Value point = build_binary(builder, OP_MULTIPLY, narrow(builder, coordinates, 2), size);
    point = build_with_real(builder, OP_ADD, point, 0.5);
    Value corner = build_unary(builder, OP_FLOOR, TYPE_VEC2F, point);
    Value weights = build_binary(builder, OP_SUBTRACT, point, corner);
    Value parts[] = {build_binary(builder, OP_DIVIDE, corner, size), NO_VALUE};
    operands[TEXTURE_COORDINATES] = parts[0];
    if (type_of(builder, coordinates) == TYPE_VEC3F) {
        parts[1] = build_extract(builder, coordinates, 2);
        operands[TEXTURE_COORDINATES] = build(builder, OP_CONSTRUCT, TYPE_VEC3F, 0, parts, 2);
    }
    Value four = append(builder, OP_TEXTURE_GATHER_COMPARE, TYPE_VEC4F, 0, operands, TEXTURE_OPERAND_COUNT);
    Value left = build(builder, OP_SWIZZLE, TYPE_VEC2F, TOP_LEFT | LOW_LEFT << 4, &four, 1);
    Value right = build(builder, OP_SWIZZLE, TYPE_VEC2F, TOP_RIGHT | LOW_RIGHT << 4, &four, 1);
    Value rows =
        build_ternary(builder, OP_MIX, left, right, widen(builder, build_extract(builder, weights, 0), 2));
    Value top = build_extract(builder, rows, 0);
    Value low = build_extract(builder, rows, 1);
    return build_ternary(builder, OP_MIX, top, low, build_extract(builder, weights, 1));
}
