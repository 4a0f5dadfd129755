// One line for each instruction, as its op's row describes it. A value is its name, if it has one, and its
// index: `%sum.7` is an instruction, `@data.0` a global, and `$width.1` an override-expression.

#include "inspect/listing.h"
#include "base/text.h"
#include "ir/constant.h"

enum { MOST_LISTED_PARTS = 64, LISTING_INDENT = 4 };

typedef ARRAY(char) ListingText;

struct Listing {
    Context *context;
    ListingText head;
    ListingText routines;
    ListingText *text;            // one of those
    ARRAY(const char *) spelling; // by type, once it is needed
    ARRAY(bool) is_used;          // by variable of the program

    const Module *module;
    const Program *program; // null while checked code is listed
    const Pool *pool;
    const Code *code;
    const Inst *insts;
    ARRAY(Name) names; // by instruction
};

// ---- Text ----

static void print_name(Listing *listing, Name name) {
    ListingText *text = listing->text;
    RESERVE(listing->context, *text, name.length + 1);
    if (name.length)
        memcpy(text->items + text->count, name.text, name.length);
    text->count += name.length;
}

static void print_word(Listing *listing, const char *word) {
    print_name(listing, (Name){word, (uint32_t)strlen(word)});
}

static void print_count(Listing *listing, const char *before, uint64_t number) {
    char digits[MOST_DECIMAL_DIGITS];
    print_word(listing, before);
    print_name(listing, digits_before(digits + sizeof digits, number));
}

static void print_label(Listing *listing, const char *sigil, Name name, uint32_t index) {
    print_word(listing, sigil);
    print_name(listing, name);
    print_count(listing, name.length ? "." : "", index);
}

static void print_type(Listing *listing, TypeId type) {
    EXTEND_ZEROED(listing->context, listing->spelling, type + 1);
    if (!listing->spelling.items[type])
        listing->spelling.items[type] = spell_type(listing->context, listing->pool, type);
    print_word(listing, listing->spelling.items[type]);
}

static void print_type_with_mode(Listing *listing, TypeId type, PointerMode mode) {
    print_word(listing, ": ");
    if (!is_pointer_mode(mode)) {
        print_type(listing, type);
        return;
    }
    print_word(listing, "ptr<");
    print_word(listing, space_name(mode_space(mode)));
    print_word(listing, ", ");
    print_type(listing, type);
    print_word(listing, is_read_only_mode(mode) ? ", read>" : ">");
}

// ---- Values ----

// A message has one digit fewer than it takes to tell any two f32 apart.
static void print_scalar(Listing *listing, Scalar scalar, Number number) {
    static const char *const suffixes[SCALAR_COUNT] = {
        [SCALAR_I32] = "i",  [SCALAR_U32] = "u",  [SCALAR_F32] = "f", [SCALAR_F16] = "h",
        [SCALAR_I64] = "li", [SCALAR_U64] = "lu", [SCALAR_F64] = "lf"};
    if (scalar == SCALAR_BOOL)
        print_word(listing, number.integer ? "true" : "false");
    else if (is_among(scalar, FLOATS))
        print_word(listing, format_real(listing->context, number.real, scalar_rows[scalar].digits + 1));
    else if (is_signed_scalar(scalar) && number.integer < 0)
        print_count(listing, "-", -number.bits);
    else
        print_count(listing, "", number.bits);
    print_word(listing, suffixes[scalar] ? suffixes[scalar] : "");
}

// Parts are shared, so a short constant can stand for very many: `*room` of them are shown.
static void print_constant(Listing *listing, Value value, uint32_t *room) {
    const Constant *constant = constant_at(listing->pool, value);
    if (is_scalar(constant->type)) {
        print_scalar(listing, scalar_of(constant->type), constant->number);
        return;
    }
    print_type(listing, constant->type);
    print_word(listing, "(");
    for (uint32_t i = 0; constant->number.bits && i < type_at(listing->pool, constant->type)->count; i++) {
        print_word(listing, i ? ", " : "");
        if (!*room) {
            print_word(listing, "...");
            break;
        }
        --*room;
        print_constant(listing, listing->pool->parts.items[constant->number.bits + i], room);
    }
    print_word(listing, ")");
}

