// The stated limits. docs/limits.md gives the reason for each.

#ifndef TINGE_BASE_LIMITS_H
#define TINGE_BASE_LIMITS_H

enum {
    MAX_SOURCE_BYTES = 64 << 20,
    MAX_NAME_BYTES = 16384,
    MAX_DISTINCT_ITEMS = (1 << 24) - 1, // names, literals, locals or types: each is numbered in 24 bits
    MAX_BRACE_NESTING = 255,
    MAX_CONTROL_NESTING = 1000, // each `else if` counts; SPIR-V allows 1023, and lowering adds a few
    MAX_EXPRESSION_NESTING = 512,
    MAX_TYPE_NESTING = 254, // SPIR-V allows 255, and a buffer may need a Block around it
    MAX_STRUCT_MEMBERS = 16383,
    MAX_PARAMETERS = 255,
    MAX_CASE_SELECTORS = 16383,
    MAX_ARGUMENTS = 32767,
    MAX_LOCAL_ARRAY_LENGTH = 65535, // of an array outside buffers
    MAX_MODULES = 16384,            // of WESL, in one program
    MAX_MODULE_PATH_BYTES = 4096,
    MAX_MESSAGES = 100,
    MAX_TOLERATED_ERRORS = 2000,       // while answering an editor
    MAX_OUTPUT_INSTRUCTIONS = 2000000, // in one function; in all, one more for so many bytes of source:
    SOURCE_BYTES_PER_EXTRA_INSTRUCTION = 16,

    // Steps that are not linear in the source by construction draw on one budget.
    WORK_BUDGET = 20000000,
    WORK_BUDGET_PER_BYTE = 16,
    // What a call holds at once, with its result and the module that it was given.
    MEMORY_BUDGET = 128 << 20,
    MEMORY_BUDGET_PER_BYTE = 24,

    // Past these, tinge warns and goes on.
    CHROME_EXPRESSION_DEPTH = 512, // operators above an operand
    CHROME_STATEMENT_DEPTH = 127,  // an `if`, loop, switch or clause counts, and so does its block
    CHROME_BRACKET_DEPTH = 128,    // braces, brackets of any kind and unary operators
    CHROME_VALUE_BYTES = 65536,    // in a value, or in a variable that an invocation has to itself
};

#endif
