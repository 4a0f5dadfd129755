// Which types each address space can hold.

#include "check/chrome.h"
#include "check/features.h"
#include "check/messages.h"
#include "check/types.h"

// All elements of an array have one type.
static uint32_t distinct_part_count(const Pool *pool, TypeId id) {
    return kind_of(pool, id) == KIND_STRUCT ? type_at(pool, id)->count : kind_of(pool, id) == KIND_ARRAY;
}

static COLD bool report_tight_layout(Checker *checker, TypeId id, uint32_t offset) {
    const Pool *pool = checker->pool;
    Context *context = checker->context;
    const Type *type = type_at(pool, id);
    uint64_t earliest = 0;
    for (uint32_t i = 0; i < distinct_part_count(pool, id); i++) {
        if (has_flags(pool, part_type(pool, id, i), HAS_TIGHT_LAYOUT))
            return report_tight_layout(checker, part_type(pool, id, i), offset);
        const Member *member = type->kind == KIND_STRUCT ? member_at(pool, id, i) : NULL;
        if (member && (member->offset < earliest || !is_strictly_aligned(pool, member))) {
            report_missing_feature(checker, FEATURE_STANDARD_UNIFORM_LAYOUT, offset,
                                   "this layout of a uniform buffer");
            return report_note(context, name_span(checker->module, member->name),
                               "this member is at offset %u, but %s needs a multiple of 16: add '@align(16)'",
                               (unsigned)member->offset,
                               member->offset < earliest ? "what follows a struct" : "an array or struct");
        }
        earliest = member ? strict_uniform_end(pool, member) : 0;
    }
    report_missing_feature(checker, FEATURE_STANDARD_UNIFORM_LAYOUT, offset,
                           "this layout of a uniform buffer");
    return report_note(context, NO_SPAN,
                       "the elements of '%s' are %u bytes apart, not a multiple of 16: hold them in 'vec4's",
                       type_text(checker, id), (unsigned)stride_of(pool, type->element));
}

// Why a space cannot hold a type, or null.
static const char *store_type_problem(const Checker *checker, const Type *type, PointerMode mode,
                                      Holder holder) {
    Space space = mode_space(mode);
    bool holds_buffers = is_buffer_space(space);
    bool may_be_view = holder == HELD_BY_POINTER && holds_buffers &&
                       has_feature(checker->module, FEATURE_BUFFER_VIEW) &&
                       !(type->flags & (HAS_ATOMIC | NOT_HOST_SHAREABLE));
    if (type->kind == KIND_BUFFER && !holds_buffers)
        return "a buffer must be in 'storage', 'uniform' or 'workgroup' memory";
    if (type->kind != KIND_BUFFER && type->flags & NOT_PLAIN)
        return type->kind == KIND_POINTER ? "a pointer cannot be stored; name one with 'let'"
               : type->kind == KIND_RAY_QUERY
                   ? (space == SPACE_FUNCTION ? NULL : "a ray query must be in 'function' memory")
               : type->kind == KIND_BINDING_ARRAY && !(type->flags & IS_HANDLE)
                   ? "an array of buffers can only be a variable in 'storage' or 'uniform' memory"
               : type->kind == KIND_ACCELERATION_STRUCTURE
                   ? "it is declared at module scope, without an address space"
               : type->kind == KIND_SCALAR
                   ? "it is only for the components of subgroup matrices"
                   : "a texture or sampler is declared at module scope, without an address space";
    if (type->flags & RUNTIME_SIZED && space != SPACE_STORAGE && !may_be_view)
        return "only 'storage' memory can be runtime-sized";
    if (type->flags & OVERRIDE_SIZED && space != SPACE_WORKGROUP)
        return "only in 'workgroup' memory can an override give a size";
    if (type->flags & HAS_WIDE_ATOMIC && space != SPACE_STORAGE)
        return "an 'atomic<vec2<u32>>' must be in 'storage' memory";
    if (type->flags & HAS_ATOMIC && (!is_shared_space(space) || is_read_only_mode(mode)))
        return "an atomic must be in 'workgroup' memory or in 'storage, read_write'";
    if (type->flags & HAS_SUBGROUP_MATRIX && space != SPACE_FUNCTION)
        return "a subgroup matrix must be in 'function' memory";
    if (type->flags & NOT_HOST_SHAREABLE && is_host_space(space))
        return "'bool' has no layout that the host can share; use 'u32'";
    if (type->flags & HAS_ARRAY && space == SPACE_IMMEDIATE)
        return "immediate data cannot have arrays";
    return NULL;
}

// Points at the innermost member that has the same problem as the whole.
static COLD bool note_member_at_fault(Checker *checker, TypeId id, PointerMode mode, const char *problem) {
    const Pool *pool = checker->pool;
    const Member *blamed = NULL;
    for (uint32_t i = 0; i < distinct_part_count(pool, id);) {
        TypeId part = part_type(pool, id, i);
        if (store_type_problem(checker, type_at(pool, part), mode, HELD_BY_VARIABLE) != problem) {
            i++;
            continue;
        }
        blamed = kind_of(pool, id) == KIND_STRUCT && member_at(pool, id, i)->symbol ? member_at(pool, id, i)
                                                                                    : blamed;
        id = part;
        i = 0;
    }
    return blamed && report_note(checker->context, name_span(checker->module, blamed->name),
                                 "the member '%.*s' is '%s'", NAME_ARGUMENTS(blamed->name),
                                 type_text(checker, blamed->type));
}

static bool holds_long_array(Checker *checker, TypeId id) {
    const Pool *pool = checker->pool;
    const Type *type = type_at(pool, id);
    if (type->kind == KIND_ARRAY && type->count > MAX_LOCAL_ARRAY_LENGTH)
        return true;
    uint32_t count = type->size > MAX_LOCAL_ARRAY_LENGTH ? distinct_part_count(pool, id) : 0;
    spend_work(checker->context, count, "checking the lengths of arrays");
    for (uint32_t i = 0; i < count; i++)
        if (holds_long_array(checker, part_type(pool, id, i)))
            return true;
    return false;
}

bool check_store_type(Checker *checker, TypeId id, PointerMode mode, Holder holder, uint32_t offset) {
    const Type *type = type_at(checker->pool, id);
    Space space = mode_space(mode);
    const char *problem = store_type_problem(checker, type, mode, holder);
    if (problem) {
        report_error(checker->context, span_at(offset), "'%s' memory cannot hold '%s': %s", space_name(space),
                     type_text(checker, id), problem);
        return note_member_at_fault(checker, id, mode, problem);
    }
    if (space == SPACE_UNIFORM && type->flags & HAS_TIGHT_LAYOUT &&
        !has_feature(checker->module, FEATURE_STANDARD_UNIFORM_LAYOUT))
        return report_tight_layout(checker, id, offset);
    if (space != SPACE_STORAGE && type->size > MAX_LOCAL_ARRAY_LENGTH && holds_long_array(checker, id))
        return report_error(checker->context, span_at(offset),
                            "too many elements in an array outside 'storage' memory: the limit is %d",
                            MAX_LOCAL_ARRAY_LENGTH);
    if (holder == HELD_BY_VARIABLE && is_own_space(space))
        check_value_size(checker, id, offset);
    return true;
}
