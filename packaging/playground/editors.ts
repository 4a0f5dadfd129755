// The editor of the source, and the viewer of the output.

import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentUnit } from "@codemirror/language";
import { lintGutter, nextDiagnostic, previousDiagnostic } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { type ChangeSpec, EditorState, type Extension } from "@codemirror/state";
import {
    EditorView, highlightActiveLine, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers,
} from "@codemirror/view";
import { element } from "./page.js";
import { highlighting, type Syntax } from "./syntax.js";

const WAY_OUT_MS = 2000;

function basics(label: string, syntax: Syntax): Extension {
    return [
        lineNumbers(), highlightSpecialChars(), highlightSelectionMatches(), search({ top: true }),
        highlighting(syntax), keymap.of([...defaultKeymap, ...searchKeymap]),
        EditorView.contentAttributes.of({ "aria-label": label }),
    ];
}

export function sourceEditor(doc: string, more: Extension): EditorView {
    const keys = keymap.of([
        ...closeBracketsKeymap, ...historyKeymap, { key: "Tab", run: acceptCompletion }, indentWithTab,
        { key: "F8", run: nextDiagnostic, shift: previousDiagnostic },
    ]);
    // Tab indents, so Escape must offer the way out even when it also closes something.
    const wayOut = EditorView.domEventObservers({
        keydown: ({ key }, view) => key === "Escape" && view.setTabFocusMode(WAY_OUT_MS),
    });
    return new EditorView({
        parent: element("source", HTMLElement), doc,
        extensions: [
            more, keys, basics("WGSL source", "wgsl"), history(), lintGutter(), highlightActiveLine(),
            highlightActiveLineGutter(), bracketMatching(), closeBrackets(), indentUnit.of("    "), wayOut,
        ],
    });
}

export function outputViewer(): EditorView {
    return new EditorView({ parent: element("output", HTMLElement), state: outputState() });
}

export function outputState(doc = "", syntax: Syntax = "host", wraps = false): EditorState {
    const extensions = [
        basics("Output", syntax), EditorState.readOnly.of(true), wraps ? EditorView.lineWrapping : [],
        EditorView.contentAttributes.of({ inputmode: "none" }),
    ];
    return EditorState.create({ doc, extensions });
}

/** Replaces only the stretch that differs, so that the view keeps its place. */
export function changeTo({ state }: EditorView, text: string): ChangeSpec {
    const old = state.doc.toString();
    const shared = Math.min(old.length, text.length);
    let start = 0;
    while (start < shared && old[start] === text[start]) start++;
    let end = 0;
    while (end < shared - start && old.at(-1 - end) === text.at(-1 - end)) end++;
    return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}

/** As one step of the history. */
export function edit(view: EditorView, changes: ChangeSpec): void {
    view.dispatch({ changes, annotations: isolateHistory.of("full") });
}

export function replaceAll(view: EditorView, insert: string): void {
    edit(view, { from: 0, to: view.state.doc.length, insert });
    view.dispatch({ selection: { anchor: 0 }, effects: EditorView.scrollIntoView(0) });
}

export function reveal(view: EditorView, anchor: number, head: number): void {
    element("show-source", HTMLInputElement).checked = true;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    view.dispatch({ selection: { anchor, head }, effects });
    view.focus();
}
