// The files as one request sees them: each is read and parsed once, and nothing outlives the request.

import { dirname, isAbsolute } from "node:path";
import { TextDocument } from "vscode-languageserver-textdocument";
import {
    type Answer, ask, type CheckOptions, type Message, type Question, ShaderModule, Tree,
} from "../index.js";
import { absolutePath, liesIn, readFromDisk, shadersIn, uriOfPath } from "./paths.js";
import { BYTE_ORDER_MARK, Source } from "./source.js";
import type { Context, Workspace } from "./workspace.js";

function remembered<T>(memory: Map<string, T>, key: string, make: () => T): T {
    if (!memory.has(key)) memory.set(key, make());
    return memory.get(key) as T;
}

export class Snapshot {
    readonly #sources = new Map<string, Source | undefined>();
    readonly #contexts = new Map<string, Context>();
    readonly #trees = new Map<string, Tree>();

    private constructor(readonly workspace: Workspace) {}

    /** The `edited` sources stand in for those of the editor and the disk. */
    static during<T>(workspace: Workspace, work: (snapshot: Snapshot) => T, edited: Source[] = []): T {
        const snapshot = new Snapshot(workspace);
        for (const source of edited) snapshot.#sources.set(source.path, source);
        try {
            return work(snapshot);
        } finally {
            for (const tree of snapshot.#trees.values()) tree.free();
        }
    }

    /** All that were looked for so far, found or not. */
    get paths(): string[] {
        return [...this.#sources.keys()];
    }

    /** Nothing if it is missing or cannot be read. */
    source(path: string): Source | undefined {
        try {
            return this.#read(path);
        } catch {
            return undefined;
        }
    }

    contextOf({ path }: Source): Context {
        return remembered(this.#contexts, dirname(path), () => this.workspace.contextOf(path));
    }

    isWesl(source: Source): boolean {
        if (source.path.endsWith(".wesl") || source.document.languageId === "wesl") return true;
        return this.workspace.settings.wesl ?? this.contextOf(source).isCovered;
    }

    optionsOf(source: Source, isWesl = this.isWesl(source)): CheckOptions {
        const { packages: _packages, wesl: _wesl, ...settings } = this.workspace.settings;
        const options = { ...settings, fileName: source.path };
        if (!isWesl) return { ...options, flags: [], constants: {} };
        const { packages } = this.contextOf(source);
        const tree = remembered(this.#trees, JSON.stringify(packages), () =>
            new Tree({ packages, read: (path) => this.#read(path)?.text }));
        return { ...options, tree };
    }

    ask(source: Source, question: Question, isWesl?: boolean): Answer[] {
        return ask(source.text, question, this.optionsOf(source, isWesl));
    }

    check(source: Source, isWesl?: boolean): Message[] {
        const module = new ShaderModule(source.text, this.optionsOf(source, isWesl));
        module.free();
        return module.messages;
    }

    /** The shaders of the workspace, and those that `origin` could import. */
    shaders(origin?: Source): Source[] {
        const folders = [...this.workspace.folders];
        if (origin && this.isWesl(origin)) {
            folders.push(...Object.values(this.contextOf(origin).packages));
            if (isAbsolute(origin.path) && !folders.some((folder) => liesIn(origin.path, folder)))
                folders.push(absolutePath(origin.path, ".."));
        }
        const paths = new Set([...this.workspace.open.keys(), ...folders.flatMap(shadersIn)]);
        return [...paths].sort().flatMap((path) => this.source(path) ?? []);
    }

    #read(path: string): Source | undefined {
        return remembered(this.#sources, path, () => {
            const open = this.workspace.open.get(path);
            if (open) return new Source(path, open);
            // Editors hide the mark of a file that they open.
            const text = readFromDisk(path)?.replace(BYTE_ORDER_MARK, "");
            return text === undefined
                ? undefined : new Source(path, TextDocument.create(uriOfPath(path), "", 0, text));
        });
    }
}
