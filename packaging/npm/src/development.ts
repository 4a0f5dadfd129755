// The dev servers of Vite 6 and 7 move a package's code away from its wasm, but resolve a package's name in a
// URL.

import { init as initFrom } from "./index.js";
import { resolved } from "./resolved.js";

export * from "./index.js";

export const init: typeof initFrom = (wasm) =>
    initFrom(wasm ?? resolved(new URL("tinge-wgsl/tinge.wasm", import.meta.url)));
