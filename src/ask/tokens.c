#include "ask/tokens.h"
#include "syntax/lexeme.h"

// ---- Places ----

Span span_of_token(const Survey *survey, const Unit *unit, const Token *token) {
    uint32_t offset = unit->base + token->offset;
    return (Span){offset, token->kind == TOKEN_END
                              ? 0
                              : end_of_written_token(survey->source, token->kind, offset) - offset};
}

Span span_of_stretch(const Survey *survey, const Unit *unit, const Token *first, const Token *end) {
    uint32_t start = unit->base + first->offset;
    Span last = end > first ? span_of_token(survey, unit, end - 1) : span_at(start);
    return (Span){start, last.offset + last.length - start};
}

const char *text_of_token(const Survey *survey, const Unit *unit, const Token *token) {
    Span span = span_of_token(survey, unit, token);
    return copy_text(survey->context, (const char *)survey->source->text + span.offset, span.length);
}

uint32_t vocabulary_word(Survey *survey, const Unit *unit, const Token *token) {
    uint32_t symbol = symbol_of_word(survey->linker, unit, *token);
    return survey->tree.symbols.items[symbol].word;
}

bool spells(Survey *survey, const Unit *unit, const Token *token, const char *word) {
    return is_word_token(token->kind) &&
           symbol_spells(survey->linker, symbol_of_word(survey->linker, unit, *token), word);
}

