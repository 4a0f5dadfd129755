// Uses the page at $PAGE as a person would, in the browser at $CHROMIUM. Its output must be the command's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { chromium, type Locator } from "playwright-core";

const PAGE = process.env.PAGE!;
const KERNEL = readFileSync("kernel.wgsl", "utf8");
const QUAD = `struct Camera { scale: f32, turn: mat3x3f }
@group(0) @binding(3) var<uniform> camera: Camera;
@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(5) var smooth_: sampler;
@vertex fn place(@location(0) at: vec3f) -> @builtin(position) vec4f { return abs(camera.turn * at).xyzz; }
@fragment fn plain() -> @location(0) vec4f { return vec4(camera.scale); }
@fragment fn shade(@location(0) uv: vec2f) -> @location(0) vec4f { return textureSample(image, smooth_, uv); }
`;

const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking",
           "--disable-component-update"],
});
const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
context.setDefaultTimeout(15_000);
after(() => browser.close());

const page = await context.newPage();
const faults: string[] = [];
page.on("pageerror", (error) => faults.push(error.message));
page.on("console", (message) => {
    // The browser looks for one only when a test has left the page.
    const isFavicon = message.location().url.endsWith("/favicon.ico");
    if (message.type() === "error" && !isFavicon) faults.push(message.text());
});
page.on("request", (request) => request.url().startsWith(PAGE) || faults.push(request.url()));

function tinge(input: string, flags: string): Buffer {
    return execFileSync(process.env.TINGE!, `- ${flags}`.split(" "), { input });
}

const settled = () => page.waitForSelector("body[aria-busy=false]");
const text = (selector: string) => page.innerText(selector);
const texts = (selector: string) => page.locator(selector).allTextContents();
const button = (name: string) => page.getByRole("button", { name, exact: true });
const choose = (name: string) => page.getByRole("radio", { name, exact: true }).check();
const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
const selection = () => page.evaluate(() => String(getSelection()));
const noticed = (pattern: RegExp) => page.getByRole("alert").filter({ hasText: pattern }).waitFor();

async function press(...keys: string[]): Promise<void> {
    for (const key of keys) await page.keyboard.press(key);
    await settled();
}

const leave = () => page.goto(`${PAGE}icon.svg`);

async function visit(fragment = ""): Promise<void> {
    await leave();
    await page.goto(PAGE + fragment);
    await settled();
}

async function selectSource(): Promise<void> {
    await page.getByRole("textbox", { name: "WGSL source" }).focus();
    await press("Control+a");
}

async function paste(source: string): Promise<void> {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), source);
    await selectSource();
    await press("Control+v");
}

/** The editor draws only the lines in view. */
async function source(): Promise<string> {
    await selectSource();
    await press("Control+c");
    return clipboard();
}

async function output(): Promise<string> {
    await page.locator("#copy:enabled").dispatchEvent("click");
    return clipboard();
}

async function downloaded(name: string): Promise<Buffer> {
    const [download] = await Promise.all([page.waitForEvent("download"), button("Download").click()]);
    assert.equal(download.suggestedFilename(), name);
    return readFileSync(await download.path());
}

async function drop(name: string, bytes: Buffer): Promise<void> {
    const dataTransfer = await page.evaluateHandle((file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
        return transfer;
    }, { name, bytes: [...bytes] });
    await page.dispatchEvent("#source .cm-content", "drop", { dataTransfer });
    await page.getByRole("alert").filter({ hasText: name }).waitFor();
    await settled();
}

async function assertInView(locator: Locator): Promise<void> {
    const ratio = await locator.evaluate((node) => new Promise<number>((resolve) =>
        new IntersectionObserver(([entry]) => resolve(entry!.intersectionRatio)).observe(node)));
    assert.ok(ratio > 0.99, `only ${ratio} of ${locator} is in view`);
}

function linkTo(fields: object): string {
    const session = { source: "", language: "HLSL", variants: [], entryPoint: "", overrides: [], switches: [],
                      driver: "", ...fields };
    return `#code=${deflateSync(JSON.stringify(session)).toString("base64url")}`;
}

