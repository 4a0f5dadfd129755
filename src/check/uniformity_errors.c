// Tells the chain behind a failure of uniformity: the operation, the branch, the value, and where it came
// from.

#include "check/chrome.h"
#include "check/uniformity.h"

static const char *variable_text(Uniformity *analysis, uint32_t function_index, Value pointer) {
    const Module *module = analysis->module;
    const Function *function = &module->functions.items[function_index];
    const Inst *insts = module->code.insts.items + function->insts.first;
    Value root = root_of(analysis->context, &module->code, insts, pointer);
    Name name = tag_of(root) == VALUE_GLOBAL
                    ? declared_name(module, module->globals.items[index_of(root)].declaration)
                    : module->locals.items[function->locals.first + insts[index_of(root)].local].name;
    return copy_text(analysis->context, name.text, name.length);
}

// What makes a call's result, or what it leaves behind a pointer, vary.
static Variation variation_within(const Uniformity *analysis, const Inst *call) {
    const Summary *summary = &analysis->summaries[call->callee];
    Variation variation = summary->result.variation;
    for (uint32_t i = 0; !variation.inst && i < call->count; i++)
        variation = summary->parameters[i].contents.variation;
    return variation;
}

static void note_variation(Uniformity *analysis, Variation variation) {
    enum { CALLS_SHOWN = 6 };
    const Module *module = analysis->module;
    Context *context = analysis->context;
    for (uint32_t calls = 0;; calls++) {
        const Inst *inst =
            &module->code.insts
                 .items[module->functions.items[variation.function].insts.first + variation.inst];
        Span span = span_at(inst->offset);
        if (inst->op == OP_PARAMETER) {
            report_note(
                context, span, "the input '%s' may differ between invocations%s",
                variable_text(analysis, variation.function, make_value(VALUE_INSTRUCTION, variation.inst)),
                kind_of(&module->pool, inst->type) == KIND_STRUCT
                    ? "; a struct varies if any of its members does"
                    : "");
        } else if (inst->op == OP_LOAD) {
            report_note(
                context, span,
                "'%s' is in writable '%s' memory, so what is read from it may differ between invocations%s",
                variable_text(analysis, variation.function, inst->operands[0]),
                space_name(mode_space(inst->accessed)),
                mode_space(inst->accessed) == SPACE_WORKGROUP
                    ? "; 'workgroupUniformLoad' reads one value for all"
                    : "");
        } else if (inst->op != OP_CALL) {
            report_note(context, span, "the result of '%s' may differ between invocations",
                        op_name(inst->op));
        } else {
            if (calls < CALLS_SHOWN)
                report_note(context, span, "what '%.*s' gives back may differ between invocations",
                            NAME_ARGUMENTS(function_name(module, inst->callee)));
            variation = variation_within(analysis, inst);
            continue;
        }
        return;
    }
}

static bool is_branch(const Inst *inst) {
    return inst->op == OP_IF || inst->op == OP_SWITCH || (inst->op == OP_END_LOOP && inst->count);
}

// Whether a store is on the chain only for what the rest of its variable held before.
static bool keeps_old_value(const Uniformity *analysis, uint32_t store, uint32_t cause) {
    const Value *operands = analysis->insts[store].operands;
    return cause != instruction_index(operands[0]) && cause != instruction_index(operands[1]) &&
           cause != analysis->nodes.items[store].control;
}

typedef struct ChainLink {
    uint32_t inst;  // a branch or a store
    uint32_t cause; // the next node towards the source
} ChainLink;

// A branch's offset is that of its condition's last node, or of the '&&' or '||' after it.
static Span condition_span(const Uniformity *analysis, const Inst *branch) {
    const Tree *tree = &analysis->checker->tree;
    const Item *item = &tree->items.items[analysis->module->functions.items[analysis->function].declaration];
    const Node *end = tree->nodes.items + item[1].first_node;
    spend_work(analysis->context, (item[1].first_node - item->first_node) / 64, "the analysis of uniformity");
    for (const Node *node = tree->nodes.items + item->first_node; node < end; node++) {
        if (node->offset != branch->offset || !is_expression_node(*node))
            continue;
        if (node->kind != NODE_SHORT_CIRCUIT)
            return expression_span(tree, node);
        if (branch[-1].op != OP_END_IF || branch[-1].offset != branch->offset)
            return expression_span(tree, node - 1);
    }
    return span_at(branch->offset);
}

