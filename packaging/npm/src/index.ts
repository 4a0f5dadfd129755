// tinge-wgsl: WGSL to SPIR-V, HLSL, MSL and GLSL. A refused shader is a result with `ok` false; only misuse
// throws.

import { CheckedModule } from "./checked.js";
import { library, load, type Pointer, Scratch, stringAt, type Wasm } from "./library.js";
import {
    type CheckOptions, passOptions, passReadOptions, type PipelineOptions, type ReadOptions,
    type SpirvOptions, splitOptions, type TextOptions, type TypesOptions, type WgslOptions,
} from "./options.js";
import { takeOutput, textOf, verdictOf, wordsOf } from "./outputs.js";
import type { Output, ReadOutput, Reflection, TextOutput, Verdict } from "./results.js";
import { expect, objectOf, text as passText } from "./values.js";

export type * from "./results.js";
export { type Answer, type AnswerKind, ask, type Question, type Topic } from "./ask.js";
export { link, outputVersion } from "./checked.js";
export { Tree, type TreeOptions } from "./tree.js";
export type {
    CheckOptions, PipelineOptions, ReadOptions, SpirvOptions, TextOptions, TypesOptions, WgslOptions,
};

/** An entry point needs no name if its module has no other of that stage. */
export interface StageOptions {
    vertex?: string;
    fragment?: string;
    /** Default: the vertex shader's. */
    fragmentModule?: ShaderModule;
}

/** Loads the compiler, by default from beside this file. Under Node, importing the package has done it. */
export function init(wasm: Wasm = new URL("tinge.wasm", import.meta.url)): Promise<void> {
    return load(wasm);
}

const CALLS = {
    spirv: "tinge_write_spirv", text: "tinge_write_text", pipeline: "tinge_check_pipelines",
} as const;

function callOn(module: Pointer, step: keyof typeof CALLS, options: object): Pointer {
    return Scratch.during((scratch) => library()[CALLS[step]](module, passOptions(scratch, step, options)));
}

/** A checked shader that can also be written. */
export class ShaderModule extends CheckedModule {
    /** Writes one entry point, or all, as SPIR-V. The messages are this step's only. */
    write(options: SpirvOptions = {}): Output {
        const module = this.live();
        return takeOutput(callOn(module, "spirv", options), wordsOf, options.reflect ? module : 0);
    }

    /** Writes one entry point as HLSL, MSL or GLSL. The messages are this step's only. */
    writeText(options: TextOptions = {}): TextOutput {
        const module = this.live();
        return takeOutput(callOn(module, "text", options), textOf, options.reflect ? module : 0);
    }

    /** Settles the overrides of one entry point, or of each, and checks `limits`. It writes nothing. */
    checkPipelines(options: PipelineOptions = {}): Verdict & { reflection?: Reflection } {
        const module = this.live();
        return takeOutput(callOn(module, "pipeline", options), () => ({}), options.reflect ? module : 0);
    }

    /** Checks that a vertex entry point of this module and a fragment entry point fit together. */
    checkStages(options: StageOptions = {}): Verdict {
        objectOf(options, "the options of checkStages()", ["vertex", "fragment", "fragmentModule"]);
        const module = this.live();
        const other = options.fragmentModule ?? this;
        expect(other instanceof ShaderModule, "fragmentModule", "a ShaderModule");
        const output = Scratch.during((scratch) => {
            const name = (key: "vertex" | "fragment") =>
                options[key] === undefined ? 0 : passText(scratch, options[key], key);
            return library().tinge_check_stages(module, name("vertex"), other.live(), name("fragment"));
        });
        return takeOutput(output, () => ({}), 0);
    }

    /** Writes the structs, bindings and constants for the program that runs the shader. */
    writeTypes(options: TypesOptions = {}): TextOutput {
        const module = this.live();
        objectOf(options, "the options of writeTypes()");
        const steps = ["pipeline", "spirv", "text"] as const;
        const [step = "pipeline", extra] = steps.filter((key) => options[key]);
        expect(!extra, "the options of writeTypes()", "only one of pipeline, spirv and text");
        const given = options[step] ?? {};
        const writesEach = step !== "pipeline" && given.entryPoint === undefined && this.ok;
        const each = writesEach
            ? this.reflect().entry_points.map(({ name }) => ({ ...given, entryPoint: name })) : [given];
        const outputs: Pointer[] = [];
        const reflection = library().tinge_reflect(module);
        try {
            for (const one of each) {
                outputs.push(callOn(module, step, one));
                const verdict = verdictOf(outputs.at(-1)!);
                if (!verdict.ok) return { ...verdict, text: "" };
            }
            return takeOutput(Scratch.during((scratch) => {
                const host = passOptions(scratch, "host", options);
                library()["set_host_outputs"]!(scratch.words(outputs), outputs.length);
                return library().tinge_write_host_types(reflection, host);
            }), textOf, 0);
        } finally {
            for (const output of outputs) library().tinge_output_free(output);
            library().tinge_reflection_free(reflection);
        }
    }
}

