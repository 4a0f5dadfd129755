// The written code, with its copy and download.

import { changeTo, outputState, outputViewer } from "./editors.js";
import { download } from "./files.js";
import type { Written } from "./languages.js";
import { element, onClick } from "./page.js";

const viewer = outputViewer();
let current: Written | undefined;
let shownKind = "";

export async function copy(button: HTMLElement, text: string): Promise<void> {
    if (!isSecureContext) throw new Error("the browser gives its clipboard only to pages on HTTPS");
    await navigator.clipboard.writeText(text);
    const label = button.dataset["label"] ??= button.textContent;
    button.textContent = "Copied";
    setTimeout(() => button.textContent = label, 1500);
}

onClick("copy", (button) => current && copy(button, current.text));
onClick("download", () => current && download(`shader.${current.ending}`, current.words ?? current.text));

/** A string says why there is no output. The last one of the same `kind` then stays, dimmed. */
export function showOutput(output: Written | string, kind: string): void {
    current = typeof output === "string" ? undefined : output;
    if (kind !== shownKind) {
        viewer.setState(outputState(current?.text, current?.syntax, current?.wraps));
        viewer.scrollDOM.scrollTo(0, 0);
        shownKind = current ? kind : "";
    } else if (current) {
        viewer.dispatch({ changes: changeTo(viewer, current.text) });
    }
    const isOld = !current && viewer.state.doc.length > 0;
    const textContent = typeof output === "string" ? output + (isOld ? " This output is out of date." : "") : "";
    Object.assign(element("no-output", HTMLElement), { hidden: Boolean(current), textContent });
    element("output", HTMLElement).classList.toggle("stale", !current);
    for (const id of ["copy", "download"]) element(id, HTMLButtonElement).disabled = !current;
}
