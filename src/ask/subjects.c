// From a name to what it stands for.

#include "ask/tokens.h"

static Subject declared_subject(Unit *unit, const Token *name) {
    tinge_answer_kind kind = kind_of_declared(unit, name);
    return kind == TINGE_IS_CODE ? (Subject){0} : (Subject){kind, unit, .name = name};
}

Subject subject_of_found(Found found) {
    if (!found.entry)
        return (Subject){found.unit ? TINGE_IS_MODULE : TINGE_IS_CODE, .unit = found.unit};
    return declared_subject(found.unit,
                            token_from_offset(found.unit, found.unit->base + found.entry->name.offset));
}

Subject subject_of_word(uint32_t word) {
    if (!is_predeclared_word(word))
        return (Subject){0};
    return (Subject){IS_WORD_OF(BUILTIN, word)                             ? TINGE_IS_BUILTIN
                     : IS_WORD_OF(TYPE, word) || IS_WORD_OF(TEXTURE, word) ? TINGE_IS_TYPE
                                                                           : TINGE_IS_ENUMERANT,
                     .word = word};
}

// ---- Types ----

TypeId type_of_subject(Survey *survey, Subject subject) {
    if (!subject.name)
        return subject.type;
    const Node *node = node_of_token(survey, subject.unit, subject.name);
    if (node && (declares_local(node) || node->kind == NODE_OVERRIDE || node->kind == NODE_MEMBER)) {
        const Note *type = note_of_part(survey, node, NODE_TYPE);
        const Note *value = note_of_part(survey, node, NODE_INITIALIZER);
        if (subject.name[1].kind == TOKEN_COLON)
            return type && type->kind == OPERAND_TYPE ? type->type : TYPE_VOID;
        return type_of_value(value);
    }
    const Entry *entry = entry_around(subject.unit, subject.name);
    uint32_t item = entry ? state_of(subject.unit, entry)->reached - 1 : UINT32_MAX;
    if (item >= survey->module.declarations.count || entry->name.offset != subject.name->offset)
        return TYPE_VOID;
    if (subject.kind == TINGE_IS_STRUCT)
        return survey->module.declarations.items[item].type;
    const Node *end = survey->tree.nodes.items + survey->tree.items.items[item + 1].first_node;
    const Note *target = subject.kind == TINGE_IS_TYPE ? note_of(survey, end - 2) : NULL;
    return target && target->kind == OPERAND_TYPE ? target->type : TYPE_VOID;
}

// ---- Members ----

static Container container_of_type(Survey *survey, TypeId type) {
    const Pool *pool = &survey->module.pool;
    type = kind_of(pool, type) == KIND_POINTER ? type_at(pool, type)->element : type;
    const Reached *reached =
        survey->struct_of[type] ? &survey->linker->reached.items[survey->struct_of[type] - 1] : NULL;
    return (Container){reached ? (Found){reached->unit, reached->entry} : (Found){0}, type};
}

const Token *next_member(Found structure, const Token *member) {
    const Token *tokens = tokens_of(structure.unit);
    const Token *token = (member ? member : tokens + structure.entry->first) + 1;
    while (token < tokens + structure.entry->end && !is_declared_name(token))
        token++;
    return token < tokens + structure.entry->end ? token : NULL;
}

// One that is kept is preferred, unless `wants_first`.
static const Token *find_declared_member(Survey *survey, Found structure, uint32_t symbol, bool wants_first) {
    const Token *found = NULL;
    spend_on_tokens(survey, (structure.entry->end - structure.entry->first) / 4);
    for (const Token *member = NULL; (member = next_member(structure, member)) != NULL;)
        if (symbol_of_word(survey->linker, structure.unit, *member) == symbol &&
            (!found || (!wants_first && fate_of(survey, structure.unit, found) & FATE_REMOVED)))
            found = member;
    return found;
}

