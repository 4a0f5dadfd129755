// The state of the writer. Each section of the module grows on its own; a type, constant or variable is
// written when a routine first needs its id.

#ifndef TINGE_SPIRV_WRITER_H
#define TINGE_SPIRV_WRITER_H

#include "base/report.h"
#include "ir/evaluate.h"
#include "spirv/numbers.h"
#include "spirv/spirv.h"

typedef uint32_t Id;

// What a module can ask of a device. needs.c has the capabilities, extensions and features of each.
typedef enum Need {
    NEEDS_FLOAT16,
    NEEDS_STORAGE_16,
    NEEDS_UNIFORM_16,
    NEEDS_PUSH_CONSTANT_16,
    NEEDS_IO_16,
    NEEDS_IMAGE_QUERY,
    NEEDS_SAMPLED_1D,
    NEEDS_IMAGE_1D,
    NEEDS_CUBE_ARRAY,
    NEEDS_EXTENDED_FORMATS,
    NEEDS_OPTIONAL_FORMATS,
    NEEDS_DERIVATIVE_CONTROL,
    NEEDS_SAMPLE_RATE,
    NEEDS_CLIP_DISTANCE,
    NEEDS_GEOMETRY,
    NEEDS_DUAL_SOURCE,
    NEEDS_FRAGMENT_STORES,
    NEEDS_SUBGROUPS,
    NEEDS_VOTE,
    NEEDS_ARITHMETIC,
    NEEDS_BALLOT,
    NEEDS_SHUFFLE,
    NEEDS_RELATIVE_SHUFFLE,
    NEEDS_QUAD,
    NEEDS_SUBGROUP_16,
    NEEDS_SUBGROUP_SIZE_CONTROL,
    NEEDS_FULL_SUBGROUPS,
    NEEDS_DEMOTION,
    NEEDS_DOT_PRODUCT,
    NEEDS_PACKED_DOT_INPUT,
    NEEDS_LOCAL_SIZE_ID,
    NEEDS_SPIRV_1_4,
    NEEDS_INT8,
    NEEDS_INT64,
    NEEDS_INT64_ATOMICS,
    NEEDS_TEXEL_BUFFER,
    NEEDS_INPUT_ATTACHMENT,
    NEEDS_BARYCENTRICS,
    NEEDS_INDEXED_TEXTURES,
    NEEDS_NON_UNIFORM,
    NEEDS_NON_UNIFORM_TEXTURES,
    NEEDS_MEMORY_MODEL,
    NEEDS_DEVICE_SCOPE,
    NEEDS_COOPERATIVE_MATRIX,
    NEED_COUNT,
} Need;

_Static_assert(NEED_COUNT < 64, "a module's needs are the bits of one word");

// A struct or array has several types: without a layout, with one, and as a buffer's Block or BufferBlock.
typedef enum Form { FORM_PLAIN, FORM_LAID_OUT, FORM_BLOCK, FORM_BUFFER_BLOCK, FORM_COUNT } Form;

typedef struct TypeIds {
    Id forms[FORM_COUNT];
    Id pointers[SPACE_COUNT];
} TypeIds;

typedef struct RoutineIds {
    Id id;
    Range references; // in the writer's list
    uint32_t visit;
} RoutineIds;

// An `if`, switch or loop that is being written.
typedef struct Region {
    uint8_t op;
    Id header;
    Id merge;
    Id next;       // the else branch, the next case, or the continue target
    Id first_exit; // the block from which the first branch reaches the merge
} Region;

struct Writer {
    Context *context;
    Context *keeper;
    Program *program;
    const tinge_spirv_options *options;
    tinge_pipeline *pipelines; // by entry point
    tinge_binding *bindings;   // by resource
    Pool *pool;
    uint32_t version; // 10, or 13 to 16
    bool has_names;
    bool uses_memory_model; // Vulkan's, which subgroup matrices need; else GLSL's
    uint64_t needs;
    Id next_id;
    Id glsl;
    Id file;

    Words entries;
    Words modes;
    Words names;
    Words decorations;
    Words declarations;
    Words body;

