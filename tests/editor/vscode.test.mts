// What is in the .vsix.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import { brief, Editor } from "./editor.mjs";

const inExtension = (name: string) => resolve("vsix/extension", name);
const readJson = (name: string) => JSON.parse(readFileSync(inExtension(name), "utf8"));
const { contributes, main } = readJson("package.json");

await oniguruma.loadWASM(readFileSync("node_modules/vscode-oniguruma/release/onig.wasm"));
const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async (scope) =>
        readJson(contributes.grammars.find((one: { scopeName: string }) => one.scopeName === scope).path),
});

/** Each token that has a colour, as "text scope". */
async function tokensOf(language: string, text: string): Promise<string[]> {
    const grammar = (await registry.loadGrammar(`source.${language}`))!;
    let stack = textmate.INITIAL;
    return text.split("\n").flatMap((line) => {
        const { tokens, ruleStack } = grammar.tokenizeLine(line, stack);
        stack = ruleStack;
        return tokens.filter(({ scopes }) => !/^(source|variable|keyword\.operator)/.test(scopes.at(-1)!))
            .map(({ startIndex, endIndex, scopes }) =>
                `${line.slice(startIndex, endIndex)} ${scopes.at(-1)!.replace(/\.wgsl$/, "")}`);
    });
}

test("the grammar knows WGSL's words, where they have their meaning", async () => {
    const text = `@group(0) var<storage, read_write> buffer: texture_2d<f32>; struct Été {}
        fn 𐐀(length: bool) { if true { shade(dot(a.step, read), x2, f32x); } } import`;
    assert.deepEqual(await tokensOf("wgsl", text), [
        "@group storage.modifier.attribute", "0 constant.numeric", "var storage.type",
        "storage storage.modifier", "read_write storage.modifier", "texture_2d support.type",
        "f32 support.type", "struct storage.type", "Été entity.name.type", "fn storage.type",
        "𐐀 entity.name.function", "bool support.type", "if keyword.control", "true constant.language",
        "shade entity.name.function", "dot support.function",
    ]);
});

test("the grammar takes each form of number whole", async () => {
    const numbers = ["1", "1u", "1.", ".5f", "1.5e-3h", "2e4", "0xFFu", "0x1.8p-2f", "0x.8"];
    assert.deepEqual(await tokensOf("wgsl", numbers.join(" + ")),
                     numbers.map((one) => `${one} constant.numeric`));
});

test("block comments nest", async () => {
    const tokens = await tokensOf("wgsl", "/* /* */\nlet */ var // let");
    assert.deepEqual(tokens.filter((token) => !token.endsWith("comment.block")),
                     ["var storage.type", "// let comment.line.double-slash"]);
});

test("the grammar knows WESL", async () => {
    assert.deepEqual(await tokensOf("wesl", "@if(A) public import package::a::b as c; var<private> d;"), [
        "@if storage.modifier.attribute", "public storage.modifier", "import keyword.control.import",
        "package keyword.control.import", "a entity.name.namespace", "as keyword.control.import",
        "var storage.type", "private storage.modifier",
    ]);
});

test("the server inside answers, and takes each setting that the extension offers", async (t) => {
    assert(existsSync(inExtension(main)));
    for (const { configuration } of contributes.languages) assert(readJson(configuration).comments);
    const server = /"(server\/[\w/.]+)"/.exec(readFileSync(inExtension(main), "utf8"))![1];
    const offered = Object.entries<{ default: unknown }>(contributes.configuration.properties);
    const defaults =
        Object.fromEntries(offered.map(([key, one]) => [key.replace("tinge.", ""), one.default]));
    const editor = await Editor.start(t, {}, { command: [process.execPath, inExtension(server), "--stdio"],
                                               configuration: () => defaults });
    assert.deepEqual(brief(await editor.open("a.wgsl", "const a = zork;")),
                     ["1:11-1:15 unknown name 'zork'"]);
    assert.deepEqual(editor.shown, []);
});
