// Operations between invocations: atomics, barriers, subgroups and cooperative matrices.

#include "spirv/writer.h"

static Id write_atomic(Writer *writer, const Inst *inst, const Value *operands) {
    static const uint16_t atomic_opcodes[] = {SpvOpAtomicLoad,
                                              SpvOpAtomicStore,
                                              SpvOpAtomicIAdd,
                                              SpvOpAtomicISub,
                                              SpvOpAtomicUMax,
                                              SpvOpAtomicUMin,
                                              SpvOpAtomicAnd,
                                              SpvOpAtomicOr,
                                              SpvOpAtomicXor,
                                              SpvOpAtomicExchange,
                                              SpvOpAtomicCompareExchange,
                                              SpvOpAtomicUMax,
                                              SpvOpAtomicUMin};
    uint32_t opcode = atomic_opcodes[inst->op - OP_ATOMIC_LOAD];
    if (inst->type == TYPE_I32 && (inst->op == OP_ATOMIC_MAX || inst->op == OP_ATOMIC_MIN))
        opcode = inst->op == OP_ATOMIC_MAX ? SpvOpAtomicSMax : SpvOpAtomicSMin;
    if (inst->type == TYPE_U64)
        need(writer, NEEDS_INT64_ATOMICS);
    uint32_t scope = space_of(writer, operands[0]) == SPACE_WORKGROUP ? SpvScopeWorkgroup
                     : writer->uses_memory_model                      ? SpvScopeQueueFamily
                                                                      : SpvScopeDevice;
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
    put_instruction(writer, &writer->body, opcode, words, count);
    return 0;
}

static void write_barrier(Writer *writer, Op op) {
    uint32_t semantics =
        SpvMemorySemanticsAcquireRelease | (op == OP_STORAGE_BARRIER   ? SpvMemorySemanticsUniformMemory
                                            : op == OP_TEXTURE_BARRIER ? SpvMemorySemanticsImageMemory
                                                                       : SpvMemorySemanticsWorkgroupMemory);
    if (writer->uses_memory_model)
        semantics |= SpvMemorySemanticsMakeAvailable | SpvMemorySemanticsMakeVisible;
    Id scope = u32_id(writer, SpvScopeWorkgroup);
    PUT(writer, body, SpvOpControlBarrier, scope, scope, u32_id(writer, semantics));
}

typedef struct SubgroupRow {
    uint16_t opcodes[3]; // for floats, i32 and u32
    uint8_t need;
    uint8_t detail; // the group operation of arithmetic, or the direction of a swap
} SubgroupRow;

