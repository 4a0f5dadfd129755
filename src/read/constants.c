// Constants. A specialisation constant is an override. What is computed from one is written out where it is
// used, unless it has a name, or must have one as an array's length or a workgroup's size.

#include "ir/evaluate.h"
#include "read/instructions.h"

// With the default of each override.
static Value settle_constant(Reader *reader, const SpirvEntity *constant) {
    if (constant->kind != ID_DEFERRED)
        return constant->kind == ID_OVERRIDE   ? constant->settled
               : constant->kind == ID_CONSTANT ? constant->value
                                               : NO_VALUE;
    reader->settles_overrides = true;
    Value value = build_deferred(reader, constant);
    reader->settles_overrides = false;
    return is_constant(value) ? value : NO_VALUE;
}

uint32_t constant_word(Reader *reader, const SpirvEntity *constant) {
    Value value = settle_constant(reader, constant);
    if (!value || (raw_type(reader, value) != TYPE_U32 && raw_type(reader, value) != TYPE_I32))
        refuse_entity(reader, constant, "an integer constant");
    return (uint32_t)integer_of(reader->pool, value);
}

// No const-expression is infinite or a NaN.
static bool is_finite_literal(TypeId type, uint32_t bits) {
    uint32_t exponent = type == TYPE_F32 ? 0x7f800000 : type == TYPE_F16 ? 0x7c00 : 0;
    return !exponent || (bits & exponent) != exponent;
}

static Value build_literal(Reader *reader, TypeId type) {
    uint32_t bits = type == TYPE_F16 ? own_word(reader, 3) & 0xffff : own_word(reader, 3);
    if (!is_scalar(type) || type == TYPE_BOOL)
        refuse_invalid(reader, "its type must be a number");
    if (is_finite_literal(type, bits))
        return scalar_constant(reader->pool, type, decode_number(scalar_of(type), bits));
    Value word = u32_constant(reader->pool, bits);
    return first_components(reader, add_unary(reader, OP_BITCAST, type == TYPE_F16 ? TYPE_VEC2H : type, word),
                            1);
}

static Value build_constant(Reader *reader, TypeId type) {
    uint32_t opcode = opcode_at(reader, reader->at);
    switch (opcode) {
    case SpvOpConstant:
    case SpvOpSpecConstant: return build_literal(reader, type);
    case SpvOpConstantComposite:
    case SpvOpSpecConstantComposite: return read_operation(reader, SpvOpCompositeConstruct, type, 3);
    case SpvOpSpecConstantOp:
        return as_type(reader, read_operation(reader, own_word(reader, 3), type, 4), type);
    case SpvOpConstantNull:
    case SpvOpUndef:
        if (has_flags(reader->pool, type, NOT_CONSTRUCTIBLE))
            refuse_invalid(reader, "its type has no values");
        return zero_constant(reader->pool, type);
    default:
        return as_type(reader,
                       integer_constant(reader->pool, TYPE_BOOL,
                                        opcode == SpvOpConstantTrue || opcode == SpvOpSpecConstantTrue),
                       type);
    }
}

Value build_deferred(Reader *reader, const SpirvEntity *constant) {
    enum { DEEPEST_CONSTANT = 64 };
    uint32_t user = reader->at;
    enforce_limit(reader->context, ++reader->deferred_depth, DEEPEST_CONSTANT, NOWHERE,
                  "nested specialisation constants");
    spend_on_reading(reader, 8 + (uint64_t)length_at(reader, constant->at) * 2);
    reader->at = constant->at;
    Value value = build_constant(reader, constant->type);
    reader->at = user;
    reader->deferred_depth--;
    return value;
}

