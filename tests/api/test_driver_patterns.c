// The output avoids what shipping drivers get wrong. Each pattern has a specimen, which shows that the search
// can find it, and shaders that would have it if they were translated word for word. The run-time tests
// search all of their modules too.

#include "../run/sanitizer/editor.h"
#include "../run/vulkan/driver_patterns.h"
#include "../run/vulkan/targets.h"
#include "../run/vulkan/validator.h"
#include "samples.h"

#define MESA_VERSION(major, minor) ((major) << 22 | (minor) << 12)

// ---- Specimens ----

// Only the instructions that a search looks at: these are not whole modules.
#define SPECIMEN_TYPES                                                                                     \
    "%glsl = OpExtInstImport \"GLSL.std.450\" %bool = OpTypeBool %u32 = OpTypeInt 32 0 "                   \
    "%i32 = OpTypeInt 32 1 %f32 = OpTypeFloat 32 %f16 = OpTypeFloat 16 %vec2f = OpTypeVector %f32 2 "      \
    "%mat2x2f = OpTypeMatrix %vec2f 2 %image = OpTypeImage %f32 2D 0 0 0 1 Unknown "                       \
    "%sampled = OpTypeSampledImage %image %shared = OpTypePointer Workgroup %u32 %0u = OpConstant %u32 0 " \
    "%u = OpUndef %u32 %i = OpUndef %i32 %f = OpUndef %f32 %h = OpUndef %f16 %v = OpUndef %vec2f "

