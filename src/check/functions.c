// Function declarations: the header, what makes one an entry point, and the body.

#include "check/access.h"
#include "check/attributes.h"
#include "check/chrome.h"
#include "check/declarations.h"
#include "check/emit.h"
#include "check/expression.h"
#include "check/features.h"
#include "check/messages.h"
#include "check/operations.h"
#include "check/stage_io.h"
#include "check/statements.h"

enum { STAGE_ATTRIBUTES = ATTRIBUTE(VERTEX) | ATTRIBUTE(FRAGMENT) | ATTRIBUTE(COMPUTE) };

Value add_local(Checker *checker, Op op, Name name, TypeId type, Value initial_value) {
    Module *module = checker->module;
    uint32_t number = module->locals.count - checker->function->locals.first;
    PUSH(checker->context, module->locals, ((Local){.name = name}));
    PUSH(checker->context, checker->local_facts, ((LocalFacts){.type = type}));
    return emit(checker, op, type, number, &initial_value, initial_value != NO_VALUE,
                name_span(module, name).offset);
}

// ---- Stages ----

static tinge_stage read_stage(Checker *checker, const Attributes *attributes) {
    uint32_t stages = attributes->present & STAGE_ATTRIBUTES;
    if (stages & (stages - 1))
        error_at_node(checker, attribute_node(attributes, stages & (stages - 1)),
                      "a function can be an entry point for only one stage");
    return stages & ATTRIBUTE(COMPUTE)    ? TINGE_COMPUTE
           : stages & ATTRIBUTE(FRAGMENT) ? TINGE_FRAGMENT
           : stages                       ? TINGE_VERTEX
                                          : (tinge_stage)0;
}

// Returns how many there are, or 0 after an error. They all get one concrete type.
static uint32_t read_sizes(Checker *checker, const Node *attribute, Operand *sizes, const char *subject) {
    const Node *resume = checker->node;
    Scalar scalar = SCALAR_ABSTRACT_INT;
    uint32_t count = 0;
    for (checker->node = attribute + 1; scalar && checker->node->kind != NODE_CLOSE; count++) {
        Operand *size = &sizes[count];
        *size = check_value(checker);
        if (has_failed(size) || (size->type != TYPE_ABSTRACT_INT && !require_integer(checker, size, subject)))
            scalar = SCALAR_NONE;
        else if ((scalar = common_scalar(scalar, scalar_of(size->type))) == SCALAR_NONE)
            error_at(checker, size, "the dimensions of a workgroup must be all 'i32' or all 'u32'");
    }
    checker->node = resume;
    for (uint32_t i = 0; i < count; i++)
        if (!scalar || !materialize(checker, &sizes[i], scalar_type(best_scalar(scalar, INTEGERS_32))))
            return 0;
    return count;
}

static void check_compute_attributes(Checker *checker, const Attributes *attributes, Name name,
                                     EntryPoint *entry) {
    const Node *workgroup = attribute_node(attributes, ATTRIBUTE(WORKGROUP_SIZE));
    const Node *subgroup = attribute_node(attributes, ATTRIBUTE(SUBGROUP_SIZE));
    if (entry->stage != TINGE_COMPUTE) {
        const Node *misplaced = workgroup ? workgroup : subgroup;
        if (misplaced)
            error_at_node(checker, misplaced, "'@%.*s' needs '@compute'",
                          NAME_ARGUMENTS(node_name(checker, misplaced)));
        return;
    }
    if (!workgroup) {
        report_error(checker->context, name_span(checker->module, name),
                     "a compute entry point needs '@workgroup_size'");
        return;
    }
    entry->workgroup_size_offset = workgroup->offset;
    Operand sizes[3];
    uint32_t count = read_sizes(checker, workgroup, sizes, "a workgroup size");
    bool is_sound = true;
    for (uint32_t i = 0; i < 3; i++) {
        entry->workgroup_size[i] = i < count ? sizes[i].value : u32_constant(checker->pool, 1);
        if (i < count)
            is_sound =
                is_sound && constrain(checker, OP_VALID_WORKGROUP_SIZE, TYPE_U32, sizes, i + 1, &sizes[i]);
    }
    Operand subgroup_size;
    if (!subgroup || !count ||
        !require_feature(checker, FEATURE_SUBGROUP_SIZE_CONTROL, subgroup->offset, "'@subgroup_size'") ||
        !read_sizes(checker, subgroup, &subgroup_size, "a subgroup size"))
        return;
    entry->subgroup_size = subgroup_size.value;
    entry->subgroup_size_offset = subgroup->offset;
    sizes[0].phase = PHASE_OVERRIDE; // whether the width is a multiple is only asked of a pipeline
    constrain(checker, OP_VALID_SUBGROUP_SIZE, TYPE_U32, (Operand[]){subgroup_size, sizes[0]}, 2,
              &subgroup_size);
}

