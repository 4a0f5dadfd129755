#include "spirv/collectives.h"
#include "spirv/formats.h"
#include "spirv/writer.h"

// ---- Types ----

_Static_assert(FORMAT_COUNT == 0 IMAGE_FORMATS(COUNT_ROW), "each format needs a row");

static uint32_t image_format(Writer *writer, uint32_t format) {
    static const uint8_t formats[FORMAT_COUNT] = {IMAGE_FORMATS(IMAGE_FORMAT_ROW)};
    // SPIR-V counts the rg32 formats as extended, though every device can store to them.
    if (is_tier1_format(format) || format_rows[format].channels == 2)
        need(writer, NEEDS_EXTENDED_FORMATS);
    if (is_tier1_format(format))
        need(writer, NEEDS_OPTIONAL_FORMATS);
    if (format == FORMAT_R64UINT)
        need(writer, NEEDS_INT64_IMAGE);
    return formats[format];
}

static uint32_t image_dimension(Writer *writer, uint32_t kind) {
    if (kind == KIND_TEXEL_BUFFER || kind == KIND_INPUT_ATTACHMENT) {
        need(writer, kind == KIND_TEXEL_BUFFER ? NEEDS_TEXEL_BUFFER : NEEDS_INPUT_ATTACHMENT);
        return kind == KIND_TEXEL_BUFFER ? SpvDimBuffer : SpvDimSubpassData;
    }
    if (is_among(kind, LINE_TEXTURES)) {
        need(writer, is_among(kind, STORAGE_TEXTURES) ? NEEDS_IMAGE_1D : NEEDS_SAMPLED_1D);
        return SpvDim1D;
    }
    if (is_among(kind, CUBE_TEXTURES & ARRAYED_TEXTURES))
        need(writer, NEEDS_CUBE_ARRAY);
    return is_among(kind, CUBE_TEXTURES) ? SpvDimCube : is_among(kind, VOLUME_TEXTURES) ? SpvDim3D : SpvDim2D;
}

// SDL3 binds a storage texture that is only read as a sampled image.
bool is_storage_image(const Writer *writer, TypeId type) {
    return is_texture_among(writer->pool, type, STORAGE_TEXTURES) &&
           !(writer->options->bindings == TINGE_BINDINGS_SDL3 &&
             type_at(writer->pool, type)->access == ACCESS_READ);
}

Id image_type_id(Writer *writer, TypeId texture) {
    enum { NOT_DEPTH = 0 }; // some drivers mishandle 1, and an instruction says itself that it compares
    enum { WITH_SAMPLER = 1, WITHOUT_SAMPLER = 2 };
    Type type = *type_at(writer->pool, texture);
    uint32_t kind = type.variant;
    bool is_storage = is_storage_image(writer, texture);
    Id texel = type_id(writer, type.element);
    uint32_t dimension = image_dimension(writer, kind);
    uint32_t format = is_storage ? image_format(writer, type.detail) : SpvImageFormatUnknown;
    uint32_t operands[] = {texel,
                           dimension,
                           NOT_DEPTH,
                           is_among(kind, ARRAYED_TEXTURES),
                           is_among(kind, MULTISAMPLED_TEXTURES),
                           is_storage || kind == KIND_INPUT_ATTACHMENT ? WITHOUT_SAMPLER : WITH_SAMPLER,
                           format};
    return unique_type(writer, SpvOpTypeImage, operands, COUNT_OF(operands));
}

// ---- Operations ----

bool mark_non_uniform(Writer *writer, Id id, Value pointer) {
    static const uint8_t needs[][2] = {{NEEDS_INDEXED_TEXTURES, NEEDS_NON_UNIFORM_TEXTURES},
                                       {NEEDS_INDEXED_IMAGES, NEEDS_NON_UNIFORM_IMAGES},
                                       {NEEDS_INDEXED_STORAGE, NEEDS_NON_UNIFORM_STORAGE},
                                       {NEEDS_INDEXED_UNIFORMS, NEEDS_NON_UNIFORM_UNIFORMS},
                                       {NEEDS_NOTHING, NEEDS_NOTHING}};
    const Inst *step = &writer->insts[instruction_index(pointer)];
    if (step->op != OP_ELEMENT || is_constant(step->operands[1]))
        return false;
    DECORATE(writer, id, SpvDecorationNonUniform);
    const uint8_t *row = needs[mode_space(step->mode) == SPACE_STORAGE   ? 2
                               : mode_space(step->mode) == SPACE_UNIFORM ? 3
                               : kind_of(writer->pool, step->type) == KIND_ACCELERATION_STRUCTURE
                                   ? 4
                                   : is_texture_among(writer->pool, step->type, STORAGE_TEXTURES)];
    need(writer, NEEDS_NON_UNIFORM);
    need(writer, (Need)row[0]);
    need(writer, (Need)row[1]);
    return true;
}

