// `enable` and `requires`, and which parts of the language are on.

#include "check/checker.h"
#include "syntax/scan.h"

#define FEATURE_NAME(name, text) {text, sizeof(text) - 1},
static const Name feature_names[FEATURE_COUNT] = {{"", 0},
                                                  EXTENSIONS(FEATURE_NAME) LANGUAGE_FEATURES(FEATURE_NAME)};

static bool is_experimental(uint32_t feature) {
    return feature >=
           (feature < FIRST_LANGUAGE_FEATURE ? FIRST_EXPERIMENTAL_EXTENSION : FIRST_EXPERIMENTAL_FEATURE);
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

void choose_language_features(Checker *checker, const char *list) {
    uint32_t end = checker->allows_experiments ? FEATURE_COUNT : FIRST_EXPERIMENTAL_FEATURE;
    uint32_t features = 1 << FEATURE_CORE | ((1U << end) - (1U << FIRST_LANGUAGE_FEATURE));
    for (uint32_t feature = FIRST_LANGUAGE_FEATURE; list && feature < end; feature++)
        if (!lists_feature(list, feature_names[feature]))
            features &= ~(1U << feature);
    checker->module->features = features;
}

bool report_missing_feature(Checker *checker, Feature feature, uint32_t offset, const char *what) {
    Context *context = checker->context;
    const uint8_t *word = checker->module->source.text + offset;
    const char *name = feature_names[feature].text;
    if (!what)
        what = format_text(context, "'%.*s'", (int)(skip_ascii_name(word) - word), (const char *)word);
    bool needs_option = is_experimental(feature) && !checker->allows_experiments;
    if (feature < FIRST_LANGUAGE_FEATURE) {
        checker->module->features |= 1U << feature; // once is enough
        return report_error(context, span_at(offset), "%s needs 'enable %s;' at the top of the shader%s",
                            what, name, needs_option ? ", and the option --experimental" : "");
    }
    return report_error(context, span_at(offset), "%s needs the language feature '%s', which %s", what, name,
                        needs_option ? "is experimental: allow it with --experimental"
                                     : "is not among the allowed ones");
}

static void enable_extension(Checker *checker, const Node *node, uint32_t feature) {
    if (is_experimental(feature) && !checker->allows_experiments)
        error_at_node(checker, node, "'%s' is experimental: allow it with --experimental",
                      feature_names[feature].text);
    checker->module->features |= 1U << feature;
    if (feature == FEATURE_SUBGROUP_SIZE_CONTROL || feature == FEATURE_SUBGROUP_MATRIX)
        checker->module->features |= 1U << FEATURE_SUBGROUPS;
}

void check_feature_directive(Checker *checker, TokenKind keyword) {
    bool enables = keyword == TOKEN_ENABLE;
    for (const Node *node = checker->node; node->kind == NODE_WORD; node++) {
        uint32_t feature = find_name(checker, node, feature_names, FEATURE_COUNT);
        if (feature == FEATURE_COUNT) {
            uint32_t first = enables ? FEATURE_F16 : FIRST_LANGUAGE_FEATURE;
            uint32_t end = enables ? FIRST_EXPERIMENTAL_EXTENSION : FIRST_EXPERIMENTAL_FEATURE;
            report_unknown_word(checker, node, enables ? "extension" : "language feature",
                                feature_names + first, end - first);
        } else if (enables != (feature < FIRST_LANGUAGE_FEATURE)) {
            error_at_node(checker, node, "'%s' is %s: write '%s %s;'", feature_names[feature].text,
                          enables ? "a language feature" : "an extension", enables ? "requires" : "enable",
                          feature_names[feature].text);
        } else if (enables) {
            enable_extension(checker, node, feature);
        } else {
            require_feature(checker, (Feature)feature, node->offset, "this directive");
        }
    }
}
