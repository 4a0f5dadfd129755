import assert from "node:assert/strict";
import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { type CodeAction, DiagnosticSeverity, DiagnosticTag, Range } from "vscode-languageserver";
import { brief, Editor, write } from "./editor.mjs";

const IMPORTER = "import package::util::half;\nconst x: f32 = half;\n";
const HALF = "const half = 0.5;\n";
const MISMATCH = /^2:16-2:20 the initializer must be 'f32', but is 'bool'/;

test("errors follow the typing, and go when the file is closed", async (t) => {
    const editor = await Editor.start(t, {});
    const [error] = await editor.open("a.wgsl", "const a = zork;");
    assert.deepEqual(error, { range: Range.create(0, 10, 0, 14), severity: DiagnosticSeverity.Error,
                              source: "tinge", message: "unknown name 'zork'", relatedInformation: [] });
    assert.deepEqual(await editor.change("a.wgsl", "1", error.range), []);
    assert.equal((await editor.change("a.wgsl", "", Range.create(0, 10, 0, 11))).length, 1);
    assert.deepEqual(await editor.close("a.wgsl"), []);
});

test("a burst of changes is checked once", async (t) => {
    const editor = await Editor.start(t, {});
    await editor.open("a.wgsl", "");
    const uri = editor.uriOf("a.wgsl");
    const changes = Array.from({ length: 10 }, (_, index) => JSON.stringify({
        jsonrpc: "2.0", method: "textDocument/didChange",
        params: { textDocument: { uri, version: index + 2 },
                  contentChanges: [{ text: `alias a = t${index};` }] },
    }));
    // One write, so that the server has them all at once.
    editor.input.write(changes.map((json) => `Content-Length: ${json.length}\r\n\r\n${json}`).join(""));
    assert.match(brief(await editor.diagnostics("a.wgsl"))[0], /'t9'/);
    assert.deepEqual(editor.published.map(({ version }) => version), [1, 11]);
});

test("places count UTF-16 units, whatever ends a line", async (t) => {
    const editor = await Editor.start(t, {});
    for (const [index, end] of ["\n", "\r\n", "\r"].entries()) {
        const found = await editor.open(`${index}.wgsl`, `// 😀${end}${end}/* 😀 */ const 𐐀 = zork;`);
        assert.deepEqual(brief(found), ["3:21-3:25 unknown name 'zork'"]);
    }
    // WGSL ends a line there, and the protocol does not.
    assert.deepEqual(brief(await editor.open("s.wgsl", "//\u2028const a = zork;")),
                     ["1:14-1:18 unknown name 'zork'"]);
});

test("a byte order mark counts if the editor sent it", async (t) => {
    const editor = await Editor.start(t, { "util.wesl": "\uFEFFconst half = zork;" });
    assert.deepEqual(brief(await editor.open("a.wgsl", "\uFEFFconst a = zork;")),
                     ["1:12-1:16 unknown name 'zork'"]);
    const [error] = await editor.open("main.wesl", IMPORTER);
    assert.deepEqual(error.relatedInformation![0].location.range, Range.create(0, 13, 0, 17));
});

test("a document need not be on disk", async (t) => {
    const editor = await Editor.start(t, {});
    for (const uri of ["untitled:Untitled-1", "file:///C%3A/my%20shaders/a.wgsl", "file:///d:/50%.wesl"])
        assert.deepEqual(brief(await editor.open(uri, "const a = zork;")), ["1:11-1:15 unknown name 'zork'"]);
    assert.deepEqual(await editor.open("untitled:Untitled-2", "@if(true) const a = 1;", "wesl"), []);
    await editor.open("file:///C%3A/my%20shaders/util.wesl", HALF);
    assert.deepEqual(await editor.open("file:///c:/my%20shaders/main.wesl", IMPORTER), []);
});

