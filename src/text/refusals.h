// What a target lacks is refused at its place in the source: "<what> cannot be written for <target>".

#ifndef TINGE_TEXT_REFUSALS_H
#define TINGE_TEXT_REFUSALS_H

#include "text/scribe.h"

INTERNAL COLD _Noreturn void refuse_at(Scribe *scribe, Span span, const char *what);
// At the first use of the op, or of a type that is or holds this one, that the entry point reaches. `what`
// may be null, for its name.
INTERNAL COLD _Noreturn void refuse_operation(Scribe *scribe, Op op, const char *what);
INTERNAL COLD _Noreturn void refuse_type(Scribe *scribe, TypeId type, const char *what);
// At the name of the routine at hand.
INTERNAL COLD _Noreturn void refuse_routine(Scribe *scribe, const char *what);
INTERNAL COLD _Noreturn void refuse_variable(Scribe *scribe, uint32_t variable, const char *what);
INTERNAL COLD _Noreturn void refuse_stage_variable(Scribe *scribe, const StageVariable *variable,
                                                   const char *what);
// Whether the entry point has @early_depth_test(force). It refuses one that also writes a depth.
INTERNAL bool forces_early_tests(Scribe *scribe);
// Refuses one past Direct3D's limits, which are also those of OpenGL's compilers.
INTERNAL void check_thread_group(Scribe *scribe);
// Raises the reported version. It refuses if the options allow no such version.
INTERNAL void need_version(Scribe *scribe, uint32_t version, const char *what);

#endif
