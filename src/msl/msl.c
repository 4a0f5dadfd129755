// MSL as a target and as a language, and the frame of its text.
//
// MSL has no variables at file scope. They are the entry point's parameters and locals, and if other routines
// use any, those routines are members of one struct that refers to them.

#include "msl/msl.h"
#include "msl/parts.h"
#include "msl/reserved.h"

enum { LEAST_MSL_VERSION = 23 };

// The entry point is written before it is known whether there is such a struct. This marks its calls.
#define MSL_CALL_MARK "\1"

static void start_msl(Scribe *scribe) {
    scribe->version = LEAST_MSL_VERSION;
}

static void say_msl_pointer_parameter(Scribe *scribe, const Inst *parameter, Name name) {
    say_msl_reference(scribe, make_value(VALUE_INSTRUCTION, (uint32_t)(parameter - scribe->insts)),
                      is_read_only_mode(parameter->mode), name);
}

// ---- Instructions ----

// A float3 has a fourth component, which a store may write.
static bool stores_host_vec3(const Scribe *scribe, const Inst *store) {
    return is_vec3(type_in(scribe, store->operands[0])) &&
           space_in(scribe, store->operands[0]) == SPACE_STORAGE;
}

// Beyond 32-bit integers, Metal has atomics only in device memory. For 64 bits they are an unsigned minimum
// and maximum, which give no result.
static void check_msl_atomic(Scribe *scribe, const Inst *inst) {
    Value pointer = operands_in(scribe, inst)[0];
    TypeId atomic = type_in(scribe, pointer);
    TypeId held = type_at(scribe->pool, atomic)->element;
    if (!has_components_among(held, WIDE_NUMBERS | FLOATS))
        return;
    const char *name = spell_type(scribe->context, scribe->pool, atomic);
    if (space_in(scribe, pointer) == SPACE_WORKGROUP)
        refuse_type(scribe, atomic, format_text(scribe->context, "'%s' in workgroup memory", name));
    bool is_extreme = held == TYPE_U64 && (inst->op == OP_ATOMIC_MIN || inst->op == OP_ATOMIC_MAX);
    if (held != TYPE_F32 && (!is_extreme || scribe->routine->uses.items[inst - scribe->insts] & READ))
        refuse_operation(scribe, (Op)inst->op,
                         format_text(scribe->context, "%s'%s' of '%s'", is_extreme ? "the result of " : "",
                                     op_name(inst->op), name));
}

static uint32_t msl_demands(Scribe *scribe, const Inst *inst) {
    if (is_atomic_op(inst->op))
        check_msl_atomic(scribe, inst);
    if (inst->op == OP_STORE)
        return stores_host_vec3(scribe, inst) || is_packed_place(scribe, inst->operands[0])
                   ? DEMANDS_STATEMENT
                   : 0;
    if (inst->op == OP_OUTPUT) // clip distances are copied one by one
        return is_aggregate(scribe->pool, type_in(scribe, inst->operands[0]));
    return is_texture_op(inst->op) ? msl_texture_demands(scribe, inst) : 0;
}

// Metal leaves the bits past the subgroup's size undefined.
static void say_msl_ballot(Scribe *scribe, const Inst *inst) {
    msl_state(scribe)->lane_users |= msl_user(scribe);
    need_helper(scribe, inst,
                "uint4 tinge_ballot(bool vote, uint lanes) {\n"
                "  ulong bits = simd_vote::vote_t(simd_ballot(vote));\n"
                "  return uint4(as_type<uint2>(bits & (~0ul >> (64u - lanes))), 0u, 0u);\n"
                "}\n");
    say_template(scribe, inst, "tinge_ballot($0, tinge_lanes)");
}

// Lowering takes an old value that equals the expected one for success, so a weak failure is tried again. A
// helper thread may never succeed.
static void say_msl_exchange(Scribe *scribe, const Inst *inst) {
    Aside aside;
    begin_aside(scribe, &aside);
    say_template(scribe, inst,
                 "template <typename Pointer>\n"
                 "$T tinge_exchange(Pointer object, $T expected, $T desired) {\n"
                 "  $T old = expected;\n"
                 "  while (!atomic_compare_exchange_weak_explicit(object, &old, desired,\n"
                 "      memory_order_relaxed, memory_order_relaxed) && old == expected");
    if (sole_entry(scribe)->source->stage == TINGE_FRAGMENT)
        say(scribe, " && !simd_is_helper_thread()");
    say(scribe, ") {}\n  return old;\n}\n");
    end_helper(scribe, &aside);
    say_template(scribe, inst, "tinge_exchange(&#0, $1, $2)");
}

static bool say_msl_instruction(Scribe *scribe, const Inst *inst, Binding needed) {
    switch (inst->op) {
    case OP_LOAD: return false;
    case OP_STORE:
        if (!stores_host_vec3(scribe, inst) || is_packed_place(scribe, inst->operands[0]))
            return false;
        say_template(scribe, inst, "*(device packed_$A*)&#0 = $1");
        return true;
    case OP_INPUT: say_msl_input(scribe, inst); return true;
    case OP_OUTPUT: say_msl_output(scribe, inst); return true;
    case OP_ARRAY_LENGTH: say_msl_array_length(scribe, inst->operands[0], needed); return true;
    case OP_ATOMIC_COMPARE_EXCHANGE_WEAK: say_msl_exchange(scribe, inst); return true;
    case OP_SUBGROUP_BALLOT: say_msl_ballot(scribe, inst); return true;
    default:
        if (is_subgroup_matrix_op(inst->op))
            refuse_operation(scribe, (Op)inst->op, "a subgroup matrix");
        if (is_texture_op(inst->op))
            say_msl_texture_op(scribe, inst);
        return is_texture_op(inst->op);
    }
}

