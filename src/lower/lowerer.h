// The state of lowering, and what its files offer each other.

#ifndef TINGE_LOWER_LOWERER_H
#define TINGE_LOWER_LOWERER_H

#include "base/report.h"
#include "ir/evaluate.h"
#include "lower/lower.h"

// Further bits in a lowered pointer's mode. Such pointers never reach the writer: a load or store translates
// them to the types that the variable is declared with.
enum { MODE_COLUMNS = 32, MODE_RAW = 64 };
// On an OP_CALL that must stay even if its result is not used.
enum { MODE_HAS_EFFECTS = 1 };

// A place in the routine: the depth of its scope, and an instruction's index. What was computed there can be
// reused for as long as that scope is open, since only then does it dominate.
typedef uint32_t Stamp;
enum { STAMP_INDEX_BITS = 22, STAMP_INDEX_MASK = (1 << STAMP_INDEX_BITS) - 1 };

// What is known of the contents of a variable, of a pointer parameter, or of all memory that invocations
// share.
typedef struct Cell {
    Value known; // all of it, or NO_VALUE
    Stamp known_at;
    uint32_t version;      // changes with every write; equal loads of one version are reused
    uint32_t refreshed;    // the index at which that was last true
    uint32_t last_write;   // in the source function
    uint32_t stable_until; // in the source function: no loop before there writes to it
    uint32_t unread_store; // a store to all of it that nothing has read yet
    uint32_t store_run;    // the run of straight-line code that holds that store
    uint32_t epoch;        // of a private variable's cell: it is void in any other
    bool was_read;
} Cell;

typedef struct GlobalState {
    TypeId type; // as WGSL sees it
    uint8_t mode;
    bool is_wrapped;     // it is the first member of its variable
    Value words;         // of raw memory: the variable that is declared in its place
    uint32_t users;      // among the reached functions
    Value local;         // in the entry point that alone uses it, the local variable that stands for it
    uint32_t companions; // a texture_external's second plane, which its parameters follow
    Cell cell;
} GlobalState;

// A loop that steps one variable towards a limit.
typedef struct Counter {
    uint32_t test;  // in the source: the `if` that leaves the loop, or 0 if it is not such a loop
    uint32_t store; // in the source
    Value load;     // in the source, as are the next two
    Value limit;
    Value step;
    uint8_t comparison; // of the variable with the limit, while the loop goes on
    uint8_t op;         // of the step
    Value initial;      // lowered; NO_VALUE if unknown
} Counter;

// An `if`, switch or loop that is being built.
typedef struct Frame {
    uint8_t op;
    bool is_folded;    // its condition is constant, so it has no markers
    bool takes_first;  // if so
    bool is_left;      // something reaches its end
    bool is_continued; // something reaches its continuing block early
    bool is_finite;
    bool is_left_by_return; // as a break: see begin_single_exit()
    uint32_t last_case;     // of a switch whose cases are numbered from 1: 1 + the last one's number; else 0
    uint32_t source_start;
    uint32_t source_next; // the next marker
    uint32_t start;
    uint32_t last_marker;
    uint32_t outer_loop; // 1 + its frame, or 0
    Value guard;         // the variable that counts the passes of a loop that may not end
    Counter counter;
} Frame;

// How a pointer argument leads from a variable to what it points at. Each different shape gets its own copy
// of the callee, so that only whole variables and indices are ever passed.
typedef struct Shape {
    uint32_t parent; // 0 for a root
    uint8_t op;
    uint8_t mode;
    TypeId type;
    uint32_t extra; // a member's index or a constant one; for a root, the global that the callee names, or
                    // NO_VALUE if it is passed
} Shape;

typedef struct Instance {
    uint32_t function;
    uint32_t first_shape; // in `instance_shapes`: one for each parameter, 0 unless it is a pointer
    uint32_t entry;       // 1 + its index, or 0
    bool guards_writes;   // it may run after a `discard`
    bool is_queued;
} Instance;

