// Declarations of values and variables. Those in functions share the first part.

#include "check/declarations.h"
#include "check/attributes.h"
#include "check/emit.h"
#include "check/expression.h"
#include "check/messages.h"
#include "check/operations.h"
#include "check/types.h"

static bool read_variable_template(Checker *checker, PointerMode *mode) {
    Operand space = check_expression(checker);
    Operand access = {.kind = OPERAND_NOTHING};
    bool has_access = checker->node->kind != NODE_CLOSE;
    if (has_access)
        access = check_expression(checker);
    bool is_sound = read_space_and_access(checker, &space, has_access ? &access : NULL, mode);
    while (!accept_node(checker, NODE_CLOSE)) {
        Operand extra = check_expression(checker);
        is_sound = is_sound && !has_failed(&extra) &&
                   error_at(checker, &extra, "'var' takes only an address space and an access mode");
    }
    return is_sound;
}

bool read_declared(Checker *checker, Declared *declared) {
    const Node *name = checker->node++;
    *declared = (Declared){.name = name, .initializer.kind = OPERAND_NOTHING};
    bool is_sound = !accept_node(checker, NODE_SPACE) || read_variable_template(checker, &declared->mode);
    if (accept_node(checker, NODE_TYPE)) {
        declared->type = check_type(checker);
        is_sound &= declared->type != TYPE_VOID;
    }
    if (!accept_node(checker, NODE_INITIALIZER))
        return is_sound &&
               (declared->type || error_at_node(checker, name, "'%.*s' needs a type or an initializer",
                                                NAME_ARGUMENTS(node_name(checker, name))));
    Operand *initializer = &declared->initializer;
    *initializer = check_value(checker);
    if (!is_sound || has_failed(initializer))
        return false;
    if (declared->type)
        return require_type(checker, initializer, declared->type, "the initializer");
    if (name->kind != NODE_CONST && !concretize(checker, initializer))
        return false;
    declared->type = initializer->type;
    return true;
}

Operand check_const_declaration(Checker *checker) {
    Declared declared;
    if (!read_declared(checker, &declared) ||
        !require_phase(checker, &declared.initializer, PHASE_CONST, "the initializer of a 'const'"))
        return FAILED_OPERAND;
    return declared.initializer;
}

void check_assertion(Checker *checker) {
    Operand condition = check_value(checker);
    if (has_failed(&condition) || !require_phase(checker, &condition, PHASE_CONST, "an assertion") ||
        !require_type(checker, &condition, TYPE_BOOL, "an assertion"))
        return;
    if (is_zero(checker->pool, condition.value))
        error_at(checker, &condition, "this assertion is false");
}

// ---- Overrides ----

static bool check_override_id(Checker *checker, const Node *attribute, Override *override) {
    int64_t id = attribute_integer(checker, attribute, 0);
    if (id < 0 || id > UINT16_MAX)
        return id >= 0 && error_at_node(checker, attribute, "'@id' must be at most 65535");
    uint32_t *owner = map_value(checker->context, &checker->override_ids, (uint64_t)id);
    if (*owner) {
        error_at_node(checker, attribute, "another override already has '@id(%u)'", (unsigned)id);
        note_declaration(checker, *owner - 1);
        return false;
    }
    *owner = override->declaration + 1;
    override->id = (uint32_t)id;
    override->has_explicit_id = true;
    return true;
}

Operand check_override_declaration(Checker *checker, uint32_t declaration) {
    Module *module = checker->module;
    Attributes attributes;
    Declared declared;
    read_attributes(checker, &attributes, ATTRIBUTE(ID), "an override");
    Override override = {.declaration = declaration};
    if (attributes.present)
        check_override_id(checker, attribute_node(&attributes, ATTRIBUTE(ID)), &override);
    if (!read_declared(checker, &declared))
        return FAILED_OPERAND;
    if (!is_scalar(declared.type) || has_flags(checker->pool, declared.type, NOT_PLAIN)) {
        error_at_node(checker, declared.name, "an override must be a scalar, not '%s'",
                      type_text(checker, declared.type));
        return FAILED_OPERAND;
    }
    override.type = declared.type;
    override.initializer = declared.initializer.value;
    module->declarations.items[declaration].index = module->overrides.count;
    override.value = emit_override_code(checker, OP_OVERRIDE, declared.type, module->overrides.count, NULL, 0,
                                        declared.name->offset);
    PUSH(checker->context, module->overrides, override);
    return (Operand){
        .type = declared.type, .value = override.value, .kind = OPERAND_VALUE, .phase = PHASE_OVERRIDE};
}