const Token *token_from_offset(const Unit *unit, uint32_t offset) {
    const Token *low = tokens_of(unit);
    for (const Token *high = last_token_of(unit); low < high;) {
        const Token *middle = low + (high - low) / 2;
        if (unit->base + middle->offset < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Token *word_at_offset(const Survey *survey, const Unit *unit, uint32_t offset) {
    const Token *token = token_from_offset(unit, offset);
    if (unit->base + token->offset == offset && is_word_token(token->kind))
        return token;
    if (!is_word_token(kind_of_previous(unit, token)))
        return NULL;
    Span previous = span_of_token(survey, unit, token - 1);
    return previous.offset + previous.length >= offset ? token - 1 : NULL;
}

// ---- Conditions ----

static uint8_t *find_fates(Survey *survey, const Unit *unit) {
    static const uint8_t bits[] = {
        [CUT_UNLESS_HOLDS] = FATE_REMOVED, [CUT_ALWAYS] = FATE_CONDITION, [CUT_BRACE] = FATE_NO_SCOPE};
    const Outline *outline = &unit->file->outline;
    uint8_t *fates = NEW_ZEROED(survey->context, uint8_t, outline->tokens.count);
    for (uint32_t i = 0; i < outline->cuts.count; i++) {
        Cut cut = outline->cuts.items[i];
        if (cut.kind == CUT_UNLESS_HOLDS && (holds(unit, cut.condition) || fates[cut.first] & FATE_REMOVED))
            continue;
        for (uint32_t token = cut.first; token < cut.end; token++)
            fates[token] |= bits[cut.kind];
    }
    return fates;
}

uint32_t fate_of(Survey *survey, const Unit *unit, const Token *token) {
    if (!survey->fates[unit->number])
        survey->fates[unit->number] = find_fates(survey, unit);
    return survey->fates[unit->number][token - tokens_of(unit)];
}

// ---- Declarations ----

const Entry *entry_around(const Unit *unit, const Token *token) {
    const Entry *entries = unit->file->outline.entries.items;
    uint32_t index = (uint32_t)(token - tokens_of(unit));
    uint32_t low = 0;
    for (uint32_t high = unit->file->outline.entries.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (entries[middle].first <= index)
            low = middle + 1;
        else
            high = middle;
    }
    return low && index < entries[low - 1].end ? &entries[low - 1] : NULL;
}

// 1 for a bracket that opens, and -1 for one that closes.
static int bracket_step(uint32_t kind) {
    return (kind == TOKEN_OPEN_PAREN || kind == TOKEN_OPEN_BRACKET || kind == TOKEN_OPEN_TEMPLATE) -
           (kind == TOKEN_CLOSE_PAREN || kind == TOKEN_CLOSE_BRACKET || kind == TOKEN_CLOSE_TEMPLATE);
}

// The nearest token before `token` that is a ',' outside brackets, is open there, or ends a statement.
static const Token *find_separator(Survey *survey, const Unit *unit, const Token *token) {
    for (int depth = 0; token > tokens_of(unit);) {
        spend_on_tokens(survey, 1);
        depth -= bracket_step((--token)->kind);
        if (depth < 0 || is_boundary_token(token->kind) || (!depth && token->kind == TOKEN_COMMA))
            return token;
    }
    return NULL;
}

const Token *find_opener(Survey *survey, const Unit *unit, const Token *token, uint32_t *commas) {
    *commas = 0;
    while ((token = find_separator(survey, unit, token)) != NULL && token->kind == TOKEN_COMMA)
        ++*commas;
    return token && token->kind != TOKEN_SEMICOLON && token->kind != TOKEN_CLOSE_BRACE ? token : NULL;
}

const Token *attribute_around(Survey *survey, const Unit *unit, const Token *token) {
    uint32_t commas;
    do
        token = find_opener(survey, unit, token, &commas);
    while (token && token->kind == TOKEN_OPEN_PAREN && !is_word_token(kind_of_previous(unit, token)));
    bool is_attribute =
        token && token->kind == TOKEN_OPEN_PAREN && kind_of_previous(unit, token - 1) == TOKEN_AT;
    return is_attribute ? token - 1 : NULL;
}

tinge_answer_kind kind_of_declared(const Unit *unit, const Token *name) {
    switch (name->kind == TOKEN_NAME ? kind_of_previous(unit, name) : TOKEN_END) {
    case TOKEN_END: return TINGE_IS_CODE;
    case TOKEN_FN: return TINGE_IS_FUNCTION;
    case TOKEN_STRUCT: return TINGE_IS_STRUCT;
    case TOKEN_ALIAS: return TINGE_IS_TYPE;
    case TOKEN_OVERRIDE: return TINGE_IS_OVERRIDE;
    case TOKEN_CONST: return TINGE_IS_CONST;
    case TOKEN_LET: return TINGE_IS_LET;
    case TOKEN_VAR:
    case TOKEN_CLOSE_TEMPLATE: return TINGE_IS_VAR;
    default: break;
    }
    if (!is_declared_name(name))
        return TINGE_IS_CODE;
    const Entry *entry = entry_around(unit, name);
    return entry && entry->keyword == TOKEN_STRUCT ? TINGE_IS_MEMBER : TINGE_IS_PARAMETER;
}

const Token *start_of_declaration(Survey *survey, const Unit *unit, const Token *name) {
    const Token *separator = find_separator(survey, unit, name);
    return separator ? separator + 1 : tokens_of(unit);
}

const Token *end_of_phrase(Survey *survey, const Token *token, TokenKind stop) {
    for (int depth = 0; token->kind != TOKEN_END && !is_boundary_token(token->kind); token++) {
        spend_on_tokens(survey, 1);
        depth += bracket_step(token->kind);
        if (depth < 0 || (!depth && (token->kind == stop || token->kind == TOKEN_COMMA)))
            break;
    }
    return token;
}

const char *join_tokens(Survey *survey, const Unit *unit, const Token *first, const Token *end) {
    enum { LONGEST_TEXT = 1000 };
    Characters text = {0};
    append_characters(survey->context, &text, "", 0);
    uint32_t hidden = FATE_CONDITION | (~fate_of(survey, unit, first) & FATE_REMOVED);
    spend_on_tokens(survey, (size_t)(end > first ? end - first : 0));
    for (const Token *token = first, *last = NULL; token < end; token++) {
        if (fate_of(survey, unit, token) & hidden)
            continue;
        if (text.count > LONGEST_TEXT)
            return format_text(survey->context, "%s ...", text.items);
        Span span = span_of_token(survey, unit, token);
        Span before = last ? span_of_token(survey, unit, last) : span;
        text.count -= last && last->kind == TOKEN_COMMA && bracket_step(token->kind) < 0;
        bool is_spaced = last && before.offset + before.length < span.offset &&
                         bracket_step(last->kind) <= 0 && bracket_step(token->kind) >= 0;
        append_characters(survey->context, &text, " ", is_spaced);
        append_characters(survey->context, &text, survey->source->text + span.offset, span.length);
        last = token;
    }
    return text.items;
}
