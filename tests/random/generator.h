// What the parts of the generator share. C leaves the order of arguments open, so no call here has two
// arguments that draw random numbers: a seed must mean the same program under every C compiler.

#ifndef RANDOM_GENERATOR_H
#define RANDOM_GENERATOR_H

#include "../run/support.h"
#include "program.h"

// What may be used at a point of the program. Leaving a block is restoring its Scope.
typedef struct Scope {
    Block *block; // where statements go; null at module scope
    size_t variable_count;
    size_t seen_count;
    size_t temporary_count;
    const Variable *counter; // of the innermost loop
    uint32_t nesting;
    bool may_break;
    bool may_continue;
    bool may_return;
} Scope;

// A local that is in no Scope's variables, so that its uses are few.
typedef struct Temporary {
    const Variable *variable;
    uint32_t uses_left;
} Temporary;

typedef struct Generator {
    uint64_t random_state;
    Program *program;
    uint32_t scale;        // of the limits on size
    const Type *types[16]; // few, so that values of one type meet
    size_t type_count;
    Variable *variables[512];
    const Expression *seen[4096]; // earlier expressions, to repeat
    Temporary temporaries[256];
    uint32_t name_count;
    Scope scope;
    Stage latest_stage; // that an expression may have
    Function *function;
    uint32_t cost_limit; // of `function`
    bool favors_returns; // its helpers are full of nested constructs that return
    bool favors_temporaries;
    bool is_entry_point;
    const Variable *checksum; // of the values that the program observes
    const Variable *report;   // the buffer where the checksum ends up
    const Variable *sink;     // the buffer for what stray loads give
    const Variable *target;   // the array for stray stores
} Generator;

// choices.c
uint32_t below(Generator *generator, size_t limit);
bool chance(Generator *generator, uint32_t percent);
Cell random_cell(Generator *generator, Scalar scalar);
const Value *random_value(Generator *generator, const Type *type);
const Type *random_type(Generator *generator);
const Type *random_integer_type(Generator *generator);

// nodes.c
Variable *new_variable(Generator *generator, VariableKind kind, const Type *type, Space space);
void bring_into_scope(Generator *generator, Variable *variable);
Statement *add_statement(Generator *generator, Statement statement);
void add_declaration(Generator *generator, Variable *variable);
void note_write(Generator *generator, const Variable *variable);
const Expression *finish_expression(Generator *generator, Expression expression);
const Expression *make_literal(Generator *generator, const Type *type, Cell cell); // in each component
const Expression *make_name(Generator *generator, const Variable *variable);
const Expression *make_member(Generator *generator, const Expression *base, uint32_t member);
const Expression *make_index(Generator *generator, const Expression *base, const Expression *index,
                             bool may_stray);
// These two mend operands that WGSL would refuse before run time, such as a constant divisor of zero.
const Expression *make_operation(Generator *generator, Expression application);
const Expression *mend_right_operand(Generator *generator, Operation operation, const Expression *right);
const Expression *make_unary(Generator *generator, Operation operation, const Type *type,
                             const Expression *operand);
const Expression *make_binary(Generator *generator, Operation operation, const Expression *left,
                              const Expression *right);
const Expression *with_number(Generator *generator, Operation operation, const Expression *left,
                              uint32_t number);

// generate_places.c
typedef struct PlaceNeeds {
    uint32_t spaces; // a bit for each Space that will do
    bool is_written;
    bool is_pointed_to;        // so it is no component of a vector
    uint32_t excluded_globals; // global_bit's
    const Variable *excluded_roots[3];
} PlaceNeeds;
enum { ANY_SPACE = (1 << (UNIFORM + 1)) - 1 };
// These four give null if nothing in scope will do.
Variable *generate_pointer(Generator *generator, const Type *type); // it is not yet declared
const Expression *generate_place(Generator *generator, const Type *type, const PlaceNeeds *needs, int depth);
const Expression *generate_read(Generator *generator, const Type *type, int depth);
const Expression *generate_call(Generator *generator, const Type *result, int depth); // null: any result
bool holds_type(const Type *outer, const Type *inner, bool through_vectors);
const Expression *descend_to(Generator *generator, const Expression *base, const Type *type,
                             bool through_vectors, int depth);

// generate_ranges.c
const Expression *generate_below(Generator *generator, const Type *type, uint32_t limit, int depth);
const Expression *generate_nearly_below(Generator *generator, const Type *type, uint32_t limit, int depth);

// generate_expressions.c
const Expression *generate_expression(Generator *generator, const Type *type, int depth);
const Expression *generate_right_operand(Generator *generator, Operation operation, const Type *left,
                                         int depth);
const Expression *generate_condition(Generator *generator);

// generate_statements.c
Scope enter_block(Generator *generator, Block *block);
void generate_statements(Generator *generator, uint32_t count);
void generate_declaration(Generator *generator);
void generate_assignment(Generator *generator, const Expression *target);
void generate_jump(Generator *generator); // perhaps none
void add_stray_load(Generator *generator, const Expression *element);
void observe(Generator *generator, const Expression *value);
void add_report(Generator *generator);

// generate_temporaries.c
void generate_temporaries(Generator *generator);
const Expression *use_temporary(Generator *generator, const Type *type, int depth); // or null

// generate_loops.c
void generate_loop(Generator *generator);

#endif
