// What importing a shader's file gives, for any bundler.

import { existsSync, readFileSync } from "node:fs";
import { unescape } from "node:querystring";
import {
    type CheckOptions, compileWgsl, link, type Reflection, ShaderModule, type TextOutput, Tree,
} from "./node.js";
import { withSlashes } from "./paths.js";
import { findProject } from "./project.js";
import { refuseUnknownKeys } from "./spelling.js";

export interface ImportOptions
    extends Pick<CheckOptions, "flags" | "constants" | "languageFeatures" | "experimental"> {
    /** Packages beside those of wesl.toml and node_modules, or in their place. */
    packages?: Readonly<Record<string, string>>;
    /** Take `.wgsl` files for WESL too. */
    wesl?: boolean;
    /** Default: in production. */
    minify?: boolean;
    /** Declarations and members that minifying spares, beside the resources and their structs. */
    keepNames?: Iterable<string>;
}

const OWN_KEYS = ["flag", "constant", "tinge"];
const VITE_KEYS = ["import", "t", "v", "used"];

/** Adds what a query such as `flag=FOG&flag=!DEBUG&constant=SIZE=4u` says. */
export function withQuery(options: ImportOptions, query: string): ImportOptions {
    const flags = new Set(options.flags);
    const constants = { ...options.constants };
    // URLSearchParams would take a `+` for a blank.
    for (const part of query.split("&").filter(Boolean)) {
        const [key = "", name = "", ...value] = unescape(part).split("=");
        if (!VITE_KEYS.includes(key)) refuseUnknownKeys({ [key]: name }, "the query", OWN_KEYS);
        if (key === "flag" && !/^!?\p{XID_Continue}+$/u.test([name, ...value].join("=")))
            throw new Error(`tinge-wgsl: expected flag=NAME or flag=!NAME in the query, not '${part}'`);
        if (key === "constant" && !value.join(""))
            throw new Error(`tinge-wgsl: expected constant=NAME=VALUE in the query, not '${part}'`);
        if (key === "flag" && name.startsWith("!")) flags.delete(name.slice(1));
        else if (key === "flag") flags.add(name);
        else if (key === "constant") constants[name] = value.join("=");
    }
    return { ...options, flags, constants };
}

function readText(path: string): string {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
}

function linkFile(fileName: string, options: ImportOptions, check: CheckOptions,
                  use: (path: string) => void): TextOutput {
    const source = readText(fileName);
    if (!options.wesl && !fileName.endsWith(".wesl")) return link(source, { ...check, fileName });
    const project = findProject(fileName);
    project.manifests.forEach(use);
    const folders = Object.entries({ ...project.packages, ...options.packages });
    const tree = new Tree({
        packages: Object.fromEntries(folders.map(([name, folder]) => [name, withSlashes(folder)])),
        read(path) {
            use(path);
            return existsSync(path) ? readText(path) : undefined;
        },
    });
    try {
        const { flags = [], constants = {} } = options;
        return link(source, { ...check, fileName, tree, flags, constants });
    } finally {
        tree.free();
    }
}

// It is of the linked text, so it has that text's names, and no path reaches the page.
function reflect(text: string, check: CheckOptions): Reflection {
    const module = new ShaderModule(text, check);
    try {
        return module.reflect();
    } finally {
        module.free();
    }
}

/** `use` is told each other file that bears on the result, also one that is missing. */
export function importShader(fileName: string, options: ImportOptions,
                             use: (path: string) => void): TextOutput {
    const { languageFeatures, experimental = false, keepNames = [] } = options;
    const check = { experimental, ...(languageFeatures && { languageFeatures }) };
    const linked = linkFile(fileName, options, check, use);
    if (!linked.ok) return linked;
    const reflection = reflect(linked.text, check);
    // Without an entry point, minifying would leave nothing of it.
    if (!options.minify || reflection.entry_points.length === 0) return { ...linked, reflection };
    const { resources, immediates, structs } = reflection;
    const known = [...resources, ...immediates, ...structs].map(({ name }) => name);
    const small =
        compileWgsl(linked.text, { ...check, fileName, minify: true, keepNames: [...known, ...keepNames] });
    return small.ok ? { ...linked, text: small.text, reflection } : small;
}
