// Numbers, lines and asides.

#include "text/scribe.h"

// Text can outgrow its source without end, as when a long path is written at each use of a pointer. So text
// costs work, which is paid for here, off the hot path.
NOINLINE void grow_text(Scribe *scribe, uint32_t extra) {
    enum { BYTES_PER_STEP = 2 };
    uint32_t paid = scribe->out->capacity;
    RESERVE(scribe->context, *scribe->out, extra);
    spend_work(scribe->context, (scribe->out->capacity - paid) / BYTES_PER_STEP, "writing out its text");
}

void say_number(Scribe *scribe, uint32_t number) {
    if (number < 10) {
        say_char(scribe, (char)('0' + number));
        return;
    }
    char digits[MOST_DECIMAL_DIGITS];
    say_name(scribe, digits_before(digits + sizeof digits, number));
}

// Past a screen's width, more would help nobody.
void begin_line(Scribe *scribe) {
    enum { WIDEST_INDENT = 64 };
    Chars *out = text_with_room(scribe, WIDEST_INDENT);
    memset(out->items + out->count, ' ', WIDEST_INDENT);
    out->count += min_u32(scribe->indent * (scribe->language.has_wide_indent ? 4 : 2), WIDEST_INDENT);
}

void say_line(Scribe *scribe, const char *text) {
    begin_line(scribe);
    say(scribe, text);
    say_char(scribe, '\n');
}

Name padded_copy(Scribe *scribe, Name name) {
    char *text = NEW_ARRAY(scribe->context, char, name.length + NAME_PADDING);
    memcpy(text, name.text, name.length);
    memset(text + name.length, 0, NAME_PADDING);
    return (Name){text, name.length};
}

void begin_aside(Scribe *scribe, Aside *aside) {
    *aside = (Aside){scribe->asides.count, scribe->out, scribe->indent};
    scribe->out = &scribe->asides;
    scribe->indent = 0;
}

Name text_aside(Scribe *scribe, const Aside *aside) {
    RESERVE(scribe->context, scribe->asides, (uint32_t)NAME_PADDING);
    return (Name){scribe->asides.items + aside->start, scribe->asides.count - aside->start};
}

void drop_aside(Scribe *scribe, Aside *aside) {
    scribe->out = aside->outer;
    scribe->indent = aside->outer_indent;
    scribe->asides.count = aside->start;
}

void end_aside_in(Scribe *scribe, Aside *aside, Section section) {
    scribe->out = &scribe->sections[section];
    say_name(scribe, text_aside(scribe, aside));
    drop_aside(scribe, aside);
}

Name end_aside(Scribe *scribe, Aside *aside) {
    Name said = text_aside(scribe, aside);
    char *text = NEW_ARRAY(scribe->context, char, said.length + NAME_PADDING);
    copy_padded(text, said);
    text[said.length] = '\0';
    drop_aside(scribe, aside);
    return (Name){text, said.length};
}