// wgpu's @early_depth_test. A promise about the depth becomes the mode of frag_depth.
static COLD void check_early_tests(Checker *checker, const Node *attribute, EntryPoint *entry) {
    static const uint8_t modes[EARLY_TEST_COUNT] = {[TESTS_IF_LESS] = DEPTH_LESS,
                                                    [TESTS_IF_GREATER] = DEPTH_GREATER,
                                                    [TESTS_IF_UNCHANGED] = DEPTH_UNCHANGED};
    const Name *names = early_test_names + TESTS_FORCED;
    uint32_t count = EARLY_TEST_COUNT - TESTS_FORCED;
    uint32_t found = find_name(checker, attribute + 1, names, count);
    if (!require_feature(checker, FEATURE_WGPU, attribute->offset, "'@early_depth_test'"))
        return;
    if (entry->stage != TINGE_FRAGMENT)
        error_at_node(checker, attribute, "'@early_depth_test' needs '@fragment'");
    else if (found == count)
        report_unknown_word(checker, attribute + 1, "depth test", names, count);
    else
        entry->early_tests = (EarlyTests)(TESTS_FORCED + found);
    uint8_t mode = modes[entry->early_tests];
    for (uint32_t i = entry->outputs.first; mode && i < entry->outputs.end; i++) {
        Io *io = &checker->module->stage_values.items[i].io;
        if (io->kind != IO_BUILTIN || io->number != BUILTIN_FRAG_DEPTH)
            continue;
        if (io->depth_mode != DEPTH_ANY && io->depth_mode != mode) {
            error_at_node(checker, attribute + 1, "this disagrees with the depth mode of 'frag_depth'");
            report_note(checker->context, span_at(io->offset), "that is given here");
        }
        io->depth_mode = mode;
    }
}

static void check_vertex_position(Checker *checker, const EntryPoint *entry, Name name) {
    for (uint32_t i = entry->outputs.first; i < entry->outputs.end; i++) {
        const Io *io = &checker->module->stage_values.items[i].io;
        if (io->kind == IO_BUILTIN && io->number == BUILTIN_POSITION)
            return;
    }
    report_error(checker->context, name_span(checker->module, name),
                 "a vertex shader must return '@builtin(position)'");
}

// ---- The header ----

// Reads a parameter's or result's attributes and type, and returns the type: TYPE_VOID after an error.
static TypeId check_header_type(Checker *checker, tinge_stage stage, const Attributes *attributes,
                                StageValue value, bool is_output) {
    uint32_t offset = is_output ? checker->node->offset : checker->node[-1].offset;
    value.type = check_type(checker);
    const Type *type = type_at(checker->pool, value.type);
    bool is_opaque_parameter =
        !is_output && (type->kind == KIND_POINTER || is_handle(checker->pool, value.type));
    if (!value.type)
        return TYPE_VOID;
    if (type->flags & NOT_CONSTRUCTIBLE && !is_opaque_parameter)
        return report_error(checker->context, span_at(offset), "a function cannot %s '%s'%s",
                            is_output ? "return" : "take", type_text(checker, value.type),
                            unconstructible_reason(checker, value.type));
    check_value_size(checker, value.type, offset);
    if (type->kind == KIND_POINTER && !is_own_space(type->variant))
        require_feature(checker, FEATURE_UNRESTRICTED_POINTERS, offset,
                        "a pointer parameter outside 'function' and 'private' memory");
    if (stage && !attributes->has_error && check_io_attributes(checker, attributes, value.type, &value.io))
        add_stage_values(checker, stage, value, is_output, offset);
    return value.type;
}

static void declare_parameter(Checker *checker, Name name, TypeId type) {
    const Type *declared = type_at(checker->pool, type);
    Operand operand = runtime_operand(type, add_local(checker, OP_PARAMETER, name, type, NO_VALUE));
    if (declared->kind == KIND_POINTER) {
        last_inst(checker)->type = declared->element;
        last_inst(checker)->mode = mode_of_pointer(checker, type);
    } else if (is_handle(checker->pool, type)) {
        operand.mode = pointer_mode(SPACE_HANDLE, ACCESS_READ);
        last_inst(checker)->mode = operand.mode;
    }
    PUSH(checker->context, checker->body.scope, type ? operand : FAILED_OPERAND);
}

static bool next_is_parameter(const Checker *checker) {
    const Node *node = checker->node;
    while (node->kind == NODE_ATTRIBUTE)
        while (node++->kind != NODE_CLOSE) {
        }
    return node->kind == NODE_PARAMETER;
}

