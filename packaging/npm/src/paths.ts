import { sep } from "node:path";

/** As the library, the command and bundlers spell paths on every system. */
export function withSlashes(path: string): string {
    return path.replaceAll(sep, "/");
}
