// The table of bindings: where the source has each resource, and where the target does.

import type { Binding, Reflection, Resource } from "tinge-wgsl";
import { drawing, element, make, remark } from "./page.js";
import { coloured } from "./syntax.js";

type Source = [group: string, binding: string, name: string, type: string];
type Row = [...Source, place?: string];
type Table = { heads: string[]; rows: Row[] };

const GL_SLOTS: Partial<Record<Binding["type"], string>> = {
    "uniform-buffer": "uniform block", "storage-buffer": "storage block", "storage-image": "image unit",
};

/** As the target's API calls it. */
function slotOf({ type, group, binding, register_class }: Binding, target: string): string {
    if (target.startsWith("vulkan")) return `set ${group}, binding ${binding}`;
    if (register_class) return `${register_class}${binding}${target === "d3d11" ? "" : `, space${group}`}`;
    if (target !== "metal") return `${GL_SLOTS[type] ?? "texture unit"} ${binding}`;
    const isTexture = /image|texel|attachment/.test(type);
    return `${type === "sampler" ? "sampler" : isTexture ? "texture" : "buffer"}(${binding})`;
}

function serves(binding: Binding, resource: Resource): boolean {
    return [binding.source, binding.sampler_source].some((point) =>
        binding.role === "resource" && point?.group === resource.group && point.binding === resource.binding);
}

function rowOf({ group, binding, name, type, kind, access }: Resource): Source {
    const storage = access === "read-only" ? " (storage)" : " (storage, read_write)";
    const space = kind === "uniform-buffer" ? " (uniform)" : kind === "storage-buffer" ? storage : "";
    return [String(group), String(binding), name, type + space];
}

function rowsFor(resources: Resource[], output: Reflection, target: string): Row[] {
    const bindings = output.bindings ?? [];
    // Variables of different entry points may share a binding.
    const used = new Set(output.entry_points.flatMap((entry) => entry.resources.map(({ name }) => name)));
    const own = resources.map((resource): Row => {
        const slots = used.has(resource.name) ? bindings.filter((binding) => serves(binding, resource)) : [];
        return [...rowOf(resource), slots.map((binding) => slotOf(binding, target)).join("; ")];
    });
    const added = bindings.filter(({ role }) => role !== "resource").map((binding): Row =>
        ["", "", binding.name, "(added by tinge)", slotOf(binding, target)]);
    return [...own, ...added];
}

function drawRow([group, binding, name, type, place]: Row): HTMLElement {
    const variable = make("td", {}, make("b", {}, name), " ", coloured(type));
    const cells = [make("td", {}, group), make("td", {}, binding), variable];
    if (place !== undefined)
        cells.push(make("td", { className: place ? "slot" : "muted" }, place || "not used"));
    return make("tr", {}, ...cells);
}

const draw = drawing(element("bindings", HTMLElement), (table: Table | null) => {
    if (!table) return [remark("Bindings need a valid source.")];
    const { heads, rows } = table;
    if (rows.length === 0) return [remark("The source has no bindings.")];
    const head = make("tr", {}, ...heads.map((text) => make("th", { scope: "col" }, text)));
    return [make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows.map(drawRow)))];
});

export function showBindings(module: Reflection | undefined, output: Reflection | undefined,
                             target: string): void {
    if (!module) return draw(null);
    const heads = ["Group", "Binding", "Variable"];
    const resources = [...module.resources].sort((a, b) => a.group - b.group || a.binding - b.binding);
    draw(output?.bindings ? { heads: [...heads, `In ${target}`], rows: rowsFor(resources, output, target) }
                          : { heads, rows: resources.map(rowOf) });
}