// `id` is null for one that follows from others.
static void declare_override(Reader *reader, SpirvEntity *constant, const uint32_t *id) {
    reader->is_in_override = true;
    Value settled = settle_constant(reader, constant);
    start_raw_code(reader);
    add_control(reader, OP_RETURN, build_deferred(reader, constant));
    arrange_routine(reader);
    reader->is_in_override = false;
    Name name = identifier_from(reader, constant->name);
    if (!name.length && id)
        name = name_or(name, format_text(reader->context, "constant_%u", (unsigned)*id));
    constant->value =
        add_module_variable(reader, name_or(name, "derived"), constant->type, SPACE_HANDLE, true);
    if (!settled || !write_wgsl_override(reader->scribe, index_of(constant->value), id, &reader->routine))
        refuse_unwritable(reader, "a specialisation constant whose default is not a finite number");
    constant->kind = ID_OVERRIDE;
    constant->settled = settled;
    start_raw_code(reader);
}

Value constant_or_override(Reader *reader, SpirvEntity *constant) {
    constant_word(reader, constant);
    if (constant->kind == ID_DEFERRED)
        declare_override(reader, constant, NULL);
    return constant->value;
}

static void declare_specializable(Reader *reader, SpirvEntity *constant, uint32_t id) {
    uint32_t *first = map_value(reader->context, &reader->overrides, id);
    if (!*first) {
        *first = reader->at;
        declare_override(reader, constant, &id);
        return;
    }
    const SpirvEntity *twin = entity_in(reader, *first, 2);
    if (settle_constant(reader, constant) != twin->settled)
        refuse_unwritable(reader,
                          "two specialisation constants with one SpecId, but not one type and default,");
    constant->kind = ID_OVERRIDE;
    constant->value = twin->value;
    constant->settled = twin->settled;
}

static bool has_only_constant_parts(Reader *reader) {
    for (uint32_t i = 3; i < length_at(reader, reader->at); i++)
        if (own_entity(reader, i)->kind != ID_CONSTANT)
            return false;
    return true;
}

static void define_constant(Reader *reader, uint32_t opcode) {
    const SpirvEntity *type = own_entity(reader, 1);
    if (type->kind == ID_UNWRITABLE || type->kind == ID_POINTER_TYPE || type->kind == ID_HANDLE_TYPE) {
        define_entity(reader, 2, ID_UNWRITABLE)->reason =
            type->kind == ID_UNWRITABLE ? type->reason : "a null or undefined pointer, texture or sampler";
        return;
    }
    TypeId id = type_of_entity(reader, type);
    SpirvEntity *constant = define_entity(reader, 2, ID_DEFERRED);
    Decorations decorations;
    find_decorations(reader, constant, &decorations);
    constant->type = id;
    if (is_decorated(&decorations, DECORATED_BUILTIN) &&
        decorations.numbers[DECORATED_BUILTIN] == SpvBuiltInWorkgroupSize)
        reader->workgroup_size = constant;
    bool is_literal = opcode == SpvOpConstant || opcode == SpvOpSpecConstant;
    if (opcode == SpvOpSpecConstantOp) {
        if (is_scalar(id) && constant->name)
            declare_override(reader, constant, NULL);
    } else if (is_scalar(id) && is_decorated(&decorations, DECORATED_SPEC_ID) && !reader->function) {
        declare_specializable(reader, constant, decorations.numbers[DECORATED_SPEC_ID]);
    } else if (is_literal ? is_finite_literal(id, own_word(reader, 3)) : has_only_constant_parts(reader)) {
        constant->value = build_constant(reader, id);
        constant->kind = ID_CONSTANT;
    }
}

bool read_constant(Reader *reader) {
    uint32_t opcode = opcode_at(reader, reader->at);
    switch (opcode) {
    case SpvOpUndef:
    case SpvOpConstantTrue:
    case SpvOpConstantFalse:
    case SpvOpConstant:
    case SpvOpConstantComposite:
    case SpvOpConstantNull:
    case SpvOpSpecConstantTrue:
    case SpvOpSpecConstantFalse:
    case SpvOpSpecConstant:
    case SpvOpSpecConstantComposite:
    case SpvOpSpecConstantOp: define_constant(reader, opcode); return true;
    default: return false;
    }
}
