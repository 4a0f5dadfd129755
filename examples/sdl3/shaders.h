// Loads WESL files for whichever backend SDL has chosen, and sees when they change. Nothing here is
// particular to the cube.

#ifndef SHADERS_H
#define SHADERS_H

#include <SDL3/SDL.h>

// For SDL_CreateGPUDevice().
extern const SDL_GPUShaderFormat shader_formats;

typedef struct Shaders {
    SDL_GPUDevice *device;
    const char *folder;      // which is `package` to imports
    SDL_PropertiesID stamps; // by path: the state of each file when it was read
    SDL_PropertiesID
        shapes; // by entry point: a checksum of the slots and workgroup size that it had at first
} Shaders;

Shaders open_shaders(SDL_GPUDevice *device, const char *folder);
void close_shaders(Shaders *shaders);

// These log tinge's messages, and fail as SDL's calls do.
SDL_GPUShader *load_shader(Shaders *shaders, const char *file, const char *entry_point);
SDL_GPUComputePipeline *load_compute_pipeline(Shaders *shaders, const char *file, const char *entry_point);

// Whether a file that was loaded or imported has changed. If so, all are forgotten until they are loaded
// again.
bool shaders_changed(Shaders *shaders);

#endif
