// Types, as values have them. How they lie in a buffer is for layouts.c.

#include "read/declarations.h"
#include "spirv/formats.h"

static void define_type(Reader *reader, TypeId type) {
    define_entity(reader, 1, ID_TYPE)->type = type;
}

static void define_unwritable_type(Reader *reader, const char *reason) {
    define_entity(reader, 1, ID_UNWRITABLE)->reason = reason;
}

// Whether the operand is a type that cannot be a part of another. The type at hand is then defined as such.
static bool inherits_refusal(Reader *reader, uint32_t index) {
    const SpirvEntity *part = own_entity(reader, index);
    if (part->kind == ID_UNWRITABLE)
        define_unwritable_type(reader, part->reason);
    else if (part->kind == ID_HANDLE_TYPE)
        define_unwritable_type(reader, "an array or struct of textures or samplers");
    else if (part->kind == ID_POINTER_TYPE)
        define_unwritable_type(reader, "a pointer in an array or struct");
    else if (!type_of_entity(reader, part))
        refuse_invalid(reader, "a part of a type cannot be void");
    return part->kind != ID_TYPE;
}

// ---- Numbers ----

static void read_number_type(Reader *reader, bool is_float) {
    uint32_t bits = own_word(reader, 2);
    if (is_float && length_at(reader, reader->at) > 3)
        define_unwritable_type(reader, "a float with a special encoding");
    else if (bits == 32)
        define_type(reader, is_float ? TYPE_F32 : own_word(reader, 3) ? TYPE_I32 : TYPE_U32);
    else if (bits == 16 && is_float)
        define_type(reader, TYPE_F16);
    else
        define_unwritable_type(reader, format_text(reader->context, "%s of %u bits",
                                                   is_float ? "a float" : "an integer", (unsigned)bits));
}

static void read_vector_or_matrix_type(Reader *reader, bool has_columns) {
    if (inherits_refusal(reader, 2))
        return;
    TypeId part = own_entity(reader, 2)->type;
    uint32_t count = own_word(reader, 3);
    if (count < 2 || count > 4)
        refuse_invalid(reader, "it must have 2, 3 or 4 parts");
    if (has_columns ? !is_vector(part) || !has_components_among(part, FLOATS) : !is_scalar(part))
        refuse_invalid(reader, "its parts must be %s", has_columns ? "vectors of floats" : "scalars");
    define_type(reader, has_columns ? matrix_type(scalar_of(part), count, width_of(part))
                                    : vector_type(scalar_of(part), count));
}

// ---- Arrays and structs ----

static void limit_holder_of(Reader *reader, TypeId part, uint64_t size) {
    enforce_limit(reader->context, type_at(reader->pool, part)->depth + 1U, MAX_TYPE_NESTING, NOWHERE,
                  "nested arrays and structs");
    enforce_limit(reader->context, size, INT32_MAX, NOWHERE, "bytes in an array or struct");
}

TypeId add_read_array(Reader *reader, TypeId element, uint32_t count) {
    if (has_flags(reader->pool, element, RUNTIME_SIZED))
        return TYPE_VOID;
    limit_holder_of(reader, element, (uint64_t)stride_of(reader->pool, element) * count);
    return array_type(reader->pool, element, count);
}

static void read_array_type(Reader *reader, bool has_length) {
    if (inherits_refusal(reader, 2))
        return;
    SpirvEntity *length = has_length ? own_entity(reader, 3) : NULL;
    uint32_t count = length ? constant_word(reader, length) : 0;
    if (length && !count)
        refuse_invalid(reader, "an array's length must not be 0");
    TypeId type = add_read_array(reader, own_entity(reader, 2)->type, count);
    if (!type) {
        define_unwritable_type(reader, "an array of buffers");
        return;
    }
    define_type(reader, type);
    if (length && length->kind != ID_CONSTANT) {
        own_entity(reader, 1)->other = length;
        PUSH(reader->context, reader->sized_arrays, own_entity(reader, 1));
    }
}

static bool have_fitting_offsets(const Pool *pool, const Member *members, uint32_t count) {
    uint64_t end = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Type *type = type_at(pool, members[i].type);
        if (members[i].offset < end || members[i].offset % type->alignment)
            return false;
        end = (uint64_t)members[i].offset + type->size;
    }
    return !members[0].offset;
}

