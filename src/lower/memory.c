// Loads and stores. Memory always holds the truth; each variable's cell caches what is known of it, so that
// most loads are never made. A variable that is then never read goes with the dead code, stores and all.
//
// WGSL forbids aliasing, so a write through one variable or parameter cannot change what another holds.

#include "lower/lowerer.h"

enum { LARGEST_TRACKED_BY_PARTS = 512 };

static bool is_own_memory(uint32_t mode) {
    return (mode & MODE_SPACE) <= SPACE_PRIVATE;
}

// ---- Cells ----

void forget(Lowerer *lowerer, Cell *cell) {
    cell->known = NO_VALUE;
    cell->version = ++lowerer->last_version;
    cell->refreshed = next_index(lowerer);
    cell->unread_store = 0;
}

// A later pass of a loop sees the writes of an earlier one, which are not built yet.
static NOINLINE void enter_loops(Lowerer *lowerer, Cell *cell) {
    const Frame *loop = &lowerer->frames.items[lowerer->loop - 1];
    while (loop->outer_loop && lowerer->frames.items[loop->outer_loop - 1].start >= cell->refreshed) {
        spend_work(lowerer->context, 1, "the analysis of loops");
        loop = &lowerer->frames.items[loop->outer_loop - 1];
    }
    if (cell->last_write < loop->source_start)
        cell->refreshed = next_index(lowerer); // no loop from here on writes to it
    else if (lowerer->position >= cell->stable_until)
        forget(lowerer, cell);
}

static inline Cell *refresh(Lowerer *lowerer, Cell *cell) {
    if (lowerer->loop && cell->refreshed <= lowerer->frames.items[lowerer->loop - 1].start)
        enter_loops(lowerer, cell);
    return cell;
}

Cell *cell_of(Lowerer *lowerer, Value root) {
    if (tag_of(root) == VALUE_INSTRUCTION)
        return refresh(lowerer, &lowerer->cells.items[inst_at(lowerer, root)->extra]);
    GlobalState *global = &lowerer->globals.items[index_of(root)];
    if (!is_own_memory(global->mode))
        return refresh(lowerer, &lowerer->shared);
    if (global->cell.epoch != lowerer->private_epoch) {
        global->cell = (Cell){.last_write = UINT32_MAX, .epoch = lowerer->private_epoch};
        forget(lowerer, &global->cell);
    }
    return refresh(lowerer, &global->cell);
}

static inline Value known_in(const Lowerer *lowerer, const Cell *cell) {
    return dominates(lowerer, cell->known_at) ? cell->known : NO_VALUE;
}

static inline void remember(const Lowerer *lowerer, Cell *cell, Value value) {
    cell->known = value;
    cell->known_at = stamp_at(lowerer, next_index(lowerer) - 1);
}

Value known_contents(Lowerer *lowerer, Value root) {
    return known_in(lowerer, cell_of(lowerer, root));
}

// ---- Variables ----

Value add_root(Lowerer *lowerer, Op op, TypeId type, uint32_t mode, uint32_t last_write) {
    Value root = append(lowerer, op, type, lowerer->cells.count, NULL, 0);
    inst_at(lowerer, root)->mode = (uint8_t)mode;
    inst_at(lowerer, root)->root = root;
    Cell *cell = APPEND(lowerer->context, lowerer->cells);
    *cell = (Cell){
        .version = ++lowerer->last_version, .refreshed = next_index(lowerer), .last_write = last_write};
    if (op == OP_VARIABLE)
        PUSH(lowerer->context, lowerer->routine.variables, index_of(root));
    return root;
}

static void initialize(Lowerer *lowerer, Value variable, Value constant) {
    Inst *inst = inst_at(lowerer, variable);
    inst->operands[inst->count++] = constant;
    remember(lowerer, &LAST(lowerer->cells), constant);
}

Value add_variable(Lowerer *lowerer, TypeId type, Value initial, uint32_t last_write) {
    Value variable =
        add_root(lowerer, OP_VARIABLE, type, pointer_mode(SPACE_FUNCTION, ACCESS_READ_WRITE), last_write);
    // A variable is set up once for each call, which in a loop is not enough.
    if (is_constant(initial) && (!lowerer->loop || !last_write))
        initialize(lowerer, variable, initial);
    else if (initial)
        store(lowerer, variable, initial);
    return variable;
}

// ---- Loads ----

// The number of the part that a step leads to, or UINT32_MAX if it is only known at run time.
static uint32_t constant_step(const Lowerer *lowerer, const Inst *step) {
    return step->op == OP_MEMBER            ? step->extra
           : is_constant(step->operands[1]) ? bound_of(lowerer, step->operands[1])
                                            : UINT32_MAX;
}

static bool is_component_pointer(const Lowerer *lowerer, Value pointer) {
    return op_of(lowerer, pointer) == OP_ELEMENT &&
           is_vector(type_of(lowerer, inst_at(lowerer, pointer)->operands[0]));
}

