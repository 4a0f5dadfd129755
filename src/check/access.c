// Members, swizzles and indices, of values and of memory; the operators & and *; and loads and stores.

#include "check/access.h"
#include "check/aliasing.h"
#include "check/chrome.h"
#include "check/emit.h"
#include "check/expression.h"
#include "check/features.h"
#include "check/messages.h"
#include "check/operations.h"

bool check_address_of(Checker *checker, Operand *operand) {
    if (operand->kind == OPERAND_VALUE)
        return error_at(checker, operand, "'&' needs %s",
                        is_handle(checker->pool, operand->type)
                            ? "a variable in memory; a texture or sampler is passed without it"
                            : "a variable or a part of one, but this is a value; declare it with 'var'");
    if (operand->kind == OPERAND_SWIZZLE)
        return error_at(checker, operand, "cannot take the address of a swizzle");
    if (operand->kind != OPERAND_REFERENCE)
        return report_wrong_kind(checker, operand, "a variable after '&'");
    if (operand->is_component)
        return error_at(checker, operand, "cannot take the address of a vector's component");
    Access access = mode_access(operand->mode);
    operand->type = pointer_type(checker->pool, mode_space(operand->mode), operand->type, access);
    operand->kind = OPERAND_VALUE;
    return true;
}

bool check_indirection(Checker *checker, Operand *operand) {
    const Type *pointer = type_at(checker->pool, operand->type);
    if (pointer->kind != KIND_POINTER)
        return report_not_pointer(checker, operand);
    operand->mode = mode_of_pointer(checker, operand->type);
    operand->type = pointer->element;
    operand->kind = OPERAND_REFERENCE;
    operand->is_component = false;
    return true;
}

bool access_as_atomic(Checker *checker, Operand *reference, const char *verb, const char *hint) {
    const Type *type = type_at(checker->pool, reference->type);
    const char *problem =
        format_text(checker->context, "cannot %s a whole '%s'%s", verb, type_text(checker, reference->type),
                    unconstructible_reason(checker, reference->type));
    if (type->kind != KIND_ATOMIC || type->flags & HAS_WIDE_ATOMIC)
        return error_at(checker, reference, "%s%s", problem, hint);
    reference->type = type->element;
    reference->kind = OPERAND_ATOMIC;
    return tolerate_for_wgpu(checker, operand_span(checker, reference),
                             checker->allows_wgpu ? problem
                                                  : format_text(checker->context, "%s%s", problem, hint));
}

void load_atomic(Checker *checker, Operand *atomic) {
    note_access(checker, atomic->value, atomic->mode, READS);
    checker->function->effects |= WRITES_WORKGROUP;
    atomic->value =
        emit(checker, OP_ATOMIC_LOAD, atomic->type, 0, &atomic->value, 1, offset_of(checker, atomic));
    atomic->kind = OPERAND_VALUE;
    atomic->is_folded = false;
}

void store_atomic(Checker *checker, const Operand *atomic, Value value, uint32_t offset) {
    note_access(checker, atomic->value, atomic->mode, WRITES);
    emit(checker, OP_ATOMIC_STORE, TYPE_VOID, 0, (Value[]){atomic->value, value}, 2, offset);
}

bool load_reference(Checker *checker, Operand *reference) {
    if (UNLIKELY(has_flags(checker->pool, reference->type, NOT_CONSTRUCTIBLE))) {
        if (!access_as_atomic(checker, reference, "read", "; to pass it on, take its address with '&'"))
            return false;
        load_atomic(checker, reference);
        return true;
    }
    check_value_size(checker, reference->type, offset_of(checker, reference));
    if (!is_read_only_mode(reference->mode))
        note_access(checker, reference->value, reference->mode, READS);
    reference->value =
        emit(checker, OP_LOAD, reference->type, 0, &reference->value, 1, offset_of(checker, reference));
    last_inst(checker)->accessed = reference->mode;
    reference->kind = OPERAND_VALUE;
    reference->is_folded = false;
    return true;
}

void store_reference(Checker *checker, const Operand *reference, Value value, uint32_t offset) {
    note_access(checker, reference->value, reference->mode, WRITES);
    emit(checker, OP_STORE, TYPE_VOID, 0, (Value[]){reference->value, value}, 2, offset);
    last_inst(checker)->accessed = reference->mode;
}