TypeId add_read_struct(Reader *reader, Name name, uint32_t first_member, bool has_offsets, uint32_t size) {
    Pool *pool = reader->pool;
    Member *members = pool->members.items + first_member;
    uint32_t count = pool->members.count - first_member;
    uint32_t alignment = 1;
    uint64_t end = 0;
    spend_on_reading(reader, (uint64_t)count * 8);
    has_offsets = has_offsets && have_fitting_offsets(pool, members, count);
    for (uint32_t i = 0; i < count; i++) {
        const Type *type = type_at(pool, members[i].type);
        if (!has_offsets)
            members[i].offset = (uint32_t)round_up(end, type->alignment);
        if (i)
            members[i - 1].size = members[i].offset - members[i - 1].offset;
        members[i].size = type->size;
        end = (uint64_t)members[i].offset + type->size;
        alignment = max_u32(alignment, type->alignment);
        limit_holder_of(reader, members[i].type, end > size ? end : size);
    }
    if (size > round_up(end, alignment))
        members[count - 1].size = size - members[count - 1].offset;
    return add_struct_type(pool, name, STRUCT_DECLARED, first_member, alignment);
}

static void read_struct_type(Reader *reader) {
    uint32_t count = length_at(reader, reader->at) - min_u32(length_at(reader, reader->at), 2);
    enforce_limit(reader->context, count, MAX_STRUCT_MEMBERS, NOWHERE, "members in a struct");
    for (uint32_t i = 0; i < count; i++)
        if (inherits_refusal(reader, 2 + i))
            return;
    if (!count) {
        define_unwritable_type(reader, "an empty struct");
        return;
    }
    SpirvEntity *structure = define_entity(reader, 1, ID_TYPE);
    structure->members = member_decorations(reader, structure);
    uint32_t first_member = reader->pool->members.count;
    bool has_offsets = true;
    for (uint32_t i = 0; i < count; i++) {
        const Decorations *decorations = &structure->members[i];
        Member member = {name_or(identifier_from(reader, decorations->name), "field"),
                         own_entity(reader, 2 + i)->type, .offset = decorations->numbers[DECORATED_OFFSET]};
        has_offsets &= is_decorated(decorations, DECORATED_OFFSET);
        PUSH(reader->context, reader->pool->members, member);
    }
    structure->type = add_read_struct(reader, name_or(identifier_from(reader, structure->name), "Struct"),
                                      first_member, has_offsets, 0);
}

// ---- Textures ----

enum {
    IMAGE_TEXEL = 2,
    IMAGE_DIMENSION,
    IMAGE_DEPTH,
    IMAGE_ARRAYED,
    IMAGE_MULTISAMPLED,
    IMAGE_SAMPLED,
    IMAGE_FORMAT
};

#define TEXTURE_TRAITS(c, name, traits) [KIND_##name] = (traits),

static Format read_texel_format(Reader *reader, uint32_t number) {
    static const uint8_t numbers[FORMAT_COUNT] = {IMAGE_FORMATS(IMAGE_FORMAT_ROW)};
    for (uint32_t format = 0; format < FORMAT_COUNT; format++)
        if (numbers[format] == number)
            return (Format)format;
    refuse_unwritable(reader, "a storage image of the format %s",
                      enumerant_name(reader, ENUM_FORMAT, number));
}

static TextureKind texture_kind_with(Reader *reader, uint32_t traits, uint32_t dimension) {
    static const uint16_t all_traits[TEXTURE_KIND_COUNT] = {TEXTURE_KINDS(TEXTURE_TRAITS, 0)};
    static const uint16_t shapes[] = {
        [SpvDim1D] = SHAPE_LINE, [SpvDim2D] = 0, [SpvDim3D] = SHAPE_VOLUME, [SpvDimCube] = SHAPE_CUBE};
    if (dimension == SpvDimSubpassData || dimension == SpvDimBuffer)
        refuse_unwritable(reader, dimension == SpvDimBuffer ? "a texel buffer" : "an input attachment");
    for (uint32_t kind = 0; dimension < COUNT_OF(shapes) && kind < TEXTURE_KIND_COUNT; kind++)
        if (all_traits[kind] == (traits | shapes[dimension]))
            return (TextureKind)kind;
    refuse_unwritable(reader, "a %s%simage%s of the dimension %s",
                      traits & HAS_SAMPLES ? "multisampled " : "",
                      traits & HOLDS_DEPTH    ? "depth "
                      : traits & TAKES_FORMAT ? "storage "
                                              : "",
                      traits & HAS_LAYERS ? " array" : "", enumerant_name(reader, ENUM_DIMENSION, dimension));
}

