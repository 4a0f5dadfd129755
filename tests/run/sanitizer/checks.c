#include "checks.h"

#include <spirv/unified1/GLSL.std.450.h>

typedef struct Checker {
    Editor *editor;
    uint32_t findings;
} Checker;

static uint32_t test(Checker checker, SpvOp opcode, uint32_t left, uint32_t right) {
    return ADD_VALUE(checker.editor, opcode, checker.editor->bool_type, left, right);
}

static uint32_t test_against(Checker checker, SpvOp opcode, uint32_t left, uint32_t number) {
    return test(checker, opcode, left, u32_constant(checker.editor, number));
}

static void report_if(Checker checker, uint32_t condition, Undefined kind) {
    Editor *editor = checker.editor;
    uint32_t set = u32_constant(editor, kind);
    uint32_t clear = u32_constant(editor, 0);
    uint32_t bit = ADD_VALUE(editor, SpvOpSelect, editor->u32_type, condition, set, clear);
    uint32_t before = ADD_VALUE(editor, SpvOpLoad, editor->u32_type, checker.findings);
    uint32_t after = ADD_VALUE(editor, SpvOpBitwiseOr, editor->u32_type, before, bit);
    add_instruction(&editor->code, SpvOpStore, OPERANDS(checker.findings, after));
}

static uint32_t lane_count(const uint32_t *type) {
    return opcode_of(type) == SpvOpTypeVector ? type[3] : 1;
}

static const uint32_t *lane_type(Checker checker, const uint32_t *type) {
    return opcode_of(type) == SpvOpTypeVector ? definition_of(checker.editor, type[2]) : type;
}

static uint32_t extract_lane(Checker checker, const uint32_t *type, uint32_t value, uint32_t index) {
    if (opcode_of(type) != SpvOpTypeVector)
        return value;
    return ADD_VALUE(checker.editor, SpvOpCompositeExtract, type[2], value, index);
}

static uint32_t lane_of(Checker checker, uint32_t value, uint32_t index) {
    return extract_lane(checker, type_of(checker.editor, value), value, index);
}

// ---- Indices ----

// A runtime-sized array is the last member of the buffer that the chain starts from, or first picks.
static uint32_t runtime_length(Checker checker, const uint32_t *chain) {
    Editor *editor = checker.editor;
    uint32_t pointer = chain[3];
    const uint32_t *block = definition_of(editor, type_of(editor, pointer)[3]);
    if (opcode_of(block) != SpvOpTypeStruct) {
        uint32_t type = ADD_GLOBAL(editor, SpvOpTypePointer, 0, type_of(editor, pointer)[2], block[2]);
        pointer = ADD_VALUE(editor, SpvOpAccessChain, type, pointer, chain[4]);
        if (opcode_of(definition_of(editor, chain[4])) != SpvOpConstant)
            add_instruction(&editor->head, SpvOpDecorate, OPERANDS(pointer, SpvDecorationNonUniform));
        block = definition_of(editor, block[2]);
    }
    return ADD_VALUE(editor, SpvOpArrayLength, editor->u32_type, pointer, word_count(block) - 3);
}

static void check_index(Checker checker, const uint32_t *type, const uint32_t *chain, uint32_t index) {
    uint32_t length;
    switch (opcode_of(type)) {
    case SpvOpTypeRuntimeArray: length = runtime_length(checker, chain); break;
    case SpvOpTypeArray: length = type[3]; break;
    default: length = u32_constant(checker.editor, type[3]);
    }
    report_if(checker, test(checker, SpvOpUGreaterThanEqual, index, length), UNDEFINED_INDEX);
}

static void check_access_chain(Checker checker, const uint32_t *chain) {
    Editor *editor = checker.editor;
    const uint32_t *type = definition_of(editor, type_of(editor, chain[3])[3]);
    for (uint32_t i = 4; i < word_count(chain); i++) {
        if (opcode_of(type) == SpvOpTypeStruct) {
            const uint32_t *member = definition_of(editor, chain[i]);
            type = definition_of(editor, type[2 + (opcode_of(member) == SpvOpConstant ? member[3] : 0)]);
        } else {
            if (i > 4 ||
                opcode_of(type) != SpvOpTypeRuntimeArray) // nothing tells how many descriptors there are
                check_index(checker, type, chain, chain[i]);
            type = definition_of(editor, type[2]);
        }
    }
}

