#include "spirv/writer.h"

typedef struct CollectiveRow {
    uint16_t opcodes[OPCODE_COLUMN_COUNT]; // by the result's scalar
    uint8_t need;
    uint8_t group_operation; // of subgroup arithmetic
    uint8_t swap_direction;  // within a quad
} CollectiveRow;

enum { SWAP_HORIZONTAL = 0, SWAP_VERTICAL = 1, SWAP_DIAGONAL = 2 };

// clang-format off
#define ONE_OPCODE(opcode, needed) {.opcodes = EVERY(opcode), .need = (needed)}
#define ATOMIC_OPCODE(opcode) ONE_OPCODE(opcode, NEEDS_NOTHING)
#define ARITHMETIC(floats, signeds, unsigneds, operation) \
    {.opcodes = {floats, signeds, unsigneds}, .need = NEEDS_ARITHMETIC, .group_operation = (operation)}
#define SUMS(operation) ARITHMETIC(SpvOpGroupNonUniformFAdd, SpvOpGroupNonUniformIAdd, SpvOpGroupNonUniformIAdd, operation)
#define MULTIPLIES(operation) ARITHMETIC(SpvOpGroupNonUniformFMul, SpvOpGroupNonUniformIMul, SpvOpGroupNonUniformIMul, operation)
#define REDUCTION(floats, signeds, unsigneds) ARITHMETIC(floats, signeds, unsigneds, SpvGroupOperationReduce)
#define SWAPS(direction) {.opcodes = EVERY(SpvOpGroupNonUniformQuadSwap), .need = NEEDS_QUAD, .swap_direction = (direction)}
static const CollectiveRow collective_rows[OP_COUNT] = {
    [OP_ATOMIC_LOAD] = ATOMIC_OPCODE(SpvOpAtomicLoad), [OP_ATOMIC_STORE] = ATOMIC_OPCODE(SpvOpAtomicStore),
    [OP_ATOMIC_ADD] = {.opcodes = {SpvOpAtomicFAddEXT, SpvOpAtomicIAdd, SpvOpAtomicIAdd}}, [OP_ATOMIC_SUB] = ATOMIC_OPCODE(SpvOpAtomicISub),
    [OP_ATOMIC_MAX] = {.opcodes = {0, SpvOpAtomicSMax, SpvOpAtomicUMax}},
    [OP_ATOMIC_MIN] = {.opcodes = {0, SpvOpAtomicSMin, SpvOpAtomicUMin}},
    [OP_ATOMIC_AND] = ATOMIC_OPCODE(SpvOpAtomicAnd), [OP_ATOMIC_OR] = ATOMIC_OPCODE(SpvOpAtomicOr),
    [OP_ATOMIC_XOR] = ATOMIC_OPCODE(SpvOpAtomicXor), [OP_ATOMIC_EXCHANGE] = ATOMIC_OPCODE(SpvOpAtomicExchange),
    [OP_ATOMIC_COMPARE_EXCHANGE_WEAK] = ATOMIC_OPCODE(SpvOpAtomicCompareExchange),
    [OP_ATOMIC_STORE_MAX] = ATOMIC_OPCODE(SpvOpAtomicUMax), [OP_ATOMIC_STORE_MIN] = ATOMIC_OPCODE(SpvOpAtomicUMin),
    [OP_TEXTURE_ATOMIC_ADD] = ATOMIC_OPCODE(SpvOpAtomicIAdd), [OP_TEXTURE_ATOMIC_AND] = ATOMIC_OPCODE(SpvOpAtomicAnd),
    [OP_TEXTURE_ATOMIC_OR] = ATOMIC_OPCODE(SpvOpAtomicOr), [OP_TEXTURE_ATOMIC_XOR] = ATOMIC_OPCODE(SpvOpAtomicXor),
    [OP_TEXTURE_ATOMIC_MAX] = {.opcodes = {0, SpvOpAtomicSMax, SpvOpAtomicUMax}},
    [OP_TEXTURE_ATOMIC_MIN] = {.opcodes = {0, SpvOpAtomicSMin, SpvOpAtomicUMin}},

    [OP_SUBGROUP_ADD] = SUMS(SpvGroupOperationReduce),
    [OP_SUBGROUP_EXCLUSIVE_ADD] = SUMS(SpvGroupOperationExclusiveScan),
    [OP_SUBGROUP_INCLUSIVE_ADD] = SUMS(SpvGroupOperationInclusiveScan),
    [OP_SUBGROUP_MUL] = MULTIPLIES(SpvGroupOperationReduce),
    [OP_SUBGROUP_EXCLUSIVE_MUL] = MULTIPLIES(SpvGroupOperationExclusiveScan),
    [OP_SUBGROUP_INCLUSIVE_MUL] = MULTIPLIES(SpvGroupOperationInclusiveScan),
    [OP_SUBGROUP_MAX] = REDUCTION(SpvOpGroupNonUniformFMax, SpvOpGroupNonUniformSMax, SpvOpGroupNonUniformUMax),
    [OP_SUBGROUP_MIN] = REDUCTION(SpvOpGroupNonUniformFMin, SpvOpGroupNonUniformSMin, SpvOpGroupNonUniformUMin),
    [OP_SUBGROUP_AND] = REDUCTION(0, SpvOpGroupNonUniformBitwiseAnd, SpvOpGroupNonUniformBitwiseAnd),
    [OP_SUBGROUP_OR] = REDUCTION(0, SpvOpGroupNonUniformBitwiseOr, SpvOpGroupNonUniformBitwiseOr),
    [OP_SUBGROUP_XOR] = REDUCTION(0, SpvOpGroupNonUniformBitwiseXor, SpvOpGroupNonUniformBitwiseXor),
    [OP_SUBGROUP_ELECT] = ONE_OPCODE(SpvOpGroupNonUniformElect, NEEDS_NOTHING),
    [OP_SUBGROUP_ALL] = ONE_OPCODE(SpvOpGroupNonUniformAll, NEEDS_VOTE),
    [OP_SUBGROUP_ANY] = ONE_OPCODE(SpvOpGroupNonUniformAny, NEEDS_VOTE),
    [OP_SUBGROUP_BALLOT] = ONE_OPCODE(SpvOpGroupNonUniformBallot, NEEDS_BALLOT),
    [OP_SUBGROUP_BROADCAST] = ONE_OPCODE(SpvOpGroupNonUniformBroadcast, NEEDS_BALLOT),
    [OP_SUBGROUP_BROADCAST_FIRST] = ONE_OPCODE(SpvOpGroupNonUniformBroadcastFirst, NEEDS_BALLOT),
    [OP_SUBGROUP_SHUFFLE] = ONE_OPCODE(SpvOpGroupNonUniformShuffle, NEEDS_SHUFFLE),
    [OP_SUBGROUP_SHUFFLE_XOR] = ONE_OPCODE(SpvOpGroupNonUniformShuffleXor, NEEDS_SHUFFLE),
    [OP_SUBGROUP_SHUFFLE_DOWN] = ONE_OPCODE(SpvOpGroupNonUniformShuffleDown, NEEDS_RELATIVE_SHUFFLE),
    [OP_SUBGROUP_SHUFFLE_UP] = ONE_OPCODE(SpvOpGroupNonUniformShuffleUp, NEEDS_RELATIVE_SHUFFLE),
    [OP_QUAD_BROADCAST] = ONE_OPCODE(SpvOpGroupNonUniformQuadBroadcast, NEEDS_QUAD),
    [OP_QUAD_SWAP_X] = SWAPS(SWAP_HORIZONTAL), [OP_QUAD_SWAP_Y] = SWAPS(SWAP_VERTICAL),
    [OP_QUAD_SWAP_DIAGONAL] = SWAPS(SWAP_DIAGONAL),
};
// clang-format on