// Returns whether calls can be checked against it.
static bool check_signature(Checker *checker, Function *function, EntryPoint *entry,
                            bool may_be_entry_point) {
    Module *module = checker->module;
    uint32_t allowed = entry->stage || may_be_entry_point ? IO_ATTRIBUTES : 0;
    Attributes attributes;
    bool is_sound = true;
    entry->inputs.first = module->stage_values.count;
    while (next_is_parameter(checker)) {
        read_attributes(checker, &attributes, allowed,
                        entry->stage ? "a parameter"
                                     : "a parameter of a function that is not an entry point");
        Name name = node_name(checker, checker->node++);
        TypeId type = check_header_type(checker, entry->stage, &attributes,
                                        (StageValue){name, .parameter = function->parameter_count++}, false);
        is_sound &= type != TYPE_VOID;
        checker->function = function; // only for this: the header's expressions are outside the body
        declare_parameter(checker, name, type);
        checker->function = NULL;
    }
    entry->inputs.end = entry->outputs.first = module->stage_values.count;
    checker->body.has_result = accept_node(checker, NODE_RETURNS);
    if (checker->body.has_result) {
        read_attributes(checker, &attributes, allowed,
                        entry->stage ? "a return type"
                                     : "the return type of a function that is not an entry point");
        function->result = check_header_type(checker, entry->stage, &attributes,
                                             (StageValue){.name = LITERAL_NAME("")}, true);
        is_sound &= function->result != TYPE_VOID;
    }
    entry->outputs.end = module->stage_values.count;
    return is_sound;
}

// ---- The whole ----

static Function *start_function(Checker *checker, uint32_t declaration) {
    Module *module = checker->module;
    module->declarations.items[declaration].index = module->functions.count;
    checker->facts = APPEND(checker->context, checker->function_facts);
    *checker->facts = (FunctionFacts){.global_accesses.first = checker->aliasing.accesses.count};
    Function *function = APPEND(checker->context, module->functions);
    *function = (Function){.declaration = declaration,
                           .insts.first = module->code.insts.count,
                           .locals.first = module->locals.count,
                           .named_values.first = module->named_values.count,
                           .samplings.first = module->samplings.count,
                           .buffer_demands.first = module->buffer_demands.count};
    PUSH(checker->context, module->code.insts, (Inst){0});
    checker->body.scope.count = 0;
    checker->body.has_returned = false;
    return function;
}

static void check_body(Checker *checker, Function *function, Name name) {
    Module *module = checker->module;
    checker->function = function;
    if (check_block(checker) & BEHAVES_NEXT) {
        uint32_t closing_brace = checker->node[-1].offset;
        if (function->result)
            report_error(checker->context, span_at(closing_brace),
                         "'%.*s' can reach its end without returning '%s'", NAME_ARGUMENTS(name),
                         type_text(checker, function->result));
        emit(checker, OP_RETURN, TYPE_VOID, 0, NULL, 0, closing_brace);
    }
    checker->function = NULL;
    function->insts.end = module->code.insts.count;
    function->locals.end = module->locals.count;
    function->samplings.end = module->samplings.count;
    function->buffer_demands.end = module->buffer_demands.count;
    function->named_values.end = module->named_values.count;
    checker->facts->global_accesses.end = checker->aliasing.accesses.count;
}

Operand check_function_declaration(Checker *checker, uint32_t declaration) {
    enum {
        ALLOWED = STAGE_ATTRIBUTES | ATTRIBUTE(WORKGROUP_SIZE) | ATTRIBUTE(SUBGROUP_SIZE) |
                  ATTRIBUTE(MUST_USE) | ATTRIBUTE(EARLY_DEPTH_TEST) | DIAGNOSTIC_ATTRIBUTE
    };
    Module *module = checker->module;
    Name name = declared_name(module, declaration);
    Severities outer = checker->diagnostics.severities;
    uint32_t errors = checker->context->error_count;
    Attributes attributes;
    read_attributes(checker, &attributes, ALLOWED, "a function");
    checker->node++;
    EntryPoint entry = {.function = module->functions.count, .stage = read_stage(checker, &attributes)};
    if (errors == checker->context->error_count)
        check_compute_attributes(checker, &attributes, name, &entry);

    Function *function = start_function(checker, declaration);
    bool is_callable = check_signature(checker, function, &entry, attributes.has_error);
    const Node *must_use = attribute_node(&attributes, ATTRIBUTE(MUST_USE));
    if (must_use && !checker->body.has_result)
        error_at_node(checker, must_use, "'@must_use' needs a function that returns a value");
    if (UNLIKELY(attributes.present & ATTRIBUTE(EARLY_DEPTH_TEST)))
        check_early_tests(checker, attribute_node(&attributes, ATTRIBUTE(EARLY_DEPTH_TEST)), &entry);
    checker->facts->must_use = must_use != NULL;
    checker->facts->stage = entry.stage;
    checker->facts->entry_point = module->entry_points.count;
    if (entry.stage) {
        check_distinct_stage_values(checker, entry.inputs);
        check_distinct_stage_values(checker, entry.outputs);
        if (entry.stage == TINGE_VERTEX && is_callable && errors == checker->context->error_count)
            check_vertex_position(checker, &entry, name);
        PUSH(checker->context, module->entry_points, entry);
    }
    check_body(checker, function, name);
    checker->diagnostics.severities = outer;
    return is_callable ? (Operand){.function = entry.function, .kind = OPERAND_FUNCTION} : FAILED_OPERAND;
}
