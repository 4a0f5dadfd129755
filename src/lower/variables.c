// The program's variables at module scope, and the facts of each pipeline that follow from them.

#include "lower/lowerer.h"

Value add_global(Lowerer *lowerer, Name name, TypeId type, Space space) {
    Access access = space >= SPACE_UNIFORM ? ACCESS_READ : ACCESS_READ_WRITE;
    Value initializer = space == SPACE_PRIVATE ? zero_constant(lowerer->pool, type) : NO_VALUE;
    PUSH(lowerer->context, lowerer->program->variables,
         ((Variable){name, type, (uint8_t)space, access == ACCESS_READ, .initializer = initializer}));
    PUSH(lowerer->context, lowerer->globals,
         ((GlobalState){type, .mode = (uint8_t)pointer_mode(space, access)}));
    return make_value(VALUE_GLOBAL, lowerer->globals.count - 1);
}

// A private variable that only the entry point names is as good as a local, whose dead stores can be seen.
static Value make_local(Lowerer *lowerer, uint32_t index) {
    const Variable *variable = &lowerer->program->variables.items[index];
    Value local = add_root(lowerer, OP_VARIABLE, variable->type,
                           pointer_mode(SPACE_FUNCTION, ACCESS_READ_WRITE), UINT32_MAX);
    Inst *inst = inst_at(lowerer, local);
    inst->operands[inst->count++] = variable->initializer;
    LAST(lowerer->cells).known = variable->initializer;
    LAST(lowerer->cells).refreshed = 0; // since the start of the routine, wherever it is first named
    name_value(lowerer, local, variable->name);
    return local;
}

Value lower_global(Lowerer *lowerer, uint32_t index) {
    GlobalState *global = &lowerer->globals.items[index];
    Value pointer = make_value(VALUE_GLOBAL, index);
    if (global->is_wrapped)
        return pointer_to_part(lowerer, pointer, 0);
    if (global->users != 1 || !lowerer->routine.entry || (global->mode & MODE_SPACE) != SPACE_PRIVATE)
        return pointer;
    if (!global->local)
        global->local = make_local(lowerer, index);
    return global->local;
}

// ---- Declaring ----

static TypeId settle_type(Lowerer *lowerer, TypeId id, Name name) {
    Type type = *type_at(lowerer->pool, id);
    if (!(type.flags & OVERRIDE_SIZED))
        return id;
    Value length = lower_size(lowerer, type.detail, "the size of a variable");
    Type key = {type.kind, .element = type.element,
                .count = is_constant(length) ? bound_of(lowerer, length) : 0,
                .detail = is_constant(length) ? NO_VALUE : length};
    if (type.kind == KIND_ARRAY)
        enforce_limit(lowerer->context, key.count, MAX_LOCAL_ARRAY_LENGTH,
                      name_span(lowerer->module, name).offset,
                      "elements in an array outside 'storage' memory");
    return intern_type(lowerer->pool, key);
}

static bool is_shared_across(const Lowerer *lowerer, const Global *global, uint32_t effects) {
    if (global->space == SPACE_STORAGE)
        return global->access == ACCESS_READ_WRITE && effects & STORAGE_BARRIER;
    return effects & TEXTURE_BARRIER && is_texture_among(lowerer->pool, global->type, STORAGE_TEXTURES) &&
           type_at(lowerer->pool, global->type)->access == ACCESS_READ_WRITE;
}

