// Uses the installed package as a program would. $TINGE is the native command to compare with.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
    type CheckOptions, compile, compileText, compileWgsl, format, link, outputVersion, readSpirv,
    ShaderModule, type SpirvOptions, type TextOptions, Tree, type TypesOptions,
} from "tinge-wgsl";
import * as checker from "tinge-wgsl/check";

const kernel = readFileSync("kernel.wgsl", "utf8");
const everything = `enable f16;
    override gain = 1.0;
    @group(0) @binding(0) var image: texture_2d<f32>;
    @group(0) @binding(1) var linear: sampler;
    @group(0) @binding(2) var<storage, read_write> n: u32;
    var<workgroup> cells: array<u32, 10>;
    @compute @workgroup_size(1) fn walk() { while n != 1 { n = cells[n]; } }
    @vertex fn place(@location(0) at: vec4h) -> @builtin(position) vec4f { return vec4f(at); }
    @fragment fn shade(@location(0) uv: vec2f) -> @builtin(frag_depth) f32 {
        return abs(textureSample(image, linear, uv).x) * gain;
    }`;

function command(source: string, flags: string) {
    return spawnSync(process.env.TINGE!, ["-", ...flags.split(" ")], { input: source });
}

test("each option gives the command's words", () => {
    const cases: [SpirvOptions & CheckOptions, string][] = [
        [{ entryPoint: "shade" }, "-ep shade"],
        [{ overrides: { gain: -0.375 } }, "--overrides gain=-0.375"],
        [{ target: "vulkan1.3", spirvVersion: "1.5" }, "--target-env vulkan1.3 --spirv-version 1.5"],
        [{ remaps: [{ from: { group: 0, binding: 2 }, to: { group: 3, binding: 9 } }] }, "--remap 0:2=3:9"],
        [{ disableRobustness: true }, "--disable-robustness"],
        [{ disableWorkgroupInit: true }, "--disable-workgroup-init"],
        [{ disableLoopBounding: true }, "--disable-loop-bounding"],
        [{ stripNames: true }, "--rename-all"],
        [{ debugInfo: true, fileName: "<stdin>" }, "-g"],
        [{ flipY: true }, "--flip-y"],
        [{ target: "vulkan1.0", spirvVersion: "1.0" }, "--target-env vulkan1.0"],
        [{ noPointSize: true }, "--no-point-size"],
        [{ driver: "amd-mesa" }, "--driver amd-mesa"],
        [{ f16IoAsF32: true }, "--f16-io-as-f32"],
        [{ clampFragDepth: true }, "--clamp-frag-depth"],
        [{ specConstants: true }, "--spec-constants"],
        [{ combineSamplers: true }, "--combine-samplers"],
        [{ entryPoint: "shade", bindings: "sdl3" }, "-ep shade --bindings sdl3"],
        [{ entryPoint: "shade", bindings: "sdl3", target: "vulkan1.1" },
         "-ep shade --bindings sdl3 --target-env vulkan1.1"],
    ];
    const plain = compile(everything).words;
    for (const [options, flags] of cases) {
        const { ok, log, words } = compile(everything, options);
        assert.ok(ok, log);
        assert.notDeepEqual(words, plain, flags);
        assert.deepEqual(Buffer.from(words.buffer), command(everything, `-f spirv ${flags}`).stdout, flags);
    }
});

test("each text and its reflection are the command's", () => {
    const source = everything.replace("enable f16;", "").replace("vec4h", "vec4f");
    const module = new ShaderModule(source);
    const remaps = [{ from: { group: 0, binding: 2 }, to: { group: 0, binding: 5 } }];
    const cases: [TextOptions, string][] = [
        [{ entryPoint: "walk", languageVersion: "6.6" }, "-ep walk -f hlsl"],
        [{ entryPoint: "walk", target: "d3d11", remaps }, "-ep walk --target-env d3d11 --remap 0:2=0:5"],
        [{ entryPoint: "walk", target: "d3d12-fxc", stripNames: true }, "-ep walk -f hlsl-fxc --rename-all"],
        [{ entryPoint: "shade", target: "metal", overrides: { gain: 2 } },
         "-ep shade -f msl --overrides gain=2"],
        [{ entryPoint: "shade", target: "metal", bindings: "sdl3" }, "-ep shade -f msl --bindings sdl3"],
        [{ entryPoint: "walk", target: "gles3.1" }, "-ep walk -f glsl"],
        [{ entryPoint: "place", target: "gl4.3", flipY: true }, "-ep place --glsl-desktop --flip-y"],
        [{ entryPoint: "shade", target: "webgl2" }, "-ep shade --target-env webgl2"],
    ];
    for (const [options, flags] of cases) {
        const { ok, log, text } = compileText(source, options);
        assert.ok(ok, log);
        assert.equal(text, command(source, flags).stdout.toString(), flags);
        assert.equal(module.writeText(options).text, text);
        assert.deepEqual(compileText(source, { ...options, reflect: true }).reflection,
                         JSON.parse(command(source, `${flags} --reflect`).stdout.toString()));
    }
    for (const reflect of [false, true])
        for (const refused of [source, "const a = missing;"]) {
            const { ok, text, messages } = compileText(refused, { reflect });
            assert.deepEqual([ok, text, messages.length], [false, "", 1]);
        }
    assert.ok(!compileText(everything, { entryPoint: "place", languageVersion: "6.0" }).ok);
    assert.throws(() => compileText(source, { languageVersion: "62" as "6.2" }), /such as '6.2'/);
    assert.throws(() => module.writeText({ specConstants: true } as TextOptions), /of writeText/);
});

