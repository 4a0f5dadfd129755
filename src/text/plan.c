// One walk from the last instruction to the first. A value is written inside its user if it may be evaluated
// that much later: nothing between the two may write what it reads, or see what it writes. So the text keeps
// WGSL's order of evaluation in languages that leave their own open.

#include "text/declarations.h"
#include "text/expressions.h"

// Compilers refuse deep expressions, and people cannot read them.
enum { DEEPEST_EXPRESSION = 40 };

// The nearest later instruction of each kind, or UINT32_MAX.
typedef struct Ahead {
    uint32_t marker;
    uint32_t loop;    // the start of one
    uint32_t circuit; // the start of the right side of && or ||, which is no marker in the text
    uint32_t statement;
    uint32_t write;         // any effect
    uint32_t shared_write;  // one that is not only on a variable of this routine
    uint32_t shared_access; // such an effect, or a read that could see one
    uint32_t local_read;
    uint32_t anchored; // it must be evaluated exactly when WGSL says: a call, or a collective operation
} Ahead;

// An `if` with a result, whose end the walk has passed.
typedef struct Circuit {
    uint32_t end;
    uint32_t statement_count; // before its own
    Ahead ahead;              // of its end
} Circuit;

typedef struct Planner {
    Scribe *scribe;
    const Inst *insts;
    Part *parts;
    Ahead ahead;
} Planner;

// What an instruction hands on to its operands.
typedef struct Use {
    uint32_t user;
    uint32_t horizon;
    uint32_t depth;
    uint32_t roles;
} Use;

static inline void note_use(Planner *planner, Value value, Use use) {
    Part *part = &planner->parts[instruction_index(value)];
    part->roles |= (uint16_t)(use.roles | (part->user ? IS_REPEATED : 0));
    part->user = use.user;
    part->horizon = max_u32(part->horizon, use.horizon);
    part->depth = (uint16_t)max_u32(part->depth, use.depth);
}

static Use add_statement(Planner *planner, uint32_t at) {
    PUSH(planner->scribe->context, planner->scribe->plan.statements, at);
    planner->ahead.statement = at;
    return (Use){at, at, 0, 0};
}

static inline Use make_inline(Planner *planner, uint32_t at) {
    Part *part = &planner->parts[at];
    part->roles |= IS_INLINE;
    return (Use){at, part->horizon, part->depth + 1U,
                 part->roles & (IS_REPEATED | IS_CONDITIONAL | IS_UNORDERED)};
}

static Use declare_result(Planner *planner, uint32_t at) {
    planner->parts[at].roles |= planner->parts[at].user ? HAS_RESULT : 0;
    return add_statement(planner, at);
}

// ---- When a value may move ----

// Once, and in the block where it stands.
static inline bool can_move(const Part *part, const Ahead *ahead) {
    return part->user && !(part->roles & IS_REPEATED) && part->horizon <= ahead->marker &&
           part->depth < DEEPEST_EXPRESSION;
}

static inline bool might_be_skipped(const Part *part, const Ahead *ahead) {
    return part->roles & IS_CONDITIONAL || part->horizon > ahead->circuit;
}

static bool can_move_effect(const Part *part, const Ahead *ahead, bool writes_locals) {
    return can_move(part, ahead) && !might_be_skipped(part, ahead) && !(part->roles & IS_UNORDERED) &&
           part->horizon <= min_u32(ahead->statement, ahead->shared_access) &&
           (!writes_locals || part->horizon <= ahead->local_read);
}

// The variable of this routine that a pointer leads into, or null.
static Part *local_root(const Planner *planner, Value pointer) {
    const Inst *inst = &planner->insts[instruction_index(pointer)];
    return tag_of(pointer) == VALUE_INSTRUCTION && is_own_space(mode_space(inst->mode)) &&
                   tag_of(inst->root) == VALUE_INSTRUCTION
               ? &planner->parts[index_of(inst->root)]
               : NULL;
}

static bool is_read_only_pointer(const Planner *planner, Value pointer) {
    return tag_of(pointer) == VALUE_GLOBAL
               ? planner->scribe->program->variables.items[index_of(pointer)].is_read_only
               : is_read_only_mode(planner->insts[index_of(pointer)].mode);
}

// ---- Each kind of instruction ----

