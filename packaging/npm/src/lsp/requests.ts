// The requests that the server answers.

import {
    type ClientCapabilities, CodeActionKind, type Connection, InlayHintKind, type ServerCapabilities,
    type TextDocumentIdentifier, type TextDocumentPositionParams,
} from "vscode-languageserver";
import { format } from "../index.js";
import { completions } from "./completion.js";
import { quickFixes } from "./diagnostics.js";
import { markupOf } from "./markup.js";
import { pathOfUri } from "./paths.js";
import { definitionAt, referencesIn, referencesTo } from "./references.js";
import { rename, targetAt } from "./rename.js";
import { Snapshot } from "./snapshot.js";
import type { Source } from "./source.js";
import { flatOutline, outline, workspaceSymbols } from "./symbols.js";
import type { Workspace } from "./workspace.js";

export const CAPABILITIES: ServerCapabilities = {
    hoverProvider: true,
    definitionProvider: true,
    referencesProvider: true,
    documentHighlightProvider: true,
    renameProvider: { prepareProvider: true },
    completionProvider: { triggerCharacters: [".", ":", "@"] },
    signatureHelpProvider: { triggerCharacters: ["(", ","] },
    documentSymbolProvider: true,
    workspaceSymbolProvider: true,
    inlayHintProvider: true,
    codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
    documentFormattingProvider: true,
};

export function answerRequests(connection: Connection, workspace: Workspace,
                               client: ClientCapabilities): void {
    const { hover, completion, documentSymbol } = client.textDocument ?? {};

    function inFile<P extends { textDocument: TextDocumentIdentifier }, T>(
        answer: (snapshot: Snapshot, source: Source, params: P) => T,
    ) {
        return (params: P) => Snapshot.during(workspace, (snapshot) => {
            const source = snapshot.source(pathOfUri(params.textDocument.uri));
            return (source && answer(snapshot, source, params)) ?? null;
        });
    }

    function atPosition<P extends TextDocumentPositionParams, T>(
        answer: (snapshot: Snapshot, source: Source, offset: number, params: P) => T,
    ) {
        return inFile((snapshot, source, params: P) =>
            answer(snapshot, source, source.offsetAt(params.position), params));
    }

    connection.onHover(atPosition((snapshot, source, offset) => {
        const [answer] = snapshot.ask(source, { topic: "hover", offset });
        return answer && { contents: markupOf(answer, hover?.contentFormat), range: source.rangeOf(answer) };
    }));

    connection.onDefinition(atPosition((snapshot, source, offset) => {
        const definition = definitionAt(snapshot, source, offset);
        return definition?.source.locationOf(definition);
    }));

    connection.onReferences(atPosition((snapshot, source, offset, { context }) => {
        const definition = definitionAt(snapshot, source, offset);
        const places = definition
            ? referencesTo(snapshot, definition, source) : referencesIn(snapshot, source, offset);
        return places
            .filter((place) => context.includeDeclaration
                    || place.source !== definition?.source || place.start !== definition.start)
            .map((place) => place.source.locationOf(place));
    }));

    connection.onDocumentHighlight(atPosition((snapshot, source, offset) =>
        referencesIn(snapshot, source, offset).map((place) => ({ range: source.rangeOf(place) }))));

    connection.onPrepareRename(atPosition((snapshot, source, offset) =>
        source.rangeOf(targetAt(snapshot, source, offset).name)));

    connection.onRenameRequest(atPosition((snapshot, source, offset, { newName }) =>
        rename(snapshot, targetAt(snapshot, source, offset), newName)));

    connection.onCompletion(atPosition((snapshot, source, offset, { context }) => {
        const isLoneColon = context?.triggerCharacter === ":" && !source.text.endsWith("::", offset);
        const formats = completion?.completionItem?.documentationFormat;
        return isLoneColon ? [] : completions(snapshot, source, offset, formats);
    }));

    connection.onSignatureHelp(atPosition((snapshot, source, offset) => {
        const signatures = snapshot.ask(source, { topic: "signatures", offset })
            .map(({ detail, comment, start, end }) => ({
                label: detail, ...(comment && { documentation: comment }),
                parameters: start < end ? [{ label: [start, end] as [number, number] }] : [],
            }));
        const activeSignature = Math.max(signatures.findIndex(({ parameters }) => parameters.length > 0), 0);
        return signatures.length > 0 ? { signatures, activeSignature, activeParameter: 0 } : null;
    }));

    connection.onDocumentSymbol(inFile((snapshot, source) =>
        (documentSymbol?.hierarchicalDocumentSymbolSupport ? outline : flatOutline)(snapshot, source)));

    connection.onWorkspaceSymbol(({ query }) =>
        Snapshot.during(workspace, (snapshot) => workspaceSymbols(snapshot, query)));

    connection.languages.inlayHint.on(inFile((snapshot, source, { range }) =>
        snapshot.ask(source, { topic: "types" })
            .filter(({ end }) => source.offsetAt(range.start) <= end && end <= source.offsetAt(range.end))
            .map(({ end, detail }) =>
                ({ position: source.positionAt(end), label: `: ${detail}`, kind: InlayHintKind.Type }))));

    connection.onCodeAction(inFile((snapshot, source, { range, context }) =>
        !context.only || context.only.includes(CodeActionKind.QuickFix)
            ? quickFixes(snapshot, source, range) : []));

    connection.onDocumentFormatting(inFile((snapshot, source) => {
        const { ok, text } = format(source.text, snapshot.optionsOf(source));
        const range = source.rangeOf({ start: 0, end: source.text.length });
        return ok && text !== source.text ? [{ range, newText: text }] : [];
    }));
}
