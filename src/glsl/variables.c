// Variables at module scope.

#include "glsl/parts.h"

// A struct that ends with a runtime-sized array can only be the block itself.
static bool is_own_block(const Pool *pool, TypeId type) {
    return kind_of(pool, type) == KIND_STRUCT && has_flags(pool, type, RUNTIME_SIZED);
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

static void declare_glsl_block(Scribe *scribe, uint32_t index) {
    Variable variable = scribe->program->variables.items[index];
    Name name = variable_name(scribe, index);
    Name block =
        claim_global_name(scribe, name_of(format_text(scribe->context, "%.*s_block", NAME_ARGUMENTS(name))));
    tinge_binding *binding = declare_binding(scribe, index);
    binding->text_name = copy_text(scribe->context, block.text, block.length);
    say(scribe, variable.space == SPACE_UNIFORM ? "layout(std140" : "layout(std430");
    if (scribe->language.dialect != GLSL_WEBGL) {
        say(scribe, ", binding = ");
        say_number(scribe, binding->point.binding);
    }
    say(scribe, variable.space == SPACE_UNIFORM ? ") uniform "
                : variable.is_read_only         ? ") readonly buffer "
                : variable.is_coherent          ? ") coherent buffer "
                                                : ") buffer ");
    say_name(scribe, block);
    if (is_own_block(scribe->pool, variable.type)) {
        say(scribe, " {\n");
        say_members(scribe, variable.type);
        say(scribe, "} ");
        say_name(scribe, name);
    } else {
        say(scribe, " { ");
        say_declarator(scribe, variable.type, name);
        say(scribe, "; }");
    }
}

void declare_glsl_variables(Scribe *scribe) {
    for (uint32_t i = 0; i < scribe->variables.count; i++) {
        Variable variable = scribe->program->variables.items[i];
        if (!scribe->variables.items[i].is_used)
            continue;
        if (is_host_space(variable.space)) {
            declare_glsl_block(scribe, i);
        } else {
            say(scribe, variable.space == SPACE_WORKGROUP ? "shared " : "");
            say_declarator(scribe, variable.type, variable_name(scribe, i));
        }
        if (variable.initializer) {
            say(scribe, " = ");
            say_initializer(scribe, variable.initializer);
        }
        say(scribe, ";\n");
    }
}
