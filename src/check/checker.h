// One walk over the tree resolves names, types expressions, folds constants and emits IR. Declarations are
// visited after all that they depend on, so nothing recurses from one into another.
//
// An expression stops at its first error and gives OPERAND_FAILED, which whatever uses it passes over in
// silence. So errors in different statements are all reported, and none follows from another.

#ifndef TINGE_CHECK_CHECKER_H
#define TINGE_CHECK_CHECKER_H

#include "base/report.h"
#include "ir/builtins.h"
#include "ir/evaluate.h"
#include "syntax/tree.h"

// When an expression's value is known.
typedef enum Phase { PHASE_CONST, PHASE_OVERRIDE, PHASE_RUNTIME } Phase;

typedef enum OperandKind {
    OPERAND_UNRESOLVED, // a name that has not been looked up yet
    OPERAND_VALUE,
    OPERAND_REFERENCE, // type: what is stored; value: its address
    OPERAND_TYPE,
    OPERAND_GENERATOR, // value: the Word of a type that needs a template list
    OPERAND_ENUMERANT, // value: a Word
    OPERAND_FUNCTION,  // value: its index
    OPERAND_BUILTIN,   // value: an Op. With a template list, type: its type; mode: 1 + its majorness
    OPERAND_NOTHING,   // the call of a function without a result
    OPERAND_SWIZZLE,   // components of a vector in memory; value: its address, or that of the only one
    OPERAND_BYPASSED,  // a local that a `continue` skips the declaration of; value: that statement's offset
    OPERAND_FAILED,
} OperandKind;

// What an expression stands for.
typedef struct Operand {
    TypeId type;
    Value value;
    uint32_t node; // its last
    uint8_t kind;
    uint8_t phase;
    uint8_t mode; // of a reference: see pointer_mode()
    union {
        bool is_component;        // a reference to a component of a vector
        bool is_folded;           // a value that is no const-expression, though Chrome takes it for one
        uint8_t components;       // of a swizzle: two bits for each
        uint8_t outer_evaluation; // before a template list or a short circuit: the Evaluation to restore
    };
} Operand;

// What is known of a symbol.
typedef struct Meaning {
    Operand operand;      // outside any function's scope
    uint32_t declaration; // 1 + the one at module scope, or 0
    uint32_t member;      // 1 + the member of this name that was last seen, in the pool
} Meaning;

enum { READS = 1, WRITES = 2 };

// A builtin or statement that some stages do not allow.
typedef struct StageBar {
    uint32_t op;
    uint32_t offset;
} StageBar;

// What the checker keeps of a function beyond the module.
typedef struct FunctionFacts {
    Range global_accesses; // its own, in the checker's list
    uint64_t globals_read; // with its callees': bit (index % 64) of each mutable global
    uint64_t globals_written;
    StageBar bars[3];  // its own first for each stage, by the number of the stage's bit
    uint32_t visit;    // for searches of the call graph
    tinge_stage stage; // 0 unless it is an entry point
    uint32_t entry_point;
    uint8_t collectives;         // with its callees': a bit for each Collective that is not filtered off
    uint8_t guarded_collectives; // those of them that it reaches under its own control flow, or gives a value
    bool must_use;
} FunctionFacts;

typedef struct LocalFacts {
    TypeId type;         // a parameter's, as declared
    uint32_t least_size; // that the views of a buffer parameter need
    uint8_t accesses;    // READS and WRITES through a pointer parameter
} LocalFacts;

// The nearest statement that `break` or `continue` may leave.
typedef struct Breakable {
    struct Breakable *outer;
    bool is_loop;
    bool in_continuing;
    bool has_refused_break;
    uint32_t continue_offset;    // of the first `continue`, or 0
    uint32_t locals_at_continue; // how many were declared by then
} Breakable;

typedef struct Severities {
    uint8_t of[BARRIER + 1]; // by Collective
} Severities;

// Whether a short circuit skips the expression at hand. Chrome also lets a folded operand decide one.
typedef enum Evaluation { EVALUATED, SKIPPED_BY_CHROME, SKIPPED } Evaluation;

// Each gets one warning.
typedef enum ChromeTopic { TOPIC_SIZE, TOPIC_FOLDING, TOPIC_SKIPPING, TOPIC_COUNT } ChromeTopic;

