// The source and settings, as they are kept in storage and in the address. What is read may be anything.

import { LANGUAGES } from "./languages.js";
import { choicesOf, element } from "./page.js";
import { type Settings, type Switch, SWITCHES } from "./settings.js";

export interface Session {
    source: string;
    settings: Settings;
}

export const MOST_BYTES = 8 << 20;
export const TOO_LARGE = `it holds more than ${MOST_BYTES >> 20} MiB`;
const LONGEST_FRAGMENT = 1_000_000;
const FRAGMENT_START = "#code=";
const STORAGE_KEY = "tinge-playground";

function toJson({ source, settings }: Session): string {
    return JSON.stringify({ source, ...settings }, (_, value: unknown) =>
        value instanceof Map || value instanceof Set ? [...value] : value);
}

function fromJson(json: string): Session {
    const refuse = (): never => { throw new Error("it is damaged"); };
    const text = (value: unknown) => typeof value === "string" ? value : refuse();
    const list = (value: unknown): unknown[] => Array.isArray(value) ? value : refuse();
    const map = (value: unknown) =>
        new Map(list(value).map(list).map(([key, item]) => [text(key), text(item)]));
    const among = (value: unknown, choices: string[] = []) =>
        choices.find((one) => one === value) ?? refuse();

    let given: Record<string, unknown>;
    try {
        given = { ...JSON.parse(json) };
    } catch {
        return refuse();
    }
    const switches = list(given["switches"]).map((name) => among(name, Object.keys(SWITCHES)));
    const settings = {
        language: among(given["language"], [...LANGUAGES.keys()]),
        variants: map(given["variants"]),
        entryPoint: text(given["entryPoint"]),
        overrides: map(given["overrides"]),
        switches: new Set(switches as Switch[]),
        driver: among(given["driver"], choicesOf(element("driver", HTMLSelectElement))),
    };
    for (const [language, variant] of settings.variants) among(variant, LANGUAGES.get(language)?.variants);
    return { source: text(given["source"]), settings };
}

export function store(session: Session): void {
    localStorage.setItem(STORAGE_KEY, toJson(session));
}

export function stored(): Session | undefined {
    const json = localStorage.getItem(STORAGE_KEY);
    return json === null ? undefined : fromJson(json);
}

/** JSON, through zlib's format for its checksum, in base64url. */
export async function toFragment(session: Session): Promise<string> {
    const json = new Blob([toJson(session)]);
    if (json.size > MOST_BYTES) throw new Error(TOO_LARGE);
    const stream = json.stream().pipeThrough(new CompressionStream("deflate"));
    const packed = await new Response(stream).arrayBuffer();
    const digits = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
    if (digits.length > LONGEST_FRAGMENT) throw new Error("the shader is too long for an address");
    return FRAGMENT_START + digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** It stops early, since a short link can unpack to gigabytes. */
async function unpack(digits: string): Promise<Blob> {
    const packed = Uint8Array.from(atob(digits.replaceAll("-", "+").replaceAll("_", "/")),
                                   (letter) => letter.charCodeAt(0));
    // A decompressor gives all that one chunk holds at once.
    let at = 0;
    const slices = new ReadableStream<BufferSource>({
        pull: (out) => at < packed.length ? out.enqueue(packed.subarray(at, at += 4096)) : out.close(),
    });
    const reader = slices.pipeThrough(new DecompressionStream("deflate")).getReader();
    const parts = [];
    for (let size = 0; size <= MOST_BYTES;) {
        const { value } = await reader.read();
        if (!value) break;
        parts.push(value);
        size += value.length;
    }
    await reader.cancel();
    return new Blob(parts);
}

export async function fromFragment(fragment: string): Promise<Session> {
    if (!fragment.startsWith(FRAGMENT_START)) throw new Error("it holds no shader");
    const json = await unpack(fragment.slice(FRAGMENT_START.length)).catch(() => {
        throw new Error("it is damaged, or was cut short");
    });
    if (json.size > MOST_BYTES) throw new Error(TOO_LARGE);
    return fromJson(await json.text());
}
