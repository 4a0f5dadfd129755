// Literals, and constants that are large enough to deserve a name.

#include "ir/evaluate.h"
#include "text/declarations.h"
#include "text/expressions.h"

#include <math.h>

enum { LARGEST_UNNAMED = 64 };

// ---- Scalars and vectors ----

static Name spell_literal(Scribe *scribe, Scalar scalar, Number number) {
    if (scalar == SCALAR_BOOL)
        return padded_copy(scribe, name_of(number.integer ? "true" : "false"));
    if (scalar == SCALAR_I32 && number.integer == INT32_MIN)
        return padded_copy(scribe, LITERAL_NAME("(-2147483647 - 1)"));
    Name type = type_name(scribe, scalar_type(scalar)); // which the target may lack, or need something for
    const char *suffix = scribe->language.suffixes[scalar];
    if (UNLIKELY(scalar == SCALAR_I64 && number.integer == INT64_MIN))
        return padded_copy(scribe,
                           name_of(format_text(scribe->context, "(-9223372036854775807%s - 1)", suffix)));
    if (UNLIKELY(is_among(scalar, FLOATS) && !is_finite(number.real)))
        return padded_copy(scribe,
                           name_of(format_text(scribe->context, "%s%.*s(%s)", number.real < 0 ? "-" : "",
                                               NAME_ARGUMENTS(type), scribe->language.infinity)));
    Aside aside;
    begin_aside(scribe, &aside);
    bool is_negative = number.integer < 0 && scalar != SCALAR_U64; // a float's sign is in the same place
    if (is_negative)
        say_char(scribe, '-');
    if (is_among(scalar, FLOATS))
        say_magnitude(scribe, scalar, fabs(number.real));
    else if (is_among(scalar, WIDE_NUMBERS))
        say(scribe, spell_number(scribe->context, SCALAR_U64,
                                 (Number){.bits = is_negative ? 0 - number.bits : number.bits}));
    else
        say_number(scribe, (uint32_t)(is_negative ? -number.integer : number.integer));
    if (suffix)
        say(scribe, suffix);
    return end_aside(scribe, &aside);
}

static Name *known_text(Scribe *scribe, Value constant) {
    if (index_of(constant) >= scribe->constants.count)
        EXTEND_ZEROED(scribe->context, scribe->constants, scribe->pool->constants.count + 16);
    return &scribe->constants.items[index_of(constant)];
}

static void say_literal(Scribe *scribe, Value value, Binding needed) {
    Name *text = known_text(scribe, value);
    if (!text->length) {
        Constant constant = *constant_at(scribe->pool, value);
        *text = spell_literal(scribe, scalar_of(constant.type), constant.number);
    }
    Binding binds = text->text[0] == '-' ? BINDS_AS_UNARY : BINDS_AS_POSTFIX;
    open_bracket(scribe, binds, needed);
    say_padded(scribe, *text);
    close_bracket(scribe, binds, needed);
}

Value splatted_constant(Scribe *scribe, Value vector) {
    TypeId type = constant_at(scribe->pool, vector)->type;
    Value first = is_vector(type) ? constant_part(scribe->pool, vector, 0) : NO_VALUE;
    for (uint32_t i = 1; first && i < width_of(type); i++)
        if (constant_part(scribe->pool, vector, i) != first)
            return NO_VALUE;
    return first;
}

void say_splat(Scribe *scribe, TypeId type, Value scalar, Binding needed) {
    if (!scribe->language.splats_by_cast) {
        say_type(scribe, type);
        say_arguments(scribe, &scalar, 1);
        return;
    }
    open_bracket(scribe, BINDS_AS_UNARY, needed);
    say_char(scribe, '(');
    say_type(scribe, type);
    say_char(scribe, ')');
    say_value(scribe, scalar, BINDS_AS_UNARY);
    close_bracket(scribe, BINDS_AS_UNARY, needed);
}

static void say_vector_or_matrix(Scribe *scribe, Value value, Binding needed) {
    Pool *pool = scribe->pool;
    TypeId id = constant_at(pool, value)->type;
    Type type = *type_at(pool, id);
    Value scalar = is_zero(pool, value) ? zero_constant(pool, scalar_type(type.scalar))
                                        : splatted_constant(scribe, value);
    if (scalar) {
        say_splat(scribe, id, scalar, needed);
        return;
    }
    Value parts[4];
    for (uint32_t i = 0; i < type.count; i++)
        parts[i] = constant_part(pool, value, i);
    say_type(scribe, id);
    say_arguments(scribe, parts, type.count);
}

// ---- Structs and arrays ----

static void say_listed(Scribe *scribe, Value value, bool initializes) {
    TypeId type = constant_at(scribe->pool, value)->type;
    Words parts = {0};
    RESERVE(scribe->context, parts, type_at(scribe->pool, type)->count);
    spend_work(scribe->context, parts.capacity, "writing out its constants");
    for (uint32_t i = 0; i < type_at(scribe->pool, type)->count; i++)
        parts.items[i] = constant_part(scribe->pool, value, i);
    say_aggregate(scribe, type, parts.items, initializes);
    RELEASE_ARRAY(scribe->context, parts);
}

