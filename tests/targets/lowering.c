#include "lowering.h"
#include "check/check.h"
#include "inspect/listing.h"
#include "inspect/verify.h"
#include "lower/lower.h"

_Static_assert(VERIFIES, "lowering verifies each routine");

const LowerOptions safe_options = {
    .checks_bounds = true, .zeroes_workgroup = true, .bounds_loops = true, .keeps_names = true};

static Module *check_source(Context *context, const char *source) {
    size_t length = strlen(source);
    uint8_t *text = allocate_zeroed(context, length + SOURCE_PADDING);
    memcpy(text, source, length + 1);
    Module *module = NEW_ZEROED(context, Module, 1);
    module->source = (Source){text, (uint32_t)length, .file_name = "shader.wgsl"};
    check_module(context, &(tinge_check_options){.experimental = true, .wgpu = true}, (Requests){0}, module);
    return context->error_count ? NULL : module;
}

static void verify_again(Verifier *verifier, const Lowering *lowering, Program *program, Routine *routine) {
    if (lowering->spoil_routine)
        lowering->spoil_routine(routine);
    program->target = lowering->judged_by ? *lowering->judged_by : lowering->target;
    verify_routine(verifier, routine);
    program->target = lowering->target;
}

static NOINLINE void take_steps(Context *context, const Lowering *lowering, Outcome *outcome) {
    Module *module = check_source(context, lowering->source);
    if (!module)
        return;
    if (lowering->spoil_module)
        lowering->spoil_module(module);
    verify_module(context, module);
    Program program = {module, lowering->target, lowering->options, .pool = module->pool};
    Lowerer *lowerer = start_lowering(context, &program);
    if (!lowerer)
        return;
    Listing *listing = start_listing(context);
    Verifier *verifier = start_verifier(context, &program);
    for (const Routine *routine; (routine = lower_next_routine(lowerer)) != NULL;) {
        if (lowering->spoil_routine || lowering->judged_by)
            verify_again(verifier, lowering, &program, (Routine *)routine);
        if (lowering->lists)
            list_routine(listing, &program, routine);
    }
    finish_verifier(verifier);
    list_program(listing, &program);
    size_t length;
    outcome->listing = scratch_text("%s", finish_listing(listing, context, &length));
}

static NOINLINE void take_steps_guarded(Context *context, const Lowering *lowering, Outcome *outcome) {
    jmp_buf escape;
    context->escape = &escape;
    switch (setjmp(escape)) {
    case TINGE_OK: take_steps(context, lowering, outcome); break;
    case TINGE_REFUSED: break;
    default: fatal("out of memory");
    }
    context->escape = NULL;
}

Outcome lower_shader(const Lowering *lowering) {
    Context context;
    start_context(&context, NULL, 1 << 15, strlen(lowering->source));
    Outcome outcome = {0};
    take_steps_guarded(&context, lowering, &outcome);
    for (const Message *message = context.first_message; message && !outcome.error; message = message->next)
        if (message->severity == TINGE_ERROR)
            outcome.error = scratch_text("%s", message->text);
    release_context(&context);
    return outcome;
}
