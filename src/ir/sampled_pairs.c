// Within a function, a texture or sampler is a global or a parameter. A caller replaces its callees'
// parameters by its arguments.

#include "ir/module.h"

enum { PARAMETER_BIT = 1 << 30 };

typedef struct PairSearch {
    Context *context;
    const Code *code;
    const Inst *insts;
    SampledPairs *pairs;
    Map last_finder; // from a pair to 1 + the last function that had it
    uint32_t function;
} PairSearch;

static uint32_t handle_origin(const PairSearch *search, Value handle) {
    Value root = root_of(search->context, search->code, search->insts, handle);
    return tag_of(root) == VALUE_GLOBAL ? index_of(root) : PARAMETER_BIT | (index_of(root) - 1);
}

static uint32_t origin_in_caller(const PairSearch *search, uint32_t origin, const Value *arguments) {
    return origin & PARAMETER_BIT ? handle_origin(search, arguments[origin - PARAMETER_BIT]) : origin;
}

static void add_pair(PairSearch *search, uint32_t texture, uint32_t sampler) {
    spend_work(search->context, 12, "finding which textures and samplers are used together");
    uint32_t *finder = map_value(search->context, &search->last_finder, pair_key(texture, sampler));
    if (*finder != search->function + 1)
        PUSH(search->context, search->pairs[search->function], ((SampledPair){texture, sampler}));
    *finder = search->function + 1;
}

SampledPairs *find_sampled_pairs(Context *context, const Module *module, bool lists_depth_loads) {
    PairSearch search = {context, &module->code,
                         .pairs = NEW_ZEROED(context, SampledPairs, module->functions.count)};
    for (; search.function < module->functions.count; search.function++) {
        const Function *function = &module->functions.items[search.function];
        search.insts = module->code.insts.items + function->insts.first;
        for (uint32_t at = function->samplings.first; at < function->samplings.end; at++) {
            const Inst *inst = &search.insts[module->samplings.items[at]];
            const Value *operands = operands_of(search.code, inst);
            if (inst->op != OP_CALL && operands[TEXTURE_SAMPLER])
                add_pair(&search, handle_origin(&search, operands[TEXTURE_IMAGE]),
                         handle_origin(&search, operands[TEXTURE_SAMPLER]));
            else if (inst->op != OP_CALL && lists_depth_loads)
                add_pair(&search, handle_origin(&search, operands[TEXTURE_IMAGE]), NO_SAMPLER);
            for (uint32_t i = 0; inst->op == OP_CALL && i < search.pairs[inst->callee].count; i++) {
                SampledPair pair = search.pairs[inst->callee].items[i];
                add_pair(&search, origin_in_caller(&search, pair.texture, operands),
                         origin_in_caller(&search, pair.sampler, operands));
            }
        }
    }
    return search.pairs;
}
