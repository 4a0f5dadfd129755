// Statements. It walks the plan's list of them, and finds `for`, `while` and `else if` again in the markers.
// A "place" is an index in that list.

#include "base/lines.h"
#include "text/declarations.h"
#include "text/expressions.h"
#include "text/refusals.h"

// Only WGSL has a continuing block. Elsewhere, one that cannot stand in the head of a `for` is written at the
// end of the body, and again before each `continue`.
typedef struct OpenLoop {
    const struct OpenLoop *outer;
    uint32_t continuing; // the places of its markers
    uint32_t end;
    bool updates_in_head;
} OpenLoop;

static void say_statements(Scribe *scribe, uint32_t first, uint32_t end);

static const Inst *statement_at(const Scribe *scribe, uint32_t place) {
    return &scribe->insts[place < scribe->plan.statements.count ? scribe->plan.statements.items[place] : 0];
}

static Part *part_at(const Scribe *scribe, const Inst *inst) {
    return &scribe->plan.parts.items[inst - scribe->insts];
}

static uint32_t next_marker_place(const Scribe *scribe, uint32_t place) {
    return scribe->plan.parts.items[statement_at(scribe, place)->next_marker].place;
}

static bool is_terminator(const Inst *inst) {
    return family_of(inst->op) == FAMILY_TERMINATOR;
}

static void say_file_name(Scribe *scribe, const char *name) {
    say(scribe, " \"");
    for (; *name; name++) // nothing that could end the string or the line, or make a trigraph
        say_char(scribe, (char)(*name == '\\'                                                ? '/'
                                : *name < ' ' || *name > '~' || *name == '"' || *name == '?' ? '_'
                                                                                             : *name));
    say_char(scribe, '"');
}

static NOINLINE void say_source_line(Scribe *scribe, const Inst *inst) {
    while (inst > scribe->insts && inst->op != OP_LINE) {
        spend_work(scribe->context, 1, "finding its lines");
        inst--;
    }
    if (inst->op != OP_LINE)
        return;
    const Source *source = &scribe->program->module->source;
    SourceLine line = line_around(source, &scribe->line_starts, inst->source_offset);
    say(scribe, "#line ");
    say_number(scribe, line.number);
    bool has_several_files = count_files(source) + source->line_map_count > 1;
    if (scribe->named_file != line.file_name && (scribe->language.names_file_in_lines || has_several_files)) {
        if (!scribe->language.names_file_in_lines) { // GLSL numbers its files
            say_char(scribe, ' ');
            say_number(scribe, line.file);
            say(scribe, " //");
        }
        say_file_name(scribe, line.file_name);
    }
    scribe->named_file = line.file_name;
    say_char(scribe, '\n');
}

static void begin_statement(Scribe *scribe, const Inst *inst) {
    if (UNLIKELY(scribe->line_starts.count))
        say_source_line(scribe, inst);
    begin_line(scribe);
}

static void open_block(Scribe *scribe) {
    say(scribe, " {\n");
    if (UNLIKELY(++scribe->indent == scribe->language.deepest_blocks))
        refuse_routine(scribe, "a function whose blocks nest so deeply");
    open_name_scope(scribe);
}

// Up to the brace.
static void close_block(Scribe *scribe) {
    close_name_scope(scribe);
    scribe->indent--;
    begin_line(scribe);
    say_char(scribe, '}');
}

static void say_condition(Scribe *scribe, const char *keyword, Value condition, bool is_negated) {
    bool has_brackets = !scribe->language.has_wgsl_grammar;
    say(scribe, keyword);
    if (has_brackets)
        say_char(scribe, '(');
    (is_negated ? say_negation : say_value)(scribe, condition, BINDS_AS_ARGUMENT);
    if (has_brackets)
        say_char(scribe, ')');
}

// ---- Simple statements ----

Name name_local(Scribe *scribe, const Inst *inst) {
    Part *part = part_at(scribe, inst);
    part->name = claim_local(
        scribe, part->source_name ? scribe->routine->names.items[part->source_name - 1].name : (Name){0});
    return local_name(scribe, part->name);
}

