// Hands each instruction of a block to the file that knows it, and keeps its result.

#include "read/instructions.h"

Value value_of_entity(Reader *reader, SpirvEntity *entity) {
    if (entity->kind == ID_CONSTANT || is_at_hand(reader, entity, ID_VALUE))
        return entity->value;
    if (entity->kind == ID_OVERRIDE)
        return reader->settles_overrides ? entity->settled : entity->value;
    if (entity->kind == ID_DEFERRED)
        return build_deferred(reader, entity);
    if (!is_at_hand(reader, entity, ID_PHI))
        refuse_entity(reader, entity, "a value");
    return load_phi(reader, entity);
}

static inline SpirvEntity *define_local(Reader *reader, SpirvEntityKind kind) {
    SpirvEntity *entity = define_entity(reader, 2, kind);
    entity->routine = reader->serial;
    return entity;
}

static NOINLINE Value under_its_name(Reader *reader, const SpirvEntity *entity, Value value) {
    Name name = identifier_from(reader, entity->name);
    return name.length && !is_constant(value)
               ? add_named(reader, OP_LET, raw_type(reader, value), 0, name, value)
               : value;
}

static inline void define_value(Reader *reader, Value value) {
    TypeId type = type_of_entity(reader, own_entity(reader, 1));
    value = as_type(reader, value, type);
    SpirvEntity *entity = define_local(reader, ID_VALUE);
    entity->value = UNLIKELY(entity->name) ? under_its_name(reader, entity, value) : value;
}

// `sampler` may be the same as `texture`.
static void define_handle(Reader *reader, const Value *texture, const Value *sampler) {
    Value parts[HANDLE_PART_COUNT] = {texture[HANDLE_TEXTURE], sampler[HANDLE_SAMPLER],
                                      sampler[HANDLE_COMPARER]};
    memcpy(define_local(reader, ID_HANDLE)->handle, parts, sizeof parts);
}

// ---- Variables and pointers ----

// Those in which glslang and DXC pass arguments are no part of the source.
static Name name_of_local(Reader *reader, const SpirvEntity *variable) {
    Name name = identifier_from(reader, variable->name);
    return has_prefix(name, "param_var_") || (has_prefix(name, "param") && name.length == strlen("param"))
               ? (Name){0}
               : name;
}

static void read_local_variable(Reader *reader) {
    SpirvEntity *variable = define_local(reader, ID_UNWRITABLE);
    const SpirvEntity *type = variable->other;
    if (!variable->root || own_word(reader, 3) != SpvStorageClassFunction)
        refuse_invalid(reader, "it must be a pointer of the storage class Function");
    if (type->kind != ID_TYPE) {
        variable->reason = type->kind == ID_UNWRITABLE
                               ? type->reason
                               : "a variable that holds a pointer, a texture or a sampler";
        return;
    }
    if (has_flags(reader->pool, type->type, NOT_CONSTRUCTIBLE))
        refuse_invalid(reader, "its type has no values");
    variable->kind = ID_VARIABLE;
    variable->type = type->type;
    variable->layout = NULL;
    variable->sole_value = NO_VALUE;
    variable->value = add_variable_of(reader, type->type, name_of_local(reader, variable), 0);
    if (length_at(reader, reader->at) > 4)
        store_place(reader, place_of(reader, variable), own_value(reader, 4));
}

static void read_chain(Reader *reader) {
    const SpirvEntity *base = own_entity(reader, 3);
    uint32_t depth = is_at_hand(reader, base, ID_CHAIN) ? base->depth + 1 : 0;
    if (!depth && !is_at_hand(reader, base, ID_VARIABLE) && base->kind != ID_STAGE_VARIABLE)
        refuse_entity(reader, base, "a pointer");
    enforce_limit(reader->context, depth, MAX_TYPE_NESTING, NOWHERE, "access chains that lead to each other");
    define_local(reader, ID_CHAIN)->depth = depth;
}

// DXC passes its inputs through a struct that it stores once, of which nothing need remain.
static Value read_load(Reader *reader, const SpirvEntity *pointer) {
    bool is_chain = is_at_hand(reader, pointer, ID_CHAIN);
    const SpirvEntity *base = is_chain ? entity_in(reader, pointer->at, 3) : pointer;
    Value value = is_at_hand(reader, base, ID_VARIABLE) ? base->sole_value : NO_VALUE;
    for (uint32_t i = 4; value && is_chain && i < length_at(reader, pointer->at); i++) {
        const SpirvEntity *index = entity_in(reader, pointer->at, i);
        bool is_member =
            index->kind == ID_CONSTANT && kind_of(reader->pool, raw_type(reader, value)) == KIND_STRUCT;
        value = is_member ? extract_part(reader, value, constant_word(reader, index)) : NO_VALUE;
    }
    return value ? value : load_place(reader, place_of(reader, pointer));
}

