// Builds one function's graph by the specification's rules for statements, variables and calls.

#include "check/uniformity.h"

#define ANALYSIS "the analysis of uniformity"

static uint32_t add_graph_node(Uniformity *analysis, uint32_t inst) {
    spend_work(analysis->context, 4, ANALYSIS);
    PUSH(analysis->context, analysis->nodes, ((GraphNode){.inst = inst}));
    return analysis->nodes.count - 1;
}

static void add_edge(Uniformity *analysis, uint32_t from, uint32_t to) {
    uint32_t *first = &analysis->nodes.items[from].first_edge;
    if (*first && analysis->edges.items[*first - 1].target == to)
        return;
    spend_work(analysis->context, 2, ANALYSIS);
    PUSH(analysis->context, analysis->edges, ((Edge){to, *first}));
    *first = analysis->edges.count;
}

// A value as it is used here: with the control flow.
static uint32_t add_use(Uniformity *analysis, uint32_t inst, Value value) {
    uint32_t node = add_graph_node(analysis, inst);
    add_edge(analysis, node, analysis->control);
    if (tag_of(value) == VALUE_INSTRUCTION && value)
        add_edge(analysis, node, index_of(value));
    return node;
}

static void require_uniform(Uniformity *analysis, uint32_t node, uint32_t inst, Demand demand) {
    if (demand.severity != SEVERITY_OFF)
        PUSH(analysis->context, analysis->requirements, ((Requirement){node, inst, demand}));
}

// The local that a pointer to function memory points into.
static uint32_t local_behind(const Uniformity *analysis, Value pointer) {
    return analysis
        ->insts[index_of(root_of(analysis->context, &analysis->module->code, analysis->insts, pointer))]
        .local;
}

static inline bool points_to_function_memory(const Uniformity *analysis, Value value) {
    const Inst *inst = &analysis->insts[index_of(value)];
    return tag_of(value) == VALUE_INSTRUCTION && op_rows[inst->op].detail == DETAIL_MODE &&
           inst->mode == pointer_mode(SPACE_FUNCTION, ACCESS_READ_WRITE);
}

static void assign_node(Uniformity *analysis, Value pointer, uint32_t node) {
    uint32_t *current = &analysis->current.items[local_behind(analysis, pointer)];
    if (is_pointer_step(analysis->insts[index_of(pointer)].op))
        add_edge(analysis, node, *current);
    *current = node;
}

// ---- Calls ----

static void follow_outcome(Uniformity *analysis, uint32_t node, const Outcome *outcome,
                           const uint32_t *input_nodes) {
    analysis->nodes.items[node].varies = outcome->variation.inst != 0;
    for (uint32_t i = outcome->inputs.first; i < outcome->inputs.end; i++)
        add_edge(analysis, node, input_nodes[analysis->inputs.items[i]]);
}

static void add_call(Uniformity *analysis, uint32_t index) {
    const Inst *call = &analysis->insts[index];
    const Value *arguments = operands_of(&analysis->module->code, call);
    const Summary *summary = &analysis->summaries[call->callee];
    uint32_t input_nodes[MAX_PARAMETERS * 2];
    require_uniform(analysis, analysis->control, index, summary->call_site);
    for (uint32_t i = 0; summary->is_complete && i < call->count; i++) {
        uint32_t *inputs = &input_nodes[(size_t)i * 2];
        inputs[0] = inputs[1] = add_use(analysis, index, arguments[i]);
        if (points_to_function_memory(analysis, arguments[i])) {
            inputs[1] = add_use(analysis, index, arguments[i]);
            add_edge(analysis, inputs[1], analysis->current.items[local_behind(analysis, arguments[i])]);
        }
        require_uniform(analysis, inputs[0], index, summary->parameters[i].demands[0]);
        require_uniform(analysis, inputs[1], index, summary->parameters[i].demands[1]);
    }
    follow_outcome(analysis, index, &summary->result, input_nodes);
    for (uint32_t i = 0; summary->is_complete && i < call->count; i++) {
        if (!points_to_function_memory(analysis, arguments[i]))
            continue;
        uint32_t after = add_use(analysis, index, arguments[i]);
        follow_outcome(analysis, after, &summary->parameters[i].contents, input_nodes);
        assign_node(analysis, arguments[i], after);
    }
}

