// In a phrase, what follows `#` goes to the end of the module, and these are filled in:
//
//     $0  the piece that is replaced   $e  an expression of the program   $c  a condition   $d  0 to 3
//     $v  one fresh name               $s  a statement of the program     $i  an integer    $w  a switch
//     $t  a type                       $n  a name of the program          $f  the value of an override

#include "phrases.h"

#include <string.h>

#include "../run/support.h"

const char conditions[] = "true false hide_b(true) hide_b(false) hide_u(1)>2 (hide_b(true)&&hide_b(false)) "
                          "(false||hide_b(true))";
const char integers[] =
    "0 1 2 3 4 5 7 8 15 16 31 32 33 64 255 256 1000 65535 65536 0u 1u 2u 32u 0i 1i -1 "
    "2147483647 -2147483648 2147483648 4294967295 4294967295u 268435456 0x7fffffffffffffff";
const char override_values[] = "0 1 2 3 7 32 -1 0.5 -0 64 65504 65536 1e9 2147483647 -2147483648 4294967295 "
                               "4294967296 3.4e38 1e-45 1e300 inf nan";
const char plain_types[] =
    "bool i32 u32 f32 f16 vec2u vec3i vec3f vec4f vec2<bool> vec3h mat2x2f mat3x2f mat4x3f "
    "mat3x3h atomic<u32> array<f32,3> array<vec3f,2> array<mat2x2f,2> array<u32>";

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long lists go on in the next line
static const char *const families[] = {
    "+ - * / %",
    "+ - * / % & | ^ << >>",
    "== != < <= > >=",
    "&& || & |",
    "= += -= *= /= %= &= |= ^= <<= >>=",
    "let var const",
    "const override var<private>",
    "break continue return discard",
    "true false",
    "bool i32 u32 f32 f16",
    "i32 u32 f32 i64 u64 f64",
    "vec2 vec3 vec4",
    "vec2i vec2u vec2f vec2h vec2",
    "vec3i vec3u vec3f vec3h vec3",
    "vec4i vec4u vec4f vec4h vec4",
    "vec2f vec3f vec4f vec2u vec3u vec4u vec2i vec3i vec4i f32 u32 i32",
    "mat2x2f mat2x3f mat2x4f mat3x2f mat3x3f mat3x4f mat4x2f mat4x3f mat4x4f mat2x2h mat3x2h mat3x3h mat4x4h",
    "mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4",
    "x y z w r a xy yx zw xx xyz zyx xyzw wzyx",
    "function private workgroup uniform storage immediate",
    "read write read_write",
    "read_write atomic",
    "r32uint r32sint r64uint",
    "view_index draw_index vertex_index",
    "force less_equal greater_equal unchanged",
    "textureAtomicAdd textureAtomicMin textureAtomicMax textureAtomicXor textureStore",
    "rayQueryProceed rayQueryTerminate rayQueryConfirmIntersection rayQueryGetCommittedIntersection "
    "rayQueryGetCandidateIntersection getCommittedHitVertexPositions getCandidateHitVertexPositions",
    "vertex fragment compute",
    "perspective linear flat",
    "center centroid sample first either",
    "align size location id binding group blend_src color",
    "position frag_depth front_facing sample_index sample_mask vertex_index instance_index primitive_index "
    "clip_distances local_invocation_index subgroup_size subgroup_invocation_id subgroup_id num_subgroups",
    "local_invocation_id global_invocation_id workgroup_id num_workgroups",
    "sampler sampler_comparison",
    "texture_1d texture_2d texture_2d_array texture_3d texture_cube texture_cube_array "
    "texture_multisampled_2d",
    "texture_depth_2d texture_depth_2d_array texture_depth_cube texture_depth_cube_array "
    "texture_depth_multisampled_2d texture_external",
    "texture_storage_1d texture_storage_2d texture_storage_2d_array texture_storage_3d texel_buffer",
    "rgba8unorm bgra8unorm rgba8snorm rgba16float r32float rg32float r8unorm rg11b10ufloat r32uint r32sint "
    "rgba32uint rgb10a2uint",
    "textureSample textureSampleBaseClampToEdge textureGather textureSampleLevel textureSampleBias",
    "textureSampleCompare textureSampleCompareLevel textureGatherCompare",
    "textureDimensions textureNumLevels textureNumLayers textureNumSamples",
    "abs acos acosh asin asinh atan atanh ceil cos cosh degrees exp exp2 floor fract inverseSqrt log log2 "
    "radians round saturate sign sin sinh sqrt tan tanh trunc quantizeToF16 normalize length dpdx dpdyFine "
    "fwidthCoarse transpose determinant modf frexp",
    "abs sign countLeadingZeros countOneBits countTrailingZeros firstLeadingBit firstTrailingBit reverseBits",
    "min max pow step atan2 distance dot cross reflect ldexp dot4U8Packed dot4I8Packed",
    "clamp mix fma smoothstep select faceForward refract extractBits",
    "pack4x8snorm pack4x8unorm pack2x16snorm pack2x16unorm pack2x16float pack4xI8 pack4xU8 pack4xI8Clamp "
    "pack4xU8Clamp",
    "unpack4x8snorm unpack4x8unorm unpack2x16snorm unpack2x16unorm unpack2x16float unpack4xI8 unpack4xU8",
    "atomicAdd atomicSub atomicMax atomicMin atomicAnd atomicOr atomicXor atomicExchange atomicStore",
    "atomicLoad workgroupUniformLoad arrayLength bufferLength",
    "workgroupBarrier storageBarrier textureBarrier",
    "all any subgroupAll subgroupAny subgroupBallot",
    "subgroupAdd subgroupMul subgroupMin subgroupMax subgroupAnd subgroupXor subgroupExclusiveAdd "
    "subgroupInclusiveMul subgroupBroadcastFirst quadSwapX quadSwapDiagonal",
    "subgroupBroadcast subgroupShuffle subgroupShuffleXor subgroupShuffleUp subgroupShuffleDown "
    "quadBroadcast",
};

