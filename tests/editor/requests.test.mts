import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
    type CompletionItem, CompletionItemKind, type DocumentHighlight, type DocumentSymbol, type Hover,
    type InlayHint, type Location, type MarkupContent, Range, type SignatureHelp, type SymbolInformation,
    SymbolKind, type TextEdit,
} from "vscode-languageserver";
import { brief, Editor, folderWith } from "./editor.mjs";
import { PROJECT } from "./project.mjs";

const MAIN = "shaders/main.wesl";

async function hover(editor: Editor, name: string, marked: string): Promise<string> {
    return ((await editor.at<Hover>("hover", name, marked)).contents as MarkupContent).value;
}

async function references(editor: Editor, name: string, marked: string, includeDeclaration = true) {
    const context = { includeDeclaration };
    const found = await editor.at<Location[]>("references", name, marked, { context });
    return found.map((location) => editor.describe(location)).sort();
}

async function labels(editor: Editor, name: string, marked: string, params = {}): Promise<string[]> {
    await editor.open(name, marked.replace("|", ""));
    const items = await editor.at<CompletionItem[]>("completion", name, marked, params);
    await editor.close(name);
    return items.sort((a, b) => a.sortText! < b.sortText! ? -1 : 1).map(({ label }) => label);
}

test("hover gives types, values, layouts and overloads", async (t) => {
    const editor = await Editor.start(t, PROJECT);
    assert.match(await hover(editor, MAIN, "* GA|IN"), /^```wgsl\nconst GAIN: f32 = 6\b/);
    assert.match(await hover(editor, MAIN, "sun.po|wer"), /power: f32\n```\n```text\n.*offset 12, size 4/is);
    assert.match(await hover(editor, MAIN, "cl|amp"), /fn clamp\(/);
    assert.deepEqual((await editor.at<Hover>("hover", MAIN, "sun.po|wer")).range, Range.create(7, 35, 7, 40));
    assert.equal(await editor.at("hover", MAIN, ";\n|\n"), null);
});

test("a comment stays text", async (t) => {
    const comment = "``` <b>[a](command:quit)";
    const files = { "a.wgsl": `// ${comment}\nconst a = 1u;` };
    const markdown = await hover(await Editor.start(t, files), "a.wgsl", "const |a");
    assert(markdown.endsWith(`\n\`\`\`\`text\n${comment}\n\`\`\`\``), markdown);
    const plain = await hover(await Editor.start(t, files, { capabilities: {} }), "a.wgsl", "const |a");
    assert.match(plain, /^const a: u32 = 1u?\n\n``` <b>/);
});

test("definitions lead across files and packages", async (t) => {
    const editor = await Editor.start(t, PROJECT);
    const definition = async (marked: string) => editor.describe(await editor.at("definition", MAIN, marked));
    assert.equal(await definition("= sh|ade("), "shaders/lights/sun.wesl:7:13 shade");
    assert.equal(await definition("sun.po|wer"), "shaders/lights/sun.wesl:3:5 power");
    assert.equal(await definition("lights::s|un"), "shaders/lights/sun.wesl:1:1 ");
    assert.equal(await definition("+ gr|ain"), "node_modules/noise/shaders/white.wesl:1:4 hash");
    assert.equal(await definition("clamp(l|it"), `${MAIN}:8:9 lit`);
    assert.equal(await editor.at("definition", MAIN, "cl|amp"), null);
});

test("references come from all files, open or not", async (t) => {
    const editor = await Editor.start(t, PROJECT);
    const uses = [`${MAIN}:1:37 shade`, `${MAIN}:8:15 shade`, "shaders/sky.wesl:1:30 shade",
                  "shaders/sky.wesl:1:39 glow", "shaders/sky.wesl:3:28 glow"];
    assert.deepEqual(await references(editor, MAIN, "= sh|ade(", false), uses);
    await editor.open("shaders/new.wesl",
                      "fn f(a: package::lights::sun::Sun) { package::lights::sun::shade(a); }");
    assert.deepEqual(await references(editor, "shaders/sky.wesl", "return gl|ow"),
                     [...uses, "shaders/lights/sun.wesl:7:13 shade", "shaders/new.wesl:1:60 shade"].sort());
    assert.deepEqual(await references(editor, "shaders/lights/sun.wesl", "po|wer:"),
                     ["shaders/lights/sun.wesl:3:5 power", "shaders/lights/sun.wesl:8:28 power",
                      `${MAIN}:8:36 power`]);
    assert.deepEqual(await references(editor, "shaders/sky.wesl", "lights::s|un"),
                     [`${MAIN}:1:25 sun`, "shaders/new.wesl:1:26 sun", "shaders/new.wesl:1:55 sun",
                      "shaders/sky.wesl:1:25 sun", "shaders/sky.wesl:2:25 sun"]);
});

test("references follow a name that is passed on under another", async (t) => {
    const editor = await Editor.start(t, {
        "a.wesl": "const uses = package::c::second;", "b.wesl": "public const first = 1;",
        "c.wesl": "public import package::b::first as second;",
    });
    assert.deepEqual(await references(editor, "b.wesl", "fi|rst"),
                     ["a.wesl:1:26 second", "b.wesl:1:14 first", "c.wesl:1:27 first", "c.wesl:1:36 second"]);
});

test("highlights keep to the scope", async (t) => {
    const editor = await Editor.start(t, {
        "a.wgsl": "const a = 1;\nfn f() { _ = a; { let a = 2; _ = a; } }",
    });
    const found = await editor.at<DocumentHighlight[]>("documentHighlight", "a.wgsl", "let |a");
    assert.deepEqual(found.map(({ range }) => range),
                     [Range.create(1, 22, 1, 23), Range.create(1, 33, 1, 34)]);
});

test("symbols are nested if the editor can show that", async (t) => {
    const file = "shaders/lights/sun.wesl";
    const editor = await Editor.start(t, PROJECT);
    const [sun, shade] = await editor.request<DocumentSymbol[]>("documentSymbol", file);
    assert.deepEqual([sun.name, sun.kind, sun.range, sun.selectionRange],
                     ["Sun", SymbolKind.Struct, Range.create(0, 0, 3, 1), Range.create(0, 7, 0, 10)]);
    assert.deepEqual(sun.children!.map(({ name }) => name), ["color", "power"]);
    assert.deepEqual([shade.name, shade.kind], ["shade", SymbolKind.Function]);
    const plain = await Editor.start(t, PROJECT, { capabilities: {} });
    const flat = await plain.request<SymbolInformation[]>("documentSymbol", file);
    assert.deepEqual(flat.map(({ containerName, name }) => [containerName, name]),
                     [[undefined, "Sun"], ["Sun", "color"], ["Sun", "power"], [undefined, "shade"]]);
});

test("the workspace's symbols are found loosely, in each of its folders", async (t) => {
    const editor = await Editor.start(t, PROJECT);
    const search = (query: string) =>
        editor.connection.sendRequest<SymbolInformation[]>("workspace/symbol", { query });
    assert.deepEqual((await search("SHD")).map(({ location }) => editor.describe(location)),
                     ["other/plain.wgsl:1:4 shade", "shaders/lights/sun.wesl:7:13 shade"]);
    const added = [{ uri: pathToFileURL(folderWith(t, { "a.wgsl": "fn shed() {}" })).href }];
    const event = { added, removed: [{ uri: editor.uriOf("") }] };
    await editor.connection.sendNotification("workspace/didChangeWorkspaceFolders", { event });
    assert.deepEqual((await search("SHD")).map(({ name }) => name), ["shed"]);
});

test("signature help marks the argument", async (t) => {
    const editor = await Editor.start(t, {
        "a.wgsl": "fn 𐐀(a: f32, b: vec2<u32>) {}\nfn g() { 𐐀(max(1, 2), ",
    });
    const help = await editor.at<SignatureHelp>("signatureHelp", "a.wgsl", "2), |");
    const [{ label, parameters }] = help.signatures;
    const [start, end] = parameters![help.activeParameter!].label as [number, number];
    assert.equal(label.slice(start, end), "b: vec2<u32>");
    const inner = await editor.at<SignatureHelp>("signatureHelp", "a.wgsl", "1, |2");
    assert.match(inner.signatures[0].label, /max\(/);
    assert.equal(await editor.at("signatureHelp", "a.wgsl", "|fn g"), null);
});

test("inlay hints give the types that are left out, within the range", async (t) => {
    const editor = await Editor.start(t, {
        "a.wgsl": "fn f() {\nlet a = 1u;\nvar b = vec2(1.0);\nlet c: i32 = 1;\nlet d = true;\n}",
    });
    const range = Range.create(0, 0, 4, 0);
    const hints = await editor.request<InlayHint[]>("inlayHint", "a.wgsl", { range });
    assert.deepEqual(hints.map(({ position, label }) => [position.line, position.character, label]),
                     [[1, 5, ": u32"], [2, 5, ": vec2<f32>"]]);
});

test("formatting keeps line ends and a byte order mark, and leaves broken code", async (t) => {
    const editor = await Editor.start(t, {});
    const formatted = async (name: string, text: string) => {
        await editor.open(name, text);
        const edits = await editor.request<TextEdit[]>("formatting", name, { options: {} });
        if (edits.length === 0) return "no edit";
        return editor.applied({ changes: { [editor.uriOf(name)]: edits } })[name];
    };
    assert.equal(await formatted("a.wgsl", "\uFEFFconst  a=1;\r\nconst b=2;"),
                 "\uFEFFconst a = 1;\r\nconst b = 2;\r\n");
    assert.equal(await formatted("b.wesl", "import  package::{a,b};"), "import package::{a, b};\n");
    assert.equal(await formatted("c.wgsl", "const  a="), "no edit");
    assert.equal(await formatted("d.wgsl", "const a = 1;\n"), "no edit");
});

test("completion has names in scope, members, swizzles and attributes", async (t) => {
    const editor = await Editor.start(t, {});
    const inScope = await labels(editor, "a.wgsl", "const zeta = 1; fn f(mu: f32) { let nu = 1; _ = |; }");
    assert.deepEqual(inScope.slice(0, 2), ["nu", "mu"]);
    assert(inScope.includes("zeta") && inScope.indexOf("zeta") < inScope.indexOf("abs"));
    assert.deepEqual(await labels(editor, "a.wgsl", "struct S { z: f32, a: f32 } fn f(s: S) { s.| }"),
                     ["z", "a"]);
    const swizzles = await labels(editor, "a.wgsl", "fn f(v: vec2f) { _ = v.| }");
    assert(swizzles.includes("y") && !swizzles.includes("z"), swizzles.join());
    assert((await labels(editor, "a.wgsl", "@|")).includes("workgroup_size"));
    const afterColon = { context: { triggerKind: 2, triggerCharacter: ":" } };
    assert.deepEqual(await labels(editor, "a.wgsl", "fn f(a:|", afterColon), []);
});

test("a completion replaces the word that is being written", async (t) => {
    const editor = await Editor.start(t, {
        "a.wgsl": "struct S { color: f32 } /*😀*/ fn f(s: S) { _ = s.col; }",
    });
    const [item] = await editor.at<CompletionItem[]>("completion", "a.wgsl", "s.col|");
    assert.deepEqual(item.textEdit, { range: Range.create(0, 50, 0, 53), newText: "color" });
    assert.equal(item.kind, CompletionItemKind.Field);
    assert.match(item.detail!, /color: f32/);
});

test("completion follows an import's path", async (t) => {
    const editor = await Editor.start(t, { ...PROJECT, "shaders/no-name.wesl": "", "shaders/notes.txt": "",
                                           "shaders/sky.wgsl": "", "shaders/package.wesl": "" });
    const at = (marked: string) => labels(editor, MAIN, marked);
    assert((await at("import |")).includes("noise"));
    assert.deepEqual(await at("import package::|"), ["lights", "sky"]);
    assert.deepEqual(await at("import package::lights::|"), ["sun"]);
    assert.deepEqual(await at("import package::lights::sun::{Sun, |"), ["Sun", "shade"]);
    assert.deepEqual(await at("fn f() { noise::white::| }"), ["hash"]);
});

test("a syntax error in one function leaves the others answering", async (t) => {
    const editor = await Editor.start(t, {});
    const found = await editor.open("a.wgsl", "fn f() { let = ; }\nfn g() { let a = 1u; _ = a; }");
    assert.match(brief(found)[0], /^1:14-/);
    assert.match(await hover(editor, "a.wgsl", "_ = |a"), /let a: u32/);
});

test("a request about a file that is not there gets no answer", async (t) => {
    const editor = await Editor.start(t, {});
    assert.equal(await editor.request("hover", "a.wgsl", { position: { line: 9, character: 9 } }), null);
});
