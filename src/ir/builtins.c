#include "ir/builtins.h"

#define PATTERN_CLASS_ROW(name, class_, text) [LIKE_##name] = (class_),
INTERNAL const uint8_t pattern_classes[PATTERN_END] = {PATTERNS(PATTERN_CLASS_ROW)};

// clang-format off
#define T LIKE_T
#define V LIKE_VECTOR
#define S LIKE_SCALAR
#define INT LIKE_INTEGER
#define ANYTHING LIKE_ANYTHING
#define OVER(scalars, result, ...) {{__VA_ARGS__}, result, scalars, 0}
#define FIXED(result, ...) OVER(0, result, __VA_ARGS__)
#define SIGNATURES(name) static const Overload name[] =

enum {
    F32S = SCALAR_BIT(F32),
    ATOMIC_SCALARS = CONCRETE_INTEGERS | F32S,
    STORED_SCALARS = TEXEL_SCALARS | SCALAR_BIT(U64),
};

SIGNATURES(float_1) {OVER(FLOATS, T, T)};
SIGNATURES(float_2) {OVER(FLOATS, T, T, T)};
SIGNATURES(float_3) {OVER(FLOATS, T, T, T, T)};
// Trigonometry, powers and logarithms, which no GPU has for f64.
SIGNATURES(curve_1) {OVER(NARROW_FLOATS, T, T)};
SIGNATURES(curve_2) {OVER(NARROW_FLOATS, T, T, T)};
SIGNATURES(f32_1) {OVER(F32S, T, T)};
SIGNATURES(number_1) {OVER(NUMBERS, T, T)};
SIGNATURES(number_2) {OVER(NUMBERS, T, T, T)};
SIGNATURES(number_3) {OVER(NUMBERS, T, T, T, T)};
SIGNATURES(signed_1) {OVER(SIGNED_NUMBERS, T, T)};
SIGNATURES(bits_1) {OVER(INTEGERS_32, T, T)};
SIGNATURES(integer_1) {OVER(CONCRETE_INTEGERS, T, T)};
SIGNATURES(concrete_1) {OVER(CONCRETE_NUMBERS, T, T)};
SIGNATURES(vector_1) {OVER(FLOATS, V, V)};
SIGNATURES(vector_2) {OVER(FLOATS, V, V, V)};
SIGNATURES(vector_3) {OVER(FLOATS, V, V, V, V)};
SIGNATURES(extracts_bits) {OVER(INTEGERS_32, T, T, TYPE_U32, TYPE_U32)};
SIGNATURES(inserts_bits) {OVER(INTEGERS_32, T, T, T, TYPE_U32, TYPE_U32)};
SIGNATURES(scales) {OVER(FLOATS, T, T, LIKE_EXPONENT)};
SIGNATURES(mixes) {OVER(FLOATS, T, T, T, T), OVER(FLOATS, V, V, V, S)};
SIGNATURES(selects) {OVER(NUMBERS | BOOLS, T, T, T, TYPE_BOOL), OVER(NUMBERS | BOOLS, V, V, V, LIKE_CONDITIONS)};
SIGNATURES(reduces_bools) {OVER(BOOLS, S, T)};
SIGNATURES(anything_1) {FIXED(ANYTHING, ANYTHING)};
SIGNATURES(crosses) {OVER(FLOATS, LIKE_VEC3, LIKE_VEC3, LIKE_VEC3)};
SIGNATURES(determinants) {OVER(FLOATS, S, LIKE_SQUARE)};
SIGNATURES(transposes) {OVER(FLOATS, LIKE_TRANSPOSE, LIKE_MATRIX)};
SIGNATURES(lengths) {OVER(FLOATS, S, T)};
SIGNATURES(distances) {OVER(FLOATS, S, T, T)};
SIGNATURES(dots) {OVER(NUMBERS, S, V, V)};
SIGNATURES(signed_packed_dots) {FIXED(TYPE_I32, TYPE_U32, TYPE_U32)};
SIGNATURES(unsigned_packed_dots) {FIXED(TYPE_U32, TYPE_U32, TYPE_U32)};
SIGNATURES(frexps) {OVER(FLOATS, LIKE_FREXP, T)};
SIGNATURES(modfs) {OVER(FLOATS, LIKE_MODF, T)};
SIGNATURES(refracts) {OVER(FLOATS, V, V, V, S)};
SIGNATURES(packs_vec2f) {FIXED(TYPE_U32, TYPE_VEC2F)};
SIGNATURES(packs_vec4f) {FIXED(TYPE_U32, TYPE_VEC4F)};
SIGNATURES(packs_vec4i) {FIXED(TYPE_U32, TYPE_VEC4I)};
SIGNATURES(packs_vec4u) {FIXED(TYPE_U32, TYPE_VEC4U)};
SIGNATURES(unpacks_vec2f) {FIXED(TYPE_VEC2F, TYPE_U32)};
SIGNATURES(unpacks_vec4f) {FIXED(TYPE_VEC4F, TYPE_U32)};
SIGNATURES(unpacks_vec4i) {FIXED(TYPE_VEC4I, TYPE_U32)};
SIGNATURES(unpacks_vec4u) {FIXED(TYPE_VEC4U, TYPE_U32)};
SIGNATURES(array_lengths) {FIXED(TYPE_U32, LIKE_RUNTIME_ARRAY_POINTER)};
SIGNATURES(buffer_lengths) {FIXED(TYPE_U32, LIKE_BUFFER_POINTER)};
SIGNATURES(buffer_views) {FIXED(ANYTHING, LIKE_BUFFER_POINTER, INT)};
SIGNATURES(buffer_array_views) {FIXED(ANYTHING, LIKE_BUFFER_POINTER, INT, INT)};
SIGNATURES(atomic_loads) {OVER(ATOMIC_SCALARS, S, LIKE_ATOMIC_POINTER)};
SIGNATURES(atomic_stores) {OVER(ATOMIC_SCALARS, TYPE_VOID, LIKE_ATOMIC_POINTER, S)};
SIGNATURES(atomic_sums) {OVER(ATOMIC_SCALARS, S, LIKE_ATOMIC_POINTER, S)};
SIGNATURES(atomic_updates) {OVER(CONCRETE_INTEGERS, S, LIKE_ATOMIC_POINTER, S)};
SIGNATURES(atomic_exchanges) {OVER(CONCRETE_INTEGERS, LIKE_EXCHANGE, LIKE_ATOMIC_POINTER, S, S)};
SIGNATURES(wide_atomic_stores) {FIXED(TYPE_VOID, LIKE_WIDE_ATOMIC_POINTER, TYPE_VEC2U)};
SIGNATURES(barriers) {FIXED(TYPE_VOID, TYPE_VOID)};
SIGNATURES(uniform_loads) {FIXED(LIKE_POINTEE, LIKE_WORKGROUP_POINTER)};
SIGNATURES(votes) {FIXED(TYPE_BOOL, TYPE_BOOL)};
SIGNATURES(ballots) {FIXED(TYPE_VEC4U, TYPE_BOOL)};
SIGNATURES(elections) {FIXED(TYPE_BOOL, TYPE_VOID)};
SIGNATURES(reads_invocation) {OVER(CONCRETE_NUMBERS, T, T, INT)};
SIGNATURES(reads_neighbour) {OVER(CONCRETE_NUMBERS, T, T, TYPE_U32)};
SIGNATURES(matrix_loads) {FIXED(ANYTHING, ANYTHING, INT, INT)};
SIGNATURES(matrix_stores) {FIXED(TYPE_VOID, ANYTHING, INT, ANYTHING, INT)};
SIGNATURES(query_starts) {FIXED(TYPE_VOID, LIKE_QUERY_POINTER, LIKE_SCENE, LIKE_RAY)};
SIGNATURES(query_steps) {FIXED(TYPE_BOOL, LIKE_QUERY_POINTER)};
SIGNATURES(query_orders) {FIXED(TYPE_VOID, LIKE_QUERY_POINTER)};
SIGNATURES(generated_hits) {FIXED(TYPE_VOID, LIKE_QUERY_POINTER, TYPE_F32)};
SIGNATURES(hits) {FIXED(LIKE_HIT, LIKE_QUERY_POINTER)};
SIGNATURES(hit_vertices) {FIXED(LIKE_TRIANGLE, LIKE_VERTEX_QUERY_POINTER)};
SIGNATURES(anything_2) {FIXED(ANYTHING, ANYTHING, ANYTHING)};
SIGNATURES(anything_3) {FIXED(ANYTHING, ANYTHING, ANYTHING, ANYTHING)};

