// How options reach the library. A name or a value that it would not understand throws.

import {
    CHECK_FIELDS, type CheckFields, HOST_FIELDS, type HostFields, PIPELINE_FIELDS, type PipelineFields,
    SPIRV_FIELDS, type SpirvFields, TEXT_FIELDS, type TextFields, WGSL_FIELDS, type WgslFields,
} from "./fields.js";
import { library, type Pointer, type Scratch } from "./library.js";
import { pointerOfTree } from "./tree.js";
import { expect, objectOf, text, word } from "./values.js";

export interface CheckOptions extends CheckFields {}

interface WriteOptions {
    /** Also describe what was written, in the output's `reflection`. */
    reflect?: boolean;
}

export interface SpirvOptions extends SpirvFields, WriteOptions {}
export interface TextOptions extends TextFields, WriteOptions {}
export interface WgslOptions extends WgslFields, WriteOptions {}
export interface PipelineOptions extends PipelineFields, WriteOptions {}

/** At most one of the last three gives the overrides, and perhaps the only entry point that they are for. */
export interface TypesOptions extends HostFields {
    /** For workgroup sizes after overrides. */
    pipeline?: PipelineFields;
    /** For those, and for the slots that each entry point has in SPIR-V. */
    spirv?: SpirvFields;
    /** Likewise for HLSL, MSL or GLSL. */
    text?: TextFields;
}

export interface ReadOptions extends Pick<CheckFields, "fileName" | "languageFeatures"> {
    /** The sampler of a combined image sampler at binding `B` goes to `B + samplerOffset`; default: 100. */
    samplerOffset?: number;
}

type Fields = Readonly<Record<string, keyof typeof KINDS | readonly string[]>>;

function point(value: unknown, name: string): number[] {
    // A resource from reflection serves as a point, so other keys are a mistake only if one is missing.
    const { group, binding } = objectOf(value, name);
    if (group === undefined || binding === undefined) objectOf(value, name, ["group", "binding"]);
    return [word(group, `${name}.group`), word(binding, `${name}.binding`)];
}

function itemsOf(value: NonNullable<unknown>, name: string): unknown[] {
    expect(typeof value === "object" && Symbol.iterator in value, name, "an array or a set of strings");
    return [...(value as Iterable<unknown>)];
}

/** A C array and its length, from the words of each item. */
function list(scratch: Scratch, value: unknown, name: string,
              wordsOf: (item: unknown, name: string) => number[]): number[] {
    expect(Array.isArray(value), name, "an array");
    const words = Array.from(value, (item, index) => wordsOf(item, `${name}[${index}]`));
    return [scratch.words(words.flat()), words.length];
}

/** For each kind of value, the arguments of its setter in glue.c. */
const KINDS = {
    switch(_, value, name) {
        expect(typeof value === "boolean", name, "true or false");
        return [Number(value)];
    },
    text: (scratch, value, name) => [text(scratch, value, name)],
    version(_, value, name) {
        expect(typeof value === "string" && /^[1-9]\.\d$/.test(value), name, "a string such as '6.2'");
        return [Number(value.replace(".", ""))];
    },
    names: (scratch, value, name) => [text(scratch, itemsOf(value, name).join(","), name)],
    limits(scratch, value, name) {
        expect(value === "webgpu" || typeof value === "object", name, "'webgpu' or a plain object");
        const given = Object.entries(value === "webgpu" ? {} : objectOf(value, name)).map(([key, limit]) => {
            expect(typeof limit === "number" && Number.isSafeInteger(limit) && limit >= 0, `${name}.${key}`,
                   "a whole number");
            return `${key}=${limit}`;
        });
        return [text(scratch, ["webgpu", ...given].join(","), name)];
    },
    tree: (_, value, name) => [pointerOfTree(value, name)],
    flags: (scratch, value, name) =>
        list(scratch, itemsOf(value, name), name, (flag, at) => [text(scratch, flag, at)]),
    constants(scratch, value, name) {
        const words = Object.entries(objectOf(value, name)).map(([key, given]) => {
            expect(typeof given === "string" || typeof given === "boolean" || Number.isFinite(given),
                   `${name}.${key}`, "a string of WGSL, a finite number, true or false");
            return [text(scratch, key, name), text(scratch, String(given), `${name}.${key}`)];
        });
        return [scratch.words(words.flat()), words.length];
    },
    overrides(scratch, value, name) {
        const words = Object.entries(objectOf(value, name)).map(([key, given]) => {
            expect(typeof given === "number" || typeof given === "boolean", `${name}.${key}`,
                   "a number, true or false");
            return [text(scratch, key, name), 0, ...new Uint32Array(Float64Array.of(Number(given)).buffer)];
        });
        return [scratch.words(words.flat()), words.length];
    },
    remaps: (scratch, value, name) => list(scratch, value, name, (item, at) => {
        const { from, to } = objectOf(item, at, ["from", "to"]);
        return [...point(from, `${at}.from`), ...point(to, `${at}.to`)];
    }),
    line_map: (scratch, value, name) => list(scratch, value, name, (item, at) => {
        const { line, originalLine, fileName } = objectOf(item, at, ["line", "originalLine", "fileName"]);
        return [word(line, `${at}.line`), word(originalLine, `${at}.originalLine`),
                fileName === undefined ? 0 : text(scratch, fileName, `${at}.fileName`)];
    }),
} satisfies Record<string, (scratch: Scratch, value: NonNullable<unknown>, name: string) => number[]>;

