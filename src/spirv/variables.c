// Variables at module scope, with their bindings.

#include "spirv/writer.h"

bool is_wrapped_in_block(const Writer *writer, const Variable *variable) {
    return is_host_space(variable->space) && kind_of(writer->pool, variable->type) != KIND_STRUCT;
}

static void decorate_resource(Writer *writer, Id id, const Variable *variable) {
    tinge_binding *binding = &writer->program->bindings.items[variable->binding - 1];
    binding->declared = true;
    DECORATE(writer, id, SpvDecorationDescriptorSet, binding->point.group);
    DECORATE(writer, id, SpvDecorationBinding, binding->point.binding);
    if (binding->type == TINGE_DESCRIPTOR_INPUT_ATTACHMENT)
        DECORATE(writer, id, SpvDecorationInputAttachmentIndex, variable->attachment_index);
    uint32_t access =
        variable->space == SPACE_STORAGE && variable->is_read_only ? ACCESS_READ : ACCESS_READ_WRITE;
    if (is_texture_among(writer->pool, variable->type, STORAGE_TEXTURES))
        access = type_at(writer->pool, variable->type)->access;
    if (access != ACCESS_READ_WRITE)
        DECORATE(writer, id, access == ACCESS_READ ? SpvDecorationNonWritable : SpvDecorationNonReadable);
    if (variable->is_coherent && !writer->uses_memory_model)
        DECORATE(writer, id, SpvDecorationCoherent);
}

static Id declare_global_variable(Writer *writer, const Variable *variable) {
    uint32_t space = variable->space;
    Id pointer;
    if (is_host_space(space)) {
        pointer = unique_type(
            writer, SpvOpTypePointer,
            (uint32_t[]){storage_class(space), declare_type(writer, variable->type, FORM_BLOCK)}, 2);
        if (has_flags(writer->pool, variable->type, HAS_F16))
            need(writer, space == SPACE_STORAGE   ? NEEDS_STORAGE_16
                         : space == SPACE_UNIFORM ? NEEDS_UNIFORM_16
                                                  : NEEDS_PUSH_CONSTANT_16);
    } else {
        pointer = pointer_id(writer, variable->type, space);
    }
    Id initializer = variable->initializer ? constant_id(writer, variable->initializer) : 0;
    if (space == SPACE_WORKGROUP && targets_vulkan_1_3(writer->program) &&
        !writer->program->options->disable_workgroup_init) {
        initializer = declare_null(writer, variable->type);
        need(writer, NEEDS_ZEROED_WORKGROUP);
    }
    uint32_t operands[] = {pointer, 0, storage_class(space), initializer};
    Id id = operands[1] = new_id(writer);
    put_instruction(writer, &writer->declarations, SpvOpVariable, operands, initializer ? 4 : 3);
    writer->global_count++;
    put_name(writer, id, variable->name);
    if (variable->binding)
        decorate_resource(writer, id, variable);
    return id;
}

bool is_first_mention(Writer *writer, uint32_t variable, uint32_t list) {
    EXTEND_ZEROED(writer->context, writer->last_lists, writer->variables.count);
    bool is_first = writer->last_lists.items[variable] != list;
    writer->last_lists.items[variable] = list;
    return is_first;
}

Id variable_id(Writer *writer, uint32_t variable) {
    EXTEND_ZEROED(writer->context, writer->variables, writer->program->variables.count);
    if (!writer->variables.items[variable])
        writer->variables.items[variable] =
            declare_global_variable(writer, &writer->program->variables.items[variable]);
    if (writer->version >= 14 && is_first_mention(writer, variable, writer->routine->index + 1))
        PUSH(writer->context, writer->references, variable << 1);
    return writer->variables.items[variable];
}
