// A texture_external is two planes and a block of parameters, which docs/output.md describes.

#include "build/pointers.h"
#include "build/ranges.h"
#include "lower/operations.h"
#include "lower/textures.h"

typedef enum ExternalParameter {
    YUV_TO_RGB,
    GAMUT,
    DECODE,
    ENCODE,
    TRANSFORM,
    VISIBLE_SIZE,
    PLANE_COUNT,
    CONVERTS_COLOR,
    EXTERNAL_PARAMETER_COUNT,
} ExternalParameter;

TypeId external_parameters_type(Builder *builder) {
    static const char *const names[] = {"yuv_to_rgb", "gamut", "decode",      "encode",
                                        "transform",  "size",  "plane_count", "converts_color"};
    Pool *pool = builder->pool;
    TypeId pair = array_type(pool, TYPE_VEC4F, 2);
    TypeId types[] = {matrix_type(SCALAR_F32, 3, 4),
                      matrix_type(SCALAR_F32, 3, 3),
                      pair,
                      pair,
                      pair,
                      TYPE_VEC2U,
                      TYPE_U32,
                      TYPE_U32};
    uint32_t first = pool->members.count;
    for (uint32_t i = 0, offset = 0; i < EXTERNAL_PARAMETER_COUNT; i++) {
        uint32_t size = type_at(pool, types[i])->size;
        PUSH(builder->context, pool->members,
             ((Member){{names[i], (uint32_t)strlen(names[i])}, types[i], offset, .size = size}));
        offset += size;
    }
    return add_struct_type(pool, LITERAL_NAME("ExternalTextureParameters"), STRUCT_INTERNAL, first, 16);
}

static Value load_parameter(Lowerer *lowerer, Value block, ExternalParameter parameter) {
    return lower_load(lowerer, pointer_to_part(&lowerer->builder, block, parameter));
}

static Value transform_coordinates(Lowerer *lowerer, Value block, Value coordinates) {
    Builder *builder = &lowerer->builder;
    Value rows = load_parameter(lowerer, block, TRANSFORM);
    Value point = build(builder, OP_CONSTRUCT, TYPE_VEC3F, 0,
                        (Value[]){coordinates, real_constant(builder->pool, TYPE_F32, 1)}, 2);
    Value moved[2];
    for (uint32_t i = 0; i < 2; i++)
        moved[i] = build(builder, OP_DOT, TYPE_F32, 0,
                         (Value[]){narrow(builder, build_extract(builder, rows, i), 3), point}, 2);
    return build(builder, OP_CONSTRUCT, TYPE_VEC2F, 0, moved, 2);
}

// sign(v) * (|v| < d ? c * |v| + f : pow(a * |v| + b, g) + e)
static Value apply_transfer(Builder *builder, Value coefficients, Value color) {
    enum { G, A, B, C, D, E, F, COEFFICIENT_COUNT };
    Value k[COEFFICIENT_COUNT];
    for (uint32_t i = 0; i < COEFFICIENT_COUNT; i++)
        k[i] = widen(builder, build_extract(builder, build_extract(builder, coefficients, i / 4), i % 4), 3);
    Value size = build_unary(builder, OP_ABS, TYPE_VEC3F, color);
    Value straight = build_ternary(builder, OP_FMA, k[C], size, k[F]);
    Value curved = build_binary(
        builder, OP_ADD,
        build_binary(builder, OP_POW, build_ternary(builder, OP_FMA, k[A], size, k[B]), k[G]), k[E]);
    Value chosen =
        build_ternary(builder, OP_SELECT, curved, straight, build_binary(builder, OP_LESS, size, k[D]));
    return build_binary(builder, OP_MULTIPLY, chosen, build_unary(builder, OP_SIGN, TYPE_VEC3F, color));
}

static Value convert_color(Lowerer *lowerer, Value block, Value color) {
    Builder *builder = &lowerer->builder;
    Value decode = load_parameter(lowerer, block, DECODE);
    Value linear = apply_transfer(builder, decode, narrow(builder, color, 3));
    linear = build(builder, OP_MULTIPLY, TYPE_VEC3F, 0,
                   (Value[]){load_parameter(lowerer, block, GAMUT), linear}, 2);
    Value encoded = apply_transfer(builder, load_parameter(lowerer, block, ENCODE), linear);
    return build(builder, OP_CONSTRUCT, TYPE_VEC4F, 0, (Value[]){encoded, build_extract(builder, color, 3)},
                 2);
}

