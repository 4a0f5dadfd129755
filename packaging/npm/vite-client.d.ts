// What the Vite plugin makes of an import. A pattern can have only one `*`, so a query must end in `&tinge`.

declare module "*.wgsl" {
    /** Plain WGSL. */
    const code: string;
    export default code;
    export const reflection: import("tinge-wgsl").Reflection;
}

declare module "*.wesl" {
    export { default, reflection } from "*.wgsl";
}

declare module "*&tinge" {
    export { default, reflection } from "*.wgsl";
}
