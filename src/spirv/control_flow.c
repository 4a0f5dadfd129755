// Markers become SPIR-V's blocks, branches and merges. An empty branch gets no block.

#include "spirv/writer.h"

void start_block(Writer *writer, Id label) {
    PUT(writer, body, SpvOpLabel, label);
    writer->block = label;
    writer->line = 0;
}

// Ends the block, if it is still open.
static void branch_to(Writer *writer, Id label) {
    if (writer->block)
        PUT(writer, body, SpvOpBranch, label);
    writer->block = 0;
}

static uint32_t next_live(const Writer *writer, uint32_t at) {
    while (!writer->routine->uses.items[++at]) {
    }
    return at;
}

static Id target_of_jump(const Writer *writer, uint32_t op) {
    const Region *region = &LAST(writer->regions);
    while (region->op == OP_IF || (op == OP_CONTINUE && region->op == OP_SWITCH))
        region--;
    return op == OP_BREAK ? region->merge : region->next;
}

static uint32_t write_if(Writer *writer, uint32_t at) {
    const Inst *insts = writer->insts;
    uint32_t divider = insts[at].extra;
    uint32_t end = insts[divider].extra;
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
    PUSH(writer->context, writer->regions, ((Region){OP_IF, writer->block, merge, second, writer->block}));
    PUT(writer, body, SpvOpSelectionMerge, merge, SpvSelectionControlNone);
    PUT(writer, body, SpvOpBranchConditional, condition, first, second);
    writer->block = 0;
    if (has_first)
        start_block(writer, first);
    return at + 1;
}

static void write_else(Writer *writer) {
    Region *region = &LAST(writer->regions);
    region->first_exit = writer->block ? writer->block : region->header;
    branch_to(writer, region->merge);
    if (region->next != region->merge)
        start_block(writer, region->next);
}

static Id write_merge(Writer *writer, const Inst *inst, bool is_read) {
    Region region = writer->regions.items[--writer->regions.count];
    Id second_exit = writer->block ? writer->block : region.header;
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
    for (const Inst *clause = &insts[inst->extra]; clause->op == OP_CASE; clause = &insts[clause->extra])
        selectors += clause->mode & MODE_DEFAULT ? 0 : clause->count;
    Id selector = id_of(writer, inst->operands[0]);
    Id merge = new_id(writer);
    PUSH(writer->context, writer->regions, ((Region){OP_SWITCH, writer->block, merge, writer->next_id, 0}));
    PUT(writer, body, SpvOpSelectionMerge, merge, SpvSelectionControlNone);
    uint32_t *words = begin_instruction(writer, &writer->body, SpvOpSwitch, 2 + selectors * 2);
    uint32_t *pair = words + 2;
    words[0] = selector;
    for (const Inst *clause = &insts[inst->extra]; clause->op == OP_CASE; clause = &insts[clause->extra]) {
        Id label = new_id(writer);
        if (clause->mode & MODE_DEFAULT)
            words[1] = label;
        for (uint32_t i = 0; i < clause->count && !(clause->mode & MODE_DEFAULT); i++) {
            *pair++ = (uint32_t)integer_of(writer->pool, operands_of(&writer->routine->code, clause)[i]);
            *pair++ = label;
        }
    }
    writer->block = 0;
}

static void write_loop(Writer *writer) {
    Region region = {OP_LOOP, writer->next_id, writer->next_id + 1, writer->next_id + 2, 0};
    writer->next_id += 3;
    Id body = new_id(writer);
    PUSH(writer->context, writer->regions, region);
    branch_to(writer, region.header);
    start_block(writer, region.header);
    PUT(writer, body, SpvOpLoopMerge, region.merge, region.next, SpvLoopControlNone);
    branch_to(writer, body);
    start_block(writer, body);
}

static void write_back_edge(Writer *writer, const Inst *inst) {
    const Region *region = &LAST(writer->regions);
    if (inst->count)
        PUT(writer, body, SpvOpBranchConditional, id_of(writer, inst->operands[0]), region->merge,
            region->header);
    else
        PUT(writer, body, SpvOpBranch, region->header);
    writer->block = 0;
}

uint32_t write_control(Writer *writer, uint32_t at) {
    const Inst *inst = &writer->insts[at];
    switch (inst->op) {
    case OP_IF: return write_if(writer, at);
    case OP_ELSE: write_else(writer); break;
    case OP_SWITCH: write_switch(writer, inst); break;
    case OP_LOOP: write_loop(writer); break;
    case OP_CASE:
        branch_to(writer, LAST(writer->regions).merge);
        start_block(writer, LAST(writer->regions).next++);
        break;
    case OP_CONTINUING:
        branch_to(writer, LAST(writer->regions).next);
        start_block(writer, LAST(writer->regions).next);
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
    default:
        if (inst->count)
            PUT(writer, body, SpvOpReturnValue, id_of(writer, inst->operands[0]));
        else
            begin_instruction(writer, &writer->body,
                              inst->op == OP_RETURN ? SpvOpReturn
                              : inst->op == OP_KILL ? SpvOpKill
                                                    : SpvOpUnreachable,
                              0);
        writer->block = 0;
    }
    return at + 1;
}
