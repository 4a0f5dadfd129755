// One pass finds tokens, interns names and discovers template lists. Masks say where the tokens of a block of
// bytes start, so none waits for the end of the one before it, and blanks cost no branch.

#include "syntax/lexer.h"
#include "syntax/lexeme.h"
#include "syntax/scan.h"
#include "syntax/symbols.h"

enum { TOKENS_PER_BATCH = 192 };

#define TOKEN_TEXT(name, text) text,
static const char sign_texts[][4] = {SIGNS(TOKEN_TEXT)};

const char *token_text(uint32_t kind) {
    return is_sign_token(kind) ? sign_texts[kind] : word_text(word_of_keyword(kind));
}

void start_lexer(Lexer *lexer, Context *context, Tree *tree, uint32_t length) {
    const Source *source = tree->source;
    *lexer = (Lexer){.context = context, .tree = tree, .text = source->text, .at = source->text};
    lexer->end = source->text + source->length;
    lexer->hash_seed = context->hash_seed;
    lexer->batch_size = TOKENS_PER_BATCH;
    uint32_t expected_names = min_u32(56 + length / 96, 8000);
    start_table(context, &lexer->symbol_table, 2 * expected_names);
    RESERVE(context, tree->symbols, expected_names);
    PUSH(context, tree->symbols, (Symbol){0});
    RESERVE(context, lexer->tokens, min_u32(length / 2 + BLOCK_BYTES + 2, 512));
}

void release_lexer(Lexer *lexer) {
    RELEASE_ARRAY(lexer->context, lexer->tokens);
    RELEASE_ARRAY(lexer->context, lexer->candidates);
    release_table(lexer->context, &lexer->symbol_table);
}

// ---- Characters that do not belong ----

// Whatever follows would only be noise, so these end the run.
static COLD _Noreturn void refuse_encoding(Lexer *lexer, const uint8_t *at) {
    Span span = text_span(lexer, at, at + 1);
    const uint8_t *text = lexer->text;
    bool has_utf16_mark = (text[0] == 0xff && text[1] == 0xfe) || (text[0] == 0xfe && text[1] == 0xff);
    if (has_utf16_mark || (lexer->end - text > 3 && text[0] && !text[1] && text[2] && !text[3]))
        refuse(lexer->context, span, "the source is not UTF-8 but seems to be UTF-16; save it as UTF-8");
    if (!*at)
        refuse(lexer->context, span, "WGSL source must not contain a null character");
    refuse(lexer->context, span, "the source is not valid UTF-8 (byte 0x%02x); save it as UTF-8", *at);
}

static bool is_line_marker(const uint8_t *hash) {
    const uint8_t *word = skip_ascii_blanks(hash + 1);
    return is_digit(*word) || (skip_ascii_name(word) == word + 4 && !memcmp(word, "line", 4));
}

static COLD void report_stray_character(Lexer *lexer, const uint8_t *at) {
    uint32_t code_point;
    uint32_t length = decode_utf8(at, &code_point);
    Context *context = lexer->context;
    if (context->is_tolerant) {
        report_error(context, NO_SPAN, "invalid character");
        return;
    }
    if (!length || !code_point)
        refuse_encoding(lexer, at);
    Span span = text_span(lexer, at, at + length);
    if (code_point == '#')
        refuse(context, text_span(lexer, at, skip_ascii_name(at + 1)),
               "WGSL has no preprocessor: expand lines that start with '#' before compiling%s",
               is_line_marker(at) ? "; for line markers, give --preprocessed" : "");
    if (code_point == '"' || code_point == '\'')
        refuse(context, span, "WGSL has no strings or characters");
    if (code_point == 0xfeff)
        report_error(context, span, "WGSL source must not contain a byte order mark (U+FEFF)");
    else if (code_point > ' ' && code_point < 0x7f)
        report_error(context, span, "invalid character '%c'", (char)code_point);
    else
        report_error(context, span, "invalid character U+%04X%s", (unsigned)code_point,
                     code_point == 0xa0 ? ", a no-break space" : "");
}

// ---- Comments ----

// The length of the character at `at`, or 0 for a null or what is not UTF-8.
static uint32_t legal_character_length(const uint8_t *at) {
    uint32_t code_point;
    return *at ? decode_utf8(at, &code_point) : 0;
}