#define ON(textures, scalars, result, ...) {{__VA_ARGS__}, result, scalars, textures}
#define SAMPLING LIKE_TEXTURE, TYPE_SAMPLER, LIKE_COORDINATES, LIKE_LAYER
#define COMPARING LIKE_TEXTURE, TYPE_SAMPLER_COMPARISON, LIKE_COORDINATES, LIKE_LAYER, TYPE_F32, LIKE_OFFSET
#define ADDRESSING LIKE_TEXTURE, LIKE_TEXEL_COORDINATES, LIKE_LAYER

enum {
    EXTERNAL = KIND_BIT(TEXTURE_EXTERNAL),
    SLOPED = COLOR_TEXTURES & ~LINE_TEXTURES,
    ATOMIC_TEXTURES = STORAGE_TEXTURES & ~KIND_BIT(TEXEL_BUFFER),
};

SIGNATURES(texture_sizes) {
    ON(MIPMAPPED_TEXTURES | MULTISAMPLED_TEXTURES | STORAGE_TEXTURES | EXTERNAL, STORED_SCALARS, LIKE_SIZE, LIKE_TEXTURE),
    ON(MIPMAPPED_TEXTURES, TEXEL_SCALARS, LIKE_SIZE, LIKE_TEXTURE, INT)};
