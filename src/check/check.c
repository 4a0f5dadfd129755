// Parses, then visits the directives and declarations.

#include "check/check.h"
#include "check/attributes.h"
#include "check/claims.h"
#include "check/declarations.h"
#include "check/expression.h"
#include "check/features.h"
#include "check/stage_io.h"
#include "check/uniformity.h"

static Operand check_declaration(Checker *checker, uint32_t index) {
    switch (checker->tree.items.items[index].keyword) {
    case TOKEN_FN: return check_function_declaration(checker, index);
    case TOKEN_VAR: return check_global_declaration(checker, index);
    case TOKEN_STRUCT: return check_struct_declaration(checker, index);
    case TOKEN_CONST: {
        Operand constant = check_const_declaration(checker);
        checker->module->declarations.items[index].value = constant.value;
        return constant;
    }
    case TOKEN_OVERRIDE: return check_override_declaration(checker, index);
    case TOKEN_ALIAS: {
        TypeId type = check_type(checker);
        return type ? (Operand){.type = type, .kind = OPERAND_TYPE} : FAILED_OPERAND;
    }
    case TOKEN_CONST_ASSERT: check_assertion(checker); return FAILED_OPERAND;
    default: return FAILED_OPERAND;
    }
}

static void check_directives(Checker *checker) {
    uint32_t filters = start_claims(checker);
    for (const Item *item = checker->tree.items.items; item < &LAST(checker->tree.items); item++) {
        checker->node = checker->tree.nodes.items + item->first_node;
        if (item->keyword == TOKEN_DIAGNOSTIC)
            apply_diagnostic_filter(checker, filters, true);
        else if (item->keyword == TOKEN_ENABLE || item->keyword == TOKEN_REQUIRES)
            check_feature_directive(checker, item->keyword);
        else if (!checker->tree.explainer) // each linked file has its own
            return;
    }
}

static void check_declarations(Checker *checker) {
    Module *module = checker->module;
    const uint32_t *order = order_declarations(checker);
    for (uint32_t i = 0; i < module->declarations.count; i++) {
        const Item *item = &checker->tree.items.items[order[i]];
        Range *override_code = &module->declarations.items[order[i]].override_code;
        checker->node = checker->tree.nodes.items + item->first_node;
        override_code->first = module->override_code.insts.count;
        Operand meaning = check_declaration(checker, order[i]);
        override_code->end = module->override_code.insts.count;
        if (checker->meanings[item->symbol].declaration == order[i] + 1)
            checker->meanings[item->symbol].operand = meaning;
    }
}

typedef ARRAY(Meaning) Meanings;

// Memory is reserved by the length of text as people write it, and minified code says as much in a third of
// that. The margin is for malloc's own padding.
static void reserve_for_dense_code(Checker *checker) {
    enum { USUAL_BYTES_PER_NODE = 7, MARGIN = 13 << 10 };
    size_t usual_length = (size_t)checker->tree.nodes.count * USUAL_BYTES_PER_NODE;
    if (usual_length > MARGIN && usual_length / 2 > checker->module->source.length)
        renew_reserve(checker->context, usual_length + MARGIN);
}

static void start_module(Checker *checker, Meanings *meanings) {
    Context *context = checker->context;
    Module *module = checker->module;
    reserve_for_dense_code(checker);
    start_pool(&module->pool, context, module->source.length);
    RESERVE(context, module->code.insts, checker->tree.nodes.count / 3 + 8);
    RESERVE(context, module->code.lists, checker->tree.nodes.count / 8 + 16);
    RESERVE(context, checker->expression.stack, 16U);
    PUSH(context, module->override_code.insts, (Inst){0});
    EXTEND_ZEROED(context, *meanings, checker->tree.symbols.count);
    checker->meanings = meanings->items;
    checker->meanings[0].operand = FAILED_OPERAND;
}

void check_module(Context *context, const tinge_check_options *options, Requests requests, Module *module) {
    Checker checker = {.context = context,
                       .module = module,
                       .pool = &module->pool,
                       .allows_experiments = options->experimental};
    choose_language_features(&checker, options);
    if (requests.linked)
        checker.tree = *requests.linked;
    else
        parse(context, &module->source, requests.reader, &checker.tree);
    if (!context->error_count || context->is_tolerant) {
        Meanings meanings = {0};
        start_module(&checker, &meanings);
        if (requests.notes)
            checker.notes = context->is_tolerant ? NEW_ZEROED(context, Note, checker.tree.nodes.count)
                                                 : NEW_ARRAY(context, Note, checker.tree.nodes.count);
        check_directives(&checker);
        check_declarations(&checker);
        if (!context->is_tolerant)
            check_entry_points(&checker);
        RELEASE_ARRAY(context, meanings);
    }
    if (!context->error_count && !context->is_tolerant &&
        !has_feature(module, FEATURE_NO_UNIFORMITY_ANALYSIS))
        check_uniformity(&checker);
    if (requests.notes)
        *requests.notes = (Notes){checker.tree, checker.notes, checker.chrome.has_taken_folded,
                                  checker.first_partial_struct};
    else
        release_tree(context, &checker.tree);
    RELEASE_ARRAY(context, checker.expression.stack);
    RELEASE_ARRAY(context, checker.body.scope);
    RELEASE_ARRAY(context, checker.expression.values);
    RELEASE_ARRAY(context, checker.members);
    RELEASE_ARRAY(context, checker.function_facts);
    RELEASE_ARRAY(context, checker.local_facts);
}
