// Unary and binary operators.

#include "base/foreign_names.h"
#include "check/access.h"
#include "check/expression.h"
#include "check/messages.h"
#include "check/operations.h"

// ---- Unary ----

static COLD bool report_bad_unary(Checker *checker, const Operand *operand, Op op, const Node *node) {
    const char *hint = "";
    if (op == OP_NEGATE && is_matrix(operand->type))
        hint = "; multiply the matrix by -1.0";
    else if (op == OP_NEGATE && has_components_among(operand->type, NUMBERS & ~SIGNED_SCALARS))
        hint = ", which has no sign; convert it with 'i32(...)'";
    else if (op == OP_NOT && has_components_among(operand->type, INTEGERS))
        hint = "; compare it with 0, or flip its bits with '~'";
    else if (op == OP_COMPLEMENT && has_components_among(operand->type, BOOLS))
        hint = "; write '!'";
    return error_at_node(checker, node, "cannot apply '%s' to '%s'%s", op_name(op),
                         type_text(checker, operand->type), hint);
}

bool check_unary(Checker *checker, Operand *operand, const Node *node) {
    TokenKind sign = node_sign(*node);
    if (sign == TOKEN_AMPERSAND)
        return check_address_of(checker, operand);
    if (!require_value(checker, operand))
        return false;
    if (sign == TOKEN_STAR)
        return check_indirection(checker, operand);
    Op op = sign == TOKEN_MINUS ? OP_NEGATE : sign == TOKEN_BANG ? OP_NOT : OP_COMPLEMENT;
    if (!has_components_among(operand->type, op == OP_NEGATE ? SIGNED_NUMBERS
                                             : op == OP_NOT  ? BOOLS
                                                             : INTEGERS))
        return report_bad_unary(checker, operand, op, node);
    return apply_operation(checker, op, operand->type, 0, operand, 1, node->offset);
}

// ---- Binary ----

Op binary_op_of(TokenKind sign) {
    // clang-format off
    static const uint16_t ops[SIGN_COUNT] = {
        [TOKEN_PLUS] = OP_ADD,                [TOKEN_PLUS_EQUAL] = OP_ADD,
        [TOKEN_MINUS] = OP_SUBTRACT,          [TOKEN_MINUS_EQUAL] = OP_SUBTRACT,
        [TOKEN_STAR] = OP_MULTIPLY,           [TOKEN_STAR_EQUAL] = OP_MULTIPLY,
        [TOKEN_SLASH] = OP_DIVIDE,            [TOKEN_SLASH_EQUAL] = OP_DIVIDE,
        [TOKEN_PERCENT] = OP_REMAINDER,       [TOKEN_PERCENT_EQUAL] = OP_REMAINDER,
        [TOKEN_AMPERSAND] = OP_AND,           [TOKEN_AMPERSAND_EQUAL] = OP_AND,
        [TOKEN_BAR] = OP_OR,                  [TOKEN_BAR_EQUAL] = OP_OR,
        [TOKEN_CARET] = OP_XOR,               [TOKEN_CARET_EQUAL] = OP_XOR,
        [TOKEN_SHIFT_LEFT] = OP_SHIFT_LEFT,   [TOKEN_SHIFT_LEFT_EQUAL] = OP_SHIFT_LEFT,
        [TOKEN_SHIFT_RIGHT] = OP_SHIFT_RIGHT, [TOKEN_SHIFT_RIGHT_EQUAL] = OP_SHIFT_RIGHT,
        [TOKEN_EQUAL_EQUAL] = OP_EQUAL,       [TOKEN_NOT_EQUAL] = OP_NOT_EQUAL,
        [TOKEN_LESS] = OP_LESS,               [TOKEN_LESS_EQUAL] = OP_LESS_EQUAL,
        [TOKEN_GREATER] = OP_GREATER,         [TOKEN_GREATER_EQUAL] = OP_GREATER_EQUAL,
    };
    // clang-format on
    return (Op)ops[sign];
}

static uint32_t operand_scalars(Op op) {
    switch (family_of(op)) {
    case FAMILY_EQUALITY: return NUMBERS | BOOLS;
    case FAMILY_BITWISE: return op == OP_XOR ? INTEGERS : INTEGERS | BOOLS;
    default: return NUMBERS;
    }
}

