// Finds the block that lacks its '}'. By the braces alone that is the outermost one, since each later '}'
// closes a block too deep. But such a '}' is indented less than the block that it closes, which gives it
// away.

#include "syntax/errors.h"

// ---- Indentation: the spaces and tabs that start a line ----

// NO_SPAN if the token is not the first thing on its line.
static Span indentation_of(const Parser *parser, const Token *token) {
    const uint8_t *text = parser->lexer.text;
    uint32_t start = token->offset;
    while (start && (text[start - 1] == ' ' || text[start - 1] == '\t'))
        start--;
    bool starts_line = token->kind != TOKEN_END && (!start || line_break_length(text + start - 1));
    return starts_line ? (Span){start, token->offset - start} : NO_SPAN;
}

typedef enum Indented { INDENTED_UNLIKE, INDENTED_LESS, INDENTED_ALIKE, INDENTED_MORE } Indented;

// A tab has no known width, so two indentations compare only if one begins with the other.
static Indented compare_indentation(const Parser *parser, Span a, Span b) {
    const uint8_t *text = parser->lexer.text;
    if (a.offset == NOWHERE || b.offset == NOWHERE ||
        memcmp(text + a.offset, text + b.offset, min_u32(a.length, b.length)) != 0)
        return INDENTED_UNLIKE;
    return a.length < b.length ? INDENTED_LESS : a.length > b.length ? INDENTED_MORE : INDENTED_ALIKE;
}

// ---- Blocks ----

typedef struct OpenBlock {
    const Token *brace;
    Span indentation; // of the line on which its statement starts
} OpenBlock;

// Whether the braces from the declaration's start, of which one is open at `at`, never all close.
static bool never_closes(const Parser *parser, const Token *at) {
    const Token *token = parser->declaration;
    int64_t depth = 0;
    for (; token->kind != TOKEN_END && (token < at || depth > 0); token++)
        depth += (token->kind == TOKEN_OPEN_BRACE) - (token->kind == TOKEN_CLOSE_BRACE);
    spend_work(parser->context, (uint32_t)(token - parser->declaration) / 4, "explaining its syntax errors");
    return depth > 0;
}

static uint32_t parenthesis_depth_after(uint32_t depth, uint32_t kind) {
    if (kind == TOKEN_OPEN_BRACE || kind == TOKEN_CLOSE_BRACE)
        return 0;
    return depth + (kind == TOKEN_OPEN_PAREN) - (kind == TOKEN_CLOSE_PAREN && depth);
}

// The first block whose '}' seems to be another's, unless a block around it then closes where it should.
static OpenBlock next_suspect(const Parser *parser, OpenBlock suspect, OpenBlock closed, const Token *close) {
    if (close[1].kind == TOKEN_CLOSE_BRACE && !follows_line_break(parser, close + 1))
        return suspect; // `}}` is indented for the outer block
    Indented indented = compare_indentation(parser, indentation_of(parser, close), closed.indentation);
    if (!suspect.brace)
        return indented == INDENTED_LESS ? closed : suspect;
    return indented == INDENTED_ALIKE && closed.brace < suspect.brace ? (OpenBlock){0} : suspect;
}

// Without evidence, it is the innermost block that is open at `at`. If none is, it has no brace.
static OpenBlock find_open_block(Parser *parser, const Token *at) {
    ARRAY(OpenBlock) open = {0};
    OpenBlock suspect = {0};
    Span line = NO_SPAN;
    Span statement = NO_SPAN;
    uint32_t parentheses = 0;
    bool starts_statement = true;
    for (const Token *token = parser->declaration; token < at; token++) {
        Span indentation = indentation_of(parser, token);
        line = indentation.offset == NOWHERE ? line : indentation;
        statement = starts_statement ? line : statement;
        if (token->kind == TOKEN_OPEN_BRACE)
            PUSH(parser->context, open, ((OpenBlock){token, statement}));
        else if (token->kind == TOKEN_CLOSE_BRACE && open.count)
            suspect = next_suspect(parser, suspect, open.items[--open.count], token);
        parentheses = parenthesis_depth_after(parentheses, token->kind);
        starts_statement = !parentheses && is_boundary_token(token->kind);
    }
    OpenBlock found = !open.count ? (OpenBlock){0} : suspect.brace ? suspect : LAST(open);
    RELEASE_ARRAY(parser->context, open);
    return found;
}

// The first line in the block, up to `at`, that is indented as if outside it. Null if none shows that.
static const Token *find_outdented_line(const Parser *parser, OpenBlock block, const Token *at) {
    uint32_t depth = 0;
    for (const Token *token = block.brace + 1; token <= at; token++) {
        Indented indented = compare_indentation(parser, indentation_of(parser, token), block.indentation);
        if (indented == INDENTED_ALIKE && token == block.brace + 1)
            return NULL; // the body is not indented at all
        if (!depth && (indented == INDENTED_LESS || indented == INDENTED_ALIKE))
            return token;
        depth += token->kind == TOKEN_OPEN_BRACE || token->kind == TOKEN_OPEN_PAREN;
        depth -= (token->kind == TOKEN_CLOSE_BRACE || token->kind == TOKEN_CLOSE_PAREN) && depth;
    }
    return NULL;
}

bool fails_as_open_block(Parser *parser, const Token *at) {
    if (parser->failed_at || !never_closes(parser, at))
        return false;
    OpenBlock block = find_open_block(parser, at);
    if (!block.brace)
        return false;
    parser->abandons_declaration = true;
    if (!begin_failure(parser))
        return true;
    report_error(parser->context, span_at(block.brace->offset), "this '{' is never closed");
    const Token *outdented = find_outdented_line(parser, block, at);
    if (outdented)
        report_note(parser->context, span_at(outdented->offset),
                    "by the indentation, its '}' belongs before this");
    else if (at->kind != TOKEN_END)
        report_note(parser->context, span_at(at->offset), "a '}' must come before this");
    return true;
}
