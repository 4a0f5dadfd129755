// Some packages on npm have their modules only as strings, in JavaScript files named weslBundle.js. Those are
// read as data and never run. The modules are unpacked, so that editors and build systems have real files.

import { createHash } from "node:crypto";
import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { ManifestError } from "./manifest.js";

const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'`;
// Comments and other strings match too, so that nothing inside them does.
const PROPERTY = new RegExp(String.raw`//.*|/\*[^]*?\*/|(${STRING})(?:\s*:\s*(${STRING}))?`, "g");
// Only names, so that no file lands outside its folder.
const MODULE = /^(?:\.\/)?((?:\p{XID_Continue}+\/)*\p{XID_Continue}+\.w[eg]sl)$/u;

export function hasBundles(folder: string): boolean {
    return ["js", "d.ts"].some((ending) => fs.existsSync(join(folder, `dist/weslBundle.${ending}`)));
}

function valueOf(literal: string): string {
    const inJson = (piece: string) => (piece === '"' ? '\\"' : piece === "\\'" ? "'" : piece);
    return JSON.parse(`"${literal.slice(1, -1).replace(/\\.|"/g, inJson)}"`) as string;
}

function modulesOf(bundle: string): [string, string][] {
    try {
        const properties = [...fs.readFileSync(bundle, "utf8").matchAll(PROPERTY)];
        const modules = properties.flatMap(([, key, text]): [string, string][] => {
            const path = text && MODULE.exec(valueOf(key!))?.[1];
            // Bundles call a package's root module `lib`.
            return path ? [[path.replace(/^lib\./, "package."), valueOf(text)]] : [];
        });
        if (modules.length === 0) throw new Error("no path of a module has a plain string");
        return modules;
    } catch (error) {
        throw new ManifestError(bundle, `cannot read the bundle: ${(error as Error).message}`);
    }
}

// The folder appears whole or not at all, whatever other processes do.
function writeFolder(folder: string, files: [string, string][]): void {
    fs.mkdirSync(dirname(folder), { recursive: true });
    const scratch = fs.mkdtempSync(`${folder}-`);
    try {
        for (const [path, text] of files) {
            fs.mkdirSync(dirname(join(scratch, "new", path)), { recursive: true });
            fs.writeFileSync(join(scratch, "new", path), text);
        }
        fs.renameSync(join(scratch, "new"), folder);
    } catch (error) {
        if (!fs.existsSync(folder)) throw error;
    } finally {
        fs.rmSync(scratch, { recursive: true });
    }
}

/** Returns the folder in `cache` that has the package's modules, and adds its bundles to `read`. */
export function unpackBundles(home: string, cache: string, read: string[]): string {
    const bundles = fs.readdirSync(join(home, "dist"), { recursive: true, encoding: "utf8" })
        .filter((path) => basename(path) === "weslBundle.js").sort().map((path) => join(home, "dist", path));
    read.push(...bundles);
    const files: [string, string][] = [["wesl.toml", 'root = "."\n'], ...bundles.flatMap(modulesOf)];
    const hash = createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 16);
    const folder = join(cache, `${basename(home)}-${hash}`);
    try {
        if (!fs.existsSync(folder)) writeFolder(folder, files);
    } catch (error) {
        throw new ManifestError(bundles[0] ?? home, `cannot unpack the bundle: ${(error as Error).message}`);
    }
    return folder;
}
