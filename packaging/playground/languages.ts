// Each language of the output, and the call that writes it.

import {
    compileWgsl, type Output, type PipelineOptions, type Reflection, type ShaderModule, type SpirvOptions,
    type TextOptions, type TextOutput,
} from "tinge-wgsl";
import { choicesOf, counted, element } from "./page.js";
import { type Settings, switchesFor } from "./settings.js";
import type { Syntax } from "./syntax.js";

export interface Job {
    source: string;
    module: ShaderModule;
    settings: Settings;
    variant: string;
    pipeline: Pick<PipelineOptions, "entryPoint" | "overrides">;
}

export interface Written extends TextOutput {
    syntax: Syntax;
    /** Of the name of its download. */
    ending: string;
    wraps?: boolean;
    /** What to download, if not the text. */
    words?: Output["words"];
}

interface Language {
    /** The first is the default. */
    variants: string[];
    write(job: Job): Written;
}

const TARGETS = choicesOf(element("targets", HTMLDataListElement));
const VULKAN = /^vulkan/;
const WORDS_PER_LINE = 6;
const HEADER_WORDS = 5;

export function takesOneEntryPoint(variant: string): boolean {
    return TARGETS.includes(variant) && !VULKAN.test(variant);
}

function optionsFor({ settings, variant, pipeline }: Job): object {
    return { ...pipeline, ...switchesFor(settings, "target"), target: variant, reflect: true };
}

function writeWords(job: Job): Output {
    const { settings } = job;
    const driver = settings.driver && { driver: settings.driver };
    const options = { ...optionsFor(job), ...switchesFor(settings, "spirv"), ...driver };
    return job.module.write(options as SpirvOptions);
}

function writeText(job: Job): TextOutput {
    return job.module.writeText(optionsFor(job) as TextOptions);
}

/** A summary in comments, and then the words as they would stand in an array. */
function describeWords(words: Uint32Array, reflection: Reflection): string {
    let instructions = 0;
    for (let at = HEADER_WORDS; at < words.length; at += words[at]! >>> 16) instructions++;
    const version = `${words[1]! >>> 16}.${(words[1]! >>> 8) & 0xff}`;
    const list = (names: string[] = []) => names.join(", ") || "none";
    const lines = [
        `// SPIR-V ${version}: ${counted(words.byteLength, "byte")}, ${counted(instructions, "instruction")}`,
        `// Entry points: ${list(reflection.entry_points.map(({ name, stage }) => `${name} (${stage})`))}`,
        `// Device features: ${list(reflection.vulkan_features)}`,
        `// Device extensions: ${list(reflection.vulkan_extensions)}`,
        "",
    ];
    const spell = (word: number) => `0x${word.toString(16).padStart(8, "0")},`;
    for (let at = 0; at < words.length; at += WORDS_PER_LINE)
        lines.push(Array.from(words.subarray(at, at + WORDS_PER_LINE), spell).join(" "));
    return `${lines.join("\n")}\n`;
}

function writeSpirv(job: Job): Written {
    const output = writeWords(job);
    const text = output.reflection ? describeWords(output.words, output.reflection) : "";
    return { ...output, text, syntax: "host", ending: "spv" };
}

function writeWgsl({ source, settings, variant, pipeline }: Job): Written {
    const minify = variant === "minified";
    const output = compileWgsl(source, { ...switchesFor(settings, "check"), ...pipeline, minify });
    return { ...output, syntax: "wgsl", ending: minify ? "min.wgsl" : "wgsl", wraps: minify };
}

function writeTypes({ module, variant, pipeline }: Job): Written {
    const isC = variant === "C";
    // Without a pipeline, an override needs no value.
    const isGiven = pipeline.entryPoint !== undefined || pipeline.overrides !== undefined;
    const output = module.writeTypes({ language: isC ? "c" : "typescript", ...(isGiven && { pipeline }) });
    return { ...output, syntax: "host", ending: isC ? "h" : "ts" };
}

function writeReflection(job: Job): Written {
    const output = VULKAN.test(job.variant) ? writeWords(job)
        : TARGETS.includes(job.variant) ? writeText(job)
        : { ok: true, messages: [], log: "", reflection: job.module.reflect() };
    const { ok, messages, log, reflection } = output;
    const text = reflection ? `${JSON.stringify(reflection, null, 2)}\n` : "";
    return { ok, messages, log, ...(reflection && { reflection }), text, syntax: "host", ending: "json" };
}

function targetsLike(pattern: RegExp): string[] {
    return TARGETS.filter((target) => pattern.test(target));
}

function textLanguage(targets: RegExp, syntax: Syntax, ending: string): Language {
    return { variants: targetsLike(targets), write: (job) => ({ ...writeText(job), syntax, ending }) };
}

export const LANGUAGES = new Map<string, Language>([
    ["SPIR-V", { variants: [...new Set(["vulkan1.1", ...targetsLike(VULKAN)])], write: writeSpirv }],
    ["HLSL", textLanguage(/^d3d/, "hlsl", "hlsl")],
    ["MSL", textLanguage(/^metal/, "msl", "metal")],
    ["GLSL", textLanguage(/gl/, "glsl", "glsl")],
    ["WGSL", { variants: ["formatted", "minified"], write: writeWgsl }],
    ["Types", { variants: ["C", "TypeScript"], write: writeTypes }],
    ["Reflection", { variants: ["module", ...TARGETS], write: writeReflection }],
]);

export function variantOf({ language, variants }: Settings): string {
    return variants.get(language) ?? LANGUAGES.get(language)!.variants[0]!;
}
