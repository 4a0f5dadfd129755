// tinge-wgsl/check: only checking, linking and reflection, in a third of the bytes. It is bundled, so that it
// has an instance of its own, and a page can load the whole compiler beside it.

import { load, type Wasm } from "./library.js";

export { CheckedModule as ShaderModule, link, outputVersion } from "./checked.js";
export type { CheckOptions } from "./options.js";
export type * from "./results.js";
export { Tree, type TreeOptions } from "./tree.js";

/** Loads the checker, by default from beside this file. Under Node, importing it has done that. */
export function init(wasm: Wasm = new URL("check.wasm", import.meta.url)): Promise<void> {
    return load(wasm);
}