static Subject subject_in_container(Survey *survey, Container container, Unit *unit, const Token *name) {
    uint32_t symbol = symbol_of_word(survey->linker, unit, *name);
    if (container.structure.entry) {
        const Token *member = find_declared_member(survey, container.structure, symbol, false);
        return member ? declared_subject(container.structure.unit, member) : (Subject){0};
    }
    const Node *node = node_of_token(survey, unit, name);
    TypeId type = node ? survey->shapes[node - survey->tree.nodes.items] : TYPE_VOID;
    return (Subject){!type                       ? TINGE_IS_CODE
                     : is_vector(container.type) ? TINGE_IS_SWIZZLE
                                                 : TINGE_IS_MEMBER,
                     .type = type};
}

static Subject subject_of_plain_name(Survey *survey, Unit *unit, const Token *name);

// What the checker has not seen, or has refused, may still be declared with the name of a struct.
static Container container_of_subject(Survey *survey, Subject subject) {
    TypeId type = type_of_subject(survey, subject);
    if (type || !subject.name || subject.name[1].kind != TOKEN_COLON)
        return container_of_type(survey, type);
    const Token *type_name = subject.name + 2;
    while (type_name->kind == TOKEN_QUALIFIER)
        type_name += 2;
    Subject named =
        type_name->kind == TOKEN_NAME ? subject_of_plain_name(survey, subject.unit, type_name) : (Subject){0};
    if (named.kind != TINGE_IS_STRUCT)
        return container_of_type(survey,
                                 named.kind == TINGE_IS_TYPE ? type_of_subject(survey, named) : TYPE_VOID);
    return (Container){{named.unit, entry_around(named.unit, named.name)}, TYPE_VOID};
}

// Of what stands before a '.', if it has nodes.
static TypeId shape_before(Survey *survey, const Unit *unit, const Token *dot) {
    uint32_t access = survey->node_at[unit->base + dot[1].offset];
    access = access ? access : survey->node_at[unit->base + dot->offset + 1]; // it ends the declaration
    const Node *node = access ? &survey->tree.nodes.items[access - 1] : NULL;
    return node && node->kind == NODE_ACCESS ? survey->shapes[access - 2] : TYPE_VOID;
}

Container container_before(Survey *survey, Unit *unit, const Token *dot) {
    // Back along `a.b.c.` to what is known, and then forward by the names.
    const Token *step = dot;
    TypeId type = shape_before(survey, unit, step);
    while (!type && kind_of_previous(unit, step) == TOKEN_NAME &&
           kind_of_previous(unit, step - 1) == TOKEN_DOT) {
        spend_on_tokens(survey, 8);
        step -= 2;
        type = shape_before(survey, unit, step);
    }
    Container container = type || kind_of_previous(unit, step) != TOKEN_NAME
                              ? container_of_type(survey, type)
                              : container_of_subject(survey, subject_of_plain_name(survey, unit, step - 1));
    for (; step < dot; step += 2)
        container = container_of_subject(survey, subject_in_container(survey, container, unit, step + 1));
    return container;
}

// ---- Names ----

static Subject subject_at_module_scope(Survey *survey, Unit *unit, const Token *name) {
    uint32_t symbol = symbol_of_word(survey->linker, unit, *name);
    const Entry *entry = find_any_binding(survey, unit, symbol);
    if (entry)
        return subject_of_found(follow_entry(survey, unit, entry));
    for (uint32_t i = 0; i < unit->wildcards.count; i++) {
        Unit *wildcard = unit->wildcards.items[i];
        spend_on_tokens(survey, 8);
        entry = find_any_binding(survey, wildcard, symbol);
        if (entry && is_exported_to(wildcard, entry, unit))
            return subject_of_found(follow_entry(survey, wildcard, entry));
    }
    return subject_of_word(survey->tree.symbols.items[symbol].word);
}

