// The language server. Importing this starts it, on standard input and output.

import {
    createConnection, DidChangeConfigurationNotification, type InitializeParams, MessageType,
    ShowMessageNotification, TextDocuments, TextDocumentSyncKind,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import "../node.js";
import { Checker } from "./checker.js";
import { pathOfUri } from "./paths.js";
import { answerRequests, CAPABILITIES } from "./requests.js";
import { readSettings, SECTION } from "./settings.js";
import { Workspace } from "./workspace.js";

const connection = createConnection(process.stdin, process.stdout);
const workspace = new Workspace();
const checker = new Checker(workspace, (found) => void connection.sendDiagnostics(found));
let isAwaitingSettings = false;

// The connection's own way is a request, for which some editors stop and wait.
function showError(message: string): void {
    void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Error, message });
}

function followDocuments(): void {
    const documents = new TextDocuments(TextDocument);
    documents.onDidChangeContent(({ document }) => {
        workspace.open.set(pathOfUri(document.uri), document);
        if (!isAwaitingSettings) checker.changed(pathOfUri(document.uri));
    });
    documents.onDidClose(({ document: { uri } }) => {
        workspace.open.delete(pathOfUri(uri));
        checker.changed(pathOfUri(uri));
        void connection.sendDiagnostics({ uri, diagnostics: [] });
    });
    documents.listen(connection);
}

function followFolders({ capabilities, workspaceFolders, rootUri }: InitializeParams): void {
    const pathsOf = (folders: { uri: string }[]) => folders.map(({ uri }) => pathOfUri(uri));
    workspace.folders = pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
    if (!capabilities.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        const kept = workspace.folders.filter((folder) => !pathsOf(removed).includes(folder));
        workspace.folders = [...kept, ...pathsOf(added)];
        checker.changedAll();
    });
}

function followSettings({ capabilities, initializationOptions }: InitializeParams): void {
    // An editor may give the same settings in several ways.
    let complaints = new Set<string>();
    const apply = (given: unknown) => {
        const earlier = complaints;
        complaints = new Set();
        const read = (settings: unknown) => readSettings(settings, (text) => complaints.add(text));
        workspace.settings = { ...read(initializationOptions), ...read(given) };
        for (const text of complaints) if (!earlier.has(text)) showError(text);
        isAwaitingSettings = false;
        checker.changedAll();
        if (capabilities.workspace?.inlayHint?.refreshSupport && workspace.open.size > 0)
            connection.languages.inlayHint.refresh().catch((error: Error) => showError(error.message));
    };
    const pull = () => {
        if (!capabilities.workspace?.configuration) return;
        isAwaitingSettings = true;
        connection.workspace.getConfiguration(SECTION).then(apply, () => apply(undefined));
    };
    apply(undefined);
    pull();
    connection.onDidChangeConfiguration(({ settings }) => settings?.[SECTION] ? apply(settings) : pull());
    if (capabilities.workspace?.didChangeConfiguration?.dynamicRegistration)
        connection.client.register(DidChangeConfigurationNotification.type, { section: SECTION })
            .catch((error: Error) => showError(`tinge cannot follow its settings: ${error.message}`));
}

connection.onInitialize((params) => {
    answerRequests(connection, workspace, params.capabilities);
    connection.onInitialized(() => {
        followFolders(params);
        followSettings(params);
    });
    return {
        serverInfo: { name: "tinge" },
        capabilities: {
            ...CAPABILITIES,
            textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
            workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
        },
    };
});
followDocuments();
connection.listen();
