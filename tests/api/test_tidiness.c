// The output has a check where one is needed, and nothing that is provably needless.

#include "samples.h"

#define DECLARATIONS                                                         \
    "@group(1) @binding(0) var<storage, read_write> eight: array<u32, 8>;"   \
    "@group(1) @binding(1) var<storage, read_write> any_length: array<u32>;" \
    "@group(1) @binding(2) var image: texture_2d<u32>;"                      \
    "@group(1) @binding(3) var canvas: texture_storage_2d<r32uint, write>;"  \
    "var<workgroup> pooled: u32;"

// What shows each check in the assembly.
#define CLAMP " UMin "
#define LOOP_GUARD "OpVariable %_ptr_Function_v2uint"

typedef struct Row {
    const char *body; // `index` is below 8, and `o` may be anything
    size_t count;
} Row;

static void expect_count(Row row, const char *part, const tinge_spirv_options *options) {
    size_t count = occurrences(compiled(scratch_text(DECLARATIONS KERNEL("%s"), row.body), options), part);
    if (count != row.count)
        fail_msg("\"%s\" gives '%s' %zu times, not %zu", row.body, part, count, row.count);
}

// With `disabling`, none may be left.
static void expect_checks(const Row *rows, size_t count, const char *part,
                          const tinge_spirv_options *disabling) {
    for (size_t i = 0; i < count; i++) {
        expect_count(rows[i], part, NULL);
        expect_count((Row){rows[i].body, 0}, part, disabling);
    }
}

static void indices_are_clamped_unless_in_range(void **state) {
    (void)state;
    static const Row rows[] = {
        {"eight[7] = 1;", 0},
        {"eight[o] = 1;", 1},
        {"eight[o]++;", 1},
        {"eight[index] = 1;", 0},
        {"eight[index + 1] = 1;", 1},
        {"eight[index - 1] = 1;", 1},
        {"eight[o & 7] = 1;", 0},
        {"eight[o & 8] = 1;", 1},
        {"eight[o % 8] = 1;", 0},
        {"eight[o % 9] = 1;", 1},
        {"eight[i32(o) % 8] = 1;", 1},
        {"eight[o >> 29] = 1;", 0},
        {"eight[o >> 28] = 1;", 1},
        {"eight[clamp(i32(o), 0, 7)] = 1;", 0},
        {"eight[clamp(i32(o), -1, 7)] = 1;", 1},
        {"for (var i = 0; i < 8; i++) { eight[i] = 1; }", 0},
        {"for (var i = 0; i <= 8; i++) { eight[i] = 1; }", 1},
        {"for (var i = -1; i < 8; i++) { eight[i] = 1; }", 1},
        {"for (var i = 7; i >= 0; i--) { eight[i] = 1; }", 0},
        {"for (var i = 0; i < 8; i++) { i += i32(o); eight[i] = 1; }", 1},
        {"any_length[0] = 1;", 0},
        {"any_length[1] = 1;", 1},
        {"o = textureLoad(image, vec2(index), o).x;", 2},
    };
    expect_checks(rows, COUNT(rows), CLAMP, OPTIONS(.disable_robustness = true));
    expect_checks(&(Row){"textureStore(canvas, vec2(o), vec4u());", 1}, 1, "OpBranchConditional",
                  OPTIONS(.disable_robustness = true));
}

static void loops_are_guarded_unless_finite(void **state) {
    (void)state;
    static const Row rows[] = {
        {"for (var i = 0; i < 100; i++) { o++; }", 0},
        {"for (var i = 0u; i < o; i++) { o++; }", 0},
        {"for (var i = 0u; i <= o; i++) { o++; }", 1},
        {"for (var i = 0u; i < o; i += 2) { o++; }", 1},
        {"for (var i = o; i > 0; i /= 2) { o++; }", 0},
        {"for (var i = 1u; i < 64; i *= 2) { o++; }", 0},
        {"for (var i = 0u; i < 64; i *= 2) { o++; }", 1},
        {"for (var i = 8u; i >= 0; i--) { o++; }", 1},
        {"var i = 0; while i < 9 { o++; i++; }", 0},
        {"var i = 0; while i < 9 { if o > 1 { continue; } i++; }", 1},
        {"while o != 7 { o *= 3; }", 1},
    };
    expect_checks(rows, COUNT(rows), LOOP_GUARD, OPTIONS(.disable_loop_bounding = true));
}

static void only_used_workgroup_memory_is_zeroed(void **state) {
    (void)state;
    static const Row rows[] = {{"o = pooled;", 1}, {"o++;", 0}};
    expect_checks(rows, COUNT(rows), "OpStore %pooled", OPTIONS(.disable_workgroup_init = true));
    expect_checks(rows, COUNT(rows), "OpControlBarrier", OPTIONS(.disable_workgroup_init = true));
    const tinge_output *native =
        compiled(DECLARATIONS KERNEL("o = pooled;"),
                 OPTIONS(.target = TINGE_VULKAN_1_3, .disable_workgroup_init = true));
    assert_int_equal(occurrences(native, "%pooled = OpVariable %_ptr_Workgroup_uint Workgroup\n"), 1);
    assert_int_equal(native->vulkan_feature_count, 0);
}

// WGSL defines these results, so no option removes them.
static void arithmetic_is_guarded_unless_safe(void **state) {
    (void)state;
    const tinge_spirv_options *unsafe = OPTIONS(.disable_robustness = true);
    expect_count((Row){"o = 9 / o;", 1}, " UMax ", unsafe);
    expect_count((Row){"o = o / 9;", 0}, " UMax ", NULL);
    expect_count((Row){"o = u32(i32(o) / i32(eight[0]));", 1}, "OpSelect ", unsafe);
    expect_count((Row){"o = u32(i32(o) / 3);", 0}, "OpSelect ", NULL);
    expect_count((Row){"o = 1u << o;", 1}, "OpBitwiseAnd", unsafe);
    expect_count((Row){"o = o << index;", 0}, "OpBitwiseAnd", NULL);
}

static void needless_code_is_left_out(void **state) {
    (void)state;
    expect_count((Row){"let a = o; o = (a + index) * (a + index);", 1}, "OpIAdd", NULL);
    expect_count((Row){"var a = o; a += 2; o = a;", 0}, "Function\n", NULL);
    expect_count((Row){"let a = 6u; let b = 7u; o = a * b;", 0}, "OpIMul", NULL);
    expect_count((Row){"let unused = o * index;", 0}, "OpLoad", NULL);
    expect_count((Row){"if false { eight[0] = 1; } else { o = 1; }", 0}, "OpBranch", NULL);
    expect_count((Row){"return; eight[0] = 1;", 0}, "%eight", NULL);
    expect_count((Row){"o = eight[1] + eight[1];", 1}, "OpLoad", NULL);
    expect_count((Row){"let a = eight[1]; storageBarrier(); o = a + eight[1];", 2}, "OpLoad", NULL);
    assert_int_equal(
        occurrences(compiled("fn idle() -> u32 { return 1; } fn absent() {}" KERNEL("_ = idle();"), NULL),
                    "OpFunctionEnd"),
        1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(indices_are_clamped_unless_in_range),
        TEST(loops_are_guarded_unless_finite),
        TEST(only_used_workgroup_memory_is_zeroed),
        TEST(arithmetic_is_guarded_unless_safe),
        TEST(needless_code_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
