// One pass over the module. It checks each instruction's length, hangs names and decorations on their ids,
// and finds the functions with their blocks and calls.

#include "read/declarations.h"

Name string_in(Reader *reader, uint32_t at, uint32_t index) {
    word_in(reader, at, index);
    const uint32_t *words = reader->words + at + index;
    uint32_t room = (length_at(reader, at) - index) * 4;
    uint32_t length = 0;
    while (length < room && words[length / 4] >> length % 4 * 8 & 0xff)
        length++;
    spend_on_reading(reader, length / 4);
    char *text = NEW_ARRAY(reader->context, char, length + 1);
    for (uint32_t i = 0; i < length; i++)
        text[i] = (char)(words[i / 4] >> i % 4 * 8);
    text[length] = '\0';
    return (Name){text, length};
}

NOINLINE SpirvEntity *add_page_for(Reader *reader, uint32_t id) {
    uint32_t count = min_u32(IDS_IN_PAGE, reader->bound - id / IDS_IN_PAGE * IDS_IN_PAGE);
    spend_on_reading(reader, count);
    return reader->pages[id / IDS_IN_PAGE] = NEW_ZEROED(reader->context, SpirvEntity, count);
}

// ---- Module scope ----

static void index_annotation(Reader *reader) {
    SpirvEntity *target = own_entity(reader, 1);
    Annotation *annotation = NEW_ARRAY(reader->context, Annotation, 1);
    *annotation = (Annotation){target->annotations, reader->at};
    target->annotations = annotation;
}

static void index_import(Reader *reader) {
    Name name = string_in(reader, reader->at, 2);
    bool is_ignored = has_prefix(name, "NonSemantic.") || has_prefix(name, "OpenCL.DebugInfo") ||
                      has_prefix(name, "DebugInfo");
    SpirvEntity *set = define_entity(reader, 1, is_ignored ? ID_IGNORED_SET : ID_GLSL_SET);
    if (!is_ignored && strcmp(name.text, "GLSL.std.450") != 0) {
        set->kind = ID_UNWRITABLE;
        set->reason = format_text(reader->context, "an instruction of the set '%.64s'", name.text);
    }
}

static void index_entry_point(Reader *reader) {
    uint32_t model = own_word(reader, 1);
    if (model != SpvExecutionModelVertex && model != SpvExecutionModelFragment &&
        model != SpvExecutionModelGLCompute)
        refuse_unwritable(reader, "a shader of the execution model %s",
                          enumerant_name(reader, ENUM_MODEL, model));
    Name name = string_in(reader, reader->at, 3);
    SpirvEntry entry = {reader->at, 4 + name.length / 4,
                        .stage = model == SpvExecutionModelVertex     ? TINGE_VERTEX
                                 : model == SpvExecutionModelFragment ? TINGE_FRAGMENT
                                                                      : TINGE_COMPUTE};
    Name wanted = name_or(identifier_in(reader, reader->at, 3, false), "main");
    entry.hides_name =
        !(repairs_at(reader, reader->at) & REPAIR_NAME) && hide_in_wgsl(reader->scribe, wanted);
    Name new_name = name_wgsl_routine(reader->scribe, reader->program.routine_count++, wanted);
    if (strcmp(name.text, new_name.text) != 0)
        warn_of_loss(reader, format_text(reader->context, "the entry point '%.200s' is named '%s' in WGSL",
                                         name.text, new_name.text));
    reader->stages |= entry.stage;
    PUSH(reader->context, reader->entries, entry);
}