static COLD const char *binary_hint(Checker *checker, Op op, TypeId left, TypeId right) {
    if (kind_of(checker->pool, left) == KIND_POINTER || kind_of(checker->pool, right) == KIND_POINTER)
        return "; read through the pointer with '*'";
    if (op == OP_DIVIDE && is_matrix(left) && is_scalar(right))
        return "; multiply by the reciprocal";
    if (op == OP_MULTIPLY && is_matrix(left) && is_vector(right) &&
        type_at(checker->pool, left)->count != width_of(right))
        return "; the vector needs one component for each of the matrix's columns";
    if (!is_scalar_or_vector(left) || !is_scalar_or_vector(right))
        return "";
    if (family_of(op) == FAMILY_SHIFT && has_components_among(left, INTEGERS))
        return format_text(checker->context, "; the shift count must be '%s'",
                           type_text(checker, vector_type(SCALAR_U32, width_of(left))));
    if (op == OP_XOR && scalar_of(left) == SCALAR_BOOL && left == right)
        return "; write '!='";
    if (op == OP_XOR && has_components_among(left, FLOATS))
        return "; for a power, " POWER_ADVICE;
    if (is_in_families(op, FAMILY_BIT(BITWISE) | FAMILY_BIT(SHIFT)) &&
        (has_components_among(left, FLOATS) || has_components_among(right, FLOATS)))
        return "; for the bits of a float, write 'bitcast<u32>(...)'";
    if (common_scalar(scalar_of(left), scalar_of(right)))
        return family_of(op) != FAMILY_ARITHMETIC && is_scalar(left) != is_scalar(right)
                   ? "; make a vector of the scalar first"
                   : "";
    // An abstract float that meets an integer is the side to keep.
    bool keeps_right = has_flags(checker->pool, right, IS_ABSTRACT) ||
                       (has_components_among(right, FLOATS) && !has_components_among(left, FLOATS));
    TypeId changed = keeps_right ? left : right;
    Scalar kept = best_scalar(scalar_of(keeps_right ? right : left), CONCRETE_NUMBERS | BOOLS);
    return format_text(
        checker->context, "; WGSL does not convert by itself: write '%s(...)' around the %s side",
        type_text(checker, vector_type(kept, width_of(changed))), keeps_right ? "left" : "right");
}

static COLD bool report_bad_binary(Checker *checker, const Operand *operands, Op op, uint32_t offset) {
    return report_error(checker->context, span_at(offset), "cannot apply '%s' to '%s' and '%s'%s",
                        op_name(op), type_text(checker, operands[0].type),
                        type_text(checker, operands[1].type),
                        binary_hint(checker, op, operands[0].type, operands[1].type));
}

// Both have the same scalar, and one is a matrix. TYPE_VOID if they do not fit.
static TypeId matrix_result(const Pool *pool, Op op, TypeId left, TypeId right) {
    if (op != OP_MULTIPLY)
        return (op == OP_ADD || op == OP_SUBTRACT) && left == right ? left : TYPE_VOID;
    if (is_scalar(left) || is_scalar(right))
        return is_scalar(left) ? right : left;
    const Type *a = type_at(pool, left);
    const Type *b = type_at(pool, right);
    if (a->count != (is_matrix(right) ? width_of(b->element) : b->count))
        return TYPE_VOID;
    if (!is_matrix(left))
        return vector_type(a->scalar, b->count);
    return is_matrix(right) ? matrix_type(a->scalar, b->count, width_of(a->element)) : a->element;
}

// Both have the same scalar.
static inline TypeId binary_result(const Pool *pool, Op op, TypeId left, TypeId right) {
    if (is_matrix(left) || is_matrix(right))
        return matrix_result(pool, op, left, right);
    if (left != right)
        return family_of(op) == FAMILY_ARITHMETIC && (is_scalar(left) || is_scalar(right))
                   ? max_u32(left, right)
                   : TYPE_VOID;
    return is_comparison(op) ? vector_type(SCALAR_BOOL, width_of(left)) : left;
}

bool check_binary(Checker *checker, Operand *operands, Op op, uint32_t offset) {
    if (!require_value(checker, &operands[0]) || !require_value(checker, &operands[1]))
        return false;
    Pool *pool = checker->pool;
    TypeId left = operands[0].type;
    TypeId right = operands[1].type;
    if (left >= FIXED_TYPE_COUNT || right >= FIXED_TYPE_COUNT)
        return report_bad_binary(checker, operands, op, offset);
    Scalar left_scalar = (Scalar)type_at(pool, left)->scalar;
    Scalar right_scalar = (Scalar)type_at(pool, right)->scalar;
    bool is_const = operands[0].phase == PHASE_CONST && operands[1].phase == PHASE_CONST;
    TypeId result = TYPE_VOID;
    if (family_of(op) == FAMILY_SHIFT) {
        if (has_components_among(left, INTEGERS) &&
            converts_automatically(checker, right, vector_type(SCALAR_U32, width_of(left)))) {
            right = vector_type(SCALAR_U32, width_of(left));
            result = left = left_scalar == SCALAR_ABSTRACT_INT && !is_const
                                ? vector_type(SCALAR_I32, width_of(left))
                                : left;
        }
    } else {
        Scalar scalar = common_scalar(left_scalar, right_scalar);
        if (is_among(scalar, operand_scalars(op))) {
            left = scalar == left_scalar ? left : with_scalar(pool, left, scalar);
            right = scalar == right_scalar ? right : with_scalar(pool, right, scalar);
            result = binary_result(pool, op, left, right);
        }
    }
    if (!result)
        return report_bad_binary(checker, operands, op, offset);
    if (!materialize(checker, &operands[0], left) || !materialize(checker, &operands[1], right))
        return false;
    bool needs_constraint = has_constraint(op) &&
                            (operands[1].phase != PHASE_RUNTIME || operands[1].is_folded) &&
                            has_components_among(right, INTEGERS);
    if (needs_constraint && !constrain(checker, op, left, operands, 2, &operands[1]))
        return false;
    return apply_operation(checker, op, result, 0, operands, 2, offset);
}
