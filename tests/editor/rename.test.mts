import assert from "node:assert/strict";
import { test } from "node:test";
import { LSPErrorCodes, Range } from "vscode-languageserver";
import { Editor, type Files } from "./editor.mjs";
import { PROJECT } from "./project.mjs";

const MAIN = "shaders/main.wesl";
const SKY = "shaders/sky.wesl";
const SUN = "shaders/lights/sun.wesl";

async function renamed(editor: Editor, name: string, marked: string, newName: string): Promise<Files> {
    return editor.applied(await editor.at("rename", name, marked, { newName }));
}

function replaced(files: Files, names: string[], from: string, to: string): Files {
    return Object.fromEntries(names.map((name) => [name, files[name].replaceAll(from, to)]));
}

function refused(request: Promise<unknown>, message: RegExp): Promise<void> {
    return assert.rejects(request, { code: LSPErrorCodes.RequestFailed, message });
}

test("a declaration is renamed in each file that uses it, and an alias stays", async (t) => {
    const editor = await Editor.start(t, PROJECT);
    assert.deepEqual(await editor.at("prepareRename", MAIN, "= sh|ade("), Range.create(7, 14, 7, 19));
    assert.deepEqual(await renamed(editor, MAIN, "= sh|ade(", "𐐀lit"),
                     replaced(PROJECT, [MAIN, SKY, SUN], "shade", "𐐀lit"));
    assert.deepEqual(await renamed(editor, SUN, "po|wer:", "w"),
                     replaced(PROJECT, [MAIN, SUN], "power", "w"));
    assert.deepEqual(await renamed(editor, MAIN, "let l|it", "a"), replaced(PROJECT, [MAIN], "lit", "a"));
});

test("an alias is renamed, and its declaration stays", async (t) => {
    const editor = await Editor.start(t, PROJECT);
    assert.deepEqual(await renamed(editor, SKY, "return gl|ow", "g"), replaced(PROJECT, [SKY], "glow", "g"));
    assert.deepEqual(await renamed(editor, MAIN, "+ gr|ain", "g"), replaced(PROJECT, [MAIN], "grain", "g"));
});

test("a plain file that is imported is renamed in its importers", async (t) => {
    const files = { "a.wgsl": "const one = 1;", "b.wesl": "const b = package::a::one;" };
    assert.deepEqual(await renamed(await Editor.start(t, files), "a.wgsl", "o|ne", "two"),
                     replaced(files, ["a.wgsl", "b.wesl"], "one", "two"));
});

test("code that a condition removes is renamed too", async (t) => {
    const files = {
        "a.wesl": "@if(ON) const one = 1; @else const one = 2;\nfn f() { @if(ON) { _ = one; } }",
        "b.wesl": "@if(ON) import package::a::one;\n@if(ON) const b = one;",
    };
    assert.deepEqual(await renamed(await Editor.start(t, files), "a.wesl", "@else const o|ne", "two"),
                     replaced(files, ["a.wesl", "b.wesl"], "one", "two"));
});

test("a member keeps its name while one of its uses is in doubt", async (t) => {
    const editor = await Editor.start(t, {
        "a.wesl": "struct S { mass: f32, size: f32 }\nfn f(s: S) { _ = s.mass; }\nfn g() { _ = lost.mass; }",
    });
    await refused(renamed(editor, "a.wesl", "s.m|ass", "m"), /'mass' at .*a\.wesl:3 may be another/);
    assert.match((await renamed(editor, "a.wesl", "s|ize", "z"))["a.wesl"], /mass: f32, z: f32/);
});

test("an error that was there before does not stand in the way", async (t) => {
    const files = { "a.wgsl": "const one = 1; const b: bool = one;" };
    assert.deepEqual(await renamed(await Editor.start(t, files), "a.wgsl", "o|ne", "two"),
                     replaced(files, ["a.wgsl"], "one", "two"));
});

test("builtins, modules and installed packages keep their names", async (t) => {
    const editor = await Editor.start(t, PROJECT);
    const cases: [string, RegExp][] = [
        ["cl|amp", /'clamp' is not declared in a shader/], ["ve|c4f", /'vec4f' is not declared/],
        ["lights::s|un", /'sun' is a module/], ["white::ha|sh", /'hash' is declared in node_modules/],
        [";\n|\n", /no name here/],
    ];
    for (const [marked, reason] of cases) {
        await refused(editor.at("prepareRename", MAIN, marked), reason);
        await refused(renamed(editor, MAIN, marked, "a"), reason);
    }
});

test("the new name must be an identifier", async (t) => {
    const editor = await Editor.start(t, PROJECT);
    for (const name of ["", "1a", "a b", " a", "fn", "class", "_", "__a", "a = 1; const b", "a/**/", "a::b"])
        await refused(renamed(editor, MAIN, "let l|it", name), /cannot be a name in WGSL/);
});

test("a rename may bring no error, and change no name's meaning", async (t) => {
    const editor = await Editor.start(t, {
        "a.wesl": "const far = 1;\nconst other = 2;\nfn f() { let near = 3; _ = far + near; _ = other; }",
        "b.wesl": "import package::a::*;\nconst b = 1;\nconst c = far + b;",
        "c.wesl": "import package::d::*;\nfn f() { _ = abs(1); }",
        "d.wesl": "fn mine(a: i32) -> i32 { return a; }",
    });
    await refused(renamed(editor, "a.wesl", "const f|ar", "other"), /bring an error at .*a\.wesl:2: /);
    await refused(renamed(editor, "a.wesl", "const f|ar", "near"), /what 'near' stands for at .*a\.wesl:3/);
    await refused(renamed(editor, "a.wesl", "let n|ear", "other"), /what 'other' stands for at .*a\.wesl:3/);
    await refused(renamed(editor, "a.wesl", "const f|ar", "b"), /what 'b' stands for at .*b\.wesl:3/);
    await refused(renamed(editor, "d.wesl", "fn m|ine", "abs"), /what 'abs' stands for at .*c\.wesl:2/);
});

test("so does a member of one of two structs that conditions choose between", async (t) => {
    const editor = await Editor.start(t, {
        "a.wesl": "@if(P) import package::b::V; @else import package::c::V;\nfn f(v: V) { _ = v.m; }",
        "b.wesl": "struct V { m: f32 }",
        "c.wesl": "struct V { m: f32, own: f32 }",
    });
    for (const file of ["b.wesl", "c.wesl"])
        await refused(renamed(editor, file, "{ |m:", "n"), /'m' at .*a\.wesl:2 may be another/);
    assert.match((await renamed(editor, "c.wesl", "o|wn", "z"))["c.wesl"], /m: f32, z: f32/);
});
