// The builtins that cut a word into fields or join fields into a word: bitcast, pack, unpack, packed dots.

#include "ir/evaluate.h"

#include <inttypes.h>
#include <math.h>

static int64_t field_of(uint64_t word, uint32_t index, uint32_t bits, bool is_signed) {
    int64_t field = (int64_t)(word >> index * bits & (((uint64_t)1 << bits) - 1));
    return is_signed && field >> (bits - 1) ? field - ((int64_t)1 << bits) : field;
}

static Number decode_finite(Arithmetic *arithmetic, Scalar scalar, uint64_t bits) {
    Number number = decode_number(scalar, bits);
    if (is_among(scalar, FLOATS) && !is_finite(number.real) &&
        (!arithmetic->is_lenient || is_nan(number.real)))
        return fail_arithmetic(arithmetic, "the bits 0x%" PRIx64 " are not a finite %s", bits,
                               scalar_name(scalar));
    return number;
}

static void reinterpret(Arithmetic *arithmetic, const Lanes *operand, TypeId type, Number *result) {
    Scalar from = scalar_of(operand->type);
    Scalar to = scalar_of(type);
    uint64_t words[4] = {0};
    for (uint32_t i = 0, at = 0; i < operand->count; i++, at += scalar_bits(from))
        words[at / 64] |= encode_number(from, operand->at[i]) << at % 64;
    for (uint32_t i = 0, at = 0; i < width_of(type); i++, at += scalar_bits(to))
        result[i] =
            decode_finite(arithmetic, to, words[at / 64] >> at % 64 & UINT64_MAX >> (64 - scalar_bits(to)));
}

static int64_t pack_field(Arithmetic *arithmetic, Op op, Number number, uint32_t bits) {
    switch (op) {
    case OP_PACK_4X8_SNORM:
    case OP_PACK_2X16_SNORM:
        return (int64_t)floor(0.5 + ((1 << (bits - 1)) - 1) * fmin(1, fmax(-1, number.real)));
    case OP_PACK_4X8_UNORM:
    case OP_PACK_2X16_UNORM: return (int64_t)floor(0.5 + ((1 << bits) - 1) * fmin(1, fmax(0, number.real)));
    case OP_PACK_2X16_FLOAT:
        return (int64_t)encode_number(SCALAR_F16,
                                      apply_scalar(arithmetic, OP_QUANTIZE_TO_F16, (Number[]){number, {0}}));
    case OP_PACK_4XI8_CLAMP:
        return number.integer < -128 ? -128 : number.integer > 127 ? 127 : number.integer;
    case OP_PACK_4XU8_CLAMP: return number.integer > 255 ? 255 : number.integer;
    default: return number.integer;
    }
}

static Number unpack_field(Arithmetic *arithmetic, Op op, uint64_t word, uint32_t index, uint32_t bits) {
    double signed_field = (double)field_of(word, index, bits, true);
    int64_t field = field_of(word, index, bits, op == OP_UNPACK_4XI8);
    switch (op) {
    case OP_UNPACK_4X8_SNORM:
    case OP_UNPACK_2X16_SNORM:
        return real_number(round_real(SCALAR_F32, fmax(signed_field / ((1 << (bits - 1)) - 1), -1)));
    case OP_UNPACK_4X8_UNORM:
    case OP_UNPACK_2X16_UNORM: return real_number(round_real(SCALAR_F32, (double)field / ((1 << bits) - 1)));
    case OP_UNPACK_2X16_FLOAT: return decode_finite(arithmetic, SCALAR_F16, (uint64_t)field);
    default: return integer_number(field);
    }
}

// `result` starts as zeros.
void apply_packing(Arithmetic *arithmetic, Op op, const Lanes *operands, TypeId type, Number *result) {
    uint64_t word = operands[0].at[0].bits;
    if (op == OP_BITCAST) {
        reinterpret(arithmetic, operands, type, result);
    } else if (op == OP_DOT4I8_PACKED || op == OP_DOT4U8_PACKED) {
        bool is_signed = op == OP_DOT4I8_PACKED;
        for (uint32_t i = 0; i < 4; i++)
            result[0].integer +=
                field_of(word, i, 8, is_signed) * field_of(operands[1].at[0].bits, i, 8, is_signed);
    } else if (family_of(op) == FAMILY_UNPACKING) {
        for (uint32_t i = 0; i < width_of(type); i++)
            result[i] = unpack_field(arithmetic, op, word, i, 32 / width_of(type));
    } else {
        for (uint32_t i = 0, bits = 32 / operands[0].count; i < operands[0].count; i++)
            result[0].bits |=
                ((uint64_t)pack_field(arithmetic, op, operands[0].at[i], bits) & ((1U << bits) - 1))
                << i * bits;
    }
}
