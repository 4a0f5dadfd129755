// The WebAssembly instance, and moving data in and out of its memory.

export type Pointer = number;

/** The functions of tinge.h and glue.c. */
export interface Library {
    memory: WebAssembly.Memory;
    _initialize(): void;
    malloc(size: number): Pointer;
    free(memory: Pointer): void;
    tinge_output_version(): number;
    tinge_check(source: Pointer, length: number, options: Pointer): Pointer;
    tinge_module_free(module: Pointer): void;
    tinge_write_spirv(module: Pointer, options: Pointer): Pointer;
    tinge_compile(source: Pointer, length: number, checkOptions: Pointer, spirvOptions: Pointer): Pointer;
    tinge_write_text(module: Pointer, options: Pointer): Pointer;
    tinge_compile_text(source: Pointer, length: number, checkOptions: Pointer, textOptions: Pointer): Pointer;
    tinge_compile_wgsl(source: Pointer, length: number, checkOptions: Pointer, wgslOptions: Pointer): Pointer;
    tinge_link(source: Pointer, length: number, options: Pointer): Pointer;
    tinge_format_wgsl(source: Pointer, length: number, options: Pointer): Pointer;
    tinge_check_pipelines(module: Pointer, options: Pointer): Pointer;
    tinge_check_stages(vertex: Pointer, name: Pointer, fragment: Pointer, itsName: Pointer): Pointer;
    tinge_write_host_types(reflection: Pointer, options: Pointer): Pointer;
    tinge_output_free(output: Pointer): void;
    tinge_reflect(module: Pointer): Pointer;
    tinge_reflection_free(reflection: Pointer): void;
    tinge_format_messages(messages: Pointer, format: number, buffer: Pointer, capacity: number): number;
    tinge_format_reflection(reflection: Pointer, output: Pointer, buffer: Pointer, capacity: number): number;
    tinge_tree_free(tree: Pointer): void;
    new_tree(packages: Pointer, count: number, reader: number): Pointer;
    read_spirv(bytes: Pointer, size: number, fileName: Pointer, features: Pointer, offset: number): Pointer;
    ask(source: Pointer, length: number, options: Pointer, topic: number, offset: number, file: Pointer): Pointer;
    answers_of(output: Pointer): Pointer;
    answer_count_of(output: Pointer): number;
    binding_of(output: Pointer, index: number): Pointer;
    reset_check_options(): Pointer;
    reset_spirv_options(): Pointer;
    reset_text_options(): Pointer;
    reset_wgsl_options(): Pointer;
    reset_pipeline_options(): Pointer;
    reset_host_options(): Pointer;
    [setter: `set_${string}`]: (...values: number[]) => void;
    status_of(result: Pointer): number;
    messages_of(result: Pointer): Pointer;
    words_of(output: Pointer): Pointer;
    word_count_of(output: Pointer): number;
    text_of(output: Pointer): Pointer;
    text_length_of(output: Pointer): number;
    files_of(result: Pointer, isModule: number): Pointer;
    file_count_of(result: Pointer, isModule: number): number;
}

let loaded: Library | undefined;
let isReading = false;

/** The `read` of each Tree, by the number that the library knows it by. */
export const readers = new Map<number, (path: string) => unknown>();

// Fills in a tinge_file. Nothing may be thrown through the library, whose call would never end.
function readFile(reader: number, path: Pointer, file: Pointer): void {
    const pathText = stringAt(path);
    let isError = false;
    let answer: unknown;
    isReading = true;
    try {
        answer = readers.get(reader)!(pathText);
        if (answer === undefined || answer === null) return;
        if (typeof answer !== "string") throw new TypeError("read() must return a string or nothing, at once");
    } catch (error) {
        isError = true;
        answer = error instanceof Error ? error.message : typeof error === "string" ? error : "read() threw";
    } finally {
        isReading = false;
    }
    const bytes = encoder.encode(`${answer as string}\0`);
    const start = library().malloc(bytes.length);
    if (start) new Uint8Array(library().memory.buffer, start).set(bytes);
    // With no memory, only the length is set.
    new Uint32Array(library().memory.buffer, file).set(isError ? [0, 1, start] : [start, bytes.length, 0]);
}

/** Its address, or its bytes. */
export type Wasm = URL | string | BufferSource;

async function compileWasm(wasm: Wasm): Promise<WebAssembly.Module> {
    if (!(wasm instanceof URL) && typeof wasm !== "string") return WebAssembly.compile(wasm);
    const response = await fetch(wasm);
    if (!response.ok) throw new Error(`tinge-wgsl: status ${response.status} for ${response.url}`);
    return WebAssembly.compile(await response.arrayBuffer()).catch((error: Error) => {
        throw new WebAssembly.CompileError(`tinge-wgsl: cannot load ${response.url}: ${error.message}`);
    });
}

/** Modules point into the instance's memory, so the first instance stays. */
export async function load(wasm: Wasm): Promise<void> {
    if (loaded) return;
    const imports = { env: { emscripten_notify_memory_growth: () => {} }, tinge: { read_file: readFile } };
    const instance = await WebAssembly.instantiate(await compileWasm(wasm), imports);
    const started = instance.exports as unknown as Library;
    started._initialize();
    loaded ??= started;
}

export function library(): Library {
    if (!loaded) throw new Error("tinge-wgsl: await init() first");
    if (isReading) throw new Error("tinge-wgsl: the read() of a Tree cannot use the compiler");
    return loaded;
}

export function outOfMemory(): never {
    throw new RangeError("tinge-wgsl: out of memory");
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const MOST_BYTES_PER_UTF16_UNIT = 3;
const LARGEST_BLOCK = 2 ** 31 - 1;

/** Memory for the arguments of one call. Growing replaces the instance's buffer, so no view is kept. */
export class Scratch {
    readonly #blocks: Pointer[] = [];

    static during<T>(call: (scratch: Scratch) => T): T {
        const scratch = new Scratch();
        try {
            return call(scratch);
        } finally {
            for (const block of scratch.#blocks) library().free(block);
        }
    }

    allocate(size: number): Pointer {
        const block = (size <= LARGEST_BLOCK && library().malloc(size)) || outOfMemory();
        this.#blocks.push(block);
        return block;
    }

    /** UTF-8 with a final zero, and its length without that. */
    utf8(text: string): [Pointer, number] {
        if (typeof text !== "string")
            throw new TypeError(`tinge-wgsl: expected a string, not ${typeof text}`);
        const capacity = text.length * MOST_BYTES_PER_UTF16_UNIT + 1;
        const start = this.allocate(capacity);
        const bytes = new Uint8Array(library().memory.buffer, start, capacity);
        const { written } = encoder.encodeInto(text, bytes);
        bytes[written] = 0;
        return [start, written];
    }

    words(words: readonly number[]): Pointer {
        if (words.length === 0) return 0;
        const start = this.allocate(4 * words.length);
        new Uint32Array(library().memory.buffer, start, words.length).set(words);
        return start;
    }
}

export function textAt(start: Pointer, length: number): string {
    return decoder.decode(new Uint8Array(library().memory.buffer, start, length));
}

export function stringAt(start: Pointer): string {
    return textAt(start, new Uint8Array(library().memory.buffer, start).indexOf(0));
}

/** The text of a function that works like snprintf. */
export function formatted(format: (buffer: Pointer, capacity: number) => number): string {
    return Scratch.during((scratch) => {
        const length = format(0, 0);
        const buffer = scratch.allocate(length + 1);
        format(buffer, length + 1);
        return textAt(buffer, length);
    });
}