Demand demand_of_operation(const Uniformity *analysis, const Inst *inst) {
    uint32_t collective = is_builtin_op(inst->op) ? builtin_of(inst->op)->collective
                          : inst->op == OP_SPLAT && inst->type >= FIXED_TYPE_COUNT ? SUBGROUP_MATRIX
                                                                                   : NOT_COLLECTIVE;
    return (Demand){is_among(collective, analysis->collectives) ? inst->severity : SEVERITY_OFF, false,
                    inst->op, inst->offset};
}

static bool result_varies(const Uniformity *analysis, const Inst *inst, const Value *operands) {
    const Module *module = analysis->module;
    if (inst->op == OP_TEXTURE_LOAD) {
        Value texture = operands[TEXTURE_IMAGE];
        TypeId type = tag_of(texture) == VALUE_GLOBAL ? module->globals.items[index_of(texture)].type
                                                      : analysis->insts[index_of(texture)].type;
        return reads_and_writes(type_at(&module->pool, type)->access);
    }
    if (is_subgroup_op(inst->op) || is_subgroup_matrix_op(inst->op))
        return builtin_of(inst->op)->result_varies || !analysis->is_subgroup_scope;
    return is_builtin_op(inst->op) && builtin_of(inst->op)->result_varies;
}

static void add_operation(Uniformity *analysis, uint32_t index) {
    const Inst *inst = &analysis->insts[index];
    const Value *operands = operands_of(&analysis->module->code, inst);
    Demand demand = demand_of_operation(analysis, inst);
    analysis->nodes.items[index].varies = result_varies(analysis, inst, operands);
    require_uniform(analysis, analysis->control, index, demand);
    demand.is_of_operand = true;
    for (uint32_t i = 0; demand.severity != SEVERITY_OFF && i < inst->count; i++)
        if (uniform_operands(inst->op) >> i & 1)
            require_uniform(analysis, add_use(analysis, index, operands[i]), index, demand);
}

// ---- Control flow ----

static void list_write(Uniformity *analysis, uint32_t inst, Value pointer) {
    Value root = root_of(analysis->context, &analysis->module->code, analysis->insts, pointer);
    PUSH(analysis->context, analysis->writes, ((LocalWrite){inst, index_of(root)}));
}

static void list_writes(Uniformity *analysis, uint32_t count) {
    analysis->writes.count = analysis->next_write = 0;
    for (uint32_t at = 1; at < count; at++) {
        const Inst *inst = &analysis->insts[at];
        if (inst->op == OP_STORE && mode_space(inst->accessed) == SPACE_FUNCTION)
            list_write(analysis, at, inst->operands[0]);
        for (uint32_t i = 0; inst->op == OP_CALL && i < inst->count; i++)
            if (points_to_function_memory(analysis, operands_of(&analysis->module->code, inst)[i]))
                list_write(analysis, at, operands_of(&analysis->module->code, inst)[i]);
    }
}

static void note_written(Uniformity *analysis, uint32_t start, uint32_t root) {
    uint32_t local = analysis->insts[root].local;
    uint32_t entry = analysis->current.items[local];
    if (analysis->marks.items[local] == start || root > start)
        return;
    analysis->marks.items[local] = start;
    Join join = {local, entry, add_graph_node(analysis, 0), 0};
    if (analysis->insts[start].op == OP_LOOP) {
        join.continuing = add_graph_node(analysis, 0);
        join.entry = analysis->current.items[local] = add_graph_node(analysis, 0);
        add_edge(analysis, join.entry, entry);
    }
    PUSH(analysis->context, analysis->joins, join);
}

// Gives each variable from outside that the construct writes its join nodes.
static void find_written_variables(Uniformity *analysis, uint32_t start) {
    const LocalWrite *writes = analysis->writes.items;
    uint32_t end = construct_end(analysis->insts, start);
    while (analysis->next_write < analysis->writes.count && writes[analysis->next_write].inst < start)
        analysis->next_write++;
    uint32_t at = analysis->next_write;
    for (; at < analysis->writes.count && writes[at].inst < end; at++)
        note_written(analysis, start, writes[at].root);
    spend_work(analysis->context, at - analysis->next_write, ANALYSIS);
}

static void open_construct(Uniformity *analysis, uint32_t start) {
    const Inst *marker = &analysis->insts[start];
    Construct construct = analysis->constructs.count ? LAST(analysis->constructs) : (Construct){0};
    construct.start = start;
    construct.next_marker = marker->next_marker;
    construct.outer_control = analysis->control;
    construct.end_control = add_graph_node(analysis, 0);
    construct.variables.first = analysis->joins.count;
    find_written_variables(analysis, start);
    construct.variables.end = analysis->joins.count;
    if (marker->op != OP_IF)
        construct.breakable = analysis->constructs.count + 1;
    if (marker->op == OP_LOOP)
        construct.loop = construct.breakable;
    PUSH(analysis->context, analysis->constructs, construct);
    analysis->control = start;
}

