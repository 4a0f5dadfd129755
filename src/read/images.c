// Sampling, loading, storing and asking about images.

#include "read/instructions.h"

const Value *own_handle(Reader *reader, uint32_t index) {
    const SpirvEntity *entity = own_entity(reader, index);
    if (!is_at_hand(reader, entity, ID_HANDLE))
        refuse_entity(reader, entity, "an image or a sampler");
    return entity->handle;
}

// A call of one of WGSL's texture functions, while its arguments are gathered.
typedef struct TextureCall {
    Value operands[TEXTURE_OPERAND_COUNT];
    uint32_t kind;
    TypeId texel;
    // From the instruction's image operands.
    Value bias;
    Value level; // or the sample
    Value gradients[2];
    Value offset;
} TextureCall;

static TextureCall start_texture_call(Reader *reader, uint32_t image) {
    TextureCall call = {.operands = {[TEXTURE_IMAGE] = own_handle(reader, image)[HANDLE_TEXTURE]}};
    if (!call.operands[TEXTURE_IMAGE])
        refuse_invalid(reader, "it takes an image");
    const Type *type = type_at(reader->pool, raw_type(reader, call.operands[TEXTURE_IMAGE]));
    call.kind = type->variant;
    call.texel = vector_type(type->scalar, 4);
    return call;
}

static Value add_texture_call(Reader *reader, const TextureCall *call, Op op, TypeId type) {
    return add_inst(reader, op, type, 0, call->operands, TEXTURE_OPERAND_COUNT);
}

// The mask is this operand, if the instruction is so long.
static void read_image_operands(Reader *reader, TextureCall *call, uint32_t index) {
    uint32_t mask = index < length_at(reader, reader->at) ? own_word(reader, index) : 0;
    if (mask & (SpvImageOperandsConstOffsets | SpvImageOperandsOffsets | SpvImageOperandsMinLod))
        refuse_unwritable(reader, "the image operand %s",
                          mask & SpvImageOperandsMinLod    ? "MinLod"
                          : mask & SpvImageOperandsOffsets ? "Offsets"
                                                           : "ConstOffsets");
    if (mask & SpvImageOperandsBias)
        call->bias = own_value(reader, ++index);
    if (mask & SpvImageOperandsLod)
        call->level = own_value(reader, ++index);
    for (uint32_t i = 0; i < 2 && mask & SpvImageOperandsGrad; i++)
        call->gradients[i] = own_value(reader, ++index);
    if (mask & (SpvImageOperandsConstOffset | SpvImageOperandsOffset))
        call->offset = own_value(reader, ++index);
    if (mask & SpvImageOperandsSample)
        call->level = own_value(reader, ++index);
}

static uint32_t count_coordinates(uint32_t kind) {
    return is_among(kind, CUBE_TEXTURES) ? 3 : texture_dimensions(kind);
}

static Value nth_component(Reader *reader, Value vector, uint32_t index) {
    return pick_components(reader, vector, &index, 1);
}

// With so many components. Those that it lacks are as in an image without their channels.
static Value fit_texel(Reader *reader, Value texel, TypeId type) {
    TypeId own = raw_type(reader, texel);
    if (!is_scalar_or_vector(own) || !is_scalar_or_vector(type))
        refuse_invalid(reader, "a texel must be a scalar or a vector");
    if (width_of(own) >= width_of(type))
        return as_type(reader, first_components(reader, texel, width_of(type)), type);
    TypeId scalar = scalar_type(scalar_of(type));
    Value parts[4] = {texel};
    uint32_t count = 1;
    for (uint32_t i = width_of(own); i < width_of(type); i++)
        parts[count++] = i < 3                                  ? zero_constant(reader->pool, scalar)
                         : has_components_among(scalar, FLOATS) ? real_constant(reader->pool, scalar, 1)
                                                                : integer_constant(reader->pool, scalar, 1);
    return construct_from(reader, type, parts, count);
}

static TypeId sample_type_of(const TextureCall *call) {
    return is_among(call->kind, ANY_DEPTH_TEXTURES) ? TYPE_F32 : call->texel;
}

// ---- With a sampler ----

