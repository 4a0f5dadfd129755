// The playground: it compiles after each change, and hands the result to each part of the page.

import { redo, undo } from "@codemirror/commands";
import { openSearchPanel } from "@codemirror/search";
import { EditorView } from "@codemirror/view";
import { format, init, type Reflection } from "tinge-wgsl";
import { assistance } from "./assist.js";
import { showBindings } from "./bindings.js";
import { compile } from "./compile.js";
import { addControls, showControls } from "./controls.js";
import { changeTo, edit, replaceAll, sourceEditor } from "./editors.js";
import { EXAMPLES, FIRST_EXAMPLE } from "./examples.js";
import { onDroppedFiles, openFile } from "./files.js";
import { variantOf } from "./languages.js";
import { showLayouts } from "./layouts.js";
import { showMessages, showStatus } from "./messages.js";
import { copy, showOutput } from "./output.js";
import { attempt, element, notify, onClick, reasonOf } from "./page.js";
import { Saver } from "./saver.js";
import { fromFragment, type Session, stored } from "./session.js";
import { defaultSettings, switchesFor } from "./settings.js";

const LONGEST_DELAY_MS = 300;
const UNDO_HINT = "Undo brings back what was here.";

try {
    await init(new URL("tinge.wasm", import.meta.url));
} catch (error) {
    showStatus("error", "The compiler did not load");
    notify(`Cannot load the compiler: ${reasonOf(error)}`);
    throw error;
}

let saved: Session | undefined;
await attempt("restore the shader that this browser saved", () => saved = stored());
const settings = saved?.settings ?? defaultSettings();
const checkOptions = () => switchesFor(settings, "check");
const editor = sourceEditor(saved?.source ?? FIRST_EXAMPLE, [
    assistance(checkOptions), EditorView.updateListener.of(({ docChanged }) => docChanged && sourceChanged()),
]);
const source = () => editor.state.doc.toString();
const saver = new Saver(() => ({ source: source(), settings }));

const examples = element("examples", HTMLSelectElement);
let lastValid: Reflection | undefined;
let timer: number | undefined;
let lastMs = 0;
let openings = 0;
let isOpeningLink = false;

function show(): void {
    const result = compile(source(), settings, lastValid?.entry_points ?? []);
    const { reflection, output } = result;
    const variant = variantOf(settings);
    lastValid = reflection ?? lastValid;
    showMessages(editor, result);
    showControls(settings, result, lastValid);
    showOutput(output, `${openings} ${settings.language} ${variant}`);
    element("resources-pane", HTMLElement).classList.toggle("stale", !reflection);
    if (!reflection && lastValid) return;
    showBindings(reflection, typeof output === "string" ? undefined : output.reflection, variant);
    showLayouts(reflection);
}

function refresh(): void {
    clearTimeout(timer);
    const started = performance.now();
    void attempt("compile", show);
    lastMs = performance.now() - started;
    document.body.ariaBusy = "false";
}

/** A small shader compiles between keys. A large one waits for a pause, so that typing stays smooth. */
function sourceChanged(): void {
    clearTimeout(timer);
    timer = window.setTimeout(refresh, Math.min(3 * lastMs, LONGEST_DELAY_MS));
    document.body.ariaBusy = "true";
    examples.value = "";
    if (!isOpeningLink) saver.changed();
}

function open(text: string, news: string): void {
    lastValid = undefined;
    openings++;
    replaceAll(editor, text);
    notify(news, "news");
    element("show-source", HTMLInputElement).checked = true;
}

/** Storage keeps the user's own shader until they change the link's. */
function openLink(): Promise<void> {
    return attempt("open the address", async () => {
        if (!location.hash) return;
        saver.settle();
        const linked = await fromFragment(location.hash);
        Object.assign(settings, linked.settings);
        isOpeningLink = true;
        const hasOwn = ![...EXAMPLES.values()].includes(source());
        if (linked.source !== source()) open(linked.source, hasOwn ? `Opened the link. ${UNDO_HINT}` : "");
        isOpeningLink = false;
    }).then(refresh);
}

function openFiles([file, ...others]: File[]): void {
    if (!file) return;
    void attempt(`open ${file.name}`, async () => {
        if (others.length > 0) throw new Error("the playground takes one file at a time");
        const { source: text, remarks } = await openFile(file);
        open(text, [`Opened ${file.name}. ${UNDO_HINT}`, ...remarks].join("\n"));
        editor.focus();
    });
}

function formatSource(): void {
    const { ok, text, messages: [first] } = format(source(), checkOptions());
    if (!ok) throw new Error(`line ${first?.line}: ${first?.text}`);
    edit(editor, changeTo(editor, text));
}

examples.append(...Array.from(EXAMPLES.keys(), (name) => new Option(name)));
examples.addEventListener("change", () => {
    const name = examples.value;
    open(EXAMPLES.get(name)!, "");
    examples.value = name;
});

const picker = element("file", HTMLInputElement);
picker.addEventListener("change", () => {
    openFiles([...picker.files ?? []]);
    picker.value = "";
});
onDroppedFiles(openFiles);

onClick("open", () => picker.click());
onClick("share", async (button) => copy(button, await saver.link()));
onClick("dismiss", () => notify(""));
onClick("undo", () => undo(editor));
onClick("redo", () => redo(editor));
onClick("find", () => openSearchPanel(editor));
onClick("format", formatSource);
addControls(settings, () => {
    refresh();
    saver.changed();
});
addEventListener("hashchange", openLink);
await openLink();
