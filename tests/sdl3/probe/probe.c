// Runs every_class.wgsl on SDL, binding only by the generated slots. Each stage must read what was bound.

#include "every_class.h"
#include "shaders.h"

#include <stdlib.h>

enum { PROBES = 11, ROOM = 1024 };

// What probe() gives for the resources below.
static const float wanted[PROBES] = {12, 11, 21, 40, 32, 42 + 2, 52, 62, 72 + 3, 82, 92};
static const float pushed[4] = {81, 82};
static const float constants[4] = {0, 0, 92};
static const float fixed[2] = {61, 62};
static const float open[4] = {70, 71, 72, 73};

#define SAMPLED SDL_GPU_TEXTUREUSAGE_SAMPLER
#define READ (SDL_GPU_TEXTUREUSAGE_GRAPHICS_STORAGE_READ | SDL_GPU_TEXTUREUSAGE_COMPUTE_STORAGE_READ)
#define RGBA8 SDL_GPU_TEXTUREFORMAT_R8G8B8A8_UNORM

typedef struct Probe {
    SDL_GPUDevice *device;
    SDL_GPUCommandBuffer *commands;
    SDL_GPUTransferBuffer *up, *down;
    Shaders shaders;
    SDL_GPUTexture *textures[16];
    SDL_GPUBuffer *buffers[4];
    SDL_GPUSampler *clamping, *repeating, *comparing;
    int texture_count, buffer_count, failures;
    SDL_GPUTexture *twice, *once, *depths, *loaded, *stored, *integers;
    SDL_GPUBuffer *fixed, *open;
} Probe;

// What one stage reads, by slot.
typedef struct Bound {
    SDL_GPUTextureSamplerBinding samplers[every_compute_NUM_SAMPLERS];
    SDL_GPUTexture *textures[every_compute_NUM_READONLY_STORAGE_TEXTURES];
    SDL_GPUBuffer *buffers[every_compute_NUM_READONLY_STORAGE_BUFFERS];
    Uint32 sizes[4];
} Bound;

