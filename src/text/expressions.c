// Expressions, with the brackets that C needs and those that WGSL's authors had to write.

#include "text/expressions.h"
#include "text/declarations.h"
#include "text/refusals.h"

static NOINLINE void say_dereference(Scribe *scribe, const Part *parameter, Binding needed) {
    open_bracket(scribe, BINDS_AS_UNARY, needed);
    say_char(scribe, '*');
    say_local(scribe, parameter->name);
    close_bracket(scribe, BINDS_AS_UNARY, needed);
}

void say_value(Scribe *scribe, Value value, Binding needed) {
    if (tag_of(value) == VALUE_INSTRUCTION) {
        const Part *part = part_of(scribe, value);
        if ((part->roles & (IS_INLINE | IS_VARIABLE_READ)) == IS_INLINE) {
            say_expression(scribe, inst_of(scribe, value), needed);
            return;
        }
        if (part->roles & IS_INLINE)
            part = part_of(scribe, inst_of(scribe, value)->operands[0]);
        if (UNLIKELY(part->roles & IS_ADDRESS))
            say_dereference(scribe, part, needed);
        else
            say_local(scribe, part->name);
    } else if (is_constant(value)) {
        say_constant(scribe, value, needed);
    } else if (scribe->language.say_variable) {
        scribe->language.say_variable(scribe, index_of(value));
    } else {
        say_padded(scribe, variable_name(scribe, index_of(value)));
    }
}

void say_typed_value(Scribe *scribe, Value value, Binding needed) {
    if (!scribe->language.has_untyped_integers || !is_constant(value) || type_in(scribe, value) != TYPE_I32) {
        say_value(scribe, value, needed);
        return;
    }
    say_type(scribe, TYPE_I32);
    say_arguments(scribe, &value, 1);
}

Binding binding_before_comma(const Scribe *scribe, Value value) {
    return scribe->language.has_wgsl_grammar && has_components_among(type_in(scribe, value), BOOLS)
               ? BINDS_AS_SHIFT
               : BINDS_AS_ARGUMENT;
}

void say_arguments(Scribe *scribe, const Value *values, uint32_t count) {
    say_char(scribe, '(');
    for (uint32_t i = 0, said = 0; i < count; i++) {
        if (values[i] && said++)
            say(scribe, ", ");
        if (values[i])
            say_value(scribe, values[i],
                      i + 1 < count ? binding_before_comma(scribe, values[i]) : BINDS_AS_ARGUMENT);
    }
    say_char(scribe, ')');
}

// ---- Operators ----

Value unsplatted(Scribe *scribe, Value value) {
    if (is_constant(value))
        return splatted_constant(scribe, value) ? splatted_constant(scribe, value) : value;
    return is_inline_op(scribe, value, OP_SPLAT) ? inst_of(scribe, value)->operands[0] : value;
}

static bool mixes_with_scalars(const Scribe *scribe, const Inst *inst) {
    return is_vector(inst->type) && has_components_among(inst->type, NUMBERS) &&
           (scribe->language.has_wgsl_grammar ? family_of(inst->op) == FAMILY_ARITHMETIC
                                              : is_binary_arithmetic(inst->op));
}

Value right_side(Scribe *scribe, const Inst *inst) {
    return mixes_with_scalars(scribe, inst) && is_vector(type_in(scribe, inst->operands[0]))
               ? unsplatted(scribe, inst->operands[1])
               : inst->operands[1];
}

static void say_sign(Scribe *scribe, const char *sign) {
    Chars *out = text_with_room(scribe, 4);
    char *next = out->items + out->count;
    *next++ = ' ';
    while (*sign)
        *next++ = *sign++;
    *next++ = ' ';
    out->count = (uint32_t)(next - out->items);
}

// The operator that a value is written with if it is && or ||, as OP_AND or OP_OR; else its own op.
static Op written_op(const Scribe *scribe, const Inst *inst) {
    if (inst->op != OP_END_IF)
        return (Op)inst->op;
    return is_constant(inst->operands[1]) && is_zero(scribe->pool, inst->operands[1]) ? OP_AND : OP_OR;
}

