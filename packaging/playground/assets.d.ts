// The build script bundles these files as strings.

declare module "*.h" {
    const text: string;
    export default text;
}

declare module "*.txt" {
    const text: string;
    export default text;
}

declare module "*.wgsl" {
    const text: string;
    export default text;
}
