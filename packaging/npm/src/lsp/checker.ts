// Keeps the diagnostics of the open documents current.

import { dirname, isAbsolute } from "node:path";
import type { Diagnostic, PublishDiagnosticsParams } from "vscode-languageserver";
import { foldersFrom } from "../project.js";
import { complaint, diagnosticsOf } from "./diagnostics.js";
import { absolutePath, stampOf } from "./paths.js";
import { Snapshot } from "./snapshot.js";
import type { Source } from "./source.js";
import type { Workspace } from "./workspace.js";

// The connection hands over one message in each turn of the event loop, or in every other. A few turns with
// no change thus show that a burst is over, and take microseconds.
const QUIET_TURNS = 3;
// Many editors watch no files for a server, and none watches outside its workspace.
const POLLING_MILLISECONDS = 300;

function manifestsFor(snapshot: Snapshot, source: Source): string[] {
    const above = isAbsolute(source.path) ? foldersFrom(dirname(source.path)) : [];
    const possible = above.flatMap((folder) => [`${folder}/wesl.toml`, `${folder}/package.json`]);
    return [...possible, ...snapshot.contextOf(source).manifests].map((path) => absolutePath(path));
}

export class Checker {
    /** The paths of open documents, the most urgent last. */
    #stale: string[] = [];
    /** For each open document, the paths that its last check depended on. */
    readonly #inputs = new Map<string, Set<string>>();
    /** How each of those was last seen on disk. */
    readonly #stamps = new Map<string, string>();
    #turnsToWait = 0;
    #isRunning = false;

    constructor(readonly workspace: Workspace, readonly publish: (found: PublishDiagnosticsParams) => void) {
        setInterval(() => this.#poll(), POLLING_MILLISECONDS).unref();
    }

    /** A file was opened, edited or closed, or has changed on disk. */
    changed(path: string): void {
        this.#stamps.delete(path);
        this.#schedule([...this.#dependantsOf(path), path]);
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
            const inputs = new Set([...snapshot.paths, ...manifestsFor(snapshot, source)]);
            this.#inputs.set(path, inputs);
            for (const input of inputs) if (!this.#stamps.has(input)) this.#stamps.set(input, stampOf(input));
            this.publish({ uri: source.document.uri, version: source.document.version, diagnostics });
        });
    }

    #poll(): void {
        for (const [path, stamp] of this.#stamps) {
            if (this.#dependantsOf(path).length === 0) this.#stamps.delete(path);
            else if (!this.workspace.open.has(path) && stampOf(path) !== stamp) this.changed(path);
        }
    }

    #dependantsOf(path: string): string[] {
        return [...this.#inputs].filter(([, inputs]) => inputs.has(path)).map(([dependant]) => dependant);
    }
}
