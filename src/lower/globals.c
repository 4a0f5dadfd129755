// Declares the variables at module scope that the entry points reach.

#include "build/pointers.h"
#include "build/ranges.h"
#include "lower/lowerer.h"

Value lower_global(Lowerer *lowerer, uint32_t index) {
    Builder *builder = &lowerer->builder;
    GlobalUse *global = &lowerer->globals[index];
    Value pointer = make_value(VALUE_GLOBAL, index);
    if (global->is_wrapped)
        return pointer_to_part(builder, pointer, 0);
    // A private variable that only the entry point names is as good as a local, whose dead stores can be
    // seen. With late constants, the start of any entry point may set it too.
    if (global->users != 1 || builder->target->keeps_variables || lowerer->overrides.late ||
        !builder->routine.entry || space_behind(builder, pointer) != SPACE_PRIVATE)
        return pointer;
    if (!global->local) {
        const Variable *variable = &builder->program->variables.items[index];
        global->local = add_early_variable(builder, variable->initializer);
        name_value(builder, global->local, variable->name);
    }
    return global->local;
}

// ---- Declaring ----

static TypeId settle_type(Lowerer *lowerer, TypeId id, Name name) {
    Builder *builder = &lowerer->builder;
    Type type = *type_at(builder->pool, id);
    if (!(type.flags & OVERRIDE_SIZED))
        return id;
    Value length = lower_size(lowerer, type.detail, "the size of a variable");
    Type key = {type.kind, .element = type.element,
                .count = is_constant(length) ? bound_of(builder, length) : 0,
                .detail = is_constant(length) ? NO_VALUE : length};
    if (type.kind == KIND_ARRAY)
        enforce_limit(builder->context, key.count, MAX_LOCAL_ARRAY_LENGTH,
                      name_span(builder->module, name).offset,
                      "elements in an array outside 'storage' memory");
    return intern_type(builder->pool, key);
}

static bool is_shared_across(const Builder *builder, const Global *global, uint32_t effects) {
    if (global->space == SPACE_STORAGE)
        return global->access == ACCESS_READ_WRITE && effects & STORAGE_BARRIER;
    TypeId type = bound_type(builder->pool, global->type);
    return effects & TEXTURE_BARRIER && is_texture_among(builder->pool, type, STORAGE_TEXTURES) &&
           reads_and_writes(type_at(builder->pool, type)->access);
}

// Gives it the length that the pipeline has for it, if it has none.
static COLD TypeId settle_binding_array(Lowerer *lowerer, uint32_t index, Variable variable) {
    Builder *builder = &lowerer->builder;
    Type type = *type_at(builder->pool, variable.type);
    Span span = name_span(builder->module, variable.name);
    if (builder->target->combines_samplers && kind_of(builder->pool, type.element) == KIND_SAMPLER)
        refuse(builder->context, span, "the samplers of a 'binding_array' cannot be combined with textures");
    if (!can_index_buffers(builder, variable))
        refuse_for_target(builder, span, "a 'binding_array' of uniform buffers with this layout");
    uint32_t length =
        type.count ? type.count : *map_value(builder->context, &builder->program->array_lengths, index);
    const char *advice = length ? ""
                                : format_text(builder->context, "give it one, as in --overrides %.*s=16",
                                              NAME_ARGUMENTS(variable.name));
    if (!length && !is_able(builder->target, CAN_UNSIZED_ARRAYS))
        refuse(builder->context, span, "a 'binding_array' without a length cannot be written for %s; %s",
               builder->target->name, advice);
    if (!length && builder->options->checks_bounds)
        report(builder->context, TINGE_WARNING, span,
               "this array has no length, so its indices are not checked; %s", advice);
    return intern_type(builder->pool, (Type){KIND_BINDING_ARRAY, .element = type.element, .count = length});
}

// `effects` are those of all the entry points.
static void declare_variable(Lowerer *lowerer, uint32_t index, uint32_t effects) {
    Builder *builder = &lowerer->builder;
    const Global *global = &builder->module->globals.items[index];
    Name name = declared_name(builder->module, global->declaration);
    TypeId type = settle_type(lowerer, global->type, name);
    Variable variable = {name,
                         type,
                         global->space,
                         global->access == ACCESS_READ,
                         is_shared_across(builder, global, effects),
                         .attachment_index = global->attachment_index};
    if (global->space == SPACE_PRIVATE) {
        bool is_set_by_code =
            !global->initializer || (lowerer->overrides.late && !is_constant(global->initializer));
        variable.initializer = is_set_by_code ? zero_constant(builder->pool, type)
                                              : settled(&lowerer->overrides, global->initializer);
    } else if (kind_of(builder->pool, type) == KIND_BINDING_ARRAY) {
        variable.type = type = settle_binding_array(lowerer, index, variable);
    } else if (is_texture_among(builder->pool, type, KIND_BIT(TEXTURE_EXTERNAL))) {
        variable.type =
            intern_type(builder->pool, (Type){KIND_TEXTURE, .variant = KIND_TEXTURE_2D, .element = TYPE_F32});
    }
    builder->program->variables.items[index] = variable;
    builder->globals.items[index] =
        (GlobalPointer){type, .mode = pointer_mode(global->space, global->access)};
    choose_layout(&lowerer->buffers, index);
}

static void count_users(Lowerer *lowerer, const Declaration *function) {
    const Module *module = lowerer->builder.module;
    for (uint32_t i = function->uses.first; i < function->uses.end; i++) {
        const Declaration *used = &module->declarations.items[module->uses.items[i]];
        if (used->kind == DECLARES_GLOBAL)
            lowerer->globals[used->index].users++;
    }
}

void declare_globals(Lowerer *lowerer) {
    Builder *builder = &lowerer->builder;
    const Module *module = builder->module;
    Program *program = builder->program;
    EXTEND_ZEROED(builder->context, program->variables, module->globals.count);
    EXTEND_ZEROED(builder->context, builder->globals, module->globals.count);
    lowerer->globals = NEW_ZEROED(builder->context, GlobalUse, module->globals.count);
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
}
