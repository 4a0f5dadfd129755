// The bindings of SDL3's GPU API, which docs/sdl3.md describes. Slots and counts depend only on what an entry
// point statically uses, so an application binds alike in every language.

#ifndef TINGE_BIND_SDL3_H
#define TINGE_BIND_SDL3_H

#include "bind/bindings.h"

// What a language makes of a slot.
typedef enum Sdl3Backend { SDL3_VULKAN, SDL3_DIRECT3D, SDL3_METAL } Sdl3Backend;

typedef ARRAY(tinge_binding) Bindings;

// Reports a preset that does not exist, or that comes with remaps.
INTERNAL bool check_preset(Context *context, tinge_binding_preset preset, size_t remap_count);

// Adds to a writer's target.
static inline void aim_at_sdl3(Target *target) {
    target->combines_samplers = true;
    target->binds_immediates = true;
    target->has_bgra_storage = true; // it is only read, and then as a sampled texture
}

// One for each of the program's resources, then the added buffers that have room, which are not yet declared.
// They and their strings are in `keeper`. It refuses what SDL cannot bind.
INTERNAL COLD Bindings place_for_sdl3(Context *context, Context *keeper, const Program *program,
                                      Sdl3Backend backend);

// The index of the added buffer, which it declares. It refuses if there was no room.
INTERNAL COLD uint32_t declare_sdl3_buffer(Context *context, const Program *program, Bindings bindings,
                                           tinge_binding_role role);

INTERNAL COLD const tinge_sdl3_counts *count_for_sdl3(Context *keeper, tinge_stage stage, Bindings bindings);

#endif
