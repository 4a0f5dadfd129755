// What may be written at a place. The tokens before it decide what kind of thing that is.

#include "ask/tokens.h"
#include "check/features.h"
#include "check/messages.h"
#include "check/predeclared.h"
#include "syntax/lexeme.h"

typedef struct Completer {
    Survey *survey;
    Unit *root;
    const Token *token; // the word at the place, or else the token after it
    Span span;
    bool offers_removed; // an import may name what only other flags keep
    Map offered;         // the symbols that are taken
    bool hides_word[WORD_COUNT];
} Completer;

static void offer_answer(Completer *completer, Answer answer) {
    answer.span = completer->span;
    PUSH(completer->survey->context, completer->survey->answers, answer);
}

static void offer_word(Completer *completer, tinge_answer_kind kind, const char *name) {
    offer_answer(completer, (Answer){kind, .name = name});
}

static void offer_names(Completer *completer, const Name *names, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        offer_word(completer, TINGE_IS_ENUMERANT, names[i].text);
}

// Returns false if a nearer one has this name.
static bool claim_name(Completer *completer, const Unit *unit, const Token *name) {
    Survey *survey = completer->survey;
    uint32_t symbol = symbol_of_word(survey->linker, unit, *name);
    uint32_t *is_taken = map_value(survey->context, &completer->offered, symbol);
    completer->hides_word[survey->tree.symbols.items[symbol].word] = true;
    return !(*is_taken)++;
}

static void offer_subject(Completer *completer, Subject subject, const Unit *unit, const Token *name) {
    Survey *survey = completer->survey;
    if ((fate_of(survey, unit, name) & FATE_REMOVED && !completer->offers_removed) ||
        name == completer->token || !claim_name(completer, unit, name))
        return;
    Answer answer = subject.kind ? describe_subject(survey, subject, true) : (Answer){0};
    answer.name = text_of_token(survey, unit, name);
    offer_answer(completer, answer);
}

// ---- After a '.' ----

static void offer_swizzle(Completer *completer, TypeId vector, const char *letters, uint32_t count) {
    Survey *survey = completer->survey;
    offer_answer(completer,
                 (Answer){TINGE_IS_SWIZZLE, copy_text(survey->context, letters, count),
                          .detail = type_text(&survey->speller, vector_type(scalar_of(vector), count))});
}

// The components, the usual runs, and each way to go on with what is written.
static void offer_swizzles(Completer *completer, TypeId vector) {
    const char *written = (const char *)completer->survey->source->text + completer->span.offset;
    uint32_t length = completer->span.length;
    uint32_t width = width_of(vector);
    for (const char *set = "xyzwrgba"; *set; set += 4) {
        for (uint32_t i = 0; i < width; i++)
            offer_swizzle(completer, vector, set + i, 1);
        for (uint32_t count = 2; count <= width; count++)
            offer_swizzle(completer, vector, set, count);
        char letters[4];
        uint32_t count = 0;
        for (; count < min_u32(length, 3) && memchr(set, written[count], width); count++)
            letters[count] = written[count];
        for (uint32_t i = 0; count && count == length && i < width; i++) {
            letters[count] = set[i];
            if (memcmp(letters, set, count + 1) != 0)
                offer_swizzle(completer, vector, letters, count + 1);
        }
    }
}

static void offer_members(Completer *completer) {
    Survey *survey = completer->survey;
    const Pool *pool = &survey->module.pool;
    Container container = container_before(survey, completer->root, completer->token - 1);
    if (container.structure.entry) {
        Unit *unit = container.structure.unit;
        for (const Token *member = NULL; (member = next_member(container.structure, member)) != NULL;)
            offer_subject(completer, (Subject){TINGE_IS_MEMBER, unit, .name = member}, unit, member);
    } else if (is_vector(container.type)) {
        offer_swizzles(completer, container.type);
    } else if (kind_of(pool, container.type) == KIND_STRUCT) {
        for (uint32_t i = 0; i < type_at(pool, container.type)->count; i++) {
            const Member *member = member_at(pool, container.type, i);
            offer_answer(completer,
                         (Answer){TINGE_IS_MEMBER,
                                  copy_text(survey->context, member->name.text, member->name.length),
                                  .detail = type_text(&survey->speller, member->type)});
        }
    }
}

// ---- Modules ----

// Those that the root may use. The ones that the flags keep come first.
static void offer_entries(Completer *completer, Unit *unit) {
    const Outline *outline = &unit->file->outline;
    for (uint32_t i = 0, count = outline->entries.count; i < 2 * count; i++) {
        const Entry *entry = &outline->entries.items[i < count ? i : i - count];
        if (binds_name(entry) && holds(unit, entry->condition) == (i < count) &&
            (unit == completer->root || is_exported_to(unit, entry, completer->root)))
            offer_subject(completer, subject_of_found(follow_entry(completer->survey, unit, entry)), unit,
                          token_from_offset(unit, unit->base + entry->name.offset));
    }
}

