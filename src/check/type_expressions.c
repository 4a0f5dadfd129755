// The types that template lists make.

#include "check/emit.h"
#include "check/expression.h"
#include "check/features.h"
#include "check/messages.h"
#include "check/operations.h"
#include "check/predeclared.h"
#include "check/types.h"

#include <inttypes.h>

// ---- Template arguments ----

static inline bool expect_template_count(Checker *checker, const Operand *name, uint32_t count,
                                         uint32_t least, uint32_t most) {
    if (count >= least && count <= most)
        return true;
    const char *range = least == most ? "" : format_text(checker->context, " or %u", (unsigned)most);
    return error_at(checker, name, "'%s' takes %u%s template argument%s, but has %u",
                    node_text(checker, node_of(checker, name)), (unsigned)least, range, most == 1 ? "" : "s",
                    (unsigned)count);
}

static inline bool expect_type(Checker *checker, const Operand *argument) {
    return argument->kind == OPERAND_TYPE || report_not_type(checker, argument);
}

// `choices` words the set. Returns SCALAR_NONE after an error.
static inline Scalar expect_scalar(Checker *checker, const Operand *name, uint32_t count, uint32_t allowed,
                                   const char *choices) {
    const Operand *argument = name + 1;
    if (!expect_template_count(checker, name, count, 1, 1) || !expect_type(checker, argument))
        return SCALAR_NONE;
    if (is_scalar(argument->type) && is_among(scalar_of(argument->type), allowed))
        return scalar_of(argument->type);
    error_at(checker, argument, "'%s' holds %s, not '%s'", word_text(name->word), choices,
             type_text(checker, argument->type));
    return SCALAR_NONE;
}

// The enumerant's number within the `count` words from `first` on.
static bool expect_enumerant(Checker *checker, const Operand *argument, uint32_t first, uint32_t count,
                             const char *what, uint32_t *number) {
    *number = argument->word - first;
    if (argument->kind != OPERAND_ENUMERANT)
        return report_wrong_kind(checker, argument, what);
    return *number < count ||
           error_at(checker, argument, "expected %s, found '%s'", what, word_text(argument->word));
}

static bool expect_access(Checker *checker, const Operand *argument, uint32_t *access) {
    return expect_enumerant(checker, argument, FIRST_ACCESS_WORD, ACCESS_WORD_COUNT, "an access mode",
                            access);
}

bool read_space_and_access(Checker *checker, const Operand *space_argument, const Operand *access_argument,
                           PointerMode *mode) {
    uint32_t space;
    if (!expect_enumerant(checker, space_argument, FIRST_SPACE_WORD, SPACE_WORD_COUNT, "an address space",
                          &space))
        return false;
    uint32_t access = default_access(space);
    if (access_argument && !expect_access(checker, access_argument, &access))
        return false;
    if (access_argument && space != SPACE_STORAGE)
        return error_at(checker, access_argument, "only the 'storage' address space takes an access mode");
    if (access_argument && access == ACCESS_WRITE)
        return error_at(checker, access_argument, "'storage' memory is 'read' or 'read_write', not 'write'");
    *mode = pointer_mode(space, access);
    return true;
}

// Sets the count, or else the override-expression, of an array or buffer.
static bool read_length(Checker *checker, Operand *length, Op constraint, Type *type) {
    const char *subject = type->kind == KIND_BUFFER ? "a buffer's size" : "an array's length";
    if (!require_value(checker, length) || !require_phase(checker, length, PHASE_OVERRIDE, subject) ||
        !require_integer(checker, length, subject))
        return false;
    Operand unit = constant_operand(
        TYPE_U32, u32_constant(checker->pool, has_feature(checker->module, FEATURE_F16) ? 2 : 4));
    if (!constrain(checker, constraint, type->element, (Operand[]){*length, unit}, 2, length))
        return false;
    if (length->phase == PHASE_CONST)
        type->count = (uint32_t)integer_of(checker->pool, length->value);
    else if (node_of(checker, length)->kind == NODE_NAME)
        type->detail = length->value;
    else // only an override's bare name gives equal types, and `i32(n)` has the very value of `n`
        type->detail = emit_override_code(checker, OP_CONVERT, length->type, 0, &length->value, 1,
                                          offset_of(checker, length));
    return true;
}

