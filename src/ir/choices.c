#include "ir/choices.h"
#include "base/report.h"
#include "ir/evaluate.h"

#include <math.h>
#include <stdio.h>

static bool is_called(Name name, const char *text) {
    return !strncmp(text, name.text, name.length) && !text[name.length];
}

// ---- Entry points ----

static COLD void report_unknown_entry_point(Context *context, const Module *module, const char *wanted) {
    Suggestion suggestion = start_suggestion(wanted);
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        Name name = function_name(module, module->entry_points.items[i].function);
        consider_spelling(&suggestion, name.text, name.length);
    }
    report_error(context, NO_SPAN, "there is no entry point '%s'%s", wanted,
                 suggestion_text(context, &suggestion));
    for (uint32_t i = 0; !suggestion.best && i < min_u32(module->entry_points.count, 5); i++) {
        Name name = function_name(module, module->entry_points.items[i].function);
        report_note(context, name_span(module, name), "'%.*s' is one", NAME_ARGUMENTS(name));
    }
}

const EntryPoint *find_entry_point(Context *context, const Module *module, const char *wanted) {
    for (uint32_t i = 0; i < module->entry_points.count; i++)
        if (is_called(function_name(module, module->entry_points.items[i].function), wanted))
            return &module->entry_points.items[i];
    report_unknown_entry_point(context, module, wanted);
    return NULL;
}

// ---- Overrides ----

static bool has_key(const Module *module, const Override *override, const char *key) {
    if (key[0] < '0' || key[0] > '9')
        return is_called(declared_name(module, override->declaration), key);
    char id[12];
    return override->has_explicit_id && snprintf(id, sizeof id, "%u", (unsigned) override->id) > 0 &&
           !strcmp(key, id);
}

static COLD void report_unknown_override(Context *context, const Module *module, const char *key) {
    Suggestion suggestion = start_suggestion(key);
    for (uint32_t i = 0; i < module->overrides.count; i++) {
        Name name = declared_name(module, module->overrides.items[i].declaration);
        consider_spelling(&suggestion, name.text, name.length);
    }
    report_error(context, NO_SPAN, "there is no override '%s'%s", key, suggestion_text(context, &suggestion));
}

// As WebIDL converts to boolean, [EnforceRange] long or unsigned long, or float.
static bool convert_given(Scalar scalar, double given, Number *number) {
    if (!is_finite(given))
        return false;
    if (scalar == SCALAR_BOOL) {
        *number = integer_number(given != 0);
        return true;
    }
    if (is_among(scalar, FLOATS)) {
        *number =
            real_number(scalar == SCALAR_F64 ? given : round_real(scalar, round_real(SCALAR_F32, given)));
        return is_finite(number->real);
    }
    double least;
    double greatest;
    convertible_range(SCALAR_ABSTRACT_FLOAT, scalar, &least, &greatest);
    if (trunc(given) < least || trunc(given) > greatest)
        return false;
    *number = given < 0 ? integer_number((int64_t)given) : (Number){.bits = (uint64_t)given};
    return true;
}

Value convert_override_value(Pool *pool, const Module *module, const tinge_override_value *given,
                             uint32_t *index) {
    Context *context = pool->context;
    const char *key = given->key ? given->key : "";
    spend_work(context, module->overrides.count / 8, "finding its overrides");
    for (*index = 0; *index < module->overrides.count; ++*index) {
        const Override *override = &module->overrides.items[*index];
        Name name = declared_name(module, override->declaration);
        Number number;
        if (!has_key(module, override, key))
            continue;
        if (convert_given(scalar_of(override->type), given->value, &number))
            return scalar_constant(pool, override->type, number);
        return report_error(context, name_span(module, name),
                            "the value %s does not fit the override '%.*s', which is '%s'",
                            format_real(context, given->value, 15), NAME_ARGUMENTS(name),
                            spell_type(context, pool, override->type));
    }
    report_unknown_override(context, module, key);
    return NO_VALUE;
}

bool take_array_length(Context *context, const Module *module, const tinge_override_value *given,
                       Map *lengths) {
    enum { MOST_BINDINGS = UINT32_MAX / 4 }; // as in a length that the source gives
    spend_work(context, module->globals.count / 8, "finding its overrides");
    for (uint32_t i = 0; given->key && i < module->globals.count; i++) {
        const Type *type = type_at(&module->pool, module->globals.items[i].type);
        Name name = declared_name(module, module->globals.items[i].declaration);
        Number length;
        if (type->kind != KIND_BINDING_ARRAY || type->count || !is_called(name, given->key))
            continue;
        if (convert_given(SCALAR_U32, given->value, &length) && length.bits && length.bits <= MOST_BINDINGS)
            *map_value(context, lengths, i) = (uint32_t)length.bits;
        else
            report_error(context, name_span(module, name),
                         "the length of '%.*s' must be from 1 to %d, but is %s", NAME_ARGUMENTS(name),
                         MOST_BINDINGS, format_real(context, given->value, 15));
        return true;
    }
    return false;
}
