// Variables at module scope, and the buffers that tinge adds.

#include "glsl/parts.h"

// A struct is the block itself, as one that ends with a runtime-sized array must be. The linker does not see
// its variable's name.
static bool is_own_block(const Pool *pool, TypeId type) {
    return kind_of(pool, type) == KIND_STRUCT;
}

void name_glsl_resources(Scribe *scribe) {
    const Program *program = scribe->program;
    for (uint32_t i = 0; i < program->resources.count; i++) {
        uint32_t variable = program->resources.items[i].variable;
        Name *name = &scribe->variables.items[variable].name;
        if (!is_own_block(scribe->pool, program->variables.items[variable].type))
            *name = glsl_linked_name(scribe, *name);
    }
}

void say_glsl_array_length(Scribe *scribe, Value variable) {
    TypeId type = type_in(scribe, variable);
    say(scribe, "uint(");
    say_value(scribe, variable, BINDS_AS_POSTFIX);
    if (is_own_block(scribe->pool, type)) {
        say_char(scribe, '.');
        say_name(scribe, member_name(scribe, type, type_at(scribe->pool, type)->count - 1));
    }
    say(scribe, ".length())");
}

// ---- Blocks ----

// Up to its brace.
static void begin_glsl_block(Scribe *scribe, tinge_binding *binding, const char *kind, Name name) {
    binding->text_name = copy_text(scribe->context, name.text, name.length);
    say(scribe, binding->type == TINGE_DESCRIPTOR_UNIFORM_BUFFER ? "layout(std140" : "layout(std430");
    if (!is_glsl(scribe, GLSL_WEBGL)) {
        say(scribe, ", binding = ");
        say_number(scribe, binding->point.binding);
    }
    say(scribe, ") ");
    say(scribe, kind);
    say_char(scribe, ' ');
    say_name(scribe, name);
    say(scribe, " {");
}

static Name glsl_block_name(Scribe *scribe, Name variable) {
    Aside aside;
    begin_aside(scribe, &aside);
    say_name(scribe, variable);
    say(scribe, "_block");
    return glsl_linked_name(scribe, claim_global_name(scribe, end_aside(scribe, &aside)));
}

static void declare_glsl_block(Scribe *scribe, uint32_t index) {
    Variable variable = scribe->program->variables.items[index];
    if (variable.space == SPACE_STORAGE && is_glsl(scribe, GLSL_WEBGL))
        refuse_variable(scribe, index, "a storage buffer");
    Name block = glsl_block_name(scribe, variable.name);
    begin_glsl_block(scribe, declare_binding(scribe, index),
                     variable.space == SPACE_UNIFORM ? "uniform"
                     : variable.is_read_only         ? "readonly buffer"
                     : variable.is_coherent          ? "coherent buffer"
                                                     : "buffer",
                     block);
    if (is_own_block(scribe->pool, variable.type)) {
        say_char(scribe, '\n');
        say_members(scribe, variable.type);
        say(scribe, "} ");
        say_name(scribe, variable_name(scribe, index));
    } else {
        say_char(scribe, ' ');
        say_declarator(scribe, variable.type, variable_name(scribe, index));
        say(scribe, "; }");
    }
}

static void begin_added_block(Scribe *scribe, tinge_binding_role role, Name name) {
    uint32_t binding = added_buffer(&scribe->slots, role);
    begin_glsl_block(scribe, &scribe->slots.bindings.items[binding], "uniform", name);
}

static void declare_added_blocks(Scribe *scribe) {
    const GlslState *state = glsl_state(scribe);
    if (state->needs_first_instance) {
        begin_added_block(scribe, TINGE_ROLE_FIRST_INDICES, LITERAL_NAME("tinge_first_indices"));
        say(scribe, " uint tinge_first_vertex, tinge_first_instance; };\n");
    }
    if (state->counted_units) {
        begin_added_block(scribe, TINGE_ROLE_TEXTURE_COUNTS,
                          glsl_linked_name(scribe, LITERAL_NAME("tinge_texture_counts")));
        say_char(scribe, ' ');
        say_declarator(scribe, array_type(scribe->pool, TYPE_VEC4U, (state->counted_units + 3) / 4),
                       glsl_linked_name(scribe, LITERAL_NAME("tinge_counts")));
        say(scribe, "; };\n");
    }
}

// ---- Any variable ----

// An initializer at file scope must be a constant.
static bool is_zeroed_in_main(Scribe *scribe, const Variable *variable) {
    return variable->initializer && is_zero(scribe->pool, variable->initializer) &&
           has_long_glsl_zero(scribe, variable->type);
}

void zero_glsl_privates(Scribe *scribe) {
    for (uint32_t i = 0; i < scribe->program->variables.count; i++) {
        const Variable *variable = &scribe->program->variables.items[i];
        if (is_zeroed_in_main(scribe, variable))
            zero_glsl_variable(scribe, variable->type, variable_name(scribe, i));
    }
}

void declare_glsl_variables(Scribe *scribe) {
    for (uint32_t i = 0; i < scribe->variables.count; i++) {
        Variable variable = scribe->program->variables.items[i];
        if (!scribe->variables.items[i].is_used)
            continue;
        if (variable.space == SPACE_HANDLE) {
            declare_glsl_texture(scribe, i);
        } else if (is_host_space(variable.space)) {
            declare_glsl_block(scribe, i);
        } else {
            say(scribe, variable.space == SPACE_WORKGROUP ? "shared " : "");
            say_declarator(scribe, variable.type, variable_name(scribe, i));
        }
        if (variable.initializer && !is_zeroed_in_main(scribe, &variable)) {
            say(scribe, " = ");
            say_initializer(scribe, variable.initializer);
        }
        say(scribe, ";\n");
    }
    declare_added_blocks(scribe);
}