// ---- Type generators: each returns TYPE_VOID after an error ----

bool check_array_of(Checker *checker, const Operand *blamed, TypeId element, uint64_t count) {
    const Type *type = type_at(checker->pool, element);
    if (type->flags & (NOT_PLAIN | RUNTIME_SIZED | OVERRIDE_SIZED))
        return error_at(checker, blamed, "an array cannot hold '%s'%s", type_text(checker, element),
                        type->flags & NOT_PLAIN ? ""
                                                : ", whose size is not fixed when the shader is created");
    enforce_limit(checker->context, type->depth + 1U, MAX_TYPE_NESTING, offset_of(checker, blamed),
                  "nested arrays and structs");
    uint64_t bytes = count * stride_of(checker->pool, element);
    enforce_limit(checker->context, bytes, UINT32_MAX, offset_of(checker, blamed), "bytes in an array");
    return true;
}

static TypeId generate_array(Checker *checker, Operand *name, uint32_t count) {
    if (!expect_template_count(checker, name, count, 1, 2) || !expect_type(checker, &name[1]) ||
        !check_array_of(checker, &name[1], name[1].type, 1))
        return TYPE_VOID;
    Type type = {KIND_ARRAY, .element = name[1].type};
    return count == 1 || read_length(checker, &name[2], OP_VALID_LENGTH, &type)
               ? intern_type(checker->pool, type)
               : TYPE_VOID;
}

static TypeId generate_buffer(Checker *checker, Operand *name, uint32_t count) {
    Type type = {.kind = KIND_BUFFER};
    if (!expect_template_count(checker, name, count, 1, 1) ||
        !read_length(checker, &name[1], OP_VALID_BUFFER_SIZE, &type))
        return TYPE_VOID;
    return intern_type(checker->pool, type);
}

static TypeId generate_binding_array(Checker *checker, Operand *name, uint32_t count) {
    enum { UNFIT = KIND_BIT(TEXTURE_EXTERNAL) | KIND_BIT(TEXEL_BUFFER) | KIND_BIT(INPUT_ATTACHMENT) };
    const Pool *pool = checker->pool;
    if (!expect_template_count(checker, name, count, 1, 2) || !expect_type(checker, &name[1]))
        return TYPE_VOID;
    TypeId element = name[1].type;
    if (kind_of(pool, element) != KIND_STRUCT &&
        (!is_handle(pool, element) || kind_of(pool, element) == KIND_BINDING_ARRAY ||
         is_texture_among(pool, element, UNFIT)))
        return error_at(checker, &name[1], "a 'binding_array' holds %s, not '%s'",
                        checker->allows_wgpu
                            ? "textures, samplers, acceleration structures or the structs of buffers"
                            : "sampled textures",
                        type_text(checker, element));
    if ((count == 1 || !is_texture_among(pool, element, COLOR_TEXTURES)) &&
        !require_feature(checker, FEATURE_WGPU, offset_of(checker, name),
                         count == 1 ? "a 'binding_array' without a length"
                                    : "a 'binding_array' of other things than sampled textures"))
        return TYPE_VOID;
    Type type = {KIND_BINDING_ARRAY, .element = TYPE_U32};
    if (count > 1 && (!read_length(checker, &name[2], OP_VALID_LENGTH, &type) ||
                      !require_phase(checker, &name[2], PHASE_CONST, "a binding_array's length")))
        return TYPE_VOID;
    type.element = element;
    return intern_type(checker->pool, type);
}

static TypeId generate_atomic(Checker *checker, const Operand *name, uint32_t count) {
    bool is_wide = count == 1 && name[1].kind == OPERAND_TYPE && name[1].type == TYPE_VEC2U;
    if (is_wide
            ? !require_feature(checker, FEATURE_ATOMIC_VEC2U, offset_of(checker, name), "'atomic<vec2<u32>>'")
            : !expect_scalar(checker, name, count, CONCRETE_INTEGERS | SCALAR_BIT(F32),
                             checker->allows_wgpu ? "an integer or 'f32'" : "'i32' or 'u32'"))
        return TYPE_VOID;
    if (name[1].type == TYPE_F32 &&
        !require_feature(checker, FEATURE_WGPU, offset_of(checker, name), "'atomic<f32>'"))
        return TYPE_VOID;
    return intern_type(checker->pool, (Type){KIND_ATOMIC, .element = name[1].type});
}

