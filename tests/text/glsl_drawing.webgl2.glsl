// ---- place ----
#version 300 es

layout(std140) uniform camera_block_vs {
  mat4 view_projection;
  float exposure;
} camera;
layout(std140) uniform spacing_block_vs { vec3 spacing_vs; };
uniform highp sampler2D albedo_vs;
layout(std140) uniform tinge_first_indices { uint tinge_first_vertex, tinge_first_instance; };
layout(std140) uniform tinge_texture_counts_vs { uvec4 tinge_counts_vs[1]; };
out vec2 tinge_varying0;
flat out uint tinge_varying2;
layout(location = 0) in vec3 tinge_attribute0;

void main() {
  gl_PointSize = 1.0;
  vec3 point = tinge_attribute0;
  uint instance = uint(gl_InstanceID) + tinge_first_instance;
  float height = texelFetch(albedo_vs, ivec2(0), int(min(instance, tinge_counts_vs[0].y - 1u))).w;
  vec3 moved = point + spacing_vs * float(instance) + vec3(0.0, height, 0.0);
  gl_Position = camera.view_projection * vec4(moved, 1.0);
  gl_Position.yz = vec2(-gl_Position.y, 2.0 * gl_Position.z - gl_Position.w);
  tinge_varying0 = point.xy;
  tinge_varying2 = instance;
}

// ---- shade ----
#version 300 es
precision highp float;
precision highp int;

layout(std140) uniform camera_block {
  mat4 view_projection;
  float exposure;
} camera;
uniform highp sampler2D albedo;
uniform highp sampler2DShadow shadows;
uniform highp sampler2D shadows_1;
layout(std140) uniform tinge_texture_counts { uvec4 tinge_counts[1]; };
layout(location = 0) out vec4 tinge_color0;
in vec2 tinge_varying0;
flat in uint tinge_varying2;

void main() {
  vec2 uv = tinge_varying0;
  uint level = tinge_varying2;
  float blocker = texelFetch(shadows_1, ivec2(0), int(min(level, tinge_counts[0].w - 1u))).x;
  float light = texture(shadows, vec3(uv, blocker));
  tinge_color0 = max(texture(albedo, uv) * light, 0.1) * camera.exposure;
}
