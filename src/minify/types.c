// The shortest spelling of each type.

#include "minify/minifier.h"

bool is_spelt_by_id(const Pool *pool, TypeId type) {
    for (; type >= FIXED_TYPE_COUNT; type = type_at(pool, type)->element) {
        const Type *part = type_at(pool, type);
        if (part->flags & (OVERRIDE_SIZED | IS_ABSTRACT) ||
            (part->kind == KIND_STRUCT && (part->variant == STRUCT_FREXP || part->variant == STRUCT_MODF ||
                                           part->variant == STRUCT_EXCHANGE)))
            return false;
    }
    return !has_flags(pool, type, IS_ABSTRACT);
}

void draft_type(Minifier *minifier, TypeId type, HoleRole role) {
    Draft *draft = &minifier->draft;
    if (UNLIKELY(!is_spelt_by_id(minifier->pool, type))) { // only where its constructor infers it
        draft_text(draft, generator_name(minifier->pool, type).text);
        return;
    }
    EXTEND_ZEROED(draft->context, minifier->type_fillings, type + 1);
    uint32_t *filling = &minifier->type_fillings.items[type];
    const Type *spelt = type_at(minifier->pool, type);
    if (!*filling && spelt->kind == KIND_STRUCT && spelt->variant == STRUCT_DECLARED)
        *filling = declaration_filling(minifier, minifier->struct_declarations[type]);
    else if (!*filling)
        *filling = add_entity(draft, ENTITY_TYPE, type, CONVERTED);
    draft_hole(draft, *filling + role);
}

static void draft_template(Minifier *minifier, TypeId element, uint32_t count) {
    Draft *draft = &minifier->draft;
    draft_char(draft, '<');
    draft_type(minifier, element, ROLE_PLAIN);
    if (count) {
        draft_char(draft, ',');
        draft_integer(draft, count);
        if (count > INT32_MAX)
            draft_char(draft, 'u');
    }
    draft_char(draft, '>');
}

static void draft_pointer_type(Minifier *minifier, const Type *pointer) {
    Draft *draft = &minifier->draft;
    draft_text(draft, "ptr<");
    draft_text(draft, space_name(pointer->variant));
    draft_char(draft, ',');
    draft_type(minifier, pointer->element, ROLE_PLAIN);
    if (pointer->access != default_access(pointer->variant))
        draft_text(draft, ",read_write");
    draft_char(draft, '>');
}

// For the rarer types, which have nothing to shorten.
static void draft_without_spaces(Draft *draft, const char *text) {
    for (; *text; text++)
        if (*text != ' ')
            draft_char(draft, *text);
}

void draft_type_body(Minifier *minifier, TypeId id) {
    Draft *draft = &minifier->draft;
    const Type *type = type_at(minifier->pool, id);
    if (type->kind == KIND_VECTOR || type->kind == KIND_MATRIX) {
        draft_name(draft, generator_name(minifier->pool, id));
        if (is_among(type->scalar, NARROW_NUMBERS))
            draft_char(draft, *scalar_suffix(type->scalar));
        else
            draft_template(minifier, scalar_type(type->scalar), 0);
    } else if (type->kind == KIND_ARRAY || type->kind == KIND_BINDING_ARRAY || type->kind == KIND_ATOMIC) {
        draft_text(draft, type->kind == KIND_ARRAY    ? "array"
                          : type->kind == KIND_ATOMIC ? "atomic"
                                                      : "binding_array");
        draft_template(minifier, type->element, type->count);
    } else if (type->kind == KIND_TEXTURE && !is_among(type->variant, STORAGE_TEXTURES)) {
        draft_text(draft, texture_kind_name(type->variant));
        if (is_among(type->variant, TEMPLATED_TEXTURES))
            draft_template(minifier, scalar_type(type->scalar), 0);
    } else if (type->kind == KIND_POINTER) {
        draft_pointer_type(minifier, type);
    } else {
        draft_without_spaces(draft, spell_type(draft->context, minifier->pool, id));
    }
}
