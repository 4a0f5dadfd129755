// What a hover says: a declaration with its type and value, its layout, and its author's comment.

#include "ask/tokens.h"
#include "check/messages.h"
#include "check/predeclared.h"
#include "syntax/lexeme.h"

// ---- Values ----

static void append_string(Survey *survey, Characters *text, const char *string) {
    append_characters(survey->context, text, string, strlen(string));
}

static void append_value(Survey *survey, Characters *text, Value value) {
    enum { LONGEST_VALUE = 200 };
    Pool *pool = &survey->module.pool;
    Constant constant = *constant_at(pool, value);
    if (is_scalar(constant.type)) {
        const char *digits = spell_digits(survey->context, scalar_of(constant.type), constant.number);
        append_string(survey, text, digits);
        if (has_components_among(constant.type, FLOATS) && !digits[strspn(digits, "-0123456789")])
            append_string(survey, text, ".0");
        return;
    }
    // The declaration has already said what the components are.
    const char *type = type_text(&survey->speller, constant.type);
    append_characters(survey->context, text, type, strcspn(type, "<"));
    append_string(survey, text, "(");
    uint32_t count = type_at(pool, constant.type)->count;
    for (uint32_t i = 0; i < count; i++) {
        append_string(survey, text, i ? ", " : "");
        if (text->count > LONGEST_VALUE) {
            append_string(survey, text, "...");
            break;
        }
        append_value(survey, text, constant_part(pool, value, i));
    }
    append_string(survey, text, ")");
}

// " = 4", or "".
static const char *describe_initial_value(Survey *survey, Subject subject) {
    const Node *node = node_of_token(survey, subject.unit, subject.name);
    bool may_have_one =
        node && (node->kind == NODE_CONST || node->kind == NODE_LET || node->kind == NODE_OVERRIDE);
    const Note *note = may_have_one ? note_of_part(survey, node, NODE_INITIALIZER) : NULL;
    if (!note || note->kind != OPERAND_VALUE || !is_constant(note->value))
        return "";
    Characters text = {0};
    append_string(survey, &text, " = ");
    append_value(survey, &text, note->value);
    return text.items;
}

// ---- Declarations ----

static const char *describe_variable(Survey *survey, Subject subject) {
    const Unit *unit = subject.unit;
    const Token *start = start_of_declaration(survey, unit, subject.name);
    TypeId type = type_of_subject(survey, subject);
    if (!type)
        return join_tokens(
            survey, unit, start,
            end_of_phrase(survey, subject.name, subject.kind == TINGE_IS_CONST ? TOKEN_END : TOKEN_EQUAL));
    return format_text(survey->context, subject.kind == TINGE_IS_TYPE ? "%s = %s%s" : "%s: %s%s",
                       join_tokens(survey, unit, start, subject.name + 1), type_text(&survey->speller, type),
                       describe_initial_value(survey, subject));
}

static const char *describe_struct_members(Survey *survey, Subject subject) {
    enum { MEMBERS_SHOWN = 32 };
    Found structure = {subject.unit, entry_around(subject.unit, subject.name)};
    uint32_t hidden = ~fate_of(survey, subject.unit, subject.name) & FATE_REMOVED;
    Characters text = {0};
    append_string(survey, &text, " {\n");
    uint32_t count = 0;
    for (const Token *member = NULL; structure.entry && (member = next_member(structure, member)) != NULL;) {
        if (fate_of(survey, subject.unit, member) & hidden || count++ > MEMBERS_SHOWN)
            continue;
        append_string(survey, &text, "    ");
        append_string(
            survey, &text,
            count > MEMBERS_SHOWN
                ? "..."
                : describe_variable(survey, (Subject){TINGE_IS_MEMBER, subject.unit, .name = member}));
        append_string(survey, &text, ",\n");
    }
    append_string(survey, &text, "}");
    return text.items;
}

static const char *describe_declared(Survey *survey, Subject subject, bool is_brief) {
    const Token *keyword = subject.name - 1;
    if (subject.kind == TINGE_IS_FUNCTION)
        return join_tokens(survey, subject.unit, keyword, end_of_phrase(survey, keyword, TOKEN_END));
    if (subject.kind != TINGE_IS_STRUCT)
        return describe_variable(survey, subject);
    return format_text(survey->context, "%s%s", join_tokens(survey, subject.unit, keyword, keyword + 2),
                       is_brief ? "" : describe_struct_members(survey, subject));
}

// ---- Layouts ----

static bool has_sure_layout(const Survey *survey, TypeId type) {
    return !survey->notes.first_partial_struct || type < survey->notes.first_partial_struct;
}

static const char *describe_size(Survey *survey, TypeId id, uint32_t size) {
    const Pool *pool = &survey->module.pool;
    const Type *type = type_at(pool, id);
    if (!id || !has_sure_layout(survey, id) ||
        type->flags & (NOT_HOST_SHAREABLE | IS_ABSTRACT | OVERRIDE_SIZED))
        return "";
    const char *text = format_text(survey->context, "size %u%s, alignment %u",
                                   (unsigned)(type->flags & RUNTIME_SIZED ? least_size(pool, id) : size),
                                   type->flags & RUNTIME_SIZED ? " or more" : "", (unsigned)type->alignment);
    if (type->kind != KIND_ARRAY && type->kind != KIND_MATRIX)
        return text;
    return format_text(survey->context, "%s, stride %u", text, (unsigned)stride_of(pool, type->element));
}

