// Variables at module scope, and the buffer that holds the sizes of the others.

#include "msl/parts.h"

#define MSL_SIZES "constant uint* tinge_sizes"

void say_msl_variable(Scribe *scribe, uint32_t variable) {
    if (UNLIKELY(variable >= msl_state(scribe)->variables.count))
        prepare_msl_variables(scribe);
    msl_state(scribe)->variables.items[variable].users |= msl_user(scribe);
    say_name(scribe, variable_name(scribe, variable));
}

// A buffer's size is at its own slot's number, on which the stages agree, unless SDL3's bindings gave it a
// place.
void say_msl_array_length(Scribe *scribe, Value variable, Binding needed) {
    uint32_t resource = scribe->program->variables.items[index_of(variable)].resource;
    tinge_binding *binding = &scribe->slots.bindings.items[resource - 1];
    if (binding->size_index < 0)
        binding->size_index = (int32_t)binding->point.binding;
    msl_state(scribe)->size_users |= msl_user(scribe);
    uint32_t offset;
    TypeId array = runtime_array_in(scribe->pool, type_in(scribe, variable), &offset);
    open_bracket(scribe, BINDS_AS_PRODUCT, needed);
    say(scribe, offset ? "(tinge_sizes[" : "tinge_sizes[");
    say_number(scribe, (uint32_t)binding->size_index);
    if (offset) {
        say(scribe, "] - ");
        say_number(scribe, offset);
    }
    say(scribe, offset ? "u) / " : "] / ");
    say_number(scribe, stride_of(scribe->pool, type_at(scribe->pool, array)->element));
    say_char(scribe, 'u');
    close_bracket(scribe, BINDS_AS_PRODUCT, needed);
}

static void say_msl_variable_reference(Scribe *scribe, uint32_t index) {
    say_msl_reference(scribe, make_value(VALUE_GLOBAL, index),
                      scribe->program->variables.items[index].is_read_only, variable_name(scribe, index));
}

// ---- Private and workgroup memory ----

// Matrices have no constructor for threadgroup memory, so what holds one is laid over plain vectors.
static void define_msl_overlay(Scribe *scribe, uint32_t index, TypeId type) {
    say(scribe, "threadgroup float4 tinge_memory");
    say_number(scribe, index);
    say(scribe, "[(sizeof(");
    say_type(scribe, type);
    say(scribe, ") + 15) / 16];\n  ");
    say_msl_variable_reference(scribe, index);
    say(scribe, " = *(threadgroup ");
    say_type(scribe, type);
    say(scribe, "*)tinge_memory");
    say_number(scribe, index);
}

static Name msl_definition(Scribe *scribe, uint32_t index) {
    Variable variable = scribe->program->variables.items[index];
    Aside aside;
    begin_aside(scribe, &aside);
    say(scribe, "  ");
    if (variable.space == SPACE_WORKGROUP && has_flags(scribe->pool, variable.type, HAS_MATRIX)) {
        define_msl_overlay(scribe, index, variable.type);
    } else {
        say(scribe, variable.space == SPACE_WORKGROUP ? "threadgroup " : "");
        say_declarator(scribe, variable.type, variable_name(scribe, index));
    }
    if (variable.initializer) {
        say(scribe, " = ");
        say_initializer(scribe, variable.initializer);
    }
    say(scribe, ";\n");
    return end_aside(scribe, &aside);
}

// They share a scope with the entry point's own names, so all that they mention is named before those are.
void prepare_msl_variables(Scribe *scribe) {
    MslState *state = msl_state(scribe);
    uint32_t first = state->variables.count;
    EXTEND_ZEROED(scribe->context, state->variables, scribe->program->variables.count);
    for (uint32_t i = first; i < state->variables.count; i++) {
        const Variable *variable = &scribe->program->variables.items[i];
        if (variable->type && kind_of(scribe->pool, variable->type) != KIND_BUFFER &&
            (variable->space == SPACE_PRIVATE || variable->space == SPACE_WORKGROUP))
            state->variables.items[i].definition = msl_definition(scribe, i);
    }
}

void define_msl_variables(Scribe *scribe) {
    const MslState *state = msl_state(scribe);
    for (uint32_t i = 0; i < state->variables.count; i++)
        if (state->variables.items[i].users && state->variables.items[i].definition.length)
            say_name(scribe, state->variables.items[i].definition);
}

// ---- Lists ----

static void say_msl_slot(Scribe *scribe, const tinge_binding *binding) {
    bool is_buffer =
        binding->type == TINGE_DESCRIPTOR_UNIFORM_BUFFER || binding->type == TINGE_DESCRIPTOR_STORAGE_BUFFER;
    say(scribe, is_buffer                                   ? " [[buffer("
                : binding->type == TINGE_DESCRIPTOR_SAMPLER ? " [[sampler("
                                                            : " [[texture(");
    say_number(scribe, binding->point.binding);
    say(scribe, ")]]");
}

void say_msl_resources(Scribe *scribe) {
    const MslState *state = msl_state(scribe);
    for (uint32_t i = 0; i < state->variables.count; i++) {
        if (!state->variables.items[i].users || !scribe->program->variables.items[i].resource)
            continue;
        say(scribe, MSL_NEXT_PARAMETER);
        say_msl_variable_reference(scribe, i);
        const tinge_binding *binding = declare_binding(scribe, i);
        say_msl_slot(scribe, binding);
        if (scribe->variables.items[i].sampler.length) {
            say(scribe, MSL_NEXT_PARAMETER "sampler ");
            say_name(scribe, scribe->variables.items[i].sampler);
            say_msl_slot(scribe, &(tinge_binding){.point = binding->point, .type = TINGE_DESCRIPTOR_SAMPLER});
        }
    }
    if (state->size_users) {
        uint32_t index = added_buffer(&scribe->slots, TINGE_ROLE_BUFFER_SIZES);
        scribe->slots.bindings.items[index].text_name = "tinge_sizes";
        say(scribe, MSL_NEXT_PARAMETER MSL_SIZES);
        say_msl_slot(scribe, &scribe->slots.bindings.items[index]);
    }
}

static void begin_msl_shared(Scribe *scribe, bool as_members, uint32_t *count) {
    say(scribe, as_members ? "  " : *count ? ", " : "");
    ++*count;
}

uint32_t list_msl_shared(Scribe *scribe, bool as_members) {
    const MslState *state = msl_state(scribe);
    uint32_t count = 0;
    for (uint32_t i = 0; i < state->variables.count; i++) {
        if (!(state->variables.items[i].users & USED_BY_CALLEE))
            continue;
        begin_msl_shared(scribe, as_members, &count);
        if (as_members) {
            say_msl_variable_reference(scribe, i);
            say(scribe, ";\n");
        } else {
            say_name(scribe, variable_name(scribe, i));
        }
        if (scribe->variables.items[i].sampler.length) {
            say(scribe, as_members ? "  sampler " : ", ");
            say_name(scribe, scribe->variables.items[i].sampler);
            say(scribe, as_members ? ";\n" : "");
        }
    }
    if (state->size_users & USED_BY_CALLEE) {
        begin_msl_shared(scribe, as_members, &count);
        say(scribe, as_members ? MSL_SIZES ";\n" : "tinge_sizes");
    }
    if (state->lane_users & USED_BY_CALLEE) {
        begin_msl_shared(scribe, as_members, &count);
        say(scribe, as_members ? "uint tinge_lanes;\n" : "tinge_lanes");
    }
    return count;
}