static ALWAYS_INLINE void index_declaration(Reader *reader, uint32_t opcode) {
    switch (opcode) {
    case SpvOpName: own_entity(reader, 1)->name = reader->at; break;
    case SpvOpMemberName:
    case SpvOpDecorate:
    case SpvOpMemberDecorate: index_annotation(reader); break;
    case SpvOpExtInstImport: index_import(reader); break;
    case SpvOpEntryPoint: index_entry_point(reader); break;
    case SpvOpExecutionMode:
    case SpvOpExecutionModeId: PUSH(reader->context, reader->modes, reader->at); break;
    case SpvOpVariable: index_variable(reader); break;
    case SpvOpString:
    case SpvOpTypeFunction: define_entity(reader, 1, ID_UNDEFINED); break;
    case SpvOpExtInst:
    case SPIRV_OP_EXT_INST_WITH_FORWARD_REFS: define_entity(reader, 2, ID_UNDEFINED); break;
    case SpvOpNop:
    case SpvOpCapability: // what needs it is refused, if it is used
    case SpvOpExtension:
    case SpvOpMemoryModel:
    case SpvOpSource:
    case SpvOpSourceContinued:
    case SpvOpSourceExtension:
    case SpvOpModuleProcessed:
    case SpvOpLine:
    case SpvOpNoLine:
    case SpvOpDecorateId:
    case SpvOpDecorateString:
    case SpvOpMemberDecorateString: break;
    default:
        if (!read_type(reader) && !read_constant(reader))
            refuse_unwritable(reader, "this instruction");
    }
}

// ---- Functions ----

static uint32_t checked_length(Reader *reader) {
    uint32_t length = length_at(reader, reader->at);
    if (!length || length > reader->word_count - reader->at)
        refuse_invalid(reader, length ? "the module ends within it" : "its length is 0");
    return length;
}

static BasicBlock *index_block(Reader *reader, SpirvFunction *function) {
    BasicBlock *block = NEW_ARRAY(reader->context, BasicBlock, 1);
    *block = (BasicBlock){function, own_word(reader, 1), .first = reader->at + length_at(reader, reader->at)};
    define_entity(reader, 1, ID_BLOCK)->block = block;
    function->body = function->body ? function->body : reader->at;
    function->block_count++;
    return block;
}

// Leaves the reader at its OpFunctionEnd.
static void index_function(Reader *reader) {
    SpirvFunction *function = NEW_ARRAY(reader->context, SpirvFunction, 1);
    *function =
        (SpirvFunction){define_entity(reader, 2, ID_FUNCTION), .parameters.first = reader->parameters.count,
                        .calls.first = reader->calls.count};
    function->entity->function = function;
    BasicBlock *open = NULL;
    for (uint32_t length = length_at(reader, reader->at); !function->end;) {
        if (length == reader->word_count - reader->at)
            refuse_invalid(reader, "the module ends within a function");
        reader->at += length;
        length = checked_length(reader);
        uint32_t opcode = opcode_at(reader, reader->at);
        switch (opcode) {
        case SpvOpFunctionParameter:
            PUSH(reader->context, reader->parameters, define_entity(reader, 2, ID_UNDEFINED));
            break;
        case SpvOpFunctionCall: PUSH(reader->context, reader->calls, reader->at); break;
        case SpvOpLabel:
        case SpvOpFunctionEnd:
            if (open)
                refuse_invalid(reader, "the block before it has no terminator");
            open = opcode == SpvOpLabel ? index_block(reader, function) : NULL;
            function->end = open ? 0 : reader->at;
            break;
        case SpvOpSelectionMerge:
        case SpvOpLoopMerge:
        case SpvOpBranch:
        case SpvOpBranchConditional:
        case SpvOpSwitch:
        case SpvOpKill:
        case SpvOpTerminateInvocation:
        case SpvOpReturn:
        case SpvOpReturnValue:
        case SpvOpUnreachable:
            if (!open)
                refuse_invalid(reader, "it is outside any block");
            *(opcode == SpvOpSelectionMerge || opcode == SpvOpLoopMerge ? &open->merge : &open->last) =
                reader->at;
            open = open->last ? NULL : open;
            break;
        default: break;
        }
    }
    function->parameters.end = reader->parameters.count;
    function->calls.end = reader->calls.count;
}

void index_module(Reader *reader) {
    bool is_in_functions = false;
    for (reader->at = SPIRV_HEADER_WORDS; reader->at < reader->word_count;
         reader->at += length_at(reader, reader->at)) {
        checked_length(reader);
        uint32_t opcode = opcode_at(reader, reader->at);
        is_in_functions |= opcode == SpvOpFunction;
        if (opcode == SpvOpFunction)
            index_function(reader);
        else if (!is_in_functions)
            index_declaration(reader, opcode);
    }
}
