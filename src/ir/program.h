// What lowering hands to a writer: the chosen entry points with overrides settled, every check that WGSL
// needs spelt out, and nothing unreachable. Routines come one at a time, so that one buffer serves them all.

#ifndef TINGE_IR_PROGRAM_H
#define TINGE_IR_PROGRAM_H

#include "ir/module.h"

// A texture type with this `detail` has its sampler built in.
enum { COMBINED_TEXTURE = FORMAT_COUNT };

// The first ones are the module's globals, set only if they are reached.
typedef struct Variable {
    Name name;
    TypeId type; // as the target declares it
    uint8_t space;
    bool is_read_only;
    bool is_coherent;
    Value initializer;
    uint32_t binding; // 1 + its index in `bindings`, or 0
    uint32_t attachment_index;
} Variable;

typedef struct StageVariable {
    Name name;
    TypeId type;
    bool is_output;
    Io io;
} StageVariable;

typedef struct ProgramEntry {
    const EntryPoint *source;
    uint32_t routine;
    Value workgroup_size[3]; // u32 constants, or specialisation constants
    Range stage_variables;
    Value depth_range;         // the push constants that end with it, or NO_VALUE
    uint32_t first_attachment; // the variable behind its first @color input
} ProgramEntry;

// How an instruction is used. Its result is not READ if it is a marker that stays only for what it encloses,
// or a pointer step that is only the way to a further one. It is COPIED if an OP_COPY takes it.
enum { LIVE = 1, READ = 2, COPIED = 4 };

typedef struct Routine {
    uint32_t index;
    Name name;
    TypeId result;
    const ProgramEntry *entry; // null unless it is an entry point
    uint32_t parameter_count;  // they are its instructions from 1
    Code code;
    ARRAY(uint8_t) uses; // by instruction
    Words variables;     // the indices of its OP_VARIABLEs and OP_COPYs
    ARRAY(NamedValue) names;
} Routine;

typedef struct Program {
    const Module *module;
    const tinge_spirv_options *options;
    Pool pool;
    // What a VALUE_OVERRIDE stands for: an OP_OVERRIDE with its default, or an integer operation on such.
    Code spec_constants;
    ARRAY(Variable) variables;
    ARRAY(StageVariable) stage_variables;
    ARRAY(ProgramEntry) entries;
    ARRAY(tinge_pipeline) pipelines; // beside the entries
    ARRAY(tinge_binding) bindings;   // the writer sets `declared`
    uint32_t routine_count;          // so far
} Program;

// The targets are not in order, so compare these instead.
static inline uint32_t vulkan_minor_version(tinge_target target) {
    return target == TINGE_VULKAN_1_0 ? 0 : (uint32_t)target - TINGE_VULKAN_1_1 + 1;
}

// Vulkan 1.3 has demotion to a helper and packed dot products built in.
static inline bool targets_vulkan_1_3(const Program *program) {
    return program->options->target == TINGE_VULKAN_1_3;
}

#endif
