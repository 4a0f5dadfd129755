// --depfile: a rule for each input, as Make and Ninja read them.

#ifndef TINGE_CLI_DEPFILE_H
#define TINGE_CLI_DEPFILE_H

#include "log.h"

typedef struct Rule {
    Bytes products;
    Bytes imports;
    Bytes import_rules;
    bool has_unfit_path; // which no rule can hold
} Rule;

typedef struct Depfile {
    Bytes text;
    bool has_unfit_path;
} Depfile;

// These do nothing with a null `rule`.
void add_product(Rule *rule, const char *path);
void add_imports(Rule *rule, const char *const *paths, size_t count);

// Also releases the rule.
void add_rule(Depfile *depfile, Rule *rule, const char *input);
Status write_depfile(const Depfile *depfile, const char *path, Log *log);

#endif
