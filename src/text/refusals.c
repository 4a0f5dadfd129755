// Lowered code has no places, so a refusal looks for its own in the checked code.

#include "text/refusals.h"
#include "ir/spelling.h"

void refuse_at(Scribe *scribe, Span span, const char *what) {
    refuse(scribe->context, span, "%s cannot be written for %s", what, scribe->language.target_name);
}

static Span entry_span(const Scribe *scribe) {
    const Module *module = scribe->program->module;
    return name_span(module, function_name(module, sole_entry(scribe)->source->function));
}

// For a scalar, any type that is made of it.
static bool holds_type(const Scribe *scribe, TypeId whole, TypeId wanted) {
    const Type *type = type_at(scribe->pool, whole);
    spend_work(scribe->context, 1, "finding what its target lacks");
    if (whole == wanted || (type->element && holds_type(scribe, type->element, wanted)))
        return true;
    for (uint32_t i = 0; type->kind == KIND_STRUCT && i < type->count; i++)
        if (holds_type(scribe, part_type(scribe->pool, whole, i), wanted))
            return true;
    return false;
}

// Of this op, unless it is OP_REMOVED; else of this type.
static const Inst *first_use_in(const Scribe *scribe, uint32_t function, Op op, TypeId type) {
    const Module *module = scribe->program->module;
    Range insts = module->functions.items[function].insts;
    for (uint32_t at = insts.first + 1; at < insts.end; at++) {
        const Inst *inst = &module->code.insts.items[at];
        if (op == OP_REMOVED ? holds_type(scribe, inst->type, type) : inst->op == op)
            return inst;
    }
    return NULL;
}

// The routine at hand comes first.
static Span first_use(const Scribe *scribe, Op op, TypeId type) {
    const Program *program = scribe->program;
    const Inst *found =
        scribe->routine
            ? first_use_in(scribe, program->routine_functions.items[scribe->routine->index], op, type)
            : NULL;
    uint32_t cursor = 0;
    for (const Declaration *used; !found && (used = next_reached(program->module, sole_entry(scribe)->source,
                                                                 DECLARES_FUNCTION, &cursor)) != NULL;)
        found = first_use_in(scribe, used->index, op, type);
    return found ? span_at(found->offset) : entry_span(scribe);
}

void refuse_operation(Scribe *scribe, Op op, const char *what) {
    refuse_at(scribe, first_use(scribe, op, TYPE_VOID),
              what ? what : format_text(scribe->context, "'%s'", op_name(op)));
}

void refuse_type(Scribe *scribe, TypeId type, const char *what) {
    const Module *module = scribe->program->module;
    if (!what)
        what = format_text(scribe->context, "'%s'", spell_type(scribe->context, scribe->pool, type));
    uint32_t cursor = 0;
    for (const Declaration *used;
         (used = next_reached(module, sole_entry(scribe)->source, DECLARES_GLOBAL, &cursor)) != NULL;)
        if (holds_type(scribe, module->globals.items[used->index].type, type))
            refuse_at(scribe, name_span(module, used->name), what);
    refuse_at(scribe, first_use(scribe, OP_REMOVED, type), what);
}

void refuse_routine(Scribe *scribe, const char *what) {
    const Program *program = scribe->program;
    Name name = function_name(program->module, program->routine_functions.items[scribe->routine->index]);
    refuse_at(scribe, name_span(program->module, name), what);
}

// A variable that stands for one of the source's has that one's name.
void refuse_variable(Scribe *scribe, uint32_t variable, const char *what) {
    const Module *module = scribe->program->module;
    Name name = scribe->program->variables.items[variable].name;
    for (uint32_t i = 0; i < module->globals.count; i++)
        if (declared_name(module, module->globals.items[i].declaration).text == name.text)
            refuse_at(scribe, name_span(module, name), what);
    refuse_at(scribe, entry_span(scribe), what);
}

// An input that lowering has added has no place of its own.
void refuse_stage_variable(Scribe *scribe, const StageVariable *variable, const char *what) {
    const Module *module = scribe->program->module;
    Range inputs = sole_entry(scribe)->source->inputs;
    uint32_t offset = variable->io.offset;
    for (uint32_t i = inputs.first; !offset && i < inputs.end; i++) {
        const Io *io = &module->stage_values.items[i].io;
        if (io->kind == variable->io.kind && io->number == variable->io.number)
            offset = io->offset;
    }
    refuse_at(scribe, offset ? span_at(offset) : entry_span(scribe), what);
}

bool forces_early_tests(Scribe *scribe) {
    if (sole_entry(scribe)->source->early_tests != TESTS_FORCED)
        return false;
    for (uint32_t i = 0; i < scribe->program->stage_variables.count; i++)
        if (is_builtin(&scribe->program->stage_variables.items[i], BUILTIN_FRAG_DEPTH))
            refuse_stage_variable(scribe, &scribe->program->stage_variables.items[i],
                                  "'frag_depth' with '@early_depth_test(force)'");
    return true;
}

void check_thread_group(Scribe *scribe) {
    enum { MOST_THREADS = 1024, MOST_THREADS_IN_DEPTH = 64 };
    const uint32_t *size = sole_entry(scribe)->settled_workgroup_size;
    if (size[2] > MOST_THREADS_IN_DEPTH || (uint64_t)size[0] * size[1] > MOST_THREADS / size[2])
        refuse_at(scribe, entry_span(scribe),
                  "a workgroup of more than 1024 invocations, or more than 64 in z,");
}

void need_version(Scribe *scribe, uint32_t version, const char *what) {
    uint32_t allowed = scribe->options->language_version;
    if (allowed && version > allowed)
        refuse(scribe->context, entry_span(scribe), "%s needs version %u.%u of %s, but %u.%u was asked for",
               what, (unsigned)version / 10, (unsigned)version % 10, scribe->language.target_name,
               (unsigned)allowed / 10, (unsigned)allowed % 10);
    scribe->version = max_u32(scribe->version, version);
}
