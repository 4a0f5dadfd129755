// A WESL file: paths, imports, visibility, and conditional blocks at module scope.

#include "syntax/errors.h"
#include "syntax/wesl.h"

bool is_word(const Tree *tree, Token token, const char *word) {
    if (!is_word_token(token.kind))
        return false;
    uint32_t length = tree->symbols.items[token.payload].length;
    const char *text = (const char *)tree->source->text + token.offset;
    return *text == *word && strncmp(text, word, length) == 0 && !word[length];
}

static bool accept_word(Parser *parser, const char *word) {
    bool is_there = is_word(parser->tree, *parser->token, word);
    parser->token += is_there;
    return is_there;
}

// ---- Paths ----

// The lexer does not look for '::', which keeps that off the way of plain WGSL.
static void join_paths(Lexer *lexer) {
    Token *kept = lexer->tokens.items;
    for (const Token *token = kept; token->kind != TOKEN_END; token++, kept++) {
        *kept = *token;
        if (token->kind != TOKEN_COLON || lexer->text[token->offset + 1] != ':')
            continue;
        token++;
        kept->kind = TOKEN_COLON_COLON;
        if (kept > lexer->tokens.items && (kept[-1].kind == TOKEN_NAME || kept[-1].kind == TOKEN_RESERVED))
            kept[-1].kind = TOKEN_QUALIFIER;
    }
    *kept = LAST(lexer->tokens);
    lexer->tokens.count = (uint32_t)(kept - lexer->tokens.items) + 1;
}

// WGSL's other reserved words may be part of a path.
static const Token *expect_segment(Parser *parser) {
    static const char *const keywords[] = {"package", "super", "as", "import", "public", "self"};
    const Token *token = parser->token;
    if (!is_word_token(token->kind) || is_keyword_token(token->kind)) {
        fail_expecting(parser, "a name");
        return parser->token;
    }
    parser->token++;
    bool is_reserved = is_reserved_word(parser->tree->symbols.items[token->payload].word);
    for (uint32_t i = 0; is_reserved && i < COUNT_OF(keywords); i++)
        if (is_word(parser->tree, *token, keywords[i]))
            fail(parser, token, "'%s' %s", keywords[i],
                 i < 2 ? "can only start a path, and '::' must follow it"
                       : "is a keyword of WESL, so it cannot be part of a path");
    return token;
}

// `package::`, or any number of `super::`.
static void parse_anchor(Parser *parser) {
    if (is_at(parser, TOKEN_QUALIFIER) && accept_word(parser, "package"))
        parser->token++;
    else
        while (is_at(parser, TOKEN_QUALIFIER) && accept_word(parser, "super"))
            parser->token++;
}

bool parse_qualifiers(Parser *parser) {
    parse_anchor(parser);
    while (is_at(parser, TOKEN_QUALIFIER)) {
        expect_segment(parser);
        accept(parser, TOKEN_COLON_COLON);
    }
    if (!is_at(parser, TOKEN_NAME))
        fail_expecting(parser, "a name after '::'");
    return !parser->failed_at;
}

// ---- Imports ----

static uint32_t add_segment(Parser *parser, const Token *name, uint32_t parent) {
    PUSH(parser->context, parser->outline->segments, ((Segment){token_index(parser, name), parent}));
    return parser->outline->segments.count;
}

