// --depfile: a rule for each input, as Make and Ninja read them.

#ifndef TINGE_CLI_DEPFILE_H
#define TINGE_CLI_DEPFILE_H

#include "jobs.h"

typedef struct Depfile {
    const char *path; // null if none is wanted
    Bytes text;
    Bytes targets; // these three are of the input at hand
    Bytes imports;
    Bytes import_rules;
    bool has_line_break; // in a path, which no rule can hold
} Depfile;

void add_target(Depfile *depfile, const char *path);
void add_imports(Depfile *depfile, const char *const *paths, size_t count);
void end_rule(Depfile *depfile, const char *input);
// Writes it if `status`, that of the run so far, is good. Returns the status of both.
Status finish_depfile(Depfile *depfile, Status status, Log *log);

#endif
