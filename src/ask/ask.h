// Answers an editor's questions about a source, which may be broken.

#ifndef TINGE_ASK_ASK_H
#define TINGE_ASK_ASK_H

#include "link/link.h"

// As a tinge_answer, with spans in the linked source. A signature's is in its `detail`.
typedef struct Answer {
    tinge_answer_kind kind;
    const char *name;
    const char *detail; // these two may be null
    const char *comment;
    Span span;
    Span extent; // of a symbol
} Answer;

typedef ARRAY(Answer) Answers;

typedef struct Survey Survey;

// Links and checks whatever can be. `source` grows by the imported files.
INTERNAL COLD Survey *take_survey(Context *context, const tinge_check_options *options, bool reads_root,
                                  Source *source, const Focus *focus);
// `offset` is in the linked source.
INTERNAL COLD Answers answer_topic(Survey *survey, tinge_topic topic, uint32_t offset);

#endif