static void say_declaration(Scribe *scribe, const Inst *inst, Name name) {
    if (scribe->language.say_declaration) {
        scribe->language.say_declaration(scribe, inst, name);
        return;
    }
    say_declarator(scribe, inst->type, name);
    bool is_branch_result = inst->op == OP_END_IF && !(part_at(scribe, inst)->roles & IS_SHORT_CIRCUIT);
    if (is_branch_result ? !initial_result(inst) : kind_of(scribe->pool, inst->type) == KIND_RAY_QUERY)
        return;
    say(scribe, " = ");
    if (is_branch_result)
        say_initializer(scribe, initial_result(inst));
    else if (inst->op == OP_VARIABLE || inst->op == OP_LET)
        say_initializer(scribe, inst->count ? inst->operands[0] : zero_constant(scribe->pool, inst->type));
    else if (inst->op == OP_CONSTRUCT && is_aggregate(scribe->pool, inst->type))
        say_aggregate(scribe, inst->type, operands_in(scribe, inst), true);
    else
        say_expression(scribe, inst, BINDS_AS_ARGUMENT);
}

static void say_assignment(Scribe *scribe, const Inst *store) {
    Value value = store->operands[1];
    say_value(scribe, store->operands[0],
              scribe->language.has_wgsl_grammar ? BINDS_AS_UNARY : BINDS_AS_POSTFIX);
    if (part_at(scribe, store)->roles & IS_COMPOUND) {
        const Inst *operation = inst_of(scribe, value);
        value = right_side(scribe, operation);
        if ((operation->op == OP_ADD || operation->op == OP_SUBTRACT) && is_scalar(operation->type) &&
            has_components_among(operation->type, INTEGERS) && is_constant(value) &&
            integer_of(scribe->pool, value) == 1) {
            say(scribe, operation->op == OP_ADD ? "++" : "--");
            return;
        }
        say_char(scribe, ' ');
        say(scribe, op_name(operation->op));
        say(scribe, "= ");
    } else {
        say(scribe, " = ");
    }
    say_value(scribe, value, BINDS_AS_ARGUMENT);
}

// One that declares nothing, without its semicolon.
static void say_action(Scribe *scribe, const Inst *inst) {
    if (inst->op != OP_STORE)
        say_expression(scribe, inst, BINDS_AS_ARGUMENT);
    else if (!scribe->language.say_instruction(scribe, inst, BINDS_AS_ARGUMENT))
        say_assignment(scribe, inst);
}

static bool is_for_hooks(const Inst *inst) {
    return !is_evaluable(inst->op) && inst->op != OP_VARIABLE && inst->op != OP_LET && inst->op != OP_CALL &&
           inst->op != OP_END_IF;
}

static bool is_zeroed_array(const Scribe *scribe, const Inst *inst) {
    return inst->op == OP_VARIABLE && has_flags(scribe->pool, inst->type, HAS_ARRAY) &&
           (!inst->count || (is_constant(inst->operands[0]) && is_zero(scribe->pool, inst->operands[0])));
}

static void say_simple_statement(Scribe *scribe, const Inst *inst) {
    Name name = part_at(scribe, inst)->roles & HAS_RESULT ? name_local(scribe, inst) : (Name){0};
    if (UNLIKELY(scribe->line_starts.count))
        say_source_line(scribe, inst);
    if (scribe->language.say_statement && is_for_hooks(inst) &&
        scribe->language.say_statement(scribe, inst, name))
        return;
    if (scribe->language.declare_zeroed && is_zeroed_array(scribe, inst) &&
        scribe->language.declare_zeroed(scribe, inst->type, name))
        return;
    begin_line(scribe);
    if (name.length)
        say_declaration(scribe, inst, name);
    else
        say_action(scribe, inst);
    say(scribe, ";\n");
}

// ---- Branches ----

// Of one branch of an `if` that has a result; NO_VALUE if it has none, or if its declaration had it.
static Value result_to_assign(const Scribe *scribe, const Inst *end, uint32_t branch) {
    if (!(part_at(scribe, end)->roles & HAS_RESULT))
        return NO_VALUE;
    return branch == !is_constant(end->operands[0]) && is_constant(end->operands[branch])
               ? NO_VALUE
               : end->operands[branch];
}

Value initial_result(const Inst *end) {
    Value initial = end->operands[!is_constant(end->operands[0])];
    return is_constant(initial) ? initial : NO_VALUE;
}

static void declare_branch_result(Scribe *scribe, const Inst *end) {
    begin_line(scribe);
    say_declaration(scribe, end, name_local(scribe, end));
    say(scribe, ";\n");
}

