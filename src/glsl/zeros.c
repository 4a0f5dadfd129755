// Long zeros. A constructor must list every element, so these are set by loops.

#include "glsl/parts.h"

bool has_long_glsl_zero(Scribe *scribe, TypeId id) {
    enum { LONGEST_LISTED = 16 };
    const Type *type = type_at(scribe->pool, id);
    if (!(type->flags & HAS_ARRAY))
        return false;
    if (type->kind == KIND_ARRAY)
        return type->count > LONGEST_LISTED || has_long_glsl_zero(scribe, type->element);
    spend_work(scribe->context, type->count, "writing out its constants");
    for (uint32_t i = 0; i < type->count; i++)
        if (has_long_glsl_zero(scribe, part_type(scribe->pool, id, i)))
            return true;
    return false;
}

static void say_zeroing_index(Scribe *scribe, const char *before, uint32_t depth) {
    say(scribe, before);
    say(scribe, "tinge_i");
    say_number(scribe, depth);
}

static Name element_place(Scribe *scribe, TypeId array, Name place, uint32_t depth) {
    Aside aside;
    begin_aside(scribe, &aside);
    say_name(scribe, place);
    say_zeroing_index(scribe, "[", depth);
    say(scribe, wraps_elements(scribe, array) ? "]." WRAPPED_ARRAY : "]");
    return end_aside(scribe, &aside);
}

static Name member_place(Scribe *scribe, TypeId structure, Name place, uint32_t index) {
    Name member = member_name(scribe, structure, index);
    return name_of(format_text(scribe->context, "%.*s.%.*s", NAME_ARGUMENTS(place), NAME_ARGUMENTS(member)));
}

// `depth` is the number of loops around it.
static void zero_glsl_place(Scribe *scribe, TypeId id, Name place, uint32_t depth) {
    Type type = *type_at(scribe->pool, id);
    spend_work(scribe->context, 64 + place.length, "zeroing its variables");
    if (type.kind == KIND_STRUCT && has_long_glsl_zero(scribe, id)) {
        for (uint32_t i = 0; i < type.count; i++)
            zero_glsl_place(scribe, part_type(scribe->pool, id, i), member_place(scribe, id, place, i),
                            depth);
        return;
    }
    begin_line(scribe);
    if (type.kind != KIND_ARRAY) {
        say_name(scribe, place);
        say(scribe, " = ");
        say_constant(scribe, zero_constant(scribe->pool, id), BINDS_AS_ARGUMENT);
        say(scribe, ";\n");
        return;
    }
    say_zeroing_index(scribe, "for (int ", depth);
    say_zeroing_index(scribe, " = 0; ", depth);
    say(scribe, " < ");
    say_number(scribe, type.count);
    say_zeroing_index(scribe, "; ", depth);
    say(scribe, "++) {\n");
    scribe->indent++;
    zero_glsl_place(scribe, type.element, element_place(scribe, id, place, depth), depth + 1);
    scribe->indent--;
    say_line(scribe, "}");
}

void zero_glsl_variable(Scribe *scribe, TypeId type, Name name) {
    zero_glsl_place(scribe, type, name, 0);
}

// In place, since drivers are slow to compile a copy of a long array.
bool declare_zeroed_in_glsl(Scribe *scribe, TypeId type, Name name) {
    if (!has_long_glsl_zero(scribe, type))
        return false;
    begin_line(scribe);
    say_declarator(scribe, type, name);
    say(scribe, ";\n");
    zero_glsl_variable(scribe, type, name);
    return true;
}

bool say_glsl_zero(Scribe *scribe, TypeId type) {
    if (!has_long_glsl_zero(scribe, type))
        return false;
    bool is_new;
    Name name = numbered_glsl_name(scribe, "tinge_zero", &glsl_state(scribe)->zeroed, type, &is_new);
    if (is_new) {
        Aside aside;
        begin_aside(scribe, &aside);
        say_type(scribe, type);
        say_char(scribe, ' ');
        say_name(scribe, name);
        say(scribe, "() {\n");
        scribe->indent++;
        declare_zeroed_in_glsl(scribe, type, LITERAL_NAME("_0"));
        say(scribe, "  return _0;\n}\n");
        end_helper(scribe, &aside);
    }
    say_name(scribe, name);
    say(scribe, "()");
    return true;
}
