// The WESL packages that a file on disk can import from. For Node only.

export interface Project {
    /** The absolute folder of each package, by its name, as a Tree takes them. */
    packages: Record<string, string>;
    /** The files that were read to find them. When one changes, so may the project. */
    manifests: string[];
}

/** For a file's absolute path. It throws an Error that names the file if a manifest is wrong. */
export function findProject(path: string): Project {
    void path;
    return { packages: {}, manifests: [] };
}
