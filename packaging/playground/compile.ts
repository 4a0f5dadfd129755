// From the source and the settings to all that the page shows.

import {
    type CheckOptions, type EntryPoint, type Message, type Override, type Reflection, ShaderModule,
} from "tinge-wgsl";
import { LANGUAGES, takesOneEntryPoint, variantOf, type Written } from "./languages.js";
import { type Settings, switchesFor } from "./settings.js";

export interface Result {
    messages: Message[];
    /** What is wrong with each override's field. */
    faults: Map<string, string>;
    /** If the source is valid. */
    reflection?: Reflection;
    /** The one that was written; empty for all. */
    entryPoint?: string;
    /** Or why there is none. */
    output: Written | string;
}

/** The compiler reads the text as a constant of the override's type. A string says why it is none. */
function evaluate({ type }: Override, text: string, options: CheckOptions): number | boolean | string {
    const fault = (reason: string) => `'${text}' is not a value of ${type}: ${reason}`;
    if (text.includes(";")) return fault("write one expression, without ';'");
    const probe = new ShaderModule(`enable f16; const value: ${type} = ${text}\n;`, options);
    try {
        const value = probe.ok ? probe.reflect().constants[0]?.value : undefined;
        if (typeof value === "number" || typeof value === "boolean") return value;
        return fault(probe.messages[0]?.text ?? "it is not finite");
    } finally {
        probe.free();
    }
}

function evaluateOverrides(declared: Override[], settings: Settings) {
    const values = new Map<string, number | boolean>();
    const faults = new Map<string, string>();
    for (const override of declared) {
        const text = settings.overrides.get(override.name)?.trim();
        if (!text) continue;
        const value = evaluate(override, text, switchesFor(settings, "check"));
        if (typeof value === "string") faults.set(override.name, value);
        else values.set(override.name, value);
    }
    return { values, faults };
}

/** If the chosen entry point has gone and one of its stage has appeared, it was renamed. */
function followRename(chosen: string, before: EntryPoint[], after: EntryPoint[]): string {
    const lacks = (list: EntryPoint[], wanted: string) => list.every(({ name }) => name !== wanted);
    const old = before.find(({ name }) => name === chosen);
    if (!old || !lacks(after, chosen)) return chosen;
    const only = (list: EntryPoint[], other: EntryPoint[]) =>
        list.filter(({ name, stage }) => stage === old.stage && lacks(other, name));
    return only(after, before)[only(before, after).indexOf(old)]?.name ?? chosen;
}

function write(source: string, module: ShaderModule, settings: Settings, before: EntryPoint[]): Result {
    const reflection = module.reflect();
    const variant = variantOf(settings);
    const names = reflection.entry_points.map(({ name }) => name);
    settings.entryPoint = followRename(settings.entryPoint, before, reflection.entry_points);
    const entryPoint = names.includes(settings.entryPoint) ? settings.entryPoint
        : takesOneEntryPoint(variant) ? names[0] ?? "" : "";
    const { values, faults } = evaluateOverrides(reflection.overrides, settings);
    const checked = { messages: module.messages, faults, reflection, entryPoint };
    if (faults.size > 0) return { ...checked, output: "An override has a wrong value." };

    const pipeline = { ...(entryPoint && { entryPoint }),
                       ...(values.size > 0 && { overrides: Object.fromEntries(values) }) };
    const output = LANGUAGES.get(settings.language)!.write({ source, module, settings, variant, pipeline });
    if (!output.ok && names.length === 0)
        return { ...checked, output: "The source is valid, but has no entry point to write." };
    // A writer of WGSL checks again, and so repeats the warnings.
    const known = new Set(module.messages.map((message) => JSON.stringify(message)));
    const added = output.messages.filter((message) => !known.has(JSON.stringify(message)));
    return { ...checked, messages: [...module.messages, ...added],
             output: output.ok ? output : "The pipeline is refused: see the messages." };
}

/** `before` has the last valid source's entry points. If the chosen one is renamed, `settings` follow. */
export function compile(source: string, settings: Settings, before: EntryPoint[]): Result {
    const module = new ShaderModule(source, switchesFor(settings, "check"));
    try {
        if (module.ok) return write(source, module, settings, before);
        return { messages: module.messages, faults: new Map(), output: "The source has errors." };
    } finally {
        module.free();
    }
}
