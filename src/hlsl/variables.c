// Variables at module scope.

#include "hlsl/parts.h"

enum { LARGEST_CONSTANT_BUFFER = 65536, MOST_GROUP_MEMORY = 32768 };
#define FIRST_RESERVED_SPACE 0xfffffff0U

static void say_hlsl_register(Scribe *scribe, const tinge_binding *binding) {
    say(scribe, " : register(");
    say_char(scribe, binding->register_class);
    say_number(scribe, binding->point.binding);
    if (binding->point.group) {
        say(scribe, ", space");
        say_number(scribe, binding->point.group);
    }
    say_char(scribe, ')');
}

// Up to its first member.
static void open_cbuffer(Scribe *scribe, tinge_binding *binding, Name name) {
    binding->text_name = copy_text(scribe->context, name.text, name.length);
    say(scribe, "cbuffer ");
    say_name(scribe, name);
    say_hlsl_register(scribe, binding);
    say(scribe, " { ");
}

static void declare_hlsl_resource(Scribe *scribe, uint32_t index) {
    Variable variable = scribe->program->variables.items[index];
    Name name = variable_name(scribe, index);
    tinge_binding *binding = declare_binding(scribe, index);
    if (binding->point.group >= FIRST_RESERVED_SPACE ||
        (uint64_t)binding->point.binding + binding->count > INT32_MAX)
        refuse_variable(scribe, index, "so high a group or binding");
    TypeId bound = bound_type(scribe->pool, variable.type);
    if (binding->register_class == 'b' && type_at(scribe->pool, bound)->size > LARGEST_CONSTANT_BUFFER)
        refuse_variable(scribe, index, "a uniform buffer of more than 65536 bytes");
    if (binding->register_class == 'b' && bound == variable.type) {
        open_cbuffer(scribe, binding,
                     claim_global_name(
                         scribe, name_of(format_text(scribe->context, "%.*s_cb", NAME_ARGUMENTS(name)))));
        say_hlsl_host_member(scribe, variable.type, name);
        say(scribe, "; }\n");
        return;
    }
    if (variable.is_coherent)
        say(scribe, "globallycoherent ");
    if (variable.space == SPACE_STORAGE) {
        say(scribe, variable.is_read_only ? "ByteAddressBuffer " : "RWByteAddressBuffer ");
    } else if (variable.space == SPACE_UNIFORM) {
        say(scribe, "ConstantBuffer<");
        say_type(scribe, bound);
        say(scribe, "> ");
    } else {
        say_type(scribe, bound);
        say_char(scribe, ' ');
    }
    say_name(scribe, name);
    say_hlsl_lengths(scribe, variable.type, bound);
    say_hlsl_register(scribe, binding);
    say(scribe, ";\n");
    VariableText text = scribe->variables.items[index];
    if (text.sampler.length) {
        say_declarator(scribe, text.sampler_type, text.sampler);
        say_hlsl_register(scribe, &(tinge_binding){.point = binding->point, .register_class = 's'});
        say(scribe, ";\n");
    }
}

// A static variable starts as zero by itself.
static void declare_hlsl_memory(Scribe *scribe, uint32_t index) {
    Variable variable = scribe->program->variables.items[index];
    say(scribe, variable.space == SPACE_WORKGROUP ? "groupshared " : "static ");
    say_declarator(scribe, variable.type, variable_name(scribe, index));
    if (variable.initializer && !is_zero(scribe->pool, variable.initializer)) {
        say(scribe, " = ");
        say_initializer(scribe, variable.initializer);
    }
    say(scribe, ";\n");
}

// HLSL packs groupshared memory without padding. This stops counting once it is past the limit.
static uint64_t packed_hlsl_size(Scribe *scribe, TypeId id) {
    Type type = *type_at(scribe->pool, id);
    spend_work(scribe->context, 1, "measuring its workgroup memory");
    if (type.kind == KIND_ARRAY || type.kind == KIND_MATRIX)
        return type.count * packed_hlsl_size(scribe, type.element);
    uint64_t size = type.kind == KIND_STRUCT ? 0 : type.size;
    for (uint32_t i = 0; type.kind == KIND_STRUCT && i < type.count && size <= MOST_GROUP_MEMORY; i++)
        size += packed_hlsl_size(scribe, part_type(scribe->pool, id, i));
    return size;
}

static void declare_added_cbuffers(Scribe *scribe) {
    for (uint32_t i = scribe->program->resources.count; i < scribe->slots.bindings.count; i++) {
        tinge_binding *binding = &scribe->slots.bindings.items[i];
        if (!binding->declared)
            continue;
        bool is_for_draw = binding->role == TINGE_ROLE_FIRST_INDICES;
        open_cbuffer(scribe, binding, name_of(is_for_draw ? "tinge_draw" : "tinge_dispatch"));
        say(scribe, is_for_draw ? "uint tinge_first_vertex, tinge_first_instance; }\n"
                                : "uint3 tinge_num_workgroups; }\n");
    }
}

void declare_hlsl_variables(Scribe *scribe) {
    scribe->out = &scribe->sections[SECTION_VARIABLES];
    uint64_t group_memory = hlsl_state(scribe)->counts_waves ? 4 : 0;
    for (uint32_t i = 0; i < scribe->variables.count; i++) {
        Variable variable = scribe->program->variables.items[i];
        if (!scribe->variables.items[i].is_used)
            continue;
        if (variable.space == SPACE_WORKGROUP &&
            (group_memory += packed_hlsl_size(scribe, variable.type)) > MOST_GROUP_MEMORY)
            refuse_variable(scribe, i, "more than 32768 bytes of workgroup memory");
        (variable.resource ? declare_hlsl_resource : declare_hlsl_memory)(scribe, i);
    }
    declare_added_cbuffers(scribe);
    if (hlsl_state(scribe)->counts_waves)
        say(scribe, "groupshared uint tinge_waves;\n");
}
