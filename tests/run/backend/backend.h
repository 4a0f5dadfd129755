// What runs the shaders of one target. Scripts, resources and wanted values are the same for all.

#ifndef RUN_BACKEND_H
#define RUN_BACKEND_H

#include "../common/pass.h"
#include "../vulkan/device.h"

typedef struct Backend Backend;

typedef struct TextTarget {
    const char *name; // as for --target-env
    const Backend *backend;
    tinge_text_target id;
    bool has_spaces;
    bool negates_y; // so that the first row of its framebuffers is WebGPU's top one
} TextTarget;

typedef enum Trip { NO_TRIP, MINIFIED, REREAD } Trip; // see trip.h

// A test loads all its passes, begins, makes resources, runs the passes, and releases.
struct Backend {
    const char *name;
    const TextTarget *text; // null for SPIR-V
    Device *device;         // null unless it runs on Vulkan
    Trip trip;
    Requirements requirements;

    void (*open)(Backend *);
    // Validates or compiles the shaders. Returns what is wrong, or null. It may set the pass's obstacle.
    const char *(*load)(Backend *, Pass *);
    // Returns why the whole test is skipped, or null.
    const char *(*begin)(Backend *);
    // Null `contents.data` means zeros. A texture's format and shape must be set.
    void (*create_buffer)(Backend *, Resource *, Bytes contents);
    void (*create_texture)(Backend *, Resource *, Bytes contents);
    void (*create_sampler)(Backend *, Resource *, Sampling);
    // Both leave the bytes of buffers up to date, and return the Undefined bits that the sanitizer found.
    uint32_t (*dispatch)(Backend *, const Pass *, VkExtent3D groups);
    uint32_t (*draw)(Backend *, const Pass *, const Draw *);
    void (*download_texture)(Backend *, const Resource *);
    // What went wrong since the last call, or null.
    const char *(*take_complaint)(void);
    void (*release)(Backend *);
};

extern const Backend vulkan_backend; // vulkan.c
extern const Backend gl_backend;     // ../gl/
extern const Backend dxc_backend;    // ../hosted/
extern const Backend kernel_backend; // ../hosted/

// Takes the name of a target or of a trip.
Backend *open_backend(const char *target);
void close_backend(Backend *backend);

// Steps for a back end that has nothing to enable, and whose buffers are scratch memory.
const char *begin_at_once(Backend *backend);
void create_on_host(Backend *backend, Resource *resource, Bytes contents);

// These two supply the buffers that tinge has added, and run the pass.
uint32_t dispatch_on(Backend *backend, Pass *pass, VkExtent3D groups);
uint32_t draw_on(Backend *backend, Pass *pass, const Draw *draw);

// compile.c
// For the back end's target. A text gets those of the options that it has.
const tinge_output *compile_for(const Backend *backend, const char *source,
                                const tinge_check_options *check_options, tinge_spirv_options options);
// The reason for a skip, if the output was refused by name for something that the target lacks; else null.
const char *rightful_refusal(const Backend *backend, const tinge_output *output);

#endif
