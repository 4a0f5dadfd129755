// The state of the writer, which is that of its parts, and what they all do for each instruction.

#ifndef TINGE_SPIRV_WRITER_H
#define TINGE_SPIRV_WRITER_H

#include "base/report.h"
#include "ir/evaluate.h"
#include "spirv/collectives.h"
#include "spirv/constants.h"
#include "spirv/control_flow.h"
#include "spirv/debug_info.h"
#include "spirv/descriptors.h"
#include "spirv/entry_points.h"
#include "spirv/images.h"
#include "spirv/limits.h"
#include "spirv/needs.h"
#include "spirv/numbers.h"
#include "spirv/operations.h"
#include "spirv/pipelines.h"
#include "spirv/references.h"
#include "spirv/routines.h"
#include "spirv/types.h"
#include "spirv/variables.h"

struct Writer {
    Context *context;
    Context *keeper;
    Program *program;
    const tinge_spirv_options *options;
    Pool *pool;
    uint32_t version; // 10, or 13 to 16
    bool has_names;
    bool uses_memory_model; // Vulkan's, which subgroup matrices need; else GLSL's
    Id next_id;

    Sections sections;
    NeedSet needs;
    WrittenTypes types;
    WrittenConstants constants;
    WrittenVariables variables;
    WrittenRoutines routines;
    Operations operations;
    Interfaces interfaces;
    References references;
    DebugInfo debug;
    tinge_pipeline *pipelines; // by entry point
    tinge_binding *bindings;   // by resource, and then any that are only reserved
    uint32_t binding_count;

    // For the routine at hand.
    const Routine *routine;
    const Inst *insts;
    Words ids; // by instruction
    Blocks blocks;
};

// ---- Instructions ----

static inline Id new_id(Writer *writer) {
    return writer->next_id++;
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
#define PUT(writer, section, opcode, ...)                                                         \
    put_instruction(writer, &(writer)->sections.section, opcode, (const uint32_t[]){__VA_ARGS__}, \
                    sizeof((uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t))
#define DECORATE(writer, ...) PUT(writer, decorations, SpvOpDecorate, __VA_ARGS__)

// Writes an instruction with a result, and returns that.
static inline Id put_result_in(Writer *writer, Words *section, uint32_t opcode, Id type,
                               const uint32_t *operands, uint32_t count) {
    uint32_t *words = begin_instruction(writer, section, opcode, count + 2);
    words[0] = type;
    for (uint32_t i = 0; i < count; i++)
        words[i + 2] = operands[i];
    return words[1] = new_id(writer);
}

static inline Id put_result(Writer *writer, uint32_t opcode, Id type, const uint32_t *operands,
                            uint32_t count) {
    return put_result_in(writer, &writer->sections.body, opcode, type, operands, count);
}

// ---- Ids and types of values ----

static inline Id type_id(Writer *writer, TypeId type) {
    Id id = type < writer->types.ids.count ? writer->types.ids.items[type].forms[FORM_PLAIN] : 0;
    return id ? id : declare_type(writer, type, FORM_PLAIN);
}

static inline Id constant_id(Writer *writer, Value constant) {
    Id id = index_of(constant) < writer->constants.ids.count ? writer->constants.ids.items[index_of(constant)]
                                                             : 0;
    return id ? id : declare_constant(writer, constant);
}

static inline Id u32_id(Writer *writer, uint32_t integer) {
    return constant_id(writer, u32_constant(writer->pool, integer));
}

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
                                           : mode_space(writer->insts[index_of(pointer)].mode);
}

#endif
