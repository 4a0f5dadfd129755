// editor_bench.mjs SERVER SHADER: the milliseconds that an editor waits for each answer, as JSON.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const lsp = createRequire(new URL("../packaging/", import.meta.url))("vscode-languageserver/node");
const [program = "", path = ""] = process.argv.slice(2);
const ROUNDS = 50;
const LAST_FUNCTION = "fn edited(amount: f32) {\n_ = amount;\n}\n";

const text = `${readFileSync(path, "utf8")}\n${LAST_FUNCTION}`;
const position = { line: text.split("\n").length - 3, character: "_ = amount".length };
const server = spawn(process.execPath, [program, "lsp"], { stdio: ["pipe", "pipe", "inherit"] });
const connection = lsp.createMessageConnection(server.stdout, server.stdin);
connection.onClose(() => connection.dispose());
connection.listen();
await connection.sendRequest("initialize", { processId: process.pid, rootUri: null, capabilities: {} });
await connection.sendNotification("initialized", {});

/** @type {Record<string, number[]>} */
const times = {};

/** @template T @param {string} name @param {() => Promise<T>} wait */
async function timed(name, wait) {
    const start = performance.now();
    const answer = await wait();
    (times[name] ??= []).push(performance.now() - start);
    return answer;
}

/** @param {string} method @param {object} params @returns {Promise<number>} the count of errors */
function errorsAfter(method, params) {
    return new Promise((resolve) => {
        connection.onNotification("textDocument/publishDiagnostics", (/** @type {any} */ { diagnostics }) =>
            resolve(diagnostics.filter((/** @type {any} */ { severity }) => severity === 1).length));
        connection.sendNotification(`textDocument/${method}`, params);
    });
}

for (const languageId of ["wgsl", "wesl"]) {
    const textDocument = { uri: pathToFileURL(path).href.replace(/wgsl$/, languageId), version: 1 };
    assert.equal(await errorsAfter("didOpen", { textDocument: { ...textDocument, languageId, text } }), 0);
    for (let round = 0; round < ROUNDS; round++) {
        // A letter is typed, which makes an unknown name, and is deleted again.
        for (const typed of ["s", ""]) {
            const range = { start: position, end: { ...position, character: position.character + +!typed } };
            textDocument.version++;
            const errors = await timed(`${languageId}: a change, to its diagnostics`, () =>
                errorsAfter("didChange", { textDocument, contentChanges: [{ range, text: typed }] }));
            assert.equal(errors, typed.length);
        }
        for (const method of ["hover", "completion"]) {
            const answer = await timed(`${languageId}: ${method}`, () =>
                connection.sendRequest(`textDocument/${method}`, { textDocument, position }));
            assert.match(JSON.stringify(answer), /amount/);
        }
    }
}
server.kill();
console.log(JSON.stringify(times));
