// The words that WGSL gives a meaning to, in groups. The lexer finds each distinct name here once, and later
// stages have a row for each word of a group, or an enum made from the same list.
//
// After a change, run tools/generate_names.py.

#ifndef TINGE_BASE_VOCABULARY_H
#define TINGE_BASE_VOCABULARY_H

#include "base/portable.h"

// clang-format off

// Each has a row in ir/op_list.h, and its overloads in ir/builtins.c.
#define BUILTIN_FUNCTIONS(X) \
    X(ABS, "abs") X(ACOS, "acos") X(ACOSH, "acosh") X(ASIN, "asin") X(ASINH, "asinh") X(ATAN, "atan") \
    X(ATANH, "atanh") X(ATAN2, "atan2") X(CEIL, "ceil") X(CLAMP, "clamp") X(COS, "cos") X(COSH, "cosh") \
    X(COUNT_LEADING_ZEROS, "countLeadingZeros") X(COUNT_ONE_BITS, "countOneBits") \
    X(COUNT_TRAILING_ZEROS, "countTrailingZeros") X(DEGREES, "degrees") X(EXP, "exp") X(EXP2, "exp2") \
    X(EXTRACT_BITS, "extractBits") X(FIRST_LEADING_BIT, "firstLeadingBit") \
    X(FIRST_TRAILING_BIT, "firstTrailingBit") X(FLOOR, "floor") X(FMA, "fma") X(FRACT, "fract") \
    X(INSERT_BITS, "insertBits") X(INVERSE_SQRT, "inverseSqrt") X(LDEXP, "ldexp") X(LOG, "log") \
    X(LOG2, "log2") X(MAX, "max") X(MIN, "min") X(MIX, "mix") X(POW, "pow") \
    X(QUANTIZE_TO_F16, "quantizeToF16") X(RADIANS, "radians") X(REVERSE_BITS, "reverseBits") \
    X(ROUND, "round") X(SATURATE, "saturate") X(SELECT, "select") X(SIGN, "sign") X(SIN, "sin") \
    X(SINH, "sinh") X(SMOOTHSTEP, "smoothstep") X(SQRT, "sqrt") X(STEP, "step") X(TAN, "tan") \
    X(TANH, "tanh") X(TRUNC, "trunc") X(ALL, "all") X(ANY, "any") X(BITCAST, "bitcast") \
    X(CROSS, "cross") X(DETERMINANT, "determinant") X(DISTANCE, "distance") X(DOT, "dot") \
    X(DOT4I8_PACKED, "dot4I8Packed") X(DOT4U8_PACKED, "dot4U8Packed") X(FACE_FORWARD, "faceForward") \
    X(FREXP, "frexp") X(LENGTH, "length") X(MODF, "modf") X(NORMALIZE, "normalize") \
    X(REFLECT, "reflect") X(REFRACT, "refract") X(TRANSPOSE, "transpose") \
    X(PACK_4X8_SNORM, "pack4x8snorm") X(PACK_4X8_UNORM, "pack4x8unorm") \
    X(PACK_2X16_SNORM, "pack2x16snorm") X(PACK_2X16_UNORM, "pack2x16unorm") \
    X(PACK_2X16_FLOAT, "pack2x16float") X(PACK_4XI8, "pack4xI8") X(PACK_4XU8, "pack4xU8") \
    X(PACK_4XI8_CLAMP, "pack4xI8Clamp") X(PACK_4XU8_CLAMP, "pack4xU8Clamp") \
    X(UNPACK_4X8_SNORM, "unpack4x8snorm") X(UNPACK_4X8_UNORM, "unpack4x8unorm") \
    X(UNPACK_2X16_SNORM, "unpack2x16snorm") X(UNPACK_2X16_UNORM, "unpack2x16unorm") \
    X(UNPACK_2X16_FLOAT, "unpack2x16float") X(UNPACK_4XI8, "unpack4xI8") X(UNPACK_4XU8, "unpack4xU8") \
    X(ARRAY_LENGTH, "arrayLength") X(BUFFER_LENGTH, "bufferLength") X(BUFFER_VIEW, "bufferView") \
    X(BUFFER_ARRAY_VIEW, "bufferArrayView") X(DPDX, "dpdx") X(DPDX_COARSE, "dpdxCoarse") \
    X(DPDX_FINE, "dpdxFine") X(DPDY, "dpdy") X(DPDY_COARSE, "dpdyCoarse") X(DPDY_FINE, "dpdyFine") \
    X(FWIDTH, "fwidth") X(FWIDTH_COARSE, "fwidthCoarse") X(FWIDTH_FINE, "fwidthFine") \
    X(TEXTURE_DIMENSIONS, "textureDimensions") X(TEXTURE_NUM_LAYERS, "textureNumLayers") \
    X(TEXTURE_NUM_LEVELS, "textureNumLevels") X(TEXTURE_NUM_SAMPLES, "textureNumSamples") \
    X(TEXTURE_LOAD, "textureLoad") X(TEXTURE_STORE, "textureStore") X(TEXTURE_GATHER, "textureGather") \
    X(TEXTURE_GATHER_COMPARE, "textureGatherCompare") X(TEXTURE_SAMPLE, "textureSample") \
    X(TEXTURE_SAMPLE_BIAS, "textureSampleBias") X(TEXTURE_SAMPLE_COMPARE, "textureSampleCompare") \
    X(TEXTURE_SAMPLE_COMPARE_LEVEL, "textureSampleCompareLevel") \
    X(TEXTURE_SAMPLE_GRAD, "textureSampleGrad") X(TEXTURE_SAMPLE_LEVEL, "textureSampleLevel") \
    X(TEXTURE_SAMPLE_BASE_CLAMP_TO_EDGE, "textureSampleBaseClampToEdge") \
    X(INPUT_ATTACHMENT_LOAD, "inputAttachmentLoad") X(ATOMIC_LOAD, "atomicLoad") \
    X(ATOMIC_STORE, "atomicStore") X(ATOMIC_ADD, "atomicAdd") X(ATOMIC_SUB, "atomicSub") \
    X(ATOMIC_MAX, "atomicMax") X(ATOMIC_MIN, "atomicMin") X(ATOMIC_AND, "atomicAnd") \
    X(ATOMIC_OR, "atomicOr") X(ATOMIC_XOR, "atomicXor") X(ATOMIC_EXCHANGE, "atomicExchange") \
    X(ATOMIC_COMPARE_EXCHANGE_WEAK, "atomicCompareExchangeWeak") X(ATOMIC_STORE_MAX, "atomicStoreMax") \
    X(ATOMIC_STORE_MIN, "atomicStoreMin") X(STORAGE_BARRIER, "storageBarrier") \
    X(TEXTURE_BARRIER, "textureBarrier") X(WORKGROUP_BARRIER, "workgroupBarrier") \
    X(WORKGROUP_UNIFORM_LOAD, "workgroupUniformLoad") X(SUBGROUP_ADD, "subgroupAdd") \
    X(SUBGROUP_EXCLUSIVE_ADD, "subgroupExclusiveAdd") X(SUBGROUP_INCLUSIVE_ADD, "subgroupInclusiveAdd") \
    X(SUBGROUP_MUL, "subgroupMul") X(SUBGROUP_EXCLUSIVE_MUL, "subgroupExclusiveMul") \
    X(SUBGROUP_INCLUSIVE_MUL, "subgroupInclusiveMul") X(SUBGROUP_MAX, "subgroupMax") \
    X(SUBGROUP_MIN, "subgroupMin") X(SUBGROUP_AND, "subgroupAnd") X(SUBGROUP_OR, "subgroupOr") \
    X(SUBGROUP_XOR, "subgroupXor") X(SUBGROUP_ALL, "subgroupAll") X(SUBGROUP_ANY, "subgroupAny") \
    X(SUBGROUP_BALLOT, "subgroupBallot") X(SUBGROUP_BROADCAST, "subgroupBroadcast") \
    X(SUBGROUP_BROADCAST_FIRST, "subgroupBroadcastFirst") X(SUBGROUP_ELECT, "subgroupElect") \
    X(SUBGROUP_SHUFFLE, "subgroupShuffle") X(SUBGROUP_SHUFFLE_DOWN, "subgroupShuffleDown") \
    X(SUBGROUP_SHUFFLE_UP, "subgroupShuffleUp") X(SUBGROUP_SHUFFLE_XOR, "subgroupShuffleXor") \
    X(QUAD_BROADCAST, "quadBroadcast") X(QUAD_SWAP_X, "quadSwapX") X(QUAD_SWAP_Y, "quadSwapY") \
    X(QUAD_SWAP_DIAGONAL, "quadSwapDiagonal") X(SUBGROUP_MATRIX_LOAD, "subgroupMatrixLoad") \
    X(SUBGROUP_MATRIX_STORE, "subgroupMatrixStore") \
    X(SUBGROUP_MATRIX_MULTIPLY, "subgroupMatrixMultiply") \
    X(SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE, "subgroupMatrixMultiplyAccumulate") \
    X(SUBGROUP_MATRIX_SCALAR_ADD, "subgroupMatrixScalarAdd") \
    X(SUBGROUP_MATRIX_SCALAR_SUBTRACT, "subgroupMatrixScalarSubtract") \
    X(SUBGROUP_MATRIX_SCALAR_MULTIPLY, "subgroupMatrixScalarMultiply") \
    X(TEXTURE_ATOMIC_ADD, "textureAtomicAdd") X(TEXTURE_ATOMIC_MAX, "textureAtomicMax") \
    X(TEXTURE_ATOMIC_MIN, "textureAtomicMin") X(TEXTURE_ATOMIC_AND, "textureAtomicAnd") \
    X(TEXTURE_ATOMIC_OR, "textureAtomicOr") X(TEXTURE_ATOMIC_XOR, "textureAtomicXor") \
    X(RAY_QUERY_INITIALIZE, "rayQueryInitialize") X(RAY_QUERY_PROCEED, "rayQueryProceed") \
    X(RAY_QUERY_GENERATE_INTERSECTION, "rayQueryGenerateIntersection") \
    X(RAY_QUERY_CONFIRM_INTERSECTION, "rayQueryConfirmIntersection") \
    X(RAY_QUERY_TERMINATE, "rayQueryTerminate") \
    X(RAY_QUERY_GET_COMMITTED_INTERSECTION, "rayQueryGetCommittedIntersection") \
    X(RAY_QUERY_GET_CANDIDATE_INTERSECTION, "rayQueryGetCandidateIntersection") \
    X(GET_COMMITTED_HIT_VERTEX_POSITIONS, "getCommittedHitVertexPositions") \
    X(GET_CANDIDATE_HIT_VERTEX_POSITIONS, "getCandidateHitVertexPositions")

