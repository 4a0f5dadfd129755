// WGSL's types say what SPIR-V leaves to the instructions: which integers are atomic, which textures hold
// depths, which samplers compare. So the code is surveyed before any variable is declared, callees first.

#include "read/declarations.h"

// ---- The order of functions ----

static SpirvFunction *function_in(Reader *reader, uint32_t at, uint32_t index) {
    const SpirvEntity *entity = entity_in(reader, at, index);
    reader->at = at;
    if (entity->kind != ID_FUNCTION || !entity->function->body)
        refuse_invalid(reader, "it must name a function that the module defines");
    return entity->function;
}

static void order_functions(Reader *reader, SpirvFunction *entry) {
    ARRAY(SpirvFunction *) open = {0};
    START_ARRAY(reader->context, open, 8);
    if (!entry->is_ordered)
        PUSH(reader->context, open, entry);
    while (open.count) {
        SpirvFunction *caller = LAST(open);
        uint32_t call = caller->calls.first + caller->calls_followed++;
        caller->is_open = call < caller->calls.end;
        if (!caller->is_open) {
            caller->is_ordered = true;
            PUSH(reader->context, reader->functions, caller);
            open.count--;
            continue;
        }
        SpirvFunction *callee = function_in(reader, reader->calls.items[call], 3);
        if (callee->is_open || callee->is_entry)
            refuse_invalid(reader, callee->is_entry ? "an entry point cannot be called"
                                                    : "a function cannot call itself");
        if (length_at(reader, reader->at) - 4 != callee->parameters.end - callee->parameters.first)
            refuse_invalid(reader, "the function takes another number of arguments");
        if (!callee->is_ordered)
            PUSH(reader->context, open, callee);
    }
    RELEASE_ARRAY(reader->context, open);
}

// ---- Uses ----

static uint32_t class_of_root(Reader *reader, const SpirvEntity *root) {
    return opcode_at(reader, root->at) == SpvOpVariable ? word_in(reader, root->at, 3)
                                                        : SpvStorageClassFunction;
}

static inline void use_root(Reader *reader, SpirvEntity *root, uint32_t uses) {
    SpirvFunction *function = reader->function;
    if (!root)
        return;
    root->uses |= (uint16_t)(uses | (uses & root->uses & USED_TO_WRITE ? USED_TO_REWRITE : 0) | USED_AT_ALL |
                             (function->is_entry ? 0 : USED_IN_CALLEE));
    root->first_use = root->first_use ? root->first_use : reader->at;
    function->passed_inputs |= root->passed_bit;
    if (uses & USED_TO_WRITE) {
        uint32_t storage_class = class_of_root(reader, root);
        function->is_seen_outside |=
            storage_class == SpvStorageClassUniformConstant || is_host_space(space_of_class(storage_class));
    }
}

static inline void use_operand(Reader *reader, uint32_t index, uint32_t uses) {
    SpirvEntity *operand = own_entity(reader, index);
    use_root(reader, operand->root, uses & ~(uint32_t)(USED_TO_SAMPLE | USED_TO_COMPARE));
    if (uses & (USED_TO_SAMPLE | USED_TO_COMPARE))
        use_root(reader, operand->sampler_root ? operand->sampler_root : operand->root,
                 uses & (USED_TO_SAMPLE | USED_TO_COMPARE));
    operand->members_used |= operand == operand->root ? UINT32_MAX : 0;
}

// The result leads to the variables that its first argument does.
static SpirvEntity *pass_roots_on(Reader *reader) {
    const SpirvEntity *source = own_entity(reader, 3);
    SpirvEntity *result = define_entity(reader, 2, ID_UNDEFINED);
    result->root = source->root;
    result->sampler_root = source->sampler_root;
    return result;
}

static void survey_access(Reader *reader) {
    SpirvEntity *base = own_entity(reader, 3);
    const SpirvEntity *index = length_at(reader, reader->at) > 4 ? own_entity(reader, 4) : NULL;
    pass_roots_on(reader);
    if (base == base->root)
        base->members_used |=
            index && index->kind == ID_CONSTANT ? member_bit(constant_word(reader, index)) : UINT32_MAX;
}

static bool is_access_chain(uint32_t opcode) {
    return opcode == SpvOpAccessChain || opcode == SpvOpInBoundsAccessChain;
}

// Marks each member on the way to an atomic.
static void survey_atomic(Reader *reader, uint32_t index, uint32_t uses) {
    use_operand(reader, index, uses | USED_ATOMICALLY);
    for (const SpirvEntity *link = own_entity(reader, index); link->root && link != link->root;
         link = entity_in(reader, link->at, 3)) {
        const SpirvEntity *base = entity_in(reader, link->at, 3);
        const SpirvEntity *type = entity_in(reader, base->at, 1)->other;
        uint32_t length = is_access_chain(opcode_at(reader, link->at)) ? length_at(reader, link->at) : 0;
        spend_on_reading(reader, 4 + (uint64_t)length * 4);
        for (uint32_t i = 4;
             i < length && type && type->kind == ID_TYPE && is_aggregate(reader->pool, type->type); i++) {
            uint32_t member = 0;
            if (kind_of(reader->pool, type->type) == KIND_STRUCT) {
                member = min_u32(constant_word(reader, entity_in(reader, link->at, i)), MAX_STRUCT_MEMBERS);
                *map_value(reader->context, &reader->atomic_members, pair_key(type->type, member)) = true;
            }
            type = entity_in(reader, type->at, 2 + member);
        }
    }
}