// What follows the path that ends with `entry.segment`. It adds an entry for each name that it binds.
static void parse_import_tree(Parser *parser, Entry entry, bool allows_collection) {
    for (; is_at(parser, TOKEN_QUALIFIER); allows_collection = true) {
        entry.segment = add_segment(parser, expect_segment(parser), entry.segment);
        accept(parser, TOKEN_COLON_COLON);
    }
    const Token *name = parser->token;
    if (allows_collection && accept(parser, TOKEN_OPEN_BRACE)) {
        enforce_limit(parser->context, ++parser->expression_nesting, MAX_BRACE_NESTING, name->offset,
                      "nested blocks");
        do
            parse_import_tree(parser, entry, false);
        while (list_continues(parser, TOKEN_CLOSE_BRACE));
        expect(parser, TOKEN_CLOSE_BRACE, "or ',' after the import");
        parser->expression_nesting--;
        return;
    }
    if (accept(parser, TOKEN_STAR)) {
        entry.kind = ENTRY_WILDCARD;
        if (!entry.segment)
            fail(parser, name, "'*' needs a module before it, as in 'import package::util::*;'");
        if (entry.visibility == VISIBLE_EVERYWHERE)
            fail(parser, name, "'public import' takes single names, not '*'");
    } else {
        entry.segment = add_segment(parser, expect_segment(parser), entry.segment);
        name = accept_word(parser, "as") ? expect_segment(parser) : name;
    }
    entry.name = *name;
    if (!parser->failed_at)
        PUSH(parser->context, parser->outline->entries, entry);
}

static void parse_import(Parser *parser, Entry entry) {
    const Token *keyword = parser->token++;
    if (!parser->allows_imports)
        report_error(parser->context, span_at(keyword->offset),
                     "'import' must come before all directives and declarations");
    const Token *anchor = parser->token;
    parse_anchor(parser);
    for (; anchor < parser->token; anchor += 2)
        entry.segment = add_segment(parser, anchor, entry.segment);
    entry.kind = ENTRY_IMPORT;
    parse_import_tree(parser, entry, true);
    expect(parser, TOKEN_SEMICOLON, "after the import");
}

// ---- Items ----

static Visibility parse_visibility(Parser *parser) {
    const Token *word = parser->token;
    if (!accept_word(parser, "public") && !accept_word(parser, "private"))
        return VISIBLE_IN_PACKAGE;
    bool is_public = word->kind == TOKEN_RESERVED;
    if (is_at(parser, TOKEN_AT))
        fail(parser, word, "'%s' goes after the attributes", spelling(parser, word));
    else if (!starts_declaration(parser->token->kind) &&
             !(is_public && is_word(parser->tree, *parser->token, "import")))
        fail(parser, word, "'%s' must be followed by the declaration of a name%s", spelling(parser, word),
             is_public ? ", or an import" : "");
    cut_tokens(parser, CUT_ALWAYS, word, word + 1);
    parser->outline->marks_visibility = true;
    return is_public ? VISIBLE_EVERYWHERE : VISIBLE_IN_MODULE;
}

// The directives that only WESL has. Returns false if this is none of them.
static bool parse_wesl_directive(Parser *parser, Entry *entry) {
    const Token *start = parser->token;
    if (accept_import_filter(parser, &entry->filters)) {
        entry->kind = ENTRY_FILTER;
    } else if (accept(parser, TOKEN_AT) && accept(parser, TOKEN_BANG)) {
        entry->kind = ENTRY_WILDCARDABLE;
        if (!accept_word(parser, "wildcardable"))
            fail_expecting(parser, "'wildcardable' after '@!'");
    } else {
        return false;
    }
    if (!parser->allows_directives)
        report_error(parser->context, span_at(start->offset), "this must come before all declarations");
    expect(parser, TOKEN_SEMICOLON, "after the directive");
    return true;
}

