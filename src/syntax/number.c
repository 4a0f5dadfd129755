// Numeric literals. Integers are checked against their type here; a float is read as a double, which the
// checker rounds to its type. Nothing depends on the locale.

#include "syntax/lexer.h"
#include "syntax/scan.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIGNIFICANT_DIGITS = 40, EXPONENT_CAP = 500000000 };

typedef struct Numeral {
    const uint8_t *digits; // after any 0x
    const uint8_t *digits_end;
    uint64_t significand; // its leading digits
    int32_t exponent;     // of the significand: a power of 10, or of 2 if hexadecimal
    bool is_cut;          // it left out digits that are not zero
    bool has_point;
    bool has_exponent;
    int32_t written_exponent;
    TokenKind kind;
} Numeral;

static inline uint32_t digit_value(uint8_t byte, uint32_t base) {
    if (base == 10 || is_digit(byte))
        return (uint32_t)byte - '0';
    return (uint8_t)((byte | 0x20) - 'a') + 10U;
}

static ALWAYS_INLINE const uint8_t *read_digits(Numeral *numeral, const uint8_t *at, uint32_t base,
                                                bool is_fraction) {
    int32_t digit_weight = base == 10 ? 1 : 4;
    for (uint32_t digit; (digit = digit_value(*at, base)) < base; at++) {
        if (numeral->significand < UINT64_MAX / base) {
            numeral->significand = numeral->significand * base + digit;
            numeral->exponent -= is_fraction ? digit_weight : 0;
        } else {
            numeral->is_cut |= digit != 0;
            numeral->exponent += is_fraction ? 0 : digit_weight;
        }
    }
    return at;
}

static inline const uint8_t *read_exponent(const uint8_t *at, uint8_t letter, int32_t *exponent) {
    *exponent = 0;
    if ((*at | 0x20) != letter)
        return at;
    const uint8_t *digit = at + 1 + (at[1] == '+' || at[1] == '-');
    if (!is_digit(*digit))
        return at;
    int64_t magnitude = 0;
    for (; is_digit(*digit); digit++)
        magnitude = magnitude < EXPONENT_CAP / 10 ? magnitude * 10 + (*digit - '0') : EXPONENT_CAP;
    *exponent = (int32_t)(at[1] == '-' ? -magnitude : magnitude);
    return digit;
}

// Hands strtod the digits without their point, which is all that a locale could change.
static NOINLINE double round_decimal_exactly(const uint8_t *at, const uint8_t *end, int32_t exponent) {
    char text[SIGNIFICANT_DIGITS + 16] = "0";
    size_t length = 1;
    for (bool is_fraction = false; at < end; at++) {
        if (*at == '.') {
            is_fraction = true;
            continue;
        }
        bool is_leading_zero = length == 1 && *at == '0';
        exponent += (length == SIGNIFICANT_DIGITS) - is_fraction;
        if (!is_leading_zero && length < SIGNIFICANT_DIGITS)
            text[length++] = (char)*at;
    }
    (void)snprintf(text + length, sizeof text - length, "e%d", (int)exponent);
    return strtod(text, NULL);
}

static inline double decimal_value(const Numeral *numeral, bool has_suffix) {
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    int32_t exponent = numeral->exponent + numeral->written_exponent;
    // With both operands exact, one operation rounds correctly. An f32 or f16 keeps too few bits to mind
    // that the significand was rounded too, except at the end of its range.
    bool is_exact = numeral->significand < (uint64_t)1 << 53 && FLT_EVAL_METHOD == 0;
    if ((!is_exact && !(has_suffix && exponent < 0)) || exponent < -22 || exponent > 22)
        return round_decimal_exactly(numeral->digits, numeral->digits_end, numeral->written_exponent);
    double significand = (double)numeral->significand;
    return exponent < 0 ? significand / powers[-exponent] : significand * powers[exponent];
}

// A literal with a suffix must be exact, so bits that a double cannot hold leave a trace in its last one.
static double hexadecimal_value(const Numeral *numeral, bool has_suffix) {
    uint64_t significand = numeral->significand | numeral->is_cut;
    int32_t exponent = numeral->exponent + numeral->written_exponent;
    for (; has_suffix && significand >> 53; exponent++)
        significand = significand >> 1 | (significand & 1);
    double value = ldexp((double)significand, exponent);
    return has_suffix && significand && value == 0 ? DBL_MIN : value;
}

