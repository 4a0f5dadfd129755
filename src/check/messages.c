// The wording that many rules share. None of it runs for a valid program.

#include "check/messages.h"
#include "base/foreign_names.h"
#include "base/lines.h"
#include "check/operations.h"
#include "check/predeclared.h"
#include "syntax/lexeme.h"

Span operand_span(const Checker *checker, const Operand *operand) {
    return expression_span(&checker->tree, node_of(checker, operand));
}

const char *type_text(const Checker *checker, TypeId type) {
    return spell_type(checker->context, checker->pool, type);
}

PRINTF_LIKE(3, 0)
static bool report_list(Checker *checker, Span span, const char *format, va_list arguments) {
    return report_error(checker->context, span, "%s", format_text_list(checker->context, format, arguments));
}

bool error_at(Checker *checker, const Operand *operand, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_list(checker, operand_span(checker, operand), format, arguments);
    va_end(arguments);
    return false;
}

bool error_at_node(Checker *checker, const Node *node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_list(checker, span_at(node->offset), format, arguments);
    va_end(arguments);
    return false;
}

// The expression in quotes if it is short, else "this".
static const char *quote_operand(Checker *checker, const Operand *operand) {
    Span span = operand_span(checker, operand);
    const char *text = (const char *)checker->module->source.text + span.offset;
    if (span.length > 48 || memchr(text, '\n', span.length))
        return "this";
    return format_text(checker->context, "'%.*s'", (int)span.length, text);
}

// The first node of the function at hand, or with `after` = 1, of what follows it.
static const Node *function_boundary(const Checker *checker, uint32_t after) {
    const Tree *tree = &checker->tree;
    return tree->nodes.items + tree->items.items[checker->function->declaration + after].first_node;
}

void note_origin(Checker *checker, const Node *name) {
    if (name->kind == NODE_LOCAL) {
        const Node *node = function_boundary(checker, 0);
        for (uint32_t earlier = node_local(*name); !declares_local(node) || earlier--;)
            node++;
        report_note(checker->context, span_at(node->offset), "'%.*s' is declared here",
                    NAME_ARGUMENTS(node_name(checker, node)));
    } else if ((name->kind == NODE_NAME || name->kind == NODE_TEMPLATE_NAME) &&
               checker->meanings[node_symbol(*name)].declaration) {
        note_declaration(checker, checker->meanings[node_symbol(*name)].declaration - 1);
    }
}

static const char *template_example(uint32_t word) {
    switch (type_word(word).generator) {
    case MAKES_ARRAY: return "f32, 4";
    case MAKES_POINTER: return "function, f32";
    case MAKES_ATOMIC: return "u32";
    case MAKES_BINDING_ARRAY: return "texture_2d<f32>, 4";
    case MAKES_SUBGROUP_MATRIX: return "f32, 8, 8";
    case MAKES_TEXTURE:
        if (word == WORD_TEXEL_BUFFER)
            return "r32float, read";
        return is_among(texture_kind_named(word), STORAGE_TEXTURES) ? "rgba8unorm, write" : "f32";
    default: return "f32";
    }
}

bool report_wrong_kind(Checker *checker, const Operand *operand, const char *wanted) {
    static const char *const descriptions[] = {[OPERAND_VALUE] = "is a value",
                                               [OPERAND_REFERENCE] = "is a variable",
                                               [OPERAND_TYPE] = "is a type",
                                               [OPERAND_GENERATOR] = "is a type without its template list",
                                               [OPERAND_ENUMERANT] = "is an enumerant",
                                               [OPERAND_FUNCTION] = "is a function",
                                               [OPERAND_BUILTIN] = "is a built-in function",
                                               [OPERAND_NOTHING] = "returns no value",
                                               [OPERAND_SWIZZLE] = "is a swizzle"};
    if (has_failed(operand))
        return false;
    error_at(checker, operand, "expected %s, but %s %s", wanted, quote_operand(checker, operand),
             descriptions[operand->kind]);
    note_origin(checker, node_of(checker, operand));
    return false;
}

bool report_not_type(Checker *checker, const Operand *operand) {
    if (operand->kind != OPERAND_GENERATOR)
        return report_wrong_kind(checker, operand, "a type");
    return error_at(checker, operand, "%s needs a template list, as in '%s<%s>'",
                    quote_operand(checker, operand), word_text(operand->word),
                    template_example(operand->word));
}

// `x ** 2` parses as `x * (*2)`, and `**p` as `*(*p)`.
static bool ends_power_sign(const Checker *checker, const Node *star) {
    bool follows_star = star->offset && checker->module->source.text[star->offset - 1] == '*';
    return follows_star && !(star[1].kind == NODE_UNARY && node_sign(star[1]) == TOKEN_STAR &&
                             star[1].offset == star->offset - 1);
}