test("formatting needs only the syntax to be right", () => {
    assert.equal(format("const größe=missing( 1 ,2 );// π").text, "const größe = missing(1, 2); // π\n");
    assert.equal(format(everything).text, command(everything, "--format wgsl").stdout.toString());
    assert.deepEqual([format("").ok, format("").text], [true, ""]);
    const { ok, text, messages } = format("const a = ;");
    assert.deepEqual([ok, text, messages.length], [false, "", 1]);
});

test("minifying gives the command's text, and the new names", () => {
    const options = { minify: true, entryPoint: "shade", overrides: { gain: 2 }, keepNames: ["image"] };
    const { text, reflection } = compileWgsl(everything, { ...options, reflect: true });
    const flags = "--minify --entry-point shade --overrides gain=2 --keep-names image";
    assert.equal(text, command(everything, flags).stdout.toString());
    assert.match(text, /var image:texture_2d<f32>;.*\*2;\}$/);
    assert.deepEqual(reflection?.new_names?.map(({ name }) => name), ["image", "linear", "shade"]);
    assert.deepEqual([compileWgsl("const a = b;").ok, compileWgsl("const a=1;").text], [false, "const a = 1;\n"]);
});

test("a mistake in the options throws, and names its place", () => {
    const to = { group: 1, binding: 1 };
    const mistakes: [unknown, RegExp][] = [
        [{ entry_point: "main" }, /"entry_point" in the options; did you mean 'entryPoint'\?/],
        [{ f16_io_as_f32: true }, /did you mean 'f16IoAsF32'/],
        [{ remap: [] }, /did you mean 'remaps'/],
        [{ optimize: true }, /"optimize" in the options; expected one of .*flipY/],
        [{ remaps: [{ form: to, to }] }, /"form" in remaps\[0\]; did you mean 'from'/],
        [{ remaps: [{ from: { group: 0, bindng: 0 }, to }] }, /in remaps\[0\].from; did you mean 'binding'/],
        [{ remaps: [{ from: { group: 0 }, to }] }, /remaps\[0\].from.binding must be a number/],
        [{ remaps: [{ from: { group: -1, binding: 0 }, to }] }, /group must be an unsigned/],
        [{ remaps: { from: to, to } }, /remaps must be an array/],
        [{ lineMap: [{ line: 1, originalLine: 1, file_name: "a" }] }, /did you mean 'fileName'/],
        [{ overrides: new Map([["gain", 1]]) }, /overrides must be a plain object/],
        [{ overrides: { gain: null } }, /overrides.gain must be a number/],
        [{ languageFeatures: "packed_4x8_integer_dot_product" }, /languageFeatures must be an array/],
        [{ flipY: "false" }, /flipY must be true or false/],
        [{ entryPoint: "a\0b" }, /entryPoint must be a string with no NUL/],
        [{ driver: "amd" }, /driver must be 'qualcomm' or 'amd-mesa', not 'amd'/],
    ];
    for (const [options, message] of mistakes)
        for (const reflect of [false, true])
            assert.throws(() => compile(everything, { ...(options as SpirvOptions), reflect }), message);
    assert.throws(() => compile(everything, "shade" as SpirvOptions), /the options must be a plain object/);
    assert.throws(() => new ShaderModule(everything, { flipY: true } as CheckOptions), /of a ShaderModule/);
    assert.throws(() => new ShaderModule(everything).write({ fileName: "a" } as SpirvOptions), /of write/);
});

test("a reflected resource serves as a binding point, and options do not linger", () => {
    const plain = compile(everything, { reflect: true });
    const remaps = [{ from: plain.reflection!.entry_points[0].resources[0], to: { group: 3, binding: 9 } }];
    const { bindings } = compile(everything, { remaps, flipY: true, reflect: true }).reflection!;
    assert.equal(bindings!.find(({ name }) => name === "n")?.binding, 9);
    assert.deepEqual(compile(everything, { flipY: undefined }).words, plain.words);
});

