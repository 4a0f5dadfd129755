// Trees through the API: what is read and when, what results name, and allocations that fail.

#include "../api/ledger.h"
#include "../api/samples.h"
#include "memory_files.h"

static const char program[] = "import lib::{a::f, never::read};\n"
                              "@if(MORE) import package::more::g;\n"
                              "@compute @workgroup_size(constants::SIZE) fn main() { f(); @if(MORE) g(); }\n"
                              "// file: lib/a.wgsl\n"
                              "\xef\xbb\xbf// \xf0\x9f\x8e\xa8\n"
                              "struct Data { n: f32 }\n"
                              "@group(0) @binding(0) var<storage, read_write> data: Data;\n"
                              "override step = 0.5;\n"
                              "fn f() { data.n += step; }\n"
                              "// file: more.wesl\n"
                              "const SIZE = 1; struct Data { n: u32 }\n"
                              "@group(0) @binding(1) var<storage, read_write> data: Data;\n"
                              "fn g() { data.n += SIZE; @if(WRONG) data.n = 1.5; }\n";

static const tinge_constant size = {"SIZE", "8"};
static const char *const flags[] = {"MORE", "WRONG"};

static MemoryFiles *files_of(const char *text) {
    return split_files(text, strlen(text));
}

// With the first `flag_count` of the flags.
static tinge_check_options options_for(tinge_tree *tree, size_t flag_count) {
    return (tinge_check_options){"main.wesl",        .tree = tree,
                                 .flags = flags,     .flag_count = flag_count,
                                 .constants = &size, .constant_count = 1};
}

static const tinge_module *check_root(const MemoryFiles *files, tinge_check_options options) {
    return tinge_check(files->root.text, files->root.length, &options);
}

static const char *listed(const char *const *paths, size_t count) {
    const char *text = "";
    for (size_t i = 0; i < count; i++)
        text = scratch_text("%s%s%s", text, i ? " " : "", paths[i]);
    return text;
}

static void each_file_is_asked_for_once_and_only_if_it_is_used(void **state) {
    (void)state;
    MemoryFiles *files = files_of(program);
    tinge_tree *tree = new_memory_tree(files, NULL);
    static const struct {
        size_t flag_count;
        size_t requests; // so far: a.wesl is tried before a.wgsl
        tinge_status status;
        const char *used;
    } calls[] = {{0, 2, TINGE_OK, "lib/a.wgsl"},
                 {1, 3, TINGE_OK, "lib/a.wgsl more.wesl"},
                 {2, 3, TINGE_REFUSED, "lib/a.wgsl more.wesl"},
                 {0, 3, TINGE_OK, "lib/a.wgsl"}};
    for (size_t i = 0; i < COUNT(calls); i++) {
        tinge_check_options options = options_for(tree, calls[i].flag_count);
        const tinge_module *module = check_root(files, options);
        const tinge_output *output = tinge_compile(files->root.text, files->root.length, &options, NULL);
        assert_int_equal(module->status, calls[i].status);
        assert_string_equal(listed(module->files, module->file_count), calls[i].used);
        assert_string_equal(listed(output->files, output->file_count), calls[i].used);
        assert_int_equal(files->requests, calls[i].requests);
        assert_int_equal(files->answers, 0);
        tinge_output_free(output);
        tinge_module_free(module);
    }
    tinge_tree_free(tree);
}

