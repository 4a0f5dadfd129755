// Tokens, and the names and numbers that they refer to.

#ifndef TINGE_SYNTAX_TOKEN_H
#define TINGE_SYNTAX_TOKEN_H

#include "base/vocabulary.h"

// clang-format off
// Binary operators come first, in the order of their operations in ir/op.h; then their compound assignments.
#define SIGNS(X) \
    X(PLUS, "+") X(MINUS, "-") X(STAR, "*") X(SLASH, "/") X(PERCENT, "%") X(AMPERSAND, "&") X(BAR, "|") \
    X(CARET, "^") X(SHIFT_LEFT, "<<") X(SHIFT_RIGHT, ">>") \
    X(EQUAL_EQUAL, "==") X(NOT_EQUAL, "!=") X(LESS, "<") X(LESS_EQUAL, "<=") X(GREATER, ">") \
    X(GREATER_EQUAL, ">=") X(AND_AND, "&&") X(BAR_BAR, "||") X(MINUS_MINUS, "--") X(PLUS_PLUS, "++") \
    X(PLUS_EQUAL, "+=") X(MINUS_EQUAL, "-=") X(STAR_EQUAL, "*=") X(SLASH_EQUAL, "/=") X(PERCENT_EQUAL, "%=") \
    X(AMPERSAND_EQUAL, "&=") X(BAR_EQUAL, "|=") X(CARET_EQUAL, "^=") X(SHIFT_LEFT_EQUAL, "<<=") \
    X(SHIFT_RIGHT_EQUAL, ">>=") \
    X(EQUAL, "=") X(BANG, "!") X(TILDE, "~") X(ARROW, "->") X(AT, "@") X(COLON, ":") X(SEMICOLON, ";") \
    X(COMMA, ",") X(DOT, ".") X(UNDERSCORE, "_") X(QUESTION, "?") X(OPEN_PAREN, "(") X(CLOSE_PAREN, ")") \
    X(OPEN_BRACKET, "[") X(CLOSE_BRACKET, "]") X(OPEN_BRACE, "{") X(CLOSE_BRACE, "}") \
    X(OPEN_TEMPLATE, "<") X(CLOSE_TEMPLATE, ">")

#define TOKEN_ENUMERATOR(name, text) TOKEN_##name,

typedef enum TokenKind {
    SIGNS(TOKEN_ENUMERATOR)
    KEYWORDS(TOKEN_ENUMERATOR) // payload: a symbol, as for the next two
    TOKEN_NAME,
    TOKEN_RESERVED,
    // payload: see literal_bits()
    TOKEN_ABSTRACT_INT, TOKEN_I32, TOKEN_U32, TOKEN_ABSTRACT_FLOAT, TOKEN_F32, TOKEN_F16,
    TOKEN_INVALID, // already reported
    TOKEN_END,     // of the source, or of the declarations lexed so far
    TOKEN_KIND_COUNT,

    FIRST_KEYWORD_TOKEN = TOKEN_ALIAS,
} TokenKind;
// clang-format on

typedef struct Token {
    uint32_t kind : 8;
    uint32_t payload : 24;
    uint32_t offset;
} Token;

// A distinct name. Equal names have equal symbols, so later stages index arrays where they would hash.
typedef struct Symbol {
    uint64_t head[2]; // the first 16 bytes
    uint32_t offset;  // of its first appearance
    uint16_t length;
    uint16_t word;
    uint32_t token : 8;
    uint32_t local : 24; // while parsing: 1 + the local in scope with this name, or 0
    uint32_t last_user;  // while parsing: 1 + the last declaration that mentioned it
} Symbol;

_Static_assert(sizeof(Token) == 8 && sizeof(Symbol) == 32, "tokens and symbols are walked often");

// A literal's payload is its value if that is a whole number below this, and else this plus an index into
// the tree's `literals`, which holds an int64_t or the bits of a double.
enum { FIRST_LISTED_LITERAL = 1 << 23 };

static inline bool is_word_token(uint32_t kind) {
    return kind >= FIRST_KEYWORD_TOKEN && kind <= TOKEN_RESERVED;
}

static inline bool is_float_token(uint32_t kind) {
    return kind == TOKEN_ABSTRACT_FLOAT || kind == TOKEN_F32 || kind == TOKEN_F16;
}

static inline bool is_compound_assignment(uint32_t kind) {
    return kind >= TOKEN_PLUS_EQUAL && kind <= TOKEN_SHIFT_RIGHT_EQUAL;
}

// Of a sign or keyword.
INTERNAL const char *token_text(uint32_t kind);

#endif