typedef struct ChromeState {
    Map folded; // from the value of a folded operand to its constant
    bool has_warned[TOPIC_COUNT];
} ChromeState;

typedef struct Checker {
    const Node *node; // the next to be read
    Pool *pool;
    Context *context;
    Module *module;
    Tree tree;
    bool allows_experiments;
    Meaning *meanings; // by symbol
    ARRAY(Operand) stack;
    Evaluation evaluation;
    ChromeState chrome;
    Words scratch;
    ARRAY(Member) members; // of the struct at hand

    // The function whose body is being checked; null elsewhere.
    Function *function;
    FunctionFacts *facts;
    ARRAY(Operand) scope; // by the number in a NODE_LOCAL
    Breakable *breakable;
    uint32_t control_depth;
    bool has_result; // even if its type is wrong
    bool has_returned;
    Severities severities;

    ARRAY(FunctionFacts) function_facts;
    ARRAY(LocalFacts) local_facts; // beside the module's locals
    Words global_accesses;         // index << 2 | READS or WRITES
    Words last_accessors;          // by such an access: 1 + the last function that made it
    uint32_t visit;
    Map override_ids;
    Map claims; // for finding repeated locations, bindings and case selectors
    uint32_t claim_sets;
} Checker;

// ---- Small accessors ----

static inline const Symbol *symbol_at(const Checker *checker, uint32_t symbol) {
    return &checker->tree.symbols.items[symbol];
}

// The name of a node whose payload is a symbol.
static inline Name node_name(const Checker *checker, const Node *node) {
    return (Name){(const char *)checker->module->source.text + node->offset,
                  symbol_at(checker, node->payload)->length};
}

static inline const Node *node_of(const Checker *checker, const Operand *operand) {
    return &checker->tree.nodes.items[operand->node];
}

static inline uint32_t offset_of(const Checker *checker, const Operand *operand) {
    return node_of(checker, operand)->offset;
}

// Where the name of a function or type is, also if a template list follows it.
static inline uint32_t callee_offset(const Checker *checker, const Operand *callee) {
    const Node *node = node_of(checker, callee);
    for (uint32_t wanted = node->kind == NODE_TEMPLATE ? node_arity(*node) : 0; wanted;
         wanted += node_arity(*node) - 1)
        node--;
    return node->offset;
}

static inline bool accept_node(Checker *checker, NodeKind kind) {
    if (checker->node->kind != kind)
        return false;
    checker->node++;
    return true;
}

static inline bool has_failed(const Operand *operand) {
    return operand->kind == OPERAND_FAILED;
}

static inline Operand constant_operand(TypeId type, Value constant) {
    return (Operand){.type = type, .value = constant, .kind = OPERAND_VALUE, .phase = PHASE_CONST};
}

static inline Operand runtime_operand(TypeId type, Value value) {
    return (Operand){.type = type, .value = value, .kind = OPERAND_VALUE, .phase = PHASE_RUNTIME};
}

#define FAILED_OPERAND ((Operand){.kind = OPERAND_FAILED})

// The instructions of the function at hand.
static inline Inst *function_insts(const Checker *checker) {
    return checker->module->code.insts.items + checker->function->insts.first;
}

static inline uint32_t next_inst_index(const Checker *checker) {
    return checker->module->code.insts.count - checker->function->insts.first;
}

static ALWAYS_INLINE Value emit(Checker *checker, uint32_t op, TypeId type, uint32_t extra,
                                const Value *operands, uint32_t count, uint32_t offset) {
    Value value = make_value(VALUE_INSTRUCTION, next_inst_index(checker));
    append_inst(checker->context, &checker->module->code, op, type, extra, operands, count)->offset = offset;
    return value;
}

static inline void set_last_mode(Checker *checker, uint32_t mode) {
    LAST(checker->module->code.insts).mode = (uint8_t)mode;
}

// Marks the start of a set in which `claim_value` finds repeats.
static inline uint32_t start_claims(Checker *checker) {
    return ++checker->claim_sets;
}

// Returns the offset at which the set first had this value, or 0 if it is new.
static inline uint32_t claim_value(Checker *checker, uint32_t set, uint32_t value, uint32_t offset) {
    uint32_t *first = map_value(checker->context, &checker->claims, pair_key(set, value));
    uint32_t earlier = *first;
    if (!earlier)
        *first = offset;
    return earlier;
}

// ---- messages.c: each returns false ----