static void a_module_outlives_its_tree_and_knows_its_files(void **state) {
    (void)state;
    MemoryFiles *files = files_of(program);
    tinge_tree *tree = new_memory_tree(files, NULL);
    const tinge_module *module = check_root(files, options_for(tree, 1));
    tinge_tree_free(tree);

    const tinge_reflection *reflection = tinge_reflect(module);
    const tinge_entry_point *entry = &reflection->entry_points[0];
    const char *places = "";
    const tinge_place all[] = {entry->place, entry->resources[0].place, entry->resources[1].place,
                               reflection->structs[1]->place, reflection->overrides[0].place};
    for (size_t i = 0; i < COUNT(all); i++)
        places = scratch_text("%s%s:%u ", places, all[i].file_name, (unsigned)all[i].line);
    assert_string_equal(places, "main.wesl:3 lib/a.wgsl:3 more.wesl:2 more.wesl:1 lib/a.wgsl:4 ");
    assert_string_equal(entry->resources[0].name, "data");
    assert_string_equal(entry->resources[1].name, "more_data");
    assert_string_equal(entry->resources[1].type, "more_Data");
    assert_string_equal(reflection->constants[0].name, "SIZE");
    assert_string_equal(reflection->constants[1].name, "more_SIZE");
    assert_int_equal(entry->workgroup_size[0], 8);
    tinge_reflection_free(reflection);

    const tinge_output *refused = tinge_write_spirv(
        module, OPTIONS(.overrides = &(tinge_override_value){"step", 1e300}, .override_count = 1));
    const tinge_diagnostic *error = &refused->messages.items[0];
    assert_string_equal(error->file_name, "lib/a.wgsl");
    assert_int_equal(error->line, 4);
    assert_int_equal(error->offset, 8 + 23 + 59 + 9); // from after the byte order mark
    assert_int_equal(error->utf16_offset, error->offset - 2);
    assert_int_equal(error->length, 4);
    tinge_output_free(refused);
    tinge_module_free(module);
}

static const char *messages_of(tinge_tree *tree, const char *source, tinge_check_options options) {
    options.tree = tree;
    const tinge_module *module = tinge_check(source, source ? strlen(source) : 0, &options);
    const char *text = "";
    for (size_t i = 0; i < module->messages.count; i++) {
        const tinge_diagnostic *message = &module->messages.items[i];
        text = scratch_text("%s%s:%u %s\n", text, message->file_name, (unsigned)message->line, message->text);
    }
    tinge_module_free(module);
    return text;
}

static void the_tree_can_read_the_root_and_its_path_decides_its_package(void **state) {
    (void)state;
    MemoryFiles *files = files_of("// file: lib/deep/main.wesl\nconst_assert package::n == super::n::n;\n"
                                  "// file: lib/package.wesl\nconst n = 1;\n"
                                  "// file: lib/deep/n.wesl\nconst n = 1;\n"
                                  "// file: lib/../package.wesl\nconst n = 2;\n");
    tinge_tree *tree = new_memory_tree(files, NULL);
    assert_string_equal(
        messages_of(tree, NULL, (tinge_check_options){.file_name = "./lib//deep/./main.wesl"}), "");
    assert_string_equal(messages_of(tree, NULL, (tinge_check_options){.file_name = "gone.wesl"}),
                        "gone.wesl:0 there is no file 'gone.wesl'\n");
    const char *source = "const_assert package::n == 2;";
    assert_string_equal(messages_of(tree, source, (tinge_check_options){.file_name = "lib/../main.wesl"}),
                        "");
    assert_non_null(strstr(messages_of(tree, source, (tinge_check_options){"shown", .path = "lib/main.wesl"}),
                           "shown:1 "));
    tinge_tree_free(tree);
}

static void each_call_hears_of_a_bad_file(void **state) {
    (void)state;
    MemoryFiles *files = files_of("// file: locked.wesl\n!\n// file: odd.wesl\n\nconst n = 01f;\n"
                                  "// file: broken.wesl\nconst n = ;\n// file: empty.wesl\n");
    tinge_tree *tree = new_memory_tree(files, NULL);
    for (int call = 0; call < 2; call++)
        assert_string_equal(
            messages_of(
                tree,
                "const n = package::locked::n + package::odd::n + package::broken::n + package::empty::n;",
                (tinge_check_options){0}),
            "shader.wgsl:1 cannot read 'locked.wesl': it is locked\n"
            "shader.wgsl:1 the module 'package::empty' declares no 'n'\n"
            "odd.wesl:2 only Chrome takes a leading zero in a number without a point or an exponent\n"
            "broken.wesl:1 expected an expression, found ';'\n");
    assert_int_equal(files->answers, 0);
    tinge_tree_free(tree);
}