static void say_branch(Scribe *scribe, uint32_t first, uint32_t end, const Inst *last_marker, Value result) {
    open_block(scribe);
    say_statements(scribe, first, end);
    if (result) {
        begin_line(scribe);
        say_local(scribe, part_at(scribe, last_marker)->name);
        say(scribe, " = ");
        say_value(scribe, result, BINDS_AS_ARGUMENT);
        say(scribe, ";\n");
    }
    close_block(scribe);
}

static bool is_lone_if(const Scribe *scribe, uint32_t first, uint32_t end) {
    return statement_at(scribe, first)->op == OP_IF &&
           next_marker_place(scribe, next_marker_place(scribe, first)) == end - 1 &&
           !(part_at(scribe, statement_at(scribe, end - 1))->roles & HAS_RESULT);
}

// The place of the `if` that is written as this one's `else if`, or 0.
static uint32_t next_link(const Scribe *scribe, uint32_t place) {
    uint32_t divider = next_marker_place(scribe, place);
    uint32_t end = next_marker_place(scribe, divider);
    const Inst *last_marker = statement_at(scribe, end);
    return is_lone_if(scribe, divider + 1, end) && !result_to_assign(scribe, last_marker, 1) &&
                   (divider > place + 1 || result_to_assign(scribe, last_marker, 0))
               ? divider + 1
               : 0;
}

// FXC counts each `else if` as a level. So a long chain is cut: its last `else` sets a flag, and the rest is
// a new chain that depends on it.
typedef struct ChainCut {
    uint32_t place; // of the first `if` after it, or 0 for no cut
    uint32_t flag;
} ChainCut;

static NOINLINE ChainCut prepare_cut(Scribe *scribe, uint32_t place) {
    uint32_t links = 0;
    while (links < scribe->language.longest_chain && (place = next_link(scribe, place)) != 0)
        links++;
    if (!links || !place)
        return (ChainCut){0};
    ChainCut cut = {place, claim_local(scribe, (Name){0})};
    scribe->has_cut_chain = true;
    begin_line(scribe);
    say(scribe, "bool ");
    say_local(scribe, cut.flag);
    say(scribe, " = false;\n");
    return cut;
}

// Returns the next.
static NOINLINE ChainCut say_cut(Scribe *scribe, ChainCut cut) {
    say(scribe, "{ ");
    say_local(scribe, cut.flag);
    say(scribe, " = true; }\n");
    ChainCut next = prepare_cut(scribe, cut.place);
    begin_statement(scribe, statement_at(scribe, cut.place));
    say(scribe, "if (");
    say_local(scribe, cut.flag);
    say(scribe, ") ");
    return next;
}

// Returns the place of its end.
static uint32_t say_if(Scribe *scribe, uint32_t place) {
    uint32_t last = next_marker_place(scribe, next_marker_place(scribe, place));
    if (part_at(scribe, statement_at(scribe, last))->roles & HAS_RESULT)
        declare_branch_result(scribe, statement_at(scribe, last));
    ChainCut cut = scribe->language.longest_chain ? prepare_cut(scribe, place) : (ChainCut){0};
    begin_statement(scribe, statement_at(scribe, place));
    for (;;) {
        uint32_t divider = next_marker_place(scribe, place);
        uint32_t end = next_marker_place(scribe, divider);
        const Inst *last_marker = statement_at(scribe, end);
        Value results[] = {result_to_assign(scribe, last_marker, 0),
                           result_to_assign(scribe, last_marker, 1)};
        bool has_second = end > divider + 1 || results[1];
        bool has_first = divider > place + 1 || results[0] || !has_second;
        say_condition(scribe, "if ", statement_at(scribe, place)->operands[0], !has_first);
        if (has_first)
            say_branch(scribe, place + 1, divider, last_marker, results[0]);
        if (has_second && (place = next_link(scribe, place)) != 0) {
            say(scribe, " else ");
            if (UNLIKELY(place == cut.place))
                cut = say_cut(scribe, cut);
            continue;
        }
        if (has_first && has_second)
            say(scribe, " else");
        if (has_second)
            say_branch(scribe, divider + 1, end, last_marker, results[1]);
        say_char(scribe, '\n');
        return last;
    }
}

