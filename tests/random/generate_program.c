// Types, module-scope declarations and functions.

#include "generator.h"

enum { MAX_TYPE_CELLS = 16, HELPER_COST = 25, ENTRY_POINT_COST = 130 };

static void add_type(Generator *generator, const Type *type) {
    if (type->cells <= MAX_TYPE_CELLS)
        *APPEND(generator->types, generator->type_count) = type;
}

static const Type *choose_part(Generator *generator, uint32_t cell_limit, bool is_for_buffer) {
    for (;;) {
        const Type *type = random_type(generator);
        if (type->cells <= cell_limit && !(is_for_buffer && type->holds_bool))
            return type;
    }
}

static const Type *generate_struct(Generator *generator, uint32_t count, uint32_t cell_limit,
                                   bool is_for_buffer) {
    const Type *members[MAX_MEMBERS];
    for (uint32_t i = 0; i < count; i++) {
        members[i] = choose_part(generator, cell_limit - (count - 1 - i), is_for_buffer);
        cell_limit -= members[i]->cells;
    }
    Program *program = generator->program;
    const Type *type = struct_type(scratch_text("S%zu", program->struct_count), members, count);
    *APPEND(program->structs, program->struct_count) = type;
    return type;
}

static void generate_types(Generator *generator) {
    static const Scalar scalars[] = {U32, I32, F32, U32, I32, F32, BOOL};
    add_type(generator, vector_type(BOOL, 1));
    for (int i = 0; i < 2; i++) {
        Scalar scalar = scalars[below(generator, COUNT(scalars))];
        add_type(generator, vector_type(scalar, 1));
        add_type(generator, vector_type(scalar, 2 + below(generator, 3)));
    }
    if (chance(generator, 25)) {
        uint32_t columns = 2 + below(generator, 3);
        const Type *matrix = matrix_type(columns, 2 + below(generator, 2));
        add_type(generator, matrix);
        add_type(generator, matrix->element);
        add_type(generator, vector_type(F32, 1));
    }
    for (int i = 0; i < 3; i++) {
        uint32_t count = 1 + below(generator, 4);
        if (i > 0 && chance(generator, 55))
            add_type(generator, generate_struct(generator, count, MAX_TYPE_CELLS, false));
        else
            add_type(generator, array_type(choose_part(generator, MAX_TYPE_CELLS / (count + 1), false),
                                           count + 1, false));
    }
}

static Variable *add_global(Generator *generator, VariableKind kind, const Type *type, Space space) {
    Program *program = generator->program;
    Variable *global = new_variable(generator, kind, type, space);
    if (kind == VAR)
        global->global_bit = 1U << program->global_count;
    if (space >= STORAGE)
        global->input = random_value(generator, type);
    *APPEND(program->globals, program->global_count) = global;
    return global;
}

static void generate_initializer(Generator *generator, Variable *global, Stage stage) {
    // SPIR-V can compute little from specialisation constants at module scope.
    generator->latest_stage = generator->program->keeps_overrides ? CONST_STAGE : stage;
    global->initializer = generate_expression(generator, global->type, (int)below(generator, 3));
}

static void generate_constants(Generator *generator) {
    for (uint32_t i = below(generator, 3); i > 0; i--) {
        Variable *constant = add_global(generator, CONST, random_type(generator), FUNCTION);
        generate_initializer(generator, constant, CONST_STAGE);
        bring_into_scope(generator, constant);
    }
    for (uint32_t i = below(generator, 3); i > 0; i--) {
        Variable *override =
            add_global(generator, OVERRIDE, vector_type(random_type(generator)->scalar, 1), FUNCTION);
        if (chance(generator, 60))
            generate_initializer(generator, override, OVERRIDE_STAGE);
        if (!override->initializer || chance(generator, 40))
            override->input = random_value(generator, override->type);
        bring_into_scope(generator, override);
    }
}

static void generate_variables(Generator *generator) {
    for (uint32_t i = 1 + below(generator, 3); i > 0; i--) {
        Space space = chance(generator, 75) ? PRIVATE : WORKGROUP;
        Variable *variable = add_global(generator, VAR, random_type(generator), space);
        if (space == PRIVATE && chance(generator, 60))
            generate_initializer(generator, variable, OVERRIDE_STAGE);
        bring_into_scope(generator, variable);
    }
    bring_into_scope(generator, add_global(generator, VAR, generate_struct(generator, 5, 24, true), UNIFORM));
    const Type *stored = chance(generator, 60) ? generate_struct(generator, 3, 12, true)
                                               : array_type(choose_part(generator, 6, true), 3, true);
    bring_into_scope(generator, add_global(generator, VAR, stored, STORAGE));
}

// Random code never names these: only the statements made for them do.
static void add_instruments(Generator *generator) {
    const Type *u32 = vector_type(U32, 1);
    Variable *checksum = add_global(generator, VAR, u32, PRIVATE);
    Variable *report = add_global(generator, VAR, u32, STORAGE);
    Variable *sink = add_global(generator, VAR, u32, STORAGE);
    Variable *target = add_global(generator, VAR, array_type(u32, 1 + below(generator, 8), false), PRIVATE);
    checksum->name = "checksum";
    report->name = "report";
    sink->name = "stray_sink";
    target->name = "stray_target";
    sink->is_unpredictable = true;
    generator->checksum = checksum;
    generator->report = report;
    generator->sink = sink;
    generator->target = target;
}

