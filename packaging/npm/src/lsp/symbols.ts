// The outline of a file, and the search for a declaration in all of them.

import { type DocumentSymbol, type SymbolInformation, SymbolKind } from "vscode-languageserver";
import type { AnswerKind } from "../index.js";
import type { Snapshot } from "./snapshot.js";
import type { Source } from "./source.js";

const KINDS: Partial<Record<AnswerKind, SymbolKind>> = {
    function: SymbolKind.Function, struct: SymbolKind.Struct, type: SymbolKind.Class,
    const: SymbolKind.Constant, override: SymbolKind.Constant, member: SymbolKind.Field,
};

export function outline(snapshot: Snapshot, source: Source): DocumentSymbol[] {
    const symbols: Required<Omit<DocumentSymbol, "tags" | "deprecated">>[] = [];
    for (const answer of snapshot.ask(source, { topic: "symbols" })) {
        (answer.kind === "member" ? symbols.at(-1)!.children : symbols).push({
            name: answer.name, detail: answer.detail, kind: KINDS[answer.kind] ?? SymbolKind.Variable,
            range: source.rangeOf(answer.extent), selectionRange: source.rangeOf(answer), children: [],
        });
    }
    return symbols;
}

export function flatOutline(snapshot: Snapshot, source: Source): SymbolInformation[] {
    const flat = ({ name, kind, selectionRange: range }: DocumentSymbol) =>
        ({ name, kind, location: { uri: source.document.uri, range } });
    return outline(snapshot, source).flatMap((symbol) => [
        flat(symbol), ...symbol.children!.map((member) => ({ ...flat(member), containerName: symbol.name })),
    ]);
}

function holdsInOrder(name: string, letters: string): boolean {
    let next = 0;
    return [...letters].every((letter) => (next = name.indexOf(letter, next) + 1) > 0);
}

/** Editors rank the results themselves, so the match is loose. */
export function workspaceSymbols(snapshot: Snapshot, query: string): SymbolInformation[] {
    return snapshot.shaders().flatMap((source) => flatOutline(snapshot, source))
        .filter(({ name }) => holdsInOrder(name.toLowerCase(), query.toLowerCase()));
}