    ARRAY(TypeIds) types;
    Table unique_types; // offsets in `declarations`, for the types that may not be declared twice
    Words constants;
    Words spec_constants;
    Words variables;
    Words stage_variables;
    Words point_sizes; // by entry point
    ARRAY(RoutineIds) routines;
    Words references; // from SPIR-V 1.4 on: the routines (<< 1 | 1) and variables (<< 1) that each routine
                      // names
    Words last_lists; // by variable: see is_first_mention()
    Words line_starts;
    Words scratch; // a stack
    Words operand_ids;
    Map copies; // see copy_id()
    uint32_t global_count;

    // For the routine at hand.
    const Routine *routine;
    const Inst *insts;
    Words ids; // by instruction
    ARRAY(Region) regions;
    Id block;      // 0 between a terminator and the next label
    uint32_t line; // the last that was written in this block
};

static inline Id new_id(Writer *writer) {
    return writer->next_id++;
}

static inline void need(Writer *writer, Need needed) {
    writer->needs |= (uint64_t)1 << needed;
}

// Starts an instruction with room for `count` operands, and returns where they go.
static inline uint32_t *begin_instruction(Writer *writer, Words *section, uint32_t opcode, uint32_t count) {
    RESERVE(writer->context, *section, count + 1);
    uint32_t *words = section->items + section->count;
    section->count += count + 1;
    words[0] = (count + 1) << 16 | opcode;
    return words + 1;
}

static inline void put_instruction(Writer *writer, Words *section, uint32_t opcode, const uint32_t *operands,
                                   uint32_t count) {
    memcpy(begin_instruction(writer, section, opcode, count), operands, count * sizeof *operands);
}

