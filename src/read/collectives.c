// Atomics, barriers and subgroup operations.

#include "read/instructions.h"

enum {
    ORDERING_SEMANTICS = SpvMemorySemanticsAcquire | SpvMemorySemanticsRelease |
                         SpvMemorySemanticsAcquireRelease | SpvMemorySemanticsSequentiallyConsistent,
    RESOURCE_SEMANTICS = SpvMemorySemanticsUniformMemory | SpvMemorySemanticsImageMemory,
};

static uint32_t own_constant(Reader *reader, uint32_t index) {
    return constant_word(reader, own_entity(reader, index));
}

// ---- Atomics ----

// WGSL's may fail for no reason, so it is tried again. In a fragment that was discarded, it may fail for
// ever.
static Value exchange_strongly(Reader *reader, TypeId type, Value pointer, Value expected, Value desired) {
    enum { MOST_TRIES = 1024 };
    Value counter = begin_counted_loop(reader, reader->stages & TINGE_FRAGMENT ? MOST_TRIES : UINT32_MAX);
    TypeId result_type = result_struct_type(reader->pool, STRUCT_EXCHANGE, type);
    Value result = add_inst(reader, OP_ATOMIC_COMPARE_EXCHANGE_WEAK, result_type, 0,
                            (Value[]){pointer, expected, desired}, 3);
    Value old = extract_part(reader, result, 0);
    Value differs = add_binary(reader, OP_NOT_EQUAL, old, expected);
    add_conditional_break(reader, add_binary(reader, OP_OR, extract_part(reader, result, 1), differs));
    end_counted_loop(reader, counter);
    return old;
}

static Op atomic_op_of(Reader *reader, uint32_t opcode, TypeId type) {
    bool is_signed = opcode == SpvOpAtomicSMin || opcode == SpvOpAtomicSMax;
    switch (opcode) {
    case SpvOpAtomicExchange: return OP_ATOMIC_EXCHANGE;
    case SpvOpAtomicIIncrement:
    case SpvOpAtomicIAdd: return OP_ATOMIC_ADD;
    case SpvOpAtomicIDecrement:
    case SpvOpAtomicISub: return OP_ATOMIC_SUB;
    case SpvOpAtomicAnd: return OP_ATOMIC_AND;
    case SpvOpAtomicOr: return OP_ATOMIC_OR;
    case SpvOpAtomicXor: return OP_ATOMIC_XOR;
    default:
        if (is_signed != (type == TYPE_I32))
            refuse_unwritable(reader, "a minimum or maximum whose sign is not its atomic's");
        return opcode == SpvOpAtomicSMin || opcode == SpvOpAtomicUMin ? OP_ATOMIC_MIN : OP_ATOMIC_MAX;
    }
}

Value read_atomic(Reader *reader, uint32_t opcode) {
    uint32_t first = opcode == SpvOpAtomicStore ? 1 : 3;
    Place place = place_of(reader, own_entity(reader, first));
    if (!place.layout || place.layout->kind != LAID_ATOMICALLY)
        refuse_unwritable(reader,
                          "an atomic that is not reached from a workgroup variable or a storage buffer");
    uint32_t semantics = own_constant(reader, first + 2);
    if (semantics & ORDERING_SEMANTICS &&
        semantics & (RESOURCE_SEMANTICS | SpvMemorySemanticsWorkgroupMemory))
        refuse_unwritable(reader, "an atomic operation that orders other memory");
    if (opcode == SpvOpAtomicLoad)
        return load_place(reader, place);
    if (opcode == SpvOpAtomicStore) {
        store_place(reader, place, own_value(reader, 4));
        return NO_VALUE;
    }
    if (opcode == SpvOpAtomicCompareExchange || opcode == SpvOpAtomicCompareExchangeWeak) {
        Value desired = as_type(reader, own_value(reader, 7), place.type);
        return exchange_strongly(reader, place.type, place.pointer,
                                 as_type(reader, own_value(reader, 8), place.type), desired);
    }
    Value operand = opcode == SpvOpAtomicIIncrement || opcode == SpvOpAtomicIDecrement
                        ? integer_constant(reader->pool, place.type, 1)
                        : as_type(reader, own_value(reader, 6), place.type);
    return add_inst(reader, atomic_op_of(reader, opcode, place.type), place.type, 0,
                    (Value[]){place.pointer, operand}, 2);
}

// ---- Barriers ----