// NOLINTBEGIN(bugprone-suspicious-missing-comma): the long ones take several lines
static const char *const specimens[DRIVER_PATTERN_COUNT] = {
    [UNIFORM_COMPONENT] = "%block = OpTypeStruct %vec2f %outer = OpTypePointer Uniform %block "
                          "%inner = OpTypePointer Uniform %f32 %buffer = OpVariable %outer Uniform "
                          "%r = OpAccessChain %inner %buffer %0u %0u",
    [DEPTH_IMAGE] = "%r = OpTypeImage %f32 2D 1 0 0 1 Unknown",
    [EARLY_RETURN] = "OpReturnValue %u %later = OpLabel OpUnreachable OpFunctionEnd",
    [SIGNED_WRAPPING] = "%r = OpIMul %u32 %u %i",
    [VECTOR_QUANTIZE] = "%r = OpQuantizeToF16 %vec2f %v",
    [VECTOR_MIN_MAX] = "%r = OpExtInst %vec2f %glsl NMax %v %v",
    [MATRIX_PARAMETER] = "%holder = OpTypeStruct %f32 %mat2x2f %r = OpFunctionParameter %holder",
    [NAMED_STAGE_IO] = "OpName %r \"r\" %input = OpTypePointer Input %f32 %r = OpVariable %input Input",
    [HANDLE_PARAMETER] = "%handle = OpTypePointer UniformConstant %image %r = OpFunctionParameter %handle",
    [NATIVE_BYTE_PACKING] = "%vec4f = OpTypeVector %f32 4 %r = OpExtInst %vec4f %glsl UnpackSnorm4x8 %u",
    [NATIVE_ZEROING] = "%r = OpVariable %shared Workgroup %0u",
    [FAR_SELECTORS] = "OpSwitch %i %end 0 %end -1 %end %end = OpLabel",
    [WORKGROUP_ATOMIC_STORE] = "%r = OpVariable %shared Workgroup OpAtomicStore %r %u %0u %u",
    [UNSIGNED_ZERO_TEST] = "%r = OpINotEqual %bool %0u %u",
    [NESTED_EXTREME] = ("%inner = OpGroupNonUniformFMax %f32 %u Reduce %f "
                        "%r = OpGroupNonUniformFMin %f32 %u Reduce %inner"),
    [F16_CLAMP] = "%r = OpExtInst %f16 %glsl NClamp %h %h %h",
    [F16_BROADCAST] = "%r = OpGroupNonUniformBroadcast %f16 %u %h %0u",
    [SIGNED_UMIN] = "%r = OpExtInst %u32 %glsl UMin %i %u",
    [FLAT_COMPARISON] = "%pair = OpUndef %sampled %r = OpImageSampleDrefImplicitLod %f32 %pair %v %f",
    [FLOAT_SIGN] = "%r = OpExtInst %f32 %glsl Length %f",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

static void each_search_finds_its_own_specimen(void **state) {
    (void)state;
    for (DriverPattern shown = 0; shown < DRIVER_PATTERN_COUNT; shown++) {
        Words specimen = assemble_spirv(scratch_text("%s%s", SPECIMEN_TYPES, specimens[shown]));
        for (DriverPattern sought = 0; sought < DRIVER_PATTERN_COUNT; sought++)
            if (has_driver_pattern(specimen, sought) != (sought == shown))
                fail_msg("search %d is wrong about '%s'", (int)sought, specimens[shown]);
    }
}

// ---- Shaders ----

// A body reads and writes the members of `s`.
static const char declarations[] =
    "struct State { u: vec4u, i: vec4i, f: vec4f, h: vec4h, m: mat2x2f, list: array<vec4f, 4> }"
    "struct Tight { items: array<f32, 3> }"
    "@group(0) @binding(0) var<storage, read_write> s: State;"
    "@group(0) @binding(1) var<uniform> given: State;"
    "@group(0) @binding(2) var<uniform> tight: Tight;"
    "@group(0) @binding(3) var image: texture_2d<f32>;"
    "@group(0) @binding(4) var video: texture_external;"
    "@group(0) @binding(5) var shadow: texture_depth_2d;"
    "@group(0) @binding(6) var shadows: texture_depth_2d_array;"
    "@group(0) @binding(7) var filtering: sampler;"
    "@group(0) @binding(8) var comparing: sampler_comparison;"
    "@group(0) @binding(9) var canvas: texture_storage_2d_array<r32float, read_write>;"
    "var<workgroup> pooled: array<atomic<i32>, 200>;"
    "override flag: bool = true;";

typedef struct Bait {
    const char *body;
    const char *functions;
} Bait;

static const char *source_of(Bait bait) {
    return scratch_text("enable f16%s; %s %s @compute @workgroup_size(8) fn main() { %s }",
                        strstr(bait.body, "subgroup") ? ", subgroups" : "", declarations,
                        bait.functions ? bait.functions : "", bait.body);
}

static Words words_in(const tinge_output *output) {
    return (Words){output->words, output->word_count};
}

static Words translated(Bait bait, const tinge_spirv_options *options) {
    return words_in(compiled(source_of(bait), options));
}

static size_t count_in(Bait bait, const char *part) {
    return occurrences(compiled(source_of(bait), NULL), part);
}

// No pattern may be left, on any target: the cure for one must not bring in another.
static void expect_clean_for(uint32_t vendor_id, Bait bait) {
    for (size_t i = 0; i < TARGET_COUNT; i++) {
        tinge_target target = (tinge_target)i;
        if (target == TINGE_VULKAN_1_0 && strstr(bait.body, "subgroup"))
            continue;
        Words module = translated(bait, OPTIONS(.target = target, .driver.vendor_id = vendor_id));
        const char *found = find_driver_pattern(module, vendor_id);
        if (found)
            fail_msg("for \"%s\", %s and vendor %#x, %s", bait.body, targets[target].name, vendor_id, found);
    }
}

static void expect_clean(const char *body, const char *functions) {
    static const uint32_t vendors[] = {0, TINGE_VENDOR_QUALCOMM, TINGE_VENDOR_AMD};
    for (size_t i = 0; i < COUNT(vendors); i++)
        expect_clean_for(vendors[i], (Bait){body, functions});
    clean_up(NULL);
}

// ---- What every module avoids ----

static void uniform_vectors_are_loaded_whole(void **state) {
    (void)state;
    expect_clean("s.f.x = given.f.y + given.f[s.u.x] + given.list[s.u.y].z + f32(given.h.w);", NULL);
    expect_clean("s.f.x = given.m[1].x + given.m[s.u.x][s.u.y];", NULL);
    expect_clean("s.f.x = tight.items[1] + tight.items[s.u.x];", NULL);
    expect_clean("s.f.x = part(&given.f);", "fn part(p: ptr<uniform, vec4f>) -> f32 { return p.z; }");
}

static void images_have_no_depth(void **state) {
    (void)state;
    expect_clean("s.f.x = textureLoad(shadow, s.u.xy, 0) + textureLoad(shadows, s.u.xy, 1, 0);", NULL);
    expect_clean("s.f = textureGatherCompare(shadow, comparing, s.f.xy, 0.5);", NULL);
}

static void functions_return_at_their_end(void **state) {
    (void)state;
    static const char *const bodies[] = {
        "if n > 1 { return 1; } return 2;",
        "if n > 1 { return 1; } else { return 2; }",
        "switch n { case 1: { return 1; } default: { return 2; } }",
        "loop { s.u.y++; if s.u.y > n { return 1; } }",
        "loop { return n; }",
        "for (var i = 0u; i < n; i++) { switch i { case 7: { return i; } default: { s.u.y++; } } } return 0;",
    };
    for (size_t i = 0; i < COUNT(bodies); i++)
        expect_clean("s.u.x = f(s.u.x);", scratch_text("fn f(n: u32) -> u32 { %s }", bodies[i]));
    expect_clean("f(); workgroupBarrier();", "fn f() { if s.u.x > 1 { return; } s.u.y++; }");
}

static void integers_wrap_as_unsigned(void **state) {
    (void)state;
    expect_clean("s.i = ((s.i + s.i.yzwx) * s.i.x - s.i.wzyx) << s.u; s.i.x = -s.i.y; s.i.z++;", NULL);
    expect_clean("for (var i = s.i.x; i < 9; i++) { s.i.y -= i; }", NULL);
    expect_clean("s.i.x = dot(s.i, s.i) + s.i.y % s.i.z + dot4I8Packed(s.u.x, s.u.y);", NULL);
    expect_clean("s.i = unpack4xI8(pack4xI8(s.i) + pack4xI8Clamp(s.i)) + countLeadingZeros(s.i);", NULL);
    expect_clean("s.f = textureLoad(image, s.i.xy, s.i.z) + textureLoad(video, s.i.xy);", NULL);
}

static void float_vectors_are_limited_by_component(void **state) {
    (void)state;
    expect_clean("s.f = quantizeToF16(s.f);", NULL);
    expect_clean("s.f = min(s.f, s.list[0]) + max(s.f, s.list[1]) + clamp(s.f, s.list[2], s.list[3]);", NULL);
    expect_clean("s.f = saturate(s.f) + smoothstep(s.list[0], s.list[1], s.f);", NULL);
    expect_clean("s.i = vec4i(s.f) + vec4i(s.h); s.u = vec4u(s.f) + vec4u(s.h);", NULL);
    expect_clean("s.f = textureSampleBaseClampToEdge(image, filtering, s.f.xy);", NULL);
    expect_clean("s.f = textureSampleBaseClampToEdge(video, filtering, s.f.xy);", NULL);
}

static void f16_is_clamped_by_min_and_max(void **state) {
    (void)state;
    expect_clean("s.h = saturate(s.h) + clamp(s.h, s.h.yzwx, s.h.wzyx) + saturate(s.h.x);", NULL);
}

static void matrices_are_passed_by_pointer(void **state) {
    (void)state;
    expect_clean("s.f.x = f(s.m);", "fn f(m: mat2x2f) -> f32 { return determinant(m); }");
    expect_clean("s.m = f(array(s.m, given.m));", "fn f(a: array<mat2x2f, 2>) -> mat2x2f { return a[1]; }");
    expect_clean("s.u = f(Holder(s.u, s.m));",
                 "struct Holder { u: vec4u, m: mat2x2f } fn f(h: Holder) -> vec4u { return h.u; }");
}

static void textures_and_samplers_are_not_passed(void **state) {
    (void)state;
    expect_clean("s.f = frame(video);",
                 "fn frame(t: texture_external) -> vec4f { return textureLoad(t, s.u.xy); }");
    Bait bait = {"s.f = outer(image, filtering);",
                 "fn inner(t: texture_2d<f32>, p: sampler) -> vec4f {"
                 "    return textureSampleLevel(t, p, s.f.xy, 0);"
                 "}"
                 "fn outer(t: texture_2d<f32>, p: sampler) -> vec4f { return inner(t, p); }"};
    expect_clean(bait.body, bait.functions);
    assert_null(find_driver_pattern(translated(bait, OPTIONS(.combine_samplers = true)), 0));
}

static void stage_inputs_and_outputs_have_no_names(void **state) {
    (void)state;
    static const char source[] =
        "struct Varyings { @builtin(position) place: vec4f, @location(0) tint: vec4f }"
        "@vertex fn vertex(@location(0) corner: vec4f) -> Varyings { return Varyings(corner, corner); }"
        "@fragment fn fragment(v: Varyings) -> @location(0) vec4f { return v.tint * v.place; }" KERNEL(
            "o = index;");
    assert_null(find_driver_pattern(words_in(compiled(source, NULL)), 0));
    assert_null(find_driver_pattern(words_in(compiled(source, OPTIONS(.debug_info = true))), 0));
}

static void bytes_are_packed_by_arithmetic(void **state) {
    (void)state;
    expect_clean("s.u.x = pack4x8snorm(s.f) + pack4x8unorm(s.f);", NULL);
    expect_clean("s.f = unpack4x8snorm(s.u.x) + unpack4x8unorm(s.u.y);", NULL);
}

static void workgroup_memory_is_zeroed_and_stored_safely(void **state) {
    (void)state;
    expect_clean("s.i.x = atomicLoad(&pooled[s.u.x]);", NULL);
    expect_clean("atomicStore(&pooled[1], s.i.x);", NULL);
    expect_clean("mark(&pooled[s.u.x]);", "fn mark(p: ptr<workgroup, atomic<i32>>) { atomicStore(p, 1); }");
}

static void selectors_lie_close_together(void **state) {
    (void)state;
    expect_clean("switch s.i.x { case -1: { s.u.x = 1; } case 0: { s.u.y = 1; } default: {} }", NULL);
    expect_clean("switch s.u.x { case 5, 65541: { s.u.x = 1; } default: { s.u.y = 1; } }", NULL);
    assert_int_equal(
        count_in((Bait){.body = "switch s.u.x { case 5, 65540: { s.u.x = 1; } default: {} }"}, "OpSelect "),
        0);
}

static void unsigned_numbers_are_not_tested_for_zero(void **state) {
    (void)state;
    expect_clean("if s.u.x == 0 || 0 != s.u.y { s.u.z = 1; }", NULL);
    expect_clean("s.i = select(s.i, vec4(1), (s.u == vec4(0)) | (vec4u() != s.u.yzwx));", NULL);
    expect_clean("s.i = select(s.i, vec4(1), vec4<bool>(s.u)); s.u /= s.u.yzwx;", NULL);
    expect_clean("s.u = firstLeadingBit(s.u) + countTrailingZeros(s.u) + countLeadingZeros(s.u);", NULL);
}

static void subgroup_extremes_are_not_nested(void **state) {
    (void)state;
    expect_clean("s.f = subgroupMin(subgroupMax(s.f));", NULL);
    expect_clean("let least = subgroupMin(s.i.x); s.i.y = subgroupMax(subgroupMin(least));", NULL);
    expect_clean("var most = subgroupMax(s.u.x); most = subgroupMax(most); s.u.y = most;", NULL);
    // Invocations leave this loop with the results of different passes, so both calls are needed.
    Bait bait = {.body = "var least = 0; @diagnostic(off, subgroup_uniformity) loop {"
                         "    least = subgroupMin(s.i.x); continuing { break if least == s.i.x; }"
                         "}"
                         "@diagnostic(off, subgroup_uniformity) { s.i.y = subgroupMax(least); }"};
    assert_int_equal(count_in(bait, "OpGroupNonUniformSMax"), 1);
}

static void f16_is_broadcast_as_bits(void **state) {
    (void)state;
    expect_clean("s.h = subgroupBroadcast(s.h, 1) + subgroupBroadcast(s.h.x, 2);", NULL);
    expect_clean("s.h = subgroupBroadcast(s.h.xy, 1).xyxy + subgroupBroadcast(s.h.xyz, 2).xyzz;", NULL);
}

// naga's reader refuses the mixture.
static void umin_takes_unsigned_types(void **state) {
    (void)state;
    expect_clean("s.f = s.list[s.i.x] + s.m[s.i.y][s.i.z];", NULL);
    expect_clean("s.f = textureLoad(canvas, s.i.xy, s.i.z) + textureLoad(shadows, s.i.xy, s.i.z, s.i.w);",
                 NULL);
    expect_clean("s.i = countTrailingZeros(s.i) + extractBits(s.i, s.u.x, s.u.y);", NULL);
}

static void loop_guards_count_down(void **state) {
    (void)state;
    Bait bait = {.body = "while s.f.x < 7 { s.f.x *= 3; }"};
    assert_int_equal(count_in(bait, "OpConstantComposite %v2uint %uint_4294967295 %uint_4294967295"), 1);
    assert_int_equal(count_in(bait, "OpISub %v2uint"), 1);
    assert_int_equal(count_in(bait, "OpIAdd"), 0);
    expect_clean(bait.body, NULL);
}

static void countdowns_to_an_unknown_limit_have_no_inclusive_test(void **state) {
    (void)state;
    static const char *const bodies[] = {
        "for (var i = 5u; i >= s.u.x; i--) { s.f.x += 1; }",
        "for (var i = 5; i >= s.i.x; i--) { s.f.x += 1; }",
        "for (var i = 5; s.i.x <= i; i -= 2) { s.f.x += 1; }",
        "var i = 5; loop { if i < s.i.x { break; } s.f.x += 1; i--; }",
    };
    for (size_t i = 0; i < COUNT(bodies); i++) {
        Bait bait = {.body = bodies[i]};
        assert_int_equal(count_in(bait, "GreaterThan %bool"), 1);
        assert_int_equal(count_in(bait, "OpIEqual %bool"), 1);
        assert_int_equal(count_in(bait, "ThanEqual %bool") + count_in(bait, "OpSLessThan %bool"), 0);
        expect_clean(bait.body, NULL);
    }
    Bait to_constant = {.body = "for (var i = s.i.x; i >= 1; i--) { s.f.x += 1; }"};
    assert_int_equal(count_in(to_constant, "OpSGreaterThanEqual %bool"), 1);
}

static void a_named_entry_point_is_alone_in_its_module(void **state) {
    (void)state;
    static const char source[] = "@fragment fn other() { o = 2; }" KERNEL("o = 1;");
    assert_int_equal(occurrences(compiled(source, NULL), "OpEntryPoint"), 2);
    const tinge_output *output = compiled(source, OPTIONS(.entry_point = "other"));
    assert_int_equal(occurrences(output, "OpEntryPoint"), 1);
    assert_int_equal(occurrences(output, "OpEntryPoint Fragment"), 1);
    assert_int_equal(occurrences(output, "OpFunctionEnd"), 1);
}

// ---- What only one driver's modules avoid ----

static bool has_for(tinge_driver driver, const char *body, DriverPattern pattern) {
    return has_driver_pattern(translated((Bait){.body = body}, OPTIONS(.driver = driver)), pattern);
}

static void comparisons_are_gathered_for_qualcomm(void **state) {
    (void)state;
    static const char *const bodies[] = {
        "s.f.x = textureSampleCompareLevel(shadow, comparing, s.f.xy, s.f.z);",
        "s.f.x = textureSampleCompareLevel(shadows, comparing, s.f.xy, s.i.x, s.f.z, vec2(1, -1));",
    };
    for (size_t i = 0; i < COUNT(bodies); i++) {
        expect_clean(bodies[i], NULL);
        assert_true(has_for((tinge_driver){0}, bodies[i], FLAT_COMPARISON));
        assert_true(has_for((tinge_driver){.vendor_id = TINGE_VENDOR_AMD}, bodies[i], FLAT_COMPARISON));
    }
    const tinge_output *output = compiled("@group(0) @binding(0) var t: texture_depth_2d;"
                                          "@group(0) @binding(1) var c: sampler_comparison;"
                                          "@fragment fn main(@location(0) v: vec3f) -> @location(0) f32 {"
                                          "    return textureSampleCompare(t, c, v.xy, v.z);"
                                          "}",
                                          OPTIONS(.driver.vendor_id = TINGE_VENDOR_QUALCOMM));
    assert_null(find_driver_pattern(words_in(output), TINGE_VENDOR_QUALCOMM));
    assert_int_equal(occurrences(output, "OpImageDrefGather"), 1);
}

static void signs_are_bits_for_mesa_on_amd(void **state) {
    (void)state;
    static const char *const bodies[] = {
        "s.f = -s.f;",
        "s.f = abs(s.f);",
        "s.f.x = length(s.f.y);",
        "s.f.x = distance(s.f.y, s.f.z);",
        "s.h.x = -s.h.y;",
        "s.h = abs(s.h.xyz).xyzz;",
        "s.h.x = length(s.h.y);",
        "s.h.x = distance(s.h.y, s.h.z);",
    };
    for (size_t i = 0; i < COUNT(bodies); i++) {
        expect_clean(bodies[i], NULL);
        assert_true(has_for((tinge_driver){0}, bodies[i], FLOAT_SIGN));
    }
    // AMD's own drivers number their versions from 2.0.
    static const struct {
        tinge_driver driver;
        bool is_cured;
    } rows[] = {
        {{TINGE_VENDOR_AMD, 0, MESA_VERSION(17, 0)}, true},
        {{TINGE_VENDOR_AMD, 0, MESA_VERSION(24, 9)}, true},
        {{TINGE_VENDOR_AMD, 0, MESA_VERSION(25, 2) + 99}, true},
        {{TINGE_VENDOR_AMD, 0, MESA_VERSION(25, 3)}, false},
        {{TINGE_VENDOR_AMD, 0, MESA_VERSION(26, 0)}, false},
        {{TINGE_VENDOR_AMD, 0, MESA_VERSION(2, 0) + 300}, false},
        {{TINGE_VENDOR_QUALCOMM, 0, MESA_VERSION(24, 0)}, false},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        assert_int_equal(has_for(rows[i].driver, bodies[0], FLOAT_SIGN), !rows[i].is_cured);
}

// ---- What SPIR-V leaves undefined ----

// Poison passes through OpLogicalAnd and OpLogicalOr, but not through the side that OpSelect passes over.
static void short_circuits_stop_poison(void **state) {
    (void)state;
    static const char *const conditions[] = {"d > 0 && 1 / d < r", "d > 0 || r > 1", "flag && d < r",
                                             "d < r || flag", "d > 0 && (r > 1 || r < d)"};
    for (size_t i = 0; i < COUNT(conditions); i++) {
        Bait bait = {.body = scratch_text("let d = s.f.x; let r = s.f.y; s.u.x = u32(%s);", conditions[i])};
        for (int keeps_overrides = 0; keeps_overrides < 2; keeps_overrides++) {
            const tinge_output *output =
                compiled(source_of(bait), OPTIONS(.spec_constants = keeps_overrides));
            assert_int_equal(occurrences(output, "LogicalAnd") + occurrences(output, "LogicalOr"), 0);
            assert_int_equal(occurrences(output, "OpBranchConditional"), 0);
        }
    }
}

static void functions_with_a_domain_are_branched_around(void **state) {
    (void)state;
    static const char *const calls[] = {"sqrt(d)", "inverseSqrt(d)", "log(d)",   "log2(d)",  "pow(d, d)",
                                        "asin(d)", "acos(d)",        "acosh(d)", "atanh(d)", "atan2(d, d)"};
    for (size_t i = 0; i < COUNT(calls); i++) {
        Bait bait = {.body = scratch_text("let d = s.f.x; s.u.x = u32(d > 0 && %s < 1);", calls[i])};
        if (count_in(bait, "OpBranchConditional") != 1)
            fail_msg("%s runs whatever the left side is", calls[i]);
    }
}

// tests/run has the values, and its sanitizer watches the operands.
static void shuffles_stay_within_the_subgroup(void **state) {
    (void)state;
    static const struct {
        const char *call;
        const char *guard;
    } rows[] = {
        {"subgroupShuffle(s.f, s.u.x)", "OpBitwiseAnd"}, {"subgroupShuffleXor(s.f, 64)", "OpBitwiseAnd"},
        {"subgroupShuffleUp(s.f, 1)", "OpSelect "},      {"subgroupShuffleDown(s.f, 1)", "OpSelect "},
        {"subgroupBroadcast(s.f, 64)", "OpSelect "},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        Bait bait = {.body = scratch_text("s.f = %s;", rows[i].call)};
        assert_int_not_equal(count_in(bait, rows[i].guard), 0);
        expect_clean(bait.body, NULL);
    }
}

// ---- Copies ----

typedef struct Copies {
    size_t outside_loops;
    size_t inside_loops;
} Copies;

// Counts the stores of arrays, matrices and structs. A loop's blocks all come before its merge block.
static Copies count_copies(Words module) {
    Editor editor = open_editor(module);
    Copies copies = {0};
    const uint32_t *loop_end = module.items;
    for (const uint32_t *at = module.items + HEADER_WORDS; at < module.items + module.count;
         at += word_count(at)) {
        if (opcode_of(at) == SpvOpLoopMerge && at > loop_end)
            loop_end = definition_of(&editor, at[1]);
        SpvOp stored = opcode_of(at) == SpvOpStore ? opcode_of(type_of(&editor, at[2])) : SpvOpNop;
        if (stored == SpvOpTypeArray || stored == SpvOpTypeMatrix || stored == SpvOpTypeStruct)
            ++*(at < loop_end ? &copies.inside_loops : &copies.outside_loops);
    }
    return copies;
}

#define EACH_PASS(statement) "for (var i = 0u; i < s.u.x; i++) {" statement "}"

static void indexed_values_are_copied_once(void **state) {
    (void)state;
    static const struct {
        Bait bait;
        Copies copies;
    } rows[] = {
        {{"let a = s.list;" EACH_PASS("s.f += a[i] * a[i + 1];") "s.f += a[s.u.y];", NULL}, {1, 0}},
        {{"let m = s.m;" EACH_PASS("s.f.x += m[i].y;"), NULL}, {1, 0}},
        {{"f(s.list);", "fn f(a: array<vec4f, 4>) {" EACH_PASS("s.f += a[i];") "}"}, {1, 0}},
        {{"f(Rows(s.u.y, s.list));",
          "struct Rows { n: u32, a: array<vec4f, 4> } fn f(r: Rows) {" EACH_PASS("s.f += r.a[i];") "}"},
         {1, 0}},
        {{"let row = array(s.list, s.list); let a = array(row, row);" EACH_PASS("s.f += a[i][s.u.y][s.u.z];"),
          NULL},
         {1, 0}},
        {{"let a = array(s.m, s.m);" EACH_PASS("if i > 2 { s.f.x += a[i][s.u.y][s.u.z]; }"), NULL}, {1, 0}},
        // This one is new on each pass.
        {{EACH_PASS("let a = s.list; s.list[0] += a[i] + a[i + 1];"), NULL}, {0, 1}},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        Copies copies = count_copies(translated(rows[i].bait, NULL));
        if (copies.outside_loops != rows[i].copies.outside_loops ||
            copies.inside_loops != rows[i].copies.inside_loops)
            fail_msg("\"%s\" makes %zu copies outside loops, and %zu inside", rows[i].bait.body,
                     copies.outside_loops, copies.inside_loops);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_search_finds_its_own_specimen),
        TEST(uniform_vectors_are_loaded_whole),
        TEST(images_have_no_depth),
        TEST(functions_return_at_their_end),
        TEST(integers_wrap_as_unsigned),
        TEST(float_vectors_are_limited_by_component),
        TEST(f16_is_clamped_by_min_and_max),
        TEST(matrices_are_passed_by_pointer),
        TEST(textures_and_samplers_are_not_passed),
        TEST(stage_inputs_and_outputs_have_no_names),
        TEST(bytes_are_packed_by_arithmetic),
        TEST(workgroup_memory_is_zeroed_and_stored_safely),
        TEST(selectors_lie_close_together),
        TEST(unsigned_numbers_are_not_tested_for_zero),
        TEST(subgroup_extremes_are_not_nested),
        TEST(f16_is_broadcast_as_bits),
        TEST(umin_takes_unsigned_types),
        TEST(loop_guards_count_down),
        TEST(countdowns_to_an_unknown_limit_have_no_inclusive_test),
        TEST(a_named_entry_point_is_alone_in_its_module),
        TEST(comparisons_are_gathered_for_qualcomm),
        TEST(signs_are_bits_for_mesa_on_amd),
        TEST(short_circuits_stop_poison),
        TEST(functions_with_a_domain_are_branched_around),
        TEST(shuffles_stay_within_the_subgroup),
        TEST(indexed_values_are_copied_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
