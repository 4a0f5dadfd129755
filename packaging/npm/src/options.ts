// The options of tinge.h, and how they reach the library.

import { library, type Pointer, type Scratch } from "./library.js";
import type { BindingPoint } from "./results.js";

export interface CheckOptions {
    /** For messages and debug information. Default: "shader.wgsl". */
    fileName?: string;
    /** What the target browser has, such as navigator.gpu.wgslLanguageFeatures. Default: all. */
    languageFeatures?: Iterable<string>;
    /** Allow the extensions that are not yet in the specification. */
    experimental?: boolean;
    /** Like C's #line: from `line` on, the source came from `originalLine` of `fileName`. In rising order. */
    lineMap?: readonly { line: number; originalLine: number; fileName?: string }[];
}

export interface SpirvOptions {
    /** Default: all of them, in one module. */
    entryPoint?: string;
    /** By name or @id, as WebGPU's pipeline constants. */
    overrides?: Readonly<Record<string, number | boolean>>;
    target?: (typeof TARGETS)[number];
    /** Default: the target's newest. */
    spirvVersion?: (typeof SPIRV_VERSIONS)[number];
    remaps?: readonly { from: BindingPoint; to: BindingPoint }[];
    disableRobustness?: boolean;
    disableWorkgroupInit?: boolean;
    disableLoopBounding?: boolean;
    stripNames?: boolean;
    debugInfo?: boolean;
    flipY?: boolean;
    f16IoAsF32?: boolean;
    clampFragDepth?: boolean;
    specConstants?: boolean;
    combineSamplers?: boolean;
    /** Also describe what was written, in the output's `reflection`. */
    reflect?: boolean;
}

const TARGETS = ["vulkan1.1", "vulkan1.2", "vulkan1.3"] as const;
const SPIRV_VERSIONS = ["1.3", "1.4", "1.5", "1.6"] as const;
const SWITCHES = [
    "disableRobustness", "disableWorkgroupInit", "disableLoopBounding", "stripNames", "debugInfo", "flipY",
    "f16IoAsF32", "clampFragDepth", "specConstants", "combineSamplers",
] as const;

function positionOf(choice: string, choices: readonly string[]): number {
    if (!choices.includes(choice))
        throw new RangeError(`tinge-wgsl: '${choice}' is not ${choices.join(" or ")}`);
    return choices.indexOf(choice);
}

export function passCheckOptions(scratch: Scratch, options: CheckOptions): Pointer {
    const { fileName, languageFeatures, experimental, lineMap = [] } = options;
    const mappings = lineMap.flatMap((at) => [at.line, at.originalLine, scratch.optionalText(at.fileName)]);
    const features = languageFeatures && [...languageFeatures].join(",");
    return library().check_options(scratch.optionalText(fileName), scratch.optionalText(features),
                                   experimental ? 1 : 0, scratch.words(mappings), lineMap.length);
}

export function passSpirvOptions(scratch: Scratch, options: SpirvOptions): Pointer {
    const { entryPoint, target = "vulkan1.1", spirvVersion, remaps = [] } = options;
    const overrides = Object.entries(options.overrides ?? {});
    const values = overrides.flatMap(([key, value]) => [
        scratch.optionalText(key), 0, ...new Uint32Array(Float64Array.of(Number(value)).buffer),
    ]);
    const points = remaps.flatMap(({ from, to }) => [from.group, from.binding, to.group, to.binding]);
    const switches = SWITCHES.reduce((bits, name, bit) => (options[name] ? bits | (1 << bit) : bits), 0);
    return library().spirv_options(scratch.optionalText(entryPoint), scratch.words(values), overrides.length,
                                   positionOf(target, TARGETS),
                                   spirvVersion ? 13 + positionOf(spirvVersion, SPIRV_VERSIONS) : 0, switches,
                                   scratch.words(points), remaps.length);
}
