// Visits functions from the leaves up, searches their graphs, and sums each up for its callers.
//
// A graph is only built where it can matter: for a function that has a collective operation under its own
// control flow or that passes values to one, and for the functions whose results that one may depend on.

#include "check/uniformity.h"

static const Demand no_demand = {.severity = SEVERITY_OFF};

static void raise_demand(Demand *demand, Demand other) {
    if (other.severity < demand->severity)
        *demand = other;
}

// ---- Searching a graph ----

static inline void visit_node(Uniformity *analysis, uint32_t node, uint32_t parent, uint32_t visit) {
    if (analysis->nodes.items[node].visit == visit)
        return;
    analysis->nodes.items[node].visit = visit;
    analysis->nodes.items[node].parent = parent;
    analysis->queue.items[analysis->queue.count++] = node;
}

// Breadth first, so that messages show a shortest chain. Leaves the nodes that are new to this visit in the
// queue, and returns the first that varies, or 0.
static uint32_t search_from(Uniformity *analysis, uint32_t start, uint32_t visit) {
    uint32_t source = 0;
    analysis->queue.count = 0;
    visit_node(analysis, start, start, visit);
    for (uint32_t next = 0; next < analysis->queue.count; next++) {
        uint32_t at = analysis->queue.items[next];
        const GraphNode *node = &analysis->nodes.items[at];
        if (node->varies && !source)
            source = at;
        if (at && at < analysis->result_node) {
            const Inst *inst = &analysis->insts[at];
            const Value *operands = operands_of(&analysis->module->code, inst);
            for (uint32_t i = 0; i < inst->count && inst->op != OP_CALL && inst->op != OP_VARIABLE; i++)
                if (tag_of(operands[i]) == VALUE_INSTRUCTION && operands[i])
                    visit_node(analysis, index_of(operands[i]), at, visit);
            visit_node(analysis, node->control, at, visit);
        }
        for (uint32_t edge = node->first_edge; edge; edge = analysis->edges.items[edge - 1].next)
            visit_node(analysis, analysis->edges.items[edge - 1].target, at, visit);
    }
    spend_work(analysis->context, analysis->queue.count, "the analysis of uniformity");
    return source;
}

// A node's number among the inputs of an Outcome, or UINT32_MAX.
static uint32_t input_number(const Uniformity *analysis, uint32_t node) {
    uint32_t contents = node - analysis->first_contents_node;
    if (contents < analysis->parameter_count * 2 && contents % 2 == 0)
        return contents + 1;
    return node - 1 < analysis->parameter_count ? (node - 1) * 2 : UINT32_MAX;
}

static void meet_requirement(Uniformity *analysis, const Requirement *requirement, Summary *summary) {
    uint32_t source = search_from(analysis, requirement->node, 1);
    if (source) {
        report_nonuniformity(analysis, requirement, source);
        return;
    }
    for (uint32_t i = 0; i < analysis->queue.count; i++) {
        uint32_t input = input_number(analysis, analysis->queue.items[i]);
        if (analysis->queue.items[i] == START_NODE)
            raise_demand(&summary->call_site, requirement->demand);
        if (input != UINT32_MAX)
            raise_demand(&summary->parameters[input / 2].demands[input % 2], requirement->demand);
        summary->demands_parameters |= input != UINT32_MAX;
    }
}

static Outcome find_outcome(Uniformity *analysis, uint32_t node) {
    uint32_t source = search_from(analysis, node, node + 2);
    Outcome outcome = {{analysis->function, source ? analysis->nodes.items[source].inst : 0},
                       {analysis->inputs.count, 0}};
    for (uint32_t i = 0; i < analysis->queue.count; i++) {
        uint32_t input = input_number(analysis, analysis->queue.items[i]);
        if (input != UINT32_MAX)
            PUSH(analysis->context, analysis->inputs, input);
    }
    outcome.inputs.end = analysis->inputs.count;
    return outcome;
}

