// What the editor has told us, and which packages and language follow from that for a file.

import { basename, dirname, isAbsolute } from "node:path";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { findProject, type Project } from "../project.js";
import { absolutePath, liesIn, realPath } from "./paths.js";
import type { Settings } from "./settings.js";

export interface Context extends Project {
    /** A wesl.toml covers the file. */
    isCovered: boolean;
    /** Why a manifest is wrong. */
    fault?: string;
}

export class Workspace {
    folders: string[] = [];
    settings: Settings = {};
    /** By path. */
    readonly open = new Map<string, TextDocument>();

    /** It is the same for all files of a folder. */
    contextOf(path: string): Context {
        const given = Object.entries(this.settings.packages ?? {}).map(([name, folder]) =>
            [name, absolutePath(this.folders[0] ?? ".", folder)] as const);
        let project: Project = { packages: {}, manifests: [] };
        let fault = {};
        try {
            if (isAbsolute(path)) project = findProject(path);
        } catch (error) {
            fault = { fault: (error as Error).message };
        }
        const found = Object.entries(project.packages).map(([name, folder]) =>
            [name, absolutePath(folder)] as const);
        const isCovered = found.some(([, folder]) => liesIn(path, folder)) && project.manifests.some((file) =>
            basename(file) === "wesl.toml" && liesIn(path, absolutePath(dirname(file))));
        const packages = [...found, ...given].map(([name, folder]) =>
            [name, liesIn(path, folder) ? folder : this.#asTheEditorSpells(folder)] as const);
        return { packages: Object.fromEntries(packages), manifests: project.manifests, isCovered, ...fault };
    }

    // A package that is linked in may be a part of the workspace, whose open files must then be found.
    #asTheEditorSpells(folder: string): string {
        const real = realPath(folder);
        const root = this.folders.find((one) => liesIn(real, realPath(one)));
        return root === undefined ? folder : absolutePath(root, `./${real.slice(realPath(root).length)}`);
    }
}
