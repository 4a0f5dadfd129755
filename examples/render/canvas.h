// The Vulkan that any program needs to draw one picture without a window. Nothing here is about tinge.

#ifndef EXAMPLE_CANVAS_H
#define EXAMPLE_CANVAS_H

#include <vulkan/vulkan.h>

enum { CANVAS_WIDTH = 640, CANVAS_HEIGHT = 320, MOST_BUFFERS = 32 };

typedef struct Buffer {
    VkBuffer handle;
    VkDeviceMemory memory;
    void *contents; // mapped, and zeroed at first
} Buffer;

typedef struct Canvas {
    VkInstance instance;
    VkPhysicalDevice physical_device;
    VkDevice device;
    uint32_t queue_family;
    VkImage image;
    VkDeviceMemory image_memory;
    VkImageView view;
    VkRenderPass pass;
    VkFramebuffer framebuffer;
    Buffer buffers[MOST_BUFFERS];
    uint32_t buffer_count;
} Canvas;

// What to draw: three vertices, with these.
typedef struct Drawing {
    VkPipelineShaderStageCreateInfo stages[2];
    VkPipelineLayout layout;
    const VkDescriptorSet *sets;
    uint32_t set_count;
} Drawing;

// Each of these ends the program if it fails.
_Noreturn void give_up(const char *reason);
void must(VkResult result);
void open_canvas(Canvas *canvas);
Buffer add_buffer(Canvas *canvas, VkDeviceSize size, VkBufferUsageFlags usage);
void draw_to_png(Canvas *canvas, const Drawing *drawing, const char *path);
void close_canvas(Canvas *canvas);

#endif
