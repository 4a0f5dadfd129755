// The verifier refuses IR that has been spoilt, each time for the right reason.

#include "lowering.h"

static const char source[] =
    "struct Pair { a: f32, b: u32 }\n"
    "@group(0) @binding(0) var<storage, read_write> data: array<Pair, 8>;\n"
    "@group(0) @binding(1) var<storage> given: Pair;\n"
    "override scale = 2f;\n"
    "fn half(x: f32) -> f32 { return x / (scale + 1); }\n"
    "@compute @workgroup_size(1) fn main(@builtin(local_invocation_index) n: u32) {\n"
    "    for (var i = 0u; i < n; i++) {\n"
    "        if i == 3 { continue; }\n"
    "        data[i].a = sqrt(given.a) * half(given.a);\n"
    "    }\n"
    "    switch n { case 1: { data[0].b = ~n; } default: {} }\n"
    "    data[1].b = n ^ 5;\n"
    "}\n";

// The code that is being spoilt: the entry point's.
static Inst *insts;
static uint32_t inst_count;
static Module *checked;
static Routine *lowered;

// The first with this op.
static uint32_t at(Op op) {
    for (uint32_t i = 1; i < inst_count; i++)
        if (insts[i].op == op)
            return i;
    fatal("the shader has no %s", op_name(op));
}

static Inst *the(Op op) {
    return &insts[at(op)];
}

static Value result(Op op) {
    return make_value(VALUE_INSTRUCTION, at(op));
}

static uint8_t *use_of(Op op) {
    return &lowered->uses.items[at(op)];
}

enum { CHECKED = 1, LOWERED = 2, BOTH = CHECKED | LOWERED };

// X(name, the sides of lowering, how it is spoilt, what the verifier says)
// clang-format off
#define FAULTS(X) \
    X(no_such_op, BOTH, the(OP_SQRT)->op = OP_COUNT, "the op does not exist") \
    X(no_such_type, BOTH, the(OP_SQRT)->type = 100000, "the type does not exist") \
    X(too_many_operands, BOTH, the(OP_SQRT)->count = 2, "the number of operands is wrong") \
    X(too_few_operands, BOTH, the(OP_XOR)->count = 1, "the number of operands is wrong") \
    X(no_such_list, BOTH, (the(OP_CALL)->count = 3, the(OP_CALL)->operands[0] = UINT32_MAX), "the list of operands") \
    X(stray_extra, BOTH, the(OP_SQRT)->extra = 1, "`extra` is set") \
    X(stray_detail, BOTH, the(OP_SQRT)->detail = 1, "`detail` is set") \
    X(void_value, BOTH, the(OP_SQRT)->type = TYPE_VOID, "the op's kind of result") \
    X(lowered_op, CHECKED, the(OP_BREAK)->op = OP_KILL, "the other side of lowering") \
    X(checked_op, LOWERED, the(OP_SQRT)->op = OP_WORKGROUP_UNIFORM_LOAD, "the other side of lowering") \
    X(pipeline_op, BOTH, the(OP_XOR)->op = OP_LOGICAL, "cannot stand in this kind of code") \
    X(late_parameter, BOTH, the(OP_SQRT)->op = OP_PARAMETER, "the parameters are not the first") \
    X(missing_operand, BOTH, the(OP_SQRT)->operands[0] = NO_VALUE, "an operand is missing") \
    X(own_operand, BOTH, the(OP_SQRT)->operands[0] = result(OP_SQRT), "not yet defined") \
    X(no_such_constant, BOTH, the(OP_XOR)->operands[1] = make_value(VALUE_CONSTANT, 100000), "not yet defined") \
    X(no_such_global, BOTH, the(OP_ELEMENT)->operands[0] = make_value(VALUE_GLOBAL, 9), "not yet defined") \
    X(marker_as_operand, BOTH, the(OP_SQRT)->operands[0] = result(OP_LOOP), "an operand has no result") \
    X(use_after_branch, BOTH, the(OP_XOR)->operands[0] = result(OP_COMPLEMENT), "out of scope") \
    X(use_past_continue, BOTH, the(OP_ADD)->operands[0] = result(OP_SQRT), "out of scope") \
    X(wrong_result, BOTH, the(OP_SQRT)->type = TYPE_VEC2F, "the types do not fit") \
    X(wrong_condition, BOTH, the(OP_IF)->operands[0] = the(OP_LESS)->operands[0], "the types do not fit") \
    X(wrong_member, BOTH, the(OP_MEMBER)->part = 1, "the types do not fit") \
    X(wrong_return, BOTH, (the(OP_RETURN)->count = 1, the(OP_RETURN)->operands[0] = result(OP_XOR)), "the types do not fit") \
    X(pointer_as_value, BOTH, the(OP_SQRT)->operands[0] = result(OP_MEMBER), "a pointer stands for a value") \
    X(read_only_store, BOTH, the(OP_STORE)->operands[0] = make_value(VALUE_GLOBAL, 1), "read-only memory is written") \
    X(no_mode, BOTH, the(OP_VARIABLE)->mode = 0, "a pointer has no mode") \
    X(wrong_accessed, CHECKED, the(OP_LOAD)->accessed ^= MODE_READ_ONLY, "`accessed` is not") \
    X(wrong_space, LOWERED, the(OP_ELEMENT)->mode = pointer_mode(SPACE_PRIVATE, ACCESS_READ_WRITE), "changes its pointer's mode") \
    X(wrong_root, LOWERED, the(OP_ELEMENT)->root = result(OP_VARIABLE), "the wrong root") \
    X(untranslated, LOWERED, the(OP_ELEMENT)->mode |= FIRST_FREE_MODE_BIT, "needs translation") \
    X(broken_link, BOTH, the(OP_IF)->next_marker++, "does not link here") \
    X(wrong_marker, BOTH, the(OP_ELSE)->op = OP_CONTINUING, "a marker is out of order") \
    X(unclosed, CHECKED, the(OP_END_SWITCH)->op = OP_REMOVED, "a construct is not closed") \
    X(two_defaults, BOTH, the(OP_CASE)->is_default = true, "its one default") \
    X(run_time_selector, BOTH, the(OP_CASE)->operands[0] = the(OP_SWITCH)->operands[0], "a selector is not a constant") \
    X(stray_break, BOTH, the(OP_RETURN)->op = OP_BREAK, "a jump has nowhere to go") \
    X(return_in_continuing, BOTH, *the(OP_ADD) = *the(OP_RETURN), "leaves a continuing block") \
    X(code_after_return, LOWERED, *the(OP_XOR) = *the(OP_RETURN), "follows a terminator") \
    X(no_return, LOWERED, the(OP_RETURN)->op = OP_REMOVED, "does not end with a terminator") \
    X(no_such_callee, BOTH, the(OP_CALL)->callee = 9, "does not exist") \
    X(recursion, CHECKED, the(OP_CALL)->callee = 1, "does not come before its caller") \
    X(wrong_argument, BOTH, the(OP_CALL)->operands[0] = the(OP_LESS)->operands[0], "a call and its callee disagree") \
    X(early_override, CHECKED, LAST(checked->override_code.insts).operands[0] = make_value(VALUE_OVERRIDE, 99), "not yet defined") \
    X(dead_operand, LOWERED, *use_of(OP_SQRT) = 0, "uses a dead one") \
    X(dead_effect, LOWERED, *use_of(OP_STORE) = 0, "an effect is dead") \
    X(dead_marker, LOWERED, *use_of(OP_ELSE) = 0, "only some of a construct's markers") \
    X(dead_construct, LOWERED, *use_of(OP_SWITCH) = *use_of(OP_CASE) = 0, "lies in a dead construct") \
    X(unread, LOWERED, *use_of(OP_SQRT) = LIVE, "`uses` is not how") \
    X(needless, LOWERED, (the(OP_RETURN)[-1].operands[1] = the(OP_XOR)->operands[0], *use_of(OP_XOR) = LIVE), "a needless instruction") \
    X(lost_variable, LOWERED, lowered->variables.count--, "`variables` is wrong") \
    X(lost_callee, LOWERED, lowered->callees.count--, "`callees` is wrong") \
    X(stray_name, LOWERED, LAST(lowered->names).inst = inst_count, "`names` is out of order")
