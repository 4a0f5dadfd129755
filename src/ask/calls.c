// The signatures of what is called.

#include "ask/tokens.h"
#include "check/signatures.h"

// ---- Builtins ----

static Answer describe_match(Survey *survey, uint32_t op, const Match *match, uint32_t argument) {
    OverloadText signature = describe_overload(&survey->speller, op, match, argument);
    const char *result = describe_result(&survey->speller, op, match);
    return (Answer){TINGE_IS_BUILTIN, op_name(op),
                    format_text(survey->context, "fn %s%s%s%s", signature.call, result ? " -> " : "",
                                result ? result : "", signature.bounds),
                    .span = {(uint32_t)strlen("fn ") + signature.argument.offset, signature.argument.length}};
}

const char *describe_builtin(Survey *survey, uint32_t op, bool is_brief) {
    const Builtin *builtin = builtin_of(op);
    const char *text = "";
    for (uint32_t i = 0; i < (is_brief ? 1U : builtin->overload_count); i++)
        text =
            format_text(survey->context, "%s%s%s", text, i ? "\n" : "",
                        describe_match(survey, op, &(Match){.overload = &builtin->overloads[i]}, 0).detail);
    return text;
}

// The type of the texture among a call's first two arguments, or TYPE_VOID.
static TypeId texture_argument(Survey *survey, const Token *open) {
    const Token *end = open;
    for (uint32_t i = 0; i < 2 && (end == open || end->kind == TOKEN_COMMA); i++) {
        end = end_of_phrase(survey, end + 1, TOKEN_END);
        TypeId type = type_of_subject(survey, subject_of_token(survey, survey->root, end - 1));
        if (kind_of(&survey->module.pool, type) == KIND_TEXTURE)
            return type;
    }
    return TYPE_VOID;
}

// Only those for the texture, if it is known and any takes it.
static void list_overloads(Survey *survey, uint32_t op, TypeId texture, uint32_t argument) {
    const Pool *pool = &survey->module.pool;
    const Builtin *builtin = builtin_of(op);
    for (const Overload *overload = builtin->overloads;
         overload < builtin->overloads + builtin->overload_count; overload++) {
        Match match = {overload, .scalar = (Scalar)type_at(pool, texture)->scalar, .texture = texture};
        if (texture && !is_texture_among(pool, texture, overload->textures))
            continue;
        Answer answer = describe_match(survey, op, &match, argument);
        PUSH(survey->context, survey->answers, answer);
    }
    if (texture && !survey->answers.count)
        list_overloads(survey, op, TYPE_VOID, argument);
}

// ---- Functions and structs ----

// A struct is called with its members, as a function is with its parameters.
static void add_declared_signature(Survey *survey, Subject callee, uint32_t argument) {
    Context *context = survey->context;
    const Unit *unit = callee.unit;
    uint32_t hidden = ~fate_of(survey, unit, callee.name) & FATE_REMOVED;
    Answer answer = describe_subject(survey, callee, true);
    Characters text = {0};
    const char *start =
        format_text(context, "%s%s(", callee.kind == TINGE_IS_FUNCTION ? "fn " : "", answer.name);
    append_characters(context, &text, start, strlen(start));
    const Token *token = callee.name + 1;
    for (uint32_t count = 0;
         token->kind != TOKEN_END && (token == callee.name + 1 || token->kind == TOKEN_COMMA);) {
        const Token *first = token + 1;
        token = end_of_phrase(survey, first, TOKEN_END);
        if (token == first || fate_of(survey, unit, first) & hidden)
            continue;
        const char *parameter = join_tokens(survey, unit, first, token);
        append_characters(context, &text, ", ", count ? 2 : 0);
        if (count++ == argument)
            answer.span = (Span){text.count, (uint32_t)strlen(parameter)};
        append_characters(context, &text, parameter, strlen(parameter));
    }
    bool has_result = token->kind == TOKEN_CLOSE_PAREN && token[1].kind == TOKEN_ARROW;
    answer.detail = format_text(
        context, "%s)%s%s", text.items, has_result ? " " : "",
        has_result ? join_tokens(survey, unit, token + 1, end_of_phrase(survey, token + 1, TOKEN_END)) : "");
    PUSH(context, survey->answers, answer);
}

// ---- The call ----

// The name before a '(', and before any template list; or null.
static const Token *name_of_callee(Survey *survey, const Token *open) {
    uint32_t commas;
    const Token *after = kind_of_previous(survey->root, open) == TOKEN_CLOSE_TEMPLATE
                             ? find_opener(survey, survey->root, open - 1, &commas)
                             : open;
    return after && kind_of_previous(survey->root, after) == TOKEN_NAME ? after - 1 : NULL;
}

void list_signatures(Survey *survey, uint32_t offset) {
    const Token *open = token_from_offset(survey->root, offset);
    const Token *name = NULL;
    uint32_t argument = 0;
    while (!name && (open = find_opener(survey, survey->root, open, &argument)) != NULL &&
           open->kind != TOKEN_OPEN_BRACE)
        name = open->kind == TOKEN_OPEN_PAREN ? name_of_callee(survey, open) : NULL;
    Subject callee = name ? subject_of_token(survey, survey->root, name) : (Subject){0};
    if (callee.kind == TINGE_IS_BUILTIN)
        list_overloads(survey, builtin_named(callee.word), texture_argument(survey, open), argument);
    else if ((callee.kind == TINGE_IS_FUNCTION || callee.kind == TINGE_IS_STRUCT) && callee.name != name)
        add_declared_signature(survey, callee, argument);
}