export function choice(value: unknown, name: string, choices: readonly string[]): number[] {
    const position = choices.indexOf(value as string);
    if (position < 0)
        throw new RangeError(`tinge-wgsl: ${name} must be '${choices.join("' or '")}', not '${value}'`);
    return [position];
}

const FIELDS = {
    check: CHECK_FIELDS, spirv: SPIRV_FIELDS, text: TEXT_FIELDS, wgsl: WGSL_FIELDS, pipeline: PIPELINE_FIELDS,
    host: HOST_FIELDS,
};
const NAMES = {
    check: Object.keys(CHECK_FIELDS),
    spirv: [...Object.keys(SPIRV_FIELDS), "reflect"],
    text: [...Object.keys(TEXT_FIELDS), "reflect"],
    wgsl: [...Object.keys(WGSL_FIELDS), "reflect"],
    pipeline: [...Object.keys(PIPELINE_FIELDS), "reflect"],
    host: [...Object.keys(HOST_FIELDS), "pipeline", "spirv", "text"],
};
const TAKERS = {
    check: "a ShaderModule", spirv: "write()", text: "writeText()", wgsl: "compileWgsl()",
    pipeline: "checkPipelines()", host: "writeTypes()",
};

/** Fills in one of the option structs of tinge.h. */
export function passOptions(scratch: Scratch, struct: keyof typeof FIELDS, options: object): Pointer {
    let given = objectOf(options, `the options of ${TAKERS[struct]}`, NAMES[struct]);
    KINDS.switch(scratch, given["reflect"] ?? false, "reflect");
    // With SDL3's bindings, the library takes Vulkan 1.1 for a wish only beside a SPIR-V version.
    if (given["bindings"] === "sdl3" && given["target"] === "vulkan1.1")
        given = { ...given, spirvVersion: given["spirvVersion"] ?? "1.3" };
    const pointer = library()[`reset_${struct}_options`]();
    const fields: Fields = FIELDS[struct];
    for (const name in fields) {
        const value = given[name];
        if (value === undefined || value === null) continue;
        const kind = fields[name]!;
        const setter = library()[`set_${struct}_${name}`]!;
        setter(...(typeof kind === "string" ? KINDS[kind](scratch, value, name) : choice(value, name, kind)));
    }
    return pointer;
}

const COMPILE_NAMES = {
    spirv: [...NAMES.check, ...NAMES.spirv],
    text: [...NAMES.check, ...NAMES.text],
    wgsl: [...NAMES.check, ...NAMES.wgsl],
};

/** The options of compile() and its kin, for each of the two steps. */
export function splitOptions(struct: keyof typeof COMPILE_NAMES,
                             options: object): [CheckOptions, WriteOptions] {
    const given = objectOf(options, "the options", COMPILE_NAMES[struct]);
    const pick = (names: string[]) => {
        const picked: Record<string, unknown> = {};
        for (const name of names) if (given[name] !== undefined) picked[name] = given[name];
        return picked;
    };
    return [pick(NAMES.check), pick(NAMES[struct])];
}

/** The last three arguments of the glue's read_spirv(). */
export function passReadOptions(scratch: Scratch, options: object): [Pointer, Pointer, number] {
    const { fileName, languageFeatures, samplerOffset } =
        objectOf(options, "the options of readSpirv()", ["fileName", "languageFeatures", "samplerOffset"]);
    return [fileName == null ? 0 : text(scratch, fileName, "fileName"),
            languageFeatures == null ? 0 : KINDS.names(scratch, languageFeatures, "languageFeatures")[0]!,
            word(samplerOffset ?? 0, "samplerOffset")];
}
