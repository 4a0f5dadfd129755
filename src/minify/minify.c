// Finds what must stay, drafts it with all that it reaches, and lists the new names.

#include "minify/minify.h"
#include "base/report.h"
#include "check/predeclared.h"
#include "minify/minifier.h"
#include "syntax/lexeme.h"

// ---- What stays ----

static void keep_declaration(Minifier *minifier, uint32_t declaration) {
    uint32_t filling = declaration_filling(minifier, declaration);
    Name name = declared_name(minifier->module, declaration);
    entity_of(&minifier->draft, filling)->is_kept = true;
    minifier->draft.fillings.items[filling].text = name;
    reserve_name(&minifier->names, name);
    // A constant or type may need a word that the source does without.
    uint32_t word = minifier->tree->symbols.items[minifier->tree->items.items[declaration].symbol].word;
    TypeWord row = IS_WORD_OF(TYPE, word) ? type_word(word) : (TypeWord){0};
    minifier->only_strips |= row.generator == MAKES_VECTOR || row.generator == MAKES_MATRIX ||
                             (row.generator == MAKES_NOTHING && is_scalar_vector_or_matrix(row.type));
}

static void keep_symbol(Minifier *minifier, Name name) {
    const Tree *tree = minifier->tree;
    Context *context = minifier->draft.context;
    Suggestion suggestion = start_suggestion(copy_text(context, name.text, name.length));
    spend_work(context, tree->symbols.count, "finding the names to keep");
    for (uint32_t i = 1; i < tree->symbols.count; i++) {
        Name known = {(const char *)tree->source->text + tree->symbols.items[i].offset,
                      tree->symbols.items[i].length};
        if (are_equal_names(known, name)) {
            minifier->keeps_symbol[i] = true;
            reserve_name(&minifier->names, name);
            if (minifier->declarations[i])
                keep_declaration(minifier, minifier->declarations[i] - 1);
            return;
        }
        if (minifier->declarations[i])
            consider_spelling(&suggestion, known.text, known.length);
    }
    report(context, TINGE_WARNING, NO_SPAN, "there is no '%s' to keep%s", suggestion.word,
           suggestion_text(context, &suggestion));
}

// A pipeline may give a value to an override that nothing uses, or by name a length to a binding array.
static void keep_roots(Minifier *minifier, const char *names) {
    const Module *module = minifier->module;
    Context *context = minifier->draft.context;
    for (uint32_t i = 0; i < module->entry_points.count; i++)
        keep_declaration(minifier,
                         module->functions.items[module->entry_points.items[i].function].declaration);
    for (uint32_t i = 0; i < module->overrides.count; i++)
        keep_declaration(minifier, module->overrides.items[i].declaration);
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Type *type = type_at(minifier->pool, module->globals.items[i].type);
        if (type->kind == KIND_BINDING_ARRAY && !type->count)
            keep_declaration(minifier, module->globals.items[i].declaration);
    }
    if (names)
        minifier->keeps_symbol = NEW_ZEROED(context, bool, minifier->tree->symbols.count);
    for (Name name; (name = next_listed_name(&names)).length;)
        keep_symbol(minifier, name);
    if (!module->entry_points.count && !minifier->keeps_symbol && module->functions.count)
        report(context, TINGE_WARNING, NO_SPAN,
               "no function is left, since there is no entry point; name those to keep");
}

// ---- Drafting ----

static void start_minifier(Minifier *minifier) {
    Draft *draft = &minifier->draft;
    Context *context = draft->context;
    const Tree *tree = minifier->tree;
    const Module *module = minifier->module;
    minifier->item = (ItemOutline){.module = module, .symbols = tree->symbols.items};
    minifier->planner = (LocalPlanner){context, &minifier->item, .symbol_count = tree->symbols.count};
    minifier->names.context = context;
    minifier->declarations = NEW_ZEROED(context, uint32_t, tree->symbols.count);
    minifier->declaration_fillings = NEW_ZEROED(context, uint32_t, module->declarations.count);
    minifier->struct_declarations = NEW_ARRAY(context, uint32_t, module->pool.types.count);
    for (uint32_t i = 0; i < module->declarations.count; i++) {
        minifier->declarations[tree->items.items[i].symbol] = i + 1;
        if (tree->items.items[i].keyword == TOKEN_STRUCT)
            minifier->struct_declarations[module->declarations.items[i].type] = i;
    }
    RESERVE(context, draft->text, tree->nodes.count + 64);
    RESERVE(context, draft->holes, tree->nodes.count / 3 + 16);
    RESERVE(context, draft->entities, module->declarations.count + 32);
    RESERVE(context, draft->fillings, 2 * module->declarations.count + tree->nodes.count / 8 + 64);
    RESERVE(context, draft->ends, 32U);
    RESERVE(context, minifier->arguments, 32U);
    RESERVE(context, minifier->pending, 16U);
    RESERVE(context, minifier->planner.writes, 32U);
    RESERVE(context, minifier->planner.replaced, 32U);
    EXTEND_ZEROED(context, minifier->type_fillings, module->pool.types.count);
    EXTEND_ZEROED(context, minifier->constant_fillings, 2 * module->pool.constants.count + 16);
    RESERVE(context, draft->locals, tree->nodes.count / 24 + 8);
    RESERVE(context, minifier->planner.mentions, tree->symbols.count + 32);
    PUSH(context, draft->ends, 0);
    add_entity(draft, ENTITY_DECLARATION, 0, CONVERTED); // for the directives
    draft_hole(draft, 0);                                // so that there is always a last hole and character
    draft_char(draft, ';');
}

