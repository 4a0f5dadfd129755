// The linked program as WGSL: each declaration's own text, with its comments, and a few edits.

#include "link/names.h"
#include "syntax/lexeme.h"

#include <stdlib.h>

// Replaces a stretch of the source.
typedef struct Edit {
    uint32_t offset;
    uint32_t end;
    uint32_t symbol; // the name that takes its place, or 0 for a gap
} Edit;

// A parameter or local, or a statement that a block must not be put around.
typedef struct Extent {
    uint32_t offset;
    uint32_t last_use;
    uint32_t renamed; // its new name, or 0
} Extent;

typedef struct Splicer {
    Linker *linker;
    LinkedText *result;
    Characters out;
    ARRAY(Edit) edits;
    ARRAY(Extent) extents; // in source order
    Words locals;          // the extent of each
    Map respelt;           // from a name to 1 + the last declaration in which an edit wrote it
    Map local_names;       // from a name to the one that locals take in its place
    Map features;          // that a directive has named
} Splicer;

// ---- Names ----

// Gives each declaration a name that no other has, and that hides no predeclared name in use.
static void make_names_distinct(Linker *linker) {
    const Tree *tree = linker->tree;
    bool *is_taken = NEW_ZEROED(linker->context, bool, tree->symbols.count);
    for (uint32_t i = 0; i < tree->mentions.count; i++)
        is_taken[node_symbol(tree->nodes.items[tree->mentions.items[i]])] = true;
    for (int wants_interface = true; wants_interface >= 0; wants_interface--) {
        for (uint32_t i = 0; i < linker->reached.count; i++) {
            Reached *reached = &linker->reached.items[i];
            uint32_t name = reached->name;
            if (!name || reached->is_interface != wants_interface)
                continue;
            Span span = span_of_entry(reached->unit, reached->entry);
            if (is_taken[name])
                reached->name = make_name(linker, reached->unit->stem, name, span.offset);
            if (is_taken[name] && wants_interface)
                report(linker->context, TINGE_WARNING, span,
                       "the linked text calls this '%.*s', since another module uses WGSL's own '%.*s'",
                       SYMBOL_ARGUMENTS(linker, reached->name), SYMBOL_ARGUMENTS(linker, name));
            is_taken[name] = true;
        }
    }
}

// Returns whether the name or path at `offset` is not written so already.
static bool respell_name(Splicer *splicer, uint32_t offset, uint32_t symbol) {
    Linker *linker = splicer->linker;
    uint32_t end = written_name_end(linker->source, offset);
    if (end - offset == symbol_length(linker, symbol) &&
        !memcmp(linker->text.items + offset, symbol_start(linker, symbol), end - offset))
        return false;
    PUSH(linker->context, splicer->edits, ((Edit){offset, end, symbol}));
    return true;
}

static void respell_references(Splicer *splicer, const Reached *reached) {
    Linker *linker = splicer->linker;
    for (const Node *node = first_node_of(linker, reached); node < first_node_of(linker, reached + 1);
         node++) {
        if (!is_name_node(node) || !is_resolved(linker, node_symbol(*node)))
            continue;
        uint32_t name = owner_of(linker, node_symbol(*node))->name;
        if (respell_name(splicer, node->offset, name))
            *map_value(linker->context, &splicer->respelt, name) =
                (uint32_t)(reached - linker->reached.items) + 1;
    }
}

// In `let view = bindings::view;` the local gives way, so that the resource keeps its name.
static uint32_t new_local_name(Splicer *splicer, const Reached *function, const Node *local) {
    Linker *linker = splicer->linker;
    if (map_lookup(linker->context, &splicer->respelt, node_symbol(*local)) !=
        (uint32_t)(function - linker->reached.items) + 1)
        return 0;
    uint32_t *name = map_value(linker->context, &splicer->local_names, node_symbol(*local));
    if (!*name)
        *name = make_name(linker, "", node_symbol(*local), local->offset);
    return *name;
}

