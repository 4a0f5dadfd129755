// HLSL as a target and as a language.

#include "hlsl/hlsl.h"
#include "hlsl/parts.h"
#include "hlsl/reserved.h"

enum { FXC_LEVELS = 64, FXC_REGISTERS = 4096 };

static void start_hlsl(Scribe *scribe) {
    uint8_t dialect = scribe->language.dialect;
    scribe->version = dialect == HLSL_5_0 ? 50 : dialect == HLSL_5_1 ? 51 : 60;
    // Else FXC unrolls what it can, slowly. Only [loop] lets it sample in a loop; [fastopt] has fewer faults.
    if (is_for_fxc(scribe))
        scribe->language.loop_prefix =
            sole_entry(scribe)->source->stage == TINGE_FRAGMENT ? "[loop] " : "[fastopt] ";
    HlslState *state = hlsl_state(scribe);
    const Module *module = scribe->program->module;
    const uint32_t *size = sole_entry(scribe)->settled_workgroup_size;
    bool may_hide = dialect == HLSL_5_0 || (dialect == HLSL_5_1 && (size[0] | size[1] | size[2]) > 1);
    uint32_t cursor = 0;
    for (const Declaration *used;
         (used = next_reached(module, sole_entry(scribe)->source, DECLARES_GLOBAL, &cursor)) != NULL;) {
        const Global *global = &module->globals.items[used->index];
        state->has_hidden_zero |= may_hide && global->space == SPACE_STORAGE && global->access != ACCESS_READ;
        state->spaces |= 1U << global->space;
        state->atomic_spaces |= (uint32_t)has_flags(scribe->pool, global->type, HAS_ATOMIC) << global->space;
    }
}

static uint32_t hlsl_demands(Scribe *scribe, const Inst *inst) {
    if (inst->op == OP_STORE)
        return is_in_bytes(scribe, inst) ? DEMANDS_STATEMENT : 0;
    if (inst->op == OP_OUTPUT) // clip distances go one by one
        return DEMANDS_STATEMENT | is_aggregate(scribe->pool, type_in(scribe, inst->operands[0]));
    if (is_for_fxc(scribe) && family_of(inst->op) == FAMILY_SUBGROUP)
        refuse_operation(scribe, (Op)inst->op, "a subgroup operation");
    if (is_subgroup_matrix_op(inst->op))
        refuse_operation(scribe, (Op)inst->op, "a subgroup matrix");
    return family_of(inst->op) == FAMILY_ATOMIC ? DEMANDS_STATEMENT : 0;
}

static bool say_hlsl_instruction(Scribe *scribe, const Inst *inst, Binding needed) {
    (void)needed;
    switch (inst->op) {
    case OP_LOAD:
        if (is_in_bytes(scribe, inst))
            say_hlsl_buffer_load(scribe, inst, inst->type);
        return is_in_bytes(scribe, inst);
    case OP_STORE:
        if (is_in_bytes(scribe, inst))
            say_hlsl_buffer_store(scribe, inst);
        return is_in_bytes(scribe, inst);
    case OP_ELEMENT: return say_hlsl_varying_element(scribe, inst);
    case OP_INPUT: say_hlsl_input(scribe, inst); return true;
    case OP_BITCAST: say_hlsl_bitcast(scribe, inst); return true;
    case OP_BUFFER_LENGTH: say_hlsl_buffer_length(scribe, inst->operands[0]); return true;
    default:
        if (is_evaluable(inst->op))
            say_hlsl_mixed_call(scribe, inst);
        else if (is_texture_op(inst->op))
            say_hlsl_texture_builtin(scribe, inst);
        else if (family_of(inst->op) == FAMILY_BARRIER)
            say_hlsl_barrier(scribe, (Op)inst->op);
        else if (family_of(inst->op) == FAMILY_RAY_QUERY)
            say_hlsl_hit_field(scribe, inst);
        else
            return false;
        return true;
    }
}

static bool say_hlsl_statement(Scribe *scribe, const Inst *inst, Name result) {
    if (inst->op == OP_OUTPUT)
        say_hlsl_output(scribe, inst);
    else if (family_of(inst->op) == FAMILY_ATOMIC)
        say_hlsl_atomic(scribe, inst, result);
    else
        return false;
    return true;
}

// FXC knows these in any case.
static bool is_effect_keyword(Name name) {
    static const char words[][10] = {"asm", "decl", "pass", "technique"};
    for (uint32_t i = 0; i < COUNT_OF(words) && name.length < sizeof words[0]; i++) {
        uint32_t same = 0;
        while (same < name.length && (name.text[same] | ' ') == words[i][same])
            same++;
        if (same == name.length && !words[i][same])
            return true;
    }
    return false;
}

