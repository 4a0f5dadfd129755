#include "spirv/writer.h"

bool is_buffer_block(const Writer *writer, uint32_t space) {
    return space == SPACE_STORAGE && writer->version == 10;
}

uint32_t storage_class(const Writer *writer, uint32_t space) {
    switch ((Space)space) {
    case SPACE_PRIVATE: return SpvStorageClassPrivate;
    case SPACE_WORKGROUP: return SpvStorageClassWorkgroup;
    case SPACE_UNIFORM: return SpvStorageClassUniform;
    case SPACE_STORAGE:
        return is_buffer_block(writer, space) ? SpvStorageClassUniform : SpvStorageClassStorageBuffer;
    case SPACE_IMMEDIATE: return SpvStorageClassPushConstant;
    case SPACE_HANDLE: return SpvStorageClassUniformConstant;
    case SPACE_FUNCTION:
    case SPACE_COUNT: break;
    }
    return SpvStorageClassFunction;
}

static Id add_type(Writer *writer, uint32_t opcode, const uint32_t *operands, uint32_t count) {
    uint32_t *words = begin_instruction(writer, &writer->sections.declarations, opcode, count + 1);
    for (uint32_t i = 0; i < count; i++)
        words[i + 1] = operands[i];
    return words[0] = new_id(writer);
}

Id unique_type(Writer *writer, uint32_t opcode, const uint32_t *operands, uint32_t count) {
    uint64_t mixed = writer->context->hash_seed + opcode;
    for (uint32_t i = 0; i < count; i++)
        mixed = mix_hash(mixed, operands[i]);
    uint32_t hash = finish_hash(mixed);
    Slot *slot = first_slot(&writer->types.unique, hash);
    for (; slot->id; slot = next_slot(writer->context, &writer->types.unique, slot)) {
        const uint32_t *words = writer->sections.declarations.items + slot->id - 1;
        if (words[0] == ((count + 2) << 16 | opcode) &&
            (!count || !memcmp(words + 2, operands, count * sizeof *operands)))
            return words[1];
    }
    fill_slot(writer->context, &writer->types.unique, slot, hash, writer->sections.declarations.count + 1);
    return add_type(writer, opcode, operands, count);
}

static Id declare_scalar(Writer *writer, const Type *type) {
    static const uint8_t needs[SCALAR_COUNT] = {
        [SCALAR_F16] = NEEDS_FLOAT16, [SCALAR_I8] = NEEDS_INT8,   [SCALAR_U8] = NEEDS_INT8,
        [SCALAR_I64] = NEEDS_INT64,   [SCALAR_U64] = NEEDS_INT64, [SCALAR_F64] = NEEDS_FLOAT64};
    need(writer, (Need)needs[type->scalar]);
    uint32_t operands[] = {scalar_bits(type->scalar), is_signed_scalar(type->scalar)};
    if (type->scalar == SCALAR_BOOL)
        return add_type(writer, SpvOpTypeBool, NULL, 0);
    return is_among(type->scalar, FLOATS) ? add_type(writer, SpvOpTypeFloat, operands, 1)
                                          : add_type(writer, SpvOpTypeInt, operands, 2);
}

static Id declare_array(Writer *writer, const Type *type, Form form) {
    uint32_t operands[] = {declare_type(writer, type->element, form), 0};
    if (type->count || type->detail)
        operands[1] = type->count ? u32_id(writer, type->count) : spec_constant_id(writer, type->detail);
    Id id =
        add_type(writer, operands[1] ? SpvOpTypeArray : SpvOpTypeRuntimeArray, operands, operands[1] ? 2 : 1);
    if (form != FORM_PLAIN)
        DECORATE(writer, id, SpvDecorationArrayStride, stride_of(writer->pool, type->element));
    return id;
}

static void lay_out_member(Writer *writer, Id structure, uint32_t index, TypeId type, uint32_t offset) {
    PUT(writer, decorations, SpvOpMemberDecorate, structure, index, SpvDecorationOffset, offset);
    while (kind_of(writer->pool, type) == KIND_ARRAY)
        type = type_at(writer->pool, type)->element;
    if (!is_matrix(type))
        return;
    PUT(writer, decorations, SpvOpMemberDecorate, structure, index, SpvDecorationColMajor);
    PUT(writer, decorations, SpvOpMemberDecorate, structure, index, SpvDecorationMatrixStride,
        type_at(writer->pool, type)->alignment);
}

static Id declare_struct(Writer *writer, const Type *type, Form form) {
    uint32_t first = writer->types.members.count;
    for (uint32_t i = 0; i < type->count; i++) {
        Id member = declare_type(writer, writer->pool->members.items[type->detail + i].type,
                                 form == FORM_PLAIN ? FORM_PLAIN : FORM_LAID_OUT);
        PUSH(writer->context, writer->types.members, member);
    }
    writer->types.members.count = first;
    Id id = add_type(writer, SpvOpTypeStruct, writer->types.members.items + first, type->count);
    put_name(writer, id, writer->pool->names.items[type->name]);
    for (uint32_t i = 0; i < type->count; i++) {
        const Member *member = &writer->pool->members.items[type->detail + i];
        if (writer->has_names)
            put_with_string(writer, &writer->sections.names, SpvOpMemberName, (uint32_t[]){id, i}, 2,
                            member->name, 0);
        if (form != FORM_PLAIN)
            lay_out_member(writer, id, i, member->type, member->offset);
    }
    return id;
}

