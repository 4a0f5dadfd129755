// Directives, declarations at module scope, and attributes.

#include "syntax/wesl.h"

void make_room_for_nodes(Parser *parser) {
    Tree *tree = parser->tree;
    tree->nodes.count = tree->nodes.capacity;
    RESERVE(parser->context, tree->nodes, 1U);
    parser->next_node = tree->nodes.items + tree->nodes.count;
    parser->nodes_end = tree->nodes.items + tree->nodes.capacity;
}

void parse_diagnostic_control(Parser *parser) {
    expect(parser, TOKEN_OPEN_PAREN, "after 'diagnostic'");
    parse_name_as(parser, NODE_WORD, "a severity");
    expect(parser, TOKEN_COMMA, "after the severity");
    parse_name_as(parser, NODE_WORD, "the name of a rule");
    if (accept(parser, TOKEN_DOT))
        parse_name_as(parser, NODE_SUBWORD, "the name of a rule");
    accept(parser, TOKEN_COMMA);
    expect(parser, TOKEN_CLOSE_PAREN, "after the rule");
}

void parse_attribute(Parser *parser) {
    if (is_at(parser, TOKEN_CONST)) {
        add_marker(parser, NODE_ATTRIBUTE);
        fail(parser, parser->token, "only built-in functions can be '@const'");
    } else if (is_at(parser, TOKEN_DIAGNOSTIC)) {
        add_node(parser, NODE_ATTRIBUTE, parser->token->payload, parser->token->offset);
        parser->token++;
        parse_diagnostic_control(parser);
    } else {
        Token name = expect_name(parser, "an attribute's name after '@'");
        add_node(parser, NODE_ATTRIBUTE, name.payload, name.offset);
        uint32_t word = parser->tree->symbols.items[name.payload].word;
        if (accept(parser, TOKEN_OPEN_PAREN)) {
            do {
                if (attribute_takes_words(word))
                    parse_name_as(parser, NODE_WORD, "a name");
                else
                    parse_expression(parser);
            } while (list_continues(parser, TOKEN_CLOSE_PAREN));
            expect(parser, TOKEN_CLOSE_PAREN, "after the attribute's arguments");
        }
    }
    add_marker(parser, NODE_CLOSE);
}

INTERNAL_INLINE void parse_attributes(Parser *parser) {
    while (accept(parser, TOKEN_AT))
        parse_attribute(parser);
}

static void parse_directive(Parser *parser) {
    if (parser->token++->kind == TOKEN_DIAGNOSTIC) {
        parse_diagnostic_control(parser);
    } else {
        do
            parse_name_as(parser, NODE_WORD, "the name of an extension");
        while (list_continues(parser, TOKEN_SEMICOLON));
    }
    add_marker(parser, NODE_CLOSE);
    expect(parser, TOKEN_SEMICOLON, "after the directive");
}

static Token parse_typed_name(Parser *parser, NodeKind kind, const char *what);

static NOINLINE Token parse_conditional_name(Parser *parser, NodeKind kind, const char *what) {
    Site site = open_site(parser);
    Token name = parse_typed_name(parser, kind, what);
    close_site(parser, &site, parser->token + is_at(parser, TOKEN_COMMA));
    return name;
}

// A member or a parameter.
static Token parse_typed_name(Parser *parser, NodeKind kind, const char *what) {
    if (is_at(parser, TOKEN_AT)) {
        if (parser->outline)
            return parse_conditional_name(parser, kind, what);
        parse_attributes(parser);
    }
    Token name = expect_name(parser, what);
    add_node(parser, kind, name.payload, name.offset);
    expect(parser, TOKEN_COLON, "and a type after the name");
    parse_type(parser);
    return name;
}

static Token parse_struct(Parser *parser) {
    Token name = expect_name(parser, "the struct's name");
    expect(parser, TOKEN_OPEN_BRACE, "after the struct's name");
    if (is_at(parser, TOKEN_CLOSE_BRACE))
        fail(parser, parser->token - 2, "a struct needs at least one member");
    uint32_t count = 0;
    do {
        enforce_limit(parser->context, ++count, MAX_STRUCT_MEMBERS, parser->token->offset,
                      "members in a struct");
        parse_typed_name(parser, NODE_MEMBER, "a member's name");
    } while (list_continues(parser, TOKEN_CLOSE_BRACE));
    add_marker(parser, NODE_CLOSE);
    if (is_at(parser, TOKEN_SEMICOLON) && !fails_as_open_block(parser, parser->token))
        fail(parser, parser->token, "the members of a struct are separated by ',', not ';'");
    expect(parser, TOKEN_CLOSE_BRACE, "or ',' after the member");
    return name;
}