static void say_clause(Scribe *scribe, uint32_t place, uint32_t end) {
    const Inst *clause = statement_at(scribe, place);
    bool is_wgsl = scribe->language.has_wgsl_grammar;
    begin_line(scribe);
    for (uint32_t i = 0; i < clause->count && !clause->is_default; i++) {
        say(scribe, !i ? "case " : is_wgsl ? ", " : ": case ");
        say_constant(scribe, operands_in(scribe, clause)[i], BINDS_AS_ARGUMENT);
    }
    say(scribe, clause->is_default ? "default:" : ":");
    open_block(scribe);
    say_statements(scribe, place + 1, end);
    if (!is_wgsl && !is_terminator(statement_at(scribe, end - 1)))
        say_line(scribe, "break;");
    close_block(scribe);
    say_char(scribe, '\n');
}

static uint32_t say_switch(Scribe *scribe, uint32_t place) {
    begin_statement(scribe, statement_at(scribe, place));
    say_condition(scribe, "switch ", statement_at(scribe, place)->operands[0], false);
    open_block(scribe);
    for (place++; statement_at(scribe, place)->op == OP_CASE; place = next_marker_place(scribe, place))
        say_clause(scribe, place, next_marker_place(scribe, place));
    close_block(scribe);
    say_char(scribe, '\n');
    return place;
}

// ---- Loops ----

enum { TEST_LENGTH = 4 };

// Whether `if c { break; }` or `if c {} else { break; }` stands here.
static bool is_exit_test(const Scribe *scribe, uint32_t place) {
    return statement_at(scribe, place)->op == OP_IF && statement_at(scribe, place + 3)->op == OP_END_IF &&
           next_marker_place(scribe, next_marker_place(scribe, place)) == place + 3 &&
           (statement_at(scribe, place + 1)->op == OP_BREAK ||
            statement_at(scribe, place + 2)->op == OP_BREAK);
}

// WebGL2 has no comma operator for what is void or holds an array.
static bool can_be_listed(const Scribe *scribe, const Inst *update) {
    return update->op == OP_STORE && !is_aggregate(scribe->pool, type_in(scribe, update->operands[1]));
}

// It must be one call or a few assignments, and use nothing of the body's.
static bool can_update_in_head(Scribe *scribe, uint32_t start, uint32_t continuing) {
    uint32_t most_updates = scribe->language.has_wgsl_grammar ? 1 : 3;
    const Inst *first = statement_at(scribe, continuing);
    uint32_t end = next_marker_place(scribe, continuing);
    if (end == continuing + 1 || end > continuing + 1 + most_updates || statement_at(scribe, end)->count)
        return false;
    for (uint32_t place = continuing + 1; place < end; place++) {
        const Inst *inst = statement_at(scribe, place);
        if ((inst->op != OP_STORE && inst->op != OP_CALL) || part_at(scribe, inst)->roles & HAS_RESULT ||
            (end > continuing + 2 && !can_be_listed(scribe, inst)) ||
            (inst->op == OP_STORE && scribe->language.demands &&
             scribe->language.demands(scribe, inst) & DEMANDS_STATEMENT))
            return false;
        // WebGL allows no array, and nothing void, beside a comma.
        if (end > continuing + 2 &&
            (inst->op == OP_CALL || has_flags(scribe->pool, type_in(scribe, inst->operands[0]), HAS_ARRAY)))
            return false;
    }
    for (const Inst *inst = first + 1; inst < statement_at(scribe, end); inst++) {
        for (uint32_t i = 0; i < inst->count && scribe->routine->uses.items[inst - scribe->insts]; i++) {
            Value operand = operands_in(scribe, inst)[i];
            const Inst *used =
                inst_of(scribe, is_inline_op(scribe, operand, OP_LOAD) ? inst_of(scribe, operand)->operands[0]
                                                                       : operand);
            if (used > statement_at(scribe, start) && used < first)
                return false;
        }
    }
    return true;
}

static void say_continuing(Scribe *scribe) {
    const OpenLoop *loop = scribe->loop;
    if (loop->updates_in_head || scribe->language.has_wgsl_grammar)
        return;
    const Inst *end = statement_at(scribe, loop->end);
    spend_work(scribe->context, 8 * (uint64_t)(end - statement_at(scribe, loop->continuing)),
               "repeating its continuing blocks");
    say_statements(scribe, loop->continuing + 1, loop->end);
    if (!end->count)
        return;
    begin_line(scribe);
    say_condition(scribe, "if ", end->operands[0], false);
    open_block(scribe);
    say_line(scribe, "break;");
    close_block(scribe);
    say_char(scribe, '\n');
}