SIGNATURES(layer_counts) {ON(ARRAYED_TEXTURES, STORED_SCALARS, TYPE_U32, LIKE_TEXTURE)};
SIGNATURES(level_counts) {ON(MIPMAPPED_TEXTURES, TEXEL_SCALARS, TYPE_U32, LIKE_TEXTURE)};
SIGNATURES(sample_counts) {ON(MULTISAMPLED_TEXTURES, TEXEL_SCALARS, TYPE_U32, LIKE_TEXTURE)};
SIGNATURES(texture_loads) {
    ON((MIPMAPPED_TEXTURES & ~CUBE_TEXTURES) | MULTISAMPLED_TEXTURES, TEXEL_SCALARS, LIKE_SAMPLE, ADDRESSING, INT),
    ON(STORAGE_TEXTURES | EXTERNAL, STORED_SCALARS, LIKE_TEXEL, ADDRESSING)};
SIGNATURES(texture_stores) {ON(STORAGE_TEXTURES, STORED_SCALARS, TYPE_VOID, ADDRESSING, LIKE_TEXEL)};
SIGNATURES(texel_updates) {ON(ATOMIC_TEXTURES, INTEGERS_32, TYPE_VOID, ADDRESSING, S)};
SIGNATURES(texel_extremes) {ON(ATOMIC_TEXTURES, INTEGERS_32 | SCALAR_BIT(U64), TYPE_VOID, ADDRESSING, S)};
SIGNATURES(gathers) {
    ON(SLOPED & ~VOLUME_TEXTURES, TEXEL_SCALARS, LIKE_TEXEL, INT, SAMPLING, LIKE_OFFSET),
    ON(DEPTH_TEXTURES, F32S, LIKE_TEXEL, SAMPLING, LIKE_OFFSET)};
