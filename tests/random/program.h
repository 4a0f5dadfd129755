// A random program, as a tree in scratch memory.

#ifndef RANDOM_PROGRAM_H
#define RANDOM_PROGRAM_H

#include <stddef.h>

#include "operations.h"

typedef enum Space { FUNCTION, PRIVATE, WORKGROUP, STORAGE, UNIFORM } Space;

// When WGSL evaluates an expression.
typedef enum Stage { CONST_STAGE, OVERRIDE_STAGE, RUN_STAGE } Stage;

// A `let` or a parameter is a LET, or a POINTER if it holds one.
typedef enum VariableKind { CONST, OVERRIDE, LET, VAR, POINTER } VariableKind;

typedef struct Expression Expression;
typedef struct Statement Statement;

typedef struct Variable {
    const char *name;
    VariableKind kind;
    const Type *type; // for a pointer, what it points to
    Space space;      // of a VAR or POINTER
    bool is_writable;
    const Expression *initializer;
    const struct Variable *root; // the root identifier: itself, unless it is a `let` with a pointer
    uint32_t global_bit;         // 0 unless it is a module-scope VAR
    const Value *input;          // what the host puts in a buffer, or gives to an override
    bool is_unpredictable;       // it holds what stray indices reached
    // No function is recursive, so each variable needs room for one value. `cells` is that room, or for a
    // pointer the cells that it points to.
    Cell room[MAX_CELLS];
    Cell *cells;
} Variable;

typedef struct Block {
    Statement *first;
    Statement *last;
} Block;

typedef struct Function {
    const char *name;
    Variable *parameters[3];
    size_t parameter_count;
    const Type *result; // null for none
    Block body;
    uint32_t globals_used; // global_bit's, with those of the functions that it calls
    uint32_t globals_written;
    uint32_t cost; // a measure of its size once calls are inlined
} Function;

typedef enum ExpressionKind {
    LITERAL,
    NAME,
    INDEX,
    MEMBER,
    SWIZZLE,
    APPLY,
    CALL,
    ARRAY_LENGTH
} ExpressionKind;

enum { MAX_OPERANDS = 16 };

// An argument for a pointer parameter is the place that it points to.
struct Expression {
    ExpressionKind kind;
    const Type *type;
    Stage stage;
    uint32_t cost;
    Cell literal;
    const Variable *variable; // a NAME's, also in the INDEX and MEMBER expressions that are places within it
    uint32_t picks[4];        // the member, or the swizzle's components
    bool may_stray;           // an INDEX that may be out of bounds
    Operation operation;
    const Function *function;
    const Expression *operands[MAX_OPERANDS];
    uint32_t operand_count;
};

typedef enum StatementKind {
    DECLARE,  // variable
    ASSIGN,   // target, value
    UPDATE,   // target, operation, value; with no value, ++ or --
    EVALUATE, // value: a call, or a phony assignment
    COMPOUND, // body
    IF,       // value, body, other
    SWITCH,   // value; body holds CLAUSE statements
    CLAUSE,   // selectors, is_default, body
    FOR,      // variable, value, body; other holds the update
    WHILE,    // value, body
    LOOP,     // body; other is the continuing block, and value its `break if`, if any
    BREAK,
    CONTINUE,
    RETURN, // value, if any
} StatementKind;

struct Statement {
    Statement *next;
    StatementKind kind;
    Variable *variable;
    const Expression *target;
    const Expression *value;
    Operation operation;
    Block body;
    Block other;
    const Expression *selectors[2];
    size_t selector_count;
    bool is_default;
};

typedef struct Program {
    const Type *structs[8];
    size_t struct_count;
    Variable *globals[24]; // a buffer's binding is its index here
    size_t global_count;
    Function *functions[6]; // the entry point is last
    size_t function_count;
    bool keeps_overrides; // compile it with spec_constants
} Program;

enum { FIRST_SEED_WITH_TEMPORARIES = 1000000 };

// The same seed gives the same program on every platform. It has been run by interpret().
Program *generate_program(uint64_t seed);

const char *print_program(const Program *program);

// Runs the program, leaving the results in the cells of its buffers. False if WGSL does not settle them,
// because a float is inexact or an index strays, or if the program takes too long.
bool interpret(const Program *program);

// For an expression of an earlier stage than RUN_STAGE.
Value evaluate_early(const Expression *expression);
void initialize_variable(Variable *variable);

#endif
