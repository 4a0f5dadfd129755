// Where HLSL, MSL and GLSL bind each resource, by the rules of docs/reflection.md.

#include "../limits/pattern.h"
#include "samples.h"

#define REMAPS(...)                                 \
    .remaps = (tinge_binding_remap[]){__VA_ARGS__}, \
    .remap_count = sizeof((tinge_binding_remap[]){__VA_ARGS__}) / sizeof(tinge_binding_remap)

#define ASSERT_SLOTS(source, wanted, ...) \
    assert_string_equal(slots(written(source, TEXT_OPTIONS(__VA_ARGS__))), wanted)
#define ASSERT_TEXT_REFUSED(source, part, ...) \
    assert_contains(text_refusal(source, TEXT_OPTIONS(__VA_ARGS__)), part)

static void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("'%s' is not in: %s", part, text);
}

static int compare_texts(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

// Each as NAME=SLOT, in the order of names: "image+linear=2", "camera=b0", or with a space "camera=b0/1".
static const char *slots(const tinge_output *output) {
    static const char *const roles[] = {
        [TINGE_ROLE_EXTERNAL_PLANE] = ".plane", [TINGE_ROLE_EXTERNAL_PARAMETERS] = ".parameters",
        [TINGE_ROLE_IMMEDIATE] = "~immediate",  [TINGE_ROLE_NUM_WORKGROUPS] = "~groups",
        [TINGE_ROLE_FIRST_INDICES] = "~first",  [TINGE_ROLE_BUFFER_SIZES] = "~sizes",
        [TINGE_ROLE_TEXTURE_COUNTS] = "~counts"};
    const char **items = scratch((output->binding_count + 1) * sizeof *items);
    for (size_t i = 0; i < output->binding_count; i++) {
        const tinge_binding *item = &output->bindings[i];
        items[i] = scratch_text("%s%s%s=%.1s%u%s", item->role < TINGE_ROLE_IMMEDIATE ? item->name : "",
                                roles[item->role] ? roles[item->role] : "",
                                item->sampler_name ? scratch_text("+%s", item->sampler_name) : "",
                                &item->register_class, item->point.binding,
                                item->point.group ? scratch_text("/%u", item->point.group) : "");
    }
    qsort((void *)items, output->binding_count, sizeof *items, compare_texts);
    const char *text = "";
    for (size_t i = 0; i < output->binding_count; i++)
        text = scratch_text("%s%s%s", text, i ? " " : "", items[i]);
    return text;
}

// Out of order, with gaps, and with a variable that nothing uses.
static const char kinds[] =
    "@group(1) @binding(7) var<storage, read_write> out: f32;"
    "@group(1) @binding(2) var<uniform> late: f32;"
    "@group(0) @binding(9) var<uniform> early: f32;"
    "@group(0) @binding(1) var<uniform> unused: f32;"
    "@group(0) @binding(3) var<storage> in: f32;"
    "@group(0) @binding(4) var image: texture_2d<f32>;"
    "@group(0) @binding(5) var linear: sampler;"
    "@group(2) @binding(0) var canvas: texture_storage_2d<r32float, write>;"
    "@compute @workgroup_size(1) fn main() {"
    "  out = late + early + in;"
    "  textureStore(canvas, vec2(0), textureSampleLevel(image, linear, vec2(0.5), 0));"
    "}";

static void register_spaces_keep_group_and_binding(void **state) {
    (void)state;
    const char *wanted = "canvas=u0/2 early=b9 image=t4 in=t3 late=b2/1 linear=s5 out=u7/1";
    ASSERT_SLOTS(kinds, wanted, .target = TINGE_D3D12);
    ASSERT_SLOTS(kinds, wanted, .target = TINGE_D3D12_FXC);
}

static void other_targets_number_each_kind_densely(void **state) {
    (void)state;
    ASSERT_SLOTS(kinds, "canvas=u1 early=b0 image=t1 in=t0 late=b1 linear=s0 out=u0", .target = TINGE_D3D11);
    ASSERT_SLOTS(kinds, "canvas=1 early=1 image=0 in=0 late=2 linear=0 out=3", .target = TINGE_METAL);
    ASSERT_SLOTS(kinds, "canvas=0 early=0 image+linear=0 in=0 late=1 out=1", .target = TINGE_GLES_3_1);
}

static const char stages[] =
    "@group(0) @binding(0) var<uniform> work: f32;"
    "@group(0) @binding(1) var<uniform> tint: vec4f;"
    "@group(0) @binding(2) var<uniform> camera: vec4f;"
    "@group(0) @binding(3) var<uniform> time: f32;"
    "@group(1) @binding(0) var color: texture_2d<f32>;"
    "@group(1) @binding(1) var height: texture_2d<f32>;"
    "@group(1) @binding(2) var nearest: sampler;"
    "@group(1) @binding(3) var linear: sampler;"
    "@group(2) @binding(0) var<storage, read_write> out: f32;"
    "var<immediate> scale: f32;"
    "@compute @workgroup_size(1) fn update() { out = work * time * scale; }"
    "@vertex fn place() -> @builtin(position) vec4f {"
    "  return camera * time * scale + textureSampleLevel(height, linear, vec2(0.5), 0);"
    "}"
    "@fragment fn shade(@builtin(position) at: vec4f) -> @location(0) vec4f {"
    "  return tint * time * scale + textureSample(color, linear, at.xy) + textureSample(color, nearest, "
    "at.xy);"
    "}";

static void vertex_and_fragment_agree_and_compute_stands_alone(void **state) {
    (void)state;
    ASSERT_SLOTS(stages, "camera=b1 height=t1 linear=s1 time=b2 ~immediate=b3", TINGE_D3D11,
                 .entry_point = "place");
    ASSERT_SLOTS(stages, "color=t0 linear=s1 nearest=s0 time=b2 tint=b0 ~immediate=b3", TINGE_D3D11,
                 .entry_point = "shade");
    ASSERT_SLOTS(stages, "out=u0 time=b1 work=b0 ~immediate=b2", TINGE_D3D11, .entry_point = "update");
    ASSERT_SLOTS(stages, "camera=1 height+linear=2 time=2 ~immediate=3", TINGE_WEBGL2,
                 .entry_point = "place");
    ASSERT_SLOTS(stages, "color+linear=1 color+nearest=0 time=2 tint=0 ~immediate=3", TINGE_WEBGL2,
                 .entry_point = "shade");
}

static void different_variables_at_one_point_share_a_slot(void **state) {
    (void)state;
    const char *source =
        "@group(0) @binding(0) var<uniform> a: vec4f; @group(0) @binding(0) var<uniform> b: vec4f;"
        "@group(0) @binding(1) var<uniform> c: vec4f;"
        "@vertex fn place() -> @builtin(position) vec4f { return a; }"
        "@fragment fn shade() -> @location(0) vec4f { return b + c; }";
    ASSERT_SLOTS(source, "a=0", TINGE_METAL, .entry_point = "place");
    ASSERT_SLOTS(source, "b=0 c=1", TINGE_METAL, .entry_point = "shade");
}

static const char videos[] =
    "@group(0) @binding(0) var front: texture_external;"
    "@group(0) @binding(1) var back: texture_external;"
    "@group(0) @binding(5) var<uniform> unused: f32;"
    "var<immediate> scale: f32;"
    "@vertex fn place(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {"
    "  return textureLoad(back, vec2(i));"
    "}"
    "@fragment fn shade() -> @location(0) vec4f { return textureLoad(front, vec2(0)) * scale; }";

static void what_is_added_follows_the_source_in_every_stage(void **state) {
    (void)state;
    ASSERT_SLOTS(videos, "front.parameters=b7 front.plane=t6 front=t0 ~immediate=b10", TINGE_D3D12,
                 .entry_point = "shade");
    ASSERT_SLOTS(videos, "back.parameters=b9 back.plane=t8 back=t1 ~first=b12", TINGE_D3D12,
                 .entry_point = "place");
    ASSERT_SLOTS(videos, "front.parameters=b0 front.plane=t1 front=t0 ~immediate=b2", TINGE_D3D11,
                 .entry_point = "shade");
    ASSERT_SLOTS(videos, "back.parameters=b1 back.plane=t3 back=t2 ~first=b3", TINGE_D3D11,
                 .entry_point = "place");
}

static void both_planes_are_paired_in_glsl(void **state) {
    (void)state;
    const char *source =
        "@group(0) @binding(0) var video: texture_external;"
        "@group(0) @binding(1) var linear: sampler;"
        "@group(0) @binding(2) var height: texture_2d<f32>;"
        "@vertex fn place(@builtin(instance_index) i: u32) -> @builtin(position) vec4f {"
        "  return textureLoad(height, vec2(i), i);"
        "}"
        "@fragment fn shade(@builtin(position) at: vec4f) -> @location(0) vec4f {"
        "  return textureSampleBaseClampToEdge(video, linear, at.xy) * f32(textureNumLevels(height));"
        "}";
    ASSERT_SLOTS(source, "height=2 ~counts=2 ~first=1", TINGE_WEBGL2, .entry_point = "place");
    ASSERT_SLOTS(source, "height=2 video+linear=0 video.parameters=0 video.plane+linear=1 ~counts=2",
                 TINGE_WEBGL2, .entry_point = "shade");
}

static const char dispatch[] = "@group(0) @binding(2) var<storage, read_write> out: array<u32>;"
                               "@compute @workgroup_size(1) fn main(@builtin(num_workgroups) n: vec3u) { "
                               "out[0] = n.x * arrayLength(&out); }";

static void each_target_adds_only_the_buffers_that_it_needs(void **state) {
    (void)state;
    ASSERT_SLOTS(dispatch, "out=u2 ~groups=b4", .target = TINGE_D3D12);
    ASSERT_SLOTS(dispatch, "out=u0 ~groups=b0", .target = TINGE_D3D11);
    ASSERT_SLOTS(dispatch, "out=0 ~sizes=1", .target = TINGE_METAL);
    ASSERT_SLOTS(dispatch, "out=0", .target = TINGE_GL_4_3);
    const tinge_output *metal = written(dispatch, TEXT_OPTIONS(.target = TINGE_METAL));
    assert_int_equal(metal->bindings[0].size_index, 0);
    assert_int_equal(metal->bindings[1].size_index, -1);
    assert_int_equal(metal->bindings[1].type, TINGE_DESCRIPTOR_UNIFORM_BUFFER);
    assert_true(metal->bindings[1].declared);
    assert_int_equal(compiled(dispatch, NULL)->bindings[0].size_index, -1);
}

static void writable_resources_follow_the_colors_on_d3d11(void **state) {
    (void)state;
    const char *source = BUFFER "@fragment fn main() -> @location(2) f32 { o = 1; return 0; }";
    ASSERT_SLOTS(source, "o=u3", .target = TINGE_D3D11);
    ASSERT_SLOTS(source, "o=u0", .target = TINGE_D3D12_FXC);
    ASSERT_SLOTS(source, "o=u5", TINGE_D3D11, REMAPS({{0, 0}, {0, 5}}));
    ASSERT_TEXT_REFUSED(source, "slot 2, which an output takes", TINGE_D3D11, REMAPS({{0, 0}, {0, 2}}));
    ASSERT_SLOTS(BUFFER "@fragment fn main() -> @builtin(frag_depth) f32 { o = 1; return 0; }", "o=u1",
                 .target = TINGE_D3D11);
    ASSERT_SLOTS(BUFFER "@fragment fn main() { o = 1; }", "o=u0", .target = TINGE_D3D11);
}

static void numbering_goes_round_remaps_in_both_stages(void **state) {
    (void)state;
    ASSERT_SLOTS(stages, "camera=0 height+linear=2 time=2 ~immediate=3", TINGE_GL_4_3, "place",
                 REMAPS({{0, 2}, {0, 0}}));
    ASSERT_SLOTS(stages, "color+linear=1 color+nearest=0 time=2 tint=1 ~immediate=3", TINGE_GL_4_3, "shade",
                 REMAPS({{0, 2}, {0, 0}}));
    ASSERT_SLOTS(stages, "out=u0 time=b1 work=b0 ~immediate=b2", TINGE_D3D11, "update",
                 REMAPS({{0, 2}, {0, 0}}));
    // Registers of different classes do not collide.
    ASSERT_SLOTS(dispatch, "out=u1/3 ~groups=b1/3", TINGE_D3D12, REMAPS({{0, 2}, {3, 1}}, {{0, 4}, {3, 1}}));
}

static void reflection_says_how_to_move_each_binding(void **state) {
    (void)state;
    const struct {
        const char *source;
        tinge_text_options options;
    } cases[] = {{stages, {TINGE_GL_4_3, .entry_point = "shade"}},
                 {videos, {TINGE_D3D11, .entry_point = "place"}},
                 {videos, {TINGE_D3D12, .entry_point = "shade"}},
                 {dispatch, {.target = TINGE_METAL}}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        tinge_text_options options = cases[i].options;
        const tinge_output *before = written(cases[i].source, &options);
        for (size_t moved = 0; moved < before->binding_count; moved++) {
            options.remaps = &(tinge_binding_remap){before->bindings[moved].remap_from, {0, 11}};
            options.remap_count = 1;
            const tinge_output *after = written(cases[i].source, &options);
            for (size_t j = 0; j < after->binding_count; j++)
                assert_int_equal(after->bindings[j].point.binding == 11, j == moved);
        }
    }
}

static void wrong_remaps_are_refused(void **state) {
    (void)state;
    ASSERT_TEXT_REFUSED(kinds, "group 0, binding 3 is remapped twice", TINGE_METAL,
                        REMAPS({{0, 3}, {0, 1}}, {{0, 3}, {0, 2}}));
    ASSERT_TEXT_REFUSED(kinds, "moves group 0, binding 10, but the shader has nothing there", TINGE_METAL,
                        REMAPS({{0, 10}, {0, 1}}));
    ASSERT_TEXT_REFUSED(kinds, "'in' and 'early' both take slot 4", TINGE_METAL,
                        REMAPS({{0, 3}, {0, 4}}, {{0, 9}, {0, 4}}));
    ASSERT_TEXT_REFUSED(kinds, "'in' and 'image' both take slot 4", TINGE_D3D12, REMAPS({{0, 3}, {0, 4}}));
    ASSERT_TEXT_REFUSED(dispatch, "'out' and the added buffer", TINGE_METAL,
                        REMAPS({{0, 2}, {0, 4}}, {{0, 6}, {0, 4}}));
    ASSERT_TEXT_REFUSED(kinds, "has no register spaces", TINGE_D3D11, REMAPS({{0, 3}, {1, 0}}));
    ASSERT_TEXT_REFUSED(kinds, "'early' is remapped to slot 14", TINGE_D3D11, REMAPS({{0, 9}, {0, 14}}));
    ASSERT_TEXT_REFUSED(kinds, "slot 4294967295", TINGE_METAL, REMAPS({{0, 9}, {0, UINT32_MAX}}));
    written(kinds, TEXT_OPTIONS(TINGE_METAL, REMAPS({{0, 1}, {0, 0}}))); // an unused variable matches
}

static void too_few_slots_are_refused_at_the_variable(void **state) {
    (void)state;
    const char *pattern = "`N:@group(1) @binding(#) var<uniform> u#: u32;\n'" KERNEL("`N:o += u#;'");
    written(expand(pattern, 14), TEXT_OPTIONS(.target = TINGE_D3D11));
    written(expand(pattern, 15), TEXT_OPTIONS(.target = TINGE_D3D12_FXC));
    const char *messages = text_refusal(expand(pattern, 15), TEXT_OPTIONS(.target = TINGE_D3D11));
    assert_contains(messages, "shader.wgsl:15:37 error: there is no slot left for 'u14'");
    assert_contains(messages, "11 has only 14 ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(register_spaces_keep_group_and_binding),
        TEST(other_targets_number_each_kind_densely),
        TEST(vertex_and_fragment_agree_and_compute_stands_alone),
        TEST(different_variables_at_one_point_share_a_slot),
        TEST(what_is_added_follows_the_source_in_every_stage),
        TEST(both_planes_are_paired_in_glsl),
        TEST(each_target_adds_only_the_buffers_that_it_needs),
        TEST(writable_resources_follow_the_colors_on_d3d11),
        TEST(numbering_goes_round_remaps_in_both_stages),
        TEST(reflection_says_how_to_move_each_binding),
        TEST(wrong_remaps_are_refused),
        TEST(too_few_slots_are_refused_at_the_variable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
