// Tells the chain behind a failure of uniformity: the operation, the branch, the value, and where it came
// from.

#include "check/uniformity.h"

static const char *variable_text(Uniformity *analysis, uint32_t function_index, Value pointer) {
    const Module *module = analysis->module;
    const Function *function = &module->functions.items[function_index];
    const Inst *insts = module->code.insts.items + function->insts.first;
    Value root = root_of(analysis->context, &module->code, insts, pointer);
    Name name = tag_of(root) == VALUE_GLOBAL
                    ? declared_name(module, module->globals.items[index_of(root)].declaration)
                    : module->locals.items[function->locals.first + insts[index_of(root)].extra].name;
    return copy_text(analysis->context, name.text, name.length);
}

// What makes a call's result, or what it leaves behind a pointer, vary.
static Variation variation_within(const Uniformity *analysis, const Inst *call) {
    const Summary *summary = &analysis->summaries[call->extra];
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
                context, span, "the input '%s' may differ between invocations",
                variable_text(analysis, variation.function, make_value(VALUE_INSTRUCTION, variation.inst)));
        } else if (inst->op == OP_LOAD) {
            report_note(
                context, span,
                "'%s' is in writable '%s' memory, so what is read from it may differ between invocations%s",
                variable_text(analysis, variation.function, inst->operands[0]),
                space_name(inst->mode & MODE_SPACE),
                inst->mode == SPACE_WORKGROUP ? "; 'workgroupUniformLoad' reads one value for all" : "");
        } else if (inst->op != OP_CALL) {
            report_note(context, span, "the result of '%s' may differ between invocations",
                        op_name(inst->op));
        } else {
            if (calls < CALLS_SHOWN)
                report_note(context, span, "what '%.*s' gives back may differ between invocations",
                            NAME_ARGUMENTS(function_name(module, inst->extra)));
            variation = variation_within(analysis, inst);
            continue;
        }
        return;
    }
}

static bool is_branch(const Inst *inst) {
    return inst->op == OP_IF || inst->op == OP_SWITCH || (inst->op == OP_END_LOOP && inst->count);
}

// The search's parents lead from the source back to the requirement.
static void note_chain(Uniformity *analysis, uint32_t source) {
    const GraphNode *nodes = analysis->nodes.items;
    const Inst *insts = analysis->insts;
    uint32_t branch = 0;
    uint32_t assignment = 0;
    for (uint32_t node = source; !branch && nodes[node].parent != node;) {
        node = nodes[node].parent;
        uint32_t inst = nodes[node].inst;
        if (inst && is_branch(&insts[inst]))
            branch = inst;
        else if (inst && insts[inst].op == OP_STORE)
            assignment = inst;
    }
    if (branch)
        report_note(analysis->context, span_at(insts[branch].offset), "control flow depends on this %s",
                    insts[branch].op == OP_SWITCH ? "selector" : "condition");
    if (assignment)
        report_note(analysis->context, span_at(insts[assignment].offset), "'%s' gets its value here",
                    variable_text(analysis, analysis->function, insts[assignment].operands[0]));
    note_variation(analysis, (Variation){analysis->function, nodes[source].inst});
}

void report_nonuniformity(Uniformity *analysis, const Requirement *requirement, uint32_t source) {
    Context *context = analysis->context;
    Demand demand = requirement->demand;
    const char *scope = analysis->is_subgroup_scope ? "subgroup-uniform" : "uniform";
    report(context, (tinge_severity)demand.severity, span_at(demand.offset),
           demand.is_of_operand ? "'%s' must only be called with a %s argument"
                                : "'%s' must only be called from %s control flow",
           demand.op == OP_SPLAT ? "subgroup_matrix" : op_name(demand.op), scope);
    if (context->drops_notes)
        return;
    const Inst *inst = &analysis->insts[requirement->inst];
    if (inst->op == OP_CALL)
        report_note(context, span_at(inst->offset), "it is reached through this call of '%.*s'",
                    NAME_ARGUMENTS(function_name(analysis->module, inst->extra)));
    note_chain(analysis, source);
    if (demand.op == OP_TEXTURE_SAMPLE && demand.severity == TINGE_ERROR)
        report_note(context, NO_SPAN,
                    "sample before the branch, or use 'textureSampleLevel', which needs no neighbours");
}
