// One pass finds tokens, interns names and discovers template lists. A byte's class picks the case, and runs
// of blanks, comments and name characters are skipped a vector at a time.

#include "syntax/lexer.h"
#include "syntax/lexeme.h"
#include "syntax/scan.h"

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
    start_table(context, &lexer->symbol_table, expected_names);
    RESERVE(context, tree->symbols, expected_names);
    PUSH(context, tree->symbols, (Symbol){0});
    RESERVE(context, lexer->tokens, min_u32(length / 2 + 2, 512));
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
    if (!length || !code_point)
        refuse_encoding(lexer, at);
    Context *context = lexer->context;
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

static uint32_t add_symbol(Lexer *lexer, const uint8_t *name, uint32_t length, uint64_t low, uint64_t high) {
    Context *context = lexer->context;
    uint32_t offset = (uint32_t)(name - lexer->text);
    uint32_t id = lexer->tree->symbols.count;
    enforce_limit(context, id, MAX_DISTINCT_ITEMS, offset, "distinct names");
    enforce_limit(context, length, MAX_NAME_BYTES, offset, "bytes in a name");
    Symbol *symbol = APPEND(context, lexer->tree->symbols);
    *symbol =
        (Symbol){.head = {low, high}, .offset = offset, .length = (uint16_t)length, .token = TOKEN_NAME};
    Word word = find_word(name, length, symbol->head);
    symbol->word = (uint16_t)word;
    if (IS_WORD_OF(KEY, word))
        symbol->token = (uint8_t)token_of_keyword(word);
    else if (is_reserved_word(word))
        symbol->token = TOKEN_RESERVED;
    else if (name[0] == '_' && length == 1)
        symbol->token = TOKEN_UNDERSCORE;
    else if (name[0] == '_' && name[1] == '_')
        report_error(context, (Span){offset, length}, "a name must not start with two underscores");
    return id;
}

static inline uint64_t hash_name_head(const Lexer *lexer, uint64_t low, uint64_t high) {
    return mix_hash(lexer->hash_seed, low) ^ high;
}

// For names of 16 bytes and more, whose heads are equal.
static bool tails_are_equal(const uint8_t *a, const uint8_t *b, uint32_t length) {
    uint64_t difference = load_little_endian(a + length - 8) ^ load_little_endian(b + length - 8);
    for (uint32_t at = 16; at + 8 < length; at += 8)
        difference |= load_little_endian(a + at) ^ load_little_endian(b + at);
    return !difference;
}

static NOINLINE uint32_t find_or_add_symbol(Lexer *lexer, const uint8_t *name, uint32_t length, uint64_t low,
                                            uint64_t high) {
    uint64_t mixed = hash_name_head(lexer, low, high);
    for (uint32_t at = 16; at < length; at += 8)
        mixed = mix_hash(mixed, load_little_endian(name + min_u32(at, length - 8)));
    uint32_t hash = finish_hash(mixed);
    Table *table = &lexer->symbol_table;
    Slot *slot = first_slot(table, hash);
    for (; slot->id; slot = next_slot(lexer->context, table, slot)) {
        const Symbol *symbol = &lexer->tree->symbols.items[slot->id];
        if (slot->hash == hash && symbol->head[0] == low && symbol->head[1] == high &&
            symbol->length == length &&
            (length < 16 || tails_are_equal(lexer->text + symbol->offset, name, length)))
            return slot->id;
    }
    uint32_t id = add_symbol(lexer, name, length, low, high);
    fill_slot(lexer->context, table, slot, hash, id);
    return id;
}