static void note_link(Uniformity *analysis, ChainLink link) {
    const Inst *inst = &analysis->insts[link.inst];
    if (is_branch(inst))
        report_note(analysis->context, condition_span(analysis, inst), "control flow depends on this %s",
                    inst->op == OP_SWITCH ? "selector" : "condition");
    else
        report_note(analysis->context, span_at(inst->offset),
                    keeps_old_value(analysis, link.inst, link.cause)
                        ? "this assigns only a part of '%s', so the whole still varies"
                        : "'%s' gets its value here",
                    variable_text(analysis, analysis->function, inst->operands[0]));
}

// The search's parents lead from the source back to the requirement. A long chain loses its middle.
static void note_chain(Uniformity *analysis, uint32_t source) {
    enum { LINKS_SHOWN = 5 };
    const GraphNode *nodes = analysis->nodes.items;
    ChainLink links[LINKS_SHOWN];
    uint32_t count = 0;
    for (uint32_t node = source; nodes[node].parent != node; node = nodes[node].parent) {
        uint32_t inst = nodes[nodes[node].parent].inst;
        if (!inst || !(is_branch(&analysis->insts[inst]) || analysis->insts[inst].op == OP_STORE))
            continue;
        if (count && analysis->insts[inst].op == OP_STORE &&
            analysis->insts[inst].offset == analysis->insts[links[count - 1].inst].offset)
            continue; // another component of one swizzle
        count += count < LINKS_SHOWN;
        links[count - 1] = (ChainLink){inst, node};
    }
    while (count)
        note_link(analysis, links[--count]);
    note_variation(analysis, (Variation){analysis->function, nodes[source].inst});
}

void report_nonuniformity(Uniformity *analysis, const Requirement *requirement, uint32_t source) {
    Context *context = analysis->context;
    Demand demand = requirement->demand;
    const char *scope = analysis->is_subgroup_scope ? "subgroup-uniform" : "uniform";
    if (analysis->repeats_like_chrome && demand.severity != TINGE_ERROR)
        return;
    const char *rule = format_text(context,
                                   demand.is_of_operand ? "'%s' must only be called with a %s argument"
                                                        : "'%s' must only be called from %s control flow",
                                   demand.op == OP_SPLAT ? "subgroup_matrix" : op_name(demand.op), scope);
    const Checker *checker = analysis->checker;
    uint32_t collective = is_builtin_op(demand.op) ? builtin_of(demand.op)->collective : SUBGROUP_MATRIX;
    bool is_lax = collective == DERIVATIVE || collective == SUBGROUP; // in wgpu
    if (analysis->repeats_like_chrome)
        warn_of_chrome(analysis->checker, demand.offset,
                       format_text(context, "it assumes that every 'while' can repeat, and %s", rule));
    else if (is_lax && demand.severity == TINGE_WARNING &&
             !is_among(collective, checker->diagnostics.asked_warnings))
        warn_of_chrome(analysis->checker, demand.offset, rule);
    else
        report(context, (tinge_severity)demand.severity, span_at(demand.offset), "%s", rule);
    if (context->drops_notes)
        return;
    const Inst *inst = &analysis->insts[requirement->inst];
    if (inst->op == OP_CALL)
        report_note(context, span_at(inst->offset),
                    analysis->nodes.items[requirement->node].inst == requirement->inst
                        ? "that depends on an argument of this call of '%.*s'"
                        : "it is reached through this call of '%.*s'",
                    NAME_ARGUMENTS(function_name(analysis->module, inst->callee)));
    note_chain(analysis, source);
    if (demand.op == OP_TEXTURE_SAMPLE && demand.severity == TINGE_ERROR)
        report_note(context, NO_SPAN,
                    "sample before the branch, or use 'textureSampleLevel', which needs no neighbours");
    if (is_lax && demand.severity == TINGE_ERROR && !checker->allows_wgpu && !analysis->repeats_like_chrome)
        note_wgpu_leniency(analysis->checker);
}
