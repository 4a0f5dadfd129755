// Names at module scope are visible everywhere, so declarations are sorted by what they mention.

#include "check/declarations.h"
#include "check/messages.h"

static DeclarationKind declaration_kind(TokenKind keyword) {
    switch (keyword) {
    case TOKEN_FN: return DECLARES_FUNCTION;
    case TOKEN_VAR: return DECLARES_GLOBAL;
    case TOKEN_CONST: return DECLARES_CONST;
    case TOKEN_OVERRIDE: return DECLARES_OVERRIDE;
    case TOKEN_STRUCT:
    case TOKEN_ALIAS: return DECLARES_TYPE;
    default: return DECLARES_NOTHING;
    }
}

static void declare_names(Checker *checker) {
    Module *module = checker->module;
    uint32_t count = checker->tree.items.count - 1;
    RESERVE(checker->context, module->declarations, count);
    for (uint32_t i = 0; i < count; i++) {
        const Item *item = &checker->tree.items.items[i];
        Name name = {(const char *)module->source.text + item->offset,
                     symbol_at(checker, item->symbol)->length};
        module->declarations.items[i] = (Declaration){.name = name, .kind = declaration_kind(item->keyword)};
        Meaning *meaning = &checker->meanings[item->symbol];
        if (meaning->declaration) {
            report_error(checker->context, span_at(item->offset),
                         "'%.*s' is already declared at module scope", NAME_ARGUMENTS(name));
            note_declaration(checker, meaning->declaration - 1);
        } else if (item->symbol) {
            // Until it is checked; only a cycle can see it before.
            *meaning = (Meaning){FAILED_OPERAND, i + 1, 0};
        }
    }
    module->declarations.count = count;
}

static void list_uses(Checker *checker) {
    Module *module = checker->module;
    const Tree *tree = &checker->tree;
    RESERVE(checker->context, module->uses, tree->mentions.count + 1);
    for (uint32_t i = 0; i < module->declarations.count; i++) {
        Range *uses = &module->declarations.items[i].uses;
        uses->first = module->uses.count;
        for (uint32_t at = tree->items.items[i].first_mention; at < tree->items.items[i + 1].first_mention;
             at++) {
            uint32_t used =
                checker->meanings[node_symbol(tree->nodes.items[tree->mentions.items[at]])].declaration;
            module->uses.items[module->uses.count] = used - 1;
            module->uses.count += used != 0;
        }
        uses->end = module->uses.count;
    }
}

typedef struct Visit {
    uint32_t declaration;
    uint32_t next_use;
} Visit;

// The path from `start` to its end leads back to `start`.
static COLD void report_cycle(Checker *checker, const Visit *path, uint32_t length, uint32_t start) {
    enum { STEPS_SHOWN = 8 };
    const Module *module = checker->module;
    uint32_t first = length - 1;
    while (path[first].declaration != start)
        first--;
    Name name = declared_name(module, start);
    bool is_function = module->declarations.items[start].kind == DECLARES_FUNCTION;
    report_error(checker->context, name_span(module, name), "'%.*s' %s", NAME_ARGUMENTS(name),
                 is_function ? "calls itself, but WGSL does not allow recursion"
                             : "is defined in terms of itself");
    for (uint32_t i = first; i < length && i < first + STEPS_SHOWN; i++) {
        uint32_t used = i + 1 < length ? path[i + 1].declaration : start;
        report_note(checker->context, mention_span(checker, path[i].declaration, used),
                    "'%.*s' uses '%.*s' here", NAME_ARGUMENTS(declared_name(module, path[i].declaration)),
                    NAME_ARGUMENTS(declared_name(module, used)));
    }
}

uint32_t *order_declarations(Checker *checker) {
    enum { UNSEEN, ON_PATH, IN_CYCLE, ORDERED };
    declare_names(checker);
    list_uses(checker);
    const Module *module = checker->module;
    const Declaration *declarations = module->declarations.items;
    uint32_t count = module->declarations.count;
    uint32_t *order = NEW_ARRAY(checker->context, uint32_t, count);
    uint8_t *states = NEW_ZEROED(checker->context, uint8_t, count);
    Visit *path = NEW_ARRAY(checker->context, Visit, count);
    for (uint32_t root = 0, ordered = 0, length = 0; root < count; root++) {
        if (states[root] == UNSEEN) {
            path[length++] = (Visit){root, declarations[root].uses.first};
            states[root] = ON_PATH;
        }
        while (length) {
            Visit *visit = &path[length - 1];
            if (visit->next_use == declarations[visit->declaration].uses.end) {
                states[visit->declaration] = ORDERED;
                order[ordered++] = visit->declaration;
                length--;
                continue;
            }
            uint32_t used = module->uses.items[visit->next_use++];
            if (states[used] == UNSEEN) {
                path[length++] = (Visit){used, declarations[used].uses.first};
                states[used] = ON_PATH;
            } else if (states[used] == ON_PATH) {
                states[used] = IN_CYCLE;
                report_cycle(checker, path, length, used);
            }
        }
    }
    return order;
}
