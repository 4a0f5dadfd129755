#include "bind/sdl3.h"
#include "spirv/writer.h"

static uint32_t newest_version(tinge_target target) {
    static const uint8_t versions[] = {
        [TINGE_VULKAN_1_0] = 10, [TINGE_VULKAN_1_1] = 13, [TINGE_VULKAN_1_2] = 15, [TINGE_VULKAN_1_3] = 16};
    return versions[target];
}

static bool check_spirv_version(Context *context, const tinge_spirv_options *options) {
    tinge_target target = options->target;
    uint32_t version = options->spirv_version;
    if (target == TINGE_VULKAN_1_0)
        return !version || version == 10 ||
               report_error(context, NO_SPAN, "for Vulkan 1.0 the SPIR-V version must be 1.0");
    if (target != TINGE_VULKAN_1_1 && target != TINGE_VULKAN_1_2 && target != TINGE_VULKAN_1_3)
        return report_error(context, NO_SPAN, "the target must be Vulkan 1.0, 1.1, 1.2 or 1.3");
    uint32_t newest = max_u32(newest_version(target), 14);
    if (!version || (version >= 13 && version <= newest))
        return true;
    return report_error(context, NO_SPAN, "for Vulkan 1.%u the SPIR-V version must be from 1.3 to 1.%u",
                        (unsigned)vulkan_minor_version(target), (unsigned)newest - 10);
}

const tinge_spirv_options *settle_spirv_options(Context *context, const tinge_spirv_options *options) {
    if (!check_spirv_version(context, options) ||
        (options->bindings && !check_preset(context, options->bindings, options->remap_count)))
        return NULL;
    if (!options->bindings || options->target || options->spirv_version)
        return options;
    tinge_spirv_options *settled = NEW_ARRAY(context, tinge_spirv_options, 1);
    *settled = *options;
    settled->target = TINGE_VULKAN_1_0;
    return settled;
}

uint32_t *put_with_string(Writer *writer, Words *section, uint32_t opcode, const uint32_t *before,
                          uint32_t count, Name text, uint32_t after) {
    uint32_t text_words = text.length / 4 + 1;
    enforce_limit(writer->context, (uint64_t)1 + count + text_words + after, MAX_SPIRV_INSTRUCTION_WORDS,
                  NOWHERE, "words in one SPIR-V instruction");
    spend_work(writer->context, text.length, "writing out its names");
    uint32_t *words = begin_instruction(writer, section, opcode, count + text_words + after);
    for (uint32_t i = 0; i < count; i++)
        *words++ = before[i];
    memset(words, 0, text_words * sizeof *words);
    for (uint32_t i = 0; i < text.length; i++)
        words[i / 4] |= (uint32_t)(uint8_t)text.text[i] << i % 4 * 8;
    return words + text_words;
}

void put_name(Writer *writer, Id id, Name name) {
    if (writer->has_names && name.length)
        put_with_string(writer, &writer->sections.names, SpvOpName, &id, 1, name, 0);
}

Writer *start_spirv(Context *context, Context *keeper, Program *program, const tinge_spirv_options *options) {
    Writer *writer = NEW_ARRAY(context, Writer, 1);
    *writer =
        (Writer){.context = context,
                 .keeper = keeper,
                 .program = program,
                 .options = options,
                 .pool = &program->pool,
                 .has_names = !options->strip_names,
                 .next_id = 1,
                 .version = options->spirv_version ? options->spirv_version : newest_version(options->target),
                 .uses_memory_model = has_feature(program->module, FEATURE_SUBGROUP_MATRIX) &&
                                      options->target != TINGE_VULKAN_1_0};
    describe_pipelines(writer);
    assign_descriptors(writer);
    if (context->error_count)
        return NULL;
    if (writer->uses_memory_model) {
        need(writer, NEEDS_MEMORY_MODEL);
        // A device with the one feature and not the other refuses the atomics of all other modules.
        need(writer, NEEDS_DEVICE_SCOPE);
    }
    if (writer->version > newest_version(options->target))
        need(writer, NEEDS_SPIRV_1_4);
    RESERVE(context, writer->sections.decorations, 128U);
    RESERVE(context, writer->sections.declarations, 256U);
    RESERVE(context, writer->sections.body, 256U);
    EXTEND_ZEROED(context, writer->types.ids, program->pool.types.count);
    EXTEND_ZEROED(context, writer->interfaces.point_sizes, program->entries.count);
    start_table(context, &writer->types.unique, 7);
    if (options->debug_info)
        start_debug_info(writer);
    return writer;
}

void finish_spirv(Writer *writer, tinge_output *output) {
    enum { HEADER_WORDS = 5, UNREGISTERED_GENERATOR = 0 };
    for (uint32_t i = 0; i < writer->program->entries.count; i++)
        declare_entry_point(writer, &writer->program->entries.items[i]);
    enforce_limit(writer->context, writer->next_id, MAX_SPIRV_ID, NOWHERE, "ids in a SPIR-V module");
    enforce_limit(writer->context, writer->variables.count, MAX_SPIRV_GLOBALS, NOWHERE,
                  "variables in a SPIR-V module");

    Words *head = &writer->sections.head;
    uint32_t header[HEADER_WORDS] = {SpvMagicNumber, 1 << 16 | (writer->version - 10) << 8,
                                     UNREGISTERED_GENERATOR, writer->next_id, 0};
    RESERVE(writer->context, *head, 32U);
    append_words(writer->context, head, header, HEADER_WORDS);
    put_capabilities(writer);
    if (writer->operations.glsl)
        put_with_string(writer, head, SpvOpExtInstImport, &writer->operations.glsl, 1,
                        LITERAL_NAME("GLSL.std.450"), 0);
    PUT(writer, head, SpvOpMemoryModel, SpvAddressingModelLogical,
        writer->uses_memory_model ? SpvMemoryModelVulkan : SpvMemoryModelGLSL450);

    const Words *sections[] = {head,
                               &writer->sections.entries,
                               &writer->sections.modes,
                               &writer->sections.names,
                               &writer->sections.decorations,
                               &writer->sections.declarations,
                               &writer->sections.body};
    size_t count = 0;
    for (uint32_t i = 0; i < COUNT_OF(sections); i++)
        count += sections[i]->count;
    uint32_t *words = NEW_ARRAY(writer->keeper, uint32_t, count);
    output->words = words;
    output->word_count = count;
    for (uint32_t i = 0; i < COUNT_OF(sections); words += sections[i++]->count)
        if (sections[i]->count)
            memcpy(words, sections[i]->items, sections[i]->count * sizeof *words);
    output->pipelines = writer->pipelines;
    output->pipeline_count = writer->program->entries.count;
    list_descriptors(writer, output);
    list_vulkan_needs(writer, output);
}
