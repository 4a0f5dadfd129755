#define SPV_ENABLE_UTILITY_CODE
#include <stdbool.h>

#include "editor.h"

#include <string.h>

#include "../support.h"

// The header has only the inline definition.
extern inline void SpvHasResultAndType(SpvOp opcode, bool *hasResult, bool *hasResultType);

enum { BOUND_WORD = 3 };

SpvOp opcode_of(const uint32_t *instruction) {
    return (SpvOp)(instruction[0] & SpvOpCodeMask);
}

uint32_t word_count(const uint32_t *instruction) {
    return instruction[0] >> SpvWordCountShift;
}

Editor open_editor(Words module) {
    Editor editor = {.module = module, .next_id = module.items[BOUND_WORD]};
    editor.definitions = scratch(editor.next_id * sizeof(Definition));
    const uint32_t *end = module.items + module.count;
    for (const uint32_t *at = module.items + HEADER_WORDS; at < end; at += word_count(at)) {
        bool has_result;
        bool has_type;
        SpvHasResultAndType(opcode_of(at), &has_result, &has_type);
        if (has_result)
            editor.definitions[at[has_type ? 2 : 1]] = (Definition){at, has_type ? at[1] : 0};
    }
    return editor;
}

Words finish_editing(const Editor *editor) {
    Section all = {0};
    append_words(&all, (Words){editor->module.items, HEADER_WORDS});
    all.items[BOUND_WORD] = editor->next_id;
    append_words(&all, (Words){editor->head.items, editor->head.count});
    append_words(&all, (Words){editor->globals.items, editor->globals.count});
    append_words(&all, (Words){editor->code.items, editor->code.count});
    return (Words){all.items, all.count};
}

const uint32_t *definition_of(const Editor *editor, uint32_t id) {
    if (!editor->definitions[id].instruction)
        fatal("the sanitizer does not know the instruction that defines %%%u", id);
    return editor->definitions[id].instruction;
}

const uint32_t *type_of(const Editor *editor, uint32_t value) {
    return definition_of(editor, editor->definitions[value].type);
}

void append_words(Section *section, Words words) {
    if (words.count == 0)
        return;
    if (section->count + words.count > section->capacity) {
        section->capacity = 2 * (section->count + words.count);
        uint32_t *items = scratch(section->capacity * sizeof *items);
        if (section->count)
            memcpy(items, section->items, section->count * sizeof *items);
        section->items = items;
    }
    memcpy(section->items + section->count, words.items, words.count * sizeof *words.items);
    section->count += words.count;
}

void add_instruction(Section *section, SpvOp opcode, Words operands) {
    append_words(section, OPERANDS((uint32_t)(operands.count + 1) << SpvWordCountShift | opcode));
    append_words(section, operands);
}

uint32_t add_definition(Editor *editor, Section *section, SpvOp opcode, uint32_t type, Words operands) {
    uint32_t id = editor->next_id++;
    Section all = {0};
    append_words(&all, type ? OPERANDS(type, id) : OPERANDS(id));
    append_words(&all, operands);
    add_instruction(section, opcode, (Words){all.items, all.count});
    return id;
}

// SPIR-V forbids declaring a scalar or vector type twice.
static uint32_t basic_type(Editor *editor, SpvOp opcode, Words operands) {
    for (uint32_t id = 1; id < editor->module.items[BOUND_WORD]; id++) {
        const uint32_t *type = editor->definitions[id].instruction;
        if (type && opcode_of(type) == opcode &&
            (operands.count == 0 || memcmp(type + 2, operands.items, operands.count * sizeof *type) == 0))
            return id;
    }
    return add_definition(editor, &editor->globals, opcode, 0, operands);
}

void declare_basic_types(Editor *editor) {
    editor->bool_type = basic_type(editor, SpvOpTypeBool, (Words){0});
    editor->u32_type = basic_type(editor, SpvOpTypeInt, OPERANDS(32, 0));
    editor->f32_type = basic_type(editor, SpvOpTypeFloat, OPERANDS(32));
    editor->vec4u_type = basic_type(editor, SpvOpTypeVector, OPERANDS(editor->u32_type, 4));
}

uint32_t u32_constant(Editor *editor, uint32_t value) {
    return ADD_GLOBAL(editor, SpvOpConstant, editor->u32_type, value);
}

uint32_t f32_constant(Editor *editor, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return ADD_GLOBAL(editor, SpvOpConstant, editor->f32_type, bits);
}