// Stops early at an illegal character, which is then lexed, and refused.
static ALWAYS_INLINE const uint8_t *skip_line_comment(const uint8_t *start) {
    for (const uint8_t *at = start + 2;; at += legal_character_length(at)) {
        at = skip_plain_line_comment(at);
        if (*at == '\n' || line_break_length(at) || !legal_character_length(at))
            return at;
    }
}

// Stops early at an illegal character or the end of the source.
static const uint8_t *skip_block_comment(const uint8_t *start, bool *is_closed) {
    const uint8_t *at = start + 2;
    uint32_t depth = 1;
    for (uint32_t length = 1; depth && length; at += length) {
        at = skip_plain_block_comment(at);
        bool opens = at[0] == '/' && at[1] == '*';
        bool closes = at[0] == '*' && at[1] == '/';
        depth = depth + opens - closes;
        length = opens || closes ? 2 : legal_character_length(at);
    }
    *is_closed = !depth;
    return at;
}

static NOINLINE const uint8_t *lex_block_comment(Lexer *lexer, const uint8_t *start) {
    bool is_closed;
    const uint8_t *end = skip_block_comment(start, &is_closed);
    if (is_closed)
        return end;
    if (lexer->context->is_tolerant) {
        report_error(lexer->context, NO_SPAN, "this comment is never closed");
        return end;
    }
    if (end != lexer->end)
        refuse_encoding(lexer, end);
    refuse(lexer->context, text_span(lexer, start, start + 2),
           "this comment is never closed; block comments nest, so each '/*' needs its own '*/'");
}

// ---- Names ----

static NOINLINE const uint8_t *skip_unicode_name(const uint8_t *at) {
    uint32_t code_point;
    for (uint32_t length; *at >= 0x80 && (length = decode_utf8(at, &code_point)) && name_class(code_point);)
        at = skip_ascii_name(at + length);
    return at;
}

static ALWAYS_INLINE const uint8_t *skip_name(const uint8_t *at) {
    const uint8_t *end = skip_ascii_name(at);
    return UNLIKELY(*end >= 0x80) ? skip_unicode_name(end) : end;
}

uint32_t intern_word(Lexer *lexer, uint32_t offset) {
    const uint8_t *name = lexer->text + offset;
    return intern_name(lexer, name, (uint32_t)(skip_name(name) - name)).payload;
}

// ---- Template lists: the specification's discovery algorithm, run on tokens as they are made ----

static void drop_candidates_at_this_depth(Lexer *lexer) {
    while (lexer->candidates.count && LAST(lexer->candidates).depth >= lexer->bracket_depth)
        lexer->candidates.count--;
}

// The two of WESL's '::' are part of a name.
static bool is_lone_colon(const Lexer *lexer, Token token) {
    const uint8_t *at = lexer->text + token.offset;
    return token.kind == TOKEN_COLON && at[1] != ':' && at[-1] != ':';
}

static NOINLINE void track_candidates(Lexer *lexer, const Token *token) {
    uint32_t kind = token->kind;
    if (kind == TOKEN_OPEN_PAREN || kind == TOKEN_OPEN_BRACKET) {
        lexer->bracket_depth++;
    } else if (kind == TOKEN_CLOSE_PAREN || kind == TOKEN_CLOSE_BRACKET) {
        drop_candidates_at_this_depth(lexer);
        lexer->bracket_depth -= lexer->bracket_depth > 0;
    } else if (kind == TOKEN_AND_AND || kind == TOKEN_BAR_BAR) {
        drop_candidates_at_this_depth(lexer);
    } else if (kind == TOKEN_EQUAL || is_lone_colon(lexer, *token) || is_compound_assignment(kind)) {
        lexer->candidates.count = 0;
    }
}

static void note_less_than(Lexer *lexer, const Token *token) {
    uint32_t index = (uint32_t)(token - lexer->tokens.items);
    if (index && is_word_token(token[-1].kind) && token[-1].kind != TOKEN_TRUE &&
        token[-1].kind != TOKEN_FALSE)
        PUSH(lexer->context, lexer->candidates, ((TemplateCandidate){index, lexer->bracket_depth}));
}

static bool closes_template(Lexer *lexer) {
    if (!lexer->candidates.count || LAST(lexer->candidates).depth != lexer->bracket_depth)
        return false;
    lexer->tokens.items[lexer->candidates.items[--lexer->candidates.count].token].kind = TOKEN_OPEN_TEMPLATE;
    return true;
}

