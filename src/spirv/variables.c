#include "spirv/writer.h"

bool is_wrapped_in_block(const Writer *writer, const Variable *variable) {
    return is_host_space(variable->space) && kind_of(writer->pool, variable->type) != KIND_STRUCT &&
           kind_of(writer->pool, variable->type) != KIND_BINDING_ARRAY;
}

static void decorate_storage(Writer *writer, Id id, const Variable *variable, uint32_t access) {
    if (!reads_and_writes(access))
        DECORATE(writer, id, access == ACCESS_READ ? SpvDecorationNonWritable : SpvDecorationNonReadable);
    if (variable->is_coherent && !writer->uses_memory_model)
        DECORATE(writer, id, SpvDecorationCoherent);
    // Vulkan goes by the decoration, whether or not anything is written.
    if (access != ACCESS_READ && writer->bindings[variable->resource - 1].stages & TINGE_FRAGMENT)
        need(writer, NEEDS_FRAGMENT_STORES);
}

static void decorate_resource(Writer *writer, Id id, const Variable *variable) {
    tinge_binding *binding = &writer->bindings[variable->resource - 1];
    binding->declared = true;
    DECORATE(writer, id, SpvDecorationDescriptorSet, binding->point.group);
    DECORATE(writer, id, SpvDecorationBinding, binding->point.binding);
    if (binding->type == TINGE_DESCRIPTOR_INPUT_ATTACHMENT)
        DECORATE(writer, id, SpvDecorationInputAttachmentIndex, variable->attachment_index);
    if (variable->space == SPACE_STORAGE)
        decorate_storage(writer, id, variable, variable->is_read_only ? ACCESS_READ : ACCESS_READ_WRITE);
    else if (is_storage_image(writer, bound_type(writer->pool, variable->type)))
        decorate_storage(writer, id, variable,
                         type_at(writer->pool, bound_type(writer->pool, variable->type))->access);
}

static void need_halves_in(Writer *writer, uint32_t space) {
    if (space == SPACE_STORAGE)
        need(writer, NEEDS_STORAGE_16);
    // Khronos's validation layer goes by the storage class alone, and so takes a BufferBlock for uniform.
    if (space == SPACE_UNIFORM || is_buffer_block(writer, space))
        need(writer, NEEDS_UNIFORM_16);
    if (space == SPACE_IMMEDIATE)
        need(writer, NEEDS_PUSH_CONSTANT_16);
}

static Id declare_global_variable(Writer *writer, const Variable *variable) {
    uint32_t space = variable->space;
    Id pointer;
    if (is_host_space(space)) {
        pointer = block_pointer_id(writer, variable->type, space);
        if (has_flags(writer->pool, bound_type(writer->pool, variable->type), HAS_F16))
            need_halves_in(writer, space);
    } else {
        pointer = pointer_id(writer, variable->type, space);
    }
    Id initializer = variable->initializer ? constant_id(writer, variable->initializer) : 0;
    uint32_t operands[] = {pointer, 0, storage_class(writer, space), initializer};
    Id id = operands[1] = new_id(writer);
    put_instruction(writer, &writer->sections.declarations, SpvOpVariable, operands, initializer ? 4 : 3);
    writer->variables.count++;
    put_name(writer, id, variable->name);
    if (variable->resource)
        decorate_resource(writer, id, variable);
    return id;
}

Id variable_id(Writer *writer, uint32_t variable) {
    EXTEND_ZEROED(writer->context, writer->variables.ids, writer->program->variables.count);
    if (!writer->variables.ids.items[variable])
        writer->variables.ids.items[variable] =
            declare_global_variable(writer, &writer->program->variables.items[variable]);
    if (lists_all_variables(writer->version))
        refer_to_variable(writer, variable);
    return writer->variables.ids.items[variable];
}
