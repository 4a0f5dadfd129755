#include "driver_patterns.h"

#include <spirv/unified1/GLSL.std.450.h>
#include <tinge.h>

#include "../sanitizer/editor.h"
#include "../support.h"

typedef struct Scan {
    Editor editor;
    const uint32_t *at;
    bool in_entry_point;
} Scan;

// ---- Types and values ----

static bool is_at(const Scan *scan, SpvOp opcode) {
    return opcode_of(scan->at) == opcode;
}

static bool is_at_function(const Scan *scan, enum GLSLstd450 function) {
    return is_at(scan, SpvOpExtInst) && scan->at[4] == function;
}

// These two take the index of a word of the current instruction.
static const uint32_t *operand(const Scan *scan, uint32_t index) {
    return definition_of(&scan->editor, scan->at[index]);
}

static const uint32_t *operand_type(const Scan *scan, uint32_t index) {
    return type_of(&scan->editor, scan->at[index]);
}

static const uint32_t *result_type(const Scan *scan) {
    return operand(scan, 1);
}

static bool is_vector(const uint32_t *type) {
    return opcode_of(type) == SpvOpTypeVector;
}

static const uint32_t *scalar_within(const Scan *scan, const uint32_t *type) {
    return is_vector(type) ? definition_of(&scan->editor, type[2]) : type;
}

static bool is_signed(const Scan *scan, const uint32_t *type) {
    type = scalar_within(scan, type);
    return opcode_of(type) == SpvOpTypeInt && type[3];
}

static bool gives_float_of(const Scan *scan, uint32_t bits) {
    const uint32_t *type = scalar_within(scan, result_type(scan));
    return opcode_of(type) == SpvOpTypeFloat && type[2] == bits;
}

// In the result, or in an operand from the word `first` on.
static bool involves_signed(const Scan *scan, uint32_t first) {
    for (uint32_t i = first; i < word_count(scan->at); i++)
        if (is_signed(scan, operand_type(scan, i)))
            return true;
    return is_signed(scan, result_type(scan));
}

static bool is_zero(const Scan *scan, const uint32_t *value) {
    if (opcode_of(value) != SpvOpConstantComposite)
        return opcode_of(value) == SpvOpConstantNull || (opcode_of(value) == SpvOpConstant && !value[3]);
    for (uint32_t i = 3; i < word_count(value); i++)
        if (!is_zero(scan, definition_of(&scan->editor, value[i])))
            return false;
    return true;
}

static bool holds_matrix(const Scan *scan, const uint32_t *type) {
    if (opcode_of(type) == SpvOpTypeArray)
        return holds_matrix(scan, definition_of(&scan->editor, type[2]));
    for (uint32_t i = 2; opcode_of(type) == SpvOpTypeStruct && i < word_count(type); i++)
        if (holds_matrix(scan, definition_of(&scan->editor, type[i])))
            return true;
    return opcode_of(type) == SpvOpTypeMatrix;
}

// Whether an instruction before the functions has this opcode, and then these two words.
static bool declares(const Scan *scan, SpvOp opcode, uint32_t word, uint32_t next_word) {
    for (const uint32_t *at = scan->editor.module.items + HEADER_WORDS; at < scan->at; at += word_count(at)) {
        if (opcode_of(at) == SpvOpFunction)
            break;
        if (opcode_of(at) == opcode && at[1] == word && at[2] == next_word)
            return true;
    }
    return false;
}

static bool is_access_chain(const uint32_t *instruction) {
    return opcode_of(instruction) == SpvOpAccessChain || opcode_of(instruction) == SpvOpInBoundsAccessChain;
}

// SPIR-V 1.0 has storage buffers in the same storage class.
static bool is_in_uniform_buffer(const Scan *scan, const uint32_t *pointer) {
    while (is_access_chain(pointer))
        pointer = definition_of(&scan->editor, pointer[3]);
    const uint32_t *type = definition_of(&scan->editor, pointer[1]);
    return type[2] == SpvStorageClassUniform &&
           !declares(scan, SpvOpDecorate, type[3], SpvDecorationBufferBlock);
}

// ---- The patterns ----

static bool is_uniform_component(const Scan *scan) {
    if (!is_access_chain(scan->at))
        return false;
    const uint32_t *type = definition_of(&scan->editor, operand_type(scan, 3)[3]);
    for (uint32_t i = 4; i < word_count(scan->at); i++) {
        if (is_vector(type))
            return is_in_uniform_buffer(scan, scan->at);
        const uint32_t *index = operand(scan, i);
        bool is_later_member = opcode_of(type) == SpvOpTypeStruct && opcode_of(index) == SpvOpConstant;
        type = definition_of(&scan->editor, type[2 + (is_later_member ? index[3] : 0)]);
    }
    return false;
}

