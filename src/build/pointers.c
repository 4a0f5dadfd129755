// Steps into memory, and into values: through a copy in memory, where the target indexes only vectors.

#include "build/pointers.h"
#include "build/operations.h"
#include "build/ranges.h"

Value step_pointer(Builder *builder, Op op, TypeId type, uint32_t part, const Value *operands, uint32_t count,
                   PointerMode mode) {
    Value root = root_behind(builder, operands[0]);
    // The mode is part of the key, since a translated pointer may take the same step as an untranslated one.
    Value pointer = reuse_or_append(builder, op, type, part, operands, count);
    if (inst_at(builder, pointer)->mode && inst_at(builder, pointer)->mode != mode)
        pointer = append(builder, op, type, part, operands, count);
    inst_at(builder, pointer)->mode = mode;
    inst_at(builder, pointer)->root = root;
    return pointer;
}

Value pointer_to_element(Builder *builder, Value pointer, Value index) {
    TypeId element = type_at(builder->pool, type_of(builder, pointer))->element;
    return step_pointer(builder, OP_ELEMENT, element, 0, (Value[]){pointer, index}, 2,
                        mode_of(builder, pointer));
}

Value pointer_to_part(Builder *builder, Value pointer, uint32_t index) {
    TypeId type = type_of(builder, pointer);
    if (kind_of(builder->pool, type) != KIND_STRUCT)
        return pointer_to_element(builder, pointer, u32_value(builder, index));
    return step_pointer(builder, OP_MEMBER, member_at(builder->pool, type, index)->type, index, &pointer, 1,
                        mode_of(builder, pointer));
}

Value declared_length(Builder *builder, TypeId id, Value variable) {
    const Type *type = type_at(builder->pool, id);
    if (type->count || type->detail)
        return type->count ? u32_value(builder, type->count) : type->detail;
    return reuse_or_append(builder, OP_ARRAY_LENGTH, TYPE_U32, 0, &variable, 1);
}

// ---- Values ----

static Value constant_table(Builder *builder, Value constant) {
    Value *table = map_value(builder->context, &builder->constant_tables, constant);
    if (!*table) {
        *table = add_global(builder, LITERAL_NAME(""), type_of(builder, constant), SPACE_PRIVATE);
        LAST(builder->program->variables).initializer = constant;
        LAST(builder->globals).mode = pointer_mode(SPACE_PRIVATE, ACCESS_READ);
    }
    return *table;
}

Value copy_of(Builder *builder, Value value) {
    uint32_t first_new = next_index(builder);
    Value copy = reuse_or_append(builder, OP_COPY, type_of(builder, value), 0, &value, 1);
    if (index_of(copy) == first_new) {
        inst_at(builder, copy)->mode = pointer_mode(SPACE_FUNCTION, ACCESS_READ);
        inst_at(builder, copy)->root = copy;
        PUSH(builder->context, builder->routine.variables, first_new);
    }
    return copy;
}

Value spill(Builder *builder, Value composite) {
    if (is_constant(composite))
        return constant_table(builder, composite);
    Inst inst = *inst_at(builder, composite);
    if (inst.op == OP_LOAD && is_read_only_mode(mode_of(builder, inst.operands[0])))
        return inst.operands[0];
    // The whole may have been computed before the loop, where the part would be copied on every pass.
    if (inst.op == OP_EXTRACT && builder->nesting.loop) {
        spend_on_step(builder->context, 8);
        return pointer_to_part(builder, spill(builder, inst.operands[0]), inst.part);
    }
    return copy_of(builder, composite);
}

Value index_value(Builder *builder, Value composite, Value index) {
    const Type *type = type_at(builder->pool, type_of(builder, composite));
    TypeId element = type->element;
    bool is_in_register = type->kind == KIND_VECTOR || builder->target->indexes_values;
    index = clamp_index(builder, index, u32_value(builder, type->count));
    if (is_constant(index))
        return build_extract(builder, composite, bound_of(builder, index));
    if (is_in_register)
        return build(builder, OP_INDEX, element, 0, (Value[]){composite, index}, 2);
    return load(builder, pointer_to_element(builder, spill(builder, composite), index));
}
