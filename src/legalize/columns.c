// In std140, a matrix's columns are 16 bytes apart. A uniform buffer declares a narrower matrix as its
// columns: within the struct that holds it, or else as a struct of their own.

#include "legalize/columns.h"
#include "build/pointers.h"
#include "build/ranges.h"

static uint32_t *declared_index(Buffers *buffers, uint32_t member) {
    return map_value(buffers->builder->context, &buffers->column_members, member);
}

static void add_columns(Builder *builder, Member member) {
    Type matrix = *type_at(builder->pool, member.type);
    for (uint32_t i = 0; i < matrix.count; i++) {
        const char *name =
            format_text(builder->context, "%.*s_column%u", NAME_ARGUMENTS(member.name), (unsigned)i);
        uint32_t start = i * matrix.alignment;
        PUSH(builder->context, builder->pool->members,
             ((Member){{name, (uint32_t)strlen(name)},
                       matrix.element,
                       member.offset + start,
                       .size = member.size - start}));
    }
}

static TypeId make_std140_type(Buffers *buffers, TypeId id) {
    Builder *builder = buffers->builder;
    Pool *pool = builder->pool;
    Type type = *type_at(pool, id);
    if (type.kind == KIND_ARRAY)
        return array_type(pool, std140_type(buffers, type.element), type.count);
    // The members' own types come first, since a struct's members must lie together in the pool.
    for (uint32_t i = 0; type.kind == KIND_STRUCT && i < type.count; i++)
        if (!is_matrix(member_at(pool, id, i)->type))
            std140_type(buffers, member_at(pool, id, i)->type);
    uint32_t first = pool->members.count;
    if (type.kind == KIND_MATRIX) {
        add_columns(builder, (Member){LITERAL_NAME("matrix"), id, .size = type.size});
        return add_struct_type(pool, LITERAL_NAME("Columns"), STRUCT_INTERNAL, first, type.alignment);
    }
    for (uint32_t i = 0; i < type.count; i++) {
        Member member = *member_at(pool, id, i);
        *declared_index(buffers, type.detail + i) = pool->members.count - first;
        if (is_matrix(member.type) && has_flags(pool, member.type, HAS_NARROW_MATRIX)) {
            add_columns(builder, member);
        } else {
            member.type = std140_type(buffers, member.type);
            PUSH(builder->context, pool->members, member);
        }
    }
    enforce_limit(builder->context, pool->members.count - first, MAX_STRUCT_MEMBERS, NOWHERE,
                  "members in a struct, counting each column of a narrow matrix");
    return add_struct_type(pool, pool->names.items[type.name], STRUCT_INTERNAL, first, type.alignment);
}

TypeId std140_type(Buffers *buffers, TypeId type) {
    Builder *builder = buffers->builder;
    if (!has_flags(builder->pool, type, HAS_NARROW_MATRIX))
        return type;
    TypeId declared = *map_value(builder->context, &buffers->column_types, type);
    if (!declared) {
        declared = make_std140_type(buffers, type);
        *map_value(builder->context, &buffers->column_types, type) = declared;
    }
    return declared;
}

static bool is_narrow_matrix(const Builder *builder, TypeId type) {
    return is_matrix(type) && has_flags(builder->pool, type, HAS_NARROW_MATRIX);
}

static uint32_t declared_member(Buffers *buffers, const Inst *step) {
    Builder *builder = buffers->builder;
    const Type *structure = type_at(builder->pool, type_of(builder, step->operands[0]));
    return structure->flags & HAS_NARROW_MATRIX ? *declared_index(buffers, structure->detail + step->part)
                                                : step->part;
}

// The same place in the declared types. Any column on the way has a constant index.
static Value declared_pointer(Buffers *buffers, Value pointer) {
    Builder *builder = buffers->builder;
    if (tag_of(pointer) == VALUE_GLOBAL)
        return pointer;
    Inst step = *inst_at(builder, pointer);
    spend_on_step(builder->context, 8);
    Value base = step.operands[0];
    uint32_t member = step.op == OP_MEMBER ? declared_member(buffers, &step) : 0;
    if (is_narrow_matrix(builder, type_of(builder, base))) {
        step.op = OP_MEMBER;
        member = bound_of(builder, step.operands[1]);
        if (is_result_of(builder, base, OP_MEMBER)) {
            member += declared_member(buffers, inst_at(builder, base));
            base = inst_at(builder, base)->operands[0];
        }
    }
    step.operands[0] = declared_pointer(buffers, base);
    return step_pointer(builder, (Op)step.op, std140_type(buffers, step.type), member, step.operands,
                        step.op == OP_MEMBER ? 1 : 2, (PointerMode)(step.mode & ~MODE_COLUMNS));
}

Value load_from_columns(Buffers *buffers, Value pointer) {
    Builder *builder = buffers->builder;
    Inst step = *inst_at(builder, pointer);
    TypeId whole = type_of(builder, step.operands[0]);
    if (is_vector(whole) || (is_narrow_matrix(builder, whole) && !is_constant(step.operands[1])))
        return index_value(builder, load_from_buffer(buffers, step.operands[0]), step.operands[1]);
    return load_directly(builder, declared_pointer(buffers, pointer));
}
