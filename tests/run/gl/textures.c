#include "../support.h"
#include "gl.h"

// A 1d texture is a 2D one of one row, as OpenGL ES has no other.
GLenum texture_target(const Resource *texture) {
    switch (texture->shape.dimension) {
    case VK_IMAGE_VIEW_TYPE_3D: return GL_TEXTURE_3D;
    case VK_IMAGE_VIEW_TYPE_CUBE: return GL_TEXTURE_CUBE_MAP;
    case VK_IMAGE_VIEW_TYPE_2D_ARRAY: return GL_TEXTURE_2D_ARRAY;
    case VK_IMAGE_VIEW_TYPE_CUBE_ARRAY: return GL_TEXTURE_CUBE_MAP_ARRAY;
    default: return texture->shape.samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
    }
}

static void upload_level(const Resource *texture, uint32_t level) {
    GlFormat format = gl_format(texture->format);
    VkExtent3D size = level_extent(&texture->shape, level);
    const uint8_t *texels = texture->bytes.data + texture_size(texture, level);
    if (texture_target(texture) == GL_TEXTURE_2D)
        glTextureSubImage2D(texture->gl_name, (GLint)level, 0, 0, (GLsizei)size.width, (GLsizei)size.height,
                            format.channels, format.type, texels);
    else
        glTextureSubImage3D(texture->gl_name, (GLint)level, 0, 0, 0, (GLsizei)size.width,
                            (GLsizei)size.height, (GLsizei)size.depth, format.channels, format.type, texels);
}

void create_gl_texture(Backend *backend, Resource *texture, Bytes contents) {
    (void)backend;
    keep_contents(texture, contents);
    use_texture_context();
    GLenum target = texture_target(texture);
    GLenum format = gl_format(texture->format).internal;
    GLsizei levels = (GLsizei)texture->shape.levels;
    GLsizei width = (GLsizei)texture->shape.extent.width;
    GLsizei height = (GLsizei)texture->shape.extent.height;
    texture->gl_name = new_gl_object(TEXTURE);
    glBindTexture(target, texture->gl_name);
    if (target == GL_TEXTURE_2D_MULTISAMPLE) {
        glTexStorage2DMultisample(target, (GLsizei)texture->shape.samples, format, width, height, GL_TRUE);
        return;
    }
    if (target == GL_TEXTURE_2D || target == GL_TEXTURE_CUBE_MAP)
        glTexStorage2D(target, levels, format, width, height);
    else
        glTexStorage3D(target, levels, format, width, height, (GLsizei)texture->shape.extent.depth);
    // With the default filters, an integer texture that is loaded without a sampler would be incomplete.
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    for (uint32_t level = 0; level < texture->shape.levels; level++)
        upload_level(texture, level);
}

void download_gl_texture(Backend *backend, const Resource *texture) {
    (void)backend;
    use_texture_context();
    GlFormat format = gl_format(texture->format);
    for (uint32_t level = 0; level < texture->shape.levels; level++) {
        size_t offset = texture_size(texture, level);
        glGetTextureImage(texture->gl_name, (GLint)level, format.channels, format.type,
                          (GLsizei)(texture->bytes.size - offset), texture->bytes.data + offset);
    }
}

void create_gl_sampler(Backend *backend, Resource *sampler, Sampling sampling) {
    (void)backend;
    static const GLint wraps[] = {[VK_SAMPLER_ADDRESS_MODE_REPEAT] = GL_REPEAT,
                                  [VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT] = GL_MIRRORED_REPEAT,
                                  [VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE] = GL_CLAMP_TO_EDGE};
    bool is_linear = sampling.filter == VK_FILTER_LINEAR;
    GLuint name = sampler->gl_name = new_gl_object(SAMPLER);
    glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER,
                        is_linear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST);
    glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, is_linear ? GL_LINEAR : GL_NEAREST);
    glSamplerParameteri(name, GL_TEXTURE_WRAP_S, wraps[sampling.address]);
    glSamplerParameteri(name, GL_TEXTURE_WRAP_T, wraps[sampling.address]);
    glSamplerParameteri(name, GL_TEXTURE_WRAP_R, wraps[sampling.address]);
    glSamplerParameteri(name, GL_TEXTURE_COMPARE_MODE,
                        sampling.compares_less ? GL_COMPARE_REF_TO_TEXTURE : GL_NONE);
    glSamplerParameteri(name, GL_TEXTURE_COMPARE_FUNC, GL_LESS);
}