INTERNAL COLD Span operand_span(const Checker *checker, const Operand *operand);
INTERNAL COLD const char *type_text(const Checker *checker, TypeId type);
INTERNAL COLD bool error_at(Checker *checker, const Operand *operand, const char *format, ...)
    PRINTF_LIKE(3, 4);
INTERNAL COLD bool error_at_node(Checker *checker, const Node *node, const char *format, ...)
    PRINTF_LIKE(3, 4);
// "expected WANTED, but 'x' is a type".
INTERNAL COLD bool report_wrong_kind(Checker *checker, const Operand *operand, const char *wanted);
INTERNAL COLD bool report_not_type(Checker *checker, const Operand *operand);
// For the operand of a unary '*'.
INTERNAL COLD bool report_not_pointer(Checker *checker, const Operand *operand);
// "SUBJECT must be 'T', but is 'U'", with a hint.
INTERNAL COLD bool report_mismatch(Checker *checker, const Operand *operand, TypeId wanted,
                                   const char *subject);
// "; ..." on how to get from one type to the other, or "".
INTERNAL COLD const char *conversion_hint(const Checker *checker, TypeId from, TypeId to);
INTERNAL COLD bool report_unknown_name(Checker *checker, const Node *node);
INTERNAL COLD bool report_unknown_word(Checker *checker, const Node *node, const char *what,
                                       const Name *known, uint32_t count);
INTERNAL COLD const char *node_text(Checker *checker, const Node *node);
INTERNAL COLD void note_declaration(Checker *checker, uint32_t declaration);
// Points at the declaration that a name stands for, unless it is predeclared.
INTERNAL COLD void note_origin(Checker *checker, const Node *name);
// Where one declaration first names another.
INTERNAL COLD Span mention_span(const Checker *checker, uint32_t user, uint32_t used);
// Why a value cannot be made, loaded or stored: ", which holds an atomic".
INTERNAL COLD const char *unconstructible_reason(const Checker *checker, TypeId type);

// The index of a node's name among `known`, or `count`.
static inline uint32_t find_name(const Checker *checker, const Node *node, const Name *known,
                                 uint32_t count) {
    Name name = node_name(checker, node);
    uint32_t index = 0;
    while (index < count &&
           (known[index].length != name.length || memcmp(known[index].text, name.text, name.length) != 0))
        index++;
    return index;
}

// ---- features.c ----

INTERNAL void choose_language_features(Checker *checker, const char *list);
INTERNAL void check_feature_directive(Checker *checker, TokenKind keyword);
INTERNAL COLD bool report_missing_feature(Checker *checker, Feature feature, uint32_t offset,
                                          const char *what);

// `what` is the subject of "... needs"; null means the word at `offset`.
static inline bool require_feature(Checker *checker, Feature feature, uint32_t offset, const char *what) {
    return has_feature(checker->module, feature) || report_missing_feature(checker, feature, offset, what);
}

// ---- attributes.c ----

#define ATTRIBUTE(name) (1U << (WORD_##name - FIRST_ATTRIBUTE_WORD))
enum { ATTRIBUTE_COUNT = FIRST_KEYWORD - FIRST_ATTRIBUTE_WORD, DIAGNOSTIC_ATTRIBUTE = 1 << ATTRIBUTE_COUNT };

typedef struct Attributes {
    uint32_t present;
    bool has_error;                     // so one that seems to be missing may have been meant
    const Node *nodes[ATTRIBUTE_COUNT]; // of those that are present
} Attributes;

static inline const Node *attribute_node(const Attributes *attributes, uint32_t bit) {
    return attributes->present & bit ? attributes->nodes[trailing_zeros(bit)] : NULL;
}

// Reads the attributes before a `subject` ("a struct member"). A @diagnostic takes effect at once.
INTERNAL void read_attributes(Checker *checker, Attributes *attributes, uint32_t allowed,
                              const char *subject);
// The argument of an attribute that takes one integer const-expression, at least `least`; or -1.
INTERNAL int64_t attribute_integer(Checker *checker, const Node *attribute, int64_t least);
// The filters of one attribute list, or all directives, are a `set` of claims.
INTERNAL void apply_diagnostic_filter(Checker *checker, uint32_t set, bool allows_repeats);

// ---- order.c ----

