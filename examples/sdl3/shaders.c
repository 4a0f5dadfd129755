#include "shaders.h"

#include <tinge.h>

#ifdef SDL_PLATFORM_WINDOWS
#define COBJMACROS
#include <d3dcompiler.h>
#endif

// ---- Files ----

Shaders open_shaders(SDL_GPUDevice *device, const char *folder) {
    return (Shaders){device, folder, SDL_CreateProperties(), SDL_CreateProperties()};
}

void close_shaders(Shaders *shaders) {
    SDL_DestroyProperties(shaders->stamps);
    SDL_DestroyProperties(shaders->shapes);
}

// The size tells of a write that came within one tick of the clock.
static Sint64 stamp_of(const char *path) {
    SDL_PathInfo info;
    return SDL_GetPathInfo(path, &info) ? info.modify_time + (Sint64)info.size : 0;
}

// A missing file is watched too, since it may yet be written.
static tinge_file read_file(void *user, const char *path) {
    SDL_SetNumberProperty(((Shaders *)user)->stamps, path, stamp_of(path));
    tinge_file file = {0};
    file.text = SDL_LoadFile(path, &file.length);
    return file;
}

static void release_file(void *user, tinge_file file) {
    (void)user;
    SDL_free((void *)file.text);
}

static void SDLCALL compare_stamp(void *changed, SDL_PropertiesID stamps, const char *path) {
    *(bool *)changed |= stamp_of(path) != SDL_GetNumberProperty(stamps, path, 0);
}

bool shaders_changed(Shaders *shaders) {
    bool changed = false;
    SDL_EnumerateProperties(shaders->stamps, compare_stamp, &changed);
    if (changed) {
        SDL_DestroyProperties(shaders->stamps);
        shaders->stamps = SDL_CreateProperties();
    }
    return changed;
}

// ---- From tinge's output to SDL's objects ----

// Returns a compute pipeline or a shader, by the stage.
static void *create(SDL_GPUDevice *device, const tinge_pipeline *entry, SDL_GPUShaderFormat format,
                    const void *code, size_t size) {
    const char *function = entry->function ? entry->function : entry->entry_point;
    const tinge_sdl3_counts *counts = entry->sdl3;
    if (entry->stage == TINGE_COMPUTE) {
        SDL_GPUComputePipelineCreateInfo pipeline = {
            .code_size = size,
            .code = code,
            .entrypoint = function,
            .format = format,
            .num_samplers = counts->num_samplers,
            .num_readonly_storage_textures = counts->num_readonly_storage_textures,
            .num_readonly_storage_buffers = counts->num_readonly_storage_buffers,
            .num_readwrite_storage_textures = counts->num_readwrite_storage_textures,
            .num_readwrite_storage_buffers = counts->num_readwrite_storage_buffers,
            .num_uniform_buffers = counts->num_uniform_buffers,
            .threadcount_x = entry->workgroup_size[0],
            .threadcount_y = entry->workgroup_size[1],
            .threadcount_z = entry->workgroup_size[2],
        };
        return SDL_CreateGPUComputePipeline(device, &pipeline);
    }
    SDL_GPUShaderCreateInfo shader = {
        .code_size = size,
        .code = code,
        .entrypoint = function,
        .format = format,
        .stage = entry->stage == TINGE_VERTEX ? SDL_GPU_SHADERSTAGE_VERTEX : SDL_GPU_SHADERSTAGE_FRAGMENT,
        .num_samplers = counts->num_samplers,
        .num_storage_textures = counts->num_storage_textures,
        .num_storage_buffers = counts->num_storage_buffers,
        .num_uniform_buffers = counts->num_uniform_buffers,
    };
    return SDL_CreateGPUShader(device, &shader);
}

#ifdef SDL_PLATFORM_WINDOWS
const SDL_GPUShaderFormat shader_formats = SDL_GPU_SHADERFORMAT_SPIRV | SDL_GPU_SHADERFORMAT_DXBC;