static TypeId generate_pointer(Checker *checker, const Operand *name, uint32_t count) {
    PointerMode mode = 0;
    if (!expect_template_count(checker, name, count, 2, 3) ||
        !read_space_and_access(checker, &name[1], count > 2 ? &name[3] : NULL, &mode) ||
        !expect_type(checker, &name[2]) ||
        !check_store_type(checker, name[2].type, mode, HELD_BY_POINTER, offset_of(checker, name)))
        return TYPE_VOID;
    return pointer_type(checker->pool, mode_space(mode), name[2].type, mode_access(mode));
}

// The word is a type's name everywhere else.
static bool is_atomic_access(const Operand *argument) {
    return argument->kind == OPERAND_GENERATOR && argument->word == WORD_ATOMIC;
}

static bool check_atomic_texture(Checker *checker, const Operand *name, uint32_t format) {
    if (!require_feature(checker, FEATURE_WGPU, offset_of(checker, &name[2]), "the access mode 'atomic'"))
        return false;
    if (name->word == WORD_TEXEL_BUFFER)
        return error_at(checker, &name[2], "a texel buffer is 'read' or 'read_write', not 'atomic'");
    return format == FORMAT_R32UINT || format == FORMAT_R32SINT || format == FORMAT_R64UINT ||
           error_at(checker, &name[1], "an 'atomic' texture is 'r32uint', 'r32sint' or 'r64uint', not '%s'",
                    format_name(format));
}

static TypeId generate_texture(Checker *checker, const Operand *name, uint32_t count) {
    TextureKind kind = texture_kind_named(name->word);
    if (!is_among(kind, STORAGE_TEXTURES)) {
        Scalar texel = expect_scalar(checker, name, count, TEXEL_SCALARS, "'f32', 'i32' or 'u32'");
        return texel ? texture_type(checker->pool, kind, texel, 0, ACCESS_READ) : TYPE_VOID;
    }
    uint32_t format;
    uint32_t access = ACCESS_ATOMIC;
    if (!expect_template_count(checker, name, count, 2, 2) ||
        !expect_enumerant(checker, &name[1], FIRST_FORMAT_WORD, FORMAT_WORD_COUNT, "a texel format",
                          &format) ||
        !(is_atomic_access(&name[2]) ? check_atomic_texture(checker, name, format)
                                     : expect_access(checker, &name[2], &access)))
        return TYPE_VOID;
    if (kind == KIND_TEXEL_BUFFER && access == ACCESS_WRITE)
        return error_at(checker, &name[2], "a texel buffer is 'read' or 'read_write', not 'write'");
    if (access != ACCESS_WRITE &&
        !require_feature(checker, FEATURE_READ_WRITE_TEXTURES, offset_of(checker, &name[2]),
                         "a readable storage texture"))
        return TYPE_VOID;
    return texture_type(checker->pool, kind, format_scalar(format), format, access);
}

static TypeId generate_subgroup_matrix(Checker *checker, Operand *name, uint32_t count, MatrixUse use) {
    enum { COMPONENTS = NARROW_NUMBERS | SCALAR_BIT(I8) | SCALAR_BIT(U8) };
    if (!expect_template_count(checker, name, count, 3, 3) ||
        !expect_scalar(checker, name, 1, COMPONENTS, "'f32', 'f16', 'i32', 'u32', 'i8' or 'u8'"))
        return TYPE_VOID;
    uint32_t sizes[2];
    for (uint32_t i = 0; i < 2; i++) {
        Operand *size = &name[2 + i];
        if (!require_value(checker, size) || !require_phase(checker, size, PHASE_CONST, "a matrix's size") ||
            !require_integer(checker, size, "a matrix's size"))
            return TYPE_VOID;
        int64_t integer = integer_of(checker->pool, size->value);
        if (integer < 1 || integer > MAX_LOCAL_ARRAY_LENGTH)
            return error_at(checker, size, "a matrix's size must be from 1 to %d, but is %" PRId64,
                            MAX_LOCAL_ARRAY_LENGTH, integer);
        sizes[i] = (uint32_t)integer;
    }
    return intern_type(checker->pool, (Type){KIND_SUBGROUP_MATRIX, .variant = (uint8_t)use,
                                             .element = name[1].type, .count = sizes[0], .detail = sizes[1]});
}