// The operands are evaluated first, in any order: at most one of them may take a new id.
#define PUT(writer, section, opcode, ...)                                                \
    put_instruction(writer, &(writer)->section, opcode, (const uint32_t[]){__VA_ARGS__}, \
                    sizeof((uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t))
#define DECORATE(writer, ...) PUT(writer, decorations, SpvOpDecorate, __VA_ARGS__)

// ---- module.c ----

// An instruction whose operands are `before`, a string, and room for `after` more words, which it returns.
INTERNAL uint32_t *put_with_string(Writer *writer, Words *section, uint32_t opcode, const uint32_t *before,
                                   uint32_t count, Name text, uint32_t after);
INTERNAL void put_name(Writer *writer, Id id, Name name);

// The targets are not in order, so compare these instead.
static inline uint32_t vulkan_minor_version(tinge_target target) {
    return target == TINGE_VULKAN_1_0 ? 0 : (uint32_t)target - TINGE_VULKAN_1_1 + 1;
}

// ---- pipelines.c and descriptors.c ----

INTERNAL void describe_pipelines(Writer *writer);
INTERNAL void assign_descriptors(Writer *writer);
INTERNAL void list_descriptors(Writer *writer, tinge_output *output);

// ---- needs.c ----

INTERNAL void put_capabilities(Writer *writer, Words *section);
INTERNAL void list_vulkan_needs(const Writer *writer, tinge_output *output);

// ---- types.c ----

INTERNAL Id declare_type(Writer *writer, TypeId type, Form form);
INTERNAL Id declare_constant(Writer *writer, Value value);
INTERNAL Id declare_null(Writer *writer, TypeId type);
INTERNAL Id spec_constant_id(Writer *writer, Value value);
INTERNAL Id pointer_id(Writer *writer, TypeId type, uint32_t space);
// `operands` are those after the result id.
INTERNAL Id unique_type(Writer *writer, uint32_t opcode, const uint32_t *operands, uint32_t count);
INTERNAL Id image_type_id(Writer *writer, TypeId texture);
INTERNAL uint32_t storage_class(const Writer *writer, uint32_t space);

// SPIR-V 1.0 has no storage class for storage buffers: they are Uniform, with a BufferBlock for their type.
static inline bool is_buffer_block(const Writer *writer, uint32_t space) {
    return space == SPACE_STORAGE && writer->version == 10;
}

static inline Id type_id(Writer *writer, TypeId type) {
    Id id = type < writer->types.count ? writer->types.items[type].forms[FORM_PLAIN] : 0;
    return id ? id : declare_type(writer, type, FORM_PLAIN);
}

static inline Id constant_id(Writer *writer, Value constant) {
    Id id = index_of(constant) < writer->constants.count ? writer->constants.items[index_of(constant)] : 0;
    return id ? id : declare_constant(writer, constant);
}

static inline Id u32_id(Writer *writer, uint32_t integer) {
    return constant_id(writer, u32_constant(writer->pool, integer));
}

// ---- variables.c ----

INTERNAL Id variable_id(Writer *writer, uint32_t variable);
// Keeps a variable from being listed twice. Each list has its own number, which is not 0.
INTERNAL bool is_first_mention(Writer *writer, uint32_t variable, uint32_t list);
// Whether the variable is a struct around what the program sees.
INTERNAL bool is_wrapped_in_block(const Writer *writer, const Variable *variable);

// ---- entry_points.c ----

INTERNAL Id write_stage_access(Writer *writer, const Inst *inst);
INTERNAL void write_entry_prologue(Writer *writer, const ProgramEntry *entry);
INTERNAL void declare_entry_point(Writer *writer, const ProgramEntry *entry);

// ---- routines.c ----

INTERNAL Id routine_id(Writer *writer, uint32_t routine);
INTERNAL Id unusual_id(Writer *writer, Value value);

static inline Id id_of(Writer *writer, Value value) {
    if (tag_of(value) == VALUE_INSTRUCTION)
        return writer->ids.items[index_of(value)];
    return is_constant(value) ? constant_id(writer, value) : unusual_id(writer, value);
}

static inline TypeId value_type(const Writer *writer, Value value) {
    if (tag_of(value) == VALUE_INSTRUCTION)
        return writer->insts[index_of(value)].type;
    if (is_constant(value))
        return constant_at(writer->pool, value)->type;
    return tag_of(value) == VALUE_GLOBAL ? writer->program->variables.items[index_of(value)].type
                                         : writer->program->late_constants.insts.items[index_of(value)].type;
}

static inline uint32_t space_of(const Writer *writer, Value pointer) {
    return tag_of(pointer) == VALUE_GLOBAL ? writer->program->variables.items[index_of(pointer)].space
                                           : writer->insts[index_of(pointer)].mode & MODE_SPACE;
}

// Writes an instruction with a result into the body, and returns that.
static inline Id put_result(Writer *writer, uint32_t opcode, Id type, const uint32_t *operands,
                            uint32_t count) {
    uint32_t *words = begin_instruction(writer, &writer->body, opcode, count + 2);
    words[0] = type;
    for (uint32_t i = 0; i < count; i++)
        words[i + 2] = operands[i];
    return words[1] = new_id(writer);
}

// ---- control_flow.c ----

INTERNAL void start_block(Writer *writer, Id label);
// Writes a marker or terminator, and returns the index of the next instruction to look at.
INTERNAL uint32_t write_control(Writer *writer, uint32_t at);

// ---- One kind of instruction each. They return the result's id, or 0. ----

// The opcode of an operator on these operands.
INTERNAL uint32_t operator_opcode(uint32_t op, Scalar scalar);
INTERNAL Id write_operation(Writer *writer, const Inst *inst, const Value *operands);
INTERNAL Id write_image_operation(Writer *writer, const Inst *inst, const Value *operands);
INTERNAL Id write_collective(Writer *writer, const Inst *inst, const Value *operands);
// The memory operand for a load or store through this pointer, or 0.
INTERNAL uint32_t memory_access(const Writer *writer, Value pointer);
// Says that a texture may differ between invocations, if it comes from an array by a run-time index.
INTERNAL void mark_non_uniform(Writer *writer, Id id, Value pointer);

// ---- debug_info.c ----

INTERNAL void start_debug_info(Writer *writer);
INTERNAL void write_line(Writer *writer, uint32_t offset);

#endif
