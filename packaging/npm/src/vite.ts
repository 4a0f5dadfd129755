// tinge-wgsl/vite: importing a .wgsl or .wesl file gives its linked text and its reflection.

import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Plugin, ResolvedConfig, Rollup, ViteDevServer } from "vite";
import { withSlashes } from "./paths.js";
import { ManifestError } from "./project.js";
import { type ImportOptions, importShader, withQuery } from "./shader-import.js";
import { objectOf } from "./values.js";

export type { ImportOptions as Options };

const OPTIONS = ["flags", "constants", "languageFeatures", "experimental", "packages", "wesl", "minify",
                 "keepNames"];
const SHADER = /^([^\0?]+\.w[ge]sl)(?:\?(.*))?$/;
const FOR_VITE = /(?:^|&)(?:raw|url|inline|no-inline)(?:[=&]|$)/;
const MANIFESTS = ["wesl.toml", "package.json"];

// The overlay shows a frame only if it has a margin.
function frameOf(log: string): string {
    return log.replace(/:(\d+):\d+ \w+: .*\n(?=.*\n[ \t]*\^)/g, "$&$1 | ").replace(
        /^(\d+) \| .*\n/gm, (excerpt, line: string) => `${excerpt}${" ".repeat(line.length)} | `);
}

interface Fault {
    text: string;
    file: string;
    line?: number;
    column?: number;
}

function errorAt({ text, file, line = 0, column = 0 }: Fault): Rollup.RollupError {
    return Object.assign(new Error(text), { id: file, stack: "" }, line && { loc: { file, line, column } });
}

// The nearest that is there. A watcher can miss a file that it was given before the file was made.
function folderOf(path: string): string {
    return existsSync(dirname(path)) ? dirname(path) : folderOf(dirname(path));
}

export default function tinge(options: ImportOptions = {}): Plugin {
    objectOf(options, "the options of the Vite plugin", OPTIONS);
    let settings: ImportOptions;
    let server: ViteDevServer | undefined;
    // By a module's id. Vite's own graph has neither missing files nor those of a module that was refused.
    const filesUsed = new Map<string, Set<string>>();
    const watched = new Set<string>();

    function watch({ watcher, config }: ViteDevServer, path: string): void {
        if (!watched.has(path) && !`${withSlashes(path)}/`.startsWith(`${config.root}/`)) watcher.add(path);
        watched.add(path);
    }

    function settle({ root, isProduction }: ResolvedConfig): ImportOptions {
        // Vite gives a file's real path, which must lie in its package's folder.
        const folders = Object.entries(options.packages ?? {})
            .map(([name, folder]) => [name, realpathSync(resolve(root, folder))]);
        return { ...options, minify: options.minify ?? isProduction, packages: Object.fromEntries(folders) };
    }

    return {
        name: "tinge",
        enforce: "pre",
        configResolved: (config) => void (settings = settle(config)),
        configureServer(started) {
            server = started;
            watched.clear();
        },
        load(id) {
            const [, file, query = ""] = SHADER.exec(id) ?? [];
            if (!file || FOR_VITE.test(query)) return null;
            const used = new Set<string>();
            filesUsed.set(id, used);
            const use = (path: string) => {
                used.add(withSlashes(path));
                if (server) watch(server, SHADER.test(path) ? folderOf(path) : path);
                else if (existsSync(path)) this.addWatchFile(path);
            };
            use(file);
            let output;
            try {
                output = importShader(file, withQuery(settings, query), use);
            } catch (error) {
                if (!(error instanceof ManifestError))
                    return this.error(errorAt({ text: (error as Error).message, file }));
                use(error.file);
                return this.error(errorAt(error));
            }
            const refusal = output.messages.find(({ severity }) => severity === "error");
            if (refusal) return this.error(Object.assign(errorAt(refusal), { frame: frameOf(output.log) }));
            if (output.log) this.warn(output.log.trimEnd());
            const code = `export default ${JSON.stringify(output.text)};\n`
                + `export const reflection = ${JSON.stringify(output.reflection)};\n`;
            return { code, map: { mappings: "" }, moduleType: "js" };
        },
        hotUpdate({ type, file, modules }) {
            const isNewManifest = type === "create" && MANIFESTS.includes(basename(file));
            const users = [...filesUsed].filter(([, used]) => isNewManifest || used.has(file))
                .flatMap(([id]) => this.environment.moduleGraph.getModuleById(id) ?? []);
            for (const user of users) this.environment.moduleGraph.invalidateModule(user);
            return users.length > 0 ? [...new Set([...modules, ...users])] : undefined;
        },
    };
}
