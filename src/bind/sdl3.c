#include "bind/sdl3.h"
#include "base/report.h"

#include <stdlib.h>

// ---- What SDL documents at SDL_CreateGPUShader() and SDL_CreateGPUComputePipeline(), and its limits ----

typedef struct Sdl3Class {
    const char *name; // for messages, in the plural
    uint8_t limit;
    uint8_t sets[TINGE_COMPUTE + 1]; // by stage: the descriptor set, or register space
    char register_class;
    bool is_texture; // Metal numbers textures and buffers apart
} Sdl3Class;

#define SDL3_SETS(vertex, fragment, compute) \
    { [TINGE_VERTEX] = (vertex), [TINGE_FRAGMENT] = (fragment), [TINGE_COMPUTE] = (compute) }

// Classes that are numbered together follow each other in this order.
static const Sdl3Class sdl3_classes[] = {
    [TINGE_SLOT_UNIFORM_BUFFER] = {"uniform buffers", 4, SDL3_SETS(1, 3, 2), 'b', false},
    [TINGE_SLOT_SAMPLER] = {"textures with samplers", 16, SDL3_SETS(0, 2, 0), 't', true},
    [TINGE_SLOT_READONLY_STORAGE_TEXTURE] = {"read-only storage textures", 8, SDL3_SETS(0, 2, 0), 't', true},
    [TINGE_SLOT_READONLY_STORAGE_BUFFER] = {"read-only storage buffers", 8, SDL3_SETS(0, 2, 0), 't', false},
    [TINGE_SLOT_READWRITE_STORAGE_TEXTURE] =
        {"writable storage textures", 8, {[TINGE_COMPUTE] = 1}, 'u', true},
    [TINGE_SLOT_READWRITE_STORAGE_BUFFER] =
        {"writable storage buffers", 8, {[TINGE_COMPUTE] = 1}, 'u', false},
};

enum { SDL3_CLASS_COUNT = COUNT_OF(sdl3_classes), SDL3_VERTEX_ATTRIBUTES = 16, SDL3_UNIFORM_BYTES = 4096 };

// SDL samples neither integers nor several samples, and only samples depths.
static tinge_slot_class sdl3_class_of(const Pool *pool, const Global *global) {
    const Type *type = type_at(pool, global->type);
    if (global->space == SPACE_STORAGE)
        return global->access == ACCESS_READ ? TINGE_SLOT_READONLY_STORAGE_BUFFER
                                             : TINGE_SLOT_READWRITE_STORAGE_BUFFER;
    if (global->space != SPACE_HANDLE)
        return TINGE_SLOT_UNIFORM_BUFFER;
    if (is_among(type->variant, STORAGE_TEXTURES) && type->access != ACCESS_READ)
        return TINGE_SLOT_READWRITE_STORAGE_TEXTURE;
    return is_among(type->variant, STORAGE_TEXTURES | MULTISAMPLED_TEXTURES) || type->scalar != SCALAR_F32
               ? TINGE_SLOT_READONLY_STORAGE_TEXTURE
               : TINGE_SLOT_SAMPLER;
}

// Null if SDL can bind it.
static const char *sdl3_objection(const Pool *pool, const Global *global, tinge_stage stage) {
    const Type *type = type_at(pool, global->type);
    if (type->kind == KIND_BINDING_ARRAY)
        return "it has no binding arrays";
    if (type->kind == KIND_ACCELERATION_STRUCTURE)
        return "it has no acceleration structures";
    if (type->kind == KIND_SAMPLER)
        return NULL;
    tinge_slot_class class = sdl3_class_of(pool, global);
    if (sdl3_classes[class].register_class == 'u' && stage != TINGE_COMPUTE)
        return "only compute shaders have writable storage";
    if (type->kind != KIND_TEXTURE)
        return NULL;
    if (type->variant == KIND_TEXEL_BUFFER || type->variant == KIND_INPUT_ATTACHMENT)
        return type->variant == KIND_TEXEL_BUFFER ? "it has no texel buffers" : "it has no input attachments";
    if (is_among(type->variant, LINE_TEXTURES))
        return "it has no 1D textures; use a 2D one of height 1";
    if (type->variant == KIND_TEXTURE_DEPTH_MULTISAMPLED_2D)
        return "its shaders cannot read a multisampled depth texture";
    if (type->scalar == SCALAR_U64)
        return "it has no 64-bit formats";
    if (class != TINGE_SLOT_READWRITE_STORAGE_TEXTURE)
        return NULL;
    if (is_among(type->variant, ARRAYED_TEXTURES))
        return "it binds one layer for writing; use 'texture_storage_2d'";
    return type->detail == FORMAT_BGRA8UNORM ? "Vulkan 1.0 cannot write 'bgra8unorm'; use 'rgba8unorm'"
                                             : NULL;
}