struct Lowerer {
    Context *context;
    Pool *pool;
    const Module *module;
    const tinge_spirv_options *options;
    Program *program;
    Routine routine;

    // For the whole program.
    Value *override_values;     // by override-expression
    Value *spec_values;         // with spec_constants: the same as specialisation constants, made on demand
    Value *computed_values;     // with spec_constants: the same, as the routine at hand computes them
    Words reached;              // declarations
    ARRAY(GlobalState) globals; // beside the program's variables
    ARRAY(Instance) instances;
    uint32_t *plain_instances; // 1 + those without pointer parameters, by function and `guards_writes`
    ARRAY(Shape) shapes;
    Words instance_shapes;
    Map shape_ids;
    Map pair_variables; // with combined samplers: from a texture and a sampler
    Map derived;        // constant tables, std140 types and the like, by DerivedKind and a word
    Words queue;
    uint32_t next_in_queue;
    uint64_t instruction_count;
    Value discarded;     // the flag that stands in for demotion
    Value subgroup_size; // private variables: see share_subgroup_facts()
    Value subgroup_lane;
    bool avoids_sign_operations;
    bool compares_by_gather;

    // For the routine at hand.
    const Function *function;
    const Inst *source;
    uint32_t position; // in the source
    bool guards_writes;
    Value has_returned; // with a single exit, two variables
    Value returned;
    Words values; // by source instruction
    Words recent; // stamps of pure instructions, by their hash
    uint32_t recent_room;
    Words scope_starts; // by depth; UINT32_MAX for those that are closed
    uint32_t depth;
    ARRAY(Frame) frames;
    uint32_t loop; // 1 + the innermost loop's frame, or 0
    ARRAY(Cell) cells;
    Cell shared;
    uint32_t run; // changes wherever control flow may part or meet
    uint32_t private_epoch;
    uint32_t last_version;
    Words many_operands;
    Words parts; // a stack, for composites that are being put together
};

typedef enum DerivedKind {
    CONSTANT_TABLE,
    STD140_TYPE,
    STD140_MEMBER,
    GIVEN_OVERRIDE,
    NEXT_BINDING
} DerivedKind;

static inline uint32_t *derived(Lowerer *lowerer, DerivedKind kind, uint32_t word) {
    return map_value(lowerer->context, &lowerer->derived, pair_key(kind, word));
}

// ---- Lowered values ----

// The address holds until the next instruction is built.
static inline Inst *inst_at(const Lowerer *lowerer, Value value) {
    return &lowerer->routine.code.insts.items[index_of(value)];
}

// OP_REMOVED for what is not an instruction.
static inline Op op_of(const Lowerer *lowerer, Value value) {
    return tag_of(value) == VALUE_INSTRUCTION ? (Op)inst_at(lowerer, value)->op : OP_REMOVED;
}

static inline const Value *operands_at(const Lowerer *lowerer, Value value) {
    return operands_of(&lowerer->routine.code, inst_at(lowerer, value));
}

// For a pointer, what it points to.
static inline TypeId type_of(const Lowerer *lowerer, Value value) {
    if (tag_of(value) == VALUE_INSTRUCTION)
        return inst_at(lowerer, value)->type;
    if (is_constant(value))
        return constant_at(lowerer->pool, value)->type;
    return tag_of(value) == VALUE_GLOBAL ? lowerer->globals.items[index_of(value)].type
                                         : lowerer->program->spec_constants.insts.items[index_of(value)].type;
}

static inline uint32_t mode_of(const Lowerer *lowerer, Value pointer) {
    return tag_of(pointer) == VALUE_GLOBAL ? lowerer->globals.items[index_of(pointer)].mode
                                           : inst_at(lowerer, pointer)->mode;
}

static inline Value root_behind(const Lowerer *lowerer, Value pointer) {
    return tag_of(pointer) == VALUE_GLOBAL ? pointer : inst_at(lowerer, pointer)->root;
}

static inline uint32_t next_index(const Lowerer *lowerer) {
    return lowerer->routine.code.insts.count;
}

