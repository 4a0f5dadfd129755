// Under Node, importing tinge-wgsl/check loads it.

import { readFile } from "node:fs/promises";
import { init } from "./check.js";

await init(new Uint8Array(await readFile(new URL("check.wasm", import.meta.url))));

export * from "./check.js";