#define BOUND(probe, entry)                                                                         \
    {                                                                                               \
        {[entry##_unread_SLOT] = {(probe)->loaded, (probe)->clamping},                              \
         [entry##_twice_clamping_SLOT] = {(probe)->twice, (probe)->clamping},                       \
         [entry##_twice_repeating_SLOT] = {(probe)->twice, (probe)->repeating},                     \
         [entry##_once_SLOT] = {(probe)->once, (probe)->repeating},                                 \
         [entry##_depths_SLOT] = {(probe)->depths, (probe)->comparing},                             \
         [entry##_loaded_SLOT] = {(probe)->loaded, (probe)->clamping}},                             \
            {[entry##_stored_SLOT] = (probe)->stored, [entry##_integers_SLOT] = (probe)->integers}, \
            {[entry##_fixed_SLOT] = (probe)->fixed, [entry##_open_SLOT] = (probe)->open}, {         \
            [entry##_open_SIZE_INDEX] = sizeof open                                                 \
        }                                                                                           \
    }

#define BIND(Stage, entry, probe, pass, bound)                                                        \
    (SDL_BindGPU##Stage##Samplers(pass, 0, (bound).samplers, SDL_arraysize((bound).samplers)),        \
     SDL_BindGPU##Stage##StorageTextures(pass, 0, (bound).textures, SDL_arraysize((bound).textures)), \
     SDL_BindGPU##Stage##StorageBuffers(pass, 0, (bound).buffers, SDL_arraysize((bound).buffers)),    \
     SDL_PushGPU##Stage##UniformData((probe)->commands, entry##_pushed_SLOT, pushed, sizeof pushed),  \
     SDL_PushGPU##Stage##UniformData((probe)->commands, entry##_constants_SLOT, constants,            \
                                     sizeof constants),                                               \
     SDL_PushGPU##Stage##UniformData((probe)->commands, entry##_buffer_sizes_SLOT, (bound).sizes,     \
                                     sizeof(bound).sizes))

static void *made(void *object) {
    if (!object) {
        SDL_Log("%s", SDL_GetError());
        exit(EXIT_FAILURE);
    }
    return object;
}

static void expect(Probe *probe, const char *what, int index, float found, float right) {
    if (SDL_fabsf(found - right) < 0.01F)
        return;
    SDL_Log("%s %d is %g, not %g", what, index, found, right);
    probe->failures++;
}

// ---- To and from the device ----

static SDL_GPUCopyPass *begin_upload(Probe *probe, const void *data, size_t size) {
    SDL_memcpy(SDL_MapGPUTransferBuffer(probe->device, probe->up, true), data, size);
    SDL_UnmapGPUTransferBuffer(probe->device, probe->up);
    return SDL_BeginGPUCopyPass(probe->commands);
}

static SDL_GPUTexture *new_texture(Probe *probe, SDL_GPUTextureFormat format, SDL_GPUTextureUsageFlags usage,
                                   Uint32 width, Uint32 height) {
    SDL_GPUTextureCreateInfo info = {.format = format, usage, width, height, 1, .num_levels = 1};
    return probe->textures[probe->texture_count++] = made(SDL_CreateGPUTexture(probe->device, &info));
}

// Of two texels, of four bytes each.
static SDL_GPUTexture *filled_texture(Probe *probe, SDL_GPUTextureFormat format,
                                      SDL_GPUTextureUsageFlags usage, const void *texels) {
    SDL_GPUTexture *texture = new_texture(probe, format, usage, 2, 1);
    SDL_GPUCopyPass *pass = begin_upload(probe, texels, 8);
    SDL_UploadToGPUTexture(pass, &(SDL_GPUTextureTransferInfo){.transfer_buffer = probe->up},
                           &(SDL_GPUTextureRegion){texture, .w = 2, .h = 1, .d = 1}, false);
    SDL_EndGPUCopyPass(pass);
    return texture;
}

// Without data, it is for writing.
static SDL_GPUBuffer *new_buffer(Probe *probe, const void *data, Uint32 size) {
    SDL_GPUBufferUsageFlags usage =
        data ? SDL_GPU_BUFFERUSAGE_GRAPHICS_STORAGE_READ | SDL_GPU_BUFFERUSAGE_COMPUTE_STORAGE_READ
             : SDL_GPU_BUFFERUSAGE_COMPUTE_STORAGE_WRITE;
    SDL_GPUBuffer *buffer =
        made(SDL_CreateGPUBuffer(probe->device, &(SDL_GPUBufferCreateInfo){usage, .size = size}));
    if (data) {
        SDL_GPUCopyPass *pass = begin_upload(probe, data, size);
        SDL_UploadToGPUBuffer(pass, &(SDL_GPUTransferBufferLocation){.transfer_buffer = probe->up},
                              &(SDL_GPUBufferRegion){buffer, .size = size}, false);
        SDL_EndGPUCopyPass(pass);
    }
    return probe->buffers[probe->buffer_count++] = buffer;
}

// From the buffer, or else from the texture's first row.
static void download(Probe *probe, SDL_GPUBuffer *buffer, SDL_GPUTexture *texture, Uint32 width, void *to,
                     Uint32 size) {
    SDL_GPUCopyPass *pass = SDL_BeginGPUCopyPass(probe->commands);
    if (buffer)
        SDL_DownloadFromGPUBuffer(pass, &(SDL_GPUBufferRegion){buffer, .size = size},
                                  &(SDL_GPUTransferBufferLocation){.transfer_buffer = probe->down});
    else
        SDL_DownloadFromGPUTexture(pass, &(SDL_GPUTextureRegion){texture, .w = width, .h = 1, .d = 1},
                                   &(SDL_GPUTextureTransferInfo){.transfer_buffer = probe->down});
    SDL_EndGPUCopyPass(pass);
    SDL_SubmitGPUCommandBuffer(probe->commands);
    SDL_WaitForGPUIdle(probe->device);
    SDL_memcpy(to, SDL_MapGPUTransferBuffer(probe->device, probe->down, false), size);
    SDL_UnmapGPUTransferBuffer(probe->device, probe->down);
    probe->commands = SDL_AcquireGPUCommandBuffer(probe->device);
}

static void create_resources(Probe *probe) {
    SDL_GPUDevice *device = probe->device;
    probe->up = made(SDL_CreateGPUTransferBuffer(device, &(SDL_GPUTransferBufferCreateInfo){.size = ROOM}));
    probe->down = made(SDL_CreateGPUTransferBuffer(
        device, &(SDL_GPUTransferBufferCreateInfo){SDL_GPU_TRANSFERBUFFERUSAGE_DOWNLOAD, .size = ROOM}));
    probe->clamping = made(SDL_CreateGPUSampler(
        device, &(SDL_GPUSamplerCreateInfo){.address_mode_u = SDL_GPU_SAMPLERADDRESSMODE_CLAMP_TO_EDGE}));
    probe->repeating = made(SDL_CreateGPUSampler(
        device, &(SDL_GPUSamplerCreateInfo){.address_mode_u = SDL_GPU_SAMPLERADDRESSMODE_REPEAT}));
    probe->comparing = made(SDL_CreateGPUSampler(
        device, &(SDL_GPUSamplerCreateInfo){.compare_op = SDL_GPU_COMPAREOP_LESS, .enable_compare = true}));
    probe->twice = filled_texture(probe, RGBA8, SAMPLED, (Uint8[8]){11, [4] = 12});
    probe->once = filled_texture(probe, RGBA8, SAMPLED, (Uint8[8]){21, [4] = 22});
    probe->loaded = filled_texture(probe, RGBA8, SAMPLED, (Uint8[8]){31, [4] = 32});
    probe->stored =
        filled_texture(probe, SDL_GPU_TEXTUREFORMAT_B8G8R8A8_UNORM, READ, (Uint8[8]){[4] = 9, 9, 42});
    probe->integers = filled_texture(probe, SDL_GPU_TEXTUREFORMAT_R32_UINT, READ, (Uint32[]){51, 52});
    probe->depths = new_texture(probe, SDL_GPU_TEXTUREFORMAT_D16_UNORM,
                                SAMPLED | SDL_GPU_TEXTUREUSAGE_DEPTH_STENCIL_TARGET, 2, 1);
    SDL_GPUDepthStencilTargetInfo clearing = {probe->depths, 0.5F, .load_op = SDL_GPU_LOADOP_CLEAR};
    SDL_EndGPURenderPass(SDL_BeginGPURenderPass(probe->commands, NULL, 0, &clearing));
    probe->fixed = new_buffer(probe, fixed, sizeof fixed);
    probe->open = new_buffer(probe, open, sizeof open);
}

static void release_resources(Probe *probe) {
    while (probe->texture_count)
        SDL_ReleaseGPUTexture(probe->device, probe->textures[--probe->texture_count]);
    while (probe->buffer_count)
        SDL_ReleaseGPUBuffer(probe->device, probe->buffers[--probe->buffer_count]);
    SDL_ReleaseGPUSampler(probe->device, probe->clamping);
    SDL_ReleaseGPUSampler(probe->device, probe->repeating);
    SDL_ReleaseGPUSampler(probe->device, probe->comparing);
    SDL_ReleaseGPUTransferBuffer(probe->device, probe->up);
    SDL_ReleaseGPUTransferBuffer(probe->device, probe->down);
}

// ---- The stages ----

static void probe_compute(Probe *probe) {
    float results[PROBES];
    Uint32 sizes[4];
    SDL_GPUBuffer *result_buffer = new_buffer(probe, NULL, sizeof results);
    SDL_GPUBuffer *size_buffer = new_buffer(probe, NULL, sizeof sizes);
    SDL_GPUTexture *written = new_texture(probe, RGBA8, SDL_GPU_TEXTUREUSAGE_COMPUTE_STORAGE_WRITE, 1, 1);
    SDL_GPUTexture *changed =
        filled_texture(probe, SDL_GPU_TEXTUREFORMAT_R32_FLOAT,
                       SDL_GPU_TEXTUREUSAGE_COMPUTE_STORAGE_SIMULTANEOUS_READ_WRITE, (float[]){3, 7});
    SDL_GPUStorageTextureReadWriteBinding textures[] = {[every_compute_written_SLOT] = {.texture = written},
                                                        [every_compute_changed_SLOT] = {.texture = changed}};
    SDL_GPUStorageBufferReadWriteBinding buffers[] = {
        [every_compute_results_SLOT] = {.buffer = result_buffer},
        [every_compute_sizes_SLOT] = {.buffer = size_buffer}};
    Bound bound = BOUND(probe, every_compute);
    bound.sizes[every_compute_results_SIZE_INDEX] = sizeof results;
    Uint32 groups[3] = {PROBES, 1, 1};

    SDL_GPUComputePipeline *pipeline =
        made(load_compute_pipeline(&probe->shaders, "every_class.wgsl", every_compute_NAME));
    SDL_GPUComputePass *pass = SDL_BeginGPUComputePass(probe->commands, textures, SDL_arraysize(textures),
                                                       buffers, SDL_arraysize(buffers));
    SDL_BindGPUComputePipeline(pass, pipeline);
    BIND(Compute, every_compute, probe, pass, bound);
    SDL_PushGPUComputeUniformData(probe->commands, every_compute_num_workgroups_SLOT, groups, sizeof groups);
    SDL_DispatchGPUCompute(pass, groups[0], groups[1], groups[2]);
    SDL_EndGPUComputePass(pass);

    download(probe, result_buffer, NULL, 0, results, sizeof results);
    for (int i = 0; i < PROBES; i++)
        expect(probe, "compute probe", i, results[i], wanted[i]);
    download(probe, size_buffer, NULL, 0, sizes, sizeof sizes);
    for (int i = 0; i < 2; i++)
        expect(probe, "size", i, (float)sizes[i], PROBES);
    Uint8 texel[4];
    download(probe, NULL, written, 1, texel, sizeof texel);
    expect(probe, "written texel", 0, texel[0], 0.2F * 255);
    download(probe, NULL, changed, 1, results, sizeof *results);
    expect(probe, "changed texel", 0, results[0], 7 + 1);
    SDL_ReleaseGPUComputePipeline(probe->device, pipeline);
}

// The points are at a positive y, so they must be in the first row.
static void probe_graphics(Probe *probe) {
    SDL_GPUColorTargetDescription target = {.format = SDL_GPU_TEXTUREFORMAT_R32G32B32A32_FLOAT};
    SDL_GPUTexture *canvas = new_texture(probe, target.format, SDL_GPU_TEXTUREUSAGE_COLOR_TARGET, PROBES, 2);
    SDL_GPUGraphicsPipelineCreateInfo info = {
        made(load_shader(&probe->shaders, "every_class.wgsl", every_vertex_NAME)),
        made(load_shader(&probe->shaders, "every_class.wgsl", every_fragment_NAME)),
        .primitive_type = SDL_GPU_PRIMITIVETYPE_POINTLIST, .rasterizer_state.enable_depth_clip = true,
        .target_info = {&target, .num_color_targets = 1}};
    SDL_GPUGraphicsPipeline *pipeline = made(SDL_CreateGPUGraphicsPipeline(probe->device, &info));
    Bound vertex = BOUND(probe, every_vertex);
    Bound fragment = BOUND(probe, every_fragment);

    SDL_GPURenderPass *pass = SDL_BeginGPURenderPass(
        probe->commands, &(SDL_GPUColorTargetInfo){canvas, .load_op = SDL_GPU_LOADOP_CLEAR}, 1, NULL);
    SDL_BindGPUGraphicsPipeline(pass, pipeline);
    BIND(Vertex, every_vertex, probe, pass, vertex);
    BIND(Fragment, every_fragment, probe, pass, fragment);
    SDL_DrawGPUPrimitives(pass, PROBES, 1, 0, 0);
    SDL_EndGPURenderPass(pass);

    float pixels[PROBES][4];
    download(probe, NULL, canvas, PROBES, pixels, sizeof pixels);
    for (int i = 0; i < PROBES; i++) {
        expect(probe, "vertex probe", i, pixels[i][0], wanted[i]);
        expect(probe, "fragment probe", i, pixels[i][1], wanted[i]);
    }
    SDL_ReleaseGPUGraphicsPipeline(probe->device, pipeline);
    SDL_ReleaseGPUShader(probe->device, info.vertex_shader);
    SDL_ReleaseGPUShader(probe->device, info.fragment_shader);
}

int main(void) {
    SDL_Init(SDL_INIT_VIDEO);
    Probe probe = {.device = made(SDL_CreateGPUDevice(shader_formats, true, NULL))};
    probe.shaders = open_shaders(probe.device, SHADER_FOLDER);
    probe.commands = SDL_AcquireGPUCommandBuffer(probe.device);
    create_resources(&probe);
    probe_compute(&probe);
    probe_graphics(&probe);
    SDL_Log("%d wrong values with %s", probe.failures, SDL_GetGPUDeviceDriver(probe.device));
    SDL_CancelGPUCommandBuffer(probe.commands);
    release_resources(&probe);
    close_shaders(&probe.shaders);
    SDL_DestroyGPUDevice(probe.device);
    SDL_Quit();
    return probe.failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
