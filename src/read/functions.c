// The parameters of functions, and calls. A combined sampler is passed as its parts, what a function only
// reads is passed by value, and a uniform input is passed on to the functions that need it.

#include "read/instructions.h"

static void add_handle_parameters(Reader *reader, SpirvEntity *parameter, Name name) {
    TypeId types[HANDLE_PART_COUNT];
    find_handle_types(reader, parameter, types);
    parameter->kind = ID_HANDLE;
    for (uint32_t part = 0; part < HANDLE_PART_COUNT; part++)
        parameter->handle[part] =
            types[part] ? add_named(reader, OP_PARAMETER, types[part], 0,
                                    handle_part_name(reader, name, types, (HandlePart)part), NO_VALUE)
                        : NO_VALUE;
}

// Of a parameter that is a pointer to data; 0 if it is passed by value.
static PointerMode mode_of_parameter(Reader *reader, const SpirvEntity *parameter) {
    uint32_t storage_class = word_in(reader, entity_in(reader, parameter->at, 1)->at, 2);
    Space space = space_of_class(storage_class);
    if (!is_own_space(space) && !is_shared_space(space))
        refuse_unwritable(reader, "a parameter of the storage class %s",
                          enumerant_name(reader, ENUM_CLASS, storage_class));
    return space == SPACE_FUNCTION && !(parameter->uses & USED_TO_WRITE)
               ? 0
               : pointer_mode(space, ACCESS_READ_WRITE);
}

static void add_parameter(Reader *reader, SpirvEntity *parameter) {
    reader->at = parameter->at;
    parameter->routine = reader->serial;
    Name name = identifier_from(reader, parameter->name);
    if (parameter->other->kind == ID_HANDLE_TYPE) {
        add_handle_parameters(reader, parameter, name);
        return;
    }
    parameter->type = type_of_entity(reader, parameter->other);
    if (!parameter->type)
        refuse_invalid(reader, "its type has no values");
    parameter->kind = parameter->root ? ID_VARIABLE : ID_VALUE;
    parameter->value = add_named(reader, OP_PARAMETER, parameter->type,
                                 parameter->root ? mode_of_parameter(reader, parameter) : 0, name, NO_VALUE);
}

static void finish_routine_text(Reader *reader, const WgslHead *head) {
    read_body(reader);
    reader->function->has_effects = arrange_routine(reader);
    write_wgsl_routine(reader->scribe, &reader->routine, head, reader->function->entity->at);
}

static WgslHead begin_function(Reader *reader, SpirvFunction *function, uint32_t index) {
    start_raw_code(reader);
    reader->function = function;
    reader->stage_frame = NULL;
    reader->at = function->entity->at;
    reader->routine.index = index;
    reader->routine.result = function->result = type_of_entity(reader, own_entity(reader, 1));
    if (function->result && has_flags(reader->pool, function->result, NOT_CONSTRUCTIBLE))
        refuse_invalid(reader, "its result's type has no values");
    return (WgslHead){.unchecked = repairs_at(reader, reader->at) & REPAIR_COLLECTIVES};
}

void read_function(Reader *reader, SpirvFunction *function) {
    WgslHead head = begin_function(reader, function, function->routine);
    for (uint32_t i = function->parameters.first; i < function->parameters.end; i++)
        add_parameter(reader, reader->parameters.items[i]);
    for (uint32_t inputs = function->passed_inputs; inputs; inputs &= inputs - 1) {
        Home *home = reader->passed_inputs[trailing_zeros(inputs)]->homes;
        home->pointer = add_named(reader, OP_PARAMETER, home->type, 0, home->name, NO_VALUE);
        home->routine = reader->serial;
    }
    finish_routine_text(reader, &head);
}

void read_entry_point(Reader *reader, uint32_t index) {
    const SpirvEntry *entry = &reader->entries.items[index];
    WgslHead head = begin_function(reader, entry->function, index);
    if (entry->function->result || entry->function->parameters.end > entry->function->parameters.first)
        refuse_invalid(reader, "an entry point has no parameters and no result");
    begin_stage(reader, entry, &head);
    start_private_variables(reader);
    finish_routine_text(reader, &head);
}

// ---- Calls ----

static void gather_handle(Reader *reader, const SpirvEntity *parameter, const Value *handle) {
    TypeId types[HANDLE_PART_COUNT];
    find_handle_types(reader, parameter, types);
    for (uint32_t part = 0; part < HANDLE_PART_COUNT; part++) {
        if (!types[part])
            continue;
        if (!handle[part] || raw_type(reader, handle[part]) != types[part])
            refuse_unwritable(reader, "a function that takes images which differ in their depth or access");
        gather_part(reader, handle[part]);
    }
}

static Value pointer_argument(Reader *reader, const SpirvEntity *parameter, Place place) {
    if (place.type != parameter->type || place.homes)
        refuse_invalid(reader, "an argument does not have the type of its parameter");
    Value root = raw_root(reader, place.pointer);
    PointerMode before = raw_inst(reader, root)->mode;
    Value argument = place.pointer;
    if (!mode_of_parameter(reader, parameter))
        argument = load_place(reader, place);
    else if (place.layout)
        refuse_unwritable(reader, "an argument that points to atomics or to a special layout");
    else if (root == reader->followed)
        reader->followed = NO_VALUE;
    if (raw_inst(reader, root)->op == OP_VARIABLE)
        raw_inst(reader, root)->mode = before | IS_LOADED;
    return argument;
}

// What is passed by value would no longer see what the callee writes through another pointer.
static void refuse_aliases(Reader *reader, const SpirvFunction *callee) {
    SpirvEntity *const *parameters = reader->parameters.items + callee->parameters.first;
    uint32_t count = callee->parameters.end - callee->parameters.first;
    for (uint32_t i = 0; i < count; i++) {
        const SpirvEntity *root = own_entity(reader, 4 + i)->root;
        if (parameters[i]->kind != ID_VARIABLE || !(parameters[i]->uses & USED_TO_WRITE))
            continue;
        spend_on_reading(reader, count);
        for (uint32_t j = 0; j < count; j++)
            if (j != i && own_entity(reader, 4 + j)->root == root && parameters[j]->uses)
                refuse_unwritable(reader, "a call whose arguments point into one variable, which it writes");
    }
}

Value read_call(Reader *reader) {
    const SpirvFunction *callee = own_entity(reader, 3)->function;
    uint32_t base = reader->parts.count;
    for (uint32_t i = 0; i < callee->parameters.end - callee->parameters.first; i++) {
        const SpirvEntity *parameter = reader->parameters.items[callee->parameters.first + i];
        if (parameter->kind == ID_HANDLE) {
            gather_handle(reader, parameter, own_handle(reader, 4 + i));
            continue;
        }
        Value argument =
            parameter->root ? pointer_argument(reader, parameter, place_of(reader, own_entity(reader, 4 + i)))
                            : as_type(reader, own_value(reader, 4 + i), parameter->type);
        gather_part(reader, argument);
    }
    if (callee->parameters.end > callee->parameters.first)
        refuse_aliases(reader, callee);
    for (uint32_t inputs = callee->passed_inputs; inputs; inputs &= inputs - 1) {
        Value input = load_place(reader, place_of(reader, reader->passed_inputs[trailing_zeros(inputs)]));
        gather_part(reader, input);
    }
    uint32_t count = reader->parts.count - base;
    reader->parts.count = base;
    Value call = add_inst(reader, OP_CALL, callee->result, callee->routine,
                          count ? reader->parts.items + base : NULL, count);
    raw_inst(reader, call)->has_effects = callee->has_effects;
    return callee->result ? call : NO_VALUE;
}