static const char *describe_member_layout(Survey *survey, Subject subject) {
    const Pool *pool = &survey->module.pool;
    Found structure = {subject.unit, entry_around(subject.unit, subject.name)};
    TypeId type = type_of_subject(survey, subject_of_found(structure));
    const char *name = (const char *)survey->source->text + subject.unit->base + subject.name->offset;
    bool has_layout = *describe_size(survey, type, 0);
    for (uint32_t i = 0; has_layout && i < type_at(pool, type)->count; i++) {
        const Member *member = member_at(pool, type, i);
        if (member->name.text == name)
            return format_text(survey->context, "offset %u, %s", (unsigned)member->offset,
                               describe_size(survey, member->type, member->size));
    }
    return "";
}

static const char *describe_layout_of(Survey *survey, Subject subject, TypeId type) {
    if (subject.kind == TINGE_IS_MEMBER)
        return subject.name ? describe_member_layout(survey, subject) : "";
    bool is_in_memory = subject.kind == TINGE_IS_VAR && subject.name[-1].kind == TOKEN_CLOSE_TEMPLATE;
    if (subject.kind != TINGE_IS_STRUCT && subject.kind != TINGE_IS_TYPE && !is_in_memory)
        return "";
    return describe_size(survey, type, type_at(&survey->module.pool, type)->size);
}

// ---- Comments ----

// Line by line, without the signs that frame it.
static void append_comment(Survey *survey, Characters *text, Lexeme comment) {
    const uint8_t *source = survey->source->text;
    uint32_t end = comment.end;
    while (end > comment.offset && source[comment.offset + 1] == '*' && strchr("/* \t\r\n", source[end - 1]))
        end--;
    for (uint32_t at = comment.offset; at < end; at += line_break_length(source + at)) {
        while (at < end && strchr(" \t", source[at]))
            at++;
        while (at < end && strchr("/*!", source[at]))
            at++;
        at += at < end && source[at] == ' ';
        uint32_t start = at;
        while (at < end && !line_break_length(source + at))
            at++;
        append_string(survey, text, text->count ? "\n" : "");
        append_characters(survey->context, text, source + start, at - start);
    }
}

// Of the comments before a token: those on the line of the token before it, or those just above its own.
static const char *gather_comments(Survey *survey, const Unit *unit, const Token *token,
                                   bool wants_trailing) {
    Characters text = {0};
    bool is_trailing = token > tokens_of(unit);
    Span before = is_trailing ? span_of_token(survey, unit, token - 1) : span_at(unit->base);
    for (uint32_t at = before.offset + before.length; at < unit->base + token->offset;) {
        Lexeme lexeme = lexeme_at(survey->source, at);
        spend_on_tokens(survey, 1 + (lexeme.end - at) / 4);
        uint32_t breaks = count_line_breaks(survey->source, lexeme);
        is_trailing &= !breaks;
        if (lexeme.kind == LEXEME_COMMENT && is_trailing == wants_trailing)
            append_comment(survey, &text, lexeme);
        if (breaks > 1 && !wants_trailing)
            text.count = 0;
        at = lexeme.end;
    }
    return text.count ? text.items : "";
}

static const char *find_comment(Survey *survey, Subject subject) {
    const Token *start = start_of_declaration(survey, subject.unit, subject.name);
    const char *above = gather_comments(survey, subject.unit, start, false);
    const Token *end = end_of_phrase(survey, subject.name, TOKEN_END);
    if (*above || end->kind == TOKEN_OPEN_BRACE)
        return above;
    end += end->kind == TOKEN_COMMA || end->kind == TOKEN_SEMICOLON;
    return gather_comments(survey, subject.unit, end, true);
}

// ---- The whole ----

static Answer describe_predeclared(Survey *survey, Subject subject, bool is_brief) {
    Answer answer = {subject.kind, .name = word_text(subject.word)};
    TypeWord row = subject.kind == TINGE_IS_TYPE ? type_word(subject.word) : (TypeWord){0};
    TypeId type = row.generator == MAKES_NOTHING ? row.type : TYPE_VOID;
    answer.detail = subject.kind == TINGE_IS_BUILTIN
                        ? describe_builtin(survey, builtin_named(subject.word), is_brief)
                    : type ? type_text(&survey->speller, type)
                           : answer.name;
    answer.comment = is_brief ? "" : describe_layout_of(survey, subject, type);
    return answer;
}

Answer describe_subject(Survey *survey, Subject subject, bool is_brief) {
    if (subject.word)
        return describe_predeclared(survey, subject, is_brief);
    if (subject.kind == TINGE_IS_MODULE)
        return (Answer){subject.kind, subject.unit->stem, .detail = unit_name(survey->linker, subject.unit)};
    if (!subject.name)
        return (Answer){subject.kind, "", .detail = type_text(&survey->speller, subject.type)};
    const char *layout =
        is_brief ? "" : describe_layout_of(survey, subject, type_of_subject(survey, subject));
    const char *comment = find_comment(survey, subject);
    return (Answer){subject.kind, text_of_token(survey, subject.unit, subject.name),
                    describe_declared(survey, subject, is_brief),
                    .comment = format_text(survey->context, "%s%s%s", layout,
                                           *layout && *comment ? "\n\n" : "", comment)};
}