// ---- Refusals ----

bool check_preset(Context *context, tinge_binding_preset preset, size_t remap_count) {
    if (preset != TINGE_BINDINGS_SDL3)
        return report_error(context, NO_SPAN, "the bindings must be one of tinge_binding_preset");
    return !remap_count ||
           report_error(context, NO_SPAN, "SDL3 decides where each binding goes: leave out the remaps");
}

static Span sdl3_entry_span(const Program *program) {
    return name_span(program->module,
                     function_name(program->module, program->entries.items[0].source->function));
}

static void check_sdl3_inputs(Context *context, const Module *module, const EntryPoint *entry) {
    uint32_t attributes = 0;
    for (uint32_t i = entry->inputs.first; i < entry->inputs.end; i++) {
        const StageValue *input = &module->stage_values.items[i];
        if (input->io.kind == IO_COLOR)
            report_error(context, name_span(module, input->name),
                         "SDL3 cannot bind '%.*s': it has no '@color' inputs", NAME_ARGUMENTS(input->name));
        if (entry->stage == TINGE_VERTEX && input->io.kind == IO_LOCATION &&
            attributes++ == SDL3_VERTEX_ATTRIBUTES)
            report_error(context, name_span(module, input->name),
                         "SDL3 cannot bind '%.*s': it has only %u vertex attributes",
                         NAME_ARGUMENTS(input->name), (unsigned)SDL3_VERTEX_ATTRIBUTES);
    }
}

static void check_sdl3_global(Context *context, const Module *module, const Global *global,
                              tinge_stage stage) {
    Name name = declared_name(module, global->declaration);
    const char *objection = sdl3_objection(&module->pool, global, stage);
    uint32_t size = type_at(&module->pool, global->type)->size;
    if (objection)
        report_error(context, name_span(module, name), "SDL3 cannot bind '%.*s': %s", NAME_ARGUMENTS(name),
                     objection);
    else if (global->space != SPACE_STORAGE && size > SDL3_UNIFORM_BYTES)
        report(context, TINGE_WARNING, name_span(module, name),
               "'%.*s' has %u bytes, but on Vulkan SDL3 binds only the first %u; use a storage buffer",
               NAME_ARGUMENTS(name), (unsigned)size, (unsigned)SDL3_UNIFORM_BYTES);
}

// ---- Slots ----

typedef struct Sdl3Item {
    tinge_binding *binding;
    const Global *global; // null for a depth range that stands alone
} Sdl3Item;

static Span sdl3_item_span(const Program *program, Sdl3Item item) {
    return item.global ? name_span(program->module, declared_name(program->module, item.global->declaration))
                       : sdl3_entry_span(program);
}

// By group and binding, and a texture's pairs by their sampler's. The immediate data comes last.
static int compare_sdl3_items(const void *left, const void *right) {
    const tinge_binding *a = ((const Sdl3Item *)left)->binding;
    const tinge_binding *b = ((const Sdl3Item *)right)->binding;
    int order = is_added_buffer(a->role) - is_added_buffer(b->role);
    order = order ? order : compare_keys(point_key(a->source), point_key(b->source));
    order = order ? order : compare_keys(a->role, b->role);
    return order ? order : compare_keys(point_key(a->sampler_source), point_key(b->sampler_source));
}

