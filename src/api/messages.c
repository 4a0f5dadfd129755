// Messages arrive as spans and texts, and leave placed, in source order, each with its notes.

#include "api/messages.h"
#include "api/places.h"
#include "api/sink.h"
#include "base/lines.h"
#include "base/text.h"

#include <stdlib.h>

typedef struct PlacedMessage {
    const Message *message;
    const Source *source;
    TextPlace start; // the offset is NOWHERE if it has no place
    TextPlace end;
} PlacedMessage;

static const char *printable_copy(Context *context, const char *text) {
    Sink counter = {0};
    put_printable(&counter, text);
    Sink sink = {allocate(context, counter.length + 1), counter.length + 1, 0};
    put_printable(&sink, text);
    finish_sink(&sink);
    return sink.buffer;
}

// Those that lie in `source`.
static void find_message_places(Context *context, const Source *source, PlacedMessage *placed, size_t count) {
    TextPlace **places = NEW_ARRAY(context, TextPlace *, 2 * count);
    size_t place_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (placed[i].source != source || placed[i].message->span.offset == NOWHERE)
            continue;
        Span span = complete_span(source, placed[i].message->span);
        placed[i].start.offset = span.offset;
        placed[i].end.offset = span.offset + span.length;
        places[place_count++] = &placed[i].start;
        places[place_count++] = &placed[i].end;
    }
    find_places(source, places, place_count);
}

static PlacedMessage *place_messages(Context *context, const Source *source, size_t count) {
    PlacedMessage *placed = NEW_ARRAY(context, PlacedMessage, count);
    const Source *second = NULL;
    const Message *message = context->first_message;
    for (size_t i = 0; i < count; i++, message = message->next) {
        second = message->source ? message->source : second;
        placed[i] =
            (PlacedMessage){message, message->source ? message->source : source, .start.offset = NOWHERE};
    }
    find_message_places(context, source, placed, count);
    if (second)
        find_message_places(context, second, placed, count);
    return placed;
}

// The wrong word may be the last of a path.
static const char *correct_span(Context *context, const PlacedMessage *placed) {
    Correction correction = placed->message->correction;
    const char *text = (const char *)placed->source->text + placed->start.offset;
    size_t length = placed->end.offset - placed->start.offset;
    size_t wrong = correction.wrong ? strlen(correction.wrong) : SIZE_MAX;
    if (wrong > length || memcmp(text + length - wrong, correction.wrong, wrong) != 0)
        return NULL;
    return format_text(context, "%.*s%s", (int)(length - wrong), text, correction.right);
}

static tinge_diagnostic publish_message(Context *context, const PlacedMessage *placed) {
    const Source *source = placed->source;
    tinge_diagnostic diagnostic = {
        .severity = placed->message->severity,
        .text = printable_copy(context, placed->message->text),
        .excerpt = "",
    };
    SourceLine line = {.file_name = source->file_name};
    const TextPlace *start = &placed->start;
    if (start->offset != NOWHERE) {
        line = line_in_file(source, start->file, start->line);
        diagnostic.line = line.number;
        diagnostic.column = start->column;
        diagnostic.offset = start->offset - file_numbered(source, start->file).start;
        diagnostic.length = placed->end.offset - start->offset;
        diagnostic.utf16_offset = start->utf16_offset;
        diagnostic.utf16_length = placed->end.utf16_offset - start->utf16_offset;
        diagnostic.replacement = correct_span(context, placed);
        add_excerpt(context, source, start, placed->end.offset, &diagnostic);
    }
    diagnostic.file_name = printable_copy(context, line.file_name);
    return diagnostic;
}

// By offset, those without a place last, and otherwise as they were reported.
static int compare_placed_messages(const void *left, const void *right) {
    const PlacedMessage *a = *(const PlacedMessage *const *)left;
    const PlacedMessage *b = *(const PlacedMessage *const *)right;
    if (a->start.offset != b->start.offset)
        return a->start.offset < b->start.offset ? -1 : 1;
    return (a > b) - (a < b);
}

static COLD tinge_messages publish_some_messages(Context *context, const Source *source) {
    size_t total = 0;
    for (const Message *message = context->first_message; message; message = message->next)
        total++;
    const PlacedMessage *placed = place_messages(context, source, total);

    const PlacedMessage **heads = NEW_ARRAY(context, const PlacedMessage *, total);
    size_t count = 0;
    for (size_t i = 0; i < total; i++)
        if (placed[i].message->severity != TINGE_NOTE)
            heads[count++] = &placed[i];
    qsort((void *)heads, count, sizeof(PlacedMessage *), compare_placed_messages);

    tinge_diagnostic *items = NEW_ARRAY(context, tinge_diagnostic, total);
    tinge_diagnostic *notes = items + count;
    for (size_t i = 0; i < count; i++) {
        items[i] = publish_message(context, heads[i]);
        items[i].notes = notes;
        const PlacedMessage *note = heads[i] + 1;
        for (; note < placed + total && note->message->severity == TINGE_NOTE; note++)
            notes[items[i].note_count++] = publish_message(context, note);
        notes += items[i].note_count;
    }

    tinge_messages messages = {items, count, NULL};
    size_t size = tinge_format_messages(&messages, TINGE_FORMAT_TEXT, NULL, 0) + 1;
    char *text = allocate(context, size);
    tinge_format_messages(&messages, TINGE_FORMAT_TEXT, text, size);
    messages.text = text;
    return messages;
}

tinge_messages publish_messages(Context *context, const Source *source) {
    return context->first_message ? publish_some_messages(context, source) : (tinge_messages){NULL, 0, ""};
}
