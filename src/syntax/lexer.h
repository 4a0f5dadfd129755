// Text to tokens, a few whole declarations at a time, so that the tokens stay in the cache.

#ifndef TINGE_SYNTAX_LEXER_H
#define TINGE_SYNTAX_LEXER_H

#include "base/report.h"
#include "base/table.h"
#include "syntax/tree.h"

// A '<' after a name, which starts a template list if a '>' comes at the same depth of brackets.
typedef struct TemplateCandidate {
    uint32_t token;
    uint32_t depth;
} TemplateCandidate;

typedef struct Lexer {
    Context *context;
    Tree *tree;
    const uint8_t *text;
    const uint8_t *end;
    const uint8_t *at;
    Tokens tokens;
    Table symbol_table;
    uint64_t hash_seed;
    ARRAY(TemplateCandidate) candidates;
    uint32_t bracket_depth; // only counted while there are candidates
    uint32_t brace_depth;
    uint32_t batch_size; // the tokens after which a batch ends with its declaration
} Lexer;

// `length` sizes its tables.
INTERNAL void start_lexer(Lexer *lexer, Context *context, Tree *tree, uint32_t length);
// Replaces the tokens with the next ones. They end with TOKEN_END, which is all there is after the source.
INTERNAL void lex_declarations(Lexer *lexer);
INTERNAL void release_lexer(Lexer *lexer);
// The symbol of the word at an offset.
INTERNAL uint32_t intern_word(Lexer *lexer, uint32_t offset);

// Reads the literal at `start` into `token`, and returns its end.
INTERNAL const uint8_t *lex_number(Lexer *lexer, const uint8_t *start, Token *token);
// The same end, without the value or any message.
INTERNAL const uint8_t *skip_number(const uint8_t *start);

typedef enum NameClass { NOT_IN_NAMES, CONTINUES_NAMES, STARTS_NAMES } NameClass;

// For a code point beyond ASCII.
INTERNAL NameClass name_class(uint32_t code_point);

static inline Span text_span(const Lexer *lexer, const uint8_t *start, const uint8_t *end) {
    return (Span){(uint32_t)(start - lexer->text), (uint32_t)(end - start)};
}

#endif