static inline Stamp stamp_at(const Lowerer *lowerer, uint32_t index) {
    return lowerer->depth << STAMP_INDEX_BITS | index;
}

static inline bool dominates(const Lowerer *lowerer, Stamp stamp) {
    return (stamp & STAMP_INDEX_MASK) >= lowerer->scope_starts.items[stamp >> STAMP_INDEX_BITS];
}

static inline bool is_robust(const Lowerer *lowerer) {
    return !lowerer->options->disable_robustness;
}

static inline Value u32_value(Lowerer *lowerer, uint32_t integer) {
    return u32_constant(lowerer->pool, integer);
}

// A function is lowered once for each of its copies, and a list has no bound in the count of instructions.
static inline void spend_on_list(Lowerer *lowerer, uint32_t length) {
    spend_work(lowerer->context, length, "the copies of its functions");
}

// ---- builder.c ----

INTERNAL void start_routine(Lowerer *lowerer, uint32_t source_count);
// Adds an instruction as it is.
INTERNAL Value append(Lowerer *lowerer, Op op, TypeId type, uint32_t extra, const Value *operands,
                      uint32_t count);
// The same, unless an equal one dominates.
INTERNAL Value reuse_or_append(Lowerer *lowerer, Op op, TypeId type, uint32_t extra, const Value *operands,
                               uint32_t count);
// For operations without effects: folds, simplifies and reuses.
INTERNAL Value build(Lowerer *lowerer, Op op, TypeId type, uint32_t extra, const Value *operands,
                     uint32_t count);
INTERNAL void name_value(Lowerer *lowerer, Value value, Name name);
INTERNAL void count_instructions(Lowerer *lowerer, uint32_t count);

static inline Value build_unary(Lowerer *lowerer, Op op, TypeId type, Value operand) {
    return build(lowerer, op, type, 0, &operand, 1);
}

// The result has the left operand's type, or is a bool of its width.
static inline Value build_binary(Lowerer *lowerer, Op op, Value left, Value right) {
    TypeId type = type_of(lowerer, left);
    return build(lowerer, op, is_comparison(op) ? vector_type(SCALAR_BOOL, width_of(type)) : type, 0,
                 (Value[]){left, right}, 2);
}

// With the same integer in each component of the right side.
static inline Value build_with_integer(Lowerer *lowerer, Op op, Value left, int64_t right) {
    return build_binary(lowerer, op, left, integer_constant(lowerer->pool, type_of(lowerer, left), right));
}

static inline Value build_with_real(Lowerer *lowerer, Op op, Value left, double right) {
    return build_binary(lowerer, op, left, real_constant(lowerer->pool, type_of(lowerer, left), right));
}

static inline Value build_ternary(Lowerer *lowerer, Op op, Value first, Value second, Value third) {
    return build(lowerer, op, type_of(lowerer, first), 0, (Value[]){first, second, third}, 3);
}

static inline Value build_extract(Lowerer *lowerer, Value composite, uint32_t index) {
    return build(lowerer, OP_EXTRACT, part_type(lowerer->pool, type_of(lowerer, composite), index), index,
                 &composite, 1);
}

// Leaves a vector, or a scalar for a width of 1, as it is.
static inline Value widen(Lowerer *lowerer, Value value, uint32_t width) {
    TypeId type = type_of(lowerer, value);
    return width_of(type) == width
               ? value
               : build_unary(lowerer, OP_SPLAT, vector_type(scalar_of(type), width), value);
}

// The first components of a vector.
static inline Value narrow(Lowerer *lowerer, Value vector, uint32_t width) {
    TypeId type = type_of(lowerer, vector);
    if (width_of(type) == width)
        return vector;
    uint32_t pattern = 0x3210 & ((1U << width * 4) - 1);
    return build(lowerer, width == 1 ? OP_EXTRACT : OP_SWIZZLE, vector_type(scalar_of(type), width), pattern,
                 &vector, 1);
}

