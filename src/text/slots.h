// Where each resource is bound in HLSL, MSL and GLSL. The work is in slots.c, claims.c and ir/bindings.c.

#ifndef TINGE_TEXT_SLOTS_H
#define TINGE_TEXT_SLOTS_H

#include "bind/sdl3.h"

typedef enum SlotClass {
    SLOT_UNIFORM_BUFFER,
    SLOT_READ_BUFFER,
    SLOT_WRITABLE_BUFFER,
    SLOT_TEXTURE,
    SLOT_READ_STORAGE_TEXTURE,
    SLOT_WRITABLE_TEXTURE,
    SLOT_SAMPLER,
    SLOT_CLASS_COUNT
} SlotClass;

// Slots that are numbered together.
typedef struct SlotBank {
    const char *name; // for messages, in the plural: "texture units"
    char register_class;
    uint32_t count; // with register spaces, there is no limit
} SlotBank;

enum { MAX_SLOT_BANKS = 4 };

typedef struct SlotModel {
    bool has_spaces; // so that group and binding stay the source's
    uint8_t banks_by_class[SLOT_CLASS_COUNT];
    SlotBank banks[MAX_SLOT_BANKS];
    bool writables_follow_colors; // in a fragment shader, the colour outputs take the first of their slots
} SlotModel;

typedef struct BankUse {
    uint64_t next; // the slot to number next
    Map reserved;  // the points that remaps lead to
    Map holders;   // from a point to 1 + the binding that is there
} BankUse;

typedef struct Slots {
    Bindings bindings; // one for each of the program's resources, then the added buffers

    Context *context;
    Program *program;
    const SlotModel *model;
    const char *target_name;
    Remaps remaps;
    ARRAY(struct SlotClaim) claims;
    BankUse banks[MAX_SLOT_BANKS];
    bool may_collide;
    bool is_for_sdl3; // whose slots take the place of the claims
} Slots;

// The program has one entry point. A writer then sets `declared`, `text_name` and `size_index`.
INTERNAL void assign_slots(Slots *slots, Context *context, Program *program, const SlotModel *model,
                           const char *target_name, const tinge_text_options *options);

// The index in `bindings` of a buffer that only writers need, which is added, as declared, on first demand.
// That may move `bindings`.
INTERNAL uint32_t added_buffer(Slots *slots, tinge_binding_role role);

// Copies the bindings and their strings.
INTERNAL void list_slots(Slots *slots, Context *keeper, tinge_output *output);

#endif