static void survey_call(Reader *reader) {
    const SpirvFunction *callee = own_entity(reader, 3)->function;
    reader->function->passed_inputs |= callee->passed_inputs;
    reader->function->is_seen_outside |= callee->is_seen_outside;
    for (uint32_t i = callee->parameters.first; i < callee->parameters.end; i++)
        if (reader->parameters.items[i]->root)
            use_operand(reader, 4 + i - callee->parameters.first,
                        reader->parameters.items[i]->uses | USED_IN_CALLEE);
}

// A variable, or a parameter that is a pointer or a handle.
static void survey_root(Reader *reader) {
    SpirvEntity *type = own_entity(reader, 1);
    SpirvEntity *holder = define_entity(reader, 2, ID_UNDEFINED);
    holder->other = type->kind == ID_POINTER_TYPE ? type->other : type;
    holder->root = type->kind == ID_POINTER_TYPE || type->kind == ID_HANDLE_TYPE ? holder : NULL;
}

static void survey_instruction(Reader *reader, uint32_t opcode) {
    switch (opcode) {
    case SpvOpVariable:
    case SpvOpFunctionParameter: survey_root(reader); break;
    case SpvOpAccessChain:
    case SpvOpInBoundsAccessChain:
    case SpvOpCopyObject: survey_access(reader); break;
    case SpvOpLoad: {
        bool is_handle = own_entity(reader, 1)->kind == ID_HANDLE_TYPE;
        use_operand(reader, 3, is_handle ? 0 : USED_TO_READ);
        if (is_handle)
            pass_roots_on(reader);
        break;
    }
    case SpvOpImage: pass_roots_on(reader); break;
    case SpvOpSampledImage: pass_roots_on(reader)->sampler_root = own_entity(reader, 4)->root; break;
    case SpvOpCopyMemory: use_operand(reader, 2, USED_TO_READ); // fall through
    case SpvOpStore:
    case SpvOpImageWrite: use_operand(reader, 1, USED_TO_WRITE); break;
    case SpvOpArrayLength: use_operand(reader, 3, 0); break;
    case SpvOpImageRead: use_operand(reader, 3, USED_TO_READ); break;
    case SpvOpImageSampleImplicitLod:
    case SpvOpImageSampleExplicitLod:
    case SpvOpImageSampleProjImplicitLod:
    case SpvOpImageSampleProjExplicitLod:
    case SpvOpImageGather: use_operand(reader, 3, USED_TO_SAMPLE); break;
    case SpvOpImageSampleDrefImplicitLod:
    case SpvOpImageSampleDrefExplicitLod:
    case SpvOpImageSampleProjDrefImplicitLod:
    case SpvOpImageSampleProjDrefExplicitLod:
    case SpvOpImageDrefGather: use_operand(reader, 3, USED_TO_COMPARE | USED_AS_DEPTH); break;
    case SpvOpExtInst:
        if (own_entity(reader, 3)->kind == ID_GLSL_SET &&
            (own_word(reader, 4) == SpvGlslModf || own_word(reader, 4) == SpvGlslFrexp))
            use_operand(reader, 6, USED_TO_WRITE);
        break;
    case SpvOpFunctionCall: survey_call(reader); break;
    case SpvOpKill:
    case SpvOpTerminateInvocation:
    case SpvOpDemoteToHelperInvocation: reader->function->is_seen_outside = true; break;
    case SpvOpAtomicLoad: survey_atomic(reader, 3, USED_TO_READ); break;
    case SpvOpAtomicStore: survey_atomic(reader, 1, USED_TO_WRITE); break;
    default:
        if (opcode >= SpvOpAtomicExchange && opcode <= SpvOpAtomicXor)
            survey_atomic(reader, 3, USED_TO_READ | USED_TO_WRITE);
    }
}

// A parameter must have the type of its argument, which another use may have decided.
static void pass_textures_down(Reader *reader, uint32_t call) {
    Range parameters = entity_in(reader, call, 3)->function->parameters;
    for (uint32_t i = parameters.first; i < parameters.end; i++) {
        SpirvEntity *parameter = reader->parameters.items[i];
        const SpirvEntity *root = entity_in(reader, call, 4 + i - parameters.first)->root;
        if (root && parameter->other->kind == ID_HANDLE_TYPE)
            parameter->uses |= root->uses & (USED_AS_DEPTH | USED_TO_READ | USED_TO_WRITE);
    }
}

void survey_functions(Reader *reader) {
    for (uint32_t i = 0; i < reader->entries.count; i++) {
        SpirvEntry *entry = &reader->entries.items[i];
        entry->function = function_in(reader, entry->at, 2);
        entry->function->is_entry = true;
    }
    for (uint32_t i = 0; i < reader->entries.count; i++)
        order_functions(reader, reader->entries.items[i].function);
    for (uint32_t i = 0; i < reader->functions.count; i++) {
        const SpirvFunction *function = reader->function = reader->functions.items[i];
        for (uint32_t at = function->entity->at; at < function->end; at += length_at(reader, at)) {
            reader->at = at;
            survey_instruction(reader, opcode_at(reader, at));
        }
    }
    for (uint32_t i = reader->functions.count; i--;)
        for (uint32_t call = reader->functions.items[i]->calls.first;
             call < reader->functions.items[i]->calls.end; call++)
            pass_textures_down(reader, reader->calls.items[call]);
}
