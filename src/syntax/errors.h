// What the files that word syntax errors share. None of it runs for a valid program.

#ifndef TINGE_SYNTAX_ERRORS_H
#define TINGE_SYNTAX_ERRORS_H

#include "syntax/parser.h"

// ---- syntax_errors.c ----

// Starts unwinding. Returns whether the error is news, and so to be reported.
INTERNAL COLD bool begin_failure(Parser *parser);
INTERNAL COLD void fail_expecting_expression(Parser *parser);
INTERNAL COLD void fail_expecting_type(Parser *parser);
// Of a sign or word.
INTERNAL COLD const char *spelling(Parser *parser, const Token *token);
INTERNAL COLD bool is_spelt(Parser *parser, const Token *token, const char *word);
INTERNAL COLD uint32_t token_end(const Parser *parser, const Token *token);
// The kind of the token `distance` before the current one, or TOKEN_END.
INTERNAL COLD TokenKind kind_before(const Parser *parser, uint32_t distance);
// Whether a line break stands between `token` and the one before it.
INTERNAL COLD bool follows_line_break(const Parser *parser, const Token *token);

// ---- habits.c: each fails, and returns true, if it sees its habit ----

// Those that show at the current token.
INTERNAL COLD bool fails_as_habit(Parser *parser);
// `float x`, where WGSL has the name first, after `keyword`.
INTERNAL COLD bool fails_as_c_declaration(Parser *parser, const Token *type, const Token *name,
                                          const char *keyword);
// An expression from `start` that ends its block, as a result does in Rust.
INTERNAL COLD bool fails_as_bare_result(Parser *parser, const Token *start);

// ---- parse_expression.c ----

// Unary or binary.
INTERNAL COLD bool is_operator_token(uint32_t kind);

// ---- recovery.c ----

// The '}' that closes nothing, if there is one before the next function.
INTERNAL COLD const Token *find_stray_brace(const Token *token);

#endif
