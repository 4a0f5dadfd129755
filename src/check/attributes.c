// Which attributes may stand where, their arguments, and diagnostic filters.

#include "check/attributes.h"
#include "check/claims.h"
#include "check/expression.h"
#include "check/messages.h"
#include "check/operations.h"

#include <inttypes.h>

// ---- Diagnostic filters ----

static const Name severity_names[] = {[TINGE_ERROR] = {"error", 5},
                                      [TINGE_WARNING] = {"warning", 7},
                                      [TINGE_INFO] = {"info", 4},
                                      [SEVERITY_OFF] = {"off", 3}};
static const struct {
    Name name;
    Collective collective;
} diagnostic_rules[] = {{{"derivative_uniformity", 21}, DERIVATIVE},
                        {{"subgroup_uniformity", 19}, SUBGROUP},
                        {{"subgroup_matrix_uniformity", 26}, SUBGROUP_MATRIX}};

// NOT_COLLECTIVE if the rule is unknown.
static Collective collective_of_rule(const Checker *checker, const Node *rule) {
    for (uint32_t i = 0; i < COUNT_OF(diagnostic_rules); i++)
        if (is_named(checker, rule, diagnostic_rules[i].name))
            return diagnostic_rules[i].collective;
    return NOT_COLLECTIVE;
}

static COLD void warn_of_unknown_rule(Checker *checker, const Node *rule) {
    Suggestion suggestion = start_suggestion(node_text(checker, rule));
    for (uint32_t i = 0; i < COUNT_OF(diagnostic_rules); i++)
        consider_spelling(&suggestion, diagnostic_rules[i].name.text, diagnostic_rules[i].name.length);
    report(checker->context, TINGE_WARNING, span_at(rule->offset), "unknown diagnostic rule '%s'%s",
           suggestion.word, suggestion_text(checker->context, &suggestion));
}

// A number for a rule's one or two names.
static uint32_t rule_identity(Checker *checker, const Node *rule) {
    if (rule[1].kind != NODE_SUBWORD)
        return node_symbol(*rule);
    Map *numbers = &checker->diagnostics.rule_numbers;
    uint32_t *identity =
        map_value(checker->context, numbers, pair_key(node_symbol(*rule), node_symbol(rule[1])));
    if (!*identity)
        *identity = MAX_DISTINCT_ITEMS + numbers->count;
    return *identity;
}

void apply_diagnostic_filter(Checker *checker, uint32_t set, bool allows_repeats) {
    static const Name vendor = {"chromium", 8};
    const Node *severity_node = checker->node;
    const Node *rule = severity_node + 1;
    uint32_t severity = find_name(checker, severity_node, severity_names, COUNT_OF(severity_names));
    if (severity == COUNT_OF(severity_names)) {
        report_unknown_word(checker, severity_node, "severity", severity_names, COUNT_OF(severity_names));
        return;
    }
    uint32_t earlier =
        claim_value(checker, set, rule_identity(checker, rule), (uint32_t)(rule - checker->tree.nodes.items));
    const Node *earlier_rule = &checker->tree.nodes.items[earlier];
    if (earlier && (!allows_repeats || node_symbol(earlier_rule[-1]) != node_symbol(*severity_node))) {
        error_at_node(checker, rule, "this rule already has a diagnostic filter here");
        report_note(checker->context, span_at(earlier_rule->offset), "the other filter is here");
    }
    bool has_vendor = rule[1].kind == NODE_SUBWORD;
    Collective collective = collective_of_rule(checker, rule + has_vendor);
    if (has_vendor && (collective != SUBGROUP_MATRIX || !is_named(checker, rule, vendor)))
        return;
    checker->diagnostics.asked_warnings |= (uint8_t)((severity == TINGE_WARNING) << collective);
    if (collective != NOT_COLLECTIVE)
        checker->diagnostics.severities.of[collective] = (uint8_t)severity;
    else
        warn_of_unknown_rule(checker, rule);
}

// ---- Attributes ----

