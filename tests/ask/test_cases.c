// Asks the questions of each case, and compares the answers with those below them.

#include <stdlib.h>

#include "case_file.h"
#include "promises.h"

static const char *const topics[TOPIC_COUNT] = {"hover",      "definition", "references", "completions",
                                                "signatures", "symbols",    "types",      "removed"};
static const char *const kinds[] = {"code",      "function",  "struct",    "type",   "var",     "let",
                                    "const",     "override",  "parameter", "member", "swizzle", "builtin",
                                    "enumerant", "attribute", "keyword",   "module", "folder"};

// "a.^b" is the place after the dot in the only "a.b".
static uint32_t find_place(const CaseFile *file, const char *pattern) {
    const char *caret = strchr(pattern, '^');
    if (!caret)
        return 0;
    const char *wanted = scratch_text("%.*s%s", (int)(caret - pattern), pattern, caret + 1);
    const char *source = scratch_text("%.*s", (int)file->root.length, file->root.text);
    const char *found = strstr(source, wanted);
    if (!found || strstr(found + 1, wanted))
        fatal("'%s' must be in the source once", wanted);
    return (uint32_t)(found - source + (caret - pattern));
}

static void print_place(FILE *out, const CaseFile *file, const tinge_answer *answer) {
    if (strcmp(answer->file_name, "main.wesl") != 0) {
        fprintf(out, "%s@%u ", answer->file_name, answer->span.offset);
        return;
    }
    unsigned line = 1;
    unsigned start = 0;
    for (unsigned at = 0; at < answer->span.offset; at++)
        if (file->root.text[at] == '\n') {
            line++;
            start = at + 1;
        }
    fprintf(out, "%u:%u ", line, answer->span.offset - start + 1);
}

static void print_answer(FILE *out, const CaseFile *file, tinge_topic topic, const tinge_answer *answer) {
    const char *detail = answer->detail;
    int start = (int)answer->span.offset;
    int length = (int)answer->span.length;
    if (topic == TINGE_ASK_SIGNATURES) {
        fprintf(out, "%.*s%s%.*s%s%s\n", start, detail, length ? "«" : "", length, detail + start,
                length ? "»" : "", detail + start + length);
    } else if (topic == TINGE_ASK_HOVER) {
        fprintf(out, "%s\n%s%s", detail, answer->comment, *answer->comment ? "\n" : "");
    } else if (topic == TINGE_ASK_REMOVED) {
        fprintf(out, "%.*s\n", length, file->root.text + start);
    } else {
        print_place(out, file, answer);
        fprintf(out, "%s %s%s%s\n", kinds[answer->kind], answer->name, topic == TINGE_ASK_TYPES ? ": " : "",
                topic == TINGE_ASK_TYPES ? detail : "");
    }
}

// On one line. Of WGSL's own names, which are many, only a few stand for all.
static void print_completions(FILE *out, const tinge_output *output) {
    bool has_keywords = false;
    for (size_t i = 0; i < output->answer_count; i++) {
        const tinge_answer *answer = &output->answers[i];
        has_keywords |= answer->kind == TINGE_IS_KEYWORD;
        bool is_sample = strstr(" abs f16 i64 let rayQueryProceed ", scratch_text(" %s ", answer->name));
        bool is_own = answer->kind == TINGE_IS_BUILTIN || answer->kind == TINGE_IS_KEYWORD ||
                      (answer->kind == TINGE_IS_TYPE && strncmp(answer->detail, "alias", 5) != 0) ||
                      (answer->kind == TINGE_IS_ENUMERANT && *answer->detail);
        if (!is_own || is_sample)
            fprintf(out, answer->kind == TINGE_IS_FOLDER ? "[%s] " : "%s ", answer->name);
    }
    fputs(has_keywords ? "...\n" : ".\n", out);
}

static void answer_line(FILE *out, const CaseFile *file, const char *line) {
    tinge_question question = {.offset =
                                   find_place(file, line + strcspn(line, " ") + (strchr(line, ' ') != NULL))};
    while (strncmp(line, topics[question.topic], strlen(topics[question.topic])) != 0)
        if ((int)++question.topic == TOPIC_COUNT)
            fatal("unknown topic in '%s'", line);
    const tinge_output *output = tinge_ask(file->root.text, file->root.length, &file->options, &question);
    fprintf(out, "> %s\n%s", line, output->messages.text);
    if (question.topic == TINGE_ASK_COMPLETIONS)
        print_completions(out, output);
    for (size_t i = 0; question.topic != TINGE_ASK_COMPLETIONS && i < output->answer_count; i++)
        print_answer(out, file, question.topic, &output->answers[i]);
    tinge_output_free(output);
}

static bool run_case(const char *path, bool records) {
    CaseFile file = open_case_file(path);
    FILE *out = tmpfile();
    if (!out)
        fatal("cannot make a temporary file");
    for (const char *line = file.questions; *line; line += strcspn(line, "\n") + (strchr(line, '\n') != NULL))
        if (*line == '>')
            answer_line(out, &file, scratch_text("%.*s", (int)strcspn(line + 2, "\n"), line + 2));
    tinge_tree_free(file.options.tree);
    rewind(out);
    size_t size;
    const char *given = read_and_close(out, "the answers", &size);
    if (strcmp(given, file.questions) == 0)
        return true;
    out = records ? fopen(path, "wb") : stdout;
    if (!out)
        fatal("cannot write %s", path);
    if (records)
        return fprintf(out, "%.*s%s", (int)(file.questions - file.text), file.text, given) > 0 &&
               fclose(out) == 0;
    printf("%s has other answers:\n%s\n", path, given);
    return false;
}

int main(int count, char **arguments) {
    bool records = count > 1 && strcmp(arguments[1], "--record") == 0;
    bool passes = count > 1 + records;
    for (int i = 1 + records; i < count; i++) {
        passes &= run_case(arguments[i], records);
        release_scratch();
    }
    return passes ? EXIT_SUCCESS : EXIT_FAILURE;
}