static inline uint32_t literal_payload(Lexer *lexer, uint64_t bits, uint32_t offset) {
    uint32_t index = lexer->tree->literals.count;
    enforce_limit(lexer->context, index, FIRST_LISTED_LITERAL - 1, offset, "large or fractional literals");
    PUSH(lexer->context, lexer->tree->literals, bits);
    return FIRST_LISTED_LITERAL + index;
}

static COLD const uint8_t *report_bad_literal(Lexer *lexer, const uint8_t *start, const uint8_t *end,
                                              Token *token, const char *problem) {
    end = skip_ascii_name(end);
    report_error(lexer->context, text_span(lexer, start, end), "%s", problem);
    *token = (Token){TOKEN_INVALID, 0, (uint32_t)(start - lexer->text)};
    return end;
}

// Reads a literal with its suffix, and returns its end.
static ALWAYS_INLINE const uint8_t *read_numeral(Numeral *numeral, const uint8_t *start, uint32_t base) {
    *numeral = (Numeral){.digits = base == 16 ? start + 2 : start};
    const uint8_t *at = read_digits(numeral, numeral->digits, base, false);
    numeral->has_point = *at == '.';
    if (numeral->has_point)
        at = read_digits(numeral, at + 1, base, true);
    numeral->digits_end = at;
    at = read_exponent(at, base == 10 ? 'e' : 'p', &numeral->written_exponent);
    numeral->has_exponent = at != numeral->digits_end;
    if ((*at == 'f' || *at == 'h') && (base == 10 || numeral->has_exponent))
        numeral->kind = *at++ == 'f' ? TOKEN_F32 : TOKEN_F16;
    else if (numeral->has_point || numeral->has_exponent)
        numeral->kind = TOKEN_ABSTRACT_FLOAT;
    else if (*at == 'i' || *at == 'u')
        numeral->kind = *at++ == 'i' ? TOKEN_I32 : TOKEN_U32;
    else
        numeral->kind = TOKEN_ABSTRACT_INT;
    return at;
}

// Why an integer literal does not fit its type, or null.
static inline const char *integer_excess(const Numeral *numeral) {
    uint64_t value = numeral->exponent ? UINT64_MAX : numeral->significand;
    if (value <= INT32_MAX)
        return NULL;
    if (numeral->kind == TOKEN_I32)
        return "this literal is too large for i32, whose greatest value is 2147483647";
    if (numeral->kind == TOKEN_U32 && value > UINT32_MAX)
        return "this literal is too large for u32, whose greatest value is 4294967295";
    return value > INT64_MAX
               ? "this literal is too large for an abstract integer, which has 64 bits and a sign"
               : NULL;
}

// The kind of literal that one of wgpu's suffixes `li`, `lu` and `lf` at `end` makes, or TOKEN_INVALID.
static TokenKind wide_kind(const Numeral *numeral, const uint8_t *end, uint32_t base) {
    bool is_whole = numeral->kind == TOKEN_ABSTRACT_INT;
    if ((!is_whole && numeral->kind != TOKEN_ABSTRACT_FLOAT) || *end != 'l' ||
        skip_ascii_name(end) != end + 2)
        return TOKEN_INVALID;
    if (end[1] == 'f')
        return base == 10 || numeral->has_exponent ? TOKEN_F64 : TOKEN_INVALID;
    return is_whole && end[1] == 'i' ? TOKEN_I64 : is_whole && end[1] == 'u' ? TOKEN_U64 : TOKEN_INVALID;
}

