// Every op, with its row. ir/op.h makes the enum and says what the columns mean, and ir/op.c makes the table.
//
// A comment gives the operands. Checked and lowered code share the ops; where they differ, it says how.

#ifndef TINGE_IR_OP_LIST_H
#define TINGE_IR_OP_LIST_H

// clang-format off

// ---- Kinds of row. The lists leave out the `ROW_`. ----

#define ROW_OF(family_, least, most, result_, traits_) \
    .family = FAMILY_##family_, .least_operands = (least), .most_operands = (most), .result = RESULT_##result_, \
    .traits = (traits_)
#define ROW_PURE(family, count, traits) ROW_OF(family, count, count, VALUE, TRAIT_EVALUABLE | (traits))
#define ROW_BINARY(family, traits) ROW_PURE(family, 2, TRAIT_COMPONENTWISE | (traits))
#define ROW_UNARY ROW_PURE(UNARY, 1, TRAIT_COMPONENTWISE)
#define ROW_COMPONENTWISE(count, traits) ROW_PURE(COMPONENTWISE, count, TRAIT_COMPONENTWISE | (traits))
#define ROW_LINEAR(count) ROW_PURE(LINEAR, count, 0)
#define ROW_PACKING(count) ROW_PURE(PACKING, count, 0)
#define ROW_UNPACKING ROW_PURE(UNPACKING, 1, 0)
#define ROW_COMPOSITE(least, most, traits) ROW_OF(COMPOSITE, least, most, VALUE, TRAIT_EVALUABLE | (traits))
#define ROW_STEP(family, least, most) ROW_OF(family, least, most, POINTER, TRAIT_POINTER_STEP), .detail = DETAIL_MODE
#define ROW_COLLECTIVE(family, least, most, result, traits) \
    ROW_OF(family, least, most, result, TRAIT_COLLECTIVE | (traits)), .detail = DETAIL_SEVERITY
#define ROW_DERIVATIVE ROW_COLLECTIVE(DERIVATIVE, 1, 1, VALUE, 0)
#define ROW_TEXTURE(family) ROW_OF(family, TEXTURE_OPERAND_COUNT, TEXTURE_OPERAND_COUNT, VALUE, 0)
#define ROW_TEXTURE_DERIVATIVE ROW_COLLECTIVE(TEXTURE_SAMPLING, TEXTURE_OPERAND_COUNT, TEXTURE_OPERAND_COUNT, VALUE, 0)
#define ROW_TEXTURE_WRITE ROW_OF(TEXTURE_ACCESS, TEXTURE_OPERAND_COUNT, TEXTURE_OPERAND_COUNT, NONE, TRAIT_EFFECT)
#define ROW_ATOMIC(count, result, traits) ROW_OF(ATOMIC, count, count, result, TRAIT_EFFECT | (traits))
#define ROW_ATOMIC_UPDATE(count, result) ROW_ATOMIC(count, result, TRAIT_READS | TRAIT_WRITES)
#define ROW_BARRIER ROW_COLLECTIVE(BARRIER, 0, 0, NONE, TRAIT_EFFECT)
#define ROW_SUBGROUP(count) ROW_COLLECTIVE(SUBGROUP, count, count, VALUE, 0)
#define ROW_SHUFFLE ROW_COLLECTIVE(SUBGROUP, 2, 2, VALUE, TRAIT_CONSTRAINED | TRAIT_SHUFFLE)
#define ROW_SUBGROUP_MATRIX(count) ROW_COLLECTIVE(SUBGROUP_MATRIX, count, count, VALUE, 0)
#define ROW_TRACING(least, most, result) ROW_OF(RAY_QUERY, least, most, result, TRAIT_READS | TRAIT_WRITES | TRAIT_EFFECT)
#define ROW_HIT(most) ROW_OF(RAY_QUERY, 1, most, VALUE, TRAIT_READS)
#define ROW_MARKER(least, most, traits) \
    ROW_OF(MARKER, least, most, NONE, TRAIT_CONTROL | (traits)), .extra = EXTRA_NEXT_MARKER
#define ROW_LAST_MARKER(most, result, traits) \
    ROW_OF(MARKER, 0, most, result, TRAIT_CONTROL | TRAIT_ENDS | (traits)), .detail = DETAIL_BEHAVIOURS
