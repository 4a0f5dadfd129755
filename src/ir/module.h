// A checked module. It never changes, so any number of threads may lower or reflect it at once.
//
// Its code is untidied: all that the source says is there, dead or not, with only const-expressions folded.

#ifndef TINGE_IR_MODULE_H
#define TINGE_IR_MODULE_H

#include "base/source.h"
#include "ir/code.h"
#include "ir/constant.h"
#include "ir/spelling.h"

// clang-format off
// A row for each feature: its name, the directive that names it, its status, and what it also turns on.
#define FEATURES(X) \
    X(F16, "f16", ENABLE, STANDARD, CORE) \
    X(CLIP_DISTANCES, "clip_distances", ENABLE, STANDARD, CORE) \
    X(DUAL_SOURCE_BLENDING, "dual_source_blending", ENABLE, STANDARD, CORE) \
    X(SUBGROUPS, "subgroups", ENABLE, STANDARD, CORE) \
    X(PRIMITIVE_INDEX, "primitive_index", ENABLE, STANDARD, CORE) \
    X(SUBGROUP_SIZE_CONTROL, "subgroup_size_control", ENABLE, STANDARD, SUBGROUPS) \
    X(SUBGROUP_MATRIX, "chromium_experimental_subgroup_matrix", ENABLE, EXPERIMENTAL, SUBGROUPS) \
    X(ATOMIC_VEC2U, "atomic_vec2u_min_max", ENABLE, EXPERIMENTAL, CORE) \
    X(FRAMEBUFFER_FETCH, "chromium_experimental_framebuffer_fetch", ENABLE, EXPERIMENTAL, CORE) \
    X(INPUT_ATTACHMENTS, "chromium_internal_input_attachments", ENABLE, EXPERIMENTAL, CORE) \
    X(BARYCENTRIC_COORD, "chromium_experimental_barycentric_coord", ENABLE, EXPERIMENTAL, CORE) \
    X(NO_UNIFORMITY_ANALYSIS, "chromium_disable_uniformity_analysis", ENABLE, EXPERIMENTAL, CORE) \
    X(READ_WRITE_TEXTURES, "readonly_and_readwrite_storage_textures", REQUIRES, STANDARD, CORE) \
    X(PACKED_DOT_PRODUCT, "packed_4x8_integer_dot_product", REQUIRES, STANDARD, CORE) \
    X(UNRESTRICTED_POINTERS, "unrestricted_pointer_parameters", REQUIRES, STANDARD, CORE) \
    X(POINTER_ACCESS, "pointer_composite_access", REQUIRES, STANDARD, CORE) \
    X(STANDARD_UNIFORM_LAYOUT, "uniform_buffer_standard_layout", REQUIRES, STANDARD, CORE) \
    X(SUBGROUP_ID, "subgroup_id", REQUIRES, STANDARD, CORE) \
    X(SUBGROUP_UNIFORMITY, "subgroup_uniformity", REQUIRES, STANDARD, CORE) \
    X(HANDLE_LET, "texture_and_sampler_let", REQUIRES, STANDARD, CORE) \
    X(FORMATS_TIER1, "texture_formats_tier1", REQUIRES, STANDARD, CORE) \
    X(LINEAR_INDEXING, "linear_indexing", REQUIRES, STANDARD, CORE) \
    X(IMMEDIATES, "immediate_address_space", REQUIRES, STANDARD, CORE) \
    X(FRAGMENT_DEPTH, "fragment_depth", REQUIRES, STANDARD, CORE) \
    X(BUFFER_VIEW, "buffer_view", REQUIRES, STANDARD, CORE) \
    X(SWIZZLE_ASSIGNMENT, "swizzle_assignment", REQUIRES, STANDARD, CORE) \
    X(TEXEL_BUFFERS, "texel_buffers", REQUIRES, EXPERIMENTAL, CORE) \
    X(BINDING_ARRAYS, "sized_binding_array", REQUIRES, EXPERIMENTAL, CORE) \
    /* The option. It is all that wgpu's extensions need, so the directives after it change nothing. */ \
    X(WGPU, "", INVALID, WGPU, CORE) \
    X(WGPU_BINDING_ARRAY, "wgpu_binding_array", ENABLE, WGPU, CORE) \
    X(WGPU_RAY_QUERY, "wgpu_ray_query", ENABLE, WGPU, CORE) \
    X(WGPU_VERTEX_RETURN, "wgpu_ray_query_vertex_return", ENABLE, WGPU, CORE) \
    X(DRAW_INDEX, "draw_index", ENABLE, WGPU, CORE)

#define FEATURE_ENUMERATOR(name, text, directive, status, implied) FEATURE_##name,
typedef enum Feature { FEATURE_CORE, FEATURES(FEATURE_ENUMERATOR) FEATURE_COUNT } Feature;
// clang-format on

typedef uint64_t FeatureSet;
_Static_assert(FEATURE_COUNT <= sizeof(FeatureSet) * 8, "a set has a bit for each feature");

static inline FeatureSet feature_bit(Feature feature) {
    return (FeatureSet)1 << feature;
}

// Indices from `first` up to `end`.
typedef struct Range {
    uint32_t first;
    uint32_t end;
} Range;

typedef enum DeclarationKind {
    DECLARES_NOTHING, // a directive or an assertion
    DECLARES_TYPE,
    DECLARES_CONST,
    DECLARES_OVERRIDE,
    DECLARES_GLOBAL,
    DECLARES_FUNCTION,
} DeclarationKind;

typedef struct Declaration {
    Name name;
    DeclarationKind kind;
    union {
        uint32_t index; // of its override, global or function
        Value value;    // of a const
        TypeId type;    // of a struct
    };
    Range uses;          // in the module's `uses`: the declarations that it names, in dead code too
    Range override_code; // the override-expressions within it, used or not
} Declaration;

