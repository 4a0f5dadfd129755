// A client of the server, with a workspace of its own on disk.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import type { Writable } from "node:stream";
import type { TestContext } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import * as lsp from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";

export const COMMAND = resolve("installed/node_modules/.bin/tinge-wgsl");

const CAPABILITIES: lsp.ClientCapabilities = {
    textDocument: {
        hover: { contentFormat: ["markdown"] },
        documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    },
};

export type Files = Record<string, string>;

interface Setup {
    settings?: unknown;
    /** The answer to workspace/configuration. */
    configuration?: () => unknown;
    capabilities?: lsp.ClientCapabilities;
    command?: string[];
}

export function write(folder: string, files: Files): void {
    for (const [name, text] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), text);
    }
}

/** Its name is one that a URI must escape. */
export function folderWith(test: TestContext, files: Files): string {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), "tinge 100%25 é#")));
    test.after(() => rmSync(folder, { recursive: true }));
    write(folder, files);
    return folder;
}

/** Files go by their paths in the workspace, or else by their URIs. */
export class Editor {
    readonly published: lsp.PublishDiagnosticsParams[] = [];
    readonly shown: string[] = [];
    readonly #documents = new Map<string, TextDocument>();
    readonly #events = new EventEmitter();

    private constructor(readonly folder: string, readonly connection: lsp.MessageConnection,
                        readonly input: Writable) {
        connection.onNotification(lsp.PublishDiagnosticsNotification.type, (found) => {
            this.published.push(found);
            this.#events.emit(found.uri, found.diagnostics);
        });
        connection.onNotification("window/showMessage", ({ message }) => void this.shown.push(message));
    }

    static async start(test: TestContext, files: Files, setup: Setup = {}): Promise<Editor> {
        const [program, ...flags] = setup.command ?? [COMMAND, "lsp"];
        const server = spawn(program, flags, { stdio: ["pipe", "pipe", "inherit"] });
        const exit = once(server, "exit");
        const connection = lsp.createMessageConnection(server.stdout, server.stdin);
        connection.onClose(() => connection.dispose());
        test.after(async () => {
            await connection.sendRequest("shutdown");
            await connection.sendNotification("exit");
            assert.deepEqual(await exit, [0, null]);
        });
        const editor = new Editor(folderWith(test, files), connection, server.stdin);
        connection.onRequest("workspace/configuration", () => [setup.configuration!()]);
        connection.listen();
        const workspace = { configuration: !!setup.configuration, workspaceFolders: true };
        await connection.sendRequest("initialize", {
            processId: null, rootUri: editor.uriOf(""), initializationOptions: setup.settings,
            capabilities: { ...(setup.capabilities ?? CAPABILITIES), workspace },
        });
        await connection.sendNotification("initialized", {});
        return editor;
    }

    uriOf(name: string): string {
        return name.includes(":") ? name : pathToFileURL(join(this.folder, name)).href;
    }

    nameOf(uri: string): string {
        return uri.startsWith("file:") ? relative(this.folder, fileURLToPath(uri)) : uri;
    }

    document(name: string): TextDocument {
        return this.#documents.get(name)
            ?? TextDocument.create(this.uriOf(name), "", 0, readFileSync(join(this.folder, name), "utf8"));
    }

    /** The next that are published. */
    async diagnostics(name: string): Promise<lsp.Diagnostic[]> {
        return (await once(this.#events, this.uriOf(name), { signal: AbortSignal.timeout(20_000) }))[0];
    }

    open(name: string, text = this.document(name).getText(), languageId = ""): Promise<lsp.Diagnostic[]> {
        const uri = this.uriOf(name);
        this.#documents.set(name, TextDocument.create(uri, languageId, 1, text));
        return this.#notify(name, "didOpen", { textDocument: { uri, languageId, version: 1, text } });
    }

    /** Without a range, it replaces all. */
    change(name: string, text: string, range?: lsp.Range): Promise<lsp.Diagnostic[]> {
        const document = this.document(name);
        const contentChanges = [range ? { range, text } : { text }];
        const { uri, version } = TextDocument.update(document, contentChanges, document.version + 1);
        return this.#notify(name, "didChange", { textDocument: { uri, version }, contentChanges });
    }

    close(name: string): Promise<lsp.Diagnostic[]> {
        this.#documents.delete(name);
        return this.#notify(name, "didClose", { textDocument: { uri: this.uriOf(name) } });
    }

    configure(settings: unknown): Promise<void> {
        return this.connection.sendNotification("workspace/didChangeConfiguration", { settings });
    }

    request<T>(method: string, name: string, params: object = {}): Promise<T> {
        const textDocument = { uri: this.uriOf(name) };
        return this.connection.sendRequest(`textDocument/${method}`, { textDocument, ...params });
    }

    /** `marked` is some of the file's text, with a `|` for the cursor. */
    at<T>(method: string, name: string, marked: string, params: object = {}): Promise<T> {
        const document = this.document(name);
        const start = document.getText().indexOf(marked.replace("|", ""));
        assert(start >= 0, `${name} has no ${marked}`);
        const position = document.positionAt(start + marked.indexOf("|"));
        return this.request(method, name, { position, ...params });
    }

    /** As "name:line:column text", counting from 1. */
    describe({ uri, range }: lsp.Location): string {
        const text = this.document(this.nameOf(uri)).getText(range);
        return `${this.nameOf(uri)}:${range.start.line + 1}:${range.start.character + 1} ${text}`;
    }

    /** The new text of each file that it touches. */
    applied({ changes = {} }: lsp.WorkspaceEdit): Files {
        return Object.fromEntries(Object.entries(changes).map(([uri, edits]) =>
            [this.nameOf(uri), TextDocument.applyEdits(this.document(this.nameOf(uri)), edits)]));
    }

    #notify(name: string, method: string, params: object): Promise<lsp.Diagnostic[]> {
        void this.connection.sendNotification(`textDocument/${method}`, params);
        return this.diagnostics(name);
    }
}

/** Each as "line:column-line:column message", counting from 1. */
export function brief(diagnostics: { range: lsp.Range; message: unknown }[]): string[] {
    const place = ({ line, character }: lsp.Position) => `${line + 1}:${character + 1}`;
    return diagnostics.map(({ range, message }) => `${place(range.start)}-${place(range.end)} ${message}`);
}
