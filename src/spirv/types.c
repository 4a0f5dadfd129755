// Declares types and constants.

#include "spirv/writer.h"

uint32_t storage_class(const Writer *writer, uint32_t space) {
    static const uint8_t classes[SPACE_COUNT] = {SpvStorageClassFunction,       SpvStorageClassPrivate,
                                                 SpvStorageClassWorkgroup,      SpvStorageClassUniform,
                                                 SpvStorageClassStorageBuffer,  SpvStorageClassPushConstant,
                                                 SpvStorageClassUniformConstant};
    return classes[is_buffer_block(writer, space) ? SPACE_UNIFORM : space];
}

static Id add_type(Writer *writer, uint32_t opcode, const uint32_t *operands, uint32_t count) {
    uint32_t *words = begin_instruction(writer, &writer->declarations, opcode, count + 1);
    for (uint32_t i = 0; i < count; i++)
        words[i + 1] = operands[i];
    return words[0] = new_id(writer);
}

Id unique_type(Writer *writer, uint32_t opcode, const uint32_t *operands, uint32_t count) {
    uint64_t mixed = writer->context->hash_seed + opcode;
    for (uint32_t i = 0; i < count; i++)
        mixed = mix_hash(mixed, operands[i]);
    uint32_t hash = finish_hash(mixed);
    Slot *slot = first_slot(&writer->unique_types, hash);
    for (; slot->id; slot = next_slot(writer->context, &writer->unique_types, slot)) {
        const uint32_t *words = writer->declarations.items + slot->id - 1;
        if (words[0] == ((count + 2) << 16 | opcode) &&
            (!count || !memcmp(words + 2, operands, count * sizeof *operands)))
            return words[1];
    }
    fill_slot(writer->context, &writer->unique_types, slot, hash, writer->declarations.count + 1);
    return add_type(writer, opcode, operands, count);
}

// ---- Images ----

static uint32_t image_format(Writer *writer, uint32_t format) {
    static const uint8_t formats[FORMAT_COUNT] = {
        SpvImageFormatRgba8,       SpvImageFormatRgba8Snorm, SpvImageFormatRgba8ui,
        SpvImageFormatRgba8i,      SpvImageFormatRgba16ui,   SpvImageFormatRgba16i,
        SpvImageFormatRgba16f,     SpvImageFormatR32ui,      SpvImageFormatR32i,
        SpvImageFormatR32f,        SpvImageFormatRg32ui,     SpvImageFormatRg32i,
        SpvImageFormatRg32f,       SpvImageFormatRgba32ui,   SpvImageFormatRgba32i,
        SpvImageFormatRgba32f,     SpvImageFormatRgba8,      SpvImageFormatRgba16,
        SpvImageFormatRgba16Snorm, SpvImageFormatRg8,        SpvImageFormatRg8Snorm,
        SpvImageFormatRg8ui,       SpvImageFormatRg8i,       SpvImageFormatRg16,
        SpvImageFormatRg16Snorm,   SpvImageFormatRg16ui,     SpvImageFormatRg16i,
        SpvImageFormatRg16f,       SpvImageFormatR8,         SpvImageFormatR8Snorm,
        SpvImageFormatR8ui,        SpvImageFormatR8i,        SpvImageFormatR16,
        SpvImageFormatR16Snorm,    SpvImageFormatR16ui,      SpvImageFormatR16i,
        SpvImageFormatR16f,        SpvImageFormatRgb10A2,    SpvImageFormatRgb10a2ui,
        SpvImageFormatR11fG11fB10f};
    if (format > FORMAT_BGRA8UNORM || (format >= FORMAT_RG32UINT && format <= FORMAT_RG32FLOAT))
        need(writer, NEEDS_EXTENDED_FORMATS);
    if (format > FORMAT_BGRA8UNORM) // every device can store to the rg32 formats
        need(writer, NEEDS_OPTIONAL_FORMATS);
    return formats[format];
}

static uint32_t image_dimension(Writer *writer, uint32_t kind) {
    if (kind == KIND_TEXEL_BUFFER || kind == KIND_INPUT_ATTACHMENT) {
        need(writer, kind == KIND_TEXEL_BUFFER ? NEEDS_TEXEL_BUFFER : NEEDS_INPUT_ATTACHMENT);
        return kind == KIND_TEXEL_BUFFER ? SpvDimBuffer : SpvDimSubpassData;
    }
    if (is_among(kind, LINE_TEXTURES))
        need(writer, kind == KIND_TEXTURE_1D ? NEEDS_SAMPLED_1D : NEEDS_IMAGE_1D);
    if (is_among(kind, CUBE_TEXTURES & ARRAYED_TEXTURES))
        need(writer, NEEDS_CUBE_ARRAY);
    return is_among(kind, CUBE_TEXTURES) ? SpvDimCube : SpvDim1D + texture_dimensions(kind) - 1;
}