static Use plan_operation(Planner *planner, uint32_t at) {
    const Inst *inst = &planner->insts[at];
    const Part *part = &planner->parts[at];
    // Picking a part of a name costs nothing, however often and wherever it is done.
    if ((inst->op == OP_EXTRACT || inst->op == OP_SWIZZLE) && part->depth < DEEPEST_EXPRESSION)
        return make_inline(planner, at);
    bool must_initialize = inst->op == OP_CONSTRUCT &&
                           planner->scribe->language.aggregates == AGGREGATES_INITIALIZED &&
                           is_aggregate(planner->scribe->pool, inst->type);
    Op user = (Op)planner->insts[part->user].op;
    if (must_initialize && user != OP_VARIABLE && user != OP_LET && user != OP_CONSTRUCT)
        return declare_result(planner, at);
    return can_move(part, &planner->ahead) ? make_inline(planner, at) : declare_result(planner, at);
}

// Whether the load is the left side of `place op= value`, which writes the place once.
static bool joins_its_store(Planner *planner, uint32_t at) {
    const Inst *load = &planner->insts[at];
    uint32_t user = planner->parts[at].user;
    const Inst *operation = &planner->insts[user];
    if (!is_binary_arithmetic(operation->op) || planner->parts[at].roles & IS_REPEATED ||
        !(planner->parts[user].roles & IS_INLINE))
        return false;
    uint32_t last = planner->parts[user].user;
    const Inst *store = &planner->insts[last];
    Scribe *scribe = planner->scribe;
    if (store->op != OP_STORE || store->operands[0] != load->operands[0] ||
        operation->operands[0] != make_value(VALUE_INSTRUCTION, at) ||
        !has_components_among(load->type, NUMBERS) || operation->type != load->type ||
        is_matrix(type_in(scribe, operation->operands[1])) || find_spelling(scribe, operation) ||
        (scribe->language.demands && scribe->language.demands(scribe, store) & DEMANDS_STATEMENT))
        return false;
    planner->parts[last].roles |= IS_COMPOUND;
    part_of(scribe, load->operands[0])->roles |= IS_UNORDERED; // FXC evaluates its indices twice
    return true;
}

// Such a load is not written twice, since its indices may be like it, and so double the text at each level.
static bool has_varying_index(const Planner *planner, Value pointer) {
    for (const Inst *step; is_pointer_step((step = inst_of(planner->scribe, pointer))->op);
         pointer = step->operands[0])
        if (step->count > 1 && !is_constant(step->operands[1]))
            return true;
    return false;
}

static void plan_load(Planner *planner, uint32_t at) {
    const Inst *inst = &planner->insts[at];
    const Part *part = &planner->parts[at];
    Value pointer = inst->operands[0];
    Ahead *ahead = &planner->ahead;
    bool is_fixed = is_read_only_pointer(planner, pointer);
    bool can_move_load = is_fixed;
    if (!is_fixed) {
        const Part *root = local_root(planner, pointer);
        uint32_t next_write = !root ? ahead->shared_write : root->next_write ? root->next_write : UINT32_MAX;
        // A variable can be read again in any block, but in a later loop that may write to it. Another
        // invocation may write between any two reads.
        uint32_t barrier = !root ? ahead->marker : root->next_write ? ahead->loop : UINT32_MAX;
        can_move_load = part->horizon <= min_u32(next_write, barrier) &&
                        !(part->roles & IS_REPEATED && is_shared_space(space_in(planner->scribe, pointer)));
        planner->parts[at].roles |= root == part_of(planner->scribe, pointer) ? IS_VARIABLE_READ : 0;
        *(root ? &ahead->local_read : &ahead->shared_access) = at;
    }
    if (part->depth >= DEEPEST_EXPRESSION ||
        (part->roles & IS_REPEATED && has_varying_index(planner, pointer)))
        can_move_load = false;
    Use use = can_move_load || is_handle(planner->scribe->pool, inst->type) ? make_inline(planner, at)
                                                                            : declare_result(planner, at);
    if (is_fixed || !can_move_load || !joins_its_store(planner, at))
        note_use(planner, pointer, use);
}

static Use plan_effect(Planner *planner, uint32_t at, uint32_t demands) {
    const Inst *inst = &planner->insts[at];
    const Value *operands = operands_in(planner->scribe, inst);
    bool writes_locals = false;
    for (uint32_t i = 0; i < (inst->op == OP_CALL ? inst->count : min_u32(inst->count, 1)); i++) {
        Part *root =
            gives_pointer(inst_of(planner->scribe, operands[i])) ? local_root(planner, operands[i]) : NULL;
        if (root)
            root->next_write = at;
        writes_locals |= root != NULL;
    }
    const Part *part = &planner->parts[at];
    // Its operands move with it, past reads of locals that they may write.
    Use use = {at, at, part->depth + 1U, part->horizon > planner->ahead.local_read ? IS_UNORDERED : 0};
    if (!(demands & DEMANDS_STATEMENT) && can_move_effect(part, &planner->ahead, writes_locals))
        make_inline(planner, at);
    else
        use = declare_result(planner, at);
    planner->ahead.write = planner->ahead.anchored = at;
    if (inst->op == OP_CALL || !writes_locals)
        planner->ahead.shared_write = planner->ahead.shared_access = at;
    return use;
}

