// What a folder's wesl.toml and package.json say, by WESL's specification. Either may be missing.

import { existsSync, readFileSync } from "node:fs";
import { join, resolve, win32 } from "node:path";
import { parse, TomlError } from "smol-toml";

export interface Dependency {
    /** In WESL. */
    name: string;
    /** On npm, unless it has a `path`. */
    package: string;
    path: string | undefined;
    /** In wesl.toml, so that it must be there. */
    isListed: boolean;
}

export interface Manifest {
    folder: string;
    /** Its wesl.toml. */
    file: string;
    /** Those that were read. */
    files: string[];
    npmName: string | undefined;
    /** That, as WESL spells it, if it can. */
    name: string | undefined;
    root: string;
    statesRoot: boolean;
    dependencies: Dependency[];
}

export class ManifestError extends Error {
    /** `line` and `column` count from 1, and are 0 if there is no place. */
    constructor(readonly file: string, readonly text: string, readonly line = 0, readonly column = 0) {
        super(`${file}${line ? `:${line}:${column}` : ""}: ${text}`);
    }
}

type Table = Record<string, unknown>;

function isTable(value: unknown): value is Table {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}

function readTable(file: string, parseText: (text: string) => unknown): Table | undefined {
    if (!existsSync(file)) return undefined;
    try {
        const table = parseText(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)));
        if (!isTable(table)) throw new Error("expected an object");
        return table;
    } catch (error) {
        const text = (error as Error).message.split("\n")[0]!;
        throw error instanceof TomlError
            ? new ManifestError(file, text, error.line, error.column) : new ManifestError(file, text);
    }
}

function isPackageName(name: string): boolean {
    return /^(?!(?:package|super|constants)$)[_\p{XID_Start}]\p{XID_Continue}*$/u.test(name);
}

function nameInWesl(npmName: string): string | undefined {
    const name = npmName.replace("@", "").replaceAll("-", "_").replace("/", "__");
    return isPackageName(name) ? name : undefined;
}

function stringIn(table: Table, key: string, file: string): string | undefined {
    const value = table[key];
    if (value !== undefined && typeof value !== "string")
        throw new ManifestError(file, `'${key}' must be a string`);
    return value;
}

function pathIn(table: Table, key: string, file: string): string | undefined {
    const path = stringIn(table, key, file);
    if (path && win32.isAbsolute(path)) throw new ManifestError(file, `'${key}' must be a relative path`);
    return path;
}

function listedDependencies(table: unknown, file: string): Dependency[] {
    if (!isTable(table)) throw new ManifestError(file, `'dependencies' must be a table or "auto"`);
    return Object.entries(table).map(([name, source]) => {
        if (!isPackageName(name)) throw new ManifestError(file, `'${name}' cannot name a package in WESL`);
        if (!isTable(source) || !["", "package", "path"].includes(Object.keys(source).join()))
            throw new ManifestError(file, `'${name}' must be {}, { package = "..." } or { path = "..." }`);
        return { name, package: stringIn(source, "package", file) ?? name, path: pathIn(source, "path", file),
                 isListed: true };
    });
}

function npmDependencies(json: Table, isTop: boolean): Dependency[] {
    const lists = ["dependencies", "peerDependencies", "optionalDependencies"];
    if (isTop) lists.push("devDependencies");
    return lists.flatMap((list) => Object.keys(json[list] ?? {})).flatMap((npmName) => {
        const name = nameInWesl(npmName);
        return name ? [{ name, package: npmName, path: undefined, isListed: false }] : [];
    });
}

export function readManifest(folder: string, isTop: boolean): Manifest {
    const file = join(folder, "wesl.toml");
    const jsonFile = join(folder, "package.json");
    const toml = readTable(file, parse);
    const json = readTable(jsonFile, JSON.parse);
    // An earlier draft of the specification has these under [package].
    const fields = { ...(isTable(toml?.["package"]) && toml["package"]), ...toml };
    const manager = stringIn(fields, "package-manager", file)
        ?? (!json && existsSync(join(folder, "Cargo.toml")) ? "cargo" : "npm");
    if (manager !== "npm" && manager !== "cargo")
        throw new ManifestError(file, `'package-manager' must be "npm" or "cargo"`);
    const listed = fields["dependencies"] ?? "auto";
    const dependencies =
        listed === "auto" ? npmDependencies(json ?? {}, isTop) : listedDependencies(listed, file);
    const npmName = json && stringIn(json, "name", jsonFile);
    const root = pathIn(fields, "root", file);
    return {
        folder, file, files: [...(toml ? [file] : []), ...(json ? [jsonFile] : [])],
        npmName, name: npmName && nameInWesl(npmName),
        root: resolve(folder, root ?? "shaders"), statesRoot: root !== undefined,
        dependencies: dependencies.filter(({ path }) => path !== undefined || manager === "npm"),
    };
}