#define ROW_TERMINATOR(most, traits) ROW_OF(TERMINATOR, 0, most, NONE, TRAIT_CONTROL | TRAIT_EFFECT | (traits))
#define ROW_CONSTRAINT(least, most) ROW_OF(CONSTRAINT, least, most, NONE, 0)

// ---- X(name, sign or name, row) ----

#define OPERATOR_OPS(X) \
    /* Arithmetic may mix a scalar with a vector; once lowered, only a float multiplication does, and nothing \
       is defined for a zero divisor or a shift past the last bit. No product with a matrix is commutative. */ \
    X(ADD,           "+",  BINARY(ARITHMETIC, TRAIT_COMMUTATIVE)) \
    X(SUBTRACT,      "-",  BINARY(ARITHMETIC, 0)) \
    X(MULTIPLY,      "*",  BINARY(ARITHMETIC, TRAIT_COMMUTATIVE)) \
    X(DIVIDE,        "/",  BINARY(ARITHMETIC, TRAIT_CONSTRAINED)) \
    X(REMAINDER,     "%",  BINARY(ARITHMETIC, TRAIT_CONSTRAINED)) \
    X(AND,           "&",  BINARY(BITWISE, TRAIT_COMMUTATIVE)) \
    X(OR,            "|",  BINARY(BITWISE, TRAIT_COMMUTATIVE)) \
    X(XOR,           "^",  BINARY(BITWISE, TRAIT_COMMUTATIVE)) \
    X(SHIFT_LEFT,    "<<", BINARY(SHIFT, TRAIT_CONSTRAINED)) \
    X(SHIFT_RIGHT,   ">>", BINARY(SHIFT, TRAIT_CONSTRAINED)) \
    X(EQUAL,         "==", BINARY(EQUALITY, TRAIT_COMMUTATIVE)) \
    X(NOT_EQUAL,     "!=", BINARY(EQUALITY, TRAIT_COMMUTATIVE)) \
    X(LESS,          "<",  BINARY(ORDERING, 0)) \
    X(LESS_EQUAL,    "<=", BINARY(ORDERING, 0)) \
    X(GREATER,       ">",  BINARY(ORDERING, 0)) \
    X(GREATER_EQUAL, ">=", BINARY(ORDERING, 0)) \
    X(NEGATE,        "-",  UNARY) \
    X(NOT,           "!",  UNARY) \
    X(COMPLEMENT,    "~",  UNARY)

#define VALUE_OPS(X) \
    /* To the instruction's type. */ \
    X(CONVERT, "convert", PURE(CONVERSION, 1, TRAIT_COMPONENTWISE)) \
    /* The parts; a vector may take vectors. */ \
    X(CONSTRUCT, "construct", COMPOSITE(1, ANY_OPERAND_COUNT, 0)) \
    /* A scalar, to a vector; or to a subgroup matrix, and then it is collective and not evaluable. */ \
    X(SPLAT, "splat", COMPOSITE(1, 1, 0), .detail = DETAIL_SEVERITY) \
    /* Composite. */ \
    X(EXTRACT, "extract", COMPOSITE(1, 1, 0), .extra = EXTRA_PART) \
    /* Composite, index. Once lowered, only of a vector. */ \
    X(INDEX, "index", COMPOSITE(2, 2, 0)) \
    /* One vector or two. */ \
    X(SWIZZLE, "swizzle", COMPOSITE(1, 2, 0), .extra = EXTRA_SWIZZLE) \
    /* Of i32, with WGSL's result for any operands. */ \
    X(SAFE_DIVIDE, "safe_divide", OF(COMPONENTWISE, 2, 2, VALUE, TRAIT_LOWERED_ONLY)) \
    X(SAFE_REMAINDER, "safe_remainder", OF(COMPONENTWISE, 2, 2, VALUE, TRAIT_LOWERED_ONLY)) \
    /* A function that the writer of WGSL defines: see WgslHelper. */ \
    X(HELPER, "helper", OF(COMPONENTWISE, 1, 2, VALUE, TRAIT_LOWERED_ONLY), .extra = EXTRA_CALLEE) \
    /* The same value, under the name of a `let`. */ \
    X(LET, "let", OF(NOTHING, 1, 1, VALUE, TRAIT_LOWERED_ONLY)) \
    /* Composite, part. The evaluator leaves it alone. */ \
    X(INSERT, "insert", COMPOSITE(2, 2, TRAIT_LOWERED_ONLY), .extra = EXTRA_PART)

