// GLSL as a target and as a language, and the head of its text.

#include "glsl/glsl.h"
#include "glsl/parts.h"

static void start_glsl(Scribe *scribe) {
    scribe->entry_name = LITERAL_NAME("main");
    scribe->version = scribe->language.dialect == GLSL_WEBGL    ? 300
                      : scribe->language.dialect == GLSL_ES_3_1 ? 310
                                                                : 430;
}

static void say_glsl_pointer_parameter(Scribe *scribe, const Inst *parameter, Name name) {
    say(scribe, is_read_only_mode(parameter->mode) ? "" : "inout ");
    say_declarator(scribe, parameter->type, name);
}

static bool say_glsl_instruction(Scribe *scribe, const Inst *inst, Binding needed) {
    (void)needed;
    if (inst->op == OP_INPUT || inst->op == OP_OUTPUT)
        say_glsl_stage_access(scribe, inst);
    else if (inst->op == OP_ARRAY_LENGTH)
        say_glsl_array_length(scribe, inst->operands[0]);
    else if (is_texture_op(inst->op) || is_subgroup_op(inst->op) || is_subgroup_matrix_op(inst->op))
        refuse_operation(scribe, (Op)inst->op, NULL);
    else
        return false;
    return true;
}

static void finish_glsl(Scribe *scribe) {
    scribe->out = &scribe->sections[SECTION_VARIABLES];
    declare_glsl_variables(scribe);
    declare_glsl_stage_variables(scribe);
    scribe->out = &scribe->sections[SECTION_HEAD];
    say(scribe, "#version ");
    say_number(scribe, scribe->version);
    say(scribe, scribe->language.dialect & GLSL_ES ? " es\n" : " core\n");
    for (uint32_t i = 0; i < scribe->extensions.count; i++) {
        say(scribe, "#extension ");
        say(scribe, scribe->extensions.items[i]);
        say(scribe, " : require\n");
    }
    if (scribe->language.dialect & GLSL_ES)
        say(scribe, "precision highp float;\nprecision highp int;\n");
}

void aim_at_glsl(Context *context, const tinge_text_options *options, Target *target, Language *language) {
    enum { UNIFORM_BLOCKS, STORAGE_BLOCKS, TEXTURE_UNITS, IMAGE_UNITS };
    (void)context;
    target->uniform_model = BUFFER_STD140;
    target->has_matrix_sums = true;
    target->names_inputs = true;
    target->joins_layer = true;
    target->combines_samplers = true;
    bool is_webgl = options->target == TINGE_WEBGL2;
    bool is_desktop = options->target == TINGE_GL_4_3;
    *language = (Language){.target_name = is_webgl     ? "WebGL2"
                                          : is_desktop ? "OpenGL 4.3"
                                                       : "OpenGL ES 3.1",
                           .dialect = is_webgl     ? GLSL_WEBGL
                                      : is_desktop ? GLSL_DESKTOP
                                                   : GLSL_ES_3_1,
                           .slots = {.banks_by_class = {[SLOT_UNIFORM_BUFFER] = UNIFORM_BLOCKS,
                                                        [SLOT_READ_BUFFER] = STORAGE_BLOCKS,
                                                        [SLOT_WRITABLE_BUFFER] = STORAGE_BLOCKS,
                                                        [SLOT_TEXTURE] = TEXTURE_UNITS,
                                                        [SLOT_READ_STORAGE_TEXTURE] = IMAGE_UNITS,
                                                        [SLOT_WRITABLE_TEXTURE] = IMAGE_UNITS,
                                                        [SLOT_SAMPLER] = TEXTURE_UNITS},
                                     .banks = {{"uniform blocks", 0, 72},
                                               {"storage blocks", 0, 64},
                                               {"texture units", 0, 80},
                                               {"image units", 0, 32}}},
                           .reserved_words = glsl_reserved_words,
                           .reserved_prefixes = "gl_ GL_ webgl_ _webgl_ ",
                           .spellings = glsl_spellings,
                           .suffixes = {[SCALAR_U32] = "u"},
                           .aggregates = AGGREGATES_BY_CALL,
                           .constant_prefix = "const ",
                           .start = start_glsl,
                           .say_type_name = say_glsl_type,
                           .say_declarator = say_glsl_declarator,
                           .place = place_in_glsl,
                           .say_pointer_parameter = say_glsl_pointer_parameter,
                           .say_instruction = say_glsl_instruction,
                           .begin_entry = begin_glsl_entry,
                           .finish = finish_glsl};
}
