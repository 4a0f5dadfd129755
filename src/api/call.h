// One call of the API. It works in one context and builds its result in another, the keeper, which holds the
// result for as long as the caller does.

#ifndef TINGE_API_CALL_H
#define TINGE_API_CALL_H

#include "api/text_writer.h"
#include "check/check.h"
#include "link/link.h"

// What the caller sees comes first. All three start with a status and messages.
typedef struct Result {
    union {
        tinge_module module;
        tinge_output output;
        tinge_reflection reflection;
    } seen;
    Context keeper;
    Context work;          // of a module: it holds the checked program
    Module *checked;       // likewise
    size_t source_length;  // which the budgets of later calls grow with
    const char *file_name; // of a reflection: for the messages of later calls
} Result;

typedef struct Call {
    const char *text; // to check, unless there is a module
    size_t length;
    const tinge_check_options *check_options;
    const tinge_spirv_options *spirv_options;
    const TextCall *text_call;
    const tinge_wgsl_options *wgsl_options;
    const void *arguments; // of any other step
    // What to do with the checked module, or null. A pointer, so that a linker can leave the others out.
    void (*step)(struct Call *call);
    bool is_unchecked;  // the step starts from the source, with no module
    size_t like_length; // of a source whose compile needs as much memory, if that is not `length`
    const Result *given;

    Context work;
    Context keeper;
    Module *checked;
    Source source; // for messages
    // Once `source` is the linked text of WESL: that text, the files, and the messages about the files.
    LinkedText linked;
    Source files;
    Message *file_messages;
    Result *result;
} Call;

INTERNAL const Result *run_call(Call *call);
// One of `checked`, with no target or options yet.
INTERNAL Program start_program(Call *call);
// Makes `checked` from `source`. Returns whether it has no errors.
INTERNAL bool check_source(Call *call, Requests requests);
// Checks WESL, and makes `source` its linked text, as if that had been given. Returns whether that worked.
INTERNAL bool link_to_text(Call *call);

// Blanks out `#line` and cpp's line markers in `text`, which is the source's, and makes its line map of them.
INTERNAL void take_line_markers(Context *context, Source *source, uint8_t *text);

#endif