// Leaves a value or a reference: access looks through a pointer.
static inline bool prepare_base(Checker *checker, Operand *base, const Node *node) {
    if (base->kind == OPERAND_REFERENCE || base->kind == OPERAND_SWIZZLE)
        return true;
    if (!require_value(checker, base))
        return false;
    if (kind_of(checker->pool, base->type) != KIND_POINTER)
        return true;
    return require_feature(checker, FEATURE_POINTER_ACCESS, node->offset,
                           "access through a pointer without '*'") &&
           check_indirection(checker, base);
}

// ---- Indices ----

void step_to_element(Checker *checker, Operand *reference, TypeId element, Value index, uint32_t offset) {
    reference->is_component = is_vector(reference->type);
    reference->value = emit(checker, OP_ELEMENT, element, 0, (Value[]){reference->value, index}, 2, offset);
    reference->type = element;
    last_inst(checker)->mode = reference->mode;
}

static bool check_bounds(Checker *checker, TypeId type, const Operand *index) {
    if (index->phase == PHASE_RUNTIME && !index->is_folded)
        return true;
    if (index->phase == PHASE_CONST &&
        (uint64_t)integer_of(checker->pool, index->value) < type_at(checker->pool, type)->count)
        return true;
    return constrain(checker, OP_INDEX, type, (Operand[]){*index, length_operand(checker, type)}, 2, index);
}

bool check_index_access(Checker *checker, Operand *base, const Node *node) {
    Operand *index = base + 1;
    if (!prepare_base(checker, base, node) || !require_value(checker, index))
        return false;
    TypeKind kind = kind_of(checker->pool, base->type);
    if (kind != KIND_ARRAY && kind != KIND_VECTOR && kind != KIND_MATRIX && kind != KIND_BINDING_ARRAY)
        return error_at(checker, base, "cannot index '%s'", type_text(checker, base->type));
    if (!require_integer(checker, index, "an index") || !check_bounds(checker, base->type, index))
        return false;
    if (base->kind == OPERAND_SWIZZLE)
        return index_view(checker, base, node);
    if (index->phase != PHASE_CONST && !concretize(checker, base))
        return false;
    TypeId element = type_at(checker->pool, base->type)->element;
    if (base->kind != OPERAND_VALUE || kind == KIND_BINDING_ARRAY) {
        step_to_element(checker, base, element, index->value, offset_of(checker, base));
        return true;
    }
    return apply_operation(checker, OP_INDEX, element, 0, base, 2, offset_of(checker, index));
}

// ---- Members ----

static COLD bool report_unknown_member(Checker *checker, TypeId structure, const Node *node) {
    if (checker->context->is_tolerant)
        return false;
    Suggestion suggestion = start_suggestion(node_text(checker, node));
    const Member *first = member_at(checker->pool, structure, 0);
    Explainer *explainer = first->symbol ? checker->tree.explainer : NULL;
    if (explainer &&
        explainer->explain(explainer, node, name_span(checker->module, first->name).offset, NULL))
        return false;
    for (uint32_t i = 0; i < type_at(checker->pool, structure)->count; i++) {
        Name known = member_at(checker->pool, structure, i)->name;
        consider_spelling(&suggestion, known.text, known.length);
    }
    return error_at_node(checker, node, "'%s' has no member '%s'%s", type_text(checker, structure),
                         suggestion.word, suggestion_text(checker->context, &suggestion));
}

// Returns the struct's member count if there is no such member.
static uint32_t find_member(Checker *checker, const Type *structure, const Node *node) {
    uint32_t *last_seen = &checker->meanings[node_symbol(*node)].member;
    uint32_t index = *last_seen - 1 - structure->detail;
    if (index < structure->count)
        return index;
    const Member *members = checker->pool->members.items + structure->detail;
    for (index = 0; index < structure->count; index++)
        if (members[index].symbol ? members[index].symbol == node_symbol(*node)
                                  : is_named(checker, node, members[index].name))
            break;
    spend_work(checker->context, index / 4, "looking up members");
    if (index < structure->count)
        *last_seen = structure->detail + index + 1;
    return index;
}

