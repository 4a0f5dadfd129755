#include "compare.h"

#include <string.h>

#include "../run/backend/trip.h"
#include "../run/support.h"

enum { PADDING_BYTE = 0xa5, MAX_GLOBALS = COUNT(((Program *)NULL)->globals) };

static bool is_buffer(const Variable *global) {
    return global->kind == VAR && global->input;
}

static Bytes lay_out(const Type *type, const Cell *cells) {
    Bytes bytes = {scratch(type->size), type->size};
    memset(bytes.data, PADDING_BYTE, bytes.size);
    for (uint32_t i = 0; i < type->cells; i++)
        memcpy(bytes.data + cell_layout(type, i).offset, &cells[i], sizeof(Cell));
    return bytes;
}

// Padding is compared too. WGSL leaves the sign of a float's zero open.
static const char *compare_buffer(const Variable *buffer, Bytes actual) {
    const Type *type = buffer->type;
    Bytes expected = lay_out(type, buffer->cells);
    const Cell *wanted = (const void *)expected.data;
    Cell *found = (void *)actual.data;
    for (uint32_t i = 0; i < type->cells; i++) {
        CellLayout layout = cell_layout(type, i);
        size_t word = layout.offset / sizeof(Cell);
        if (layout.scalar == F32 && found[word].f == wanted[word].f)
            found[word] = wanted[word];
    }
    for (size_t word = 0; word < type->size / sizeof(Cell); word++)
        if (found[word].u != wanted[word].u)
            return scratch_text("word %zu of '%s' is %#x, not %#x", word, buffer->name, found[word].u,
                                wanted[word].u);
    return NULL;
}

// Gives the overrides their values, as specialisation constants or at compile time.
static tinge_spirv_options choose_options(const Program *program, const Backend *backend, tinge_driver driver,
                                          VkSpecializationInfo *specialization) {
    tinge_override_value *values = scratch(MAX_GLOBALS * sizeof *values);
    tinge_spirv_options options = {
        .overrides = values, .driver = driver, .spec_constants = program->keeps_overrides && !backend->text};
    VkSpecializationMapEntry *entries = scratch(MAX_GLOBALS * sizeof *entries);
    Cell *cells = scratch(MAX_GLOBALS * sizeof *cells);
    *specialization = (VkSpecializationInfo){0, entries, MAX_GLOBALS * sizeof *cells, cells};
    for (uint32_t id = 0; id < program->global_count; id++) {
        const Variable *global = program->globals[id];
        if (global->kind != OVERRIDE || !global->input)
            continue;
        cells[id] = global->input->cells[0];
        entries[specialization->mapEntryCount++] =
            (VkSpecializationMapEntry){id, id * sizeof(Cell), sizeof(Cell)};
        if (!options.spec_constants)
            values[options.override_count++] =
                (tinge_override_value){scratch_text("%u", id), number_of(global->type->scalar, cells[id])};
    }
    return options;
}

static Fault run_and_compare(Backend *backend, const Program *program, Pass *pass) {
    const char *obstacle = pass->obstacle ? pass->obstacle : backend->begin(backend);
    if (obstacle)
        return (Fault){BAD_OUTPUT, obstacle};
    Resources *resources = scratch(sizeof *resources);
    for (size_t i = 0; i < program->global_count; i++) {
        const Variable *global = program->globals[i];
        if (is_buffer(global))
            backend->create_buffer(backend, add_resource(resources, global->name),
                                   lay_out(global->type, global->input->cells));
    }
    pass->resources = resources;
    uint32_t undefined = dispatch_on(backend, pass, (VkExtent3D){1, 1, 1});
    const char *objection = backend->take_complaint();
    if (objection)
        return (Fault){BAD_OUTPUT, objection};
    if (undefined)
        return (Fault){UNDEFINED_OPERATION,
                       scratch_text("undefined operations ran: %s", describe_undefined(undefined))};
    for (size_t i = 0; i < program->global_count; i++) {
        const Variable *global = program->globals[i];
        if (!is_buffer(global) || global->is_unpredictable)
            continue;
        const char *difference = compare_buffer(global, find_resource(resources, global->name)->bytes);
        if (difference)
            return (Fault){WRONG_VALUE, difference};
    }
    return (Fault){NO_FAULT, NULL};
}

Fault find_fault(Backend *backend, const Program *program, tinge_driver driver) {
    Pass pass = {.name = "a random program", .vendor_id = driver.vendor_id, .is_sanitized = true};
    Departure departure = {print_program(program), &(tinge_check_options){.file_name = pass.name},
                           choose_options(program, backend, driver, &pass.specialization)};
    Arrival arrival = compile_by_trip(backend, &departure);
    const char *complaint =
        arrival.complaint ? arrival.complaint : append_shader(&pass, arrival.output, "main");
    if (!complaint)
        complaint = backend->load(backend, &pass);
    Fault fault = complaint ? (Fault){BAD_OUTPUT, complaint} : run_and_compare(backend, program, &pass);
    backend->release(backend);
    tinge_output_free(arrival.output);
    return fault;
}
