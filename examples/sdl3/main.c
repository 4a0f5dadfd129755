// cube                 shows a cube that turns; edit its shaders while it runs
// cube --save A.png    saves a still picture, and ends
// cube --watch A.png   saves it again whenever a shader changes

#include "shaders.h"

#include <SDL3/SDL_main.h>
#include <stddef.h>
#include <stdlib.h>

// tinge writes these from the shaders: all that starts with paint_ or scene_.
#include "paint.h"
#include "scene.h"

enum { WIDTH = 480, HEIGHT = 360, IMAGE_SIZE = 256, CUBE_VERTICES = 6 * 6 };
#define PIXELS SDL_GPU_TEXTUREFORMAT_R8G8B8A8_UNORM

typedef struct App {
    SDL_Window *window;
    SDL_GPUDevice *device;
    Shaders shaders;
    SDL_GPUComputePipeline *paint;
    SDL_GPUGraphicsPipeline *scene;
    SDL_GPUTexture *image;  // on the cube
    SDL_GPUTexture *canvas; // for the window, or a file
    SDL_GPUSampler *sampler;
    SDL_GPUBuffer *cube;
} App;

static void must(bool succeeded) {
    if (!succeeded) {
        SDL_Log("%s", SDL_GetError());
        exit(EXIT_FAILURE);
    }
}

// ---- Pipelines ----

static SDL_GPUGraphicsPipeline *load_scene_pipeline(App *app) {
    static const SDL_GPUVertexBufferDescription buffer = {.pitch = sizeof(scene_Vertex)};
    static const SDL_GPUVertexAttribute attributes[] = {
        {scene_place_position_LOCATION, .format = SDL_GPU_VERTEXELEMENTFORMAT_FLOAT3,
         offsetof(scene_Vertex, position)},
        {scene_place_normal_LOCATION, .format = SDL_GPU_VERTEXELEMENTFORMAT_FLOAT3,
         offsetof(scene_Vertex, normal)},
        {scene_place_uv_LOCATION, .format = SDL_GPU_VERTEXELEMENTFORMAT_FLOAT2, offsetof(scene_Vertex, uv)},
    };
    SDL_GPUShader *vertex = load_shader(&app->shaders, "scene.wesl", scene_place_NAME);
    SDL_GPUShader *fragment = vertex ? load_shader(&app->shaders, "scene.wesl", scene_light_NAME) : NULL;
    SDL_GPUGraphicsPipelineCreateInfo info = {
        .vertex_shader = vertex,
        .fragment_shader = fragment,
        .vertex_input_state = {&buffer, 1, attributes, SDL_arraysize(attributes)},
        .rasterizer_state = {.cull_mode = SDL_GPU_CULLMODE_BACK, .enable_depth_clip = true},
        .target_info = {&(SDL_GPUColorTargetDescription){.format = PIXELS}, .num_color_targets = 1},
    };
    SDL_GPUGraphicsPipeline *pipeline = fragment ? SDL_CreateGPUGraphicsPipeline(app->device, &info) : NULL;
    SDL_ReleaseGPUShader(app->device, vertex);
    SDL_ReleaseGPUShader(app->device, fragment);
    return pipeline;
}

// Replaces both, or neither.
static bool load_pipelines(App *app) {
    SDL_GPUComputePipeline *paint = load_compute_pipeline(&app->shaders, "paint.wesl", paint_texel_NAME);
    SDL_GPUGraphicsPipeline *scene = paint ? load_scene_pipeline(app) : NULL;
    SDL_ReleaseGPUComputePipeline(app->device, scene ? app->paint : paint);
    if (!scene)
        return false;
    SDL_ReleaseGPUGraphicsPipeline(app->device, app->scene);
    app->paint = paint;
    app->scene = scene;
    return true;
}

// ---- Resources ----