static TypeId generate_tracer(Checker *checker, const Operand *name, uint32_t count, TypeKind kind) {
    uint32_t number;
    if (!expect_template_count(checker, name, count, 1, 1) ||
        !expect_enumerant(checker, &name[1], WORD_VERTEX_RETURN, 1, "'vertex_return'", &number))
        return TYPE_VOID;
    return intern_type(checker->pool, (Type){(uint8_t)kind, .variant = true});
}

static TypeId generate_type(Checker *checker, Operand *name, uint32_t count) {
    TypeWord row = type_word(name->word);
    switch (row.generator) {
    case MAKES_NOTHING:
    case MAKES_RAY_STRUCT: break;
    case MAKES_TRACER: return generate_tracer(checker, name, count, row.kind);
    case MAKES_VECTOR: {
        Scalar scalar = expect_scalar(checker, name, count, CONCRETE_NUMBERS | BOOLS, "scalars");
        return scalar ? vector_type(scalar, width_of(row.shape)) : TYPE_VOID;
    }
    case MAKES_MATRIX: {
        Scalar scalar = expect_scalar(checker, name, count, CONCRETE_FLOATS,
                                      checker->allows_wgpu ? "floats" : "'f32' or 'f16'");
        return scalar ? with_scalar(checker->pool, row.shape, scalar) : TYPE_VOID;
    }
    case MAKES_ARRAY: return generate_array(checker, name, count);
    case MAKES_ATOMIC: return generate_atomic(checker, name, count);
    case MAKES_POINTER: return generate_pointer(checker, name, count);
    case MAKES_BUFFER: return generate_buffer(checker, name, count);
    case MAKES_BINDING_ARRAY: return generate_binding_array(checker, name, count);
    case MAKES_SUBGROUP_MATRIX: return generate_subgroup_matrix(checker, name, count, row.use);
    case MAKES_TEXTURE: return generate_texture(checker, name, count);
    }
    return TYPE_VOID;
}

// A builtin's template list is a type, a majorness, or both.
static bool check_builtin_template(Checker *checker, Operand *name, uint32_t count) {
    uint32_t wanted = builtin_of(name->op)->template_count;
    bool has_majorness = name->op == OP_SUBGROUP_MATRIX_LOAD || name->op == OP_SUBGROUP_MATRIX_STORE;
    uint32_t majorness = 0;
    if (!expect_template_count(checker, name, count, wanted, wanted) ||
        (wanted > has_majorness && !expect_type(checker, &name[1])))
        return false;
    if (has_majorness && !expect_enumerant(checker, &name[count], FIRST_MAJORNESS_WORD, MAJORNESS_WORD_COUNT,
                                           "'row_major' or 'col_major'", &majorness))
        return false;
    name->type = name[1].type;
    name->has_template_list = true;
    name->is_column_major = has_majorness && name[count].word == WORD_COL_MAJOR;
    return true;
}

// A type whose name may also take a template list.
static bool may_take_template(const Operand *name) {
    return name->kind == OPERAND_TYPE && (name->word == WORD_BUFFER || name->word == WORD_RAY_QUERY ||
                                          name->word == WORD_ACCELERATION_STRUCTURE);
}

bool check_template(Checker *checker, Operand *name, uint32_t count) {
    if (name->kind == OPERAND_BUILTIN && builtin_of(name->op)->template_count)
        return check_builtin_template(checker, name, count);
    if (name->kind != OPERAND_GENERATOR && !may_take_template(name))
        return error_at(
            checker, name, "'%.*s' takes no template list%s", (int)operand_span(checker, name).length,
            (const char *)checker->module->source.text + offset_of(checker, name),
            is_value_or_reference(name) ? "; if '<' is meant as a comparison, put it in parentheses" : "");
    *name = (Operand){.type = generate_type(checker, name, count), .kind = OPERAND_TYPE};
    return name->type != TYPE_VOID;
}
