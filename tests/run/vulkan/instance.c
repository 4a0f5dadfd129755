#include "instance.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../support.h"
#include "device.h"
#include "targets.h"

// Never destroyed: that would unload the driver, and its globals would then look like leaks.
static VkInstance instances[TARGET_COUNT];

static char layer_messages[4096];

// LeakSanitizer asks for this. Mesa 22.3 leaks a texture, and newer ones a listener for each shader.
// It also loses sight of what the layer keeps for an instance.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
const char *__lsan_default_suppressions(void) {
    return "leak:libvulkan_lvp.so\nleak:createIntelJITEventListener\nleak:libVkLayer_khronos_validation.so";
}

static void configure_environment(void) {
    configure_mesa();
    // The loader need not start the drivers of real GPUs, nor Mesa's layer that chooses between them.
    if (!uses_gpu()) {
        setenv("VK_LOADER_DRIVERS_SELECT", "*lvp*", 0);
        setenv("NODEVICE_SELECT", "1", 0);
    }
    // Otherwise the layer stops repeating a message, and later cases with the same fault pass.
    setenv("VK_LAYER_DUPLICATE_MESSAGE_LIMIT", "1000000", 1);
}

static VKAPI_ATTR VkBool32 VKAPI_CALL keep_message(VkDebugUtilsMessageSeverityFlagBitsEXT severity,
                                                   VkDebugUtilsMessageTypeFlagsEXT types,
                                                   const VkDebugUtilsMessengerCallbackDataEXT *data,
                                                   void *user) {
    (void)severity, (void)types, (void)user;
    size_t used = strlen(layer_messages);
    snprintf(layer_messages + used, sizeof layer_messages - used, "\n%s: %s", data->pMessageIdName,
             data->pMessage);
    return VK_FALSE;
}

const char *take_layer_messages(void) {
    const char *text = *layer_messages ? scratch_text("the validation layer says:%s", layer_messages) : NULL;
    *layer_messages = '\0';
    return text;
}

static VkInstance create_instance(uint32_t api_version) {
    configure_environment();
    static const char *const layers[] = {"VK_LAYER_KHRONOS_validation"};
    // The last is how Vulkan 1.0 names the features of extensions.
    static const char *const extensions[] = {"VK_EXT_debug_utils", "VK_EXT_validation_features",
                                             "VK_KHR_get_physical_device_properties2"};
    VkDebugUtilsMessengerCreateInfoEXT listener = {
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity =
            VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        // Not its advice on speed, which is about how the tests lay out images and pair stages.
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
        .pfnUserCallback = keep_message};
    // The cache is a file, through which a module that one device took would pass unread on another.
    VkValidationFeaturesEXT no_cache = {.sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
                                        .disabledValidationFeatureCount = 1,
                                        .pDisabledValidationFeatures = &(VkValidationFeatureDisableEXT){
                                            VK_VALIDATION_FEATURE_DISABLE_SHADER_VALIDATION_CACHE_EXT}};
    VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = api_version};
    VkInstanceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                 .pNext = &no_cache,
                                 .pApplicationInfo = &application,
                                 .enabledLayerCount = COUNT(layers),
                                 .ppEnabledLayerNames = layers,
                                 .enabledExtensionCount = COUNT(extensions),
                                 .ppEnabledExtensionNames = extensions};
    VkInstance instance;
    if (vkCreateInstance(&info, NULL, &instance) != VK_SUCCESS)
        fatal("Vulkan does not start with a driver and its validation layer; Debian has them in "
              "mesa-vulkan-drivers and vulkan-validationlayers");
    VkDebugUtilsMessengerEXT messenger;
    VK_CHECK(
        INSTANCE_FUNCTION(instance, vkCreateDebugUtilsMessengerEXT)(instance, &listener, NULL, &messenger));
    return instance;
}

VkInstance instance_for(tinge_target target) {
    if (!instances[target])
        instances[target] = create_instance(targets[target].api_version);
    return instances[target];
}
