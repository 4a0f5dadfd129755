// A replacement computes what the foreign name does, for every argument, or its remark says where it does
// not.

#include "base/foreign_names.h"
#include "base/text.h"

// clang-format off
#define EXACT(name, replacement) {name, replacement, NULL}
#define EACH_WIDTH(prefix, suffix) \
    EXACT(prefix "2", "vec2" suffix), EXACT(prefix "3", "vec3" suffix), EXACT(prefix "4", "vec4" suffix)
#define NARROWER ", which has only 32 bits"
#define BY_COLUMNS ", which is built and indexed by columns, as in Metal and unlike HLSL"
#define AND_SAMPLER ", and declare a 'sampler' beside it"
#define NOT_NEGATIVE ", but only for a base that is not negative"
#define Y_DOWN ", whose y grows downwards, as in Vulkan and unlike OpenGL"
#define OR_VECTOR(suffix) ", or for a vector 'bitcast<vecN" suffix ">(x)'"
#define UNSIGNED_SIZE ", which is unsigned and leaves out the layers"
#define UNSIGNED_NONE ", which for a 'u32' of 0 gives 0xffffffff and not -1"
#define ALWAYS_FINITE "WGSL may assume that every float is finite, so test the operands before the operation"

static const ForeignName foreign_types[] = {
    EXACT("float", "f32"), EXACT("half", "f16"), EXACT("int", "i32"), EXACT("uint", "u32"),
    {"double", "f32", NARROWER},
    {"isize", "i32", NARROWER}, {"usize", "u32", NARROWER}, {"size_t", "u32", NARROWER},
    EACH_WIDTH("vec", "f"), EACH_WIDTH("ivec", "i"), EACH_WIDTH("uvec", "u"), EACH_WIDTH("bvec", "<bool>"),
    EACH_WIDTH("float", "f"), EACH_WIDTH("half", "h"), EACH_WIDTH("int", "i"), EACH_WIDTH("uint", "u"), EACH_WIDTH("bool", "<bool>"),
    EXACT("mat2", "mat2x2f"), EXACT("mat3", "mat3x3f"), EXACT("mat4", "mat4x4f"),
    {"float2x2", "mat2x2f", BY_COLUMNS}, {"float3x3", "mat3x3f", BY_COLUMNS}, {"float4x4", "mat4x4f", BY_COLUMNS},
    {"sampler2D", "texture_2d<f32>", AND_SAMPLER}, {"sampler3D", "texture_3d<f32>", AND_SAMPLER},
    {"samplerCube", "texture_cube<f32>", AND_SAMPLER},
    EXACT("Texture2D", "texture_2d<f32>"), EXACT("Texture3D", "texture_3d<f32>"),
    EXACT("TextureCube", "texture_cube<f32>"), EXACT("SamplerState", "sampler"),
};

