// Messages about a module. They name the instruction, and its source line if the module has one.

#include "read/enumerants.h"
#include "read/reader.h"

const char *enumerant_name(Reader *reader, Enumeration enumeration, uint32_t number) {
    for (const EnumerantRun *run = enumerant_runs; run < enumerant_runs + COUNT_OF(enumerant_runs); run++) {
        const char *name = run->names;
        for (uint32_t next = run->first; run->enumeration == enumeration && *name; next++) {
            size_t length = strcspn(name, " ");
            if (next == number)
                return format_text(reader->context, "%s%.*s", enumeration == ENUM_OPCODE ? "Op" : "",
                                   (int)length, name);
            name += length + 1;
        }
    }
    return format_text(reader->context, enumeration == ENUM_OPCODE ? "opcode %u" : "number %u",
                       (unsigned)number);
}

// ---- Source lines ----

// The definition of the id in an operand, if it has this opcode and at least this many words; else 0. It
// refuses nothing, since it serves refusals.
static uint32_t definition_of(const Reader *reader, uint32_t at, uint32_t index, uint32_t opcode,
                              uint32_t length) {
    uint32_t id = at && index < length_at(reader, at) ? reader->words[at + index] : 0;
    const SpirvEntity *page = id < reader->bound && reader->pages ? reader->pages[id / IDS_IN_PAGE] : NULL;
    uint32_t found = id < reader->near_count ? reader->entities[id].at : page ? page[id % IDS_IN_PAGE].at : 0;
    return found && opcode_at(reader, found) == opcode && length_at(reader, found) >= length ? found : 0;
}

typedef struct DebugLine {
    uint32_t file; // an OpString, or 0
    uint32_t line;
} DebugLine;

// Follows OpLine, and DebugLine of NonSemantic.Shader.DebugInfo.100.
static DebugLine find_source_line(Reader *reader, uint32_t wanted) {
    enum { DEBUG_LINE = 103, DEBUG_NO_LINE = 104 };
    DebugLine found = {0};
    reader->context->work_left -= wanted / 8;
    for (uint32_t at = SPIRV_HEADER_WORDS; at < wanted; at += length_at(reader, at)) {
        const uint32_t *words = reader->words + at;
        uint32_t opcode = opcode_at(reader, at);
        bool is_debug = opcode == SpvOpExtInst && length_at(reader, at) > 4;
        if (opcode == SpvOpLine && length_at(reader, at) > 2) {
            found = (DebugLine){definition_of(reader, at, 1, SpvOpString, 3), words[2]};
        } else if (is_debug && words[4] == DEBUG_LINE) {
            uint32_t line = definition_of(reader, at, 6, SpvOpConstant, 4);
            uint32_t source = definition_of(reader, at, 5, SpvOpExtInst, 6);
            found = (DebugLine){definition_of(reader, source, 5, SpvOpString, 3),
                                line ? reader->words[line + 3] : 0};
        } else if (opcode == SpvOpNoLine || opcode == SpvOpFunctionEnd ||
                   (is_debug && words[4] == DEBUG_NO_LINE)) {
            found = (DebugLine){0};
        }
    }
    return found;
}

const char *describe_instruction(Reader *reader, uint32_t at) {
    enum { LONGEST_FILE_NAME = 512 };
    const char *name = enumerant_name(reader, ENUM_OPCODE, opcode_at(reader, at));
    DebugLine found = find_source_line(reader, at);
    if (!found.file || !found.line)
        return format_text(reader->context, "%s at word %u", name, (unsigned)at);
    Name file = string_in(reader, found.file, 2);
    return format_text(reader->context, "%s at %.*s:%u", name, (int)min_u32(file.length, LONGEST_FILE_NAME),
                       file.text, (unsigned)found.line);
}

// ---- Refusals ----

void refuse_invalid(Reader *reader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *fault = format_text_list(reader->context, format, arguments);
    va_end(arguments);
    refuse(reader->context, NO_SPAN, "invalid SPIR-V: %s: %s", describe_instruction(reader, reader->at),
           fault);
}

void refuse_operand(Reader *reader, uint32_t at, uint32_t index) {
    reader->at = at;
    if (index >= length_at(reader, at))
        refuse_invalid(reader, "it has too few operands");
    refuse_invalid(reader, "the id %u is past the module's bound", (unsigned)reader->words[at + index]);
}

static bool is_within_wgsl(uint32_t capability) {
    static const uint16_t capabilities[] = {SpvCapabilityMatrix,
                                            SpvCapabilityShader,
                                            SpvCapabilityFloat16,
                                            SpvCapabilityClipDistance,
                                            SpvCapabilitySampleRateShading,
                                            SpvCapabilitySampled1D,
                                            SpvCapabilityImage1D,
                                            SpvCapabilitySampledCubeArray,
                                            SpvCapabilityStorageImageExtendedFormats,
                                            SpvCapabilityImageQuery,
                                            SpvCapabilityDerivativeControl,
                                            SpvCapabilityGroupNonUniform,
                                            SpvCapabilityVulkanMemoryModel};
    for (uint32_t i = 0; i < COUNT_OF(capabilities); i++)
        if (capabilities[i] == capability)
            return true;
    return false;
}

void refuse_unwritable(Reader *reader, const char *format, ...) {
    enum { MOST_NAMED = 8 };
    va_list arguments;
    va_start(arguments, format);
    const char *what = format_text_list(reader->context, format, arguments);
    va_end(arguments);
    report_error(reader->context, NO_SPAN, "%s cannot be written in WGSL (%s)", what,
                 describe_instruction(reader, reader->at));
    const char *names = "";
    uint32_t count = 0;
    for (uint32_t at = SPIRV_HEADER_WORDS;
         at < reader->at && reader->words[at] == (2 << 16 | SpvOpCapability); at += 2)
        if (!is_within_wgsl(reader->words[at + 1]) && count++ < MOST_NAMED)
            names = format_text(reader->context, "%s%s%s", names, *names ? ", " : "",
                                enumerant_name(reader, ENUM_CAPABILITY, reader->words[at + 1]));
    if (count)
        report_note(reader->context, NO_SPAN, "the module declares the capabilit%s %s",
                    count > 1 ? "ies" : "y", names);
    leave(reader->context, TINGE_REFUSED);
}

void warn_of_loss(Reader *reader, const char *text) {
    if (reader->context->message_count < MAX_MESSAGES)
        report(reader->context, TINGE_WARNING, NO_SPAN, "%s (%s)", text,
               describe_instruction(reader, reader->at));
}

void refuse_entity(Reader *reader, const SpirvEntity *entity, const char *wanted) {
    if (entity->kind == ID_UNWRITABLE)
        refuse_unwritable(reader, "%s", entity->reason);
    if (entity->kind == ID_POINTER_TYPE || entity->kind == ID_HANDLE_TYPE)
        refuse_unwritable(reader, "this use of %s",
                          entity->kind == ID_POINTER_TYPE ? "a pointer" : "a texture or sampler");
    refuse_invalid(reader, "an operand must be %s, and be defined before its use", wanted);
}
