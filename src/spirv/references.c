#include "spirv/writer.h"

static RoutineReferences *references_at_hand(Writer *writer) {
    return &writer->references.routines.items[writer->routine->index];
}

// Sets the mark, and says whether that changed it.
static bool renew_mark(uint32_t *mark, uint32_t routine) {
    bool is_new = *mark != routine + 1;
    *mark = routine + 1;
    return is_new;
}

void start_references(Writer *writer) {
    References *references = &writer->references;
    EXTEND_ZEROED(writer->context, references->routines, writer->program->routine_count);
    references_at_hand(writer)->variables = (Range){references->variables.count, references->variables.count};
    references_at_hand(writer)->callees = (Range){references->callees.count, references->callees.count};
}

void refer_to_variable(Writer *writer, uint32_t variable) {
    References *references = &writer->references;
    EXTEND_ZEROED(writer->context, references->marks, writer->program->variables.count);
    if (!renew_mark(&references->marks.items[variable].last_routine, writer->routine->index))
        return;
    PUSH(writer->context, references->variables, variable);
    references_at_hand(writer)->variables.end++;
}

void refer_to_callee(Writer *writer, uint32_t callee) {
    PUSH(writer->context, writer->references.callees, callee);
    references_at_hand(writer)->callees.end++;
}

void list_referenced_variables(Writer *writer, const ProgramEntry *entry, Words *interface) {
    References *references = &writer->references;
    Words *pending = &references->pending;
    PUSH(writer->context, *pending, entry->routine);
    while (pending->count) {
        const RoutineReferences *routine = &references->routines.items[pending->items[--pending->count]];
        Range variables = routine->variables;
        Range callees = routine->callees;
        spend_work(writer->context, (variables.end - variables.first) + (callees.end - callees.first),
                   "listing each entry point's variables");
        for (uint32_t i = variables.first; i < variables.end; i++) {
            uint32_t variable = references->variables.items[i];
            if (renew_mark(&references->marks.items[variable].last_entry, entry->routine))
                PUSH(writer->context, *interface, writer->variables.ids.items[variable]);
        }
        for (uint32_t i = callees.first; i < callees.end; i++) {
            uint32_t callee = references->callees.items[i];
            if (renew_mark(&references->routines.items[callee].last_entry, entry->routine))
                PUSH(writer->context, *pending, callee);
        }
    }
}