test("reflection and the output version are the command's", () => {
    assert.deepEqual(compile(everything, { reflect: true }).reflection,
                     JSON.parse(command(everything, "--reflect").stdout.toString()));
    assert.match(command("", "--version").stdout.toString(),
                 new RegExp(`output version ${outputVersion()}\\)`));
});

test("a refusal is a result, with offsets that index the string", () => {
    const source = "// 😀\nconst é = missing;";
    for (const reflect of [false, true]) {
        const { ok, words, log, messages } = compile(source, {
            reflect, lineMap: [{ line: 2, originalLine: 40, fileName: "común.wgsl" }],
        });
        assert.deepEqual([ok, words.length, messages.length], [false, 0, 1]);
        assert.match(log, /^común\.wgsl:40:11 error: /);
        assert.equal(source.slice(messages[0].utf16_offset).slice(0, messages[0].utf16_length), "missing");
    }
});

test("check options narrow and widen the language", () => {
    const requiring = "requires packed_4x8_integer_dot_product;";
    const languageFeatures = new Set(["packed_4x8_integer_dot_product"]);
    assert.ok(new ShaderModule(requiring, { languageFeatures }).ok);
    assert.ok(!new ShaderModule(requiring, { languageFeatures: [] }).ok);
    const coming = "enable chromium_disable_uniformity_analysis;";
    assert.deepEqual([new ShaderModule(coming).ok, new ShaderModule(coming, { experimental: true }).ok],
                     [false, true]);
});

test("a tree links WESL, and asks for each file once", () => {
    const files: Record<string, string> = {
        "lib/größe.wesl": "\ufeff@if(WIDE) const n = constants::N; @else const n = 1;", "app/empty.wgsl": "",
    };
    const asked: string[] = [];
    const tree = new Tree({ packages: { util: "lib" }, read: (path) => (asked.push(path), files[path]) });
    const source = "@compute @workgroup_size(util::größe::n) fn main() {}";
    const options = { tree, fileName: "app/main.wesl", constants: { N: "2u * 4" }, reflect: true };
    for (const [flags, width] of [[["WIDE"], 8], [new Set<string>(), 1]] as const) {
        const output = compile(source, { ...options, flags });
        assert.deepEqual(output.files, ["lib/größe.wesl"]);
        assert.equal(output.reflection?.entry_points[0].workgroup_size?.[0], width);
        assert.equal(output.reflection?.entry_points[0].file, "app/main.wesl");
    }
    assert.deepEqual(asked, ["lib/größe.wesl"]);
    assert.match(compile("const a = super::empty::b;", options).log, /'package::empty' declares no 'b'/);
    assert.equal(compile(kernel).files, undefined);

    const module = new ShaderModule(source, { tree });
    tree.free();
    assert.ok(module.write().ok);
    assert.throws(() => compile(source, { tree }), /a Tree that was not freed/);
    assert.throws(() => compile(source, { constants: { N: NaN } }), TypeError);
});

test("what goes wrong in a tree's read() is a message", () => {
    const reads: [() => unknown, RegExp][] = [
        [() => { throw new Error("no disk"); }, /cannot read 'a.wesl': no disk/],
        [async () => "const b = 1;", /must return a string/],
        [() => compile(kernel), /cannot use the compiler/],
        [() => null, /tried 'a.wesl' and 'a.wgsl'/],
    ];
    for (const [read, message] of reads)
        assert.match(compile("const a = package::a::b;", { tree: new Tree({ read: read as () => string }) }).log,
                     message);
    assert.throws(() => new Tree({} as { read(): string }), TypeError);
});

test("host types are the command's", () => {
    const module = new ShaderModule(everything);
    const cases: [TypesOptions, string][] = [
        [{ prefix: "stdin" }, "-f c-types"],
        [{ language: "typescript" }, "-f ts-types"],
        [{ prefix: "a", spirv: { combineSamplers: true } }, "-f c-types --c-name a --combine-samplers"],
        [{ language: "typescript", text: { target: "metal", entryPoint: "shade" } },
         "-f ts-types --target-env metal -ep shade"],
    ];
    for (const [options, flags] of cases)
        assert.equal(module.writeTypes(options).text, command(everything, flags).stdout.toString());
    assert.match(new ShaderModule(kernel).writeTypes({ pipeline: { overrides: { width: 24 } } }).text, /_X 24/);
    assert.match(new ShaderModule(kernel).writeTypes({ spirv: {} }).log, /width/);
    assert.match(module.writeTypes({ prefix: "1" }).log, /C identifier/);
    assert.equal(new ShaderModule("fn").writeTypes({ text: {} }).ok, false);
    assert.throws(() => module.writeTypes({ spirv: {}, text: {} }), TypeError);
    assert.throws(() => module.writeTypes({ prefx: "a" } as TypesOptions), /prefix/);
});