static uint32_t collective_opcode(Writer *writer, const Inst *inst) {
    uint32_t opcode = collective_rows[inst->op].opcodes[opcode_column(scalar_of(inst->type))];
    if (!opcode)
        refuse_op(writer, inst->op);
    return opcode;
}

static uint32_t widest_scope(const Writer *writer) {
    return writer->uses_memory_model ? SpvScopeQueueFamily : SpvScopeDevice;
}

static void need_atomics_of(Writer *writer, Op op, TypeId type, bool is_shared) {
    if (has_components_among(type, WIDE_NUMBERS)) {
        need(writer, NEEDS_INT64_ATOMICS);
        need(writer, is_shared ? NEEDS_SHARED_INT64_ATOMICS : NEEDS_BUFFER_INT64_ATOMICS);
    } else if (type == TYPE_F32 && op == OP_ATOMIC_ADD) {
        need(writer, NEEDS_FLOAT_ADD);
        need(writer, is_shared ? NEEDS_SHARED_FLOAT_ADD : NEEDS_BUFFER_FLOAT_ADD);
    } else if (type == TYPE_F32) {
        need(writer, is_shared ? NEEDS_SHARED_FLOAT_ATOMICS : NEEDS_BUFFER_FLOAT_ATOMICS);
    }
}

void write_texel_atomic(Writer *writer, Op op, Id pointer, Value value) {
    TypeId type = value_type(writer, value);
    if (type == TYPE_U64)
        need(writer, NEEDS_INT64_ATOMICS);
    uint32_t words[4] = {pointer, u32_id(writer, widest_scope(writer))};
    words[2] = u32_id(writer, SpvMemorySemanticsRelaxed);
    words[3] = id_of(writer, value);
    put_result(writer, collective_rows[op].opcodes[opcode_column(scalar_of(type))], type_id(writer, type),
               words, 4);
}

