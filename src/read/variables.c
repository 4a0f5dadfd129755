// Variables at module scope, and where each resource is bound.

#include "read/instructions.h"

enum { DEFAULT_SAMPLER_OFFSET = 100 };

Space space_of_class(uint32_t storage_class) {
    switch (storage_class) {
    case SpvStorageClassFunction: return SPACE_FUNCTION;
    case SpvStorageClassPrivate: return SPACE_PRIVATE;
    case SpvStorageClassWorkgroup: return SPACE_WORKGROUP;
    case SpvStorageClassUniform: return SPACE_UNIFORM;
    case SpvStorageClassStorageBuffer: return SPACE_STORAGE;
    case SpvStorageClassPushConstant: return SPACE_IMMEDIATE;
    case SpvStorageClassUniformConstant: return SPACE_HANDLE;
    default: return SPACE_COUNT;
    }
}

Value add_module_variable(Reader *reader, Name name, TypeId type, Space space, bool is_read_only) {
    PUSH(reader->context, reader->program.variables,
         ((Variable){name, type, (uint8_t)space, .is_read_only = is_read_only}));
    return make_value(VALUE_GLOBAL, reader->program.variables.count - 1);
}

static bool is_uniform_builtin(const Decorations *decorations) {
    uint32_t builtin = decorations->numbers[DECORATED_BUILTIN];
    return builtin == SpvBuiltInWorkgroupId || builtin == SpvBuiltInNumWorkgroups ||
           builtin == SpvBuiltInSubgroupSize || builtin == SpvBuiltInNumSubgroups ||
           builtin == SpvBuiltInSubgroupId;
}

void index_variable(Reader *reader) {
    const SpirvEntity *type = own_entity(reader, 1);
    if (type->kind != ID_POINTER_TYPE)
        refuse_invalid(reader, "its type must be a pointer");
    SpirvEntity *variable = define_entity(reader, 2, ID_UNDEFINED);
    SpirvVariable *listed = APPEND(reader->context, reader->variables);
    listed->entity = variable;
    find_decorations(reader, variable, &listed->decorations);
    variable->root = variable;
    variable->other = type->other;
    if (is_decorated(&listed->decorations, DECORATED_NON_WRITABLE))
        variable->uses = USED_TO_READ;
    if (own_word(reader, 3) == SpvStorageClassInput && is_uniform_builtin(&listed->decorations) &&
        is_scalar_or_vector(type->other->type) && reader->passed_input_count < MOST_PASSED_INPUTS) {
        variable->passed_bit = (uint8_t)(1U << reader->passed_input_count);
        reader->passed_inputs[reader->passed_input_count++] = variable;
    }
}

// ---- Bindings ----

static tinge_binding_point point_of(const Decorations *decorations) {
    return (tinge_binding_point){decorations->numbers[DECORATED_SET],
                                 decorations->numbers[DECORATED_BINDING]};
}

enum { HOLDS_SAMPLER = 1, HOLDS_OTHER = 2 };

static uint32_t *holders_of(Reader *reader, Map *points, tinge_binding_point point) {
    return map_value(reader->context, points, pair_key(point.group, point.binding));
}

// Where a sampler goes whose own point another resource has. It depends on no other sampler, as far as can
// be, so that the modules of a pipeline agree.
static tinge_binding_point free_point_after(Reader *reader, Map *points, tinge_binding_point point) {
    if (!points->count) {
        for (uint32_t i = 0; i < reader->variables.count; i++) {
            const SpirvEntity *variable = reader->variables.items[i].entity;
            const Decorations *decorations = &reader->variables.items[i].decorations;
            if (is_decorated(decorations, DECORATED_BINDING))
                *holders_of(reader, points, point_of(decorations)) |=
                    variable->other->kind == ID_HANDLE_TYPE && !variable->other->other ? HOLDS_SAMPLER
                                                                                       : HOLDS_OTHER;
        }
    }
    uint32_t offset =
        reader->options->sampler_offset ? reader->options->sampler_offset : DEFAULT_SAMPLER_OFFSET;
    for (uint32_t taken = HOLDS_OTHER; *holders_of(reader, points, point) & taken; taken |= HOLDS_SAMPLER) {
        spend_on_reading(reader, 16);
        if (point.binding > INT32_MAX || offset > INT32_MAX - point.binding)
            refuse_unwritable(reader, "a sampler at so high a binding");
        point.binding += offset;
    }
    *holders_of(reader, points, point) |= HOLDS_OTHER;
    return point;
}

static void write_resource(Reader *reader, Value variable, tinge_descriptor_type type,
                           tinge_binding_point source, tinge_binding_point point) {
    Name name = write_wgsl_variable(reader->scribe, index_of(variable), &point);
    PUSH(reader->context, reader->bindings,
         ((tinge_binding){copy_text(reader->context, name.text, name.length), source, point, type,
                          TINGE_ROLE_RESOURCE, 1, reader->stages, true, .size_index = -1,
                          .remap_from = point}));
}

