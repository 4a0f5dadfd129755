// assemble.mjs FOLDER: writes the extension's manifest, grammars and code there.

import { build } from "esbuild";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { noticesOf } from "../notices.mjs";
import { grammarOf } from "./grammar.mjs";

const folder = process.argv[2] ?? ".";

/** @param {string} path from this file */
function readJson(path) {
    return JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
}

/** @param {string} name @param {object} value */
function writeJson(name, value) {
    writeFileSync(join(folder, name), JSON.stringify(value, null, 2));
}

writeJson("package.json", { ...readJson("manifest.json"), version: readJson("../npm/package.json").version });
writeJson("wgsl.tmLanguage.json", grammarOf("wgsl"));
writeJson("wesl.tmLanguage.json", grammarOf("wesl"));

const { metafile } = await build({
    entryPoints: [fileURLToPath(new URL("extension.ts", import.meta.url))], outdir: folder,
    bundle: true, minify: true, format: "cjs", platform: "node", target: "node20", external: ["vscode"],
    metafile: true,
});
writeFileSync(join(folder, "NOTICES"), noticesOf(metafile));
