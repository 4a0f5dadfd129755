// What lowering hands to a writer: the chosen entry points with overrides settled, every check that WGSL
// needs spelt out, and nothing unreachable. Routines come one at a time, so that one buffer serves them all.
// docs/extending.md has the whole contract.

#ifndef TINGE_IR_PROGRAM_H
#define TINGE_IR_PROGRAM_H

#include "ir/module.h"
#include "ir/target.h"

// What the user asks of lowering, on any target.
typedef struct LowerOptions {
    const char *entry_point; // or null, for all
    const tinge_override_value *overrides;
    size_t override_count;
    bool keeps_overrides; // as late constants
    bool checks_bounds;
    bool zeroes_workgroup;
    bool bounds_loops;
    bool keeps_names;
    bool keeps_lines;
    bool flips_y;
    bool widens_f16_io;
    bool clamps_depth;
    bool only_settles; // the entry points' sizes, for no target. Overrides may then lack values
} LowerOptions;

// Initializers from the fields that tinge.h's options for every language have under one name.
#define SHARED_LOWER_OPTIONS(given)                                                                        \
    .entry_point = (given)->entry_point, .overrides = (given)->overrides,                                  \
    .override_count = (given)->override_count, .checks_bounds = !(given)->disable_robustness,              \
    .zeroes_workgroup = !(given)->disable_workgroup_init, .bounds_loops = !(given)->disable_loop_bounding, \
    .keeps_names = !(given)->strip_names, .keeps_lines = (given)->debug_info, .flips_y = (given)->flip_y,  \
    .clamps_depth = (given)->clamp_frag_depth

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
    uint32_t resource; // 1 + its index in `resources`, or 0
    uint32_t attachment_index;
} Variable;

// A variable that the application binds. The writer gives it a slot.
typedef struct Resource {
    uint32_t variable;
    tinge_binding_point source; // of the source's variable that it is, or that it serves
    tinge_binding_role role;
    uint32_t stages;  // the tinge_stage bits of the entry points that statically use it
    uint32_t sampler; // 1 + the global that it is combined with, or 0
} Resource;

typedef struct StageVariable {
    Name name;
    TypeId type;
    bool is_output;
    Io io;
} StageVariable;

static inline bool is_builtin(const StageVariable *variable, BuiltinValue builtin) {
    return variable->io.kind == IO_BUILTIN && variable->io.number == builtin;
}

typedef struct ProgramEntry {
    const EntryPoint *source;
    uint32_t routine;
    Range stage_variables;
    Range resources;         // in `resource_uses`
    Value workgroup_size[3]; // u32 constants, or late ones

    // With the default for each late constant; 0 where one has none.
    uint32_t settled_workgroup_size[3];
    uint32_t subgroup_size;
    uint64_t workgroup_memory;

    uint32_t immediate_size; // with the depth range
    Value depth_range;       // the variable whose last two members it is, or NO_VALUE
    uint32_t
        first_attachment; // the variable behind its first @color input, unless the target has such inputs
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
    Words callees;       // the routine of each live call, from the last
    ARRAY(NamedValue) names;
} Routine;

typedef struct Program {
    const Module *module;
    Target target;
    LowerOptions options;
    Pool pool;
    // What a VALUE_OVERRIDE stands for: an OP_OVERRIDE with its default, or an integer operation on such.
    Code late_constants;
    Map array_lengths; // by global: what the pipeline gives a binding array that has none
    ARRAY(Variable) variables;
    ARRAY(Resource) resources;
    Words resource_uses;
    ARRAY(StageVariable) stage_variables;
    ARRAY(ProgramEntry) entries;
    uint32_t depth_range_offset; // in the immediate data of vertex and fragment entry points
    Words routine_functions;     // by routine: the source's function
    uint32_t routine_count;      // so far
} Program;

#endif
