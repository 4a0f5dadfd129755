// The words that GLSL keeps for itself, and the names that its linker sees.

#include "glsl/parts.h"

// The keywords and functions of the specifications, and those of extensions that glslang or Mesa always has.
// clang-format off
static const char glsl_words[] =
    "EmitStreamVertex EmitVertex EndPrimitive EndStreamPrimitive abs absoluteDifference acos acosh active "
    "addSaturate all any asin asinh asm atan atanh atomicAdd atomicAnd atomicCompSwap atomicCounter "
    "atomicCounterDecrement atomicCounterIncrement atomicExchange atomicLoad atomicMax atomicMin atomicOr "
    "atomicStore atomicXor atomic_uint attribute average averageRounded barrier bitCount bitfieldExtract "
    "bitfieldInsert bitfieldReverse bool break buffer case cast ceil centroid clamp class coherent common "
    "const continue controlBarrier controlBarrierArrive controlBarrierWait cos cosh countLeadingZeros "
    "countTrailingZeros cross dFdx dFdxCoarse dFdxFine dFdy dFdyCoarse dFdyFine default defined degrees "
    "demote determinant devicecoherent discard distance do dot double doubleBitsToInt64 doubleBitsToUint64 "
    "else enum equal exp exp2 extern external faceforward false filter findLSB findMSB fixed flat float "
    "float16BitsToInt16 float16BitsToUint16 floatBitsToInt floatBitsToUint floor fma for fract frexp "
    "ftransform fwidth fwidthCoarse fwidthFine goto greaterThan greaterThanEqual groupMemoryBarrier half "
    "halfBitsToInt16 halfBitsToUint16 halhBitsToInt16 highp if imageAtomicAdd imageAtomicAnd "
    "imageAtomicCompSwap imageAtomicExchange imageAtomicLoad imageAtomicMax imageAtomicMin imageAtomicOr "
    "imageAtomicStore imageAtomicXor imageLoad imageSamples imageSize imageStore imulExtended in inline "
    "inout input int int16BitsToFloat16 int16BitsToHalf int64BitsToDouble intBitsToFloat interface "
    "interpolateAtCentroid interpolateAtOffset interpolateAtSample invariant inverse inversesqrt isinf "
    "isnan itu_601 itu_601_full_range itu_709 layout ldexp length lessThan lessThanEqual log log2 long "
    "lowp main matrixCompMult max mediump memoryBarrier memoryBarrierAtomicCounter memoryBarrierBuffer "
    "memoryBarrierImage memoryBarrierShared min mix mod modf multiply32x16 namespace noinline noise1 "
    "noise2 noise3 noise4 nonprivate noperspective normalize not notEqual out outerProduct output pack16 "
    "pack32 pack64 packDouble2x32 packFloat2x16 packHalf2x16 packInt2x16 packInt2x32 packInt4x16 "
    "packSnorm2x16 packSnorm4x8 packUint2x16 packUint2x32 packUint4x16 packUnorm2x16 packUnorm4x8 packed "
    "partition patch pow precise precision public queuefamilycoherent radians readonly reflect refract "
    "resource restrict return round roundEven row_major sample shadercallcoherent shared short sign sin "
    "sinh sizeof smooth smoothstep sqrt static step struct subgroupcoherent subroutine subtractSaturate "
    "superp switch tan tanh template texelFetch texelFetchOffset texture textureGather textureGatherOffset "
    "textureGatherOffsets textureGrad textureGradOffset textureLod textureLodOffset textureOffset "
    "textureProj textureProjGrad textureProjGradOffset textureProjLod textureProjLodOffset "
    "textureProjOffset textureQueryLevels textureQueryLod textureSamples textureSize this transpose true "
    "trunc typedef uaddCarry uint uint16BitsToFloat16 uint16BitsToHalf uint64BitsToDouble uintBitsToFloat "
    "umulExtended uniform union unpack16 unpack32 unpack8 unpackDouble2x32 unpackFloat2x16 unpackHalf2x16 "
    "unpackInt2x16 unpackInt2x32 unpackInt4x16 unpackSnorm2x16 unpackSnorm4x8 unpackUint2x16 "
    "unpackUint2x32 unpackUint4x16 unpackUnorm2x16 unpackUnorm4x8 unsigned using usubBorrow varying void "
    "volatile while workgroupcoherent writeonly ";
// clang-format on

INTERNAL const Name glsl_reserved_words = {glsl_words, sizeof glsl_words - 1};

// Moves past the first of these words that stands at the start of the name.
static bool skip_glsl_word(Name *name, const char *words) {
    for (const char *end; *words && name->length; words = end + 1) {
        end = strchr(words, ' ');
        uint32_t length = (uint32_t)(end - words);
        if (length <= name->length && !memcmp(name->text, words, length)) {
            *name = (Name){name->text + length, name->length - length};
            return true;
        }
    }
    return false;
}

// Such as u64vec3, dmat2x4, isampler2DMSArray and texture2DProjLod: a stem, and then a size or a shape.
static bool is_glsl_family_name(Name name) {
    static const char stems[] = "sampler image texture shadow subpass vec mat ";
    if (!skip_glsl_word(&name, stems) &&
        !(skip_glsl_word(&name, "i8 i16 i32 i64 u8 u16 u32 u64 f16 f32 f64 b d f h i u ") &&
          skip_glsl_word(&name, stems)))
        return false;
    if (skip_glsl_word(&name, "1 2 3 4 "))
        return !name.length || name.text[0] == 'D' || (name.length == 2 && name.text[0] == 'x');
    return skip_glsl_word(&name, "Cube Buffer External Input ");
}

// As an extension's functions have.
static bool has_vendor_ending(Name name) {
    uint32_t start = name.length;
    while (start && name.text[start - 1] >= 'A' && name.text[start - 1] <= 'Z')
        start--;
    for (; start && start < name.length; start++) {
        Name rest = {name.text + start, name.length - start};
        if (skip_glsl_word(&rest, "AMD ANGLE ARB ARM EXT INTEL KHR NV OES QCOM WEBGL ") && !rest.length)
            return true;
    }
    return false;
}

// Few names have one, and the others are spared the search.
static bool has_size_or_shape(Name name) {
    for (uint32_t i = 3; i < name.length; i++)
        if (name.text[i] <= '4' || (name.text[i] >= 'B' && name.text[i] <= 'I'))
            return true;
    return false;
}

bool is_reserved_in_glsl(Name name) {
    if (memchr(name.text, '_', name.length))
        return name.length > 3 && !memcmp(name.text + name.length - 3, "_vs", 3);
    return has_vendor_ending(name) ||
           (name.length > 8 && !memcmp(name.text, "subgroup", 8) && name.text[8] <= 'Z') ||
           (strchr("bdfhimstuv", name.text[0]) && has_size_or_shape(name) && is_glsl_family_name(name));
}

// The linker takes uniforms of one name for the same, though two stages may mean different things by it. So a
// vertex shader's have an ending that no other name may have.
Name glsl_linked_name(Scribe *scribe, Name name) {
    if (!is_glsl_stage(scribe, TINGE_VERTEX))
        return name;
    bool has_underscore = name.text[name.length - 1] == '_'; // and two in a row are reserved
    Aside aside;
    begin_aside(scribe, &aside);
    say(scribe, has_underscore ? "tinge_x" : "");
    say_name(scribe, name);
    say(scribe, has_underscore ? "vs" : "_vs");
    return end_aside(scribe, &aside);
}
