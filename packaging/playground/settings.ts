// All that the user chooses, besides the source.

import type { CheckOptions, SpirvOptions } from "tinge-wgsl";

/** Which calls take a switch: the check, each writer of a target, or only SPIR-V's. */
export type Step = "check" | "target" | "spirv";

export const SWITCHES = {
    experimental: ["check", "Allow experimental extensions"],
    wgpu: ["check", "Allow wgpu's native extensions"],
    flipY: ["target", "Flip y"],
    noPointSize: ["target", "No point size"],
    clampFragDepth: ["target", "Clamp frag_depth"],
    debugInfo: ["target", "Debug information"],
    stripNames: ["target", "Strip names"],
    disableRobustness: ["target", "No bounds checks"],
    disableWorkgroupInit: ["target", "No zeroing of workgroup memory"],
    disableLoopBounding: ["target", "No guards on loops"],
    specConstants: ["spirv", "Overrides as specialisation constants"],
    combineSamplers: ["spirv", "Combine textures and samplers"],
} as const satisfies { [Name in keyof (CheckOptions & SpirvOptions)]?: [Step, string] };

export type Switch = keyof typeof SWITCHES;

export interface Settings {
    language: string;
    /** The target or form that was last chosen for each language. */
    variants: Map<string, string>;
    /** Empty for all. It stays while the source lacks it, as do the overrides. */
    entryPoint: string;
    /** As they were typed. */
    overrides: Map<string, string>;
    switches: Set<Switch>;
    driver: string;
}

export function defaultSettings(): Settings {
    return { language: "HLSL", variants: new Map(), entryPoint: "", overrides: new Map(), switches: new Set(),
             driver: "" };
}

export function switchesFor(settings: Settings, step: Step): Partial<Record<Switch, boolean>> {
    return Object.fromEntries([...settings.switches].filter((name) => SWITCHES[name][0] === step)
        .map((name) => [name, true]));
}