// ---- simplify.c and ranges.c ----

// A simpler value that is equal, or NO_VALUE.
INTERNAL Value simplify(Lowerer *lowerer, Op op, TypeId type, uint32_t extra, const Value *operands,
                        uint32_t count);
// No component of an integer value is above this, read as unsigned.
INTERNAL uint32_t bound_of(const Lowerer *lowerer, Value value);
// Nor below this.
INTERNAL uint32_t floor_of(const Lowerer *lowerer, Value value);
INTERNAL uint32_t bound_of_result(const Lowerer *lowerer, Op op, TypeId type, const Value *operands,
                                  uint32_t count);

// ---- workarounds.c ----

// The same result without an operation that drivers get wrong, or NO_VALUE if it is not one.
INTERNAL Value work_around(Lowerer *lowerer, Op op, TypeId type, const Value *operands, uint32_t count);
INTERNAL Value broadcast_as_words(Lowerer *lowerer, Value floats, Value id);
INTERNAL Value pack_bytes(Lowerer *lowerer, Op op, Value bytes);
INTERNAL Value unpack_bytes(Lowerer *lowerer, TypeId type, Value word);

// ---- control.c ----

INTERNAL Frame *open_frame(Lowerer *lowerer, Op op, Value operand);
// Ends one branch, case or body, and starts the next.
INTERNAL void divide_frame(Lowerer *lowerer, Op op, const Value *operands, uint32_t count);
INTERNAL Value close_frame(Lowerer *lowerer, Op op, TypeId type, const Value *operands, uint32_t count);
INTERNAL void terminate(Lowerer *lowerer, Op op, Value operand);
// Starts code that runs only if the condition holds. If it returns false, that is never, and there is no end.
INTERNAL bool begin_when(Lowerer *lowerer, Value condition);
// Returns `result`, or zero where the condition did not hold.
INTERNAL Value end_when(Lowerer *lowerer, Value result);
// `for (index = first; index < end; index += step)`, where the sum cannot wrap. Returns the index.
INTERNAL Value begin_counting(Lowerer *lowerer, Value first, Value end);
INTERNAL void end_counting(Lowerer *lowerer, Value index, Value step);
// Around a body that returns early, so that it has one return, at its end.
INTERNAL void begin_single_exit(Lowerer *lowerer);
INTERNAL void end_single_exit(Lowerer *lowerer);
// Lowers a marker or terminator, and returns whether the next source instruction can be reached.
INTERNAL bool lower_control(Lowerer *lowerer, const Inst *inst, bool is_reached);

// ---- loops.c ----

INTERNAL Counter find_counter(Lowerer *lowerer, uint32_t loop);
// Just after the counter's test.
INTERNAL void prove_finite(Lowerer *lowerer, Frame *loop);
// At the end of a pass: true once the loop has run for longer than any GPU lasts.
INTERNAL Value count_pass(Lowerer *lowerer, Value guard);

// ---- instructions.c ----

INTERNAL Value lower_unusual_value(Lowerer *lowerer, Value value);

// What a value of the source function has become.
static inline Value lowered(Lowerer *lowerer, Value value) {
    if (tag_of(value) == VALUE_INSTRUCTION)
        return lowerer->values.items[index_of(value)];
    return is_constant(value) ? value : lower_unusual_value(lowerer, value);
}

// Any operation that the evaluator knows, with WGSL's meaning.
INTERNAL Value lower_operation(Lowerer *lowerer, Op op, TypeId type, uint32_t extra, const Value *operands,
                               uint32_t count);
INTERNAL void lower_body(Lowerer *lowerer);

// ---- One kind of operation each ----

INTERNAL Value lower_arithmetic(Lowerer *lowerer, Op op, TypeId type, Value left, Value right);
INTERNAL Value lower_conversion(Lowerer *lowerer, TypeId type, Value value);
INTERNAL Value lower_numeric_builtin(Lowerer *lowerer, Op op, TypeId type, const Value *operands,
                                     uint32_t count);