static const ForeignName foreign_functions[] = {
    EXACT("lerp", "mix"), EXACT("frac", "fract"), EXACT("rsqrt", "inverseSqrt"), EXACT("inversesqrt", "inverseSqrt"),
    EXACT("mad", "a * b + c"), EXACT("rcp", "1 / x"), EXACT("fabs", "abs"), EXACT("roundEven", "round"),
    EXACT("rint", "round"), EXACT("log10", "log(x) / log(10)"), EXACT("exp10", "exp2(x * log2(10))"),
    EXACT("faceforward", "faceForward"), EXACT("fmod", "x % y"),
    {"mod", "x - y * floor(x / y)", ", since 'x % y' differs where their signs do"},
    {"powf", "pow", NOT_NEGATIVE},
    {"mul", "a * b", ", or for two vectors 'dot(a, b)'"},
    {"inverse", NULL, "WGSL cannot invert a matrix, so pass the inverse in, or for a pure rotation write 'transpose(m)'"},
    {"outerProduct", NULL, "build the matrix from its columns, as in 'mat2x2(c * r.x, c * r.y)'"},
    {"matrixCompMult", NULL, "multiply column by column, as in 'mat2x2(a[0] * b[0], a[1] * b[1])'"},
    {"sincos", NULL, "call 'sin' and 'cos' apart"},
    {"isnan", NULL, ALWAYS_FINITE}, {"isinf", NULL, ALWAYS_FINITE}, {"isfinite", NULL, ALWAYS_FINITE},
    {"clip", "if x < 0 { discard; }", ", with 'any(...)' around the test of a vector"},
    EXACT("lessThan", "a < b"), EXACT("lessThanEqual", "a <= b"), EXACT("greaterThan", "a > b"),
    EXACT("greaterThanEqual", "a >= b"), EXACT("equal", "a == b"), EXACT("notEqual", "a != b"), EXACT("not", "!a"),
    EXACT("ddx", "dpdx"), EXACT("ddy", "dpdy"), EXACT("dfdx", "dpdx"), EXACT("dfdy", "dpdy"), EXACT("dFdx", "dpdx"),
    {"dFdy", "dpdy", Y_DOWN},
    EXACT("texture", "textureSample(t, s, coords)"), EXACT("texture2D", "textureSample(t, s, coords)"),
    EXACT("tex2D", "textureSample(t, s, coords)"), EXACT("textureLod", "textureSampleLevel(t, s, coords, level)"),
    EXACT("textureGrad", "textureSampleGrad(t, s, coords, ddx, ddy)"), EXACT("texelFetch", "textureLoad"),
    {"textureSize", "textureDimensions", UNSIGNED_SIZE}, {"imageSize", "textureDimensions", UNSIGNED_SIZE},
    EXACT("imageLoad", "textureLoad"), EXACT("imageStore", "textureStore"), EXACT("barrier", "workgroupBarrier"),
    EXACT("GroupMemoryBarrierWithGroupSync", "workgroupBarrier"),
    {"InterlockedAdd", "atomicAdd(&a, value)", ", which returns the old value"},
    EXACT("bitCount", "countOneBits"), EXACT("countbits", "countOneBits"), EXACT("popcount", "countOneBits"),
    EXACT("bitfieldReverse", "reverseBits"), EXACT("reversebits", "reverseBits"),
    {"findMSB", "firstLeadingBit", UNSIGNED_NONE}, {"findLSB", "firstTrailingBit", UNSIGNED_NONE},
    EXACT("bitfieldExtract", "extractBits"), EXACT("bitfieldInsert", "insertBits"),
    EXACT("packHalf2x16", "pack2x16float"), EXACT("unpackHalf2x16", "unpack2x16float"),
    EXACT("packUnorm4x8", "pack4x8unorm"), EXACT("unpackUnorm4x8", "unpack4x8unorm"),
    {"floatBitsToUint", "bitcast<u32>(x)", OR_VECTOR("u")}, {"asuint", "bitcast<u32>(x)", OR_VECTOR("u")},
    {"floatBitsToInt", "bitcast<i32>(x)", OR_VECTOR("i")}, {"asint", "bitcast<i32>(x)", OR_VECTOR("i")},
    {"uintBitsToFloat", "bitcast<f32>(x)", OR_VECTOR("f")}, {"intBitsToFloat", "bitcast<f32>(x)", OR_VECTOR("f")},
    {"asfloat", "bitcast<f32>(x)", OR_VECTOR("f")},
};