static bool has_fixed_path(const Reader *reader, Value pointer) {
    for (const Inst *step; is_pointer_step((step = raw_inst(reader, pointer))->op);
         pointer = step->operands[0])
        if (step->count > 1 && !is_constant(step->operands[1]))
            return false;
    return tag_of(pointer) == VALUE_GLOBAL;
}

// Whether the code ends with a barrier and one load that all invocations make alike. It is then made into
// `workgroupUniformLoad`, which stands for the barrier after it too.
static bool completes_uniform_load(Reader *reader) {
    Inst *load = &LAST(reader->code.insts);
    if (load->op != OP_WORKGROUP_UNIFORM_LOAD &&
        (load->op != OP_LOAD || mode_space(raw_mode(reader, load->operands[0])) != SPACE_WORKGROUP ||
         !has_fixed_path(reader, load->operands[0])))
        return false;
    Inst *before = load - 1;
    while (is_pointer_step(before->op) || is_evaluable(before->op))
        before--;
    if (before->op != OP_WORKGROUP_BARRIER)
        return load->op == OP_WORKGROUP_UNIFORM_LOAD;
    before->op = OP_REMOVED;
    load->op = OP_WORKGROUP_UNIFORM_LOAD;
    return true;
}

static bool is_barrier_next(const Reader *reader) {
    uint32_t next = reader->at + length_at(reader, reader->at);
    while (opcode_at(reader, next) == SpvOpLine || opcode_at(reader, next) == SpvOpNoLine)
        next += length_at(reader, next);
    return opcode_at(reader, next) == SpvOpMemoryBarrier || opcode_at(reader, next) == SpvOpControlBarrier;
}

// WGSL has no barrier for memory alone. One joins the barrier that follows it, or else waits for the
// workgroup.
void read_barrier(Reader *reader, uint32_t opcode) {
    bool waits = opcode == SpvOpControlBarrier;
    if (waits && own_constant(reader, 1) != SpvScopeWorkgroup)
        refuse_unwritable(reader, "a barrier that is not for a workgroup");
    uint32_t semantics = reader->pending_barriers | own_constant(reader, waits ? 3 : 2);
    reader->pending_barriers = !waits && is_barrier_next(reader) ? semantics : 0;
    if (reader->pending_barriers)
        return;
    if (!waits && semantics & RESOURCE_SEMANTICS && own_constant(reader, 1) != SpvScopeWorkgroup)
        warn_of_loss(reader, "in WGSL, this barrier orders memory only within a workgroup");
    if ((semantics & SpvMemorySemanticsWorkgroupMemory || !(semantics & RESOURCE_SEMANTICS)) &&
        !completes_uniform_load(reader))
        add_inst(reader, OP_WORKGROUP_BARRIER, TYPE_VOID, 0, NULL, 0);
    if (semantics & SpvMemorySemanticsUniformMemory)
        add_inst(reader, OP_STORAGE_BARRIER, TYPE_VOID, 0, NULL, 0);
    if (semantics & SpvMemorySemanticsImageMemory)
        add_inst(reader, OP_TEXTURE_BARRIER, TYPE_VOID, 0, NULL, 0);
}

// ---- Subgroups ----

typedef struct SubgroupRow {
    uint16_t opcode;
    uint8_t reading;
    uint16_t ops[3]; // by GroupOperation, if there are several or it `reduces`
    bool reduces;
} SubgroupRow;