static bool is_depth_image(const Scan *scan) {
    return is_at(scan, SpvOpTypeImage) && scan->at[4] != 0;
}

static bool is_early_return(const Scan *scan) {
    return (is_at(scan, SpvOpReturn) || is_at(scan, SpvOpReturnValue)) && !scan->in_entry_point &&
           opcode_of(scan->at + word_count(scan->at)) != SpvOpFunctionEnd;
}

static bool is_signed_wrapping(const Scan *scan) {
    return (is_at(scan, SpvOpIAdd) || is_at(scan, SpvOpISub) || is_at(scan, SpvOpIMul) ||
            is_at(scan, SpvOpSNegate) || is_at(scan, SpvOpShiftLeftLogical)) &&
           involves_signed(scan, 3);
}

static bool is_vector_quantize(const Scan *scan) {
    return is_at(scan, SpvOpQuantizeToF16) && is_vector(result_type(scan));
}

static bool is_float_clamp(const Scan *scan) {
    return is_at_function(scan, GLSLstd450FClamp) || is_at_function(scan, GLSLstd450NClamp);
}

static bool is_vector_min_max(const Scan *scan) {
    return (is_at_function(scan, GLSLstd450FMin) || is_at_function(scan, GLSLstd450NMin) ||
            is_at_function(scan, GLSLstd450FMax) || is_at_function(scan, GLSLstd450NMax) ||
            is_float_clamp(scan)) &&
           is_vector(result_type(scan));
}

static bool is_matrix_parameter(const Scan *scan) {
    return is_at(scan, SpvOpFunctionParameter) && holds_matrix(scan, result_type(scan));
}

static bool is_named_stage_io(const Scan *scan) {
    if (!is_at(scan, SpvOpName))
        return false;
    const uint32_t *named = operand(scan, 1);
    return opcode_of(named) == SpvOpVariable &&
           (named[3] == SpvStorageClassInput || named[3] == SpvStorageClassOutput);
}

static bool is_handle_parameter(const Scan *scan) {
    if (!is_at(scan, SpvOpFunctionParameter))
        return false;
    const uint32_t *type = result_type(scan);
    while (opcode_of(type) == SpvOpTypePointer || opcode_of(type) == SpvOpTypeArray)
        type = definition_of(&scan->editor, type[opcode_of(type) == SpvOpTypePointer ? 3 : 2]);
    return opcode_of(type) == SpvOpTypeImage || opcode_of(type) == SpvOpTypeSampler ||
           opcode_of(type) == SpvOpTypeSampledImage;
}

static bool is_native_byte_packing(const Scan *scan) {
    return is_at_function(scan, GLSLstd450PackSnorm4x8) || is_at_function(scan, GLSLstd450PackUnorm4x8) ||
           is_at_function(scan, GLSLstd450UnpackSnorm4x8) || is_at_function(scan, GLSLstd450UnpackUnorm4x8);
}

static bool is_native_zeroing(const Scan *scan) {
    return is_at(scan, SpvOpVariable) && scan->at[3] == SpvStorageClassWorkgroup && word_count(scan->at) > 4;
}

static bool has_far_selectors(const Scan *scan) {
    uint32_t least = UINT32_MAX;
    uint32_t greatest = 0;
    for (uint32_t i = 3; is_at(scan, SpvOpSwitch) && i < word_count(scan->at); i += 2) {
        least = scan->at[i] < least ? scan->at[i] : least;
        greatest = scan->at[i] > greatest ? scan->at[i] : greatest;
    }
    return greatest > least && greatest - least > UINT16_MAX;
}

static bool is_workgroup_atomic_store(const Scan *scan) {
    return is_at(scan, SpvOpAtomicStore) && operand_type(scan, 1)[2] == SpvStorageClassWorkgroup;
}

static bool is_unsigned_zero_test(const Scan *scan) {
    return (is_at(scan, SpvOpIEqual) || is_at(scan, SpvOpINotEqual)) && !involves_signed(scan, 3) &&
           (is_zero(scan, operand(scan, 3)) || is_zero(scan, operand(scan, 4)));
}

static bool is_extreme(const uint32_t *instruction) {
    return opcode_of(instruction) >= SpvOpGroupNonUniformSMin &&
           opcode_of(instruction) <= SpvOpGroupNonUniformFMax;
}

static bool is_nested_extreme(const Scan *scan) {
    return is_extreme(scan->at) && is_extreme(operand(scan, 5));
}

static bool is_f16_clamp(const Scan *scan) {
    return is_float_clamp(scan) && gives_float_of(scan, 16);
}

static bool is_f16_broadcast(const Scan *scan) {
    return is_at(scan, SpvOpGroupNonUniformBroadcast) && gives_float_of(scan, 16);
}

