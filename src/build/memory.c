// Loads and stores. Memory always holds the truth; each variable's cell caches what is known of it, so that
// most loads are never made. A variable that is then never read goes with the dead code, stores and all.
//
// WGSL forbids aliasing, so a write through one variable or parameter cannot change what another holds.

#include "build/operations.h"
#include "build/ranges.h"

enum { LARGEST_TRACKED_BY_PARTS = 512, SHARED_CELL = 0 };

// ---- Cells ----

static uint32_t add_cell(Builder *builder, uint32_t last_write) {
    Memory *memory = &builder->memory;
    Cell *cell = APPEND(builder->context, memory->cells);
    *cell =
        (Cell){.version = ++memory->last_version, .refreshed = next_index(builder), .last_write = last_write};
    return memory->cells.count - 1;
}

void start_memory(Builder *builder) {
    builder->memory.cells.count = 0;
    builder->memory.private_epoch++;
    add_cell(builder, UNKNOWN_WRITES);
}

static void forget(Builder *builder, Cell *cell) {
    cell->known = NO_VALUE;
    cell->version = ++builder->memory.last_version;
    cell->refreshed = next_index(builder);
    cell->unread_store = 0;
}

// A later pass of a loop sees the writes of an earlier one, which are not built yet.
static NOINLINE void enter_loops(Builder *builder, Cell *cell) {
    const Frame *loop = innermost_loop(&builder->nesting);
    while (loop->outer_loop && builder->nesting.frames.items[loop->outer_loop - 1].start >= cell->refreshed) {
        spend_work(builder->context, 1, "the analysis of loops");
        loop = &builder->nesting.frames.items[loop->outer_loop - 1];
    }
    if (cell->last_write < loop->source_start)
        cell->refreshed = next_index(builder); // no loop from here on writes to it
    else if (builder->position >= cell->stable_until)
        forget(builder, cell);
}

static inline Cell *refresh(Builder *builder, Cell *cell) {
    if (builder->nesting.loop && cell->refreshed <= innermost_loop(&builder->nesting)->start)
        enter_loops(builder, cell);
    return cell;
}

static Cell *cell_of(Builder *builder, Value root) {
    if (tag_of(root) == VALUE_INSTRUCTION)
        return refresh(builder, &builder->memory.cells.items[inst_at(builder, root)->local]);
    GlobalPointer *global = &builder->globals.items[index_of(root)];
    if (!is_own_memory(global->mode))
        return refresh(builder, &builder->memory.cells.items[SHARED_CELL]);
    if (global->cell.epoch != builder->memory.private_epoch) {
        global->cell = (Cell){.last_write = UNKNOWN_WRITES, .epoch = builder->memory.private_epoch};
        forget(builder, &global->cell);
    }
    return refresh(builder, &global->cell);
}

static inline Value known_in(const Builder *builder, const Cell *cell) {
    return dominates(&builder->nesting, cell->known_at) ? cell->known : NO_VALUE;
}

static inline void remember(const Builder *builder, Cell *cell, Value value) {
    cell->known = value;
    cell->known_at = stamp_at(&builder->nesting, next_index(builder) - 1);
}

INTERNAL_INLINE Value known_contents(Builder *builder, Value variable) {
    return known_in(builder, cell_of(builder, variable));
}

bool was_read(const Builder *builder, Value variable) {
    return builder->memory.cells.items[inst_at(builder, variable)->local].was_read;
}

void note_stable_until(Builder *builder, Value variable, uint32_t position) {
    cell_of(builder, variable)->stable_until = position;
}

void forget_shared_memory(Builder *builder) {
    forget(builder, &builder->memory.cells.items[SHARED_CELL]);
}

void note_pointer_argument(Builder *builder, Value pointer, bool is_written) {
    if (is_read_only_mode(mode_of(builder, pointer)))
        return;
    Cell *cell = cell_of(builder, root_behind(builder, pointer));
    cell->was_read = true;
    if (is_written)
        forget(builder, cell);
}

