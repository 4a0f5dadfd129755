#include "samples.h"

#include <stdio.h>

#include "../run/vulkan/validator.h"

enum { MAX_SAMPLE_BYTES = 1 << 14, MAX_OUTPUTS = 64 };

static const tinge_output *outputs[MAX_OUTPUTS];
static size_t output_count;

const char *sample(const char *name) {
    FILE *file = fopen(scratch_text("shaders/%s.wgsl", name), "rb");
    char *text = scratch(MAX_SAMPLE_BYTES);
    if (!file || !fread(text, 1, MAX_SAMPLE_BYTES - 1, file) || !feof(file))
        fatal("cannot read the sample '%s'", name);
    fclose(file);
    return text;
}

static const tinge_output *keep_output(tinge_status status, const tinge_output *output) {
    *APPEND(outputs, output_count) = output;
    if (output->status != status)
        fail_msg("the status is %d, with the messages: %s", (int)output->status, output->messages.text);
    return output;
}

static const tinge_output *compile_to(tinge_status status, const char *source,
                                      const tinge_spirv_options *options) {
    bool is_experimental = strstr(source, EXPERIMENTAL) == source;
    return keep_output(status,
                       tinge_compile(source, strlen(source),
                                     &(tinge_check_options){.experimental = is_experimental}, options));
}

static Words words_of(const tinge_output *output) {
    return (Words){output->words, output->word_count};
}

const tinge_output *compiled(const char *source, const tinge_spirv_options *options) {
    const tinge_output *output = compile_to(TINGE_OK, source, options);
    const char *complaint = validate_spirv(words_of(output), options ? options->target : TINGE_VULKAN_1_1);
    if (complaint)
        fail_msg("the module is not valid: %s", complaint);
    return output;
}

const char *refusal(const char *source, const tinge_spirv_options *options) {
    const tinge_output *output = compile_to(TINGE_REFUSED, source, options);
    assert_null(output->words);
    assert_int_equal(output->word_count + output->pipeline_count + output->binding_count, 0);
    return output->messages.text;
}

static const tinge_output *write_to(tinge_status status, const char *source,
                                    const tinge_text_options *options) {
    bool is_experimental = strstr(source, EXPERIMENTAL) == source;
    return keep_output(status,
                       tinge_compile_text(source, strlen(source),
                                          &(tinge_check_options){.experimental = is_experimental}, options));
}

const tinge_output *written(const char *source, const tinge_text_options *options) {
    const tinge_output *output = write_to(TINGE_OK, source, options);
    assert_int_equal(strlen(output->text), output->text_length);
    assert_int_equal(output->word_count + output->vulkan_feature_count, 0);
    assert_int_equal(output->pipeline_count, 1);
    assert_non_null(strstr(output->text, scratch_text("%s(", output->pipelines[0].function)));
    for (size_t i = 0; i < output->binding_count; i++)
        assert_true(!output->bindings[i].declared || strstr(output->text, output->bindings[i].text_name));
    return output;
}

const char *text_refusal(const char *source, const tinge_text_options *options) {
    const tinge_output *output = write_to(TINGE_REFUSED, source, options);
    assert_null(output->text);
    assert_int_equal(output->text_length + output->pipeline_count + output->binding_count, 0);
    return output->messages.text;
}

size_t occurrences(const tinge_output *output, const char *part) {
    size_t count = 0;
    for (const char *at = disassemble_spirv(words_of(output)); (at = strstr(at, part)) != NULL; at++)
        count++;
    return count;
}

const char *needs(const tinge_output *output) {
    const char *text = "";
    for (size_t i = 0; i < output->vulkan_feature_count; i++)
        text = scratch_text("%s%s ", text, output->vulkan_features[i]);
    for (size_t i = 0; i < output->vulkan_extension_count; i++)
        text = scratch_text("%s%s ", text, output->vulkan_extensions[i]);
    return text;
}

const char *descriptors(const tinge_output *output, const char *name) {
    const char *text = "";
    for (const tinge_binding *item = output->bindings; item < output->bindings + output->binding_count;
         item++) {
        if (strcmp(item->name, name) != 0)
            continue;
        text = scratch_text("%s%s%u.%u>%u.%u type %d stages %u%s", text, *text ? ", " : "",
                            item->source.group, item->source.binding, item->point.group, item->point.binding,
                            (int)item->type, item->stages, item->declared ? "" : " undeclared");
        if (item->role != TINGE_ROLE_RESOURCE)
            text = scratch_text("%s role %d", text, (int)item->role);
        if (item->sampler_name)
            text = scratch_text("%s with %s %u.%u", text, item->sampler_name, item->sampler_source.group,
                                item->sampler_source.binding);
    }
    return text;
}

bool have_same_words(const tinge_output *left, const tinge_output *right) {
    if (left->text || right->text)
        return left->text && right->text && strcmp(left->text, right->text) == 0;
    return left->word_count == right->word_count &&
           (!left->word_count ||
            memcmp(left->words, right->words, left->word_count * sizeof *left->words) == 0);
}

const char *reflection_json(const tinge_reflection *reflection, const tinge_output *output) {
    size_t size = tinge_format_reflection(reflection, output, NULL, 0) + 1;
    char *json = scratch(size);
    assert_int_equal(tinge_format_reflection(reflection, output, json, size), size - 1);
    return json;
}

int clean_up(void **state) {
    (void)state;
    while (output_count)
        tinge_output_free(outputs[--output_count]);
    release_scratch();
    return 0;
}
