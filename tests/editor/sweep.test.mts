// No text and no position may leave a request without its answer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LSPErrorCodes, type Position, type ResponseError } from "vscode-languageserver";
import { Editor } from "./editor.mjs";
import { PROJECT } from "./project.mjs";

const SHADERS = {
    "shaders/main.wesl": PROJECT["shaders/main.wesl"],
    "shaders/conditions.wesl": `import super::sky::*;\r
struct S { @if(A) a: f32, /*😀*/ b: array<u32, 3> }\r
@if(A) { const c = 1; } @else const c = 2;\r
fn f(@if(!A) s: S) { @if(A && B) return; _ = sky().x + f32(s.b[c]); }`,
    "other/loops.wgsl": `enable f16; alias 𐐀 = vec2h; override n = 4u;
var<workgroup> w: atomic<u32>;
@compute @workgroup_size(n) fn f(@builtin(local_invocation_index) i: u32) {
    for (var v = 𐐀(); v.x < 1; v += 1) { let p = &w; atomicAdd(p, i); }
    switch i { case 1, default { loop { continuing { break if true; } } } }
}`,
};
const AT_POSITION = ["hover", "definition", "references", "documentHighlight", "prepareRename", "rename",
                     "completion", "signatureHelp", "codeAction"];
const OF_FILE = ["documentSymbol", "inlayHint", "formatting"];

/** Gives the methods whose answers hold something. */
async function askAll(editor: Editor, name: string, methods: string[], position: Position) {
    const params = { position, range: { start: { line: 0, character: 0 }, end: position }, newName: "renamed",
                     context: { includeDeclaration: true, diagnostics: [] }, options: {} };
    const answers = await Promise.all(methods.map((method) =>
        editor.request<object | null>(method, name, params).catch((error: ResponseError) => {
            const where = `${method} at ${JSON.stringify(position)} of\n${editor.document(name).getText()}`;
            assert.equal(error.code, LSPErrorCodes.RequestFailed, `${error.message}: ${where}`);
        })));
    return methods.filter((_, index) => Object.keys(answers[index] ?? {}).length > 0);
}

for (const [name, text] of Object.entries(SHADERS)) {
    test(`every prefix of ${name}, and every position in it`, async (t) => {
        const editor = await Editor.start(t, PROJECT);
        const answered = new Set<string>();
        const sweep = async (methods: string[], offset: number) => {
            const position = editor.document(name).positionAt(offset);
            for (const method of await askAll(editor, name, methods, position)) answered.add(method);
        };
        await editor.open(name, "");
        for (let length = 1; length <= text.length; length++) {
            const found = await editor.change(name, text.slice(0, length));
            assert.doesNotMatch(JSON.stringify(found), /cannot be checked|internal/);
            await sweep([...AT_POSITION, ...OF_FILE], length);
        }
        assert.deepEqual(editor.published.at(-1)!.diagnostics.filter(({ tags }) => !tags), []);
        for (let offset = 0; offset < text.length; offset++) await sweep(AT_POSITION, offset);
        for (const method of [...AT_POSITION, ...OF_FILE])
            assert(answered.has(method) || method === "codeAction", `${method} never found anything`);
    });
}