static scene_Vertex cube_vertex(int face, int corner) {
    static const float uvs[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    int axis = face / 2;
    float side = face % 2 ? 1 : -1;
    scene_Vertex vertex = {.uv = {uvs[corner][0], uvs[corner][1]}};
    vertex.position[axis] = vertex.normal[axis] = side;
    vertex.position[(axis + 1) % 3] = side * (1 - 2 * vertex.uv[0]);
    vertex.position[(axis + 2) % 3] = 2 * vertex.uv[1] - 1;
    return vertex;
}

static SDL_GPUBuffer *create_cube(SDL_GPUDevice *device) {
    Uint32 size = CUBE_VERTICES * sizeof(scene_Vertex);
    SDL_GPUBuffer *cube =
        SDL_CreateGPUBuffer(device, &(SDL_GPUBufferCreateInfo){SDL_GPU_BUFFERUSAGE_VERTEX, .size = size});
    SDL_GPUTransferBuffer *upload =
        SDL_CreateGPUTransferBuffer(device, &(SDL_GPUTransferBufferCreateInfo){.size = size});
    must(cube && upload);
    scene_Vertex *vertices = SDL_MapGPUTransferBuffer(device, upload, false);
    for (int i = 0; i < CUBE_VERTICES; i++)
        vertices[i] = cube_vertex(i / 6, i % 6);
    SDL_UnmapGPUTransferBuffer(device, upload);

    SDL_GPUCommandBuffer *commands = SDL_AcquireGPUCommandBuffer(device);
    SDL_GPUCopyPass *pass = SDL_BeginGPUCopyPass(commands);
    SDL_UploadToGPUBuffer(pass, &(SDL_GPUTransferBufferLocation){.transfer_buffer = upload},
                          &(SDL_GPUBufferRegion){cube, .size = size}, false);
    SDL_EndGPUCopyPass(pass);
    must(SDL_SubmitGPUCommandBuffer(commands));
    SDL_ReleaseGPUTransferBuffer(device, upload);
    return cube;
}

static SDL_GPUTexture *create_texture(SDL_GPUDevice *device, SDL_GPUTextureUsageFlags usage, Uint32 width,
                                      Uint32 height) {
    SDL_GPUTextureCreateInfo info = {.format = PIXELS,
                                     .usage = usage | SDL_GPU_TEXTUREUSAGE_SAMPLER,
                                     .width = width,
                                     .height = height,
                                     .layer_count_or_depth = 1,
                                     .num_levels = 1};
    return SDL_CreateGPUTexture(device, &info);
}

static App open_app(void) {
    must(SDL_Init(SDL_INIT_VIDEO));
    App app = {.window = SDL_CreateWindow("tinge", WIDTH, HEIGHT, 0),
               .device = SDL_CreateGPUDevice(shader_formats, true, NULL)};
    must(app.window && app.device && SDL_ClaimWindowForGPUDevice(app.device, app.window));
    app.shaders = open_shaders(app.device, SHADER_FOLDER);
    app.image =
        create_texture(app.device, SDL_GPU_TEXTUREUSAGE_COMPUTE_STORAGE_WRITE, IMAGE_SIZE, IMAGE_SIZE);
    app.canvas = create_texture(app.device, SDL_GPU_TEXTUREUSAGE_COLOR_TARGET, WIDTH, HEIGHT);
    app.sampler = SDL_CreateGPUSampler(
        app.device, &(SDL_GPUSamplerCreateInfo){SDL_GPU_FILTER_LINEAR, .mag_filter = SDL_GPU_FILTER_LINEAR});
    app.cube = create_cube(app.device);
    must(app.image && app.canvas && app.sampler && load_pipelines(&app));
    return app;
}

static void close_app(App *app) {
    SDL_ReleaseGPUComputePipeline(app->device, app->paint);
    SDL_ReleaseGPUGraphicsPipeline(app->device, app->scene);
    SDL_ReleaseGPUTexture(app->device, app->image);
    SDL_ReleaseGPUTexture(app->device, app->canvas);
    SDL_ReleaseGPUSampler(app->device, app->sampler);
    SDL_ReleaseGPUBuffer(app->device, app->cube);
    close_shaders(&app->shaders);
    SDL_DestroyGPUDevice(app->device);
    SDL_Quit();
}

// ---- A frame ----

static void paint_image(const App *app, SDL_GPUCommandBuffer *commands, float time) {
    paint_Rings rings = {.count = 5, .center = {0.3F, 0.35F}, .phase = time / 2};
    SDL_GPUStorageTextureReadWriteBinding written[] = {[paint_texel_image_SLOT] = {.texture = app->image}};

    SDL_GPUComputePass *pass = SDL_BeginGPUComputePass(commands, written, SDL_arraysize(written), NULL, 0);
    SDL_BindGPUComputePipeline(pass, app->paint);
    SDL_PushGPUComputeUniformData(commands, paint_texel_rings_SLOT, &rings, sizeof rings);
    SDL_DispatchGPUCompute(pass, IMAGE_SIZE / paint_texel_WORKGROUP_SIZE_X,
                           IMAGE_SIZE / paint_texel_WORKGROUP_SIZE_Y, 1);
    SDL_EndGPUComputePass(pass);
}

static void draw_scene(const App *app, SDL_GPUCommandBuffer *commands, float time) {
    scene_Camera camera = {.aspect = (float)WIDTH / HEIGHT, .angles = {0.5F, 0.6F + time / 2}};
    scene_Sun sun = {.direction = {-0.35F, 0.6F, -1}, .color = {1, 0.95F, 0.85F}};
    SDL_GPUTextureSamplerBinding images[] = {[scene_light_image_SLOT] = {app->image, app->sampler}};
    SDL_GPUColorTargetInfo target = {app->canvas, .clear_color = {0.05F, 0.06F, 0.09F, 1},
                                     .load_op = SDL_GPU_LOADOP_CLEAR};

    SDL_GPURenderPass *pass = SDL_BeginGPURenderPass(commands, &target, 1, NULL);
    SDL_BindGPUGraphicsPipeline(pass, app->scene);
    SDL_BindGPUVertexBuffers(pass, 0, &(SDL_GPUBufferBinding){.buffer = app->cube}, 1);
    SDL_BindGPUFragmentSamplers(pass, 0, images, SDL_arraysize(images));
    SDL_PushGPUVertexUniformData(commands, scene_place_camera_SLOT, &camera, sizeof camera);
    SDL_PushGPUFragmentUniformData(commands, scene_light_sun_SLOT, &sun, sizeof sun);
    SDL_DrawGPUPrimitives(pass, CUBE_VERTICES, 1, 0, 0);
    SDL_EndGPURenderPass(pass);
}

static void show_frame(const App *app, float time) {
    SDL_GPUCommandBuffer *commands = SDL_AcquireGPUCommandBuffer(app->device);
    paint_image(app, commands, time);
    draw_scene(app, commands, time);
    SDL_GPUBlitInfo blit = {.source = {app->canvas, .w = WIDTH, .h = HEIGHT},
                            .load_op = SDL_GPU_LOADOP_DONT_CARE};
    SDL_GPUBlitRegion *screen = &blit.destination;
    must(SDL_WaitAndAcquireGPUSwapchainTexture(commands, app->window, &screen->texture, &screen->w,
                                               &screen->h));
    if (screen->texture)
        SDL_BlitGPUTexture(commands, &blit);
    must(SDL_SubmitGPUCommandBuffer(commands));
}

static void save_canvas(const App *app, const char *path) {
    SDL_GPUTransferBufferCreateInfo info = {SDL_GPU_TRANSFERBUFFERUSAGE_DOWNLOAD, .size = WIDTH * HEIGHT * 4};
    SDL_GPUTransferBuffer *download = SDL_CreateGPUTransferBuffer(app->device, &info);
    SDL_GPUCommandBuffer *commands = SDL_AcquireGPUCommandBuffer(app->device);
    SDL_GPUCopyPass *pass = SDL_BeginGPUCopyPass(commands);
    SDL_DownloadFromGPUTexture(pass, &(SDL_GPUTextureRegion){app->canvas, .w = WIDTH, .h = HEIGHT, .d = 1},
                               &(SDL_GPUTextureTransferInfo){.transfer_buffer = download});
    SDL_EndGPUCopyPass(pass);
    must(SDL_SubmitGPUCommandBuffer(commands) && SDL_WaitForGPUIdle(app->device));

    void *pixels = SDL_MapGPUTransferBuffer(app->device, download, false);
    SDL_Surface *picture = SDL_CreateSurfaceFrom(WIDTH, HEIGHT, SDL_PIXELFORMAT_RGBA32, pixels, WIDTH * 4);
    must(SDL_SavePNG(picture, path));
    SDL_Log("saved %s, drawn with %s", path, SDL_GetGPUDeviceDriver(app->device));
    SDL_DestroySurface(picture);
    SDL_UnmapGPUTransferBuffer(app->device, download);
    SDL_ReleaseGPUTransferBuffer(app->device, download);
}

static bool user_quits(void) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type == SDL_EVENT_QUIT)
            return true;
    return false;
}

int main(int count, char **arguments) {
    bool saves_once = count == 3 && SDL_strcmp(arguments[1], "--save") == 0;
    bool saves = saves_once || (count == 3 && SDL_strcmp(arguments[1], "--watch") == 0);
    must(count == 1 || saves || SDL_SetError("usage: cube [--save|--watch PICTURE.png]"));
    App app = open_app();
    for (bool is_new = true; !user_quits();) {
        show_frame(&app, saves ? 0 : (float)SDL_GetTicks() / 1000);
        if (saves && is_new)
            save_canvas(&app, arguments[2]);
        if (saves_once)
            break;
        is_new = shaders_changed(&app.shaders);
        if (is_new && !load_pipelines(&app))
            SDL_Log("%s; the old shaders stay", SDL_GetError());
    }
    close_app(&app);
    return 0;
}