// Fills in the module's declarations, and returns them in an order in which each follows what it uses.
INTERNAL uint32_t *order_declarations(Checker *checker);

// ---- expression.c: these read one expression ----

// Whatever it stands for.
INTERNAL Operand check_expression(Checker *checker);
INTERNAL Operand check_value(Checker *checker);
// TYPE_VOID after an error.
INTERNAL TypeId check_type(Checker *checker);

static inline bool require_value(Checker *checker, const Operand *operand) {
    return operand->kind == OPERAND_VALUE || report_wrong_kind(checker, operand, "a value");
}

INTERNAL bool require_phase(Checker *checker, Operand *operand, Phase latest, const char *subject);
INTERNAL bool load_reference(Checker *checker, Operand *reference);
INTERNAL void store_reference(Checker *checker, const Operand *reference, Value value, uint32_t offset);

// ---- chrome.c ----

INTERNAL COLD void warn_of_chrome(Checker *checker, uint32_t offset, const char *reason);
INTERNAL COLD void warn_of_size(Checker *checker, TypeId type, uint32_t offset);

// For the type of a value, or of a variable in `function` or `private` memory.
static inline void check_value_size(Checker *checker, TypeId type, uint32_t offset) {
    if (UNLIKELY(type_at(checker->pool, type)->size > CHROME_VALUE_BYTES))
        warn_of_size(checker, type, offset);
}

// To Chrome, `false && e` and `true || e` are constants whatever `e` is, and so is all that is computed from
// constants. Such a folded operand keeps the phase that WGSL gives it, and has that constant beside its
// value.
static inline bool has_folded_operands(const Checker *checker) {
    return UNLIKELY(checker->chrome.folded.count);
}

// The constant of a folded operand or a const-expression, or NO_VALUE.
INTERNAL COLD Value folded_value(Checker *checker, const Operand *operand);
// `constant` may be NO_VALUE.
INTERNAL COLD void fold_operand(Checker *checker, Operand *operand, Value constant);
// These two warn where Chrome's evaluation fails.
INTERNAL COLD Value fold_operation(Checker *checker, Op op, TypeId type, uint32_t extra,
                                   const Operand *operands, uint32_t count, uint32_t offset);
INTERNAL COLD void constrain_folded(Checker *checker, Op op, TypeId type, const Operand *operands,
                                    uint32_t count, uint32_t offset);
// For a failure in what only a folded operand skips.
INTERNAL COLD void warn_of_skipping(Checker *checker, Span span, const char *problem);
// Makes a const-expression of a folded operand, with a warning. Returns true.
INTERNAL COLD bool take_folded_value(Checker *checker, Operand *operand, const char *subject);

// ---- operations.c ----

enum { MAX_CONSTRAINED = 6 }; // operands

// Evaluates or emits an operation in the latest phase of its operands, and leaves the result in the first.
INTERNAL bool apply_operation(Checker *checker, Op op, TypeId type, uint32_t extra, Operand *operands,
                              uint32_t count, uint32_t offset);
// Checks the operands that are known now, and has the pipeline check those that it will know. The message
// is at `blamed`.
INTERNAL bool constrain(Checker *checker, Op op, TypeId type, const Operand *operands, uint32_t count,
                        const Operand *blamed);
INTERNAL Value emit_override_code(Checker *checker, Op op, TypeId type, uint32_t extra, const Value *operands,
                                  uint32_t count, uint32_t offset);
// The length of an array, vector, matrix or buffer, in the phase in which it is known.
INTERNAL Operand length_operand(Checker *checker, TypeId id);

// The scalar that both convert to automatically, or SCALAR_NONE.
static inline Scalar common_scalar(uint32_t a, uint32_t b) {
    if (a == b || (b == SCALAR_ABSTRACT_INT && is_among(a, NUMBERS)) ||
        (b == SCALAR_ABSTRACT_FLOAT && is_among(a, FLOATS)))
        return (Scalar)a;
    bool takes_b = (a == SCALAR_ABSTRACT_INT && is_among(b, NUMBERS)) ||
                   (a == SCALAR_ABSTRACT_FLOAT && is_among(b, FLOATS));
    return takes_b ? (Scalar)b : SCALAR_NONE;
}

// The best of `allowed` that `scalar` converts to, or SCALAR_NONE.
INTERNAL Scalar best_scalar(uint32_t scalar, uint32_t allowed);
INTERNAL bool converts_automatically(Checker *checker, TypeId from, TypeId to);
INTERNAL bool convert_abstract(Checker *checker, Operand *operand, TypeId type);

