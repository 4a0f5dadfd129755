// Reads and writes a file of cases. README.md describes the format.

#ifndef MESSAGES_CASE_FILE_H
#define MESSAGES_CASE_FILE_H

#include <tinge.h>

typedef struct Case {
    const char *written; // the case as the file has it, up to its messages
    const char *name;    // "FILE:LINE: TITLE"
    const char *verdict;
    const char *source;
    size_t source_length;
    const char *messages;
    tinge_check_options check_options;
    tinge_spirv_options spirv_options;
    tinge_override_value overrides[8];
    tinge_binding_remap remap;
} Case;

typedef struct CaseFile {
    const char *preface;
    Case cases[512];
    size_t count;
} CaseFile;

// The result is scratch memory.
CaseFile *read_case_file(const char *path);
void write_case_file(const CaseFile *file, const char *path);

#endif