// `effects` are those of all the entry points.
static void declare_variable(Lowerer *lowerer, uint32_t index, uint32_t effects) {
    const Global *global = &lowerer->module->globals.items[index];
    Name name = declared_name(lowerer->module, global->declaration);
    TypeId type = settle_type(lowerer, global->type, name);
    Variable variable = {name,
                         type,
                         global->space,
                         global->access == ACCESS_READ,
                         is_shared_across(lowerer, global, effects),
                         .attachment_index = global->attachment_index};
    uint32_t mode = pointer_mode(global->space, global->access);
    uint32_t flags = type_at(lowerer->pool, type)->flags;
    if (global->space == SPACE_PRIVATE) {
        bool is_set_by_code =
            !global->initializer || (lowerer->spec_values && !is_constant(global->initializer));
        variable.initializer =
            is_set_by_code ? zero_constant(lowerer->pool, type) : settled(lowerer, global->initializer);
    } else if (kind_of(lowerer->pool, type) == KIND_BUFFER ||
               (global->space == SPACE_UNIFORM && flags & HAS_TIGHT_LAYOUT)) {
        variable.type = raw_type(lowerer, type, (Space)global->space);
        Value words = add_global(lowerer, name, variable.type, (Space)global->space);
        LAST(lowerer->program->variables) = variable;
        LAST(lowerer->globals).mode = (uint8_t)mode;
        lowerer->globals.items[index].words = words;
        mode |= MODE_RAW;
    } else if (global->space == SPACE_UNIFORM && flags & HAS_NARROW_MATRIX) {
        variable.type = std140_type(lowerer, type);
        mode |= MODE_COLUMNS;
    } else if (is_texture_among(lowerer->pool, type, KIND_BIT(TEXTURE_EXTERNAL))) {
        variable.type =
            intern_type(lowerer->pool, (Type){KIND_TEXTURE, .variant = KIND_TEXTURE_2D, .element = TYPE_F32});
    }
    lowerer->program->variables.items[index] = variable;
    lowerer->globals.items[index].type = type;
    lowerer->globals.items[index].mode = (uint8_t)mode;
}

static void count_users(Lowerer *lowerer, const Declaration *function) {
    const Module *module = lowerer->module;
    for (uint32_t i = function->uses.first; i < function->uses.end; i++) {
        const Declaration *used = &module->declarations.items[module->uses.items[i]];
        if (used->kind == DECLARES_GLOBAL)
            lowerer->globals.items[used->index].users +=
                lowerer->spec_values ? 2 : 1; // whose entry points may set it
    }
}

// ---- The depth range ----

// An entry point can have only one block of push constants, so the depth range joins its immediate data.
static TypeId with_depth_range(Lowerer *lowerer, TypeId data, uint32_t offset) {
    Pool *pool = lowerer->pool;
    uint32_t first = pool->members.count;
    uint32_t size = type_at(pool, data)->size;
    if (data)
        PUSH(lowerer->context, pool->members, ((Member){LITERAL_NAME("data"), data, .size = size}));
    PUSH(lowerer->context, pool->members,
         ((Member){LITERAL_NAME("least_depth"), TYPE_F32, offset, .size = 4}));
    PUSH(lowerer->context, pool->members,
         ((Member){LITERAL_NAME("greatest_depth"), TYPE_F32, offset + 4, .size = 4}));
    return add_struct_type(pool, LITERAL_NAME("Immediates"), STRUCT_INTERNAL, first, 4);
}

static void add_depth_range(Lowerer *lowerer, ProgramEntry *entry, Value immediate, uint32_t offset) {
    if (!immediate) {
        entry->depth_range = add_global(lowerer, LITERAL_NAME("depth_range"),
                                        with_depth_range(lowerer, TYPE_VOID, offset), SPACE_IMMEDIATE);
        return;
    }
    GlobalState *global = &lowerer->globals.items[index_of(immediate)];
    if (!global->is_wrapped)
        global->type = lowerer->program->variables.items[index_of(immediate)].type =
            with_depth_range(lowerer, global->type, offset);
    global->is_wrapped = true;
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

// A pipeline's stages share their push constants, and may be written apart. So the range follows the
// immediate data of every vertex and fragment entry point of the source.
static uint32_t depth_range_offset(const Lowerer *lowerer) {
    const Module *module = lowerer->module;
    uint32_t size = 0;
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        const EntryPoint *entry = &module->entry_points.items[i];
        Value immediate = entry->stage == TINGE_COMPUTE ? NO_VALUE : immediate_of(module, entry);
        if (immediate)
            size =
                max_u32(size, type_at(lowerer->pool, module->globals.items[index_of(immediate)].type)->size);
    }
    return (uint32_t)round_up(size, 4);
}