// A pointer's type is what it points to. A texture or sampler is handled through its address.
#define STATEMENT_OPS(X) \
    /* The initial value. Once lowered, nothing or a constant, unless the target keeps variables. */ \
    X(VARIABLE, "variable", OF(POINTER, 0, 1, POINTER, 0), .extra = EXTRA_LOCAL, .detail = DETAIL_MODE) \
    X(PARAMETER, "parameter", OF(POINTER, 0, 0, EITHER, 0), .extra = EXTRA_LOCAL, .detail = DETAIL_MODE) \
    /* Pointer. */ \
    X(MEMBER, "member", STEP(POINTER, 1, 1), .extra = EXTRA_PART) \
    /* Pointer, index. */ \
    X(ELEMENT, "element", STEP(POINTER, 2, 2)) \
    /* A storage buffer of bytes, and an offset. It points to a scalar, a vector or an atomic. */ \
    X(AT, "at", OF(POINTER, 2, 2, POINTER, TRAIT_POINTER_STEP | TRAIT_LOWERED_ONLY), .detail = DETAIL_MODE) \
    /* Value. A copy that is only read, made once where the value is computed. */ \
    X(COPY, "copy", OF(POINTER, 1, 1, POINTER, TRAIT_LOWERED_ONLY), .detail = DETAIL_MODE) \
    /* Pointer. */ \
    X(LOAD, "load", OF(MEMORY, 1, 1, VALUE, TRAIT_READS), .extra = EXTRA_VERSION, .detail = DETAIL_ACCESSED) \
    /* Pointer, value. */ \
    X(STORE, "store", OF(MEMORY, 2, 2, NONE, TRAIT_WRITES | TRAIT_EFFECT), .detail = DETAIL_ACCESSED) \
    /* The arguments. */ \
    X(CALL, "call", OF(CALL, 0, ANY_OPERAND_COUNT, OPTIONAL, TRAIT_EFFECT), .extra = EXTRA_CALLEE, \
      .detail = DETAIL_HAS_EFFECTS) \
    /* A vec2<u32> variable, which it counts down as one number. At zero it leaves the loop that it starts. */ \
    X(COUNT_PASS, "count_pass", OF(MEMORY, 1, 1, NONE, TRAIT_READS | TRAIT_WRITES | TRAIT_EFFECT | TRAIT_LOWERED_ONLY)) \
    X(DISCARD, "discard", OF(STAGE, 0, 0, NONE, TRAIT_EFFECT)) \
    X(INPUT, "input", OF(STAGE, 0, 0, VALUE, TRAIT_LOWERED_ONLY), .extra = EXTRA_STAGE_VARIABLE) \
    /* Value. */ \
    X(OUTPUT, "output", OF(STAGE, 1, 1, NONE, TRAIT_EFFECT | TRAIT_LOWERED_ONLY), .extra = EXTRA_STAGE_VARIABLE) \
    X(LINE, "line", OF(NOTHING, 0, 0, NONE, TRAIT_LOWERED_ONLY), .extra = EXTRA_SOURCE_OFFSET) \
    /* It keeps the fields of what it was, which mean nothing. */ \
    X(REMOVED, "removed", OF(NOTHING, 0, ANY_OPERAND_COUNT, NONE, 0))