typedef struct Global {
    uint32_t declaration;
    TypeId type;
    uint8_t space;
    uint8_t access;
    bool has_binding;
    tinge_binding_point point;
    uint32_t attachment_index;
    Value initializer;
} Global;

// The bytes that a function's view needs of a bound buffer, or that the view of a callee does.
typedef struct BufferDemand {
    uint32_t global;
    uint32_t size;
} BufferDemand;

typedef struct Override {
    uint32_t declaration;
    TypeId type;
    uint32_t id;
    bool has_explicit_id;
    Value initializer;
    Value value; // its OP_OVERRIDE
} Override;

// A parameter or `var` of a function.
typedef struct Local {
    Name name;
    uint32_t last_write;  // the index of the last instruction that may write to it, or 0
    uint32_t write_count; // without its initializer
} Local;

typedef struct NamedValue {
    Name name;
    uint32_t inst;
} NamedValue;

// What a function does, with all that it calls.
typedef enum Effect {
    WRITES_PRIVATE = 1 << 0,
    WRITES_WORKGROUP = 1 << 1, // or synchronises with other invocations
    WRITES_RESOURCES = 1 << 2,
    WRITES_PARAMETER = 1 << 3,
    DISCARDS = 1 << 4,
    STORAGE_BARRIER = 1 << 5,
    TEXTURE_BARRIER = 1 << 6,
    SHUFFLES = 1 << 7, // it reads from an invocation of its subgroup that may not exist
    CALLEE_SHUFFLES = 1 << 8,
    SIDE_EFFECTS = WRITES_PRIVATE | WRITES_WORKGROUP | WRITES_RESOURCES | WRITES_PARAMETER | DISCARDS,
} Effect;

typedef struct Function {
    uint32_t declaration;
    TypeId result;
    uint32_t parameter_count; // they are its instructions from 1, and its first locals
    uint32_t effects;
    bool returns_early; // from within a branch or loop
    Range insts;        // the first is unused, so that no value is NO_VALUE
    Range locals;
    Range named_values; // from `let`
    Range samplings;    // in the module's `samplings`
    Range buffer_demands;
} Function;

// An input or output of an entry point.
typedef struct StageValue {
    Name name;
    TypeId type;
    uint32_t parameter; // that an input belongs to
    Io io;
} StageValue;

typedef struct EntryPoint {
    uint32_t function;
    tinge_stage stage;
    EarlyTests early_tests;
    Value workgroup_size[3];
    Value subgroup_size;
    uint32_t workgroup_size_offset; // of the attribute
    uint32_t subgroup_size_offset;  // likewise
    Range inputs;                   // in `stage_values`
    Range outputs;
    Range reach; // in `reaches`: its own declaration, and all that it statically uses
} EntryPoint;

typedef struct Module {
    Source source;
    FeatureSet features; // those that are on
    Pool pool;
    Code code;
    Code override_code;              // from 1; each comes after all that it depends on
    ARRAY(Declaration) declarations; // in source order
    Words uses;
    ARRAY(Global) globals;
    ARRAY(Override) overrides;
    ARRAY(Function) functions; // each after those that it calls
    ARRAY(Local) locals;
    ARRAY(NamedValue) named_values;
    Words samplings; // the instructions that take a sampler or load a depth, or call a function that has such
    ARRAY(BufferDemand) buffer_demands;
    ARRAY(EntryPoint) entry_points; // in source order
    ARRAY(StageValue) stage_values;
    Words reaches;
} Module;

static inline bool has_feature(const Module *module, Feature feature) {
    return (module->features & feature_bit(feature)) != 0;
}

static inline Name declared_name(const Module *module, uint32_t declaration) {
    return module->declarations.items[declaration].name;
}

static inline Name function_name(const Module *module, uint32_t function) {
    return declared_name(module, module->functions.items[function].declaration);
}

// For a name that lies in the source.
static inline Span name_span(const Module *module, Name name) {
    return (Span){(uint32_t)(name.text - (const char *)module->source.text), name.length};
}

// A short name can stand for a long path, so each step along one is paid for.
static inline void spend_on_step(Context *context, uint32_t cost) {
    spend_work(context, cost, "following its pointers");
}

// The variable or parameter that a pointer in checked code points into. `insts` are its function's.
static inline Value root_of(Context *context, const Code *code, const Inst *insts, Value pointer) {
    while (tag_of(pointer) == VALUE_INSTRUCTION && is_pointer_step(insts[index_of(pointer)].op)) {
        spend_on_step(context, 1);
        pointer = operands_of(code, &insts[index_of(pointer)])[0];
    }
    return pointer;
}

// Goes through the declarations of one kind that an entry point statically uses; start `*cursor` at 0.
static inline const Declaration *next_reached(const Module *module, const EntryPoint *entry,
                                              DeclarationKind kind, uint32_t *cursor) {
    while (entry->reach.first + *cursor < entry->reach.end) {
        const Declaration *declaration =
            &module->declarations.items[module->reaches.items[entry->reach.first + (*cursor)++]];
        if (declaration->kind == kind)
            return declaration;
    }
    return NULL;
}

// ---- sampled_pairs.c ----

enum { NO_SAMPLER = (1 << 30) - 1 };

typedef struct SampledPair {
    uint32_t texture; // globals
    uint32_t sampler;
} SampledPair;

typedef ARRAY(SampledPair) SampledPairs;

// For each function, the distinct pairs that it and its callees use together, dead code included. For an
// entry point, they are all globals. With `lists_depth_loads`, a load from a depth texture is a pair with
// NO_SAMPLER.
INTERNAL SampledPairs *find_sampled_pairs(Context *context, const Module *module, bool lists_depth_loads);

#endif
