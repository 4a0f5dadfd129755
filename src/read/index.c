// One pass over the module. It checks each instruction's length, hangs names and decorations on their ids,
// and finds the functions with their blocks and calls.

#include "read/declarations.h"

Name string_in(Reader *reader, uint32_t at, uint32_t index) {
    word_in(reader, at, index);
    const char *text = (const char *)reader->module.source.text + (size_t)(at + index) * 4;
    uint32_t room = (length_at(reader, at) - index) * 4;
    const char *end = memchr(text, '\0', room);
    spend_on_reading(reader, room / 4);
    return (Name){text, end ? (uint32_t)(end - text) : room};
}

COLD SpirvEntity *far_entity_in(Reader *reader, uint32_t at, uint32_t index) {
    uint32_t id = reader->words[at + index];
    if (id >= reader->bound)
        refuse_operand(reader, at, index);
    if (!reader->pages) {
        spend_on_reading(reader, reader->bound / IDS_IN_PAGE);
        reader->pages = NEW_ZEROED(reader->context, SpirvEntity *, reader->bound / IDS_IN_PAGE + 1);
    }
    SpirvEntity **page = &reader->pages[id / IDS_IN_PAGE];
    if (!*page) {
        spend_on_reading(reader, IDS_IN_PAGE);
        *page = NEW_ZEROED(reader->context, SpirvEntity, IDS_IN_PAGE);
    }
    return *page + id % IDS_IN_PAGE;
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
    if (!is_ignored && !names_are_equal(name, LITERAL_NAME("GLSL.std.450"))) {
        set->kind = ID_UNWRITABLE;
        set->reason = format_text(reader->context, "an instruction of the set '%.*s'",
                                  (int)min_u32(name.length, 64), name.text);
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
    if (!names_are_equal(name, new_name))
        warn_of_loss(reader,
                     format_text(reader->context, "the entry point '%.*s' is named '%.*s' in WGSL",
                                 (int)min_u32(name.length, 200), name.text, NAME_ARGUMENTS(new_name)));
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

// Makes it the one at hand, and returns its length.
static inline uint32_t start_instruction(Reader *reader, uint32_t at) {
    uint32_t length = length_at(reader, at);
    reader->at = at;
    if (UNLIKELY(length - 1 >= reader->word_count - at))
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
    for (uint32_t next = reader->at + length_at(reader, reader->at); !function->end;) {
        if (next == reader->word_count)
            refuse_invalid(reader, "the module ends within a function");
        uint32_t opcode = opcode_at(reader, next);
        next += start_instruction(reader, next);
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
    uint32_t next = SPIRV_HEADER_WORDS;
    for (uint32_t opcode; next < reader->word_count && (opcode = opcode_at(reader, next)) != SpvOpFunction;) {
        next += start_instruction(reader, next);
        index_declaration(reader, opcode);
    }
    for (; next < reader->word_count; next = reader->at + length_at(reader, reader->at)) {
        start_instruction(reader, next);
        if (opcode_at(reader, next) == SpvOpFunction)
            index_function(reader);
    }
}