// What has no effect, but may read memory or other invocations.
static Use plan_reader(Planner *planner, uint32_t at, uint32_t demands) {
    const Inst *inst = &planner->insts[at];
    const Part *part = &planner->parts[at];
    Ahead *ahead = &planner->ahead;
    bool is_anchored = inst->op == OP_CALL || has_trait(inst->op, TRAIT_COLLECTIVE);
    bool reads = is_anchored || inst->op == OP_TEXTURE_LOAD || has_trait(inst->op, TRAIT_READS);
    bool moves = can_move(part, ahead) && !(demands & DEMANDS_STATEMENT) &&
                 !(is_anchored && might_be_skipped(part, ahead)) && !(reads && part->horizon > ahead->write);
    if (reads)
        ahead->shared_access = ahead->local_read = at;
    if (is_anchored)
        ahead->anchored = at;
    return moves ? make_inline(planner, at) : declare_result(planner, at);
}

// An `if` whose branches hold no statement, and of which one gives a constant, is && or ||.
static bool plan_short_circuit(Planner *planner, uint32_t at) {
    Plan *plan = &planner->scribe->plan;
    uint32_t end = construct_end(planner->insts, at);
    if (!plan->circuits.count || LAST(plan->circuits).end != end)
        return false;
    Circuit circuit = plan->circuits.items[--plan->circuits.count];
    bool is_anchored = planner->ahead.anchored < end;
    if (plan->statements.count != circuit.statement_count + 2 ||
        (is_anchored && planner->scribe->language.evaluates_both_sides))
        return false;
    plan->statements.count = circuit.statement_count;
    planner->ahead.marker = circuit.ahead.marker;
    planner->ahead.statement = circuit.ahead.statement;
    planner->ahead.circuit = at;
    Part *part = &planner->parts[end];
    part->roles |= IS_SHORT_CIRCUIT;
    part->opening = at;
    bool can_have_effects = can_move_effect(part, &circuit.ahead, true);
    bool is_conditional = might_be_skipped(part, &circuit.ahead);
    bool can_read = can_move(part, &circuit.ahead) && part->horizon <= circuit.ahead.write &&
                    !(is_anchored && is_conditional);
    Use use = {at, at, 1, 0};
    if (planner->ahead.write < end ? can_have_effects : can_read) {
        use.depth = make_inline(planner, end).depth;
        use.roles = (can_have_effects ? 0 : IS_UNORDERED) | (is_conditional ? IS_CONDITIONAL : 0);
    } else {
        declare_result(planner, end);
    }
    note_use(planner, planner->insts[at].operands[0], use);
    return true;
}

// Notes the second result. The first is evaluated at the `else`, which the walk has yet to reach.
static void plan_results(Planner *planner, uint32_t at, Ahead ahead) {
    const Inst *inst = &planner->insts[at];
    Plan *plan = &planner->scribe->plan;
    note_use(planner, inst->operands[1], (Use){at, at, planner->parts[at].depth + 1U, 0});
    planner->parts[at].roles |= HAS_RESULT;
    if (inst->type == TYPE_BOOL &&
        (inst->operands[1] == integer_constant(planner->scribe->pool, TYPE_BOOL, false) ||
         inst->operands[0] == integer_constant(planner->scribe->pool, TYPE_BOOL, true)))
        PUSH(planner->scribe->context, plan->circuits, ((Circuit){at, plan->statements.count - 1, ahead}));
}

static void plan_control(Planner *planner, uint32_t at) {
    const Inst *inst = &planner->insts[at];
    if (inst->op == OP_IF && plan_short_circuit(planner, at))
        return;
    Ahead ahead = planner->ahead;
    Use use = add_statement(planner, at);
    planner->ahead.marker = at;
    if (inst->op == OP_LOOP)
        planner->ahead.loop = at;
    if (inst->op == OP_END_IF) {
        if (planner->parts[at].user)
            plan_results(planner, at, ahead);
    } else if (inst->op == OP_ELSE) {
        use.depth = planner->parts[inst->next_marker].depth + 1U;
        if (planner->parts[inst->next_marker].user)
            note_use(planner, planner->insts[inst->next_marker].operands[0], use);
    } else if (inst->count && inst->op != OP_CASE) {
        note_use(planner, inst->operands[0], use);
    }
}

