// A Vite project that has installed the package, in dev and in production, in the browser at $CHROMIUM.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { after, test } from "node:test";
import { chromium, type Page } from "playwright-core";
import type { Reflection } from "tinge-wgsl";
import tinge from "tinge-wgsl/vite";
import { build, createLogger, createServer, type InlineConfig, preview } from "vite";

const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader", "--disable-quic",
           "--disable-background-networking", "--disable-component-update"],
});
after(() => browser.close());

let warnings = "";
const customLogger = { ...createLogger("silent"), warn: (text: string) => void (warnings += text) };
const local = { host: "127.0.0.1", port: 0 };
const plain: InlineConfig = {
    configFile: false, root: "plain", customLogger, logLevel: "warn", server: local, preview: local,
    build: { target: "es2022" },
};
const app = (): InlineConfig =>
    ({ ...plain, root: "app", plugins: [tinge({ flags: ["DOUBLE"], constants: { START: 1 } })] });

interface Shown {
    code: string;
    reflection: Reflection;
    sums: number[];
    fragment: string;
    raw: string;
    url: string;
}

async function shown(page: Page): Promise<Shown> {
    return JSON.parse(await page.innerText("#result:not(:empty)"));
}

async function showsSums(page: Page, sums: number[]): Promise<void> {
    await page.waitForSelector(`#result:has-text('"sums":${JSON.stringify(sums)}')`);
}

function write(path: string, text: string): void {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
}

async function visit<T>(server: { resolvedUrls: { local: string[] } | null; close(): Promise<void> },
                        look: (page: Page) => Promise<T>): Promise<T> {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => console.error(error));
    try {
        await page.goto(server.resolvedUrls!.local[0]);
        return await look(page);
    } finally {
        await page.close();
        await server.close();
    }
}

async function inDev<T>(config: InlineConfig, look: (page: Page) => Promise<T>): Promise<T> {
    process.env.NODE_ENV = "development";
    return visit(await (await createServer(config)).listen(), look);
}

async function inProduction<T>(config: InlineConfig, look: (page: Page) => Promise<T>): Promise<T> {
    process.env.NODE_ENV = "production";
    await build(config);
    return visit(await preview(config), look);
}

test("init() finds each wasm with no plugin and no configuration", async () => {
    for (const run of [inDev, inProduction])
        assert.deepEqual(await run(plain, shown), { magic: 0x07230203, names: ["main"] });
});

test("production has the same reflection and results as dev, in less text", async () => {
    const dev = await inDev(app(), shown);
    assert.match(warnings, /fragment\.wgsl:\d+:\d+ warning: /);
    warnings = "";
    const production = await inProduction(app(), shown);
    assert.match(warnings, /fragment\.wgsl:\d+:\d+ warning: /);
    assert.deepEqual(dev.sums, [121, 118]);
    assert.deepEqual({ ...production, code: dev.code, url: dev.url }, dev);
    assert.match(dev.code, /\/\/ Sums/);
    assert.match(production.code, /^[^\n/]*var<storage,read_write>totals:Totals[^\n/]*$/);
    assert.match(production.code, /struct Totals\{sum:/);
    assert.equal(dev.fragment, readFileSync("app/shaders/fragment.wgsl", "utf8"));
    assert.equal(dev.raw, readFileSync("app/shaders/sum.wesl", "utf8"));
    assert.match(dev.url, /^\/shaders\/sum\.wesl/);
    assert.ok(!JSON.stringify(production).includes(process.cwd()));
});

test("a wrong query or option is named", async () => {
    assert.throws(() => tinge({ flag: ["A"] } as object), /did you mean 'flags'/);
    const server = await createServer({ ...app(), optimizeDeps: { noDiscovery: true } });
    try {
        const refusal = (query: string) => server.transformRequest(`/shaders/sum.wesl?${query}`);
        await assert.rejects(refusal("flags=A"), /unknown key "flags" in the query; did you mean 'flag'/);
        await assert.rejects(refusal("flag=A,B"), /expected flag=NAME or flag=!NAME/);
        await assert.rejects(refusal("constant=START"), /expected constant=NAME=VALUE/);
    } finally {
        await server.close();
    }
});

test("the page follows its files, and shows their errors", () => inDev(app(), async (page) => {
    const overlay = (part: string, text: string) =>
        page.waitForSelector(`vite-error-overlay ${part}:has-text(${JSON.stringify(text)})`);
    await showsSums(page, [121, 118]);
    write("lights/shaders/levels.wesl", "const level = 200u;");
    await showsSums(page, [221, 218]);

    write("lights/shaders/levels.wesl", "// <b>\nconst level = missing; // <i>");
    await overlay(".message-body", "'missing'");
    await overlay(".file", "lights/shaders/levels.wesl:2:15");
    await overlay(".frame", "2 | const level = missing; // <i>");

    write("lights/shaders/levels.wesl", "const level = package::later::level;");
    await overlay(".message-body", "later");
    write("lights/shaders/later.wesl", "const level = 300u;");
    await showsSums(page, [321, 318]);

    write("lights/wesl.toml", "\nroot = ");
    await overlay(".file", "lights/wesl.toml:2:");
    write("lights/other/levels.wesl", "const level = 400u;");
    write("lights/wesl.toml", 'root = "other"');
    await showsSums(page, [421, 418]);
    assert.equal(await page.locator("vite-error-overlay").count(), 0);
}));

test("a refused shader fails the build, with its place", async () => {
    write("app/shaders/fragment.wgsl", "\nconst a = b;");
    await assert.rejects(build(app()), /fragment\.wgsl:2:11/);
});
