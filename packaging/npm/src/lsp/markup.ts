// An answer's description, for a pop-up.

import { type MarkupContent, MarkupKind } from "vscode-languageserver";
import type { Answer } from "../index.js";

// Nothing means anything in a fence that is longer than any that it holds.
function fenced(language: string, text: string): string {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = "`".repeat(longest + 1);
    return `${fence}${language}\n${text}\n${fence}`;
}

/** `formats` are those that the editor can show. */
export function markupOf({ detail, comment }: Pick<Answer, "detail" | "comment">,
                         formats: MarkupKind[] = []): MarkupContent {
    if (!formats.includes(MarkupKind.Markdown))
        return { kind: MarkupKind.PlainText, value: [detail, comment].filter(Boolean).join("\n\n") };
    const blocks = [detail && fenced("wgsl", detail), comment && fenced("text", comment)];
    return { kind: MarkupKind.Markdown, value: blocks.filter(Boolean).join("\n") };
}