// Vulkan rounds a layer, and a level where there is no filter between them.
static Value nearest_integer(Reader *reader, Value real) {
    const Inst *inst = raw_inst(reader, as_type(reader, real, TYPE_F32));
    if (inst->op == OP_CONVERT && has_components_among(raw_type(reader, inst->operands[0]), INTEGERS))
        return inst->operands[0];
    return add_unary(reader, OP_CONVERT, TYPE_I32, add_unary(reader, OP_ROUND, TYPE_F32, real));
}

// Returns the divisor of a projection, or NO_VALUE.
static Value read_sampling_coordinates(Reader *reader, TextureCall *call, bool projects) {
    Value all = own_value(reader, 4);
    uint32_t count = count_coordinates(call->kind);
    TypeId type = vector_type(SCALAR_F32, count);
    Value coordinates = as_type(reader, first_components(reader, all, count), type);
    Value divisor = projects ? nth_component(reader, all, count) : NO_VALUE;
    call->operands[TEXTURE_COORDINATES] =
        divisor ? add_binary(reader, OP_DIVIDE, coordinates, splat_to(reader, divisor, count)) : coordinates;
    if (is_among(call->kind, ARRAYED_TEXTURES))
        call->operands[TEXTURE_LAYER] = nearest_integer(reader, nth_component(reader, all, count));
    return divisor;
}

static bool is_absent_or_zero(const Reader *reader, Value value) {
    return !value || (is_constant(value) && is_zero(reader->pool, value));
}

static Op choose_comparison(Reader *reader, const TextureCall *call, bool gathers) {
    if (!is_absent_or_zero(reader, call->bias) || !is_absent_or_zero(reader, call->level) ||
        !is_absent_or_zero(reader, call->gradients[0]) || !is_absent_or_zero(reader, call->gradients[1]))
        refuse_unwritable(reader, "a depth comparison with a bias, gradients or a level other than 0");
    return gathers                             ? OP_TEXTURE_GATHER_COMPARE
           : call->level || call->gradients[0] ? OP_TEXTURE_SAMPLE_COMPARE_LEVEL
                                               : OP_TEXTURE_SAMPLE_COMPARE;
}

static Op choose_sampling(Reader *reader, TextureCall *call) {
    bool is_depth = is_among(call->kind, DEPTH_TEXTURES);
    if (call->level) {
        call->operands[TEXTURE_DETAIL] = is_depth ? nearest_integer(reader, call->level) : call->level;
        return OP_TEXTURE_SAMPLE_LEVEL;
    }
    if (!call->bias && !call->gradients[0])
        return OP_TEXTURE_SAMPLE;
    if (is_depth || is_among(call->kind, LINE_TEXTURES))
        refuse_unwritable(reader, "a bias or gradients for a %s image", is_depth ? "depth" : "1D");
    call->operands[TEXTURE_DETAIL] = call->bias ? call->bias : call->gradients[0];
    call->operands[TEXTURE_Y_GRADIENT] = call->gradients[1];
    return call->bias ? OP_TEXTURE_SAMPLE_BIAS : OP_TEXTURE_SAMPLE_GRAD;
}

static Value read_sampling(Reader *reader, uint32_t opcode, TypeId type) {
    bool gathers = opcode == SpvOpImageGather || opcode == SpvOpImageDrefGather;
    uint32_t variant = gathers ? 0 : opcode - SpvOpImageSampleImplicitLod; // the eight differ by a bit each
    bool compares = variant & 2 || opcode == SpvOpImageDrefGather;
    TextureCall call = start_texture_call(reader, 3);
    call.operands[TEXTURE_SAMPLER] = own_handle(reader, 3)[compares ? HANDLE_COMPARER : HANDLE_SAMPLER];
    if (!call.operands[TEXTURE_SAMPLER])
        refuse_invalid(reader, "it takes a sampled image");
    if (!gathers && call.texel != TYPE_VEC4F)
        refuse_unwritable(reader, "sampling an image of integers");
    Value divisor = read_sampling_coordinates(reader, &call, variant & 4);
    read_image_operands(reader, &call, compares || gathers ? 6 : 5);
    if (call.offset && !is_constant(call.offset))
        refuse_unwritable(reader, "sampling at an offset that is not constant");
    if (!is_absent_or_zero(reader, call.offset))
        call.operands[TEXTURE_OFFSET] =
            as_type(reader, call.offset, vector_type(SCALAR_I32, count_coordinates(call.kind)));
    Op op = compares  ? choose_comparison(reader, &call, gathers)
            : gathers ? OP_TEXTURE_GATHER
                      : choose_sampling(reader, &call);
    if (compares) {
        Value reference = as_type(reader, own_value(reader, 5), TYPE_F32);
        call.operands[TEXTURE_DETAIL] =
            divisor ? add_binary(reader, OP_DIVIDE, reference, divisor) : reference;
    } else if (gathers && !is_among(call.kind, DEPTH_TEXTURES)) {
        call.operands[TEXTURE_DETAIL] = own_value(reader, 5);
    }
    return fit_texel(reader,
                     add_texture_call(reader, &call, op, gathers ? call.texel : sample_type_of(&call)), type);
}

