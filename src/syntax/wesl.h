// The parser's WESL mode, in which it has an outline to fill. WGSL's rules then leave alone whatever depends
// on the flags, such as a name that is declared twice: the linker parses each variant as WGSL.

#ifndef TINGE_SYNTAX_WESL_H
#define TINGE_SYNTAX_WESL_H

#include "syntax/outline.h"
#include "syntax/parser.h"

static inline uint32_t token_index(const Parser *parser, const Token *token) {
    return (uint32_t)(token - parser->lexer.tokens.items);
}

// A tree keeps what has no errors, so those of other files must not hide one.
static inline bool file_has_errors(const Parser *parser) {
    return parser->context->error_count > parser->errors_elsewhere;
}

// ---- parser.c ----

INTERNAL Item *add_item(Parser *parser);
INTERNAL void parse_diagnostic_control(Parser *parser);
// After the '@'.
INTERNAL void parse_attribute(Parser *parser);

// ---- parse_conditions.c ----

// A place where a condition may stand: an item, a member, a parameter, a statement or a switch's clause.
typedef struct Site {
    uint32_t cut;
    uint32_t condition; // its own, or 0
    ImportFilters filters;
    const Token *attribute; // the first that WGSL has too, or null
} Site;

// Takes the attributes.
INTERNAL Site open_site(Parser *parser);
// `end` follows the site's last token.
INTERNAL void close_site(Parser *parser, const Site *site, const Token *end);
INTERNAL void cut_tokens(Parser *parser, CutKind kind, const Token *first, const Token *end);
// At the keyword `diagnostic`: if the rule is one of WESL's, takes the control and returns true.
INTERNAL bool accept_import_filter(Parser *parser, ImportFilters *filters);

// ---- parse_wesl.c ----

// Takes a path up to its last name, and returns whether that is there.
INTERNAL NOINLINE bool parse_qualifiers(Parser *parser);

#endif
