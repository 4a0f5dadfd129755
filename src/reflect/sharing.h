// Which resources one entry of a bind group layout can serve.

#ifndef TINGE_REFLECT_SHARING_H
#define TINGE_REFLECT_SHARING_H

#include "base/context.h"

static inline bool are_equal_settings(const char *a, const char *b) {
    return a && b ? !strcmp(a, b) : a == b;
}

static inline bool samples_floats(const tinge_resource *resource) {
    return resource->sample_type && strstr(resource->sample_type, "float");
}

// As when WebGPU makes a default layout: they may differ only in size, and in whether floats are filtered.
static inline bool can_share_binding(const tinge_resource *a, const tinge_resource *b) {
    return a->kind == b->kind && a->count == b->count && a->multisampled == b->multisampled &&
           are_equal_settings(a->access, b->access) && are_equal_settings(a->sampler_type, b->sampler_type) &&
           are_equal_settings(a->view_dimension, b->view_dimension) &&
           are_equal_settings(a->format, b->format) &&
           (are_equal_settings(a->sample_type, b->sample_type) || (samples_floats(a) && samples_floats(b)));
}

#endif