static void offer_packages(Completer *completer) {
    const tinge_check_options *options = &completer->survey->options;
    offer_word(completer, TINGE_IS_MODULE, "package");
    offer_word(completer, TINGE_IS_MODULE, "super");
    for (size_t i = 0; i < options->tree->options.package_count; i++)
        if (strcmp(options->tree->options.packages[i].name, "package") != 0)
            offer_word(completer, TINGE_IS_MODULE, options->tree->options.packages[i].name);
    if (options->constant_count)
        offer_word(completer, TINGE_IS_MODULE, "constants");
}

static void offer_path(Completer *completer, const Destination *destination) {
    Survey *survey = completer->survey;
    const tinge_check_options *options = &survey->options;
    completer->offers_removed = !entry_around(completer->root, completer->token - 1);
    for (size_t i = 0; destination->is_constants && i < options->constant_count; i++)
        if (options->constants[i].name)
            offer_answer(completer, (Answer){TINGE_IS_CONST, options->constants[i].name,
                                             .detail = options->constants[i].value});
    if (destination->found.unit && !destination->found.entry)
        offer_entries(completer, destination->found.unit);
    if (destination->package)
        offer_word(completer, TINGE_IS_FOLDER,
                   format_text(survey->context, "%s%s", destination->package->folder, destination->path));
}

// The '::' that the place goes on from, directly or within an import's braces; or null.
static const Token *find_path_sign(Completer *completer) {
    const Token *token = completer->token;
    TokenKind before = kind_of_previous(completer->root, token);
    if (before == TOKEN_COLON_COLON)
        return token - 1;
    for (uint32_t depth = 1;
         (before == TOKEN_COMMA || before == TOKEN_OPEN_BRACE) && token-- > tokens_of(completer->root);) {
        depth += (uint32_t)((token->kind == TOKEN_CLOSE_BRACE) - (token->kind == TOKEN_OPEN_BRACE));
        if (!depth || token->kind == TOKEN_SEMICOLON)
            return !depth && kind_of_previous(completer->root, token) == TOKEN_COLON_COLON ? token - 1 : NULL;
    }
    return NULL;
}

// ---- Attributes and directives ----

static void offer_attributes(Completer *completer, bool is_wesl) {
    const Checker *speller = &completer->survey->speller;
    for (uint32_t word = FIRST_ATTRIBUTE_WORD; IS_WORD_OF(ATTRIBUTE, word); word++)
        if (word == WORD_EARLY_DEPTH_TEST
                ? speller->allows_wgpu
                : speller->allows_experiments || (word != WORD_COLOR && word != WORD_INPUT_ATTACHMENT_INDEX))
            offer_word(completer, TINGE_IS_ATTRIBUTE, word_text(word));
    static const char *const others[] = {"diagnostic", "if", "elif", "else"};
    for (uint32_t i = 0; i < (is_wesl ? COUNT_OF(others) : 1); i++)
        offer_word(completer, TINGE_IS_ATTRIBUTE, others[i]);
}

static void offer_flags(Completer *completer) {
    Survey *survey = completer->survey;
    const Outline *outline = &completer->root->file->outline;
    for (uint32_t i = 1; i < outline->conditions.count; i++) {
        const Token *end = outline->tokens.items + outline->conditions.items[i].end;
        for (const Token *token = outline->tokens.items + outline->conditions.items[i].first + 2; token < end;
             token++)
            if (token->kind == TOKEN_NAME && token != completer->token &&
                claim_name(completer, completer->root, token))
                offer_word(completer, TINGE_IS_ENUMERANT, text_of_token(survey, completer->root, token));
    }
}

// Returns false if the attribute takes an expression.
static bool offer_arguments(Completer *completer, const Token *attribute) {
    Survey *survey = completer->survey;
    uint32_t word = vocabulary_word(survey, completer->root, attribute);
    bool is_first = completer->token == attribute + 2;
    if (word == WORD_BUILTIN && is_first)
        offer_names(completer, builtin_value_names,
                    survey->options.wgpu ? BUILTIN_VALUE_COUNT : BUILTIN_VIEW_INDEX);
    else if (word == WORD_INTERPOLATE)
        offer_names(completer, is_first ? interpolation_names : sampling_names,
                    is_first ? INTERPOLATION_COUNT : SAMPLING_COUNT);
    else if (word == WORD_IF || spells(survey, completer->root, attribute, "elif"))
        offer_flags(completer);
    else
        return attribute_takes_words(word) || word == WORD_DIAGNOSTIC;
    return true;
}

// Returns false if the place is in no `enable` or `requires`.
static bool offer_features(Completer *completer) {
    const Token *token = completer->token;
    while (kind_of_previous(completer->root, token) == TOKEN_COMMA &&
           kind_of_previous(completer->root, token - 1) == TOKEN_NAME)
        token -= 2;
    TokenKind keyword = kind_of_previous(completer->root, token);
    if (keyword != TOKEN_ENABLE && keyword != TOKEN_REQUIRES)
        return false;
    Name known[FEATURE_COUNT];
    offer_names(completer, known, list_features(&completer->survey->speller, keyword, known));
    return true;
}