static void draft_entity(Minifier *minifier, uint32_t index) {
    Draft *draft = &minifier->draft;
    Entity entity = draft->entities.items[index];
    entity.text.first = draft->text.count;
    entity.holes.first = draft->holes.count;
    entity.locals.first = draft->locals.count;
    draft->counts_uses = entity.is_named;
    if (!index)
        draft_directives(minifier);
    else if (entity.kind == ENTITY_DECLARATION)
        draft_declaration(minifier, entity.subject);
    else if (entity.kind == ENTITY_TYPE)
        draft_type_body(minifier, entity.subject);
    else
        draft_constant_body(minifier, entity.subject, (Typing)entity.typing);
    entity.text.end = draft->text.count;
    entity.holes.end = draft->holes.count;
    entity.locals.end = draft->locals.count;
    draft->entities.items[index] = entity;
    draft_char(draft, ';');
}

// All that is safe where a name that stays hides one of WGSL's types, or a constant is more than its value.
static Chars strip_blanks(Context *context, const Source *source) {
    Chars text = {0};
    Lexeme previous = {0};
    for (Lexeme token = token_from(source, 0); token.kind != LEXEME_END;
         token = token_from(source, token.end)) {
        bool could_join = token.kind != LEXEME_SIGN ? previous.kind != LEXEME_SIGN
                                                    : previous.kind == LEXEME_SIGN &&
                                                          strchr("+-*/&|<>=", source->text[token.offset]);
        if (text.count && previous.end != token.offset && could_join)
            PUSH(context, text, ' ');
        append_chars(context, &text, (const char *)source->text + token.offset, token.end - token.offset);
        previous = token;
    }
    return text;
}

// ---- New names ----

// The name is padded.
static const char *copy_name(Context *keeper, Name name) {
    if (name.length >= COPY_SLACK)
        return copy_text(keeper, name.text, name.length);
    char *copy = memcpy(allocate(keeper, COPY_SLACK), name.text, COPY_SLACK);
    copy[name.length] = '\0';
    return copy;
}

static void list_new_names(Minifier *minifier, Context *keeper, tinge_output *output) {
    const Module *module = minifier->module;
    const Pool *pool = minifier->pool;
    tinge_new_name *next =
        NEW_ARRAY(keeper, tinge_new_name, module->declarations.count + pool->members.count);
    output->new_names = next;
    for (uint32_t i = 0; i < module->declarations.count && !minifier->only_strips; i++) {
        uint32_t filling = minifier->declaration_fillings[i];
        if (!filling)
            continue;
        const Declaration *declared = &module->declarations.items[i];
        const char *name = copy_name(keeper, declared->name);
        *next++ =
            (tinge_new_name){name, copy_name(keeper, minifier->draft.fillings.items[filling].text), NULL};
        bool is_struct = minifier->tree->items.items[i].keyword == TOKEN_STRUCT;
        for (uint32_t member = 0; is_struct && member < type_at(pool, declared->type)->count; member++) {
            *next = (tinge_new_name){copy_name(keeper, member_at(pool, declared->type, member)->name), NULL,
                                     name};
            next++->new_name = copy_name(keeper, new_member_name(minifier, declared->type, member));
        }
    }
    output->new_name_count = (size_t)(next - output->new_names);
}

void minify(Context *context, Context *keeper, Module *module, Notes *notes, const char *keep_names,
            tinge_output *output) {
    Minifier minifier = {.draft.context = context,
                         .notes = notes,
                         .module = module,
                         .pool = &module->pool,
                         .tree = &notes->tree,
                         .only_strips = notes->has_false_constants};
    RELEASE_ARRAY(context, module->code.insts);
    start_minifier(&minifier);
    keep_roots(&minifier, keep_names);
    for (uint32_t i = 0; i < minifier.draft.entities.count && !minifier.only_strips; i++)
        draft_entity(&minifier, i);
    Chars text = minifier.only_strips ? strip_blanks(context, &module->source) : fill_draft(&minifier);
    output->text = copy_text(keeper, text.items, text.count);
    output->text_length = text.count;
    list_new_names(&minifier, keeper, output);
}