// For a name that does not follow a '.', and declares nothing.
static Subject subject_of_plain_name(Survey *survey, Unit *unit, const Token *name) {
    const Destination *destination = unit == survey->root ? destination_of(survey, name) : NULL;
    if (destination || name->kind == TOKEN_QUALIFIER || kind_of_previous(unit, name) == TOKEN_COLON_COLON)
        return subject_of_found(destination ? destination->found : (Found){0});
    const Node *node = node_of_token(survey, unit, name);
    const Token *local = !node ? find_local(survey, unit, name) : NULL;
    if (node && node->kind == NODE_LOCAL)
        local = token_from_offset(
            unit, survey->tree.nodes.items[survey->declarations[node - survey->tree.nodes.items]].offset);
    return local ? declared_subject(unit, local) : subject_at_module_scope(survey, unit, name);
}

// Such words mean something only where they stand: a flag, an attribute, or what `@builtin` or `enable`
// takes.
static bool is_word_of_syntax(Survey *survey, const Unit *unit, const Token *token) {
    if (kind_of_previous(unit, token) == TOKEN_AT || fate_of(survey, unit, token) & FATE_CONDITION)
        return true;
    const Node *node = node_of_token(survey, unit, token);
    if (node)
        return node->kind == NODE_WORD;
    TokenKind before = kind_of_previous(unit, token);
    const Token *attribute =
        before == TOKEN_OPEN_PAREN || before == TOKEN_COMMA ? attribute_around(survey, unit, token) : NULL;
    return attribute && attribute_takes_words(vocabulary_word(survey, unit, attribute));
}

Subject subject_of_token(Survey *survey, Unit *unit, const Token *token) {
    if (!is_word_token(token->kind) || is_keyword_token(token->kind) ||
        is_word_of_syntax(survey, unit, token))
        return (Subject){0};
    if (kind_of_previous(unit, token) == TOKEN_DOT)
        return subject_in_container(survey, container_before(survey, unit, token - 1), unit, token);
    const Node *node = node_of_token(survey, unit, token);
    Subject declared = node && is_expression_node(*node) ? (Subject){0} : declared_subject(unit, token);
    return declared.name ? declared : subject_of_plain_name(survey, unit, token);
}

// The first of the declarations that conditions choose between.
static const Token *first_alternative(Survey *survey, Subject subject) {
    const Unit *unit = subject.unit;
    const Entry *entry = entry_around(unit, subject.name);
    if (!entry || unit->file->outline.conditions.count == 1)
        return subject.name;
    if (subject.kind == TINGE_IS_MEMBER)
        return find_declared_member(survey, (Found){subject.unit, entry},
                                    symbol_of_word(survey->linker, unit, *subject.name), true);
    if (entry->name.offset != subject.name->offset)
        return first_namesake(survey, unit, subject.name);
    const Entry *first = unit->file->outline.entries.items;
    spend_on_tokens(survey, (size_t)(entry - first) / 4);
    while (first->name.payload != entry->name.payload)
        first++;
    return token_from_offset(unit, unit->base + first->name.offset);
}

static bool lies_within(Subject subject, Found found) {
    return subject.name && subject.unit == found.unit &&
           entry_around(subject.unit, subject.name) == found.entry &&
           (subject.kind == TINGE_IS_MEMBER || subject.name->offset == found.entry->name.offset);
}

bool may_be_twin(Survey *survey, Subject found, Subject wanted) {
    spend_on_tokens(survey, 8 * (size_t)survey->twins.count);
    for (const Twins *twins = survey->twins.items; twins && twins < survey->twins.items + survey->twins.count;
         twins++)
        if ((found.kind == TINGE_IS_MEMBER) == (wanted.kind == TINGE_IS_MEMBER) &&
            (lies_within(found, twins->first) || lies_within(found, twins->second)) &&
            (lies_within(wanted, twins->first) || lies_within(wanted, twins->second)))
            return true;
    return false;
}

bool are_same_subject(Survey *survey, Subject a, Subject b) {
    if (!a.name || !b.name || a.unit != b.unit || a.name == b.name)
        return a.unit == b.unit && a.name == b.name && a.word == b.word && (a.unit || a.word);
    return a.name->payload == b.name->payload && first_alternative(survey, a) == first_alternative(survey, b);
}