static const char *const number_phrases[] = {
    "$i",
    "$i",
    "$d",
    "0.0",
    "-0.0",
    "1e38f",
    "1e-40",
    "65504h",
    "0x1p-149f",
    "1e308",
    "0.5",
    "$v#override $v = $0;",
    "$v#override $v = $0;",
    "($v + 1)#override $v = $0;",
    "$v#override $v: u32;",
    "$v#@id($i) override $v: i32 = $0;",
    "$v#var<private> $v = $0;",
    "hide_u($0)",
    "hide_i($0)",
    "hide_f($0)",
};

static const char *const expression_phrases[] = {
    "$v#const $v = $0;",
    "$v#override $v = $0;",
    "$v#var<private> $v = $0;",
    "$v#var<private> $v: $t;",
    "$v#var<workgroup> $v: $t;",
    "$v#@group(2) @binding($i) var<uniform> $v: $t;",
    "$v()#fn $v() -> $t { return $0; }",
    "$v($0)#fn $v(p: $t) -> $t { return p; }",
    "select($0, $e, $c)",
    "select($0, $0, $v)#override $v = true;",
    "array($0, $e)[$d]",
    "array($0, $0)[hide_u($d)]",
    "array($0, $0)[$v]#override $v = 1;",
    "array(array($0), array($0))[$e][0]",
    "vec2($0).y",
    "vec3($0)[hide_i($d)]",
    "vec4($0, $e)",
    "vec2($0, $v)#override $v = $i;",
    "($0)[$e]",
    "($0).x",
    "($0).yx",
    "*&$0",
    "&$0",
    "-($0)",
    "~($0)",
    "!($0)",
    "($0 + $e)",
    "($0 * $e)",
    "($0 / $e)",
    "($e % $0)",
    "($0 - $0)",
    "($0 << $e)",
    "($0 >> $i)",
    "($0 & $i)",
    "($0 / $i)",
    "($0 % $i)",
    "($0 * $v)#override $v = $i;",
    "($0 && $c)",
    "($c || $0)",
    "($0 == $e)",
    "($0 < $e)",
    "$t($0)",
    "$t()",
    "bitcast<$t>($0)",
    "u32($0)",
    "i32($0)",
    "f32($0)",
    "f16($0)",
    "bool($0)",
    "abs($0)",
    "sqrt($0)",
    "min($0, $e)",
    "clamp($0, $e, $e)",
    "mix($0, $0, $e)",
    "dot($0, $0)",
    "modf($0).whole",
    "frexp($0).fract",
    "ldexp($0, $e)",
    "firstLeadingBit($0)",
    "extractBits($0, $e, $i)",
    "insertBits($0, $0, $i, $e)",
    "dpdx($0)",
    "subgroupAdd($0)",
    "workgroupUniformLoad(&$0)",
    "$v($0).m#struct $v { m: $t }",
};

