// options: experimental must_compile
// Choosing a free binding stepped from a null pointer when the module had no variables.
enable chromium_experimental_framebuffer_fetch;
@fragment fn main(@color(0) previous: vec4f) -> @location(0) vec4f { return previous; }