typedef enum JoinPoint { AT_ENTRY, AT_EXIT, AT_CONTINUING } JoinPoint;

static uint32_t join_node(const Join *join, JoinPoint point) {
    return point == AT_ENTRY ? join->entry : point == AT_EXIT ? join->exit : join->continuing;
}

static void flow_into(Uniformity *analysis, const Construct *construct, JoinPoint point) {
    spend_work(analysis->context, construct->variables.end - construct->variables.first, ANALYSIS);
    for (uint32_t i = construct->variables.first; i < construct->variables.end; i++) {
        const Join *join = &analysis->joins.items[i];
        add_edge(analysis, join_node(join, point), analysis->current.items[join->local]);
    }
}

static void resume_from(Uniformity *analysis, const Construct *construct, JoinPoint point) {
    spend_work(analysis->context, construct->variables.end - construct->variables.first, ANALYSIS);
    for (uint32_t i = construct->variables.first; i < construct->variables.end; i++)
        analysis->current.items[analysis->joins.items[i].local] = join_node(&analysis->joins.items[i], point);
}

// Returns whether what follows can be reached.
static bool close_construct(Uniformity *analysis, uint32_t index, bool regains_control) {
    Construct construct = analysis->constructs.items[--analysis->constructs.count];
    resume_from(analysis, &construct, AT_EXIT);
    analysis->joins.count = construct.variables.first;
    analysis->control = regains_control ? construct.outer_control : construct.end_control;
    return analysis->insts[index].behaviours & BEHAVES_NEXT;
}

static bool add_branch_marker(Uniformity *analysis, uint32_t index, bool is_reached) {
    const Inst *marker = &analysis->insts[index];
    Construct *construct = &LAST(analysis->constructs);
    bool is_first_case = marker->op == OP_CASE && index == construct->start + 1;
    if (is_reached && !is_first_case)
        flow_into(analysis, construct, AT_EXIT);
    add_edge(analysis, construct->end_control, analysis->control);
    if (ends_construct(marker->op)) {
        add_edge(analysis, index, construct->start); // for the value of && and ||
        return close_construct(analysis, index, marker->behaviours == BEHAVES_NEXT);
    }
    resume_from(analysis, construct, AT_ENTRY);
    construct->next_marker = marker->next_marker;
    analysis->control = construct->start;
    return true;
}

// A loop's first marker has the place of its keyword.
static bool is_while_loop(const Uniformity *analysis, const Construct *loop) {
    return analysis->module->source.text[analysis->insts[loop->start].offset] == 'w';
}

static bool add_loop_marker(Uniformity *analysis, uint32_t index, bool is_reached) {
    const Inst *marker = &analysis->insts[index];
    Construct *loop = &LAST(analysis->constructs);
    if (marker->op == OP_CONTINUING) {
        if (is_reached)
            flow_into(analysis, loop, AT_CONTINUING);
        resume_from(analysis, loop, AT_CONTINUING);
        loop->next_marker = marker->next_marker;
        return marker->behaviours & (BEHAVES_NEXT | BEHAVES_CONTINUE);
    }
    if (is_reached) {
        if (marker->count) {
            analysis->control = index;
            flow_into(analysis, loop, AT_EXIT);
        }
        flow_into(analysis, loop, AT_ENTRY);
        add_edge(analysis, loop->start, analysis->control);
    } else if (is_while_loop(analysis, loop)) {
        analysis->has_single_pass_loop = true;
        if (analysis->repeats_like_chrome)
            add_edge(analysis, loop->start, analysis->control);
    }
    add_edge(analysis, loop->end_control, analysis->control);
    return close_construct(analysis, index, !(marker->behaviours & BEHAVES_RETURN));
}

static void add_return(Uniformity *analysis, uint32_t index) {
    add_edge(analysis, analysis->result_node, index);
    for (uint32_t i = 0; i < analysis->parameter_count; i++)
        if (points_to_function_memory(analysis, make_value(VALUE_INSTRUCTION, i + 1)))
            add_edge(analysis, analysis->first_contents_node + i * 2 + 1, analysis->current.items[i]);
}

