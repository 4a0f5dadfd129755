// What may be written at a place.

import { posix } from "node:path";
import { type CompletionItem, CompletionItemKind as Kind, type MarkupKind } from "vscode-languageserver";
import type { Answer, AnswerKind } from "../index.js";
import { markupOf } from "./markup.js";
import { entriesOf, SHADER_ENDING } from "./paths.js";
import type { Snapshot } from "./snapshot.js";
import { NAME, type Source } from "./source.js";

const KINDS: Record<AnswerKind, Kind> = {
    code: Kind.Text, function: Kind.Function, struct: Kind.Struct, type: Kind.Class, var: Kind.Variable,
    let: Kind.Variable, const: Kind.Constant, override: Kind.Constant, parameter: Kind.Variable,
    member: Kind.Field, swizzle: Kind.Field, builtin: Kind.Function, enumerant: Kind.EnumMember,
    attribute: Kind.Property, keyword: Kind.Keyword, module: Kind.Module, folder: Kind.Module,
};

// package.wesl is the package itself, and a path cannot name a file such as my-light.wesl.
function modulesIn(folder: Answer, source: Source): Answer[] {
    const names = entriesOf(folder.name)
        .filter((entry) => !entry.isFile() || SHADER_ENDING.test(entry.name))
        .filter(({ name }) => posix.join(folder.name, name) !== source.path)
        .map(({ name }) => name.replace(SHADER_ENDING, ""))
        .filter((name) => NAME.test(name) && name !== "package");
    return [...new Set(names)].sort().map((name) => ({ ...folder, name, detail: "", comment: "" }));
}

export function completions(snapshot: Snapshot, source: Source, offset: number,
                            formats: MarkupKind[] | undefined): CompletionItem[] {
    const answers = snapshot.ask(source, { topic: "completions", offset })
        .flatMap((answer) => answer.kind === "folder" ? modulesIn(answer, source) : answer);
    const digits = String(answers.length).length;
    return answers.map((answer, index) => {
        const [detail, ...overloads] = answer.detail.split("\n");
        const more = { detail: overloads.join("\n"), comment: answer.comment };
        return {
            label: answer.name, kind: KINDS[answer.kind], sortText: String(index).padStart(digits, "0"),
            textEdit: { range: source.rangeOf(answer), newText: answer.name },
            ...(detail && { detail }),
            ...((more.detail || more.comment) && { documentation: markupOf(more, formats) }),
        };
    });
}
