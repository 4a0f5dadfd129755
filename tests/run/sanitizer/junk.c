#include "junk.h"

static uint32_t part_count(const Editor *editor, const uint32_t *type) {
    switch (opcode_of(type)) {
    case SpvOpTypeStruct: return word_count(type) - 2;
    case SpvOpTypeArray: return definition_of(editor, type[3])[3];
    default: return type[3];
    }
}

static void declare_composite(Editor *editor, const uint32_t *type, uint32_t id) {
    bool is_struct = opcode_of(type) == SpvOpTypeStruct;
    Section operands = {0};
    append_words(&operands, OPERANDS(type[1], id));
    uint32_t part = 0;
    for (uint32_t i = 0; i < part_count(editor, type); i++) {
        if (i == 0 || is_struct) {
            part = editor->next_id++;
            declare_junk(editor, type[2 + i], part);
        }
        append_words(&operands, OPERANDS(part));
    }
    add_instruction(&editor->globals, SpvOpConstantComposite, (Words){operands.items, operands.count});
}

void declare_junk(Editor *editor, uint32_t type, uint32_t id) {
    const uint32_t *declaration = definition_of(editor, type);
    switch (opcode_of(declaration)) {
    case SpvOpTypeBool: add_instruction(&editor->globals, SpvOpConstantTrue, OPERANDS(type, id)); break;
    case SpvOpTypeInt:
    case SpvOpTypeFloat: {
        // Whatever the width, these bits make a positive number that is neither tiny nor infinite.
        uint32_t width = declaration[2];
        uint32_t bits = width < 32 ? 0x4a4a4a4aU >> (32 - width) : 0x4a4a4a4aU;
        add_instruction(&editor->globals, SpvOpConstant,
                        width == 64 ? OPERANDS(type, id, bits, bits) : OPERANDS(type, id, bits));
        break;
    }
    default: declare_composite(editor, declaration, id);
    }
}
