#include "reflect/reflect.h"
#include "base/lines.h"
#include "base/text.h"
#include "ir/evaluate.h"

#include <float.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Reflector {
    Context *context;
    Context *keeper;
    const Module *module;
    const Pool *pool;
    const char **type_names;      // by type, as they are needed
    const tinge_layout **layouts; // likewise
    ARRAY(const tinge_struct *) structs;
    const tinge_override **overrides; // by the module's index
    tinge_resource **resources;       // by global, for the entry point at hand
    tinge_resource **declared;        // by global, for the module
    Words line_starts;                // none unless there are files to tell apart
} Reflector;

// What is shared here is spelt out at each mention in the JSON, which cannot refuse. So each is paid for now.
static void spend_on_mention(Reflector *reflector, size_t name_length) {
    enum { BYTES_AROUND_A_NAME = 64 };
    spend_work(reflector->context, name_length + BYTES_AROUND_A_NAME, "reflection");
}

static const char *keep_name(Reflector *reflector, Name name) {
    spend_on_mention(reflector, name.length);
    return copy_text(reflector->keeper, name.text, name.length);
}

static const char *keep_type_name(Reflector *reflector, TypeId type) {
    if (!reflector->type_names[type]) {
        const char *name = spell_type(reflector->context, reflector->pool, type);
        reflector->type_names[type] = copy_text(reflector->keeper, name, strlen(name));
    }
    spend_on_mention(reflector, strlen(reflector->type_names[type]));
    return reflector->type_names[type];
}

static tinge_place describe_place(Reflector *reflector, Name name) {
    const Source *source = &reflector->module->source;
    if (!reflector->line_starts.count || (uintptr_t)name.text - (uintptr_t)source->text >= source->length)
        return (tinge_place){0};
    SourceLine line = line_around(source, &reflector->line_starts, name_span(reflector->module, name).offset);
    return (tinge_place){keep_name(reflector, (Name){line.file_name, (uint32_t)strlen(line.file_name)}),
                         line.number};
}

// ---- Layouts ----

static const tinge_layout *describe_layout(Reflector *reflector, TypeId id);

static const char *builtin_value_of(const Io *io) {
    return io->kind == IO_BUILTIN ? builtin_value_names[io->number].text : NULL;
}

static const tinge_struct *describe_struct(Reflector *reflector, TypeId id, uint32_t size) {
    const Pool *pool = reflector->pool;
    const Type *type = type_at(pool, id);
    tinge_member *members = NEW_ARRAY(reflector->keeper, tinge_member, type->count);
    for (uint32_t i = 0; i < type->count; i++) {
        const Member *member = member_at(pool, id, i);
        const tinge_layout *layout = describe_layout(reflector, member->type);
        members[i] =
            (tinge_member){keep_name(reflector, member->name), member->offset,
                           max_u32(member->size, layout->size), layout, builtin_value_of(&member->io)};
    }
    tinge_struct *structure = NEW_ARRAY(reflector->keeper, tinge_struct, 1);
    *structure = (tinge_struct){keep_type_name(reflector, id),
                                size,
                                type->alignment,
                                members,
                                type->count,
                                describe_place(reflector, pool->names.items[type->name]),
                                !(type->flags & NOT_HOST_SHAREABLE)};
    PUSH(reflector->keeper, reflector->structs, structure);
    return structure;
}

static const tinge_layout *describe_layout(Reflector *reflector, TypeId id) {
    size_t indentation = 0;
    for (const tinge_layout *known = reflector->layouts[id]; known; known = known->element, indentation += 16)
        spend_on_mention(reflector, strlen(known->type) + indentation);
    if (reflector->layouts[id])
        return reflector->layouts[id];
    const Pool *pool = reflector->pool;
    const Type *type = type_at(pool, id);
    uint64_t size =
        type->flags & RUNTIME_SIZED ? round_up(least_size(pool, id), type->alignment) : type->size;
    tinge_layout *layout = NEW_ARRAY(reflector->keeper, tinge_layout, 1);
    *layout =
        (tinge_layout){keep_type_name(reflector, id), size > UINT32_MAX ? UINT32_MAX : (uint32_t)size,
                       .alignment = type->alignment, .runtime_sized = (type->flags & RUNTIME_SIZED) != 0};
    TypeId column = type->kind == KIND_MATRIX || type->kind == KIND_ATOMIC ? type->element : id;
    if (is_scalar_or_vector(column)) {
        layout->scalar = scalar_name(scalar_of(column));
        layout->rows = width_of(column);
    }
    if (type->kind == KIND_ARRAY || type->kind == KIND_MATRIX) {
        layout->stride = stride_of(pool, type->element);
        layout->count = type->count;
        layout->element = type->kind == KIND_ARRAY ? describe_layout(reflector, type->element) : NULL;
    } else if (type->kind == KIND_STRUCT) {
        layout->structure = describe_struct(reflector, id, layout->size);
    }
    return reflector->layouts[id] = layout;
}

