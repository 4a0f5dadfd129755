// The steps of the back end for SPIR-V, which DXC's shares.

#ifndef RUN_BACKEND_VULKAN_H
#define RUN_BACKEND_VULKAN_H

#include "backend.h"

void check_subgroup_size(const Backend *backend, Pass *pass);
const char *begin_on_vulkan(Backend *backend);
void create_vulkan_buffer(Backend *backend, Resource *buffer, Bytes contents);
void create_vulkan_texture(Backend *backend, Resource *texture, Bytes contents);
void create_vulkan_sampler(Backend *backend, Resource *sampler, Sampling sampling);
void download_vulkan_texture(Backend *backend, const Resource *texture);
void release_on_vulkan(Backend *backend);

#endif
