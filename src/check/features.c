// `enable` and `requires`, and which parts of the language are on.

#include "check/features.h"
#include "check/chrome.h"
#include "check/messages.h"
#include "syntax/scan.h"

typedef enum FeatureStatus { STATUS_STANDARD, STATUS_EXPERIMENTAL, STATUS_WGPU } FeatureStatus;

typedef struct FeatureRow {
    Name name;
    TokenKind directive;
    FeatureStatus status;
    Feature implied;
} FeatureRow;

#define FEATURE_ROW(name, text, directive, status, implied) \
    [FEATURE_##name] = {{text, sizeof(text) - 1}, TOKEN_##directive, STATUS_##status, FEATURE_##implied},
static const FeatureRow feature_rows[FEATURE_COUNT] = {FEATURES(FEATURE_ROW)};

static bool needs_experiments(const Checker *checker, Feature feature) {
    return feature_rows[feature].status == STATUS_EXPERIMENTAL && !checker->allows_experiments;
}

// Names that tinge does not know are passed over: a browser may well have newer features.
static bool lists_feature(const char *list, Name name) {
    for (size_t length; *list; list += length + (list[length] != '\0')) {
        length = strcspn(list, ", ");
        if (length == name.length && !memcmp(list, name.text, length))
            return true;
    }
    return false;
}

#define STANDARD_BIT(name, text, directive, status, implied) \
    | (FeatureSet)(STATUS_##status == STATUS_STANDARD) << FEATURE_##name
#define LANGUAGE_BIT(name, text, directive, status, implied) \
    | (FeatureSet)(TOKEN_##directive == TOKEN_REQUIRES) << FEATURE_##name

#define WGPU_FEATURES (feature_bit(FEATURE_WGPU) | feature_bit(FEATURE_BINDING_ARRAYS))

void choose_language_features(Checker *checker, const tinge_check_options *options) {
    const char *list = options->language_features;
    FeatureSet features = 0 FEATURES(LANGUAGE_BIT);
    if (!checker->allows_experiments)
        features &= 0 FEATURES(STANDARD_BIT);
    for (Feature feature = FEATURE_CORE; list && feature < FEATURE_COUNT; feature++)
        if (features & feature_bit(feature) && !lists_feature(list, feature_rows[feature].name))
            features &= ~feature_bit(feature);
    checker->module->features = features | feature_bit(FEATURE_CORE) | (options->wgpu ? WGPU_FEATURES : 0);
    checker->allows_wgpu = options->wgpu;
    if (options->wgpu)
        checker->diagnostics.severities =
            (Severities){{[DERIVATIVE] = TINGE_WARNING, [SUBGROUP] = TINGE_WARNING}};
}

bool report_missing_feature(Checker *checker, Feature feature, uint32_t offset, const char *what) {
    Context *context = checker->context;
    const uint8_t *word = checker->module->source.text + offset;
    const char *name = feature_rows[feature].name.text;
    if (!what)
        what = format_text(context, "'%.*s'", (int)(skip_ascii_name(word) - word), (const char *)word);
    if (feature == FEATURE_WGPU) {
        checker->module->features |= WGPU_FEATURES; // once is enough
        return report_error(context, span_at(offset), "%s is an extension of wgpu's: allow it with --wgpu",
                            what);
    }
    bool needs_option = needs_experiments(checker, feature);
    if (feature_rows[feature].directive == TOKEN_ENABLE) {
        checker->module->features |= feature_bit(feature); // once is enough
        const char *problem = format_text(context, "%s needs 'enable %s;' at the top of the shader%s", what,
                                          name, needs_option ? ", and the option --experimental" : "");
        return feature == FEATURE_SUBGROUPS ? tolerate_for_wgpu(checker, span_at(offset), problem)
                                            : report_error(context, span_at(offset), "%s", problem);
    }
    return report_error(
        context, span_at(offset), "%s needs the language feature '%s', which %s%s", what, name,
        needs_option ? "is experimental: allow it with --experimental" : "is not among the allowed ones",
        needs_option && feature == FEATURE_BINDING_ARRAYS ? " or --wgpu" : "");
}

static void enable_extension(Checker *checker, const Node *node, Feature feature) {
    const FeatureRow *row = &feature_rows[feature];
    if (row->status == STATUS_WGPU)
        require_feature(checker, FEATURE_WGPU, node->offset, NULL);
    if (needs_experiments(checker, feature))
        error_at_node(checker, node, "'%s' is experimental: allow it with --experimental", row->name.text);
    checker->module->features |= feature_bit(feature) | feature_bit(row->implied);
}

uint32_t list_features(const Checker *checker, TokenKind keyword, Name known[FEATURE_COUNT]) {
    uint32_t count = 0;
    for (const FeatureRow *row = feature_rows; row < feature_rows + FEATURE_COUNT; row++)
        if (row->directive == keyword &&
            (row->status == STATUS_STANDARD || (row->status == STATUS_WGPU && checker->allows_wgpu)))
            known[count++] = row->name;
    return count;
}

bool is_feature_offered(const Checker *checker, Feature feature) {
    return has_feature(checker->module, feature) || (feature_rows[feature].directive == TOKEN_ENABLE &&
                                                     feature_rows[feature].status == STATUS_STANDARD);
}

static COLD void report_unknown_feature(Checker *checker, const Node *node, TokenKind keyword) {
    Name known[FEATURE_COUNT];
    uint32_t count = list_features(checker, keyword, known);
    report_unknown_word(checker, node, keyword == TOKEN_ENABLE ? "extension" : "language feature", known,
                        count);
}

void check_feature_directive(Checker *checker, TokenKind keyword) {
    bool enables = keyword == TOKEN_ENABLE;
    for (const Node *node = checker->node; node->kind == NODE_WORD; node++) {
        Feature feature = FEATURE_CORE + 1;
        while (feature < FEATURE_COUNT && !is_named(checker, node, feature_rows[feature].name))
            feature++;
        if (feature == FEATURE_COUNT)
            report_unknown_feature(checker, node, keyword);
        else if (feature_rows[feature].directive != keyword)
            error_at_node(checker, node, "'%s' is %s: write '%s %s;'", feature_rows[feature].name.text,
                          enables ? "a language feature" : "an extension", enables ? "requires" : "enable",
                          feature_rows[feature].name.text);
        else if (enables)
            enable_extension(checker, node, feature);
        else
            require_feature(checker, feature, node->offset, "this directive");
    }
}