// For a literal that letters follow. A 64-bit one is always listed; the checker says if it is allowed.
static COLD const uint8_t *lex_wide_number(Lexer *lexer, const uint8_t *start, Token *token, uint32_t base) {
    Numeral numeral;
    const uint8_t *end = read_numeral(&numeral, start, base);
    TokenKind kind = wide_kind(&numeral, end, base);
    if (kind == TOKEN_INVALID)
        return report_bad_literal(
            lexer, start, end, token,
            "invalid suffix: an integer may end with 'i' or 'u', a float with 'f' or 'h'");
    uint64_t bits = 0;
    if (kind == TOKEN_F64) {
        double value = base == 10 ? decimal_value(&numeral, false) : hexadecimal_value(&numeral, false);
        memcpy(&bits, &value, sizeof bits);
    }
    for (const uint8_t *at = numeral.digits; kind != TOKEN_F64 && at < end; at++) {
        uint32_t digit = digit_value(*at, base);
        if (bits > ((kind == TOKEN_I64 ? INT64_MAX : UINT64_MAX) - digit) / base)
            return report_bad_literal(
                lexer, start, end, token,
                kind == TOKEN_I64
                    ? "this literal is too large for i64, whose greatest value is 9223372036854775807"
                    : "this literal is too large for u64, whose greatest value is 18446744073709551615");
        bits = bits * base + digit;
    }
    uint32_t offset = (uint32_t)(start - lexer->text);
    *token = (Token){(uint8_t)kind, literal_payload(lexer, bits, offset) & 0xffffff, offset};
    return end + 2;
}

static ALWAYS_INLINE const uint8_t *lex_in_base(Lexer *lexer, const uint8_t *start, Token *token,
                                                uint32_t base) {
    Numeral numeral;
    const uint8_t *end = read_numeral(&numeral, start, base);
    if (base == 16 && numeral.digits_end == numeral.digits + numeral.has_point)
        return report_bad_literal(lexer, start, end, token, "expected hexadecimal digits after '0x'");
    if (base == 10 && UNLIKELY((start[0] == '0') & is_digit(start[1])) && !numeral.has_point &&
        !numeral.has_exponent) {
        if (!is_float_token(numeral.kind))
            return report_bad_literal(lexer, start, end, token, "a whole number must not start with a zero");
        report(lexer->context, TINGE_WARNING, text_span(lexer, start, end),
               "only Chrome takes a leading zero in a number without a point or an exponent");
    }
    if (UNLIKELY(is_ascii_name_byte(*end)))
        return lex_wide_number(lexer, start, token, base);

    uint32_t offset = (uint32_t)(start - lexer->text);
    uint32_t payload;
    if (is_float_token(numeral.kind)) {
        bool has_suffix = numeral.kind != TOKEN_ABSTRACT_FLOAT;
        double value =
            base == 10 ? decimal_value(&numeral, has_suffix) : hexadecimal_value(&numeral, has_suffix);
        uint64_t bits;
        memcpy(&bits, &value, sizeof bits);
        bool is_small_and_whole = value < FIRST_LISTED_LITERAL && value == (int32_t)value;
        payload = is_small_and_whole ? (uint32_t)(int32_t)value : literal_payload(lexer, bits, offset);
    } else if (numeral.significand < FIRST_LISTED_LITERAL) {
        payload = (uint32_t)numeral.significand;
    } else if (integer_excess(&numeral)) {
        return report_bad_literal(lexer, start, end, token, integer_excess(&numeral));
    } else {
        payload = literal_payload(lexer, numeral.significand, offset);
    }
    *token = (Token){(uint8_t)numeral.kind, payload & 0xffffff, offset};
    return end;
}

static inline bool starts_hexadecimal(const uint8_t *start) {
    return start[0] == '0' && (start[1] | 0x20) == 'x';
}

NOINLINE const uint8_t *lex_number(Lexer *lexer, const uint8_t *start, Token *token) {
    // Most literals are one digit, with ".0" or "u" or neither, and there is no telling which comes next.
    bool is_float = (start[1] == '.') & (start[2] == '0');
    bool is_unsigned = start[1] == 'u';
    const uint8_t *end = start + 1 + 2 * is_float + is_unsigned;
    bool goes_on = is_ascii_name_byte(*end) | (*end == '.');
    if (is_digit(*start) && !goes_on) {
        uint32_t kind = TOKEN_ABSTRACT_INT + is_float * (TOKEN_ABSTRACT_FLOAT - TOKEN_ABSTRACT_INT) +
                        is_unsigned * (TOKEN_U32 - TOKEN_ABSTRACT_INT);
        *token = (Token){(uint8_t)kind, *start & 15U, (uint32_t)(start - lexer->text)};
        return end;
    }
    if (starts_hexadecimal(start))
        return lex_in_base(lexer, start, token, 16);
    return lex_in_base(lexer, start, token, 10);
}

const uint8_t *skip_number(const uint8_t *start) {
    Numeral numeral;
    return skip_ascii_name(read_numeral(&numeral, start, starts_hexadecimal(start) ? 16 : 10));
}
