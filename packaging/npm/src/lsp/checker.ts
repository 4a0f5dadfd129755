// Keeps the diagnostics of the open documents current.

import { unwatchFile, watchFile } from "node:fs";
import { isAbsolute } from "node:path";
import type { Diagnostic, PublishDiagnosticsParams } from "vscode-languageserver";
import { complaint, diagnosticsOf } from "./diagnostics.js";
import { absolutePath, foldersAbove } from "./paths.js";
import { Snapshot } from "./snapshot.js";
import type { Source } from "./source.js";
import type { Workspace } from "./workspace.js";

// The connection hands over one message in each turn of the event loop, or in every other. A few turns with
// no change thus show that a burst is over, and take microseconds.
const QUIET_TURNS = 3;
// Many editors watch no files for a server, and none watches outside its workspace.
const POLLING = { interval: 300, persistent: false };

function manifestsFor(snapshot: Snapshot, source: Source): string[] {
    const above = isAbsolute(source.path) ? foldersAbove(source.path) : [];
    const possible = above.flatMap((folder) => [`${folder}/wesl.toml`, `${folder}/package.json`]);
    return [...possible, ...snapshot.contextOf(source).manifests].map((path) => absolutePath(path));
}

export class Checker {
    /** The paths of open documents, the most urgent last. */
    #stale: string[] = [];
    /** For each open document, the paths that its last check depended on. */
    readonly #inputs = new Map<string, Set<string>>();
    #watched = new Set<string>();
    #turnsToWait = 0;
    #isRunning = false;

    constructor(readonly workspace: Workspace, readonly publish: (found: PublishDiagnosticsParams) => void) {}

    /** A file was opened, edited or closed, or has changed on disk. */
    changed(path: string): void {
        const dependants = [...this.#inputs].filter(([, inputs]) => inputs.has(path)).map(([one]) => one);
        this.#schedule([...dependants, path]);
    }

    changedAll(): void {
        this.#schedule([...this.workspace.open.keys()]);
    }

    #schedule(paths: string[]): void {
        this.#stale = [...new Set([...this.#stale, ...paths].reverse())].reverse();
        this.#turnsToWait = QUIET_TURNS;
        if (!this.#isRunning) void this.#run();
    }

    async #run(): Promise<void> {
        this.#isRunning = true;
        while (this.#stale.length > 0) {
            await new Promise(setImmediate);
            if (this.#turnsToWait-- <= 0) this.#check(this.#stale.pop()!);
        }
        this.#isRunning = false;
        this.#watchInputs();
    }

    #check(path: string): void {
        this.#inputs.delete(path);
        if (!this.workspace.open.has(path)) return;
        Snapshot.during(this.workspace, (snapshot) => {
            const source = snapshot.source(path)!;
            let diagnostics: Diagnostic[];
            try {
                diagnostics = diagnosticsOf(snapshot, source);
            } catch (error) {
                diagnostics = [complaint(source, `the file cannot be checked: ${(error as Error).message}`)];
            }
            this.publish({ uri: source.document.uri, version: source.document.version, diagnostics });
            this.#inputs.set(path, new Set([...snapshot.paths, ...manifestsFor(snapshot, source)]));
        });
    }

    #watchInputs(): void {
        const inputs = [...this.#inputs.values()].flatMap((paths) => [...paths]);
        const wanted = new Set(inputs.filter((path) => isAbsolute(path) && !this.workspace.open.has(path)));
        for (const path of this.#watched) if (!wanted.has(path)) unwatchFile(path);
        for (const path of wanted) {
            if (this.#watched.has(path)) continue;
            watchFile(path, POLLING, (now, before) => {
                // A missing file is reported once at the start, with no times.
                if (now.ctimeMs || before.ctimeMs) this.changed(path);
            });
        }
        this.#watched = wanted;
    }
}
