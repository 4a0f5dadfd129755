// The memory of the command's wasm.

export type Pointer = number;

/** What cli/node.c exports. */
export interface Exports {
    memory: WebAssembly.Memory;
    _initialize(): void;
    run_command(): number;
    allocate(size: number): Pointer;
    error_named(name: Pointer): number;
    free(memory: Pointer): void;
}

/** Growing replaces the buffer, so a view is good only until the next allocation. */
export class Heap {
    exports!: Exports;

    bytes(start: Pointer, size?: number): Buffer {
        return Buffer.from(this.exports.memory.buffer, start, size);
    }

    text(start: Pointer): string {
        const bytes = this.bytes(start);
        return bytes.toString("utf8", 0, bytes.indexOf(0));
    }

    /** Of a list that ends with null. */
    texts(list: Pointer): string[] {
        const words = new Uint32Array(this.exports.memory.buffer, list);
        return Array.from(words.subarray(0, words.indexOf(0)), (start) => this.text(start));
    }

    setWords(start: Pointer, ...words: number[]): void {
        new Uint32Array(this.exports.memory.buffer, start).set(words);
    }

    newBytes(bytes: Uint8Array): Pointer {
        const start = this.exports.allocate(bytes.length);
        this.bytes(start).set(bytes);
        return start;
    }

    newText(text: string): Pointer {
        return this.newBytes(Buffer.from(`${text}\0`));
    }

    newWords(words: number[]): Pointer {
        return this.newBytes(new Uint8Array(Uint32Array.from(words).buffer));
    }

    /** Returns 0, or the errno of what `action` throws. */
    attempt(action: () => void): number {
        try {
            action();
            return 0;
        } catch (error) {
            const { code } = error as NodeJS.ErrnoException;
            if (!code) throw error;
            const name = this.newText(code);
            const number = this.exports.error_named(name);
            this.exports.free(name);
            return number;
        }
    }
}
