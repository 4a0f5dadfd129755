// The editor's section `tinge`. The compiler itself judges each value.

import { type CheckOptions, ShaderModule, Tree } from "../index.js";
import { expect, objectOf } from "../values.js";

type CheckSettings = Pick<CheckOptions, "flags" | "constants" | "wgpu" | "experimental" | "languageFeatures">;

export interface Settings extends CheckSettings {
    /** The folder of each package, from the workspace's. */
    packages?: Record<string, string>;
    /** Whether a .wgsl file is WESL; by default, if a wesl.toml covers it. */
    wesl?: boolean;
}

export const SECTION = "tinge";
const KEYS = ["flags", "constants", "packages", "wesl", "wgpu", "experimental", "languageFeatures"];
const TABLES = ["constants", "packages"];

// Lua writes an empty table as a list.
function isEmptyList(value: unknown): boolean {
    return Array.isArray(value) && value.length === 0;
}

function verify(settings: object): void {
    const { packages = {}, wesl = false, ...options } = objectOf(settings, "the settings", KEYS) as Settings;
    expect(typeof wesl === "boolean", "wesl", "true or false");
    const tree = new Tree({ packages, read: () => undefined });
    try {
        const module = new ShaderModule("", { ...options, tree });
        module.free();
        if (!module.ok) throw new Error(module.messages[0]!.text);
    } finally {
        tree.free();
    }
}

/** Takes the section, or an object that holds it. What is wrong is left out, and `complain` is told why. */
export function readSettings(given: unknown, complain: (text: string) => void): Settings {
    const section = (given as Record<string, unknown> | undefined)?.[SECTION] ?? given ?? {};
    const passes = (test: () => unknown) => {
        try {
            test();
            return true;
        } catch (error) {
            const reason = (error as Error).message.replace("tinge-wgsl: ", "");
            complain(`A setting of tinge is ignored: ${reason}`);
            return false;
        }
    };
    if (isEmptyList(section) || !passes(() => objectOf(section, "the settings"))) return {};
    return Object.fromEntries(Object.entries(section).filter(([key, value]) =>
        value !== null && !(TABLES.includes(key) && isEmptyList(value))
        && passes(() => verify({ [key]: value }))));
}
