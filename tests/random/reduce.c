#include "reduce.h"

#include <string.h>
#include <time.h>

// An outside compiler may take its whole time limit for each try.
enum { MOST_SECONDS = 30 };

typedef struct Reducer {
    Backend *backend;
    Program *program;
    tinge_driver driver;
    Fault fault;
    time_t deadline;
    bool has_shrunk;
} Reducer;

// Removing a statement may take away a declaration or a return that is needed.
static bool is_well_formed(const Program *program) {
    const char *source = print_program(program);
    const tinge_module *module = tinge_check(source, strlen(source), NULL);
    bool is_accepted = module->status == TINGE_OK;
    tinge_module_free(module);
    return is_accepted;
}

static bool still_fails(Reducer *reducer) {
    if (time(NULL) > reducer->deadline || !is_well_formed(reducer->program) || !interpret(reducer->program))
        return false;
    Fault fault = find_fault(reducer->backend, reducer->program, reducer->driver);
    if (fault.kind != reducer->fault.kind)
        return false;
    reducer->fault = fault;
    reducer->has_shrunk = true;
    return true;
}

static void reduce_block(Reducer *reducer, Block *block) {
    for (Statement **link = &block->first; *link;) {
        Statement *statement = *link;
        *link = statement->next;
        if (still_fails(reducer))
            continue;
        *link = statement;
        reduce_block(reducer, &statement->body);
        reduce_block(reducer, &statement->other);
        link = &statement->next;
    }
}

Fault reduce(Backend *backend, Program *program, tinge_driver driver, Fault fault) {
    Reducer reducer = {backend, program, driver, fault, time(NULL) + MOST_SECONDS, true};
    while (reducer.has_shrunk) {
        reducer.has_shrunk = false;
        for (size_t i = program->function_count; i-- > 0;)
            reduce_block(&reducer, &program->functions[i]->body);
    }
    return reducer.fault;
}
