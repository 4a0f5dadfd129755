// A texture_external is two planes and a block of parameters, which docs/output.md describes.

#include "lower/lowerer.h"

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

TypeId external_parameters_type(Lowerer *lowerer) {
    static const char *const names[] = {"yuv_to_rgb", "gamut", "decode",      "encode",
                                        "transform",  "size",  "plane_count", "converts_color"};
    Pool *pool = lowerer->pool;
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
        PUSH(lowerer->context, pool->members,
             ((Member){{names[i], (uint32_t)strlen(names[i])}, types[i], offset, .size = size}));
        offset += size;
    }
    return add_struct_type(pool, LITERAL_NAME("ExternalTextureParameters"), STRUCT_INTERNAL, first, 16);
}

static Value load_parameter(Lowerer *lowerer, Value block, ExternalParameter parameter) {
    return load(lowerer, pointer_to_part(lowerer, block, parameter));
}

static Value transform_coordinates(Lowerer *lowerer, Value block, Value coordinates) {
    Value rows = load_parameter(lowerer, block, TRANSFORM);
    Value point = build(lowerer, OP_CONSTRUCT, TYPE_VEC3F, 0,
                        (Value[]){coordinates, real_constant(lowerer->pool, TYPE_F32, 1)}, 2);
    Value moved[2];
    for (uint32_t i = 0; i < 2; i++)
        moved[i] = build(lowerer, OP_DOT, TYPE_F32, 0,
                         (Value[]){narrow(lowerer, build_extract(lowerer, rows, i), 3), point}, 2);
    return build(lowerer, OP_CONSTRUCT, TYPE_VEC2F, 0, moved, 2);
}

// sign(v) * (|v| < d ? c * |v| + f : pow(a * |v| + b, g) + e)
static Value apply_transfer(Lowerer *lowerer, Value coefficients, Value color) {
    enum { G, A, B, C, D, E, F, COEFFICIENT_COUNT };
    Value k[COEFFICIENT_COUNT];
    for (uint32_t i = 0; i < COEFFICIENT_COUNT; i++)
        k[i] = widen(lowerer, build_extract(lowerer, build_extract(lowerer, coefficients, i / 4), i % 4), 3);
    Value size = build_unary(lowerer, OP_ABS, TYPE_VEC3F, color);
    Value straight = build_ternary(lowerer, OP_FMA, k[C], size, k[F]);
    Value curved = build_binary(
        lowerer, OP_ADD,
        build_binary(lowerer, OP_POW, build_ternary(lowerer, OP_FMA, k[A], size, k[B]), k[G]), k[E]);
    Value chosen =
        build_ternary(lowerer, OP_SELECT, curved, straight, build_binary(lowerer, OP_LESS, size, k[D]));
    return build_binary(lowerer, OP_MULTIPLY, chosen, build_unary(lowerer, OP_SIGN, TYPE_VEC3F, color));
}

static Value convert_color(Lowerer *lowerer, Value block, Value color) {
    Value decode = load_parameter(lowerer, block, DECODE);
    Value linear = apply_transfer(lowerer, decode, narrow(lowerer, color, 3));
    linear = build(lowerer, OP_MULTIPLY, TYPE_VEC3F, 0,
                   (Value[]){load_parameter(lowerer, block, GAMUT), linear}, 2);
    Value encoded = apply_transfer(lowerer, load_parameter(lowerer, block, ENCODE), linear);
    return build(lowerer, OP_CONSTRUCT, TYPE_VEC4F, 0, (Value[]){encoded, build_extract(lowerer, color, 3)},
                 2);
}

// Samples a plane, or without a sampler loads the texel that holds the point.
static Value read_plane(Lowerer *lowerer, Value plane, Value sampler, Value point) {
    Value image = load_directly(lowerer, plane);
    Value operands[TEXTURE_OPERAND_COUNT] = {image, NO_VALUE, clamp_to_edge(lowerer, image, point)};
    if (sampler) {
        operands[TEXTURE_SAMPLER] = load_directly(lowerer, sampler);
    } else {
        Value size = image_size(lowerer, image, NO_VALUE);
        Value scaled = build_binary(lowerer, OP_MULTIPLY, operands[TEXTURE_COORDINATES],
                                    lower_conversion(lowerer, TYPE_VEC2F, size));
        operands[TEXTURE_COORDINATES] =
            clamp_index(lowerer, lower_conversion(lowerer, TYPE_VEC2U, scaled), size);
    }
    operands[TEXTURE_DETAIL] = zero_constant(lowerer->pool, sampler ? TYPE_F32 : TYPE_U32);
    return append(lowerer, sampler ? OP_TEXTURE_SAMPLE_LEVEL : OP_TEXTURE_LOAD, TYPE_VEC4F, 0, operands,
                  TEXTURE_OPERAND_COUNT);
}

static Value texel_center(Lowerer *lowerer, Value texel, Value size) {
    Value last = build_with_integer(lowerer, OP_SUBTRACT, size, 1);
    texel = build_binary(lowerer, OP_MIN, as_u32(lowerer, texel), last);
    Value center = build_with_real(lowerer, OP_ADD, lower_conversion(lowerer, TYPE_VEC2F, texel), 0.5);
    return build_binary(lowerer, OP_DIVIDE, center, lower_conversion(lowerer, TYPE_VEC2F, size));
}

// Ends `if (condition) {...}` with `result` from within it and `otherwise` from before it.
static Value end_choice(Lowerer *lowerer, Value result, Value otherwise) {
    divide_frame(lowerer, OP_ELSE, NULL, 0);
    return close_frame(lowerer, OP_END_IF, TYPE_VEC4F, (Value[]){result, otherwise}, 2);
}

Value lower_external_texture(Lowerer *lowerer, Op op, const Value *operands) {
    Value first_plane = operands[TEXTURE_IMAGE];
    Value sampler = operands[TEXTURE_SAMPLER];
    uint32_t companions = lowerer->globals.items[index_of(first_plane)].companions;
    Value block = make_value(VALUE_GLOBAL, companions + 1);
    Value size = load_parameter(lowerer, block, VISIBLE_SIZE);
    if (op == OP_TEXTURE_DIMENSIONS)
        return size;
    Value point = transform_coordinates(lowerer, block,
                                        sampler ? operands[TEXTURE_COORDINATES]
                                                : texel_center(lowerer, operands[TEXTURE_COORDINATES], size));
    Value color = read_plane(lowerer, first_plane, sampler, point);

    begin_when(lowerer,
               build_with_integer(lowerer, OP_GREATER, load_parameter(lowerer, block, PLANE_COUNT), 1));
    Value one = real_constant(lowerer->pool, TYPE_F32, 1);
    Value chroma =
        narrow(lowerer, read_plane(lowerer, make_value(VALUE_GLOBAL, companions), sampler, point), 2);
    Value yuv = build(lowerer, OP_CONSTRUCT, TYPE_VEC4F, 0,
                      (Value[]){build_extract(lowerer, color, 0), chroma, one}, 3);
    Value rgb = build(lowerer, OP_MULTIPLY, TYPE_VEC3F, 0,
                      (Value[]){yuv, load_parameter(lowerer, block, YUV_TO_RGB)}, 2);
    color = end_choice(lowerer, build(lowerer, OP_CONSTRUCT, TYPE_VEC4F, 0, (Value[]){rgb, one}, 2), color);

    begin_when(lowerer,
               build_with_integer(lowerer, OP_NOT_EQUAL, load_parameter(lowerer, block, CONVERTS_COLOR), 0));
    return end_choice(lowerer, convert_color(lowerer, block, color), color);
}
