// Writes a program as WGSL. Every operator gets parentheses.

#include <stdio.h>
#include <stdlib.h>

#include "../run/support.h"
#include "program.h"

static const char *const space_names[] = {"function", "private", "workgroup", "storage", "uniform"};

static void print_expression(FILE *out, const Expression *expression);
static void print_block(FILE *out, const Block *block, int depth);

static void print_literal(FILE *out, Scalar scalar, Cell cell) {
    switch (scalar) {
    case U32: fprintf(out, cell.u > 9999 ? "%#xu" : "%uu", cell.u); break;
    case I32: fprintf(out, cell.i < 0 ? "i32(%d)" : "%di", cell.i); break;
    case F32: fprintf(out, cell.f < 0 ? "(%gf)" : "%gf", cell.f); break;
    case BOOL: fputs(cell.u ? "true" : "false", out); break;
    }
}

static void print_address(FILE *out, const Expression *place) {
    if (place->kind == NAME && place->variable->kind == POINTER) {
        fputs(place->variable->name, out);
        return;
    }
    fputc('&', out);
    print_expression(out, place);
}

static void print_arguments(FILE *out, const Expression *expression) {
    fputc('(', out);
    for (uint32_t i = 0; i < expression->operand_count; i++) {
        fputs(i ? ", " : "", out);
        if (expression->function && expression->function->parameters[i]->kind == POINTER)
            print_address(out, expression->operands[i]);
        else
            print_expression(out, expression->operands[i]);
    }
    fputc(')', out);
}

static void print_operation(FILE *out, const Expression *expression) {
    Operation operation = expression->operation;
    const char *spelling = operation_rules[operation].spelling;
    if ((int)operation > LAST_PREFIX && operation != PRODUCT) {
        fputs(*spelling ? spelling : expression->type->name, out);
        if (operation == BITCAST)
            fprintf(out, "<%s>", expression->type->name);
        print_arguments(out, expression);
        return;
    }
    fputc('(', out);
    if (expression->operand_count == 2)
        print_expression(out, expression->operands[0]);
    fprintf(out, expression->operand_count == 2 ? " %s " : "%s", spelling);
    print_expression(out, expression->operands[expression->operand_count - 1]);
    fputc(')', out);
}

static void print_access(FILE *out, const Expression *access) {
    print_expression(out, access->operands[0]);
    if (access->kind == INDEX) {
        fputc('[', out);
        print_expression(out, access->operands[1]);
        fputc(']', out);
    } else if (access->operands[0]->type->shape == STRUCT) {
        fprintf(out, ".m%u", access->picks[0]);
    } else {
        fputc('.', out);
        for (uint32_t i = 0; i < access->type->count; i++)
            fputc("xyzw"[access->picks[i]], out);
    }
}

static void print_expression(FILE *out, const Expression *expression) {
    switch (expression->kind) {
    case LITERAL: print_literal(out, expression->type->scalar, expression->literal); break;
    case NAME:
        fprintf(out, expression->variable->kind == POINTER ? "(*%s)" : "%s", expression->variable->name);
        break;
    case APPLY: print_operation(out, expression); break;
    case CALL:
        fputs(expression->function->name, out);
        print_arguments(out, expression);
        break;
    case ARRAY_LENGTH: fprintf(out, "arrayLength(&%s)", expression->operands[0]->variable->name); break;
    default: print_access(out, expression);
    }
}

static void print_declaration(FILE *out, const Variable *variable) {
    static const char *const keywords[] = {"const", "override", "let", "var", "let"};
    fputs(keywords[variable->kind], out);
    if (variable->global_bit)
        fprintf(out, "<%s%s>", space_names[variable->space],
                variable->space == STORAGE && variable->is_writable ? ", read_write" : "");
    fprintf(out, " %s", variable->name);
    if (!variable->initializer) {
        fprintf(out, ": %s", variable->type->name);
        return;
    }
    fputs(" = ", out);
    if (variable->kind == POINTER)
        print_address(out, variable->initializer);
    else
        print_expression(out, variable->initializer);
}

// The statements that end with a semicolon, without it.
static void print_simple_statement(FILE *out, const Statement *statement) {
    if (statement->target)
        print_expression(out, statement->target);
    const char *spelling = operation_rules[statement->operation].spelling;
    switch (statement->kind) {
    case DECLARE: print_declaration(out, statement->variable); break;
    case ASSIGN: fputs(" = ", out); break;
    case UPDATE:
        if (statement->value)
            fprintf(out, " %s= ", spelling);
        else
            fprintf(out, "%s%s", spelling, spelling);
        break;
    case EVALUATE: fputs(statement->value->kind == CALL ? "" : "_ = ", out); break;
    case BREAK: fputs("break", out); break;
    case CONTINUE: fputs("continue", out); break;
    default: fputs(statement->value ? "return " : "return", out);
    }
    if (statement->value)
        print_expression(out, statement->value);
}

static void start_line(FILE *out, int depth) {
    fprintf(out, "\n%*s", 4 * depth, "");
}

static void print_statement(FILE *out, const Statement *statement, int depth);

static void print_statements(FILE *out, const Block *block, int depth) {
    for (const Statement *statement = block->first; statement; statement = statement->next) {
        start_line(out, depth);
        print_statement(out, statement, depth);
    }
}

