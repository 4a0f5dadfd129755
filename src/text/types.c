// Names types, and declares structs. A struct that lies in a buffer gets members for its padding, wherever
// the language would not leave that gap by itself. It is one type, so its values have those members too.

#include "text/declarations.h"
#include "text/expressions.h"

// The address holds until the next type is made.
static inline TypeText *type_text_of(Scribe *scribe, TypeId type) {
    if (type >= scribe->types.count)
        EXTEND_ZEROED(scribe->context, scribe->types, scribe->pool->types.count);
    return &scribe->types.items[type];
}

static void mark_in_buffer(Scribe *scribe, TypeId id) {
    while (kind_of(scribe->pool, id) == KIND_ARRAY)
        id = type_at(scribe->pool, id)->element;
    if (kind_of(scribe->pool, id) != KIND_STRUCT || type_text_of(scribe, id)->is_in_buffer)
        return;
    type_text_of(scribe, id)->is_in_buffer = true;
    for (uint32_t i = 0; i < type_at(scribe->pool, id)->count; i++)
        mark_in_buffer(scribe, part_type(scribe->pool, id, i));
}

void mark_buffer_types(Scribe *scribe) {
    const Program *program = scribe->program;
    for (uint32_t i = 0; i < program->resources.count; i++)
        mark_in_buffer(
            scribe,
            bound_type(scribe->pool, program->variables.items[program->resources.items[i].variable].type));
}

// ---- Members ----

static MemberText *member_text(const Scribe *scribe, TypeId structure, uint32_t index) {
    return &scribe->members.items[type_at(scribe->pool, structure)->detail + index];
}

bool is_packed_member(Scribe *scribe, TypeId structure, uint32_t index) {
    return scribe->language.packed_prefix && type_text_of(scribe, structure)->is_in_buffer &&
           is_crowded_vec3(scribe->pool, structure, index);
}

bool is_packed_place(Scribe *scribe, Value pointer) {
    if (!scribe->language.packed_prefix || !is_vec3(type_in(scribe, pointer)))
        return false;
    if (tag_of(pointer) == VALUE_GLOBAL)
        return is_host_space(space_in(scribe, pointer));
    const Inst *step = inst_of(scribe, pointer);
    return step->op == OP_MEMBER && is_packed_member(scribe, type_in(scribe, step->operands[0]), step->part);
}

static void place_members(Scribe *scribe, TypeId id) {
    Type type = *type_at(scribe->pool, id);
    uint32_t end = 0;
    uint32_t row = scribe->language.buffer_row;
    uint32_t alignment = max_u32(row, 1);
    for (uint32_t i = 0; i < type.count; i++) {
        Member member = *member_at(scribe->pool, id, i);
        uint32_t size = type_at(scribe->pool, member.type)->size;
        Placement placement = is_packed_member(scribe, id, i) ? (Placement){size, size / 3}
                                                              : scribe->language.place(scribe, member.type);
        uint64_t start = round_up(end, placement.alignment);
        if (row && start % row + placement.size > row)
            start = round_up(start, row);
        member_text(scribe, id, i)->gap = start == member.offset ? 0 : member.offset - end;
        alignment = max_u32(alignment, placement.alignment);
        end = member.offset + placement.size;
    }
    TypeText *text = type_text_of(scribe, id);
    text->alignment = alignment;
    text->last_gap =
        type.flags & RUNTIME_SIZED || round_up(end, alignment) >= type.size ? 0 : type.size - end;
    text->size = end + text->last_gap;
}

static void settle_members(Scribe *scribe, TypeId id) {
    type_text_of(scribe, id)->has_members = true;
    EXTEND_ZEROED(scribe->context, scribe->members, scribe->pool->members.count);
    uint32_t count = type_at(scribe->pool, id)->count;
    // No member may have the name of a type that the struct uses, so those are named first.
    for (uint32_t i = 0; i < count; i++) {
        TypeId held = part_type(scribe->pool, id, i);
        while (kind_of(scribe->pool, held) == KIND_ARRAY)
            held = type_at(scribe->pool, held)->element;
        type_name(scribe, held);
    }
    for (uint32_t i = 0; i < count; i++)
        member_text(scribe, id, i)->name = claim_member(scribe, id, i, member_at(scribe->pool, id, i)->name);
    if (type_text_of(scribe, id)->is_in_buffer)
        place_members(scribe, id);
}