// ---- Texels ----

// `operands` are the image operands, from their mask to `end`.
static void check_texel(Checker checker, uint32_t image, uint32_t coordinates, const uint32_t *operands,
                        const uint32_t *end) {
    Editor *editor = checker.editor;
    if (type_of(editor, image)[3] == SpvDimSubpassData)
        return;
    uint32_t mask = operands < end ? operands[0] : 0;
    const uint32_t *type = type_of(editor, coordinates);
    if (mask & (SpvImageOperandsLodMask | SpvImageOperandsSampleMask)) {
        SpvOp query = mask & SpvImageOperandsLodMask ? SpvOpImageQueryLevels : SpvOpImageQuerySamples;
        uint32_t count = ADD_VALUE(editor, query, editor->u32_type, image);
        report_if(checker, test(checker, SpvOpUGreaterThanEqual, operands[1], count), UNDEFINED_TEXEL);
    }
    uint32_t size = mask & SpvImageOperandsLodMask
                        ? ADD_VALUE(editor, SpvOpImageQuerySizeLod, type[1], image, operands[1])
                        : ADD_VALUE(editor, SpvOpImageQuerySize, type[1], image);
    for (uint32_t i = 0; i < lane_count(type); i++) {
        uint32_t limit = extract_lane(checker, type, size, i);
        report_if(checker, test(checker, SpvOpUGreaterThanEqual, lane_of(checker, coordinates, i), limit),
                  UNDEFINED_TEXEL);
    }
}

// ---- Arithmetic, lane by lane ----

static void check_division(Checker checker, const uint32_t *instruction, uint32_t lane) {
    uint32_t left = lane_of(checker, instruction[3], lane);
    uint32_t right = lane_of(checker, instruction[4], lane);
    report_if(checker, test_against(checker, SpvOpIEqual, right, 0), UNDEFINED_DIVISION);
    SpvOp opcode = opcode_of(instruction);
    if (opcode == SpvOpSDiv) {
        uint32_t is_lowest = test_against(checker, SpvOpIEqual, left, 0x80000000);
        uint32_t is_minus_one = test_against(checker, SpvOpIEqual, right, UINT32_MAX);
        report_if(checker, test(checker, SpvOpLogicalAnd, is_lowest, is_minus_one), UNDEFINED_DIVISION);
    }
    if (opcode == SpvOpSRem || opcode == SpvOpSMod) {
        report_if(checker, test_against(checker, SpvOpSLessThan, left, 0), UNDEFINED_DIVISION);
        report_if(checker, test_against(checker, SpvOpSLessThan, right, 0), UNDEFINED_DIVISION);
    }
}

static void check_shift(Checker checker, const uint32_t *instruction, uint32_t lane) {
    uint32_t count = lane_of(checker, instruction[4], lane);
    report_if(checker,
              test_against(checker, SpvOpUGreaterThanEqual, count,
                           lane_type(checker, definition_of(checker.editor, instruction[1]))[2]),
              UNDEFINED_BITS);
}

static void check_conversion(Checker checker, const uint32_t *instruction, uint32_t lane) {
    Editor *editor = checker.editor;
    uint32_t value = lane_of(checker, instruction[3], lane);
    uint32_t bits = lane_type(checker, type_of(editor, instruction[3]))[2];
    if (bits > 32) // as an f32, a sound one may round past the limit
        return;
    if (bits < 32)
        value = ADD_VALUE(editor, SpvOpFConvert, editor->f32_type, value);
    bool is_signed = opcode_of(instruction) == SpvOpConvertFToS;
    uint32_t too_low = f32_constant(editor, is_signed ? -0x1.000002p31F : -1);
    uint32_t too_high = f32_constant(editor, is_signed ? 0x1p31F : 0x1p32F);
    report_if(checker, test(checker, SpvOpFOrdLessThanEqual, value, too_low), UNDEFINED_CONVERSION);
    report_if(checker, test(checker, SpvOpFOrdGreaterThanEqual, value, too_high), UNDEFINED_CONVERSION);
}