static void analyze_function(Uniformity *analysis, uint32_t function) {
    Summary *summary = &analysis->summaries[function];
    build_uniformity_graph(analysis, function);
    analysis->queue.count = 0;
    RESERVE(analysis->context, analysis->queue, analysis->nodes.count);
    *summary =
        (Summary){no_demand, true,
                  .parameters = NEW_ARRAY(analysis->context, ParameterSummary, analysis->parameter_count)};
    for (uint32_t i = 0; i < analysis->parameter_count; i++)
        summary->parameters[i] = (ParameterSummary){{no_demand, no_demand}, {{0, 0}, {0, 0}}};
    for (uint32_t severity = TINGE_ERROR; severity < SEVERITY_OFF; severity++)
        for (uint32_t i = 0; i < analysis->requirements.count; i++)
            if (analysis->requirements.items[i].demand.severity == severity)
                meet_requirement(analysis, &analysis->requirements.items[i], summary);
    if (analysis->module->functions.items[function].result &&
        !analysis->checker->function_facts.items[function].stage)
        summary->result = find_outcome(analysis, analysis->result_node);
    for (uint32_t i = 0; i < analysis->parameter_count; i++)
        summary->parameters[i].contents = find_outcome(analysis, analysis->first_contents_node + i * 2 + 1);
}

// ---- Choosing the functions ----

// Analyses a function, after those of its callees that are not complete yet.
static void analyze_with_callees(Uniformity *analysis, uint32_t root) {
    const Module *module = analysis->module;
    Words *pending = &analysis->checker->scratch;
    PUSH(analysis->context, *pending, root);
    while (pending->count) {
        uint32_t function = LAST(*pending);
        uint32_t waiting = pending->count;
        Range uses = module->declarations.items[module->functions.items[function].declaration].uses;
        for (uint32_t i = uses.first; i < uses.end && !analysis->summaries[function].is_complete; i++) {
            const Declaration *used = &module->declarations.items[module->uses.items[i]];
            if (used->kind != DECLARES_FUNCTION || analysis->summaries[used->index].is_complete)
                continue;
            const Function *callee = &module->functions.items[used->index];
            if (callee->result || callee->effects & WRITES_PARAMETER)
                PUSH(analysis->context, *pending, used->index);
        }
        if (pending->count > waiting)
            continue;
        if (!analysis->summaries[function].is_complete)
            analyze_function(analysis, function);
        pending->count--;
    }
}

// With no control flow around its collective operations, a function only passes their demands on. Returns
// false if a callee demands something of its arguments too.
static bool summarize_without_graph(Uniformity *analysis, uint32_t function) {
    Range range = analysis->module->functions.items[function].insts;
    const Inst *insts = analysis->module->code.insts.items;
    for (const Inst *inst = insts + range.first; inst < insts + range.end; inst++) {
        if (inst->op <= LAST_CONST_BUILTIN || (inst->op > LAST_BUILTIN_OP && inst->op != OP_CALL))
            continue;
        if (inst->op == OP_CALL && analysis->summaries[inst->extra].demands_parameters)
            return false;
        Demand demand = inst->op == OP_CALL ? analysis->summaries[inst->extra].call_site
                                            : demand_of_operation(analysis, inst);
        raise_demand(&analysis->summaries[function].call_site, demand);
    }
    return true;
}

static void analyze_scope(Uniformity *analysis, uint32_t collectives, bool is_subgroup_scope) {
    const FunctionFacts *facts = analysis->checker->function_facts.items;
    uint32_t count = analysis->module->functions.count;
    uint32_t guarded = 0;
    for (uint32_t i = 0; i < count; i++)
        guarded |= facts[i].guarded_collectives;
    if (!(guarded & collectives))
        return;
    analysis->collectives = collectives;
    analysis->is_subgroup_scope = is_subgroup_scope;
    analysis->summaries = NEW_ARRAY(analysis->context, Summary, count);
    for (uint32_t i = 0; i < count; i++) {
        analysis->summaries[i] = (Summary){.call_site = no_demand};
        if (facts[i].collectives & collectives &&
            (facts[i].guarded_collectives & collectives || !summarize_without_graph(analysis, i)))
            analyze_with_callees(analysis, i);
    }
}

void check_uniformity(Checker *checker) {
    Uniformity analysis = {.checker = checker, .context = checker->context, .module = checker->module};
    uint32_t of_subgroups = 1 << SUBGROUP_MATRIX |
                            (has_feature(checker->module, FEATURE_SUBGROUP_UNIFORMITY) ? 1 << SUBGROUP : 0);
    analyze_scope(&analysis, (1 << DERIVATIVE | 1 << BARRIER | 1 << SUBGROUP) & ~of_subgroups, false);
    analyze_scope(&analysis, of_subgroups, true);
    RELEASE_ARRAY(checker->context, analysis.nodes);
    RELEASE_ARRAY(checker->context, analysis.edges);
    RELEASE_ARRAY(checker->context, analysis.queue);
}