static void list_locals(Splicer *splicer, const Reached *function) {
    Linker *linker = splicer->linker;
    Context *context = linker->context;
    for (const Node *node = first_node_of(linker, function); node < first_node_of(linker, function + 1);
         node++) {
        Extent *local = NULL;
        if (node->kind == NODE_CONTINUING || node->kind == NODE_BREAK_IF) {
            PUSH(context, splicer->extents, ((Extent){node->offset, NOWHERE, 0}));
        } else if (declares_local(node)) {
            uint32_t renamed = new_local_name(splicer, function, node);
            PUSH(context, splicer->locals, splicer->extents.count);
            local = APPEND(context, splicer->extents);
            *local = (Extent){node->offset, 0, renamed};
        } else if (node->kind == NODE_LOCAL) {
            local = &splicer->extents.items[splicer->locals.items[node_local(*node)]];
            local->last_use = node->offset;
        }
        if (local && local->renamed)
            respell_name(splicer, node->offset, local->renamed);
    }
}

// ---- Cuts ----

// Where the text of a token starts, with the comments before it. One that ends a line belongs to that line.
static uint32_t start_with_comments(const Linker *linker, const Unit *unit, uint32_t token) {
    if (!token)
        return unit->base;
    uint32_t start = lexeme_at(linker->source, unit->base + tokens_of(unit)[token - 1].offset).end;
    for (Lexeme next = lexeme_at(linker->source, start);
         next.kind == LEXEME_COMMENT ||
         (next.kind == LEXEME_BLANK && !count_line_breaks(linker->source, next));
         next = lexeme_at(linker->source, next.end))
        start = next.kind == LEXEME_COMMENT ? next.end : start;
    return start;
}

static void cut_text(Splicer *splicer, uint32_t offset, uint32_t end) {
    PUSH(splicer->linker->context, splicer->edits, ((Edit){offset, end, 0}));
}

typedef struct OpenBrace {
    uint32_t offset;
    uint32_t last_use; // of what is declared within
    bool has_code;
} OpenBrace;

// A conditional block keeps its braces unless the scope that they make would hide something, or they hold
// nothing and come after a `continuing`: nothing may follow that, or its `break if`.
static void apply_cuts(Splicer *splicer, const Reached *reached) {
    Linker *linker = splicer->linker;
    const Unit *unit = reached->unit;
    OpenBrace blocks[MAX_BRACE_NESTING + 1] = {{0}};
    OpenBrace *block = blocks;
    bool is_after_continuing = false;
    list_cuts(linker, reached);
    for (uint32_t i = 0, extent = 0; i < linker->cuts.count; i++) {
        Cut cut = linker->cuts.items[i];
        uint32_t offset = unit->base + tokens_of(unit)[cut.first].offset;
        for (; extent < splicer->extents.count && splicer->extents.items[extent].offset < offset; extent++)
            block->last_use = max_u32(block->last_use, splicer->extents.items[extent].last_use);
        for (uint32_t at = i ? linker->cuts.items[i - 1].end : reached->entry->first; at < cut.first; at++) {
            block->has_code |= tokens_of(unit)[at].kind != TOKEN_SEMICOLON;
            is_after_continuing |= tokens_of(unit)[at].kind == TOKEN_CONTINUING;
        }
        if (cut.kind == CUT_UNLESS_HOLDS) {
            cut_text(splicer, start_with_comments(linker, unit, cut.first),
                     start_with_comments(linker, unit, cut.end));
        } else if (cut.kind == CUT_ALWAYS) {
            uint32_t end = lexeme_at(linker->source, unit->base + tokens_of(unit)[cut.end - 1].offset).end;
            Lexeme next = lexeme_at(linker->source, end);
            cut_text(splicer, offset, next.kind == LEXEME_BLANK ? next.end : end);
        } else if (tokens_of(unit)[cut.first].kind == TOKEN_OPEN_BRACE) {
            *++block = (OpenBrace){.offset = offset};
        } else {
            if (block->last_use > offset || (is_after_continuing && !block->has_code)) {
                cut_text(splicer, block->offset, block->offset + 1);
                cut_text(splicer, offset, offset + 1);
            }
            block[-1].last_use = max_u32(block[-1].last_use, block->last_use);
            block[-1].has_code |= block->has_code;
            block--;
        }
    }
}

// ---- The text ----

