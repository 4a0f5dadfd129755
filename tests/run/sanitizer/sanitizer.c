// One walk copies the module. Findings gather in a private variable, and each entry point stores them
// as it returns.

#include "sanitizer.h"

#include "../support.h"
#include "checks.h"
#include "editor.h"
#include "junk.h"

enum { SPIRV_1_3 = 0x10300, SPIRV_1_4 = 0x10400 };

typedef struct Sanitizer {
    Editor editor;
    uint32_t findings;
    uint32_t buffer;
    uint32_t word_pointer_type;
    bool *is_entry_point; // by id
    uint32_t function;    // the one being copied; 0 before the first
} Sanitizer;

static bool belongs_to_head(SpvOp opcode) {
    switch (opcode) {
    case SpvOpCapability:
    case SpvOpExtension:
    case SpvOpExtInstImport:
    case SpvOpMemoryModel:
    case SpvOpExecutionMode:
    case SpvOpExecutionModeId:
    case SpvOpString:
    case SpvOpSource:
    case SpvOpSourceContinued:
    case SpvOpName:
    case SpvOpMemberName:
    case SpvOpModuleProcessed:
    case SpvOpDecorate:
    case SpvOpMemberDecorate: return true;
    default: return false;
    }
}

static void declare_findings(Sanitizer *sanitizer) {
    Editor *editor = &sanitizer->editor;
    declare_basic_types(editor);
    uint32_t zero = u32_constant(editor, 0);
    uint32_t private_type = ADD_GLOBAL(editor, SpvOpTypePointer, 0, SpvStorageClassPrivate, editor->u32_type);
    add_instruction(&editor->globals, SpvOpVariable,
                    OPERANDS(private_type, sanitizer->findings, SpvStorageClassPrivate, zero));

    bool has_storage_class = editor->module.items[1] >= SPIRV_1_3;
    SpvStorageClass storage = has_storage_class ? SpvStorageClassStorageBuffer : SpvStorageClassUniform;
    uint32_t length = u32_constant(editor, FINDINGS_WORDS);
    uint32_t array = ADD_GLOBAL(editor, SpvOpTypeArray, 0, editor->u32_type, length);
    uint32_t block = ADD_GLOBAL(editor, SpvOpTypeStruct, 0, array);
    uint32_t buffer_type = ADD_GLOBAL(editor, SpvOpTypePointer, 0, storage, block);
    sanitizer->word_pointer_type = ADD_GLOBAL(editor, SpvOpTypePointer, 0, storage, editor->u32_type);
    add_instruction(&editor->globals, SpvOpVariable, OPERANDS(buffer_type, sanitizer->buffer, storage));

    Section *head = &editor->head;
    add_instruction(head, SpvOpDecorate, OPERANDS(array, SpvDecorationArrayStride, sizeof(uint32_t)));
    add_instruction(head, SpvOpDecorate,
                    OPERANDS(block, has_storage_class ? SpvDecorationBlock : SpvDecorationBufferBlock));
    add_instruction(head, SpvOpMemberDecorate, OPERANDS(block, 0, SpvDecorationOffset, 0));
    add_instruction(head, SpvOpDecorate,
                    OPERANDS(sanitizer->buffer, SpvDecorationDescriptorSet, FINDINGS_GROUP));
    add_instruction(head, SpvOpDecorate, OPERANDS(sanitizer->buffer, SpvDecorationBinding, FINDINGS_BINDING));
}

// An invocation with no findings writes the first word, so as not to erase those of another.
static void store_findings(Sanitizer *sanitizer) {
    Editor *editor = &sanitizer->editor;
    uint32_t zero = u32_constant(editor, 0);
    uint32_t last = u32_constant(editor, FINDINGS_WORDS - 1);
    uint32_t found = ADD_VALUE(editor, SpvOpLoad, editor->u32_type, sanitizer->findings);
    uint32_t is_clean = ADD_VALUE(editor, SpvOpIEqual, editor->bool_type, found, zero);
    uint32_t index = ADD_VALUE(editor, SpvOpSelect, editor->u32_type, is_clean, zero, last);
    uint32_t word =
        ADD_VALUE(editor, SpvOpAccessChain, sanitizer->word_pointer_type, sanitizer->buffer, zero, index);
    add_instruction(&editor->code, SpvOpStore, OPERANDS(word, found));
}