// These chain with themselves, and anything else beside them is in brackets.
static void say_chained(Scribe *scribe, const Inst *inst, Value left, Value right, Binding needed) {
    Op op = written_op(scribe, inst);
    bool is_logical = inst->type == TYPE_BOOL;
    Binding binds = is_logical ? BINDS_AS_LOGICAL : BINDS_AS_BITWISE;
    Binding beside = is_logical ? BINDS_AS_COMPARISON : BINDS_AS_UNARY;
    bool continues =
        part_of(scribe, left)->roles & IS_INLINE && written_op(scribe, inst_of(scribe, left)) == op;
    open_bracket(scribe, binds, needed);
    say_value(scribe, left, continues ? binds : beside);
    say_sign(scribe, !is_logical ? op_name(op) : op == OP_AND ? "&&" : "||");
    say_value(scribe, right, beside);
    close_bracket(scribe, binds, needed);
}

static void say_binary(Scribe *scribe, const Inst *inst, Op op, Binding needed) {
    Value left = inst->operands[0];
    Value right = right_side(scribe, inst);
    if (family_of(op) == FAMILY_BITWISE) {
        say_chained(scribe, inst, left, right, needed);
        return;
    }
    Binding binds = BINDS_AS_COMPARISON;
    Binding on_left = BINDS_AS_SHIFT;
    Binding on_right =
        scribe->language.has_wgsl_grammar ? BINDS_AS_SUM : BINDS_AS_SHIFT; // `a < b >> c` has a list
    if (family_of(op) == FAMILY_SHIFT) {
        binds = BINDS_AS_SHIFT;
        on_left = on_right = BINDS_AS_UNARY;
    } else if (family_of(op) == FAMILY_ARITHMETIC) {
        binds = on_left = op == OP_ADD || op == OP_SUBTRACT ? BINDS_AS_SUM : BINDS_AS_PRODUCT;
        on_right = (Binding)(binds + 1);
        if (mixes_with_scalars(scribe, inst) && is_vector(type_in(scribe, right)))
            left = unsplatted(scribe, left);
    }
    open_bracket(scribe, binds, needed);
    (binds == BINDS_AS_SHIFT ? say_typed_value : say_value)(scribe, left, on_left);
    say_sign(scribe, op_name(op));
    say_value(scribe, right, on_right);
    close_bracket(scribe, binds, needed);
}

static NOINLINE void say_unary(Scribe *scribe, Op op, Value operand, Binding needed) {
    open_bracket(scribe, BINDS_AS_UNARY, needed);
    say(scribe, op_name(op));
    say_value(scribe, operand, op == OP_NEGATE ? BINDS_AS_POSTFIX : BINDS_AS_UNARY); // never "--"
    close_bracket(scribe, BINDS_AS_UNARY, needed);
}

void say_negation(Scribe *scribe, Value condition, Binding needed) {
    const Inst *inst = inst_of(scribe, condition);
    if (is_inline_op(scribe, condition, OP_NOT))
        say_value(scribe, inst->operands[0], needed);
    else if (is_comparison(inst->op) && part_of(scribe, condition)->roles & IS_INLINE &&
             (family_of(inst->op) == FAMILY_EQUALITY ||
              !has_components_among(type_in(scribe, inst->operands[0]), FLOATS)))
        say_binary(scribe, inst, negated(inst->op), needed);
    else
        say_unary(scribe, OP_NOT, condition, needed);
}

static void say_conditional(Scribe *scribe, Value condition, const Value *operands, Binding needed) {
    open_bracket(scribe, BINDS_AS_CONDITIONAL, needed);
    say_value(scribe, condition, BINDS_AS_LOGICAL);
    say(scribe, " ? ");
    (is_constant(operands[0]) ? say_typed_value : say_value)(scribe, operands[1], BINDS_AS_LOGICAL);
    say(scribe, " : ");
    say_value(scribe, operands[0], BINDS_AS_CONDITIONAL);
    close_bracket(scribe, BINDS_AS_CONDITIONAL, needed);
}

// ---- Composites and pointers ----

