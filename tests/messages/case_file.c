#include "case_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../run/support.h"

#define CASE_MARK "=== "
#define OPTION_MARK "%% "
#define MESSAGES_MARK "---\n"

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *next_line(const char *text) {
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

// The first line from `text` on that starts with `mark`, or the end.
static const char *find_mark(const char *text, const char *mark) {
    while (*text && !starts_with(text, mark))
        text = next_line(text);
    return text;
}

static char *text_between(const char *start, const char *end) {
    return scratch_text("%.*s", (int)(end - start), start);
}

static uint32_t read_number(char **text) {
    uint32_t number = (uint32_t)strtoul(*text, text, 10);
    *text += **text != '\0';
    return number;
}

static void read_option(Case *test, char *name) {
    tinge_spirv_options *spirv = &test->spirv_options;
    char *value = name + strcspn(name, " ");
    if (*value)
        *value++ = '\0';
    if (strcmp(name, "wgpu") == 0) {
        test->check_options.wgpu = true;
    } else if (strcmp(name, "experimental") == 0) {
        test->check_options.experimental = true;
    } else if (strcmp(name, "language-features") == 0) {
        test->check_options.language_features = value;
    } else if (strcmp(name, "entry-point") == 0) {
        spirv->entry_point = value;
    } else if (strcmp(name, "override") == 0 && strchr(value, '=')) {
        char *sign = strchr(value, '=');
        *APPEND(test->overrides, spirv->override_count) =
            (tinge_override_value){text_between(value, sign), strtod(sign + 1, NULL)};
        spirv->overrides = test->overrides;
    } else if (strcmp(name, "remap") == 0) {
        test->remap.from.group = read_number(&value);
        test->remap.from.binding = read_number(&value);
        test->remap.to.group = read_number(&value);
        test->remap.to.binding = read_number(&value);
        spirv->remaps = &test->remap;
        spirv->remap_count = 1;
    } else if (strcmp(name, "target") == 0) {
        spirv->target = (tinge_target)read_number(&value);
    } else if (strcmp(name, "spirv-version") == 0) {
        spirv->spirv_version = read_number(&value);
    } else if (strcmp(name, "spec-constants") == 0) {
        spirv->spec_constants = true;
    } else if (strcmp(name, "combine-samplers") == 0) {
        spirv->combine_samplers = true;
    } else {
        fatal("%s: unknown option '%s'", test->name, name);
    }
}

// WGSL has no use for a backslash, so `\xNN` can stand for any byte.
static void read_source(Case *test, const char *at, const char *end) {
    char *source = scratch((size_t)(end - at) + 1);
    for (test->source = source; at < end; test->source_length++) {
        bool is_escape = end - at >= 4 && starts_with(at, "\\x");
        source[test->source_length] =
            (char)(is_escape ? strtol(text_between(at + 2, at + 4), NULL, 16) : *at);
        at += is_escape ? 4 : 1;
    }
}

static void read_case(Case *test, const char *text, const char *place) {
    const char *verdict = text + strlen(CASE_MARK);
    const char *colon = verdict + strcspn(verdict, ":\n");
    const char *line = next_line(text);
    if (*colon != ':')
        fatal("%s: a case starts with '" CASE_MARK "VERDICT: TITLE'", place);
    test->verdict = text_between(verdict, colon);
    test->name = scratch_text("%s%s", place, text_between(colon, line - 1));
    for (; starts_with(line, OPTION_MARK); line = next_line(line))
        read_option(test, text_between(line + strlen(OPTION_MARK), line + strcspn(line, "\n")));
    const char *mark = find_mark(line, MESSAGES_MARK);
    read_source(test, line, mark);
    test->written = text_between(text, mark);
    test->messages = next_line(mark);
}

static const char *read_text(const char *path) {
    enum { LARGEST_FILE = 1 << 20 };
    char *text = scratch(LARGEST_FILE + 1);
    FILE *stream = fopen(path, "rb");
    if (!stream || fread(text, 1, LARGEST_FILE, stream) == LARGEST_FILE || fclose(stream) != 0)
        fatal("cannot read %s", path);
    return text;
}

CaseFile *read_case_file(const char *path) {
    CaseFile *file = scratch(sizeof *file);
    const char *text = read_text(path);
    const char *start = find_mark(text, CASE_MARK);
    file->preface = text_between(text, start);
    for (unsigned line = 1; *start;) {
        for (; text < start; text = next_line(text))
            line++;
        const char *next = find_mark(next_line(start), CASE_MARK);
        const char *end = next;
        while (end[-1] == '\n' && end[-2] == '\n')
            end--;
        read_case(APPEND(file->cases, file->count), text_between(start, end),
                  scratch_text("%s:%u", path, line));
        start = next;
    }
    if (!file->count)
        fatal("%s has no cases", path);
    return file;
}

void write_case_file(const CaseFile *file, const char *path) {
    FILE *stream = fopen(path, "wb");
    if (!stream)
        fatal("cannot write %s", path);
    fputs(file->preface, stream);
    for (const Case *test = file->cases; test < file->cases + file->count; test++)
        fprintf(stream, "%s%s%s%s", test == file->cases ? "" : "\n", test->written,
                *test->messages ? MESSAGES_MARK : "", test->messages);
    if (fclose(stream) != 0)
        fatal("cannot write %s", path);
}