static COLD void report_unknown_attribute(Checker *checker, const Node *node) {
    Name known[ATTRIBUTE_COUNT + 1] = {LITERAL_NAME("diagnostic")};
    for (uint32_t i = 0; i < ATTRIBUTE_COUNT; i++)
        known[i + 1] = (Name){word_text(FIRST_ATTRIBUTE_WORD + i),
                              (uint32_t)strlen(word_text(FIRST_ATTRIBUTE_WORD + i))};
    _Static_assert(ATTRIBUTE(EARLY_DEPTH_TEST) * 2 == DIAGNOSTIC_ATTRIBUTE, "wgpu's comes last");
    report_unknown_word(checker, node, "attribute", known, ATTRIBUTE_COUNT + checker->allows_wgpu);
}

static bool check_argument_count(Checker *checker, const Node *node, uint32_t bit, uint32_t count) {
    enum {
        BARE = ATTRIBUTE(COMPUTE) | ATTRIBUTE(FRAGMENT) | ATTRIBUTE(VERTEX) | ATTRIBUTE(INVARIANT) |
               ATTRIBUTE(MUST_USE)
    };
    static const char *const amounts[] = {"no arguments", "one argument", "one or two arguments",
                                          "one to three arguments"};
    uint32_t most = bit & BARE                                            ? 0
                    : bit == ATTRIBUTE(WORKGROUP_SIZE)                    ? 3
                    : bit & (ATTRIBUTE(BUILTIN) | ATTRIBUTE(INTERPOLATE)) ? 2
                                                                          : 1;
    if (count <= most && (count || !most))
        return true;
    return error_at_node(checker, node, "'@%.*s' takes %s", NAME_ARGUMENTS(node_name(checker, node)),
                         amounts[most]);
}

void read_attributes(Checker *checker, Attributes *attributes, uint32_t allowed, const char *subject) {
    uint32_t errors = checker->context->error_count;
    attributes->present = 0;
    for (uint32_t filters = 0; checker->node->kind == NODE_ATTRIBUTE;) {
        const Node *node = checker->node++;
        const Node *close = checker->node;
        uint32_t count = 0;
        for (; close->kind != NODE_CLOSE; close++)
            count += close->kind == NODE_END || close->kind == NODE_WORD;
        uint32_t word = symbol_at(checker, node_symbol(*node))->word;
        uint32_t index = word == WORD_DIAGNOSTIC ? ATTRIBUTE_COUNT : word - FIRST_ATTRIBUTE_WORD;
        if (index > ATTRIBUTE_COUNT) {
            report_unknown_attribute(checker, node);
        } else if (!(allowed >> index & 1)) {
            error_at_node(checker, node, "'@%s' cannot be applied to %s", word_text(word), subject);
        } else if (word == WORD_DIAGNOSTIC) {
            filters = filters ? filters : start_claims(checker);
            apply_diagnostic_filter(checker, filters, false);
        } else if (attributes->present >> index & 1) {
            error_at_node(checker, node, "'@%s' is given twice", word_text(word));
            report_note(checker->context, span_at(attributes->nodes[index]->offset), "the first is here");
        } else if (check_argument_count(checker, node, 1U << index, count)) {
            attributes->present |= 1U << index;
            attributes->nodes[index] = node;
        }
        checker->node = close + 1;
    }
    attributes->has_error = errors != checker->context->error_count;
}

int64_t attribute_integer(Checker *checker, const Node *attribute, int64_t least) {
    const Node *resume = checker->node;
    checker->node = attribute + 1;
    Operand argument = check_value(checker);
    checker->node = resume;
    if (has_failed(&argument) ||
        !require_phase(checker, &argument, PHASE_CONST, "this attribute's argument") ||
        !require_integer(checker, &argument, "this attribute's argument"))
        return -1;
    int64_t integer = integer_of(checker->pool, argument.value);
    if (integer >= least)
        return integer;
    error_at(checker, &argument, "'@%.*s' must be at least %" PRId64 ", but is %" PRId64,
             NAME_ARGUMENTS(node_name(checker, attribute)), least, integer);
    return -1;
}
