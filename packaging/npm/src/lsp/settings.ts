// The editor's section `tinge`. Most values are judged by the package's own checks of its options.

import { type CheckOptions, ShaderModule, Tree } from "../index.js";
import { expect, objectOf } from "../values.js";
import { NAME } from "./source.js";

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

function verify(key: string, value: unknown): void {
    const one = objectOf({ [key]: value }, "the settings", KEYS);
    const { packages = {}, wesl = false, ...options } = one as Settings;
    expect(typeof wesl === "boolean", "wesl", "true or false");
    const tree = new Tree({ packages, read: () => undefined });
    try {
        new ShaderModule("", { ...options, tree }).free();
    } finally {
        tree.free();
    }
    for (const name of [...options.flags ?? [], ...Object.keys({ ...packages, ...options.constants })])
        if (!NAME.test(name)) throw new Error(`'${name}' in ${key} is not a name`);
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
        value !== null && !(TABLES.includes(key) && isEmptyList(value)) && passes(() => verify(key, value))));
}
