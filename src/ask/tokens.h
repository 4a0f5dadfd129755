// What can be told from a file's tokens alone.

#ifndef TINGE_ASK_TOKENS_H
#define TINGE_ASK_TOKENS_H

#include "ask/survey.h"

// ---- tokens.c ----

INTERNAL COLD Span span_of_token(const Survey *survey, const Unit *unit, const Token *token);
// From the first token up to `end`, which is not part of it.
INTERNAL COLD Span span_of_stretch(const Survey *survey, const Unit *unit, const Token *first,
                                   const Token *end);
INTERNAL COLD const char *text_of_token(const Survey *survey, const Unit *unit, const Token *token);
// For a word: which of the vocabulary's it is, if any.
INTERNAL COLD uint32_t vocabulary_word(Survey *survey, const Unit *unit, const Token *token);
INTERNAL COLD bool spells(Survey *survey, const Unit *unit, const Token *token, const char *word);
// The first that starts at or after an offset in the source.
INTERNAL COLD const Token *token_from_offset(const Unit *unit, uint32_t offset);
// The word that holds the offset or ends there, or null.
INTERNAL COLD const Token *word_at_offset(const Survey *survey, const Unit *unit, uint32_t offset);
// TokenFate bits.
INTERNAL COLD uint32_t fate_of(Survey *survey, const Unit *unit, const Token *token);
// The declaration, directive or assertion that holds the token, or null.
INTERNAL COLD const Entry *entry_around(const Unit *unit, const Token *token);
// The bracket or brace that is open before `token`, within its statement, and the commas since; or null.
INTERNAL COLD const Token *find_opener(Survey *survey, const Unit *unit, const Token *token,
                                       uint32_t *commas);
// The name of the attribute whose arguments hold the place before `token`, or null.
INTERNAL COLD const Token *attribute_around(Survey *survey, const Unit *unit, const Token *token);
// What a name declares, or TINGE_IS_CODE.
INTERNAL COLD tinge_answer_kind kind_of_declared(const Unit *unit, const Token *name);
// With its attributes.
INTERNAL COLD const Token *start_of_declaration(Survey *survey, const Unit *unit, const Token *name);
// The first token from `token` on, outside brackets, that is `stop` or ends a list or a statement's head.
INTERNAL COLD const Token *end_of_phrase(Survey *survey, const Token *token, TokenKind stop);
// The tokens on one line, without comments, conditions and what those remove from them. A long text is cut.
INTERNAL COLD const char *join_tokens(Survey *survey, const Unit *unit, const Token *first, const Token *end);

// ---- scopes.c ----

// Goes back through the locals that are in scope at a token, under any conditions.
typedef struct ScopeWalk {
    const Unit *unit;
    const Token *start; // of the function
    const Token *token;
    uint32_t scopes_left; // so far
    bool is_past_own_statement;
} ScopeWalk;

INTERNAL COLD ScopeWalk start_scope_walk(Survey *survey, const Unit *unit, const Token *token);
// The name of the next, or null.
INTERNAL COLD const Token *next_local(Survey *survey, ScopeWalk *walk);
// The declaration that a name would stand for, or null.
INTERNAL COLD const Token *find_local(Survey *survey, const Unit *unit, const Token *name);
// The first declaration of the same name in the same scope.
INTERNAL COLD const Token *first_namesake(Survey *survey, const Unit *unit, const Token *name);

#endif
