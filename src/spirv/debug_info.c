#include "base/lines.h"
#include "spirv/writer.h"

// A line map names the same files again and again. `named` has 1 + a file for each hash of a name.
static void name_file(Writer *writer, Map *named, const char **names, uint32_t file) {
    Id *files = writer->debug.files;
    uint32_t *earlier = map_value(writer->context, named, hash_string(0, names[file]));
    if (*earlier && !strcmp(names[*earlier - 1], names[file])) {
        files[file] = files[*earlier - 1];
        return;
    }
    *earlier = file + 1;
    files[file] = new_id(writer);
    put_with_string(writer, &writer->sections.names, SpvOpString, &files[file], 1,
                    (Name){names[file], (uint32_t)strlen(names[file])}, 0);
}

static void embed_text(Writer *writer, Id file, const uint8_t *text, uint32_t length) {
    enum { LONGEST_PIECE = (MAX_SPIRV_INSTRUCTION_WORDS - 5) * 4 };
    // Tools older than the WGSL enumerant refuse it, so the language goes unnamed.
    uint32_t before[] = {SpvSourceLanguageUnknown, 0, file};
    for (uint32_t start = 0, end; start < length; start = end) {
        end = min_u32(start + LONGEST_PIECE, length);
        while ((text[end] & 0xc0) == 0x80)
            end--;
        put_with_string(writer, &writer->sections.names, start ? SpvOpSourceContinued : SpvOpSource, before,
                        start ? 0 : 3, (Name){(const char *)text + start, end - start}, 0);
    }
}

void start_debug_info(Writer *writer) {
    const Source *source = &writer->program->module->source;
    uint32_t file_count = count_files(source);
    uint32_t count = file_count + (uint32_t)source->line_map_count;
    const char **names = NEW_ARRAY(writer->context, const char *, count);
    Id *files = writer->debug.files = NEW_ARRAY(writer->context, Id, count);
    Map named = {0};
    bool renumbers_root = false; // its text would then not fit the lines
    for (uint32_t i = 0; i < count; i++) {
        names[i] =
            i < file_count ? file_numbered(source, i).name : source->line_map[i - file_count].file_name;
        name_file(writer, &named, names, i);
        renumbers_root |= i >= file_count && files[i] == files[0];
    }
    for (uint32_t i = renumbers_root; i < file_count; i++) {
        SourcePart file = file_numbered(source, i);
        embed_text(writer, files[i], source->text + file.start, file.length);
    }
    find_line_starts(writer->context, source, &writer->debug.line_starts);
}

void write_line(Writer *writer, uint32_t offset) {
    DebugInfo *debug = &writer->debug;
    SourceLine line = line_around(&writer->program->module->source, &debug->line_starts, offset);
    if (debug->line != line.number || debug->file != debug->files[line.file])
        PUT(writer, body, SpvOpLine, debug->files[line.file], line.number, line.byte);
    debug->line = line.number;
    debug->file = debug->files[line.file];
}