static Token parse_function(Parser *parser) {
    add_marker(parser, NODE_FUNCTION);
    Token name = expect_name(parser, "the function's name");
    expect(parser, TOKEN_OPEN_PAREN, "after the function's name");
    Token parameters[MAX_PARAMETERS];
    uint32_t count = 0;
    if (!is_at(parser, TOKEN_CLOSE_PAREN)) {
        do {
            enforce_limit(parser->context, count + 1, MAX_PARAMETERS, parser->token->offset, "parameters");
            parameters[count++] = parse_typed_name(parser, NODE_PARAMETER, "a parameter's name");
        } while (list_continues(parser, TOKEN_CLOSE_PAREN));
    }
    expect(parser, TOKEN_CLOSE_PAREN, "or ',' after the parameter");
    parser->function_has_result = accept(parser, TOKEN_ARROW);
    if (parser->function_has_result) {
        add_marker(parser, NODE_RETURNS);
        parse_attributes(parser);
        parse_type(parser);
    }
    // Only now: parameters are not in scope in the header.
    parser->local_count = 0;
    for (uint32_t i = 0; i < count; i++)
        declare_local(parser, parameters[i]);
    parse_block(parser, count);
    return name;
}

// Returns the name, or else the keyword with no symbol.
static Token parse_declaration(Parser *parser) {
    Token name = {.offset = parser->token->offset};
    TokenKind keyword = (TokenKind)parser->token->kind;
    if (parser->declaration != parser->token && is_keyword_token(keyword) && keyword != TOKEN_VAR &&
        keyword != TOKEN_OVERRIDE && keyword != TOKEN_FN) {
        fail(parser, parser->declaration, "'%s' cannot have attributes", token_text(keyword));
        LAST(parser->tree->items).keyword = TOKEN_INVALID;
        return name;
    }
    if (accept(parser, TOKEN_FN))
        return parse_function(parser);
    if (accept(parser, TOKEN_STRUCT))
        return parse_struct(parser);
    if (keyword == TOKEN_VAR || keyword == TOKEN_CONST || keyword == TOKEN_OVERRIDE) {
        name = parse_variable_or_value(parser);
        add_marker(parser, NODE_CLOSE);
    } else if (accept(parser, TOKEN_ALIAS)) {
        name = expect_name(parser, "the alias's name");
        expect(parser, TOKEN_EQUAL, "after the alias's name");
        parse_type(parser);
    } else if (accept(parser, TOKEN_CONST_ASSERT)) {
        parse_expression(parser);
    } else {
        fail_at_start(parser, parser->token, "a declaration");
    }
    expect(parser, TOKEN_SEMICOLON, "after the declaration");
    return name;
}

Item *add_item(Parser *parser) {
    Item *item = APPEND(parser->context, parser->tree->items);
    *item = (Item){(TokenKind)parser->token->kind, 0, parser->token->offset, next_node_index(parser),
                   parser->tree->mentions.count};
    return item;
}

void parse_item(Parser *parser) {
    const Token *start = parser->token;
    parser->declaration = start;
    if (start->kind == TOKEN_ENABLE || start->kind == TOKEN_REQUIRES || start->kind == TOKEN_DIAGNOSTIC) {
        if (!parser->allows_directives)
            report_error(parser->context, span_at(start->offset), "'%s' must come before all declarations",
                         token_text(start->kind));
        add_item(parser);
        parse_directive(parser);
    } else {
        parser->allows_directives = false;
        if (accept(parser, TOKEN_SEMICOLON))
            return;
        Item *item = add_item(parser);
        parse_attributes(parser);
        item->keyword = (TokenKind)parser->token->kind;
        Token name = parse_declaration(parser);
        item->symbol = name.payload;
        item->offset = name.offset;
    }
    if (UNLIKELY(parser->failed_at))
        recover_at_module_scope(parser);
}

void start_parser(Parser *parser, Context *context, const Source *source, Tree *tree, uint32_t length) {
    *tree = (Tree){.source = source};
    *parser = (Parser){.context = context, .tree = tree, .allows_directives = true};
    length = min_u32(length, 1 << 20); // enough to start from
    start_lexer(&parser->lexer, context, tree, length);
    RESERVE(context, tree->nodes, length / 4 + 8);
    RESERVE(context, tree->items, length / 256 + 16);
    RESERVE(context, tree->mentions, length / 64 + 32);
    START_ARRAY(context, parser->scope, 32);
    parser->next_node = tree->nodes.items;
    parser->nodes_end = tree->nodes.items + tree->nodes.capacity;
}

void close_tree(Parser *parser) {
    add_item(parser);
    add_marker(parser, NODE_CLOSE);
    parser->tree->nodes.count = next_node_index(parser);
}

void release_parser(Parser *parser) {
    RELEASE_ARRAY(parser->context, parser->scope);
    release_lexer(&parser->lexer);
}

void parse(Context *context, const Source *source, TokenReader *reader, Tree *tree) {
    Parser parser;
    start_parser(&parser, context, source, tree, source->length);
    do {
        lex_declarations(&parser.lexer);
        for (parser.token = parser.lexer.tokens.items; !is_at(&parser, TOKEN_END);)
            parse_item(&parser);
        if (reader && !context->error_count)
            reader->take(reader, tree, parser.lexer.tokens.items, parser.lexer.tokens.count);
    } while (parser.lexer.at != parser.lexer.end);
    close_tree(&parser);
    release_parser(&parser);
}
