// Compiles on every keystroke. What the user typed reaches the page only as text.

import {
    init, type Output, type Reflection, ShaderModule, type SpirvOptions, type TextOptions, type TextOutput,
} from "tinge-wgsl";

function element<T extends HTMLElement>(id: string, kind: new () => T): T {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
    return found;
}

const source = element("source", HTMLTextAreaElement);
const entryPoint = element("entry-point", HTMLSelectElement);
const target = element("target", HTMLSelectElement);
const driver = element("driver", HTMLSelectElement);
const noPointSize = element("no-point-size", HTMLInputElement);
const overrides = element("overrides", HTMLInputElement);
const download = element("download", HTMLAnchorElement);
const status = element("status", HTMLElement);
const messages = element("messages", HTMLElement);
const code = element("code", HTMLElement);
const reflection = element("reflection", HTMLElement);

function write(module: ShaderModule): Output | TextOutput {
    const items = overrides.value.split(",").filter((item) => item.trim());
    const values = items.map((item): [string, number] => {
        const [key = "", value = ""] = item.split("=").map((part) => part.trim());
        const number = Number(value === "true" || (value !== "false" && value));
        if (!key || !value || Number.isNaN(number))
            throw new Error(`Overrides take name=number, not '${item}'`);
        return [key, number];
    });
    const options = {
        ...(entryPoint.value && { entryPoint: entryPoint.value }),
        noPointSize: noPointSize.checked,
        overrides: Object.fromEntries(values),
        reflect: true,
    };
    if (!target.value.startsWith("vulkan"))
        return module.writeText({ ...options, target: target.value as NonNullable<TextOptions["target"]> });
    return module.write({
        ...options,
        target: target.value as NonNullable<SpirvOptions["target"]>,
        ...(driver.value && { driver: driver.value as NonNullable<SpirvOptions["driver"]> }),
    });
}

function offerEntryPoints(names: string[]): void {
    const chosen = entryPoint.value;
    entryPoint.replaceChildren(new Option("all", ""), ...names.map((name) => new Option(name)));
    entryPoint.value = names.includes(chosen) ? chosen : "";
}

function offerDownload(output: Output | undefined): void {
    URL.revokeObjectURL(download.href);
    download.removeAttribute("href");
    if (output?.ok) download.href = URL.createObjectURL(new Blob([output.words]));
    download.setAttribute("aria-disabled", String(!output?.ok));
}

function show(ok: boolean, summary: string, log = "", described?: Reflection,
              output?: Output | TextOutput): void {
    status.textContent = summary;
    status.classList.toggle("refused", !ok);
    messages.textContent = log;
    reflection.textContent = described ? JSON.stringify(described, null, 2) : "";
    code.textContent = output && "text" in output ? output.text : "";
    offerDownload(output && "words" in output ? output : undefined);
}

function showModule(module: ShaderModule): void {
    if (!module.ok) return show(false, "The shader is refused.", module.log);
    const described = module.reflect();
    offerEntryPoints(described.entry_points.map(({ name }) => name));
    if (described.entry_points.length === 0)
        return show(true, "Valid, with no entry point to write.", module.log, described);
    const output = write(module);
    const summary = !output.ok ? "The pipeline is refused."
        : "words" in output ? `${output.words.byteLength} bytes of SPIR-V.` : `Written for ${target.value}.`;
    show(output.ok, summary, module.log + output.log, output.reflection ?? described, output);
}

function showFailure(error: unknown): void {
    show(false, error instanceof Error ? error.message : String(error));
}

function update(): void {
    let module: ShaderModule | undefined;
    try {
        module = new ShaderModule(source.value);
        showModule(module);
    } catch (error) {
        showFailure(error);
    } finally {
        module?.free();
    }
}

target.value = "vulkan1.1";
init().then(() => {
    for (const control of [source, entryPoint, target, driver, noPointSize, overrides])
        control.addEventListener("input", update);
    update();
}, showFailure);
