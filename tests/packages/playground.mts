// Types into the page at $PAGE, in the browser at $CHROMIUM.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking",
           "--disable-component-update"],
});
try {
    const page = await browser.newPage();
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const text = (id: string) => page.innerText(`#${id}`);
    const compareDownload = async (input: string, flags: string) => {
        const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
        assert.deepEqual(readFileSync(await download.path()),
                         execFileSync(process.env.TINGE!, `- -f spirv ${flags}`.split(" "), { input }));
    };

    await page.goto(process.env.PAGE!);
    await page.getByText("bytes of SPIR-V").waitFor();
    assert.equal(await page.inputValue("#target"), "vulkan1.1");
    assert.equal(JSON.parse(await text("reflection")).bindings.length, 3);

    await page.fill("#source", "/* <img src=x> */ const a = ");
    await page.keyboard.type("missing;");
    assert.match(await text("messages"),
                 /^shader\.wgsl:1:29 error: .*\n\/\* <img src=x> \*\/.*\n {28}\^{7}\n/);
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await page.getAttribute("#download", "href"), null);

    await page.fill("#source", readFileSync("kernel.wgsl", "utf8") + "@fragment fn other() {}");
    assert.match(await text("messages"), /width/);
    await page.fill("#overrides", "width=eight");
    assert.match(await text("status"), /not 'width=eight'/);
    await page.fill("#overrides", "width = 8");
    await page.selectOption("#entry-point", "main");
    await page.selectOption("#target", "vulkan1.3");
    await compareDownload(readFileSync("kernel.wgsl", "utf8"), "--overrides width=8 --target-env vulkan1.3");

    const vertex = "@vertex fn v(@location(0) x: f32) -> @builtin(position) vec4f { return vec4(abs(x)); }";
    await page.fill("#source", vertex);
    await page.fill("#overrides", "");
    await page.selectOption("#target", "vulkan1.0");
    await page.selectOption("#driver", "amd-mesa");
    await page.check("#no-point-size");
    await compareDownload(vertex, "--target-env vulkan1.0 --driver amd-mesa --no-point-size");
    await page.selectOption("#target", "webgl2");
    assert.match(await text("code"), /^#version 300 es\n/);
    assert.equal(await page.getAttribute("#download", "href"), null);
    assert.deepEqual(errors, []);
} finally {
    await browser.close();
}