// ---- Tokens ----

typedef enum ByteClass {
    BYTE_OTHER,
    BYTE_BLANK,
    BYTE_NAME,
    BYTE_DIGIT,
    BYTE_DOT,
    BYTE_SINGLE,   // a sign that starts no longer one
    BYTE_BOUNDARY, // ; { }
    BYTE_OPERATOR, // may be doubled, or followed by '='
    BYTE_SLASH,
    BYTE_LESS,
    BYTE_GREATER,
} ByteClass;

// Why a token may be more than its first byte says, as bits.
enum {
    BEFORE_SIGN = 1, // that the next byte gives
    BEFORE_DIGIT = 2,
    AMONG_CANDIDATES = 4, // that the lexer's state gives
    AT_END_OF_BATCH = 8,
    UNCONDITIONALLY = 16,
};

// What a byte starts, and the tokens that it gives alone, with '=' after it, and doubled (0 if it cannot be).
typedef struct ByteRule {
    uint8_t class, alone, with_equal, doubled;
    uint8_t is_plain; // the reasons that do not matter to it
    uint8_t gives;    // to the byte before it
    int16_t opens;    // braces
} ByteRule;

_Static_assert(TOKEN_PLUS == 0, "no longer sign has the kind that stands for none");

// clang-format off
#define UNLESS(reasons) (uint8_t)~(reasons)
#define SINGLE(token, reasons) {BYTE_SINGLE, token, 0, 0, UNLESS(reasons), 0, 0}
#define BOUNDARY(token, opens) {BYTE_BOUNDARY, token, 0, 0, UNLESS(AMONG_CANDIDATES | AT_END_OF_BATCH), 0, opens}
#define OPERATOR(class, alone, with_equal, doubled, gives) {class, alone, with_equal, doubled, UNLESS(BEFORE_SIGN), gives, 0}
#define LETTER {BYTE_NAME, 0, 0, 0, UNLESS(0), 0, 0}
#define DIGIT {BYTE_DIGIT, 0, 0, 0, 0, BEFORE_DIGIT, 0}
#define BLANK {BYTE_BLANK, 0, 0, 0, 0, 0, 0}
#define FIVE(rule) rule, rule, rule, rule, rule
#define ALPHABET FIVE(LETTER), FIVE(LETTER), FIVE(LETTER), FIVE(LETTER), FIVE(LETTER), LETTER
static const ByteRule byte_rules[256] = {
    ['\t'] = FIVE(BLANK), [' '] = BLANK, ['0'] = FIVE(DIGIT), FIVE(DIGIT), ['A'] = ALPHABET, ['a'] = ALPHABET, ['_'] = LETTER,
    ['.'] = {BYTE_DOT, TOKEN_DOT, 0, 0, UNLESS(BEFORE_DIGIT), 0, 0},
    ['('] = SINGLE(TOKEN_OPEN_PAREN, AMONG_CANDIDATES), [')'] = SINGLE(TOKEN_CLOSE_PAREN, AMONG_CANDIDATES),
    ['['] = SINGLE(TOKEN_OPEN_BRACKET, AMONG_CANDIDATES), [']'] = SINGLE(TOKEN_CLOSE_BRACKET, AMONG_CANDIDATES),
    [':'] = SINGLE(TOKEN_COLON, AMONG_CANDIDATES), [','] = SINGLE(TOKEN_COMMA, 0), ['@'] = SINGLE(TOKEN_AT, 0),
    ['~'] = SINGLE(TOKEN_TILDE, 0), ['?'] = SINGLE(TOKEN_QUESTION, 0),
    [';'] = BOUNDARY(TOKEN_SEMICOLON, 0), ['{'] = BOUNDARY(TOKEN_OPEN_BRACE, 1), ['}'] = BOUNDARY(TOKEN_CLOSE_BRACE, -1),
    ['+'] = OPERATOR(BYTE_OPERATOR, TOKEN_PLUS, TOKEN_PLUS_EQUAL, TOKEN_PLUS_PLUS, BEFORE_SIGN),
    ['-'] = OPERATOR(BYTE_OPERATOR, TOKEN_MINUS, TOKEN_MINUS_EQUAL, TOKEN_MINUS_MINUS, BEFORE_SIGN),
    ['*'] = OPERATOR(BYTE_OPERATOR, TOKEN_STAR, TOKEN_STAR_EQUAL, 0, BEFORE_SIGN),
    ['%'] = OPERATOR(BYTE_OPERATOR, TOKEN_PERCENT, TOKEN_PERCENT_EQUAL, 0, 0),
    ['&'] = OPERATOR(BYTE_OPERATOR, TOKEN_AMPERSAND, TOKEN_AMPERSAND_EQUAL, TOKEN_AND_AND, BEFORE_SIGN),
    ['|'] = OPERATOR(BYTE_OPERATOR, TOKEN_BAR, TOKEN_BAR_EQUAL, TOKEN_BAR_BAR, BEFORE_SIGN),
    ['^'] = OPERATOR(BYTE_OPERATOR, TOKEN_CARET, TOKEN_CARET_EQUAL, 0, 0),
    ['!'] = OPERATOR(BYTE_OPERATOR, TOKEN_BANG, TOKEN_NOT_EQUAL, 0, 0),
    ['/'] = OPERATOR(BYTE_SLASH, TOKEN_SLASH, TOKEN_SLASH_EQUAL, 0, BEFORE_SIGN),
    ['='] = {BYTE_OPERATOR, TOKEN_EQUAL, TOKEN_EQUAL_EQUAL, 0, UNLESS(BEFORE_SIGN | AMONG_CANDIDATES), BEFORE_SIGN, 0},
    ['<'] = {BYTE_LESS, TOKEN_LESS, TOKEN_LESS_EQUAL, TOKEN_SHIFT_LEFT, 0, 0, 0},
    ['>'] = {BYTE_GREATER, TOKEN_GREATER, TOKEN_GREATER_EQUAL, TOKEN_SHIFT_RIGHT, 0, BEFORE_SIGN, 0},
};
// clang-format on

