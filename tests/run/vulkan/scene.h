// Acceleration structures, for ray queries.

#ifndef RUN_SCENE_H
#define RUN_SCENE_H

#include "../common/resource.h"
#include "device.h"

// Two instances, neither of them opaque: of a triangle, and of a box. Instance `i` has the custom data 7 + i,
// the record offset 3 + i and the mask 1 << i, and is moved by 1 along z.
typedef struct Scene {
    float vertices[3][3];
    VkAabbPositionsKHR box;
} Scene;

// The device needs bufferDeviceAddress too.
void create_scene(Device *device, Resource *resource, const Scene *scene);

#endif