// Reflection needs the module, which one call does not keep.
function compileInSteps<T>(source: string, check: CheckOptions, codeOf: (output: Pointer) => T,
                           write: (module: ShaderModule) => Verdict & T): Verdict & T {
    const module = new ShaderModule(source, check);
    try {
        const { ok, messages, log } = module;
        const files = module.files && { files: module.files };
        if (!ok) return { ok, messages, log, ...files, ...codeOf(0) };
        const output = write(module);
        return { ...output, ...files, messages: [...messages, ...output.messages], log: log + output.log };
    } finally {
        module.free();
    }
}

/** WGSL to SPIR-V, in one call. */
export function compile(source: string, options: CheckOptions & SpirvOptions = {}): Output {
    const [check, spirv] = splitOptions("spirv", options);
    if (spirv.reflect) return compileInSteps(source, check, wordsOf, (module) => module.write(spirv));
    const output = Scratch.during((scratch) => library().tinge_compile(
        ...scratch.utf8(source), passOptions(scratch, "check", check), passOptions(scratch, "spirv", spirv)));
    return takeOutput(output, wordsOf, 0);
}

/** WGSL to HLSL, MSL or GLSL, in one call. */
export function compileText(source: string, options: CheckOptions & TextOptions = {}): TextOutput {
    const [check, text] = splitOptions("text", options);
    if (text.reflect) return compileInSteps(source, check, textOf, (module) => module.writeText(text));
    const output = Scratch.during((scratch) => library().tinge_compile_text(
        ...scratch.utf8(source), passOptions(scratch, "check", check), passOptions(scratch, "text", text)));
    return takeOutput(output, textOf, 0);
}

/** Checks WGSL, and writes it in the canonical style or minified. */
export function compileWgsl(source: string, options: CheckOptions & WgslOptions = {}): TextOutput {
    const [check, wgsl] = splitOptions("wgsl", options);
    return Scratch.during((scratch) => {
        const input = [...scratch.utf8(source), passOptions(scratch, "check", check)] as const;
        const wgslOptions = passOptions(scratch, "wgsl", wgsl);
        const module = wgsl.reflect ? library().tinge_check(...input) : 0;
        try {
            return takeOutput(library().tinge_compile_wgsl(...input, wgslOptions), textOf, module);
        } finally {
            library().tinge_module_free(module);
        }
    });
}

/** Writes WGSL in the canonical style. Only its syntax must be right. */
export function format(source: string, options: CheckOptions = {}): TextOutput {
    const output = Scratch.during((scratch) =>
        library().tinge_format_wgsl(...scratch.utf8(source), passOptions(scratch, "check", options)));
    return takeOutput(output, textOf, 0);
}

function bindingsOf(output: Pointer): ReadOutput["bindings"] {
    const bindings: ReadOutput["bindings"] = [];
    for (let at: Pointer; (at = library().binding_of(output, bindings.length)) !== 0;) {
        const [name = 0, set = 0, from = 0, group = 0, binding = 0] =
            new Uint32Array(library().memory.buffer, at, 5);
        bindings.push({ name: stringAt(name), source: { group: set, binding: from }, group, binding });
    }
    return bindings;
}

/** SPIR-V for Vulkan, in either byte order, to checked and formatted WGSL. */
export function readSpirv(module: ArrayBufferView | ArrayBuffer, options: ReadOptions = {}): ReadOutput {
    expect(ArrayBuffer.isView(module) || module instanceof ArrayBuffer, "the module", "bytes or words");
    const bytes = ArrayBuffer.isView(module)
        ? new Uint8Array(module.buffer, module.byteOffset, module.byteLength) : new Uint8Array(module);
    const output = Scratch.during((scratch) => {
        const start = scratch.allocate(bytes.length + 1);
        new Uint8Array(library().memory.buffer, start).set(bytes);
        return library().read_spirv(start, bytes.length, ...passReadOptions(scratch, options));
    });
    const read = takeOutput(output, () => ({ ...textOf(output), bindings: bindingsOf(output) }), 0);
    return { ...read, text: read.ok ? format(read.text).text : "" };
}
