#include "bind/bindings.h"
#include "spirv/writer.h"

enum { IS_SCANNED = 1, USES_SUBGROUPS = 2, USES_MATRICES = 4 };

static void refuse_on_vulkan_1_0(Writer *writer, Span span, const char *name) {
    if (writer->options->target == TINGE_VULKAN_1_0)
        refuse(writer->context, span,
               "'%s' needs subgroups, which Vulkan 1.0 does not have; target Vulkan 1.1", name);
}

static uint8_t scan_function(Writer *writer, const Function *function) {
    uint8_t uses = IS_SCANNED;
    for (uint32_t i = function->insts.first + 1; i < function->insts.end; i++) {
        const Inst *inst = &writer->program->module->code.insts.items[i];
        if (is_subgroup_op(inst->op) || is_subgroup_matrix_op(inst->op)) {
            refuse_on_vulkan_1_0(writer, span_at(inst->offset), op_name(inst->op));
            uses |= is_subgroup_op(inst->op) ? USES_SUBGROUPS : USES_MATRICES;
        } else if (has_flags(writer->pool, inst->type, HAS_SUBGROUP_MATRIX) && !(uses & USES_MATRICES)) {
            refuse_on_vulkan_1_0(writer, span_at(inst->offset),
                                 spell_type(writer->context, writer->pool, inst->type));
            uses |= USES_MATRICES;
        }
    }
    return uses;
}

static bool is_subgroup_input(const Io *io) {
    return io->kind == IO_BUILTIN &&
           (io->number == BUILTIN_SUBGROUP_INVOCATION_ID || io->number == BUILTIN_SUBGROUP_SIZE ||
            io->number == BUILTIN_SUBGROUP_ID || io->number == BUILTIN_NUM_SUBGROUPS);
}

// `function_uses` remembers each function's, since entry points share them.
static uint32_t scan_entry_point(Writer *writer, const EntryPoint *entry, uint8_t *function_uses) {
    const Module *module = writer->program->module;
    uint32_t uses = 0;
    if (entry->subgroup_size)
        refuse_on_vulkan_1_0(writer, span_at(entry->subgroup_size_offset), "@subgroup_size");
    for (uint32_t i = entry->inputs.first; i < entry->inputs.end; i++) {
        const Io *io = &module->stage_values.items[i].io;
        if (!is_subgroup_input(io))
            continue;
        refuse_on_vulkan_1_0(writer, span_at(io->offset), builtin_value_names[io->number].text);
        uses |= USES_SUBGROUPS;
    }
    uint32_t cursor = 0;
    for (const Declaration *used; (used = next_reached(module, entry, DECLARES_FUNCTION, &cursor)) != NULL;) {
        if (!function_uses[used->index])
            function_uses[used->index] = scan_function(writer, &module->functions.items[used->index]);
        uses |= function_uses[used->index];
    }
    return uses;
}

static void warn_of_shared_matrices(Writer *writer, const EntryPoint *entry) {
    Name name = function_name(writer->program->module, entry->function);
    report(writer->context, TINGE_WARNING, name_span(writer->program->module, name),
           "Vulkan holds '%.*s' to the rules for another entry point's subgroup matrices; write it alone",
           NAME_ARGUMENTS(name));
}

static void describe_subgroup_use(Writer *writer) {
    const Program *program = writer->program;
    if (!has_feature(writer->program->module, FEATURE_SUBGROUPS))
        return;
    uint8_t *function_uses = NEW_ZEROED(writer->context, uint8_t, writer->program->module->functions.count);
    uint32_t *uses = NEW_ARRAY(writer->context, uint32_t, program->entries.count);
    bool has_matrices = false; // Vulkan's rules for them go by the whole module
    for (uint32_t i = 0; i < program->entries.count; i++) {
        uses[i] = scan_entry_point(writer, program->entries.items[i].source, function_uses);
        has_matrices = has_matrices || uses[i] & USES_MATRICES;
    }
    for (uint32_t i = 0; i < program->entries.count; i++) {
        const EntryPoint *entry = program->entries.items[i].source;
        tinge_pipeline *pipeline = &writer->pipelines[i];
        if (has_matrices && !(uses[i] & USES_MATRICES))
            warn_of_shared_matrices(writer, entry);
        pipeline->requires_full_subgroups =
            entry->subgroup_size || (has_matrices && entry->stage == TINGE_COMPUTE);
        // Without this flag, SubgroupSize is the device's one figure, even where a driver runs narrower ones.
        pipeline->allows_varying_subgroup_size =
            uses[i] & USES_SUBGROUPS && !pipeline->requires_full_subgroups;
    }
}

void describe_pipelines(Writer *writer) {
    const Program *program = writer->program;
    writer->pipelines = NEW_ARRAY(writer->keeper, tinge_pipeline, program->entries.count);
    for (uint32_t i = 0; i < program->entries.count; i++)
        writer->pipelines[i] = describe_entry(writer->keeper, program, &program->entries.items[i]);
    describe_subgroup_use(writer);
}
