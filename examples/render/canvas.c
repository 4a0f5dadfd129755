#include "canvas.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const VkFormat format = VK_FORMAT_R8G8B8A8_UNORM;
static const VkRect2D whole = {{0, 0}, {CANVAS_WIDTH, CANVAS_HEIGHT}};
static const VkExtent3D extent = {CANVAS_WIDTH, CANVAS_HEIGHT, 1};

void give_up(const char *reason) {
    (void)fprintf(stderr, "render: %s\n", reason);
    exit(EXIT_FAILURE);
}

void must(VkResult result) {
    if (result >= VK_SUCCESS)
        return;
    char reason[64];
    (void)snprintf(reason, sizeof reason, "Vulkan failed with VkResult %d", result);
    give_up(reason);
}

static uint32_t find_graphics_queue_family(VkPhysicalDevice device) {
    VkQueueFamilyProperties families[16];
    uint32_t count = sizeof families / sizeof families[0];
    vkGetPhysicalDeviceQueueFamilyProperties(device, &count, families);
    for (uint32_t i = 0; i < count; i++)
        if (families[i].queueFlags & VK_QUEUE_GRAPHICS_BIT)
            return i;
    give_up("the first Vulkan device cannot draw");
}

static void open_device(Canvas *canvas) {
    VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                     .apiVersion = VK_API_VERSION_1_1};
    VkInstanceCreateInfo instance = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                     .pApplicationInfo = &application};
    must(vkCreateInstance(&instance, NULL, &canvas->instance));
    uint32_t count = 1;
    must(vkEnumeratePhysicalDevices(canvas->instance, &count, &canvas->physical_device));
    if (!count)
        give_up("there is no Vulkan device; Debian's mesa-vulkan-drivers has one that needs no GPU");
    canvas->queue_family = find_graphics_queue_family(canvas->physical_device);
    VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                     .queueFamilyIndex = canvas->queue_family,
                                     .queueCount = 1,
                                     .pQueuePriorities = &(float){1}};
    VkDeviceCreateInfo device = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                 .queueCreateInfoCount = 1,
                                 .pQueueCreateInfos = &queue};
    must(vkCreateDevice(canvas->physical_device, &device, NULL, &canvas->device));
}

static VkDeviceMemory allocate_memory(const Canvas *canvas, VkMemoryRequirements needs,
                                      VkMemoryPropertyFlags flags) {
    VkPhysicalDeviceMemoryProperties properties;
    vkGetPhysicalDeviceMemoryProperties(canvas->physical_device, &properties);
    for (uint32_t i = 0; i < properties.memoryTypeCount; i++) {
        if (!(needs.memoryTypeBits >> i & 1) || (properties.memoryTypes[i].propertyFlags & flags) != flags)
            continue;
        VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                     .allocationSize = needs.size,
                                     .memoryTypeIndex = i};
        VkDeviceMemory memory;
        must(vkAllocateMemory(canvas->device, &info, NULL, &memory));
        return memory;
    }
    give_up("the device has no fitting memory");
}

static void create_image(Canvas *canvas) {
    VkImageCreateInfo image = {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                               .imageType = VK_IMAGE_TYPE_2D,
                               .format = format,
                               .extent = extent,
                               .mipLevels = 1,
                               .arrayLayers = 1,
                               .samples = VK_SAMPLE_COUNT_1_BIT,
                               .usage =
                                   VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT};
    must(vkCreateImage(canvas->device, &image, NULL, &canvas->image));
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(canvas->device, canvas->image, &needs);
    canvas->image_memory = allocate_memory(canvas, needs, 0);
    must(vkBindImageMemory(canvas->device, canvas->image, canvas->image_memory, 0));
    VkImageViewCreateInfo view = {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                  .image = canvas->image,
                                  .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                  .format = format,
                                  .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1}};
    must(vkCreateImageView(canvas->device, &view, NULL, &canvas->view));
}

