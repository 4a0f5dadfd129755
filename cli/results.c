#include "results.h"
#include "c_header.h"
#include "spirv_tools.h"
#include "targets.h"
#include "text_compilers.h"

#include <stdlib.h>

static Status save(const Run *run, const char *path, const void *data, size_t size) {
    add_product(run->rule, path);
    return deliver(run->log, path, data, size);
}

static Status save_module(const Run *run, const Destination *destination, const tinge_output *output) {
    const Target *target = destination->target;
    const char *path = destination->module_path;
    if (target->format == FORMAT_SPIRV)
        return save(run, path, output->words, output->word_count * sizeof(uint32_t));
    if (output->text && target->format != FORMAT_C)
        return save(run, path, output->text, output->text_length);
    Bytes text;
    Status status = STATUS_OK;
    if (target->format == FORMAT_C) {
        char *name = array_name(run->options, destination);
        text = format_c_header(name, language_name(target->language), output);
        free(name);
    } else {
        status = disassemble(run->log, run->job.name, output, &text);
    }
    if (status == STATUS_OK)
        status = save(run, path, text.data, text.size);
    free(text.data);
    return status;
}

static Status validate(const Run *run, const Target *target, const tinge_output *output) {
    if (target->language == SPIRV)
        return validate_spirv(run->log, run->job.name, output, &target->spirv);
    if (is_text(target->language))
        return validate_text(run->log, run->job.name, output, target->text.target);
    const tinge_check_options *given = &run->options->check;
    const tinge_module *module =
        tinge_check(output->text, output->text_length,
                    &(tinge_check_options){"<output>", given->language_features, given->experimental,
                                           .wgpu = given->wgpu});
    Status status =
        module->status == TINGE_OK ? STATUS_OK : take_result(run, module->status, &module->messages);
    tinge_module_free(module);
    return status;
}

Status save_output(const Run *run, const Destination *destination, const tinge_output *output) {
    Status status = take_result(run, output->status, &output->messages);
    if (status == STATUS_OK && run->options->validate && !destination->target->is_types)
        status = validate(run, destination->target, output);
    if (status == STATUS_OK && destination->module_path)
        status = save_module(run, destination, output);
    return status;
}

Status save_reflection(const Run *run, const char *path, const tinge_reflection *reflection,
                       const tinge_output *output) {
    tinge_reflection with_origins = *reflection;
    with_origins.spirv_input = run->read;
    size_t length = tinge_format_reflection(&with_origins, output, NULL, 0);
    char *json = reallocate(NULL, length + 1);
    tinge_format_reflection(&with_origins, output, json, length + 1);
    Status status = save(run, path, json, length);
    free(json);
    return status;
}