// Returns the struct's text.
static inline const TypeText *with_members(Scribe *scribe, TypeId structure) {
    if (UNLIKELY(!type_text_of(scribe, structure)->has_members))
        settle_members(scribe, structure);
    return type_text_of(scribe, structure);
}

Name member_name(Scribe *scribe, TypeId structure, uint32_t index) {
    with_members(scribe, structure);
    return member_text(scribe, structure, index)->name;
}

uint32_t natural_alignment(Scribe *scribe, TypeId structure) {
    return with_members(scribe, structure)->alignment;
}

uint32_t natural_size(Scribe *scribe, TypeId structure) {
    return with_members(scribe, structure)->size;
}

// The bytes to pad before a member; past the last, at the end.
static Range gap_before(Scribe *scribe, TypeId structure, uint32_t index) {
    uint32_t last_gap = with_members(scribe, structure)->last_gap;
    const Type *type = type_at(scribe->pool, structure);
    uint32_t end = index < type->count ? member_at(scribe->pool, structure, index)->offset : type->size;
    return (Range){end - (index < type->count ? member_text(scribe, structure, index)->gap : last_gap), end};
}

// Takes one member's worth from the start of a gap, and returns its type.
static TypeId take_padding(Scribe *scribe, TypeId structure, Range *gap) {
    uint32_t size = gap->end - gap->first;
    TypeId type = TYPE_VOID;
    if (type_at(scribe->pool, structure)->alignment < 4) // which a word would raise
        type = TYPE_F16;
    else if (scribe->language.padding_type)
        type = scribe->language.padding_type(scribe, gap->first, size);
    if (!type)
        type = gap->first % 4 || size < 4 ? TYPE_F16 : TYPE_U32;
    spend_work(scribe->context, 16, "padding its structs");
    gap->first += type_at(scribe->pool, type)->size;
    return type;
}

static void say_member(Scribe *scribe, TypeId structure, TypeId type, Name name) {
    if (type_text_of(scribe, structure)->is_in_buffer && scribe->language.say_host_member)
        scribe->language.say_host_member(scribe, type, name);
    else
        say_declarator(scribe, type, name);
    say(scribe, ";\n");
}

void say_members(Scribe *scribe, TypeId structure) {
    uint32_t count = type_at(scribe->pool, structure)->count;
    scribe->indent++;
    for (uint32_t i = 0; i <= count; i++) {
        for (Range gap = gap_before(scribe, structure, i); gap.first < gap.end;) {
            Aside aside;
            begin_aside(scribe, &aside);
            say(scribe, "tinge_pad");
            say_number(scribe, gap.first);
            Name name = end_aside(scribe, &aside);
            begin_line(scribe);
            say_member(scribe, structure, take_padding(scribe, structure, &gap), name);
        }
        if (i == count)
            break;
        begin_line(scribe);
        if (is_packed_member(scribe, structure, i))
            say(scribe, scribe->language.packed_prefix);
        say_member(scribe, structure, part_type(scribe->pool, structure, i),
                   member_name(scribe, structure, i));
    }
    scribe->indent--;
}

// ---- Types ----

static void say_c_struct(Scribe *scribe, TypeId id, Name name) {
    say(scribe, "struct ");
    say_name(scribe, name);
    say(scribe, " {\n");
    say_members(scribe, id);
    say(scribe, "};\n\n");
}