// Describes and checks the program's resources, and puts them in the order of their slots.
static Sdl3Item *list_sdl3_items(Context *context, Context *keeper, const Program *program,
                                 Bindings *bindings) {
    const Module *module = program->module;
    const EntryPoint *entry = program->entries.items[0].source;
    Map globals = {0}; // by point
    const Global *immediate = NULL;
    uint32_t cursor = 0;
    for (const Declaration *used; (used = next_reached(module, entry, DECLARES_GLOBAL, &cursor)) != NULL;) {
        const Global *global = &module->globals.items[used->index];
        if (global->has_binding)
            *value_for_point(context, &globals, global->point) = used->index;
        else if (global->space == SPACE_IMMEDIATE)
            immediate = global;
        else
            continue;
        check_sdl3_global(context, module, global, entry->stage);
    }
    check_sdl3_inputs(context, module, entry);
    if (context->error_count)
        leave(context, TINGE_REFUSED);
    Sdl3Item *items = NEW_ARRAY(context, Sdl3Item, program->resources.count + 1);
    for (uint32_t i = 0; i < program->resources.count; i++) {
        tinge_binding *binding = &bindings->items[bindings->count++];
        *binding = describe_binding(keeper, program, &program->resources.items[i]);
        items[i] = (Sdl3Item){binding, immediate};
        if (binding->role != TINGE_ROLE_IMMEDIATE)
            items[i].global = &module->globals.items[*value_for_point(context, &globals, binding->source)];
    }
    qsort(items, program->resources.count, sizeof *items, compare_sdl3_items);
    return items;
}

static void take_sdl3_slot(Context *context, const Program *program, Sdl3Item item, uint32_t *counts) {
    tinge_binding *binding = item.binding;
    tinge_slot_class class = binding->type == TINGE_DESCRIPTOR_UNIFORM_BUFFER
                                 ? TINGE_SLOT_UNIFORM_BUFFER
                                 : sdl3_class_of(&program->module->pool, item.global);
    if (binding->sampler_name && class != TINGE_SLOT_SAMPLER)
        refuse(context, sdl3_item_span(program, item),
               "SDL3 cannot bind %s: a texture of integers takes no sampler; use 'textureLoad'",
               binding_text(context, binding));
    if (counts[class] == sdl3_classes[class].limit)
        refuse(context, sdl3_item_span(program, item), "SDL3 cannot bind %s: a shader has only %u %s",
               binding_text(context, binding), (unsigned)counts[class], sdl3_classes[class].name);
    binding->slot_class = class;
    binding->slot = counts[class]++;
    if (class == TINGE_SLOT_SAMPLER)
        binding->type = TINGE_DESCRIPTOR_COMBINED_IMAGE_SAMPLER;
    else if (class == TINGE_SLOT_READONLY_STORAGE_TEXTURE)
        binding->type = TINGE_DESCRIPTOR_SAMPLED_IMAGE;
}

// Every language keeps the slot, so that the counts agree. Only one that reads it minds if there is no room.
static void reserve_sdl3_buffer(Bindings *bindings, tinge_binding_role role, tinge_stage stage,
                                uint32_t *counts) {
    if (counts[TINGE_SLOT_UNIFORM_BUFFER] == sdl3_classes[TINGE_SLOT_UNIFORM_BUFFER].limit)
        return;
    tinge_binding *binding = &bindings->items[bindings->count++];
    *binding = describe_added_buffer(role, stage);
    binding->slot_class = TINGE_SLOT_UNIFORM_BUFFER;
    binding->slot = counts[TINGE_SLOT_UNIFORM_BUFFER]++;
}

// Sizes are in the order of the slots, with the writable buffers last. Returns whether there are any.
static bool index_sdl3_sizes(const Program *program, const Sdl3Item *items, const uint32_t *counts) {
    bool has_sizes = false;
    for (const Sdl3Item *item = items; item < items + program->resources.count; item++) {
        if (!item->global || !has_flags(&program->module->pool, item->global->type, RUNTIME_SIZED))
            continue;
        bool is_writable = item->binding->slot_class == TINGE_SLOT_READWRITE_STORAGE_BUFFER;
        item->binding->size_index =
            (int32_t)(item->binding->slot + (is_writable ? counts[TINGE_SLOT_READONLY_STORAGE_BUFFER] : 0));
        has_sizes = true;
    }
    return has_sizes;
}