static const Code *listed_overrides(const Listing *listing) {
    return listing->program ? &listing->program->late_constants : &listing->module->override_code;
}

static Name listed_override_name(const Listing *listing, uint32_t index) {
    const Inst *inst = &listed_overrides(listing)->insts.items[index];
    const Module *module = listing->module;
    return inst->op == OP_OVERRIDE
               ? declared_name(module, module->overrides.items[inst->override].declaration)
               : (Name){0};
}

static Variable listed_global(const Listing *listing, uint32_t index) {
    if (listing->program)
        return listing->program->variables.items[index];
    const Global *global = &listing->module->globals.items[index];
    return (Variable){declared_name(listing->module, global->declaration), global->type, global->space,
                      global->access == ACCESS_READ, .initializer = global->initializer};
}

static void print_value(Listing *listing, Value value) {
    uint32_t index = index_of(value);
    uint32_t room = MOST_LISTED_PARTS;
    if (!value) {
        print_word(listing, "_");
    } else if (is_constant(value)) {
        print_constant(listing, value, &room);
    } else if (tag_of(value) == VALUE_INSTRUCTION) {
        print_label(listing, "%", listing->names.items[index], index);
    } else if (tag_of(value) == VALUE_OVERRIDE) {
        print_label(listing, "$", listed_override_name(listing, index), index);
    } else {
        print_label(listing, "@", listed_global(listing, index).name, index);
        EXTEND_ZEROED(listing->context, listing->is_used, index + 1);
        listing->is_used.items[index] |= listing->program != NULL;
    }
}

static TypeId listed_type_of(const Listing *listing, Value value) {
    switch (tag_of(value)) {
    case VALUE_CONSTANT: return constant_at(listing->pool, value)->type;
    case VALUE_OVERRIDE: return listed_overrides(listing)->insts.items[index_of(value)].type;
    case VALUE_GLOBAL: return listed_global(listing, index_of(value)).type;
    default: return listing->insts[index_of(value)].type;
    }
}

// ---- Instructions ----

static void print_stage_variable(Listing *listing, const StageVariable *variable) {
    const Io *io = &variable->io;
    if (io->kind == IO_BUILTIN) {
        print_word(listing, " builtin(");
        print_name(listing, builtin_value_names[io->number]);
    } else {
        print_count(listing, io->kind == IO_COLOR ? " color(" : " location(", io->number);
    }
    print_word(listing, ")");
}

// What `extra` holds.
static void print_extra(Listing *listing, const Inst *inst) {
    switch ((ExtraKind)op_rows[inst->op].extra) {
    case EXTRA_PART: {
        TypeId whole = listed_type_of(listing, inst->operands[0]);
        print_word(listing, " .");
        if (kind_of(listing->pool, whole) == KIND_STRUCT)
            print_name(listing, member_at(listing->pool, whole, inst->part)->name);
        else
            print_count(listing, "", inst->part);
        break;
    }
    case EXTRA_SWIZZLE:
        print_word(listing, " .");
        for (uint32_t i = 0; i < width_of(inst->type); i++)
            print_name(listing, (Name){&"xyzwXYZW"[swizzle_component(inst->swizzle, i)], 1});
        break;
    case EXTRA_CALLEE:
        print_label(listing, " #",
                    function_name(listing->module,
                                  listing->program ? listing->program->routine_functions.items[inst->callee]
                                                   : inst->callee),
                    inst->callee);
        break;
    case EXTRA_STAGE_VARIABLE:
        print_stage_variable(listing, &listing->program->stage_variables.items[inst->stage_variable]);
        break;
    case EXTRA_IS_COLUMN_MAJOR:
        print_word(listing, inst->is_column_major ? " col_major" : " row_major");
        break;
    case EXTRA_SKIP_TARGET: print_count(listing, " to $", inst->skip_target); break;
    case EXTRA_APPLIED_OP:
        print_word(listing, " ");
        print_word(listing, op_name(inst->applied_op));
        break;
    default: break;
    }
}