// Types and type generators, but for textures. Each has a row in check/predeclared.c.
#define TYPE_NAMES(X) \
    X(BOOL, "bool") X(I32, "i32") X(U32, "u32") X(F32, "f32") X(F16, "f16") X(I8, "i8") X(U8, "u8") \
    X(VEC2, "vec2") X(VEC3, "vec3") X(VEC4, "vec4") X(VEC2I, "vec2i") X(VEC3I, "vec3i") \
    X(VEC4I, "vec4i") X(VEC2U, "vec2u") X(VEC3U, "vec3u") X(VEC4U, "vec4u") X(VEC2F, "vec2f") \
    X(VEC3F, "vec3f") X(VEC4F, "vec4f") X(VEC2H, "vec2h") X(VEC3H, "vec3h") X(VEC4H, "vec4h") \
    X(MAT2X2, "mat2x2") X(MAT2X3, "mat2x3") X(MAT2X4, "mat2x4") X(MAT3X2, "mat3x2") X(MAT3X3, "mat3x3") \
    X(MAT3X4, "mat3x4") X(MAT4X2, "mat4x2") X(MAT4X3, "mat4x3") X(MAT4X4, "mat4x4") \
    X(MAT2X2F, "mat2x2f") X(MAT2X3F, "mat2x3f") X(MAT2X4F, "mat2x4f") X(MAT3X2F, "mat3x2f") \
    X(MAT3X3F, "mat3x3f") X(MAT3X4F, "mat3x4f") X(MAT4X2F, "mat4x2f") X(MAT4X3F, "mat4x3f") \
    X(MAT4X4F, "mat4x4f") X(MAT2X2H, "mat2x2h") X(MAT2X3H, "mat2x3h") X(MAT2X4H, "mat2x4h") \
    X(MAT3X2H, "mat3x2h") X(MAT3X3H, "mat3x3h") X(MAT3X4H, "mat3x4h") X(MAT4X2H, "mat4x2h") \
    X(MAT4X3H, "mat4x3h") X(MAT4X4H, "mat4x4h") X(ARRAY, "array") X(ATOMIC, "atomic") X(PTR, "ptr") \
    X(BUFFER, "buffer") X(SAMPLER, "sampler") X(SAMPLER_COMPARISON, "sampler_comparison") \
    X(BINDING_ARRAY, "binding_array") X(SUBGROUP_MATRIX_LEFT, "subgroup_matrix_left") \
    X(SUBGROUP_MATRIX_RIGHT, "subgroup_matrix_right") \
    X(SUBGROUP_MATRIX_RESULT, "subgroup_matrix_result") X(I64, "i64") X(U64, "u64") X(F64, "f64") \
    X(RAY_QUERY, "ray_query") X(ACCELERATION_STRUCTURE, "acceleration_structure") X(RAY_DESC, "RayDesc") \
    X(RAY_INTERSECTION, "RayIntersection")

