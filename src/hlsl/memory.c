// Storage buffers, which are only bytes; atomics; and barriers.

#include "hlsl/parts.h"

// "buffer.Method3(offset"
static void open_buffer_method(Scribe *scribe, const Inst *at, const char *method) {
    say_value(scribe, at->operands[0], BINDS_AS_POSTFIX);
    say(scribe, method);
    if (has_components_among(at->type, SCALAR_BIT(F16) | WIDE_NUMBERS)) {
        say_char(scribe, '<');
        say_type(scribe, at->type);
        say_char(scribe, '>');
    } else if (is_vector(at->type)) {
        say_number(scribe, width_of(at->type));
    }
    say_char(scribe, '(');
    say_value(scribe, at->operands[1], BINDS_AS_ARGUMENT);
}

static bool is_moved_as_words(TypeId type) {
    return scalar_of(type) == SCALAR_F32 || scalar_of(type) == SCALAR_I32;
}

void say_hlsl_buffer_load(Scribe *scribe, const Inst *load, TypeId type) {
    if (is_moved_as_words(type))
        say(scribe, scalar_of(type) == SCALAR_F32 ? "asfloat(" : "asint(");
    open_buffer_method(scribe, inst_of(scribe, load->operands[0]), ".Load");
    say(scribe, is_moved_as_words(type) ? "))" : ")");
}

// For shader model 5.0, FXC loses stores as it merges neighbours that come out of order, and moves some
// before loads. And it refuses a store to one place from all invocations, unless it sees that the values are
// equal.
static bool must_hide_store(const Scribe *scribe, Value offset, Value value) {
    return hlsl_state(scribe)->has_hidden_zero &&
           (scribe->language.dialect == HLSL_5_0 || (is_constant(offset) && !is_constant(value)));
}

// The branch keeps it in its place, and the offset keeps it from merging. A test for 0 would give that away.
static void open_hidden_store(Scribe *scribe, const Inst *at) {
    // clang-format off
#define HLSL_HIDDEN_STORE(width) {"tinge_store" width "($0, $1", \
    "void tinge_store" width "(RWByteAddressBuffer b, uint at, uint" width " v) {\n" \
    "  if (tinge_zero != 1u) b.Store" width "(at ^ tinge_zero, v);\n}\n"}
    // clang-format on
    static const struct {
        const char *start;
        const char *helper;
    } stores[] = {HLSL_HIDDEN_STORE(""), HLSL_HIDDEN_STORE("2"), HLSL_HIDDEN_STORE("3"),
                  HLSL_HIDDEN_STORE("4")};
    need_helper(scribe, NULL, stores[width_of(at->type) - 1].helper);
    say_template(scribe, at, stores[width_of(at->type) - 1].start);
}

void say_hlsl_buffer_store(Scribe *scribe, const Inst *store) {
    Value value = store->operands[1];
    if (is_inline_op(scribe, value, OP_BITCAST) && is_moved_as_words(type_in(scribe, value)) &&
        scalar_of(type_in(scribe, inst_of(scribe, value)->operands[0])) != SCALAR_F16)
        value = inst_of(scribe, value)->operands[0];
    TypeId type = type_in(scribe, value);
    const Inst *at = inst_of(scribe, store->operands[0]);
    if (must_hide_store(scribe, at->operands[1], value))
        open_hidden_store(scribe, at);
    else
        open_buffer_method(scribe, at, ".Store");
    say(scribe, ", ");
    if (is_moved_as_words(type) && is_inline_op(scribe, value, OP_LOAD) &&
        inst_of(scribe, inst_of(scribe, value)->operands[0])->op == OP_AT) {
        say_hlsl_buffer_load(scribe, inst_of(scribe, value), TYPE_U32);
    } else if (is_moved_as_words(type)) {
        say(scribe, "asuint");
        say_arguments(scribe, &value, 1);
    } else {
        say_value(scribe, value, BINDS_AS_ARGUMENT);
    }
    say_char(scribe, ')');
}

void say_hlsl_buffer_length(Scribe *scribe, Value buffer) {
#define HLSL_SIZE_OF(type) "uint tinge_size(" type " b) {\n  uint n;\n  b.GetDimensions(n);\n  return n;\n}\n"
    const Variable *variable = &scribe->program->variables.items[index_of(root_in(scribe, buffer))];
    need_helper(scribe, NULL,
                variable->is_read_only ? HLSL_SIZE_OF("ByteAddressBuffer")
                                       : HLSL_SIZE_OF("RWByteAddressBuffer"));
    say(scribe, "tinge_size");
    say_arguments(scribe, &buffer, 1);
}

// ---- Atomics ----

