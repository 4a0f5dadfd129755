// The compiler's messages as an editor shows them, and their fixes.

import { basename } from "node:path";
import {
    type CodeAction, CodeActionKind, type Diagnostic, DiagnosticSeverity, DiagnosticTag, type Location,
    type Range,
} from "vscode-languageserver";
import type { Message } from "../index.js";
import type { Snapshot } from "./snapshot.js";
import type { Source, Span } from "./source.js";

const SEVERITIES = {
    error: DiagnosticSeverity.Error, warning: DiagnosticSeverity.Warning,
    info: DiagnosticSeverity.Information, note: DiagnosticSeverity.Information,
};
const TOP: Span = { start: 0, end: 0 };

function spanOf({ utf16_offset, utf16_length }: Message): Span {
    return { start: utf16_offset, end: utf16_offset + utf16_length };
}

function locationOf(snapshot: Snapshot, message: Message): Location | undefined {
    return message.line ? snapshot.source(message.file)?.locationOf(spanOf(message)) : undefined;
}

// Where the source names the declaration that holds the message, or else another of that file.
function useOf(snapshot: Snapshot, source: Source, message: Message): Span | undefined {
    const { file, utf16_offset: at } = message;
    const imported = snapshot.source(file);
    const symbols = imported ? snapshot.ask(imported, { topic: "symbols" }, true) : [];
    const holders = symbols.filter(({ extent }) => extent.start <= at && at < extent.end);
    for (const { kind, name, start } of [...holders, ...symbols]) {
        if (kind === "member" || !source.text.includes(name)) continue;
        const [use] = snapshot.ask(source, { topic: "references", file, offset: start });
        if (use) return use;
    }
    return undefined;
}

function diagnosticOf(snapshot: Snapshot, source: Source, message: Message): Diagnostic {
    const isImported = message.line > 0 && message.file !== source.path;
    const lines = [(isImported ? `in ${basename(message.file)}:${message.line}: ` : "") + message.text];
    const relatedInformation = [];
    for (const note of isImported ? [message, ...message.notes] : message.notes) {
        const location = locationOf(snapshot, note);
        if (location) relatedInformation.push({ location, message: note.text });
        else if (note !== message) lines.push(`note: ${note.text}`);
    }
    const here = [message, ...message.notes].find(({ line, file }) => line && file === source.path);
    const span = here ? spanOf(here) : (isImported && useOf(snapshot, source, message)) || TOP;
    return { range: source.rangeOf(span), severity: SEVERITIES[message.severity], source: "tinge",
             message: lines.join("\n"), relatedInformation };
}

export function diagnosticsOf(snapshot: Snapshot, source: Source): Diagnostic[] {
    // An import's own warnings show when it is opened.
    const diagnostics = snapshot.check(source)
        .filter((message) => message.severity === "error"
                || [message, ...message.notes].some(({ file }) => file === source.path))
        .map((message) => diagnosticOf(snapshot, source, message));
    const { fault } = snapshot.contextOf(source);
    if (fault) diagnostics.unshift(complaint(source, fault));
    for (const span of snapshot.isWesl(source) ? snapshot.ask(source, { topic: "removed" }) : [])
        diagnostics.push({ range: source.rangeOf(span), severity: DiagnosticSeverity.Hint, source: "tinge",
                           message: "removed by its condition", tags: [DiagnosticTag.Unnecessary] });
    return diagnostics;
}

/** About a file as a whole. */
export function complaint(source: Source, message: string): Diagnostic {
    return { range: source.rangeOf(TOP), severity: DiagnosticSeverity.Error, source: "tinge", message };
}

/** The text is checked afresh: the diagnostics that an editor sends back may be of an older one. */
export function quickFixes(snapshot: Snapshot, source: Source, range: Range): CodeAction[] {
    return snapshot.check(source).flatMap((message) => {
        const { replacement, file } = message;
        const { start, end } = spanOf(message);
        if (replacement === undefined || file !== source.path) return [];
        if (end < source.offsetAt(range.start) || start > source.offsetAt(range.end)) return [];
        const diagnostic = diagnosticOf(snapshot, source, message);
        const changes = { [source.document.uri]: [{ range: diagnostic.range, newText: replacement }] };
        return { title: `Change to '${replacement}'`, kind: CodeActionKind.QuickFix, isPreferred: true,
                 diagnostics: [diagnostic], edit: { changes } };
    });
}
