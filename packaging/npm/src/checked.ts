// What both builds of the wasm can do.

import { library, type Pointer, Scratch } from "./library.js";
import { type CheckOptions, passOptions } from "./options.js";
import { filesOf, reflectionOf, takeOutput, textOf, verdictOf } from "./outputs.js";
import type { Message, Reflection, TextOutput, Verdict } from "./results.js";

/** Rises whenever the same source and options may give other output. Put it in the key of a shader cache. */
export function outputVersion(): number {
    return library().tinge_output_version();
}

const forgottenModules = new FinalizationRegistry<Pointer>((module) => library().tinge_module_free(module));

/** A checked shader, as from WebGPU's createShaderModule. */
export class CheckedModule implements Verdict {
    readonly ok: boolean;
    readonly messages: Message[];
    readonly log: string;
    declare readonly files?: string[];
    #module: Pointer;

    constructor(source: string, options: CheckOptions = {}) {
        this.#module = Scratch.during((scratch) =>
            library().tinge_check(...scratch.utf8(source), passOptions(scratch, "check", options)));
        forgottenModules.register(this, this.#module, this);
        ({ ok: this.ok, messages: this.messages, log: this.log } = verdictOf(this.#module));
        Object.assign(this, filesOf(this.#module, true));
    }

    /** Throws unless the module is `ok`. */
    reflect(): Reflection {
        return reflectionOf(this.live(), 0);
    }

    /** Releases the module's memory now, rather than some time after it is collected. */
    free(): void {
        if (forgottenModules.unregister(this)) library().tinge_module_free(this.#module);
        this.#module = 0;
    }

    protected live(): Pointer {
        if (!this.#module) throw new Error("tinge-wgsl: the module was freed");
        return this.#module;
    }
}

/** Checks a source, and gives it as plain WGSL: linked if it is WESL, and else as it is. */
export function link(source: string, options: CheckOptions = {}): TextOutput {
    const output = Scratch.during((scratch) =>
        library().tinge_link(...scratch.utf8(source), passOptions(scratch, "check", options)));
    return takeOutput(output, textOf, 0);
}
