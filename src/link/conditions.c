// What the flags keep of a module, and the messages for a name that they remove.

#include "link/names.h"
#include "syntax/lexeme.h"

static bool is_flag_set(Linker *linker, uint32_t symbol) {
    const tinge_check_options *options = linker->options;
    uint32_t *known = map_value(linker->context, &linker->flags, symbol);
    if (!*known) {
        spend_work(linker->context, options->flag_count, "finding its flags");
        size_t i = 0;
        while (i < options->flag_count && !symbol_spells(linker, symbol, options->flags[i]))
            i++;
        *known = 1 + (i < options->flag_count);
    }
    return *known - 1;
}

// Takes one operand. The parser has seen to it that '&&' and '||' do not mix, and has limited the depth.
static bool evaluate_test(Linker *linker, const Unit *unit, const Token **next) {
    Token token = *(*next)++;
    if (token.kind == TOKEN_BANG)
        return !evaluate_test(linker, unit, next);
    if (token.kind == TOKEN_NAME)
        return is_flag_set(linker, symbol_of_word(linker, unit, token));
    if (token.kind != TOKEN_OPEN_PAREN)
        return token.kind == TOKEN_TRUE;
    bool value = evaluate_test(linker, unit, next);
    while ((token = *(*next)++).kind == TOKEN_AND_AND || token.kind == TOKEN_BAR_BAR) {
        bool right = evaluate_test(linker, unit, next);
        value = token.kind == TOKEN_AND_AND ? value && right : value || right;
    }
    return value;
}

// Sets flags until one operand has this value. Of several ways, it takes the first.
static void assume_test(Linker *linker, const Unit *unit, const Token *test, bool wanted) {
    const Token *next = test;
    if (evaluate_test(linker, unit, &next) == wanted)
        return;
    spend_work(linker->context, (uint32_t)(next - test), "finding its flags");
    if (test->kind == TOKEN_BANG)
        assume_test(linker, unit, test + 1, !wanted);
    if (test->kind == TOKEN_NAME)
        *map_value(linker->context, &linker->flags, symbol_of_word(linker, unit, *test)) = 1U + wanted;
    for (bool goes_on = test->kind == TOKEN_OPEN_PAREN; goes_on;
         goes_on = test->kind == (wanted ? TOKEN_AND_AND : TOKEN_BAR_BAR)) {
        assume_test(linker, unit, ++test, wanted);
        evaluate_test(linker, unit, &test);
    }
}

static void assume_branch(Linker *linker, const Unit *unit, const Condition *condition, bool wanted) {
    const Token *test = tokens_of(unit) + condition->first + 2;
    if (test[-1].kind != TOKEN_ELSE)
        assume_test(linker, unit, test, wanted);
}

void keep_code_at(Linker *linker, const Unit *unit, uint32_t offset) {
    const Outline *outline = &unit->file->outline;
    const Condition *conditions = outline->conditions.items;
    for (const Cut *cut = outline->cuts.items; cut < outline->cuts.items + outline->cuts.count; cut++) {
        if (!cut->condition || offset < tokens_of(unit)[cut->first].offset ||
            offset > tokens_of(unit)[cut->end].offset ||
            (offset > tokens_of(unit)[cut->end - 1].offset &&
             is_boundary_token(tokens_of(unit)[cut->end - 1].kind)))
            continue;
        for (uint32_t before = conditions[cut->condition].previous; before;
             before = conditions[before].previous)
            assume_branch(linker, unit, &conditions[before], false);
        assume_branch(linker, unit, &conditions[cut->condition], true);
    }
}

void decide_branches(Linker *linker, Unit *unit) {
    const Outline *outline = &unit->file->outline;
    unit->branches = NEW_ARRAY(linker->context, uint8_t, outline->conditions.count);
    unit->branches[0] = BRANCH_HOLDS;
    for (uint32_t i = 1; i < outline->conditions.count; i++) {
        const Condition *condition = &outline->conditions.items[i];
        const Token *test = &outline->tokens.items[condition->first + 2];
        bool keeps_all = linker->focus->keeps_all;
        if (!keeps_all && condition->previous && unit->branches[condition->previous] != BRANCH_FAILS)
            unit->branches[i] = BRANCH_PREEMPTED;
        else if (holds(unit, condition->outer) &&
                 (keeps_all || test[-1].kind == TOKEN_ELSE || evaluate_test(linker, unit, &test)))
            unit->branches[i] = BRANCH_HOLDS;
        else
            unit->branches[i] = BRANCH_FAILS;
    }
}

// ---- Cuts ----

// The host could set a hidden override by its `@id`.
static void cut_override_id(Linker *linker, const Reached *reached) {
    const Token *tokens = tokens_of(reached->unit);
    for (uint32_t at = reached->entry->first; tokens[at].kind != TOKEN_OVERRIDE; at++) {
        if (tokens[at].kind != TOKEN_AT || tokens[at + 2].kind != TOKEN_OPEN_PAREN ||
            !symbol_spells(linker, symbol_of_word(linker, reached->unit, tokens[at + 1]), "id"))
            continue;
        Cut cut = {CUT_ALWAYS, 0, at, at + 3};
        for (uint32_t depth = 1; depth; cut.end++)
            depth += (tokens[cut.end].kind == TOKEN_OPEN_PAREN) - (tokens[cut.end].kind == TOKEN_CLOSE_PAREN);
        Cut *place = APPEND(linker->context, linker->cuts);
        for (; place > linker->cuts.items && place[-1].first > at; place--)
            *place = place[-1];
        *place = cut;
        return;
    }
}

