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

// Lists what a node depends on, in `targets`.
static inline void list_edges(Uniformity *analysis, uint32_t at) {
    const GraphNode *node = &analysis->nodes.items[at];
    Words *targets = &analysis->targets;
    targets->count = 0;
    if (at && at < analysis->result_node) {
        const Inst *inst = &analysis->insts[at];
        const Value *operands = operands_of(&analysis->module->code, inst);
        uint32_t count = inst->op == OP_CALL || inst->op == OP_VARIABLE ? 0 : inst->count;
        RESERVE(analysis->context, *targets, count + 1);
        for (uint32_t i = 0; i < count; i++)
            if (instruction_index(operands[i]))
                targets->items[targets->count++] = index_of(operands[i]);
        targets->items[targets->count++] = node->control;
    }
    for (uint32_t edge = node->first_edge; edge; edge = analysis->edges.items[edge - 1].next)
        PUSH(analysis->context, *targets, analysis->edges.items[edge - 1].target);
    spend_work(analysis->context, targets->count, "the analysis of uniformity");
}

static inline void visit_node(Uniformity *analysis, uint32_t node, uint32_t parent) {
    if (analysis->nodes.items[node].is_required)
        return;
    analysis->nodes.items[node].is_required = true;
    analysis->nodes.items[node].parent = parent;
    analysis->queue.items[analysis->queue.count++] = node;
}

