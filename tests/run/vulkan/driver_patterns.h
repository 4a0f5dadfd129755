// Finds valid SPIR-V that some shipping driver gets wrong. Lavapipe gets it all right, so only reading the
// words shows whether tinge avoids it.

#ifndef RUN_DRIVER_PATTERNS_H
#define RUN_DRIVER_PATTERNS_H

#include <stdbool.h>

#include "../sanitizer/sanitizer.h"

typedef enum DriverPattern {
    // No module may hold these.
    UNIFORM_COMPONENT,
    DEPTH_IMAGE,
    EARLY_RETURN,
    SIGNED_WRAPPING,
    VECTOR_QUANTIZE,
    VECTOR_MIN_MAX,
    MATRIX_PARAMETER,
    NAMED_STAGE_IO,
    HANDLE_PARAMETER,
    NATIVE_BYTE_PACKING,
    NATIVE_ZEROING,
    FAR_SELECTORS,
    WORKGROUP_ATOMIC_STORE,
    UNSIGNED_ZERO_TEST,
    NESTED_EXTREME,
    F16_CLAMP,
    F16_BROADCAST,
    SIGNED_UMIN,
    // These are avoided only if the driver is named.
    FLAT_COMPARISON,
    FLOAT_SIGN,
    DRIVER_PATTERN_COUNT
} DriverPattern;

bool has_driver_pattern(Words module, DriverPattern pattern);

// Describes the first pattern that a module written for this vendor should have avoided; null if none.
// The vendor may be 0.
const char *find_driver_pattern(Words module, uint32_t vendor_id);

#endif