INTERNAL Value lower_texture_builtin(Lowerer *lowerer, Op op, TypeId type, const Value *given);
INTERNAL Value lower_external_texture(Lowerer *lowerer, Op op, const Value *operands);
INTERNAL Value lower_atomic(Lowerer *lowerer, Op op, TypeId type, const Value *operands, uint32_t count);
INTERNAL Value lower_barrier(Lowerer *lowerer, Op op, Value pointer);
INTERNAL Value lower_subgroup_matrix_op(Lowerer *lowerer, const Inst *inst, const Value *operands);
INTERNAL Value lower_subgroup_operation(Lowerer *lowerer, Op op, TypeId type, const Value *operands,
                                        uint32_t count);
// At the start of an entry point whose callees shuffle.
INTERNAL void share_subgroup_facts(Lowerer *lowerer);
INTERNAL Value lower_call(Lowerer *lowerer, const Inst *inst, const Value *arguments);

static inline Value as_u32(Lowerer *lowerer, Value integers) {
    return lower_conversion(lowerer, vector_type(SCALAR_U32, width_of(type_of(lowerer, integers))), integers);
}

INTERNAL TypeId external_parameters_type(Lowerer *lowerer);
// Keeps sampling coordinates half a texel inside a loaded image.
INTERNAL Value clamp_to_edge(Lowerer *lowerer, Value image, Value coordinates);
INTERNAL Value image_size(Lowerer *lowerer, Value image, Value level);

// ---- pointers.c ----

INTERNAL Value step_pointer(Lowerer *lowerer, Op op, TypeId type, uint32_t extra, const Value *operands,
                            uint32_t count, uint32_t mode);
// Without a bounds check.
INTERNAL Value pointer_to_part(Lowerer *lowerer, Value pointer, uint32_t index);
INTERNAL Value pointer_to_element(Lowerer *lowerer, Value pointer, Value index);
// With one.
INTERNAL Value index_pointer(Lowerer *lowerer, Value pointer, Value index);
INTERNAL Value index_value(Lowerer *lowerer, Value composite, Value index);
INTERNAL Value clamp_index(Lowerer *lowerer, Value index, Value length);
// Of the array, vector or matrix behind a pointer.
INTERNAL Value length_behind(Lowerer *lowerer, Value pointer);
INTERNAL Value declared_length(Lowerer *lowerer, TypeId id, Value variable);
// An OP_COPY, which is a whole variable.
INTERNAL Value copy_of(Lowerer *lowerer, Value value);
// Any memory that holds the value and never changes, so that it can be indexed.
INTERNAL Value spill(Lowerer *lowerer, Value composite);

// ---- memory.c ----

// `initial` may be NO_VALUE. `last_write` is a position in the source.
INTERNAL Value add_variable(Lowerer *lowerer, TypeId type, Value initial, uint32_t last_write);
INTERNAL Value add_root(Lowerer *lowerer, Op op, TypeId type, uint32_t mode, uint32_t last_write);
INTERNAL Value load(Lowerer *lowerer, Value pointer);
INTERNAL void store(Lowerer *lowerer, Value pointer, Value value);
// The value of a variable in function or private memory, if it is known.
INTERNAL Value known_contents(Lowerer *lowerer, Value root);
INTERNAL Cell *cell_of(Lowerer *lowerer, Value root);
INTERNAL void forget(Lowerer *lowerer, Cell *cell);
// One load or store instruction, through a pointer that needs no translation.
INTERNAL Value load_directly(Lowerer *lowerer, Value pointer);
INTERNAL void store_directly(Lowerer *lowerer, Value pointer, Value value);

// ---- host_memory.c, uniform_layout.c and raw_memory.c ----