// Breadth first, so that messages show a shortest chain. Leaves the nodes that no earlier requirement led to
// in the queue, and returns the first that varies, or 0.
static uint32_t search_from(Uniformity *analysis, uint32_t start) {
    uint32_t source = 0;
    analysis->queue.count = 0;
    visit_node(analysis, start, start);
    for (uint32_t next = 0; next < analysis->queue.count; next++) {
        uint32_t at = analysis->queue.items[next];
        if (analysis->nodes.items[at].varies && !source)
            source = at;
        list_edges(analysis, at);
        for (uint32_t i = 0; i < analysis->targets.count; i++)
            visit_node(analysis, analysis->targets.items[i], at);
    }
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
    uint32_t source = search_from(analysis, requirement->node);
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

// ---- Outcomes: one search serves 32 of them, each with a bit ----

typedef struct Outcomes {
    Outcome *results[32];
    uint32_t nodes[32];
    uint32_t count;
} Outcomes;

// Leaves the nodes that the outcomes depend on in the queue, each after those that it depends on, loops
// aside.
static void sort_dependencies(Uniformity *analysis, const Outcomes *outcomes) {
    Words *pending = &analysis->pending; // a node << 1, plus 1 once its edges have been followed
    analysis->queue.count = 0;
    for (uint32_t i = 0; i < outcomes->count; i++)
        PUSH(analysis->context, *pending, outcomes->nodes[i] << 1);
    while (pending->count) {
        uint32_t at = LAST(*pending) >> 1;
        if (LAST(*pending) & 1)
            analysis->queue.items[analysis->queue.count++] = at;
        if (analysis->nodes.items[at].is_sorted) {
            pending->count--;
            continue;
        }
        analysis->nodes.items[at].is_sorted = true;
        LAST(*pending) |= 1;
        list_edges(analysis, at);
        for (uint32_t i = 0; i < analysis->targets.count; i++)
            if (!analysis->nodes.items[analysis->targets.items[i]].is_sorted)
                PUSH(analysis->context, *pending, analysis->targets.items[i] << 1);
    }
}

// Passes each node's bits on along its edges. Returns whether a loop carried some back to a node already
// seen.
static bool spread_outcomes(Uniformity *analysis, const Outcomes *outcomes) {
    GraphNode *nodes = analysis->nodes.items;
    uint32_t unfinished = 0;
    for (uint32_t next = analysis->queue.count; next--;) {
        GraphNode *node = &nodes[analysis->queue.items[next]];
        if (!node->has_news)
            continue;
        node->has_news = false;
        for (uint32_t bits = node->varies ? node->outcomes : 0; bits; bits &= bits - 1)
            outcomes->results[trailing_zeros(bits)]->variation = (Variation){analysis->function, node->inst};
        list_edges(analysis, analysis->queue.items[next]);
        for (uint32_t i = 0; i < analysis->targets.count; i++) {
            GraphNode *target = &nodes[analysis->targets.items[i]];
            target->has_news |= (node->outcomes & ~target->outcomes) != 0;
            target->outcomes |= node->outcomes;
        }
    }
    spend_work(analysis->context, analysis->queue.count / 4, "the analysis of uniformity");
    for (uint32_t i = 0; i < analysis->queue.count; i++)
        unfinished |= nodes[analysis->queue.items[i]].has_news;
    return unfinished;
}

static void settle_outcomes(Uniformity *analysis, Outcomes *outcomes) {
    const GraphNode *nodes = analysis->nodes.items;
    sort_dependencies(analysis, outcomes);
    while (spread_outcomes(analysis, outcomes)) {
    }
    for (uint32_t i = 0; i < outcomes->count; i++) {
        outcomes->results[i]->inputs.first = analysis->inputs.count;
        // At a call, what a pointer points to depends on the pointer, so one input stands for both.
        for (uint32_t parameter = 0; parameter < analysis->parameter_count; parameter++) {
            bool needs_contents = is_among(i, nodes[analysis->first_contents_node + parameter * 2].outcomes);
            if (needs_contents || is_among(i, nodes[parameter + 1].outcomes))
                PUSH(analysis->context, analysis->inputs, parameter * 2 + needs_contents);
        }
        outcomes->results[i]->inputs.end = analysis->inputs.count;
    }
    spend_work(analysis->context, (uint64_t)outcomes->count * analysis->parameter_count,
               "the analysis of uniformity");
    outcomes->count = 0;
}

static void add_outcome(Uniformity *analysis, Outcomes *outcomes, uint32_t node, Outcome *result) {
    if (outcomes->count == COUNT_OF(outcomes->nodes)) {
        settle_outcomes(analysis, outcomes);
        for (uint32_t i = 0; i < analysis->queue.count; i++) {
            analysis->nodes.items[analysis->queue.items[i]].outcomes = 0;
            analysis->nodes.items[analysis->queue.items[i]].is_sorted = false;
        }
    }
    analysis->nodes.items[node].outcomes = 1U << outcomes->count;
    analysis->nodes.items[node].has_news = true;
    outcomes->results[outcomes->count] = result;
    outcomes->nodes[outcomes->count++] = node;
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
    Outcomes outcomes;
    outcomes.count = 0;
    if (analysis->module->functions.items[function].result &&
        !analysis->checker->function_facts.items[function].stage)
        add_outcome(analysis, &outcomes, analysis->result_node, &summary->result);
    for (uint32_t i = 0; i < analysis->parameter_count; i++) {
        uint32_t node = analysis->first_contents_node + i * 2 + 1;
        if (analysis->nodes.items[node].first_edge)
            add_outcome(analysis, &outcomes, node, &summary->parameters[i].contents);
    }
    settle_outcomes(analysis, &outcomes);
}

// ---- Choosing the functions ----

// Analyses a function, after those of its callees that are not complete yet.
static void analyze_with_callees(Uniformity *analysis, uint32_t root) {
    const Module *module = analysis->module;
    Words *pending = &analysis->waiting;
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
        if (!has_trait(inst->op, TRAIT_COLLECTIVE) && inst->op != OP_CALL)
            continue;
        if (inst->op == OP_CALL && analysis->summaries[inst->callee].demands_parameters)
            return false;
        Demand demand = inst->op == OP_CALL ? analysis->summaries[inst->callee].call_site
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

static void analyze_scopes(Uniformity *analysis) {
    uint32_t of_subgroups = 1 << SUBGROUP_MATRIX |
                            (has_feature(analysis->module, FEATURE_SUBGROUP_UNIFORMITY) ? 1 << SUBGROUP : 0);
    analyze_scope(analysis, (1 << DERIVATIVE | 1 << BARRIER | 1 << SUBGROUP) & ~of_subgroups, false);
    analyze_scope(analysis, of_subgroups, true);
}

void check_uniformity(Checker *checker) {
    Uniformity analysis = {.checker = checker, .context = checker->context, .module = checker->module};
    do {
        analyze_scopes(&analysis);
        analysis.repeats_like_chrome =
            !analysis.repeats_like_chrome && analysis.has_single_pass_loop && !checker->context->error_count;
    } while (analysis.repeats_like_chrome);
    RELEASE_ARRAY(checker->context, analysis.writes);
    RELEASE_ARRAY(checker->context, analysis.nodes);
    RELEASE_ARRAY(checker->context, analysis.edges);
    RELEASE_ARRAY(checker->context, analysis.queue);
    RELEASE_ARRAY(checker->context, analysis.inputs);
}