static bool is_signed_umin(const Scan *scan) {
    return is_at_function(scan, GLSLstd450UMin) && involves_signed(scan, 5);
}

static bool is_flat_comparison(const Scan *scan) {
    return (is_at(scan, SpvOpImageSampleDrefImplicitLod) || is_at(scan, SpvOpImageSampleDrefExplicitLod)) &&
           definition_of(&scan->editor, operand_type(scan, 3)[2])[3] == SpvDim2D;
}

static bool is_float_sign(const Scan *scan) {
    if (is_at_function(scan, GLSLstd450Length) || is_at_function(scan, GLSLstd450Distance))
        return !is_vector(operand_type(scan, 5)) && !gives_float_of(scan, 64);
    return (is_at(scan, SpvOpFNegate) || is_at_function(scan, GLSLstd450FAbs)) && !gives_float_of(scan, 64);
}

static const struct {
    bool (*is_here)(const Scan *);
    const char *description;
    uint32_t vendor_id; // 0 if all modules avoid it
} patterns[DRIVER_PATTERN_COUNT] = {
    [UNIFORM_COMPONENT] = {is_uniform_component, "a pointer to a component in a uniform buffer", 0},
    [DEPTH_IMAGE] = {is_depth_image, "an image type with a Depth", 0},
    [EARLY_RETURN] = {is_early_return, "a return before the end of a called function", 0},
    [SIGNED_WRAPPING] = {is_signed_wrapping, "signed arithmetic that may wrap", 0},
    [VECTOR_QUANTIZE] = {is_vector_quantize, "OpQuantizeToF16 of a vector", 0},
    [VECTOR_MIN_MAX] = {is_vector_min_max, "a min, max or clamp of float vectors", 0},
    [MATRIX_PARAMETER] = {is_matrix_parameter, "a matrix as a parameter", 0},
    [NAMED_STAGE_IO] = {is_named_stage_io, "a name on a stage's input or output", 0},
    [HANDLE_PARAMETER] = {is_handle_parameter, "a texture or sampler as a parameter", 0},
    [NATIVE_BYTE_PACKING] = {is_native_byte_packing, "native packing of normalised bytes", 0},
    [NATIVE_ZEROING] = {is_native_zeroing, "an initialiser in workgroup memory", 0},
    [FAR_SELECTORS] = {has_far_selectors, "a switch whose selectors lie far apart", 0},
    [WORKGROUP_ATOMIC_STORE] = {is_workgroup_atomic_store, "OpAtomicStore in workgroup memory", 0},
    [UNSIGNED_ZERO_TEST] = {is_unsigned_zero_test, "an unsigned == 0 or != 0", 0},
    [NESTED_EXTREME] = {is_nested_extreme, "a subgroup min or max of another", 0},
    [F16_CLAMP] = {is_f16_clamp, "a clamp of f16", 0},
    [F16_BROADCAST] = {is_f16_broadcast, "a subgroup broadcast of f16", 0},
    [SIGNED_UMIN] = {is_signed_umin, "UMin of a signed type", 0},
    [FLAT_COMPARISON] = {is_flat_comparison, "a depth comparison on a 2D image", TINGE_VENDOR_QUALCOMM},
    [FLOAT_SIGN] = {is_float_sign, "a float negation or absolute value", TINGE_VENDOR_AMD},
};

static bool is_entry_point(const Scan *scan, uint32_t function) {
    return declares(scan, SpvOpEntryPoint, SpvExecutionModelVertex, function) ||
           declares(scan, SpvOpEntryPoint, SpvExecutionModelFragment, function) ||
           declares(scan, SpvOpEntryPoint, SpvExecutionModelGLCompute, function);
}

static bool scan_for(Scan scan, DriverPattern pattern) {
    Words module = scan.editor.module;
    for (scan.at = module.items + HEADER_WORDS; scan.at < module.items + module.count;
         scan.at += word_count(scan.at)) {
        if (pattern == EARLY_RETURN && is_at(&scan, SpvOpFunction))
            scan.in_entry_point = is_entry_point(&scan, scan.at[2]);
        if (patterns[pattern].is_here(&scan))
            return true;
    }
    return false;
}

bool has_driver_pattern(Words module, DriverPattern pattern) {
    return scan_for((Scan){.editor = open_editor(module)}, pattern);
}

const char *find_driver_pattern(Words module, uint32_t vendor_id) {
    Scan scan = {.editor = open_editor(module)};
    for (DriverPattern pattern = 0; pattern < DRIVER_PATTERN_COUNT; pattern++)
        if ((!patterns[pattern].vendor_id || patterns[pattern].vendor_id == vendor_id) &&
            scan_for(scan, pattern))
            return scratch_text("the SPIR-V has %s", patterns[pattern].description);
    return NULL;
}