SIGNATURES(compared_gathers) {ON(DEPTH_TEXTURES, F32S, LIKE_TEXEL, COMPARING)};
SIGNATURES(samples) {ON(MIPMAPPED_TEXTURES, F32S, LIKE_SAMPLE, SAMPLING, LIKE_OFFSET)};
SIGNATURES(biased_samples) {ON(SLOPED, F32S, LIKE_SAMPLE, SAMPLING, TYPE_F32, LIKE_OFFSET)};
SIGNATURES(compared_samples) {ON(DEPTH_TEXTURES, F32S, LIKE_SAMPLE, COMPARING)};
SIGNATURES(gradient_samples) {ON(SLOPED, F32S, LIKE_SAMPLE, SAMPLING, LIKE_GRADIENT, LIKE_GRADIENT, LIKE_OFFSET)};
SIGNATURES(level_samples) {
    ON(COLOR_TEXTURES, F32S, LIKE_SAMPLE, SAMPLING, TYPE_F32, LIKE_OFFSET),
    ON(DEPTH_TEXTURES, F32S, LIKE_SAMPLE, SAMPLING, INT, LIKE_OFFSET)};
SIGNATURES(clamped_samples) {ON(KIND_BIT(TEXTURE_2D) | EXTERNAL, F32S, LIKE_SAMPLE, SAMPLING)};
SIGNATURES(attachment_loads) {ON(KIND_BIT(INPUT_ATTACHMENT), TEXEL_SCALARS, LIKE_TEXEL, LIKE_TEXTURE)};

#define WITH(name, signatures, ...) [OP_##name - FIRST_BUILTIN_OP] = {signatures, COUNT_OF(signatures), __VA_ARGS__}
#define IS(name, signatures) WITH(name, signatures, .feature = FEATURE_CORE)
#define PACKED(name, signatures) WITH(name, signatures, .feature = FEATURE_PACKED_DOT_PRODUCT)
#define ONLY_IN(stage) .barred_stages = ((TINGE_VERTEX | TINGE_FRAGMENT | TINGE_COMPUTE) & ~(stage))
#define NOT_IN(stage) .barred_stages = (stage)
#define DERIVES(name, signatures) WITH(name, signatures, ONLY_IN(TINGE_FRAGMENT), .collective = DERIVATIVE, .result_varies = true)
#define ATOMIC(name, signatures, needs) WITH(name, signatures, NOT_IN(TINGE_VERTEX), .feature = (needs), .result_varies = true)
#define WAITS(name, signatures, needs) WITH(name, signatures, ONLY_IN(TINGE_COMPUTE), .feature = (needs), .collective = BARRIER)
#define IN_SUBGROUP(name, signatures, varies) \
    WITH(name, signatures, NOT_IN(TINGE_VERTEX), .feature = FEATURE_SUBGROUPS, .collective = SUBGROUP, .result_varies = (varies))
#define REDUCES(name, signatures) IN_SUBGROUP(name, signatures, false)
#define EXCHANGES(name, signatures) IN_SUBGROUP(name, signatures, true)
#define ON_TEXELS(name, signatures) WITH(TEXTURE_ATOMIC_##name, signatures, NOT_IN(TINGE_VERTEX), .feature = FEATURE_WGPU)
#define TRACES(name, signatures) WITH(name, signatures, .feature = FEATURE_WGPU, .result_varies = true)
#define ON_MATRICES(name, signatures, templates) \
    WITH(SUBGROUP_MATRIX_##name, signatures, ONLY_IN(TINGE_COMPUTE), .feature = FEATURE_SUBGROUP_MATRIX, \
         .collective = SUBGROUP_MATRIX, .template_count = (templates))

