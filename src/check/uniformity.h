// The specification's uniformity analysis, on the IR.
//
// A node of the graph stands for "this value, or control flow here, is uniform", and its edges lead to what
// that depends on. Instruction i is node i. Its edges to its operands and to the control flow around it are
// not stored, so building the graph touches only control flow, variables and calls.

#ifndef TINGE_CHECK_UNIFORMITY_H
#define TINGE_CHECK_UNIFORMITY_H

#include "check/checker.h"

// The node for control flow at the start of the function; instruction 0 is unused.
enum { START_NODE = 0 };

// The collective operation that makes something need to be uniform.
typedef struct Demand {
    uint8_t severity; // SEVERITY_OFF if there is none
    bool is_of_operand;
    uint16_t op;
    uint32_t offset;
} Demand;

// An instruction whose value may differ between invocations.
typedef struct Variation {
    uint32_t function;
    uint32_t inst; // 0 if there is none
} Variation;

// What a function's result, or what it leaves behind a pointer parameter, depends on.
typedef struct Outcome {
    Variation variation;
    Range inputs; // in the analysis' list: parameter << 1, plus 1 for what a pointer points to
} Outcome;

typedef struct ParameterSummary {
    Demand demands[2]; // on its value, and on what it points to
    Outcome contents;
} ParameterSummary;

typedef struct Summary {
    Demand call_site;
    bool is_complete; // else only `call_site` is known, and nothing is demanded of the parameters
    bool demands_parameters;
    Outcome result;
    ParameterSummary *parameters;
} Summary;

typedef struct GraphNode {
    uint32_t control;    // the node for control flow at an instruction
    uint32_t first_edge; // from 1
    uint32_t outcomes;   // a bit for each that depends on it
    uint32_t parent;     // in the search from a requirement
    uint32_t inst;       // that messages about it point to
    bool varies;
    bool is_required;
    bool is_sorted;
    bool has_news; // outcomes that it has not passed on yet
} GraphNode;

typedef struct Edge {
    uint32_t target;
    uint32_t next;
} Edge;

typedef struct Requirement {
    uint32_t node;
    uint32_t inst; // the operation, or the call that leads to it
    Demand demand;
} Requirement;

// An `if`, switch or loop that is being walked.
typedef struct Construct {
    uint32_t start; // its first marker
    uint32_t next_marker;
    uint32_t outer_control;
    uint32_t end_control; // joins the control flow at the end of each branch
    Range variables;      // in the graph's `joins`: those that it writes
    uint32_t loop;        // 1 + the nearest loop among the constructs, or 0
    uint32_t breakable;   // likewise, with switches
} Construct;

// A variable's nodes at the start of a construct, at its end, and at a loop's continuing block.
typedef struct Join {
    uint32_t local;
    uint32_t entry;
    uint32_t exit;
    uint32_t continuing;
} Join;

// A store to function memory, or a call that is given a pointer to it.
typedef struct LocalWrite {
    uint32_t inst;
    uint32_t root; // the instruction that declares the variable or parameter
} LocalWrite;

typedef struct Uniformity {
    Checker *checker;
    Context *context;
    const Module *module;
    uint32_t collectives; // those of the scope at hand, as bits
    bool is_subgroup_scope;
    // Chrome lets control flow return to the start of a `while`, even if its body cannot.
    bool has_single_pass_loop;
    bool repeats_like_chrome;
    Summary *summaries;
    Words inputs;
    Words waiting; // functions whose callees must be analysed first

    // The graph of one function.
    uint32_t function;
    const Inst *insts;
    uint32_t parameter_count;
    ARRAY(GraphNode) nodes;
    ARRAY(Edge) edges;
    ARRAY(Requirement) requirements;
    uint32_t result_node;
    uint32_t first_contents_node; // two for each parameter: what it points to on entry, and on return

    // While it is built.
    uint32_t control;
    Words current; // by local: the node for its value
    Words marks;   // by local
    ARRAY(Construct) constructs;
    ARRAY(Join) joins;
    ARRAY(LocalWrite) writes;
    uint32_t next_write; // none before it lies in a construct that is still to be opened
    // While it is searched.
    Words queue;
    Words pending;
    Words targets;
} Uniformity;

INTERNAL void check_uniformity(Checker *checker);

INTERNAL Demand demand_of_operation(const Uniformity *analysis, const Inst *inst);
// The summaries of the function's callees must be complete.
INTERNAL void build_uniformity_graph(Uniformity *analysis, uint32_t index);
// The last search led from the requirement to `source`.
INTERNAL COLD void report_nonuniformity(Uniformity *analysis, const Requirement *requirement,
                                        uint32_t source);

#endif
