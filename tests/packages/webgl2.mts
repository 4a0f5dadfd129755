// Saves what the page at $PAGE draws as drawn.png, in the browser at $CHROMIUM.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { chromium } from "playwright-core";

const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic",
           "--disable-background-networking", "--disable-component-update"],
});
try {
    const page = await browser.newPage();
    await page.goto(process.env.PAGE!);
    assert.equal(await page.innerText("#status:not(:empty)", { timeout: 120_000 }), "Drawn.");
    const url = await page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    writeFileSync("drawn.png", url.split(",")[1], "base64");
} finally {
    await browser.close();
}
