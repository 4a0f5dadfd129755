// Tokens, and the names and numbers that they refer to.

#ifndef TINGE_SYNTAX_TOKEN_H
#define TINGE_SYNTAX_TOKEN_H

#include "base/array.h"
#include "base/vocabulary.h"

// clang-format off
#define COMPOUND_ASSIGNMENTS(X) \
    X(PLUS_EQUAL, "+=") X(MINUS_EQUAL, "-=") X(STAR_EQUAL, "*=") X(SLASH_EQUAL, "/=") X(PERCENT_EQUAL, "%=") \
    X(AMPERSAND_EQUAL, "&=") X(BAR_EQUAL, "|=") X(CARET_EQUAL, "^=") X(SHIFT_LEFT_EQUAL, "<<=") \
    X(SHIFT_RIGHT_EQUAL, ">>=")

#define OPERATOR_SIGNS(X) \
    X(PLUS, "+") X(MINUS, "-") X(STAR, "*") X(SLASH, "/") X(PERCENT, "%") X(AMPERSAND, "&") X(BAR, "|") \
    X(CARET, "^") X(SHIFT_LEFT, "<<") X(SHIFT_RIGHT, ">>") \
    X(EQUAL_EQUAL, "==") X(NOT_EQUAL, "!=") X(LESS, "<") X(LESS_EQUAL, "<=") X(GREATER, ">") \
    X(GREATER_EQUAL, ">=") X(AND_AND, "&&") X(BAR_BAR, "||") X(MINUS_MINUS, "--") X(PLUS_PLUS, "++")

#define SIGNS(X) \
    OPERATOR_SIGNS(X) COMPOUND_ASSIGNMENTS(X) \
    X(EQUAL, "=") X(BANG, "!") X(TILDE, "~") X(ARROW, "->") X(AT, "@") X(COLON, ":") X(SEMICOLON, ";") \
    X(COMMA, ",") X(DOT, ".") X(UNDERSCORE, "_") X(QUESTION, "?") X(OPEN_PAREN, "(") X(CLOSE_PAREN, ")") \
    X(OPEN_BRACKET, "[") X(CLOSE_BRACKET, "]") X(OPEN_BRACE, "{") X(CLOSE_BRACE, "}") \
    X(OPEN_TEMPLATE, "<") X(CLOSE_TEMPLATE, ">") X(COLON_COLON, "::")

// The kinds of numeric literal, each named after its Scalar.
#define NUMBER_KINDS(X) X(ABSTRACT_INT) X(I32) X(U32) X(ABSTRACT_FLOAT) X(F32) X(F16) X(I64) X(U64) X(F64)

#define TOKEN_ENUMERATOR(name, text) TOKEN_##name,
#define NUMBER_TOKEN_ENUMERATOR(name) TOKEN_##name,

typedef enum TokenKind {
    SIGNS(TOKEN_ENUMERATOR)
    KEYWORDS(TOKEN_ENUMERATOR)
    TOKEN_NAME,
    TOKEN_QUALIFIER, // a name or reserved word before '::'; only WESL has the two
    TOKEN_RESERVED,
    NUMBER_KINDS(NUMBER_TOKEN_ENUMERATOR)
    TOKEN_INVALID, // already reported
    TOKEN_END,     // of the source, or of the declarations lexed so far
    TOKEN_KIND_COUNT,
} TokenKind;
// clang-format on

typedef struct Token {
    uint32_t kind : 8;
    uint32_t payload : 24; // of a word, its symbol; of a number, see FIRST_LISTED_LITERAL
    uint32_t offset;
} Token;

typedef ARRAY(Token) Tokens;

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

// ---- Classes of token. Each list is a block of kinds, and only these know where it lies. ----

enum {
    SIGN_COUNT = 0 SIGNS(COUNT_ROW),
    FIRST_COMPOUND_ASSIGNMENT = 0 OPERATOR_SIGNS(COUNT_ROW),
    COMPOUND_ASSIGNMENT_COUNT = 0 COMPOUND_ASSIGNMENTS(COUNT_ROW),
    FIRST_NUMBER_TOKEN = TOKEN_RESERVED + 1,
    NUMBER_KIND_COUNT = 0 NUMBER_KINDS(COUNT_ROW),
};

_Static_assert(TOKEN_NAME == SIGN_COUNT + KEY_WORD_COUNT, "signs come first, then keywords");
_Static_assert(TOKEN_INVALID == FIRST_NUMBER_TOKEN + NUMBER_KIND_COUNT, "numbers follow TOKEN_RESERVED");
_Static_assert(TOKEN_KIND_COUNT <= 256, "a kind fits a byte");

static inline bool is_sign_token(uint32_t kind) {
    return kind < SIGN_COUNT;
}

static inline bool is_keyword_token(uint32_t kind) {
    return kind - SIGN_COUNT < KEY_WORD_COUNT;
}

static inline bool is_word_token(uint32_t kind) {
    return is_keyword_token(kind) || kind == TOKEN_NAME || kind == TOKEN_QUALIFIER || kind == TOKEN_RESERVED;
}

// One list gives keywords their order among tokens and among words.
static inline TokenKind token_of_keyword(uint32_t word) {
    return (TokenKind)(word - FIRST_KEY_WORD + SIGN_COUNT);
}

static inline Word word_of_keyword(uint32_t kind) {
    return (Word)(kind - SIGN_COUNT + FIRST_KEY_WORD);
}

static inline bool is_float_token(uint32_t kind) {
    return kind == TOKEN_ABSTRACT_FLOAT || kind == TOKEN_F32 || kind == TOKEN_F16 || kind == TOKEN_F64;
}

static inline bool is_number_token(uint32_t kind) {
    return kind - FIRST_NUMBER_TOKEN < NUMBER_KIND_COUNT;
}

static inline bool is_compound_assignment(uint32_t kind) {
    return kind - FIRST_COMPOUND_ASSIGNMENT < COMPOUND_ASSIGNMENT_COUNT;
}

// For the sign of an operator that has one. Both lists have the same order.
static inline TokenKind compound_assignment_of(uint32_t sign) {
    return (TokenKind)(FIRST_COMPOUND_ASSIGNMENT + sign);
}

_Static_assert(TOKEN_SHIFT_RIGHT_EQUAL == FIRST_COMPOUND_ASSIGNMENT + TOKEN_SHIFT_RIGHT, "the lists line up");

// What a statement can start after.
static inline bool is_boundary_token(uint32_t kind) {
    return kind == TOKEN_SEMICOLON || kind == TOKEN_OPEN_BRACE || kind == TOKEN_CLOSE_BRACE;
}

// At module scope.
static inline bool starts_declaration(uint32_t kind) {
    return kind == TOKEN_AT || kind == TOKEN_FN || kind == TOKEN_STRUCT || kind == TOKEN_CONST ||
           kind == TOKEN_VAR || kind == TOKEN_ALIAS || kind == TOKEN_OVERRIDE;
}

// Of a sign or keyword.
INTERNAL const char *token_text(uint32_t kind);

#endif