// Kinds of texture. Each has a row in ir/texture.h.
#define TEXTURE_NAMES(X) \
    X(TEXTURE_1D, "texture_1d") X(TEXTURE_2D, "texture_2d") X(TEXTURE_2D_ARRAY, "texture_2d_array") \
    X(TEXTURE_3D, "texture_3d") X(TEXTURE_CUBE, "texture_cube") \
    X(TEXTURE_CUBE_ARRAY, "texture_cube_array") X(TEXTURE_MULTISAMPLED_2D, "texture_multisampled_2d") \
    X(TEXTURE_DEPTH_2D, "texture_depth_2d") X(TEXTURE_DEPTH_2D_ARRAY, "texture_depth_2d_array") \
    X(TEXTURE_DEPTH_CUBE, "texture_depth_cube") X(TEXTURE_DEPTH_CUBE_ARRAY, "texture_depth_cube_array") \
    X(TEXTURE_DEPTH_MULTISAMPLED_2D, "texture_depth_multisampled_2d") \
    X(TEXTURE_STORAGE_1D, "texture_storage_1d") X(TEXTURE_STORAGE_2D, "texture_storage_2d") \
    X(TEXTURE_STORAGE_2D_ARRAY, "texture_storage_2d_array") X(TEXTURE_STORAGE_3D, "texture_storage_3d") \
    X(TEXTURE_EXTERNAL, "texture_external") X(TEXEL_BUFFER, "texel_buffer") \
    X(INPUT_ATTACHMENT, "input_attachment")

