/** The URL of one of the package's exports, or nothing if no bundler has taken it for one. */
export function resolved(url: URL): URL | undefined {
    return /\/tinge-wgsl\/\w+\.wasm$/.test(url.pathname) ? undefined : url;
}
