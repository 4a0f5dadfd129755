// ask_chrome.mjs WEBGPU_PACKAGE SOURCES WRITTEN: gives each shader in the folder SOURCES to Chrome's
// compiler, and fails if it accepts one but not the file of the same name in the folder WRITTEN.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [webgpu, sources, written] = process.argv.slice(2);
if (!webgpu || !sources || !written) {
    console.error("usage: ask_chrome.mjs WEBGPU_PACKAGE SOURCES WRITTEN");
    process.exit(2);
}

const { create } = await import(pathToFileURL(resolve(webgpu, "index.js")).href);
const gpu = create(["backend=null", "enable-dawn-features=allow_unsafe_apis"]);
const adapter = await gpu.requestAdapter();
const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features] });

/** @param {string} path @returns {Promise<string | undefined>} the error, if there is one */
async function complaint(path) {
    if (!existsSync(path)) return "it was not written";
    device.pushErrorScope("validation");
    device.createShaderModule({ code: readFileSync(path, "utf8") });
    return (await device.popErrorScope())?.message.split("\n")[0];
}

let accepted = 0;
let failed = 0;
const names = readdirSync(sources).filter((name) => name.endsWith(".wgsl"));
for (const name of names.sort()) {
    if (await complaint(join(sources, name))) continue;
    accepted++;
    const error = await complaint(join(written, name));
    if (!error) continue;
    failed++;
    console.log(`${join(written, name)}: ${error}`);
}
console.log(`Chrome accepts ${accepted} of ${names.length} sources; ${failed} failed once written`);
process.exit(failed || !accepted ? 1 : 0);