// Address spaces. Each has a row in ir/space.h.
#define SPACE_NAMES(X) \
    X(FUNCTION, "function") X(PRIVATE, "private") X(WORKGROUP, "workgroup") X(UNIFORM, "uniform") \
    X(STORAGE, "storage") X(IMMEDIATE, "immediate")

// Access modes.
#define ACCESS_NAMES(X) \
    X(READ, "read") X(WRITE, "write") X(READ_WRITE, "read_write")

// Texel formats. Each has a row in ir/texture.c.
#define FORMAT_NAMES(X) \
    X(RGBA8UNORM, "rgba8unorm") X(RGBA8SNORM, "rgba8snorm") X(RGBA8UINT, "rgba8uint") \
    X(RGBA8SINT, "rgba8sint") X(RGBA16UINT, "rgba16uint") X(RGBA16SINT, "rgba16sint") \
    X(RGBA16FLOAT, "rgba16float") X(R32UINT, "r32uint") X(R32SINT, "r32sint") X(R32FLOAT, "r32float") \
    X(RG32UINT, "rg32uint") X(RG32SINT, "rg32sint") X(RG32FLOAT, "rg32float") \
    X(RGBA32UINT, "rgba32uint") X(RGBA32SINT, "rgba32sint") X(RGBA32FLOAT, "rgba32float") \
    X(BGRA8UNORM, "bgra8unorm") X(RGBA16UNORM, "rgba16unorm") X(RGBA16SNORM, "rgba16snorm") \
    X(RG8UNORM, "rg8unorm") X(RG8SNORM, "rg8snorm") X(RG8UINT, "rg8uint") X(RG8SINT, "rg8sint") \
    X(RG16UNORM, "rg16unorm") X(RG16SNORM, "rg16snorm") X(RG16UINT, "rg16uint") X(RG16SINT, "rg16sint") \
    X(RG16FLOAT, "rg16float") X(R8UNORM, "r8unorm") X(R8SNORM, "r8snorm") X(R8UINT, "r8uint") \
    X(R8SINT, "r8sint") X(R16UNORM, "r16unorm") X(R16SNORM, "r16snorm") X(R16UINT, "r16uint") \
    X(R16SINT, "r16sint") X(R16FLOAT, "r16float") X(RGB10A2UNORM, "rgb10a2unorm") \
    X(RGB10A2UINT, "rgb10a2uint") X(RG11B10UFLOAT, "rg11b10ufloat") X(R64UINT, "r64uint")