bool report_not_pointer(Checker *checker, const Operand *operand) {
    const Node *node = node_of(checker, operand);
    const Node *star = node + 1;
    if (ends_power_sign(checker, star))
        return report_error(checker->context, (Span){star->offset - 1, 2},
                            "WGSL has no '**' operator: " POWER_ADVICE);
    return error_at(checker, operand, "'*' needs a pointer, but this is '%s'%s",
                    type_text(checker, operand->type),
                    node->kind == NODE_ACCESS || node->kind == NODE_INDEX
                        ? "; '.' and '[]' bind more tightly, so write '(*p).x'"
                        : "");
}

// Whether two types, or what they point to, differ only in the override-expressions that size them.
static bool differ_in_override_size(const Pool *pool, TypeId from, TypeId to) {
    const Type *a = type_at(pool, from);
    const Type *b = type_at(pool, to);
    if (from == to || a->kind != b->kind)
        return false;
    if (a->kind == KIND_POINTER)
        return a->variant == b->variant && differ_in_override_size(pool, a->element, b->element);
    return a->element == b->element && a->flags & b->flags & OVERRIDE_SIZED;
}

const char *conversion_hint(const Checker *checker, TypeId from, TypeId to) {
    const Pool *pool = checker->pool;
    if (kind_of(pool, to) == KIND_POINTER && type_at(pool, to)->element == from)
        return "; take its address with '&'";
    if (kind_of(pool, from) == KIND_POINTER && type_at(pool, from)->element == to)
        return "; read through the pointer with '*'";
    if (differ_in_override_size(pool, from, to))
        return "; two such sizes are only equal if each is just the name of the same override";
    if (!is_scalar_or_vector(from) || !is_scalar_or_vector(to) || has_flags(pool, to, IS_ABSTRACT))
        return "";
    if (to == TYPE_BOOL)
        return scalar_of(from) == SCALAR_BOOL ? "; reduce it with 'all(...)' or 'any(...)'"
               : is_scalar(from)              ? "; compare it, as in 'x != 0'"
                                              : "";
    if (width_of(from) == width_of(to))
        return format_text(checker->context, "; convert it with '%s(...)'", type_text(checker, to));
    if (is_scalar(from) && common_scalar(scalar_of(from), scalar_of(to)) == scalar_of(to))
        return format_text(checker->context, "; make a vector of it with '%s(...)'", type_text(checker, to));
    if (width_of(from) > width_of(to) && scalar_of(from) == scalar_of(to))
        return format_text(checker->context, "; pick components, as with '.%.*s'", (int)width_of(to), "xyz");
    return "";
}

bool report_mismatch(Checker *checker, const Operand *operand, TypeId wanted, const char *subject) {
    return error_at(checker, operand, "%s must be '%s', but is '%s'%s", subject, type_text(checker, wanted),
                    type_text(checker, operand->type), conversion_hint(checker, operand->type, wanted));
}

const char *node_text(Checker *checker, const Node *node) {
    const Source *source = checker->tree.source;
    return copy_text(checker->context, (const char *)source->text + node->offset,
                     written_name_end(source, node->offset) - node->offset);
}

enum { NODES_SEARCHED = 20000 };

static const Node *find_later_namesake(const Checker *checker, const Node *node) {
    const Node *end = checker->function ? function_boundary(checker, 1) : node;
    for (const Node *later = node; later < end && later - node < NODES_SEARCHED; later++)
        if (declares_local(later) && node_symbol(*later) == node_symbol(*node))
            return later;
    return NULL;
}

// Offers the locals that are in scope at `node`, nearest first. Returns one of the same name that is not.
static const Node *consider_locals(Checker *checker, const Node *node, Suggestion *suggestion) {
    const Node *namesake = NULL;
    uint32_t hidden_depth = 0;
    for (const Node *earlier = node;
         checker->function && earlier->kind != NODE_FUNCTION && node - earlier < NODES_SEARCHED; earlier--) {
        uint32_t kind = earlier->kind;
        hidden_depth += kind == NODE_CLOSE;
        hidden_depth -= hidden_depth && (kind == NODE_BLOCK || kind == NODE_IF || kind == NODE_SWITCH ||
                                         kind == NODE_CASE || kind == NODE_SPACE || kind == NODE_ATTRIBUTE);
        if (!declares_local(earlier))
            continue;
        if (node_symbol(*earlier) == node_symbol(*node) && !namesake)
            namesake = earlier;
        if (!hidden_depth)
            consider_spelling(suggestion, node_name(checker, earlier).text,
                              node_name(checker, earlier).length);
    }
    return namesake;
}

static bool stands_for_address_space(const Checker *checker, const Node *node) {
    return node > checker->tree.nodes.items &&
           (node[-1].kind == NODE_SPACE || (node[-1].kind == NODE_TEMPLATE_NAME &&
                                            symbol_at(checker, node_symbol(node[-1]))->word == WORD_PTR));
}

