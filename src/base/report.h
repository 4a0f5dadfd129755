// Collects messages. They hold only a span and a text: lines and columns are worked out at the very end.

#ifndef TINGE_BASE_REPORT_H
#define TINGE_BASE_REPORT_H

#include "base/text.h"

INTERNAL COLD void report(Context *context, tinge_severity severity, Span span, const char *format, ...)
    PRINTF_LIKE(4, 5);

// Returns false, so that a failing check can end with `return report_error(...)`.
INTERNAL COLD bool report_error(Context *context, Span span, const char *format, ...) PRINTF_LIKE(3, 4);

// Adds to the last message. Returns false too.
INTERNAL COLD bool report_note(Context *context, Span span, const char *format, ...) PRINTF_LIKE(3, 4);

// Forgets what was tolerated.
static inline void end_tolerance(Context *context) {
    context->is_tolerant = false;
    context->error_count = context->message_count = 0;
    context->correction = (Correction){0};
}

// Reports an error after which nothing can go on, such as a limit, and leaves.
INTERNAL COLD _Noreturn void refuse(Context *context, Span span, const char *format, ...) PRINTF_LIKE(3, 4);

// Refuses if `amount` is over `limit`. `what` is plural: "parameters in a function".
static inline void enforce_limit(Context *context, uint64_t amount, uint32_t limit, uint32_t offset,
                                 const char *what) {
    if (UNLIKELY(amount > limit))
        refuse(context, span_at(offset), "too many %s: the limit is %u", what, (unsigned)limit);
}

#endif
