// Numbers, lines and asides.

#include "text/scribe.h"

void say_number(Scribe *scribe, uint32_t number) {
    char digits[10];
    uint32_t first = sizeof digits;
    do
        digits[--first] = (char)('0' + number % 10);
    while (number /= 10);
    say_name(scribe, (Name){digits + first, (uint32_t)sizeof digits - first});
}

// Past a screen's width, more would help nobody.
void begin_line(Scribe *scribe) {
    enum { INDENT_WIDTH = 2, WIDEST_INDENT = 64 };
    Chars *out = scribe->out;
    RESERVE(scribe->context, *out, (uint32_t)WIDEST_INDENT);
    memset(out->items + out->count, ' ', WIDEST_INDENT);
    out->count += min_u32(scribe->indent * INDENT_WIDTH, WIDEST_INDENT);
}

void say_line(Scribe *scribe, const char *text) {
    begin_line(scribe);
    say(scribe, text);
    say_char(scribe, '\n');
}

void begin_aside(Scribe *scribe, Aside *aside) {
    *aside = (Aside){.outer = scribe->out, .outer_indent = scribe->indent};
    scribe->out = &aside->text;
    scribe->indent = 0;
    RESERVE(scribe->context, aside->text, 64U);
}

static void leave_aside(Scribe *scribe, Aside *aside) {
    scribe->out = aside->outer;
    scribe->indent = aside->outer_indent;
    RELEASE_ARRAY(scribe->context, aside->text);
}

void end_aside_in(Scribe *scribe, Aside *aside, Section section) {
    scribe->out = &scribe->sections[section];
    say_name(scribe, (Name){aside->text.items, aside->text.count});
    leave_aside(scribe, aside);
}

Name end_aside(Scribe *scribe, Aside *aside) {
    Name text = {copy_text(scribe->context, aside->text.items, aside->text.count), aside->text.count};
    leave_aside(scribe, aside);
    return text;
}