#define CONTROL_OPS(X) \
    /* Condition. */ \
    X(IF, "if", MARKER(1, 1, TRAIT_OPENS)) \
    X(ELSE, "else", MARKER(0, 0, TRAIT_DIVIDES), .detail = DETAIL_BEHAVIOURS) \
    /* Nothing, or the results of the two branches, one of which becomes its own. */ \
    X(END_IF, "end_if", LAST_MARKER(2, OPTIONAL, 0)) \
    /* Selector. */ \
    X(SWITCH, "switch", MARKER(1, 1, TRAIT_OPENS)) \
    /* Constants. */ \
    X(CASE, "case", MARKER(0, ANY_OPERAND_COUNT, TRAIT_DIVIDES), .detail = DETAIL_IS_DEFAULT) \
    X(END_SWITCH, "end_switch", LAST_MARKER(0, NONE, 0)) \
    X(LOOP, "loop", MARKER(0, 0, TRAIT_OPENS | TRAIT_EFFECT)) \
    X(CONTINUING, "continuing", MARKER(0, 0, TRAIT_DIVIDES | TRAIT_EFFECT), .detail = DETAIL_BEHAVIOURS) \
    /* Nothing, or the condition that leaves the loop. */ \
    X(END_LOOP, "end_loop", LAST_MARKER(1, NONE, TRAIT_EFFECT)) \
    X(BREAK, "break", TERMINATOR(0, 0)) \
    X(CONTINUE, "continue", TERMINATOR(0, 0)) \
    /* Nothing, or a value. */ \
    X(RETURN, "return", TERMINATOR(1, 0)) \
    /* Ends the invocation. */ \
    X(KILL, "kill", TERMINATOR(0, TRAIT_LOWERED_ONLY)) \
    X(UNREACHABLE, "unreachable", TERMINATOR(0, TRAIT_LOWERED_ONLY))

#define PIPELINE_OPS(X) \
    /* Nothing, or its default. */ \
    X(OVERRIDE, "override", OF(OVERRIDE, 0, 1, VALUE, 0), .extra = EXTRA_OVERRIDE) \
    /* Condition, bool constant: it skips if they are equal. */ \
    X(SKIP_IF, "skip_if", OF(OVERRIDE, 2, 2, NONE, 0), .extra = EXTRA_SKIP_TARGET) \
    /* Left, right, which may have been skipped. It applies OP_AND or OP_OR. */ \
    X(LOGICAL, "logical", OF(OVERRIDE, 2, 2, VALUE, 0), .extra = EXTRA_APPLIED_OP) \
    /* The operands of check_constraint(), with its type. */ \
    X(CONSTRAIN, "constrain", OF(OVERRIDE, 1, 6, NONE, 0), .extra = EXTRA_APPLIED_OP) \
    /* An array's length. */ \
    X(VALID_LENGTH, "valid_length", CONSTRAINT(1, 2)) \
    /* Size, what it must be a multiple of. */ \
    X(VALID_BUFFER_SIZE, "valid_buffer_size", CONSTRAINT(2, 2)) \
    /* The dimensions. */ \
    X(VALID_WORKGROUP_SIZE, "valid_workgroup_size", CONSTRAINT(1, 3)) \
    /* Size, the workgroup's width. */ \
    X(VALID_SUBGROUP_SIZE, "valid_subgroup_size", CONSTRAINT(2, 2))

// ---- X(name, row), for each of the vocabulary's BUILTIN_FUNCTIONS, in any order ----