static void print_operation(Listing *listing, const Inst *inst) {
    const Value *operands = operands_of(listing->code, inst);
    uint32_t count = inst->count;
    if (is_operator(inst->op)) {
        if (count == 2)
            print_value(listing, operands[0]);
        print_word(listing, count == 2 ? " " : "");
        print_word(listing, op_name(inst->op));
        print_word(listing, count == 2 ? " " : "");
        print_value(listing, operands[count - 1]);
        return;
    }
    print_word(listing, op_name(inst->op));
    print_extra(listing, inst);
    if (op_rows[inst->op].detail == DETAIL_IS_DEFAULT && inst->is_default)
        print_word(listing, " default");
    if (inst->op == OP_OVERRIDE && !listing->program) {
        operands = &listing->module->overrides.items[inst->override].initializer;
        count = 1;
    }
    while (count && !operands[count - 1])
        count--;
    for (uint32_t i = 0; i < count; i++) {
        print_word(listing, i ? ", " : " ");
        print_value(listing, operands[i]);
    }
}

// A checked step has the mode of its root, which `modes` carries along.
static PointerMode listed_mode(const Listing *listing, const Inst *inst, const PointerMode *modes) {
    if (!is_pointer_step(inst->op) || listing->program)
        return op_rows[inst->op].detail == DETAIL_MODE ? inst->mode : 0;
    Value base = operands_of(listing->code, inst)[0];
    if (tag_of(base) != VALUE_GLOBAL)
        return modes[index_of(base)];
    const Global *global = &listing->module->globals.items[index_of(base)];
    return pointer_mode(global->space, global->access);
}

// Those of `listing->insts` that `uses` has as live, or all if it is null.
static void print_code(Listing *listing, Range insts, ValueTag tag, const uint8_t *uses) {
    ARRAY(PointerMode) modes = {0};
    EXTEND_ZEROED(listing->context, modes, insts.end);
    uint32_t depth = tag == VALUE_INSTRUCTION;
    for (uint32_t at = insts.first; at < insts.end; at++) {
        const Inst *inst = &listing->insts[at];
        if (inst->op == OP_REMOVED || (uses && !(uses[at] & LIVE) && inst->op != OP_PARAMETER))
            continue;
        depth -= has_trait(inst->op, TRAIT_DIVIDES | TRAIT_ENDS);
        for (uint32_t i = 0; i < depth * LISTING_INDENT; i++)
            print_word(listing, " ");
        depth += has_trait(inst->op, TRAIT_OPENS | TRAIT_DIVIDES);
        bool is_unread_merge = uses && inst->op == OP_END_IF && !(uses[at] & READ);
        if (inst->type && op_rows[inst->op].result != RESULT_NONE && !is_unread_merge) {
            modes.items[at] = listed_mode(listing, inst, modes.items);
            print_value(listing, make_value(tag, at));
            print_type_with_mode(listing, inst->type, modes.items[at]);
            print_word(listing, " = ");
        }
        print_operation(listing, is_unread_merge ? &(Inst){.op = OP_END_IF} : inst);
        print_word(listing, "\n");
    }
    RELEASE_ARRAY(listing->context, modes);
}

// ---- Declarations ----

static void print_overrides(Listing *listing) {
    listing->code = listed_overrides(listing);
    listing->insts = listing->code->insts.items;
    print_code(listing, (Range){!listing->program, listing->code->insts.count}, VALUE_OVERRIDE, NULL);
}

