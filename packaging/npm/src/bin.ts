#!/usr/bin/env node
// `npx tinge-wgsl`: the language server, or the command.

import { SHARE_ENV, Worker } from "node:worker_threads";
import { Interrupts } from "./interrupts.js";

if (process.argv[2] === "lsp") {
    await import(new URL("lsp/main.js", import.meta.url).href);
} else {
    // The command never yields, and only the main thread hears signals. It writes to the descriptors itself.
    const interrupts = new Interrupts();
    interrupts.listen();
    new Worker(new URL("command.js", import.meta.url), {
        argv: process.argv.slice(2), workerData: interrupts.state, env: SHARE_ENV, stdout: true, stderr: true,
    }).on("exit", (status) => (process.exitCode = status));
}