static bool takes_num_workgroups(const Module *module, const EntryPoint *entry) {
    for (uint32_t i = entry->inputs.first; i < entry->inputs.end; i++)
        if (needs_num_workgroups(module->stage_values.items[i].io))
            return true;
    return false;
}

static void place_sdl3_slot(tinge_binding *binding, tinge_stage stage, Sdl3Backend backend,
                            const uint32_t *counts) {
    const Sdl3Class *class = &sdl3_classes[binding->slot_class];
    binding->remap_from = binding->source;
    binding->point = (tinge_binding_point){backend == SDL3_METAL ? 0 : class->sets[stage], binding->slot};
    for (const Sdl3Class *other = sdl3_classes; other < class; other++)
        if (backend == SDL3_METAL ? other->is_texture == class->is_texture
                                  : other->register_class == class->register_class)
            binding->point.binding += counts[other - sdl3_classes];
    if (backend == SDL3_DIRECT3D)
        binding->register_class = class->register_class;
}

Bindings place_for_sdl3(Context *context, Context *keeper, const Program *program, Sdl3Backend backend) {
    enum { MOST_ADDED_BUFFERS = 2 };
    if (program->entries.count > 1)
        refuse_several_entries(context, program, "SDL3 takes");
    const EntryPoint *entry = program->entries.items[0].source;
    Bindings bindings = {.items =
                             NEW_ARRAY(keeper, tinge_binding, program->resources.count + MOST_ADDED_BUFFERS)};
    const Sdl3Item *items = list_sdl3_items(context, keeper, program, &bindings);
    uint32_t counts[SDL3_CLASS_COUNT] = {0};
    for (uint32_t i = 0; i < program->resources.count; i++)
        take_sdl3_slot(context, program, items[i], counts);
    if (index_sdl3_sizes(program, items, counts))
        reserve_sdl3_buffer(&bindings, TINGE_ROLE_BUFFER_SIZES, entry->stage, counts);
    if (takes_num_workgroups(program->module, entry))
        reserve_sdl3_buffer(&bindings, TINGE_ROLE_NUM_WORKGROUPS, entry->stage, counts);
    for (uint32_t i = 0; i < bindings.count; i++)
        place_sdl3_slot(&bindings.items[i], entry->stage, backend, counts);
    return bindings;
}

uint32_t declare_sdl3_buffer(Context *context, const Program *program, Bindings bindings,
                             tinge_binding_role role) {
    uint32_t index = program->resources.count;
    while (index < bindings.count && bindings.items[index].role != role)
        index++;
    if (index == bindings.count)
        refuse(context, sdl3_entry_span(program),
               "%s needs one more uniform buffer, for %s, but in SDL3 a shader has only %u",
               program->target.name,
               role == TINGE_ROLE_BUFFER_SIZES ? "the lengths of arrays" : "'num_workgroups'",
               (unsigned)sdl3_classes[TINGE_SLOT_UNIFORM_BUFFER].limit);
    bindings.items[index].declared = true;
    return index;
}

const tinge_sdl3_counts *count_for_sdl3(Context *keeper, tinge_stage stage, Bindings bindings) {
    uint32_t counts[SDL3_CLASS_COUNT] = {0};
    for (uint32_t i = 0; i < bindings.count; i++)
        counts[bindings.items[i].slot_class]++;
    tinge_sdl3_counts *named = NEW_ARRAY(keeper, tinge_sdl3_counts, 1);
    *named =
        (tinge_sdl3_counts){.num_samplers = counts[TINGE_SLOT_SAMPLER],
                            .num_uniform_buffers = counts[TINGE_SLOT_UNIFORM_BUFFER],
                            .num_readwrite_storage_textures = counts[TINGE_SLOT_READWRITE_STORAGE_TEXTURE],
                            .num_readwrite_storage_buffers = counts[TINGE_SLOT_READWRITE_STORAGE_BUFFER]};
    bool computes = stage == TINGE_COMPUTE;
    *(computes ? &named->num_readonly_storage_textures : &named->num_storage_textures) =
        counts[TINGE_SLOT_READONLY_STORAGE_TEXTURE];
    *(computes ? &named->num_readonly_storage_buffers : &named->num_storage_buffers) =
        counts[TINGE_SLOT_READONLY_STORAGE_BUFFER];
    return named;
}