void note_call(Builder *builder, uint32_t effects) {
    if (effects & (WRITES_PRIVATE | DISCARDS))
        builder->memory.private_epoch++;
    if (effects & (WRITES_WORKGROUP | WRITES_RESOURCES))
        forget_shared_memory(builder);
    builder->nesting.run++;
}

// ---- Variables ----

static Value add_root(Builder *builder, Op op, TypeId type, PointerMode mode, uint32_t last_write) {
    Value root = append(builder, op, type, 0, NULL, 0);
    Inst *inst = inst_at(builder, root);
    inst->mode = mode;
    inst->root = root;
    inst->local = is_own_memory(mode) ? add_cell(builder, last_write) : SHARED_CELL;
    return root;
}

Value add_pointer_parameter(Builder *builder, TypeId type, PointerMode mode, uint32_t last_write) {
    return add_root(builder, OP_PARAMETER, type, mode, last_write);
}

static void initialize(Builder *builder, Value variable, Value initial) {
    Inst *inst = inst_at(builder, variable);
    inst->operands[inst->count++] = initial;
    remember(builder, &LAST(builder->memory.cells), initial);
}

Value add_variable(Builder *builder, TypeId type, Value initial, uint32_t last_write) {
    Value variable =
        add_root(builder, OP_VARIABLE, type, pointer_mode(SPACE_FUNCTION, ACCESS_READ_WRITE), last_write);
    PUSH(builder->context, builder->routine.variables, index_of(variable));
    // A variable is set up once for each call, which in a loop is not enough.
    if (is_constant(initial) ? !builder->nesting.loop || !last_write || builder->target->keeps_variables
                             : initial && builder->target->keeps_variables)
        initialize(builder, variable, initial);
    else if (initial)
        store(builder, variable, initial);
    return variable;
}

Value add_early_variable(Builder *builder, Value constant) {
    Value variable = add_variable(builder, type_of(builder, constant), NO_VALUE, UNKNOWN_WRITES);
    initialize(builder, variable, constant);
    LAST(builder->memory.cells).known_at = LAST(builder->memory.cells).refreshed = 0;
    return variable;
}

// ---- Loads ----

// The number of the part that a step leads to, or UINT32_MAX if it is only known at run time.
static uint32_t constant_step(const Builder *builder, const Inst *step) {
    return step->op == OP_MEMBER            ? step->part
           : is_constant(step->operands[1]) ? bound_of(builder, step->operands[1])
                                            : UINT32_MAX;
}

INTERNAL_INLINE bool is_component_pointer(const Builder *builder, Value pointer) {
    return is_result_of(builder, pointer, OP_ELEMENT) &&
           is_vector(type_of(builder, inst_at(builder, pointer)->operands[0]));
}

// One load of a vector serves all its components.
Value load_through_vector(Builder *builder, Value component_pointer) {
    Inst step = *inst_at(builder, component_pointer);
    Value operands[] = {load(builder, step.operands[0]), step.operands[1]};
    uint32_t index = constant_step(builder, &step);
    return index == UINT32_MAX ? build(builder, OP_INDEX, step.type, 0, operands, 2)
                               : build(builder, OP_EXTRACT, step.type, index, operands, 1);
}

Value load_directly(Builder *builder, Value pointer) {
    uint32_t version = 0;
    if (!is_read_only_mode(mode_of(builder, pointer))) {
        Cell *cell = cell_of(builder, root_behind(builder, pointer));
        cell->was_read = true;
        cell->unread_store = 0;
        version = cell->version;
    }
    TypeId type = tag_of(pointer) == VALUE_GLOBAL ? builder->program->variables.items[index_of(pointer)].type
                                                  : inst_at(builder, pointer)->type;
    return reuse_or_append(builder, OP_LOAD, type, version, &pointer, 1);
}

// What a pointer points to, given all of its root's contents; NO_VALUE if that takes a run-time index.
static Value part_of_known(Builder *builder, Value pointer, Value root, Value contents) {
    if (pointer == root)
        return contents;
    spend_on_step(builder->context, 8);
    Inst step = *inst_at(builder, pointer);
    uint32_t index = constant_step(builder, &step);
    Value whole = index == UINT32_MAX ? NO_VALUE : part_of_known(builder, step.operands[0], root, contents);
    return whole ? build(builder, OP_EXTRACT, step.type, index, &whole, 1) : NO_VALUE;
}