// ---- Textures and samplers ----

void find_handle_types(Reader *reader, const SpirvEntity *holder, TypeId *types) {
    const SpirvEntity *image = holder->other->other;
    bool has_sampler = image != holder->other;
    types[HANDLE_TEXTURE] = image ? texture_type_for(reader, image, holder->uses) : TYPE_VOID;
    types[HANDLE_SAMPLER] = has_sampler && holder->uses & USED_TO_SAMPLE ? TYPE_SAMPLER : TYPE_VOID;
    types[HANDLE_COMPARER] =
        has_sampler && holder->uses & USED_TO_COMPARE ? TYPE_SAMPLER_COMPARISON : TYPE_VOID;
}

Name handle_part_name(Reader *reader, Name name, const TypeId *types, HandlePart part) {
    name = name_or(name, types[HANDLE_TEXTURE] ? "image" : "image_sampler");
    const char *suffix = part == HANDLE_COMPARER && types[HANDLE_SAMPLER]  ? "_comparison"
                         : part != HANDLE_TEXTURE && types[HANDLE_TEXTURE] ? "_sampler"
                                                                           : "";
    if (!*suffix)
        return name;
    char *text = NEW_ARRAY(reader->context, char, name.length + strlen(suffix) + 1);
    memcpy(text, name.text, name.length);
    memcpy(text + name.length, suffix, strlen(suffix) + 1);
    return (Name){text, name.length + (uint32_t)strlen(suffix)};
}

static void declare_handle(Reader *reader, SpirvEntity *variable, tinge_binding_point source, Map *points) {
    TypeId types[HANDLE_PART_COUNT];
    find_handle_types(reader, variable, types);
    Name name = identifier_from(reader, variable->name);
    variable->kind = ID_HANDLE;
    for (uint32_t part = 0; part < HANDLE_PART_COUNT; part++) {
        if (!types[part])
            continue;
        variable->handle[part] = add_module_variable(
            reader, handle_part_name(reader, name, types, (HandlePart)part), types[part], SPACE_HANDLE, true);
        if (part != HANDLE_TEXTURE)
            write_resource(reader, variable->handle[part], TINGE_DESCRIPTOR_SAMPLER, source,
                           free_point_after(reader, points, source));
        else
            write_resource(reader, variable->handle[part],
                           is_texture_among(reader->pool, types[part], STORAGE_TEXTURES)
                               ? TINGE_DESCRIPTOR_STORAGE_IMAGE
                               : TINGE_DESCRIPTOR_SAMPLED_IMAGE,
                           source, source);
    }
}

// ---- Memory ----

// A block without an instance name gives its own, with a small first letter.
static Name name_of_variable(Reader *reader, const SpirvEntity *variable) {
    Name name = identifier_from(reader, variable->name);
    if (name.length || kind_of(reader->pool, variable->type) != KIND_STRUCT)
        return name_or(name, "global");
    name = name_or(identifier_from(reader, variable->other->name), "block");
    char *text = NEW_ARRAY(reader->context, char, name.length);
    memcpy(text, name.text, name.length);
    for (uint32_t i = 0; i < name.length && text[i] >= 'A' && text[i] <= 'Z'; i++)
        text[i] |= ' ';
    return (Name){text, name.length};
}

// Of a buffer, or of each in an array.
static const SpirvEntity *block_type_of(Reader *reader, const SpirvEntity *variable) {
    return kind_of(reader->pool, variable->type) == KIND_ARRAY ? entity_in(reader, variable->other->at, 2)
                                                               : variable->other;
}

static bool is_read_only_buffer(Reader *reader, const SpirvEntity *variable, const Decorations *decorations) {
    if (variable->uses & (USED_TO_WRITE | USED_ATOMICALLY))
        return false;
    const SpirvEntity *block = block_type_of(reader, variable);
    bool is_declared_so = true;
    spend_on_reading(reader, type_at(reader->pool, block->type)->count);
    for (uint32_t i = 0; i < type_at(reader->pool, block->type)->count; i++)
        is_declared_so &= is_decorated(&block->members[i], DECORATED_NON_WRITABLE);
    return is_declared_so || is_decorated(decorations, DECORATED_NON_WRITABLE) ||
           reader->stages & TINGE_VERTEX || repairs_at(reader, variable->at) & REPAIR_READ_ONLY;
}

static SpirvEntity *initializer_of(Reader *reader, const SpirvEntity *variable) {
    return length_at(reader, variable->at) > 4 ? entity_in(reader, variable->at, 4) : NULL;
}

// A private variable that only an entry point's own code uses is a local there, where WGSL can follow its
// uniformity.
static bool stays_local(Reader *reader, const SpirvEntity *variable) {
    return word_in(reader, variable->at, 3) == SpvStorageClassPrivate && !(variable->uses & USED_IN_CALLEE) &&
           reader->entries.count == 1;
}

