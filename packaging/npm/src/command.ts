// The tinge command, which is cli/ as wasm, on a thread that bin.ts starts.

import { readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { workerData } from "node:worker_threads";
import { Heap, type Exports, type Pointer } from "./heap.js";
import { Interrupts } from "./interrupts.js";
import { withSlashes } from "./paths.js";
import { findProject, ManifestError } from "./project.js";
import { fileCalls, pathCalls, processCalls } from "./system.js";

const heap = new Heap();

// As a user would give it, for messages and depfiles.
function spelt(path: string): string {
    return withSlashes(relative(".", path)) || ".";
}

interface Found {
    packages: [string, string][];
    manifests: string[];
    error?: string;
}

function lookUp(input: string): Found {
    try {
        const { packages, manifests } = findProject(input);
        return { packages: Object.entries(packages).map(([name, folder]) => [name, spelt(folder)]),
                 manifests: manifests.map(spelt) };
    } catch (error) {
        if (!(error instanceof ManifestError)) throw error;
        const place = error.line ? `line ${error.line}, column ${error.column}: ` : "";
        return { packages: [], manifests: [spelt(error.file)], error: place + error.text };
    }
}

// A Project of cli/packages.h.
function newProject({ packages, manifests, error }: Found): Pointer {
    const list = (texts: string[]) => heap.newWords(texts.map((text) => heap.newText(text)));
    return heap.newWords([list(packages.flat()), packages.length, list(manifests), manifests.length,
                          error ? heap.newText(error) : 0]);
}

function remembered(known: Map<string, Pointer>, key: string, make: () => Pointer): Pointer {
    if (!known.has(key)) known.set(key, make());
    return known.get(key)!;
}

const byFolder = new Map<string, Pointer>();
const byContents = new Map<string, Pointer>();

function projectOf(name: Pointer): Pointer {
    const input = resolve(heap.text(name));
    return remembered(byFolder, dirname(input), () => {
        const found = lookUp(input);
        return remembered(byContents, JSON.stringify(found), () => newProject(found));
    });
}

// Optimising the wasm takes longer than hundreds of shaders do, and the process would wait for it at its end.
setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");

const interrupts = new Interrupts(workerData);
const wasm = new WebAssembly.Module(readFileSync(new URL("command.wasm", import.meta.url)));
const { exports } = new WebAssembly.Instance(wasm, {
    env: {
        ...pathCalls(heap), ...fileCalls(heap), ...processCalls(heap),
        find_project: projectOf,
        hold_interrupts: () => interrupts.hold(),
        release_interrupts: () => interrupts.release(),
        emscripten_notify_memory_growth: () => {},
    },
    // Only getopt has a use for stdio, and it is told to say nothing.
    wasi_snapshot_preview1: {
        proc_exit: (status: number) => process.exit(status),
        fd_write: process.abort, fd_seek: process.abort, fd_close: process.abort,
    },
});
heap.exports = exports as unknown as Exports;
heap.exports._initialize();
process.exitCode = heap.exports.run_command();