// ---- Without one ----

// The coordinates are this operand, and the image operands start at `mask`.
static void read_texel_address(Reader *reader, TextureCall *call, uint32_t index, uint32_t mask) {
    Value all = own_value(reader, index);
    uint32_t count = count_coordinates(call->kind);
    Value coordinates = first_components(reader, all, count);
    if (is_among(call->kind, ARRAYED_TEXTURES))
        call->operands[TEXTURE_LAYER] = nth_component(reader, all, count);
    read_image_operands(reader, call, mask);
    if (!has_components_among(raw_type(reader, coordinates), INTEGERS))
        refuse_invalid(reader, "its coordinates must be integers");
    if (call->offset)
        coordinates = add_binary(reader, OP_ADD, coordinates,
                                 as_type(reader, call->offset, raw_type(reader, coordinates)));
    call->operands[TEXTURE_COORDINATES] = coordinates;
}

static Value read_texel_load(Reader *reader, TypeId type) {
    TextureCall call = start_texture_call(reader, 3);
    read_texel_address(reader, &call, 4, 5);
    if (!is_among(call.kind, STORAGE_TEXTURES))
        call.operands[TEXTURE_DETAIL] = call.level ? call.level : zero_constant(reader->pool, TYPE_I32);
    return fit_texel(reader, add_texture_call(reader, &call, OP_TEXTURE_LOAD, sample_type_of(&call)), type);
}

static void read_texel_store(Reader *reader) {
    TextureCall call = start_texture_call(reader, 1);
    read_texel_address(reader, &call, 2, 4);
    call.operands[TEXTURE_DETAIL] = fit_texel(reader, own_value(reader, 3), call.texel);
    add_texture_call(reader, &call, OP_TEXTURE_STORE, TYPE_VOID);
}

static Value read_size_query(Reader *reader, bool has_level) {
    TextureCall call = start_texture_call(reader, 3);
    uint32_t count = texture_dimensions(call.kind);
    Value level = has_level ? own_value(reader, 4) : NO_VALUE;
    TextureCall sized = call;
    sized.operands[TEXTURE_DETAIL] = is_absent_or_zero(reader, level) ? NO_VALUE : level;
    Value size = add_texture_call(reader, &sized, OP_TEXTURE_DIMENSIONS, vector_type(SCALAR_U32, count));
    if (!is_among(call.kind, ARRAYED_TEXTURES))
        return size;
    return construct_from(reader, vector_type(SCALAR_U32, count + 1),
                          (Value[]){size, add_texture_call(reader, &call, OP_TEXTURE_NUM_LAYERS, TYPE_U32)},
                          2);
}

Value read_image_instruction(Reader *reader, uint32_t opcode) {
    if (opcode == SpvOpImageWrite) {
        read_texel_store(reader);
        return NO_VALUE;
    }
    TypeId type = type_of_entity(reader, own_entity(reader, 1));
    switch (opcode) {
    case SpvOpImageFetch:
    case SpvOpImageRead: return read_texel_load(reader, type);
    case SpvOpImageQuerySize:
    case SpvOpImageQuerySizeLod: return read_size_query(reader, opcode == SpvOpImageQuerySizeLod);
    case SpvOpImageQueryLevels:
    case SpvOpImageQuerySamples: {
        TextureCall call = start_texture_call(reader, 3);
        return add_texture_call(
            reader, &call, opcode == SpvOpImageQueryLevels ? OP_TEXTURE_NUM_LEVELS : OP_TEXTURE_NUM_SAMPLES,
            TYPE_U32);
    }
    default:
        if (opcode > SpvOpImageDrefGather)
            refuse_unwritable(reader, "this instruction");
        return read_sampling(reader, opcode, type);
    }
}
