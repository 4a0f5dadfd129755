// WebGPU's limits, as far as a shader alone can pass them.

#include "base/report.h"
#include "pipeline/pipeline.h"
#include "reflect/reflect.h"

#include <inttypes.h>

// clang-format off
// X(its enumerator, WebGPU's name, the default)
#define DEVICE_LIMITS(X) \
    X(BIND_GROUPS,       "maxBindGroups",                     4) \
    X(BINDINGS,          "maxBindingsPerBindGroup",           1000) \
    X(IMMEDIATE_SIZE,    "maxImmediateSize",                  64) \
    X(SAMPLED_TEXTURES,  "maxSampledTexturesPerShaderStage",  16) \
    X(SAMPLERS,          "maxSamplersPerShaderStage",         16) \
    X(STORAGE_BUFFERS,   "maxStorageBuffersPerShaderStage",   8) \
    X(STORAGE_TEXTURES,  "maxStorageTexturesPerShaderStage",  4) \
    X(UNIFORM_BUFFERS,   "maxUniformBuffersPerShaderStage",   12) \
    X(UNIFORM_SIZE,      "maxUniformBufferBindingSize",       65536) \
    X(STORAGE_SIZE,      "maxStorageBufferBindingSize",       134217728) \
    X(VERTEX_ATTRIBUTES, "maxVertexAttributes",               16) \
    X(INTER_STAGE,       "maxInterStageShaderVariables",      16) \
    X(COLOR_ATTACHMENTS, "maxColorAttachments",               8) \
    X(WORKGROUP_STORAGE, "maxComputeWorkgroupStorageSize",    16384) \
    X(INVOCATIONS,       "maxComputeInvocationsPerWorkgroup", 256) \
    X(WORKGROUP_X,       "maxComputeWorkgroupSizeX",          256) \
    X(WORKGROUP_Y,       "maxComputeWorkgroupSizeY",          256) \
    X(WORKGROUP_Z,       "maxComputeWorkgroupSizeZ",          64) \
    /* A device raises the limit for every stage to these. */ \
    X(VERTEX_BUFFERS,    "maxStorageBuffersInVertexStage",    0) \
    X(FRAGMENT_BUFFERS,  "maxStorageBuffersInFragmentStage",  0) \
    X(VERTEX_TEXTURES,   "maxStorageTexturesInVertexStage",   0) \
    X(FRAGMENT_TEXTURES, "maxStorageTexturesInFragmentStage", 0)

#define LIMIT_ENUMERATOR(name, text, value) LIMIT_##name,
#define LIMIT_NAME(name, text, value) text,
#define LIMIT_DEFAULT(name, text, value) value,

typedef enum DeviceLimit { DEVICE_LIMITS(LIMIT_ENUMERATOR) DEVICE_LIMIT_COUNT } DeviceLimit;

static const char *const device_limit_names[] = {
    DEVICE_LIMITS(LIMIT_NAME)
    // No shader can pass the rest, but a list that was made for a device may have them.
    "maxTextureDimension1D", "maxTextureDimension2D", "maxTextureDimension3D", "maxTextureArrayLayers",
    "maxBindGroupsPlusVertexBuffers", "maxDynamicUniformBuffersPerPipelineLayout",
    "maxDynamicStorageBuffersPerPipelineLayout", "minUniformBufferOffsetAlignment",
    "minStorageBufferOffsetAlignment", "maxVertexBuffers", "maxBufferSize", "maxVertexBufferArrayStride",
    "maxColorAttachmentBytesPerSample", "maxComputeWorkgroupsPerDimension",
};
// clang-format on

typedef struct LimitCheck {
    Context *context;
    Lowerer *lowerer;
    uint64_t limits[COUNT_OF(device_limit_names)];
    Stage stage;
    Map reported; // by place and limit, since entry points share variables and structs
} LimitCheck;