static Name declare_struct_text(Scribe *scribe, TypeId id) {
    const Type *type = type_at(scribe->pool, id);
    Name wanted = scribe->pool->names.items[type->name];
    while (wanted.text[0] == '_' && type->variant != STRUCT_DECLARED) // as in __modf_result_f32
        wanted = (Name){wanted.text + 1, wanted.length - 1};
    Name name = claim_type_name(scribe, wanted);
    Aside aside;
    begin_aside(scribe, &aside);
    (scribe->language.say_struct ? scribe->language.say_struct : say_c_struct)(scribe, id, name);
    end_aside_in(scribe, &aside, SECTION_TYPES);
    return name;
}

static NOINLINE void name_type(Scribe *scribe, TypeId type) {
    Name name;
    if (kind_of(scribe->pool, type) == KIND_STRUCT) {
        name = declare_struct_text(scribe, type);
    } else {
        Aside aside;
        begin_aside(scribe, &aside);
        scribe->language.say_type_name(scribe, type);
        name = end_aside(scribe, &aside);
    }
    type_text_of(scribe, type)->name = name;
}

Name type_name(Scribe *scribe, TypeId type) {
    if (UNLIKELY(!type_text_of(scribe, type)->name.length))
        name_type(scribe, type);
    return scribe->types.items[type].name;
}

void say_type(Scribe *scribe, TypeId type) {
    say_padded(scribe, type_name(scribe, type));
}

void say_dimensions(Scribe *scribe, const Type *type) {
    say_number(scribe, type->count);
    if (type->kind == KIND_MATRIX) {
        say_char(scribe, 'x');
        say_number(scribe, width_of(type->element));
    }
}

void say_declarator(Scribe *scribe, TypeId type, Name name) {
    if (scribe->language.say_declarator) {
        scribe->language.say_declarator(scribe, type, name);
        return;
    }
    say_type(scribe, type);
    say_char(scribe, ' ');
    say_name(scribe, name);
}

void say_inout_parameter(Scribe *scribe, const Inst *parameter, Name name) {
    say(scribe, is_read_only_mode(parameter->mode) ? "" : "inout ");
    say_declarator(scribe, parameter->type, name);
}

// ---- Values ----

static void say_listed_part(Scribe *scribe, Value part, bool initializes, uint32_t *said) {
    if ((*said)++)
        say(scribe, ", ");
    if (initializes && is_aggregate(scribe->pool, type_in(scribe, part)))
        say_initializer(scribe, part);
    else
        say_value(scribe, part, binding_before_comma(scribe, part));
}

static void say_wrapped_part(Scribe *scribe, Value part, uint32_t *said) {
    if ((*said)++)
        say(scribe, ", ");
    say_name(scribe, scribe->language.array_wrapper(scribe, type_in(scribe, part)));
    say_arguments(scribe, &part, 1);
}

void say_aggregate(Scribe *scribe, TypeId type, const Value *parts, bool initializes) {
    AggregateStyle style = scribe->language.aggregates;
    uint32_t count = type_at(scribe->pool, type)->count;
    bool is_padded = kind_of(scribe->pool, type) == KIND_STRUCT && type_text_of(scribe, type)->is_in_buffer;
    if (style == AGGREGATES_BY_CALL || (style == AGGREGATES_BY_BRACES && !initializes))
        say_type(scribe, type);
    // C++ could take a part's bare braces for those of the plain array within a library's array.
    initializes &= style != AGGREGATES_BY_BRACES;
    say_char(scribe, style == AGGREGATES_BY_CALL ? '(' : '{');
    for (uint32_t i = 0, said = 0; i <= count; i++) {
        for (Range gap = is_padded ? gap_before(scribe, type, i) : (Range){0}; gap.first < gap.end;)
            say_listed_part(scribe, zero_constant(scribe->pool, take_padding(scribe, type, &gap)),
                            initializes, &said);
        if (i < count && wraps_elements(scribe, type))
            say_wrapped_part(scribe, parts[i], &said);
        else if (i < count)
            say_listed_part(scribe, parts[i], initializes, &said);
    }
    say_char(scribe, style == AGGREGATES_BY_CALL ? ')' : '}');
}