// The image with its sampler or without, whichever the operation takes.
static Id image_operand(Writer *writer, const Value *operands, bool wants_sampler) {
    const Inst *image = &writer->insts[index_of(operands[TEXTURE_IMAGE])];
    uint32_t parts[2] = {id_of(writer, operands[TEXTURE_IMAGE])};
    if (operands[TEXTURE_SAMPLER])
        parts[1] = id_of(writer, operands[TEXTURE_SAMPLER]);
    if (wants_sampler == (type_at(writer->pool, image->type)->detail == COMBINED_TEXTURE))
        return parts[0];
    Id type = wants_sampler ? type_id(writer, image->type) : image_type_id(writer, image->type);
    Id id = wants_sampler ? put_result(writer, SpvOpSampledImage,
                                       unique_type(writer, SpvOpTypeSampledImage, &type, 1), parts, 2)
                          : put_result(writer, SpvOpImage, type, parts, 1);
    if (!mark_non_uniform(writer, id, image->operands[0]) && operands[TEXTURE_SAMPLER])
        mark_non_uniform(writer, id, writer->insts[index_of(operands[TEXTURE_SAMPLER])].operands[0]);
    return id;
}

// An atomic takes the image's address, where the other operations take what is loaded from there.
static Id write_texel_pointer(Writer *writer, const Value *operands) {
    Value image = writer->insts[index_of(operands[TEXTURE_IMAGE])].operands[0];
    uint32_t words[3] = {SpvStorageClassImage, type_id(writer, value_type(writer, operands[TEXTURE_DETAIL]))};
    Id type = unique_type(writer, SpvOpTypePointer, words, 2);
    words[0] = id_of(writer, image);
    words[1] = id_of(writer, operands[TEXTURE_COORDINATES]);
    words[2] = u32_id(writer, 0);
    Id id = put_result(writer, SpvOpImageTexelPointer, type, words, 3);
    mark_non_uniform(writer, id, image);
    return id;
}

// How an operation is written: the opcode, and the image operand that its detail is, if any.
typedef struct ImageForm {
    uint16_t opcode;
    uint16_t detail;
} ImageForm;

static ImageForm image_form(Writer *writer, uint32_t op, uint32_t kind) {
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
    case OP_INPUT_ATTACHMENT_LOAD: return (ImageForm){SpvOpImageRead, 0};
    default: refuse_op(writer, op);
    }
}

Id write_image_operation(Writer *writer, const Inst *inst, const Value *operands) {
    Op op = (Op)inst->op;
    if (is_texture_atomic(op)) {
        write_texel_atomic(writer, op, write_texel_pointer(writer, operands), operands[TEXTURE_DETAIL]);
        return 0;
    }
    TypeId image = value_type(writer, operands[TEXTURE_IMAGE]);
    uint32_t kind = type_at(writer->pool, image)->variant;
    Value detail = operands[TEXTURE_DETAIL];
    if (is_among(kind, STORAGE_TEXTURES) && !is_storage_image(writer, image)) {
        kind = KIND_TEXTURE_2D; // from here on, only that it has levels counts
        detail = u32_constant(writer->pool, 0);
    }
    ImageForm form = image_form(writer, op, kind);
    if (family_of(op) == FAMILY_TEXTURE_QUERY)
        need(writer, NEEDS_IMAGE_QUERY);
    // An input attachment is read at the fragment's own position, which is offset (0, 0).
    Value coordinates = op == OP_INPUT_ATTACHMENT_LOAD
                            ? zero_constant(writer->pool, vector_type(SCALAR_I32, 2))
                            : operands[TEXTURE_COORDINATES];
    Value fixed[] = {coordinates, form.detail ? NO_VALUE : detail};
    Value optional[] = {form.detail ? detail : NO_VALUE, operands[TEXTURE_Y_GRADIENT],
                        operands[TEXTURE_OFFSET]};
    uint32_t mask = form.detail | (optional[2] ? SpvImageOperandsConstOffset : 0);
    if (op == OP_TEXTURE_SAMPLE_COMPARE_LEVEL) {
        mask |= SpvImageOperandsLod;
        optional[0] = zero_constant(writer->pool, TYPE_F32);
    }
    if (writer->uses_memory_model && is_among(kind, STORAGE_TEXTURES) &&
        family_of(op) == FAMILY_TEXTURE_ACCESS)
        mask |= SpvImageOperandsNonPrivateTexel;

    uint32_t words[8] = {image_operand(writer, operands, family_of(op) == FAMILY_TEXTURE_SAMPLING)};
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
    put_instruction(writer, &writer->sections.body, form.opcode, words, count);
    return 0;
}