// A pointer into a global takes the type of a part of one, so that calls can find an argument.
static Variable *generate_parameter(Generator *generator) {
    const Type *any = generator->types[below(generator, generator->type_count)];
    if (any->shape > VECTOR) // copied if it holds a matrix, or is indexed
        return new_variable(generator, LET, any, FUNCTION);
    if (chance(generator, 35))
        return new_variable(generator, LET, random_type(generator), FUNCTION);
    const Variable *global = generator->variables[below(generator, generator->scope.variable_count)];
    Variable *pointer;
    if (global->global_bit && chance(generator, 50)) {
        const Type *type = global->type;
        while (type->is_runtime_sized || (type->shape > VECTOR && chance(generator, 60)))
            type = part_type(type, below(generator, type->count));
        pointer = new_variable(generator, POINTER, type, global->space);
    } else {
        pointer = new_variable(generator, POINTER, random_type(generator), FUNCTION);
    }
    pointer->is_writable &= chance(generator, 75);
    return pointer;
}

static void observe_variables(Generator *generator, uint32_t percent) {
    for (size_t i = 0; i < generator->scope.variable_count; i++) {
        const Variable *variable = generator->variables[i];
        bool may_have_changed = variable->kind >= LET && variable->space < STORAGE;
        for (uint32_t cell = 0; may_have_changed && cell < variable->type->cells && cell < 3; cell++)
            if (chance(generator, percent))
                observe(generator, make_name(generator, variable));
    }
}

// A function that leaves alone the global that its pointer may point into can always be called.
static void hide_pointed_to_globals(Generator *generator, const Function *function) {
    size_t kept = 0;
    for (size_t i = 0; i < generator->scope.variable_count; i++) {
        Variable *variable = generator->variables[i];
        bool is_hidden = false;
        for (size_t j = 0; j < function->parameter_count; j++) {
            const Variable *parameter = function->parameters[j];
            is_hidden |= variable->global_bit && variable->is_writable &&
                         variable->space == parameter->space &&
                         holds_type(variable->type, parameter->type, false);
        }
        if (!is_hidden)
            generator->variables[kept++] = variable;
    }
    generator->scope.variable_count = kept;
}

static void write_through_parameters(Generator *generator) {
    const Function *function = generator->function;
    for (size_t i = 0; i < function->parameter_count; i++) {
        if (!function->parameters[i]->is_writable || chance(generator, 30))
            continue;
        const Expression *target = make_name(generator, function->parameters[i]);
        const Type *part = target->type;
        while (part->shape != SCALAR && chance(generator, 60))
            part = part_type(part, below(generator, part->count));
        generate_assignment(generator, descend_to(generator, target, part, true, 1));
    }
}

static void generate_function(Generator *generator, bool is_entry_point) {
    Program *program = generator->program;
    Function *function = generator->function = scratch(sizeof *function);
    function->name = scratch_text("fn%zu", program->function_count);
    generator->is_entry_point = is_entry_point;
    generator->cost_limit = (is_entry_point ? ENTRY_POINT_COST : HELPER_COST) * generator->scale;
    generator->latest_stage = RUN_STAGE;
    generator->scope.may_return = true;
    if (!is_entry_point) {
        function->result = chance(generator, 75) ? random_type(generator) : NULL;
        function->parameter_count = below(generator, COUNT(function->parameters) + 1);
    }
    for (size_t i = 0; i < function->parameter_count; i++)
        function->parameters[i] = generate_parameter(generator);
    hide_pointed_to_globals(generator, function);
    for (size_t i = 0; i < function->parameter_count; i++)
        bring_into_scope(generator, function->parameters[i]);

    enter_block(generator, &function->body);
    for (int i = 0; is_entry_point && i < 3; i++)
        generate_declaration(generator);
    generate_statements(generator, is_entry_point ? 100 : below(generator, 6));
    write_through_parameters(generator);
    if (is_entry_point) {
        observe_variables(generator, 60);
        add_report(generator);
    } else if (function->result) {
        add_statement(generator, (Statement){.kind = RETURN,
                                             .value = generate_expression(generator, function->result, 1)});
    }
    *APPEND(program->functions, program->function_count) = function;
}

static Program *generate_candidate(uint64_t *random_state, bool favors_temporaries) {
    Generator *generator = scratch(sizeof *generator);
    generator->random_state = *random_state;
    generator->program = scratch(sizeof(Program));
    generator->program->keeps_overrides = chance(generator, 20);
    generator->favors_returns = chance(generator, 30);
    generator->favors_temporaries = favors_temporaries;
    generator->scale = generator->favors_returns || chance(generator, 15) ? 3 : 1;
    generate_types(generator);
    generate_constants(generator);
    generate_variables(generator);
    add_instruments(generator);
    uint32_t helper_count = generator->favors_returns ? 3 : below(generator, 4);
    for (uint32_t i = 0; i <= helper_count; i++) {
        Generator within_function = *generator;
        generate_function(&within_function, i == helper_count);
        generator->random_state = within_function.random_state;
    }
    *random_state = generator->random_state;
    return generator->program;
}

Program *generate_program(uint64_t seed) {
    // Far apart, so that the sequences of neighbouring seeds do not overlap.
    uint64_t random_state = seed << 32;
    for (;;) {
        Program *program = generate_candidate(&random_state, seed >= FIRST_SEED_WITH_TEMPORARIES);
        if (interpret(program))
            return program;
    }
}