#define BUILTIN_ROWS \
    IS(ABS, number_1), IS(ACOS, curve_1), IS(ACOSH, curve_1), IS(ASIN, curve_1), IS(ASINH, curve_1), IS(ATAN, curve_1), \
    IS(ATANH, curve_1), IS(ATAN2, curve_2), IS(CEIL, float_1), IS(CLAMP, number_3), IS(COS, curve_1), IS(COSH, curve_1), \
    IS(COUNT_LEADING_ZEROS, bits_1), IS(COUNT_ONE_BITS, bits_1), IS(COUNT_TRAILING_ZEROS, bits_1), IS(DEGREES, curve_1), \
    IS(EXP, curve_1), IS(EXP2, curve_1), IS(EXTRACT_BITS, extracts_bits), IS(FIRST_LEADING_BIT, bits_1), \
    IS(FIRST_TRAILING_BIT, bits_1), IS(FLOOR, float_1), IS(FMA, float_3), IS(FRACT, float_1), \
    IS(INSERT_BITS, inserts_bits), IS(INVERSE_SQRT, float_1), IS(LDEXP, scales), IS(LOG, curve_1), IS(LOG2, curve_1), \
    IS(MAX, number_2), IS(MIN, number_2), IS(MIX, mixes), IS(POW, curve_2), IS(QUANTIZE_TO_F16, f32_1), \
    IS(RADIANS, curve_1), IS(REVERSE_BITS, bits_1), IS(ROUND, float_1), IS(SATURATE, float_1), IS(SELECT, selects), \
    IS(SIGN, signed_1), IS(SIN, curve_1), IS(SINH, curve_1), IS(SMOOTHSTEP, float_3), IS(SQRT, float_1), \
    IS(STEP, float_2), IS(TAN, curve_1), IS(TANH, curve_1), IS(TRUNC, float_1), \
    \
    IS(ALL, reduces_bools), IS(ANY, reduces_bools), WITH(BITCAST, anything_1, .template_count = 1), IS(CROSS, crosses), \
    IS(DETERMINANT, determinants), IS(DISTANCE, distances), IS(DOT, dots), PACKED(DOT4I8_PACKED, signed_packed_dots), \
    PACKED(DOT4U8_PACKED, unsigned_packed_dots), IS(FACE_FORWARD, vector_3), IS(FREXP, frexps), IS(LENGTH, lengths), \
    IS(MODF, modfs), IS(NORMALIZE, vector_1), IS(REFLECT, vector_2), IS(REFRACT, refracts), IS(TRANSPOSE, transposes), \
    \
    IS(PACK_4X8_SNORM, packs_vec4f), IS(PACK_4X8_UNORM, packs_vec4f), IS(PACK_2X16_SNORM, packs_vec2f), \
    IS(PACK_2X16_UNORM, packs_vec2f), IS(PACK_2X16_FLOAT, packs_vec2f), PACKED(PACK_4XI8, packs_vec4i), \
    PACKED(PACK_4XU8, packs_vec4u), PACKED(PACK_4XI8_CLAMP, packs_vec4i), PACKED(PACK_4XU8_CLAMP, packs_vec4u), \
    IS(UNPACK_4X8_SNORM, unpacks_vec4f), IS(UNPACK_4X8_UNORM, unpacks_vec4f), IS(UNPACK_2X16_SNORM, unpacks_vec2f), \
    IS(UNPACK_2X16_UNORM, unpacks_vec2f), IS(UNPACK_2X16_FLOAT, unpacks_vec2f), PACKED(UNPACK_4XI8, unpacks_vec4i), \
    PACKED(UNPACK_4XU8, unpacks_vec4u), \
    \
    IS(ARRAY_LENGTH, array_lengths), WITH(BUFFER_LENGTH, buffer_lengths, .feature = FEATURE_BUFFER_VIEW), \
    WITH(BUFFER_VIEW, buffer_views, .feature = FEATURE_BUFFER_VIEW, .template_count = 1), \
    WITH(BUFFER_ARRAY_VIEW, buffer_array_views, .feature = FEATURE_BUFFER_VIEW, .template_count = 1), \
    \
    DERIVES(DPDX, f32_1), DERIVES(DPDX_COARSE, f32_1), DERIVES(DPDX_FINE, f32_1), DERIVES(DPDY, f32_1), \
    DERIVES(DPDY_COARSE, f32_1), DERIVES(DPDY_FINE, f32_1), DERIVES(FWIDTH, f32_1), DERIVES(FWIDTH_COARSE, f32_1), \
    DERIVES(FWIDTH_FINE, f32_1), \
    \
    IS(TEXTURE_DIMENSIONS, texture_sizes), IS(TEXTURE_NUM_LAYERS, layer_counts), IS(TEXTURE_NUM_LEVELS, level_counts), \
    IS(TEXTURE_NUM_SAMPLES, sample_counts), IS(TEXTURE_LOAD, texture_loads), \
    WITH(TEXTURE_STORE, texture_stores, NOT_IN(TINGE_VERTEX)), IS(TEXTURE_GATHER, gathers), \
    IS(TEXTURE_GATHER_COMPARE, compared_gathers), DERIVES(TEXTURE_SAMPLE, samples), \
    DERIVES(TEXTURE_SAMPLE_BIAS, biased_samples), DERIVES(TEXTURE_SAMPLE_COMPARE, compared_samples), \
    IS(TEXTURE_SAMPLE_COMPARE_LEVEL, compared_samples), IS(TEXTURE_SAMPLE_GRAD, gradient_samples), \
    IS(TEXTURE_SAMPLE_LEVEL, level_samples), IS(TEXTURE_SAMPLE_BASE_CLAMP_TO_EDGE, clamped_samples), \
    WITH(INPUT_ATTACHMENT_LOAD, attachment_loads, ONLY_IN(TINGE_FRAGMENT), .feature = FEATURE_INPUT_ATTACHMENTS, \
         .result_varies = true), \
    \
    ATOMIC(ATOMIC_LOAD, atomic_loads, FEATURE_CORE), ATOMIC(ATOMIC_STORE, atomic_stores, FEATURE_CORE), \
    ATOMIC(ATOMIC_ADD, atomic_sums, FEATURE_CORE), ATOMIC(ATOMIC_SUB, atomic_sums, FEATURE_CORE), \
    ATOMIC(ATOMIC_MAX, atomic_updates, FEATURE_CORE), ATOMIC(ATOMIC_MIN, atomic_updates, FEATURE_CORE), \
    ATOMIC(ATOMIC_AND, atomic_updates, FEATURE_CORE), ATOMIC(ATOMIC_OR, atomic_updates, FEATURE_CORE), \
    ATOMIC(ATOMIC_XOR, atomic_updates, FEATURE_CORE), ATOMIC(ATOMIC_EXCHANGE, atomic_sums, FEATURE_CORE), \
    ATOMIC(ATOMIC_COMPARE_EXCHANGE_WEAK, atomic_exchanges, FEATURE_CORE), \
    ATOMIC(ATOMIC_STORE_MAX, wide_atomic_stores, FEATURE_ATOMIC_VEC2U), \
    ATOMIC(ATOMIC_STORE_MIN, wide_atomic_stores, FEATURE_ATOMIC_VEC2U), \
    \
    WAITS(STORAGE_BARRIER, barriers, FEATURE_CORE), WAITS(TEXTURE_BARRIER, barriers, FEATURE_READ_WRITE_TEXTURES), \
    WAITS(WORKGROUP_BARRIER, barriers, FEATURE_CORE), WAITS(WORKGROUP_UNIFORM_LOAD, uniform_loads, FEATURE_CORE), \
    \
    REDUCES(SUBGROUP_ADD, concrete_1), REDUCES(SUBGROUP_MUL, concrete_1), REDUCES(SUBGROUP_MAX, concrete_1), \
    REDUCES(SUBGROUP_MIN, concrete_1), REDUCES(SUBGROUP_AND, integer_1), REDUCES(SUBGROUP_OR, integer_1), \
    REDUCES(SUBGROUP_XOR, integer_1), REDUCES(SUBGROUP_ALL, votes), REDUCES(SUBGROUP_ANY, votes), \
    REDUCES(SUBGROUP_BALLOT, ballots), REDUCES(SUBGROUP_BROADCAST, reads_invocation), \
    REDUCES(SUBGROUP_BROADCAST_FIRST, concrete_1), \
    EXCHANGES(SUBGROUP_EXCLUSIVE_ADD, concrete_1), EXCHANGES(SUBGROUP_INCLUSIVE_ADD, concrete_1), \
    EXCHANGES(SUBGROUP_EXCLUSIVE_MUL, concrete_1), EXCHANGES(SUBGROUP_INCLUSIVE_MUL, concrete_1), \
    EXCHANGES(SUBGROUP_ELECT, elections), EXCHANGES(SUBGROUP_SHUFFLE, reads_invocation), \
    EXCHANGES(SUBGROUP_SHUFFLE_DOWN, reads_neighbour), EXCHANGES(SUBGROUP_SHUFFLE_UP, reads_neighbour), \
    EXCHANGES(SUBGROUP_SHUFFLE_XOR, reads_neighbour), EXCHANGES(QUAD_BROADCAST, reads_invocation), \
    EXCHANGES(QUAD_SWAP_X, concrete_1), EXCHANGES(QUAD_SWAP_Y, concrete_1), EXCHANGES(QUAD_SWAP_DIAGONAL, concrete_1), \
    \
    ON_MATRICES(LOAD, matrix_loads, 2), ON_MATRICES(STORE, matrix_stores, 1), ON_MATRICES(MULTIPLY, anything_2, 1), \
    ON_MATRICES(MULTIPLY_ACCUMULATE, anything_3, 0), ON_MATRICES(SCALAR_ADD, anything_2, 0), \
    ON_MATRICES(SCALAR_SUBTRACT, anything_2, 0), ON_MATRICES(SCALAR_MULTIPLY, anything_2, 0), \
    \
    ON_TEXELS(ADD, texel_updates), ON_TEXELS(MAX, texel_extremes), ON_TEXELS(MIN, texel_extremes), \
    ON_TEXELS(AND, texel_updates), ON_TEXELS(OR, texel_updates), ON_TEXELS(XOR, texel_updates), \
    \
    TRACES(RAY_QUERY_INITIALIZE, query_starts), TRACES(RAY_QUERY_PROCEED, query_steps), \
    TRACES(RAY_QUERY_GENERATE_INTERSECTION, generated_hits), TRACES(RAY_QUERY_CONFIRM_INTERSECTION, query_orders), \
    TRACES(RAY_QUERY_TERMINATE, query_orders), TRACES(RAY_QUERY_GET_COMMITTED_INTERSECTION, hits), \
    TRACES(RAY_QUERY_GET_CANDIDATE_INTERSECTION, hits), TRACES(GET_COMMITTED_HIT_VERTEX_POSITIONS, hit_vertices), \
    TRACES(GET_CANDIDATE_HIT_VERTEX_POSITIONS, hit_vertices)

INTERNAL const Builtin builtins[BUILTIN_COUNT] = {BUILTIN_ROWS};

#undef WITH
#define WITH(name, ...) HAS_OVERLOADS_##name
enum { BUILTIN_ROWS, OVERLOADED_COUNT };
_Static_assert((int)OVERLOADED_COUNT == (int)BUILTIN_COUNT, "each builtin needs its overloads");
// clang-format on

// The library is one translation unit, and these names are too short to leave behind.
#undef T
#undef V
#undef S
#undef INT
#undef ANYTHING
#undef IS
#undef ON