// How a subgroup matrix lies in memory.
#define MAJORNESS_NAMES(X) \
    X(ROW_MAJOR, "row_major") X(COL_MAJOR, "col_major")

// What a ray query or an acceleration structure can do besides.
#define TRACING_NAMES(X) \
    X(VERTEX_RETURN, "vertex_return")

// Constants. Each has a row in ir/ray_query.h.
#define CONSTANT_NAMES(X) \
    X(RAY_FLAG_NONE, "RAY_FLAG_NONE") X(RAY_FLAG_FORCE_OPAQUE, "RAY_FLAG_FORCE_OPAQUE") \
    X(RAY_FLAG_FORCE_NO_OPAQUE, "RAY_FLAG_FORCE_NO_OPAQUE") \
    X(RAY_FLAG_TERMINATE_ON_FIRST_HIT, "RAY_FLAG_TERMINATE_ON_FIRST_HIT") \
    X(RAY_FLAG_SKIP_CLOSEST_HIT_SHADER, "RAY_FLAG_SKIP_CLOSEST_HIT_SHADER") \
    X(RAY_FLAG_CULL_BACK_FACING, "RAY_FLAG_CULL_BACK_FACING") \
    X(RAY_FLAG_CULL_FRONT_FACING, "RAY_FLAG_CULL_FRONT_FACING") \
    X(RAY_FLAG_CULL_OPAQUE, "RAY_FLAG_CULL_OPAQUE") X(RAY_FLAG_CULL_NO_OPAQUE, "RAY_FLAG_CULL_NO_OPAQUE") \
    X(RAY_FLAG_SKIP_TRIANGLES, "RAY_FLAG_SKIP_TRIANGLES") X(RAY_FLAG_SKIP_AABBS, "RAY_FLAG_SKIP_AABBS") \
    X(RAY_QUERY_INTERSECTION_NONE, "RAY_QUERY_INTERSECTION_NONE") \
    X(RAY_QUERY_INTERSECTION_TRIANGLE, "RAY_QUERY_INTERSECTION_TRIANGLE") \
    X(RAY_QUERY_INTERSECTION_GENERATED, "RAY_QUERY_INTERSECTION_GENERATED") \
    X(RAY_QUERY_INTERSECTION_AABB, "RAY_QUERY_INTERSECTION_AABB")

// Attributes, but for `diagnostic`, which is a keyword.
#define ATTRIBUTE_NAMES(X) \
    X(ALIGN, "align") X(BINDING, "binding") X(BLEND_SRC, "blend_src") X(BUILTIN, "builtin") \
    X(COLOR, "color") X(COMPUTE, "compute") X(FRAGMENT, "fragment") X(GROUP, "group") X(ID, "id") \
    X(INPUT_ATTACHMENT_INDEX, "input_attachment_index") X(INTERPOLATE, "interpolate") \
    X(INVARIANT, "invariant") X(LOCATION, "location") X(MUST_USE, "must_use") X(SIZE, "size") \
    X(SUBGROUP_SIZE, "subgroup_size") X(VERTEX, "vertex") X(WORKGROUP_SIZE, "workgroup_size") \
    X(EARLY_DEPTH_TEST, "early_depth_test")

// Keywords.
#define KEYWORDS(X) \
    X(ALIAS, "alias") X(BREAK, "break") X(CASE, "case") X(CONST, "const") \
    X(CONST_ASSERT, "const_assert") X(CONTINUE, "continue") X(CONTINUING, "continuing") \
    X(DEFAULT, "default") X(DIAGNOSTIC, "diagnostic") X(DISCARD, "discard") X(ELSE, "else") \
    X(ENABLE, "enable") X(FALSE, "false") X(FN, "fn") X(FOR, "for") X(IF, "if") X(LET, "let") \
    X(LOOP, "loop") X(OVERRIDE, "override") X(REQUIRES, "requires") X(RETURN, "return") \
    X(STRUCT, "struct") X(SWITCH, "switch") X(TRUE, "true") X(VAR, "var") X(WHILE, "while")

