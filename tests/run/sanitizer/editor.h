// Looks up the definitions of a SPIR-V module, and builds a copy with more instructions.

#ifndef RUN_EDITOR_H
#define RUN_EDITOR_H

#include <spirv/unified1/spirv.h>
#include <stdbool.h>

#include "sanitizer.h"

enum { HEADER_WORDS = 5 };

typedef struct Section {
    uint32_t *items;
    size_t count;
    size_t capacity;
} Section;

typedef struct Definition {
    const uint32_t *instruction;
    uint32_t type; // 0 for what is not a value
} Definition;

typedef struct Editor {
    Words module;
    Definition *definitions; // by id, for the ids of `module`
    uint32_t next_id;
    Section head; // capabilities to decorations
    Section globals;
    Section code;
    uint32_t bool_type; // these four are set by declare_basic_types()
    uint32_t u32_type;
    uint32_t f32_type;
    uint32_t vec4u_type;
} Editor;

#define OPERANDS(...)                                                                               \
    (Words) {                                                                                       \
        (const uint32_t[]){__VA_ARGS__}, sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t) \
    }

// These two give the new instruction an id, and return it. A type of 0 declares a type.
#define ADD_GLOBAL(editor, opcode, type, ...) \
    add_definition(editor, &(editor)->globals, opcode, type, OPERANDS(__VA_ARGS__))
#define ADD_VALUE(editor, opcode, type, ...) \
    add_definition(editor, &(editor)->code, opcode, type, OPERANDS(__VA_ARGS__))

SpvOp opcode_of(const uint32_t *instruction);
uint32_t word_count(const uint32_t *instruction);

Editor open_editor(Words module);
Words finish_editing(const Editor *editor);

const uint32_t *definition_of(const Editor *editor, uint32_t id);
// The instruction that declares the type of a value.
const uint32_t *type_of(const Editor *editor, uint32_t value);

void append_words(Section *section, Words words);
void add_instruction(Section *section, SpvOp opcode, Words operands);
uint32_t add_definition(Editor *editor, Section *section, SpvOp opcode, uint32_t type, Words operands);

// The rest may be called once all of the module's globals have been copied.
void declare_basic_types(Editor *editor);
uint32_t u32_constant(Editor *editor, uint32_t value);
uint32_t f32_constant(Editor *editor, float value);

#endif
