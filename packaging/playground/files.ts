// Files in and out.

import { readSpirv } from "tinge-wgsl";
import { make } from "./page.js";
import { MOST_BYTES, TOO_LARGE } from "./session.js";

const SPIRV_MAGIC = 0x07230203;

export interface Opened {
    source: string;
    /** What the reader of SPIR-V changed or warns of. */
    remarks: string[];
}

function startsAsSpirv(bytes: ArrayBuffer): boolean {
    const first = (isLittleEndian: boolean) => new DataView(bytes).getUint32(0, isLittleEndian);
    return bytes.byteLength >= 4 && (first(true) === SPIRV_MAGIC || first(false) === SPIRV_MAGIC);
}

function openSpirv(bytes: ArrayBuffer, fileName: string): Opened {
    const { ok, text, messages, bindings } = readSpirv(bytes, { fileName });
    const remarks = messages.map((message) => message.text);
    if (!ok) throw new Error(remarks.join("\n"));
    for (const { name, source, group, binding } of bindings) {
        if (source.group !== group || source.binding !== binding)
            remarks.push(`'${name}' went from ${source.group}:${source.binding} to ${group}:${binding}.`);
    }
    return { source: text, remarks };
}

export async function openFile(file: File): Promise<Opened> {
    if (file.size > MOST_BYTES) throw new Error(TOO_LARGE);
    const bytes = await file.arrayBuffer();
    if (/\.spv$/i.test(file.name) || startsAsSpirv(bytes)) return openSpirv(bytes, file.name);
    try {
        // The decoder drops a byte order mark, and the editor takes any line ending.
        return { source: new TextDecoder("utf-8", { fatal: true }).decode(bytes), remarks: [] };
    } catch {
        throw new Error("it is neither text in UTF-8 nor SPIR-V");
    }
}

/** Takes files from anywhere on the page, before the editor would paste them. */
export function onDroppedFiles(take: (files: File[]) => void): void {
    for (const type of ["dragover", "dragleave", "drop"] as const) {
        addEventListener(type, (event) => {
            if (!event.dataTransfer?.types.includes("Files")) return;
            event.preventDefault();
            event.stopPropagation();
            document.body.classList.toggle("dropping", type === "dragover");
            if (type === "drop") take([...event.dataTransfer.files]);
        }, { capture: true });
    }
}

export function download(name: string, contents: BlobPart): void {
    const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
