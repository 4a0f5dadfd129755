// Under Node, importing the package loads the compiler.

import { readFile } from "node:fs/promises";
import { init } from "./index.js";

await init(new Uint8Array(await readFile(new URL("tinge.wasm", import.meta.url))));

export * from "./index.js";