static void parse_wesl_item(Parser *parser, const Site *site) {
    Outline *outline = parser->outline;
    Entry entry = {.filters = site->filters,
                   .condition = parser->condition,
                   .first = outline->cuts.items[site->cut].first,
                   .first_cut = site->cut};
    entry.visibility = parse_visibility(parser);
    const Token *start = parser->token;
    bool is_import = is_word(parser->tree, *start, "import");
    if (site->attribute && start->kind != TOKEN_FN && start->kind != TOKEN_VAR &&
        start->kind != TOKEN_OVERRIDE &&
        (is_import || start->kind == TOKEN_AT || is_keyword_token(start->kind)))
        fail(parser, site->attribute, "'%s' can have no attribute but a condition", spelling(parser, start));
    if (parser->failed_at)
        return;
    if (is_import) {
        parse_import(parser, entry);
        return;
    }
    parser->allows_imports = false;
    if (!parse_wesl_directive(parser, &entry)) {
        if (start->kind == TOKEN_SEMICOLON) {
            fail_expecting(parser, "a declaration");
            return;
        }
        parse_item(parser);
        const Item *item = &LAST(parser->tree->items);
        entry.kind = item->symbol ? ENTRY_DECLARATION : ENTRY_NAMELESS;
        entry.keyword = item->keyword;
        entry.name = (Token){TOKEN_NAME, item->symbol & 0xffffff, item->offset};
    }
    entry.end = token_index(parser, parser->token);
    PUSH(parser->context, outline->entries, entry);
}

// Up to the '}' of a conditional block, if `depth` is not 0.
static void parse_wesl_items(Parser *parser, uint32_t depth) {
    enforce_limit(parser->context, depth, MAX_BRACE_NESTING, parser->token->offset, "nested blocks");
    while (!is_at(parser, TOKEN_END) && !(depth && is_at(parser, TOKEN_CLOSE_BRACE))) {
        if (accept(parser, TOKEN_SEMICOLON))
            continue;
        parser->declaration = parser->token;
        // Nothing of the tree outlasts its item, so all use the same memory.
        parser->next_node = parser->tree->nodes.items;
        parser->tree->mentions.count = parser->tree->items.count = 0;
        add_item(parser);
        Site site = open_site(parser);
        const Token *open = parser->token;
        if (site.condition && !site.attribute && accept(parser, TOKEN_OPEN_BRACE)) {
            parse_wesl_items(parser, depth + 1);
            if (!accept(parser, TOKEN_CLOSE_BRACE) && !file_has_errors(parser))
                report_error(parser->context, span_at(open->offset), "this '{' is never closed");
        } else {
            parse_wesl_item(parser, &site);
        }
        close_site(parser, &site, parser->token);
        if (parser->failed_at)
            recover_at_module_scope(parser);
    }
}

void outline_wesl(Context *context, const Source *source, Tree *tree, Outline *outline) {
    Parser parser;
    start_parser(&parser, context, source, tree, source->length / 2);
    *outline = (Outline){0};
    PUSH(context, outline->conditions, (Condition){0});
    PUSH(context, outline->cuts, (Cut){0});
    parser.outline = outline;
    parser.allows_imports = true;
    parser.errors_elsewhere = context->error_count;
    parser.warned_of_depth = true; // the depth depends on the flags
    parser.lexer.batch_size = UINT32_MAX;
    RESERVE(context, parser.lexer.tokens, min_u32(source->length, 1 << 20) / 6);
    lex_declarations(&parser.lexer);
    join_paths(&parser.lexer);
    parser.token = parser.lexer.tokens.items;
    parse_wesl_items(&parser, 0);
    outline->tokens = parser.lexer.tokens;
    parser.lexer.tokens = (Tokens){0};
    release_parser(&parser);
    RELEASE_ARRAY(context, tree->nodes);
    RELEASE_ARRAY(context, tree->items);
    RELEASE_ARRAY(context, tree->mentions);
}

void release_outline(Context *context, Outline *outline) {
    RELEASE_ARRAY(context, outline->tokens);
    RELEASE_ARRAY(context, outline->conditions);
    RELEASE_ARRAY(context, outline->cuts);
    RELEASE_ARRAY(context, outline->segments);
    RELEASE_ARRAY(context, outline->entries);
}

void parse_wesl(Context *context, const Source *source, TokenReader *reader) {
    Tree tree;
    Outline outline;
    outline_wesl(context, source, &tree, &outline);
    if (reader && !context->error_count)
        reader->take(reader, &tree, outline.tokens.items, outline.tokens.count);
}
