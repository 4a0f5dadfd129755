// ---- place ----
#version 430 core

layout(std140, binding = 0) uniform camera_block_vs {
  mat4 view_projection;
  float exposure;
} camera;
layout(std140, binding = 1) uniform spacing_block_vs { vec3 spacing_vs; };
layout(binding = 1) uniform sampler2D albedo_vs;
layout(std140, binding = 2) uniform tinge_first_indices { uint tinge_first_vertex, tinge_first_instance; };
layout(location = 0) out vec2 tinge_varying0;
layout(location = 2) flat out uint tinge_varying2;
layout(location = 0) in vec3 tinge_attribute0;

void main() {
  gl_PointSize = 1.0;
  vec3 point = tinge_attribute0;
  uint instance = uint(gl_InstanceID) + tinge_first_instance;
  float height = texelFetch(albedo_vs, ivec2(0), int(min(instance, uint(textureQueryLevels(albedo_vs)) - 1u))).w;
  vec3 moved = point + spacing_vs * float(instance) + vec3(0.0, height, 0.0);
  gl_Position = camera.view_projection * vec4(moved, 1.0);
  gl_Position.yz = vec2(-gl_Position.y, 2.0 * gl_Position.z - gl_Position.w);
  tinge_varying0 = point.xy;
  tinge_varying2 = instance;
}

// ---- shade ----
#version 430 core

layout(std140, binding = 0) uniform camera_block {
  mat4 view_projection;
  float exposure;
} camera;
layout(binding = 0) uniform sampler2D albedo;
layout(binding = 2) uniform sampler2DShadow shadows;
layout(binding = 3) uniform sampler2D shadows_1;
layout(location = 0) out vec4 tinge_color0;
layout(location = 0) in vec2 tinge_varying0;
layout(location = 2) flat in uint tinge_varying2;

void main() {
  vec2 uv = tinge_varying0;
  uint level = tinge_varying2;
  float blocker = texelFetch(shadows_1, ivec2(0), int(min(level, uint(textureQueryLevels(shadows_1)) - 1u))).x;
  float light = texture(shadows, vec3(uv, blocker));
  tinge_color0 = max(texture(albedo, uv) * light, 0.1) * camera.exposure;
}
