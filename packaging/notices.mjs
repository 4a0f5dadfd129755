// The licences of the libraries that esbuild has put in a bundle.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @param {import("esbuild").Metafile} metafile */
export function noticesOf({ inputs }) {
    const folders = Object.keys(inputs).flatMap((input) =>
        /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
    const notices = [...new Set(folders)].sort().map((folder) => {
        const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
        const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file)) ?? "LICENSE";
        return `---- ${name} ${version} ----\n\n${readFileSync(join(folder, licence), "utf8").trim()}\n`;
    });
    return ["The code here holds these libraries.\n", ...notices].join("\n");
}