static void copy_and_extend(Section *section, const uint32_t *instruction, Words more_operands) {
    size_t start = section->count;
    append_words(section, (Words){instruction, word_count(instruction)});
    append_words(section, more_operands);
    section->items[start] += (uint32_t)more_operands.count << SpvWordCountShift;
}

static bool is_uninitialized_variable(const Editor *editor, const uint32_t *instruction) {
    return opcode_of(instruction) == SpvOpVariable && word_count(instruction) == 4 &&
           (instruction[3] == SpvStorageClassFunction || instruction[3] == SpvStorageClassPrivate) &&
           opcode_of(definition_of(editor, definition_of(editor, instruction[1])[3])) != SpvOpTypeRayQueryKHR;
}

static void copy_instruction(Sanitizer *sanitizer, const uint32_t *instruction) {
    Editor *editor = &sanitizer->editor;
    SpvOp opcode = opcode_of(instruction);
    if (opcode == SpvOpFunction) {
        if (!sanitizer->function)
            declare_findings(sanitizer);
        sanitizer->function = instruction[2];
    }
    Section *body = sanitizer->function ? &editor->code : &editor->globals;
    if (opcode == SpvOpEntryPoint) {
        sanitizer->is_entry_point[instruction[2]] = true;
        bool lists_all_globals = editor->module.items[1] >= SPIRV_1_4;
        copy_and_extend(&editor->head, instruction,
                        lists_all_globals ? OPERANDS(sanitizer->findings, sanitizer->buffer) : (Words){0});
    } else if (opcode == SpvOpUndef) {
        declare_junk(editor, instruction[1], instruction[2]);
    } else if (is_uninitialized_variable(editor, instruction)) {
        uint32_t junk = editor->next_id++;
        declare_junk(editor, definition_of(editor, instruction[1])[3], junk);
        copy_and_extend(body, instruction, OPERANDS(junk));
    } else {
        if (opcode == SpvOpCapability && instruction[1] == SpvCapabilityGroupNonUniformShuffle)
            add_instruction(&editor->head, SpvOpCapability, OPERANDS(SpvCapabilityGroupNonUniformBallot));
        if (opcode == SpvOpReturn && sanitizer->is_entry_point[sanitizer->function])
            store_findings(sanitizer);
        add_checks(editor, sanitizer->findings, instruction);
        copy_and_extend(belongs_to_head(opcode) ? &editor->head : body, instruction, (Words){0});
    }
}

Words sanitize(Words module) {
    Sanitizer sanitizer = {.editor = open_editor(module)};
    Editor *editor = &sanitizer.editor;
    sanitizer.is_entry_point = scratch(editor->next_id * sizeof(bool));
    sanitizer.findings = editor->next_id++;
    sanitizer.buffer = editor->next_id++;
    add_instruction(&editor->head, SpvOpCapability, OPERANDS(SpvCapabilityImageQuery));
    const uint32_t *end = module.items + module.count;
    for (const uint32_t *at = module.items + HEADER_WORDS; at < end; at += word_count(at))
        copy_instruction(&sanitizer, at);
    return finish_editing(editor);
}

const char *describe_undefined(uint32_t bits) {
    static const char *const names[] = {"index",      "texel", "division", "bits",
                                        "conversion", "clamp", "shuffle"};
    const char *text = "";
    for (size_t i = 0; i < COUNT(names); i++)
        if (bits >> i & 1)
            text = scratch_text("%s%s%s", text, *text ? "," : "", names[i]);
    return text;
}