Id write_atomic(Writer *writer, const Inst *inst, const Value *operands) {
    uint32_t opcode = collective_opcode(writer, inst);
    bool is_shared = space_of(writer, operands[0]) == SPACE_WORKGROUP;
    need_atomics_of(writer, (Op)inst->op, inst->type ? inst->type : value_type(writer, operands[1]),
                    is_shared);
    uint32_t scope = is_shared ? SpvScopeWorkgroup : widest_scope(writer);
    uint32_t words[6];
    uint32_t count = 0;
    words[count++] = id_of(writer, operands[0]);
    words[count++] = u32_id(writer, scope);
    for (uint32_t i = 0; i < (opcode == SpvOpAtomicCompareExchange ? 2U : 1U); i++)
        words[count++] = u32_id(writer, SpvMemorySemanticsRelaxed);
    for (uint32_t i = inst->count - 1U; i; i--) // the new value comes before the one to compare with
        words[count++] = id_of(writer, operands[i]);
    if (inst->type)
        return put_result(writer, opcode, type_id(writer, inst->type), words, count);
    put_instruction(writer, &writer->sections.body, opcode, words, count);
    return 0;
}

static uint32_t barrier_memory(Writer *writer, uint32_t op) {
    switch (op) {
    case OP_STORAGE_BARRIER: return SpvMemorySemanticsUniformMemory;
    case OP_TEXTURE_BARRIER: return SpvMemorySemanticsImageMemory;
    case OP_WORKGROUP_BARRIER: return SpvMemorySemanticsWorkgroupMemory;
    default: refuse_op(writer, op);
    }
}

Id write_barrier(Writer *writer, const Inst *inst) {
    uint32_t semantics = SpvMemorySemanticsAcquireRelease | barrier_memory(writer, inst->op);
    if (writer->uses_memory_model)
        semantics |= SpvMemorySemanticsMakeAvailable | SpvMemorySemanticsMakeVisible;
    Id scope = u32_id(writer, SpvScopeWorkgroup);
    PUT(writer, body, SpvOpControlBarrier, scope, scope, u32_id(writer, semantics));
    return 0;
}

Id write_subgroup_operation(Writer *writer, const Inst *inst, const Value *operands) {
    const CollectiveRow *row = &collective_rows[inst->op];
    uint32_t opcode = collective_opcode(writer, inst);
    need(writer, NEEDS_SUBGROUPS);
    need(writer, (Need)row->need);
    if (has_components_among(inst->type, SCALAR_BIT(F16) | (WIDE_NUMBERS & INTEGERS)))
        need(writer, NEEDS_SUBGROUP_16);
    uint32_t words[4] = {u32_id(writer, SpvScopeSubgroup)};
    uint32_t count = 1;
    if (row->need == NEEDS_ARITHMETIC)
        words[count++] = row->group_operation;
    for (uint32_t i = 0; i < inst->count; i++)
        words[count++] = id_of(writer, operands[i]);
    if (opcode == SpvOpGroupNonUniformQuadSwap)
        words[count++] = u32_id(writer, row->swap_direction);
    return put_result(writer, opcode, type_id(writer, inst->type), words, count);
}

static Id write_matrix_product(Writer *writer, const Inst *inst, const Value *operands) {
    static const uint8_t signed_masks[] = {SpvCooperativeMatrixOperandsMatrixASignedComponentsKHR,
                                           SpvCooperativeMatrixOperandsMatrixBSignedComponentsKHR,
                                           SpvCooperativeMatrixOperandsMatrixCSignedComponentsKHR |
                                               SpvCooperativeMatrixOperandsMatrixResultSignedComponentsKHR};
    uint32_t words[4] = {0};
    for (uint32_t i = 0; i < 3; i++) {
        words[i] = id_of(writer, operands[i]);
        words[3] |=
            shader_scalar_type(type_at(writer->pool, value_type(writer, operands[i]))->element) == TYPE_I32
                ? signed_masks[i]
                : 0;
    }
    return put_result(writer, SpvOpCooperativeMatrixMulAddKHR, type_id(writer, inst->type), words,
                      words[3] ? 4 : 3);
}

static Id write_matrix_access(Writer *writer, const Inst *inst, const Value *operands) {
    uint32_t words[5] = {id_of(writer, operands[0])};
    uint32_t count = 1;
    if (inst->count > 2)
        words[count++] = id_of(writer, operands[2]);
    words[count++] = u32_id(writer, inst->is_column_major ? SpvCooperativeMatrixLayoutColumnMajorKHR
                                                          : SpvCooperativeMatrixLayoutRowMajorKHR);
    words[count++] = id_of(writer, operands[1]);
    words[count++] = memory_access(writer, operands[0]);
    if (inst->type)
        return put_result(writer, SpvOpCooperativeMatrixLoadKHR, type_id(writer, inst->type), words, count);
    put_instruction(writer, &writer->sections.body, SpvOpCooperativeMatrixStoreKHR, words, count);
    return 0;
}

Id write_subgroup_matrix_operation(Writer *writer, const Inst *inst, const Value *operands) {
    switch (inst->op) {
    case OP_SUBGROUP_MATRIX_LOAD:
    case OP_SUBGROUP_MATRIX_STORE: return write_matrix_access(writer, inst, operands);
    case OP_SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE: return write_matrix_product(writer, inst, operands);
    default: refuse_op(writer, inst->op);
    }
}
