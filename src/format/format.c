// Cuts the tokens into lines: a statement, the head of a block, a member, or the attributes above one of
// these. Most are written as they come; the rest are measured and laid out.

#include "format/format.h"
#include "format/pieces.h"

typedef enum LineKind {
    NO_LINE,
    PLAIN_LINE,
    ATTRIBUTE_LINE,
    // Heads of blocks.
    BLOCK_HEAD,
    CONDITION_HEAD,
    FUNCTION_HEAD,
    STRUCT_HEAD,
} LineKind;

typedef struct Formatter {
    TokenReader reader;
    Page page;
    Pieces pieces;
    ARRAY(uint8_t) blocks; // the head of each that is open
    const uint8_t *done;   // the end of the last token
    LineKind last_line;
    LineKind last_block; // its head, if the last line closed one
} Formatter;

static uint32_t block_indent(const Formatter *formatter) {
    return formatter->blocks.count * INDENT_WIDTH;
}

static Gap gap_up_to(const Formatter *formatter, uint32_t offset) {
    return (Gap){formatter->done, formatter->page.source->text + offset};
}

static GapFacts survey_gap_before(const Formatter *formatter, const Token *next) {
    return survey_gap(formatter->page.source, gap_up_to(formatter, next->offset), false);
}

static bool is_bare(const Formatter *formatter, const Token *next) {
    return !survey_gap_before(formatter, next).comment_width;
}

// ---- Finding a line ----

static bool opens_brackets(uint32_t kind) {
    return kind == TOKEN_OPEN_PAREN || kind == TOKEN_OPEN_TEMPLATE;
}

static const Token *token_after_brackets(const Token *token) {
    uint32_t depth = 0;
    do {
        depth += opens_brackets(token->kind);
        depth -= token->kind == TOKEN_CLOSE_PAREN || token->kind == TOKEN_CLOSE_TEMPLATE;
        token++;
    } while (depth);
    return token;
}

static const Token *token_after_attribute(const Token *at) {
    return at[1].kind != TOKEN_ELSE && at[2].kind == TOKEN_OPEN_PAREN ? token_after_brackets(at + 2) : at + 2;
}

// WESL's `public` and `private`.
static const Token *token_after_visibility(const Token *token) {
    return token +
           ((token->kind == TOKEN_RESERVED || token->kind == TOKEN_NAME) && is_keyword_token(token[1].kind));
}

static bool starts_definition(const Token *token) {
    while (token->kind == TOKEN_AT)
        token = token_after_attribute(token);
    token = token_after_visibility(token);
    return token->kind == TOKEN_FN || token->kind == TOKEN_STRUCT;
}

typedef struct Line {
    LineKind kind;
    const Token *last;
    bool is_member;
    bool is_import;
} Line;

static const Token *find_token(const Token *token, TokenKind kind) {
    while (token->kind != kind)
        token++;
    return token;
}

static ALWAYS_INLINE Line find_line(const Formatter *formatter, const Token *first) {
    const Tree *tree = formatter->pieces.tree;
    const Token *token = first;
    if (token->kind == TOKEN_AT) {
        if (starts_condition(tree, token)) {
            token = token_after_attribute(token);
            return token->kind == TOKEN_OPEN_BRACE ? (Line){CONDITION_HEAD, .last = token}
                                                   : (Line){ATTRIBUTE_LINE, .last = token - 1};
        }
        while (token->kind == TOKEN_AT && !starts_condition(tree, token))
            token = token_after_attribute(token);
        if (token->kind == TOKEN_AT || token_after_visibility(token)->kind == TOKEN_FN)
            return (Line){ATTRIBUTE_LINE, .last = token - 1};
    }
    if (formatter->blocks.count && LAST(formatter->blocks) == STRUCT_HEAD) {
        while (token->kind != TOKEN_COMMA && token->kind != TOKEN_CLOSE_BRACE)
            token = token_after_brackets(token);
        return (Line){PLAIN_LINE, token - 1, .is_member = true};
    }
    uint32_t keyword = token_after_visibility(token)->kind;
    if (keyword == TOKEN_RESERVED)
        return (Line){PLAIN_LINE, find_token(token, TOKEN_SEMICOLON), .is_import = true};
    if (keyword == TOKEN_FOR)
        return (Line){BLOCK_HEAD, .last = find_token(token, TOKEN_OPEN_BRACE)};
    while (token->kind != TOKEN_SEMICOLON && token->kind != TOKEN_OPEN_BRACE)
        token++;
    return (Line){token->kind == TOKEN_SEMICOLON ? PLAIN_LINE
                  : keyword == TOKEN_FN          ? FUNCTION_HEAD
                  : keyword == TOKEN_STRUCT      ? STRUCT_HEAD
                                                 : BLOCK_HEAD,
                  .last = token};
}

// ---- Writing lines ----

static bool goes_on_from_block(const Formatter *formatter, const Token *first, Line line) {
    bool is_next_branch =
        formatter->last_block == CONDITION_HEAD && line.kind == CONDITION_HEAD && first[1].kind != TOKEN_IF;
    return (first->kind == TOKEN_ELSE || is_next_branch) && is_bare(formatter, first);
}

// Functions and structs have blank lines around them.
static bool lacks_blank_line(const Formatter *formatter, const Token *first) {
    return formatter->last_line == PLAIN_LINE &&
           (formatter->last_block >= FUNCTION_HEAD || starts_definition(first)) &&
           !survey_gap_before(formatter, first).has_blank_line;
}

