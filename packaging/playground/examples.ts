import blur from "./examples/blur.wgsl";
import histogram from "./examples/histogram.wgsl";
import lighting from "./examples/lighting.wgsl";
import mistakes from "./examples/mistakes.wgsl";
import particles from "./examples/particles.wgsl";

export const FIRST_EXAMPLE = lighting;

export const EXAMPLES = new Map([
    ["A lit mesh", lighting],
    ["Blur, with overrides", blur],
    ["Particles", particles],
    ["Histogram, with atomics", histogram],
    ["Mistakes to fix", mistakes],
]);
