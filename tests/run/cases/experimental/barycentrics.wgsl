// This needs VK_KHR_fragment_shader_barycentric, which lavapipe lacks so far; the module is still validated.

//! option experimental
enable chromium_experimental_barycentric_coord;

//! draw cover main
@fragment fn main(@builtin(barycentric_coord) weights: vec3f) {
    put_3f(weights); //= ~0.5 ~0.25 ~0.25
}
