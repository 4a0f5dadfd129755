// Renaming, which is tried in memory first.

import { LSPErrorCodes, ResponseError, type TextEdit, type WorkspaceEdit } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { ask, type Message, ShaderModule } from "../index.js";
import { isInstalled } from "./paths.js";
import { type Definition, definitionAt, type Place, referencesTo } from "./references.js";
import { Snapshot } from "./snapshot.js";
import { Source } from "./source.js";

interface Target {
    /** The name under the cursor. */
    name: Place;
    definition: Definition;
}

interface Plan extends Target {
    references: Place[];
    /** Those that are spelt like the name. */
    renamed: Place[];
}

function refuse(reason: string): never {
    throw new ResponseError(LSPErrorCodes.RequestFailed, reason);
}

function spellingOf(place: Place): string {
    return place.source.textOf(place);
}

function keyOf({ source, start }: Place): string {
    return `${source.path}:${start}`;
}

function lineOf({ source, start }: Place): string {
    return `${source.path}:${source.positionAt(start).line + 1}`;
}

function isIdentifier(name: string): boolean {
    const text = `const ${name} = 0;`;
    const module = new ShaderModule(text);
    module.free();
    return module.ok && ask(text, { topic: "symbols" })[0]?.name === name;
}

export function targetAt(snapshot: Snapshot, source: Source, offset: number): Target {
    const [hover] = snapshot.ask(source, { topic: "hover", offset });
    if (!hover) refuse("There is no name here.");
    const name = { source, start: hover.start, end: hover.end };
    const spelling = spellingOf(name);
    if (hover.kind === "module") refuse(`'${spelling}' is a module, which has the name of its file.`);
    const definition = definitionAt(snapshot, source, offset);
    if (!definition) refuse(`'${spelling}' is not declared in a shader.`);
    if (isInstalled(definition.file) && spellingOf(definition) === spelling)
        refuse(`'${spelling}' is declared in node_modules.`);
    return { name, definition };
}

function editsOf(places: Place[], newText: string): Map<Source, TextEdit[]> {
    const edits = new Map(places.map(({ source }) => [source, [] as TextEdit[]]));
    for (const place of places)
        edits.get(place.source)!.push({ range: place.source.rangeOf(place), newText });
    return edits;
}

function edited(source: Source, edits: TextEdit[]): Source {
    const { uri, languageId, version } = source.document;
    const text = TextDocument.applyEdits(source.document, edits);
    return new Source(source.path, TextDocument.create(uri, languageId, version, text));
}

// A rename moves no line.
function newError(before: Snapshot, after: Snapshot, source: Source): Message | undefined {
    const errorsIn = (snapshot: Snapshot) =>
        snapshot.check(snapshot.source(source.path)!, true).filter(({ severity }) => severity === "error");
    const errors = errorsIn(after);
    const old = errors.length > 0 ? errorsIn(before) : [];
    const countLike = (error: Message, all: Message[]) =>
        all.filter(({ file, line }) => file === error.file && line === error.line).length;
    return errors.find((error) => countLike(error, errors) > countLike(error, old));
}

function firstBeyond(places: Place[], others: Place[]): Place | undefined {
    const keys = new Set(others.map(keyOf));
    return places.find((place) => !keys.has(keyOf(place)));
}

function refuseHarm(before: Snapshot, after: Snapshot, { name, definition, references, renamed }: Plan,
                    newName: string): void {
    for (const shader of before.shaders(name.source)) {
        const isAffected = after.source(shader.path)?.text !== shader.text || before.isWesl(shader);
        const error = isAffected && newError(before, after, shader);
        if (error) refuse(`That would bring an error at ${error.file}:${error.line}: ${error.text}`);
    }
    const moved = (place: Place): Place => {
        const earlier = renamed.filter((one) => one.source === place.source && one.start < place.start);
        const start = place.start + earlier.length * (newName.length - spellingOf(name).length);
        return { source: after.source(place.source.path)!, start, end: start };
    };
    const declaredName = spellingOf(definition) === spellingOf(name) ? newName : definition.name;
    const found = referencesTo(after, { ...definition, ...moved(definition), name: declaredName },
                               moved(name).source).filter(({ isDoubtful }) => !isDoubtful);
    const wanted = references.map(moved);
    const changed = firstBeyond(wanted, found) ?? firstBeyond(found, wanted);
    if (changed) refuse(`That would change what '${newName}' stands for at ${lineOf(changed)}.`);
}

export function rename(snapshot: Snapshot, target: Target, newName: string): WorkspaceEdit {
    const oldName = spellingOf(target.name);
    if (!isIdentifier(newName)) refuse(`'${newName}' cannot be a name in WGSL.`);
    const references = referencesTo(snapshot, target.definition, target.name.source);
    const renamed = references.filter((place) => spellingOf(place) === oldName);
    const installed = renamed.find((place) => isInstalled(place.source.path));
    if (installed) refuse(`'${oldName}' is also used in node_modules, at ${lineOf(installed)}.`);
    const doubtful = renamed.find(({ isDoubtful }) => isDoubtful);
    if (doubtful)
        refuse(`The '${oldName}' at ${lineOf(doubtful)} may be another: an error or a condition hides which.`);

    const plan = { ...target, references, renamed };
    const edits = [...editsOf(renamed, newName)];
    Snapshot.during(snapshot.workspace, (after) => refuseHarm(snapshot, after, plan, newName),
                    edits.map(([source, its]) => edited(source, its)));
    return { changes: Object.fromEntries(edits.map(([{ document }, its]) => [document.uri, its])) };
}
