// The rules of bufferView and bufferArrayView.

#include "check/access.h"
#include "check/calls.h"
#include "check/emit.h"
#include "check/messages.h"
#include "check/operations.h"
#include "check/types.h"

#include <inttypes.h>

// A view of a runtime-sized buffer parameter makes demands on each argument, and in the end on the binding.
bool require_buffer_size(Checker *checker, const Operand *pointer, uint64_t size) {
    Module *module = checker->module;
    uint32_t known = type_at(checker->pool, type_at(checker->pool, pointer->type)->element)->count;
    if (known && size > known)
        return error_at(checker, pointer, "this buffer has %u bytes, but a view of it needs %" PRIu64,
                        (unsigned)known, size);
    Value root = root_of(checker->context, &module->code, function_insts(checker), pointer->value);
    if (tag_of(root) != VALUE_GLOBAL) {
        uint32_t *least =
            &checker->local_facts.items[checker->function->locals.first + index_of(root) - 1].least_size;
        *least = max_u32(*least, (uint32_t)size);
    } else if (module->globals.items[index_of(root)].has_binding) {
        PUSH(checker->context, module->buffer_demands, ((BufferDemand){index_of(root), (uint32_t)size}));
    }
    return true;
}

static uint64_t constant_or(const Checker *checker, const Operand *operand, uint64_t otherwise) {
    return operand->phase == PHASE_CONST && checker->expression.evaluation == EVALUATED
               ? (uint64_t)integer_of(checker->pool, operand->value)
               : otherwise;
}

bool check_buffer_view(Checker *checker, Operand *callee, uint32_t count, TypeId *type) {
    Pool *pool = checker->pool;
    TypeId view = callee->type;
    Type pointer = *type_at(pool, callee[1].type);
    PointerMode mode = mode_of_pointer(checker, callee[1].type);
    if (has_flags(pool, view, OVERRIDE_SIZED))
        return error_at(checker, callee, "the size of a view's type cannot depend on an override");
    if (has_flags(pool, view, NOT_HOST_SHAREABLE | NOT_PLAIN | HAS_ATOMIC))
        return error_at(checker, callee,
                        "a view's type must be host-shareable and hold no atomic or buffer, unlike '%s'",
                        type_text(checker, view));
    if (count == 3 && !has_flags(pool, view, RUNTIME_SIZED))
        return error_at(
            checker, callee,
            "'bufferArrayView' needs a type with a runtime-sized array; for '%s', use 'bufferView'",
            type_text(checker, view));
    if (!check_store_type(checker, view, mode, HELD_BY_POINTER, callee_offset(checker, callee)))
        return false;
    uint32_t alignment = type_at(pool, view)->alignment;
    if (pointer.variant == SPACE_UNIFORM && view >= FIXED_TYPE_COUNT &&
        !has_feature(checker->module, FEATURE_STANDARD_UNIFORM_LAYOUT))
        alignment = max_u32(alignment, 16);
    Operand operands[] = {callee[2], runtime_operand(TYPE_U32, NO_VALUE),
                          length_operand(checker, pointer.element),
                          constant_operand(TYPE_U32, u32_constant(pool, alignment))};
    *type = pointer_type(pool, pointer.variant, view, pointer.access);
    // The offset is checked alone first, so that a message points at the argument at fault.
    if (!constrain(checker, (Op)callee->op, view, operands, COUNT_OF(operands), &callee[2]))
        return false;
    if (count == 3 && callee[3].phase != PHASE_RUNTIME) {
        operands[1] = callee[3];
        if (!constrain(checker, (Op)callee->op, view, operands, COUNT_OF(operands), &callee[3]))
            return false;
    }
    uint64_t end =
        constant_or(checker, &operands[0], 0) + constant_or(checker, &operands[1], least_size(pool, view));
    if (end > UINT32_MAX)
        return error_at(checker, &callee[count],
                        "the view ends at byte %" PRIu64 ", past the end of any buffer", end);
    return require_buffer_size(checker, &callee[1], end);
}