// One load of a vector serves all its components.
static Value load_through_vector(Lowerer *lowerer, Value pointer) {
    Inst step = *inst_at(lowerer, pointer);
    Value operands[] = {load(lowerer, step.operands[0]), step.operands[1]};
    uint32_t index = constant_step(lowerer, &step);
    return index == UINT32_MAX ? build(lowerer, OP_INDEX, step.type, 0, operands, 2)
                               : build(lowerer, OP_EXTRACT, step.type, index, operands, 1);
}

Value load_directly(Lowerer *lowerer, Value pointer) {
    // Some drivers get a single component of a uniform vector wrong.
    if ((mode_of(lowerer, pointer) & MODE_SPACE) == SPACE_UNIFORM && is_component_pointer(lowerer, pointer))
        return load_through_vector(lowerer, pointer);
    uint32_t version = 0;
    if (!(mode_of(lowerer, pointer) & MODE_READ_ONLY)) {
        Cell *cell = cell_of(lowerer, root_behind(lowerer, pointer));
        cell->was_read = true;
        cell->unread_store = 0;
        version = cell->version;
    }
    TypeId type = tag_of(pointer) == VALUE_GLOBAL ? lowerer->program->variables.items[index_of(pointer)].type
                                                  : inst_at(lowerer, pointer)->type;
    return reuse_or_append(lowerer, OP_LOAD, type, version, &pointer, 1);
}

// What a pointer points to, given all of its root's contents; NO_VALUE if that takes a run-time index.
static Value part_of_known(Lowerer *lowerer, Value pointer, Value root, Value contents) {
    if (pointer == root)
        return contents;
    spend_on_step(lowerer->context, 8);
    Inst step = *inst_at(lowerer, pointer);
    uint32_t index = constant_step(lowerer, &step);
    Value whole = index == UINT32_MAX ? NO_VALUE : part_of_known(lowerer, step.operands[0], root, contents);
    return whole ? build(lowerer, OP_EXTRACT, step.type, index, &whole, 1) : NO_VALUE;
}

Value load(Lowerer *lowerer, Value pointer) {
    uint32_t mode = mode_of(lowerer, pointer);
    if (!is_own_memory(mode) || mode & MODE_READ_ONLY)
        return is_host_space(mode & MODE_SPACE) || mode & MODE_RAW ? load_from_host(lowerer, pointer)
                                                                   : load_directly(lowerer, pointer);
    Value root = root_behind(lowerer, pointer);
    Value known = known_contents(lowerer, root);
    if (pointer == root) {
        if (!known) {
            known = load_directly(lowerer, pointer);
            remember(lowerer, cell_of(lowerer, root), known);
        }
        return known;
    }
    if (is_component_pointer(lowerer, pointer))
        return load_through_vector(lowerer, pointer);
    Value part = known ? part_of_known(lowerer, pointer, root, known) : NO_VALUE;
    return part ? part : load_directly(lowerer, pointer);
}

// ---- Stores ----

// The root's contents after a store to a part of it; NO_VALUE if that takes a run-time index.
static Value replace_in_known(Lowerer *lowerer, Value pointer, Value root, Value contents, Value value) {
    while (value && pointer != root) {
        Inst step = *inst_at(lowerer, pointer);
        uint32_t index = constant_step(lowerer, &step);
        pointer = step.operands[0];
        Value whole = index == UINT32_MAX ? NO_VALUE : part_of_known(lowerer, pointer, root, contents);
        value = whole ? build(lowerer, OP_INSERT, type_of(lowerer, whole), index, (Value[]){whole, value}, 2)
                      : NO_VALUE;
    }
    return value;
}

void store_directly(Lowerer *lowerer, Value pointer, Value value) {
    append(lowerer, OP_STORE, TYPE_VOID, 0, (Value[]){pointer, value}, 2);
    forget(lowerer, cell_of(lowerer, root_behind(lowerer, pointer)));
}

void store(Lowerer *lowerer, Value pointer, Value value) {
    uint32_t mode = mode_of(lowerer, pointer);
    if ((mode & MODE_SPACE) == SPACE_STORAGE) {
        if (begin_visible_write(lowerer)) {
            store_to_host(lowerer, pointer, value);
            end_visible_write(lowerer, NO_VALUE);
        }
        return;
    }
    if (!is_own_memory(mode)) {
        (mode & MODE_RAW ? store_to_host : store_directly)(lowerer, pointer, value);
        return;
    }
    Value root = root_behind(lowerer, pointer);
    Cell *cell = cell_of(lowerer, root);
    Value contents = known_in(lowerer, cell);
    uint32_t unread_store = cell->store_run == lowerer->run ? cell->unread_store : 0;
    if (pointer == root) {
        if (contents == value)
            return;
        if (unread_store)
            lowerer->routine.code.insts.items[unread_store].op = OP_REMOVED;
        unread_store = next_index(lowerer);
        contents = value;
    } else if (contents) {
        bool is_small = type_at(lowerer->pool, type_of(lowerer, root))->size <= LARGEST_TRACKED_BY_PARTS;
        contents = is_small ? replace_in_known(lowerer, pointer, root, contents, value) : NO_VALUE;
    }
    append(lowerer, OP_STORE, TYPE_VOID, 0, (Value[]){pointer, value}, 2);
    forget(lowerer, cell);
    remember(lowerer, cell, contents);
    cell->unread_store = unread_store;
    cell->store_run = lowerer->run;
}
