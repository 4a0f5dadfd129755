// GLSL as a target and as a language, and the head of its text.

#include "glsl/glsl.h"
#include "glsl/parts.h"
#include "glsl/reserved.h"

typedef struct GlslVersion {
    const char *target_name;
    GlslDialect dialect;
    uint32_t number;
    uint32_t uniform_blocks; // what every device has
    uint32_t texture_units;
} GlslVersion;

static GlslVersion glsl_version(tinge_text_target target) {
    if (target == TINGE_WEBGL2)
        return (GlslVersion){"WebGL2", GLSL_WEBGL, 300, 24, 32};
    if (target == TINGE_GLES_3_1)
        return (GlslVersion){"OpenGL ES 3.1", GLSL_ES_3_1, 310, 36, 48};
    return (GlslVersion){"OpenGL 4.3", GLSL_DESKTOP, 430, 72, 80}; // glslang allows no more units
}

static void start_glsl(Scribe *scribe) {
    if (is_glsl(scribe, GLSL_WEBGL) && is_glsl_stage(scribe, TINGE_COMPUTE))
        refuse_stage_variable(scribe, &(StageVariable){0}, "a compute shader");
    scribe->entry_name = LITERAL_NAME("main");
    scribe->version = glsl_version(scribe->options->target).number;
    // Two flips are none.
    glsl_state(scribe)->negates_y = !scribe->options->flip_y;
    scribe->program->options.flips_y = false;
    name_glsl_resources(scribe);
}

static uint32_t glsl_demands(Scribe *scribe, const Inst *inst) {
    return is_texture_op(inst->op) ? glsl_texture_demands(scribe, inst) : 0;
}

static bool say_glsl_instruction(Scribe *scribe, const Inst *inst, Binding needed) {
    switch (family_of(inst->op)) {
    case FAMILY_STAGE: say_glsl_stage_access(scribe, inst, needed); break;
    case FAMILY_BUFFER_QUERY: say_glsl_array_length(scribe, inst->operands[0]); break;
    case FAMILY_TEXTURE_QUERY:
    case FAMILY_TEXTURE_ACCESS:
    case FAMILY_TEXTURE_SAMPLING: say_glsl_texture_op(scribe, inst); break;
    case FAMILY_COMPONENTWISE:
    case FAMILY_DERIVATIVE: say_glsl_builtin(scribe, inst); break;
    case FAMILY_SUBGROUP: refuse_operation(scribe, (Op)inst->op, "a subgroup operation");
    case FAMILY_SUBGROUP_MATRIX: refuse_operation(scribe, (Op)inst->op, "a subgroup matrix");
    default: return false;
    }
    return true;
}

static void finish_glsl(Scribe *scribe) {
    scribe->out = &scribe->sections[SECTION_VARIABLES];
    declare_glsl_variables(scribe);
    declare_glsl_stage_variables(scribe);
    if (is_glsl(scribe, GLSL_WEBGL))
        check_webgl_nesting(scribe);
    scribe->out = &scribe->sections[SECTION_HEAD];
    say(scribe, "#version ");
    say_number(scribe, scribe->version);
    say(scribe, is_glsl(scribe, GLSL_ES) ? " es\n" : " core\n");
    for (uint32_t i = 0; i < scribe->extensions.count; i++) {
        say(scribe, "#extension ");
        say(scribe, scribe->extensions.items[i]);
        say(scribe, " : require\n");
    }
    if (glsl_state(scribe)->wants_shadow_lod)
        say(scribe, "#extension GL_EXT_texture_shadow_lod : enable\n");
    // The other stages have these by default.
    if (is_glsl(scribe, GLSL_ES) && is_glsl_stage(scribe, TINGE_FRAGMENT))
        say(scribe, "precision highp float;\nprecision highp int;\n");
}

// A device need have only four or eight storage blocks and image units, and most have far more. So those are
// the device's to refuse.
static SlotModel glsl_slots(GlslVersion version) {
    enum { UNIFORM_BLOCKS, STORAGE_BLOCKS, TEXTURE_UNITS, IMAGE_UNITS };
    return (SlotModel){.banks_by_class = {[SLOT_UNIFORM_BUFFER] = UNIFORM_BLOCKS,
                                          [SLOT_READ_BUFFER] = STORAGE_BLOCKS,
                                          [SLOT_WRITABLE_BUFFER] = STORAGE_BLOCKS,
                                          [SLOT_TEXTURE] = TEXTURE_UNITS,
                                          [SLOT_READ_STORAGE_TEXTURE] = IMAGE_UNITS,
                                          [SLOT_WRITABLE_TEXTURE] = IMAGE_UNITS,
                                          [SLOT_SAMPLER] = TEXTURE_UNITS},
                       .banks = {{"uniform blocks", 0, version.uniform_blocks},
                                 {"storage blocks", 0, UINT8_MAX + 1},
                                 {"texture units", 0, version.texture_units},
                                 {"image units", 0, UINT8_MAX + 1}}};
}

void aim_at_glsl(Context *context, const tinge_text_options *options, Target *target, Language *language) {
    GlslVersion version = glsl_version(options->target);
    bool is_webgl = version.dialect == GLSL_WEBGL;
    if (options->language_version && options->language_version < version.number)
        report_error(context, NO_SPAN, "%s needs version %u of GLSL, but %u was asked for",
                     version.target_name, (unsigned)version.number, (unsigned)options->language_version);
    target->uniform_model = BUFFER_STD140;
    target->has_matrix_sums = true;
    target->has_color_inputs = true; // so that they are refused as such
    target->names_inputs = true;
    target->joins_layer = true;
    target->combines_samplers = true;
    target->avoids |= AVOID_WHOLE_BLOCKS | AVOID_PADDING_AFTER_STRUCTS | AVOID_INDEXED_TEXTURES |
                      AVOID_SHADOW_LOADS | AVOID_TRANSPOSED_PRODUCTS | AVOID_INCLUSIVE_COUNTDOWNS |
                      AVOID_WRAPPING_COUNTERS | AVOID_NORMALIZED_BYTES;
    *language = (Language){.target_name = version.target_name,
                           .dialect = (uint8_t)version.dialect,
                           .slots = glsl_slots(version),
                           .state_size = sizeof(GlslState),
                           .reserved_marks = glsl_reserved_marks,
                           .reserved_mark_count = COUNT_OF(glsl_reserved_marks),
                           .reserved_prefixes = "gl_ GL_ webgl_ _webgl_ ",
                           .is_reserved = is_reserved_in_glsl,
                           .spellings = glsl_spellings,
                           .suffixes = {[SCALAR_U32] = "u"},
                           .infinity = "uintBitsToFloat(0x7f800000u)",
                           .aggregates = AGGREGATES_BY_CALL,
                           .constant_prefix = "const ",
                           .start = start_glsl,
                           .say_type_name = say_glsl_type,
                           .say_declarator = say_glsl_declarator,
                           .array_wrapper = is_webgl ? glsl_array_wrapper : NULL,
                           .say_zero = say_glsl_zero,
                           .declare_zeroed = declare_zeroed_in_glsl,
                           .place = place_in_glsl,
                           .say_pointer_parameter = say_inout_parameter,
                           .demands = glsl_demands,
                           .say_instruction = say_glsl_instruction,
                           .begin_entry = begin_glsl_entry,
                           .finish = finish_glsl};
}