static void neither_another_error_nor_a_question_lets_a_bad_file_pass(void **state) {
    (void)state;
    MemoryFiles *files = files_of("// file: stray.wesl\n@else const n = 1;\n"
                                  "// file: open.wesl\n@if(true) { const n = 1;\n");
    tinge_tree *tree = new_memory_tree(files, NULL);
    const char *after_error = "const n = package::missing::n + package::stray::n + package::open::n;";
    tinge_check_options options = {.tree = tree};
    tinge_output_free(tinge_ask(after_error, strlen(after_error), &options, NULL));
    tinge_module_free(tinge_check(after_error, strlen(after_error), &options));
    assert_string_equal(messages_of(tree, "const n = package::stray::n + package::open::n;", options),
                        "stray.wesl:1 '@else' must come right after something with '@if' or '@elif'\n"
                        "open.wesl:1 this '{' is never closed\n");
    tinge_tree_free(tree);
}

static void a_tree_without_options_has_no_files(void **state) {
    (void)state;
    tinge_tree *tree = tinge_tree_new(NULL);
    assert_string_equal(messages_of(tree, "@if(A) wrong;", (tinge_check_options){0}),
                        "shader.wgsl:1 expected a declaration, found 'wrong'\n");
    assert_string_equal(
        messages_of(tree, "@if(A) const a = b; const c = package::d::e;", (tinge_check_options){0}),
        "shader.wgsl:1 there is no module 'package::d': tried 'd.wesl' and 'd.wgsl'\n");
    tinge_tree_free(tree);
    tinge_tree_free(NULL);
}

static tinge_status write_variant(MemoryFiles *files, const tinge_check_options *options, bool as_wgsl) {
    const tinge_output *output =
        as_wgsl ? tinge_compile_wgsl(files->root.text, files->root.length, options, NULL)
                : tinge_compile(files->root.text, files->root.length, options, OPTIONS(.debug_info = true));
    tinge_status status = output->status;
    tinge_output_free(output);
    assert_int_equal(files->answers, 0);
    return status;
}

// One allocator serves the tree and the call. After a failure, the tree must be as good as new.
static void each_allocation_can_fail(void **state) {
    (void)state;
    // A long file makes the source move, and the call renew its reserve.
    MemoryFiles *files = files_of(scratch_text("%s%40000s", program, ""));
    for (size_t variant = 0; variant < 4; variant++) {
        tinge_status usual = variant == 3 ? TINGE_REFUSED : TINGE_OK;
        size_t request = 1;
        for (bool has_failed = true; has_failed; request++) {
            Ledger ledger = {.failing_request = request, .junk = 0xa5};
            tinge_allocator allocator = ledger_allocator(&ledger);
            tinge_check_options options = options_for(new_memory_tree(files, &allocator), (variant + 1) / 2);
            options.allocator = allocator;
            assert_int_equal(options.tree == NULL, request == 1);
            if (options.tree) {
                tinge_status status = write_variant(files, &options, variant % 2);
                has_failed = ledger.requests >= request;
                assert_int_equal(status, has_failed ? TINGE_OUT_OF_MEMORY : usual);
                ledger.failing_request = 0;
                assert_int_equal(write_variant(files, &options, variant % 2), usual);
            }
            tinge_tree_free(options.tree);
            assert_int_equal(ledger.bytes, 0);
        }
        assert_true(request > 6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_file_is_asked_for_once_and_only_if_it_is_used),
        TEST(a_module_outlives_its_tree_and_knows_its_files),
        TEST(the_tree_can_read_the_root_and_its_path_decides_its_package),
        TEST(each_call_hears_of_a_bad_file),
        TEST(neither_another_error_nor_a_question_lets_a_bad_file_pass),
        TEST(a_tree_without_options_has_no_files),
        TEST(each_allocation_can_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
