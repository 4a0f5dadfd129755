// Finds locals by going back through the tokens, past the blocks that have closed.

#include "ask/tokens.h"

static bool is_scope_brace(Survey *survey, const Unit *unit, const Token *token, TokenKind kind) {
    return token->kind == kind && !(fate_of(survey, unit, token) & FATE_NO_SCOPE);
}

// The start of what `close` ends, or of the function or file.
static const Token *skip_back_over(Survey *survey, const Unit *unit, const Token *close, TokenKind open) {
    const Token *token = close;
    for (uint32_t depth = 1; depth && token > tokens_of(unit) && token[-1].kind != TOKEN_FN;) {
        spend_on_tokens(survey, 1);
        token--;
        depth += (uint32_t)((token->kind == close->kind) - (token->kind == open));
    }
    return token;
}

// A `for` loop's own local ends with its block, and a function's parameters with its body.
static const Token *skip_closed_block(Survey *survey, const Unit *unit, const Token *close) {
    const Token *open = skip_back_over(survey, unit, close, TOKEN_OPEN_BRACE);
    if (kind_of_previous(unit, open) != TOKEN_CLOSE_PAREN)
        return open;
    return skip_back_over(survey, unit, open - 1, TOKEN_OPEN_PAREN);
}

// Where the function that holds a token starts, or null.
static const Token *start_of_function(Survey *survey, const Unit *unit, const Token *token) {
    const Entry *entry = token > tokens_of(unit) ? entry_around(unit, token - 1) : NULL;
    if (!entry || entry->keyword != TOKEN_FN)
        return NULL;
    bool has_ended = token == tokens_of(unit) + entry->end && token[-1].kind == TOKEN_CLOSE_BRACE &&
                     skip_back_over(survey, unit, token - 1, TOKEN_OPEN_BRACE) ==
                         end_of_phrase(survey, tokens_of(unit) + entry->first, TOKEN_END);
    return has_ended ? NULL : tokens_of(unit) + entry->first;
}

ScopeWalk start_scope_walk(Survey *survey, const Unit *unit, const Token *token) {
    const Token *start = start_of_function(survey, unit, token);
    return (ScopeWalk){unit, start ? start : token, .token = token};
}

const Token *next_local(Survey *survey, ScopeWalk *walk) {
    const Unit *unit = walk->unit;
    while (walk->token > walk->start) {
        spend_on_tokens(survey, 1);
        const Token *token = --walk->token;
        walk->is_past_own_statement |= is_boundary_token(token->kind);
        if (is_scope_brace(survey, unit, token, TOKEN_CLOSE_BRACE))
            walk->token = skip_closed_block(survey, unit, token);
        else if (is_scope_brace(survey, unit, token, TOKEN_OPEN_BRACE) || token->kind == TOKEN_FOR)
            walk->scopes_left++;
        else if (walk->is_past_own_statement && token > walk->start && is_declared_name(token))
            return token;
    }
    return NULL;
}

const Token *find_local(Survey *survey, const Unit *unit, const Token *name) {
    ScopeWalk walk = start_scope_walk(survey, unit, name);
    const Token *local = next_local(survey, &walk);
    while (local && local->payload != name->payload)
        local = next_local(survey, &walk);
    return local;
}

const Token *first_namesake(Survey *survey, const Unit *unit, const Token *name) {
    ScopeWalk walk = start_scope_walk(survey, unit, name);
    walk.is_past_own_statement = true;
    for (const Token *local; (local = next_local(survey, &walk)) != NULL;) {
        // The parameters share the scope of the body.
        bool is_parameter = kind_of_declared(unit, local) == TINGE_IS_PARAMETER;
        if (local->payload == name->payload && walk.scopes_left <= is_parameter)
            name = local;
    }
    return name;
}
