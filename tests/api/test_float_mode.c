// Every call gives the same in any floating-point mode, and leaves the mode and the flags as it found them.
// This file needs only the library, so that it also runs in cross builds.

#include <fenv.h>
#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tinge.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define KERNEL(body)                                                \
    "@group(0) @binding(0) var<storage, read_write> o: array<f32>;" \
    "@compute @workgroup_size(1) fn main() {" body "}"

// ---- The processor's registers, since C has no way to flush to zero or to trap ----

typedef struct Registers {
    uint64_t control, status, x87_control, x87_status;
} Registers;

#if defined(__x86_64__) || defined(__i386__)

static Registers read_registers(void) {
    uint32_t sse;
    uint16_t control;
    uint16_t status;
    __asm__ volatile("stmxcsr %0; fnstcw %1; fnstsw %2" : "=m"(sse), "=m"(control), "=m"(status));
    return (Registers){sse & ~0x3fU, sse & 0x3f, control, status & 0xff};
}

static void write_controls(Registers registers) {
    uint32_t sse = (uint32_t)(registers.control | read_registers().status);
    uint16_t control = (uint16_t)registers.x87_control;
    __asm__ volatile("ldmxcsr %0; fldcw %1" : : "m"(sse), "m"(control));
}

enum { FLUSH_RESULTS = 0x8000, FLUSH_OPERANDS = 0x40, TRAPS = 0x1f80 };

#elif defined(__aarch64__)

static Registers read_registers(void) {
    Registers registers = {0};
    __asm__ volatile("mrs %0, fpcr\n mrs %1, fpsr" : "=r"(registers.control), "=r"(registers.status));
    return registers;
}

static void write_controls(Registers registers) {
    __asm__ volatile("msr fpcr, %0" : : "r"(registers.control));
}

enum { FLUSH_RESULTS = 1 << 24, FLUSH_OPERANDS = 1 << 24, TRAPS = 0x9f00 };

#else

static Registers read_registers(void) {
    return (Registers){.control = (uint64_t)fegetround(), .status = (uint64_t)fetestexcept(FE_ALL_EXCEPT)};
}

static void write_controls(Registers registers) {
    (void)registers;
}

enum { FLUSH_RESULTS, FLUSH_OPERANDS = 0, TRAPS = 0 };

#endif

typedef struct Mode {
    const char *name;
    int rounding;
    int flags;
    uint32_t toggled; // bits of the control register
    uint32_t x87_toggled;
} Mode;

static const Mode modes[] = {
    {"the default", .rounding = FE_TONEAREST},
    {"raised flags", FE_TONEAREST, .flags = FE_ALL_EXCEPT},
    {"rounding up", .rounding = FE_UPWARD},
    {"rounding down", FE_DOWNWARD, .flags = FE_OVERFLOW},
    {"rounding toward zero", .rounding = FE_TOWARDZERO},
    {"flush-to-zero", FE_TONEAREST, .toggled = FLUSH_RESULTS},
    {"denormals-are-zero", FE_TONEAREST, .toggled = FLUSH_OPERANDS},
    {"single precision on the x87", FE_TONEAREST, .x87_toggled = 0x300},
    {"traps", FE_TONEAREST, .toggled = TRAPS, .x87_toggled = 0x3f},
    {"all at once", FE_UPWARD, .toggled = (FLUSH_RESULTS | TRAPS) | FLUSH_OPERANDS, .x87_toggled = 0x33f},
};

static Registers usual;

static void reset_mode(void) {
    feclearexcept(FE_ALL_EXCEPT);
    fesetenv(FE_DFL_ENV);
    write_controls(usual);
}

static void set_mode(const Mode *mode) {
    fesetround(mode->rounding);
    feraiseexcept(mode->flags);
    Registers registers = read_registers();
    registers.control ^= mode->toggled;
    registers.x87_control ^= mode->x87_toggled;
    write_controls(registers);
}

// ---- The calls ----

static const char *const sources[] = {
    KERNEL(
        "let id = 5u; o[0] = f32(bitcast<u32>(bitcast<f32>(id))); o[1] = 1e-40f * 2; o[2] = 1e-320 * 1e300;"),
    KERNEL("o[0] = round(2.5); o[1] = round(-3.5f); o[2] = 0.1; o[3] = 0.7; o[4] = 1f / 3; o[5] = "
           "f32(16777217i);"
           "o[6] = (0.1 + 0.7 - 0.8) * 1e16; o[7] = (0.3 - 0.25) * 1e17 - 5e15; o[8] = quantizeToF16(0.1);"),
    KERNEL("o[0] = sin(1.0); o[1] = pow(1.1, 7.5); o[2] = exp(-100.0); o[3] = sqrt(2f); o[4] = 5.5 % 0.3;"),
    KERNEL("let z = 0.0; o[0] = 1 / z; o[1] = z / z; let big = 3e38; o[2] = big * big; o[3] = log(z);"),
    "override third = 1f / 3; override tiny = 1e-40f; override given = 0.7;" KERNEL(
        "o[0] = third * given * tiny;"),
    "const a = 1e38f * 10.1;",
    "const a = 1e400;",
    "const a = sqrt(-0.1);",
    "const a = 0.1 * 3; const b = u32(a) +", // leaves by longjmp
};

