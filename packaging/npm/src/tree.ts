// The files that WESL imports.

import { library, outOfMemory, type Pointer, readers, Scratch } from "./library.js";
import { expect, objectOf, text } from "./values.js";

export interface TreeOptions {
    /** The folder of each package. Its module `a::b` is `FOLDER/a/b.wesl`, or else `FOLDER/a/b.wgsl`. */
    packages?: Readonly<Record<string, string>>;
    /** Gives a file's text, or nothing if there is no such file. What it throws becomes a message. */
    read(path: string): string | undefined | null;
}

interface Held {
    tree: Pointer;
    reader: number;
}

function release({ tree, reader }: Held): void {
    library().tinge_tree_free(tree);
    readers.delete(reader);
}

const held = new WeakMap<object, Held>();
const forgottenTrees = new FinalizationRegistry(release);
let lastReader = 0;

/** Reads and parses each file once, for any number of shaders and variants. To see changes, make a new one. */
export class Tree {
    constructor(options: TreeOptions) {
        const { packages, read } = objectOf(options, "the options of a Tree", ["packages", "read"]);
        expect(typeof read === "function", "read", "a function");
        const reader = ++lastReader;
        const tree = Scratch.during((scratch) => {
            const words = Object.entries(objectOf(packages ?? {}, "packages")).map(([name, folder]) =>
                [text(scratch, name, "packages"), text(scratch, folder, `packages.${name}`)]);
            return library().new_tree(scratch.words(words.flat()), words.length, reader) || outOfMemory();
        });
        readers.set(reader, read.bind(options));
        held.set(this, { tree, reader });
        forgottenTrees.register(this, { tree, reader }, this);
    }

    /** Releases the tree's memory now. Modules and outputs that were made with it stay valid. */
    free(): void {
        const parts = held.get(this);
        if (parts) release(parts);
        held.delete(this);
        forgottenTrees.unregister(this);
    }
}

export function pointerOfTree(value: object, name: string): Pointer {
    expect(held.has(value), name, "a Tree that was not freed");
    return held.get(value)!.tree;
}
