// One walk over the tree resolves names, types expressions, folds constants and emits IR. Declarations are
// visited after all that they depend on, so nothing recurses from one into another.
//
// An expression stops at its first error and gives OPERAND_FAILED, which whatever uses it passes over in
// silence. So errors in different statements are all reported, and none follows from another.
//
// This is the state of that walk. Each part of the checker declares its functions in a header of its own.

#ifndef TINGE_CHECK_CHECKER_H
#define TINGE_CHECK_CHECKER_H

#include "base/report.h"
#include "check/notes.h"
#include "ir/builtins.h"
#include "ir/evaluate.h"
#include "syntax/tree.h"

// What is known of a symbol.
typedef struct Meaning {
    Operand operand;      // outside any function's scope
    uint32_t declaration; // 1 + the one at module scope, or 0
    uint32_t member;      // 1 + the member of this name that was last seen, in the pool
} Meaning;

// A builtin or statement that some stages do not allow.
typedef struct StageBar {
    uint32_t op;
    uint32_t offset;
} StageBar;

// What the checker keeps of a function beyond the module.
typedef struct FunctionFacts {
    Range global_accesses; // its own, in the list of Aliasing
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
    uint8_t of[COLLECTIVE_COUNT];
} Severities;

// ---- What each part keeps for itself ----

// Whether a short circuit skips the expression at hand. Chrome also lets a folded operand decide one.
typedef enum Evaluation { EVALUATED, SKIPPED_BY_CHROME, SKIPPED } Evaluation;

typedef struct Expression {
    ARRAY(Operand) stack;
    Words values; // the operands of the instruction at hand
    Evaluation evaluation;
    const Node *failed_at;
    bool is_salvaging;
} Expression;

// A branch of an `if` statement that is waiting for its end.
typedef struct OpenBranch {
    uint32_t else_marker;
    uint32_t behaviours;
} OpenBranch;

// The statements of the function at hand.
typedef struct Body {
    ARRAY(Operand) scope; // by the number in a NODE_LOCAL
    ARRAY(OpenBranch) branches;
    Breakable *breakable;
    uint32_t control_depth;
    bool has_result; // even if its type is wrong
    bool has_returned;
} Body;

typedef struct GlobalAccess {
    uint32_t global;
    uint32_t access; // READS or WRITES
} GlobalAccess;

// For a global: 1 + the last function that did so.
typedef struct LastAccessors {
    uint32_t reader;
    uint32_t writer;
} LastAccessors;

typedef struct Aliasing {
    ARRAY(GlobalAccess) accesses;
    ARRAY(LastAccessors) last_accessors;
    uint32_t visit; // counts the searches of the call graph
    Words pending;  // the functions that the search has yet to visit
} Aliasing;

typedef struct Claims {
    Map claimants; // by set and value
    uint32_t set_count;
} Claims;

typedef struct Diagnostics {
    Severities severities;
    uint8_t asked_warnings; // a bit for each Collective of which the source says that it is a warning
    Map rule_numbers;       // for the rules that have two names
} Diagnostics;

// Each gets one warning.
typedef enum ChromeTopic { TOPIC_SIZE, TOPIC_FOLDING, TOPIC_SKIPPING, TOPIC_COUNT } ChromeTopic;

typedef struct ChromeState {
    Map folded; // from the value of a folded operand to its constant
    bool has_warned[TOPIC_COUNT];
    bool has_taken_folded; // for a const-expression
} ChromeState;

// ---- The whole ----

typedef struct Checker {
    const Node *node; // the next to be read
    Pool *pool;
    Context *context;
    Module *module;
    Tree tree;
    bool allows_experiments;
    bool allows_wgpu;
    Meaning *meanings; // by symbol
    Note *notes;       // by node, or null

    Function *function; // whose body is being checked; null elsewhere
    FunctionFacts *facts;
    ARRAY(FunctionFacts) function_facts;
    ARRAY(LocalFacts) local_facts; // beside the module's locals

    Expression expression;
    Body body;
    Diagnostics diagnostics;
    Aliasing aliasing;
    Claims claims;
    ChromeState chrome;
    ARRAY(Member) members; // of the struct at hand
    TypeId first_partial_struct;
    Map override_ids; // to 1 + the declaration that has each
} Checker;

// ---- Reading the tree ----

static inline const Symbol *symbol_at(const Checker *checker, uint32_t symbol) {
    return &checker->tree.symbols.items[symbol];
}

// The name of a node that has a symbol.
static inline Name node_name(const Checker *checker, const Node *node) {
    return (Name){(const char *)checker->module->source.text + node->offset,
                  symbol_at(checker, node_symbol(*node))->length};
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

static inline bool is_named(const Checker *checker, const Node *node, Name known) {
    return are_equal_names(known, node_name(checker, node));
}

// The index of a node's name among `known`, or `count`.
static inline uint32_t find_name(const Checker *checker, const Node *node, const Name *known,
                                 uint32_t count) {
    uint32_t index = 0;
    while (index < count && !is_named(checker, node, known[index]))
        index++;
    return index;
}

#endif
