// A small workspace, with a package from npm.

export const PROJECT = {
    "package.json": '{ "dependencies": { "noise": "1" } }',
    "wesl.toml": 'edition = "2026_pre"',
    "node_modules/noise/package.json": '{ "name": "noise" }',
    "node_modules/noise/wesl.toml": 'edition = "2026_pre"',
    "node_modules/noise/shaders/white.wesl": "fn hash(seed: f32) -> f32 { return fract(seed); }\n",
    "shaders/main.wesl": `import package::lights::sun::{Sun,  shade};
import noise::white::hash as grain;

const GAIN = 2f * 3;
@group(0) @binding(0) var<uniform> sun: Sun;

@fragment fn main() -> @location(0) vec4f {
    let lit = shade(sun) + 1 / sun.power;
    return vec4(clamp(lit, vec3(), vec3(1)) * GAIN + grain(1), 1);
}
`,
    "shaders/sky.wesl": `import package::lights::sun::shade as glow;
import package::lights::sun::Sun;
fn sky() -> vec3f { return glow(Sun()); }
`,
    "shaders/lights/sun.wesl": `struct Sun {
    color: vec3f,
    power: f32,
}

// How it lights a surface.
/* 😀 */ fn shade(sun: Sun) -> vec3f {
    return sun.color * sun.power;
}
`.replaceAll("\n", "\r\n"),
    "other/plain.wgsl": "fn shade() {}\n",
};