/** Each starts with empty storage, and fails on any error in the page or any request beyond its folder. */
function scenario(name: string, run: () => Promise<void>): void {
    void test(name, async () => {
        await leave();
        await page.evaluate(() => localStorage.clear());
        await page.goto(PAGE);
        await settled();
        await run();
        assert.deepEqual(faults.splice(0), []);
    });
}

scenario("the examples are valid, but for the one with mistakes, and each control has a name", async () => {
    assert.deepEqual((await texts("#source .cm-lineNumbers :visible")).slice(0, 3), ["1", "2", "3"]);
    assert.equal(await text("#source .token-keyword >> nth=0"), "struct");
    assert.equal(await text("#source .token-type >> nth=0"), "mat4x4f");
    assert.equal(await text("#output .token-type >> nth=0"), "float4x4");
    assert.doesNotMatch(await page.locator("body").ariaSnapshot(),
                        /- (button|combobox|textbox|radio|radiogroup)(?! ")\b/);
    await page.getByLabel("Examples").focus();
    const verdicts = [];
    for (let left = await page.locator("#examples :not([hidden])").count(); left > 0; left--) {
        await press("ArrowDown");
        verdicts.push(await text("#status"));
    }
    assert.deepEqual(verdicts, ["Valid", "Valid", "Valid", "Valid", "3 errors"]);
    assert.equal(await page.locator("#overrides input, figure").count(), 0);

    await selectSource();
    await press("F8");
    assert.equal(await selection(), "densty");
    await press("Escape", "Tab");
    assert.equal(await page.locator("#source .cm-content:focus").count(), 0);
    await choose("HLSL");
    await page.locator("#languages :checked").press("ArrowRight");
    assert.equal(await page.inputValue("#variant"), "metal");
});

scenario("every language is what the command writes", async () => {
    await paste(QUAD);
    await page.selectOption("#entry-point", "shade");
    const targets = { HLSL: ["d3d12", "d3d12-fxc", "d3d11"], MSL: ["metal"],
                      GLSL: ["gles3.1", "gl4.3", "webgl2"] };
    const cases = [
        ...Object.entries(targets).flatMap(([language, names]) =>
            names.map((name) => [language, name, `--target-env ${name}`] as const)),
        ["WGSL", "formatted", "-f wgsl"], ["WGSL", "minified", "--minify"],
        ["Types", "C", "-f c-types --c-name shader"], ["Types", "TypeScript", "-f ts-types"],
    ] as const;
    for (const [language, variant, flags] of cases) {
        await choose(language);
        await page.selectOption("#variant", variant);
        assert.equal(await output(), tinge(QUAD, `-ep shade ${flags}`).toString(), variant);
    }
    assert.equal((await downloaded("shader.ts")).toString(), await output());
    assert.match(await text("#output"), /interface CameraView/);

    await choose("Reflection");
    await page.selectOption("#variant", "metal");
    assert.deepEqual(JSON.parse(await output()),
                     JSON.parse(tinge(QUAD, "-ep shade --target-env metal --reflect").toString()));

    await choose("SPIR-V");
    await page.selectOption("#entry-point", "");
    const words = tinge(QUAD, "-f spirv");
    assert.deepEqual(await downloaded("shader.spv"), words);
    assert.match(await text("#output"), new RegExp(`SPIR-V 1.3: ${words.length.toLocaleString("en")} bytes`));
    await page.selectOption("#variant", "vulkan1.0");
    await button("Options").click();
    await page.getByLabel("No point size").check();
    await page.getByLabel("Driver").selectOption("amd-mesa");
    await press("Escape");
    assert.deepEqual(await downloaded("shader.spv"),
                     tinge(QUAD, "-f spirv --target-env vulkan1.0 --driver amd-mesa --no-point-size"));

    await paste(`${QUAD}oops`);
    assert.match(await text("#no-output"), /has errors/);
    assert.ok(await button("Download").isDisabled());
});

scenario("messages are whole, stay in view, and lead to their places", async () => {
    const long = "a_very_long_name_".repeat(12);
    await paste(`${"// ü😀\n".repeat(2002)}const twice = 1;\nconst twice = 2;\n${"\n".repeat(500)}`);
    await press("Control+Home");
    assert.deepEqual(await texts("#messages .place"), ["2004:7", "2003:7"]);
    for (const [severity, line] of [["error", "const twice = 2;"], ["note", "const twice = 1;"]]) {
        await assertInView(page.locator(`#messages .${severity}`));
        await page.click(`#messages .${severity}`);
        assert.equal(await text("#source .cm-activeLine"), line);
        assert.equal(await selection(), "twice");
        await assertInView(page.locator("#source .cm-lintRange-error"));
    }
    assert.equal(await text("#source .cm-lintRange-error"), "twice");

    await paste(`${"\n".repeat(100)}const a = 1;`);
    await press("Backspace");
    await assertInView(page.locator("#source .cm-line", { hasText: "const a" }));

    await paste(`const a = ${long};`);
    await assertInView(page.locator("#messages .text"));
    assert.ok(await page.$eval("#messages", (list) => list.scrollWidth <= list.clientWidth));

    await paste(`diagnostic(warning, derivative_uniformity);
        @fragment fn f(@location(0) x: f32) { if x > 0 { _ = dpdx(x); } }`);
    await choose("WGSL");
    assert.equal(await text("#status"), "Valid, 1 warning");
});

scenario("the editor searches, formats and undoes", async () => {
    await paste("const   needle=1;");
    await press("Control+Home", "Control+f");
    await page.keyboard.type("needle");
    await press("Enter", "Escape");
    assert.equal(await selection(), "needle");
    await button("Format").click();
    assert.equal(await source(), "const needle = 1;\n");
    await press("Control+z");
    assert.equal(await source(), "const   needle=1;");
    await press("Control+/");
    assert.equal(await source(), "// const   needle=1;");
});

scenario("hover, completion, signatures and fixes come from the compiler", async () => {
    await paste(`// ü😀\nstruct Fog { color: vec3f, density: f32 }
// <b>Thick</b> today.\nfn haze(fog: Fog) -> f32 { return fog.densty; }\nfn f(fog: Fog) { let a =`);
    await page.locator("#source .token-call", { hasText: "haze" }).hover();
    assert.match(await text(".cm-tooltip-hover"), /fn haze\(fog: Fog\) -> f32\s+<b>Thick<\/b> today\./);
    await page.mouse.move(0, 0);

    await page.keyboard.type(" max(1, ");
    assert.match(await text(".signatures"), /max\(/);
    assert.match(await text(".signatures div:has(mark) >> nth=0"), /, /);
    await page.keyboard.type("fog.");
    await page.getByRole("option", { name: /^density/ }).click();
    assert.match(await text("#source .cm-activeLine"), /let a = max\(1, fog\.density\)$/);
    await page.keyboard.type("); }");
    assert.equal(await page.locator(".signatures").count(), 0);

    await settled();
    await page.locator("#messages").getByRole("button", { name: "Change to 'density'" }).click();
    await settled();
    assert.equal(await text("#status"), "Valid");
});

scenario("the chosen entry point survives edits, also of its name", async () => {
    await paste(QUAD);
    await page.selectOption("#entry-point", "shade");
    await selectSource();
    await press("Control+End", "ArrowUp", ...Array<string>("@fragment fn shade".length).fill("ArrowRight"));
    for (const name of ["shad", "sha", "sh", "s", "s"]) {
        await press("Backspace");
        assert.equal(await page.inputValue("#entry-point"), name);
    }
    await page.keyboard.type("plainer");
    await settled();
    assert.equal(await page.inputValue("#entry-point"), "plainer");
    assert.match(await output(), /plainer\(/);
    await paste(KERNEL);
    await press("Control+z");
    assert.equal(await page.inputValue("#entry-point"), "plainer");
});

scenario("overrides take WGSL's spellings", async () => {
    await paste(`enable f16; override u: u32; @id(7) override f = 2f; override constructor = false;
        override i = 1; override h = 1h;
        @compute @workgroup_size(u) fn main() { _ = vec4(f, f32(constructor), f32(i), f32(h)); }`);
    assert.match(await text("#messages"), /'u' has no initializer/);
    const fill = (name: string, value: string) =>
        page.getByLabel(`Override ${name}`, { exact: true }).fill(value);
    await choose("WGSL");
    for (const [name, spelling, value] of [
        ["u", "4u", "4"], ["u", "0x10", "16"], ["f", "1.5f", "1.5"], ["f", "1e-3", "0.001"],
        ["f", "0x1p-2", "0.25"], ["constructor", "true", "true"], ["i", "-3i", "-3"], ["i", " 1 << 4 ", "16"],
        ["h", "0.5h", "0.5"],
    ] as const) {
        await fill(name, spelling);
        assert.match(await output(), new RegExp(`const ${name}\\b.* = ${value}[iufh]?;`), spelling);
    }
    for (const [spelling, reason] of [
        ["eight", /unknown name 'eight'/], ["-3", /does not fit in u32/], ["1.5f", /must be 'u32'/],
        ["1; const b = 2", /without ';'/],
    ] as const) {
        await fill("u", spelling);
        assert.ok((await text("#messages")).includes(`'${spelling}' is not a value of u32`));
        assert.match(await text("#messages"), reason);
        assert.ok(await button("Download").isDisabled());
    }
    await page.click("#messages button");
    assert.equal(await page.getAttribute("input[aria-invalid=true]:focus", "name"), "u");
});

scenario("bindings follow the target, and layouts show padding", async () => {
    await paste(QUAD);
    await choose("Bindings");
    await page.selectOption("#entry-point", "shade");
    assert.deepEqual(await texts("#bindings td:nth-child(-n + 2)"), ["0", "3", "1", "0", "1", "5"]);
    for (const [language, ...slots] of [
        ["HLSL", "t0, space1", "s5, space1"], ["MSL", "texture(0)", "sampler(0)"],
        ["GLSL", "texture unit 0", "texture unit 0"], ["SPIR-V", "set 1, binding 0", "set 1, binding 5"],
    ]) {
        await choose(language!);
        assert.deepEqual(await texts("#bindings td:nth-child(4)"), ["not used", ...slots]);
    }

    await paste(KERNEL.replace("width: u32", "width = 8u"));
    await choose("MSL");
    assert.match(await text("#bindings tr >> nth=-1"), /buffer_sizes \(added by tinge\)\s+buffer\(1\)/);

    await choose("Layouts");
    await paste(`struct Inner { a: f32, b: vec2f }
        struct Outer { @size(8) c: f32, m: mat2x3f, inner: Inner, list: array<vec3f, 1000> }`);
    const padding = await page.locator("#layouts .padding")
        .evaluateAll((cells: HTMLElement[]) => cells.map((cell) => cell.title));
    const inside = [28, 44, 52, 76, 92, 108, 124, 16_060].map((at) => `4 bytes of padding, at ${at}`);
    assert.deepEqual(padding, ["4 bytes of padding, at 4", "12 bytes of padding, at 4", ...inside]);
    assert.deepEqual(await texts("#layouts .skip"), ["⋯ 15,920 more bytes of list"]);
    const width = async (title: string) => (await page.getByTitle(title).first().boundingBox())!.width;
    assert.equal(Math.round(await width("b: vec2<f32>, at 8") / await width("a: f32, at 0")), 2);
});

scenario("files open, and can be undone", async () => {
    await paste(QUAD);
    await drop("kernel.wgsl", Buffer.from(`\uFEFF${KERNEL.replaceAll("\n", "\r\n")}`));
    assert.equal(await source(), KERNEL);
    const words = tinge(KERNEL, "-f spirv --overrides width=8");
    await drop("kernel.spv", words);
    const read = await source();
    assert.match(read, /@workgroup_size\(8\b[^]*fn main/);
    assert.equal(await text("#status"), "Valid");

    await drop("cut.spv", words.subarray(0, 102));
    await noticed(/^Cannot open cut\.spv: .*\w/);
    await drop("photo.png", Buffer.from([0x89, 0x50, 0xff]));
    await noticed(/neither text in UTF-8 nor SPIR-V/);
    await page.setInputFiles("#file", { name: "a.bin", mimeType: "", buffer: Buffer.from(words).swap32() });
    await noticed(/^Opened a\.bin/);
    for (const before of [read, KERNEL, QUAD]) {
        await press("Control+z");
        assert.equal(await source(), before);
    }
});

scenario("the source and options survive a reload, and travel in the address", async () => {
    const shader = `// ü😀\n${KERNEL}@fragment fn other() {}\n${"// the same again\n".repeat(1000)}`;
    await paste(shader);
    await choose("GLSL");
    await page.selectOption("#variant", "gl4.3");
    await page.selectOption("#entry-point", "main");
    await button("Options").click();
    await page.getByLabel("No bounds checks").check();
    await press("Escape");
    await page.getByLabel("Override width").fill("0x8u");
    const written = tinge(shader, "--target-env gl4.3 -ep main --disable-robustness --overrides width=8");
    const assertRestored = async () => {
        await settled();
        assert.equal(await source(), shader);
        assert.equal(await page.getByLabel("Override width").inputValue(), "0x8u");
        assert.equal(await output(), written.toString());
    };
    await page.reload();
    await assertRestored();

    await button("Copy link").click();
    await page.locator("#share", { hasText: "Copied" }).waitFor();
    const link = await clipboard();
    assert.ok(link.length < shader.length / 10);
    await paste(QUAD);
    await choose("MSL");
    await page.waitForURL((url) => url.hash !== "" && url.href !== link);

    await visit(new URL(link).hash);
    await assertRestored();
    await visit();
    assert.equal(await source(), QUAD, "a link that is only looked at replaces nothing");
    await page.goto(link);
    await noticed(/^Opened the link/);
    await assertRestored();
    await selectSource();
    await press("Control+z");
    assert.equal(await source(), QUAD);
});

scenario("a damaged address or storage gives a message, and a page that works", async () => {
    for (const [fragment, reason] of [
        ["#top", /holds no shader/], ["#code=%%%", /damaged/], [linkTo({}).slice(0, -9), /cut short/],
        [linkTo({ source: 1 }), /damaged/], [linkTo({ language: "constructor" }), /damaged/],
        [linkTo({ variants: [["MSL", "d3d11"]] }), /damaged/], [linkTo({ switches: ["tree"] }), /damaged/],
        [linkTo({ source: " ".repeat(20 << 20) }), /more than 8 MiB/],
    ] as const) {
        await page.goto(PAGE + fragment);
        await noticed(reason);
        await button("Dismiss").dispatchEvent("click");
    }
    await visit("#code=AAAA");
    await noticed(/^Cannot open the address/);
    assert.equal(await text("#status"), "Valid");

    await page.evaluate(() => localStorage.setItem("tinge-playground", '{"source":'));
    await visit();
    await noticed(/^Cannot restore .* damaged/);
    assert.equal(await text("#status"), "Valid");

    await page.evaluate(() => localStorage.setItem("filler", "x".repeat((5 << 20) - 100)));
    await paste(QUAD);
    await noticed(/^Cannot save/);
    await page.waitForURL(/#code=/);
});

scenario("a link's text stays text, and the page can reach nothing else", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    await visit(linkTo({ source: `// ${markup}\n${KERNEL}`, entryPoint: markup,
                         overrides: [["width", markup]] }));
    assert.ok((await text("#messages")).includes(markup));
    await drop(`${markup}.wgsl`, Buffer.from(markup));
    assert.equal(await page.locator("img[src=x]").count(), 0);

    const policy = await page.getAttribute("meta[http-equiv=Content-Security-Policy]", "content");
    assert.match(policy!, /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';\s+connect-src 'self';/);
    assert.doesNotMatch(policy!, /\*|\/\/|http/);

    const other = await context.newPage();
    await other.goto(PAGE);
    await assert.rejects(other.evaluate(() => fetch("data:,")), /Failed to fetch/);
    await assert.rejects(other.evaluate(() => document.body.innerHTML = "<p>"), /TrustedHTML/);
    await other.route("**/tinge.wasm", (route) => route.fulfill({ status: 404 }));
    await other.reload();
    await other.getByText(/Cannot load the compiler.*404/).waitFor();
    await other.close();
});

scenario("it works at a phone's width", async () => {
    await page.setViewportSize({ width: 360, height: 640 });
    await assertInView(button("Copy link"));
    await choose("Resources");
    await assertInView(page.locator("figure").first());
    await choose("Bindings");
    await assertInView(page.locator("#bindings table"));
    await choose("Source");
    await paste(`${"\n".repeat(100)}const a = missing;`);
    await press("Control+Home");
    await choose("Output");
    await assertInView(button("Download"));
    await page.click("#messages .error");
    await assertInView(page.locator("#source .cm-lintRange-error"));
    await assertInView(page.locator("#messages .error"));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
