// The WESL packages that a file on disk can import from. For Node only.

import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { hasBundles, unpackBundles } from "./bundles.js";
import { type Dependency, type Manifest, ManifestError, readManifest } from "./manifest.js";

export { ManifestError };

export interface Project {
    /** The absolute folder of each package, by its name, as a Tree takes them. */
    packages: Record<string, string>;
    /** The files that were read to find them. When one changes, so may the project. */
    manifests: string[];
}

const CACHE = "node_modules/.cache/tinge-wgsl";

export function foldersFrom(folder: string): string[] {
    return dirname(folder) === folder ? [folder] : [folder, ...foldersFrom(dirname(folder))];
}

function isFolder(path: string): boolean {
    return existsSync(path) && statSync(path).isDirectory();
}

// An installed package is a project of its own.
function findHome(path: string): string | undefined {
    const above = foldersFrom(dirname(path));
    const end = above.findIndex((folder) => basename(folder) === "node_modules");
    const nearest = (name: string) =>
        above.slice(0, end < 0 ? undefined : end).find((folder) => existsSync(join(folder, name)));
    return nearest("wesl.toml") ?? nearest("package.json");
}

// The folder of a dependency's manifest, if it is a WESL package.
function locate(dependency: Dependency, { folder, file }: Manifest): string | undefined {
    const refuse = (text: string) => {
        if (dependency.isListed) throw new ManifestError(file, `the dependency '${dependency.name}' ${text}`);
        return undefined;
    };
    if (dependency.path !== undefined) {
        const home = resolve(folder, dependency.path);
        return existsSync(join(home, "wesl.toml"))
            ? realpathSync(home) : refuse(`has no wesl.toml in ${home}`);
    }
    for (const above of foldersFrom(folder)) {
        const installed = join(above, "node_modules", dependency.package);
        if (!isFolder(installed)) continue;
        // From its real folder, a linked package finds its own dependencies.
        const home = realpathSync(installed);
        return existsSync(join(home, "wesl.toml")) || hasBundles(home)
            ? home : refuse(`has no wesl.toml or dist/weslBundle.js in ${home}`);
    }
    return refuse(`is not installed: there is no node_modules/${dependency.package}`);
}

/** For a file's absolute path. It throws a ManifestError, which names the file, if a manifest is wrong. */
export function findProject(path: string): Project {
    const home = findHome(path);
    if (!home) return { packages: {}, manifests: [] };
    const top = readManifest(home, true);
    const manifests = new Map([[realpathSync(home), top]]);
    const named = new Map<string, Manifest>();
    // The map grows as it is walked, so of two versions of a package, the one nearer the top is taken.
    for (const manifest of manifests.values()) {
        for (const dependency of manifest.dependencies) {
            const folder = locate(dependency, manifest);
            if (!folder) continue;
            const found = manifests.get(folder) ?? readManifest(folder, false);
            const earlier = named.get(dependency.name) ?? found;
            if (earlier !== found && (!found.npmName || found.npmName !== earlier.npmName))
                throw new ManifestError(manifest.file, `'${dependency.name}' is already ${earlier.folder}`);
            if (earlier === found) manifests.set(folder, found);
            named.set(dependency.name, earlier);
        }
    }
    // A package may import from itself by its own name, and a Tree needs one for the top package too.
    for (const manifest of manifests.values()) {
        let name = manifest.name ?? (manifest === top ? "project" : undefined);
        while (manifest === top && named.has(name!) && named.get(name!) !== top) name += "_";
        if (name && !named.has(name)) named.set(name, manifest);
    }
    const files = [...manifests.values()].flatMap((manifest) => manifest.files);
    const packages = [...named].flatMap(([name, manifest]): [string, string][] => {
        if (isFolder(manifest.root)) return [[name, manifest.root]];
        if (manifest !== top && hasBundles(manifest.folder))
            return [[name, unpackBundles(manifest.folder, join(home, CACHE), files)]];
        if (manifest.statesRoot)
            throw new ManifestError(manifest.file, `the root ${manifest.root} is not a folder`);
        return [];
    });
    return { packages: Object.fromEntries(packages), manifests: files };
}