static void read_copy(Reader *reader) {
    if (own_entity(reader, 3)->kind == ID_HANDLE)
        define_handle(reader, own_handle(reader, 3), own_handle(reader, 3));
    else if (opcode_at(reader, reader->at) == SpvOpLoad)
        define_value(reader, read_load(reader, own_entity(reader, 3)));
    else if (own_entity(reader, 1)->kind == ID_POINTER_TYPE)
        read_chain(reader);
    else
        define_value(reader, own_value(reader, 3));
}

static void read_store(Reader *reader, Value value) {
    SpirvEntity *pointer = own_entity(reader, 1);
    Place place = place_of(reader, pointer);
    store_place(reader, place, value);
    const Inst *variable = raw_inst(reader, place.pointer);
    if (variable->op == OP_VARIABLE && !variable->local && !(pointer->uses & USED_TO_REWRITE) &&
        !reader->nesting && pointer->routine == reader->serial)
        pointer->sole_value = value;
}

static Value read_array_length(Reader *reader) {
    Place buffer = place_of(reader, own_entity(reader, 3));
    Place array = nth_place(reader, buffer, own_word(reader, 4));
    return add_inst(reader, OP_ARRAY_LENGTH, TYPE_U32, 0, &array.pointer, 1);
}

// ---- Any instruction ----

// Returns NO_VALUE if it has no result to keep.
static Value read_computation(Reader *reader, uint32_t opcode) {
    if (opcode >= SpvOpImageSampleImplicitLod && opcode <= SpvOpImageQuerySamples)
        return read_image_instruction(reader, opcode);
    if (opcode >= SpvOpAtomicLoad && opcode <= SpvOpAtomicXor)
        return read_atomic(reader, opcode);
    if (opcode == SpvOpExtInst && own_entity(reader, 3)->kind == ID_IGNORED_SET)
        return NO_VALUE;
    const SpirvEntity *type = length_at(reader, reader->at) > 2 && own_word(reader, 1) < reader->bound
                                  ? own_entity(reader, 1)
                                  : NULL;
    if (!type || (type->kind != ID_TYPE && type->kind != ID_UNWRITABLE))
        refuse_unwritable(reader, opcode == SpvOpSelect ? "a choice between pointers, textures or samplers"
                                                        : "this instruction");
    TypeId result = type_of_entity(reader, type);
    if (opcode >= SpvOpGroupNonUniformElect && opcode <= SpvOpGroupNonUniformQuadSwap)
        return read_subgroup_instruction(reader, opcode, result);
    switch (opcode) {
    case SpvOpExtInst:
        if (own_entity(reader, 3)->kind != ID_GLSL_SET)
            refuse_entity(reader, own_entity(reader, 3), "a set of instructions");
        return read_glsl_instruction(reader, result);
    case SpvOpFunctionCall: return read_call(reader);
    case SpvOpArrayLength: return read_array_length(reader);
    default: return read_operation(reader, opcode, result, 3);
    }
}

void read_instruction(Reader *reader) {
    uint32_t opcode = opcode_at(reader, reader->at);
    switch (opcode) {
    case SpvOpNop:
    case SpvOpLine:
    case SpvOpNoLine:
    case SPIRV_OP_EXT_INST_WITH_FORWARD_REFS:
    case SpvOpPhi: break;                                                                // see control.c
    case SpvOpCompositeExtract: define_value(reader, read_extraction(reader, 3)); break; // the commonest
    case SpvOpUndef: read_constant(reader); break;
    case SpvOpVariable: read_local_variable(reader); break;
    case SpvOpAccessChain:
    case SpvOpInBoundsAccessChain: read_chain(reader); break;
    case SpvOpLoad:
    case SpvOpCopyObject: read_copy(reader); break;
    case SpvOpStore: read_store(reader, own_value(reader, 2)); break;
    case SpvOpCopyMemory:
        read_store(reader, load_place(reader, place_of(reader, own_entity(reader, 2))));
        break;
    case SpvOpImage:
        define_handle(reader, own_handle(reader, 3), (Value[HANDLE_PART_COUNT]){NO_VALUE});
        break;
    case SpvOpSampledImage: {
        const Value *texture = own_handle(reader, 3);
        define_handle(reader, texture, own_handle(reader, 4));
        break;
    }
    case SpvOpControlBarrier:
    case SpvOpMemoryBarrier: read_barrier(reader, opcode); break;
    case SpvOpDemoteToHelperInvocation: add_inst(reader, OP_DISCARD, TYPE_VOID, 0, NULL, 0); break;
    default: {
        Value value = read_computation(reader, opcode);
        if (value)
            define_value(reader, value);
    }
    }
}