test("pipelines are checked", () => {
    const module = new ShaderModule(kernel);
    const overrides = { width: 512 };
    assert.match(module.checkPipelines({ overrides, limits: "webgpu" }).log, /maxComputeWorkgroupSizeX/);
    const limits = { maxComputeWorkgroupSizeX: 512, maxComputeInvocationsPerWorkgroup: 512 };
    const { reflection } = module.checkPipelines({ overrides, limits, reflect: true });
    assert.deepEqual([reflection?.entry_points[0].workgroup_size, reflection?.bindings], [[512, 1, 1], undefined]);
    assert.throws(() => module.checkPipelines({ limits: { maxBindGroups: 1.5 } }), TypeError);

    const vertex = new ShaderModule(everything, { fileName: "vertex.wgsl" });
    assert.match(vertex.checkStages({ vertex: "place", fragment: "shade" }).log, /'uv' is never written/);
    assert.ok(vertex.checkStages({ fragmentModule: new ShaderModule("@fragment fn main() {}") }).ok);
    const [error] = vertex.checkStages({ fragmentModule: new ShaderModule(everything) }).messages;
    assert.deepEqual([error.file, error.notes[0].file], ["shader.wgsl", "vertex.wgsl"]);
});

test("one module is written many times", () => {
    const module = new ShaderModule(kernel);
    assert.deepEqual(module.reflect().overrides.map(({ name }) => name), ["width"]);
    assert.match(module.write().log, /width/);
    for (const width of [1, 32]) {
        const { reflection } = module.write({ overrides: { width }, reflect: true });
        assert.deepEqual(reflection?.entry_points[0].workgroup_size, [width, 1, 1]);
    }
    module.free();
    module.free();
    assert.throws(() => module.write(), /freed/);
});

test("the instance outlives limits, growth and misuse", () => {
    const wanted = compile(kernel, { overrides: { width: 8 } }).words;
    for (let i = 0; i < 2000; i++) assert.match(compile(`const a = ${"(".repeat(3000)}`).log, /error/);
    assert.ok(new ShaderModule(`const a = ${"(".repeat(500)}1${")".repeat(500)};`).ok);
    assert.throws(() => compile(kernel, { target: "metal" as "vulkan1.1" }), RangeError);
    assert.throws(() => compile(new Uint8Array() as unknown as string), TypeError);
    assert.deepEqual(compile(" ".repeat(20 << 20) + kernel, { overrides: { width: 8 } }).words, wanted);
    assert.ok(wanted.length > 0);
});

test("SPIR-V is read, with its combined samplers split", () => {
    const { words } = compile(everything, { combineSamplers: true });
    const read = readSpirv(words, { samplerOffset: 10 });
    assert.ok(read.ok && compile(read.text).ok, read.log);
    assert.deepEqual(read.bindings.filter(({ source }) => source.binding === 0).map(({ binding }) => binding),
                     [0, 10]);
    const native = spawnSync(process.env["TINGE"]!, ["-", "--input-format=spirv", "--format=wgsl",
                                                     "--sampler-offset=10"], { input: words });
    assert.equal(read.text, native.stdout.toString());
    assert.match(readSpirv(words.subarray(0, 9), { fileName: "cut.spv" }).log, /^cut.spv: error: /);
    assert.throws(() => readSpirv("text" as unknown as Uint8Array), TypeError);
    assert.throws(() => readSpirv(words, { offset: 1 } as {}), TypeError);
});

test("the small build checks, links and reflects as the whole does", () => {
    for (const source of [everything, kernel, "const a = 1e3 * sinh(0x1p-2) + vec2(b);", "(".repeat(3000)]) {
        const [small, whole] = [new checker.ShaderModule(source), new ShaderModule(source)];
        assert.deepEqual({ ...small }, { ...whole });
        if (whole.ok) assert.deepEqual(small.reflect(), whole.reflect());
        assert.equal(checker.link(source).text, whole.ok ? source : "");
    }
    assert.ok(new checker.ShaderModule(`const a = ${"(".repeat(500)}1${")".repeat(500)};`).ok);
    const read = (path: string) => ({ "a.wesl": "@if(A) const n = 2; const bad = m;" })[path];
    const source = "@compute @workgroup_size(package::a::n) fn main() {}";
    const linked = checker.link(source, { tree: new checker.Tree({ read }), flags: ["A"] });
    const options = { tree: new Tree({ read }), flags: ["A"] };
    assert.deepEqual(linked, link(source, options));
    assert.deepEqual({ ...linked, text: format(linked.text).text }, compileWgsl(source, options));
    assert.match(link("const b = package::a::bad;", options).log, /^a.wesl:1:33 error: /);
    assert.throws(() => checker.link(source, options as object), /a Tree/);
});
