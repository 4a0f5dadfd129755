#include "spirv/writer.h"

void start_block(Writer *writer, Id label) {
    PUT(writer, body, SpvOpLabel, label);
    writer->blocks.current = label;
    writer->debug.line = 0;
}

// Ends the block, if it is still open.
static void branch_to(Writer *writer, Id label) {
    if (writer->blocks.current)
        PUT(writer, body, SpvOpBranch, label);
    writer->blocks.current = 0;
}

static uint32_t next_live(const Writer *writer, uint32_t at) {
    while (!writer->routine->uses.items[++at]) {
    }
    return at;
}

static Id target_of_jump(const Writer *writer, uint32_t op) {
    const Region *region = &LAST(writer->blocks.regions);
    while (region->op == OP_IF || (op == OP_CONTINUE && region->op == OP_SWITCH))
        region--;
    return op == OP_BREAK ? region->merge : region->continue_target;
}

static uint32_t write_if(Writer *writer, uint32_t at) {
    const Inst *insts = writer->insts;
    uint32_t divider = insts[at].next_marker;
    uint32_t end = insts[divider].next_marker;
    uint32_t starts[] = {next_live(writer, at), next_live(writer, divider)};
    bool has_second = starts[1] != end;
    bool has_first = starts[0] != divider || !has_second;
    Id condition = id_of(writer, insts[at].operands[0]);
    uint32_t lone_op = insts[starts[has_second]].op;
    // A lone break or continue needs no construct of its own.
    if (has_first != has_second && (lone_op == OP_BREAK || lone_op == OP_CONTINUE)) {
        Id target = target_of_jump(writer, lone_op);
        Id rest = new_id(writer);
        PUT(writer, body, SpvOpBranchConditional, condition, has_first ? target : rest,
            has_first ? rest : target);
        start_block(writer, rest);
        return end + 1;
    }
    Id merge = new_id(writer);
    Id first = has_first ? new_id(writer) : merge;
    Id second = has_second ? new_id(writer) : merge;
    PUSH(writer->context, writer->blocks.regions,
         ((Region){.op = OP_IF,
                   .header = writer->blocks.current,
                   .merge = merge,
                   .else_branch = second,
                   .first_exit = writer->blocks.current}));
    PUT(writer, body, SpvOpSelectionMerge, merge, SpvSelectionControlNone);
    PUT(writer, body, SpvOpBranchConditional, condition, first, second);
    writer->blocks.current = 0;
    if (has_first)
        start_block(writer, first);
    return at + 1;
}

static void write_else(Writer *writer) {
    Region *region = &LAST(writer->blocks.regions);
    region->first_exit = writer->blocks.current ? writer->blocks.current : region->header;
    branch_to(writer, region->merge);
    if (region->else_branch != region->merge)
        start_block(writer, region->else_branch);
}

static Id write_merge(Writer *writer, const Inst *inst, bool is_read) {
    Region region = writer->blocks.regions.items[--writer->blocks.regions.count];
    Id second_exit = writer->blocks.current ? writer->blocks.current : region.header;
    branch_to(writer, region.merge);
    start_block(writer, region.merge);
    if (!is_read)
        return 0;
    uint32_t operands[] = {id_of(writer, inst->operands[0]), region.first_exit, 0, second_exit};
    operands[2] = id_of(writer, inst->operands[1]);
    return put_result(writer, SpvOpPhi, type_id(writer, inst->type), operands, 4);
}

// The cases' labels are consecutive.
static void write_switch(Writer *writer, const Inst *inst) {
    const Inst *insts = writer->insts;
    uint32_t selectors = 0;
    for (const Inst *clause = &insts[inst->next_marker]; clause->op == OP_CASE;
         clause = &insts[clause->next_marker])
        selectors += clause->is_default ? 0 : clause->count;
    Id selector = id_of(writer, inst->operands[0]);
    Id merge = new_id(writer);
    PUSH(writer->context, writer->blocks.regions,
         ((Region){.op = OP_SWITCH,
                   .header = writer->blocks.current,
                   .merge = merge,
                   .next_case = writer->next_id}));
    PUT(writer, body, SpvOpSelectionMerge, merge, SpvSelectionControlNone);
    uint32_t *words = begin_instruction(writer, &writer->sections.body, SpvOpSwitch, 2 + selectors * 2);
    uint32_t *pair = words + 2;
    words[0] = selector;
    for (const Inst *clause = &insts[inst->next_marker]; clause->op == OP_CASE;
         clause = &insts[clause->next_marker]) {
        Id label = new_id(writer);
        if (clause->is_default)
            words[1] = label;
        for (uint32_t i = 0; i < clause->count && !clause->is_default; i++) {
            *pair++ = (uint32_t)integer_of(writer->pool, operands_of(&writer->routine->code, clause)[i]);
            *pair++ = label;
        }
    }
    writer->blocks.current = 0;
}

static void write_loop(Writer *writer) {
    Region region = {.op = OP_LOOP, .header = new_id(writer)};
    region.merge = new_id(writer);
    region.continue_target = new_id(writer);
    Id body = new_id(writer);
    PUSH(writer->context, writer->blocks.regions, region);
    branch_to(writer, region.header);
    start_block(writer, region.header);
    PUT(writer, body, SpvOpLoopMerge, region.merge, region.continue_target, SpvLoopControlNone);
    branch_to(writer, body);
    start_block(writer, body);
}

static void write_back_edge(Writer *writer, const Inst *inst) {
    const Region *region = &LAST(writer->blocks.regions);
    if (inst->count)
        PUT(writer, body, SpvOpBranchConditional, id_of(writer, inst->operands[0]), region->merge,
            region->header);
    else
        PUT(writer, body, SpvOpBranch, region->header);
    writer->blocks.current = 0;
}

static void end_block(Writer *writer, uint32_t opcode) {
    begin_instruction(writer, &writer->sections.body, opcode, 0);
    writer->blocks.current = 0;
}

static void write_return(Writer *writer, const Inst *inst) {
    if (inst->count)
        PUT(writer, body, SpvOpReturnValue, id_of(writer, inst->operands[0]));
    else
        begin_instruction(writer, &writer->sections.body, SpvOpReturn, 0);
    writer->blocks.current = 0;
}

uint32_t write_control(Writer *writer, uint32_t at) {
    const Inst *inst = &writer->insts[at];
    switch (inst->op) {
    case OP_IF: return write_if(writer, at);
    case OP_ELSE: write_else(writer); break;
    case OP_SWITCH: write_switch(writer, inst); break;
    case OP_LOOP: write_loop(writer); break;
    case OP_CASE:
        branch_to(writer, LAST(writer->blocks.regions).merge);
        start_block(writer, LAST(writer->blocks.regions).next_case++);
        break;
    case OP_CONTINUING:
        branch_to(writer, LAST(writer->blocks.regions).continue_target);
        start_block(writer, LAST(writer->blocks.regions).continue_target);
        break;
    case OP_END_LOOP:
    case OP_END_IF:
    case OP_END_SWITCH:
        if (inst->op == OP_END_LOOP)
            write_back_edge(writer, inst);
        writer->ids.items[at] = write_merge(writer, inst, writer->routine->uses.items[at] & READ);
        break;
    case OP_BREAK:
    case OP_CONTINUE: branch_to(writer, target_of_jump(writer, inst->op)); break;
    case OP_RETURN: write_return(writer, inst); break;
    case OP_KILL: end_block(writer, SpvOpKill); break;
    case OP_UNREACHABLE: end_block(writer, SpvOpUnreachable); break;
    default: refuse_op(writer, inst->op);
    }
    return at + 1;
}
