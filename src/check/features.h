// Extensions and language features.

#ifndef TINGE_CHECK_FEATURES_H
#define TINGE_CHECK_FEATURES_H

#include "check/checker.h"

INTERNAL void choose_language_features(Checker *checker, const tinge_check_options *options);
INTERNAL void check_feature_directive(Checker *checker, TokenKind keyword);
// The names that may follow `enable` or `requires`. Returns their count.
INTERNAL COLD uint32_t list_features(const Checker *checker, TokenKind keyword, Name known[FEATURE_COUNT]);
// Whether it is on, or a standard `enable` would do.
INTERNAL COLD bool is_feature_offered(const Checker *checker, Feature feature);
INTERNAL COLD bool report_missing_feature(Checker *checker, Feature feature, uint32_t offset,
                                          const char *what);

// `what` is the subject of "... needs"; null means the word at `offset`.
static inline bool require_feature(Checker *checker, Feature feature, uint32_t offset, const char *what) {
    return has_feature(checker->module, feature) || report_missing_feature(checker, feature, offset, what);
}

#endif
