#include "api/float_mode.h"

#ifdef SETS_X86_REGISTERS

enum { SSE_DEFAULT = 0x1f80, SSE_FLAGS = 0x3f, X87_DEFAULT = 0x37f, X87_FLAGS = 0x80ff };

static FloatMode read_float_mode(void) {
    FloatMode mode;
    __asm__ volatile("stmxcsr %0; fnstcw %1; fnstsw %2"
                     : "=m"(mode.sse), "=m"(mode.x87_control), "=m"(mode.x87_status)
                     :
                     : "memory");
    return mode;
}

static void write_sse_mode(uint32_t sse) {
    __asm__ volatile("ldmxcsr %0" : : "m"(sse) : "memory");
}

// The flags can only be written with the whole environment. Storing that also holds back a pending trap.
static void write_x87_mode(uint16_t control, uint16_t status) {
    struct {
        uint32_t control, status, others[5];
    } environment;
    __asm__ volatile("fnstenv %0" : "=m"(environment) : : "memory");
    environment.control = control;
    environment.status = (environment.status & ~(uint32_t)X87_FLAGS) | (status & X87_FLAGS);
    __asm__ volatile("fldenv %0" : : "m"(environment) : "memory");
}

// Reading these registers is cheap and writing them is not, so only one that differs is written.
FloatMode enter_default_float_mode(void) {
    FloatMode callers = read_float_mode();
    if ((callers.sse & ~(uint32_t)SSE_FLAGS) != SSE_DEFAULT)
        write_sse_mode(SSE_DEFAULT);
    if (callers.x87_control != X87_DEFAULT)
        write_x87_mode(X87_DEFAULT, 0);
    return callers;
}

void restore_float_mode(const FloatMode *callers) {
    FloatMode now = read_float_mode();
    if (now.sse != callers->sse)
        write_sse_mode(callers->sse);
    if (now.x87_control != callers->x87_control || ((now.x87_status ^ callers->x87_status) & X87_FLAGS))
        write_x87_mode(callers->x87_control, callers->x87_status);
}

#else

FloatMode enter_default_float_mode(void) {
    FloatMode callers;
    (void)fegetenv(&callers);
    (void)fesetenv(FE_DFL_ENV);
    return callers;
}

void restore_float_mode(const FloatMode *callers) {
    (void)fesetenv(callers);
}

#endif
