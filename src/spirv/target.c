// Vulkan as a target: what it can say, and the faults of its drivers. docs/output.md describes those.

#include "bind/sdl3.h"
#include "spirv/writer.h"

// A module that is built ahead of time may meet any driver.
enum {
    // Chrome avoids these on every driver.
    WIDESPREAD_FAULTS = AVOID_SIGNED_OVERFLOW | AVOID_VECTOR_QUANTIZING | AVOID_EARLY_RETURNS,
    AMD_FAULTS = AVOID_NESTED_SUBGROUP_EXTREMES,
    ARM_FAULTS = AVOID_HANDLE_PARAMETERS | AVOID_NORMALIZED_BYTES,
    IMAGINATION_FAULTS = AVOID_DISTANT_SELECTORS,
    INTEL_FAULTS = AVOID_F16_CLAMPS | AVOID_F16_BROADCASTS,
    MESA_FAULTS = AVOID_TRANSPOSED_PRODUCTS | AVOID_INCLUSIVE_COUNTDOWNS | AVOID_WRAPPING_COUNTERS,
    QUALCOMM_FAULTS =
        AVOID_UNIFORM_COMPONENTS | AVOID_VECTOR_EXTREMES | AVOID_MATRIX_PARAMETERS | AVOID_HANDLE_PARAMETERS,
    SAMSUNG_FAULTS = AVOID_WORKGROUP_ATOMIC_STORES | AVOID_UNSIGNED_ZERO_TESTS,
    SWIFTSHADER_FAULTS = AVOID_HANDLE_PARAMETERS,

    ANY_DRIVERS_FAULTS = WIDESPREAD_FAULTS | AMD_FAULTS | ARM_FAULTS | IMAGINATION_FAULTS | INTEL_FAULTS |
                         MESA_FAULTS | QUALCOMM_FAULTS | SAMSUNG_FAULTS | SWIFTSHADER_FAULTS,
};

// A version has its major number from bit 22 and its minor from bit 12. AMD's own drivers are at 2.
static bool is_faulty_mesa(tinge_driver driver) {
    enum { FIRST_RADV = 17 << 22, FIRST_CURED = 25 << 22 | 3 << 12 };
    return driver.vendor_id == TINGE_VENDOR_AMD &&
           (!driver.driver_version ||
            (driver.driver_version >= FIRST_RADV && driver.driver_version < FIRST_CURED));
}

// Those whose cures cost time on other GPUs.
static uint32_t faults_of(tinge_driver driver) {
    return (driver.vendor_id == TINGE_VENDOR_QUALCOMM ? AVOID_FILTERED_COMPARISONS : 0) |
           (is_faulty_mesa(driver) ? AVOID_FLOAT_SIGNS : 0);
}

void aim_at_vulkan(Program *program, const tinge_spirv_options *options) {
    program->target =
        (Target){.uniform_model = BUFFER_STD140,
                 .demotes = options->target == TINGE_VULKAN_1_3,
                 .has_packed_dot = options->target == TINGE_VULKAN_1_3,
                 .joins_layer = true,
                 .combines_samplers = options->combine_samplers,
                 .avoids = ANY_DRIVERS_FAULTS | faults_of(options->driver),
                 .abilities = ALL_ABILITIES & ~(options->target == TINGE_VULKAN_1_0 ? CAN_RAY_QUERIES : 0U),
                 .max_nesting = MAX_SPIRV_NESTING - 1,
                 .name = options->target == TINGE_VULKAN_1_0 ? "Vulkan 1.0" : "Vulkan",
                 .late_constant = "specialisation constant"};
    if (options->bindings == TINGE_BINDINGS_SDL3)
        aim_at_sdl3(&program->target);
    program->options =
        (LowerOptions){SHARED_LOWER_OPTIONS(options), .keeps_overrides = options->spec_constants,
                       .widens_f16_io = options->f16_io_as_f32};
}