// ---- Resources ----

static const char *const access_values[] = {[ACCESS_READ] = "read-only",
                                            [ACCESS_WRITE] = "write-only",
                                            [ACCESS_READ_WRITE] = "read-write",
                                            [ACCESS_ATOMIC] = "atomic"};

static const char *view_dimension(uint32_t kind) {
    bool is_arrayed = is_among(kind, ARRAYED_TEXTURES);
    if (is_among(kind, CUBE_TEXTURES))
        return is_arrayed ? "cube-array" : "cube";
    return is_arrayed                        ? "2d-array"
           : is_among(kind, LINE_TEXTURES)   ? "1d"
           : is_among(kind, VOLUME_TEXTURES) ? "3d"
                                             : "2d";
}

// Floats need only be filterable if they meet a sampler.
static const char *sample_type(const Type *texture, bool is_sampled) {
    return is_among(texture->variant, ANY_DEPTH_TEXTURES) ? "depth"
           : texture->scalar == SCALAR_I32                ? "sint"
           : texture->scalar == SCALAR_U32                ? "uint"
           : is_sampled                                   ? "float"
                                                          : "unfilterable-float";
}

static void describe_texture(const Type *type, tinge_resource *resource) {
    uint32_t kind = type->variant;
    if (kind == KIND_TEXTURE_EXTERNAL) {
        resource->kind = TINGE_EXTERNAL_TEXTURE;
        return;
    }
    resource->view_dimension = kind == KIND_TEXEL_BUFFER ? NULL : view_dimension(kind);
    if (is_among(kind, STORAGE_TEXTURES)) {
        resource->kind = kind == KIND_TEXEL_BUFFER ? TINGE_TEXEL_BUFFER : TINGE_STORAGE_TEXTURE;
        resource->access = access_values[type->access];
        resource->format = format_name(type->detail);
        return;
    }
    resource->kind = kind == KIND_INPUT_ATTACHMENT ? TINGE_INPUT_ATTACHMENT : TINGE_TEXTURE;
    resource->multisampled = is_among(kind, MULTISAMPLED_TEXTURES);
    resource->sample_type = sample_type(type, false);
}

static tinge_resource describe_resource(Reflector *reflector, const Global *global) {
    const Type *type = type_at(reflector->pool, global->type);
    Name name = declared_name(reflector->module, global->declaration);
    tinge_resource resource = {keep_name(reflector, name),
                               keep_type_name(reflector, global->type),
                               global->point,
                               .count = type->kind == KIND_BINDING_ARRAY ? type->count : 1,
                               .input_attachment_index = global->attachment_index,
                               .place = describe_place(reflector, name)};
    TypeId bound = bound_type(reflector->pool, global->type);
    if (global->space != SPACE_HANDLE) {
        resource.kind = global->space == SPACE_UNIFORM ? TINGE_UNIFORM_BUFFER : TINGE_STORAGE_BUFFER;
        resource.access = access_values[global->access];
        resource.layout = describe_layout(reflector, bound);
        resource.min_binding_size = resource.layout->size;
    } else if (kind_of(reflector->pool, bound) == KIND_ACCELERATION_STRUCTURE) {
        resource.kind = TINGE_ACCELERATION_STRUCTURE;
    } else if (kind_of(reflector->pool, bound) == KIND_SAMPLER) {
        resource.kind = TINGE_SAMPLER;
        resource.sampler_type = bound == TYPE_SAMPLER ? "filtering" : "comparison";
    } else {
        describe_texture(type_at(reflector->pool, bound), &resource);
    }
    return resource;
}

