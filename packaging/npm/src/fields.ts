// The fields of tinge.h's option structs: their types, and for each its kind of value or its choices.

import type { BindingPoint } from "./results.js";
import type { Tree } from "./tree.js";

// From cli/options.toml: check
export interface CheckFields {
    /** Allow only these, as in a browser's `navigator.gpu.wgslLanguageFeatures`; default: all. */
    languageFeatures?: Iterable<string>;
    /** Allow the extensions that are not yet in the specification. */
    experimental?: boolean;
    /** Allow the native extensions of wgpu, such as `i64`, ray queries and `binding_array`. */
    wgpu?: boolean;
    /** Take `#line` and cpp's line markers, so that messages and debug information name the original lines. */
    preprocessed?: boolean;
    /** The files to import from. With it, the source is WESL, and lies at `fileName`. */
    tree?: Tree;
    /** Flags that are true in `@if`; all others are false. */
    flags?: Iterable<string>;
    /** Define `constants::NAME` as a WGSL expression, such as `4u`. */
    constants?: Readonly<Record<string, string | number | boolean>>;
    /** For messages and debug information; default: `shader.wgsl`. */
    fileName?: string;
    /** Like C's #line: from `line` on, the source came from `originalLine` of `fileName`; in rising order. */
    lineMap?: readonly { line: number; originalLine: number; fileName?: string }[];
}

export const CHECK_FIELDS = {
    languageFeatures: "names",
    experimental: "switch",
    wgpu: "switch",
    preprocessed: "switch",
    tree: "tree",
    flags: "flags",
    constants: "constants",
    fileName: "text",
    lineMap: "line_map",
} as const;
// End of the generated part

// From cli/options.toml: spirv
export interface SpirvFields {
    /** Write this entry point and what it reaches; default: all, or the only one in HLSL, MSL and GLSL. */
    entryPoint?: string;
    /** Values of overrides, by name or `@id`. */
    overrides?: Readonly<Record<string, number | boolean>>;
    /** Keep overrides as specialisation constants, with the given values as their defaults. */
    specConstants?: boolean;
    /** Default: `vulkan1.1`. */
    target?: "vulkan1.0" | "vulkan1.1" | "vulkan1.2" | "vulkan1.3";
    /** Default: the target's newest, which is 1.0, 1.3, 1.5 or 1.6. */
    spirvVersion?: "1.0" | "1.3" | "1.4" | "1.5" | "1.6";
    /** Also avoid this driver's faults whose cures cost time on other GPUs. */
    driver?: "qualcomm" | "amd-mesa";
    /** Move the resource at one group and binding to another, or in text to a space and a slot. */
    remaps?: readonly { from: BindingPoint; to: BindingPoint }[];
    /** `sdl3` binds one entry point as SDL3's GPU API does, and makes Vulkan 1.0 the default target; default: `source`. */
    bindings?: "source" | "sdl3";
    /** A combined image sampler for each texture and sampler that are used together. */
    combineSamplers?: boolean;
    /** Negate the y of each vertex position. */
    flipY?: boolean;
    /** Vertex shaders leave `PointSize` out, and so cannot draw points. */
    noPointSize?: boolean;
    /** Clamp `frag_depth` between two `f32` in the immediate data, at reflection's `depth_range_offset`. */
    clampFragDepth?: boolean;
    /** Pass `f16` inputs and outputs as `f32`, for devices without `storageInputOutput16`. */
    f16IoAsF32?: boolean;
    /** Include the source text and line numbers, or in text `#line` directives. */
    debugInfo?: boolean;
    /** No source names, but those of entry points. */
    stripNames?: boolean;
    /** Leave indices and texture coordinates unchecked. */
    disableRobustness?: boolean;
    /** Leave workgroup memory as it is found. */
    disableWorkgroupInit?: boolean;
    /** Let the driver assume that every loop ends. */
    disableLoopBounding?: boolean;
}

export const SPIRV_FIELDS = {
    entryPoint: "text",
    overrides: "overrides",
    specConstants: "switch",
    target: ["vulkan1.0", "vulkan1.1", "vulkan1.2", "vulkan1.3"],
    spirvVersion: ["1.0", "1.3", "1.4", "1.5", "1.6"],
    driver: ["qualcomm", "amd-mesa"],
    remaps: "remaps",
    bindings: ["source", "sdl3"],
    combineSamplers: "switch",
    flipY: "switch",
    noPointSize: "switch",
    clampFragDepth: "switch",
    f16IoAsF32: "switch",
    debugInfo: "switch",
    stripNames: "switch",
    disableRobustness: "switch",
    disableWorkgroupInit: "switch",
    disableLoopBounding: "switch",
} as const;
// End of the generated part

