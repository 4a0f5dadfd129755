// Both passes import this. Change a colour while the program runs.

const WARM = vec3(1.0, 0.55, 0.15);
const COOL = vec3(0.1, 0.35, 0.7);

fn shade_between(warmth: f32) -> vec3f {
    return mix(COOL, WARM, saturate(warmth));
}