// Returns false unless the place is in `var<`. Until its '>' is typed, the '<' is a plain one.
static bool offer_space_or_access(Completer *completer) {
    const Unit *root = completer->root;
    const Token *token = completer->token;
    bool is_second =
        kind_of_previous(root, token) == TOKEN_COMMA && kind_of_previous(root, token - 1) == TOKEN_NAME;
    token -= is_second ? 2 : 0;
    TokenKind sign = kind_of_previous(root, token);
    if ((sign != TOKEN_LESS && sign != TOKEN_OPEN_TEMPLATE) || kind_of_previous(root, token - 1) != TOKEN_VAR)
        return false;
    for (uint32_t word = 0; word < WORD_COUNT; word++)
        if (is_second ? IS_WORD_OF(ACCESS, word) && word != WORD_WRITE : IS_WORD_OF(SPACE, word))
            offer_word(completer, TINGE_IS_ENUMERANT, word_text(word));
    return true;
}

// ---- Anywhere else ----

static void offer_names_in_scope(Completer *completer, bool is_wesl) {
    Survey *survey = completer->survey;
    Unit *root = completer->root;
    ScopeWalk walk = start_scope_walk(survey, root, completer->token);
    for (const Token *local; (local = next_local(survey, &walk)) != NULL;)
        offer_subject(completer, subject_of_token(survey, root, local), root, local);
    offer_entries(completer, root);
    for (uint32_t i = 0; i < root->wildcards.count; i++)
        offer_entries(completer, root->wildcards.items[i]);
    for (uint32_t word = 0; word < WORD_COUNT; word++) {
        if (IS_WORD_OF(KEY, word))
            offer_word(completer, TINGE_IS_KEYWORD, word_text(word));
        else if (is_predeclared_word(word) && !completer->hides_word[word] &&
                 is_feature_offered(&survey->speller, feature_of_word(word)))
            offer_answer(completer, describe_subject(survey, subject_of_word(word), true));
    }
    if (is_wesl) {
        offer_word(completer, TINGE_IS_KEYWORD, "import");
        offer_packages(completer);
    }
}

// Whether the offset is in a comment, or in or at the end of a number.
static bool is_in_prose_or_number(const Survey *survey, const Token *next, uint32_t offset) {
    bool has_previous = next > tokens_of(survey->root);
    Span before = has_previous ? span_of_token(survey, survey->root, next - 1) : span_at(0);
    Lexeme lexeme = {.end = before.offset + before.length};
    if (has_previous && (is_number_token(next[-1].kind) || next[-1].kind == TOKEN_INVALID) &&
        lexeme.end >= offset)
        return true;
    while (lexeme.end < offset)
        lexeme = lexeme_at(survey->source, lexeme.end);
    return lexeme.kind == LEXEME_COMMENT &&
           (offset < lexeme.end || survey->source->text[lexeme.offset + 1] == '/');
}

// Whether a declaration's own name comes here.
static bool wants_new_name(Survey *survey, const Token *token) {
    const Unit *root = survey->root;
    TokenKind before = kind_of_previous(root, token);
    if (before == TOKEN_AT || before == TOKEN_LET || before == TOKEN_CLOSE_TEMPLATE ||
        starts_declaration(before))
        return before != TOKEN_AT;
    uint32_t commas;
    const Token *opener = find_opener(survey, root, token, &commas);
    TokenKind keyword = opener && opener > tokens_of(root) ? kind_of_previous(root, opener - 1) : TOKEN_END;
    return (keyword == TOKEN_STRUCT || keyword == TOKEN_FN) &&
           end_of_phrase(survey, start_of_declaration(survey, root, token), TOKEN_COLON) >= token;
}

void list_completions(Survey *survey, uint32_t offset) {
    Unit *root = survey->root;
    const Token *word = word_at_offset(survey, root, offset);
    Completer completer = {survey, root, word ? word : token_from_offset(root, offset),
                           .span = word ? span_of_token(survey, root, word) : span_at(offset)};
    TokenKind before = kind_of_previous(root, completer.token);
    if ((!word && is_in_prose_or_number(survey, completer.token, offset)) ||
        wants_new_name(survey, completer.token) || offer_space_or_access(&completer) ||
        offer_features(&completer))
        return;
    const Token *path_sign = find_path_sign(&completer);
    const Token *attribute = attribute_around(survey, root, completer.token);
    if (before == TOKEN_DOT) {
        offer_members(&completer);
    } else if (before == TOKEN_AT) {
        offer_attributes(&completer, survey->is_wesl);
    } else if (path_sign) {
        const Destination *destination =
            path_sign > tokens_of(root) ? destination_of(survey, path_sign - 1) : NULL;
        if (destination)
            offer_path(&completer, destination);
    } else if (before == TOKEN_RESERVED && spells(survey, root, completer.token - 1, "import")) {
        offer_packages(&completer);
    } else if (!attribute || !offer_arguments(&completer, attribute)) {
        offer_names_in_scope(&completer, survey->is_wesl);
    }
}