// Direct3D takes only bytecode. FXC, which makes that from HLSL, is a part of Windows.
static void *create_from_text(SDL_GPUDevice *device, const tinge_output *hlsl) {
    static const char *const profiles[] = {
        [TINGE_VERTEX] = "vs_5_1", [TINGE_FRAGMENT] = "ps_5_1", [TINGE_COMPUTE] = "cs_5_1"};
    const tinge_pipeline *entry = hlsl->pipelines;
    ID3DBlob *code = NULL;
    ID3DBlob *log = NULL;
    void *object = NULL;
    if (SUCCEEDED(D3DCompile(hlsl->text, hlsl->text_length, NULL, NULL, NULL, entry->function,
                             profiles[entry->stage], 0, 0, &code, &log))) {
        object = create(device, entry, SDL_GPU_SHADERFORMAT_DXBC, ID3D10Blob_GetBufferPointer(code),
                        ID3D10Blob_GetBufferSize(code));
        ID3D10Blob_Release(code);
    } else {
        SDL_SetError("FXC refuses it: %s", log ? (const char *)ID3D10Blob_GetBufferPointer(log) : "");
    }
    if (log)
        ID3D10Blob_Release(log);
    return object;
}
#else
const SDL_GPUShaderFormat shader_formats = SDL_GPU_SHADERFORMAT_SPIRV | SDL_GPU_SHADERFORMAT_MSL;

static void *create_from_text(SDL_GPUDevice *device, const tinge_output *msl) {
    return create(device, msl->pipelines, SDL_GPU_SHADERFORMAT_MSL, msl->text, msl->text_length);
}
#endif

// ---- Loading ----

static const tinge_output *compile(Shaders *shaders, const char *path, const char *entry_point) {
    tinge_package package = {"shaders", shaders->folder};
    tinge_tree *tree =
        tinge_tree_new(&(tinge_tree_options){&package, 1, read_file, release_file, .user = shaders});
    tinge_check_options source = {.file_name = path, .tree = tree};
    SDL_GPUShaderFormat formats = SDL_GetGPUShaderFormats(shaders->device);
    tinge_spirv_options spirv = {.entry_point = entry_point, .bindings = TINGE_BINDINGS_SDL3};
    tinge_text_options text = {.target = formats & SDL_GPU_SHADERFORMAT_MSL ? TINGE_METAL : TINGE_D3D12_FXC,
                               .entry_point = entry_point,
                               .bindings = TINGE_BINDINGS_SDL3};
    const tinge_output *output = formats & SDL_GPU_SHADERFORMAT_SPIRV
                                     ? tinge_compile(NULL, 0, &source, &spirv)
                                     : tinge_compile_text(NULL, 0, &source, &text);
    tinge_tree_free(tree);
    return output;
}

// The program binds and dispatches by the constants that it was built with.
static bool keeps_shape(Shaders *shaders, const char *path, const tinge_output *output) {
    const tinge_pipeline *entry = output->pipelines;
    char key[1024];
    SDL_snprintf(key, sizeof key, "%s %s", entry->entry_point, path);
    Uint32 shape = SDL_crc32(0, entry->workgroup_size, sizeof entry->workgroup_size);
    for (const tinge_binding *each = output->bindings; each < output->bindings + output->binding_count;
         each++)
        shape += SDL_crc32(each->slot_class << 8 | each->slot, each->name, SDL_strlen(each->name));
    if (SDL_GetNumberProperty(shaders->shapes, key, shape) != shape)
        return SDL_SetError("'%s' has other bindings or another workgroup size: rebuild the program",
                            entry->entry_point);
    return SDL_SetNumberProperty(shaders->shapes, key, shape);
}

static void *load(Shaders *shaders, const char *file, const char *entry_point) {
    char path[1024];
    SDL_snprintf(path, sizeof path, "%s/%s", shaders->folder, file);
    const tinge_output *output = compile(shaders, path, entry_point);
    if (output->messages.count)
        SDL_Log("%s", output->messages.text);
    void *object = NULL;
    if (output->status != TINGE_OK)
        SDL_SetError("%s does not compile", file);
    else if (keeps_shape(shaders, path, output))
        object = output->text ? create_from_text(shaders->device, output)
                              : create(shaders->device, output->pipelines, SDL_GPU_SHADERFORMAT_SPIRV,
                                       output->words, output->word_count * sizeof *output->words);
    tinge_output_free(output);
    return object;
}

SDL_GPUShader *load_shader(Shaders *shaders, const char *file, const char *entry_point) {
    return load(shaders, file, entry_point);
}

SDL_GPUComputePipeline *load_compute_pipeline(Shaders *shaders, const char *file, const char *entry_point) {
    return load(shaders, file, entry_point);
}