// clang-format off
#define SUMS(operation) {{SpvOpGroupNonUniformFAdd, SpvOpGroupNonUniformIAdd, SpvOpGroupNonUniformIAdd}, NEEDS_ARITHMETIC, operation}
#define MULTIPLIES(operation) {{SpvOpGroupNonUniformFMul, SpvOpGroupNonUniformIMul, SpvOpGroupNonUniformIMul}, NEEDS_ARITHMETIC, operation}
#define FOR_ALL(opcode, need, detail) {{opcode, opcode, opcode}, need, detail}
// From OP_SUBGROUP_ADD on.
static const SubgroupRow subgroup_rows[] = {
    SUMS(SpvGroupOperationReduce), SUMS(SpvGroupOperationExclusiveScan), SUMS(SpvGroupOperationInclusiveScan),
    MULTIPLIES(SpvGroupOperationReduce), MULTIPLIES(SpvGroupOperationExclusiveScan), MULTIPLIES(SpvGroupOperationInclusiveScan),
    {{SpvOpGroupNonUniformFMax, SpvOpGroupNonUniformSMax, SpvOpGroupNonUniformUMax}, NEEDS_ARITHMETIC, SpvGroupOperationReduce},
    {{SpvOpGroupNonUniformFMin, SpvOpGroupNonUniformSMin, SpvOpGroupNonUniformUMin}, NEEDS_ARITHMETIC, SpvGroupOperationReduce},
    FOR_ALL(SpvOpGroupNonUniformBitwiseAnd, NEEDS_ARITHMETIC, SpvGroupOperationReduce),
    FOR_ALL(SpvOpGroupNonUniformBitwiseOr, NEEDS_ARITHMETIC, SpvGroupOperationReduce),
    FOR_ALL(SpvOpGroupNonUniformBitwiseXor, NEEDS_ARITHMETIC, SpvGroupOperationReduce),
    FOR_ALL(SpvOpGroupNonUniformAll, NEEDS_VOTE, 0), FOR_ALL(SpvOpGroupNonUniformAny, NEEDS_VOTE, 0),
    FOR_ALL(SpvOpGroupNonUniformBallot, NEEDS_BALLOT, 0), FOR_ALL(SpvOpGroupNonUniformBroadcast, NEEDS_BALLOT, 0),
    FOR_ALL(SpvOpGroupNonUniformBroadcastFirst, NEEDS_BALLOT, 0), FOR_ALL(SpvOpGroupNonUniformElect, NEEDS_SUBGROUPS, 0),
    FOR_ALL(SpvOpGroupNonUniformShuffle, NEEDS_SHUFFLE, 0), FOR_ALL(SpvOpGroupNonUniformShuffleDown, NEEDS_RELATIVE_SHUFFLE, 0),
    FOR_ALL(SpvOpGroupNonUniformShuffleUp, NEEDS_RELATIVE_SHUFFLE, 0), FOR_ALL(SpvOpGroupNonUniformShuffleXor, NEEDS_SHUFFLE, 0),
    FOR_ALL(SpvOpGroupNonUniformQuadBroadcast, NEEDS_QUAD, 0), FOR_ALL(SpvOpGroupNonUniformQuadSwap, NEEDS_QUAD, 0),
    FOR_ALL(SpvOpGroupNonUniformQuadSwap, NEEDS_QUAD, 1), FOR_ALL(SpvOpGroupNonUniformQuadSwap, NEEDS_QUAD, 2),
};
// clang-format on

_Static_assert(COUNT_OF(subgroup_rows) == OP_QUAD_SWAP_DIAGONAL - OP_SUBGROUP_ADD + 1, "a row for each");

static Id write_subgroup_operation(Writer *writer, const Inst *inst, const Value *operands) {
    const SubgroupRow *row = &subgroup_rows[inst->op - OP_SUBGROUP_ADD];
    Scalar scalar = scalar_of(inst->type);
    need(writer, NEEDS_SUBGROUPS);
    need(writer, (Need)row->need);
    if (scalar == SCALAR_F16)
        need(writer, NEEDS_SUBGROUP_16);
    uint32_t words[4] = {u32_id(writer, SpvScopeSubgroup), row->detail};
    uint32_t count = row->need == NEEDS_ARITHMETIC ? 2 : 1;
    for (uint32_t i = 0; i < inst->count; i++)
        words[count++] = id_of(writer, operands[i]);
    if (inst->op >= OP_QUAD_SWAP_X)
        words[count++] = u32_id(writer, row->detail);
    return put_result(writer,
                      row->opcodes[scalar == SCALAR_I32   ? 1
                                   : scalar == SCALAR_U32 ? 2
                                                          : 0],
                      type_id(writer, inst->type), words, count);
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
    words[count++] = u32_id(writer, inst->extra ? SpvCooperativeMatrixLayoutColumnMajorKHR
                                                : SpvCooperativeMatrixLayoutRowMajorKHR);
    words[count++] = id_of(writer, operands[1]);
    words[count++] = memory_access(writer, operands[0]);
    if (inst->type)
        return put_result(writer, SpvOpCooperativeMatrixLoadKHR, type_id(writer, inst->type), words, count);
    put_instruction(writer, &writer->body, SpvOpCooperativeMatrixStoreKHR, words, count);
    return 0;
}

Id write_collective(Writer *writer, const Inst *inst, const Value *operands) {
    if (is_atomic_op(inst->op))
        return write_atomic(writer, inst, operands);
    if (is_subgroup_op(inst->op))
        return write_subgroup_operation(writer, inst, operands);
    if (is_subgroup_matrix_op(inst->op))
        return (inst->op <= OP_SUBGROUP_MATRIX_STORE ? write_matrix_access
                                                     : write_matrix_product)(writer, inst, operands);
    write_barrier(writer, (Op)inst->op);
    return 0;
}