// ---- Variables at module scope ----

static bool check_global_space(Checker *checker, Declared *declared) {
    const Node *name = declared->name;
    bool holds_buffers =
        is_resource_space(mode_space(declared->mode)) && !is_handle(checker->pool, declared->type);
    if (!declared->mode && !is_handle(checker->pool, declared->type))
        return error_at_node(
            checker, name,
            "a variable at module scope needs an address space, as in 'var<private>' or 'var<uniform>'");
    if (!declared->mode)
        declared->mode = pointer_mode(SPACE_HANDLE, ACCESS_READ);
    else if (mode_space(declared->mode) == SPACE_FUNCTION)
        return error_at_node(
            checker, name, "a variable at module scope cannot be in 'function' memory; write 'var<private>'");
    else if (!check_store_type(checker,
                               holds_buffers ? bound_type(checker->pool, declared->type) : declared->type,
                               declared->mode, HELD_BY_VARIABLE, name->offset))
        return false;
    if (declared->initializer.kind == OPERAND_NOTHING || mode_space(declared->mode) == SPACE_PRIVATE)
        return true;
    return error_at(checker, &declared->initializer, "a variable in '%s' memory cannot have an initializer",
                    space_name(mode_space(declared->mode)));
}

static void check_binding(Checker *checker, const Attributes *attributes, const Node *name, Global *global) {
    const Node *group = attribute_node(attributes, ATTRIBUTE(GROUP));
    const Node *binding = attribute_node(attributes, ATTRIBUTE(BINDING));
    bool is_resource = is_resource_space(global->space);
    if (!is_resource && (group || binding)) {
        error_at_node(checker, group ? group : binding,
                      "a variable in '%s' memory is not a resource, so it has no '@group' or '@binding'",
                      space_name(global->space));
    } else if (is_resource && group && binding) {
        int64_t numbers[] = {attribute_integer(checker, group, 0), 0};
        numbers[1] = attribute_integer(checker, binding, 0);
        global->point = (tinge_binding_point){(uint32_t)numbers[0], (uint32_t)numbers[1]};
        global->has_binding = numbers[0] >= 0 && numbers[1] >= 0;
    } else if (is_resource && !attributes->has_error) {
        error_at_node(checker, name, "the resource '%.*s' needs both '@group' and '@binding'",
                      NAME_ARGUMENTS(node_name(checker, name)));
    }
    const Node *attachment = attribute_node(attributes, ATTRIBUTE(INPUT_ATTACHMENT_INDEX));
    if (is_texture_among(checker->pool, global->type, KIND_BIT(INPUT_ATTACHMENT)) != (attachment != NULL))
        error_at_node(checker, attachment ? attachment : name,
                      "an 'input_attachment', and nothing else, needs '@input_attachment_index'");
    else if (attachment)
        global->attachment_index = (uint32_t)attribute_integer(checker, attachment, 0);
}

Operand check_global_declaration(Checker *checker, uint32_t declaration) {
    Module *module = checker->module;
    Attributes attributes;
    Declared declared;
    read_attributes(checker, &attributes,
                    ATTRIBUTE(GROUP) | ATTRIBUTE(BINDING) | ATTRIBUTE(INPUT_ATTACHMENT_INDEX), "a variable");
    if (!read_declared(checker, &declared) || !check_global_space(checker, &declared))
        return FAILED_OPERAND;
    Global global = {.declaration = declaration,
                     .type = declared.type,
                     .space = (uint8_t)mode_space(declared.mode),
                     .access = (uint8_t)mode_access(declared.mode),
                     .initializer = declared.initializer.value};
    check_binding(checker, &attributes, declared.name, &global);
    uint32_t index = module->globals.count;
    module->declarations.items[declaration].index = index;
    PUSH(checker->context, module->globals, global);
    PUSH(checker->context, checker->aliasing.last_accessors, (LastAccessors){0});
    return (Operand){.type = global.type,
                     .value = make_value(VALUE_GLOBAL, index),
                     .kind = global.space == SPACE_HANDLE ? OPERAND_VALUE : OPERAND_REFERENCE,
                     .phase = PHASE_RUNTIME,
                     .mode = declared.mode};
}
