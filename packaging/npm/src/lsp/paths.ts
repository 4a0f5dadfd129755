// Files on disk. The compiler compares paths as they are spelt, so each one passes through here.

import { type Dirent, existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, posix, resolve, sep } from "node:path";
import { URI } from "vscode-uri";

export const SHADER_ENDING = /\.w[ge]sl$/;

/** With slashes, but for the two backslashes that start a network share, which the compiler would merge. */
function spell(uri: URI): string {
    return sep === "/" ? uri.fsPath : uri.fsPath.replace(/(?<!^\\?)\\/g, "/");
}

/** A document that is not a file goes by its URI. */
export function pathOfUri(uri: string): string {
    return /^file:/i.test(uri) ? spell(URI.parse(uri)) : uri;
}

export function uriOfPath(path: string): string {
    return URI.file(path).toString();
}

export function absolutePath(...parts: string[]): string {
    return spell(URI.file(resolve(...parts)));
}

export function realPath(path: string): string {
    return absolutePath(existsSync(path) ? realpathSync(path) : path);
}

export function liesIn(path: string, folder: string): boolean {
    return `${path}/`.startsWith(posix.join(folder, "/"));
}

export function isInstalled(path: string): boolean {
    return path.includes("/node_modules/");
}

/** Nothing if there is no such file. It throws if there is one that cannot be read. */
export function readFromDisk(path: string): string | undefined {
    if (!isAbsolute(path) || !existsSync(path)) return undefined;
    if (!statSync(path).isFile()) throw new Error("it is not a plain file");
    return readFileSync(path, "utf8");
}

/** It differs after any change to the file. */
export function stampOf(path: string): string {
    try {
        const { ino, size, ctimeMs } = statSync(path, { throwIfNoEntry: false }) ?? {};
        return `${ino} ${size} ${ctimeMs}`;
    } catch {
        return "out of reach";
    }
}

/** None if the folder cannot be read, or is a build tool's cache. */
export function entriesOf(folder: string): Dirent[] {
    try {
        const entries = readdirSync(folder, { withFileTypes: true });
        if (entries.some(({ name }) => name === "CACHEDIR.TAG")) return [];
        return entries.filter(({ name }) => !name.startsWith(".") && name !== "node_modules");
    } catch {
        return [];
    }
}

/** Links are not followed, lest a file be found twice. */
export function shadersIn(folder: string): string[] {
    return entriesOf(folder).flatMap((entry) => {
        if (entry.isDirectory()) return shadersIn(absolutePath(folder, entry.name));
        return entry.isFile() && SHADER_ENDING.test(entry.name) ? [absolutePath(folder, entry.name)] : [];
    });
}