static int compare_edits(const void *left, const void *right) {
    uint32_t a = ((const Edit *)left)->offset;
    uint32_t b = ((const Edit *)right)->offset;
    return (a > b) - (a < b);
}

static void splice_text(Splicer *splicer, const char *text, uint32_t length) {
    Context *context = splicer->linker->context;
    enforce_limit(context, (uint64_t)splicer->out.count + length, MAX_SOURCE_BYTES, NOWHERE,
                  "bytes in the linked text");
    spend_work(context, length / 2, "writing its linked text");
    append_characters(context, &splicer->out, text, length);
}

static void splice_source(Splicer *splicer, uint32_t start, uint32_t end) {
    PUSH(splicer->linker->context, splicer->result->splices, ((Splice){splicer->out.count, start, end}));
    splice_text(splicer, splicer->linker->text.items + start, end - start);
}

static void splice_edits(Splicer *splicer, uint32_t at, uint32_t end) {
    const Linker *linker = splicer->linker;
    if (splicer->edits.count)
        qsort(splicer->edits.items, splicer->edits.count, sizeof(Edit), compare_edits);
    for (uint32_t i = 0; i < splicer->edits.count; at = splicer->edits.items[i++].end) {
        Edit edit = splicer->edits.items[i];
        splice_source(splicer, at, edit.offset);
        // A gap must neither join two words, nor let a comment run on over what follows.
        bool takes_line_break = count_line_breaks(linker->source, lexeme_at(linker->source, edit.offset)) &&
                                !line_break_length(linker->source->text + edit.end);
        if (edit.symbol)
            splice_text(splicer, symbol_start(linker, edit.symbol), symbol_length(linker, edit.symbol));
        else
            splice_text(splicer, takes_line_break ? "\n" : " ",
                        !line_break_length(linker->source->text + edit.end));
    }
    splice_source(splicer, at, end);
}

static void splice_declaration(Splicer *splicer, const Reached *reached, const Unit *previous) {
    Linker *linker = splicer->linker;
    const Unit *unit = reached->unit;
    splicer->edits.count = splicer->extents.count = splicer->locals.count = 0;
    if (reached->name)
        respell_name(splicer, span_of_entry(unit, reached->entry).offset, reached->name);
    respell_references(splicer, reached);
    if (reached->entry->keyword == TOKEN_FN)
        list_locals(splicer, reached);
    apply_cuts(splicer, reached);
    uint32_t start = start_with_comments(linker, unit, reached->entry->first);
    if (previous)
        splice_text(splicer, "\n\n", (previous != unit) + !line_break_length(linker->source->text + start));
    splice_edits(splicer, start, start_with_comments(linker, unit, reached->entry->end));
}

static bool repeats_feature(Splicer *splicer, const Reached *directive) {
    const Node *words = first_node_of(splicer->linker, directive);
    return words[1].kind == NODE_CLOSE &&
           (*map_value(splicer->linker->context, &splicer->features, node_symbol(words[0])))++;
}

void write_linked_text(Linker *linker, LinkedText *wgsl) {
    Splicer splicer = {linker, .result = wgsl};
    const Unit *previous = NULL;
    make_names_distinct(linker);
    splice_text(&splicer, "\n", 1); // the formatter ends each line as the first, whatever the files do
    for (int wants_directives = true; wants_directives >= 0; wants_directives--) {
        for (uint32_t i = 0; i < linker->reached.count; i++) {
            const Reached *reached = &linker->reached.items[i];
            bool is_directive = !reached->name && reached->entry->keyword != TOKEN_CONST_ASSERT;
            if (is_directive == wants_directives && !(is_directive && repeats_feature(&splicer, reached))) {
                splice_declaration(&splicer, reached, previous);
                previous = reached->unit;
            }
        }
    }
    splice_text(&splicer, "\n", previous != NULL);
    RESERVE(linker->context, splicer.out, (uint32_t)SOURCE_PADDING);
    memset(splicer.out.items + splicer.out.count, 0, SOURCE_PADDING);
    wgsl->source = (Source){(const uint8_t *)splicer.out.items, splicer.out.count,
                            .file_name = linker->source->file_name};
}
