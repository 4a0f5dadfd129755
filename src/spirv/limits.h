// SPIR-V's universal limits. docs/limits.md lists those that a shader can meet.

#ifndef TINGE_SPIRV_LIMITS_H
#define TINGE_SPIRV_LIMITS_H

enum {
    MAX_SPIRV_ID = 4194302,
    MAX_SPIRV_INSTRUCTION_WORDS = 65535,
    MAX_SPIRV_GLOBALS = 65535,
    MAX_SPIRV_LOCALS = 524287,
    MAX_SPIRV_NESTING = 1023,
    MAX_SPIRV_INDEXES = 255,
};

#endif
