#include "base/report.h"

static void append_message(Context *context, tinge_severity severity, Span span, const char *text) {
    Message *message = NEW_ARRAY(context, Message, 1);
    span.offset += span.offset == NOWHERE ? 0 : context->span_base;
    *message = (Message){severity, span, .text = text, .correction = context->correction};
    context->correction = (Correction){0};
    *(context->last_message ? &context->last_message->next : &context->first_message) = message;
    context->last_message = message;
    context->message_count += severity != TINGE_NOTE;
    context->error_count += severity == TINGE_ERROR;
}

static void tolerate_message(Context *context, tinge_severity severity) {
    context->message_count++;
    context->error_count += severity == TINGE_ERROR;
    if (context->error_count > MAX_TOLERATED_ERRORS) {
        append_message(context, TINGE_ERROR, NO_SPAN, "the source has too many errors to answer for");
        leave(context, TINGE_REFUSED);
    }
}

PRINTF_LIKE(4, 0)
static void add_message(Context *context, tinge_severity severity, Span span, const char *format,
                        va_list arguments) {
    if (context->is_tolerant) {
        tolerate_message(context, severity);
        return;
    }
    if (severity != TINGE_NOTE)
        context->drops_notes = severity != TINGE_ERROR && context->message_count >= MAX_MESSAGES;
    if (context->drops_notes) {
        context->correction = (Correction){0};
        return;
    }
    if (severity == TINGE_ERROR && context->error_count == MAX_MESSAGES) {
        append_message(context, TINGE_ERROR, NO_SPAN,
                       format_text(context, "too many errors: stopping at the limit of %d", MAX_MESSAGES));
        leave(context, TINGE_REFUSED);
    }
    append_message(context, severity, span, format_text_list(context, format, arguments));
}

#define ADD_FORMATTED_MESSAGE(severity)                      \
    va_list arguments;                                       \
    va_start(arguments, format);                             \
    add_message(context, severity, span, format, arguments); \
    va_end(arguments)

void report(Context *context, tinge_severity severity, Span span, const char *format, ...) {
    ADD_FORMATTED_MESSAGE(severity);
}

bool report_error(Context *context, Span span, const char *format, ...) {
    ADD_FORMATTED_MESSAGE(TINGE_ERROR);
    return false;
}

bool report_note(Context *context, Span span, const char *format, ...) {
    ADD_FORMATTED_MESSAGE(TINGE_NOTE);
    return false;
}

void refuse(Context *context, Span span, const char *format, ...) {
    if (context->is_tolerant)
        end_tolerance(context);
    ADD_FORMATTED_MESSAGE(TINGE_ERROR);
    leave(context, TINGE_REFUSED);
}