static void add_depth_ranges(Lowerer *lowerer) {
    const Module *module = lowerer->module;
    Program *program = lowerer->program;
    uint32_t offset = depth_range_offset(lowerer);
    for (ProgramEntry *entry = program->entries.items;
         entry < program->entries.items + program->entries.count; entry++)
        if (writes_depth(module, entry->source))
            add_depth_range(lowerer, entry, immediate_of(module, entry->source), offset);
    for (uint32_t i = 0; i < program->entries.count; i++) {
        const ProgramEntry *entry = &program->entries.items[i];
        tinge_pipeline *pipeline = &program->pipelines.items[i];
        if (pipeline->stage != TINGE_COMPUTE)
            pipeline->depth_range_offset = offset;
        // A layout must cover the whole block, also for an entry point that only shares the data in it.
        Value immediate = immediate_of(module, entry->source);
        if (entry->depth_range || (immediate && lowerer->globals.items[index_of(immediate)].is_wrapped))
            pipeline->push_constant_size = offset + 8;
    }
}

// ---- Pipelines ----

static uint32_t settled_size(const Lowerer *lowerer, Value size) {
    return settled(lowerer, size) ? (uint32_t)integer_of(lowerer->pool, settled(lowerer, size)) : 0;
}

static void describe_pipeline(Lowerer *lowerer, ProgramEntry *entry) {
    const Module *module = lowerer->module;
    const EntryPoint *source = entry->source;
    tinge_pipeline pipeline = {.stage = source->stage,
                               .subgroup_size = settled_size(lowerer, source->subgroup_size)};
    for (uint32_t i = 0; i < 3 && source->stage == TINGE_COMPUTE; i++) {
        entry->workgroup_size[i] = lower_size(lowerer, source->workgroup_size[i], "a workgroup size");
        pipeline.workgroup_size[i] = settled_size(lowerer, source->workgroup_size[i]);
    }
    uint32_t cursor = 0;
    for (const Declaration *used; (used = next_reached(module, source, DECLARES_GLOBAL, &cursor)) != NULL;) {
        const Global *global = &module->globals.items[used->index];
        const Type *type = type_at(lowerer->pool, global->type);
        uint64_t size = type->size;
        if (type->flags & OVERRIDE_SIZED)
            size = (uint64_t)settled_size(lowerer, type->detail) *
                   (type->element ? stride_of(lowerer->pool, type->element) : 1);
        if (global->space == SPACE_WORKGROUP)
            pipeline.workgroup_memory += round_up(size, 16);
        if (global->space == SPACE_IMMEDIATE)
            pipeline.push_constant_size = (uint32_t)round_up(size, 4);
    }
    PUSH(lowerer->context, lowerer->program->pipelines, pipeline);
}

void declare_variables(Lowerer *lowerer) {
    const Module *module = lowerer->module;
    Program *program = lowerer->program;
    EXTEND_ZEROED(lowerer->context, program->variables, module->globals.count);
    EXTEND_ZEROED(lowerer->context, lowerer->globals, module->globals.count);
    uint32_t effects = 0;
    for (uint32_t i = 0; i < program->entries.count; i++)
        effects |= module->functions.items[program->entries.items[i].source->function].effects;
    for (uint32_t i = 0; i < lowerer->reached.count; i++) {
        const Declaration *declaration = &module->declarations.items[lowerer->reached.items[i]];
        if (declaration->kind == DECLARES_GLOBAL)
            declare_variable(lowerer, declaration->index, effects);
        else if (declaration->kind == DECLARES_FUNCTION)
            count_users(lowerer, declaration);
    }
    for (uint32_t i = 0; i < program->entries.count; i++)
        describe_pipeline(lowerer, &program->entries.items[i]);
    if (lowerer->options->clamp_frag_depth)
        add_depth_ranges(lowerer);
    describe_subgroup_use(lowerer);
}