static void start_line(Formatter *formatter, const Token *first, Line line) {
    if (formatter->last_block && goes_on_from_block(formatter, first, line)) {
        put_byte(&formatter->page, ' ');
        return;
    }
    bool may_be_global = !formatter->blocks.count || LAST(formatter->blocks) == CONDITION_HEAD;
    put_line_break(&formatter->page, gap_up_to(formatter, first->offset),
                   (LineBreak){block_indent(formatter),
                               .keeps_first_blank_line = formatter->last_line == PLAIN_LINE,
                               .adds_first_blank_line = may_be_global && lacks_blank_line(formatter, first)});
}

// What comes next on the source's line, after a sign of one character.
static const uint8_t *text_after(const Formatter *formatter, const Token *sign) {
    return skip_spaces(formatter->page.source->text + sign->offset + 1);
}

// `if a { b; } // remark` stays on its line, where the remark is about all of it. Returns the '}', or null.
static const Token *end_of_remarked_block(const Formatter *formatter, const Token *first, Line head) {
    const uint8_t *text = formatter->page.source->text;
    const Token *token = head.last + 1;
    if (text_after(formatter, head.last) != text + token->offset || head.kind != BLOCK_HEAD ||
        first->kind == TOKEN_ELSE)
        return NULL;
    while (!is_boundary_token(token->kind) && token->kind != TOKEN_AT)
        token++;
    bool is_whole = token->kind == TOKEN_SEMICOLON && token[1].kind == TOKEN_CLOSE_BRACE &&
                    text_after(formatter, token) == text + token[1].offset;
    return is_whole && *text_after(formatter, token + 1) == '/' ? token + 1 : NULL;
}

static const Token *put_line(Formatter *formatter, const Token *first) {
    Page *page = &formatter->page;
    const Tree *tree = formatter->pieces.tree;
    Line line = find_line(formatter, first);
    start_line(formatter, first, line);
    formatter->last_block = NO_LINE;
    const Token *brace = line.kind >= BLOCK_HEAD ? end_of_remarked_block(formatter, first, line) : NULL;
    if (brace && (formatter->done = put_plain_tokens(page, tree, first, brace, 0))) {
        formatter->last_line = PLAIN_LINE;
        return brace + 1;
    }
    formatter->done = line.is_import ? NULL : put_plain_tokens(page, tree, first, line.last, line.is_member);
    if (!formatter->done) {
        measure_pieces(&formatter->pieces, first, line.last, line.is_import);
        lay_out_pieces(&formatter->pieces, line.is_member);
        formatter->done = end_of_token(tree, line.last);
    }
    formatter->last_line = line.kind;
    if (line.kind >= BLOCK_HEAD)
        PUSH(page->context, formatter->blocks, (uint8_t)line.kind);
    const Token *next = line.last + 1;
    if (line.is_member) {
        next += next->kind == TOKEN_COMMA;
        formatter->done = put_last_comma(page, gap_up_to(formatter, next->offset)).start;
    }
    return next;
}

static void put_closing_brace(Formatter *formatter, const Token *brace) {
    Page *page = &formatter->page;
    Gap gap = gap_up_to(formatter, brace->offset);
    bool is_empty = formatter->last_line >= BLOCK_HEAD;
    formatter->last_block = formatter->blocks.items[--formatter->blocks.count];
    GapFacts facts = is_empty ? survey_gap_before(formatter, brace) : (GapFacts){0};
    if (!is_empty || facts.is_hard || (facts.comment_width && facts.has_break)) {
        put_line_break(page, gap,
                       (LineBreak){block_indent(formatter), INDENT_WIDTH, .is_last = true,
                                   .keeps_first_blank_line = !is_empty});
    } else if (facts.comment_width) {
        put_byte(page, ' ');
        put_inline_comments(page, gap);
        put_byte(page, ' ');
    }
    put_byte(page, '}');
    formatter->done = gap.end + 1;
    formatter->last_line = PLAIN_LINE;
}

static void format_tokens(TokenReader *reader, const Tree *tree, const Token *tokens, uint32_t count) {
    Formatter *formatter = (Formatter *)reader;
    formatter->pieces.tree = tree;
    for (const Token *token = tokens; token < tokens + count - 1;) {
        if (token->kind == TOKEN_CLOSE_BRACE) {
            put_closing_brace(formatter, token++);
        } else if (token->kind == TOKEN_SEMICOLON && formatter->last_line == PLAIN_LINE &&
                   is_bare(formatter, token)) {
            put_byte(&formatter->page, ';');
            formatter->done = tree->source->text + token++->offset + 1;
        } else {
            token = put_line(formatter, token);
        }
    }
}

TokenReader *start_formatting(Context *context, const Source *source) {
    Formatter *formatter = NEW_ARRAY(context, Formatter, 1);
    *formatter = (Formatter){
        {format_tokens}, {context, .source = source}, {.page = &formatter->page}, .done = source->text};
    start_writing(&formatter->page, source->length + source->length / 4 + 2 * PAGE_WIDTH);
    return &formatter->reader;
}

const char *finish_formatting(TokenReader *reader, Context *keeper, size_t *length) {
    Formatter *formatter = (Formatter *)reader;
    Page *page = &formatter->page;
    put_line_break(page, gap_up_to(formatter, page->source->length),
                   (LineBreak){.is_last = true, .keeps_first_blank_line = true});
    return finish_page(page, keeper, length);
}
