// Messages as text, with colour or without, and as JSON.

#include "api/sink.h"
#include "tinge.h"

static const struct {
    char name[8];
    char color[8];
} severity_styles[] = {
    [TINGE_ERROR] = {"error", "\033[1;31m"},
    [TINGE_WARNING] = {"warning", "\033[1;35m"},
    [TINGE_INFO] = {"info", "\033[1;34m"},
    [TINGE_NOTE] = {"note", "\033[1;36m"},
};

static void put_diagnostic_text(Sink *sink, const tinge_diagnostic *diagnostic, bool has_color) {
    const char *bold = has_color ? "\033[0;1m" : "";
    const char *color = has_color ? severity_styles[diagnostic->severity].color : "";
    const char *line_end = has_color ? "\033[0m\n" : "\n";
    bool has_place = diagnostic->column != 0;
    if (has_place || (diagnostic->severity != TINGE_NOTE && *diagnostic->file_name)) {
        put_text(sink, bold);
        put_printable(sink, diagnostic->file_name);
        put_text(sink, ":");
        if (has_place) {
            put_number(sink, diagnostic->line);
            put_text(sink, ":");
            put_number(sink, diagnostic->column);
        }
        put_text(sink, " ");
    }
    put_text(sink, color);
    put_text(sink, severity_styles[diagnostic->severity].name);
    put_text(sink, ": ");
    put_text(sink, bold);
    put_printable(sink, diagnostic->text);
    put_text(sink, line_end);
    if (has_place) {
        put_text(sink, diagnostic->excerpt);
        put_text(sink, "\n");
        put_repeated(sink, ' ', diagnostic->caret_start);
        put_text(sink, color);
        put_repeated(sink, '^', diagnostic->caret_width);
        put_text(sink, line_end);
    }
    for (size_t i = 0; i < diagnostic->note_count; i++)
        put_diagnostic_text(sink, &diagnostic->notes[i], has_color);
}

static void put_diagnostic_number(Sink *sink, const char *key, uint32_t number) {
    put_text(sink, ",");
    put_json_string(sink, key);
    put_text(sink, ":");
    put_number(sink, number);
}

static void put_diagnostics_json(Sink *sink, const tinge_diagnostic *items, size_t count) {
    put_text(sink, "[");
    for (size_t i = 0; i < count; i++) {
        put_text(sink, i ? ",{\"severity\":" : "{\"severity\":");
        put_json_string(sink, severity_styles[items[i].severity].name);
        put_text(sink, ",\"text\":");
        put_json_string(sink, items[i].text);
        put_text(sink, ",\"file\":");
        put_json_string(sink, items[i].file_name);
        put_diagnostic_number(sink, "line", items[i].line);
        put_diagnostic_number(sink, "column", items[i].column);
        put_diagnostic_number(sink, "offset", items[i].offset);
        put_diagnostic_number(sink, "length", items[i].length);
        put_diagnostic_number(sink, "utf16_offset", items[i].utf16_offset);
        put_diagnostic_number(sink, "utf16_length", items[i].utf16_length);
        if (items[i].replacement) {
            put_text(sink, ",\"replacement\":");
            put_json_string(sink, items[i].replacement);
        }
        put_text(sink, ",\"notes\":");
        put_diagnostics_json(sink, items[i].notes, items[i].note_count);
        put_text(sink, "}");
    }
    put_text(sink, "]");
}

size_t tinge_format_messages(const tinge_messages *messages, tinge_message_format format, char *buffer,
                             size_t capacity) {
    Sink sink = {buffer, capacity, 0};
    if (format == TINGE_FORMAT_JSON)
        put_diagnostics_json(&sink, messages->items, messages->count);
    else
        for (size_t i = 0; i < messages->count; i++)
            put_diagnostic_text(&sink, &messages->items[i], format == TINGE_FORMAT_COLOR);
    return finish_sink(&sink);
}