// The conversion must be an automatic one; it fails only if the value does not fit.
static inline bool materialize(Checker *checker, Operand *operand, TypeId type) {
    return operand->type == type || convert_abstract(checker, operand, type);
}

INTERNAL bool concretize(Checker *checker, Operand *operand);

// Converts automatically, or reports that `subject` has the wrong type.
static inline bool require_type(Checker *checker, Operand *operand, TypeId type, const char *subject) {
    if (operand->type == type)
        return true;
    if (!converts_automatically(checker, operand->type, type))
        return report_mismatch(checker, operand, type, subject);
    return convert_abstract(checker, operand, type);
}

// Gives an i32 or u32.
INTERNAL bool require_integer(Checker *checker, Operand *operand, const char *subject);

// ---- Expression nodes. Each takes its operands on the stack, and leaves its result in the first. ----

INTERNAL bool resolve_predeclared(Checker *checker, const Node *node, Operand *meaning);
INTERNAL bool check_template(Checker *checker, Operand *name, uint32_t count);
INTERNAL bool check_index_access(Checker *checker, Operand *base, const Node *node);
INTERNAL bool check_named_access(Checker *checker, Operand *base, const Node *node);
INTERNAL bool check_address_of(Checker *checker, Operand *operand);
INTERNAL bool check_indirection(Checker *checker, Operand *operand);
INTERNAL bool check_unary(Checker *checker, Operand *operand, const Node *node);
INTERNAL bool check_binary(Checker *checker, Operand *operands, Op op, uint32_t offset);
INTERNAL bool begin_short_circuit(Checker *checker, Operand *left, const Node *node);
INTERNAL bool end_short_circuit(Checker *checker, Operand *left, const Node *node);
INTERNAL bool check_constructor(Checker *checker, Operand *callee, uint32_t count);
INTERNAL bool check_function_call(Checker *checker, Operand *callee, uint32_t count);
INTERNAL bool check_builtin_call(Checker *checker, Operand *callee, uint32_t count);

// ---- type_expressions.c ----

INTERNAL bool check_array_of(Checker *checker, const Operand *blamed, TypeId element, uint64_t count);
// Reads `space` or `space, access` from template arguments. `access` may be null.
INTERNAL bool read_space_and_access(Checker *checker, const Operand *space, const Operand *access,
                                    uint32_t *mode);

// ---- overloads.c ----

typedef struct Match {
    const Overload *overload;
    uint8_t patterns[MAX_BUILTIN_PARAMETERS]; // by argument
    Scalar scalar;
    uint32_t width;
    TypeId texture;
    uint32_t matched; // on failure: how many arguments fit
} Match;

INTERNAL bool match_overload(Checker *checker, const Overload *overload, const Operand *arguments,
                             uint32_t count, Match *match);
// Whether an overload has this parameter, given the texture's kind.
INTERNAL bool has_parameter(uint32_t pattern, uint32_t texture_kind);
// The type that a pattern stands for. `argument` is the type at its place, or of the first for a result.
INTERNAL TypeId pattern_type(Checker *checker, const Match *match, uint32_t pattern, TypeId argument);
INTERNAL COLD bool report_no_overload(Checker *checker, const Operand *callee, uint32_t count);

// ---- Builtins with rules of their own. Each returns the result's type in `type`. ----

INTERNAL bool check_buffer_view(Checker *checker, Operand *callee, uint32_t count, TypeId *type);
INTERNAL bool require_buffer_size(Checker *checker, const Operand *pointer, uint64_t size);
INTERNAL bool check_subgroup_matrix_call(Checker *checker, Operand *callee, TypeId *type);
INTERNAL bool construct_subgroup_matrix(Checker *checker, Operand *callee, uint32_t count);

// For a variable or an aggregate that is made here, and holds subgroup matrices.
INTERNAL void note_matrix_holder(Checker *checker, TypeId type, uint32_t offset);

// ---- builtin_calls.c ----

INTERNAL void bar_stages(Checker *checker, uint32_t stages, uint32_t op, uint32_t offset);
// Marks the last instruction as needing uniform control flow.
INTERNAL void note_collective(Checker *checker, Collective collective, bool needs_uniform_operands);