void list_cuts(Linker *linker, const Reached *reached) {
    const Outline *outline = &reached->unit->file->outline;
    linker->cuts.count = 0;
    for (uint32_t i = reached->entry->first_cut, done = 0;
         i < outline->cuts.count && outline->cuts.items[i].first < reached->entry->end; i++) {
        Cut cut = outline->cuts.items[i];
        if (cut.first >= done && (cut.kind != CUT_UNLESS_HOLDS || !holds(reached->unit, cut.condition))) {
            PUSH(linker->context, linker->cuts, cut);
            done = cut.end;
        }
    }
    if (reached->entry->keyword == TOKEN_OVERRIDE && is_hidden(reached))
        cut_override_id(linker, reached);
}

// ---- Messages ----

// The checker asks for these too, and holds the symbols, so none may be added for what was removed.
static bool token_spells(const Linker *linker, const Unit *unit, Token name, uint32_t symbol) {
    uint32_t offset = unit->base + name.offset;
    uint32_t length = symbol_length(linker, symbol);
    return !strncmp(linker->text.items + offset, symbol_start(linker, symbol), length) &&
           lexeme_at(linker->source, offset).end == offset + length;
}

static Span span_of_condition(const Linker *linker, const Unit *unit, uint32_t number) {
    const Condition *condition = &unit->file->outline.conditions.items[number];
    uint32_t start = unit->base + tokens_of(unit)[condition->first].offset;
    uint32_t last = unit->base + tokens_of(unit)[condition->end - 1].offset;
    return (Span){start, lexeme_at(linker->source, last).end - start};
}

// On one line, and cut short if it is very long.
static const char *condition_text(Linker *linker, const Unit *unit, uint32_t number) {
    enum { LONGEST_SHOWN = 160 };
    const Condition *condition = &unit->file->outline.conditions.items[number];
    const char *text = "";
    for (uint32_t i = condition->first; i < condition->end; i++) {
        Token token = tokens_of(unit)[i];
        uint32_t offset = unit->base + token.offset;
        const char *space = token.kind == TOKEN_AND_AND || token.kind == TOKEN_BAR_BAR ? " " : "";
        if (strlen(text) > LONGEST_SHOWN)
            return format_text(linker->context, "%s...", text);
        text = format_text(linker->context, "%s%s%.*s%s", text, space,
                           (int)(lexeme_at(linker->source, offset).end - offset), linker->text.items + offset,
                           space);
    }
    return text;
}

static bool report_removal(Linker *linker, const Unit *unit, uint32_t number, uint32_t symbol, Span user) {
    Context *context = linker->context;
    const Condition *conditions = unit->file->outline.conditions.items;
    while (!holds(unit, conditions[number].outer))
        number = conditions[number].outer;
    uint32_t taken = unit->branches[number] == BRANCH_PREEMPTED ? number : 0;
    while (!holds(unit, taken))
        taken = conditions[taken].previous;
    const char *reason = taken ? format_text(context, "since '%s' holds", condition_text(linker, unit, taken))
                               : "which is false";
    const char *condition = condition_text(linker, unit, number);
    report_error(context, user, "'%.*s' is removed by '%s', %s", SYMBOL_ARGUMENTS(linker, symbol), condition,
                 reason);
    report_note(context, span_of_condition(linker, unit, number), "the condition is here");
    return true;
}

bool report_removed_entry(Linker *linker, const Unit *unit, uint32_t symbol, Span user) {
    const Outline *outline = &unit->file->outline;
    for (uint32_t i = 0; i < outline->entries.count; i++) {
        const Entry *entry = &outline->entries.items[i];
        if (binds_name(entry) && !holds(unit, entry->condition) &&
            token_spells(linker, unit, entry->name, symbol))
            return report_removal(linker, unit, entry->condition, symbol, user);
    }
    return false;
}

// Of several, the last before the user is the likeliest to be meant.
bool report_removed_part(Linker *linker, const Reached *owner, uint32_t symbol, Span user) {
    const Unit *unit = owner->unit;
    uint32_t condition = 0;
    list_cuts(linker, owner);
    spend_work(linker->context, (owner->entry->end - owner->entry->first) / 4,
               "explaining its unknown names");
    for (uint32_t i = 0; i < linker->cuts.count; i++) {
        Cut cut = linker->cuts.items[i];
        for (const Token *token = tokens_of(unit) + cut.first + 1; token < tokens_of(unit) + cut.end;
             token++) {
            if (is_declared_name(token) && token_spells(linker, unit, *token, symbol) && cut.condition &&
                (owner->entry->keyword == TOKEN_STRUCT || unit->base + token->offset < user.offset))
                condition = cut.condition;
        }
    }
    return condition && report_removal(linker, unit, condition, symbol, user);
}
