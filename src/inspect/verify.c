// The verifier's walk, and all that an op's row says of an instruction.

#include "inspect/verifier.h"
#include "ir/constant.h"

void report_breach(const Verifier *verifier, const char *breach) {
    const char *place = "";
    if (verifier->at < verifier->count)
        place = format_text(verifier->context, ", at %%%u (%s)", (unsigned)verifier->at,
                            verifier->inst->op < OP_COUNT ? op_name(verifier->inst->op) : "?");
    refuse(verifier->context, NO_SPAN, "internal error: %s, in the %s IR of '%.*s'%s", breach,
           verifier->program ? "lowered" : "checked", NAME_ARGUMENTS(verifier->name), place);
}

// ---- Values ----

static const Code *pipeline_code(const Verifier *verifier) {
    return verifier->program ? &verifier->program->late_constants : &verifier->module->override_code;
}

static Passed describe_global(const Verifier *verifier, uint32_t index) {
    if (!verifier->program) {
        const Global *global = &verifier->module->globals.items[index];
        return (Passed){global->type, pointer_mode(global->space, global->access)};
    }
    const Variable *variable = &verifier->program->variables.items[index];
    return (Passed){variable->type,
                    pointer_mode(variable->space, variable->is_read_only ? ACCESS_READ : ACCESS_READ_WRITE)};
}

Passed describe_value(const Verifier *verifier, Value value) {
    uint32_t index = index_of(value);
    switch (tag_of(value)) {
    case VALUE_CONSTANT: return (Passed){.type = constant_at(verifier->pool, value)->type};
    case VALUE_OVERRIDE: return (Passed){.type = pipeline_code(verifier)->insts.items[index].type};
    case VALUE_GLOBAL: return describe_global(verifier, index);
    default:
        return value ? (Passed){verifier->insts[index].type, verifier->findings.items[index].mode}
                     : (Passed){0};
    }
}

// One past the greatest index that a value of this kind can have here.
static uint32_t value_limit(const Verifier *verifier, ValueTag tag) {
    if (tag == VALUE_CONSTANT)
        return verifier->pool->constants.count;
    if (verifier->is_pipeline_code)
        return tag == VALUE_OVERRIDE ? verifier->at : 0;
    if (tag == VALUE_GLOBAL)
        return verifier->program ? verifier->program->variables.count : verifier->module->globals.count;
    return tag == VALUE_OVERRIDE ? pipeline_code(verifier)->insts.count : verifier->at;
}

static void verify_operand(const Verifier *verifier, uint32_t index) {
    Value value = verifier->operands[index];
    if (!value) {
        Op op = (Op)verifier->inst->op;
        insist(verifier, op == OP_CONSTRAIN || (is_texture_op(op) && index != TEXTURE_IMAGE),
               "an operand is missing");
        return;
    }
    insist(verifier, index_of(value) < value_limit(verifier, tag_of(value)), "an operand is not yet defined");
    if (tag_of(value) == VALUE_INSTRUCTION) {
        insist(verifier, op_rows[operand_inst(verifier, index)->op].result != RESULT_NONE,
               "an operand has no result");
        insist(verifier, is_in_scope(verifier, index), "an operand is out of scope");
    }
    insist(verifier, operand_type(verifier, index) != TYPE_VOID, "an operand has no type");
}

// ---- Rows ----

static void verify_operands(Verifier *verifier) {
    const Inst *inst = verifier->inst;
    OpRow row = op_rows[inst->op];
    insist(verifier,
           inst->count >= row.least_operands &&
               (inst->count <= row.most_operands || row.most_operands == ANY_OPERAND_COUNT),
           "the number of operands is wrong");
    insist(verifier,
           inst->count <= INLINE_OPERANDS ||
               (uint64_t)inst->operands[0] + inst->count <= verifier->code->lists.count,
           "the list of operands does not exist");
    verifier->operands = operands_of(verifier->code, inst);
    for (uint32_t i = 0; i < inst->count; i++)
        verify_operand(verifier, i);
}

static void verify_row(const Verifier *verifier) {
    const Inst *inst = verifier->inst;
    OpRow row = op_rows[inst->op];
    insist(verifier, !(row.traits & (verifier->program ? TRAIT_CHECKED_ONLY : TRAIT_LOWERED_ONLY)),
           "the op belongs to the other side of lowering");
    insist(verifier,
           row.family == FAMILY_OVERRIDE
               ? verifier->is_pipeline_code
               : row.family != FAMILY_CONSTRAINT && (!verifier->is_pipeline_code || is_evaluable(inst->op)),
           "the op cannot stand in this kind of code");
    insist(verifier, row.extra != EXTRA_NONE || !inst->extra, "`extra` is set without a meaning");
    insist(verifier, row.detail != DETAIL_NONE || !inst->detail, "`detail` is set without a meaning");
    insist(verifier, inst->type < verifier->pool->types.count, "the type does not exist");
    if (row.result != RESULT_OPTIONAL && inst->op != OP_CONSTRAIN)
        insist(verifier, (inst->type == TYPE_VOID) == (row.result == RESULT_NONE),
               "the type does not fit the op's kind of result");
    insist(verifier,
           (inst->op == OP_PARAMETER) == (verifier->at && verifier->at <= verifier->parameter_count),
           "the parameters are not the first instructions");
}

// ---- Pointers ----