// ---- swizzle_views.c ----

// These two narrow a reference or view, and load it unless `node` is a place.
INTERNAL void swizzle_view(Checker *checker, Operand *base, uint32_t pattern, uint32_t width,
                           const Node *node);
INTERNAL bool index_view(Checker *checker, Operand *view, const Node *node);
INTERNAL bool require_assignable_view(Checker *checker, const Operand *view);
INTERNAL void load_view(Checker *checker, Operand *view);
INTERNAL void store_view(Checker *checker, const Operand *view, Operand value, uint32_t offset);
// A reference to one element, column or component.
INTERNAL void step_to_element(Checker *checker, Operand *reference, TypeId element, Value index,
                              uint32_t offset);

// ---- aliasing.c ----

// Records that the next instruction reads or writes through a pointer of this mode.
INTERNAL void note_access(Checker *checker, Value pointer, uint32_t mode, uint32_t accesses);
INTERNAL bool check_pointer_arguments(Checker *checker, uint32_t callee, const Operand *arguments);

static inline uint32_t mode_of_pointer(const Checker *checker, TypeId pointer) {
    const Type *type = type_at(checker->pool, pointer);
    return pointer_mode(type->variant, type->access);
}

// ---- address_spaces.c ----

typedef enum Holder { HELD_BY_VARIABLE, HELD_BY_POINTER } Holder;
INTERNAL bool check_store_type(Checker *checker, TypeId type, uint32_t mode, Holder holder, uint32_t offset);

// ---- declarations.c ----

// A `var`, `let`, `const` or `override` with its tail.
typedef struct Declared {
    const Node *name;
    uint32_t mode;       // 0 if it names no address space
    TypeId type;         // as written, or else the initializer's
    Operand initializer; // converted to the type; OPERAND_NOTHING if there is none
} Declared;

INTERNAL bool read_declared(Checker *checker, Declared *declared);
// Each returns what the declared name stands for.
INTERNAL Operand check_const_declaration(Checker *checker);
INTERNAL Operand check_override_declaration(Checker *checker, uint32_t declaration);
INTERNAL Operand check_global_declaration(Checker *checker, uint32_t declaration);
INTERNAL Operand check_struct_declaration(Checker *checker, uint32_t declaration);
INTERNAL Operand check_function_declaration(Checker *checker, uint32_t declaration);
INTERNAL void check_assertion(Checker *checker);

// ---- statements.c and control_flow.c: these return behaviours ----

INTERNAL uint32_t check_statement(Checker *checker);
INTERNAL uint32_t check_block(Checker *checker);
// Up to the block's end or its `continuing`.
INTERNAL uint32_t check_statements(Checker *checker);
// Applies any @diagnostic attributes, and returns the severities to restore.
INTERNAL Severities check_statement_attributes(Checker *checker);
INTERNAL uint32_t check_control_flow(Checker *checker, const Node *node);
INTERNAL Value add_local(Checker *checker, Op op, Name name, TypeId type, Value initial_value);
// Emits a marker, and links the previous one of its construct to it. Returns its index.
INTERNAL uint32_t emit_marker(Checker *checker, Op op, uint32_t previous, uint32_t mode, Value operand,
                              uint32_t offset);
INTERNAL void deepen_control(Checker *checker, uint32_t offset);

// ---- stage_io.c and entry_points.c ----

enum {
    IO_ATTRIBUTES = ATTRIBUTE(LOCATION) | ATTRIBUTE(BUILTIN) | ATTRIBUTE(INTERPOLATE) | ATTRIBUTE(INVARIANT) |
                    ATTRIBUTE(COLOR),
};

// The rules that hold wherever IO attributes stand.
INTERNAL bool check_io_attributes(Checker *checker, const Attributes *attributes, TypeId type, Io *io);
INTERNAL bool check_struct_locations(Checker *checker, uint32_t first_member);
// Adds the stage values of a parameter or result, which is declared at `offset`.
INTERNAL void add_stage_values(Checker *checker, tinge_stage stage, StageValue whole, bool is_output,
                               uint32_t offset);
INTERNAL void check_distinct_stage_values(Checker *checker, Range values);
// Once all declarations are checked: what each entry point statically uses.
INTERNAL void check_entry_points(Checker *checker);

// ---- uniformity.c ----

INTERNAL void check_uniformity(Checker *checker);

#endif