static int compare_binding_points(const void *left, const void *right) {
    tinge_binding_point a = (*(const Global *const *)left)->point;
    tinge_binding_point b = (*(const Global *const *)right)->point;
    return a.group != b.group ? (a.group > b.group) - (a.group < b.group)
                              : (a.binding > b.binding) - (a.binding < b.binding);
}

static void describe_variables(Reflector *reflector, const EntryPoint *source, const Global **bound,
                               tinge_entry_point *entry) {
    const Module *module = reflector->module;
    uint32_t cursor = 0;
    for (const Declaration *used; (used = next_reached(module, source, DECLARES_GLOBAL, &cursor)) != NULL;) {
        const Global *global = &module->globals.items[used->index];
        if (global->has_binding)
            bound[entry->resource_count++] = global;
        else if (global->space == SPACE_IMMEDIATE)
            entry->immediate = describe_layout(reflector, global->type);
        else if (global->space == SPACE_WORKGROUP)
            entry->workgroup_memory += round_up(type_at(reflector->pool, global->type)->size, 16);
    }
    qsort((void *)bound, entry->resource_count, sizeof(const Global *), compare_binding_points);
    tinge_resource *resources = NEW_ARRAY(reflector->keeper, tinge_resource, entry->resource_count);
    for (size_t i = 0; i < entry->resource_count; i++) {
        resources[i] = describe_resource(reflector, bound[i]);
        resources[i].used = reflector->declared[bound[i] - module->globals.items]->used = true;
        reflector->resources[bound[i] - module->globals.items] = &resources[i];
    }
    entry->resources = resources;
}

// Only the views that an entry point reaches count for it. The module's list has the most that any needs.
static void raise_sizes_for_views(Reflector *reflector, const EntryPoint *source) {
    const Module *module = reflector->module;
    uint32_t cursor = 0;
    for (const Declaration *used;
         (used = next_reached(module, source, DECLARES_FUNCTION, &cursor)) != NULL;) {
        Range demands = module->functions.items[used->index].buffer_demands;
        spend_work(reflector->context, demands.end - demands.first, "the reflection of its buffers");
        for (uint32_t i = demands.first; i < demands.end; i++) {
            BufferDemand demand = module->buffer_demands.items[i];
            tinge_resource *own = reflector->resources[demand.global];
            tinge_resource *declared = reflector->declared[demand.global];
            own->min_binding_size = max_u32(own->min_binding_size, demand.size);
            declared->min_binding_size = max_u32(declared->min_binding_size, demand.size);
        }
    }
}

static void describe_pairs(Reflector *reflector, const SampledPairs *found, tinge_entry_point *entry) {
    tinge_sampled_pair *pairs = NEW_ARRAY(reflector->keeper, tinge_sampled_pair, found->count);
    for (uint32_t i = 0; i < found->count; i++) {
        tinge_resource *texture = reflector->resources[found->items[i].texture];
        pairs[i] = (tinge_sampled_pair){texture, reflector->resources[found->items[i].sampler]};
        spend_on_mention(reflector, strlen(texture->name) + strlen(pairs[i].sampler->name));
        TypeId type = reflector->module->globals.items[found->items[i].texture].type;
        if (texture->kind == TINGE_TEXTURE)
            texture->sample_type = reflector->declared[found->items[i].texture]->sample_type =
                sample_type(type_at(reflector->pool, bound_type(reflector->pool, type)), true);
    }
    entry->sampled_pairs = pairs;
    entry->sampled_pair_count = found->count;
}

// ---- Entry points ----

static const tinge_io *describe_stage_values(Reflector *reflector, Range range, bool is_interpolated,
                                             size_t *count) {
    *count = range.end - range.first;
    tinge_io *values = NEW_ARRAY(reflector->keeper, tinge_io, *count);
    for (uint32_t i = 0; i < *count; i++) {
        const StageValue *value = &reflector->module->stage_values.items[range.first + i];
        const Io *io = &value->io;
        bool interpolates = is_interpolated && io->kind == IO_LOCATION;
        values[i] = (tinge_io){keep_name(reflector, value->name),
                               keep_type_name(reflector, value->type),
                               builtin_value_of(io),
                               io->kind == IO_LOCATION ? (int64_t)io->number : -1,
                               io->blend_src - 1,
                               io->kind == IO_COLOR ? (int32_t)io->number : -1,
                               interpolates ? interpolation_names[io->interpolation].text : NULL,
                               interpolates ? sampling_names[io->sampling].text : NULL,
                               io->is_invariant};
    }
    return values;
}

