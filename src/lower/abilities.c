// Refuses those of wgpu's extensions that the target cannot write, at their first static use.

#include "lower/lowerer.h"

// What a type takes by itself, whatever it holds.
static uint32_t abilities_for(const Pool *pool, const Type *type) {
    const Type *element = type_at(pool, type->element);
    switch ((TypeKind)type->kind) {
    case KIND_SCALAR:
        return type->scalar == SCALAR_F64 ? CAN_F64 : is_among(type->scalar, WIDE_NUMBERS) ? CAN_INT64 : 0;
    case KIND_ATOMIC:
        return type->element == TYPE_F32                           ? CAN_FLOAT_ATOMICS
               : has_components_among(type->element, WIDE_NUMBERS) ? CAN_INT64_ATOMICS
                                                                   : 0;
    case KIND_TEXTURE:
        return (type->access == ACCESS_ATOMIC ? CAN_TEXTURE_ATOMICS : 0) |
               (type->scalar == SCALAR_U64 ? CAN_INT64_TEXTURES : 0);
    case KIND_RAY_QUERY:
    case KIND_ACCELERATION_STRUCTURE: return CAN_RAY_QUERIES | (type->variant ? CAN_VERTEX_RETURN : 0);
    case KIND_BINDING_ARRAY:
        return !(element->flags & IS_HANDLE)                           ? CAN_BUFFER_ARRAYS
               : is_texture_among(pool, type->element, COLOR_TEXTURES) ? 0
                                                                       : CAN_HANDLE_ARRAYS;
    default: return 0;
    }
}

// By type: the outermost part of it that the target lacks, or TYPE_VOID. A type comes after those it holds.
static const TypeId *find_lacking_parts(Builder *builder) {
    const Pool *pool = &builder->module->pool;
    TypeId *lacking = NEW_ZEROED(builder->context, TypeId, pool->types.count);
    for (TypeId id = 1; id < pool->types.count; id++) {
        const Type *type = type_at(pool, id);
        lacking[id] = abilities_for(pool, type) & ~builder->target->abilities ? id : lacking[type->element];
        for (uint32_t i = 0; type->kind == KIND_STRUCT && i < type->count && !lacking[id]; i++)
            lacking[id] = lacking[part_type(pool, id, i)];
    }
    return lacking;
}

void refuse_for_target(Builder *builder, Span span, const char *what) {
    refuse(builder->context, span, "%s cannot be written for %s", what, builder->target->name);
}

static void refuse_if_lacking(Builder *builder, TypeId lacking, Span span) {
    if (lacking)
        refuse_for_target(
            builder, span,
            format_text(builder->context, "'%s'", spell_type(builder->context, builder->pool, lacking)));
}

static bool is_basic_for_f64(Op op) {
    if (!is_builtin_op(op))
        return op != OP_REMAINDER;
    return op == OP_ABS || op == OP_MIN || op == OP_MAX || op == OP_CLAMP || op == OP_SATURATE ||
           op == OP_FMA || op == OP_SELECT || op == OP_BITCAST || op == OP_TRANSPOSE || !is_evaluable(op);
}

static void search_operation(Builder *builder, const Inst *inst) {
    Scalar scalar = (Scalar)type_at(builder->pool, inst->type)->scalar;
    if ((scalar == SCALAR_F64 && !is_basic_for_f64((Op)inst->op) &&
         !is_able(builder->target, CAN_F64_BUILTINS)) ||
        (is_among(scalar, WIDE_NUMBERS) && is_subgroup_op(inst->op) &&
         !is_able(builder->target, CAN_WIDE_SUBGROUPS)))
        refuse_for_target(
            builder, span_at(inst->offset),
            format_text(builder->context, "'%s' of '%s'", op_name(inst->op), scalar_name(scalar)));
}

static void search_code(Builder *builder, const TypeId *lacking, const Code *code, Range insts) {
    const Module *module = builder->module;
    for (const Inst *inst = code->insts.items + insts.first; inst < code->insts.items + insts.end; inst++) {
        refuse_if_lacking(builder, lacking[inst->type], span_at(inst->offset));
        search_operation(builder, inst);
        for (uint32_t i = 0; i < inst->count; i++) {
            Value operand = operands_of(code, inst)[i];
            if (is_constant(operand))
                refuse_if_lacking(builder, lacking[constant_at(&module->pool, operand)->type],
                                  span_at(inst->offset));
        }
    }
}

static void search_entry_point(Builder *builder, const EntryPoint *entry) {
    const Module *module = builder->module;
    if (entry->early_tests == TESTS_FORCED && !is_able(builder->target, CAN_EARLY_TESTS))
        refuse_for_target(builder, name_span(module, function_name(module, entry->function)),
                          "'@early_depth_test(force)'");
    for (uint32_t i = entry->inputs.first; i < entry->inputs.end; i++) {
        const Io *io = &module->stage_values.items[i].io;
        if (io->kind == IO_BUILTIN &&
            (io->number == BUILTIN_VIEW_INDEX || io->number == BUILTIN_DRAW_INDEX) &&
            !is_able(builder->target, io->number == BUILTIN_VIEW_INDEX ? CAN_VIEW_INDEX : CAN_DRAW_INDEX))
            refuse_for_target(builder, span_at(io->offset),
                              format_text(builder->context, "'%s'", builtin_value_names[io->number].text));
    }
}

void refuse_lacking_abilities(Lowerer *lowerer) {
    Builder *builder = &lowerer->builder;
    const Module *module = builder->module;
    if (!has_feature(module, FEATURE_WGPU) || builder->target->abilities == ALL_ABILITIES)
        return;
    const TypeId *lacking = find_lacking_parts(builder);
    for (uint32_t i = 0; i < builder->program->entries.count; i++)
        search_entry_point(builder, builder->program->entries.items[i].source);
    for (uint32_t i = 0; i < lowerer->reached.count; i++) {
        const Declaration *used = &module->declarations.items[lowerer->reached.items[i]];
        if (used->kind == DECLARES_GLOBAL)
            refuse_if_lacking(builder, lacking[module->globals.items[used->index].type],
                              name_span(module, used->name));
    }
    for (uint32_t i = 0; i < lowerer->reached.count; i++) {
        const Declaration *used = &module->declarations.items[lowerer->reached.items[i]];
        search_code(builder, lacking, &module->override_code, used->override_code);
        if (used->kind == DECLARES_FUNCTION)
            search_code(builder, lacking, &module->code, module->functions.items[used->index].insts);
    }
}