static void end_index(Scribe *scribe, Value whole) {
    say_char(scribe, ']');
    if (UNLIKELY(scribe->language.array_wrapper) && wraps_elements(scribe, type_in(scribe, whole)))
        say(scribe, "." WRAPPED_ARRAY);
}

static void say_indexed(Scribe *scribe, Value whole, Value index) {
    say_value(scribe, whole, BINDS_AS_POSTFIX);
    say_char(scribe, '[');
    say_value(scribe, index, BINDS_AS_ARGUMENT);
    end_index(scribe, whole);
}

static void say_part(Scribe *scribe, Value whole, uint32_t index) {
    TypeId type = type_in(scribe, whole);
    say_value(scribe, whole, BINDS_AS_POSTFIX);
    if (is_vector(type)) {
        say_name(scribe, (Name){(const char[]){'.', "xyzw"[index]}, 2});
    } else if (kind_of(scribe->pool, type) == KIND_STRUCT) {
        say_char(scribe, '.');
        say_padded(scribe, member_name(scribe, type, index));
    } else {
        say_char(scribe, '[');
        say_number(scribe, index);
        end_index(scribe, whole);
    }
}

static NOINLINE void say_swizzle(Scribe *scribe, const Inst *inst) {
    say_value(scribe, inst->operands[0], BINDS_AS_POSTFIX);
    say_char(scribe, '.');
    for (uint32_t i = 0; i < width_of(inst->type); i++)
        say_char(scribe, "xyzw"[swizzle_component(inst->swizzle, i)]);
}

// ---- Any instruction ----

static void say_spelt(Scribe *scribe, const Inst *inst, const Spelling *spelling, Binding needed) {
    if (spelling->helper)
        need_helper(scribe, inst, spelling->helper);
    if (spelling->call) {
        say(scribe, spelling->call);
        say_arguments(scribe, operands_in(scribe, inst), inst->count);
    } else if (spelling->text) {
        Binding binds = spelling->binds ? (Binding)spelling->binds : BINDS_AS_POSTFIX;
        open_bracket(scribe, binds, needed);
        say_template(scribe, inst, spelling->text);
        close_bracket(scribe, binds, needed);
    } else {
        scribe->language.say_instruction(scribe, inst, needed);
    }
}

static void say_read(Scribe *scribe, const Inst *inst, Binding needed) {
    Value source = inst->operands[0];
    bool is_load = inst->op == OP_LOAD;
    bool is_packed = scribe->language.packed_prefix && is_vec3(inst->type) &&
                     (is_load ? is_packed_place(scribe, source)
                              : is_packed_member(scribe, type_in(scribe, source), inst->part));
    if (is_packed) {
        say_type(scribe, inst->type);
        say_char(scribe, '(');
    }
    if (is_load)
        say_value(scribe, source, needed);
    else
        say_part(scribe, source, inst->part);
    if (is_packed)
        say_char(scribe, ')');
}

static NOINLINE void say_call(Scribe *scribe, const Inst *inst) {
    if (scribe->language.entry_call_prefix && scribe->routine->entry)
        say(scribe, scribe->language.entry_call_prefix);
    say_padded(scribe, routine_name(scribe, inst->callee));
    say_arguments(scribe, operands_in(scribe, inst), inst->count);
}

static void say_short_circuit(Scribe *scribe, const Inst *end, Binding needed) {
    const Inst *opening = &scribe->insts[scribe->plan.parts.items[end - scribe->insts].opening];
    say_chained(scribe, end, opening->operands[0], end->operands[written_op(scribe, end) == OP_OR], needed);
}

static void check_indexed_array(Scribe *scribe, TypeId array) {
    uint32_t elements = 1; // no more than its bytes
    for (const Type *type = type_at(scribe->pool, array); type->kind == KIND_ARRAY;
         type = type_at(scribe->pool, type->element))
        elements *= type->count;
    if (elements > scribe->language.most_indexed)
        refuse_routine(scribe,
                       format_text(scribe->context,
                                   "a function that holds and indexes an array of more than %u elements",
                                   (unsigned)scribe->language.most_indexed));
}