TypeId texture_type_for(Reader *reader, const SpirvEntity *image, uint32_t uses) {
    const uint32_t *words = reader->words + image->at;
    bool is_storage = words[IMAGE_SAMPLED] == 2;
    bool is_depth = !is_storage && (words[IMAGE_DEPTH] == 1 || uses & USED_AS_DEPTH);
    uint32_t traits = (is_storage ? TAKES_FORMAT
                       : is_depth ? HOLDS_DEPTH
                                  : TAKES_SCALAR) |
                      (words[IMAGE_ARRAYED] ? HAS_LAYERS : 0) |
                      (words[IMAGE_MULTISAMPLED] ? HAS_SAMPLES
                       : is_storage              ? 0
                                                 : HAS_LEVELS);
    Type type = {KIND_TEXTURE, .variant = (uint8_t)texture_kind_with(reader, traits, words[IMAGE_DIMENSION]),
                 .element = is_depth ? TYPE_F32 : image->type};
    if (is_storage) {
        type.detail = read_texel_format(reader, words[IMAGE_FORMAT]);
        type.element = scalar_type(format_scalar(type.detail));
        type.access = !(uses & USED_TO_READ) ? ACCESS_WRITE
                      : uses & USED_TO_WRITE ? ACCESS_READ_WRITE
                                             : ACCESS_READ;
    }
    return intern_type(reader->pool, type);
}

static void read_image_type(Reader *reader) {
    own_word(reader, IMAGE_FORMAT);
    if (inherits_refusal(reader, IMAGE_TEXEL))
        return;
    TypeId texel = own_entity(reader, IMAGE_TEXEL)->type;
    if (!is_scalar(texel) || !has_components_among(texel, TEXEL_SCALARS)) {
        define_unwritable_type(reader, "an image whose texels are not of 32 bits");
        return;
    }
    SpirvEntity *image = define_entity(reader, 1, ID_HANDLE_TYPE);
    image->type = texel;
    image->other = image;
}

static void read_sampled_image_type(Reader *reader) {
    SpirvEntity *image = own_entity(reader, 2);
    if (image->kind == ID_UNWRITABLE)
        define_unwritable_type(reader, image->reason);
    else if (image->kind == ID_HANDLE_TYPE && image->other == image)
        define_entity(reader, 1, ID_HANDLE_TYPE)->other = image;
    else
        refuse_invalid(reader, "its operand must be a type of image");
}

// ---- Any type ----

bool read_type(Reader *reader) {
    uint32_t opcode = opcode_at(reader, reader->at);
    switch (opcode) {
    case SpvOpTypeVoid: define_type(reader, TYPE_VOID); break;
    case SpvOpTypeBool: define_type(reader, TYPE_BOOL); break;
    case SpvOpTypeInt:
    case SpvOpTypeFloat: read_number_type(reader, opcode == SpvOpTypeFloat); break;
    case SpvOpTypeVector:
    case SpvOpTypeMatrix: read_vector_or_matrix_type(reader, opcode == SpvOpTypeMatrix); break;
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray: read_array_type(reader, opcode == SpvOpTypeArray); break;
    case SpvOpTypeStruct: read_struct_type(reader); break;
    case SpvOpTypeImage: read_image_type(reader); break;
    case SpvOpTypeSampler: define_entity(reader, 1, ID_HANDLE_TYPE); break;
    case SpvOpTypeSampledImage: read_sampled_image_type(reader); break;
    case SpvOpTypePointer: define_entity(reader, 1, ID_POINTER_TYPE)->other = own_entity(reader, 3); break;
    default: return false;
    }
    return true;
}