const char *interlocked_name(Op op) {
    switch (op) {
    case OP_ATOMIC_ADD:
    case OP_ATOMIC_SUB:
    case OP_TEXTURE_ATOMIC_ADD: return "InterlockedAdd";
    case OP_ATOMIC_MAX:
    case OP_ATOMIC_STORE_MAX:
    case OP_TEXTURE_ATOMIC_MAX: return "InterlockedMax";
    case OP_ATOMIC_MIN:
    case OP_ATOMIC_STORE_MIN:
    case OP_TEXTURE_ATOMIC_MIN: return "InterlockedMin";
    case OP_ATOMIC_AND:
    case OP_TEXTURE_ATOMIC_AND: return "InterlockedAnd";
    case OP_ATOMIC_LOAD:
    case OP_ATOMIC_OR:
    case OP_TEXTURE_ATOMIC_OR: return "InterlockedOr";
    case OP_ATOMIC_XOR:
    case OP_TEXTURE_ATOMIC_XOR: return "InterlockedXor";
    case OP_ATOMIC_COMPARE_EXCHANGE_WEAK: return "InterlockedCompareExchange";
    default: return "InterlockedExchange";
    }
}

static void say_atomic_operands(Scribe *scribe, const Inst *inst) {
    if (inst->op == OP_ATOMIC_LOAD)
        say(scribe, inst->type == TYPE_I64 ? ", 0ll" : inst->type == TYPE_U64 ? ", 0ull" : ", 0");
    else if (inst->op == OP_ATOMIC_SUB)
        say_template(scribe, inst,
                     inst->type == TYPE_I32   ? ", asint(0u - asuint($1))"
                     : inst->type == TYPE_I64 ? ", $T(0ull - uint64_t($1))"
                                              : ", 0u - @1");
    else if (inst->count > 2)
        say_template(scribe, inst, ", ?1, ?2");
    else
        say_template(scribe, inst, ", ?1");
}

// Nothing writes between two barriers, and FXC lets only a plain load lead to a further one.
static bool is_uniform_load(const Scribe *scribe, const Inst *inst) {
    return inst->op == OP_ATOMIC_LOAD && inst[-1].op == OP_WORKGROUP_BARRIER &&
           inst[1].op == OP_WORKGROUP_BARRIER && space_in(scribe, inst->operands[0]) == SPACE_WORKGROUP;
}

// On a buffer, the operand's type tells whether the minimum and maximum are signed.
void say_hlsl_atomic(Scribe *scribe, const Inst *inst, Name result) {
    const Value *operands = operands_in(scribe, inst);
    const Inst *at = inst_of(scribe, operands[0]);
    Op op = (Op)inst->op;
    if (result.length && is_uniform_load(scribe, inst)) {
        begin_line(scribe);
        say_declarator(scribe, inst->type, result);
        say_template(scribe, inst, " = $0;\n");
        return;
    }
    TypeId type = inst->type ? inst->type : type_in(scribe, operands[1]);
    bool is_wide = has_components_among(type, WIDE_NUMBERS);
    if (is_wide) {
        if (is_for_fxc(scribe))
            refuse_operation(scribe, op, "a 64-bit atomic");
        need_version(scribe, 66, "a 64-bit atomic");
    }
    begin_line(scribe);
    if (!result.length && (op == OP_ATOMIC_LOAD || op == OP_ATOMIC_STORE || op == OP_ATOMIC_EXCHANGE ||
                           op == OP_ATOMIC_COMPARE_EXCHANGE_WEAK))
        result = local_name(scribe, claim_local(scribe, (Name){0}));
    if (result.length) {
        say_declarator(scribe, type, result);
        say(scribe, ";\n");
        begin_line(scribe);
    }
    if (at->op == OP_AT)
        say_template(scribe, at, "#0.");
    say(scribe, interlocked_name(op));
    say(scribe, is_wide && at->op == OP_AT ? "64(" : "(");
    say_value(scribe, at->op == OP_AT ? at->operands[1] : operands[0], BINDS_AS_ARGUMENT);
    say_atomic_operands(scribe, inst);
    if (result.length) {
        say(scribe, ", ");
        say_name(scribe, result);
    }
    say(scribe, ");\n");
}

// FXC drops a barrier, and its wait too, if it finds no use for that kind of memory. Atomics in the other
// kind would show that.
void say_hlsl_barrier(Scribe *scribe, Op op) {
    const HlslState *state = hlsl_state(scribe);
    bool is_for_group = op == OP_WORKGROUP_BARRIER;
    bool must_stay = is_among(is_for_group ? SPACE_STORAGE : SPACE_WORKGROUP, state->atomic_spaces) ||
                     (is_for_group && !is_among(SPACE_WORKGROUP, state->spaces));
    say(scribe, is_for_fxc(scribe) && must_stay ? "All" : is_for_group ? "Group" : "Device");
    say(scribe, "MemoryBarrierWithGroupSync()");
}