// Reads the longest sign at `at`, and returns its end.
static ALWAYS_INLINE const uint8_t *read_operator(const uint8_t *at, const ByteRule *rule, uint32_t *kind) {
    *kind = rule->alone;
    const uint8_t *end = at + 1;
    if (*end == '=') {
        *kind = rule->with_equal;
        end++;
    } else if (*end == *at && rule->doubled) {
        *kind = rule->doubled;
        end++;
        if (*end == '=' && (*kind == TOKEN_SHIFT_LEFT || *kind == TOKEN_SHIFT_RIGHT)) {
            *kind = *kind == TOKEN_SHIFT_LEFT ? TOKEN_SHIFT_LEFT_EQUAL : TOKEN_SHIFT_RIGHT_EQUAL;
            end++;
        }
    } else if (*end == '>' && *at == '-') {
        *kind = TOKEN_ARROW;
        end++;
    }
    return end;
}

static ALWAYS_INLINE const uint8_t *lex_operator(Lexer *lexer, const uint8_t *at, const ByteRule *rule,
                                                 Token *token) {
    uint32_t kind;
    const uint8_t *end = read_operator(at, rule, &kind);
    *token = (Token){(uint8_t)kind, 0, (uint32_t)(at - lexer->text)};
    if (lexer->candidates.count && kind != TOKEN_LESS)
        track_candidates(lexer, token);
    return end;
}

static bool is_unicode_blank(uint32_t code_point) {
    return code_point == 0x85 || code_point == 0x200e || code_point == 0x200f || code_point == 0x2028 ||
           code_point == 0x2029;
}

// Reads a blank or name beyond ASCII, or a stray character, and returns its end.
static const uint8_t *read_unusual(const uint8_t *at, LexemeKind *kind) {
    uint32_t code_point;
    uint32_t length = decode_utf8(at, &code_point);
    if (length && name_class(code_point) == STARTS_NAMES) {
        *kind = LEXEME_WORD;
        return skip_name(at);
    }
    *kind = length && is_unicode_blank(code_point) ? LEXEME_BLANK : LEXEME_STRAY;
    return at + max_u32(length, 1);
}

// Leaves the lexer after what `read_unusual` finds. Returns whether that is a token.
static NOINLINE bool lex_unusual(Lexer *lexer, const uint8_t *at, Token *token) {
    LexemeKind kind;
    lexer->at = read_unusual(at, &kind);
    if (kind == LEXEME_WORD) {
        *token = intern_name(lexer, at, (uint32_t)(lexer->at - at));
    } else if (kind == LEXEME_STRAY) {
        report_stray_character(lexer, at);
        *token = (Token){TOKEN_INVALID, 0, (uint32_t)(at - lexer->text)};
    }
    return kind != LEXEME_BLANK;
}