static void list_used_overrides(Reflector *reflector, const EntryPoint *source, tinge_entry_point *entry) {
    uint32_t cursor = 0;
    for (const Declaration *used;
         (used = next_reached(reflector->module, source, DECLARES_OVERRIDE, &cursor)) != NULL;
         entry->override_count++)
        spend_on_mention(reflector, used->name.length);
    const tinge_override **overrides =
        NEW_ARRAY(reflector->keeper, const tinge_override *, entry->override_count);
    cursor = 0;
    for (size_t i = 0; i < entry->override_count; i++)
        overrides[i] =
            reflector->overrides[next_reached(reflector->module, source, DECLARES_OVERRIDE, &cursor)->index];
    entry->overrides = overrides;
}

static void describe_entry_points(Reflector *reflector, tinge_reflection *reflection) {
    const Module *module = reflector->module;
    const SampledPairs *pairs = find_sampled_pairs(reflector->context, module, false);
    const Global **bound = NEW_ARRAY(reflector->context, const Global *, module->globals.count);
    tinge_entry_point *entries = NEW_ZEROED(reflector->keeper, tinge_entry_point, module->entry_points.count);
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        const EntryPoint *source = &module->entry_points.items[i];
        tinge_entry_point *entry = &entries[i];
        entry->name = keep_name(reflector, function_name(module, source->function));
        entry->place = describe_place(reflector, function_name(module, source->function));
        entry->stage = source->stage;
        entry->early_depth_test = early_test_names[source->early_tests].text;
        for (uint32_t axis = 0; axis < 3; axis++)
            if (is_constant(source->workgroup_size[axis]))
                entry->workgroup_size[axis] =
                    (uint32_t)integer_of(reflector->pool, source->workgroup_size[axis]);
        entry->inputs = describe_stage_values(reflector, source->inputs, source->stage == TINGE_FRAGMENT,
                                              &entry->input_count);
        entry->outputs = describe_stage_values(reflector, source->outputs, source->stage == TINGE_VERTEX,
                                               &entry->output_count);
        describe_variables(reflector, source, bound, entry);
        raise_sizes_for_views(reflector, source);
        describe_pairs(reflector, &pairs[source->function], entry);
        list_used_overrides(reflector, source, entry);
    }
    reflection->entry_points = entries;
    reflection->entry_point_count = module->entry_points.count;
}

// ---- The module ----

static double as_double(Scalar scalar, Number number) {
    return is_among(scalar, FLOATS) ? number.real
           : scalar == SCALAR_U64   ? (double)number.bits
                                    : (double)number.integer;
}

static tinge_override describe_override(Reflector *reflector, const Override *override) {
    bool is_known = is_constant(override->initializer);
    Number number = is_known ? constant_at(reflector->pool, override->initializer)->number : (Number){0};
    if (has_components_among(override->type, FLOATS) && !is_finite(number.real)) // JSON has no infinity
        is_known = false;
    Name name = declared_name(reflector->module, override->declaration);
    return (tinge_override){keep_name(reflector, name),
                            keep_type_name(reflector, override->type),
                            override->id,
                            override->has_explicit_id,
                            override->initializer != NO_VALUE,
                            is_known,
                            as_double(scalar_of(override->type), number),
                            describe_place(reflector, name)};
}

static const char *keep_digits(Reflector *reflector, Scalar scalar, Number number) {
    enum { COST_OF_A_FLOAT = 400 };
    spend_on_mention(reflector, is_among(scalar, FLOATS) ? COST_OF_A_FLOAT : 0);
    return spell_digits(reflector->keeper, scalar, number);
}

