// Looks an op up in a language's table, and fills in templates.

#include "text/declarations.h"
#include "text/expressions.h"

static uint32_t operand_shape(const Scribe *scribe, const Inst *inst, TypeId first) {
    if (inst->op == OP_MULTIPLY && !is_scalar(first)) {
        TypeId second = type_in(scribe, inst->operands[1]);
        if (is_matrix(second) || (is_matrix(first) && !is_scalar(second)))
            return ON_LINEAR_PRODUCT;
    }
    return is_scalar(first) ? ON_SCALAR : is_vector(first) ? ON_VECTOR : is_matrix(first) ? ON_MATRIX : 0;
}

// An atomic counts as what it holds.
static Scalar scalar_in(const Pool *pool, TypeId id) {
    const Type *type = type_at(pool, id);
    return (Scalar)(type->kind == KIND_ATOMIC ? type_at(pool, type->element) : type)->scalar;
}

const Spelling *find_spelling(const Scribe *scribe, const Inst *inst) {
    const Spelling *spelling = scribe->language.spellings ? scribe->language.spellings[inst->op] : NULL;
    if (!spelling)
        return NULL;
    TypeId first = inst->count ? type_in(scribe, operands_in(scribe, inst)[0]) : TYPE_VOID;
    for (; !spelling->is_end; spelling++)
        if ((!spelling->scalars || is_among(scalar_in(scribe->pool, first), spelling->scalars)) &&
            (!spelling->results || is_among(scalar_in(scribe->pool, inst->type), spelling->results)) &&
            (!spelling->shapes || spelling->shapes & operand_shape(scribe, inst, first)) &&
            (!spelling->dialects || spelling->dialects & scribe->language.dialect))
            return spelling;
    return NULL;
}

static void say_type_field(Scribe *scribe, const Inst *inst, char field) {
    if (field == 'T' || field == 'B') {
        say_type(scribe, field == 'T' ? inst->type : type_in(scribe, operands_in(scribe, inst)[1]));
        return;
    }
    TypeId first = type_in(scribe, operands_in(scribe, inst)[0]);
    uint32_t width = is_vector(first) ? width_of(first) : 1;
    switch (field) {
    case 'A': say_type(scribe, first); break;
    case 'S': say_type(scribe, scalar_type(scalar_in(scribe->pool, first))); break;
    case 'N': say_number(scribe, width); break;
    case 'U': say_type(scribe, vector_type(SCALAR_U32, width)); break;
    case 'I': say_type(scribe, vector_type(SCALAR_I32, width)); break;
    case 'F': say_type(scribe, vector_type(SCALAR_F32, width)); break;
    default: say_type(scribe, vector_type(SCALAR_BOOL, width));
    }
}

void say_template(Scribe *scribe, const Inst *inst, const char *text) {
    for (const char *start = text;; text++) {
        if (*text && *text != '$' &&
            !((*text == '@' || *text == '#' || *text == '?') && text[1] >= '0' && text[1] <= '9'))
            continue;
        say_name(scribe, (Name){start, (uint32_t)(text - start)});
        if (!*text)
            return;
        Binding needed = *text == '#' ? BINDS_AS_POSTFIX : *text == '@' ? BINDS_AS_UNARY : BINDS_AS_ARGUMENT;
        if (*++text <= '9')
            (text[-1] == '?' ? say_typed_value : say_value)(scribe, operands_in(scribe, inst)[*text - '0'],
                                                            needed);
        else
            say_type_field(scribe, inst, *text);
        start = text + 1;
    }
}

void end_helper(Scribe *scribe, Aside *aside) {
    if (is_new_text(scribe, text_aside(scribe, aside))) {
        say_char(scribe, '\n');
        end_aside_in(scribe, aside, SECTION_HELPERS);
    } else {
        drop_aside(scribe, aside);
    }
}

void need_helper(Scribe *scribe, const Inst *inst, const char *definition) {
    Aside aside;
    begin_aside(scribe, &aside);
    say_template(scribe, inst, definition);
    end_helper(scribe, &aside);
}