static bool check_member_access(Checker *checker, Operand *base, const Node *node) {
    const Type *structure = type_at(checker->pool, base->type);
    uint32_t index = find_member(checker, structure, node);
    if (index == structure->count)
        return report_unknown_member(checker, base->type, node);
    if (UNLIKELY(checker->notes))
        checker->notes[node - checker->tree.nodes.items].member = index;
    TypeId type = checker->pool->members.items[structure->detail + index].type;
    if (base->kind == OPERAND_VALUE)
        return apply_operation(checker, OP_EXTRACT, type, index, base, 1, node->offset);
    base->value = emit(checker, OP_MEMBER, type, index, &base->value, 1, node->offset);
    base->type = type;
    last_inst(checker)->mode = base->mode;
    return true;
}

// ---- Swizzles ----

enum { POSITION_LETTER = 4, COLOR_LETTER = 8 };

static const uint8_t swizzle_letters[256] = {
    ['x'] = POSITION_LETTER,     ['y'] = POSITION_LETTER | 1, ['z'] = POSITION_LETTER | 2,
    ['w'] = POSITION_LETTER | 3, ['r'] = COLOR_LETTER,        ['g'] = COLOR_LETTER | 1,
    ['b'] = COLOR_LETTER | 2,    ['a'] = COLOR_LETTER | 3};

static COLD bool report_bad_swizzle(Checker *checker, TypeId vector, const Node *node) {
    Name name = node_name(checker, node);
    const char *type = type_text(checker, vector);
    if (strspn(name.text, "xyzwrgba") < name.length)
        return error_at_node(
            checker, node, "'%s' has no member '%.*s'; its components are named from '%.*s' or '%.*s'", type,
            NAME_ARGUMENTS(name), (int)width_of(vector), "xyzw", (int)width_of(vector), "rgba");
    if (name.length > 4)
        return error_at_node(checker, node, "a swizzle has at most four components");
    for (uint32_t i = 0; i < name.length; i++)
        if ((swizzle_letters[(uint8_t)name.text[i]] & 3) >= width_of(vector))
            return error_at_node(checker, node, "'%s' has no component '%c'", type, name.text[i]);
    return error_at_node(checker, node, "a swizzle cannot mix letters from 'xyzw' and 'rgba'");
}

static bool check_swizzle(Checker *checker, Operand *base, const Node *node) {
    Name name = node_name(checker, node);
    uint32_t pattern = 0;
    uint32_t shared_set = name.length <= 4 ? POSITION_LETTER | COLOR_LETTER : 0;
    for (uint32_t i = 0; i < name.length && shared_set; i++) {
        uint32_t letter = swizzle_letters[(uint8_t)name.text[i]];
        shared_set &= (letter & 3) < width_of(base->type) ? letter : 0;
        pattern |= (letter & 3) << i * 4;
    }
    if (!shared_set)
        return report_bad_swizzle(checker, base->type, node);
    TypeId type = vector_type(scalar_of(base->type), name.length);
    if (base->kind != OPERAND_VALUE) {
        if (base->kind == OPERAND_SWIZZLE || (name.length > 1 && node->is_place)) {
            swizzle_view(checker, base, pattern, name.length, node);
            return true;
        }
        if (name.length == 1) {
            step_to_element(checker, base, type, u32_constant(checker->pool, pattern), node->offset);
            return true;
        }
        if (!load_reference(checker, base))
            return false;
    }
    return apply_operation(checker, name.length == 1 ? OP_EXTRACT : OP_SWIZZLE, type, pattern, base, 1,
                           node->offset);
}

bool check_named_access(Checker *checker, Operand *base, const Node *node) {
    if (!prepare_base(checker, base, node))
        return false;
    if (is_vector(base->type))
        return check_swizzle(checker, base, node);
    TypeKind kind = kind_of(checker->pool, base->type);
    if (kind == KIND_STRUCT)
        return check_member_access(checker, base, node);
    const char *hint = kind == KIND_SCALAR
                           ? "; a scalar cannot be swizzled, so build a vector, as in 'vec3(x)'"
                       : kind == KIND_ARRAY && has_flags(checker->pool, base->type, RUNTIME_SIZED)
                           ? "; for its length, write 'arrayLength(&a)'"
                           : "";
    return error_at_node(checker, node, "'%s' has no members%s", type_text(checker, base->type), hint);
}