static PointerMode result_mode(const Verifier *verifier) {
    const Inst *inst = verifier->inst;
    ResultKind result = (ResultKind)op_rows[inst->op].result;
    if (result != RESULT_POINTER && result != RESULT_EITHER)
        return 0;
    // A checked step leaves its mode to its root.
    PointerMode mode =
        is_pointer_step(inst->op) && !verifier->program ? operand_mode(verifier, 0) : inst->mode;
    insist(verifier, is_pointer_mode(mode) || (result == RESULT_EITHER && !mode), "a pointer has no mode");
    return mode;
}

static void verify_lowered_pointer(const Verifier *verifier) {
    const Inst *inst = verifier->inst;
    Value root = make_value(VALUE_INSTRUCTION, verifier->at);
    if (is_pointer_step(inst->op)) {
        PointerMode base = operand_mode(verifier, 0);
        root = tag_of(verifier->operands[0]) == VALUE_GLOBAL ? verifier->operands[0]
                                                             : operand_inst(verifier, 0)->root;
        insist(verifier,
               is_pointer_mode(base) && mode_space(base) == mode_space(inst->mode) &&
                   (is_read_only_mode(inst->mode) || !is_read_only_mode(base)),
               "a step changes its pointer's mode");
    }
    insist(verifier, inst->root == root, "a pointer has the wrong root");
    insist(verifier,
           !is_live_at(verifier, verifier->at) ||
               (inst->mode < FIRST_FREE_MODE_BIT && family_of(inst->op) != FAMILY_BUFFER_VIEW),
           "a live pointer needs translation");
}

// ---- The walk ----

static void verify_instruction(Verifier *verifier) {
    const Inst *inst = verifier->inst;
    verify_row(verifier);
    verify_operands(verifier);
    if (is_control(inst->op))
        verify_control(verifier);
    Finding *finding = &verifier->findings.items[verifier->at];
    finding->depth = (uint16_t)(verifier->scopes.count - 1);
    finding->mode = result_mode(verifier);
    if (verifier->routine && finding->mode)
        verify_lowered_pointer(verifier);
    if (verifier->routine)
        verify_use(verifier);
    // What is dead may have been left half translated.
    if (!is_live_at(verifier, verifier->at))
        return;
    verify_types(verifier);
    if (inst->op == OP_CALL)
        verify_call(verifier);
    if (verifier->routine)
        verify_for_target(verifier);
}

static void start_code(Verifier *verifier, Name name, const Code *code, Range insts) {
    verifier->name = name;
    verifier->code = code;
    verifier->insts = code->insts.items + insts.first;
    verifier->at = verifier->count = insts.end - insts.first;
    verifier->findings.count = verifier->scopes.count = 0;
    EXTEND_ZEROED(verifier->context, verifier->findings, verifier->count);
    PUSH(verifier->context, verifier->scopes, (OpenScope){0});
}

static void walk_code(Verifier *verifier, uint32_t first) {
    bool has_ended = false;
    for (verifier->at = first; verifier->at < verifier->count; verifier->at++) {
        const Inst *inst = verifier->inst = &verifier->insts[verifier->at];
        insist(verifier, inst->op < OP_COUNT, "the op does not exist");
        if (inst->op == OP_REMOVED)
            continue;
        insist(verifier, !has_ended || has_trait(inst->op, TRAIT_DIVIDES | TRAIT_ENDS),
               "an instruction follows a terminator");
        verify_instruction(verifier);
        has_ended = verifier->routine && family_of(inst->op) == FAMILY_TERMINATOR;
    }
    insist(verifier, verifier->scopes.count == 1, "a construct is not closed");
    insist(verifier, has_ended || !verifier->routine, "the code does not end with a terminator");
    insist(verifier, verifier->parameter_count < verifier->count, "parameters are missing");
}

// It is the last code that a verifier sees.
static void verify_pipeline_code(Verifier *verifier) {
    const Code *code = pipeline_code(verifier);
    verifier->routine = NULL;
    verifier->parameter_count = 0;
    verifier->is_pipeline_code = true;
    if (code->insts.count) {
        start_code(verifier, LITERAL_NAME("override"), code, (Range){0, code->insts.count});
        walk_code(verifier, !verifier->program);
    }
    RELEASE_ARRAY(verifier->context, verifier->findings);
    RELEASE_ARRAY(verifier->context, verifier->scopes);
}

void verify_module(Context *context, const Module *module) {
    Verifier verifier = {context, module, .pool = &module->pool};
    for (uint32_t i = 0; i < module->functions.count; i++) {
        const Function *function = &module->functions.items[i];
        verifier.parameter_count = function->parameter_count;
        verifier.result = function->result;
        start_code(&verifier, function_name(module, i), &module->code, function->insts);
        walk_code(&verifier, 1);
    }
    verify_pipeline_code(&verifier);
}

Verifier *start_verifier(Context *context, const Program *program) {
    Verifier *verifier = NEW_ARRAY(context, Verifier, 1);
    *verifier = (Verifier){context, program->module, &program->pool, .program = program};
    return verifier;
}

void verify_routine(Verifier *verifier, const Routine *routine) {
    verifier->routine = routine;
    verifier->parameter_count = routine->parameter_count;
    verifier->result = routine->result;
    start_code(verifier, routine->name, &routine->code, (Range){0, routine->code.insts.count});
    insist(verifier, routine->uses.count == verifier->count, "`uses` has the wrong length");
    walk_code(verifier, 1);
    verify_definition(verifier);
    verify_use_lists(verifier);
}

void finish_verifier(Verifier *verifier) {
    for (uint32_t i = 0; i < verifier->shapes.count; i++) {
        const RoutineShape *shape = &verifier->shapes.items[i];
        insist(verifier, shape->is_defined || !shape->passed.end, "a routine is called but never lowered");
    }
    verify_pipeline_code(verifier);
}