static void close_block(FILE *out, int depth) {
    start_line(out, depth);
    fputc('}', out);
}

static void print_block(FILE *out, const Block *block, int depth) {
    fputs(" {", out);
    print_statements(out, block, depth + 1);
    close_block(out, depth);
}

static void print_loop(FILE *out, const Statement *loop, int depth) {
    fputs("loop {", out);
    print_statements(out, &loop->body, depth + 1);
    if (loop->other.first || loop->value) {
        start_line(out, depth + 1);
        fputs("continuing {", out);
        print_statements(out, &loop->other, depth + 2);
        if (loop->value) {
            start_line(out, depth + 2);
            fputs("break if ", out);
            print_expression(out, loop->value);
            fputc(';', out);
        }
        close_block(out, depth + 1);
    }
    close_block(out, depth);
}

static void print_else(FILE *out, const Block *block, int depth) {
    if (!block->first)
        return;
    bool is_chained = block->first->kind == IF && !block->first->next;
    fputs(is_chained ? " else " : " else", out);
    if (is_chained)
        print_statement(out, block->first, depth);
    else
        print_block(out, block, depth);
}

static void print_clause_head(FILE *out, const Statement *clause) {
    fputs(clause->selector_count ? "case " : "", out);
    for (size_t i = 0; i < clause->selector_count; i++) {
        print_expression(out, clause->selectors[i]);
        fputs(i + 1 < clause->selector_count || clause->is_default ? ", " : "", out);
    }
    fputs(clause->is_default ? "default" : "", out);
}

static void print_for_head(FILE *out, const Statement *loop) {
    fputs("for (", out);
    if (loop->variable)
        print_declaration(out, loop->variable);
    fputs("; ", out);
    print_expression(out, loop->value);
    fputs("; ", out);
    if (loop->other.first)
        print_simple_statement(out, loop->other.first);
    fputc(')', out);
}

static void print_statement(FILE *out, const Statement *statement, int depth) {
    static const char *const keywords[] = {[IF] = "if ", [SWITCH] = "switch ", [WHILE] = "while "};
    switch (statement->kind) {
    case LOOP: print_loop(out, statement, depth); return;
    case COMPOUND: break;
    case CLAUSE: print_clause_head(out, statement); break;
    case FOR: print_for_head(out, statement); break;
    case IF:
    case SWITCH:
    case WHILE:
        fputs(keywords[statement->kind], out);
        print_expression(out, statement->value);
        break;
    default:
        print_simple_statement(out, statement);
        fputc(';', out);
        return;
    }
    print_block(out, &statement->body, depth);
    if (statement->kind == IF)
        print_else(out, &statement->other, depth);
}

static void print_function(FILE *out, const Function *function) {
    fprintf(out, "fn %s(", function->name);
    for (size_t i = 0; i < function->parameter_count; i++) {
        const Variable *parameter = function->parameters[i];
        fprintf(out, "%s%s: ", i ? ", " : "", parameter->name);
        if (parameter->kind == POINTER)
            fprintf(out, "ptr<%s, %s%s>", space_names[parameter->space], parameter->type->name,
                    parameter->space == STORAGE ? ", read_write" : "");
        else
            fputs(parameter->type->name, out);
    }
    fputc(')', out);
    if (function->result)
        fprintf(out, " -> %s", function->result->name);
    print_block(out, &function->body, 0);
    fputc('\n', out);
}

// Lavapipe runs loops in its unused vector lanes too, where buffers read as zero, and Mesa 22.3 then spends
// its limit on passes there. A test of the invocation shuts those lanes out.
static void print_entry_point(FILE *out, const Function *function) {
    fputs("@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) invocation: u32) {\n"
          "    if invocation != 0 { return; }",
          out);
    print_statements(out, &function->body, 1);
    fputs("\n}\n", out);
}

static void print_global(FILE *out, const Variable *global, size_t index) {
    if (global->kind == OVERRIDE)
        fprintf(out, "@id(%zu) ", index);
    else if (global->input)
        fprintf(out, "@group(0) @binding(%zu) ", index);
    print_declaration(out, global);
    fputs(global->input ? "; // given" : ";", out);
    for (uint32_t i = 0; global->input && i < global->type->cells; i++) {
        fputc(' ', out);
        print_literal(out, cell_layout(global->type, i).scalar, global->input->cells[i]);
    }
    fputc('\n', out);
}

const char *print_program(const Program *program) {
    char *buffer;
    size_t size;
    FILE *out = open_memstream(&buffer, &size);
    if (!out)
        fatal("out of memory");
    for (size_t i = 0; i < program->struct_count; i++) {
        const Type *type = program->structs[i];
        fprintf(out, "struct %s {", type->name);
        for (uint32_t j = 0; j < type->count; j++)
            fprintf(out, " m%u: %s,", j, type->members[j]->name);
        fputs(" }\n", out);
    }
    for (size_t i = 0; i < program->global_count; i++)
        print_global(out, program->globals[i], i);
    for (size_t i = 0; i < program->function_count; i++) {
        fputc('\n', out);
        (i + 1 == program->function_count ? print_entry_point : print_function)(out, program->functions[i]);
    }
    fclose(out);
    const char *text = scratch_text("%s", buffer);
    free(buffer);
    return text;
}
