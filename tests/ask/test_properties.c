// For each file that is named: every prefix and every place gets an answer, also after seeded damage; and
// renaming anything by its references leaves the SPIR-V as it was.

#include <ctype.h>
#include <stdlib.h>

#include "case_file.h"
#include "promises.h"

static unsigned failures;
static unsigned renamings;

static void ask_at(const CaseFile *file, const char *text, size_t length, tinge_topic topic, size_t offset) {
    const char *broken = find_broken_promise(text, length, &file->options, topic, offset);
    if (broken && failures++ < 5)
        printf("%s, for topic %d at %zu of:\n%.*s\n", broken, (int)topic, offset, (int)length, text);
}

static void ask_while_typing(const CaseFile *file) {
    for (size_t length = 0; length <= file->root.length; length++) {
        ask_at(file, file->root.text, length, TINGE_ASK_COMPLETIONS, length);
        ask_at(file, file->root.text, length, (tinge_topic)(length % TOPIC_COUNT), length);
        for (tinge_topic topic = TINGE_ASK_HOVER; topic <= TINGE_ASK_SIGNATURES; topic++)
            ask_at(file, file->root.text, file->root.length, topic, length);
    }
}

static size_t next_random(uint32_t *state, size_t bound) {
    *state = *state * 1664525 + 1013904223;
    return (*state >> 8) % bound;
}

// One stretch takes the place of another.
static void ask_after_damage(const CaseFile *file) {
    enum { ROUNDS = 1000, LONGEST = 24 };
    const char *text = file->root.text;
    size_t length = file->root.length;
    char *damaged = scratch(length + LONGEST);
    for (uint32_t round = 0, state = 1; round < ROUNDS && length > LONGEST; round++) {
        size_t place = next_random(&state, length - LONGEST);
        size_t lost = next_random(&state, LONGEST);
        size_t gained = next_random(&state, LONGEST);
        memcpy(damaged, text, place);
        memcpy(damaged + place, text + next_random(&state, length - LONGEST), gained);
        memcpy(damaged + place + gained, text + place + lost, length - place - lost);
        ask_at(file, damaged, length + gained - lost, (tinge_topic)(round % TOPIC_COUNT), place + gained);
    }
}

static const tinge_output *compile_nameless(const char *text, size_t length,
                                            const tinge_check_options *options) {
    return tinge_compile(text, length, options, &(tinge_spirv_options){.strip_names = true});
}

static void expect_same_words(const CaseFile *file, const char *renamed, size_t length, const char *name) {
    tinge_check_options options = file->options;
    for (options.flag_count = 0; options.flag_count <= (options.tree != NULL); options.flag_count++) {
        const tinge_output *before = compile_nameless(file->root.text, file->root.length, &options);
        const tinge_output *after = compile_nameless(renamed, length, &options);
        renamings += before->status == TINGE_OK;
        // An entry point's name stays in the words.
        bool may_differ = after->status == TINGE_OK && strstr(file->root.text, scratch_text("fn %s(", name));
        if (before->status == TINGE_OK && !may_differ &&
            (after->word_count != before->word_count ||
             memcmp(after->words, before->words, 4 * after->word_count) != 0) &&
            failures++ < 5)
            printf("renaming '%s' changes the shader:\n%s", name, after->messages.text);
        tinge_output_free(before);
        tinge_output_free(after);
    }
}

static void rename_at(const CaseFile *file, size_t offset) {
    const char *text = file->root.text;
    tinge_question question = {TINGE_ASK_DEFINITION, .offset = (uint32_t)offset};
    const tinge_output *definition = tinge_ask(text, file->root.length, &file->options, &question);
    if (definition->answer_count && definition->answers->span.offset == offset &&
        strcmp(definition->answers->file_name, "main.wesl") == 0 &&
        definition->answers->kind != TINGE_IS_MODULE) {
        question.topic = TINGE_ASK_REFERENCES;
        const tinge_output *references = tinge_ask(text, file->root.length, &file->options, &question);
        char *renamed = memcpy(scratch(file->root.length), text, file->root.length);
        for (size_t i = 0; i < references->answer_count; i++)
            renamed[references->answers[i].span.offset] = 'Q';
        // Unless the new name is taken.
        if (!strstr(text, scratch_text("Q%s", definition->answers->name + 1)))
            expect_same_words(file, renamed, file->root.length, definition->answers->name);
        tinge_output_free(references);
    }
    tinge_output_free(definition);
}

int main(int count, char **arguments) {
    for (int i = 1; i < count; i++) {
        CaseFile file = open_case_file(arguments[i]);
        ask_while_typing(&file);
        ask_after_damage(&file);
        for (size_t at = 1; at < file.root.length; at++)
            if (isalpha((uint8_t)file.root.text[at]) && !isalnum((uint8_t)file.root.text[at - 1]))
                rename_at(&file, at);
        tinge_tree_free(file.options.tree);
        release_scratch();
    }
    printf("%u renamings, %u failures\n", renamings, failures);
    return renamings && !failures ? EXIT_SUCCESS : EXIT_FAILURE;
}
