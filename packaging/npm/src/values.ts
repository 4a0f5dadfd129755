// Checks of what a caller gives. What the library would not understand throws.

import type { Pointer, Scratch } from "./library.js";
import { refuseUnknownKeys } from "./spelling.js";

// Throughout, `name` is how a message calls the value, such as "remaps[0].from".
export function expect(holds: boolean, name: string, wanted: string): asserts holds {
    if (!holds) throw new TypeError(`tinge-wgsl: ${name} must be ${wanted}`);
}

export function objectOf(value: unknown, name: string, keys?: readonly string[]): Record<string, unknown> {
    expect(typeof value === "object" && value !== null && !(Symbol.iterator in value), name,
           "a plain object");
    if (keys) refuseUnknownKeys(value, name, keys);
    return value as Record<string, unknown>;
}

export function word(value: unknown, name: string): number {
    expect(typeof value === "number", name, "a number");
    if (value >>> 0 !== value)
        throw new RangeError(`tinge-wgsl: ${name} must be an unsigned 32-bit integer, not ${value}`);
    return value;
}

export function text(scratch: Scratch, value: unknown, name: string): Pointer {
    expect(typeof value === "string" && !value.includes("\0"), name, "a string with no NUL character");
    return scratch.utf8(value)[0];
}