static void print_global(Listing *listing, uint32_t index) {
    Variable variable = listed_global(listing, index);
    print_value(listing, make_value(VALUE_GLOBAL, index));
    print_type_with_mode(
        listing, variable.type,
        pointer_mode(variable.space, variable.is_read_only ? ACCESS_READ : ACCESS_READ_WRITE));
    print_word(listing, variable.initializer ? " = variable " : " = variable");
    if (variable.initializer)
        print_value(listing, variable.initializer);
    print_word(listing, "\n");
}

static void begin_listed_body(Listing *listing, const Code *code, Range insts, const char *keyword) {
    listing->code = code;
    listing->insts = code->insts.items + insts.first;
    listing->names.count = 0;
    EXTEND_ZEROED(listing->context, listing->names, insts.end - insts.first);
    print_word(listing, "\n");
    print_word(listing, keyword);
}

static void print_heading(Listing *listing, Name name, uint32_t index, TypeId result) {
    print_label(listing, " #", name, index);
    if (result)
        print_type_with_mode(listing, result, 0);
    print_word(listing, "\n");
}

static void print_function(Listing *listing, uint32_t index) {
    const Module *module = listing->module;
    const Function *function = &module->functions.items[index];
    begin_listed_body(listing, &module->code, function->insts, "fn");
    for (uint32_t i = function->named_values.end; i-- > function->named_values.first;)
        listing->names.items[module->named_values.items[i].inst] = module->named_values.items[i].name;
    for (uint32_t at = 1; at < listing->names.count; at++)
        if (op_rows[listing->insts[at].op].extra == EXTRA_LOCAL)
            listing->names.items[at] =
                module->locals.items[function->locals.first + listing->insts[at].local].name;
    print_heading(listing, function_name(module, index), index, function->result);
    print_code(listing, (Range){1, listing->names.count}, VALUE_INSTRUCTION, NULL);
}

static void turn_to(Listing *listing, ListingText *text, const Module *module, const Program *program) {
    listing->text = text;
    listing->module = module;
    listing->program = program;
    listing->pool = program ? &program->pool : &module->pool;
}

Listing *start_listing(Context *context) {
    Listing *listing = NEW_ZEROED(context, Listing, 1);
    listing->context = context;
    return listing;
}

void list_module(Listing *listing, const Module *module) {
    turn_to(listing, &listing->head, module, NULL);
    print_word(listing, "// checked\n");
    print_overrides(listing);
    for (uint32_t i = 0; i < module->globals.count; i++)
        print_global(listing, i);
    for (uint32_t i = 0; i < module->functions.count; i++)
        print_function(listing, i);
}

void list_routine(Listing *listing, const Program *program, const Routine *routine) {
    turn_to(listing, &listing->routines, program->module, program);
    begin_listed_body(listing, &routine->code, (Range){0, routine->code.insts.count},
                      routine->entry ? stage_name(routine->entry->source->stage) : "fn");
    for (uint32_t i = 0; i < routine->names.count; i++)
        listing->names.items[routine->names.items[i].inst] = routine->names.items[i].name;
    print_heading(listing, routine->name, routine->index, routine->result);
    print_code(listing, (Range){1, listing->names.count}, VALUE_INSTRUCTION, routine->uses.items);
}

void list_program(Listing *listing, const Program *program) {
    turn_to(listing, &listing->head, program->module, program);
    print_word(listing, listing->head.count ? "\n// lowered\n" : "// lowered\n");
    print_overrides(listing);
    for (uint32_t i = 0; i < listing->is_used.count; i++)
        if (listing->is_used.items[i])
            print_global(listing, i);
}

const char *finish_listing(const Listing *listing, Context *keeper, size_t *length) {
    *length = (size_t)listing->head.count + listing->routines.count;
    char *text = allocate(keeper, *length + 1);
    if (listing->head.count)
        memcpy(text, listing->head.items, listing->head.count);
    if (listing->routines.count)
        memcpy(text + listing->head.count, listing->routines.items, listing->routines.count);
    text[*length] = '\0';
    return text;
}
