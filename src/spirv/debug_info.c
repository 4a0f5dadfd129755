#include "base/lines.h"
#include "spirv/writer.h"

void start_debug_info(Writer *writer) {
    enum { LONGEST_PIECE = (MAX_SPIRV_INSTRUCTION_WORDS - 5) * 4 };
    const Source *source = &writer->program->module->source;
    writer->debug.file = new_id(writer);
    put_with_string(writer, &writer->sections.names, SpvOpString, &writer->debug.file, 1,
                    (Name){source->file_name, (uint32_t)strlen(source->file_name)}, 0);
    // Tools older than the WGSL enumerant refuse it, so the language goes unnamed.
    uint32_t before[] = {SpvSourceLanguageUnknown, 0, writer->debug.file};
    for (uint32_t start = 0, end; start < source->length; start = end) {
        end = min_u32(start + LONGEST_PIECE, source->length);
        while ((source->text[end] & 0xc0) == 0x80)
            end--;
        put_with_string(writer, &writer->sections.names, start ? SpvOpSourceContinued : SpvOpSource, before,
                        start ? 0 : 3, (Name){(const char *)source->text + start, end - start}, 0);
    }
    find_line_starts(writer->context, source, &writer->debug.line_starts);
}

void write_line(Writer *writer, uint32_t offset) {
    const Words *starts = &writer->debug.line_starts;
    uint32_t index = line_index(starts, offset);
    if (writer->debug.line != index + 1)
        PUT(writer, body, SpvOpLine, writer->debug.file, index + 1, offset - starts->items[index] + 1);
    writer->debug.line = index + 1;
}