// The operands are the arguments, but a texture builtin has those of TextureOperand.
#define BUILTIN_OPS(X) \
    X(ABS, COMPONENTWISE(1, 0)) X(ACOS, COMPONENTWISE(1, 0)) X(ACOSH, COMPONENTWISE(1, 0)) \
    X(ASIN, COMPONENTWISE(1, 0)) X(ASINH, COMPONENTWISE(1, 0)) X(ATAN, COMPONENTWISE(1, 0)) \
    X(ATANH, COMPONENTWISE(1, 0)) X(CEIL, COMPONENTWISE(1, 0)) X(COS, COMPONENTWISE(1, 0)) \
    X(COSH, COMPONENTWISE(1, 0)) X(COUNT_LEADING_ZEROS, COMPONENTWISE(1, 0)) \
    X(COUNT_ONE_BITS, COMPONENTWISE(1, 0)) X(COUNT_TRAILING_ZEROS, COMPONENTWISE(1, 0)) \
    X(DEGREES, COMPONENTWISE(1, 0)) X(EXP, COMPONENTWISE(1, 0)) X(EXP2, COMPONENTWISE(1, 0)) \
    X(FIRST_LEADING_BIT, COMPONENTWISE(1, 0)) X(FIRST_TRAILING_BIT, COMPONENTWISE(1, 0)) \
    X(FLOOR, COMPONENTWISE(1, 0)) X(FRACT, COMPONENTWISE(1, 0)) X(INVERSE_SQRT, COMPONENTWISE(1, 0)) \
    X(LOG, COMPONENTWISE(1, 0)) X(LOG2, COMPONENTWISE(1, 0)) X(QUANTIZE_TO_F16, COMPONENTWISE(1, 0)) \
    X(RADIANS, COMPONENTWISE(1, 0)) X(REVERSE_BITS, COMPONENTWISE(1, 0)) X(ROUND, COMPONENTWISE(1, 0)) \
    X(SATURATE, COMPONENTWISE(1, 0)) X(SIGN, COMPONENTWISE(1, 0)) X(SIN, COMPONENTWISE(1, 0)) \
    X(SINH, COMPONENTWISE(1, 0)) X(SQRT, COMPONENTWISE(1, 0)) X(TAN, COMPONENTWISE(1, 0)) \
    X(TANH, COMPONENTWISE(1, 0)) X(TRUNC, COMPONENTWISE(1, 0)) \
    X(ATAN2, COMPONENTWISE(2, 0)) X(POW, COMPONENTWISE(2, 0)) X(STEP, COMPONENTWISE(2, 0)) \
    X(MAX, COMPONENTWISE(2, TRAIT_COMMUTATIVE)) X(MIN, COMPONENTWISE(2, TRAIT_COMMUTATIVE)) \
    X(FMA, COMPONENTWISE(3, 0)) X(MIX, COMPONENTWISE(3, 0)) X(SELECT, COMPONENTWISE(3, 0)) \
    X(LDEXP, COMPONENTWISE(2, TRAIT_CONSTRAINED)) X(CLAMP, COMPONENTWISE(3, TRAIT_CONSTRAINED)) \
    X(SMOOTHSTEP, COMPONENTWISE(3, TRAIT_CONSTRAINED)) X(EXTRACT_BITS, COMPONENTWISE(3, TRAIT_CONSTRAINED)) \
    X(INSERT_BITS, COMPONENTWISE(4, TRAIT_CONSTRAINED)) \
    \
    X(ALL, LINEAR(1)) X(ANY, LINEAR(1)) X(DETERMINANT, LINEAR(1)) X(LENGTH, LINEAR(1)) X(NORMALIZE, LINEAR(1)) \
    X(TRANSPOSE, LINEAR(1)) X(CROSS, LINEAR(2)) X(DISTANCE, LINEAR(2)) X(DOT, LINEAR(2)) X(REFLECT, LINEAR(2)) \
    X(FACE_FORWARD, LINEAR(3)) X(REFRACT, LINEAR(3)) X(FREXP, PURE(SPLITTING, 1, 0)) \
    X(MODF, PURE(SPLITTING, 1, 0)) \
    \
    X(BITCAST, PACKING(1)) X(PACK_4X8_SNORM, PACKING(1)) X(PACK_4X8_UNORM, PACKING(1)) \
    X(PACK_2X16_SNORM, PACKING(1)) X(PACK_2X16_UNORM, PACKING(1)) X(PACK_2X16_FLOAT, PACKING(1)) \
    X(PACK_4XI8, PACKING(1)) X(PACK_4XU8, PACKING(1)) X(PACK_4XI8_CLAMP, PACKING(1)) \
    X(PACK_4XU8_CLAMP, PACKING(1)) X(DOT4I8_PACKED, PACKING(2)) X(DOT4U8_PACKED, PACKING(2)) \
    X(UNPACK_4X8_SNORM, UNPACKING) X(UNPACK_4X8_UNORM, UNPACKING) X(UNPACK_2X16_SNORM, UNPACKING) \
    X(UNPACK_2X16_UNORM, UNPACKING) X(UNPACK_2X16_FLOAT, UNPACKING) X(UNPACK_4XI8, UNPACKING) \
    X(UNPACK_4XU8, UNPACKING) \
    \
    X(ARRAY_LENGTH, OF(BUFFER_QUERY, 1, 1, VALUE, 0)) \
    X(BUFFER_LENGTH, OF(BUFFER_QUERY, 1, 1, VALUE, 0)) X(BUFFER_VIEW, STEP(BUFFER_VIEW, 2, 3)) \
    X(BUFFER_ARRAY_VIEW, STEP(BUFFER_VIEW, 2, 3)) \
    \
    X(DPDX, DERIVATIVE) X(DPDX_COARSE, DERIVATIVE) X(DPDX_FINE, DERIVATIVE) X(DPDY, DERIVATIVE) \
    X(DPDY_COARSE, DERIVATIVE) X(DPDY_FINE, DERIVATIVE) X(FWIDTH, DERIVATIVE) X(FWIDTH_COARSE, DERIVATIVE) \
    X(FWIDTH_FINE, DERIVATIVE) \
    \
    X(TEXTURE_DIMENSIONS, TEXTURE(TEXTURE_QUERY)) X(TEXTURE_NUM_LAYERS, TEXTURE(TEXTURE_QUERY)) \
    X(TEXTURE_NUM_LEVELS, TEXTURE(TEXTURE_QUERY)) X(TEXTURE_NUM_SAMPLES, TEXTURE(TEXTURE_QUERY)) \
    X(TEXTURE_LOAD, TEXTURE(TEXTURE_ACCESS)) X(INPUT_ATTACHMENT_LOAD, TEXTURE(TEXTURE_ACCESS)) \
    X(TEXTURE_STORE, TEXTURE_WRITE) X(TEXTURE_ATOMIC_ADD, TEXTURE_WRITE) X(TEXTURE_ATOMIC_MAX, TEXTURE_WRITE) \
    X(TEXTURE_ATOMIC_MIN, TEXTURE_WRITE) X(TEXTURE_ATOMIC_AND, TEXTURE_WRITE) X(TEXTURE_ATOMIC_OR, TEXTURE_WRITE) \
    X(TEXTURE_ATOMIC_XOR, TEXTURE_WRITE) \
    X(TEXTURE_SAMPLE, TEXTURE_DERIVATIVE) X(TEXTURE_SAMPLE_BIAS, TEXTURE_DERIVATIVE) \
    X(TEXTURE_SAMPLE_COMPARE, TEXTURE_DERIVATIVE) X(TEXTURE_GATHER, TEXTURE(TEXTURE_SAMPLING)) \
    X(TEXTURE_GATHER_COMPARE, TEXTURE(TEXTURE_SAMPLING)) \
    X(TEXTURE_SAMPLE_COMPARE_LEVEL, TEXTURE(TEXTURE_SAMPLING)) X(TEXTURE_SAMPLE_GRAD, TEXTURE(TEXTURE_SAMPLING)) \
    X(TEXTURE_SAMPLE_LEVEL, TEXTURE(TEXTURE_SAMPLING)) \
    X(TEXTURE_SAMPLE_BASE_CLAMP_TO_EDGE, TEXTURE(TEXTURE_SAMPLING)) \
    \
    X(ATOMIC_LOAD, ATOMIC(1, VALUE, TRAIT_READS)) X(ATOMIC_STORE, ATOMIC(2, NONE, TRAIT_WRITES)) \
    X(ATOMIC_ADD, ATOMIC_UPDATE(2, VALUE)) X(ATOMIC_SUB, ATOMIC_UPDATE(2, VALUE)) \
    X(ATOMIC_MAX, ATOMIC_UPDATE(2, VALUE)) X(ATOMIC_MIN, ATOMIC_UPDATE(2, VALUE)) \
    X(ATOMIC_AND, ATOMIC_UPDATE(2, VALUE)) X(ATOMIC_OR, ATOMIC_UPDATE(2, VALUE)) \
    X(ATOMIC_XOR, ATOMIC_UPDATE(2, VALUE)) X(ATOMIC_EXCHANGE, ATOMIC_UPDATE(2, VALUE)) \
    X(ATOMIC_COMPARE_EXCHANGE_WEAK, ATOMIC_UPDATE(3, VALUE)) X(ATOMIC_STORE_MAX, ATOMIC_UPDATE(2, OPTIONAL)) \
    X(ATOMIC_STORE_MIN, ATOMIC_UPDATE(2, OPTIONAL)) \
    \
    X(STORAGE_BARRIER, BARRIER) X(TEXTURE_BARRIER, BARRIER) X(WORKGROUP_BARRIER, BARRIER) \
    X(WORKGROUP_UNIFORM_LOAD, COLLECTIVE(BARRIER, 1, 1, VALUE, TRAIT_EFFECT | TRAIT_READS | TRAIT_CHECKED_ONLY)) \
    \
    X(SUBGROUP_ELECT, SUBGROUP(0)) X(SUBGROUP_ADD, SUBGROUP(1)) X(SUBGROUP_EXCLUSIVE_ADD, SUBGROUP(1)) \
    X(SUBGROUP_INCLUSIVE_ADD, SUBGROUP(1)) X(SUBGROUP_MUL, SUBGROUP(1)) X(SUBGROUP_EXCLUSIVE_MUL, SUBGROUP(1)) \
    X(SUBGROUP_INCLUSIVE_MUL, SUBGROUP(1)) X(SUBGROUP_MAX, SUBGROUP(1)) X(SUBGROUP_MIN, SUBGROUP(1)) \
    X(SUBGROUP_AND, SUBGROUP(1)) X(SUBGROUP_OR, SUBGROUP(1)) X(SUBGROUP_XOR, SUBGROUP(1)) \
    X(SUBGROUP_ALL, SUBGROUP(1)) X(SUBGROUP_ANY, SUBGROUP(1)) X(SUBGROUP_BALLOT, SUBGROUP(1)) \
    X(SUBGROUP_BROADCAST_FIRST, SUBGROUP(1)) X(QUAD_SWAP_X, SUBGROUP(1)) X(QUAD_SWAP_Y, SUBGROUP(1)) \
    X(QUAD_SWAP_DIAGONAL, SUBGROUP(1)) X(SUBGROUP_BROADCAST, SHUFFLE) X(SUBGROUP_SHUFFLE, SHUFFLE) \
    X(SUBGROUP_SHUFFLE_DOWN, SHUFFLE) X(SUBGROUP_SHUFFLE_UP, SHUFFLE) \
    X(SUBGROUP_SHUFFLE_XOR, SHUFFLE) X(QUAD_BROADCAST, COLLECTIVE(SUBGROUP, 2, 2, VALUE, TRAIT_CONSTRAINED)) \
    \
    /* Once lowered, these two have the pointer to the first element in place of the array and the offset. */ \
    X(SUBGROUP_MATRIX_LOAD, COLLECTIVE(SUBGROUP_MATRIX, 2, 3, VALUE, TRAIT_READS), .extra = EXTRA_IS_COLUMN_MAJOR) \
    X(SUBGROUP_MATRIX_STORE, COLLECTIVE(SUBGROUP_MATRIX, 3, 4, NONE, TRAIT_WRITES | TRAIT_EFFECT), \
      .extra = EXTRA_IS_COLUMN_MAJOR) \
    X(SUBGROUP_MATRIX_MULTIPLY, SUBGROUP_MATRIX(2)) X(SUBGROUP_MATRIX_SCALAR_ADD, SUBGROUP_MATRIX(2)) \
    X(SUBGROUP_MATRIX_SCALAR_SUBTRACT, SUBGROUP_MATRIX(2)) X(SUBGROUP_MATRIX_SCALAR_MULTIPLY, SUBGROUP_MATRIX(2)) \
    X(SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE, SUBGROUP_MATRIX(3)) \
    \
    /* Once lowered, the acceleration structure is loaded, and the ray's members stand in its place. */ \
    X(RAY_QUERY_INITIALIZE, TRACING(3, 8, NONE)) X(RAY_QUERY_PROCEED, TRACING(1, 1, VALUE)) \
    X(RAY_QUERY_GENERATE_INTERSECTION, TRACING(2, 2, NONE)) X(RAY_QUERY_CONFIRM_INTERSECTION, TRACING(1, 1, NONE)) \
    X(RAY_QUERY_TERMINATE, TRACING(1, 1, NONE)) \
    /* Once lowered, these two take a constant HitField, and give only that. A candidate's kind is 0 for a \
       triangle, and 1 for a box. */ \
    X(RAY_QUERY_GET_COMMITTED_INTERSECTION, HIT(2)) X(RAY_QUERY_GET_CANDIDATE_INTERSECTION, HIT(2)) \
    X(GET_COMMITTED_HIT_VERTEX_POSITIONS, HIT(1)) X(GET_CANDIDATE_HIT_VERTEX_POSITIONS, HIT(1))

// clang-format on

#endif