static void declare_memory(Reader *reader, SpirvEntity *variable, Space space,
                           const Decorations *decorations) {
    variable->type = type_of_entity(reader, variable->other);
    if (!variable->type || space == SPACE_FUNCTION)
        refuse_invalid(reader, "it cannot have this type or storage class");
    const SpirvEntity *block = block_type_of(reader, variable);
    if (is_host_space(space) &&
        (kind_of(reader->pool, block->type) != KIND_STRUCT ||
         (block != variable->other && has_flags(reader->pool, variable->type, RUNTIME_SIZED))))
        refuse_unwritable(reader, "a buffer that is not a block, or an array of a fixed number of them");
    Decorations of_block;
    find_decorations(reader, block, &of_block);
    if (space == SPACE_UNIFORM && is_decorated(&of_block, DECORATED_BUFFER_BLOCK))
        space = SPACE_STORAGE;
    if (stays_local(reader, variable))
        return;
    variable->kind = ID_VARIABLE;
    variable->layout = lay_variable(reader, variable, space);
    variable->value = add_module_variable(
        reader, name_of_variable(reader, variable), stored_type(variable->layout, variable->type), space,
        space == SPACE_STORAGE ? is_read_only_buffer(reader, variable, decorations) : is_host_space(space));
    const SpirvEntity *initializer = initializer_of(reader, variable);
    if (space == SPACE_PRIVATE && initializer && initializer->kind == ID_CONSTANT &&
        !is_zero(reader->pool, initializer->value))
        LAST(reader->program.variables).initializer = as_type(reader, initializer->value, variable->type);
    if (is_resource_space(space))
        write_resource(reader, variable->value,
                       space == SPACE_UNIFORM ? TINGE_DESCRIPTOR_UNIFORM_BUFFER
                                              : TINGE_DESCRIPTOR_STORAGE_BUFFER,
                       point_of(decorations), point_of(decorations));
    else
        write_wgsl_variable(reader->scribe, index_of(variable->value), NULL);
}

void start_private_variables(Reader *reader) {
    spend_on_reading(reader, reader->variables.count);
    for (uint32_t i = 0; i < reader->variables.count; i++) {
        SpirvEntity *variable = reader->variables.items[i].entity;
        reader->at = variable->at;
        if (!(variable->uses & USED_AT_ALL) || own_word(reader, 3) != SpvStorageClassPrivate)
            continue;
        SpirvEntity *initializer = initializer_of(reader, variable);
        if (stays_local(reader, variable)) {
            variable->kind = ID_VARIABLE;
            variable->routine = reader->serial;
            variable->value =
                add_variable_of(reader, variable->type, identifier_from(reader, variable->name), 0);
        }
        if (initializer && (variable->routine || initializer->kind != ID_CONSTANT))
            store_place(reader, place_of(reader, variable), value_of_entity(reader, initializer));
    }
}

static void declare_used_variable(Reader *reader, SpirvEntity *variable, const Decorations *decorations,
                                  Map *points) {
    uint32_t storage_class = word_in(reader, variable->at, 3);
    Space space = space_of_class(storage_class);
    if (space == SPACE_COUNT)
        refuse_unwritable(reader, "a variable of the storage class %s",
                          enumerant_name(reader, ENUM_CLASS, storage_class));
    if (space == SPACE_HANDLE && variable->other->kind != ID_HANDLE_TYPE)
        refuse_unwritable(reader, "%s",
                          variable->other->kind == ID_UNWRITABLE ? variable->other->reason
                                                                 : "a uniform outside any block");
    if (is_resource_space(space) && !is_decorated(decorations, DECORATED_BINDING))
        refuse_invalid(reader, "a resource needs a Binding");
    if (space == SPACE_HANDLE)
        declare_handle(reader, variable, point_of(decorations), points);
    else
        declare_memory(reader, variable, space, decorations);
}

void declare_variables(Reader *reader) {
    Map points = {0};
    for (uint32_t i = 0; i < reader->variables.count; i++) {
        SpirvEntity *variable = reader->variables.items[i].entity;
        const Decorations *decorations = &reader->variables.items[i].decorations;
        reader->at = variable->at;
        if (own_word(reader, 3) == SpvStorageClassInput || own_word(reader, 3) == SpvStorageClassOutput) {
            declare_stage_variable(reader, variable, decorations);
        } else if (variable->uses & USED_AT_ALL) {
            reader->at = variable->first_use; // which may have a line
            declare_used_variable(reader, variable, decorations, &points);
        }
    }
    for (uint32_t i = 0; i < reader->sized_arrays.count; i++) {
        const SpirvEntity *array = reader->sized_arrays.items[i];
        reader->at = array->at;
        if (!array->uses)
            warn_of_loss(reader, format_text(reader->context,
                                             "this array keeps the length %u: in WGSL, only an array in "
                                             "workgroup memory can follow an override",
                                             (unsigned)type_at(reader->pool, array->type)->count));
    }
}
