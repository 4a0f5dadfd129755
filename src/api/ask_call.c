// The API's call for editors.

#include "api/call.h"
#include "api/places.h"
#include "api/sink.h"
#include "ask/ask.h"
#include "base/lines.h"
#include "base/text.h"

static uint32_t utf16_units(Character character) {
    return character.length == 4 ? 2 : 1;
}

// In the linked source; NOWHERE if the file is no part of the program.
static uint32_t offset_of_question(const Source *source, const tinge_question *question) {
    uint32_t number = 0;
    while (question->file_name && number < source->file_count &&
           strcmp(source->parts[number].name, question->file_name) != 0)
        number++;
    if (number == source->file_count)
        return NOWHERE;
    SourcePart file = source->parts[number];
    uint32_t offset = question->counts_utf16 ? 0 : question->offset;
    for (uint32_t units = 0; question->counts_utf16 && units < question->offset && offset < file.length;) {
        Character character = character_at(source->text + file.start + offset);
        offset += character.length;
        units += utf16_units(character);
    }
    return file.start + min_u32(offset, file.length);
}

// What could drive a terminal, or is not UTF-8, becomes a space or a '?'.
static const char *keep_readable(Context *keeper, const char *text) {
    char *copy = (char *)copy_text(keeper, text ? text : "", text ? strlen(text) : 0);
    for (char *at = copy; *at;) {
        Character character = character_at((const uint8_t *)at);
        if (!character.is_printable && *at != '\n')
            memset(at, *at == '\t' ? ' ' : '?', character.length);
        at += character.length;
    }
    return copy;
}

static uint32_t count_utf16(const char *text, uint32_t length) {
    uint32_t units = 0;
    for (uint32_t at = 0; at < length; at += character_at((const uint8_t *)text + at).length)
        units += utf16_units(character_at((const uint8_t *)text + at));
    return units;
}

static tinge_span span_in_text(const char *text, Span span) {
    if (!span.length)
        return (tinge_span){0};
    return (tinge_span){span.offset, span.length, count_utf16(text, span.offset),
                        count_utf16(text + span.offset, span.length)};
}

static tinge_span span_in_file(const Source *source, const TextPlace ends[2]) {
    return (tinge_span){ends[0].offset - source->parts[ends[0].file].start, ends[1].offset - ends[0].offset,
                        ends[0].utf16_offset, ends[1].utf16_offset - ends[0].utf16_offset};
}

// Four for each: the ends of its span and of its extent.
static const TextPlace *place_answers(Call *call, Answers answers) {
    TextPlace *places = NEW_ARRAY(&call->work, TextPlace, 4 * answers.count);
    TextPlace **list = NEW_ARRAY(&call->work, TextPlace *, 4 * answers.count);
    for (uint32_t i = 0; i < 4 * answers.count; i++) {
        const Answer *answer = &answers.items[i / 4];
        Span span = i & 2 && answer->extent.length ? answer->extent : answer->span;
        places[i].offset = span.offset + (i & 1 ? span.length : 0);
        list[i] = &places[i];
    }
    find_places(&call->source, list, 4 * (size_t)answers.count);
    return places;
}

static void publish_answers(Call *call, Answers answers, bool are_signatures) {
    Context *keeper = &call->keeper;
    const Source *source = &call->source;
    const TextPlace *places = are_signatures ? NULL : place_answers(call, answers);
    const char **file_names = NEW_ZEROED(&call->work, const char *, source->file_count);
    tinge_answer *kept = NEW_ARRAY(keeper, tinge_answer, answers.count);
    for (size_t i = 0; i < answers.count; i++) {
        const Answer *answer = &answers.items[i];
        uint32_t file = places ? places[4 * i].file : 0;
        if (!file_names[file])
            file_names[file] = copy_text(keeper, source->parts[file].name, strlen(source->parts[file].name));
        kept[i] = (tinge_answer){answer->kind, copy_text(keeper, answer->name, strlen(answer->name)),
                                 keep_readable(keeper, answer->detail),
                                 keep_readable(keeper, answer->comment), .file_name = file_names[file]};
        kept[i].span =
            places ? span_in_file(source, &places[4 * i]) : span_in_text(kept[i].detail, answer->span);
        kept[i].extent = places ? span_in_file(source, &places[4 * i + 2]) : kept[i].span;
    }
    call->result->seen.output.answers = kept;
    call->result->seen.output.answer_count = answers.count;
}

typedef struct QuestionFocus {
    Focus focus;
    const tinge_question *question;
} QuestionFocus;

static uint32_t find_question(const Focus *focus, const Source *source) {
    return offset_of_question(source, ((const QuestionFocus *)focus)->question);
}

static void answer_question(Call *call) {
    static const tinge_question first_topic = {0};
    const tinge_question *question = call->arguments ? call->arguments : &first_topic;
    call->work.is_tolerant = true;
    QuestionFocus focus = {{question->topic <= TINGE_ASK_SIGNATURES ? find_question : NULL,
                            .keeps_all = question->topic == TINGE_ASK_REFERENCES},
                           question};
    Survey *survey = take_survey(&call->work, call->check_options, !call->text, &call->source, &focus.focus);
    Answers answers = answer_topic(survey, question->topic, offset_of_question(&call->source, question));
    end_tolerance(&call->work);
    publish_answers(call, answers, question->topic == TINGE_ASK_SIGNATURES);
}

const tinge_output *tinge_ask(const char *source, size_t length, const tinge_check_options *options,
                              const tinge_question *question) {
    return &run_call(&(Call){source, length, options, .arguments = question, .step = answer_question,
                             .like_length = 3 * length, .is_unchecked = true})
                ->seen.output;
}