static Id declare_block(Writer *writer, TypeId held, const Type *type, Form form) {
    Id id;
    if (type->kind == KIND_STRUCT) {
        id = declare_struct(writer, type, form);
    } else {
        Id member = declare_type(writer, held, FORM_LAID_OUT);
        id = add_type(writer, SpvOpTypeStruct, &member, 1);
        lay_out_member(writer, id, 0, held, 0);
    }
    DECORATE(writer, id, form == FORM_BLOCK ? SpvDecorationBlock : SpvDecorationBufferBlock);
    return id;
}

static Id declare_cooperative_matrix(Writer *writer, const Type *type) {
    static const uint8_t uses[] = {[USE_LEFT] = SpvCooperativeMatrixUseMatrixAKHR,
                                   [USE_RIGHT] = SpvCooperativeMatrixUseMatrixBKHR,
                                   [USE_RESULT] = SpvCooperativeMatrixUseMatrixAccumulatorKHR};
    uint32_t numbers[] = {SpvScopeSubgroup, type->detail, type->count, uses[type->variant]};
    uint32_t operands[1 + COUNT_OF(numbers)] = {type_id(writer, type->element)};
    for (uint32_t i = 0; i < COUNT_OF(numbers); i++)
        operands[i + 1] = u32_id(writer, numbers[i]);
    need(writer, NEEDS_COOPERATIVE_MATRIX);
    return add_type(writer, SpvOpTypeCooperativeMatrixKHR, operands, COUNT_OF(operands));
}

// Its elements are descriptors, so it has no stride. `form` is theirs.
static Id declare_binding_array(Writer *writer, const Type *type, Form form) {
    uint32_t operands[] = {declare_type(writer, type->element, form), 0};
    if (type->count)
        operands[1] = u32_id(writer, type->count);
    else
        need(writer, NEEDS_UNSIZED_ARRAYS);
    return add_type(writer, type->count ? SpvOpTypeArray : SpvOpTypeRuntimeArray, operands,
                    type->count ? 2 : 1);
}

static Id declare_tracer(Writer *writer, const Type *type) {
    need(writer, NEEDS_RAY_QUERY);
    need(writer, NEEDS_PRIMITIVE_CULLING);
    need(writer, NEEDS_ACCELERATION_STRUCTURE);
    return unique_type(
        writer, type->kind == KIND_RAY_QUERY ? SpvOpTypeRayQueryKHR : SpvOpTypeAccelerationStructureKHR, NULL,
        0);
}

static Id declare_form(Writer *writer, TypeId id, Form form) {
    Type type = *type_at(writer->pool, id);
    if (type.kind == KIND_BINDING_ARRAY)
        return declare_binding_array(writer, &type, form);
    if (form == FORM_BLOCK || form == FORM_BUFFER_BLOCK)
        return declare_block(writer, id, &type, form);
    if (type.kind == KIND_STRUCT)
        return declare_struct(writer, &type, form);
    if (type.kind == KIND_ARRAY)
        return declare_array(writer, &type, form);
    if (form != FORM_PLAIN)
        return type_id(writer, id);
    switch (type.kind) {
    case KIND_SCALAR: return declare_scalar(writer, &type);
    case KIND_VECTOR:
    case KIND_MATRIX:
        return add_type(writer, type.kind == KIND_VECTOR ? SpvOpTypeVector : SpvOpTypeMatrix,
                        (uint32_t[]){type_id(writer, type.element), type.count}, 2);
    case KIND_ATOMIC: return type_id(writer, type.flags & HAS_WIDE_ATOMIC ? TYPE_U64 : type.element);
    case KIND_SAMPLER: return unique_type(writer, SpvOpTypeSampler, NULL, 0);
    case KIND_TEXTURE: {
        Id image = image_type_id(writer, id);
        return type.detail == COMBINED_TEXTURE ? unique_type(writer, SpvOpTypeSampledImage, &image, 1)
                                               : image;
    }
    case KIND_RAY_QUERY:
    case KIND_ACCELERATION_STRUCTURE: return declare_tracer(writer, &type);
    case KIND_SUBGROUP_MATRIX: return declare_cooperative_matrix(writer, &type);
    default: return add_type(writer, SpvOpTypeVoid, NULL, 0);
    }
}

Id declare_type(Writer *writer, TypeId type, Form form) {
    EXTEND_ZEROED(writer->context, writer->types.ids, writer->pool->types.count);
    if (!writer->types.ids.items[type].forms[form]) {
        Id id = declare_form(writer, type, form);
        writer->types.ids.items[type].forms[form] = id;
    }
    return writer->types.ids.items[type].forms[form];
}

Id block_pointer_id(Writer *writer, TypeId type, uint32_t space) {
    Id block = declare_type(writer, type, is_buffer_block(writer, space) ? FORM_BUFFER_BLOCK : FORM_BLOCK);
    return unique_type(writer, SpvOpTypePointer, (uint32_t[]){storage_class(writer, space), block}, 2);
}

Id pointer_id(Writer *writer, TypeId type, uint32_t space) {
    if (type >= writer->types.ids.count || !writer->types.ids.items[type].pointers[space]) {
        uint32_t operands[] = {storage_class(writer, space),
                               declare_type(writer, type, is_host_space(space) ? FORM_LAID_OUT : FORM_PLAIN)};
        writer->types.ids.items[type].pointers[space] = add_type(writer, SpvOpTypePointer, operands, 2);
    }
    return writer->types.ids.items[type].pointers[space];
}