static uint64_t greater_of(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

// ---- The option ----

static void read_limit(LimitCheck *check, Name item) {
    enum { MOST_DIGITS = 18 };
    const char *text = copy_text(check->context, item.text, item.length);
    const char *name = copy_text(check->context, text, strcspn(text, "="));
    const char *digits = text + strlen(name) + (text[strlen(name)] == '=');
    Suggestion suggestion = start_suggestion(name);
    consider_spelling(&suggestion, "webgpu", strlen("webgpu"));
    uint32_t limit = 0;
    for (; limit < COUNT_OF(device_limit_names) && strcmp(name, device_limit_names[limit]) != 0; limit++)
        consider_spelling(&suggestion, device_limit_names[limit], strlen(device_limit_names[limit]));
    if (limit == COUNT_OF(device_limit_names))
        refuse(check->context, NO_SPAN, "'%s' is neither 'webgpu' nor one of its limits%s", text,
               suggestion_text(check->context, &suggestion));
    if (!*digits || digits[strspn(digits, "0123456789")] || strlen(digits) > MOST_DIGITS)
        refuse(check->context, NO_SPAN, "a limit needs a whole number, as in '%s=16', but is '%s'", name,
               text);
    for (check->limits[limit] = 0; *digits; digits++)
        check->limits[limit] = check->limits[limit] * 10 + (uint64_t)(*digits - '0');
}

static void read_limits(LimitCheck *check, const char *list) {
    for (Name item; (item = next_listed_name(&list)).length;)
        if (!are_equal_names(item, LITERAL_NAME("webgpu")))
            read_limit(check, item);
    uint64_t *limits = check->limits;
    limits[LIMIT_STORAGE_BUFFERS] =
        greater_of(limits[LIMIT_STORAGE_BUFFERS],
                   greater_of(limits[LIMIT_VERTEX_BUFFERS], limits[LIMIT_FRAGMENT_BUFFERS]));
    limits[LIMIT_STORAGE_TEXTURES] =
        greater_of(limits[LIMIT_STORAGE_TEXTURES],
                   greater_of(limits[LIMIT_VERTEX_TEXTURES], limits[LIMIT_FRAGMENT_TEXTURES]));
}

// ---- Messages ----

// The format says what the shader has. Returns whether that was reported.
PRINTF_LIKE(5, 6)
static bool demand_limit(LimitCheck *check, DeviceLimit limit, uint64_t needed, Span span, const char *format,
                         ...) {
    if (needed <= check->limits[limit] ||
        (*map_value(check->context, &check->reported, pair_key(span.offset, limit)))++)
        return false;
    va_list arguments;
    va_start(arguments, format);
    const char *cause = format_text_list(check->context, format, arguments);
    va_end(arguments);
    report_error(check->context, span, "%s, so %s must be at least %" PRIu64 ", but is %" PRIu64, cause,
                 device_limit_names[limit], needed, check->limits[limit]);
    return true;
}

static void warn_of_unknown_size(LimitCheck *check, Span span, const char *what) {
    if (!(*map_value(check->context, &check->reported, pair_key(span.offset, DEVICE_LIMIT_COUNT)))++)
        report(check->context, TINGE_WARNING, span,
               "%s depends on an override that has no value, so it may still pass a limit", what);
}

// ---- Resources ----

static void check_resource_limits(LimitCheck *check, const tinge_resource *resource) {
    DeviceLimit size_limit = resource->kind == TINGE_UNIFORM_BUFFER ? LIMIT_UNIFORM_SIZE : LIMIT_STORAGE_SIZE;
    tinge_binding_point point = resource->point;
    if (point.group < check->limits[LIMIT_BIND_GROUPS] && point.binding < check->limits[LIMIT_BINDINGS] &&
        resource->min_binding_size <= check->limits[size_limit])
        return; // without looking for its place
    Span span = span_of_resource(check->context, &check->stage, resource);
    demand_limit(check, LIMIT_BIND_GROUPS, point.group + 1ULL, span, "'%s' is in group %u", resource->name,
                 (unsigned)point.group);
    demand_limit(check, LIMIT_BINDINGS, point.binding + 1ULL, span, "'%s' has binding %u", resource->name,
                 (unsigned)point.binding);
    demand_limit(check, size_limit, resource->min_binding_size, span, "'%s' has %u bytes", resource->name,
                 (unsigned)resource->min_binding_size);
}

typedef struct SlotLimit {
    DeviceLimit limit;
    uint32_t kinds; // the tinge_resource_kinds that take one slot, as a set
    uint32_t external_slots;
    const char *plural;
} SlotLimit;

// The error is at the first resource, by group and binding, for which no slot is left.
static void check_slot_limit(LimitCheck *check, const SlotLimit *row) {
    const tinge_entry_point *entry = check->stage.reflected;
    const tinge_resource *first_over = NULL;
    const tinge_resource *external = NULL;
    uint64_t count = 0;
    for (const tinge_resource *resource = entry->resources;
         resource < entry->resources + entry->resource_count; resource++) {
        uint32_t slots =
            resource->kind == TINGE_EXTERNAL_TEXTURE ? row->external_slots : row->kinds >> resource->kind & 1;
        count += (uint64_t)slots * max_u32(resource->count, 1);
        if (slots && resource->kind == TINGE_EXTERNAL_TEXTURE)
            external = resource;
        if (!first_over && count > check->limits[row->limit])
            first_over = resource;
    }
    if (first_over &&
        demand_limit(check, row->limit, count, span_of_resource(check->context, &check->stage, first_over),
                     "'%s' runs out of %s at '%s'", entry->name, row->plural, first_over->name) &&
        external)
        report_note(check->context, span_of_resource(check->context, &check->stage, external),
                    "an external texture counts as %u", (unsigned)row->external_slots);
}

static void check_binding_limits(LimitCheck *check) {
    static const SlotLimit rows[] = {
        {LIMIT_SAMPLED_TEXTURES, 1 << TINGE_TEXTURE, 4, "textures"},
        {LIMIT_SAMPLERS, 1 << TINGE_SAMPLER, 1, "samplers"},
        {LIMIT_UNIFORM_BUFFERS, 1 << TINGE_UNIFORM_BUFFER, 1, "uniform buffers"},
        {LIMIT_STORAGE_BUFFERS, 1 << TINGE_STORAGE_BUFFER, 0, "storage buffers"},
        {LIMIT_STORAGE_TEXTURES, 1 << TINGE_STORAGE_TEXTURE | 1 << TINGE_TEXEL_BUFFER, 0, "storage textures"},
    };
    for (size_t i = 0; i < check->stage.reflected->resource_count; i++)
        check_resource_limits(check, &check->stage.reflected->resources[i]);
    for (uint32_t i = 0; i < COUNT_OF(rows); i++)
        check_slot_limit(check, &rows[i]);
}

// ---- Memory and workgroups ----

// Workgroup memory is blamed on its largest variable.
static void check_memory_limits(LimitCheck *check, const ProgramEntry *entry) {
    const Module *module = check->stage.module;
    Name largest = {0};
    uint64_t largest_size = 0;
    uint32_t cursor = 0;
    for (const Declaration *used; (used = next_reached(module, entry->source, DECLARES_GLOBAL, &cursor));) {
        const Global *global = &module->globals.items[used->index];
        uint64_t size = settled_size_of(check->lowerer, global->type);
        if (global->space == SPACE_IMMEDIATE) {
            demand_limit(check, LIMIT_IMMEDIATE_SIZE, entry->immediate_size, name_span(module, used->name),
                         "'%.*s' has %" PRIu64 " bytes", NAME_ARGUMENTS(used->name), size);
        } else if (global->space == SPACE_WORKGROUP && !size) {
            warn_of_unknown_size(check, name_span(module, used->name), "the size of this variable");
        } else if (global->space == SPACE_WORKGROUP && size > largest_size) {
            largest = used->name;
            largest_size = size;
        }
    }
    if (largest_size)
        demand_limit(check, LIMIT_WORKGROUP_STORAGE, entry->workgroup_memory, name_span(module, largest),
                     "'%s' uses %" PRIu64 " bytes of workgroup memory, %" PRIu64 " of them in '%.*s'",
                     check->stage.reflected->name, entry->workgroup_memory, largest_size,
                     NAME_ARGUMENTS(largest));
}

static void check_workgroup_limits(LimitCheck *check, const ProgramEntry *entry) {
    static const DeviceLimit axis_limits[] = {LIMIT_WORKGROUP_X, LIMIT_WORKGROUP_Y, LIMIT_WORKGROUP_Z};
    Span span = span_at(entry->source->workgroup_size_offset);
    const char *sides[3];
    uint64_t invocations = 1;
    for (uint32_t axis = 0; axis < 3; axis++) {
        uint32_t side = entry->settled_workgroup_size[axis];
        sides[axis] = side ? format_text(check->context, "%u", (unsigned)side) : "?";
        if (side)
            invocations *= side; // WGSL has kept the product of all three within 32 bits
        else
            warn_of_unknown_size(check, span, "the workgroup size");
    }
    const char *cause = format_text(check->context, "'%s' has a workgroup of %s by %s by %s",
                                    check->stage.reflected->name, sides[0], sides[1], sides[2]);
    for (uint32_t axis = 0; axis < 3; axis++)
        demand_limit(check, axis_limits[axis], entry->settled_workgroup_size[axis], span, "%s", cause);
    demand_limit(check, LIMIT_INVOCATIONS, invocations, span, "%s", cause);
}

// ---- Inputs and outputs ----

// The locations that builtins take from those between the stages.
static uint32_t count_builtin_locations(const Module *module, Range values, bool are_inputs) {
    enum {
        COUNTED_INPUTS = 1 << BUILTIN_FRONT_FACING | 1 << BUILTIN_SAMPLE_INDEX | 1 << BUILTIN_SAMPLE_MASK |
                         1 << BUILTIN_PRIMITIVE_INDEX | 1 << BUILTIN_SUBGROUP_INVOCATION_ID |
                         1 << BUILTIN_SUBGROUP_SIZE
    };
    uint32_t count = 0;
    for (uint32_t i = values.first; i < values.end; i++) {
        const StageValue *value = &module->stage_values.items[i];
        if (value->io.kind == IO_BUILTIN && are_inputs)
            count += is_among(value->io.number, COUNTED_INPUTS);
        else if (value->io.kind == IO_BUILTIN && value->io.number == BUILTIN_CLIP_DISTANCES)
            count += (type_at(&module->pool, value->type)->count + 3) / 4;
    }
    return count;
}

// Returns how many have a location.
static uint32_t check_locations(LimitCheck *check, Range values, DeviceLimit limit, uint32_t clip_locations) {
    uint32_t count = 0;
    for (uint32_t i = values.first; i < values.end; i++) {
        const StageValue *value = &check->stage.module->stage_values.items[i];
        if (value->io.kind != IO_LOCATION)
            continue;
        count++;
        demand_limit(check, limit, value->io.number + 1ULL + clip_locations,
                     span_of_stage_value(&check->stage, value), "this is at location %u%s",
                     (unsigned)value->io.number,
                     clip_locations ? ", and every four clip distances take one too" : "");
    }
    return count;
}

static void check_location_limits(LimitCheck *check) {
    const Module *module = check->stage.module;
    const EntryPoint *entry = check->stage.source;
    if (entry->stage == TINGE_VERTEX) {
        check_locations(check, entry->inputs, LIMIT_VERTEX_ATTRIBUTES, 0);
        check_locations(check, entry->outputs, LIMIT_INTER_STAGE,
                        count_builtin_locations(module, entry->outputs, false));
        return;
    }
    check_locations(check, entry->outputs, LIMIT_COLOR_ATTACHMENTS, 0);
    uint32_t count = check_locations(check, entry->inputs, LIMIT_INTER_STAGE, 0);
    uint32_t builtins = count_builtin_locations(module, entry->inputs, true);
    if (builtins)
        demand_limit(check, LIMIT_INTER_STAGE, count + builtins, span_of_stage(&check->stage),
                     "'%s' has inputs at %u locations, and builtins that count as %u more",
                     check->stage.reflected->name, (unsigned)count, (unsigned)builtins);
}

void check_device_limits(Context *context, const Program *program, Lowerer *lowerer, const char *limits) {
    LimitCheck check = {context, lowerer, .limits = {DEVICE_LIMITS(LIMIT_DEFAULT)}};
    read_limits(&check, limits);
    const Module *module = program->module;
    tinge_reflection reflection = {0};
    reflect_module(context, context, module, &reflection);
    for (uint32_t i = 0; i < program->entries.count; i++) {
        const ProgramEntry *entry = &program->entries.items[i];
        check.stage = (Stage){module, entry->source,
                              &reflection.entry_points[entry->source - module->entry_points.items]};
        check_binding_limits(&check);
        check_memory_limits(&check, entry);
        if (entry->source->stage == TINGE_COMPUTE)
            check_workgroup_limits(&check, entry);
        else
            check_location_limits(&check);
    }
}
