#include "scene.h"

#include <string.h>

#include "../support.h"
#include "resource.h"

enum { ALLOWS_DATA_ACCESS = 0x800, GREATEST_ALIGNMENT = 256 }; // the first is newer than Debian 12's header

static VkDeviceAddress address_of(Device *device, const Resource *buffer) {
    VkBufferDeviceAddressInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO,
                                      .buffer = buffer->buffer};
    return device->target == TINGE_VULKAN_1_1
               ? DEVICE_FUNCTION(device->handle, vkGetBufferDeviceAddressKHR)(device->handle, &info)
               : vkGetBufferDeviceAddress(device->handle, &info);
}

static VkDeviceAddress upload(Device *device, const void *data, size_t size) {
    Resource buffer = {0};
    create_buffer(device, &buffer, (Bytes){memcpy(scratch(size), data, size), size});
    return address_of(device, &buffer);
}

static VkAccelerationStructureKHR build(Device *device, VkGeometryTypeKHR kind,
                                        VkAccelerationStructureGeometryDataKHR data, uint32_t count) {
    VkDevice handle = device->handle;
    bool is_top = kind == VK_GEOMETRY_TYPE_INSTANCES_KHR;
    VkAccelerationStructureGeometryKHR geometry = {.sType =
                                                       VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_KHR,
                                                   .geometryType = kind,
                                                   .geometry = data};
    VkAccelerationStructureBuildGeometryInfoKHR info = {
        .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_GEOMETRY_INFO_KHR,
        .type = is_top ? VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR
                       : VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR,
        .flags = !is_top && has_name(&device->enabled.features, "rayTracingPositionFetch")
                     ? ALLOWS_DATA_ACCESS
                     : 0,
        .geometryCount = 1,
        .pGeometries = &geometry};
    VkAccelerationStructureBuildSizesInfoKHR sizes = {
        .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_SIZES_INFO_KHR};
    DEVICE_FUNCTION(handle, vkGetAccelerationStructureBuildSizesKHR)
    (handle, VK_ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR, &info, &count, &sizes);

    Resource storage = {0};
    Resource workspace = {0};
    create_buffer(device, &storage, (Bytes){NULL, sizes.accelerationStructureSize});
    create_buffer(device, &workspace, (Bytes){NULL, sizes.buildScratchSize + GREATEST_ALIGNMENT});
    info.scratchData.deviceAddress = (address_of(device, &workspace) | (GREATEST_ALIGNMENT - 1)) + 1;
    VkAccelerationStructureCreateInfoKHR creation = {
        .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_CREATE_INFO_KHR,
        .buffer = storage.buffer,
        .size = sizes.accelerationStructureSize,
        .type = info.type};
    VK_CHECK(DEVICE_FUNCTION(handle, vkCreateAccelerationStructureKHR)(handle, &creation, NULL,
                                                                       &info.dstAccelerationStructure));
    own_object(device, VK_OBJECT_TYPE_ACCELERATION_STRUCTURE_KHR, info.dstAccelerationStructure);

    const VkAccelerationStructureBuildRangeInfoKHR *range =
        &(VkAccelerationStructureBuildRangeInfoKHR){.primitiveCount = count};
    DEVICE_FUNCTION(handle, vkCmdBuildAccelerationStructuresKHR)(begin_commands(device), 1, &info, &range);
    finish_commands(device);
    return info.dstAccelerationStructure;
}

static VkAccelerationStructureInstanceKHR instance_of(Device *device, VkAccelerationStructureKHR shapes,
                                                      uint32_t index) {
    VkAccelerationStructureDeviceAddressInfoKHR info = {
        .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_DEVICE_ADDRESS_INFO_KHR,
        .accelerationStructure = shapes};
    return (VkAccelerationStructureInstanceKHR){
        .transform = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 1}}},
        .instanceCustomIndex = (7 + index) & 0xff,
        .mask = (1U << index) & 0xff,
        .instanceShaderBindingTableRecordOffset = (3 + index) & 0xff,
        .accelerationStructureReference = DEVICE_FUNCTION(
            device->handle, vkGetAccelerationStructureDeviceAddressKHR)(device->handle, &info)};
}

void create_scene(Device *device, Resource *resource, const Scene *scene) {
    VkAccelerationStructureGeometryDataKHR triangle = {
        .triangles = {.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_TRIANGLES_DATA_KHR,
                      .vertexFormat = VK_FORMAT_R32G32B32_SFLOAT,
                      .vertexData.deviceAddress = upload(device, scene->vertices, sizeof scene->vertices),
                      .vertexStride = sizeof scene->vertices[0],
                      .maxVertex = 2,
                      .indexType = VK_INDEX_TYPE_NONE_KHR}};
    VkAccelerationStructureGeometryDataKHR box = {
        .aabbs = {.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_AABBS_DATA_KHR,
                  .data.deviceAddress = upload(device, &scene->box, sizeof scene->box),
                  .stride = sizeof scene->box}};
    VkAccelerationStructureInstanceKHR instances[2];
    instances[0] = instance_of(device, build(device, VK_GEOMETRY_TYPE_TRIANGLES_KHR, triangle, 1), 0);
    instances[1] = instance_of(device, build(device, VK_GEOMETRY_TYPE_AABBS_KHR, box, 1), 1);
    VkAccelerationStructureGeometryDataKHR all = {
        .instances = {.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_INSTANCES_DATA_KHR,
                      .data.deviceAddress = upload(device, instances, sizeof instances)}};
    resource->scene = build(device, VK_GEOMETRY_TYPE_INSTANCES_KHR, all, COUNT(instances));
}
