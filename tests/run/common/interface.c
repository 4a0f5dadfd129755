// A reflection is described in lines, one for each fact, since the order of some lists follows the text.

#include "interface.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../support.h"

typedef struct Describer {
    FILE *out;
    const tinge_output *renamer; // its new names replace the reflection's
} Describer;

static const char *or_none(const char *text) {
    return text ? text : "none";
}

const char *find_new_name(const tinge_output *minified, const char *name, const char *structure) {
    for (size_t i = 0; i < minified->new_name_count; i++) {
        const tinge_new_name *row = &minified->new_names[i];
        if (strcmp(row->name, name) == 0 && strcmp(row->structure ? row->structure : "", structure) == 0)
            return row->new_name;
    }
    return name;
}

// A type is spelt as far as it is no struct or array, since the source may give those any name.
static void describe_layout(const Describer *describer, const tinge_layout *layout) {
    for (; layout; layout = layout->element)
        fprintf(describer->out, " %s size=%u align=%u stride=%u count=%u",
                layout->structure ? find_new_name(describer->renamer, layout->structure->name, "")
                : layout->element ? "array"
                                  : layout->type,
                layout->size, layout->alignment, layout->stride, layout->count);
}

static void describe_struct(const Describer *describer, const tinge_struct *structure) {
    fprintf(describer->out, "struct %s size=%u align=%u",
            find_new_name(describer->renamer, structure->name, ""), structure->size, structure->alignment);
    for (size_t i = 0; i < structure->member_count; i++) {
        const tinge_member *member = &structure->members[i];
        fprintf(describer->out,
                ", %s at %u+%u:", find_new_name(describer->renamer, member->name, structure->name),
                member->offset, member->size);
        describe_layout(describer, member->layout);
    }
    fputc('\n', describer->out);
}

static void describe_resource(const Describer *describer, const char *entry, const tinge_resource *resource) {
    fprintf(describer->out, "%s: %s at %u:%u kind=%d count=%u %s size=%u %s %s %s samples=%d %s input=%u %s",
            entry, find_new_name(describer->renamer, resource->name, ""), resource->point.group,
            resource->point.binding, resource->kind, resource->count, or_none(resource->access),
            resource->min_binding_size, or_none(resource->sampler_type), or_none(resource->view_dimension),
            or_none(resource->sample_type), resource->multisampled, or_none(resource->format),
            resource->input_attachment_index, resource->layout ? "holds" : resource->type);
    describe_layout(describer, resource->layout);
    fputc('\n', describer->out);
}

// Without their names: parameters have no new ones.
static void describe_io(const Describer *describer, const char *entry, const char *way, const tinge_io *list,
                        size_t count) {
    for (const tinge_io *io = list; io < list + count; io++)
        fprintf(describer->out,
                "%s: %s %td %s %s location=%" PRId64 " blend_src=%d color=%d %s %s invariant=%d\n", entry,
                way, io - list, io->type, or_none(io->builtin), io->location, io->blend_src, io->color,
                or_none(io->interpolation), or_none(io->sampling), io->invariant);
}

static void describe_entry_point(const Describer *describer, const tinge_entry_point *entry) {
    FILE *out = describer->out;
    fprintf(out, "%s: stage=%d size=%ux%ux%u memory=%" PRIu64 " early_depth_test=%s immediate:", entry->name,
            entry->stage, entry->workgroup_size[0], entry->workgroup_size[1], entry->workgroup_size[2],
            entry->workgroup_memory, or_none(entry->early_depth_test));
    describe_layout(describer, entry->immediate);
    fputc('\n', out);
    describe_io(describer, entry->name, "input", entry->inputs, entry->input_count);
    describe_io(describer, entry->name, "output", entry->outputs, entry->output_count);
    for (size_t i = 0; i < entry->resource_count; i++)
        describe_resource(describer, entry->name, &entry->resources[i]);
    for (size_t i = 0; i < entry->sampled_pair_count; i++)
        fprintf(out, "%s: samples %s with %s\n", entry->name,
                find_new_name(describer->renamer, entry->sampled_pairs[i].texture->name, ""),
                find_new_name(describer->renamer, entry->sampled_pairs[i].sampler->name, ""));
    for (size_t i = 0; i < entry->override_count; i++)
        fprintf(out, "%s: uses %s\n", entry->name, entry->overrides[i]->name);
}

// Starts and ends with a line break.
static const char *describe(const tinge_reflection *reflection, const tinge_output *renamer,
                            const char *entry_points) {
    char *buffer;
    size_t size;
    Describer describer = {open_memstream(&buffer, &size), renamer};
    if (!describer.out)
        fatal("out of memory");
    fputc('\n', describer.out);
    for (size_t i = 0; i < reflection->entry_point_count; i++)
        if (!entry_points || strstr(scratch_text(",%s,", entry_points),
                                    scratch_text(",%s,", reflection->entry_points[i].name)))
            describe_entry_point(&describer, &reflection->entry_points[i]);
    for (size_t i = 0; i < reflection->override_count; i++) {
        const tinge_override *override = &reflection->overrides[i];
        fprintf(describer.out, "override %s: %s id=%u explicit=%d default=%d known=%d %a\n", override->name,
                override->type, override->id, override->has_explicit_id, override->has_default,
                override->default_is_known, override->default_value);
    }
    for (size_t i = 0; i < reflection->struct_count; i++)
        describe_struct(&describer, reflection->structs[i]);
    fclose(describer.out);
    const char *text = scratch_text("%s", buffer);
    free(buffer);
    return text;
}

// `excused` is how the lines start that may be missing, or null.
static const char *find_missing_line(const char *lines, const char *others, const char *excused) {
    for (const char *end; (end = strchr(lines + 1, '\n')); lines = end) {
        const char *line = scratch_text("%.*s", (int)(end + 1 - lines), lines);
        if (!strstr(others, line) && !(excused && strncmp(line + 1, excused, strlen(excused)) == 0))
            return line;
    }
    return NULL;
}

static const char *compare_modules(const tinge_module *source, const tinge_module *written,
                                   const tinge_output *minified, const char *entry_points) {
    if (written->status != TINGE_OK)
        return scratch_text("the minified text is refused:\n%s", written->messages.text);
    const tinge_reflection *before = tinge_reflect(source);
    const tinge_reflection *after = tinge_reflect(written);
    const char *wanted = describe(before, minified, entry_points);
    const char *found = before->status == TINGE_OK ? describe(after, &(tinge_output){0}, NULL) : wanted;
    tinge_reflection_free(before);
    tinge_reflection_free(after);
    // A struct that no entry point's resource holds may go.
    const char *lost = find_missing_line(wanted, found, "struct ");
    const char *added = find_missing_line(found, wanted, NULL);
    if (!lost && !added)
        return NULL;
    return scratch_text("minifying has changed the interface from:%sto:%s", lost ? lost : " nothing, ",
                        added ? added : " nothing");
}

const char *compare_interfaces(const char *source, size_t length, const tinge_output *minified,
                               const tinge_check_options *options, const char *entry_points) {
    const tinge_module *before = tinge_check(source, length, options);
    const tinge_module *after = tinge_check(minified->text, minified->text_length, options);
    const char *difference = compare_modules(before, after, minified, entry_points);
    tinge_module_free(before);
    tinge_module_free(after);
    return difference;
}
