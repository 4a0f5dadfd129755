// wasm_bench.mjs tinge|naga PACKAGE_FOLDER RUNS FILE...: tinge-bench's rows, for the two npm packages.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [compiler, folder = "", runs, ...paths] = process.argv.slice(2);
const api = await import(pathToFileURL(resolve(folder, "dist/node.js")).href);
const WARM_UP_MILLISECONDS = 1500;

/** @param {string} source @returns {number} the count of words; 0 if the shader is refused */
function compile(source) {
    if (compiler === "tinge") return api.compile(source, { stripNames: true }).words.length;
    try {
        const flags = { debug: false, labelVaryings: false };
        return api.translate({ from: "wgsl", to: "spirv", source, options: { flags } }).length;
    } catch {
        return 0;
    }
}

const shaders = paths.map((path) => ({ path, source: readFileSync(path, "utf8"), best: Infinity, words: 0 }));

// The engine optimises code only after it has run for a while.
for (const start = performance.now(); performance.now() - start < WARM_UP_MILLISECONDS; )
    for (const { source } of shaders) compile(source);

for (let run = 0; run < Number(runs); run++)
    for (const shader of shaders) {
        const start = process.hrtime.bigint();
        shader.words = compile(shader.source);
        shader.best = Math.min(shader.best, Number(process.hrtime.bigint() - start));
    }
for (const { path, best, words } of shaders)
    console.log([path, words ? "ok" : "fail", best, words].join("\t"));
