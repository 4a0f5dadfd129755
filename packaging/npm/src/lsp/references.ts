// The uses of a name, in all files.

import type { Answer } from "../index.js";
import type { Snapshot } from "./snapshot.js";
import type { Source, Span } from "./source.js";

export interface Place extends Span {
    source: Source;
    /** An error, or conditions that choose between imports, hide what it stands for. */
    isDoubtful?: boolean;
}

export type Definition = Answer & Place;

/** Nothing for what WGSL itself declares. */
export function definitionAt(snapshot: Snapshot, source: Source, offset: number): Definition | undefined {
    const [answer] = snapshot.ask(source, { topic: "definition", offset });
    const home = answer && snapshot.source(answer.file);
    return home && { ...answer, source: home };
}

export function referencesIn(snapshot: Snapshot, source: Source, offset: number): Place[] {
    return snapshot.ask(source, { topic: "references", offset }).map((span) => ({ ...span, source }));
}

/** With the declaration. The workspace is that of `origin`. */
export function referencesTo(snapshot: Snapshot, definition: Definition, origin: Source): Place[] {
    const question = { topic: "references", file: definition.file, offset: definition.start } as const;
    const isLocal = definition.kind === "let" || definition.kind === "parameter";
    const unasked = new Set([origin, definition.source, ...(isLocal ? [] : snapshot.shaders(origin))]);
    const places: Place[] = [];
    // `public import a::b as c` gives it another name, by which further files may know it.
    const spellings = new Set([definition.name.split("::").at(-1)!]);
    for (const spelling of spellings) {
        for (const source of unasked) {
            if (source !== origin && !source.text.includes(spelling)) continue;
            unasked.delete(source);
            // Any file may be imported, and is then WESL.
            for (const { start, end, kind } of snapshot.ask(source, question, true)) {
                places.push({ source, start, end, isDoubtful: kind === "code" });
                spellings.add(source.textOf({ start, end }));
            }
        }
    }
    return places;
}