// Samples a plane, or without a sampler loads the texel that holds the point.
static Value read_plane(Lowerer *lowerer, Value plane, Value sampler, Value point) {
    Builder *builder = &lowerer->builder;
    bool is_combined = builder->target->combines_samplers;
    Value image =
        load_directly(builder, is_combined ? combined_texture(&lowerer->samplers, plane, sampler) : plane);
    Value operands[TEXTURE_OPERAND_COUNT] = {image, NO_VALUE, clamp_to_edge(builder, image, point)};
    if (sampler) {
        operands[TEXTURE_SAMPLER] = is_combined ? NO_VALUE : load_directly(builder, sampler);
    } else {
        Value size = image_size(builder, image, NO_VALUE);
        Value scaled = build_binary(builder, OP_MULTIPLY, operands[TEXTURE_COORDINATES],
                                    lower_conversion(builder, TYPE_VEC2F, size));
        operands[TEXTURE_COORDINATES] =
            clamp_index(builder, lower_conversion(builder, TYPE_VEC2U, scaled), size);
    }
    operands[TEXTURE_DETAIL] = zero_constant(builder->pool, sampler ? TYPE_F32 : TYPE_U32);
    return append(builder, sampler ? OP_TEXTURE_SAMPLE_LEVEL : OP_TEXTURE_LOAD, TYPE_VEC4F, 0, operands,
                  TEXTURE_OPERAND_COUNT);
}

static Value texel_center(Builder *builder, Value texel, Value size) {
    Value last = build_with_integer(builder, OP_SUBTRACT, size, 1);
    texel = build_binary(builder, OP_MIN, as_u32(builder, texel), last);
    Value center = build_with_real(builder, OP_ADD, lower_conversion(builder, TYPE_VEC2F, texel), 0.5);
    return build_binary(builder, OP_DIVIDE, center, lower_conversion(builder, TYPE_VEC2F, size));
}

// Ends `if (condition) {...}` with `result` from within it and `otherwise` from before it.
static Value end_choice(Builder *builder, Value result, Value otherwise) {
    divide_frame(builder, OP_ELSE, NULL, 0);
    return close_frame(builder, OP_END_IF, TYPE_VEC4F, (Value[]){result, otherwise}, 2);
}

Value lower_external_texture(Lowerer *lowerer, Op op, const Value *operands) {
    Builder *builder = &lowerer->builder;
    Value first_plane = operands[TEXTURE_IMAGE];
    Value sampler = operands[TEXTURE_SAMPLER];
    uint32_t second_plane = lowerer->globals[index_of(first_plane)].second_plane;
    Value block = make_value(VALUE_GLOBAL, second_plane + 1);
    Value size = load_parameter(lowerer, block, VISIBLE_SIZE);
    if (op == OP_TEXTURE_DIMENSIONS)
        return size;
    Value point = transform_coordinates(lowerer, block,
                                        sampler ? operands[TEXTURE_COORDINATES]
                                                : texel_center(builder, operands[TEXTURE_COORDINATES], size));
    Value color = read_plane(lowerer, first_plane, sampler, point);

    begin_when(builder,
               build_with_integer(builder, OP_GREATER, load_parameter(lowerer, block, PLANE_COUNT), 1));
    Value one = real_constant(builder->pool, TYPE_F32, 1);
    Value chroma =
        narrow(builder, read_plane(lowerer, make_value(VALUE_GLOBAL, second_plane), sampler, point), 2);
    Value yuv = build(builder, OP_CONSTRUCT, TYPE_VEC4F, 0,
                      (Value[]){build_extract(builder, color, 0), chroma, one}, 3);
    Value rgb = build(builder, OP_MULTIPLY, TYPE_VEC3F, 0,
                      (Value[]){yuv, load_parameter(lowerer, block, YUV_TO_RGB)}, 2);
    color = end_choice(builder, build(builder, OP_CONSTRUCT, TYPE_VEC4F, 0, (Value[]){rgb, one}, 2), color);

    begin_when(builder,
               build_with_integer(builder, OP_NOT_EQUAL, load_parameter(lowerer, block, CONVERTS_COLOR), 0));
    return end_choice(builder, convert_color(lowerer, block, color), color);
}
