// Struct declarations, and the layout of their members.

#include "check/attributes.h"
#include "check/declarations.h"
#include "check/expression.h"
#include "check/messages.h"
#include "check/stage_io.h"

static bool check_member_type(Checker *checker, const Node *name, TypeId id, bool is_last) {
    const Type *type = type_at(checker->pool, id);
    if (type->flags & (NOT_PLAIN | OVERRIDE_SIZED) ||
        (type->flags & RUNTIME_SIZED && type->kind != KIND_ARRAY))
        return error_at_node(
            checker, name, "a struct cannot hold '%s'%s", type_text(checker, id),
            type->flags & NOT_PLAIN ? "" : ", whose size is not fixed when the shader is created");
    if (type->flags & RUNTIME_SIZED && !is_last)
        return error_at_node(checker, name, "only the last member of a struct can be a runtime-sized array");
    enforce_limit(checker->context, type->depth + 1U, MAX_TYPE_NESTING, name->offset,
                  "nested arrays and structs");
    return true;
}

// Returns 0 after an error.
static uint32_t member_alignment(Checker *checker, const Node *attribute, TypeId type) {
    uint32_t natural = type_at(checker->pool, type)->alignment;
    int64_t alignment = attribute ? attribute_integer(checker, attribute, 1) : natural;
    if (alignment < 0)
        return 0;
    if (!is_power_of_two((uint64_t)alignment))
        return error_at_node(checker, attribute, "'@align' must be a power of two, but is %u",
                             (unsigned)alignment);
    if (alignment < natural)
        return error_at_node(checker, attribute, "'@align' must be a multiple of %u, the alignment of '%s'",
                             (unsigned)natural, type_text(checker, type));
    return (uint32_t)alignment;
}

static bool read_member_size(Checker *checker, const Node *attribute, Member *member) {
    member->size = type_at(checker->pool, member->type)->size;
    if (!attribute)
        return true;
    if (has_flags(checker->pool, member->type, RUNTIME_SIZED))
        return error_at_node(checker, attribute, "a runtime-sized array cannot have '@size'");
    int64_t size = attribute_integer(checker, attribute, 1);
    if (size < member->size)
        return size >= 0 && error_at_node(checker, attribute, "'@size' must be at least %u, the size of '%s'",
                                          (unsigned)member->size, type_text(checker, member->type));
    member->size = (uint32_t)size;
    return true;
}

static void claim_member_name(Checker *checker, const Member *member, uint32_t first_member) {
    const Module *module = checker->module;
    uint32_t *last_seen = &checker->meanings[member->symbol].member;
    if (*last_seen > first_member) {
        report_error(checker->context, name_span(module, member->name),
                     "the struct already has a member '%.*s'", NAME_ARGUMENTS(member->name));
        report_note(checker->context, name_span(module, checker->pool->members.items[*last_seen - 1].name),
                    "it was first declared here");
    }
    *last_seen = checker->pool->members.count + 1;
}

Operand check_struct_declaration(Checker *checker, uint32_t declaration) {
    enum { ALLOWED = IO_ATTRIBUTES | ATTRIBUTE(BLEND_SRC) | ATTRIBUTE(ALIGN) | ATTRIBUTE(SIZE) };
    Pool *pool = checker->pool;
    // Members are gathered apart, since an expression among them may add a builtin's result struct to the
    // pool.
    checker->members.count = 0;
    uint32_t struct_alignment = 1;
    uint64_t end = 0;
    uint32_t errors = checker->context->error_count;
    bool is_sound = true;
    while (!accept_node(checker, NODE_CLOSE)) {
        Attributes attributes;
        read_attributes(checker, &attributes, ALLOWED, "a struct member");
        const Node *name = checker->node++;
        Member member = {node_name(checker, name), .type = check_type(checker), .symbol = node_symbol(*name)};
        uint32_t alignment = 0;
        if (member.type && check_member_type(checker, name, member.type, checker->node->kind == NODE_CLOSE))
            alignment = member_alignment(checker, attribute_node(&attributes, ATTRIBUTE(ALIGN)), member.type);
        if (!alignment || !read_member_size(checker, attribute_node(&attributes, ATTRIBUTE(SIZE)), &member) ||
            (attributes.present && !check_io_attributes(checker, &attributes, member.type, &member.io))) {
            is_sound = false;
            continue;
        }
        member.offset = (uint32_t)round_up(end, alignment);
        end = round_up(end, alignment) + member.size;
        struct_alignment = max_u32(struct_alignment, alignment);
        enforce_limit(checker->context, round_up(end, struct_alignment), UINT32_MAX, name->offset,
                      "bytes in a struct");
        PUSH(checker->context, checker->members, member);
    }
    uint32_t first_member = pool->members.count;
    RESERVE(checker->context, pool->members, checker->members.count);
    for (uint32_t i = 0; i < checker->members.count; i++) {
        claim_member_name(checker, &checker->members.items[i], first_member);
        pool->members.items[pool->members.count++] = checker->members.items[i];
    }
    is_sound =
        is_sound && errors == checker->context->error_count && check_struct_locations(checker, first_member);
    // An editor still wants to know about the other members.
    if (!is_sound && !(checker->context->is_tolerant && checker->members.count))
        return FAILED_OPERAND;
    if (!is_sound && !checker->first_partial_struct)
        checker->first_partial_struct = pool->types.count;
    TypeId type = add_struct_type(pool, declared_name(checker->module, declaration), STRUCT_DECLARED,
                                  first_member, struct_alignment);
    checker->module->declarations.items[declaration].type = type;
    return (Operand){.type = type, .kind = OPERAND_TYPE};
}
