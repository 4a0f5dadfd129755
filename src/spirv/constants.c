#include "spirv/writer.h"

static inline Id add_constant_instruction(Writer *writer, uint32_t opcode, TypeId type,
                                          const uint32_t *operands, uint32_t count) {
    return put_result_in(writer, &writer->sections.declarations, opcode, type_id(writer, type), operands,
                         count);
}

static Id declare_scalar_constant(Writer *writer, Constant constant, bool is_specialized) {
    if (constant.type == TYPE_BOOL) {
        uint32_t if_true = is_specialized ? SpvOpSpecConstantTrue : SpvOpConstantTrue;
        uint32_t if_false = is_specialized ? SpvOpSpecConstantFalse : SpvOpConstantFalse;
        return add_constant_instruction(writer, constant.number.integer ? if_true : if_false, TYPE_BOOL, NULL,
                                        0);
    }
    uint64_t bits = encode_number(scalar_of(constant.type), constant.number);
    return add_constant_instruction(writer, is_specialized ? SpvOpSpecConstant : SpvOpConstant, constant.type,
                                    (uint32_t[]){(uint32_t)bits, (uint32_t)(bits >> 32)},
                                    has_components_among(constant.type, WIDE_NUMBERS) ? 2 : 1);
}

static Id declare_composite_constant(Writer *writer, Constant constant) {
    if (!constant.number.bits)
        return add_constant_instruction(writer, SpvOpConstantNull, constant.type, NULL, 0);
    type_id(writer, constant.type); // first, since declaring it may declare constants too
    uint32_t first = writer->constants.parts.count;
    uint32_t count = type_at(writer->pool, constant.type)->count;
    for (uint32_t i = 0; i < count; i++) {
        Id part = constant_id(writer, writer->pool->parts.items[constant.number.bits + i]);
        PUSH(writer->context, writer->constants.parts, part);
    }
    writer->constants.parts.count = first;
    return add_constant_instruction(writer, SpvOpConstantComposite, constant.type,
                                    writer->constants.parts.items + first, count);
}

Id declare_constant(Writer *writer, Value value) {
    Constant constant = *constant_at(writer->pool, value);
    Id id = is_scalar(constant.type) ? declare_scalar_constant(writer, constant, false)
                                     : declare_composite_constant(writer, constant);
    if (index_of(value) >= writer->constants.ids.count)
        EXTEND_ZEROED(writer->context, writer->constants.ids, writer->pool->constants.count + 16);
    return writer->constants.ids.items[index_of(value)] = id;
}

Id spec_constant_id(Writer *writer, Value value) {
    if (is_constant(value))
        return constant_id(writer, value);
    const Program *program = writer->program;
    EXTEND_ZEROED(writer->context, writer->constants.spec_ids, program->late_constants.insts.count);
    if (writer->constants.spec_ids.items[index_of(value)])
        return writer->constants.spec_ids.items[index_of(value)];
    const Inst *inst = &program->late_constants.insts.items[index_of(value)];
    Id id;
    if (inst->op == OP_OVERRIDE) {
        const Override *override = &program->module->overrides.items[inst->override];
        id = declare_scalar_constant(writer, *constant_at(writer->pool, inst->operands[0]), true);
        DECORATE(writer, id, SpvDecorationSpecId, override->id);
        put_name(writer, id, declared_name(program->module, override->declaration));
    } else {
        // Adding zero is the only way to change a specialisation constant's signedness.
        bool converts = inst->op == OP_CONVERT;
        uint32_t operands[3] = {operator_opcode(writer, converts ? OP_ADD : inst->op, scalar_of(inst->type))};
        uint32_t count = 1;
        for (uint32_t i = 0; i < inst->count; i++)
            operands[count++] = spec_constant_id(writer, inst->operands[i]);
        if (converts)
            operands[count++] = constant_id(writer, zero_constant(writer->pool, inst->type));
        id = add_constant_instruction(writer, SpvOpSpecConstantOp, inst->type, operands, count);
    }
    return writer->constants.spec_ids.items[index_of(value)] = id;
}