static void say_continuing_block(Scribe *scribe, const OpenLoop *loop) {
    const Inst *end = statement_at(scribe, loop->end);
    begin_line(scribe);
    say(scribe, "continuing");
    open_block(scribe);
    say_statements(scribe, loop->continuing + 1, loop->end);
    if (end->count) {
        begin_line(scribe);
        say_condition(scribe, "break if ", end->operands[0], false);
        say(scribe, ";\n");
    }
    close_block(scribe);
    say_char(scribe, '\n');
}

// Two `if`s, since not every && leaves its right side out.
static void say_pass_count(Scribe *scribe, const Inst *inst) {
    begin_line(scribe);
    say_template(scribe, inst, "if (--#0.x == 0u) if (--#0.y == 0u) break;\n");
}

static void say_loop_head(Scribe *scribe, const OpenLoop *loop, const Inst *counter, const Inst *test) {
    bool is_negated = test && statement_at(scribe, part_at(scribe, test)->place + 1)->op == OP_BREAK;
    if (scribe->language.has_wgsl_grammar && !loop->updates_in_head) {
        if (test)
            say_condition(scribe, "while ", test->operands[0], is_negated);
        else
            say(scribe, "loop");
        return;
    }
    if (scribe->language.loop_prefix)
        say(scribe, scribe->language.loop_prefix);
    say(scribe, loop->updates_in_head ? "for (" : "while (");
    if (counter)
        say_declaration(scribe, counter, name_local(scribe, counter));
    if (loop->updates_in_head)
        say(scribe, test ? "; " : ";");
    if (test)
        (is_negated ? say_negation : say_value)(scribe, test->operands[0], BINDS_AS_ARGUMENT);
    else if (!loop->updates_in_head)
        say(scribe, "true");
    for (uint32_t place = loop->continuing + 1; loop->updates_in_head && place < loop->end; place++) {
        say(scribe, place == loop->continuing + 1 ? "; " : ", ");
        say_action(scribe, statement_at(scribe, place));
    }
    say_char(scribe, ')');
}

// `counter` is a variable to declare in its head, or null. Returns the place of its end.
static uint32_t say_loop(Scribe *scribe, uint32_t place, const Inst *counter) {
    uint32_t continuing = next_marker_place(scribe, place);
    OpenLoop loop = {scribe->loop, continuing, next_marker_place(scribe, continuing),
                     can_update_in_head(scribe, place, continuing)};
    uint32_t body = place + 1;
    const Inst *pass_count =
        statement_at(scribe, body)->op == OP_COUNT_PASS ? statement_at(scribe, body++) : NULL;
    bool has_block = scribe->language.has_wgsl_grammar && !loop.updates_in_head &&
                     (loop.end > continuing + 1 || statement_at(scribe, loop.end)->count);
    const Inst *test = !has_block && is_exit_test(scribe, body) ? statement_at(scribe, body) : NULL;
    bool has_scope = !scribe->language.leaks_loop_variables;
    if (has_scope)
        open_name_scope(scribe);
    begin_statement(scribe, statement_at(scribe, place));
    say_loop_head(scribe, &loop, counter, test);
    open_block(scribe);
    scribe->loop = &loop;
    if (pass_count)
        say_pass_count(scribe, pass_count);
    say_statements(scribe, body + (test ? TEST_LENGTH : 0), continuing);
    if (has_block)
        say_continuing_block(scribe, &loop);
    else if (!is_terminator(statement_at(scribe, continuing - 1)))
        say_continuing(scribe);
    scribe->loop = loop.outer;
    close_block(scribe);
    say_char(scribe, '\n');
    if (has_scope)
        close_name_scope(scribe);
    return loop.end;
}

// The place of the `for` whose head can declare this variable, or 0. The loop's guard may stand between them.
static uint32_t loop_of_counter(Scribe *scribe, uint32_t place) {
    const Inst *variable = statement_at(scribe, place);
    const Inst *next = statement_at(scribe, place + 1);
    const Inst *pass_count = statement_at(scribe, place + 3);
    uint32_t start =
        place + 1 + (pass_count->op == OP_COUNT_PASS && inst_of(scribe, pass_count->operands[0]) == next);
    if (statement_at(scribe, start)->op != OP_LOOP || !is_scalar_or_vector(variable->type))
        return 0;
    pass_count = statement_at(scribe, start + 1);
    uint32_t continuing = next_marker_place(scribe, start);
    bool is_guard = pass_count->op == OP_COUNT_PASS && inst_of(scribe, pass_count->operands[0]) == variable;
    return !is_guard && part_at(scribe, variable)->horizon <= statement_at(scribe, continuing)->next_marker &&
                   can_update_in_head(scribe, start, continuing)
               ? start
               : 0;
}