Id image_type_id(Writer *writer, TypeId texture) {
    enum { NOT_DEPTH = 0 }; // some drivers mishandle 1, and an instruction says itself that it compares
    enum { WITH_SAMPLER = 1, WITHOUT_SAMPLER = 2 };
    Type type = *type_at(writer->pool, texture);
    uint32_t kind = type.variant;
    bool is_storage = is_among(kind, STORAGE_TEXTURES);
    uint32_t operands[] = {type_id(writer, type.element),
                           image_dimension(writer, kind),
                           NOT_DEPTH,
                           is_among(kind, ARRAYED_TEXTURES),
                           is_among(kind, MULTISAMPLED_TEXTURES),
                           is_storage || kind == KIND_INPUT_ATTACHMENT ? WITHOUT_SAMPLER : WITH_SAMPLER,
                           is_storage ? image_format(writer, type.detail) : SpvImageFormatUnknown};
    return unique_type(writer, SpvOpTypeImage, operands, COUNT_OF(operands));
}

// ---- Other types ----

static Id declare_scalar(Writer *writer, const Type *type) {
    static const uint8_t needs[SCALAR_COUNT] = {[SCALAR_F16] = 1 + NEEDS_FLOAT16,
                                                [SCALAR_I8] = 1 + NEEDS_INT8,
                                                [SCALAR_U8] = 1 + NEEDS_INT8,
                                                [SCALAR_U64] = 1 + NEEDS_INT64};
    if (needs[type->scalar])
        need(writer, (Need)(needs[type->scalar] - 1));
    uint32_t operands[] = {type->size * 8, type->scalar == SCALAR_I32 || type->scalar == SCALAR_I8};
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
    uint32_t first = writer->scratch.count;
    for (uint32_t i = 0; i < type->count; i++) {
        Id member = declare_type(writer, writer->pool->members.items[type->detail + i].type,
                                 form == FORM_PLAIN ? FORM_PLAIN : FORM_LAID_OUT);
        PUSH(writer->context, writer->scratch, member);
    }
    writer->scratch.count = first;
    Id id = add_type(writer, SpvOpTypeStruct, writer->scratch.items + first, type->count);
    put_name(writer, id, writer->pool->names.items[type->name]);
    for (uint32_t i = 0; i < type->count; i++) {
        const Member *member = &writer->pool->members.items[type->detail + i];
        if (writer->has_names)
            put_with_string(writer, &writer->names, SpvOpMemberName, (uint32_t[]){id, i}, 2, member->name, 0);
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
    uint32_t operands[] = {0, SpvScopeSubgroup, type->detail, type->count,
                           SpvCooperativeMatrixUseMatrixAKHR + type->variant};
    for (uint32_t i = 0; i < COUNT_OF(operands); i++)
        operands[i] = i ? u32_id(writer, operands[i]) : type_id(writer, type->element);
    need(writer, NEEDS_COOPERATIVE_MATRIX);
    return add_type(writer, SpvOpTypeCooperativeMatrixKHR, operands, COUNT_OF(operands));
}

static Id declare_form(Writer *writer, TypeId id, Form form) {
    Type type = *type_at(writer->pool, id);
    if (form == FORM_BLOCK || form == FORM_BUFFER_BLOCK)
        return declare_block(writer, id, &type, form);
    if (type.kind == KIND_STRUCT)
        return declare_struct(writer, &type, form);
    if (type.kind == KIND_ARRAY || type.kind == KIND_BINDING_ARRAY)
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
    case KIND_SUBGROUP_MATRIX: return declare_cooperative_matrix(writer, &type);
    default: return add_type(writer, SpvOpTypeVoid, NULL, 0);
    }
}

Id declare_type(Writer *writer, TypeId type, Form form) {
    EXTEND_ZEROED(writer->context, writer->types, writer->pool->types.count);
    if (!writer->types.items[type].forms[form]) {
        Id id = declare_form(writer, type, form);
        writer->types.items[type].forms[form] = id;
    }
    return writer->types.items[type].forms[form];
}

