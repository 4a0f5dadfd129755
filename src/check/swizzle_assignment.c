// The experimental swizzle_assignment: several components of a vector in memory, as the left side.

#include "check/checker.h"

static void narrow_to_component(Checker *checker, Operand *place, Value index, uint32_t offset) {
    place->kind = OPERAND_REFERENCE;
    step_to_element(checker, place, scalar_type(scalar_of(place->type)), index, offset);
}

bool swizzle_place(Checker *checker, Operand *base, uint32_t pattern, uint32_t width, const Node *node) {
    if (!has_feature(checker->module, FEATURE_SWIZZLE_ASSIGNMENT)) {
        report_missing_feature(checker, FEATURE_SWIZZLE_ASSIGNMENT, node->offset, "assigning to a swizzle");
        return report_note(
            checker->context, NO_SPAN,
            "standard WGSL assigns one component or the whole vector, as in 'v = vec4(e, v.w)'");
    }
    uint32_t composed = 0;
    for (uint32_t i = 0, seen = 0; i < width; i++) {
        uint32_t component = swizzle_component(pattern, i);
        if (base->kind == OPERAND_SWIZZLE)
            component = swizzle_component(checker->swizzle_pattern, component);
        if (seen >> component & 1)
            return error_at_node(checker, node, "a swizzle that is assigned to must not repeat a component");
        seen |= 1U << component;
        composed |= component << i * 4;
    }
    if (width == 1) {
        narrow_to_component(checker, base, u32_constant(checker->pool, composed), node->offset);
        return true;
    }
    checker->swizzle_pattern = composed;
    base->kind = OPERAND_SWIZZLE;
    base->type = vector_type(scalar_of(base->type), width);
    return true;
}

bool index_swizzle_place(Checker *checker, Operand *base, const Node *node) {
    Number components[4];
    for (uint32_t i = 0; i < 4; i++)
        components[i] = integer_number(swizzle_component(checker->swizzle_pattern, i));
    TypeId type = vector_type(SCALAR_U32, width_of(base->type));
    Operand lookup[] = {constant_operand(type, pack_constant(checker->pool, type, components)), base[1]};
    if (!apply_operation(checker, OP_INDEX, TYPE_U32, 0, lookup, 2, node->offset))
        return false;
    narrow_to_component(checker, base, lookup[0].value, node->offset);
    return true;
}

static Operand component_reference(Checker *checker, Operand place, uint32_t index) {
    Value component = u32_constant(checker->pool, swizzle_component(checker->swizzle_pattern, index));
    narrow_to_component(checker, &place, component, offset_of(checker, &place));
    return place;
}

Operand load_swizzle_place(Checker *checker, const Operand *place) {
    Operand components[4];
    for (uint32_t i = 0; i < width_of(place->type); i++) {
        components[i] = component_reference(checker, *place, i);
        load_reference(checker, &components[i]);
    }
    apply_operation(checker, OP_CONSTRUCT, place->type, 0, components, width_of(place->type),
                    offset_of(checker, place));
    return components[0];
}

void store_swizzle_place(Checker *checker, const Operand *place, const Operand *value) {
    for (uint32_t i = 0; i < width_of(place->type); i++) {
        Operand target = component_reference(checker, *place, i);
        Operand part = *value;
        apply_operation(checker, OP_EXTRACT, target.type, i, &part, 1, offset_of(checker, place));
        store_reference(checker, &target, part.value, offset_of(checker, place));
    }
}