static void check_clamp(Checker checker, const uint32_t *instruction, uint32_t lane) {
    SpvOp greater = instruction[4] == GLSLstd450SClamp ? SpvOpSGreaterThan : SpvOpUGreaterThan;
    uint32_t low = lane_of(checker, instruction[6], lane);
    uint32_t high = lane_of(checker, instruction[7], lane);
    report_if(checker, test(checker, greater, low, high), UNDEFINED_CLAMP);
}

// For instructions that give 32-bit integers, and for any shift.
static void check_lanes(Checker checker, const uint32_t *instruction,
                        void (*check)(Checker, const uint32_t *, uint32_t)) {
    const uint32_t *type = definition_of(checker.editor, instruction[1]);
    if (lane_type(checker, type)[2] != 32 && check != check_shift)
        return;
    for (uint32_t lane = 0; lane < lane_count(type); lane++)
        check(checker, instruction, lane);
}

static void check_bit_field(Checker checker, uint32_t offset, uint32_t count) {
    uint32_t end = ADD_VALUE(checker.editor, SpvOpIAdd, checker.editor->u32_type, offset, count);
    report_if(checker, test_against(checker, SpvOpUGreaterThan, offset, 32), UNDEFINED_BITS);
    report_if(checker, test_against(checker, SpvOpUGreaterThan, count, 32), UNDEFINED_BITS);
    report_if(checker, test_against(checker, SpvOpUGreaterThan, end, 32), UNDEFINED_BITS);
}

// ---- Subgroups ----

// Lavapipe masks the operand by itself. What the other shuffles read from outside shows in their values.
static void check_shuffle(Checker checker, uint32_t scope, uint32_t operand) {
    Editor *editor = checker.editor;
    uint32_t always = test_against(checker, SpvOpUGreaterThanEqual, operand, 0);
    uint32_t active = ADD_VALUE(editor, SpvOpGroupNonUniformBallot, editor->vec4u_type, scope, always);
    uint32_t last = ADD_VALUE(editor, SpvOpGroupNonUniformBallotFindMSB, editor->u32_type, scope, active);
    report_if(checker, test(checker, SpvOpUGreaterThan, operand, last), UNDEFINED_SHUFFLE);
}

void add_checks(Editor *editor, uint32_t findings, const uint32_t *instruction) {
    Checker checker = {editor, findings};
    const uint32_t *end = instruction + word_count(instruction);
    switch (opcode_of(instruction)) {
    case SpvOpAccessChain:
    case SpvOpInBoundsAccessChain: check_access_chain(checker, instruction); break;
    case SpvOpVectorExtractDynamic:
    case SpvOpVectorInsertDynamic:
        check_index(checker, type_of(editor, instruction[3]), instruction, end[-1]);
        break;
    case SpvOpImageFetch:
    case SpvOpImageRead: check_texel(checker, instruction[3], instruction[4], instruction + 5, end); break;
    case SpvOpImageWrite: check_texel(checker, instruction[1], instruction[2], instruction + 4, end); break;
    case SpvOpUDiv:
    case SpvOpSDiv:
    case SpvOpUMod:
    case SpvOpSRem:
    case SpvOpSMod: check_lanes(checker, instruction, check_division); break;
    case SpvOpShiftLeftLogical:
    case SpvOpShiftRightLogical:
    case SpvOpShiftRightArithmetic: check_lanes(checker, instruction, check_shift); break;
    case SpvOpConvertFToS:
    case SpvOpConvertFToU: check_lanes(checker, instruction, check_conversion); break;
    case SpvOpBitFieldInsert:
    case SpvOpBitFieldSExtract:
    case SpvOpBitFieldUExtract: check_bit_field(checker, end[-2], end[-1]); break;
    case SpvOpGroupNonUniformShuffle:
    case SpvOpGroupNonUniformShuffleXor: check_shuffle(checker, instruction[3], instruction[5]); break;
    case SpvOpExtInst:
        if (instruction[4] == GLSLstd450SClamp || instruction[4] == GLSLstd450UClamp)
            check_lanes(checker, instruction, check_clamp);
        break;
    default: break;
    }
}