// A comment's end, with the blanks and line comments that follow it.
static ALWAYS_INLINE const uint8_t *skip_comments(Lexer *lexer, const uint8_t *at) {
    do
        at = skip_ascii_blanks(at[1] == '/' ? skip_line_comment(at) : lex_block_comment(lexer, at));
    while (at[0] == '/' && at[1] == '/');
    return at;
}

// Reads what starts at `at`, and returns its end. `**next` holds its first byte as a sign, and moves on if
// there is a token. The end is null when the batch is done, and the lexer's own then says where.
static ALWAYS_INLINE const uint8_t *lex_closely(Lexer *lexer, const uint8_t *at, Token **next) {
    const ByteRule *rule = &byte_rules[*at];
    Token *token = (*next)++;
    const uint8_t *end = at + 1;
    switch (rule->class) {
    case BYTE_DOT: return lex_number(lexer, at, token);
    case BYTE_SINGLE: track_candidates(lexer, token); return end;
    case BYTE_BOUNDARY:
        lexer->candidates.count = 0;
        if (lexer->brace_depth || (uint32_t)(token - lexer->tokens.items) < lexer->batch_size)
            return end;
        lexer->at = skip_ascii_blanks(end);
        return NULL;
    case BYTE_SLASH:
        if (at[1] != '/' && at[1] != '*')
            return lex_operator(lexer, at, rule, token);
        *next = token;
        return skip_comments(lexer, at);
    case BYTE_OPERATOR: return lex_operator(lexer, at, rule, token);
    case BYTE_LESS:
        end = lex_operator(lexer, at, rule, token);
        if (token->kind == TOKEN_LESS)
            note_less_than(lexer, token);
        return end;
    case BYTE_GREATER:
        if (!closes_template(lexer))
            return lex_operator(lexer, at, rule, token);
        token->kind = TOKEN_CLOSE_TEMPLATE;
        return end;
    default:
        lexer->at = at;
        *next = token + (at != lexer->end && lex_unusual(lexer, at, token));
        return at == lexer->end ? NULL : lexer->at;
    }
}

static NOINLINE Token *make_room_for_block(Lexer *lexer, const Token *next) {
    lexer->tokens.count = (uint32_t)(next - lexer->tokens.items);
    RESERVE(lexer->context, lexer->tokens, BLOCK_BYTES + 2U);
    return lexer->tokens.items + lexer->tokens.count;
}

static inline uint32_t standing_reasons(const Lexer *lexer, const Token *next) {
    bool is_full = ((uint32_t)(next - lexer->tokens.items) >= lexer->batch_size) & (lexer->brace_depth <= 1);
    return UNCONDITIONALLY | (lexer->candidates.count ? AMONG_CANDIDATES : 0) |
           (is_full ? AT_END_OF_BATCH : 0);
}

// Returns where the next block starts, which is never within a word, or null when the batch is done.
static ALWAYS_INLINE const uint8_t *lex_block(Lexer *lexer, const uint8_t *block, Token **next) {
    BlockMasks masks = classify_block(block);
    uint64_t starts = ~masks.blanks & ~(masks.words & masks.words << 1);
    // A word at the end may go on, and is left to the next block, unless it is also the first.
    uint32_t length = BLOCK_BYTES - leading_zeros_64(~masks.words | 1);
    starts &= UINT64_MAX >> (BLOCK_BYTES - length);
    uint32_t reasons = standing_reasons(lexer, *next);
    uint32_t offset = (uint32_t)(block - lexer->text);
    while (starts) {
        uint32_t start = trailing_zeros_64(starts);
        starts &= starts - 1;
        const uint8_t *at = block + start;
        const ByteRule *rule = &byte_rules[*at];
        const uint8_t *end;
        if (!(masks.words >> start & 1)) {
            **next = (Token){rule->alone, 0, offset + start};
            int32_t depth = (int32_t)lexer->brace_depth + rule->opens;
            lexer->brace_depth = (uint32_t)(depth < 0 ? 0 : depth);
            if (!((byte_rules[at[1]].gives | reasons) & ~(uint32_t)rule->is_plain)) {
                ++*next;
                continue;
            }
            end = lex_closely(lexer, at, next);
            reasons = standing_reasons(lexer, *next);
            if (!end)
                return NULL;
        } else if (rule->class == BYTE_DIGIT) {
            end = lex_number(lexer, at, (*next)++);
        } else {
            uint32_t name_length = trailing_zeros_64(~masks.words >> start | (uint64_t)1 << 63);
            if (UNLIKELY(name_length == BLOCK_BYTES - 1 || at[name_length] >= 0x80)) {
                end = skip_name(at);
                *(*next)++ = intern_name(lexer, at, (uint32_t)(end - at));
                return end;
            }
            *(*next)++ = intern_name(lexer, at, name_length);
            continue;
        }
        if (end >= block + length)
            return end;
        start = (uint32_t)(end - block);
        starts = (starts | (~masks.blanks & (uint64_t)1 << start)) & UINT64_MAX << start;
    }
    return block + length;
}

