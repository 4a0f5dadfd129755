// Texture operations.

#include "spirv/writer.h"

void mark_non_uniform(Writer *writer, Id id, Value pointer) {
    const Inst *step = &writer->insts[index_of(pointer)];
    if (tag_of(pointer) != VALUE_INSTRUCTION || step->op != OP_ELEMENT || is_constant(step->operands[1]))
        return;
    DECORATE(writer, id, SpvDecorationNonUniform);
    need(writer, NEEDS_INDEXED_TEXTURES);
    need(writer, NEEDS_NON_UNIFORM);
    need(writer, NEEDS_NON_UNIFORM_TEXTURES);
}

// The image with its sampler or without, whichever the operation takes.
static Id image_operand(Writer *writer, const Value *operands, bool wants_sampler) {
    const Inst *image = &writer->insts[index_of(operands[TEXTURE_IMAGE])];
    uint32_t parts[] = {id_of(writer, operands[TEXTURE_IMAGE]),
                        operands[TEXTURE_SAMPLER] ? id_of(writer, operands[TEXTURE_SAMPLER]) : 0};
    if (wants_sampler == (type_at(writer->pool, image->type)->detail == COMBINED_TEXTURE))
        return parts[0];
    Id type = wants_sampler ? type_id(writer, image->type) : image_type_id(writer, image->type);
    Id id = wants_sampler ? put_result(writer, SpvOpSampledImage,
                                       unique_type(writer, SpvOpTypeSampledImage, &type, 1), parts, 2)
                          : put_result(writer, SpvOpImage, type, parts, 1);
    mark_non_uniform(writer, id, image->operands[0]);
    return id;
}

// How an operation is written: the opcode, and the image operand that its detail is, if any.
typedef struct ImageForm {
    uint16_t opcode;
    uint16_t detail;
} ImageForm;

static ImageForm image_form(uint32_t op, uint32_t kind) {
    switch (op) {
    case OP_TEXTURE_DIMENSIONS:
        return (ImageForm){is_among(kind, MIPMAPPED_TEXTURES) ? SpvOpImageQuerySizeLod : SpvOpImageQuerySize,
                           0};
    case OP_TEXTURE_NUM_LEVELS: return (ImageForm){SpvOpImageQueryLevels, 0};
    case OP_TEXTURE_NUM_SAMPLES: return (ImageForm){SpvOpImageQuerySamples, 0};
    case OP_TEXTURE_LOAD:
        if (is_among(kind, STORAGE_TEXTURES))
            return (ImageForm){SpvOpImageRead, 0};
        return (ImageForm){SpvOpImageFetch, is_among(kind, MULTISAMPLED_TEXTURES) ? SpvImageOperandsSample
                                                                                  : SpvImageOperandsLod};
    case OP_TEXTURE_STORE: return (ImageForm){SpvOpImageWrite, 0};
    case OP_TEXTURE_GATHER: return (ImageForm){SpvOpImageGather, 0};
    case OP_TEXTURE_GATHER_COMPARE: return (ImageForm){SpvOpImageDrefGather, 0};
    case OP_TEXTURE_SAMPLE: return (ImageForm){SpvOpImageSampleImplicitLod, 0};
    case OP_TEXTURE_SAMPLE_BIAS: return (ImageForm){SpvOpImageSampleImplicitLod, SpvImageOperandsBias};
    case OP_TEXTURE_SAMPLE_COMPARE: return (ImageForm){SpvOpImageSampleDrefImplicitLod, 0};
    case OP_TEXTURE_SAMPLE_COMPARE_LEVEL: return (ImageForm){SpvOpImageSampleDrefExplicitLod, 0};
    case OP_TEXTURE_SAMPLE_GRAD: return (ImageForm){SpvOpImageSampleExplicitLod, SpvImageOperandsGrad};
    case OP_TEXTURE_SAMPLE_LEVEL: return (ImageForm){SpvOpImageSampleExplicitLod, SpvImageOperandsLod};
    default: return (ImageForm){SpvOpImageRead, 0};
    }
}

Id write_image_operation(Writer *writer, const Inst *inst, const Value *operands) {
    Op op = (Op)inst->op;
    uint32_t kind = type_at(writer->pool, value_type(writer, operands[TEXTURE_IMAGE]))->variant;
    ImageForm form = image_form(op, kind);
    if (op <= OP_TEXTURE_NUM_SAMPLES)
        need(writer, NEEDS_IMAGE_QUERY);
    // An input attachment is read at the fragment's own position, which is offset (0, 0).
    Value coordinates = op == OP_INPUT_ATTACHMENT_LOAD
                            ? zero_constant(writer->pool, vector_type(SCALAR_I32, 2))
                            : operands[TEXTURE_COORDINATES];
    Value fixed[] = {coordinates, form.detail ? NO_VALUE : operands[TEXTURE_DETAIL]};
    Value optional[] = {form.detail ? operands[TEXTURE_DETAIL] : NO_VALUE, operands[TEXTURE_Y_GRADIENT],
                        operands[TEXTURE_OFFSET]};
    uint32_t mask = form.detail | (optional[2] ? SpvImageOperandsConstOffset : 0);
    if (op == OP_TEXTURE_SAMPLE_COMPARE_LEVEL) {
        mask |= SpvImageOperandsLod;
        optional[0] = zero_constant(writer->pool, TYPE_F32);
    }
    if (writer->uses_memory_model && is_among(kind, STORAGE_TEXTURES) && op >= OP_TEXTURE_LOAD)
        mask |= SpvImageOperandsNonPrivateTexel;

    uint32_t words[8] = {
        image_operand(writer, operands, op >= OP_TEXTURE_GATHER && op != OP_INPUT_ATTACHMENT_LOAD)};
    uint32_t count = 1;
    for (uint32_t i = 0; i < COUNT_OF(fixed); i++)
        if (fixed[i])
            words[count++] = id_of(writer, fixed[i]);
    if (mask)
        words[count++] = mask;
    for (uint32_t i = 0; i < COUNT_OF(optional); i++)
        if (optional[i])
            words[count++] = id_of(writer, optional[i]);
    if (op != OP_TEXTURE_STORE)
        return put_result(writer, form.opcode, type_id(writer, inst->type), words, count);
    put_instruction(writer, &writer->body, form.opcode, words, count);
    return 0;
}