static NOINLINE void say_element(Scribe *scribe, const Inst *inst) {
    if (is_constant(inst->operands[1])) {
        say_part(scribe, inst->operands[0], (uint32_t)integer_of(scribe->pool, inst->operands[1]));
        return;
    }
    if (scribe->language.most_indexed && (inst->op == OP_INDEX || is_own_space(mode_space(inst->mode))))
        check_indexed_array(scribe, type_in(scribe, inst->operands[0]));
    say_indexed(scribe, inst->operands[0], inst->operands[1]);
}

static NOINLINE void say_constructor(Scribe *scribe, const Inst *inst) {
    if (is_aggregate(scribe->pool, inst->type)) {
        say_aggregate(scribe, inst->type, operands_in(scribe, inst), false);
    } else {
        say_type(scribe, inst->type);
        say_arguments(scribe, operands_in(scribe, inst), inst->count);
    }
}

static bool is_said_by_hook(Scribe *scribe, const Inst *inst, Binding needed) {
    return scribe->language.say_instruction(scribe, inst, needed);
}

void say_usually(Scribe *scribe, const Inst *inst, Binding needed) {
    switch (inst->op) {
    case OP_LOAD:
        if (inst_of(scribe, inst->operands[0])->op != OP_AT || !is_said_by_hook(scribe, inst, needed))
            say_read(scribe, inst, needed);
        break;
    case OP_EXTRACT: say_read(scribe, inst, needed); break;
    case OP_MEMBER: say_part(scribe, inst->operands[0], inst->part); break;
    case OP_ELEMENT:
        if (!is_resource_space(mode_space(inst->mode)) ||
            kind_of(scribe->pool, type_in(scribe, inst->operands[0])) != KIND_BINDING_ARRAY ||
            !is_said_by_hook(scribe, inst, needed))
            say_element(scribe, inst);
        break;
    case OP_INDEX: say_element(scribe, inst); break;
    case OP_SWIZZLE: say_swizzle(scribe, inst); break;
    case OP_SPLAT: say_splat(scribe, inst->type, inst->operands[0], needed); break;
    case OP_CONSTRUCT:
    case OP_CONVERT: say_constructor(scribe, inst); break;
    case OP_CALL: say_call(scribe, inst); break;
    case OP_END_IF: say_short_circuit(scribe, inst, needed); break;
    case OP_NEGATE:
    case OP_COMPLEMENT:
    case OP_NOT: say_unary(scribe, (Op)inst->op, inst->operands[0], needed); break;
    default:
        if (is_operator(inst->op)) {
            say_binary(scribe, inst, (Op)inst->op, needed);
        } else if (is_evaluable(inst->op) || !is_said_by_hook(scribe, inst, needed)) {
            say(scribe, op_name(inst->op));
            say_arguments(scribe, operands_in(scribe, inst), inst->count);
        }
    }
}

// Whether a selection is of 1 or else 0.
static bool converts_bools(Scribe *scribe, const Inst *inst) {
    const Value *operands = operands_in(scribe, inst);
    if (!is_constant(operands[0]) || !is_zero(scribe->pool, operands[0]) || !is_constant(operands[1]) ||
        !has_components_among(inst->type, NUMBERS))
        return false;
    return operands[1] == (has_components_among(inst->type, FLOATS)
                               ? real_constant(scribe->pool, inst->type, 1)
                               : integer_constant(scribe->pool, inst->type, 1));
}

void say_expression(Scribe *scribe, const Inst *inst, Binding needed) {
    if (scribe->language.say_expression) {
        scribe->language.say_expression(scribe, inst, needed);
        return;
    }
    Value condition = inst->op == OP_SELECT ? unsplatted(scribe, operands_in(scribe, inst)[2]) : NO_VALUE;
    const Spelling *spelling;
    if (condition && converts_bools(scribe, inst))
        say_template(scribe, inst, "$T($2)");
    else if (condition && type_in(scribe, condition) == TYPE_BOOL)
        say_conditional(scribe, condition, operands_in(scribe, inst), needed);
    else if (scribe->language.spellings[inst->op] && (spelling = find_spelling(scribe, inst)) != NULL)
        say_spelt(scribe, inst, spelling, needed);
    else
        say_usually(scribe, inst, needed);
}