test("a note is related information, or else a line of the text", async (t) => {
    const editor = await Editor.start(t, {});
    const [twice] = await editor.open("a.wgsl", "const a = 1;\nconst a = 2;");
    assert.deepEqual(twice.relatedInformation!.map(({ location }) => editor.describe(location)),
                     ["a.wgsl:1:7 a"]);
    const [call] = await editor.open("b.wgsl", "const a = mix(1);");
    assert.match(String(call.message), /\nnote: .*mix\(/s);
    assert.deepEqual(call.relatedInformation, []);
});

test("a warning is one", async (t) => {
    const editor = await Editor.start(t, {});
    const found = await editor.open("a.wgsl", "diagnostic(off, zork);");
    assert.deepEqual(found.map(({ severity }) => severity), [DiagnosticSeverity.Warning]);
});

test("an import's error shows where the importer names it", async (t) => {
    const editor = await Editor.start(t, { "util.wesl": "\nfn half(x: f32) -> f32 { return zork; }" });
    const found = await editor.open("main.wesl", "import package::util::half;\nfn f() { _ = half(1); }\n");
    assert.deepEqual(brief(found), ["1:23-1:27 in util.wesl:2: unknown name 'zork'"]);
    assert.equal(editor.describe(found[0].relatedInformation![0].location), "util.wesl:2:33 zork");
});

test("an error further away shows at a name from its file, or else at the top", async (t) => {
    const editor = await Editor.start(t, {
        "near.wesl": "const a = b; const b = zork; const c = package::far::d;", "far.wesl": "const d = zork;",
    });
    assert.deepEqual(brief(await editor.open("main.wesl", "\nconst x = package::near::a;")),
                     ["2:26-2:27 in near.wesl:1: unknown name 'zork'"]);
    assert.deepEqual(brief(await editor.change("main.wesl", "\nconst x = package::near::c;")),
                     ["1:1-1:1 in far.wesl:1: unknown name 'zork'"]);
});

test("an importer follows the open buffer, and then the disk again", async (t) => {
    const editor = await Editor.start(t, { "util.wesl": HALF });
    assert.deepEqual(await editor.open("main.wesl", IMPORTER), []);
    const after = async (step: Promise<unknown>) =>
        (await Promise.all([editor.diagnostics("main.wesl"), step]))[0];
    assert.match(brief(await after(editor.open("util.wesl", "const half = true;")))[0], MISMATCH);
    assert.deepEqual(await after(editor.change("util.wesl", "const half = 1;")), []);
    assert.match(brief(await after(editor.change("util.wesl", "const half = true;")))[0], MISMATCH);
    assert.deepEqual(await after(editor.close("util.wesl")), []);
});

test("an importer follows a file that is made, changed and deleted", async (t) => {
    const editor = await Editor.start(t, {});
    assert.match(brief(await editor.open("main.wesl", IMPORTER))[0], /there is no module 'package::util'/);
    write(editor.folder, { "util.wgsl": HALF });
    assert.deepEqual(await editor.diagnostics("main.wesl"), []);
    write(editor.folder, { "util.wgsl": "const half = true;" });
    assert.match(brief(await editor.diagnostics("main.wesl"))[0], MISMATCH);
    rmSync(join(editor.folder, "util.wgsl"));
    assert.match(brief(await editor.diagnostics("main.wesl"))[0], /there is no module/);
    write(editor.folder, { "util.wesl/inside": "" });
    assert.match(brief(await editor.diagnostics("main.wesl"))[0], /it is not a plain file/);
});

test("a package that is reached by a link is read from its open buffer", async (t) => {
    const settings = { packages: { lib: "link" } };
    const editor = await Editor.start(t, { "lib/util.wesl": HALF }, { settings });
    symlinkSync("lib", join(editor.folder, "link"));
    await editor.open("lib/util.wesl", "const half = true;");
    assert.match(brief(await editor.open("main.wesl", IMPORTER.replace("package", "lib")))[0], MISMATCH);
});

test("a .wgsl file is plain, unless a wesl.toml or the settings say otherwise", async (t) => {
    const editor = await Editor.start(t, {
        "app/wesl.toml": 'root = "in"', "web/package.json": "{}", "app/in/a.wgsl": "",
        "web/shaders/a.wgsl": "",
    });
    const text = "@if(true) const a = 1;";
    assert.deepEqual(await editor.open("app/in/a.wgsl", text), []);
    for (const name of ["app/out.wgsl", "web/shaders/a.wgsl", "a.wgsl"]) {
        assert.equal((await editor.open(name, text)).length, 1, name);
        await editor.close(name);
    }
    await editor.configure({ tinge: { wesl: false } });
    assert.equal((await editor.diagnostics("app/in/a.wgsl")).length, 1);
    await editor.configure({ tinge: { wesl: true } });
    assert.deepEqual(await editor.open("a.wgsl", text), []);
});

test("a wrong manifest is reported until it is mended", async (t) => {
    const editor = await Editor.start(t, { "wesl.toml": "root = " });
    assert.match(brief(await editor.open("a.wesl", ""))[0], /^1:1-1:1 .*wesl\.toml:1:\d+: /);
    write(editor.folder, { "wesl.toml": 'root = "."' });
    assert.deepEqual(await editor.diagnostics("a.wesl"), []);
});

test("removed code is dimmed, by the flags of the moment", async (t) => {
    let flags = ["FAST"];
    const editor = await Editor.start(t, {}, { configuration: () => ({ flags }) });
    const found = await editor.open("a.wesl", "@if(FAST) const a = 1;\n@else const a = 2;\n");
    assert.deepEqual(found, [{
        range: Range.create(1, 0, 1, 18), severity: DiagnosticSeverity.Hint, source: "tinge",
        message: "removed by its condition", tags: [DiagnosticTag.Unnecessary],
    }]);
    flags = [];
    await editor.configure(null);
    assert.deepEqual(brief(await editor.diagnostics("a.wesl")), ["1:1-1:23 removed by its condition"]);
});

test("each setting reaches the compiler", async (t) => {
    const editor = await Editor.start(t, { "lib/util.wesl": HALF }, { settings: { flags: ["KEPT"] } });
    const cases: [string, object, boolean][] = [
        ["const_assert constants::N == 4;", { constants: { N: 4 } }, true],
        ["const a = lib::util::half;", { packages: { lib: "lib" } }, true],
        ["const a = 1li;", { wgpu: true }, true],
        ["enable chromium_experimental_framebuffer_fetch;", { experimental: true }, true],
        ["requires pointer_composite_access;", { languageFeatures: [] }, false],
    ];
    await editor.open("a.wesl", "");
    for (const [text, settings, allows] of cases) {
        const whole = `${text}\n@if(KEPT) const kept = 1;`;
        await editor.configure({ tinge: {} });
        await editor.diagnostics("a.wesl");
        assert.equal((await editor.change("a.wesl", whole)).length, Number(allows), text);
        await editor.configure({ tinge: settings });
        assert.equal((await editor.diagnostics("a.wesl")).length, Number(!allows), text);
    }
});

test("a bad setting is named once, and the others hold", async (t) => {
    const settings = { flag: [], wgpu: "yes", packages: { a: 1 }, constants: { "a-b": 1 }, wesl: 1,
                       flags: ["ON"] };
    const editor = await Editor.start(t, {}, { settings, configuration: () => settings });
    assert.deepEqual(await editor.open("a.wesl", "@if(ON) const a = 1;"), []);
    const reasons = [/"flag" in the settings; did you mean 'flags'/, /wgpu must be true or false/,
                     /packages\.a must be a string/, /'a-b' in constants is not a name/,
                     /wesl must be true or false/];
    assert.equal(editor.shown.length, reasons.length, editor.shown.join("\n"));
    for (const [index, reason] of reasons.entries()) assert.match(editor.shown[index], reason);
    await editor.configure({ tinge: "all" });
    await editor.diagnostics("a.wesl");
    assert.match(editor.shown.at(-1)!, /the settings must be a plain object/);
});

test("an error in a constant names it", async (t) => {
    const editor = await Editor.start(t, {}, { settings: { constants: { N: "zork" } } });
    const found = await editor.open("a.wesl", "const a = constants::N;");
    assert.match(brief(found)[0], /^1:.* in <constant N>:1: unknown name 'zork'$/);
});

test("'did you mean' is a quick fix", async (t) => {
    const editor = await Editor.start(t, {});
    const diagnostics = await editor.open("a.wgsl", "const color = 1;\n/* 😀 */ const b = colour;");
    const fixes = (range: Range, only?: string[]) =>
        editor.request<CodeAction[]>("codeAction", "a.wgsl", { range, context: { diagnostics, only } });
    const [fix] = await fixes(Range.create(1, 21, 1, 21));
    assert.equal(fix.title, "Change to 'color'");
    assert.deepEqual(editor.applied(fix.edit!), { "a.wgsl": "const color = 1;\n/* 😀 */ const b = color;" });
    assert.deepEqual(await fixes(Range.create(0, 0, 0, 5)), []);
    assert.deepEqual(await fixes(diagnostics[0].range, ["source.organizeImports"]), []);
});