// Returns whether the next instruction can be reached.
static ALWAYS_INLINE bool add_instruction(Uniformity *analysis, uint32_t index, bool is_reached) {
    const Inst *inst = &analysis->insts[index];
    switch (inst->op) {
    case OP_VARIABLE:
        analysis->current.items[inst->local] = add_use(analysis, index, inst->operands[0]);
        break;
    case OP_LOAD:
        if (mode_space(inst->accessed) == SPACE_FUNCTION)
            add_edge(analysis, index, analysis->current.items[local_behind(analysis, inst->operands[0])]);
        else
            analysis->nodes.items[index].varies = !is_read_only_mode(inst->accessed);
        break;
    case OP_STORE:
        if (mode_space(inst->accessed) == SPACE_FUNCTION)
            assign_node(analysis, inst->operands[0], index);
        break;
    case OP_CALL: add_call(analysis, index); break;
    case OP_IF:
    case OP_SWITCH:
    case OP_LOOP: open_construct(analysis, index); break;
    case OP_ELSE:
    case OP_END_IF:
    case OP_CASE:
    case OP_END_SWITCH: return add_branch_marker(analysis, index, is_reached);
    case OP_CONTINUING:
    case OP_END_LOOP: return add_loop_marker(analysis, index, is_reached);
    case OP_BREAK:
        flow_into(analysis, &analysis->constructs.items[LAST(analysis->constructs).breakable - 1], AT_EXIT);
        return false;
    case OP_CONTINUE:
        flow_into(analysis, &analysis->constructs.items[LAST(analysis->constructs).loop - 1], AT_CONTINUING);
        return false;
    case OP_RETURN: add_return(analysis, index); return false;
    default:
        if (inst->op == OP_SPLAT || (is_builtin_op(inst->op) && !is_evaluable(inst->op)))
            add_operation(analysis, index);
    }
    return true;
}

// ---- The function ----

static bool is_uniform_input(const Uniformity *analysis, const Io *io, tinge_stage stage) {
    enum { ALWAYS = 1 << BUILTIN_WORKGROUP_ID | 1 << BUILTIN_NUM_WORKGROUPS | 1 << BUILTIN_NUM_SUBGROUPS };
    uint32_t uniform = ALWAYS | (stage == TINGE_COMPUTE ? 1 << BUILTIN_SUBGROUP_SIZE : 0) |
                       (analysis->is_subgroup_scope ? 1 << BUILTIN_SUBGROUP_ID : 0);
    return io->kind == IO_BUILTIN && is_among(io->number, uniform);
}

static void mark_varying_inputs(Uniformity *analysis, const EntryPoint *entry) {
    for (uint32_t i = entry->inputs.first; i < entry->inputs.end; i++) {
        const StageValue *input = &analysis->module->stage_values.items[i];
        analysis->nodes.items[input->parameter + 1].varies |=
            !is_uniform_input(analysis, &input->io, entry->stage);
    }
}

void build_uniformity_graph(Uniformity *analysis, uint32_t index) {
    Context *context = analysis->context;
    const Function *function = &analysis->module->functions.items[index];
    const FunctionFacts *facts = &analysis->checker->function_facts.items[index];
    uint32_t count = function->insts.end - function->insts.first;
    uint32_t local_count = function->locals.end - function->locals.first;
    analysis->function = index;
    analysis->insts = analysis->module->code.insts.items + function->insts.first;
    analysis->parameter_count = function->parameter_count;
    analysis->nodes.count = analysis->edges.count = analysis->requirements.count = analysis->current.count =
        analysis->marks.count = 0;
    analysis->control = START_NODE;
    analysis->result_node = count;
    analysis->first_contents_node = count + 1;
    EXTEND_ZEROED(context, analysis->nodes, count + 1 + function->parameter_count * 2);
    EXTEND_ZEROED(context, analysis->current, local_count);
    EXTEND_ZEROED(context, analysis->marks, local_count);
    for (uint32_t i = 0; i < function->parameter_count; i++)
        analysis->current.items[i] = analysis->first_contents_node + i * 2;
    if (facts->stage)
        mark_varying_inputs(analysis, &analysis->module->entry_points.items[facts->entry_point]);
    list_writes(analysis, count);
    bool is_reached = true;
    for (uint32_t at = 1; at < count;) {
        analysis->nodes.items[at].control = analysis->control;
        analysis->nodes.items[at].inst = at;
        is_reached = add_instruction(analysis, at, is_reached);
        at = is_reached                   ? at + 1
             : analysis->constructs.count ? LAST(analysis->constructs).next_marker
                                          : count;
    }
}