// What is known serves only to bound the result.
static Value load_anew(Builder *builder, Value pointer) {
    Value loaded = load_directly(builder, pointer);
    if (pointer != root_behind(builder, pointer) ||
        !has_components_among(type_of(builder, loaded), INTEGERS_32))
        return loaded;
    Cell *cell = cell_of(builder, pointer);
    if (known_in(builder, cell))
        inst_at(builder, loaded)->bound = bound_of(builder, cell->known);
    else
        remember(builder, cell, loaded);
    return loaded;
}

Value load(Builder *builder, Value pointer) {
    PointerMode mode = mode_of(builder, pointer);
    if (!is_own_memory(mode) || is_read_only_mode(mode))
        return load_directly(builder, pointer);
    if (builder->target->keeps_variables)
        return load_anew(builder, pointer);
    Value root = root_behind(builder, pointer);
    Value known = known_contents(builder, root);
    if (pointer == root) {
        if (!known) {
            known = load_directly(builder, pointer);
            remember(builder, cell_of(builder, root), known);
        }
        return known;
    }
    if (is_component_pointer(builder, pointer))
        return load_through_vector(builder, pointer);
    Value part = known ? part_of_known(builder, pointer, root, known) : NO_VALUE;
    return part ? part : load_directly(builder, pointer);
}

// ---- Stores ----

// The root's contents after a store to a part of it; NO_VALUE if that takes a run-time index.
static Value replace_in_known(Builder *builder, Value pointer, Value root, Value contents, Value value) {
    while (value && pointer != root) {
        Inst step = *inst_at(builder, pointer);
        uint32_t index = constant_step(builder, &step);
        pointer = step.operands[0];
        Value whole = index == UINT32_MAX ? NO_VALUE : part_of_known(builder, pointer, root, contents);
        value = whole ? build(builder, OP_INSERT, type_of(builder, whole), index, (Value[]){whole, value}, 2)
                      : NO_VALUE;
    }
    return value;
}

void store_directly(Builder *builder, Value pointer, Value value) {
    append(builder, OP_STORE, TYPE_VOID, 0, (Value[]){pointer, value}, 2);
    forget(builder, cell_of(builder, root_behind(builder, pointer)));
}

void store(Builder *builder, Value pointer, Value value) {
    if (!is_own_memory(mode_of(builder, pointer))) {
        store_directly(builder, pointer, value);
        return;
    }
    Value root = root_behind(builder, pointer);
    Cell *cell = cell_of(builder, root);
    if (builder->target->keeps_variables) {
        // `a = a` does nothing, and DXC never ends on it if that is an array.
        if (instruction_index(value) == next_index(builder) - 1 && is_result_of(builder, value, OP_LOAD) &&
            inst_at(builder, value)->operands[0] == pointer)
            return;
        store_directly(builder, pointer, value);
        remember(builder, cell, pointer == root ? value : NO_VALUE);
        return;
    }
    Value contents = known_in(builder, cell);
    uint32_t unread_store = cell->store_run == builder->nesting.run ? cell->unread_store : 0;
    if (pointer == root) {
        if (contents == value)
            return;
        if (unread_store)
            builder->routine.code.insts.items[unread_store].op = OP_REMOVED;
        unread_store = next_index(builder);
        contents = value;
    } else if (contents) {
        bool is_small = type_at(builder->pool, type_of(builder, root))->size <= LARGEST_TRACKED_BY_PARTS;
        contents = is_small ? replace_in_known(builder, pointer, root, contents, value) : NO_VALUE;
    }
    append(builder, OP_STORE, TYPE_VOID, 0, (Value[]){pointer, value}, 2);
    forget(builder, cell);
    remember(builder, cell, contents);
    cell->unread_store = unread_store;
    cell->store_run = builder->nesting.run;
}