// A bit for each operand that is evaluated only on a condition, as the op is written.
static uint32_t conditional_operands(const Inst *inst) {
    if (inst->op == OP_SELECT)
        return 3;
    return inst->type == TYPE_BOOL && (inst->op == OP_AND || inst->op == OP_OR) ? 2 : 0;
}

// The indices on the way to such an argument may be evaluated again, just after the call.
static bool is_copied_out(const Planner *planner, const Inst *inst, Value operand) {
    return inst->op == OP_CALL && inst->has_effects &&
           is_pointer_step(planner->insts[instruction_index(operand)].op);
}

// Such an argument may be copied in before those after it are evaluated.
static bool has_copied_argument(const Planner *planner, const Inst *inst) {
    const Value *operands = operands_in(planner->scribe, inst);
    for (uint32_t i = 0; inst->op == OP_CALL && i < inst->count; i++)
        if ((tag_of(operands[i]) == VALUE_GLOBAL || gives_pointer(inst_of(planner->scribe, operands[i]))) &&
            is_own_space(space_in(planner->scribe, operands[i])))
            return true;
    return false;
}

static void note_each_use(Planner *planner, const Inst *inst, Use use, uint32_t demands) {
    const Value *operands = operands_in(planner->scribe, inst);
    uint32_t repeated = demands & (DEMANDS_STATEMENT - 1);
    uint32_t conditional = conditional_operands(inst);
    use.roles |= has_copied_argument(planner, inst) ? IS_UNORDERED : 0;
    for (uint32_t i = 0; i < inst->count; i++, repeated >>= 1, conditional >>= 1)
        note_use(
            planner, operands[i],
            (Use){use.user, use.horizon + is_copied_out(planner, inst, operands[i]), use.depth,
                  use.roles | (repeated & 1 ? IS_REPEATED : 0) | (conditional & 1 ? IS_CONDITIONAL : 0)});
}

static void plan_instruction(Planner *planner, uint32_t at) {
    Scribe *scribe = planner->scribe;
    const Inst *inst = &planner->insts[at];
    uint32_t demands = 0;
    Use use;
    if (is_evaluable(inst->op)) {
        use = plan_operation(planner, at);
    } else if (is_pointer_step(inst->op) || inst->op == OP_INPUT) {
        use = make_inline(planner, at);
    } else if (inst->op == OP_VARIABLE || inst->op == OP_LET) {
        use = add_statement(planner, at);
        planner->parts[at].roles |= HAS_RESULT;
    } else {
        if (inst->op != OP_CALL && scribe->language.demands)
            demands = scribe->language.demands(scribe, inst);
        bool is_effect = inst->op == OP_CALL ? inst->has_effects : has_effect(inst->op);
        use = (is_effect ? plan_effect : plan_reader)(planner, at, demands);
        planner->parts[at].roles |= demands & DEMANDS_NAME ? HAS_RESULT : 0;
    }
    if (inst->count > INLINE_OPERANDS || demands || inst->op == OP_CALL || conditional_operands(inst)) {
        note_each_use(planner, inst, use, demands);
    } else { // a missing operand is noted in the first part, which is unused
        note_use(planner, inst->operands[0], use);
        note_use(planner, inst->operands[1], use);
    }
}

void plan_routine(Scribe *scribe) {
    const Routine *routine = scribe->routine;
    Plan *plan = &scribe->plan;
    plan->parts.count = plan->statements.count = 0;
    EXTEND_ZEROED(scribe->context, plan->parts, routine->code.insts.count);
    Planner planner = {.scribe = scribe, .insts = scribe->insts, .parts = plan->parts.items};
    memset(&planner.ahead, 0xff, sizeof planner.ahead);
    for (uint32_t at = plan->parts.count - 1; at > routine->parameter_count; at--) {
        if (!routine->uses.items[at])
            continue;
        if (scribe->insts[at].op == OP_LOAD)
            plan_load(&planner, at);
        else if (is_control(scribe->insts[at].op))
            plan_control(&planner, at);
        else
            plan_instruction(&planner, at);
    }
    uint32_t *statements = plan->statements.items;
    for (uint32_t i = 0, j = plan->statements.count; i < j--; i++) {
        uint32_t swapped = statements[i];
        statements[i] = statements[j];
        statements[j] = swapped;
    }
    for (uint32_t i = 0; i < plan->statements.count; i++)
        if (is_control(scribe->insts[statements[i]].op) &&
            !(planner.parts[statements[i]].roles & IS_SHORT_CIRCUIT))
            planner.parts[statements[i]].place = i;
    for (uint32_t i = 0; i < routine->names.count; i++)
        planner.parts[routine->names.items[i].inst].source_name = i + 1;
}