static const char *const statement_phrases[] = {
    "$0 $0",
    "$0 $s",
    "$s $0",
    "{ $0 }",
    "if $c { $0 }",
    "if $c { $0 } else { $s }",
    "if $c { $s } else if $c { $0 } else { return; }",
    "if $v { $0 } else { $s }#override $v = true;",
    "loop { $0 break; }",
    "loop { $0 }",
    "loop { if $c { break; } $0 }",
    "while $c { $0 }",
    "loop { $s continuing { $0 break if $c; } }",
    "loop { if $c { continue; } $0 continuing { break if $c; } }",
    "loop { $0 return; continuing { $s } }",
    "for (var $v = $i; $v < $i; $v++) { $0 }",
    "for (var $v = $e; $v >= $e; $v -= $i) { $0 }",
    "for (var i = 0; i < $v; i++) { $0 }#override $v = 2;",
    "switch $e { case $i: { $0 } default: { $s } }",
    "switch hide_i(1) { case 1, 2 { $0 } case 3, default { $s } }",
    "switch $d { case 0 { $0 break; } case 1 { continue; } default {} }",
    "switch hide_u(0) { default { $0 } }",
    "$0 return;",
    "$0 return $e;",
    "$0 break;",
    "$0 continue;",
    "discard; $0",
    "$0 if $c { discard; }",
    "if $c { return; } $0",
    "if $c { return $e; } $0",
    "$0 if $c { break; }",
    "if $c { continue; } $0",
    "$0 _ = $e;",
    "$0 $n = $e;",
    "$0 $n = $n;",
    "$0 $n += $e;",
    "$0 $n++;",
    "$0 $n[$e] = $e;",
    "$0 $n.x = $e;",
    "$0 { var $v = $n; $v = $e; $n = $v; }",
    "$0 { let $v = &$n; *$v = *$v; }",
    "$0 { let $n = $e; $s }",
    "$0 { var $v: $t; $n = $v; }",
    "$0 workgroupBarrier();",
    "$0 const_assert $e == $e;",
    "$v();#fn $v() { $0 }",
    "$0 $v(&$n);#fn $v(p: ptr<function, $t>) { *p = $t(); }",
    "$0 $v(&$n);#fn $v(p: ptr<workgroup, $t>) { let v = *p; *p = v; }",
    "$0 $v(&$n);#fn $v(p: ptr<storage, $t, read_write>) { let v = *p; *p = v; }",
    "$0 $v(&$n);#fn $v(p: ptr<private, $t>) { *p = $t(); }",
    "$0 $v($n);#fn $v(p: $t) { _ = p; $s }",
    "@diagnostic(off, derivative_uniformity) { $0 }",
};

static const char *const type_phrases[] = {
    "$t",
    "array<$0, $i>",
    "array<$0, 2>",
    "array<$0>",
    "array<$0, $v>#override $v = 4;",
    "vec3<$0>",
    "atomic<$0>",
    "ptr<function, $0>",
    "binding_array<$0, $i>",
    "$v#alias $v = $0;",
    "$v#struct $v { m: $0 }",
    "$v#struct $v { a: $t, @align(16) m: $0 }",
};

static const char *const member_phrases[] = {
    "$0, $v: $t",
    "$v: $t, $0",
    "@align($i) $0",
    "@size($i) $0",
    "@invariant $0",
    "@interpolate(flat) $0",
    "$0, @location($i) $v: $t",
    "$0, @builtin(frag_depth) $v: f32",
    "$0, @builtin(sample_mask) $v: u32",
};

static const char *const declaration_phrases[] = {
    "enable f16; $0",
    "enable subgroups; $0",
    "diagnostic(off, derivative_uniformity); $0",
    "diagnostic(warning, subgroup_uniformity); $0",
    "$0 @compute @workgroup_size($i, $e) fn $v() { $s }",
    "$0 @compute @workgroup_size(1) fn $v() { $s $s }",
    "$0 @fragment fn $v() { $s $s }",
    "$0 @fragment fn $v() -> @builtin(frag_depth) f32 { $s return 0; }",
    "$0 @vertex fn $v() -> @builtin(position) vec4f { $s return vec4f(); }",
    "$0 var<immediate> $v: $t;",
};

