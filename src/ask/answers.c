// Each topic, from the survey.

#include "ask/tokens.h"
#include "check/messages.h"

static void add_answer(Survey *survey, Answer answer) {
    PUSH(survey->context, survey->answers, answer);
}

// Only an import gives something another name.
static bool may_stand_for(Survey *survey, const Token *token, Subject subject) {
    uint32_t spelt = symbol_of_word(survey->linker, survey->root, *token);
    if (!subject.name)
        return !subject.word || survey->tree.symbols.items[spelt].word == subject.word;
    return spelt == symbol_of_word(survey->linker, subject.unit, *subject.name) ||
           map_lookup(survey->context, &survey->other_names, spelt);
}

// Whether a name may stand for the subject, or may not, for all that is known.
static bool is_doubtful(Survey *survey, const Token *token, Subject found, Subject subject) {
    Unit *root = survey->root;
    bool follows_dot = kind_of_previous(root, token) == TOKEN_DOT;
    if (!subject.name || found.name == token || destination_of(survey, token))
        return false;
    if (follows_dot &&
        !symbol_spells(survey->linker, symbol_of_word(survey->linker, subject.unit, *subject.name),
                       text_of_token(survey, root, token)))
        return false;
    return may_be_twin(survey, found, subject) ||
           (follows_dot && subject.kind == TINGE_IS_MEMBER && found.kind == TINGE_IS_CODE);
}

static void list_references(Survey *survey, Subject subject) {
    Unit *root = survey->root;
    for (const Token *token = tokens_of(root); token->kind != TOKEN_END; token++) {
        if (!is_word_token(token->kind) || !may_stand_for(survey, token, subject))
            continue;
        Subject found = subject_of_token(survey, root, token);
        bool has_doubt = is_doubtful(survey, token, found, subject);
        if (has_doubt || are_same_subject(survey, found, subject))
            add_answer(survey,
                       (Answer){has_doubt ? TINGE_IS_CODE : found.kind, text_of_token(survey, root, token),
                                .span = span_of_token(survey, root, token)});
    }
}

static void answer_for_name(Survey *survey, tinge_topic topic, uint32_t offset) {
    Unit *unit = unit_around(survey, offset);
    const Token *name = unit ? word_at_offset(survey, unit, offset) : NULL;
    Subject subject = name ? subject_of_token(survey, unit, name) : (Subject){0};
    if (unit && unit != survey->root && offset == unit->base && topic == TINGE_ASK_REFERENCES)
        subject = subject_of_found((Found){unit, NULL});
    if (subject.kind == TINGE_IS_CODE || (topic == TINGE_ASK_DEFINITION && !subject.unit) ||
        (topic == TINGE_ASK_REFERENCES && subject.type))
        return;
    if (topic == TINGE_ASK_REFERENCES) {
        list_references(survey, subject);
        return;
    }
    Answer answer = describe_subject(survey, subject, false);
    answer.name = *answer.name ? answer.name : text_of_token(survey, unit, name);
    answer.span = topic == TINGE_ASK_HOVER ? span_of_token(survey, unit, name)
                  : subject.name           ? span_of_token(survey, subject.unit, subject.name)
                                           : span_at(subject.unit->base);
    add_answer(survey, answer);
}

static void add_symbol_answer(Survey *survey, Subject subject, const Token *first, const Token *end) {
    Answer answer = describe_subject(survey, subject, true);
    answer.span = span_of_token(survey, survey->root, subject.name);
    answer.extent = span_of_stretch(survey, survey->root, first, end);
    add_answer(survey, answer);
}

static void list_symbols(Survey *survey) {
    Unit *root = survey->root;
    for (uint32_t i = 0; i < root->file->outline.entries.count; i++) {
        Found found = {root, &root->file->outline.entries.items[i]};
        Subject subject = found.entry->kind == ENTRY_DECLARATION ? subject_of_found(found) : (Subject){0};
        if (subject.name)
            add_symbol_answer(survey, subject, tokens_of(root) + found.entry->first,
                              tokens_of(root) + found.entry->end);
        for (const Token *member = NULL;
             subject.kind == TINGE_IS_STRUCT && (member = next_member(found, member)) != NULL;)
            add_symbol_answer(survey, (Subject){TINGE_IS_MEMBER, root, .name = member},
                              start_of_declaration(survey, root, member),
                              end_of_phrase(survey, member, TOKEN_END));
    }
}

static void list_inferred_types(Survey *survey) {
    Unit *root = survey->root;
    for (const Token *name = tokens_of(root); name->kind != TOKEN_END; name++) {
        Subject subject = {name[1].kind == TOKEN_EQUAL ? kind_of_declared(root, name) : TINGE_IS_CODE, root,
                           .name = name};
        TypeId type = subject.kind != TINGE_IS_CODE && subject.kind != TINGE_IS_TYPE
                          ? type_of_subject(survey, subject)
                          : TYPE_VOID;
        if (type)
            add_answer(survey, (Answer){subject.kind, text_of_token(survey, root, name),
                                        type_text(&survey->speller, type),
                                        .span = span_of_token(survey, root, name)});
    }
}

static void list_removed_code(Survey *survey) {
    const Unit *root = survey->root;
    const Outline *outline = &root->file->outline;
    for (uint32_t i = 0, done = 0; i < outline->cuts.count; i++) {
        Cut cut = outline->cuts.items[i];
        if (cut.kind != CUT_UNLESS_HOLDS || holds(root, cut.condition) || cut.first < done)
            continue;
        add_answer(survey, (Answer){.name = "",
                                    .span = span_of_stretch(survey, root, tokens_of(root) + cut.first,
                                                            tokens_of(root) + cut.end)});
        done = cut.end;
    }
}

Answers answer_topic(Survey *survey, tinge_topic topic, uint32_t offset) {
    bool is_in_root = offset <= survey->root->file->length;
    switch (topic) {
    case TINGE_ASK_HOVER:
    case TINGE_ASK_DEFINITION:
    case TINGE_ASK_REFERENCES: answer_for_name(survey, topic, offset); break;
    case TINGE_ASK_COMPLETIONS:
    case TINGE_ASK_SIGNATURES:
        if (is_in_root)
            (topic == TINGE_ASK_COMPLETIONS ? list_completions : list_signatures)(survey, offset);
        break;
    case TINGE_ASK_SYMBOLS: list_symbols(survey); break;
    case TINGE_ASK_TYPES: list_inferred_types(survey); break;
    case TINGE_ASK_REMOVED: list_removed_code(survey); break;
    default: refuse(survey->context, NO_SPAN, "there is no topic %d", (int)topic);
    }
    return survey->answers;
}
