// A target, as lowering sees it: what its language can say, and what its drivers get wrong. Each writer fills
// one in. Lowering reads nothing else of it.

#ifndef TINGE_IR_TARGET_H
#define TINGE_IR_TARGET_H

#include "base/portable.h"

// How a uniform buffer can be declared.
typedef enum BufferModel {
    BUFFER_NATIVE, // with any of WGSL's layouts
    BUFFER_STD140, // so narrow matrices become their columns, and what is tighter still becomes words
    BUFFER_WORDS,  // only as an array of vec4<u32>
} BufferModel;

// What the lowered code must not hold, with what it holds instead.
typedef enum Avoidance {
    AVOID_SIGNED_OVERFLOW = 1 << 0,     // + - * << and negation of i32: the same of u32; see keeps_variables
    AVOID_UNSIGNED_ZERO_TESTS = 1 << 1, // unsigned == 0 and != 0: < 1 and >= 1
    AVOID_VECTOR_EXTREMES = 1 << 2,     // min, max and clamp of float vectors: of each component
    AVOID_VECTOR_QUANTIZING = 1 << 3,   // likewise
    AVOID_F16_CLAMPS = 1 << 4,          // min and max
    AVOID_FLOAT_SIGNS = 1 << 5,         // negation, abs, and scalar length and distance: the sign bit
    AVOID_NORMALIZED_BYTES = 1 << 6,    // pack4x8unorm and its kin: arithmetic
    AVOID_TRANSPOSED_PRODUCTS = 1 << 7, // transposing the product
    AVOID_UNIFORM_COMPONENTS = 1 << 8,  // a load of one from a uniform vector: of the whole vector
    AVOID_WORKGROUP_ATOMIC_STORES = 1 << 9,   // an exchange
    AVOID_EARLY_RETURNS = 1 << 10,            // but in entry points: one return, at the end
    AVOID_DISTANT_SELECTORS = 1 << 11,        // in a switch: a switch on the number of the clause
    AVOID_MATRIX_PARAMETERS = 1 << 12,        // a pointer to a copy
    AVOID_HANDLE_PARAMETERS = 1 << 13,        // a copy of the function for each texture or sampler
    AVOID_NESTED_SUBGROUP_EXTREMES = 1 << 14, // subgroupMin or subgroupMax of another: the inner one
    AVOID_F16_BROADCASTS = 1 << 15,           // of their bits
    AVOID_FILTERED_COMPARISONS = 1 << 16,     // of 2D depth textures: a gather and a blend
    AVOID_INCLUSIVE_COUNTDOWNS = 1 << 17,     // `i >= n` as the test of a loop's counter: > or ==
    AVOID_CONTINUE_IN_SWITCH = 1 << 18,       // a flag, a break, and a `continue` after the switch
    // In function and private memory, a store through a run-time index, unless the variable is an array and
    // the index is not a vector's: selections, or a store to a copy of the array.
    AVOID_INDEXED_STORES = 1 << 19,
    AVOID_WHOLE_BLOCKS = 1 << 20,          // a load or store of the struct that is a buffer: of each member
    AVOID_PADDING_AFTER_STRUCTS = 1 << 21, // that std140 would add to its own: words
    AVOID_INDEXED_TEXTURES = 1 << 22,      // by a run-time index: the operation on each, and a choice
    AVOID_SHADOW_LOADS = 1 << 23,          // from a depth texture with its sampler: a variable without one
    AVOID_PLAIN_ATOMIC_STORES = 1 << 24,   // to zero workgroup memory: an atomic store for each atomic
    AVOID_PACKED_POINTERS = 1 << 25,       // as arguments, to a vec3 with no room after it: one to the whole
    AVOID_WIDE_UNIFORMS = 1 << 26,         // 64-bit numbers in a uniform buffer: words
    AVOID_WRAPPING_COUNTERS = 1 << 27,     // `i < n` as the test of one: `min(i, n) != n`, and the like
    AVOID_BARE_ZEROING =
        1 << 28, // of the memory of a workgroup of one: the same, within a branch
                 // A switch with a selector from 2^31, or a negative one: a switch on the number of the
                 // clause. One with only a default clause: a further clause that is never taken.
    AVOID_UNUSUAL_SWITCHES = 1 << 29,
    AVOID_DEAD_OVERRUNS = 1 << 30, // an index out of range in a loop that never runs: a clamped one
} Avoidance;