// From cli/options.toml: text
export interface TextFields {
    /** Write this entry point and what it reaches; default: all, or the only one in HLSL, MSL and GLSL. */
    entryPoint?: string;
    /** Values of overrides, by name or `@id`. */
    overrides?: Readonly<Record<string, number | boolean>>;
    /** The first three are HLSL, `metal` is MSL, and the rest are GLSL; default: `d3d12`. */
    target?: "d3d12" | "d3d12-fxc" | "d3d11" | "metal" | "gles3.1" | "gl4.3" | "webgl2";
    /** Refuse a shader that needs a newer shader model or MSL, such as `6.2` or `2.3`; default: any. */
    languageVersion?: `${number}.${number}`;
    /** Move the resource at one group and binding to another, or in text to a space and a slot. */
    remaps?: readonly { from: BindingPoint; to: BindingPoint }[];
    /** `sdl3` binds one entry point as SDL3's GPU API does, and makes Vulkan 1.0 the default target; default: `source`. */
    bindings?: "source" | "sdl3";
    /** Negate the y of each vertex position. */
    flipY?: boolean;
    /** Vertex shaders leave `PointSize` out, and so cannot draw points. */
    noPointSize?: boolean;
    /** Clamp `frag_depth` between two `f32` in the immediate data, at reflection's `depth_range_offset`. */
    clampFragDepth?: boolean;
    /** Include the source text and line numbers, or in text `#line` directives. */
    debugInfo?: boolean;
    /** No source names, but those of entry points. */
    stripNames?: boolean;
    /** Leave indices and texture coordinates unchecked. */
    disableRobustness?: boolean;
    /** Leave workgroup memory as it is found. */
    disableWorkgroupInit?: boolean;
    /** Let the driver assume that every loop ends. */
    disableLoopBounding?: boolean;
}

export const TEXT_FIELDS = {
    entryPoint: "text",
    overrides: "overrides",
    target: ["d3d12", "d3d12-fxc", "d3d11", "metal", "gles3.1", "gl4.3", "webgl2"],
    languageVersion: "version",
    remaps: "remaps",
    bindings: ["source", "sdl3"],
    flipY: "switch",
    noPointSize: "switch",
    clampFragDepth: "switch",
    debugInfo: "switch",
    stripNames: "switch",
    disableRobustness: "switch",
    disableWorkgroupInit: "switch",
    disableLoopBounding: "switch",
} as const;
// End of the generated part

// From cli/options.toml: pipeline
export interface PipelineFields {
    /** Write this entry point and what it reaches; default: all, or the only one in HLSL, MSL and GLSL. */
    entryPoint?: string;
    /** Values of overrides, by name or `@id`. */
    overrides?: Readonly<Record<string, number | boolean>>;
    /** Refuse what passes WebGPU's default limits, or those that are given in their place. */
    limits?: "webgpu" | Readonly<Record<string, number>>;
}

export const PIPELINE_FIELDS = {
    entryPoint: "text",
    overrides: "overrides",
    limits: "limits",
} as const;
// End of the generated part

// From cli/options.toml: host
export interface HostFields {
    /** Default: `c`. */
    language?: "c" | "typescript";
    /** Of each name in C; default: `shader`. */
    prefix?: string;
}

export const HOST_FIELDS = {
    language: ["c", "typescript"],
    prefix: "text",
} as const;
// End of the generated part

// From cli/options.toml: wgsl
export interface WgslFields {
    /** Write WGSL in the fewest bytes. */
    minify?: boolean;
    /** When minifying, keep these declarations and members, with their names. */
    keepNames?: Iterable<string>;
    /** Write this entry point and what it reaches; default: all, or the only one in HLSL, MSL and GLSL. */
    entryPoint?: string;
    /** Values of overrides, by name or `@id`. */
    overrides?: Readonly<Record<string, number | boolean>>;
}

export const WGSL_FIELDS = {
    minify: "switch",
    keepNames: "names",
    entryPoint: "text",
    overrides: "overrides",
} as const;
// End of the generated part
