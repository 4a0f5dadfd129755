// A swizzle of a reference is a view of the vector's memory. Like a reference it can be narrowed, assigned to
// or read, and nothing is read until then.

#include "check/access.h"
#include "check/emit.h"
#include "check/features.h"
#include "check/operations.h"

static uint32_t viewed_component(const Operand *view, uint32_t index) {
    return view->components >> index * 2 & 3;
}

// The whole vector behind a view of several components.
static Operand viewed_vector(const Checker *checker, const Operand *view) {
    Operand vector = *view;
    vector.kind = OPERAND_REFERENCE;
    vector.type = tag_of(view->value) == VALUE_GLOBAL
                      ? checker->module->globals.items[index_of(view->value)].type
                      : function_insts(checker)[index_of(view->value)].type;
    return vector;
}

static void step_to_component(Checker *checker, Operand *view, Value index, uint32_t offset) {
    step_to_element(checker, view, scalar_type(scalar_of(view->type)), index, offset);
}

void load_view(Checker *checker, Operand *view) {
    if (is_scalar(view->type)) {
        load_reference(checker, view);
        return;
    }
    uint32_t pattern = 0;
    for (uint32_t i = 0; i < width_of(view->type); i++)
        pattern |= viewed_component(view, i) << i * 4;
    Operand vector = viewed_vector(checker, view);
    load_reference(checker, &vector);
    apply_operation(checker, OP_SWIZZLE, view->type, pattern, &vector, 1, offset_of(checker, view));
    *view = vector;
}

void swizzle_view(Checker *checker, Operand *base, uint32_t pattern, uint32_t width, const Node *node) {
    uint32_t components = 0;
    for (uint32_t i = 0; i < width; i++) {
        uint32_t component = swizzle_component(pattern, i);
        components |= (base->kind == OPERAND_SWIZZLE ? viewed_component(base, component) : component)
                      << i * 2;
    }
    base->kind = OPERAND_SWIZZLE;
    base->components = (uint8_t)components;
    if (width == 1)
        step_to_component(checker, base, u32_constant(checker->pool, components), node->offset);
    else
        base->type = vector_type(scalar_of(base->type), width);
    if (!node->is_place)
        load_view(checker, base);
}

bool index_view(Checker *checker, Operand *view, const Node *node) {
    Number components[4];
    for (uint32_t i = 0; i < 4; i++)
        components[i] = integer_number(viewed_component(view, i));
    TypeId type = vector_type(SCALAR_U32, width_of(view->type));
    Operand lookup[] = {constant_operand(type, pack_constant(checker->pool, type, components)), view[1]};
    if (!apply_operation(checker, OP_INDEX, TYPE_U32, 0, lookup, 2, node->offset))
        return false;
    step_to_component(checker, view, lookup[0].value, node->offset);
    if (!node->is_place)
        load_view(checker, view);
    return true;
}

bool require_assignable_view(Checker *checker, const Operand *view) {
    uint32_t offset = offset_of(checker, view);
    if (!require_feature(checker, FEATURE_SWIZZLE_ASSIGNMENT, offset, "assigning to a swizzle"))
        return report_note(checker->context, NO_SPAN,
                           "assign one component or the whole vector, as in 'v = vec4(e, v.w)'");
    for (uint32_t i = 1; i < width_of(view->type); i++)
        for (uint32_t earlier = 0; earlier < i; earlier++)
            if (viewed_component(view, i) == viewed_component(view, earlier))
                return report_error(checker->context, span_at(offset),
                                    "a swizzle that is assigned to must not repeat a component");
    return true;
}

void store_view(Checker *checker, const Operand *view, Operand value, uint32_t offset) {
    uint32_t width = width_of(view->type);
    if (width == 1) {
        store_reference(checker, view, value.value, offset);
        return;
    }
    Operand vector = viewed_vector(checker, view);
    // One store of the whole shows that nothing is left of the old value, which may not have been uniform.
    if (vector.type == view->type) {
        uint32_t inverse = 0;
        for (uint32_t i = 0; i < width; i++)
            inverse |= i << viewed_component(view, i) * 4;
        apply_operation(checker, OP_SWIZZLE, vector.type, inverse, &value, 1, offset);
        store_reference(checker, &vector, value.value, offset);
        return;
    }
    for (uint32_t i = 0; i < width; i++) {
        Operand target = vector;
        Operand part = value;
        step_to_component(checker, &target, u32_constant(checker->pool, viewed_component(view, i)), offset);
        apply_operation(checker, OP_EXTRACT, target.type, i, &part, 1, offset);
        store_reference(checker, &target, part.value, offset);
    }
}