static const ForeignName *foreign_meaning(const Checker *checker, const Node *node, const char *name) {
    if (stands_for_address_space(checker, node))
        return find_foreign_name(name, USED_AS_ADDRESS_SPACE);
    Lexeme next = token_from(checker->tree.source, node->offset + node_name(checker, node).length);
    const ForeignName *foreign =
        find_foreign_name(name, next.sign == TOKEN_OPEN_PAREN ? USED_AS_FUNCTION : USED_AS_VARIABLE);
    return foreign ? foreign : find_foreign_name(name, USED_AS_TYPE);
}

bool report_unknown_name(Checker *checker, const Node *node) {
    enum { DECLARATIONS_SEARCHED = 5000 };
    const Module *module = checker->module;
    if (checker->context->is_tolerant)
        return false;
    const char *name = node_text(checker, node);
    Suggestion suggestion = start_suggestion(name);
    const Node *namesake = consider_locals(checker, node, &suggestion);
    Explainer *explainer = checker->tree.explainer;
    namesake = namesake ? namesake : find_later_namesake(checker, node);
    if (namesake) {
        error_at_node(checker, node, "'%s' is not in scope here", name);
        return report_note(checker->context, span_at(namesake->offset),
                           "this '%s' is visible from the next statement to the end of its block", name);
    }
    if (explainer && explainer->explain(explainer, node, node->offset, &suggestion))
        return false;
    const ForeignName *foreign = foreign_meaning(checker, node, name);
    if (foreign && foreign->replacement && !foreign->remark && !strpbrk(foreign->replacement, " (@"))
        checker->context->correction = (Correction){name, foreign->replacement};
    if (foreign)
        return error_at_node(checker, node, "unknown name '%s'; %s%s", name,
                             foreign->replacement ? "in WGSL, " : "",
                             foreign_advice(checker->context, foreign, ""));
    for (uint32_t i = 0; !explainer && i < min_u32(module->declarations.count, DECLARATIONS_SEARCHED); i++)
        consider_spelling(&suggestion, declared_name(module, i).text, declared_name(module, i).length);
    for (uint32_t word = 0; word < WORD_COUNT; word++)
        if (is_predeclared_word(word) && (checker->allows_wgpu || feature_of_word(word) != FEATURE_WGPU))
            consider_spelling(&suggestion, word_text(word), strlen(word_text(word)));
    return error_at_node(checker, node, "unknown name '%s'%s", name,
                         suggestion_text(checker->context, &suggestion));
}

bool report_unknown_word(Checker *checker, const Node *node, const char *what, const Name *known,
                         uint32_t count) {
    const char *name = node_text(checker, node);
    Suggestion suggestion = start_suggestion(name);
    const char *choices = "";
    for (uint32_t i = 0; i < count; i++) {
        consider_spelling(&suggestion, known[i].text, known[i].length);
        choices = format_text(checker->context, "%s%s'%.*s'", choices,
                              !i              ? ""
                              : i + 1 < count ? ", "
                                              : " or ",
                              NAME_ARGUMENTS(known[i]));
    }
    error_at_node(checker, node, "unknown %s '%s'%s", what, name,
                  suggestion_text(checker->context, &suggestion));
    return !suggestion.best && report_note(checker->context, NO_SPAN, "it can be %s", choices);
}

void note_declaration(Checker *checker, uint32_t declaration) {
    const Module *module = checker->module;
    Node name = {.offset = written_offset(&module->source,
                                          name_span(module, declared_name(module, declaration)).offset)};
    report_note(checker->context, span_at(name.offset), "'%s' is declared here", node_text(checker, &name));
}

Span mention_span(const Checker *checker, uint32_t user, uint32_t used) {
    const Tree *tree = &checker->tree;
    const uint32_t *mention = tree->mentions.items + tree->items.items[user].first_mention;
    while (checker->meanings[node_symbol(tree->nodes.items[*mention])].declaration != used + 1)
        mention++;
    return span_at(tree->nodes.items[*mention].offset);
}

const char *unconstructible_reason(const Checker *checker, TypeId type) {
    const Pool *pool = checker->pool;
    if (kind_of(pool, type) == KIND_ATOMIC)
        return ", which only the atomic built-in functions can access";
    if (kind_of(pool, type) == KIND_BUFFER)
        return ", which only 'bufferView' and 'bufferArrayView' can access";
    if (has_flags(pool, type, HAS_ATOMIC))
        return ", which holds an atomic";
    if (has_flags(pool, type, RUNTIME_SIZED))
        return ", whose size is only known at run time";
    return has_flags(pool, type, OVERRIDE_SIZED) ? ", whose size depends on an override" : "";
}