INTERNAL Value load_from_host(Lowerer *lowerer, Value pointer);
INTERNAL void store_to_host(Lowerer *lowerer, Value pointer, Value value);
INTERNAL TypeId std140_type(Lowerer *lowerer, TypeId type);
// These two are for scalars and vectors, and matrices that are not narrow.
INTERNAL Value load_from_columns(Lowerer *lowerer, Value pointer);
INTERNAL Value load_raw(Lowerer *lowerer, Value pointer);
INTERNAL void store_raw(Lowerer *lowerer, Value pointer, Value value);
INTERNAL TypeId raw_type(Lowerer *lowerer, TypeId id, Space space);
INTERNAL Value raw_offset(Lowerer *lowerer, Value pointer);
// A pointer to the words that the variable is declared as.
INTERNAL Value raw_words(Lowerer *lowerer, Value pointer);
INTERNAL Value buffer_length(Lowerer *lowerer, Value buffer);
// `size` may be NO_VALUE, for all the rest.
INTERNAL Value view_buffer(Lowerer *lowerer, Value buffer, TypeId type, Value offset, Value size);
INTERNAL Value viewed_array_length(Lowerer *lowerer, Value pointer);

// ---- discard.c ----

INTERNAL void lower_discard(Lowerer *lowerer);
// Around a write that a helper invocation must not make. As begin_when() and end_when().
INTERNAL bool begin_visible_write(Lowerer *lowerer);
INTERNAL Value end_visible_write(Lowerer *lowerer, Value result);
INTERNAL void kill_if_discarded(Lowerer *lowerer);

// ---- overrides.c and spec_constants.c ----

INTERNAL bool settle_overrides(Lowerer *lowerer);
// What a const-expression or override-expression is, with the default for each specialisation constant;
// NO_VALUE if one has none.
static inline Value settled(const Lowerer *lowerer, Value value) {
    return tag_of(value) == VALUE_OVERRIDE ? lowerer->override_values[index_of(value)] : value;
}

// A size as a u32: a constant, or else a specialisation constant. `what` names it in a refusal.
INTERNAL Value lower_size(Lowerer *lowerer, Value size, const char *what);
INTERNAL Value add_spec_operation(Lowerer *lowerer, Op op, Value left, Value right);
INTERNAL void declare_spec_constants(Lowerer *lowerer);
// Computes a declaration's override-expressions from specialisation constants, in the routine at hand.
INTERNAL void compute_override_code(Lowerer *lowerer, uint32_t declaration);

// ---- variables.c, subgroup_use.c and bindings.c ----

INTERNAL void declare_variables(Lowerer *lowerer);
INTERNAL Value add_global(Lowerer *lowerer, Name name, TypeId type, Space space);
INTERNAL Value lower_global(Lowerer *lowerer, uint32_t index);
// Sets the flags of the pipelines, or refuses subgroups on a target that has none.
INTERNAL void describe_subgroup_use(Lowerer *lowerer);
INTERNAL void assign_bindings(Lowerer *lowerer);
// The pointer to use for a texture together with a sampler, which may be NO_VALUE.
INTERNAL Value combined_texture(Lowerer *lowerer, Value texture, Value sampler);

// ---- calls.c ----

INTERNAL uint32_t add_instance(Lowerer *lowerer, Instance instance);
INTERNAL void queue_instance(Lowerer *lowerer, uint32_t instance);
INTERNAL void lower_parameters(Lowerer *lowerer, const Instance *instance);

// ---- stages.c and workgroup_init.c ----

INTERNAL void begin_entry_point(Lowerer *lowerer, ProgramEntry *entry);
// `result` is NO_VALUE if there is none to give.
INTERNAL void return_from_entry_point(Lowerer *lowerer, Value result);
INTERNAL Value read_builtin(Lowerer *lowerer, BuiltinValue builtin, TypeId type);
INTERNAL Value local_invocation_index(Lowerer *lowerer);
INTERNAL Value workgroup_invocations(Lowerer *lowerer);
INTERNAL void zero_workgroup_memory(Lowerer *lowerer);

// ---- dead_code.c ----

// Fills in the routine's `uses`, and queues the callees of the calls that stay.
INTERNAL void mark_live_code(Lowerer *lowerer);

#endif
