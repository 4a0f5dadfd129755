// Starts the language server, which does all the work.

import type { ExtensionContext } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";

const documentSelector = ["wgsl", "wesl"].flatMap((language) =>
    ["file", "untitled"].map((scheme) => ({ language, scheme })));
let client: LanguageClient | undefined;

export function activate(context: ExtensionContext): Promise<void> {
    const module = context.asAbsolutePath("server/dist/lsp/main.js");
    client = new LanguageClient("tinge-lsp", "tinge", { module, transport: TransportKind.stdio },
                                { documentSelector });
    return client.start();
}

export function deactivate(): Promise<void> | undefined {
    return client?.stop();
}
