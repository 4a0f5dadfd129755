// As development.ts.

import { init as initFrom } from "./check.js";
import { resolved } from "./resolved.js";

export * from "./check.js";

export const init: typeof initFrom = (wasm) =>
    initFrom(wasm ?? resolved(new URL("tinge-wgsl/check.wasm", import.meta.url)));