// clang-format on

#define DEFINE_SPOILER(name, sides, change, breach) \
    static void spoil_##name(void) {                \
        (void)(change);                             \
    }
FAULTS(DEFINE_SPOILER)

typedef struct Fault {
    const char *name;
    int sides;
    void (*spoil)(void);
    const char *breach;
} Fault;

#define FAULT_ROW(name, sides, change, breach) {#name, sides, spoil_##name, breach},
static const Fault faults[] = {FAULTS(FAULT_ROW)};

static const Fault *fault;

static void spoil_module(Module *module) {
    Range range = LAST(module->functions).insts;
    checked = module;
    insts = module->code.insts.items + range.first;
    inst_count = range.end - range.first;
    fault->spoil();
}

static void spoil_routine(Routine *routine) {
    lowered = routine;
    insts = routine->code.insts.items;
    inst_count = routine->code.insts.count;
    if (routine->entry)
        fault->spoil();
}

static void expect_breaches(int side, Lowering lowering, const char *place) {
    size_t missed = 0;
    for (fault = faults; fault < faults + COUNT(faults); fault++) {
        if (!(fault->sides & side))
            continue;
        const char *error = lower_shader(&lowering).error;
        if (error && strstr(error, "internal error: ") && strstr(error, fault->breach) &&
            strstr(error, place))
            continue;
        print_error("%s: wanted '%s', but got '%s'\n", fault->name, fault->breach, error ? error : "");
        missed++;
    }
    release_scratch();
    assert_int_equal(missed, 0);
}

static void sound_code_passes(void **state) {
    (void)state;
    Target target = least_target();
    assert_null(lower_shader(&(Lowering){source, target, safe_options, .judged_by = &target}).error);
    release_scratch();
}

static void spoilt_checked_code_is_refused(void **state) {
    (void)state;
    expect_breaches(CHECKED, (Lowering){source, least_target(), safe_options, .spoil_module = spoil_module},
                    "in the checked IR of");
}

static void spoilt_lowered_code_is_refused(void **state) {
    (void)state;
    expect_breaches(LOWERED, (Lowering){source, least_target(), safe_options, .spoil_routine = spoil_routine},
                    "in the lowered IR of");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(sound_code_passes),
                                       cmocka_unit_test(spoilt_checked_code_is_refused),
                                       cmocka_unit_test(spoilt_lowered_code_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
