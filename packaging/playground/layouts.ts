// A picture of each struct's bytes, 16 to a row, in which padding is hatched.

import type { Layout, Reflection, Struct } from "tinge-wgsl";
import { counted, drawing, element, make, remark } from "./page.js";

const ROW_BYTES = 16;
/** Of a longer member, only so many rows and the last are drawn. */
const MOST_ROWS = 4;
const MOST_DRAWN = 256;
const HUES = [190, 35, 345, 140, 265, 215];

type Structs = Map<string, Struct>;
type Member = Struct["members"][number];

/** A member's bytes, or those between members. */
interface Stretch {
    start: number;
    end: number;
    member?: Member;
    hue?: number;
}

/** Whether the byte at `offset` holds data. Arrays, matrices and structs have padding inside them. */
function holdsData(layout: Layout, offset: number, structs: Structs): boolean {
    const { size, stride, element: item, struct, type } = layout;
    if (offset >= size) return false;
    if (stride && item) return holdsData(item, offset % stride, structs);
    // A column of three takes the room of four.
    if (stride) return !/^mat\dx3/.test(type) || offset % stride < stride * 3 / 4;
    if (!struct) return true;
    const member = structs.get(struct)?.members.find((one) => offset < one.offset + one.size);
    return !!member && offset >= member.offset && holdsData(member.layout, offset - member.offset, structs);
}

function stretchesOf({ members, size }: Struct): Stretch[] {
    return members.slice(0, MOST_DRAWN).flatMap((member, index) => {
        const end = member.offset + member.layout.size;
        return [{ start: member.offset, end, member, hue: HUES[index % HUES.length]! },
                { start: end, end: members[index + 1]?.offset ?? size }];
    }).filter(({ start, end }) => end > start);
}

function place(cell: HTMLElement, start: number, end: number, { hue }: Stretch): HTMLElement {
    cell.style.gridColumn = `${start % ROW_BYTES + 2} / span ${end - start}`;
    if (hue !== undefined) cell.style.setProperty("--hue", String(hue));
    return cell;
}

function dataCell({ name, offset, layout }: Member, isFirst: boolean): HTMLElement {
    const size = layout.count === 0 ? `${counted(layout.size, "byte")} for each element`
                                    : counted(layout.size, "byte");
    const label = isFirst ? [make("b", {}, name), " ", layout.type] : [];
    const title = `${name}: ${layout.type}, at ${offset}, ${size}`;
    return make("div", { className: "data", title }, ...label);
}

function paddingCell(start: number, end: number): HTMLElement {
    const title = `${counted(end - start, "byte")} of padding, at ${start}`;
    return make("div", { className: "padding", title, role: "img" }, String(end - start));
}

/** The cells of a stretch, each row's after its offset. */
function* cellsOf(stretch: Stretch, structs: Structs): Generator<HTMLElement> {
    const { start, end, member } = stretch;
    const isData = (at: number) => !!member && holdsData(member.layout, at - start, structs);
    const rowStart = (at: number) => at - at % ROW_BYTES;
    const skipFrom = rowStart(start) + MOST_ROWS * ROW_BYTES;
    const lastRow = rowStart(end - 1);
    for (let from = start, to; from < end; from = to) {
        if (from % ROW_BYTES === 0) yield make("div", { className: "offset" }, String(from));
        if (from === skipFrom && lastRow > from + ROW_BYTES) {
            to = lastRow;
            const text = `⋯ ${counted(to - from, "more byte")} of ${member?.name ?? "padding"}`;
            yield place(make("div", { className: `skip ${member ? "data" : "padding"}` }, text),
                        0, ROW_BYTES, stretch);
            continue;
        }
        to = from + 1;
        while (to < end && to % ROW_BYTES !== 0 && isData(to) === isData(from)) to++;
        const cell = member && isData(from) ? dataCell(member, from === start) : paddingCell(from, to);
        yield place(cell, from, to, stretch);
    }
}

function rest(all: unknown[], noun: string): HTMLElement[] {
    return all.length > MOST_DRAWN ? [remark(`and ${counted(all.length - MOST_DRAWN, `more ${noun}`)}`)] : [];
}

function drawStruct(struct: Struct, structs: Structs): HTMLElement {
    const { name, size, alignment, members } = struct;
    const isOpen = members.at(-1)?.layout.count === 0;
    const facts = `${counted(size, "byte")}${isOpen ? " with one element" : ""}, aligned to ${alignment}`;
    const cells = stretchesOf(struct).flatMap((stretch) => [...cellsOf(stretch, structs)]);
    return make("figure", {}, make("figcaption", {}, make("b", {}, name), " ", facts),
                make("div", { className: "bytes" }, ...cells), ...rest(members, "member"));
}

const draw = drawing(element("layouts", HTMLElement), (all: Struct[] | null) => {
    if (!all?.length) return [remark(all ? "The source has no structs." : "Layouts need a valid source.")];
    const structs = new Map(all.map((struct) => [struct.name, struct]));
    return [...all.slice(0, MOST_DRAWN).map((struct) => drawStruct(struct, structs)), ...rest(all, "struct")];
});

/** Those that buffers hold come first. */
export function showLayouts(module: Reflection | undefined): void {
    draw(module ? [...module.structs, ...module.other_structs] : null);
}
