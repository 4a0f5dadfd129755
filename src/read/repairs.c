// SPIR-V asks that control flow be uniform around some operations, and WGSL asks that its analysis can prove
// it. So the text is checked as it is, and only what the checker objects to is changed for another attempt.

#include "read/repairs.h"

// The innermost at a message's place, or null.
static const WgslTrace *trace_at(Reader *reader, const WgslText *written, const Message *message,
                                 bool wants_routine) {
    for (const WgslTrace *trace = written->traces; trace < written->traces + written->trace_count; trace++) {
        reader->context->work_left--;
        if (message->span.offset >= trace->text.first && message->span.offset < trace->text.end &&
            (!wants_routine || trace->op == OP_REMOVED))
            return trace;
    }
    return NULL;
}

static bool add_repair(Reader *reader, uint32_t at, uint32_t repair) {
    uint32_t *repairs = map_value(reader->context, reader->repairs, at);
    bool is_new = !(*repairs & repair);
    *repairs |= repair;
    return is_new;
}

// The last note on a barrier shows the value that may vary.
static bool repair_varying_load(Reader *reader, const WgslText *written, const Message *message) {
    const WgslTrace *source = NULL;
    for (const Message *note = message->next; note && note->severity == TINGE_NOTE; note = note->next)
        source = note->span.offset == NOWHERE ? source : trace_at(reader, written, note, false);
    uint32_t opcode = source && (source->op == OP_LOAD || source->op == OP_ATOMIC_LOAD)
                          ? opcode_at(reader, source->origin)
                          : SpvOpNop;
    const SpirvEntity *root =
        opcode == SpvOpLoad || opcode == SpvOpAtomicLoad ? entity_in(reader, source->origin, 3)->root : NULL;
    if (!root || opcode_at(reader, root->at) != SpvOpVariable)
        return false;
    if (word_in(reader, root->at, 3) == SpvStorageClassWorkgroup)
        return add_repair(reader, source->origin, REPAIR_UNIFORM_LOAD);
    return !(root->uses & (USED_TO_WRITE | USED_ATOMICALLY)) &&
           add_repair(reader, root->at, REPAIR_READ_ONLY);
}

static Collective collective_of(const WgslTrace *trace) {
    return trace && is_builtin_op(trace->op) ? (Collective)builtin_of(trace->op)->collective : NOT_COLLECTIVE;
}

// In each function that has such an operation.
static bool turn_off_everywhere(Reader *reader, const WgslText *written, uint32_t collectives) {
    bool is_changed = false;
    uint32_t found = 0;
    for (const WgslTrace *trace = written->traces; trace < written->traces + written->trace_count; trace++) {
        found |= collectives & 1U << collective_of(trace);
        if (trace->op != OP_REMOVED)
            continue;
        for (; found; found &= found - 1)
            is_changed |= add_repair(reader, trace->origin, 1U << trailing_zeros(found));
    }
    return is_changed;
}

bool find_repairs(Reader *reader, const WgslText *written, bool is_last_chance) {
    bool is_changed = false;
    uint32_t failed = 0;
    for (const Message *message = reader->context->first_message; message; message = message->next) {
        if (message->severity == TINGE_NOTE || message->span.offset == NOWHERE)
            continue;
        Collective collective = collective_of(trace_at(reader, written, message, false));
        if (collective == BARRIER) {
            is_changed |= repair_varying_load(reader, written, message);
        } else if (collective != NOT_COLLECTIVE) {
            failed |= 1U << collective;
            is_changed |=
                add_repair(reader, trace_at(reader, written, message, true)->origin, 1U << collective);
        }
    }
    for (uint32_t i = 0; !is_changed && reader->context->error_count && i < reader->entries.count; i++)
        if (reader->entries.items[i].hides_name)
            is_changed = add_repair(reader, reader->entries.items[i].at, REPAIR_NAME);
    return (is_last_chance && turn_off_everywhere(reader, written, failed)) || is_changed;
}

void restate_messages(Reader *reader, const WgslText *written) {
    for (Message *message = reader->context->first_message; message; message = message->next) {
        if (message->span.offset == NOWHERE)
            continue;
        const WgslTrace *trace =
            reader->context->work_left > 0 ? trace_at(reader, written, message, false) : NULL;
        const char *text = message->text;
        if (trace)
            text =
                format_text(reader->context, "%s (%s%s)", text, trace->op == OP_REMOVED ? "within the " : "",
                            describe_instruction(reader, trace->origin));
        message->text = message->severity == TINGE_ERROR
                            ? format_text(reader->context, "the module breaks a rule of WGSL: %s", text)
                            : text;
        message->span = NO_SPAN;
    }
}
