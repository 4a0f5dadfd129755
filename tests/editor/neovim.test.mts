import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { COMMAND, folderWith } from "./editor.mjs";
import { PROJECT } from "./project.mjs";

test("Neovim gets diagnostics, completions, a rename and a definition", (t) => {
    const cwd = folderWith(t, PROJECT);
    const read = (name: string) => readFileSync(join(cwd, name), "utf8");
    execFileSync("nvim", ["--headless", "--clean", "-n", "-S", resolve("neovim.lua")],
                 { cwd, env: { ...process.env, SERVER: COMMAND, XDG_CACHE_HOME: cwd }, stdio: "pipe",
                   timeout: 100_000 });
    assert.deepEqual(JSON.parse(read("seen.json")), {
        diagnostics: [[11, 26, "unknown name 'GAINS'; did you mean 'GAIN'?"]],
        completions: ["color", "power"],
        definition: ["shaders/lights/sun.wesl", 7, "light"],
    });
    for (const name of ["shaders/main.wesl", "shaders/sky.wesl", "shaders/lights/sun.wesl"] as const)
        assert.equal(read(name), PROJECT[name].replaceAll("shade", "light"));
    assert.equal(read("other/plain.wgsl"), PROJECT["other/plain.wgsl"]);
});