// ---- The frame ----

// Returns false if no routine but the entry point uses a variable.
static bool open_msl_module(Scribe *scribe) {
    scribe->out = &scribe->sections[SECTION_VARIABLES];
    say(scribe, "struct tinge_module {\n");
    if (list_msl_shared(scribe, true))
        return true;
    scribe->out->count = 0;
    return false;
}

static void move_msl_entry_body(Scribe *scribe, const char *call_prefix) {
    Range *body = &scribe->routines.items[sole_entry(scribe)->routine].text;
    const char *text = scribe->sections[SECTION_ROUTINES].items + body->first;
    const char *end = text + (body->end - body->first);
    for (const char *mark; (mark = memchr(text, *MSL_CALL_MARK, (size_t)(end - text))) != NULL;
         text = mark + 1) {
        say_name(scribe, (Name){text, (uint32_t)(mark - text)});
        say(scribe, call_prefix);
    }
    say_name(scribe, (Name){text, (uint32_t)(end - text)});
    *body = (Range){0};
}

static void finish_msl(Scribe *scribe) {
    scribe->out = &scribe->sections[SECTION_HEAD];
    say(scribe, "#include <metal_stdlib>\nusing namespace metal;\n");
    bool has_module = open_msl_module(scribe);
    scribe->out = &scribe->sections[SECTION_TAIL];
    if (has_module)
        say(scribe, scribe->options->strip_names ? "};" : "}; // tinge_module\n\n");
    say_msl_entry_head(scribe);
    define_msl_variables(scribe);
    if (has_module) {
        say(scribe, "  tinge_module tinge{");
        list_msl_shared(scribe, false);
        say(scribe, "};\n");
    }
    move_msl_entry_body(scribe, has_module ? "tinge." : "");
}

void aim_at_msl(Context *context, const tinge_text_options *options, Target *target, Language *language) {
    enum { BUFFERS, TEXTURES, SAMPLERS };
    if (options->language_version && options->language_version < LEAST_MSL_VERSION)
        report_error(context, NO_SPAN, "the version of MSL must be 2.3 or later");
    target->passes_pointers = true;
    target->demotes = true;
    target->has_signed_remainder = true;
    target->has_matrix_sums = true;
    target->has_zero_counts = true;
    target->has_scalar_depth = true;
    target->has_bgra_storage = true;
    target->has_color_inputs = true;
    target->abilities = CAN_INT64 | CAN_INT64_ATOMICS | CAN_FLOAT_ATOMICS | CAN_HANDLE_ARRAYS |
                        CAN_VIEW_INDEX | CAN_EARLY_TESTS;
    target->avoids = AVOID_SIGNED_OVERFLOW | AVOID_PLAIN_ATOMIC_STORES | AVOID_PACKED_POINTERS;
    *language = (Language){
        .target_name = "Metal",
        .slots = {.banks_by_class = {[SLOT_UNIFORM_BUFFER] = BUFFERS,
                                     [SLOT_READ_BUFFER] = BUFFERS,
                                     [SLOT_WRITABLE_BUFFER] = BUFFERS,
                                     [SLOT_TEXTURE] = TEXTURES,
                                     [SLOT_READ_STORAGE_TEXTURE] = TEXTURES,
                                     [SLOT_WRITABLE_TEXTURE] = TEXTURES,
                                     [SLOT_SAMPLER] = SAMPLERS},
                  .banks = {{"buffers", 0, 31}, {"textures", 0, 128}, {"samplers", 0, 16}}},
        .state_size = sizeof(MslState),
        .reserved_marks = msl_reserved_marks,
        .reserved_mark_count = COUNT_OF(msl_reserved_marks),
        .reserved_prefixes = "METAL_ ",
        .spellings = msl_spellings,
        .suffixes = {[SCALAR_U32] = "u", [SCALAR_F16] = "h", [SCALAR_I64] = "l", [SCALAR_U64] = "ul"},
        .infinity = "INFINITY",
        .aggregates = AGGREGATES_BY_BRACES,
        .names_file_in_lines = true,
        .computes_matrices = true,
        .deepest_blocks = DEEPEST_CLANG_BLOCKS,
        .constant_prefix = "constant ",
        .packed_prefix = "packed_",
        .entry_call_prefix = MSL_CALL_MARK,
        .start = start_msl,
        .say_type_name = say_msl_type,
        .say_host_member = say_msl_host_member,
        .place = place_in_msl,
        .padding_type = msl_padding_type,
        .say_pointer_parameter = say_msl_pointer_parameter,
        .say_variable = say_msl_variable,
        .demands = msl_demands,
        .say_instruction = say_msl_instruction,
        .begin_entry = begin_msl_entry,
        .finish = finish_msl};
}