// Words that may not be names.
#define RESERVED_WORDS(X) \
    X("NULL") X("Self") X("abstract") X("active") X("alignas") X("alignof") X("as") X("asm") \
    X("asm_fragment") X("async") X("attribute") X("auto") X("await") X("become") X("cast") X("catch") \
    X("class") X("co_await") X("co_return") X("co_yield") X("coherent") X("column_major") X("common") \
    X("compile") X("compile_fragment") X("concept") X("const_cast") X("consteval") X("constexpr") \
    X("constinit") X("crate") X("debugger") X("decltype") X("delete") X("demote") X("demote_to_helper") \
    X("do") X("dynamic_cast") X("enum") X("explicit") X("export") X("extends") X("extern") X("external") \
    X("fallthrough") X("filter") X("final") X("finally") X("friend") X("from") X("fxgroup") X("get") \
    X("goto") X("groupshared") X("highp") X("impl") X("implements") X("import") X("inline") \
    X("instanceof") X("interface") X("layout") X("lowp") X("macro") X("macro_rules") X("match") \
    X("mediump") X("meta") X("mod") X("module") X("move") X("mut") X("mutable") X("namespace") X("new") \
    X("nil") X("noexcept") X("noinline") X("nointerpolation") X("non_coherent") X("noncoherent") \
    X("noperspective") X("null") X("nullptr") X("of") X("operator") X("package") X("packoffset") \
    X("partition") X("pass") X("patch") X("pixelfragment") X("precise") X("precision") X("premerge") \
    X("priv") X("protected") X("pub") X("public") X("readonly") X("ref") X("regardless") X("register") \
    X("reinterpret_cast") X("require") X("resource") X("restrict") X("self") X("set") X("shared") \
    X("sizeof") X("smooth") X("snorm") X("static") X("static_assert") X("static_cast") X("std") \
    X("subroutine") X("super") X("target") X("template") X("this") X("thread_local") X("throw") \
    X("trait") X("try") X("type") X("typedef") X("typeid") X("typename") X("typeof") X("union") \
    X("unless") X("unorm") X("unsafe") X("unsized") X("use") X("using") X("varying") X("virtual") \
    X("volatile") X("wgsl") X("where") X("with") X("writeonly") X("yield")

// G(group, list), for all groups but the reserved words.
#define WORD_GROUPS(G) \
    G(BUILTIN, BUILTIN_FUNCTIONS) G(TYPE, TYPE_NAMES) G(TEXTURE, TEXTURE_NAMES) G(SPACE, SPACE_NAMES) \
    G(ACCESS, ACCESS_NAMES) G(FORMAT, FORMAT_NAMES) G(MAJORNESS, MAJORNESS_NAMES) G(TRACING, TRACING_NAMES) \
    G(CONSTANT, CONSTANT_NAMES) G(ATTRIBUTE, ATTRIBUTE_NAMES) G(KEY, KEYWORDS)

// A group has its FIRST_X_WORD and its X_WORD_COUNT.
#define WORD_ENUMERATOR(name, text) WORD_##name,
#define GROUP_ENUMERATORS(group, list) \
    FIRST_##group##_WORD, BEFORE_##group##_WORDS = FIRST_##group##_WORD - 1, list(WORD_ENUMERATOR)
#define GROUP_COUNT(group, list) group##_WORD_COUNT = 0 list(COUNT_ROW),

typedef enum Word {
    WORD_NONE,
    WORD_GROUPS(GROUP_ENUMERATORS)
    FIRST_RESERVED_WORD,
    WORD_COUNT = FIRST_RESERVED_WORD RESERVED_WORDS(COUNT_ROW),
} Word;

enum { WORD_GROUPS(GROUP_COUNT) };

// clang-format on

_Static_assert(WORD_COUNT <= UINT16_MAX, "a word fits 16 bits");

#define IS_WORD_OF(group, word) ((uint32_t)(word)-FIRST_##group##_WORD < group##_WORD_COUNT)

static inline bool is_reserved_word(uint32_t word) {
    return word >= FIRST_RESERVED_WORD;
}

// It names something in every shader that does not declare the name itself.
static inline bool is_predeclared_word(uint32_t word) {
    return word != WORD_NONE && !IS_WORD_OF(ATTRIBUTE, word) && !IS_WORD_OF(KEY, word) &&
           !is_reserved_word(word);
}

// Its arguments are words of its own, and no expressions.
static inline bool attribute_takes_words(uint32_t word) {
    return word == WORD_BUILTIN || word == WORD_INTERPOLATE || word == WORD_EARLY_DEPTH_TEST;
}

INTERNAL const char *word_text(uint32_t word);

// `head` is the first 16 bytes of the name, little-endian and padded with zeros.
INTERNAL Word find_word(const uint8_t *name, uint32_t length, const uint64_t head[2]);

#endif
