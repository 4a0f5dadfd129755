// Copies what the library returns out of its memory.

import { formatted, library, outOfMemory, type Pointer, stringAt, textAt } from "./library.js";
import type { Message, Output, Reflection, TextOutput, Verdict } from "./results.js";

const STATUS_OK = 0;
const STATUS_OUT_OF_MEMORY = 2;
const FORMAT_TEXT = 0;
const FORMAT_JSON = 2;

export function verdictOf(result: Pointer): Verdict {
    const status = library().status_of(result);
    if (status === STATUS_OUT_OF_MEMORY) outOfMemory();
    const ok = status === STATUS_OK;
    const messages = library().messages_of(result);
    if (!messages) return { ok, messages: [], log: "" };
    const text = (style: number) =>
        formatted((buffer, capacity) => library().tinge_format_messages(messages, style, buffer, capacity));
    return { ok, messages: JSON.parse(text(FORMAT_JSON)) as Message[], log: text(FORMAT_TEXT) };
}

export function filesOf(result: Pointer, isModule: boolean): Pick<Verdict, "files"> {
    const { memory, files_of, file_count_of } = library();
    const files = files_of(result, Number(isModule));
    if (!files) return {};
    const paths = new Uint32Array(memory.buffer, files, file_count_of(result, Number(isModule)));
    return { files: Array.from(paths, stringAt) };
}

export function reflectionOf(module: Pointer, output: Pointer): Reflection {
    const reflection = library().tinge_reflect(module);
    try {
        const { ok, log } = verdictOf(reflection);
        if (!ok) throw new Error(`tinge-wgsl: the module cannot be reflected\n${log}`);
        return JSON.parse(formatted((buffer, capacity) =>
            library().tinge_format_reflection(reflection, output, buffer, capacity))) as Reflection;
    } finally {
        library().tinge_reflection_free(reflection);
    }
}

// What an output holds. A null one holds nothing.
export function wordsOf(output: Pointer): Pick<Output, "words"> {
    const { memory, words_of, word_count_of } = library();
    if (!output) return { words: new Uint32Array() };
    return { words: new Uint32Array(memory.buffer, words_of(output), word_count_of(output)).slice() };
}

export function textOf(output: Pointer): Pick<TextOutput, "text"> {
    return { text: output ? textAt(library().text_of(output), library().text_length_of(output)) : "" };
}

export function takeOutput<T>(output: Pointer, codeOf: (output: Pointer) => T,
                              moduleToReflect: Pointer): Verdict & T {
    try {
        const verdict = { ...verdictOf(output), ...filesOf(output, false) };
        if (verdict.ok && moduleToReflect)
            return { ...verdict, ...codeOf(output), reflection: reflectionOf(moduleToReflect, output) };
        return { ...verdict, ...codeOf(output) };
    } finally {
        library().tinge_output_free(output);
    }
}
