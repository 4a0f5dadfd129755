// measure.mjs SITE SHADER: types a function at the end of the shader, in Chromium, and prints the waits.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { chromium } from "playwright-core";

const TYPED = " fn typed(x: f32) -> f32 { return clamp(x * x, 0.5, 1.5); }";
const MS_BETWEEN_KEYS = 120;
const EDITS = 9;
const TYPES = { html: "text/html", js: "text/javascript", css: "text/css" };
const [site = "", shader = ""] = process.argv.slice(2);

const server = createServer(async ({ url = "" }, response) => {
    const type = Object.entries(TYPES).find(([ending]) => url.endsWith(`.${ending}`))?.[1];
    response.setHeader("Content-Type", type ?? "application/octet-stream");
    response.end(await readFile(join(site, basename(url))).catch(() => ""));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking",
           "--disable-component-update"],
});
const page = await browser.newPage();
const settled = () => page.waitForSelector("body[aria-busy=false]");

/** @param {string} name @param {"key" | "output"} kind @param {() => Promise<void>} act */
async function report(name, kind, act) {
    await page.evaluate(() => performance.clearMeasures());
    await act();
    await page.waitForTimeout(100);
    const times = await page.evaluate((wanted) =>
        performance.getEntriesByName(wanted).map(({ duration }) => duration).sort((a, b) => a - b), kind);
    const [median, worst] = [times[times.length >> 1], times.at(-1)].map((time) => time?.toFixed(0));
    console.log(`${name}: median ${median} ms, worst ${worst} ms`);
}

await page.goto(`http://127.0.0.1:${port}/index.html`);
await settled();
await page.setInputFiles("#file", shader);
await page.getByText("Opened").waitFor();
await page.keyboard.press("Control+End");
await settled();
await page.evaluate(() => {
    let start = 0;
    /** @param {string} name @param {number} from */
    const untilPainted = (name, from) =>
        requestAnimationFrame(() => setTimeout(() => performance.measure(name, { start: from })));
    addEventListener("keydown", (event) => untilPainted("key", start = event.timeStamp), { capture: true });
    new MutationObserver(() => document.body.ariaBusy === "false" && untilPainted("output", start))
        .observe(document.body, { attributeFilter: ["aria-busy"] });
});

await report("a key to its frame", "key", () => page.keyboard.type(TYPED, { delay: MS_BETWEEN_KEYS }));
for (const language of ["SPIR-V", "HLSL", "MSL", "GLSL", "WGSL"]) {
    await page.getByRole("radio", { name: language, exact: true }).check();
    await report(`the last key to ${language}`, "output", async () => {
        for (let edit = 0; edit < EDITS; edit++) {
            await page.locator("#source .cm-content").press("Space");
            await settled();
        }
    });
    await page.getByRole("status").getByText("Valid").waitFor();
}
await browser.close();
server.close();
