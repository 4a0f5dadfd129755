#include "lowering.h"

#define FIELD(name) {#name, offsetof(Target, name), 0},
#define AVOIDANCE(name) {#name, 0, name},

const Switch switches[] = {
#include "switch_list.h"
};
const size_t switch_count = COUNT(switches);

Target least_target(void) {
    return (Target){.uniform_model = BUFFER_WORDS,
                    .max_nesting = 1022,
                    .abilities = ALL_ABILITIES,
                    .name = "the test",
                    .late_constant = "late constant"};
}

Target fullest_target(void) {
    Target target = least_target();
    target.uniform_model = BUFFER_NATIVE;
    for (size_t i = 0; i < switch_count; i++)
        if (!switches[i].avoidance)
            target = flipped(target, &switches[i]);
    return target;
}

Target flipped(Target target, const Switch *which) {
    if (which->avoidance == AVOID_INDEXED_TEXTURES)
        target.abilities ^= CAN_HANDLE_ARRAYS | CAN_UNSIZED_ARRAYS;
    if (which->avoidance)
        target.avoids ^= which->avoidance;
    else
        *(bool *)((char *)&target + which->offset) ^= true;
    return target;
}