// ---- Leaving ----

static void say_return(Scribe *scribe, const Inst *inst, bool is_last) {
    const Routine *routine = scribe->routine;
    const char *special = routine->entry ? scribe->language.entry_return : NULL;
    if (is_last && !routine->result && !special)
        return;
    begin_statement(scribe, inst);
    say(scribe, special ? special : routine->result ? "return " : "return;");
    if (routine->result) {
        say_value(scribe, inst->count ? inst->operands[0] : zero_constant(scribe->pool, routine->result),
                  BINDS_AS_ARGUMENT);
        say_char(scribe, ';');
    }
    say_char(scribe, '\n');
}

// Whether any compiler can see that the statement before this place returns.
static bool always_returns(const Scribe *scribe, uint32_t first, uint32_t end) {
    if (first == end || statement_at(scribe, end - 1)->op != OP_END_IF)
        return first < end && statement_at(scribe, end - 1)->op == OP_RETURN;
    uint32_t start = first;
    for (uint32_t next = first; next < end; next++) {
        spend_work(scribe->context, 1, "finding its returns");
        start = next;
        while (family_of(statement_at(scribe, next)->op) == FAMILY_MARKER &&
               !ends_construct(statement_at(scribe, next)->op))
            next = next_marker_place(scribe, next);
    }
    if (statement_at(scribe, start)->op != OP_IF)
        return false;
    uint32_t divider = next_marker_place(scribe, start);
    return always_returns(scribe, start + 1, divider) && always_returns(scribe, divider + 1, end - 1);
}

// ---- Any statement ----

// Returns the place of the last that it has written.
static uint32_t say_statement_at(Scribe *scribe, uint32_t place) {
    const Inst *inst = statement_at(scribe, place);
    switch (inst->op) {
    case OP_IF: return say_if(scribe, place);
    case OP_SWITCH: return say_switch(scribe, place);
    case OP_LOOP: return say_loop(scribe, place, NULL);
    case OP_BREAK: say_line(scribe, "break;"); break;
    case OP_CONTINUE:
        open_name_scope(scribe);
        say_continuing(scribe);
        close_name_scope(scribe);
        say_line(scribe, "continue;");
        break;
    case OP_UNREACHABLE:
        if (scribe->has_cut_chain || !always_returns(scribe, 0, place))
            say_return(scribe, inst, true);
        break;
    case OP_RETURN: say_return(scribe, inst, place + 1 == scribe->plan.statements.count); break;
    case OP_VARIABLE: {
        uint32_t start = loop_of_counter(scribe, place);
        if (start != place + 1)
            say_simple_statement(scribe, start ? statement_at(scribe, place + 1) : inst);
        return start ? say_loop(scribe, start, inst) : place;
    }
    default: say_simple_statement(scribe, inst);
    }
    return place;
}

static void say_statements(Scribe *scribe, uint32_t first, uint32_t end) {
    for (uint32_t place = first; place < end; place++)
        place = say_statement_at(scribe, place);
}

static void say_signature(Scribe *scribe) {
    const Routine *routine = scribe->routine;
    (scribe->language.say_result_type ? scribe->language.say_result_type : say_type)(scribe, routine->result);
    say_char(scribe, ' ');
    say_name(scribe, routine_name(scribe, routine->index));
    say_char(scribe, '(');
    for (uint32_t at = 1; at <= routine->parameter_count; at++) {
        const Inst *parameter = &scribe->insts[at];
        if (at > 1)
            say(scribe, ", ");
        if (is_pointer_mode(parameter->mode))
            scribe->language.say_pointer_parameter(scribe, parameter, name_local(scribe, parameter));
        else
            say_declarator(scribe, parameter->type, name_local(scribe, parameter));
    }
    say(scribe, ") {\n");
}

void say_routine(Scribe *scribe) {
    start_local_names(scribe);
    open_name_scope(scribe);
    scribe->named_file = NULL;
    scribe->has_cut_chain = false;
    begin_line(scribe);
    scribe->indent++;
    if (scribe->routine->entry)
        scribe->language.begin_entry(scribe);
    else
        (scribe->language.say_signature ? scribe->language.say_signature : say_signature)(scribe);
    say_statements(scribe, 0, scribe->plan.statements.count);
    close_block(scribe);
    say(scribe, "\n\n");
}