// A method with the name of a builtin is listed only if that builtin does something else.
static const ForeignName foreign_methods[] = {
    {"length", "arrayLength(&$)", " for the elements of a runtime-sized array, or 'length($)' for a vector's magnitude"},
    {"len", "arrayLength(&$)", " for a runtime-sized array"}, {"size", "arrayLength(&$)", " for a runtime-sized array"},
    EXACT("Sample", "textureSample($, s, coords)"), EXACT("sample", "textureSample($, s, coords)"),
    EXACT("SampleLevel", "textureSampleLevel($, s, coords, level)"),
    EXACT("SampleCmp", "textureSampleCompare($, s, coords, depth_ref)"),
    {"Load", "textureLoad($, coords, level)", " for a texture, or index a buffer"},
    {"GetDimensions", "textureDimensions($)", " for a texture, or 'arrayLength(&$)' for a buffer"},
    EXACT("lerp", "mix($, b, t)"), EXACT("length_squared", "dot($, $)"), EXACT("ln", "log($)"),
    EXACT("log", "log($) / log(base)"), EXACT("fract", "modf($).fract"),
    {"round", "round($)", ", which takes a half to the even neighbour"},
    {"pow", "pow($, y)", ", but only for a float base that is not negative"},
    {"powf", "pow($, y)", NOT_NEGATIVE}, {"powi", "pow($, f32(n))", NOT_NEGATIVE},
    EXACT("select", "select(if_false, if_true, $)"), EXACT("step", "step(edge, $)"),
    EXACT("smoothstep", "smoothstep(low, high, $)"), EXACT("to_bits", "bitcast<u32>($)"),
};

static const ForeignName foreign_variables[] = {
    {"gl_Position", "@builtin(position)", " on the result, with y upwards and z from 0 to w"},
    {"gl_FragDepth", "@builtin(frag_depth)", " on the result"},
    {"gl_FragColor", "@location(0)", " on the result"},
    {"gl_FragCoord", "@builtin(position)", " on a parameter" Y_DOWN},
    {"gl_FrontFacing", "@builtin(front_facing)", " on a parameter"},
    {"gl_VertexIndex", "@builtin(vertex_index)", " on a parameter"},
    {"gl_InstanceIndex", "@builtin(instance_index)", " on a parameter"},
    {"gl_GlobalInvocationID", "@builtin(global_invocation_id)", " on a parameter"},
    {"gl_LocalInvocationID", "@builtin(local_invocation_id)", " on a parameter"},
    {"gl_LocalInvocationIndex", "@builtin(local_invocation_index)", " on a parameter"},
    {"gl_WorkGroupID", "@builtin(workgroup_id)", " on a parameter"},
};

static const ForeignName foreign_address_spaces[] = {
    EXACT("push_constant", "immediate"), EXACT("push_constants", "immediate"), EXACT("threadgroup", "workgroup"),
    EXACT("constant", "uniform"), EXACT("cbuffer", "uniform"),
    {"thread", "function", ", or at module scope 'private'"},
    {"device", "storage", ", with 'read_write' if it is written"},
    {"storage_buffer", "storage", ", with 'read_write' if it is written"},
    {"in", NULL, "a stage's inputs are the parameters of its entry point"},
    {"out", NULL, "a stage's outputs are the result of its entry point"},
};
// clang-format on

const ForeignName *find_foreign_name(const char *name, NameUse use) {
    static const struct {
        const ForeignName *rows;
        uint32_t count;
    } tables[] = {[USED_AS_TYPE] = {foreign_types, COUNT_OF(foreign_types)},
                  [USED_AS_FUNCTION] = {foreign_functions, COUNT_OF(foreign_functions)},
                  [USED_AS_METHOD] = {foreign_methods, COUNT_OF(foreign_methods)},
                  [USED_AS_VARIABLE] = {foreign_variables, COUNT_OF(foreign_variables)},
                  [USED_AS_ADDRESS_SPACE] = {foreign_address_spaces, COUNT_OF(foreign_address_spaces)}};
    for (uint32_t i = 0; i < tables[use].count; i++)
        if (strcmp(name, tables[use].rows[i].name) == 0)
            return &tables[use].rows[i];
    return NULL;
}

const char *foreign_advice(Context *context, const ForeignName *foreign, const char *receiver) {
    if (!foreign->replacement)
        return foreign->remark;
    const char *rest =
        format_text(context, "write '%s'%s", foreign->replacement, foreign->remark ? foreign->remark : "");
    const char *done = "";
    for (const char *mark; (mark = strchr(rest, '$')); rest = mark + 1)
        done = format_text(context, "%s%.*s%s", done, (int)(mark - rest), rest, receiver);
    return format_text(context, "%s%s", done, rest);
}
