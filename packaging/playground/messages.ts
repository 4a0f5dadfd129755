// The compiler's messages: in place in the editor, and as a list that leads there.

import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import type { Message } from "tinge-wgsl";
import type { Result } from "./compile.js";
import { edit, reveal } from "./editors.js";
import { focusOverride } from "./overrides.js";
import { counted, element, make } from "./page.js";

const list = element("messages", HTMLElement);
const status = element("status", HTMLElement);

function spanOf({ utf16_offset, utf16_length }: Message): { from: number; to: number } {
    return { from: utf16_offset, to: utf16_offset + utf16_length };
}

function fixOf({ replacement: insert }: Message): NonNullable<Diagnostic["actions"]> {
    if (insert === undefined) return [];
    return [{ name: `Change to '${insert}'`, apply(view, from, to) {
        edit(view, { from, to, insert });
        reveal(view, from + insert.length, from + insert.length);
    } }];
}

function diagnosticOf(message: Message): Diagnostic {
    return {
        ...spanOf(message),
        severity: message.severity === "note" ? "info" : message.severity,
        message: [message.text, ...message.notes.map(({ text }) => `note: ${text}`)].join("\n"),
        actions: fixOf(message),
    };
}

function row(severity: string, place: string, text: string, onclick?: () => void): HTMLElement {
    const parts = [make("b", {}, severity), " ", make("span", { className: "place" }, place), " ",
                   make("span", { className: "text" }, text)];
    const className = `message ${severity}`;
    return onclick ? make("button", { className, onclick }, ...parts) : make("div", { className }, ...parts);
}

function itemOf(view: EditorView, message: Message): HTMLElement {
    const { severity, line, column, text, notes } = message;
    const { from, to } = spanOf(message);
    const { doc } = view.state;
    // After an edit, the places are wrong until the next list comes.
    const unlessEdited = (action: () => void) => () => view.state.doc === doc && action();
    const fixes = fixOf(message).map(({ name, apply }) =>
        make("button", { className: "fix", onclick: unlessEdited(() => apply(view, from, to)) }, name));
    const head = line ? row(severity, `${line}:${column}`, text, unlessEdited(() => reveal(view, from, to)))
                      : row(severity, "", text);
    return make("li", {}, head, ...fixes,
                notes.length > 0 ? make("ul", {}, ...notes.map((note) => itemOf(view, note))) : "");
}

export function showStatus(kind: "error" | "warning" | "valid", text: string): void {
    status.className = kind;
    // A screen reader would repeat it.
    if (status.textContent !== text) status.textContent = text;
}

export function showMessages(view: EditorView, { messages, faults }: Result): void {
    const diagnostics = messages.filter(({ line }) => line).map(diagnosticOf);
    // The list takes its room from the editor, and must not cover the line that is being typed.
    view.dispatch(setDiagnostics(view.state, diagnostics), { scrollIntoView: view.hasFocus });
    const fields = Array.from(faults, ([name, text]) =>
        make("li", {}, row("error", name, text, () => focusOverride(name))));
    list.replaceChildren(...fields, ...messages.map((message) => itemOf(view, message)));

    const count = (wanted: string) => messages.filter(({ severity }) => severity === wanted).length;
    const errors = count("error") + faults.size;
    const warnings = count("warning");
    const summary = [errors ? counted(errors, "error") : "Valid", warnings && counted(warnings, "warning")];
    showStatus(errors ? "error" : warnings ? "warning" : "valid", summary.filter(Boolean).join(", "));
}