static ALWAYS_INLINE Token intern_name(Lexer *lexer, const uint8_t *name, uint32_t length) {
    // Read at the right place, this keeps the first `length` of 16 bytes.
    static const uint8_t masks[32] = {255, 255, 255, 255, 255, 255, 255, 255,
                                      255, 255, 255, 255, 255, 255, 255, 255};
    const uint8_t *mask = masks + 16 - min_u32(length, 16);
    uint64_t low = load_little_endian(name) & load_little_endian(mask);
    uint64_t high = load_little_endian(name + 8) & load_little_endian(mask + 8);
    // Most names are short, and in the first slot that their hash gives.
    uint32_t id = first_slot(&lexer->symbol_table, finish_hash(hash_name_head(lexer, low, high)))->id;
    const Symbol *symbol = &lexer->tree->symbols.items[id];
    if ((symbol->head[0] ^ low) | (symbol->head[1] ^ high) | length / 16) {
        id = find_or_add_symbol(lexer, name, length, low, high);
        symbol = &lexer->tree->symbols.items[id];
    }
    return (Token){symbol->token, id & 0xffffff, (uint32_t)(name - lexer->text)};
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

// What a byte starts, and the tokens that it gives alone, with '=' after it, and doubled (0 if it cannot be).
typedef struct ByteRule {
    uint8_t class, alone, with_equal, doubled;
} ByteRule;

_Static_assert(TOKEN_PLUS == 0, "no longer sign has the kind that stands for none");

// clang-format off
#define SINGLE(token) {BYTE_SINGLE, token, 0, 0}
#define ONE(class) {class, 0, 0, 0}
#define TWO(class) ONE(class), ONE(class)
#define FIVE(class) TWO(class), TWO(class), ONE(class)
#define TEN(class) FIVE(class), FIVE(class)
#define ALPHABET TEN(BYTE_NAME), TEN(BYTE_NAME), FIVE(BYTE_NAME), ONE(BYTE_NAME)
static const ByteRule byte_rules[256] = {
    ['\t'] = FIVE(BYTE_BLANK), [' '] = ONE(BYTE_BLANK), ['0'] = TEN(BYTE_DIGIT),
    ['A'] = ALPHABET, ['a'] = ALPHABET, ['_'] = ONE(BYTE_NAME), ['.'] = {BYTE_DOT, TOKEN_DOT, 0, 0},
    ['('] = SINGLE(TOKEN_OPEN_PAREN), [')'] = SINGLE(TOKEN_CLOSE_PAREN), [','] = SINGLE(TOKEN_COMMA),
    ['['] = SINGLE(TOKEN_OPEN_BRACKET), [']'] = SINGLE(TOKEN_CLOSE_BRACKET), [':'] = SINGLE(TOKEN_COLON),
    ['@'] = SINGLE(TOKEN_AT), ['~'] = SINGLE(TOKEN_TILDE), ['?'] = SINGLE(TOKEN_QUESTION),
    [';'] = {BYTE_BOUNDARY, TOKEN_SEMICOLON, 0, 0},
    ['{'] = {BYTE_BOUNDARY, TOKEN_OPEN_BRACE, 0, 0},
    ['}'] = {BYTE_BOUNDARY, TOKEN_CLOSE_BRACE, 0, 0},
    ['+'] = {BYTE_OPERATOR, TOKEN_PLUS, TOKEN_PLUS_EQUAL, TOKEN_PLUS_PLUS},
    ['-'] = {BYTE_OPERATOR, TOKEN_MINUS, TOKEN_MINUS_EQUAL, TOKEN_MINUS_MINUS},
    ['*'] = {BYTE_OPERATOR, TOKEN_STAR, TOKEN_STAR_EQUAL, 0},
    ['%'] = {BYTE_OPERATOR, TOKEN_PERCENT, TOKEN_PERCENT_EQUAL, 0},
    ['&'] = {BYTE_OPERATOR, TOKEN_AMPERSAND, TOKEN_AMPERSAND_EQUAL, TOKEN_AND_AND},
    ['|'] = {BYTE_OPERATOR, TOKEN_BAR, TOKEN_BAR_EQUAL, TOKEN_BAR_BAR},
    ['^'] = {BYTE_OPERATOR, TOKEN_CARET, TOKEN_CARET_EQUAL, 0},
    ['='] = {BYTE_OPERATOR, TOKEN_EQUAL, TOKEN_EQUAL_EQUAL, 0},
    ['!'] = {BYTE_OPERATOR, TOKEN_BANG, TOKEN_NOT_EQUAL, 0},
    ['/'] = {BYTE_SLASH, TOKEN_SLASH, TOKEN_SLASH_EQUAL, 0},
    ['<'] = {BYTE_LESS, TOKEN_LESS, TOKEN_LESS_EQUAL, TOKEN_SHIFT_LEFT},
    ['>'] = {BYTE_GREATER, TOKEN_GREATER, TOKEN_GREATER_EQUAL, TOKEN_SHIFT_RIGHT},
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

// Whether the batch may end after this ';', '{' or '}'.
static bool ends_declaration(Lexer *lexer, uint32_t kind) {
    lexer->candidates.count = 0;
    lexer->brace_depth += kind == TOKEN_OPEN_BRACE;
    lexer->brace_depth -= kind == TOKEN_CLOSE_BRACE && lexer->brace_depth;
    return !lexer->brace_depth;
}

static NOINLINE Token *make_room_for_tokens(Lexer *lexer, const Token *next) {
    lexer->tokens.count = (uint32_t)(next - lexer->tokens.items);
    RESERVE(lexer->context, lexer->tokens, 3U);
    return lexer->tokens.items + lexer->tokens.count;
}

NOINLINE void lex_declarations(Lexer *lexer) {
    const uint8_t *text = lexer->text;
    const uint8_t *at = lexer->at;
    Token *token = lexer->tokens.items;
    const Token *full = token + lexer->tokens.capacity - 2;
    for (;; token++) {
        if (UNLIKELY(token >= full)) {
            token = make_room_for_tokens(lexer, token);
            full = lexer->tokens.items + lexer->tokens.capacity - 2;
        }
        at += *at == ' ';
    next_byte:;
        const ByteRule *rule = &byte_rules[*at];
        // The two commonest cases are tested apart, since that predicts better than a jump through a table.
        if (rule->class == BYTE_NAME) {
            const uint8_t *end = skip_name(at);
            *token = intern_name(lexer, at, (uint32_t)(end - at));
            at = end;
            continue;
        }
        if (rule->class == BYTE_SINGLE) {
            *token = (Token){rule->alone, 0, (uint32_t)(at++ - text)};
            if (lexer->candidates.count)
                track_candidates(lexer, token);
            continue;
        }
        switch (rule->class) {
        case BYTE_BLANK: at = skip_ascii_blanks(at); goto next_byte;

        case BYTE_DIGIT: at = lex_number(lexer, at, token); continue;
        case BYTE_DOT:
            if (is_digit(at[1]))
                at = lex_number(lexer, at, token);
            else
                *token = (Token){TOKEN_DOT, 0, (uint32_t)(at++ - text)};
            continue;

        case BYTE_BOUNDARY:
            *token = (Token){rule->alone, 0, (uint32_t)(at - text)};
            at = skip_ascii_blanks(at + 1); // a new line, nearly always
            if (!ends_declaration(lexer, rule->alone) ||
                (size_t)(token - lexer->tokens.items) < lexer->batch_size)
                continue;
            token++;
            break;
        case BYTE_SLASH:
            if (at[1] == '/' || at[1] == '*') {
                at = skip_ascii_blanks(at[1] == '/' ? skip_line_comment(at) : lex_block_comment(lexer, at));
                goto next_byte;
            }
            at = lex_operator(lexer, at, rule, token);
            continue;
        case BYTE_OPERATOR: at = lex_operator(lexer, at, rule, token); continue;
        case BYTE_LESS:
            at = lex_operator(lexer, at, rule, token);
            if (token->kind == TOKEN_LESS)
                note_less_than(lexer, token);
            continue;
        case BYTE_GREATER:
            if (closes_template(lexer))
                *token = (Token){TOKEN_CLOSE_TEMPLATE, 0, (uint32_t)(at++ - text)};
            else
                at = lex_operator(lexer, at, rule, token);
            continue;
        default:
            if (at == lexer->end)
                break;
            bool is_token = lex_unusual(lexer, at, token);
            at = lexer->at;
            if (!is_token)
                goto next_byte;
            continue;
        }
        break;
    }
    *token = (Token){TOKEN_END, 0, (uint32_t)(at - text)};
    lexer->tokens.count = (uint32_t)(token - lexer->tokens.items) + 1;
    lexer->at = at;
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

Lexeme token_from(const Source *source, uint32_t offset) {
    Lexeme lexeme = lexeme_at(source, offset);
    while (lexeme.kind == LEXEME_BLANK || lexeme.kind == LEXEME_COMMENT)
        lexeme = lexeme_at(source, lexeme.end);
    return lexeme;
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
