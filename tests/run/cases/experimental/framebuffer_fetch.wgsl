// The attachments' bindings must find room beside the source's.

//! option experimental
enable chromium_experimental_framebuffer_fetch;

@group(0) @binding(0) var<uniform> factor: f32;
//! buffer factor f32 2
//! texture floats 2d rgba32float 2 pattern=0
//! texture integers 2d r32uint 2 u32 5 6

struct Fetched { @color(1) integers: u32 }
struct Targets { @location(0) floats: vec4f, @location(1) integers: u32 }

//! draw cover main colors=floats,integers inputs=floats,integers
@fragment fn main(@color(0) floats: vec4f, fetched: Fetched) -> Targets {
    return Targets(floats * factor, fetched.integers + 1);
}
//! expect floats f32 20 40 60 80  22 40 60 80
//! expect integers 6 7