// Those of wgpu's extensions that a target can write. Lowering refuses the rest.
typedef enum Ability {
    CAN_INT64 = 1 << 0,
    CAN_F64 = 1 << 1,
    CAN_INT64_ATOMICS = 1 << 2,
    CAN_FLOAT_ATOMICS = 1 << 3,
    CAN_TEXTURE_ATOMICS = 1 << 4,
    CAN_INT64_TEXTURES = 1 << 5,
    CAN_RAY_QUERIES = 1 << 6,
    CAN_VERTEX_RETURN = 1 << 7,
    CAN_HANDLE_ARRAYS = 1 << 8, // of more than sampled textures. Not with AVOID_INDEXED_TEXTURES
    CAN_BUFFER_ARRAYS = 1 << 9,
    CAN_UNSIZED_ARRAYS = 1 << 10, // likewise
    CAN_VIEW_INDEX = 1 << 11,
    CAN_DRAW_INDEX = 1 << 12,
    CAN_EARLY_TESTS = 1 << 13,
    CAN_F64_BUILTINS = 1 << 14, // the remainder, and all but is_basic_for_f64()
    CAN_WIDE_SUBGROUPS = 1 << 15,
    ALL_ABILITIES = (1 << 16) - 1,
} Ability;

// Where a field is false, lowering says the same in another way. So zero is the target that can do least.
typedef struct Target {
    BufferModel uniform_model;
    bool addresses_bytes;     // a storage buffer is only bytes, whose bounds the device checks: see OP_AT
    bool binds_immediates;    // as one more uniform buffer
    bool copies_host_structs; // it loads a buffer's struct or array whole, and stores one that has no padding
    bool passes_parts;        // a pointer to a part of a variable in function or private memory
    bool passes_pointers;     // into any memory
    bool indexes_values;      // arrays and matrices, as any target does vectors
    bool demotes;             // an invocation to a helper
    bool has_packed_dot;
    bool has_signed_remainder; // of negative operands
    bool has_matrix_sums;      // and differences and conversions
    bool has_zero_counts;      // countLeadingZeros and countTrailingZeros
    bool has_scalar_depth;     // a depth texture gives one number, but for a gather
    bool has_bgra_storage;
    bool has_color_inputs; // else each @color is an input attachment

    // For people to read: each `var` and `let` stays, with its loads, and no value is reused. A variable's
    // operand may be any value, which it takes each time that it is reached. A loop's guard is OP_COUNT_PASS.
    // Arithmetic that is proved not to overflow stays signed.
    bool keeps_variables;
    bool names_inputs;  // each input of an entry point is a `let`, since its own name is not the source's
    bool calls_helpers; // a guarded division of i32 is one op
    bool keeps_short_circuits; // for people to read: && and || always branch
    bool joins_layer;          // an array texture's layer is its last coordinate
    bool combines_samplers;    // a texture and a sampler that are used together are one variable
    uint32_t avoids;           // a set of Avoidances
    uint32_t abilities;        // a set of them
    uint32_t max_nesting;      // of branches and loops
    const char *name;          // for messages
    const char *late_constant; // for messages: its word for an override that is set after compiling
} Target;

static inline bool is_able(const Target *target, Ability ability) {
    return (target->abilities & ability) != 0;
}

static inline bool avoids(const Target *target, Avoidance avoidance) {
    return (target->avoids & avoidance) != 0;
}

#endif