static tinge_const describe_constant(Reflector *reflector, const Declaration *declaration) {
    TypeId type = constant_at(reflector->pool, declaration->value)->type;
    tinge_const constant = {.name = keep_name(reflector, declaration->name)};
    constant.type = keep_type_name(reflector, type);
    if (!is_scalar_vector_or_matrix(type))
        return constant;
    Scalar scalar = type_at(reflector->pool, type)->scalar;
    Number numbers[16];
    uint32_t count = unpack_constant(reflector->pool, declaration->value, numbers);
    const char **components = NEW_ARRAY(reflector->keeper, const char *, count);
    for (uint32_t i = 0; i < count; i++) {
        if (is_among(scalar, FLOATS) && !is_finite(numbers[i].real))
            return constant;
        components[i] = keep_digits(reflector, scalar, numbers[i]);
    }
    return (tinge_const){constant.name, constant.type, scalar_name(scalar),
                         components,    count,         as_double(scalar, numbers[0])};
}

static uint32_t count_declarations(const Module *module, DeclarationKind kind) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < module->declarations.count; i++)
        count += module->declarations.items[i].kind == kind;
    return count;
}

static void describe_declarations(Reflector *reflector, tinge_reflection *reflection) {
    const Module *module = reflector->module;
    Context *keeper = reflector->keeper;
    tinge_override *overrides = NEW_ARRAY(keeper, tinge_override, module->overrides.count);
    tinge_resource *resources = NEW_ARRAY(keeper, tinge_resource, module->globals.count);
    tinge_immediate *immediates = NEW_ARRAY(keeper, tinge_immediate, module->globals.count);
    tinge_const *constants = NEW_ARRAY(keeper, tinge_const, count_declarations(module, DECLARES_CONST));
    for (uint32_t i = 0; i < module->declarations.count; i++) {
        const Declaration *declaration = &module->declarations.items[i];
        const Global *global =
            declaration->kind == DECLARES_GLOBAL ? &module->globals.items[declaration->index] : NULL;
        if (declaration->kind == DECLARES_OVERRIDE) {
            overrides[reflection->override_count] =
                describe_override(reflector, &module->overrides.items[declaration->index]);
            reflector->overrides[declaration->index] = &overrides[reflection->override_count++];
        } else if (declaration->kind == DECLARES_CONST) {
            constants[reflection->constant_count++] = describe_constant(reflector, declaration);
        } else if (global && global->has_binding) {
            resources[reflection->resource_count] = describe_resource(reflector, global);
            reflector->declared[declaration->index] = &resources[reflection->resource_count++];
        } else if (global && global->space == SPACE_IMMEDIATE) {
            const tinge_layout *layout = describe_layout(reflector, global->type);
            immediates[reflection->immediate_count++] =
                (tinge_immediate){keep_name(reflector, declaration->name), layout};
        }
    }
    reflection->overrides = overrides;
    reflection->resources = resources;
    reflection->immediates = immediates;
    reflection->constants = constants;
}

// Comes last: the structs so far are those that buffers and immediate data hold.
static void list_structs(Reflector *reflector, tinge_reflection *reflection) {
    const Module *module = reflector->module;
    reflection->struct_count = reflector->structs.count;
    for (uint32_t i = 0; i < module->declarations.count; i++)
        if (module->declarations.items[i].kind == DECLARES_TYPE && module->declarations.items[i].type)
            describe_layout(reflector, module->declarations.items[i].type);
    reflection->structs = reflector->structs.items;
    reflection->other_struct_count = reflector->structs.count - reflection->struct_count;
    if (reflection->other_struct_count)
        reflection->other_structs = reflection->structs + reflection->struct_count;
}

void reflect_module(Context *context, Context *keeper, const Module *module, tinge_reflection *reflection) {
    uint32_t type_count = module->pool.types.count;
    Reflector reflector = {context, keeper, module, &module->pool,
                           .type_names = NEW_ZEROED(context, const char *, type_count)};
    reflector.layouts = NEW_ZEROED(context, const tinge_layout *, type_count);
    reflector.overrides = NEW_ARRAY(context, const tinge_override *, module->overrides.count);
    reflector.resources = NEW_ARRAY(context, tinge_resource *, module->globals.count);
    reflector.declared = NEW_ARRAY(context, tinge_resource *, module->globals.count);
    if (module->source.file_count || module->source.line_map_count)
        find_line_starts(context, &module->source, &reflector.line_starts);
    describe_declarations(&reflector, reflection);
    describe_entry_points(&reflector, reflection);
    list_structs(&reflector, reflection);
}