void aim_at_hlsl(Context *context, const tinge_text_options *options, Target *target, Language *language) {
    enum { B_REGISTERS, T_REGISTERS, U_REGISTERS, S_REGISTERS };
    bool is_dxc = options->target == TINGE_D3D12;
    bool is_d3d11 = options->target == TINGE_D3D11;
    uint32_t version = options->language_version;
    if (version && (is_dxc ? version < 60 || version > 69 : version != (is_d3d11 ? 50U : 51U)))
        report_error(context, NO_SPAN, "this target's shader model must be %s",
                     is_dxc     ? "from 6.0 to 6.9"
                     : is_d3d11 ? "5.0"
                                : "5.1");
    target->uniform_model = BUFFER_STD140;
    target->addresses_bytes = true;
    target->demotes = is_dxc;
    target->has_matrix_sums = true;
    target->has_bgra_storage = true;
    target->joins_layer = true;
    // DXC makes an initializer of constants that are always stored to groupshared memory, which has none.
    target->avoids |= is_dxc ? AVOID_SIGNED_OVERFLOW | AVOID_BARE_ZEROING | AVOID_WIDE_UNIFORMS : 0;
    // FXC folds unusual switches wrongly, and tries a loop's body with the counter's first value in any case.
    target->avoids |= is_dxc ? 0
                             : AVOID_CONTINUE_IN_SWITCH | AVOID_INDEXED_STORES | AVOID_UNUSUAL_SWITCHES |
                                   AVOID_DEAD_OVERRUNS;
    target->avoids |= is_d3d11 ? AVOID_INDEXED_TEXTURES : 0;
    target->abilities =
        is_dxc ? ALL_ABILITIES & ~(CAN_FLOAT_ATOMICS | CAN_VERTEX_RETURN | CAN_DRAW_INDEX | CAN_F64_BUILTINS)
               : 0;
    *language = (Language){.target_name = is_dxc     ? "Direct3D 12"
                                          : is_d3d11 ? "Direct3D 11"
                                                     : "Direct3D 12 with FXC",
                           .dialect = is_dxc     ? HLSL_DXC
                                      : is_d3d11 ? HLSL_5_0
                                                 : HLSL_5_1,
                           .slots = {.has_spaces = !is_d3d11,
                                     .banks_by_class = {[SLOT_UNIFORM_BUFFER] = B_REGISTERS,
                                                        [SLOT_READ_BUFFER] = T_REGISTERS,
                                                        [SLOT_WRITABLE_BUFFER] = U_REGISTERS,
                                                        [SLOT_TEXTURE] = T_REGISTERS,
                                                        [SLOT_READ_STORAGE_TEXTURE] = T_REGISTERS,
                                                        [SLOT_WRITABLE_TEXTURE] = U_REGISTERS,
                                                        [SLOT_SAMPLER] = S_REGISTERS},
                                     .banks = {{"'b' registers", 'b', 14},
                                               {"'t' registers", 't', 128},
                                               {"'u' registers", 'u', 64},
                                               {"'s' registers", 's', 16}},
                                     .writables_follow_colors = is_d3d11},
                           .buffer_row = HLSL_ROW,
                           .state_size = sizeof(HlslState),
                           .reserved_marks = hlsl_reserved_marks,
                           .reserved_mark_count = COUNT_OF(hlsl_reserved_marks),
                           .reserved_prefixes = "",
                           .is_reserved = is_effect_keyword,
                           .spellings = hlsl_spellings,
                           .suffixes = {[SCALAR_U32] = "u",
                                        [SCALAR_F32] = "f",
                                        [SCALAR_F16] = "h",
                                        [SCALAR_I64] = "ll",
                                        [SCALAR_U64] = "ull",
                                        [SCALAR_F64] = "L"},
                           .infinity = "asfloat(0x7f800000u)",
                           .aggregates = AGGREGATES_INITIALIZED,
                           .splats_by_cast = true,
                           .has_untyped_integers = true,
                           .evaluates_both_sides = !is_dxc,
                           .leaks_loop_variables = !is_dxc,
                           .names_file_in_lines = true,
                           .deepest_blocks = is_dxc ? DEEPEST_CLANG_BLOCKS : 0,
                           .longest_chain = is_dxc ? 0 : FXC_LEVELS / 2,
                           .most_indexed = is_dxc ? 0 : FXC_REGISTERS,
                           .constant_prefix = "static const ",
                           .start = start_hlsl,
                           .say_type_name = say_hlsl_type,
                           .say_result_type = say_hlsl_result_type,
                           .say_declarator = say_hlsl_declarator,
                           .say_host_member = say_hlsl_host_member,
                           .place = place_in_hlsl,
                           .padding_type = hlsl_padding_type,
                           .say_pointer_parameter = say_inout_parameter,
                           .demands = hlsl_demands,
                           .say_instruction = say_hlsl_instruction,
                           .say_statement = say_hlsl_statement,
                           .begin_entry = begin_hlsl_entry,
                           .finish = declare_hlsl_variables};
}