static const char *const option_phrases[] = {
    " $w",
    " $w",
    " $w",
    " $w",
    " $w",
    " spec_constants",
    " target=$d",
    " target=2",
    " target=3",
    " text=$d",
    " text=$d",
    " strip_names",
    " language_version=$d$d",
    " vendor=$d",
    " spirv_version=14",
    " spirv_version=16",
    " spirv_version=1$d",
    " target=2 spirv_version=13",
    " entry=$d",
    " sdl3 entry=$d text=0",
    " sdl3 entry=$d text=3",
    " entry_name=$n",
    " keep_names=$n",
    " keep_names=$n,$n,$n",
    " override=$d:$f",
    " override=$d:$f",
    " override_key=$n",
    " override_key=$i",
    " remap=$d:$d:$d:$d",
    " remap=0:$d:$i:$i",
    " line=$i:$i:$n",
    " line=$d:$i",
    " file_name=$e",
    " flag=F$d",
    " constant=C$d=$i",
    " language_features=",
    " language_features=pointer_composite_access,$n",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

#define PHRASES(kind, items) kind, items, COUNT(items)

static const char *const condition_phrases[] = {
    "@if(F$d) $0",
    "@if(!F$d) $0",
    "@if(F$d || !F$d) $0 @elif(F$d && true) $0 @else $0",
    "@if(!F$d) { $0 } @else { $0 }",
    "@if(true) { $0 }",
    "@if(false) $0 /* between */ @else $0 // after\n",
    "public $0",
    "private $0",
};

static const char *const path_phrases[] = {
    "package::main::$0", "package::a::$0", "super::b::$0", "lib::$0", "constants::C$d", "package::a::$n",
};

static const char *const import_phrases[] = {
    "import package::a::$n as $n; $0",
    "import package::{b::{$n, *}, main::$n as $v}; $0",
    "public import super::a::$n; $0",
    "@if(F$d) import lib::*; $0",
    "@diagnostic(off, wildcard_shadow) $0",
    "@!wildcardable; $0",
    "$0#\nconst $n = 1;",
    "$0#\nstruct $n { $n: $t }",
};

const Phrases *choose_wesl_phrases(void) {
    static const Phrases sets[] = {
        {PHRASES(STATEMENT, condition_phrases)}, {PHRASES(STATEMENT, condition_phrases)},
        {PHRASES(MEMBER, condition_phrases)},    {PHRASES(DECLARATION, condition_phrases)},
        {PHRASES(NAME, path_phrases)},           {PHRASES(DECLARATION, import_phrases)},
    };
    return &sets[choose(COUNT(sets))];
}

const Phrases *choose_phrases(void) {
    static const Phrases sets[] = {
        {PHRASES(NUMBER, number_phrases)},
        {PHRASES(NAME, expression_phrases)},
        {PHRASES(EXPRESSION, expression_phrases)},
        {PHRASES(EXPRESSION, expression_phrases)},
        {PHRASES(STATEMENT, statement_phrases)},
        {PHRASES(STATEMENT, statement_phrases)},
        {PHRASES(TYPE, type_phrases)},
        {PHRASES(MEMBER, member_phrases)},
        {PHRASES(DECLARATION, declaration_phrases)},
    };
    return &sets[choose(COUNT(sets))];
}

const char *choose_option_phrase(void) {
    return option_phrases[choose(COUNT(option_phrases))];
}

static Text word_at(const char *start) {
    start += *start == ' ';
    return (Text){start, strcspn(start, " ")};
}

Text choose_word(const char *list) {
    Text chosen = word_at(list);
    size_t count = 0;
    for (Text word = chosen; word.length; word = word_at(end_of(word)))
        if (choose(++count) == 0)
            chosen = word;
    return chosen;
}

const char *choose_family_of(Text word) {
    const char *chosen = NULL;
    size_t count = 0;
    for (size_t i = 0; i < COUNT(families); i++)
        for (Text member = word_at(families[i]); member.length; member = word_at(end_of(member)))
            if (same_text(member, word) && choose(++count) == 0)
                chosen = families[i];
    return chosen;
}