// clang-format off
#define MOVES(opcode, op) {opcode, AS_IT_IS, {op}, false}
#define VOTES(opcode, op) {opcode, AS_BOOL, {op}, false}
#define COMBINES(opcode, reading, op) {opcode, reading, {op}, true}
#define SCANS(opcode, reading, name) \
    {opcode, reading, {OP_SUBGROUP_##name, OP_SUBGROUP_INCLUSIVE_##name, OP_SUBGROUP_EXCLUSIVE_##name}, true}
static const SubgroupRow subgroup_rows[] = {
    VOTES(SpvOpGroupNonUniformAll, OP_SUBGROUP_ALL), VOTES(SpvOpGroupNonUniformAny, OP_SUBGROUP_ANY),
    VOTES(SpvOpGroupNonUniformBallot, OP_SUBGROUP_BALLOT),
    MOVES(SpvOpGroupNonUniformBroadcast, OP_SUBGROUP_BROADCAST),
    MOVES(SpvOpGroupNonUniformBroadcastFirst, OP_SUBGROUP_BROADCAST_FIRST),
    MOVES(SpvOpGroupNonUniformShuffle, OP_SUBGROUP_SHUFFLE), MOVES(SpvOpGroupNonUniformShuffleXor, OP_SUBGROUP_SHUFFLE_XOR),
    MOVES(SpvOpGroupNonUniformShuffleUp, OP_SUBGROUP_SHUFFLE_UP),
    MOVES(SpvOpGroupNonUniformShuffleDown, OP_SUBGROUP_SHUFFLE_DOWN),
    MOVES(SpvOpGroupNonUniformQuadBroadcast, OP_QUAD_BROADCAST),
    {SpvOpGroupNonUniformQuadSwap, AS_IT_IS, {OP_QUAD_SWAP_X, OP_QUAD_SWAP_Y, OP_QUAD_SWAP_DIAGONAL}, false},
    SCANS(SpvOpGroupNonUniformIAdd, AS_INTEGER, ADD), SCANS(SpvOpGroupNonUniformFAdd, AS_FLOAT, ADD),
    SCANS(SpvOpGroupNonUniformIMul, AS_INTEGER, MUL), SCANS(SpvOpGroupNonUniformFMul, AS_FLOAT, MUL),
    COMBINES(SpvOpGroupNonUniformSMin, AS_SIGNED, OP_SUBGROUP_MIN), COMBINES(SpvOpGroupNonUniformSMax, AS_SIGNED, OP_SUBGROUP_MAX),
    COMBINES(SpvOpGroupNonUniformUMin, AS_UNSIGNED, OP_SUBGROUP_MIN), COMBINES(SpvOpGroupNonUniformUMax, AS_UNSIGNED, OP_SUBGROUP_MAX),
    COMBINES(SpvOpGroupNonUniformFMin, AS_FLOAT, OP_SUBGROUP_MIN), COMBINES(SpvOpGroupNonUniformFMax, AS_FLOAT, OP_SUBGROUP_MAX),
    COMBINES(SpvOpGroupNonUniformBitwiseAnd, AS_INTEGER, OP_SUBGROUP_AND), COMBINES(SpvOpGroupNonUniformLogicalAnd, AS_INTEGER, OP_SUBGROUP_AND),
    COMBINES(SpvOpGroupNonUniformBitwiseOr, AS_INTEGER, OP_SUBGROUP_OR), COMBINES(SpvOpGroupNonUniformLogicalOr, AS_INTEGER, OP_SUBGROUP_OR),
    COMBINES(SpvOpGroupNonUniformBitwiseXor, AS_INTEGER, OP_SUBGROUP_XOR), COMBINES(SpvOpGroupNonUniformLogicalXor, AS_INTEGER, OP_SUBGROUP_XOR),
};
// clang-format on

static Value read_all_equal(Reader *reader) {
    Value first = apply_op(reader, OP_SUBGROUP_BROADCAST_FIRST, AS_IT_IS, TYPE_VOID, 4);
    Value same = add_binary(reader, OP_EQUAL, own_value(reader, 4), first);
    return add_unary(reader, OP_SUBGROUP_ALL, TYPE_BOOL,
                     raw_type(reader, same) == TYPE_BOOL ? same : add_unary(reader, OP_ALL, TYPE_BOOL, same));
}

Value read_subgroup_instruction(Reader *reader, uint32_t opcode, TypeId type) {
    if (own_constant(reader, 3) != SpvScopeSubgroup)
        refuse_invalid(reader, "its scope must be Subgroup");
    if (opcode == SpvOpGroupNonUniformElect)
        return add_inst(reader, OP_SUBGROUP_ELECT, TYPE_BOOL, 0, NULL, 0);
    if (opcode == SpvOpGroupNonUniformAllEqual)
        return read_all_equal(reader);
    const SubgroupRow *row = subgroup_rows;
    while (row->opcode != opcode)
        if (++row == subgroup_rows + COUNT_OF(subgroup_rows))
            refuse_unwritable(reader, "this instruction");
    uint32_t variant = row->reduces ? own_word(reader, 4) : row->ops[1] ? own_constant(reader, 5) : 0;
    if (variant >= COUNT_OF(row->ops) || !row->ops[variant])
        refuse_unwritable(reader, "a scan or a clustered form of this operation");
    Op op = (Op)row->ops[variant];
    if (op == OP_SUBGROUP_BROADCAST && own_entity(reader, 5)->kind != ID_CONSTANT)
        op = OP_SUBGROUP_SHUFFLE;
    return apply_op(reader, op, (Reading)row->reading, type, row->reduces ? 5 : 4);
}