Id pointer_id(Writer *writer, TypeId type, uint32_t space) {
    if (type >= writer->types.count || !writer->types.items[type].pointers[space]) {
        uint32_t operands[] = {storage_class(writer, space),
                               declare_type(writer, type, is_host_space(space) ? FORM_LAID_OUT : FORM_PLAIN)};
        writer->types.items[type].pointers[space] = add_type(writer, SpvOpTypePointer, operands, 2);
    }
    return writer->types.items[type].pointers[space];
}

// ---- Constants ----

static Id add_constant_instruction(Writer *writer, uint32_t opcode, TypeId type, const uint32_t *operands,
                                   uint32_t count) {
    Id result_type = type_id(writer, type);
    uint32_t *words = begin_instruction(writer, &writer->declarations, opcode, count + 2);
    words[0] = result_type;
    for (uint32_t i = 0; i < count; i++)
        words[i + 2] = operands[i];
    return words[1] = new_id(writer);
}

static Id declare_scalar_constant(Writer *writer, Constant constant, bool is_specialized) {
    uint32_t opcode =
        is_specialized ? SpvOpSpecConstantTrue : SpvOpConstantTrue; // then False, then that of a number
    if (constant.type == TYPE_BOOL)
        return add_constant_instruction(writer, opcode + !constant.number.integer, TYPE_BOOL, NULL, 0);
    uint32_t bits = encode_number(scalar_of(constant.type), constant.number);
    return add_constant_instruction(writer, is_specialized ? SpvOpSpecConstant : SpvOpConstant, constant.type,
                                    &bits, 1);
}

Id declare_null(Writer *writer, TypeId type) {
    return add_constant_instruction(writer, SpvOpConstantNull, type, NULL, 0);
}

static Id declare_composite_constant(Writer *writer, Constant constant) {
    if (!constant.number.bits)
        return declare_null(writer, constant.type);
    type_id(writer, constant.type); // now, since declaring it uses the scratch space too
    uint32_t first = writer->scratch.count;
    uint32_t count = type_at(writer->pool, constant.type)->count;
    for (uint32_t i = 0; i < count; i++) {
        Id part = constant_id(writer, writer->pool->parts.items[constant.number.bits + i]);
        PUSH(writer->context, writer->scratch, part);
    }
    writer->scratch.count = first;
    return add_constant_instruction(writer, SpvOpConstantComposite, constant.type,
                                    writer->scratch.items + first, count);
}

Id declare_constant(Writer *writer, Value value) {
    Constant constant = *constant_at(writer->pool, value);
    Id id = is_scalar(constant.type) ? declare_scalar_constant(writer, constant, false)
                                     : declare_composite_constant(writer, constant);
    if (index_of(value) >= writer->constants.count)
        EXTEND_ZEROED(writer->context, writer->constants, writer->pool->constants.count + 16);
    return writer->constants.items[index_of(value)] = id;
}

Id spec_constant_id(Writer *writer, Value value) {
    if (is_constant(value))
        return constant_id(writer, value);
    const Program *program = writer->program;
    EXTEND_ZEROED(writer->context, writer->spec_constants, program->late_constants.insts.count);
    if (writer->spec_constants.items[index_of(value)])
        return writer->spec_constants.items[index_of(value)];
    const Inst *inst = &program->late_constants.insts.items[index_of(value)];
    Id id;
    if (inst->op == OP_OVERRIDE) {
        const Override *override = &program->module->overrides.items[inst->extra];
        id = declare_scalar_constant(writer, *constant_at(writer->pool, inst->operands[0]), true);
        DECORATE(writer, id, SpvDecorationSpecId, override->id);
        put_name(writer, id, declared_name(program->module, override->declaration));
    } else {
        // Adding zero is the only way to change a specialisation constant's signedness.
        bool converts = inst->op == OP_CONVERT;
        uint32_t operands[3] = {operator_opcode(converts ? OP_ADD : inst->op, scalar_of(inst->type))};
        uint32_t count = 1;
        for (uint32_t i = 0; i < inst->count; i++)
            operands[count++] = spec_constant_id(writer, inst->operands[i]);
        if (converts)
            operands[count++] = constant_id(writer, zero_constant(writer->pool, inst->type));
        id = add_constant_instruction(writer, SpvOpSpecConstantOp, inst->type, operands, count);
    }
    return writer->spec_constants.items[index_of(value)] = id;
}
