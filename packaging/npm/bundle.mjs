// bundle.mjs PACKAGE: puts the libraries that the tools use into the files that tsc has left in PACKAGE/dist,
// with their licences in PACKAGE/NOTICES. The package then depends on nothing.

import { build } from "esbuild";
import fs from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { noticesOf } from "../notices.mjs";

const folder = resolve(process.argv[2] ?? ".");
const dist = join(folder, "dist");
const inPlace = { outbase: dist, outdir: dist, allowOverwrite: true, bundle: true, minify: true };

// With its own copy of library.js, it has its own instance.
await build({ ...inPlace, entryPoints: [join(dist, "check.js")], format: "esm", target: "es2022" });

const { metafile } = await build({
    ...inPlace,
    entryPoints: ["manifest.js", "lsp/main.js"].map((file) => join(dist, file)).filter(fs.existsSync),
    external: fs.readdirSync(dist).filter((file) => file.endsWith(".js")).map((file) => join(dist, file)),
    nodePaths: [fileURLToPath(new URL("../node_modules", import.meta.url))],
    format: "esm", platform: "node", target: "node20", metafile: true,
    // For the libraries that are CommonJS.
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
    // esbuild would spell an external path from `outdir`, also in a subfolder.
    plugins: [{ name: "upward", setup: ({ onResolve }) => onResolve({ filter: /^\.\.\// }, (found) =>
        found.importer.startsWith(fs.realpathSync(dist)) ? { path: found.path, external: true } : null) }],
});

for (const input of Object.keys(metafile.inputs))
    if (!input.includes("node_modules/") && !(input in metafile.outputs)) fs.rmSync(input);
fs.writeFileSync(join(folder, "NOTICES"), noticesOf(metafile));