typedef struct Trial {
    Registers before;
    size_t requests_left; // until memory runs out
    const char *fault;
    size_t length;
    char results[1 << 15];
} Trial;

// Also rounds, which must neither trap nor show in the caller's flags.
static void *reallocate(void *user, void *memory, size_t old_size, size_t new_size) {
    (void)old_size;
    Trial *trial = user;
    volatile float least = FLT_MIN;
    volatile float share = least / 3;
    if (fegetround() != FE_TONEAREST || share == 0)
        trial->fault = "the allocator does not run in the default mode";
    if (!trial->requests_left)
        return NULL;
    trial->requests_left--;
    return realloc(memory, new_size);
}

static void release(void *user, void *memory, size_t size) {
    (void)user;
    (void)size;
    free(memory);
}

static void after_call(Trial *trial) {
    Registers now = read_registers();
    if (memcmp(&now, &trial->before, sizeof now) != 0)
        trial->fault = "a call changes the mode or the flags";
}

static void keep(Trial *trial, const void *bytes, size_t count) {
    after_call(trial);
    if (count > sizeof trial->results - trial->length) {
        trial->fault = "the results are too long for this test";
    } else if (count) {
        memcpy(trial->results + trial->length, bytes, count);
        trial->length += count;
    }
}

static void keep_messages(Trial *trial, const tinge_messages *messages) {
    char text[2048];
    after_call(trial);
    tinge_format_messages(messages, TINGE_FORMAT_JSON, text, sizeof text);
    keep(trial, text, strlen(text));
}

static void keep_output(Trial *trial, const tinge_output *output) {
    keep_messages(trial, &output->messages);
    keep(trial, output->words, output->word_count * sizeof *output->words);
    tinge_output_free(output);
}

static void make_every_call(Trial *trial, const char *source) {
    static const tinge_override_value given = {"given", 0.1};
    tinge_check_options check = {.allocator = {reallocate, release, trial}};
    tinge_spirv_options spirv = {.overrides = &given, .override_count = strstr(source, given.key) != NULL};
    keep_output(trial, tinge_compile(source, strlen(source), &check, &spirv));

    const tinge_module *module = tinge_check(source, strlen(source), &check);
    keep_messages(trial, &module->messages);
    keep_output(trial, tinge_write_spirv(module, &spirv));

    const tinge_reflection *reflection = tinge_reflect(module);
    keep_messages(trial, &reflection->messages);
    char json[4096];
    tinge_format_reflection(reflection, NULL, json, sizeof json);
    keep(trial, json, strlen(json));
    tinge_reflection_free(reflection);
    tinge_module_free(module);
    after_call(trial);
}

static void run_trial(Trial *trial, const Mode *mode, const char *source, size_t requests) {
    set_mode(mode);
    *trial = (Trial){.before = read_registers(), .requests_left = requests};
    make_every_call(trial, source);
    reset_mode();
}

// Memory runs out at each request in turn, and at last not at all.
static const char *find_fault(const Mode *mode, const char *source) {
    static Trial wanted;
    static Trial trial;
    for (size_t requests = 0;; requests++) {
        run_trial(&wanted, &modes[0], source, requests);
        run_trial(&trial, mode, source, requests);
        if (trial.length != wanted.length || memcmp(trial.results, wanted.results, wanted.length) != 0)
            return "the results differ from those in the default mode";
        if (trial.fault || trial.requests_left)
            return trial.fault;
    }
}

int main(void) {
    usual = read_registers();
    int failures = 0;
    for (size_t i = 0; i < COUNT(sources); i++) {
        const tinge_module *module = tinge_check(sources[i], strlen(sources[i]), NULL);
        if ((module->status == TINGE_OK) != (strstr(sources[i], "fn main") != NULL))
            failures += printf("the wrong verdict on\n    %s\n%s", sources[i], module->messages.text) > 0;
        tinge_module_free(module);
        reset_mode();
        for (size_t j = 0; j < COUNT(modes); j++) {
            const char *fault = find_fault(&modes[j], sources[i]);
            if (fault)
                failures += printf("with %s, %s:\n    %s\n", modes[j].name, fault, sources[i]) > 0;
        }
    }
    printf("%d failures in %d modes\n", failures, (int)COUNT(modes));
    return failures != 0;
}
