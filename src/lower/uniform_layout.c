// In std140, a matrix's columns are 16 bytes apart. A uniform buffer declares a narrower matrix as its
// columns: within the struct that holds it, or else as a struct of their own.

#include "lower/lowerer.h"

static void add_columns(Lowerer *lowerer, Member member) {
    Type matrix = *type_at(lowerer->pool, member.type);
    for (uint32_t i = 0; i < matrix.count; i++) {
        const char *name =
            format_text(lowerer->context, "%.*s_column%u", NAME_ARGUMENTS(member.name), (unsigned)i);
        uint32_t start = i * matrix.alignment;
        PUSH(lowerer->context, lowerer->pool->members,
             ((Member){{name, (uint32_t)strlen(name)},
                       matrix.element,
                       member.offset + start,
                       .size = member.size - start}));
    }
}

static TypeId make_std140_type(Lowerer *lowerer, TypeId id) {
    Pool *pool = lowerer->pool;
    Type type = *type_at(pool, id);
    if (type.kind == KIND_ARRAY)
        return array_type(pool, std140_type(lowerer, type.element), type.count);
    // The members' own types come first, since a struct's members must lie together in the pool.
    for (uint32_t i = 0; type.kind == KIND_STRUCT && i < type.count; i++)
        if (!is_matrix(member_at(pool, id, i)->type))
            std140_type(lowerer, member_at(pool, id, i)->type);
    uint32_t first = pool->members.count;
    if (type.kind == KIND_MATRIX) {
        add_columns(lowerer, (Member){LITERAL_NAME("matrix"), id, .size = type.size});
        return add_struct_type(pool, LITERAL_NAME("Columns"), STRUCT_INTERNAL, first, type.alignment);
    }
    for (uint32_t i = 0; i < type.count; i++) {
        Member member = *member_at(pool, id, i);
        *derived(lowerer, STD140_MEMBER, type.detail + i) = pool->members.count - first;
        if (is_matrix(member.type) && has_flags(pool, member.type, HAS_NARROW_MATRIX)) {
            add_columns(lowerer, member);
        } else {
            member.type = std140_type(lowerer, member.type);
            PUSH(lowerer->context, pool->members, member);
        }
    }
    enforce_limit(lowerer->context, pool->members.count - first, MAX_STRUCT_MEMBERS, NOWHERE,
                  "members in a struct, counting each column of a narrow matrix");
    return add_struct_type(pool, pool->names.items[type.name], STRUCT_INTERNAL, first, type.alignment);
}

TypeId std140_type(Lowerer *lowerer, TypeId type) {
    if (!has_flags(lowerer->pool, type, HAS_NARROW_MATRIX))
        return type;
    if (!*derived(lowerer, STD140_TYPE, type)) {
        TypeId made = make_std140_type(lowerer, type);
        *derived(lowerer, STD140_TYPE, type) = made;
    }
    return *derived(lowerer, STD140_TYPE, type);
}

static bool is_narrow_matrix(const Lowerer *lowerer, TypeId type) {
    return is_matrix(type) && has_flags(lowerer->pool, type, HAS_NARROW_MATRIX);
}

static uint32_t declared_member(Lowerer *lowerer, const Inst *step) {
    const Type *structure = type_at(lowerer->pool, type_of(lowerer, step->operands[0]));
    return structure->flags & HAS_NARROW_MATRIX
               ? *derived(lowerer, STD140_MEMBER, structure->detail + step->extra)
               : step->extra;
}

// The same place in the declared types. Any column on the way has a constant index.
static Value declared_pointer(Lowerer *lowerer, Value pointer) {
    if (tag_of(pointer) == VALUE_GLOBAL)
        return pointer;
    Inst step = *inst_at(lowerer, pointer);
    spend_on_step(lowerer->context, 8);
    Value base = step.operands[0];
    uint32_t member = step.op == OP_MEMBER ? declared_member(lowerer, &step) : 0;
    if (is_narrow_matrix(lowerer, type_of(lowerer, base))) {
        step.op = OP_MEMBER;
        member = bound_of(lowerer, step.operands[1]);
        if (op_of(lowerer, base) == OP_MEMBER) {
            member += declared_member(lowerer, inst_at(lowerer, base));
            base = inst_at(lowerer, base)->operands[0];
        }
    }
    step.operands[0] = declared_pointer(lowerer, base);
    return step_pointer(lowerer, (Op)step.op, std140_type(lowerer, step.type), member, step.operands,
                        step.op == OP_MEMBER ? 1 : 2, step.mode & ~(uint32_t)MODE_COLUMNS);
}

Value load_from_columns(Lowerer *lowerer, Value pointer) {
    Inst step = *inst_at(lowerer, pointer);
    TypeId whole = type_of(lowerer, step.operands[0]);
    if (is_vector(whole) || (is_narrow_matrix(lowerer, whole) && !is_constant(step.operands[1])))
        return index_value(lowerer, load_from_host(lowerer, step.operands[0]), step.operands[1]);
    return load_directly(lowerer, declared_pointer(lowerer, pointer));
}
