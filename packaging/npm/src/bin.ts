#!/usr/bin/env node
// `npx tinge-wgsl`.

if (process.argv[2] === "lsp") {
    await import(new URL("lsp/main.js", import.meta.url).href);
} else {
    console.error("usage: tinge-wgsl lsp [--stdio]");
    process.exitCode = 2;
}
