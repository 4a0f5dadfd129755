// IR to WGSL, through the shared text core. The IR is as lowering gives it to a target that keeps variables,
// but for this:
//
//   - It has no safety checks, and a texture's layer is an operand of its own.
//   - A texture, a sampler or an override is used as its VALUE_GLOBAL, without a load.
//   - A variable whose mode is read-only is a `let`.
//   - A read-only pointer step may start from a parameter that is a value.
//   - An entry point has parameters and a result, like any routine.

#ifndef TINGE_WGSL_WGSL_H
#define TINGE_WGSL_WGSL_H

#include "ir/builtins.h"
#include "ir/program.h"

typedef struct Scribe Scribe;

// The `callee` of an OP_HELPER.
typedef enum WgslHelper {
    NO_HELPER,
    HELPER_FLOORED_MOD, // of floats, with the sign of the divisor
    HELPER_SIGNED_MOD,  // likewise, of i32
    HELPER_IS_NAN,
    HELPER_IS_INF,
    HELPER_INVERSE,
    HELPER_HIGH_PRODUCT,        // the upper word, of u32
    HELPER_SIGNED_HIGH_PRODUCT, // and of i32
} WgslHelper;

// What a routine's head says beside its parameters.
typedef struct WgslHead {
    uint32_t stage;     // a tinge_stage, or 0
    uint32_t unchecked; // a bit for each Collective whose diagnostic is off
    Value workgroup_size[3];
    const Io *inputs; // by parameter
    Io output;        // unless the result is a struct
} WgslHead;

// Where the text has a routine, or an instruction that involves more than the invocation itself.
typedef struct WgslTrace {
    Range text;
    uint32_t origin; // the instruction's `offset`, or what was given with the routine
    uint32_t op;     // OP_REMOVED for a routine
} WgslTrace;

typedef struct WgslText {
    Name text;               // padded as a Source is
    const WgslTrace *traces; // each after those that it encloses
    uint32_t trace_count;
} WgslText;

INTERNAL Scribe *start_wgsl(Context *context, Program *program);
// Lets the next routine hide this predeclared name. Returns false if it is none.
INTERNAL bool hide_in_wgsl(Scribe *scribe, Name name);
// Before it is called or written. Returns the name that it gets.
INTERNAL Name name_wgsl_routine(Scribe *scribe, uint32_t index, Name wanted);
// `point` is null unless it is a resource. Returns its name.
INTERNAL Name write_wgsl_variable(Scribe *scribe, uint32_t variable, const tinge_binding_point *point);
// Its default is what the routine returns. `id` may be null. Returns false if that takes a statement.
INTERNAL bool write_wgsl_override(Scribe *scribe, uint32_t variable, const uint32_t *id,
                                  const Routine *routine);
INTERNAL void write_wgsl_routine(Scribe *scribe, const Routine *routine, const WgslHead *head,
                                 uint32_t origin);
// The text is allocated from `keeper`.
INTERNAL WgslText finish_wgsl(Scribe *scribe, Context *keeper);

#endif
