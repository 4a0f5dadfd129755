#include "promises.h"

#include <string.h>

static bool is_plain_text(const char *text) {
    for (; *text; text++)
        if (*text != '\n' && (uint8_t)*text < ' ')
            return false;
    return true;
}

static bool spans_offset(tinge_span span, size_t offset) {
    return span.offset <= offset && offset <= span.offset + span.length;
}

static const char *inspect_answer(const tinge_answer *answer, const char *source, size_t length,
                                  tinge_topic topic, size_t offset) {
    tinge_span span = answer->span;
    if (!is_plain_text(answer->detail) || !is_plain_text(answer->comment) || !is_plain_text(answer->name))
        return "an answer has a control character";
    if (span.utf16_offset > span.offset || span.utf16_length > span.length)
        return "a span is longer in UTF-16 than in bytes";
    if (topic == TINGE_ASK_DEFINITION)
        return span.length || answer->kind == TINGE_IS_MODULE ? NULL : "a definition has no name";
    if (span.offset + span.length > (topic == TINGE_ASK_SIGNATURES ? strlen(answer->detail) : length))
        return "a span lies outside its text";
    if (!spans_offset(answer->extent, span.offset) ||
        !spans_offset(answer->extent, span.offset + span.length))
        return "a name lies outside its declaration";
    if (topic == TINGE_ASK_HOVER || topic == TINGE_ASK_COMPLETIONS)
        return spans_offset(span, offset) ? NULL : "an answer is for another place";
    bool is_name = topic == TINGE_ASK_REFERENCES || topic == TINGE_ASK_SYMBOLS || topic == TINGE_ASK_TYPES;
    if (is_name &&
        (strlen(answer->name) != span.length || memcmp(source + span.offset, answer->name, span.length) != 0))
        return "a name is not what its span holds";
    return NULL;
}

const char *find_broken_promise(const char *source, size_t length, const tinge_check_options *options,
                                tinge_topic topic, size_t offset) {
    const tinge_output *output =
        tinge_ask(source, length, options, &(tinge_question){topic, .offset = (uint32_t)offset});
    const char *broken = NULL;
    if (output->status == TINGE_OUT_OF_MEMORY)
        broken = "a question ran out of memory";
    else if ((output->status == TINGE_OK) != (output->messages.count == 0))
        broken = "only a refused question has messages";
    else if (output->status != TINGE_OK && !strstr(output->messages.text, "too "))
        broken = "a question was refused, but for no limit";
    bool lists_itself = topic != TINGE_ASK_REFERENCES || !output->answer_count;
    for (size_t i = 0; i < output->answer_count && !broken; i++) {
        broken = inspect_answer(&output->answers[i], source, length, topic, offset);
        lists_itself |= spans_offset(output->answers[i].span, offset);
    }
    tinge_output_free(output);
    return broken ? broken : lists_itself ? NULL : "a name is not among its own references";
}