static void create_pass(Canvas *canvas) {
    VkAttachmentDescription attachment = {.format = format,
                                          .samples = VK_SAMPLE_COUNT_1_BIT,
                                          .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                          .stencilLoadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
                                          .finalLayout = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL};
    VkAttachmentReference color = {0, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
    VkSubpassDescription subpass = {.colorAttachmentCount = 1, .pColorAttachments = &color};
    VkSubpassDependency before_copy = {.dstSubpass = VK_SUBPASS_EXTERNAL,
                                       .srcStageMask = VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT,
                                       .dstStageMask = VK_PIPELINE_STAGE_TRANSFER_BIT,
                                       .srcAccessMask = VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT,
                                       .dstAccessMask = VK_ACCESS_TRANSFER_READ_BIT};
    VkRenderPassCreateInfo pass = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                   .attachmentCount = 1,
                                   .pAttachments = &attachment,
                                   .subpassCount = 1,
                                   .pSubpasses = &subpass,
                                   .dependencyCount = 1,
                                   .pDependencies = &before_copy};
    must(vkCreateRenderPass(canvas->device, &pass, NULL, &canvas->pass));
    VkFramebufferCreateInfo framebuffer = {.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                                           .renderPass = canvas->pass,
                                           .attachmentCount = 1,
                                           .pAttachments = &canvas->view,
                                           .width = CANVAS_WIDTH,
                                           .height = CANVAS_HEIGHT,
                                           .layers = 1};
    must(vkCreateFramebuffer(canvas->device, &framebuffer, NULL, &canvas->framebuffer));
}

void open_canvas(Canvas *canvas) {
    *canvas = (Canvas){0};
    open_device(canvas);
    create_image(canvas);
    create_pass(canvas);
}

Buffer add_buffer(Canvas *canvas, VkDeviceSize size, VkBufferUsageFlags usage) {
    if (canvas->buffer_count == MOST_BUFFERS)
        give_up("too many buffers");
    Buffer *buffer = &canvas->buffers[canvas->buffer_count++];
    VkBufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage};
    must(vkCreateBuffer(canvas->device, &info, NULL, &buffer->handle));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(canvas->device, buffer->handle, &needs);
    buffer->memory = allocate_memory(
        canvas, needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    must(vkBindBufferMemory(canvas->device, buffer->handle, buffer->memory, 0));
    must(vkMapMemory(canvas->device, buffer->memory, 0, VK_WHOLE_SIZE, 0, &buffer->contents));
    memset(buffer->contents, 0, size);
    return *buffer;
}