// Backwards, so that the first with each value stays.
static void find_const_declarations(Scribe *scribe) {
    const Module *module = scribe->program->module;
    for (uint32_t i = module->declarations.count; i--;) {
        const Declaration *declaration = &module->declarations.items[i];
        if (declaration->kind != DECLARES_CONST)
            continue;
        const Constant *constant = constant_at(scribe->pool, declaration->value);
        if (!is_aggregate(scribe->pool, constant->type))
            continue;
        *map_value(scribe->context, &scribe->const_declarations, declaration->value) = i + 1;
        *map_value(scribe->context, &scribe->const_declarations, constant->converted) = i + 1;
    }
}

// That of the source's `const` with this value, before or after its conversion to a concrete type.
static Name wanted_name(Scribe *scribe, Value value) {
    const Type *type = type_at(scribe->pool, constant_at(scribe->pool, value)->type);
    if (is_zero(scribe->pool, value)) {
        Name name = type->kind == KIND_STRUCT ? scribe->pool->names.items[type->name] : LITERAL_NAME("array");
        return name_of(format_text(scribe->context, "zero_%.*s", NAME_ARGUMENTS(name)));
    }
    if (!scribe->const_declarations.count)
        find_const_declarations(scribe);
    uint32_t found = *map_value(scribe->context, &scribe->const_declarations, value);
    return found ? scribe->program->module->declarations.items[found - 1].name : LITERAL_NAME("table");
}

static Name declare_constant_function(Scribe *scribe, Value value) {
    Name name = claim_global_name(scribe, wanted_name(scribe, value));
    Name call = name_of(format_text(scribe->context, "%.*s()", NAME_ARGUMENTS(name)));
    Aside aside;
    begin_aside(scribe, &aside);
    say_declarator(scribe, constant_at(scribe->pool, value)->type, call);
    say(scribe, " { return ");
    say_listed(scribe, value, true);
    say(scribe, "; }\n");
    end_aside_in(scribe, &aside, SECTION_CONSTANTS);
    return call;
}

static Name declared_constant(Scribe *scribe, Value value) {
    if (!known_text(scribe, value)->length && scribe->language.computes_matrices &&
        has_flags(scribe->pool, constant_at(scribe->pool, value)->type, HAS_MATRIX)) {
        Name call = declare_constant_function(scribe, value);
        *known_text(scribe, value) = call;
    } else if (!known_text(scribe, value)->length) {
        Name name = *known_text(scribe, value) = claim_global_name(scribe, wanted_name(scribe, value));
        Aside aside;
        begin_aside(scribe, &aside);
        say(scribe, scribe->language.constant_prefix);
        say_declarator(scribe, constant_at(scribe->pool, value)->type, name);
        say(scribe, " = ");
        bool was_in_constant = scribe->is_in_constant;
        scribe->is_in_constant = true;
        say_listed(scribe, value, true);
        scribe->is_in_constant = was_in_constant;
        say(scribe, ";\n");
        end_aside_in(scribe, &aside, SECTION_CONSTANTS);
    }
    return *known_text(scribe, value);
}

static void say_aggregate_constant(Scribe *scribe, Value value, Binding needed, bool initializes) {
    TypeId id = constant_at(scribe->pool, value)->type;
    const Type *type = type_at(scribe->pool, id);
    AggregateStyle style = scribe->language.aggregates;
    bool is_all_zero = is_zero(scribe->pool, value);
    bool can_list = initializes || (style != AGGREGATES_INITIALIZED && type->kind == KIND_STRUCT);
    if (is_all_zero && scribe->language.say_zero && scribe->routine && !scribe->is_in_constant &&
        scribe->language.say_zero(scribe, id))
        return;
    if (is_all_zero && style == AGGREGATES_BY_BRACES) {
        if (!initializes)
            say_type(scribe, id);
        say(scribe, "{}");
    } else if (is_all_zero && style == AGGREGATES_INITIALIZED && needed < BINDS_AS_POSTFIX) {
        say_splat(scribe, id, zero_constant(scribe->pool, TYPE_I32), needed);
    } else if (can_list && !is_all_zero && type->size <= LARGEST_UNNAMED) {
        say_listed(scribe, value, initializes);
    } else {
        say_name(scribe, declared_constant(scribe, value));
    }
}

static void say_empty_call(Scribe *scribe, TypeId type) {
    say_type(scribe, type);
    say(scribe, "()");
}

void say_constant(Scribe *scribe, Value constant, Binding needed) {
    TypeId type = constant_at(scribe->pool, constant)->type;
    if (is_scalar(type))
        say_literal(scribe, constant, needed);
    else if (scribe->language.has_wgsl_grammar && !is_vector(type) && is_zero(scribe->pool, constant))
        say_empty_call(scribe, type);
    else if (is_aggregate(scribe->pool, type))
        say_aggregate_constant(scribe, constant, needed, false);
    else if (kind_of(scribe->pool, type) == KIND_ATOMIC)
        say_constant(scribe, zero_constant(scribe->pool, type_at(scribe->pool, type)->element), needed);
    else
        say_vector_or_matrix(scribe, constant, needed);
}

void say_initializer(Scribe *scribe, Value value) {
    bool has_parts = is_aggregate(scribe->pool, type_in(scribe, value));
    if (has_parts && is_constant(value) && !scribe->language.has_wgsl_grammar)
        say_aggregate_constant(scribe, value, BINDS_AS_ARGUMENT, true);
    else if (has_parts && is_inline_op(scribe, value, OP_CONSTRUCT))
        say_aggregate(scribe, type_in(scribe, value), operands_in(scribe, inst_of(scribe, value)), true);
    else
        say_value(scribe, value, BINDS_AS_ARGUMENT);
}
