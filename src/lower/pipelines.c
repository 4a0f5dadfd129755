// The facts of each pipeline that follow from its overrides and variables.

#include "lower/lowerer.h"

// ---- The depth range ----

// An entry point has only one block of immediate data, so the depth range joins the source's.
static TypeId with_depth_range(Builder *builder, TypeId data, uint32_t offset) {
    Pool *pool = builder->pool;
    uint32_t first = pool->members.count;
    uint32_t size = type_at(pool, data)->size;
    if (data)
        PUSH(builder->context, pool->members, ((Member){LITERAL_NAME("data"), data, .size = size}));
    PUSH(builder->context, pool->members,
         ((Member){LITERAL_NAME("least_depth"), TYPE_F32, offset, .size = 4}));
    PUSH(builder->context, pool->members,
         ((Member){LITERAL_NAME("greatest_depth"), TYPE_F32, offset + 4, .size = 4}));
    return add_struct_type(pool, LITERAL_NAME("Immediates"), STRUCT_INTERNAL, first, 4);
}

static void add_depth_range(Lowerer *lowerer, ProgramEntry *entry, Value immediate, uint32_t offset) {
    Builder *builder = &lowerer->builder;
    if (!immediate) {
        entry->depth_range = add_global(builder, LITERAL_NAME("depth_range"),
                                        with_depth_range(builder, TYPE_VOID, offset), SPACE_IMMEDIATE);
        return;
    }
    GlobalPointer *global = &builder->globals.items[index_of(immediate)];
    bool *is_wrapped = &lowerer->globals[index_of(immediate)].is_wrapped;
    if (!*is_wrapped)
        global->type = builder->program->variables.items[index_of(immediate)].type =
            with_depth_range(builder, global->type, offset);
    *is_wrapped = true;
    entry->depth_range = immediate;
}

static bool writes_depth(const Module *module, const EntryPoint *entry) {
    for (uint32_t i = entry->outputs.first; i < entry->outputs.end; i++)
        if (module->stage_values.items[i].io.kind == IO_BUILTIN &&
            module->stage_values.items[i].io.number == BUILTIN_FRAG_DEPTH)
            return true;
    return false;
}

static Value immediate_of(const Module *module, const EntryPoint *entry) {
    uint32_t cursor = 0;
    for (const Declaration *used; (used = next_reached(module, entry, DECLARES_GLOBAL, &cursor)) != NULL;)
        if (module->globals.items[used->index].space == SPACE_IMMEDIATE)
            return make_value(VALUE_GLOBAL, used->index);
    return NO_VALUE;
}

// A pipeline's stages share their immediate data, and may be written apart. So the range follows the
// immediate data of every vertex and fragment entry point of the source.
static uint32_t depth_range_offset(const Builder *builder) {
    const Module *module = builder->module;
    uint32_t size = 0;
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        const EntryPoint *entry = &module->entry_points.items[i];
        Value immediate = entry->stage == TINGE_COMPUTE ? NO_VALUE : immediate_of(module, entry);
        if (immediate)
            size =
                max_u32(size, type_at(builder->pool, module->globals.items[index_of(immediate)].type)->size);
    }
    return (uint32_t)round_up(size, 4);
}

static void add_depth_ranges(Lowerer *lowerer) {
    Builder *builder = &lowerer->builder;
    const Module *module = builder->module;
    Program *program = builder->program;
    uint32_t offset = program->depth_range_offset = depth_range_offset(builder);
    for (ProgramEntry *entry = program->entries.items;
         entry < program->entries.items + program->entries.count; entry++)
        if (writes_depth(module, entry->source))
            add_depth_range(lowerer, entry, immediate_of(module, entry->source), offset);
    for (uint32_t i = 0; i < program->entries.count; i++) {
        ProgramEntry *entry = &program->entries.items[i];
        // A layout must cover the whole block, also for an entry point that only shares the data in it.
        Value immediate = immediate_of(module, entry->source);
        if (entry->depth_range || (immediate && lowerer->globals[index_of(immediate)].is_wrapped))
            entry->immediate_size = offset + 8;
    }
}

// ---- Sizes ----

static uint32_t settled_size(const Lowerer *lowerer, Value size) {
    return settled(&lowerer->overrides, size)
               ? (uint32_t)integer_of(lowerer->builder.pool, settled(&lowerer->overrides, size))
               : 0;
}

uint64_t settled_size_of(const Lowerer *lowerer, TypeId type) {
    const Pool *pool = lowerer->builder.pool;
    const Type *sized = type_at(pool, type);
    if (!(sized->flags & OVERRIDE_SIZED))
        return sized->size;
    return (uint64_t)settled_size(lowerer, sized->detail) *
           (sized->element ? stride_of(pool, sized->element) : 1);
}

static void settle_sizes(Lowerer *lowerer, ProgramEntry *entry) {
    Builder *builder = &lowerer->builder;
    const Module *module = builder->module;
    const EntryPoint *source = entry->source;
    entry->subgroup_size = settled_size(lowerer, source->subgroup_size);
    for (uint32_t i = 0; i < 3 && source->stage == TINGE_COMPUTE; i++) {
        if (!builder->options->only_settles)
            entry->workgroup_size[i] = lower_size(lowerer, source->workgroup_size[i], "a workgroup size");
        entry->settled_workgroup_size[i] = settled_size(lowerer, source->workgroup_size[i]);
    }
    uint32_t cursor = 0;
    for (const Declaration *used; (used = next_reached(module, source, DECLARES_GLOBAL, &cursor)) != NULL;) {
        const Global *global = &module->globals.items[used->index];
        uint64_t size = settled_size_of(lowerer, global->type);
        if (global->space == SPACE_WORKGROUP)
            entry->workgroup_memory += round_up(size, 16);
        if (global->space == SPACE_IMMEDIATE)
            entry->immediate_size = (uint32_t)round_up(size, 4);
    }
}

void settle_pipelines(Lowerer *lowerer) {
    Builder *builder = &lowerer->builder;
    Program *program = builder->program;
    for (uint32_t i = 0; i < program->entries.count; i++)
        settle_sizes(lowerer, &program->entries.items[i]);
    if (builder->options->clamps_depth)
        add_depth_ranges(lowerer);
}