static VkPipeline create_pipeline(const Canvas *canvas, const Drawing *drawing) {
    VkPipelineVertexInputStateCreateInfo input = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};
    VkPipelineInputAssemblyStateCreateInfo assembly = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    // A negative height puts y upwards, as WebGPU has it.
    VkViewport upright = {0, CANVAS_HEIGHT, CANVAS_WIDTH, -CANVAS_HEIGHT, 0, 1};
    VkPipelineViewportStateCreateInfo viewport = {.sType =
                                                      VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
                                                  .viewportCount = 1,
                                                  .pViewports = &upright,
                                                  .scissorCount = 1,
                                                  .pScissors = &whole};
    VkPipelineRasterizationStateCreateInfo raster = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    VkPipelineMultisampleStateCreateInfo samples = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    VkPipelineColorBlendAttachmentState all_channels = {.colorWriteMask = 0xf};
    VkPipelineColorBlendStateCreateInfo blend = {.sType =
                                                     VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                 .attachmentCount = 1,
                                                 .pAttachments = &all_channels};
    VkGraphicsPipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                         .stageCount = 2,
                                         .pStages = drawing->stages,
                                         .pVertexInputState = &input,
                                         .pInputAssemblyState = &assembly,
                                         .pViewportState = &viewport,
                                         .pRasterizationState = &raster,
                                         .pMultisampleState = &samples,
                                         .pColorBlendState = &blend,
                                         .layout = drawing->layout,
                                         .renderPass = canvas->pass};
    VkPipeline pipeline;
    must(vkCreateGraphicsPipelines(canvas->device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
    return pipeline;
}

static void record(const Canvas *canvas, VkCommandBuffer commands, const Drawing *drawing,
                   VkPipeline pipeline, VkBuffer pixels) {
    must(vkBeginCommandBuffer(
        commands, &(VkCommandBufferBeginInfo){.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO}));
    VkClearValue black = {.color = {.float32 = {0, 0, 0, 1}}};
    VkRenderPassBeginInfo pass = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                  .renderPass = canvas->pass,
                                  .framebuffer = canvas->framebuffer,
                                  .renderArea = whole,
                                  .clearValueCount = 1,
                                  .pClearValues = &black};
    vkCmdBeginRenderPass(commands, &pass, VK_SUBPASS_CONTENTS_INLINE);
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, drawing->layout, 0, drawing->set_count,
                            drawing->sets, 0, NULL);
    vkCmdDraw(commands, 3, 1, 0, 0);
    vkCmdEndRenderPass(commands);
    VkBufferImageCopy copy = {.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                              .imageExtent = extent};
    vkCmdCopyImageToBuffer(commands, canvas->image, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, pixels, 1, &copy);
    VkMemoryBarrier to_host = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                               .srcAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                               .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &to_host,
                         0, NULL, 0, NULL);
    must(vkEndCommandBuffer(commands));
}

void draw_to_png(Canvas *canvas, const Drawing *drawing, const char *path) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = CANVAS_WIDTH,
                     .height = CANVAS_HEIGHT,
                     .format = PNG_FORMAT_RGBA};
    Buffer pixels =
        add_buffer(canvas, (VkDeviceSize)CANVAS_WIDTH * CANVAS_HEIGHT * 4, VK_BUFFER_USAGE_TRANSFER_DST_BIT);
    VkPipeline pipeline = create_pipeline(canvas, drawing);

    VkCommandPoolCreateInfo pool_info = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                         .queueFamilyIndex = canvas->queue_family};
    VkCommandPool pool;
    must(vkCreateCommandPool(canvas->device, &pool_info, NULL, &pool));
    VkCommandBufferAllocateInfo one = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                       .commandPool = pool,
                                       .commandBufferCount = 1};
    VkCommandBuffer commands;
    must(vkAllocateCommandBuffers(canvas->device, &one, &commands));
    record(canvas, commands, drawing, pipeline, pixels.handle);

    VkQueue queue;
    vkGetDeviceQueue(canvas->device, canvas->queue_family, 0, &queue);
    VkSubmitInfo submit = {
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
    must(vkQueueSubmit(queue, 1, &submit, VK_NULL_HANDLE));
    must(vkQueueWaitIdle(queue));
    vkDestroyCommandPool(canvas->device, pool, NULL);
    vkDestroyPipeline(canvas->device, pipeline, NULL);

    if (!png_image_write_to_file(&png, path, 0, pixels.contents, 0, NULL))
        give_up(png.message);
}

void close_canvas(Canvas *canvas) {
    for (uint32_t i = 0; i < canvas->buffer_count; i++) {
        vkDestroyBuffer(canvas->device, canvas->buffers[i].handle, NULL);
        vkFreeMemory(canvas->device, canvas->buffers[i].memory, NULL);
    }
    vkDestroyFramebuffer(canvas->device, canvas->framebuffer, NULL);
    vkDestroyRenderPass(canvas->device, canvas->pass, NULL);
    vkDestroyImageView(canvas->device, canvas->view, NULL);
    vkDestroyImage(canvas->device, canvas->image, NULL);
    vkFreeMemory(canvas->device, canvas->image_memory, NULL);
    vkDestroyDevice(canvas->device, NULL);
    vkDestroyInstance(canvas->instance, NULL);
}