NOINLINE void lex_declarations(Lexer *lexer) {
    Token *next = lexer->tokens.items;
    for (const uint8_t *block = lexer->at; block;) {
        if (UNLIKELY(lexer->tokens.items + lexer->tokens.capacity - next < BLOCK_BYTES + 2))
            next = make_room_for_block(lexer, next);
        block = lex_block(lexer, block, &next);
    }
    *next = (Token){TOKEN_END, 0, (uint32_t)(lexer->at - lexer->text)};
    lexer->tokens.count = (uint32_t)(next - lexer->tokens.items) + 1;
}

// ---- Reading again ----

static const uint8_t *read_lexeme(const uint8_t *at, LexemeKind *kind, uint32_t *sign) {
    const ByteRule *rule = &byte_rules[*at];
    if (rule->class == BYTE_OTHER)
        return read_unusual(at, kind);
    if (rule->class == BYTE_BLANK) {
        *kind = LEXEME_BLANK;
        return skip_ascii_blanks(at);
    }
    if (rule->class == BYTE_NAME) {
        *kind = LEXEME_WORD;
        return skip_name(at);
    }
    if (is_digit(at[rule->class == BYTE_DOT])) {
        *kind = LEXEME_NUMBER;
        return skip_number(at);
    }
    if (rule->class == BYTE_SLASH && (at[1] == '/' || at[1] == '*')) {
        bool is_closed;
        *kind = LEXEME_COMMENT;
        return at[1] == '/' ? skip_line_comment(at) : skip_block_comment(at, &is_closed);
    }
    *kind = LEXEME_SIGN;
    *sign = rule->alone;
    return rule->with_equal ? read_operator(at, rule, sign) : at + 1;
}

Lexeme lexeme_at(const Source *source, uint32_t offset) {
    if (offset >= source->length)
        return (Lexeme){LEXEME_END, TOKEN_INVALID, source->length, source->length};
    LexemeKind kind;
    uint32_t sign = TOKEN_INVALID;
    const uint8_t *end = read_lexeme(source->text + offset, &kind, &sign);
    return (Lexeme){kind, (TokenKind)sign, offset, (uint32_t)(end - source->text)};
}

uint32_t end_of_written_token(const Source *source, uint32_t kind, uint32_t offset) {
    if (kind == TOKEN_CLOSE_TEMPLATE)
        return offset + 1; // even in `>>` or `>=`
    return kind == TOKEN_COLON_COLON ? offset + 2 : lexeme_at(source, offset).end;
}

Lexeme token_from(const Source *source, uint32_t offset) {
    Lexeme lexeme = lexeme_at(source, offset);
    while (lexeme.kind == LEXEME_BLANK || lexeme.kind == LEXEME_COMMENT)
        lexeme = lexeme_at(source, lexeme.end);
    return lexeme;
}

uint32_t count_line_breaks(const Source *source, Lexeme lexeme) {
    uint32_t count = 0;
    for (uint32_t at = lexeme.offset, length; lexeme.kind == LEXEME_BLANK && at < lexeme.end;
         at += max_u32(length, 1))
        count += (length = line_break_length(source->text + at)) != 0;
    return count;
}

uint32_t written_name_end(const Source *source, uint32_t offset) {
    Lexeme last = lexeme_at(source, offset);
    while (source->file_count && last.kind == LEXEME_WORD) {
        Lexeme colon = token_from(source, last.end);
        if (colon.sign != TOKEN_COLON || source->text[colon.end] != ':')
            break;
        last = token_from(source, colon.end + 1);
    }
    return last.end;
}
